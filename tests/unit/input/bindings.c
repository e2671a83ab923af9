#include "client/input/bindings.h"
#include "client/games/looks.h"
#include "shared/base/random.h"
#include "tests/support/support.h"

static Control key(SDL_Scancode scancode) {
    return (Control){CONTROL_KEY, (int)scancode};
}

static void assert_no_clash(const Bindings *bindings) {
    for (int a = 0; a < VERB_COUNT * BINDING_SLOTS; a++) {
        for (int b = 0; b < a; b++) {
            const VerbClass *first = &VERBS[a / BINDING_SLOTS], *second = &VERBS[b / BINDING_SLOTS];
            Control control = bindings->controls[a / BINDING_SLOTS][a % BINDING_SLOTS];
            if (control.kind != CONTROL_NONE &&
                verbs_clash((Verb)(a / BINDING_SLOTS), (Verb)(b / BINDING_SLOTS), control, verbs_meet) &&
                control_equal(control, bindings->controls[b / BINDING_SLOTS][b % BINDING_SLOTS]))
                fail_msg("%s does both %s and %s", control_to_text(control).text, first->name, second->name);
        }
    }
}

static void every_verb_of_play_has_a_key_and_a_button(void **state) {
    (void)state;
    Bindings bindings = bindings_usual();
    assert_no_clash(&bindings);
    for (Verb verb = 0; verb <= VERB_CHAT; verb++) {
        bool hotbar = verb >= VERB_WEAPON && verb < VERB_USE_HEART; // a gamepad steps through it
        assert_int_not_equal(bindings_first(&bindings, verb, false).kind, CONTROL_NONE);
        assert_true(hotbar || control_on_pad(bindings_first(&bindings, verb, true)));
    }
}

static void taking_a_verbs_only_key_swaps_the_two_where_that_is_safe(void **state) {
    (void)state;
    Bindings bindings = bindings_usual();
    assert_int_equal(bindings_set(&bindings, VERB_RESTART, 0, key(SDL_SCANCODE_TAB), verbs_meet),
                     VERB_SCORES);
    assert_true(control_equal(bindings_first(&bindings, VERB_RESTART, false), key(SDL_SCANCODE_TAB)));
    // R also crafts in the ruins, where the scoreboard is used too.
    assert_int_equal(bindings_first(&bindings, VERB_SCORES, false).kind, CONTROL_NONE);
    assert_int_equal(bindings_set(&bindings, VERB_USE_HEART, 0, key(SDL_SCANCODE_F), verbs_meet),
                     VERB_CRAFT_HEART);
    assert_true(control_equal(bindings_first(&bindings, VERB_CRAFT_HEART, false), key(SDL_SCANCODE_Q)));
}

static void verbs_of_different_modes_share_a_key(void **state) {
    (void)state;
    Bindings bindings = bindings_usual();
    assert_int_equal(bindings_set(&bindings, VERB_GRAB, 0, key(SDL_SCANCODE_Q), verbs_meet), VERB_COUNT);
    assert_true(control_equal(bindings_first(&bindings, VERB_USE_HEART, false), key(SDL_SCANCODE_Q)));
}

static void no_rebinding_makes_one_key_do_two_things(void **state) {
    (void)state;
    Bindings bindings = bindings_usual();
    Random random = 7;
    for (int round = 0; round < 500; round++) {
        Verb verb = (Verb)random_below(&random, VERB_COUNT);
        int slot = random_below(&random, DESK_SLOTS);
        Control control = key((SDL_Scancode)(SDL_SCANCODE_A + random_below(&random, 26)));
        bindings_set(&bindings, verb, slot, control, verbs_meet);
        assert_true(control_equal(bindings.controls[verb][slot], control));
        assert_no_clash(&bindings);
    }
}

static void controls_are_read_back_within_their_range(void **state) {
    (void)state;
    Control read, axis = {CONTROL_AXIS, 11};
    assert_true(control_from_text(control_to_text(axis).text, &read) && control_equal(read, axis));
    const char *bad[] = {"axis 12", "key 512", "key -1", "key", "keys 4", "button 99", ""};
    for (int i = 0; i < COUNT_OF(bad); i++) assert_false(control_from_text(bad[i], &read));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_verb_of_play_has_a_key_and_a_button),
        cmocka_unit_test(taking_a_verbs_only_key_swaps_the_two_where_that_is_safe),
        cmocka_unit_test(verbs_of_different_modes_share_a_key),
        cmocka_unit_test(no_rebinding_makes_one_key_do_two_things),
        cmocka_unit_test(controls_are_read_back_within_their_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
