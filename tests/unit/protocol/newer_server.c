// A real session, and a scripted server that has a mode, a character and a theme more.
#include "client/play/session.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "shared/level/scenery.h"
#include "shared/net/memory/memory_net.h"
#include "shared/protocol/codec.h"
#include "tests/support/support.h"

static Net *server;
static NetPeer *peer;
static Session *session;
static BitWriter writer;
static Message heard;

static void pass(void) {
    session_update(session, 0, NULL, NULL);
    for (NetEvent event; net_poll(server, 0, &event);) {
        peer = event.peer;
        if (event.reliable) assert_true(message_decode(event.message, &heard));
    }
}

static void say(MessageKind kind, const void *body) {
    net_send(peer, NET_RELIABLE, message_encode(&writer, kind, body));
    pass();
    assert_int_equal(session_status(session)->state, SESSION_ONLINE);
}

static int start(void **state) {
    (void)state;
    static const WelcomeMessage WELCOME = {
        .level_count = 2,
        .levels = {{"new", .mode = MODE_COUNT}, {"old", .mode = MODE_RACE, .theme = THEME_COUNT}}};
    NetListenDef def = {
        .version = PROTOCOL_VERSION, .max_peers = 1, .max_per_address = 1, .max_message = 4096};
    server = memory_net_listen(&def, 0, NULL);
    session = session_create(
        &(SessionDef){.connect = memory_net_connect, .server = net_address(server), .name = "A"}, 0);
    pass();
    pass();
    say(MESSAGE_WELCOME, &WELCOME);
    return 0;
}

static int stop(void **state) {
    (void)state;
    session_destroy(session);
    net_destroy(server);
    return 0;
}

static void lists_leave_out_the_unknown_mode(void **state) {
    (void)state;
    static const RoomsMessage ROOMS = {.count = 2,
                                       .rooms = {{"New", .mode = MODE_COUNT}, {"Old", .mode = MODE_RACE}}};
    say(MESSAGE_ROOMS, &ROOMS);
    assert_int_equal(session_rooms(session)->count, 1);
    assert_string_equal(session_rooms(session)->rooms[0].name, "Old");
    assert_int_equal(session_welcome(session)->level_count, 1);
    assert_string_equal(session_welcome(session)->levels[0].id, "old");
    assert_int_equal(session_welcome(session)->levels[0].theme, 0);
}

static void its_board_is_refused(void **state) {
    (void)state;
    session_ask_board(session, &(BoardQuery){"new", .mode = -1});
    say(MESSAGE_BOARD, &(BoardMessage){.query.mode = MODE_COUNT});
    assert_null(session_board(session));
    assert_contains(session_board_request(session)->why, "Update your game");
}

static void votes_name_the_levels_that_are_left(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "S F\n###\n");
    Bytes pack = level_pack(level);
    session_join(session, &(JoinMessage){0});
    say(MESSAGE_GAME, &(GameMessage){.mode = MODE_RACE, .level = blob_of(pack)});
    say(MESSAGE_ROSTER, &(RosterMessage){.count = 2, .members = {{.vote = 1}, {.slot = 1, .vote = 0}}});
    assert_int_equal(session_game(session)->roster.members[0].vote, 0);
    assert_int_equal(session_game(session)->roster.members[1].vote, -1);
    free(pack.data);
    level_free(level);
}

static void a_level_that_cannot_be_read_costs_only_its_room(void **state) {
    (void)state;
    session_join(session, &(JoinMessage){0});
    say(MESSAGE_GAME, &(GameMessage){.level = {(const uint8_t *)"new", 3}});
    assert_contains(session_join_request(session)->why, "Update your game");
    assert_int_equal(heard.kind, MESSAGE_COMMAND);
    assert_int_equal(heard.command.command, COMMAND_LEAVE);
}

static void an_unknown_character_reads_as_a_known_one(void **state) {
    (void)state;
    writer.bit_count = 0;
    bits_put(&writer, MESSAGE_GEAR, 5);
    for (size_t i = 0; i < sizeof(Loadout) / sizeof(int32_t); i++)
        bits_put_number(&writer, CHARACTER_COUNT + 1);
    assert_true(message_decode(bits_written(&writer), &heard));
    assert_int_equal(heard.gear.character, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(lists_leave_out_the_unknown_mode, start, stop),
        cmocka_unit_test_setup_teardown(its_board_is_refused, start, stop),
        cmocka_unit_test_setup_teardown(votes_name_the_levels_that_are_left, start, stop),
        cmocka_unit_test_setup_teardown(a_level_that_cannot_be_read_costs_only_its_room, start, stop),
        cmocka_unit_test(an_unknown_character_reads_as_a_known_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
