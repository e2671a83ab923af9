// The commands `backup` and `restore`. A backup carries neither settings nor levels, so a server leaves a
// note of its setup in its data folder, which does travel, and tells a host what is missing.
#pragma once

#include "server/daemon/config.h"

// At each start and reload.
void setup_note(const ConfigSource *source, const Config *config);
// Refuses the first start after a restore, if it would be open and the saved server was not.
bool setup_check(const Config *config, Error *error);

// Both print what they did.
bool backup_save(const ConfigSource *source, const Config *config, const char *file, Error *error);
bool backup_restore(const ConfigSource *source, const Config *config, const char *file, Error *error);
