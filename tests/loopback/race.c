// Races on a clean link: ranks, boards, replays and ghosts.
#include <math.h>

#include "client/play/bot.h"
#include "client/play/playback.h"
#include "shared/games/modes.h"
#include "shared/net/enet/udp.h"
#include "tests/loopback/rig.h"

static const Controls RIGHT = {.buttons = BUTTON_RIGHT};

static Rig *started(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_start(*state);
    return *state;
}

static const ResultMessage *finish(Guest *guest) {
    guest->held = RIGHT;
    RUN_UNTIL(guest->rig, 10, guest_verdict(guest) != NULL);
    guest->held = (Controls){0};
    return guest_verdict(guest);
}

static void two_racers_see_each_other_and_are_ranked_in_order(void **state) {
    Rig *rig = started(state);
    Guest *slow = rig_player(rig, "Slow", "sprint", CLEAN),
          *quick = rig_player(rig, "Quick", "sprint", CLEAN);
    const Controls dawdle[30] = {{.buttons = BUTTON_DOWN}};
    slow->script = dawdle;
    slow->script_ticks = COUNT_OF(dawdle);
    slow->held = RIGHT;
    rig_run(rig, 1.2);
    const Figure *rival = guest_sees(quick, "Slow");
    assert_true(rival != NULL && rival->ghost && rival->x > 3 * TILE_PX && rival->state == PLAYER_RUNNING);
    assert_true(fabsf(guest_sees(slow, "Quick")->x - 1.5F * TILE_PX) < 1);
    assert_string_equal(guest_game(quick)->roster.members[0].name, "Slow");

    assert_int_equal(finish(slow)->boards[0].rank, 1);
    const ResultMessage *result = finish(quick);
    assert_int_equal(result->verdict, VERDICT_RANKED);
    assert_int_equal(result->boards[0].rank, 1);
    assert_int_equal(result->ticks + COUNT_OF(dawdle), guest_verdict(slow)->ticks);
    const BoardMessage *board = guest_board(slow, "sprint", "time");
    assert_int_equal(board->count, 2);
    assert_string_equal(board->rows[0].name, "Quick");
    assert_string_equal(board->rows[1].name, "Slow");
    assert_true(board->rows[1].own && board->rows[1].loot == 1);
    assert_string_equal(guest_game(slow)->roster.members[0].name, "Quick");
    assert_int_equal(guest_game(slow)->roster.phase, PHASE_PODIUM);
}

static void an_equal_time_goes_to_the_earlier_run_even_after_a_restart(void **state) {
    Rig *rig = started(state);
    int32_t ticks = finish(rig_player(rig, "Zoe", "sprint", CLEAN))->ticks;
    rig_stop(rig);
    rig_start(rig);
    Guest *second = rig_player(rig, "Abel", "sprint", CLEAN);
    const ResultMessage *result = finish(second);
    assert_int_equal(result->ticks, ticks);
    assert_int_equal(result->boards[0].rank, 2);
    assert_string_equal(result->boards[0].next_name, "Zoe");
    assert_int_equal(guest_board(second, "sprint", "bread")->rows[0].ticks, ticks);
}

static void a_restart_at_the_flag_keeps_the_run(void **state) {
    Rig *rig = started(state);
    Guest *guest =
        rig_player(rig, "Eager", "sprint", (LinkDef){.rtt_ms = 300, .loss_percent = 20, .seed = 5});
    guest->held = RIGHT;
    RUN_UNTIL(rig, 5, guest_game(guest)->outcome == OUTCOME_WON);
    session_restart(guest->session);
    RUN_UNTIL(rig, 10, session_result(guest->session) != NULL);
    assert_int_equal(session_result(guest->session)->attempt, 0);
    assert_int_equal(session_result(guest->session)->verdict, VERDICT_RANKED);
    assert_int_equal(finish(guest)->attempt, 1);
    assert_int_equal(guest_verdict(guest)->verdict, VERDICT_RANKED);
    assert_false(guest_verdict(guest)->boards[0].improved);
}

static void a_pause_stops_the_race_and_makes_it_practice(void **state) {
    Rig *rig = started(state);
    Guest *guest = rig_player(rig, "Tired", "sprint", CLEAN);
    guest->held = RIGHT;
    rig_run(rig, 0.3);
    session_set_paused(guest->session, true);
    int32_t tick = guest_world(guest)->head.tick;
    rig_run(rig, 0.1);
    assert_int_equal(guest_world(guest)->head.tick, tick);
    session_set_paused(guest->session, false);
    assert_int_equal(finish(guest)->verdict, VERDICT_UNRANKED);
    assert_contains(guest_verdict(guest)->note, "paused");
    assert_int_equal(guest_board(guest, "sprint", "time")->total, 0);
    session_restart(guest->session);
    assert_int_equal(finish(guest)->verdict, VERDICT_RANKED);
}

static void the_best_run_comes_back_as_a_replay_and_a_ghost(void **state) {
    Rig *rig = started(state);
    Guest *guest = rig_player(rig, "Keen", "sprint", CLEAN);
    ResultMessage result = *finish(guest);
    guest_quit(guest);
    guest = rig_connect(rig, &(GuestDef){.name = "Keen", .key = &guest->key});
    assert_true(guest_join(guest, READY, "sprint", ""));
    assert_int_equal(guest_game(guest)->info.best_run, result.run);
    session_ask_replay(guest->session, result.run);
    RUN_UNTIL(rig, 5, session_replay_request(guest->session)->state == REQUEST_DONE);
    Replay *replay = session_take_replay(guest->session);
    Error error;
    assert_true(replay_verify(replay, replay->level, rig->scratch, &error));
    assert_int_equal(replay->head.ticks, result.ticks);

    Ghost *ghost = ghost_create(replay, rig->scratch);
    guest->held = RIGHT;
    rig_run(rig, 0.5);
    float own_x = guest_sees(guest, "Keen")->x;
    ghost_add_to_scene(ghost, GHOST_ID, &rig->scene);
    const Figure *figure = &rig->scene.figures[rig->scene.figure_count - 1];
    assert_true(figure->ghost && own_x > 4 * TILE_PX && fabsf(figure->x - own_x) < 1.5F);
    ghost_destroy(ghost);
    replay_free(replay);

    session_ask_replay(guest->session, result.run ^ 2);
    RUN_UNTIL(rig, 5, session_replay_request(guest->session)->state == REQUEST_REFUSED);
}

static BotReport bot_plays(Rig *rig) {
    JoinMessage join = {.level = "sprint", .mode = -1, .ready = true};
    Bot *bot = bot_create(&(BotDef){.session = {.connect = udp_connect,
                                                .server = rig->address,
                                                .key = key_generate(),
                                                .name = "Robot",
                                                .bot = true,
                                                .scratch = rig->scratch},
                                    .join = join,
                                    .seed = 3},
                          rig->now_us);
    RUN_UNTIL(rig, 60, (bot_update(bot, rig->now_us), bot_report(bot).games == 2));
    BotReport report = bot_report(bot);
    bot_destroy(bot);
    return report;
}

static void bots_start_again_and_are_ranked_only_if_the_host_says_so(void **state) {
    Rig *rig = started(state);
    BotReport report = bot_plays(rig);
    assert_true(report.finished && !report.ranked);
    assert_contains(report.note, "bots");
    rig_stop(rig);
    rig_configure(rig, "rank-bots = yes");
    rig_start(rig);
    assert_true(bot_plays(rig).ranked);
}

static void a_board_that_is_not_there_is_refused_with_those_that_are(void **state) {
    Guest *visitor = rig_connect(started(state), &(GuestDef){.name = ""});
    assert_null(guest_board(visitor, "sprint", "crystals"));
    assert_contains(session_board_request(visitor->session)->why, "time and bread");
    assert_null(guest_board(visitor, "nowhere", "time"));
    assert_int_equal(guest_board(visitor, "sprint", "wins")->query.mode, MODE_SCRAMBLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(two_racers_see_each_other_and_are_ranked_in_order),
        rig_test(an_equal_time_goes_to_the_earlier_run_even_after_a_restart),
        rig_test(a_restart_at_the_flag_keeps_the_run),
        rig_test(a_pause_stops_the_race_and_makes_it_practice),
        rig_test(the_best_run_comes_back_as_a_replay_and_a_ghost),
        rig_test(bots_start_again_and_are_ranked_only_if_the_host_says_so),
        rig_test(a_board_that_is_not_there_is_refused_with_those_that_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
