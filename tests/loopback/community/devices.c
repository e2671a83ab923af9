// One player on several keys, and their own data.
#include <jansson.h>
#include <string.h>

#include "tests/loopback/community/town.h"

static const char *name_of(const Guest *guest) {
    return session_welcome(guest->session)->name;
}

static CodeText code_from(Guest *guest, const char *order) {
    CodeText code;
    TEXT_COPY(code.text, say(guest, "%s", order)->value);
    return code;
}

static void wait_until_back(Guest *guest) {
    RUN_UNTIL(guest->rig, 15, guest_state(guest) != SESSION_RECONNECTING);
}

static Guest *link_new_device(Guest *owner, const char *name) {
    Guest *device = town_guest(owner->rig, name);
    assert_done(say(device, "link %s", code_from(owner, "code").text));
    wait_until_back(device);
    return device;
}

static void a_code_gives_another_key_the_same_name_records_and_role(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    run_level(town.moderator, "sprint", 40);
    Guest *phone = town_guest(rig, "Baker 12");
    run_level(phone, "sprint", 80);
    CodeText code = code_from(town.moderator, "code");
    assert_refused(say(town.moderator, "link %s", code.text), "your own");
    assert_contains(say(phone, "link %s", code.text)->text,
                    "now plays as Maud. What it had here before comes back");
    wait_until_back(phone);
    assert_string_equal(name_of(phone), "Maud");
    assert_int_equal(session_welcome(phone->session)->power, POWER_MODERATOR);
    assert_refused(say(town.anne, "link %s", code.text), "wrong, used or too old");
    run_level(phone, "sprint", 0);
    town_restart(rig);
    assert_string_equal(name_of(phone), "Maud");
    assert_string_equal(board_names(phone, "sprint"), "Maud Baker 12");
    assert_true(session_board(phone->session)->rows[0].own);

    KeyText key = key_to_text(&phone->key.public_key);
    assert_contains(page_text(say(town.moderator, "account")), key.text);
    assert_refused(say(town.anne, "unlink %s", key.text), "not one of your keys");
    assert_done(say(town.moderator, "unlink %.12s", key.text));
    wait_until_back(phone);
    assert_string_equal(name_of(phone), "Baker 12");
    assert_refused(say(phone, "players"), "Only a moderator");
    assert_refused(say(phone, "unlink %s", key.text), "your only key");
}

static void a_linked_key_can_choose_a_new_name_for_all(void **state) {
    Rig *rig = *state;
    Guest *phone = link_new_device(town_open(rig, "").anne, "Baker 12");
    assert_string_equal(say(town_try(rig, "", &phone->key, NULL), "name")->value, "Anne");
    town_try(rig, "Anne", &phone->key, NULL); // as the tool would
    assert_string_equal(name_of(town_try(rig, "Baker 12", &phone->key, NULL)), "Anne");
    assert_string_equal(name_of(town_try(rig, "Annette", &phone->key, NULL)), "Annette");
}

static void a_code_runs_out_and_guessing_is_slowed(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    CodeText code = code_from(town.anne, "code");
    town_seconds += 600;
    for (int32_t i = 0; i < 10; i++)
        assert_refused(say(town.host, "link %s", code.text), "wrong, used or too old");
    code = code_from(town.anne, "code");
    Guest *another = town_guest(rig, "Another");
    assert_refused(say(another, "link %s", code.text), "Too many wrong codes");
    rig_run(rig, 60);
    assert_done(say(another, "link %s", code.text));
}

static void a_recovery_code_is_offered_once_and_replaces_a_lost_key(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "admission = invited\n");
    assert_true(run_level(town.anne, "sprint", 40)->offers_recovery);
    assert_false(run_level(town.anne, "sprint", 0)->offers_recovery);
    CodeText code = code_from(town.anne, "recovery");
    town_seconds += 400 * SECONDS_PER_DAY;
    Guest *laptop = town_try(rig, "New", NULL, code.text);
    assert_string_equal(name_of(laptop), "Anne");
    assert_contains(guest_trouble(town_try(rig, "Thief", NULL, code.text)), "wrong, used or too old");
    assert_done(say(laptop, "unlink %s", key_to_text(&town.anne->key.public_key).text));
    wait_until_back(town.anne);
    assert_int_equal(guest_state(town.anne), SESSION_NEEDS_PASSWORD);
    assert_string_equal(board_names(laptop, "sprint"), "Anne");
    assert_true(session_board(laptop->session)->rows[0].own);
}

static void a_recovery_replaces_the_oldest_of_too_many_keys(void **state) {
    Town town = town_open(*state, "");
    CodeText code = code_from(town.anne, "recovery");
    for (int32_t i = 1; i < ACCOUNT_MAX_KEYS; i++)
        session_leave(link_new_device(town.anne, "Baker 12")->session);
    Guest *last = town_guest(*state, "Last");
    assert_refused(say(last, "link %s", code_from(town.anne, "code").text), "at most 8 keys");
    assert_contains(say(last, "link %s", code.text)->text, "now plays as Anne");
}

static void the_owners_key_keeps_its_powers_when_it_is_linked(void **state) {
    Town town = town_open(*state, "admission = invited\n");
    assert_done(say(town.host, "link %s", code_from(town.anne, "code").text));
    wait_until_back(town.host);
    assert_string_equal(name_of(town.host), "Anne");
    assert_done(say(town.host, "reload"));
    assert_refused(say(town.moderator, "ban Anne"), "Only the host");
}

static void a_ban_on_any_key_covers_them_all_even_after_an_erasure(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    Guest *phone = link_new_device(town.anne, "Baker 12");
    CodeText code = code_from(town.anne, "recovery");
    assert_done(say(town.moderator, "ban %s", key_to_text(&phone->key.public_key).text));
    assert_contains(guest_trouble(town.anne), "banned");
    assert_contains(guest_trouble(phone), "banned");
    Guest *third = town_guest(rig, "Third");
    say(third, "link %s", code.text);
    wait_until_back(third);
    assert_contains(guest_trouble(third), "banned");
    assert_done(say(town.host, "erase Anne"));
    assert_contains(guest_trouble(town_try(rig, "Baker 12", &phone->key, NULL)), "banned");
}

static const char *text_at(const json_t *all, const char *section, const char *column) {
    const char *text =
        json_string_value(json_object_get(json_array_get(json_object_get(all, section), 0), column));
    return text != NULL ? text : "";
}

static void a_player_downloads_all_that_is_held_on_them_and_erases_it(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "publishing = open\n");
    Guest *zoe = town_guest(rig, "Zoé \"Z\""), *phone = link_new_device(zoe, "Baker 12");
    CodeText own = published(zoe, "Her own tart"), other = published(town.anne, "Another");
    ShortText run = id_to_text(run_level(zoe, other.text, 0)->run);
    assert_done(say(zoe, "like %s", other.text));
    assert_done(say(zoe, "report Anne her very own words"));
    assert_done(say(town.moderator, "mute \"Zoé \"\"Z\"\"\" 1h shouting"));
    const AnswerMessage *file = say(phone, "export");
    json_t *all = json_loadb((const char *)file->file.data, file->file.size, 0, NULL);
    assert_string_equal(text_at(all, "player", "name"), "Zoé \"Z\"");
    assert_string_equal(text_at(all, "linked_keys", "key"), key_to_text(&phone->key.public_key).text);
    assert_string_equal(text_at(all, "levels", "code"), own.text);
    assert_string_equal(text_at(all, "levels_played", "code"), other.text);
    assert_string_equal(text_at(all, "runs", "run"), run.text);
    assert_memory_equal(text_at(all, "runs", "replay"), "VUNSVU4N", 8); // a replay's first bytes, in base64
    assert_string_equal(text_at(all, "acts_on_you", "reason"), "shouting");
    assert_string_equal(text_at(json_array_get(json_object_get(all, "before_linking"), 0), "player", "name"),
                        "Baker 12");
    json_decref(all);

    assert_refused(say(zoe, "erase-me Anne"), "Nothing was erased");
    assert_done(say(zoe, "erase-me zoé \"\"\"z\"\"\""));
    assert_contains(guest_trouble(phone), "erased");
    assert_refused(say(town.host, "player \"Baker 12\""), "No player");
    assert_string_equal(board_names(town.anne, other.text), "");
    assert_int_equal(say(town.anne, "level %s", other.text)->levels[0].likes, 0);
    assert_false(guest_join(town.anne, READY, own.text, ""));
    Guest *again = town_try(rig, "Fresh", &zoe->key, NULL);
    assert_refused(publish(again, titled_level("Tart", 0), ""), "muted");
    if (postgres_is_there()) return;
    rig_stop(rig);
    Bytes database;
    assert_true(os_read_file(path_join(rig->data.text, STORE_FILE).text, 1 << 24, &database, &(Error){0}));
    static const char *const TRACES[] = {"Zoé", "Baker 12", "Her own tart", "her very own words"};
    for (int32_t i = 0; i < COUNT_OF(TRACES); i++)
        assert_null(memmem(database.data, database.size, TRACES[i], strlen(TRACES[i])));
    free(database.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_code_gives_another_key_the_same_name_records_and_role),
        rig_test(a_linked_key_can_choose_a_new_name_for_all),
        rig_test(a_code_runs_out_and_guessing_is_slowed),
        rig_test(a_recovery_code_is_offered_once_and_replaces_a_lost_key),
        rig_test(a_recovery_replaces_the_oldest_of_too_many_keys),
        rig_test(the_owners_key_keeps_its_powers_when_it_is_linked),
        rig_test(a_ban_on_any_key_covers_them_all_even_after_an_erasure),
        rig_test(a_player_downloads_all_that_is_held_on_them_and_erases_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
