// docs/level-format.md lists what the tables hold.
#include <stdlib.h>

#include "shared/import/meaning.h"
#include "shared/import/words.h"
#include "tests/unit/formats/samples.h"

static void assert_listed(Bytes page, const char *part) {
    if (!text_contains((const char *)page.data, part)) fail_msg("docs/level-format.md lacks \"%s\"", part);
}

static const char *described(const ParamClass *param) {
    if (param->words == NULL)
        return sample_text("`%s` %d–%d (%d)", param->name, param->min, param->max, param->usual);
    Choices words = {0};
    for (int32_t i = 0; i <= param->max - param->min; i++) choices_add(&words, param->words[i]);
    return sample_text("`%s` %s (%s)", param->name, words.text, param->words[param->usual - param->min]);
}

static void every_class_theme_and_parameter_is_listed(void **state) {
    (void)state;
    Bytes page;
    Error error;
    assert_true(os_read_file(SOURCE_DIR "/docs/level-format.md", 1 << 20, &page, &error));
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++)
        for (int32_t row = SHEETS[sheet].first_row; row < sheet_rows(sheet); row++)
            assert_listed(page, sample_text("`%s`", meaning_row((Meaning){sheet, row}).name));
    for (int32_t theme = 0; theme < THEME_COUNT; theme++)
        assert_listed(page, sample_text("`%s`", THEMES[theme]));
    for (int32_t kind = 0; kind < object_kinds(); kind++)
        for (int32_t i = 0; i < OBJECT_MAX_PARAMS && object_class(kind)->params[i].name != NULL; i++)
            assert_listed(page, described(&object_class(kind)->params[i]));
    free(page.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_class_theme_and_parameter_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
