// The pages as other programs read them. Each test is skipped where its program is not on PATH.
#include <string.h>

#include "tests/loopback/web/fixture.h"

// The caller frees the program's output.
static char *output_of(const char *const *arguments, const char *input) {
    Path folder = scratch_folder(), in = path_join(folder.text, "in"), out = path_join(folder.text, "out");
    assert_works(os_write_file(in.text, input, strlen(input), FILE_ORDINARY, &sample_error));
    int status = os_run(arguments, in.text, out.text);
    if (status == -1) skip();
    char *output = (char *)file_bytes(out.text).data;
    if (status != 0) fail_msg("%s: %s", arguments[0], output);
    return output;
}

static void promtool_accepts_the_metrics(void **state) {
    (void)state;
    free(output_of((const char *const[]){"promtool", "check", "metrics", NULL}, page_at("/metrics")));
}

static void chromium_shows_names_as_text_and_has_no_complaint(void **state) {
    (void)state;
    const char *const paths[] = {"", "boards?level=paris/quai", "player?id=2"};
    char profile[OS_PATH_SIZE + 32], address[128];
    snprintf(profile, sizeof profile, "--user-data-dir=%s", scratch_folder().text);
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        snprintf(address, sizeof address, "http://127.0.0.1:%d/%s", web_port(fixture.web), paths[i]);
        char *page = output_of(
            (const char *const[]){"chromium", "--headless", "--disable-gpu", "--disable-quic",
                                  "--no-first-run", "--disable-background-networking",
                                  "--disable-component-update", "--disable-sync", "--enable-logging=stderr",
                                  profile, "--dump-dom", address, os_is_root() ? "--no-sandbox" : NULL, NULL},
            "");
        assert_contains(page, "<bdi>&lt;img src=x&gt;\"'&amp;</bdi>");
        assert_false(text_contains(page, ":CONSOLE")); // where a breach of the content policy would show
        free(page);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(promtool_accepts_the_metrics),
        cmocka_unit_test(chromium_shows_names_as_text_and_has_no_complaint),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
