// Visitors who are slow or many.
#include "shared/base/text.h"
#include "shared/games/modes.h"
#include "tests/loopback/web/fixture.h"

enum { STALLED = 400, LARGE_BYTES = 9 << 20, MOST_DOWNLOADS = 16 };

static void stalled_visitors_make_way_for_others(void **state) {
    (void)state;
    int sockets[STALLED];
    for (int32_t i = 0; i < STALLED; i++) {
        sockets[i] = http_connect(web_port(fixture.web));
        http_send(sockets[i], "GET / HTTP/1.1\r\nHost: slo");
        if (i % 50 == 0) assert_string_equal(page_at("/healthz"), "ok\n");
    }
    assert_contains(page_at("/"), "Playing now");
    // The first has been hung up on, while the last still has its place.
    http_send(sockets[STALLED - 1], "w\r\nConnection: close\r\n\r\n");
    Bytes first = http_finish(sockets[0]), last = http_finish(sockets[STALLED - 1]);
    assert_int_equal(first.size, 0);
    assert_contains((const char *)last.data, "Playing now");
    free(first.data);
    free(last.data);
    for (int32_t i = 1; i < STALLED - 1; i++) http_close(sockets[i]);
}

static void unread_downloads_cannot_fill_the_memory(void **state) {
    (void)state;
    StoredRun run = sample_run(MODE_RACE, ANNE, 900, 0);
    run.replay = (Bytes){calloc(LARGE_BYTES, 1), LARGE_BYTES};
    sample_add(fixture.store, &run);
    free(run.replay.data);
    char request[128];
    snprintf(request, sizeof request, "GET /replay?run=%s HTTP/1.0\r\n\r\n", id_to_text(run.id).text);
    int sockets[MOST_DOWNLOADS];
    int32_t count = 0;
    while (count < MOST_DOWNLOADS && http_get("/players").status == 200) {
        sockets[count] = http_connect(web_port(fixture.web));
        http_send(sockets[count++], request);
    }
    assert_int_equal(http_get("/players").status, 503);
    assert_string_equal(page_at("/healthz"), "ok\n");
    while (count > 0) free(http_finish(sockets[--count]).data);
    assert_int_equal(http_get("/players").status, 200);
}

static void a_taken_port_is_named(void **state) {
    (void)state;
    assert_null(web_start((Address){ADDRESS_LOOPBACK, web_port(fixture.web)}, fixture.store, &sample_error));
    assert_contains(sample_error.text, "already in use");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stalled_visitors_make_way_for_others),
        cmocka_unit_test(unread_downloads_cannot_fill_the_memory),
        cmocka_unit_test(a_taken_port_is_named),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
