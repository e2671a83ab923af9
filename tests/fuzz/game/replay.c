// The replay reader, and all that is done with what it accepts. The input is a file, or changes to a good
// one, which may be made before its level is compressed.
#include <zstd.h>

#include "client/play/playback.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "shared/replay/recorder.h"
#include "tests/fuzz/game/feed.h"
#include "tests/support/chance.h"

enum { TICKS = 130, LEVEL_BYTES = 1 << 13, SAMPLES = 16 };

static PathScratch *scratch;
static Scene scene;

static void use(Bytes file) {
    Error error;
    Replay *replay = replay_decode(file.data, file.size, &error);
    if (replay == NULL) return;
    replay_verify(replay, replay->level, scratch, &error);
    Playback *playback = playback_create(replay, scratch);
    playback_advance(playback, 20);
    playback_scene(playback, &scene);
    playback_seek(playback, 7.5);
    playback_scene(playback, &scene);
    Ghost *ghost = ghost_create(replay, scratch);
    ghost_add_to_scene(ghost, GHOST_ID, &scene);
    ghost_destroy(ghost);
    playback_destroy(playback);
    replay_free(replay);
}

typedef struct {
    Bytes run;
    uint8_t level[LEVEL_BYTES]; // before compression
    size_t level_size;
} Sample;

static void make_sample(Sample *sample, Mode mode, Random random) {
    Level *level = chance_level(mode, &random);
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    Controls controls[TICKS];
    for (int32_t tick = 0; tick < TICKS; tick++) {
        chance_inputs(mode, &random, inputs);
        controls[tick] = inputs[0].controls;
    }
    Replay *replay = replay_from_controls(level, mode, world_level_seed(level), controls, TICKS, scratch);
    Bytes pack = level_pack(level);
    sample->run = replay_encode_run(replay);
    sample->level_size = ZSTD_decompress(sample->level, LEVEL_BYTES, pack.data + 1, pack.size - 1);
    free(pack.data);
    replay_free(replay);
    level_free(level);
}

static void change_and_use(Sample sample, Feed *feed) {
    Bytes run = {memory_copy(sample.run.data, sample.run.size), sample.run.size};
    while (feed->size > 0) {
        size_t at = (size_t)feed_short(feed) % (run.size + sample.level_size);
        *(at < run.size ? &run.data[at] : &sample.level[at - run.size]) = (uint8_t)feed_byte(feed);
    }
    uint8_t packed[LEVEL_BYTES] = {LEVEL_PACK_FORMAT};
    Bytes file = replay_join(run, (Bytes){packed, 1 + ZSTD_compress(packed + 1, LEVEL_BYTES - 1, sample.level,
                                                                    sample.level_size, 1)});
    use(file);
    free(file.data);
    free(run.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (scratch == NULL) scratch = memory_alloc(1, path_scratch_size());
    Feed feed = {data, size};
    use((Bytes){(uint8_t *)data, size});
    static Sample samples[SAMPLES];
    int32_t choice = feed_byte(&feed) % SAMPLES;
    if (samples[choice].run.size == 0)
        make_sample(&samples[choice], (Mode)(choice % MODE_COUNT), random_stream(0, choice));
    change_and_use(samples[choice], &feed);
    return 0;
}
