// The check of a level that a player publishes, and all that a server then makes of one that passes. The
// input is an upload, and also changes to a good one's level. That is then run afresh, since no old run would
// fit its hash.
#include <stdio.h>
#include <zstd.h>

#include "server/core/submission.h"
#include "shared/import/save.h"
#include "shared/level/pack.h"
#include "tests/fuzz/game/feed.h"
#include "tests/fuzz/game/won.h"

enum { LEVEL_BYTES = 1 << 12, MOST_CELLS_RUN = 1 << 12 };

static const Mode SAMPLE_MODES[] = {MODE_RACE, MODE_RUINS};

static bool passes(Bytes upload, Error *error) {
    Submission submission = {0};
    bool good = submission_check(upload, &submission, error);
    if (good) {
        Level *level = level_unpack(submission.pack.data, submission.pack.size, error);
        if (level == NULL || level->hash != submission.entry.hash) abort();
        free(level_to_tmx(level, "").data);
        level_free(level);
    }
    free(submission.pack.data);
    return good;
}

typedef struct {
    Bytes upload;
    uint8_t level[LEVEL_BYTES]; // before compression
    size_t level_size;
} Sample;

static void make_sample(Sample *sample, Mode mode) {
    Error error;
    Level *level = won_level(mode);
    Bytes pack = level_pack(level);
    sample->upload = upload_of(level);
    sample->level_size = ZSTD_decompress(sample->level, LEVEL_BYTES, pack.data + 1, pack.size - 1);
    free(pack.data);
    level_free(level);
    if (passes(sample->upload, &error)) return;
    fprintf(stderr, "the seed does not pass: %s\n", error.text);
    abort();
}

static void change_file(const Sample *sample, Feed feed) {
    Bytes file = {memory_copy(sample->upload.data, sample->upload.size), sample->upload.size};
    while (feed.size > 0) {
        size_t at = (size_t)feed_short(&feed) % file.size;
        file.data[at] = (uint8_t)feed_byte(&feed);
    }
    passes(file, &(Error){0});
    free(file.data);
}

static void change_level(Sample sample, Feed feed) {
    while (feed.size > 0) {
        size_t at = (size_t)feed_short(&feed) % sample.level_size;
        sample.level[at] = (uint8_t)feed_byte(&feed);
    }
    uint8_t packed[2 * LEVEL_BYTES] = {LEVEL_PACK_FORMAT};
    size_t size = 1 + ZSTD_compress(packed + 1, sizeof packed - 1, sample.level, sample.level_size, 1);
    Error error;
    Level *level = level_unpack(packed, size, &error);
    if (level != NULL && level->width * level->height <= MOST_CELLS_RUN) {
        Bytes upload = upload_of(level);
        passes(upload, &error);
        free(upload.data);
    }
    level_free(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sample samples[COUNT_OF(SAMPLE_MODES)];
    for (int32_t i = 0; i < COUNT_OF(samples); i++)
        if (samples[i].upload.size == 0) make_sample(&samples[i], SAMPLE_MODES[i]);
    passes((Bytes){(uint8_t *)data, size}, &(Error){0});
    Feed feed = {data, size};
    const Sample *sample = &samples[feed_byte(&feed) % COUNT_OF(samples)];
    change_file(sample, feed);
    change_level(*sample, feed);
    return 0;
}
