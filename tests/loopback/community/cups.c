// A cup, from its scheduling to its frozen result.
#include "server/store/browse.h"
#include "tests/loopback/community/town.h"

static bool lists(const Guest *guest, const char *id) {
    const WelcomeMessage *welcome = session_welcome(guest->session);
    for (int32_t i = 0; i < welcome->level_count; i++)
        if (text_contains(welcome->levels[i].id, id)) return true;
    return false;
}

static void pass(Rig *rig, int64_t seconds) {
    town_seconds += seconds;
    rig_run(rig, 0.5);
}

static void its_levels_are_hidden_until_it_opens_even_across_a_restart(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "publishing = open\n");
    CodeText code = published(town.moderator, "Secret");
    assert_true(guest_join(town.anne, (JoinMessage){.mode = -1, .character = -1}, code.text, ""));
    assert_done(say(town.moderator, "schedule \"Rye Cup\" \"%s\" +2d sprint,%s,paris/04-seine",
                    utc_to_text(town_seconds + 3660).text, code.text));
    assert_string_not_equal(guest_game(town.anne)->info.level_id, code.text);
    town_restart(rig);
    const CupFacts *cup = session_welcome(town.anne->session)->cups;
    assert_string_equal(cup->name, "Rye Cup");
    assert_in_range(cup->opens_in, 3590, 3660);
    assert_int_equal(cup->ends_in - cup->opens_in, 2 * SECONDS_PER_DAY);
    assert_contains(say(town.anne, "cup 1")->text, "It has 3 levels, a secret until then.");
    assert_int_equal(say(town.anne, "cup 1")->row_count, 0);
    assert_false(lists(town.anne, "sprint"));
    assert_true(lists(town.anne, "paris/04-seine"));
    assert_false(guest_join(town.anne, READY, "sprint", ""));
    assert_false(guest_join(town.moderator, READY, code.text, ""));
    assert_contains(board_names(town.anne, code.text), "no level");
    assert_refused(say(town.anne, "download %s", code.text), "No level");
    assert_int_equal(say(town.anne, "levels new")->total + say(town.anne, "levels new %s", code.text)->total,
                     0);
    pass(rig, 3660);
    assert_true(guest_heard(town.anne, "The cup Rye Cup is open"));
    assert_int_equal(cup->opens_in, 0);
    assert_true(lists(town.anne, "sprint"));
    assert_contains(page_text(say(town.anne, "cup 1")), code.text);
    assert_true(guest_join(town.anne, READY, code.text, ""));
    assert_refused(publish(town.moderator, titled_level("Secret", 1), ""), "in a cup");
    assert_refused(say(town.moderator, "withdraw %s", code.text), "in a cup");
    assert_done(say(town.host, "revoke Maud"));
    assert_refused(say(town.moderator, "erase-me Maud"), "in a cup");
}

static RequestState fetch(Guest *guest, uint64_t run) {
    session_ask_replay(guest->session, run);
    RUN_UNTIL(guest->rig, 5, session_replay_request(guest->session)->state != REQUEST_WAITING);
    return session_replay_request(guest->session)->state;
}

static void neither_an_earlier_cup_nor_a_replay_gives_a_hidden_level_away(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    CodeText code = published(town.host, "Tart");
    assert_done(say(town.moderator, "schedule First now +1h %s", code.text));
    uint64_t run = run_level(town.host, code.text, 0)->run;
    assert_int_equal(fetch(town.anne, run), REQUEST_DONE);
    pass(rig, 3600);
    assert_done(say(town.moderator, "schedule Second +1h +1h %s,paris/04-seine", code.text));
    const char *page = page_text(say(town.anne, "cup 1"));
    assert_contains(page, "A hidden level");
    assert_false(text_contains(page, code.text) || text_contains(page, id_to_text(run).text));
    assert_int_equal(fetch(town.anne, run), REQUEST_REFUSED);
    assert_int_equal(fetch(town.moderator, run), REQUEST_DONE);
    Sight sight; // on the site
    assert_true(store_level_sight(rig->daemon->server->reader.store, "paris/04-seine", &sight, &(Error){0}));
    assert_int_equal(sight, SIGHT_OPEN);
}

static void only_runs_within_it_score_and_the_result_freezes(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    Guest *bruno = town_guest(rig, "Bruno"), *carla = town_guest(rig, "Carla");
    CodeText code = published(town.host, "Tart");
    assert_int_equal(run_level(town.anne, "sprint", 0)->cup.rank, 0);
    pass(rig, 5);
    assert_done(say(town.moderator, "schedule Cup now +1h \"sprint, %s\" 10,6,1", code.text));
    assert_int_equal(run_level(bruno, "sprint", 40)->cup.rank, 1);
    assert_int_equal(run_level(town.anne, "sprint", 80)->cup.rank, 2);
    run_level(carla, "sprint", 120);
    run_level(town.host, "sprint", 160);
    run_level(town.anne, code.text, 0);
    ShortText run = id_to_text(run_level(bruno, code.text, 40)->run);
    const char *page = page_text(say(town.anne, "cup 1"));
    assert_contains(page, "You have rank 1 of 4, with 16 points");
    assert_contains(page, "1. Anne | 16 points · 6 + 10\n1. Bruno | 16 points · 10 + 6\n3. Carla | 1 point · "
                          "1 + 0\n3. Hugo | 1 point");
    assert_done(say(town.moderator, "disqualify %s", run.text));
    assert_contains(page_text(say(town.anne, "cup 1")), "2. Bruno | 10 points");
    assert_done(undo_act(town.moderator, "disqualified"));

    rig_stop(rig);
    town_seconds += 3600;
    rig_start(rig);
    town_restart(rig);
    assert_int_equal(session_welcome(town.anne->session)->cup_count, 0);
    assert_int_equal(run_level(carla, "sprint", 0)->cup.rank, 0);
    assert_done(say(town.moderator, "disqualify-player Bruno"));
    assert_done(say(town.host, "erase Anne"));
    page = page_text(say(carla, "cup 1"));
    assert_contains(page, "the result is final");
    assert_contains(page,
                    "1. #erased | 16 points · 6 + 10\n1. Bruno | 16 points · 10 + 6\n3. Carla | 1 point");
    assert_refused(say(town.moderator, "cancel-cup 1"), "no unfinished cup");
}

static void a_cancelled_cup_comes_back_with_the_runs_made_meanwhile(void **state) {
    Town town = town_open(*state, "");
    assert_done(say(town.moderator, "schedule Cup now +1h sprint"));
    assert_done(say(town.moderator, "cancel-cup 1"));
    assert_true(guest_heard(town.anne, "is cancelled"));
    assert_refused(say(town.anne, "cup 1"), "no cup");
    assert_int_equal(run_level(town.anne, "sprint", 0)->cup.rank, 0);
    assert_done(undo_act(town.moderator, "cancelled the cup"));
    assert_contains(page_text(say(town.anne, "cup 1")), "1. Anne | 25 points");
}

static void an_idle_server_wakes_for_it(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    town_seconds += SECONDS_PER_DAY - town_seconds % SECONDS_PER_DAY;
    assert_done(say(town.moderator, "schedule Cup 30s +1h sprint"));
    assert_in_range(server_calendar_us(rig->daemon->server), postgres_is_there() ? 0 : 30 * SECOND_US,
                    30 * SECOND_US); // a member wakes for its beats too
}

static void a_mistake_in_scheduling_is_named(void **state) {
    Town town = town_open(*state, "");
    static const char *const CASES[][2] = {
        {"Cup 2020-01-01 +1h sprint", "has passed"},
        {"Cup now 09/01/2027 sprint", "A moment is like"},
        {"Cup \"2030-01-01 18:00+02:00\" +1h sprint", "A moment is like"},
        {"Cup +2h now sprint", "must end after"},
        {"Cup now +1h sprint,sprint", "twice"},
        {"Cup now +1h \"barges on the seine, paris/04-seine\"", "twice"},
        {"Cup now +1h daily", "every day"},
        {"Cup now +1h ACDEFGHJ", "No level has the code"},
        {"Cup now +1h nowhere", "no level 'nowhere'"},
        {"Cup now +1h ,", "needs a level"},
        {"Cup now +1h sprint 1,2,3", "from the most to the least"},
        {"Rye Cup now +1h sprint 3,2,1", "The order is"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(say(town.moderator, "schedule %s", CASES[i][0]), CASES[i][1]);
    assert_int_equal(say(town.anne, "cups")->total, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(its_levels_are_hidden_until_it_opens_even_across_a_restart),
        rig_test(neither_an_earlier_cup_nor_a_replay_gives_a_hidden_level_away),
        rig_test(only_runs_within_it_score_and_the_result_freezes),
        rig_test(a_cancelled_cup_comes_back_with_the_runs_made_meanwhile),
        rig_test(an_idle_server_wakes_for_it),
        rig_test(a_mistake_in_scheduling_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
