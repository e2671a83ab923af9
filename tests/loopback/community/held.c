// Runs that are held for review before they enter a top ten.
#include "tests/loopback/community/town.h"

enum { SCRIPT_TICKS = 2400 };

typedef struct {
    Controls controls[SCRIPT_TICKS];
} Script;

// Runs right, and hops at uneven moments, as a person might.
static Script hopping(uint64_t seed, int32_t delay) {
    Script script = {0};
    script.controls[0].buttons = BUTTON_DOWN; // starts the clock
    bool jumping = false;
    for (int32_t tick = delay, left = 0; tick < SCRIPT_TICKS; tick++) {
        if (left-- == 0) jumping = !jumping, left = 5 + (int32_t)((seed = hash_add(seed, 1)) % 23);
        script.controls[tick].buttons = BUTTON_RIGHT | (jumping ? BUTTON_JUMP : 0);
    }
    return script;
}

static const ResultMessage *play(Guest *guest, const char *level, const Controls *controls, int32_t count) {
    guest->script_ticks = 0;
    assert_true(guest_join(guest, (JoinMessage){.mode = -1, .character = -1, .ready = true, .secret = true},
                           level, ""));
    guest->script = controls;
    guest->script_ticks = count;
    RUN_UNTIL(guest->rig, 120, guest_verdict(guest) != NULL);
    guest->script_ticks = 0;
    return guest_verdict(guest);
}

static const ResultMessage *hop(Guest *guest, uint64_t seed, int32_t delay) {
    Script script = hopping(seed, delay);
    return play(guest, "long", script.controls, SCRIPT_TICKS);
}

static Town open_with_record(Rig *rig, const char *settings) {
    Level *level = titled_level("Long", 110);
    for (int32_t i = 0; i < level->object_count; i++) // a flag is missed by hopping over it
        if (level->objects[i].cell.x > 100) level->objects[i].cell.x = level->width - 1;
    assert_true(level_seal(level, &(Error){0}));
    rig_add_level(rig, "long", level);
    Town town = town_open(rig, settings);
    assert_int_equal(hop(town.anne, 1, 1)->verdict, VERDICT_RANKED);
    return town;
}

static void a_record_sent_again_under_another_key_is_held_until_it_is_judged(void **state) {
    Rig *rig = *state;
    Town town = open_with_record(rig, "");
    Guest *thief = town_guest(rig, "Thief");
    ResultMessage copy = *hop(thief, 1, 7);
    assert_int_equal(copy.verdict, VERDICT_HELD);
    assert_contains(copy.note, "another player's run");
    assert_true(guest_heard(town.moderator, "is held for review"));
    town_restart(rig);
    assert_string_equal(board_names(town.host, "long"), "Anne");
    assert_contains(page_text(say(town.moderator, "held")), "Thief | Long");
    session_ask_replay(town.moderator->session, copy.run);
    RUN_UNTIL(rig, 5, session_replay_request(town.moderator->session)->state == REQUEST_DONE);

    assert_done(say(town.moderator, "disqualify %s", id_to_text(copy.run).text));
    assert_int_equal(say(town.moderator, "held")->total, 0);
    assert_done(undo_act(town.moderator, "disqualified"));
    assert_string_equal(board_names(town.host, "long"), "Anne");
    assert_done(say(town.moderator, "release %s", id_to_text(copy.run).text));
    assert_true(guest_heard(thief, "it now counts"));
    assert_string_equal(board_names(town.host, "long"), "Anne Thief");
    assert_done(undo_act(town.moderator, "released"));
    assert_string_equal(board_names(town.host, "long"), "Anne");
    assert_done(say(town.host, "erase Thief"));
    assert_int_equal(say(town.moderator, "held")->total, 0);
}

static void honest_runs_ones_own_again_and_declared_bots_are_not_held(void **state) {
    Rig *rig = *state;
    Town town = open_with_record(rig, "rank-bots = yes\n");
    assert_int_equal(hop(town.host, 2, 30)->verdict, VERDICT_RANKED);
    assert_int_equal(hop(town.host, 2, 1)->verdict, VERDICT_RANKED);
    assert_int_equal(hop(rig_connect(rig, &(GuestDef){.name = "Bot", .bot = true}), 1, 1)->verdict,
                     VERDICT_RANKED);
    assert_int_equal(run_level(town.anne, "sprint", 0)->verdict, VERDICT_RANKED);
    assert_int_equal(run_level(town.host, "sprint", 0)->verdict, VERDICT_RANKED);
}

static void a_cup_freezes_only_once_its_held_runs_are_judged_and_not_by_their_runner(void **state) {
    Rig *rig = *state;
    Town town = open_with_record(rig, "");
    town_seconds += 5;
    assert_done(say(town.host, "schedule Cup now +1h long"));
    ShortText run = id_to_text(hop(town.moderator, 1, 1)->run);
    town_seconds += 3600;
    rig_run(rig, 0.5);
    assert_contains(say(town.anne, "cup 1")->text, "waits for the review");
    assert_refused(say(town.moderator, "release %s", run.text), "your own");
    assert_done(say(town.host, "release %s", run.text));
    assert_contains(page_text(say(town.anne, "cup 1")), "the result is final");
    assert_contains(page_text(say(town.anne, "cup 1")), "1. Maud | 25 points");
}

static void a_shipped_ghost_is_held(void **state) {
    Town town = town_open(*state, "");
    Replay *ghost =
        replay_read(os_shipped_path("levels/paris/01-montmartre.runs/author.run").text, &(Error){0});
    assert_non_null(ghost);
    static Script script;
    int32_t count = 0;
    for (ReplayCursor cursor = replay_cursor(ghost); count < SCRIPT_TICKS && replay_cursor_next(&cursor);)
        script.controls[count++] = cursor.inputs[0].controls;
    replay_free(ghost);
    assert_contains(play(town.anne, "paris/01-montmartre", script.controls, count)->note,
                    "a ghost that comes with the game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_record_sent_again_under_another_key_is_held_until_it_is_judged),
        rig_test(honest_runs_ones_own_again_and_declared_bots_are_not_held),
        rig_test(a_cup_freezes_only_once_its_held_runs_are_judged_and_not_by_their_runner),
        rig_test(a_shipped_ghost_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
