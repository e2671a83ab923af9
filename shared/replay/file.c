// The file format; docs/replays.md has it as a table.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "shared/replay/replay.h"

static const char MAGIC[8] = {'U', 'C', 'R', 'U', 'N', '\r', '\n', '\0'};
_Static_assert(WORLD_MAX_PLAYERS == 8, "the file has eight names; more need a new format");

Bytes replay_encode_run(const Replay *replay) {
    const ReplayHeader *head = &replay->head;
    BitWriter writer = {0};
    bits_put_bytes(&writer, MAGIC, sizeof MAGIC);
    const uint32_t words[] = {
        REPLAY_FORMAT,         (uint32_t)head->mode, (uint32_t)head->rules_version, head->seed,
        (uint32_t)head->ticks, (uint32_t)head->loot, (uint32_t)head->outcome};
    for (int32_t i = 0; i < COUNT_OF(words); i++) bits_put(&writer, words[i], 32);
    bits_put_u64(&writer, head->level_hash);
    bits_put_u64(&writer, head->final_hash);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) bits_put_text(&writer, head->names[slot]);
    bits_put_blob(&writer, replay->inputs.data, replay->inputs.size);
    bits_put_blob(&writer, replay->checks.data, replay->checks.size);
    bits_put_blob(&writer, replay->track.data, replay->track.size);
    bits_put_u64(&writer, hash_bytes(0, writer.data, writer.bit_count / 8));
    return bits_written(&writer);
}

Bytes replay_join(Bytes run, Bytes level_pack) {
    BitWriter writer = {0};
    bits_put_bytes(&writer, run.data, run.size);
    bits_put_bytes(&writer, level_pack.data, level_pack.size);
    return bits_written(&writer);
}

static int32_t get_word(BitReader *reader, int32_t max) {
    uint32_t word = bits_get(reader, 32);
    if (word > (uint32_t)max) reader->failed = true;
    return reader->failed ? 0 : (int32_t)word;
}

static Bytes get_owned_blob(BitReader *reader) {
    BitReader blob = bits_get_blob(reader);
    return blob.size > 0 ? (Bytes){memory_copy(blob.data, blob.size), blob.size} : (Bytes){0};
}

static bool get_run(BitReader *reader, Replay *replay, Error *error) {
    ReplayHeader *head = &replay->head;
    const uint8_t *magic = bits_get_bytes(reader, sizeof MAGIC);
    if (magic == NULL || memcmp(magic, MAGIC, sizeof MAGIC) != 0)
        return error_set(error, "this is not an Undercrust replay");
    uint32_t format = bits_get(reader, 32), mode = bits_get(reader, 32);
    if (format > REPLAY_FORMAT || mode >= MODE_COUNT)
        return error_set(error, "the replay comes from a newer version of Undercrust; update this one");
    head->mode = (Mode)mode;
    head->rules_version = get_word(reader, INT32_MAX);
    head->seed = bits_get(reader, 32);
    head->ticks = get_word(reader, WORLD_MAX_TICKS);
    head->loot = get_word(reader, INT32_MAX);
    head->outcome = get_word(reader, OUTCOME_COUNT - 1);
    head->level_hash = bits_get_u64(reader);
    head->final_hash = bits_get_u64(reader);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        bits_get_text(reader, head->names[slot], NAME_SIZE);
        text_make_plain(head->names[slot]);
    }
    replay->inputs = get_owned_blob(reader);
    replay->checks = get_owned_blob(reader);
    replay->track = get_owned_blob(reader);
    uint64_t checksum = hash_bytes(0, reader->data, reader->bit_at / 8);
    replay->intact = bits_get_u64(reader) == checksum;
    return !reader->failed || error_set(error, "the replay is damaged or cut short");
}

static bool get_level(const BitReader *reader, Replay *replay, Error *error) {
    size_t start = reader->bit_at / 8;
    replay->level = level_unpack(reader->data + start, reader->size - start, error);
    if (replay->level == NULL) return false;
    text_make_plain(replay->level->look.title);
    return mode_plays_on(MODES[replay->head.mode], replay->level->mode) ||
           error_set(error, "the replay is damaged: its level is for another mode");
}

Replay *replay_decode(const uint8_t *data, size_t size, Error *error) {
    Replay *replay = memory_alloc(1, sizeof *replay);
    BitReader reader = bits_reader(data, size);
    if (get_run(&reader, replay, error) && get_level(&reader, replay, error)) return replay;
    replay_free(replay);
    return NULL;
}

Replay *replay_decode_run(const uint8_t *data, size_t size, Error *error) {
    Replay *replay = memory_alloc(1, sizeof *replay);
    BitReader reader = bits_reader(data, size);
    if (get_run(&reader, replay, error)) return replay;
    replay_free(replay);
    return NULL;
}

Replay *replay_read(const char *path, Error *error) {
    Bytes bytes;
    if (!os_read_file(path, REPLAY_MAX_BYTES, &bytes, error)) return NULL;
    Error cause;
    Replay *replay = replay_decode(bytes.data, bytes.size, &cause);
    if (replay == NULL) error_set(error, "%s: %s", path, cause.text);
    free(bytes.data);
    return replay;
}

Bytes replay_encode(const Replay *replay) {
    Bytes run = replay_encode_run(replay), pack = level_pack(replay->level), file = replay_join(run, pack);
    free(run.data);
    free(pack.data);
    return file;
}

bool replay_write(const Replay *replay, const char *path, Error *error) {
    Bytes file = replay_encode(replay);
    bool written = os_write_file(path, file.data, file.size, FILE_ORDINARY, error);
    free(file.data);
    return written;
}

void replay_free(Replay *replay) {
    if (replay == NULL) return;
    level_free(replay->level);
    free(replay->inputs.data);
    free(replay->checks.data);
    free(replay->track.data);
    free(replay);
}
