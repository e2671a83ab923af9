// Level files held in memory, and assertions about what is read from them.
#pragma once

#include "shared/import/load.h"
#include "tests/support/support.h"

// A file that the next readings can name. Each ' in the text stands for ".
void sample_put(const char *path, const char *text);
// Puts a file and reads it as a level. The report lasts until the next reading.
const LevelReport *sample_read(const char *path, const char *text);
// printf() into memory that lasts for the next seven calls.
const char *sample_text(const char *format, ...) __attribute__((format(printf, 1, 2)));
// `text`, `count` times over, in the same memory.
const char *sample_repeat(const char *text, int32_t count);

// The report has no problems, and its level is the one that level_from_text() makes of `rows`.
void assert_reads_as(const LevelReport *report, Mode mode, const char *rows);
void assert_remark(const Remarks *remarks, const char *part);
