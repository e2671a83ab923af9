// What rivals see each other wear.
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

static Outfit seen_on(const Guest *viewer, const Guest *wearer) {
    const RosterEntry *entry = roster_entry(&guest_game(viewer)->roster, guest_game(wearer)->info.slot);
    return entry != NULL ? entry->outfit : (Outfit){0};
}

static int32_t colour_of(const Guest *guest) {
    return seen_on(guest, guest).items[RACK_COLOUR];
}

static int colours_worn(const Guest *viewer) {
    uint64_t worn = 0;
    const RosterMessage *roster = &guest_game(viewer)->roster;
    for (int32_t i = 0; i < roster->count; i++)
        worn |= UINT64_C(1) << roster->members[i].outfit.items[RACK_COLOUR];
    assert_int_equal(worn & 1, 0);
    return __builtin_popcountll(worn);
}

static Guest *come(Rig *rig, const char *name, Outfit outfit, bool bot, JoinMessage join) {
    Guest *guest = rig_dial(rig, &(GuestDef){.name = name, .bot = bot});
    session_set_outfit(guest->session, outfit);
    assert_true(guest_join(guest, join, "sprint", "Salon"));
    rig_run(rig, 0.5);
    return guest;
}

static Rig *started(void **state) {
    rig_add_text(*state, "sprint", MODE_RACE, SPRINT);
    rig_start(*state);
    return *state;
}

static void newcomers_and_bots_differ_and_make_way_for_a_choice(void **state) {
    Rig *rig = started(state);
    Guest *guests[DEALT_COLOURS];
    for (int i = 0; i < DEALT_COLOURS - 1; i++)
        guests[i] = come(rig, (char[]){'G', (char)('a' + i), 0}, (Outfit){0}, i % 3 == 2, READY);
    assert_int_equal(colours_worn(guests[0]), DEALT_COLOURS - 1);
    int32_t first = colour_of(guests[0]), second = colour_of(guests[1]);
    Guest *chooser = come(rig, "Chooser", (Outfit){{0, first}}, false, READY);
    assert_int_equal(colour_of(chooser), first);
    assert_int_equal(colours_worn(chooser), DEALT_COLOURS);

    guest_quit(guests[0]);
    session_set_outfit(guests[1]->session, (Outfit){{3}});
    rig_run(rig, 1);
    assert_memory_equal(seen_on(chooser, guests[1]).items, ((int32_t[]){3, second, 0}), sizeof(Outfit));
    assert_int_equal(colours_worn(come(rig, "Late", (Outfit){0}, false, READY)), DEALT_COLOURS);
}

static void an_outfit_is_drawn_in_a_race_and_a_scramble_and_outlasts_a_restart(void **state) {
    Rig *rig = started(state);
    const Outfit worn = {{2, 5, 4}};
    Guest *dandy = come(rig, "Dandy", worn, false, READY),
          *rival = come(rig, "Rival", (Outfit){0}, false, READY);
    assert_memory_equal(&guest_sees(rival, "Dandy")->outfit, &worn, sizeof worn);
    assert_memory_equal(&guest_sees(dandy, "Dandy")->outfit, &worn, sizeof worn);

    rig_stop(rig);
    rig_start(rig);
    RUN_UNTIL(rig, 30, guest_state(dandy) == SESSION_ONLINE && guest_state(rival) == SESSION_ONLINE);
    JoinMessage scramble = READY;
    scramble.mode = MODE_SCRAMBLE;
    assert_true(guest_join(dandy, scramble, "", "Yard") && guest_join(rival, scramble, "", "Yard"));
    RUN_UNTIL(rig, 10, guest_sees(rival, "Dandy"));
    assert_memory_equal(&guest_sees(rival, "Dandy")->outfit, &worn, sizeof worn);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(newcomers_and_bots_differ_and_make_way_for_a_choice),
        rig_test(an_outfit_is_drawn_in_a_race_and_a_scramble_and_outlasts_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
