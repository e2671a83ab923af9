// What moderators do from inside the game, and undo.
#include "tests/loopback/community/town.h"

static bool is_heard(Guest *speaker, Guest *listener, const char *text) {
    session_say(speaker->session, text);
    rig_run(speaker->rig, 1);
    return guest_heard(listener, text);
}

static Town open_lounge(Rig *rig) {
    Town town = town_open(rig, "");
    assert_true(guest_join(town.anne, READY, "sprint", "the lounge"));
    assert_true(guest_join(town.host, READY, "sprint", "the lounge"));
    return town;
}

static void a_mute_lasts_its_time_and_the_player_is_told(void **state) {
    Town town = open_lounge(*state);
    assert_refused(say(town.moderator, "mute Anne 10 insults"), "A time is like");
    assert_string_equal(say(town.moderator, "mute Anne 10 minutes insults")->text, "Muted Anne for 10 min.");
    assert_false(is_heard(town.anne, town.host, "one"));
    assert_true(guest_heard(town.anne, "You are muted for 10 min: insults"));
    assert_refused(publish(town.anne, titled_level("Rude", 0), ""), "muted");
    town_seconds += 600;
    assert_true(is_heard(town.anne, town.host, "two"));
}

static void undoing_a_ruling_brings_back_the_one_before(void **state) {
    Town town = open_lounge(*state);
    assert_done(say(town.moderator, "mute Anne forever"));
    assert_done(say(town.moderator, "unmute Anne"));
    assert_true(is_heard(town.anne, town.host, "one"));
    assert_done(undo_act(town.host, "Maud unmuted Anne"));
    assert_false(is_heard(town.anne, town.host, "two"));
    assert_refused(undo_act(town.host, "Maud unmuted Anne"), "already");
    assert_done(undo_act(town.host, "Maud muted Anne"));
    assert_true(is_heard(town.anne, town.host, "three"));
    assert_contains(page_text(say(town.moderator, "log")), "Hugo undid the act 2");
    assert_true(rig_logged(*state, "Maud's order: Muted Anne"));
}

static void a_timed_ban_outlasts_a_restart_and_then_runs_out(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    assert_done(say(town.moderator, "kick Anne be kind"));
    assert_contains(guest_trouble(town.anne), "A moderator has put you off this server: be kind");
    Guest *again = town_try(rig, "Anne", &town.anne->key, NULL);
    assert_done(say(town.moderator, "ban Anne 2h cheating"));
    assert_contains(guest_trouble(again), "banned from this server for 2 h: cheating");
    town_restart(rig);
    town_seconds += 7140;
    assert_contains(guest_trouble(town_try(rig, "Other", &town.anne->key, NULL)), "for 1 min");
    town_seconds += 60;
    assert_string_equal(guest_trouble(town_try(rig, "Anne", &town.anne->key, NULL)), "");
}

static void a_closed_room_is_emptied_and_stays_shut_until_that_is_undone(void **state) {
    Town town = open_lounge(*state);
    assert_contains(page_text(say(town.moderator, "rooms")),
                    "Anne, Hugo [the lounge] [close \"the lounge\"]");
    assert_refused(say(town.moderator, "close the lounge"), "no room 'the'");
    assert_done(say(town.moderator, "close \"The Lounge\" noise"));
    assert_null(session_game(town.anne->session));
    assert_contains(session_join_request(town.anne->session)->why, "closed that room: noise");
    assert_false(guest_join(town.anne, READY, "sprint", "the lounge"));
    assert_done(undo_act(town.moderator, "closed the room"));
    assert_true(guest_join(town.anne, READY, "sprint", "the lounge"));
}

static void a_report_carries_what_the_server_heard_even_after_the_speaker_left(void **state) {
    Rig *rig = *state;
    Town town = open_lounge(rig);
    Guest *rude = town_guest(rig, "\"Rude” one");
    assert_true(guest_join(rude, READY, "sprint", "the lounge"));
    assert_true(is_heard(rude, town.anne, "<b>first</b> %s"));
    assert_true(is_heard(town.host, town.anne, "a bystander"));
    assert_true(is_heard(rude, town.anne, "second"));
    guest_quit(rude);
    const AnswerMessage *card = say(town.anne, "player \"\"\"Rude” one\"");
    assert_done(say(town.anne, "%s insults", card->rows[card->row_count - 1].buttons[0].line));
    assert_true(guest_heard(town.moderator, "Anne has reported \"Rude” one"));
    assert_contains(page_text(say(town.moderator, "reports")), "insults · from Anne");
    const char *page = page_text(say(town.moderator, "reports 1"));
    assert_contains(page, "<b>first</b> %s\nSaid | ");
    assert_contains(page, "second");
    assert_false(text_contains(page, "bystander"));
    assert_done(say(town.moderator, "dismiss 1"));
    assert_int_equal(say(town.moderator, "reports")->total, 0);
    assert_done(undo_act(town.moderator, "dismissed"));
    assert_int_equal(say(town.moderator, "reports")->total, 1);
    town_restart(rig); // which forgets the chat
    for (int32_t i = 0; i < 2; i++) assert_done(say(town.anne, "report \"\"\"Rude” one\" still here"));
    assert_int_equal(say(town.moderator, "reports")->total, 2);
    assert_contains(page_text(say(town.moderator, "reports 1")), "second");
}

static void undoing_a_rename_gives_the_name_back(void **state) {
    Town town = town_open(*state, "");
    run_level(town.anne, "sprint", 0);
    guest_quit(town.anne);
    assert_done(say(town.host, "rename Anne Zed"));
    assert_string_equal(board_names(town.host, "sprint"), "Zed");
    assert_done(undo_act(town.host, "renamed"));
    assert_string_equal(board_names(town.host, "sprint"), "Anne");
}

static void a_ruling_made_during_an_erasure_stands(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    town_guest(rig, "Bruno");
    session_order(town.host->session, &(OrderMessage){.count = 2, .words = {"erase", "Bruno"}}, (Bytes){0});
    assert_done(say(town.host, "mute Anne"));
    rig_run(rig, 0.5);
    assert_refused(publish(town.anne, titled_level("Tart", 0), ""), "muted");
}

static void reports_are_limited_in_rate(void **state) {
    Town town = town_open(*state, "");
    for (int32_t i = 0; i < 10; i++) assert_done(say(town.anne, "report Hugo again"));
    assert_refused(say(town.anne, "report Hugo again"), "a lot of reports");
    assert_int_equal(say(town.host, "reports")->total, 1);
}

static int32_t best_ticks(const Guest *guest) {
    const WelcomeMessage *welcome = session_welcome(guest->session);
    for (int32_t i = 0; i < welcome->level_count; i++)
        if (text_contains(welcome->levels[i].id, "sprint")) return welcome->levels[i].best_ticks;
    return -1;
}

static void disqualified_runs_leave_the_boards_and_come_back_in_their_places(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    int32_t slow = run_level(town.anne, "sprint", 90)->ticks;
    ResultMessage fast = *run_level(town.anne, "sprint", 0);
    run_level(town_guest(rig, "Bruno"), "sprint", 0);
    assert_string_equal(board_names(town.host, "sprint"), "Anne Bruno");
    assert_contains(page_text(say(town.moderator, "runs Anne")), id_to_text(fast.run).text);
    assert_done(say(town.moderator, "disqualify %s a bug", id_to_text(fast.run).text));
    assert_true(guest_heard(town.anne, "disqualified a run of yours: a bug"));
    assert_string_equal(board_names(town.host, "sprint"), "Bruno Anne");
    assert_int_equal(best_ticks(town.anne), slow);
    assert_done(say(town.moderator, "disqualify-player Anne"));
    assert_string_equal(board_names(town.host, "sprint"), "Bruno");
    assert_done(undo_act(town.moderator, "disqualified the runs of Anne"));
    assert_string_equal(board_names(town.host, "sprint"), "Bruno Anne");
    assert_done(undo_act(town.moderator, "disqualified the run "));
    assert_string_equal(board_names(town.host, "sprint"), "Anne Bruno");
    assert_int_equal(best_ticks(town.anne), fast.ticks);
}

static void the_host_reloads_from_the_game_and_hears_of_a_mistake(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    rig_configure(rig, "publishing = sometimes\n");
    assert_refused(say(town.host, "reload"), "line 1: publishing is one of review|open|off");
    rig_configure(rig, "built-in-levels = no\n");
    assert_done(say(town.host, "reload"));
    assert_int_equal(session_welcome(town.anne->session)->level_count, 1);
    assert_false(guest_join(town.anne, READY, "paris/01-montmartre", ""));
    assert_true(guest_join(town.anne, READY, "", ""));
    assert_string_equal(guest_game(town.anne)->info.level_id, "sprint");
}

static void a_long_list_comes_in_pages(void **state) {
    Town town = town_open(*state, "");
    for (int32_t i = 0; i < ANSWER_ROWS + 2; i++) assert_done(say(town.moderator, "mute Anne %dm", i + 1));
    const AnswerMessage *page =
        say_with(town.host, &(OrderMessage){.offset = ANSWER_ROWS, .count = 1, .words = {"log"}}, (Bytes){0});
    assert_int_equal(page->total, ANSWER_ROWS + 3);
    assert_int_equal(page->row_count, 3);
    assert_string_equal(page->rows[1].text, "Maud muted Anne for 1 min");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_mute_lasts_its_time_and_the_player_is_told),
        rig_test(undoing_a_ruling_brings_back_the_one_before),
        rig_test(a_timed_ban_outlasts_a_restart_and_then_runs_out),
        rig_test(a_closed_room_is_emptied_and_stays_shut_until_that_is_undone),
        rig_test(a_report_carries_what_the_server_heard_even_after_the_speaker_left),
        rig_test(undoing_a_rename_gives_the_name_back),
        rig_test(a_ruling_made_during_an_erasure_stands),
        rig_test(reports_are_limited_in_rate),
        rig_test(disqualified_runs_leave_the_boards_and_come_back_in_their_places),
        rig_test(the_host_reloads_from_the_game_and_hears_of_a_mistake),
        rig_test(a_long_list_comes_in_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
