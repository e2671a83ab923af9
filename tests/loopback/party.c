// Shared worlds: the ruins, the scramble and the Chamber, each through to its board.
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static const Controls RIGHT = {.buttons = BUTTON_RIGHT};

// Both are seated at tick 0.
static void start_together(Rig *rig, JoinMessage join, const char *level, Guest **a, Guest **b,
                           LinkDef second) {
    rig_start(rig);
    *a = rig_connect(rig, &(GuestDef){.name = "Ada"});
    *b = rig_connect(rig, &(GuestDef){.name = "Bo", .link = second});
    assert_true(guest_join(*a, join, level, "Party") && guest_join(*b, join, level, "Party"));
    session_set_ready((*a)->session, true);
    session_set_ready((*b)->session, true);
}

static void a_crawler_rounds_a_wall_to_reach_a_player(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "wall", MODE_RUINS,
                 "            \n"
                 "     #      \n"
                 "   S # c    \n"
                 "     #     *\n"
                 "     #     X\n");
    rig_start(rig);
    Guest *guest = rig_player(rig, "Bait", "wall", CLEAN);
    guest->held = (Controls){.buttons = BUTTON_FIRE, .aim = ANGLE_TURN / 2}; // it hears the shots
    RUN_UNTIL(rig, 3, guest_world(guest)->actors[0].state == ACTOR_CHASING);
    guest->held.buttons = 0;
    RUN_UNTIL(rig, 5, tile_of(guest_world(guest)->actors[0].body.x) == 5);
    assert_int_equal(tile_of(guest_world(guest)->actors[0].body.y), 0);
    RUN_UNTIL(rig, 5, guest_player(guest)->wounds > 0);
    assert_int_equal(session_stats(guest->session).corrections, 0);
}

static void two_reach_one_crystal_on_the_same_tick_and_one_gets_it(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "vault", MODE_RUINS, "#########\n#S  *  X#\n#########\n");
    Guest *a, *b;
    start_together(rig, (JoinMessage){.mode = -1}, "vault", &a, &b, CLEAN);
    RUN_UNTIL(rig, 5, guest_world(a)->head.tick > 0);
    // Against the wall they stand in one spot, and then set off on one tick.
    Controls script[90];
    for (int32_t tick = 0; tick < COUNT_OF(script); tick++)
        script[tick] = (Controls){.buttons = BUTTON_LEFT | BUTTON_UP};
    a->script = b->script = script;
    a->script_ticks = b->script_ticks = COUNT_OF(script);
    a->held = b->held = RIGHT;
    RUN_UNTIL(rig, 5, guest_world(a)->head.loot > 0);
    const Player *players = guest_world(a)->players;
    assert_memory_equal(&players[0].body, &players[1].body, sizeof(Body));
    assert_int_equal(players[0].loot + players[1].loot, 1);

    RUN_UNTIL(rig, 5, guest_verdict(a) != NULL && guest_verdict(b) != NULL);
    assert_int_equal(guest_events(b, EVENT_PICKED_UP), 1);
    const BoardMessage *board = guest_board(a, "vault", "crystals");
    assert_int_equal(board->count, 2);
    assert_true(board->rows[1].loot == 1 && board->rows[1].party == 2 && board->rows[1].level == 1);
    assert_int_equal(guest_board(a, "vault", "time")->rows[0].ticks, guest_world(a)->head.tick);
}

static void a_late_joiner_and_a_spectator_get_the_same_world(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "hall", MODE_RUINS, "S * x   c    N  *  *X\n    #        c       \n");
    rig_start(rig);
    Guest *first = rig_player(rig, "First", "hall", CLEAN);
    first->held = (Controls){.buttons = BUTTON_RIGHT | BUTTON_FIRE};
    RUN_UNTIL(rig, 10, guest_world(first)->opened[0] != 0 && guest_world(first)->head.loot > 0);
    first->held = (Controls){.buttons = BUTTON_LEFT};
    Guest *late = rig_player(rig, "Late", "hall", CLEAN), *fan = rig_connect(rig, &(GuestDef){.name = "Fan"});
    assert_true(guest_join(fan, (JoinMessage){.mode = -1, .spectate = true}, "hall", ""));
    RUN_UNTIL(rig, 2, player_active(guest_player(late)));
    RUN_UNTIL(rig, 2,
              guest_world(first)->head.tick == guest_world(late)->head.tick &&
                  guest_world(fan)->head.tick == guest_world(late)->head.tick);
    assert_int_equal(world_hash(guest_world(late)), world_hash(guest_world(first)));
    assert_int_equal(world_hash(guest_world(fan)), world_hash(guest_world(first)));
    assert_int_equal(guest_world(late)->head.peak_party, 2);
    assert_true(bit_get(guest_world(late)->taken, 0));
    assert_true(guest_sees(fan, "First")->own && !guest_sees(late, "First")->own);
}

static void a_pause_stops_the_world_only_for_a_player_alone(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "yard", MODE_RUINS, "S                  \n                *X \n");
    rig_start(rig);
    Guest *alone = rig_player(rig, "Alone", "yard", (LinkDef){.rtt_ms = 100});
    alone->held = RIGHT;
    rig_run(rig, 2);
    session_set_paused(alone->session, true);
    rig_run(rig, 0.5);
    int32_t tick = guest_world(alone)->head.tick;
    rig_run(rig, 3);
    assert_int_equal(guest_world(alone)->head.tick, tick);
    session_set_paused(alone->session, false);
    rig_run(rig, 1);
    assert_in_range(guest_world(alone)->head.tick - tick, 45, 60);
    assert_int_equal(session_stats(alone->session).corrections + session_stats(alone->session).late_inputs,
                     0);

    session_set_paused(alone->session, true);
    rig_player(rig, "Friend", "yard", CLEAN);
    tick = guest_world(alone)->head.tick;
    rig_run(rig, 2);
    assert_true(guest_world(alone)->head.tick > tick + 100 && player_active(guest_player(alone)));
}

static void a_scramble_goes_to_whoever_has_most_bread(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "square", MODE_RACE, " b    S  b b F\n##############\n");
    Guest *a, *b;
    start_together(rig, (JoinMessage){.mode = MODE_SCRAMBLE}, "square", &a, &b, CLEAN);
    a->held.buttons = BUTTON_LEFT;
    b->held = RIGHT;
    RUN_UNTIL(rig, 10, guest_verdict(a) != NULL && guest_verdict(b) != NULL);
    assert_true(guest_verdict(a)->loot == 1 && guest_verdict(b)->loot == 2);
    assert_string_equal(guest_game(a)->roster.members[0].name, "Bo");
    uint32_t seed = guest_game(a)->info.seed;
    RUN_UNTIL(rig, 25,
              guest_game(b)->info.seed != seed && guest_verdict(b) != NULL); // the next round comes by itself
    const BoardMessage *board = guest_board(a, "square", "wins");
    assert_int_equal(board->count, 1);
    assert_string_equal(board->rows[0].name, "Bo");
    assert_int_equal(board->rows[0].wins, 2);
}

static void a_scramble_waits_for_a_second_player(void **state) {
    rig_add_text(*state, "square", MODE_RACE, SPRINT);
    rig_start(*state);
    Guest *guest = rig_connect(*state, &(GuestDef){.name = "Solo"});
    assert_true(guest_join(guest, (JoinMessage){.mode = MODE_SCRAMBLE, .ready = true}, "square", ""));
    rig_run(*state, 3);
    assert_int_equal(guest_game(guest)->roster.phase, PHASE_LOBBY);
}

// On and off a barge, hopping now and then.
static Controls ride(void *context, const World *world, const Level *level, int32_t slot) {
    (void)level;
    *(int32_t *)context += world->players[slot].riding > 0;
    return (Controls){.buttons = world->head.tick % 100 > 90 ? BUTTON_JUMP : 0};
}

static void a_platform_is_ridden_at_200_ms_without_a_correction(void **state) {
    Rig *rig = *state;
    Level *level = level_from_text(
        MODE_RACE, "                    \n                    \n                    \n  S               bF\n"
                   "                  ##\n~~~~~~~~~~~~~~~~~~##\n");
    LevelObject barge = level_object(OBJECT_PLATFORM, (Cell){0, 4});
    barge.params[PLATFORM_WIDTH] = 6;
    barge.path[barge.path_count++] = (Cell){4, 0};
    barge.path[barge.path_count++] = (Cell){8, -2};
    level_add(level, barge);
    rig_add_level(rig, "seine", level);
    Guest *a, *b;
    start_together(rig, (JoinMessage){.mode = MODE_SCRAMBLE}, "seine", &a, &b, (LinkDef){.rtt_ms = 200});
    int32_t ticks_riding = 0;
    b->source = ride;
    b->context = &ticks_riding;
    rig_run(rig, 20);
    assert_true(ticks_riding > 10 * TICKS_PER_SECOND);
    assert_int_equal(guest_player(b)->wounds, 0);
    assert_true(session_stats(b->session).snapshots > 500);
    assert_int_equal(session_stats(b->session).corrections, 0);
}

// The first room asks only for a walk to the flag, and the second has a pit on the way back.
static Controls stroll(void *context, const World *world, const Level *level, int32_t slot) {
    (void)context, (void)level, (void)slot;
    return (Controls){.buttons = world->head.loot == 0 ? BUTTON_RIGHT : BUTTON_LEFT};
}

static void the_chambers_daily_run_is_on_both_of_its_boards(void **state) {
    Rig *rig = *state;
    Guest *a, *b;
    rig_add_lab(rig);
    start_together(rig, (JoinMessage){.mode = -1, .daily = true}, "lab", &a, &b, (LinkDef){.rtt_ms = 100});
    a->source = b->source = stroll;
    RUN_UNTIL(rig, 60, guest_verdict(a) != NULL && guest_verdict(b) != NULL);
    assert_int_equal(guest_verdict(b)->verdict, VERDICT_RANKED);
    assert_int_equal(guest_events(b, EVENT_ROOM_CHANGED), 1);
    const BoardMessage *board = guest_board(a, "lab", "rounds");
    assert_true(board->count == 2 && board->rows[0].loot == 1 && board->rows[0].party == 2);
    assert_true(guest_verdict(b)->boards[1].rank > 0);

    Guest *other = rig_player(rig, "Other", "lab", CLEAN);
    assert_int_not_equal(guest_game(other)->info.seed, guest_game(a)->info.seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_crawler_rounds_a_wall_to_reach_a_player),
        rig_test(two_reach_one_crystal_on_the_same_tick_and_one_gets_it),
        rig_test(a_late_joiner_and_a_spectator_get_the_same_world),
        rig_test(a_pause_stops_the_world_only_for_a_player_alone),
        rig_test(a_scramble_goes_to_whoever_has_most_bread),
        rig_test(a_scramble_waits_for_a_second_player),
        rig_test(a_platform_is_ridden_at_200_ms_without_a_correction),
        rig_test(the_chambers_daily_run_is_on_both_of_its_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
