// The pinned raids: one campaign, in which each raid's first player carries on from the one before.
#pragma once

#include <stdint.h>

#define RAID_LEVEL(name) SOURCE_DIR "/levels/ruins/" name ".tmx"
#define RAID(name, party) \
    { RAID_LEVEL(name), SOURCE_DIR "/tests/replays/ruins/" name ".run", party }

static const struct {
    const char *level, *run;
    int32_t party;
} RAIDS[] = {RAID("01-court", 1),   RAID("02-hollows", 2), RAID("03-halls", 1), RAID("boss", 1),
             RAID("04-cistern", 3), RAID("05-forge", 4),   RAID("06-brood", 2), RAID("07-vault", 1)};
