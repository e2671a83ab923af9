// Every permission, from the side of someone who lacks it.
#include <string.h>

#include "server/core/orders/order.h"
#include "tests/loopback/community/town.h"

// Each order that not everyone may give, in a form that would work.
static const char *const ORDERS[POWER_COUNT][32] = {
    [POWER_PLAYER] = {"account", "code", "recovery", "unlink 123456", "export", "erase-me Anne",
                      "like ACDEFGHJ", "unlike ACDEFGHJ", "report-level ACDEFGHJ", "withdraw ACDEFGHJ",
                      "publish", "player Anne", "report Anne"},
    [POWER_MODERATOR] = {"waiting",
                         "accept ACDEFGHJ",
                         "remove-level ACDEFGHJ",
                         "schedule Cup now +1h sprint",
                         "cancel-cup 1",
                         "players",
                         "rooms",
                         "say hello",
                         "kick Anne",
                         "close lounge",
                         "mute Anne",
                         "unmute Anne",
                         "ban Anne",
                         "unban Anne",
                         "bans",
                         "rulings",
                         "invite",
                         "admit Anne",
                         "expel Anne",
                         "reports",
                         "dismiss 1",
                         "held",
                         "runs Anne",
                         "release 0000000000000001",
                         "disqualify 0000000000000001",
                         "disqualify-player Anne",
                         "log",
                         "undo 1"},
    [POWER_HOST] = {"grant Anne host", "revoke Maud", "rename Anne Bea", "erase Anne",
                    "remove-run 0000000000000001", "reload"},
};
static const char *const FOR_ALL[] = {"menu",      "help",  "name",     "link", "levels",
                                      "levels-by", "level", "download", "cups", "cup"};

static void each_order_is_refused_to_everyone_below_its_power(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    Guest *askers[] = {town_guest(rig, ""), town_guest(rig, "Bruno"), town.moderator};
    int32_t listed = 0, kinds = 0;
    for (Power power = POWER_PLAYER; power < POWER_COUNT; power++)
        for (const char *const *line = ORDERS[power]; *line != NULL; line++, listed++)
            for (Power below = 0; below < power; below++)
                assert_refused(say(askers[below], "%s", *line), " can do that");
    for (const OrderKind *kind = order_next_kind(NULL); kind != NULL; kind = order_next_kind(kind), kinds++)
        for (int32_t i = 0; i < COUNT_OF(FOR_ALL); i++) listed += strcmp(kind->name, FOR_ALL[i]) == 0;
    assert_int_equal(listed, kinds);
    assert_int_equal(say(town.host, "log")->total, 1); // the moderator's role
    assert_string_equal(guest_trouble(town.anne), "");
}

static void a_page_offers_only_what_its_reader_may_do(void **state) {
    Town town = town_open(*state, "");
    assert_int_equal(session_welcome(town.anne->session)->power, POWER_PLAYER);
    assert_int_equal(session_welcome(town.moderator->session)->power, POWER_MODERATOR);
    assert_false(text_contains(page_text(say(town.anne, "menu")), "[log]"));
    assert_contains(page_text(say(town.moderator, "menu")), "[log]");
    assert_false(text_contains(page_text(say(town.moderator, "menu")), "[reload]"));
    assert_false(text_contains(page_text(say(town.anne, "help")), "mute"));
    KeyText key = key_to_text(&town.moderator->key.public_key);
    const char *page = page_text(say(town.anne, "player maud"));
    assert_contains(page, "[report \"Maud\"]");
    assert_false(text_contains(page, key.text));
    assert_refused(say(town.anne, "player %s", key.text), "No player");
    assert_contains(page_text(say(town.moderator, "player Anne")), "[ban ");
    assert_false(text_contains(page_text(say(town.moderator, "player Anne")), "[grant "));
}

static void a_moderator_has_no_hold_on_equals_on_the_host_or_on_addresses(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    Guest *other = town_guest(rig, "Other");
    assert_done(say(town.host, "grant Other moderator"));
    ShortText run = id_to_text(run_level(other, "sprint", 0)->run);
    static const char *const VERBS[] = {"mute", "kick", "ban", "expel", "disqualify-player"};
    for (int32_t i = 0; i < COUNT_OF(VERBS); i++) {
        assert_refused(say(town.moderator, "%s Hugo", VERBS[i]), "Only the host");
        assert_refused(say(town.moderator, "%s Other", VERBS[i]), "Only the host");
    }
    assert_refused(say(town.moderator, "disqualify %s", run.text), "Only the host");
    assert_refused(say(town.moderator, "ban 127.0.0.1"), "No player");
    assert_done(say(town.host, "ban 192.0.2.1"));
    assert_contains(page_text(say(town.host, "players")), "127.0.0.1");
    static const char *const PAGES[] = {"players", "bans", "rulings", "log"};
    for (int32_t i = 0; i < COUNT_OF(PAGES); i++) {
        const char *page = page_text(say(town.moderator, "%s", PAGES[i]));
        assert_false(text_contains(page, "127.0.0.1") || text_contains(page, "192.0.2.1"));
    }
}

static void a_moderator_cannot_reverse_the_host_or_judge_their_own_case(void **state) {
    Town town = town_open(*state, "");
    assert_done(say(town.host, "mute Anne"));
    assert_refused(say(town.moderator, "unmute Anne"), "The host has ruled");
    assert_refused(say(town.moderator, "mute Anne 1m"), "The host has ruled");
    assert_refused(undo_act(town.moderator, "muted Anne"), "Only the host can undo");
    assert_refused(say(town.moderator, "accept %s", published(town.moderator, "Mine").text), "your own");
    assert_done(say(town.anne, "report Maud rude"));
    assert_refused(say(town.moderator, "dismiss 1"), "Only the host");
    assert_refused(say(town.moderator, "erase-me Maud"), "take your role first");
}

static void what_the_host_decided_of_a_level_a_cup_or_an_admission_stands(void **state) {
    Town town = town_open(*state, "");
    CodeText kept = published(town.anne, "Kept"), gone = published(town.anne, "Gone");
    assert_done(say(town.host, "accept %s", kept.text));
    assert_done(say(town.host, "remove-level %s", gone.text));
    assert_done(say(town.host, "schedule Cup +1h +1h sprint"));
    assert_done(say(town.moderator, "admit Anne"));
    assert_done(say(town.host, "expel Anne"));
    assert_refused(say(town.moderator, "remove-level %s", kept.text), "The host has ruled");
    assert_refused(say(town.moderator, "accept %s", gone.text), "The host has ruled");
    assert_refused(say(town.moderator, "cancel-cup 1"), "The host has ruled");
    assert_refused(say(town.moderator, "admit Anne"), "The host has ruled");
    assert_done(publish(town.anne, titled_level("Kept", 1), kept.text));
    assert_done(say(town.moderator, "remove-level %s", kept.text));
}

static void a_moderators_own_level_is_for_others_to_judge(void **state) {
    Town town = town_open(*state, "");
    Guest *other = town_guest(*state, "Other");
    CodeText code = published(other, "Tart"), hers = published(town.moderator, "Pie");
    assert_done(say(town.anne, "report-level %s", code.text));
    assert_done(say(town.moderator, "remove-level %s", code.text));
    assert_done(say(town.host, "grant Other moderator"));
    assert_refused(undo_act(other, "removed the level"), "your own");
    assert_refused(say(other, "dismiss 1"), "Only the host");
    assert_refused(say(other, "remove-level %s", hers.text), "Only the host");
    assert_done(say(other, "accept %s", hers.text));
}

static void an_invitation_is_spent_once_a_player_and_does_not_undo_an_expulsion(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "admission = invited\n");
    char code[NOTE_SIZE];
    TEXT_COPY(code, say(town.host, "invite 3 1h")->value);
    Guest *bruno = town_try(rig, "Bruno", NULL, code);
    for (int32_t i = 0; i < 2; i++) assert_done(say(bruno, "link %s", code));
    assert_string_equal(guest_trouble(town_try(rig, "Carla", NULL, code)), "");
    assert_done(say(town.moderator, "expel Bruno"));
    assert_contains(guest_trouble(town_try(rig, "Bruno", &bruno->key, code)), "expelled");
    TEXT_COPY(code, say(town.moderator, "invite")->value);
    assert_string_equal(guest_trouble(town_try(rig, "Bruno", &bruno->key, code)), "");
}

static void a_role_outlasts_a_restart_and_ends_at_once(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    town_restart(rig);
    assert_done(say(town.moderator, "players"));
    assert_done(say(town.host, "revoke Maud"));
    assert_int_equal(session_welcome(town.moderator->session)->power, POWER_PLAYER);
    assert_refused(say(town.moderator, "players"), "Only a moderator");
    assert_done(undo_act(town.host, "took the role from Maud"));
    assert_done(say(town.moderator, "players"));
}

static void without_the_password_no_order_is_taken(void **state) {
    Rig *rig = *state;
    rig_configure(rig, "password = rye\n");
    rig_start(rig);
    assert_refused(say(town_guest(rig, ""), "levels new"), "password");
}

static void only_the_admitted_and_the_invited_come_in(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "admission = invited\n");
    assert_int_equal(guest_state(town_try(rig, "Bruno", NULL, NULL)), SESSION_NEEDS_PASSWORD);
    char code[NOTE_SIZE];
    TEXT_COPY(code, say(town.moderator, "invite 1 1h")->value);
    Guest *bruno = town_try(rig, "Bruno", NULL, code);
    assert_string_equal(guest_trouble(bruno), "");
    assert_contains(guest_trouble(town_try(rig, "Carla", NULL, code)), "wrong, used or too old");
    TEXT_COPY(code, say(town.moderator, "invite 5 1h")->value);
    assert_done(undo_act(town.moderator, "made an invitation"));
    assert_contains(guest_trouble(town_try(rig, "Carla", NULL, code)), "wrong, used or too old");
    TEXT_COPY(code, say(town.moderator, "invite 5 1h")->value);
    town_seconds += 3600;
    assert_contains(guest_trouble(town_try(rig, "Carla", NULL, code)), "wrong, used or too old");
    KeyPair listed = key_generate();
    assert_done(say(town.moderator, "admit %s", key_to_text(&listed.public_key).text));
    town_restart(rig);
    assert_string_equal(guest_trouble(town_try(rig, "Dora", &listed, NULL)), "");
    assert_string_equal(guest_trouble(bruno), "");
    assert_done(say(town.moderator, "expel Bruno"));
    assert_contains(guest_trouble(bruno), "no longer admitted");
    assert_contains(guest_trouble(town_try(rig, "Bruno", &bruno->key, NULL)), "by invitation");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(each_order_is_refused_to_everyone_below_its_power),
        rig_test(a_page_offers_only_what_its_reader_may_do),
        rig_test(a_moderator_has_no_hold_on_equals_on_the_host_or_on_addresses),
        rig_test(a_moderator_cannot_reverse_the_host_or_judge_their_own_case),
        rig_test(what_the_host_decided_of_a_level_a_cup_or_an_admission_stands),
        rig_test(a_moderators_own_level_is_for_others_to_judge),
        rig_test(an_invitation_is_spent_once_a_player_and_does_not_undo_an_expulsion),
        rig_test(a_role_outlasts_a_restart_and_ends_at_once),
        rig_test(without_the_password_no_order_is_taken),
        rig_test(only_the_admitted_and_the_invited_come_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
