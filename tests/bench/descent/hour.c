// A descent that lasts the hour, on a real server with a virtual clock: it is stored, verified and ranked,
// and its replay fits. Four players go down a few harmless floors, and then change their keys and aim in
// every tick.
#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"
#include "shared/search/pilot.h"
#include "tests/loopback/rig.h"

enum {
    FLOORS = 5,
    ALL_KEYS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_JUMP | BUTTON_FIRE
};

typedef struct {
    Pilot *pilot;
    PathScratch *scratch;
    Random random;
} Hands;

static Controls play(void *context, const World *world, const Level *level, int32_t slot) {
    Hands *hands = context;
    if (world->head.loot < FLOORS || relic_picks(world, slot) > 0)
        return pilot_steer(hands->pilot, world, level, slot, hands->scratch);
    int32_t buttons = random_below(&hands->random, INT32_MAX) & ALL_KEYS;
    return (Controls){.buttons = buttons, .aim = random_below(&hands->random, ANGLE_TURN)};
}

static void check_replay(Rig *rig, const ResultMessage *result) {
    Guest *reader = rig_connect(rig, &(GuestDef){.name = "Reader"});
    session_ask_replay(reader->session, result->run);
    RUN_UNTIL(rig, 300, session_replay_request(reader->session)->state == REQUEST_DONE);
    Replay *replay = session_take_replay(reader->session);
    Error error;
    if (!replay_verify(replay, replay->level, rig->scratch, &error)) fail_msg("%s", error.text);
    Bytes file = replay_encode(replay);
    printf("{\"ticks\": %d, \"floors\": %d, \"replay_bytes\": %zu, \"limit\": %d}\n", replay->head.ticks,
           replay->head.loot, file.size, REPLAY_MAX_BYTES);
    assert_true(replay->head.ticks == WORLD_MAX_TICKS && replay->head.loot == result->loot);
    assert_true(file.size <= REPLAY_MAX_BYTES);
    free(file.data);
    replay_free(replay);
}

static void a_run_that_reaches_the_hour_is_ranked_where_it_stands(void **state) {
    Rig *rig = *state;
    Hands hands[PARTY_MAX];
    rig_add_level(rig, "calm", DESCENT_MODE.game->starter(MODE_DESCENT));
    rig_start(rig);
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        Guest *guest = rig_connect(rig, &(GuestDef){.name = (const char *[]){"A", "B", "C", "D"}[i]});
        hands[i] = (Hands){pilot_create((uint32_t)i, 1), rig->scratch, random_stream(1, i)};
        guest->source = play;
        guest->context = &hands[i];
        assert_true(guest_join(guest, (JoinMessage){.mode = -1, .character = -1}, "calm", "Long"));
    }
    for (int32_t i = 0; i < PARTY_MAX; i++) session_set_ready(rig->guests[i]->session, true);
    for (int32_t i = 0; i < PARTY_MAX; i++)
        RUN_UNTIL(rig, i == 0 ? 2 * WORLD_MAX_TICKS / TICKS_PER_SECOND : 5,
                  guest_verdict(rig->guests[i]) != NULL);
    const ResultMessage result = *guest_verdict(rig->guests[0]);
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        const ResultMessage *own = guest_verdict(rig->guests[i]);
        if (own->verdict != VERDICT_RANKED) fail_msg("not ranked: %s", own->note);
        assert_true(own->ticks == WORLD_MAX_TICKS && own->loot >= FLOORS && own->boards[0].rank == 1);
    }
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        guest_quit(rig->guests[i]);
        pilot_destroy(hands[i].pilot);
    }
    rig_stop(rig);
    rig_start(rig);
    check_replay(rig, &result);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(a_run_that_reaches_the_hour_is_ranked_where_it_stands)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
