#include <string.h>

#include "shared/games/ruins/ruins.h"
#include "shared/protocol/baselines.h"
#include "shared/protocol/delta.h"
#include "shared/protocol/fields.h"
#include "shared/protocol/inputs.h"
#include "shared/protocol/message_fields.h"
#include "tests/support/chance.h"
#include "tests/support/support.h"

static BitWriter writer;
static Message message;

static void the_tables_cover_every_word_of_a_world(void **state) {
    (void)state;
    assert_true(fields_complete(&WORLD_FIELDS));
    assert_true(fields_complete(&ACTOR_FIELDS));
}

// A member that its table forgot would leave a gap wider than any padding.
static void assert_covered(const Layout *layout) {
    size_t covered = 0;
    for (const Part *part = layout->parts; part < layout->parts + layout->count; part++) {
        size_t alignment = part->kind == PART_TEXT || part->kind == PART_RAW ? 1
                           : part->size % 8 == 0                             ? 8
                                                                             : 4;
        assert_true(part->offset >= covered && part->offset - covered < alignment);
        covered = part->offset + part->size * (size_t)int_max(part->capacity, 1);
        if (part->inner != NULL) assert_covered(part->inner);
    }
    assert_in_range(layout->size - covered, 0, 4);
}

static void the_tables_cover_every_message(void **state) {
    (void)state;
    for (int32_t kind = 0; kind < MESSAGE_KIND_COUNT; kind++) assert_covered(&MESSAGE_LAYOUTS[kind]);
}

static void all_that_a_client_may_send_has_a_rate(void **state) {
    (void)state;
    for (const MessageInfo *info = MESSAGES; info < MESSAGES + MESSAGE_KIND_COUNT; info++)
        assert_int_equal(info->rate.per_second > 0 && info->rate.burst > 0,
                         (info->senders & FROM_CLIENT) != 0);
}

static void a_message_comes_back_whole_and_no_part_of_it_decodes(void **state) {
    (void)state;
    static const BoardMessage SENT = {
        .query = {.level = "paris/01", .mode = -1, .name = "time", .offset = 50},
        .total = 1000000,
        .count = 2,
        .rows = {{51, "Éloïse", 1234, 7, .own = 1, .run = UINT64_MAX}, {.rank = 52, .name = "パン"}}};
    Bytes bytes = message_encode(&writer, MESSAGE_BOARD, &SENT);
    assert_true(message_decode(bytes, &message));
    assert_memory_equal(&message.board, &SENT, sizeof SENT);
    for (size_t size = 0; size < bytes.size; size++)
        assert_false(message_decode((Bytes){bytes.data, size}, &message));
}

static void a_number_out_of_range_does_not_decode(void **state) {
    (void)state;
    for (uint32_t slot = ROOM_MAX_MEMBERS - 1; slot <= ROOM_MAX_MEMBERS; slot++) {
        writer.bit_count = 0;
        bits_put(&writer, MESSAGE_COMMAND, 5);
        bits_put_number(&writer, COMMAND_VOTE_KICK);
        bits_put_number(&writer, slot);
        assert_int_equal(message_decode(bits_written(&writer), &message), slot < ROOM_MAX_MEMBERS);
    }
}

static void a_world_that_does_not_fit_its_level_is_refused(void **state) {
    (void)state;
    static World first, wrong, decoded;
    Level *level = level_from_text(MODE_RACE, "S M F\n#####\n");
    world_init(&first, level, MODE_RACE, 0);
    int32_t *const WORDS[] = {&wrong.actors[0].origin,  &wrong.actors[0].waypoints[1], &wrong.head.room,
                              &wrong.players[0].riding, &wrong.players[0].checkpoint,  &wrong.actors[0].kind,
                              &wrong.head.mode};
    for (int32_t i = 0; i < COUNT_OF(WORDS); i++) {
        world_copy(&wrong, &first);
        world_copy(&decoded, &first);
        *WORDS[i] = OBJECT_CRAWLER;
        writer.bit_count = 0;
        world_put_delta(&writer, &first, &wrong, SIZE_MAX);
        BitReader reader = bits_reader(writer.data, bits_written(&writer).size);
        assert_false(world_get_delta(&reader, &decoded, level));
    }
    level_free(level);
}

static void inputs_come_back_tick_by_tick(void **state) {
    (void)state;
    static Input sent[501][WORLD_MAX_PLAYERS];
    Random random = 1;
    writer.bit_count = 0;
    for (int32_t tick = 1; tick < COUNT_OF(sent); tick++) {
        memcpy(sent[tick], sent[tick - 1], sizeof sent[0]);
        chance_inputs(MODE_RUINS, &random, sent[tick]);
        inputs_put(&writer, sent[tick - 1], sent[tick], PARTY_MAX);
    }
    BitReader reader = bits_reader(writer.data, bits_written(&writer).size);
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    for (int32_t tick = 1; tick < COUNT_OF(sent); tick++) {
        inputs_get(&reader, inputs, PARTY_MAX);
        assert_memory_equal(inputs, sent[tick], sizeof inputs);
    }
}

static void rivals_come_back_however_they_have_moved(void **state) {
    (void)state;
    Random random = 1;
    Pose poses[2][ROOM_MAX_MEMBERS];
    for (int32_t frames = 0; frames < FRAMES_KEPT; frames++) {
        for (int32_t i = 0; i < 2 * ROOM_MAX_MEMBERS; i++) {
            Pose *pose = &poses[i % 2][i / 2];
            pose->x = random_below(&random, 2 << i / 2 % 16) - 100;
            pose->y = random_below(&random, 2 << i / 2 % 16) - 100;
            pose->state = random_below(&random, PLAYER_STATE_COUNT);
            pose->left = random_below(&random, 2);
        }
        writer.bit_count = 0;
        poses_put_motion(&writer, poses[0], poses[1], ROOM_MAX_MEMBERS, frames);
        BitReader reader = bits_reader(writer.data, bits_written(&writer).size);
        poses_get_motion(&reader, poses[0], ROOM_MAX_MEMBERS, frames);
        assert_true(bits_finished(&reader));
        assert_memory_equal(poses[0], poses[1], sizeof poses[0]);
    }
}

static void baselines_hold_the_frames_that_are_wanted_and_few_more(void **state) {
    (void)state;
    static World world;
    Baselines kept = {0};
    for (int32_t frame = 1; frame <= 100; frame++) {
        int32_t acknowledged = int_min(frame - 2, 50); // and then the link is lost
        world.head.tick = 2 * frame;
        baselines_keep(&kept, frame, &world, acknowledged);
        assert_in_range(kept.count, 1, frame <= 50 ? 3 : FRAMES_KEPT);
        for (int32_t wanted = frame; wanted > 0 && wanted >= int_max(acknowledged, frame - FRAMES_KEPT + 1);
             wanted--)
            assert_int_equal(baselines_find(&kept, wanted)->head.tick, 2 * wanted);
    }
    assert_null(baselines_find(&kept, 50));
    baselines_clear(&kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_cover_every_word_of_a_world),
        cmocka_unit_test(the_tables_cover_every_message),
        cmocka_unit_test(all_that_a_client_may_send_has_a_rate),
        cmocka_unit_test(a_message_comes_back_whole_and_no_part_of_it_decodes),
        cmocka_unit_test(a_number_out_of_range_does_not_decode),
        cmocka_unit_test(a_world_that_does_not_fit_its_level_is_refused),
        cmocka_unit_test(inputs_come_back_tick_by_tick),
        cmocka_unit_test(rivals_come_back_however_they_have_moved),
        cmocka_unit_test(baselines_hold_the_frames_that_are_wanted_and_few_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
