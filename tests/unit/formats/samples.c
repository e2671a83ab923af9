#include "tests/unit/formats/samples.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

static struct {
    char path[64];
    char *text;
} files[32];

static int32_t file_index(const char *path) {
    if (strncmp(path, "./", 2) == 0) path += 2;
    int32_t i = 0;
    while (files[i].text != NULL && strcmp(files[i].path, path) != 0) i++;
    return i;
}

void sample_put(const char *path, const char *text) {
    int32_t i = file_index(path);
    assert_true(i + 1 < COUNT_OF(files));
    TEXT_COPY(files[i].path, path);
    free(files[i].text);
    files[i].text = memory_copy(text, strlen(text) + 1);
    for (char *quote = files[i].text; (quote = strchr(quote, '\'')) != NULL;) *quote = '"';
}

static bool read_sample(const char *path, size_t limit, Bytes *bytes, Error *error) {
    const char *text = files[file_index(path)].text;
    if (text == NULL || strlen(text) > limit) return error_set(error, "cannot read %s", path);
    *bytes = (Bytes){memory_copy(text, strlen(text) + 1), strlen(text)};
    return true;
}

const LevelReport *sample_read(const char *path, const char *text) {
    static LevelReport report;
    sample_put(path, text);
    report_free(&report);
    report = level_read_with(path, read_sample);
    return &report;
}

static const char *kept(char *text) {
    static char *texts[8];
    static int32_t next;
    next = (next + 1) % COUNT_OF(texts);
    free(texts[next]);
    return texts[next] = text;
}

const char *sample_text(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    assert_true(vasprintf(&text, format, arguments) >= 0);
    va_end(arguments);
    return kept(text);
}

const char *sample_repeat(const char *text, int32_t count) {
    char *all = memory_alloc(strlen(text) * (size_t)count + 1, 1), *end = all;
    for (int32_t i = 0; i < count; i++) end = stpcpy(end, text);
    return kept(all);
}

void assert_reads_as(const LevelReport *report, Mode mode, const char *rows) {
    if (report->problems.count > 0) fail_msg("%s", report->problems.items[0].text);
    Level *expected = level_from_text(mode, rows);
    assert_int_equal(report->level->width, expected->width);
    assert_int_equal(report->level->height, expected->height);
    assert_memory_equal(report->level->terrain, expected->terrain,
                        (size_t)(expected->width * expected->height));
    assert_int_equal(report->level->hash, expected->hash);
    level_free(expected);
}

void assert_remark(const Remarks *remarks, const char *part) {
    for (int32_t i = 0; i < remarks->count; i++)
        if (text_contains(remarks->items[i].text, part)) return;
    for (int32_t i = 0; i < remarks->count; i++) print_error("%s\n", remarks->items[i].text);
    fail_msg("no remark has \"%s\"", part);
}
