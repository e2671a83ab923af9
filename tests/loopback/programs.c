// The server and the tool as a shell meets them: flags, output and exit status.
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/play/bot.h"
#include "client/play/profile.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/net/enet/udp.h"
#include "tests/loopback/os_program.h"
#include "tests/loopback/rig.h"

#define TOOL(...) RUN_PROGRAM("undercrust-tool", __VA_ARGS__)
#define SERVER(...) RUN_PROGRAM("undercrust-server", "--bind", "127.0.0.1", "--web", "off", __VA_ARGS__)

static void assert_fails(Ended ended, int status, const char *why) {
    assert_contains(ended.errors, why);
    assert_int_equal(ended.status, status);
    assert_string_equal(ended.out, "");
}

static json_t *json_of(Ended ended) {
    if (ended.status != 0) fail_msg("%s", ended.errors);
    json_t *json = json_loads(ended.out, 0, NULL);
    assert_non_null(json);
    return json;
}

static json_int_t ticks_in(Ended ended, const char *list) {
    json_t *json = json_of(ended);
    json_int_t ticks = json_integer_value(
        json_object_get(list != NULL ? json_array_get(json_object_get(json, list), 0) : json, "ticks"));
    json_decref(json);
    return ticks;
}

static void a_solved_level_is_played_ranked_kept_and_downloaded(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    Path level = path_join(rig->levels.text, "sprint.tmx"), run = path_join(rig->folder.text, "a.run");
    Path backup = path_join(rig->folder.text, "backup"), restored = path_join(rig->folder.text, "restored");
    json_int_t ticks = ticks_in(TOOL("level", "solve", level.text, "--out", run.text, "--json"), NULL);
    assert_true(ticks > TICKS_PER_SECOND / 2);
    ServerProcess server = server_process_start(rig->data.text, rig->levels.text);
    assert_int_equal(ticks_in(TOOL("bots", "--connect", server.text.text, "--level", "sprint", "--play",
                                   run.text, "--json"),
                              "bots"),
                     ticks);
    assert_int_equal(SERVER("--data", rig->data.text, "backup", backup.text).status, 0);
    assert_fails(SERVER("--data", rig->data.text, "restore", backup.text), 1, rig->data.text);
    assert_int_equal(server_process_end(&server, SIGTERM), 0);

    assert_int_equal(SERVER("--data", restored.text, "restore", backup.text).status, 0);
    server = server_process_start(restored.text, rig->levels.text);
    json_t *board = json_of(TOOL("board", "--connect", server.text.text, "--level", "sprint", "--json"));
    const char *id =
        json_string_value(json_object_get(json_array_get(json_object_get(board, "rows"), 0), "run"));
    assert_int_equal(remove(run.text), 0);
    assert_int_equal(
        TOOL("replay", "fetch", "--connect", server.text.text, "--run", id, "--out", run.text).status, 0);
    json_decref(board);
    assert_int_equal(ticks_in(TOOL("replay", "verify", run.text, "--level", level.text, "--json"), NULL),
                     ticks);
    assert_fails(TOOL("board", "--connect", server.text.text, "--level", "nowhere"), 1, "no level 'nowhere'");
    assert_int_equal(TOOL("bots", "--connect", server.text.text, "--level", "nowhere").status, 1);
    assert_int_equal(server_process_end(&server, SIGINT), 0);
}

static Path text_in(Ended ended, const char *key) {
    json_t *json = json_of(ended);
    Path text;
    assert_true(json_is_string(json_object_get(json, key)));
    TEXT_COPY(text.text, json_string_value(json_object_get(json, key)));
    json_decref(json);
    return text;
}

#define AS(profile, ...) TOOL(__VA_ARGS__, "--connect", server.text.text, "--profile", (profile).text)

static void a_level_is_published_and_fetched_and_its_author_links_a_key(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig_add_text(rig, "other", MODE_RACE, "S F\n###\n");
    Path level = path_join(rig->levels.text, "sprint.tmx"), other = path_join(rig->levels.text, "other.tmx");
    Path run = path_join(rig->folder.text, "a.run"), copy = path_join(rig->folder.text, "copy.tmx");
    Path desk = path_join(rig->folder.text, "desk"), phone = path_join(rig->folder.text, "phone");
    json_int_t ticks = ticks_in(TOOL("level", "solve", level.text, "--out", run.text, "--json"), NULL);
    ServerProcess server = server_process_start(rig->data.text, rig->levels.text);
    assert_fails(AS(desk, "level", "publish", other.text, "--run", run.text), 1, "was made on another level");
    Ended published = AS(desk, "level", "publish", level.text, "--run", run.text, "--name", "Ada");
    assert_contains(published.out, "\"listed\":false");
    Path code = text_in(published, "level");
    assert_int_equal(
        TOOL("level", "fetch", code.text, "--connect", server.text.text, "--out", copy.text).status, 0);
    assert_int_equal(ticks_in(TOOL("replay", "verify", run.text, "--level", copy.text, "--json"), NULL),
                     ticks);
    assert_fails(TOOL("level", "fetch", code.text, "--connect", server.text.text, "--out", level.text), 1,
                 "is kept");
    assert_contains(TOOL("board", "--connect", server.text.text, "--level", code.text).out, "0 players");

    assert_int_equal(strlen(text_in(TOOL("key", "show", "--profile", phone.text, "--json"), "key").text),
                     KEY_TEXT_SIZE - 1);
    assert_contains(AS(desk, "order", "name").out, "plays as Ada");
    Path link = text_in(AS(desk, "key", "code"), "code");
    assert_string_equal(text_in(AS(phone, "key", "link", link.text, "--json"), "name").text, "Ada");
    assert_fails(AS(phone, "key", "link", link.text), 1, "wrong, used or too old");
    assert_contains(AS(phone, "order", "levels", "mine").out, "\tby Ada\t");
    assert_fails(AS(phone, "order", "accept", code.text), 1, "moderator");
    assert_fails(AS(phone, "order", "export"), 1, "give --out");
    assert_int_equal(server_process_end(&server, SIGTERM), 0);
}

static void out_replaces_only_a_replay_or_an_empty_file(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    Path level = path_join(rig->levels.text, "sprint.tmx"), alias = path_join(rig->folder.text, "alias.run");
    Path key = path_join(rig->folder.text, "player.key"), run = path_join(rig->folder.text, "a.run");
    Profile profile;
    Error error;
    assert_true(profile_open(&profile, rig->folder.text, &error) && symlink(level.text, alias.text) == 0);
    const char *const KEPT[] = {level.text, alias.text, key.text, rig->levels.text};
    for (int32_t i = 0; i < COUNT_OF(KEPT); i++) {
        uint64_t stamp = os_file_stamp(KEPT[i]);
        assert_fails(TOOL("level", "solve", level.text, "--out", KEPT[i]), 1, "is not a replay");
        assert_fails(TOOL("replay", "fetch", "--connect", "127.0.0.1:0", "--run", "0", "--out", KEPT[i]), 1,
                     "is not a replay");
        assert_int_equal(os_file_stamp(KEPT[i]), stamp);
    }
    assert_true(os_write_file(run.text, "", 0, FILE_ORDINARY, &error));
    for (int32_t i = 0; i < 2; i++)
        assert_int_equal(TOOL("level", "solve", level.text, "--out", run.text).status, 0);
}

static void a_party_is_printed_together_and_has_a_json_row_for_each_player(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "vault", MODE_RUINS, "#########\n#S  *  X#\n#########\n");
    rig_start(rig);
    Guest *party[] = {rig_connect(rig, &(GuestDef){.name = "Ada"}),
                      rig_connect(rig, &(GuestDef){.name = "Bo"})};
    for (int32_t i = 0; i < COUNT_OF(party); i++)
        assert_true(guest_join(party[i], (JoinMessage){.mode = -1}, "vault", "Party"));
    for (int32_t i = 0; i < COUNT_OF(party); i++) {
        session_set_ready(party[i]->session, true);
        party[i]->held.buttons = BUTTON_RIGHT;
    }
    RUN_UNTIL(rig, 15, guest_verdict(party[0]) != NULL && guest_verdict(party[1]) != NULL);
    rig_stop(rig);
    ServerProcess server = server_process_start(rig->data.text, rig->levels.text);
    Ended printed = TOOL("board", "--connect", server.text.text, "--level", "vault");
    assert_contains(printed.out, "  Ada\n                                        with  Bo\n");
    json_t *board = json_of(TOOL("board", "--connect", server.text.text, "--level", "vault", "--json"));
    int first, second;
    assert_int_equal(json_unpack(board, "{s[{si}{si}!]}", "rows", "rank", &first, "rank", &second), 0);
    assert_true(first == 1 && second == 1);
    json_decref(board);
    assert_int_equal(server_process_end(&server, SIGTERM), 0);
}

static int32_t loot_seen(const Bot *bot) {
    const World *world = session_confirmed_world(bot_session(bot));
    return world != NULL ? world->head.loot : -1;
}

static void a_bot_counts_each_crystal_once_across_a_restart(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "hall", MODE_RUINS, "S  *                                                  X\n");
    rig_start(rig);
    BotDef def = {.session = {.connect = udp_connect,
                              .server = rig->address,
                              .key = key_generate(),
                              .name = "Robot",
                              .bot = true,
                              .scratch = rig->scratch},
                  .join = {.level = "hall", .mode = -1, .ready = true}};
    Bot *bot = bot_create(&def, rig->now_us);
    RUN_UNTIL(rig, 20, (bot_update(bot, rig->now_us), loot_seen(bot) == 1));
    rig_stop(rig);
    rig_start(rig);
    RUN_UNTIL(rig, 30, (bot_update(bot, rig->now_us), loot_seen(bot) == 0));
    assert_int_equal(bot_report(bot).crystals, 1);
    RUN_UNTIL(rig, 20, (bot_update(bot, rig->now_us), loot_seen(bot) == 1));
    assert_int_equal(bot_report(bot).crystals, 2);
    bot_destroy(bot);
}

static void a_server_that_cannot_start_says_why(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    Path other = path_join(rig->folder.text, "other");
    assert_fails(SERVER("--data", other.text, "--port", rig->port), 1, "in use");
    assert_fails(SERVER("--data", rig->data.text, "--port", "0"), 1, "another server");
    assert_fails(SERVER("--data", path_join(rig->config.text, "under-a-file").text, "--port", "0"), 1,
                 "under-a-file");
    assert_fails(SERVER("--data", other.text, "--port", "0", "--levels", "/nowhere/levels"), 1,
                 "/nowhere/levels");
    rig_configure(rig, "\ncolour = red\n");
    assert_fails(SERVER("--data", other.text, "--config", rig->config.text), 1, "line 2");
    assert_fails(SERVER("--data", other.text, "admin", "status"), 1, "Is it running");
}

static void wrong_usage_is_status_2(void **state) {
    (void)state;
    assert_fails(SERVER("--port", "70000"), 2, "65535");
    assert_fails(SERVER("--colour"), 2, "--help");
    assert_fails(SERVER("admin", "kick"), 2, "kick WHO");
    assert_fails(TOOL("level", "mend", "a.tmx"), 2, "no command");
    assert_fails(TOOL("level", "solve", "a.tmx"), 2, "needs --out");
    assert_fails(TOOL("bots", "--connect", "127.0.0.1", "--level", "a", "--count", "0"), 2, "--count");
    assert_fails(TOOL("replay", "verify", "/nowhere/a.run"), 1, "/nowhere/a.run");
    assert_contains(TOOL("--help").out, "replay verify");
    assert_contains(SERVER("--help").out, "--max-per-address");
    assert_contains(SERVER("--version").out, UNDERCRUST_VERSION);
}

static void a_key_moves_between_profiles(void **state) {
    const Rig *rig = *state;
    Path home = path_join(rig->folder.text, "home"), away = path_join(rig->folder.text, "away"),
         file = path_join(rig->folder.text, "my.key");
    Profile first, second;
    Error error;
    assert_fails(TOOL("key", "export", file.text, "--profile", home.text), 1, "no profile in");
    assert_fails(TOOL("key", "import", file.text, "--profile", home.text), 1, "my.key");
    assert_false(os_exists(home.text) || os_exists(file.text));
    assert_true(profile_open(&first, home.text, &error) && profile_open(&second, away.text, &error));
    assert_int_equal(TOOL("key", "export", file.text, "--profile", home.text).status, 0);
    assert_fails(TOOL("key", "export", file.text, "--profile", away.text), 1, "exists already");
    assert_int_equal(TOOL("key", "import", file.text, "--profile", away.text).status, 0);
    assert_true(profile_open(&first, home.text, &error) && profile_open(&second, away.text, &error));
    assert_memory_equal(&first.key, &second.key, sizeof(KeyPair));
}

static void backup_and_restore_do_not_guess_at_the_folder(void **state) {
    Rig *rig = *state;
    Path backup = path_join(rig->folder.text, "backup"), other = path_join(rig->folder.text, "other");
    setenv("XDG_DATA_HOME", rig->folder.text, 1);
    ServerProcess usual = server_process_start(os_user_path("server").text, rig->levels.text);
    assert_contains(SERVER("backup", backup.text).out, "the default folder");
    assert_int_equal(server_process_end(&usual, SIGTERM), 0);
    assert_contains(SERVER("restore", backup.text).out, "Restored");

    ServerProcess real = server_process_start(rig->data.text, rig->levels.text);
    assert_fails(SERVER("backup", other.text), 1, "say which to back up");
    assert_contains(SERVER("--data", rig->data.text, "backup", other.text).out, rig->levels.text);
    assert_fails(SERVER("restore", other.text), 1, "say where to restore it");
    assert_int_equal(server_process_end(&real, SIGTERM), 0);
    unsetenv("XDG_DATA_HOME");
}

static void a_server_that_had_a_password_is_not_restored_open(void **state) {
    Rig *rig = *state;
    Path backup = path_join(rig->folder.text, "backup"), moved = path_join(rig->folder.text, "moved");
#define RUN_BRIEFLY(...) SERVER("--attached", "--port", "0", __VA_ARGS__)
    assert_int_equal(
        RUN_BRIEFLY("--data", rig->data.text, "--name", "Chez Nous", "--password", "levain").status, 0);
    Ended saved = SERVER("--data", rig->data.text, "backup", backup.text);
    assert_contains(saved.out, "Chez Nous");
    assert_contains(saved.out, "does NOT hold the settings");
    Ended restored = SERVER("--data", moved.text, "restore", backup.text);
    assert_contains(restored.out, "will not start until it is given a password");
    assert_contains(restored.out, "erase and ban them again");
    assert_fails(RUN_BRIEFLY("--data", moved.text), 1, "had a password");
    assert_int_equal(RUN_BRIEFLY("--data", moved.text, "--password", "rye").status, 0);
    assert_int_equal(RUN_BRIEFLY("--data", moved.text).status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_solved_level_is_played_ranked_kept_and_downloaded),
        rig_test(a_level_is_published_and_fetched_and_its_author_links_a_key),
        rig_test(backup_and_restore_do_not_guess_at_the_folder),
        rig_test(a_server_that_had_a_password_is_not_restored_open),
        rig_test(out_replaces_only_a_replay_or_an_empty_file),
        rig_test(a_party_is_printed_together_and_has_a_json_row_for_each_player),
        rig_test(a_bot_counts_each_crystal_once_across_a_restart),
        rig_test(a_server_that_cannot_start_says_why),
        cmocka_unit_test(wrong_usage_is_status_2),
        rig_test(a_key_moves_between_profiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
