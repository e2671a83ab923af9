#include "shared/protocol/impostor.h"
#include "tests/support/support.h"

static Name parsed(const char *typed) {
    Name name;
    Error error;
    if (!name_parse(typed, &name, &error)) fail_msg("%s: %s", typed, error.text);
    return name;
}

static void names_may_be_in_any_script(void **state) {
    (void)state;
    const char *const NAMES[] = {
        "Éloïse",    "パン屋",
        "Хлеб",      "خبّاز",
        "हिन्दी",     "빵",
        "O'Neil <3", "🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖🥖"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) assert_string_equal(parsed(NAMES[i]).shown, NAMES[i]);
    assert_string_equal(parsed("  Jean \xc2\xa0 Paul ").shown, "Jean Paul");
}

static void names_that_differ_in_case_or_form_are_one_name(void **state) {
    (void)state;
    assert_string_equal(parsed("STRASSE").folded, parsed("Straße").folded);
    assert_string_equal(parsed("E\xcc\x81lan").folded, parsed("ｅ\xcc\x81LAN").folded);
    assert_string_not_equal(parsed("Elan").folded, parsed("Élan").folded);
}

static void names_that_hide_or_rearrange_text_are_refused(void **state) {
    (void)state;
    const char RIGHT_TO_LEFT[] = {'a', '\xe2', '\x80', '\xae', 'b', 0};
    const char *const BAD[] = {"",
                               "   ",
                               "a\tb",
                               "a\x7f",
                               RIGHT_TO_LEFT,
                               "a\xe2\x80\x8d",
                               "a\xc2\xad",
                               "\xe3\x85\xa4",
                               "\xe2\xa0\x80",
                               "a\xef\xb8\x8f",
                               "a\xe2\x80\xa8",
                               "\xff",
                               "\xcc\x81",
                               "x\xcc\x81\xcc\x81\xcc\x81\xcc\x81\xcc\x81",
                               "a＃1",
                               "twenty-one characters"};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++) {
        Name name;
        Error error;
        if (name_parse(BAD[i], &name, &error)) fail_msg("name %d was taken", i);
    }
}

static bool looks_like(const char *typed, const char *taken) {
    Name name = parsed(typed);
    Likeness likeness = name_likeness(&name);
    return likeness_fits(&likeness, parsed(taken).folded);
}

static void a_name_is_like_one_that_is_drawn_the_same(void **state) {
    (void)state;
    const char *const ALIKE[][2] = {
        {"Rуe", "Rye"},        {"Rye", "Rуe"},   {"Вера", "Bepa"},     {"Bepa", "Вера"},
        {"Νinα", "nina"},      {"Ｒуｅ", "RYE"}, {"Zoё", "Zoë"},       {"Renе\u0301", "René"},
        {"PauI", "Paul"},      {"Paul", "PauІ"}, {"O’Neil", "O'Neil"}, {"Rye \U0001d159", "Rye"},
        {"Straßе", "Strasse"}, {"Niϲo", "Nico"}, {"빵 Rуe", "빵 Rye"}, {"Мaша", "Маша"}};
    for (int32_t i = 0; i < COUNT_OF(ALIKE); i++)
        if (!looks_like(ALIKE[i][0], ALIKE[i][1])) fail_msg("%s passes for %s", ALIKE[i][0], ALIKE[i][1]);
    const char *const UNLIKE[][2] = {{"Élan", "Elan"}, {"Вера", "Vera"}, {"нина", "hnha"},
                                     {"νina", "Nina"}, {"Kal", "Kai"},   {"Ian", "Lan"},
                                     {"Rуe", "Ryes"},  {"Rуes", "Rye"},  {"Сёма", "Сема"}};
    for (int32_t i = 0; i < COUNT_OF(UNLIKE); i++)
        if (looks_like(UNLIKE[i][0], UNLIKE[i][1]))
            fail_msg("%s is taken for %s", UNLIKE[i][0], UNLIKE[i][1]);
}

static void names_of_staff_flags_addresses_and_keys_are_reserved(void **state) {
    (void)state;
    const char *const RESERVED[] = {"Server",      "The host", "[SERVER]",  "Sеrvеr",   "Ｓérver",
                                    "S e r v e r", "TheHost",  "Admin Bob", "admin2",   "ServerAdmin",
                                    "Host:",       "--help",   "-v",        "10.0.0.7", "10.0.0.7:27450",
                                    "3fa9c2",      "DEADBEEF", "123456"};
    for (int32_t i = 0; i < COUNT_OF(RESERVED); i++) {
        Name name = parsed(RESERVED[i]);
        if (name_reserved(&name) == NULL) fail_msg("%s is free", RESERVED[i]);
    }
    const char *const FREE[] = {"Ghost",  "Observer", "Badminton", "Hostess",     "Host of Rye",
                                "Modest", "The",      "Jean-Paul", "Хлеб",        "Ψωμί",
                                "パン屋", "हिन्दी",    "ﷺ",         "🥖",        "Ace123",
                                "Abba",   "1789",     "J.R.R.",    "Bot 3fa9c2d1"};
    for (int32_t i = 0; i < COUNT_OF(FREE); i++) {
        Name name = parsed(FREE[i]);
        if (name_reserved(&name) != NULL) fail_msg("%s is reserved", FREE[i]);
    }
}

static void plain_text_loses_only_what_is_unsafe(void **state) {
    (void)state;
    char text[] = "né\x1b\n\xc2\x9b\xe2\x80\x8f\xff 👩\xe2\x80\x8d🍳";
    text_make_plain(text);
    assert_string_equal(text, "né????? 👩\xe2\x80\x8d🍳");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_may_be_in_any_script),
        cmocka_unit_test(names_that_differ_in_case_or_form_are_one_name),
        cmocka_unit_test(names_that_hide_or_rearrange_text_are_refused),
        cmocka_unit_test(a_name_is_like_one_that_is_drawn_the_same),
        cmocka_unit_test(names_of_staff_flags_addresses_and_keys_are_reserved),
        cmocka_unit_test(plain_text_loses_only_what_is_unsafe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
