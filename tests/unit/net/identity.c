// Key files and addresses, as people save and type them.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "shared/net/address.h"
#include "shared/net/identity.h"
#include "tests/support/support.h"

// Alice's keys in RFC 7748.
#define PUBLIC "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"
#define SECRET "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
#define CLEAN_FILE "undercrust-key 1\npublic " PUBLIC "\nsecret " SECRET "\n"

static Path file_with(const char *text) {
    Path path = path_join(scratch_folder().text, "key");
    Error error;
    assert_true(os_write_file(path.text, text, strlen(text), FILE_SECRET, &error));
    return path;
}

static void a_key_is_made_once_and_only_its_owner_can_read_it(void **state) {
    (void)state;
    Path path = path_join(scratch_folder().text, "key");
    KeyPair made, again;
    Error error;
    assert_true(key_read_or_create(path.text, &made, &error));
    assert_true(key_read_or_create(path.text, &again, &error));
    assert_memory_equal(&made, &again, sizeof made);
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

typedef struct {
    Path path;
    KeyPair pair;
    pthread_t thread;
} Starter;

static void *start_up(void *context) {
    Starter *starter = context;
    Error error;
    return key_read_or_create(starter->path.text, &starter->pair, &error) ? starter : NULL;
}

static void programs_that_start_together_get_the_same_key(void **state) {
    (void)state;
    Path path = path_join(scratch_folder().text, "key");
    Starter starters[8];
    for (int32_t i = 0; i < 8; i++) {
        starters[i].path = path;
        assert_int_equal(pthread_create(&starters[i].thread, NULL, start_up, &starters[i]), 0);
    }
    void *results[8];
    for (int32_t i = 0; i < 8; i++) pthread_join(starters[i].thread, &results[i]);
    for (int32_t i = 0; i < 8; i++) {
        assert_non_null(results[i]);
        assert_memory_equal(&starters[i].pair, &starters[0].pair, sizeof(KeyPair));
    }
}

static void a_mailed_key_reads_as_a_clean_one(void **state) {
    (void)state;
    const char *const files[] = {
        CLEAN_FILE,
        "\xef\xbb\xbfundercrust-key 1\r\npublic " PUBLIC "\r\nsecret " SECRET "\r\n\r\n",
        "\n  undercrust-key  1 public\t" PUBLIC
        " secret 77076D0A7318A57D3C16C17251B26645\n  df4c2f87ebc0992ab177fba51db92c2a",
    };
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        KeyPair pair;
        Error error;
        assert_true(key_read(file_with(files[i]).text, &pair, &error));
        assert_string_equal(key_to_text(&pair.public_key).text, PUBLIC);
    }
}

static void a_damaged_key_is_reported_and_never_replaced(void **state) {
    (void)state;
    const struct {
        const char *text, *cause;
    } files[] = {
        {"", "not a key file"},
        {"undercrust-key 1\npublic " PUBLIC "\nsecret 77076d0a", "damaged"},
        {"undercrust-key 1\npublic " PUBLIC "\nsecret " PUBLIC, "damaged"},
        {"undercrust-key 2\nsomething else", "update the game"},
        {CLEAN_FILE CLEAN_FILE, "more than one"},
    };
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        Path path = file_with(files[i].text);
        KeyPair pair;
        Error error;
        assert_false(key_read_or_create(path.text, &pair, &error));
        assert_contains(error.text, files[i].cause);
        assert_contains(error.text, path.text);
        Bytes kept;
        assert_true(os_read_file(path.text, 4096, &kept, &error));
        assert_string_equal(kept.data, files[i].text);
        free(kept.data);
    }
}

static void a_public_key_is_64_hexadecimal_digits(void **state) {
    (void)state;
    PublicKey key;
    assert_true(key_from_text(PUBLIC "\n", &key));
    assert_string_equal(key_to_text(&key).text, PUBLIC);
    assert_false(key_from_text("8520f0", &key));
    assert_false(key_from_text(PUBLIC "00", &key));
    assert_false(key_from_text(PUBLIC "z", &key));
}

static void an_address_is_a_host_with_or_without_a_port(void **state) {
    (void)state;
    Address address;
    Error error;
    assert_true(address_resolve("127.0.0.2", &address, &error));
    assert_string_equal(address_to_text(address).text, "127.0.0.2:27450");
    assert_true(address_resolve(" localhost:65535\r\n", &address, &error));
    assert_string_equal(address_to_text(address).text, "127.0.0.1:65535");
}

static void a_pasted_address_or_link_gives_the_games_host_and_port(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"http://127.0.0.1:4000/boards?level=a:b#top", "127.0.0.1:4000"},
        {"127.0.0.1:4000/", "127.0.0.1:4000"},
        {"\u00a0127.0.0.1\u202f:\u00a04000\u200b\u00a0", "127.0.0.1:4000"},
        {"<HTTP://LocalHost:4000>", "127.0.0.1:4000"},
        {"“127.0.0.1：４０００”", "127.0.0.1:4000"},
        {"127.0.0.1:4000.", "127.0.0.1:4000"},
        {"udp://127.0.0.1:443", "127.0.0.1:443"},
        {"127.0.0.1:8080", "127.0.0.1:8080"},
        {"127.0.0.1.", "127.0.0.1:27450"},
        {"https://localhost/undercrust/", "127.0.0.1:27450"},
        {"https://me:secret@localhost:8443/", "127.0.0.1:27450"},
        {"http://localhost:80", "127.0.0.1:27450"},
        {"[::1]:4000", "[::1]:4000"},
        {"::1", "[::1]:27450"},
        {"[::1].", "[::1]:27450"},
        {"<http://[2001:0DB8:0:0::A]:4000/boards>", "[2001:db8::a]:4000"},
        {"::ffff:127.0.0.1", "127.0.0.1:27450"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Address address;
        Error error;
        if (!address_resolve(cases[i][0], &address, &error)) fail_msg("%s", error.text);
        assert_string_equal(address_to_text(address).text, cases[i][1]);
    }
}

static void a_bad_address_gets_its_cause(void **state) {
    (void)state;
    const char *const cases[][2] = {{"", "no host"},
                                    {":80", "no host"},
                                    {"127.0.0.1:", "port"},
                                    {"127.0.0.1:65536", "port"},
                                    {"127.0.0.1:-1", "port"},
                                    {"127.0.0.1:80x", "port"},
                                    {"1:2:3", "[IPV6]:PORT"},
                                    {"[::1", "[IPV6]:PORT"},
                                    {"[::1]4000", "[IPV6]:PORT"},
                                    {"[]", "[IPV6]:PORT"},
                                    {"[::1]:x", "port"},
                                    {"http:///", "no host"},
                                    {"127.0.0.1 4000", "HOST:PORT"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Address address;
        Error error;
        assert_false(address_resolve(cases[i][0], &address, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static void ipv6_addresses_count_by_their_first_64_bits(void **state) {
    (void)state;
    const char *const cases[][2] = {{"2001:db8:0:1::5", "2001:db8:0:1::/64"},
                                    {"2001:db8:0:1:ffff::", "2001:db8:0:1::/64"},
                                    {"2001:db8:0:2::5", "2001:db8:0:2::/64"},
                                    {"::1", "::/64"},
                                    {"192.0.2.1", "192.0.2.1"},
                                    {"::ffff:192.0.2.1", "192.0.2.1"},
                                    {"192.0.2.2", "192.0.2.2"}};
    Ip ips[sizeof cases / sizeof cases[0]];
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_true(ip_from_text(cases[i][0], &ips[i]));
        assert_string_equal(ip_network_to_text(ips[i]).text, cases[i][1]);
        for (size_t j = 0; j < i; j++)
            assert_int_equal(ip_same_network(ips[i], ips[j]), strcmp(cases[i][1], cases[j][1]) == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_made_once_and_only_its_owner_can_read_it),
        cmocka_unit_test(programs_that_start_together_get_the_same_key),
        cmocka_unit_test(a_mailed_key_reads_as_a_clean_one),
        cmocka_unit_test(a_damaged_key_is_reported_and_never_replaced),
        cmocka_unit_test(a_public_key_is_64_hexadecimal_digits),
        cmocka_unit_test(an_address_is_a_host_with_or_without_a_port),
        cmocka_unit_test(a_pasted_address_or_link_gives_the_games_host_and_port),
        cmocka_unit_test(ipv6_addresses_count_by_their_first_64_bits),
        cmocka_unit_test(a_bad_address_gets_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
