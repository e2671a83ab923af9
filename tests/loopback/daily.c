// The daily course on a server whose calendar the test turns, and in the tool.
#include <string.h>

#include "server/core/state.h"
#include "shared/games/modes.h"
#include "shared/import/load.h"
#include "shared/search/solve.h"
#include "tests/loopback/os_program.h"
#include "tests/loopback/rig.h"

#define TOOL(...) RUN_PROGRAM("undercrust-tool", __VA_ARGS__)

enum { DAY = 20000, MIDNIGHT = (DAY + 1) * SECONDS_PER_DAY };

static int64_t unix_seconds;

static int64_t calendar(void) {
    return unix_seconds;
}

static void start_at(Rig *rig, int64_t seconds) {
    unix_seconds = seconds;
    rig_start(rig);
    rig->daemon->server->clock.unix_seconds = calendar;
    rig_run(rig, 0.1);
}

static uint64_t hash_of(int32_t day) {
    Level *level = generator_named("daily")->make((uint32_t)day, 1, &(Error){0});
    uint64_t hash = level->hash;
    level_free(level);
    return hash;
}

// NULL where it is refused.
static const BoardMessage *board_of(Guest *guest, const char *level, int32_t day) {
    BoardQuery query = {.mode = -1, .day = day, .count = 10};
    TEXT_COPY(query.level, level);
    session_ask_board(guest->session, &query);
    RUN_UNTIL(guest->rig, 2, session_board_request(guest->session)->state != REQUEST_WAITING);
    return session_board_request(guest->session)->state == REQUEST_DONE ? session_board(guest->session)
                                                                        : NULL;
}

static void a_run_across_midnight_is_ranked_on_the_day_that_it_began(void **state) {
    Rig *rig = *state;
    start_at(rig, MIDNIGHT - 30);
    Guest *guest = rig_player(rig, "Owl", "daily", CLEAN);
    Solution run;
    assert_true(
        level_solve(guest_game(guest)->level, &(SolveDef){.plain = true, .hasty = true}, &run, &(Error){0}));
    guest->script = run.controls;
    guest->script_ticks = run.ticks;
    rig_run(rig, 30);
    unix_seconds = MIDNIGHT;
    RUN_UNTIL(rig, 1, session_welcome(guest->session)->today == DAY + 1);
    RUN_UNTIL(rig, 45, guest_verdict(guest) != NULL);
    assert_int_equal(guest_verdict(guest)->verdict, VERDICT_RANKED);
    assert_true(guest_game(guest)->info.day == DAY && guest_game(guest)->level->hash == hash_of(DAY));
    const BoardMessage *board = board_of(guest, "daily", 0);
    assert_true(board->total == 0 && board->query.day == DAY + 1);
    assert_int_equal(board_of(guest, "daily", DAY - 1)->total, 0);
    board = board_of(guest, "daily", DAY);
    assert_true(board->total == 1 && board->rows[0].ticks == run.ticks);
    uint64_t id = board->rows[0].run;

    guest->script_ticks = 0;
    session_restart(guest->session);
    RUN_UNTIL(rig, 2, guest_game(guest)->info.day == DAY + 1);
    assert_true(guest_game(guest)->level->hash == hash_of(DAY + 1));

    rig_stop(rig);
    start_at(rig, MIDNIGHT + 1000 * SECONDS_PER_DAY);
    Guest *historian = rig_connect(rig, &(GuestDef){.name = "Historian"});
    assert_true(board_of(historian, "daily", DAY)->rows[0].run == id);
    session_ask_replay(historian->session, id);
    RUN_UNTIL(rig, 2, session_replay_request(historian->session)->state == REQUEST_DONE);
    Replay *replay = session_take_replay(historian->session);
    assert_true(replay_verify(replay, replay->level, rig->scratch, &(Error){0}));
    assert_contains(replay->level->look.title, "2024-10-04");
    replay_free(replay);
    solution_free(&run);
}

static void a_room_that_has_not_set_off_moves_on_at_midnight(void **state) {
    Rig *rig = *state;
    start_at(rig, MIDNIGHT - 1);
    Guest *waiting = rig_connect(rig, &(GuestDef){.name = "Waiting"});
    assert_true(guest_join(waiting, (JoinMessage){.mode = -1}, "daily", "lobby"));
    Guest *racers[] = {rig_connect(rig, &(GuestDef){.name = "One"}),
                       rig_connect(rig, &(GuestDef){.name = "Two"})};
    for (int32_t i = 0; i < 2; i++)
        assert_true(guest_join(racers[i], (JoinMessage){.mode = -1}, "daily", "race"));
    for (int32_t i = 0; i < 2; i++) session_set_ready(racers[i]->session, true);
    RUN_UNTIL(rig, 1, guest_game(racers[0])->roster.phase == PHASE_COUNTDOWN);
    unix_seconds = MIDNIGHT;
    RUN_UNTIL(rig, 1, guest_game(waiting)->info.day == DAY + 1 && guest_game(racers[0])->info.day == DAY + 1);
}

static void an_idle_server_wakes_at_midnight_and_tells_its_site(void **state) {
    Rig *rig = *state;
    for (int32_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(SETTINGS[i].name, "web") == 0) rig->source.flags[i] = "127.0.0.1:0";
    start_at(rig, MIDNIGHT - 600);
    Server *server = rig->daemon->server;
    RUN_UNTIL(rig, 5, server_is_idle(server));
    assert_int_equal(server_calendar_us(server), 600 * SECOND_US);
    unix_seconds = MIDNIGHT;
    daemon_sleep(rig->daemon, rig->now_us); // nothing else would end it
    rig_run(rig, 0.1);
    assert_true(server->catalog.courses[catalog_find(&server->catalog, "daily")]->level->hash ==
                hash_of(DAY + 1));
    assert_int_equal(rig->daemon->publisher.published_offers, server->offers);
}

static void a_host_cannot_change_the_course(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "daily", MODE_RACE, SPRINT);
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_configure(rig, "rotation = daily, sprint");
    start_at(rig, MIDNIGHT);
    daemon_reload(rig->daemon);
    RUN_UNTIL(rig, 1, rig_logged(rig, "reloaded the settings"));
    assert_true(rig_logged(rig, "the game makes a level with the id 'daily'; rename the file"));
    Guest *guest = rig_player(rig, "Guest", "daily", CLEAN);
    assert_true(guest_game(guest)->level->hash == hash_of(DAY + 1));
    assert_null(board_of(guest, "sprint", DAY));
}

static void the_tool_writes_a_day_and_keeps_a_file_that_was_edited(void **state) {
    Rig *rig = *state;
    Path file = path_join(rig->folder.text, "day.tmx");
    assert_int_equal(TOOL("level", "generate", "daily", "--seed", "0", "--out", file.text).status, 0);
    assert_contains(TOOL("level", "generate", "daily", "--day", "2024-10-04", "--out", file.text).out,
                    "seed 20000");
    Level *level = level_load(file.text, &(Error){0});
    assert_true(level != NULL && level->hash == hash_of(DAY) &&
                level->look.medals[AIM_TIME][MEDAL_AUTHOR] > 0);
    level_free(level);

    Bytes text;
    assert_true(os_read_file(file.text, 1 << 22, &text, &(Error){0}));
    strstr((char *)text.data, "Daily")[0] = 'd';
    assert_true(os_write_file(file.text, text.data, text.size, FILE_ORDINARY, &(Error){0}));
    free(text.data);
    Ended kept = TOOL("level", "generate", "daily", "--out", file.text);
    assert_true(kept.status == 1 && text_contains(kept.errors, "so it is kept"));
    assert_contains(TOOL("level", "generate", "weekly", "--out", file.text).errors, "daily, ");
    assert_int_equal(TOOL("level", "generate", "daily", "--day", "2027-02-30", "--out", file.text).status, 2);
    assert_int_equal(TOOL("level", "generate", "daily", "--floor", "2", "--out", file.text).status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(a_run_across_midnight_is_ranked_on_the_day_that_it_began),
                                       rig_test(a_room_that_has_not_set_off_moves_on_at_midnight),
                                       rig_test(an_idle_server_wakes_at_midnight_and_tells_its_site),
                                       rig_test(a_host_cannot_change_the_course),
                                       rig_test(the_tool_writes_a_day_and_keeps_a_file_that_was_edited)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
