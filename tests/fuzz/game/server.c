// A real server, and three clients that say anything. Besides raw bytes, the input can have them say
// well-formed things, so that it gets deep into rooms, games and orders. A is a player who has published a
// level, B the owner, and C a moderator.
#include "server/daemon/daemon.h"

#include <stdlib.h>
#include <string.h>

#include "server/core/orders/order.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/import/save.h"
#include "shared/net/carrier.h"
#include "shared/net/enet/udp.h"
#include "shared/net/memory/memory_net.h"
#include "shared/protocol/codec.h"
#include "tests/fuzz/game/feed.h"
#include "tests/fuzz/game/won.h"
#include "tests/support/support.h"

enum { TICK_US = 1000000 / TICKS_PER_SECOND + 1, MAX_MOVES = 60, PEERS = 3 };

static char last_value[NOTE_SIZE]; // of a notice, such as a code that links
static char level_code[NOTE_SIZE];
static const char *const LEVELS[] = {"", "sprint", "vault", "chamber", "ruins/boss", level_code};

static Daemon *server;
static int64_t clock_us;
static BitWriter writer;
static Bytes won;                             // an upload that passes
static char last_lines[8][sizeof(RowButton)]; // of the buttons that were offered
static int32_t line_count, last_kind;
static struct {
    Net *net;
    NetPeer *peer;
    uint64_t ticket;
    int32_t game;
} clients[PEERS];

// In place of ENet, which has its own fuzzer.
Net *udp_listen(const NetListenDef *def, int64_t now_us, Error *error) {
    return memory_net_listen(def, now_us, error);
}

static void add_level(const char *folder, const char *name, Mode mode, const char *rows) {
    Error error;
    Level *level = level_from_text(mode, rows);
    if (!level_save(level, path_join(folder, name).text, &error)) abort();
    level_free(level);
}

static void stop(void) {
    daemon_destroy(server);
}

static void start(void) {
    static ConfigSource source = {.solo = true};
    static Path folder, file;
    const char SETTINGS_TEXT[] =
        "web = off\nlevels = .\ndata = .data\nrank-bots = yes\nrotation = sprint, vault\n"
        "owner = 0100000000000000000000000000000000000000000000000000000000000000\n";
    Error error;
    folder = scratch_folder();
    file = path_join(folder.text, "server.ini");
    source.file = file.text;
    add_level(folder.text, "sprint.tmx", MODE_RACE, "SbF\n###\n");
    add_level(folder.text, "vault.tmx", MODE_RUINS, "S*X\n  c\n");
    if (!os_write_file(file.text, SETTINGS_TEXT, sizeof SETTINGS_TEXT - 1, FILE_ORDINARY, &error)) abort();
    server = daemon_create(&source, clock_us, &error);
    if (server == NULL) abort();
    atexit(stop);
    won = won_upload(MODE_RACE);
}

static void note_answer(const AnswerMessage *answer) {
    last_kind = answer->kind;
    if (answer->kind == ANSWER_NOTICE) TEXT_COPY(last_value, answer->value);
    for (const AnswerRow *row = answer->rows; row < answer->rows + answer->row_count; row++)
        for (int32_t i = 0; i < row->button_count; i++) {
            line_count = (line_count + 1) % COUNT_OF(last_lines);
            TEXT_COPY(last_lines[line_count], row->buttons[i].line);
        }
}

static void pass(int32_t ticks) {
    clock_us += (int64_t)ticks * TICK_US;
    daemon_update(server, clock_us);
    daemon_await_jobs(server);
    static Message heard;
    for (int32_t i = 0; i < PEERS; i++)
        for (NetEvent event; clients[i].net != NULL && net_poll(clients[i].net, clock_us, &event);) {
            clients[i].peer = event.kind != NET_CLOSED ? event.peer : NULL;
            if (!event.reliable || !message_decode(event.message, &heard)) continue;
            if (heard.kind == MESSAGE_WELCOME) clients[i].ticket = heard.welcome.ticket;
            if (heard.kind == MESSAGE_GAME) clients[i].game = heard.game.game;
            if (heard.kind == MESSAGE_ANSWER) note_answer(&heard.answer);
        }
}

static void hang_up(int32_t peer, bool farewell) {
    if (clients[peer].peer != NULL && !farewell) peer_end(clients[peer].peer, PARTING_FAULT, "lost");
    net_destroy(clients[peer].net);
    clients[peer].net = NULL;
    clients[peer].peer = NULL;
}

static void dial(int32_t peer, uint8_t key) {
    if (clients[peer].peer != NULL) return;
    hang_up(peer, true);
    NetConnectDef def = {
        .server = net_address(server->udp), .key.public_key = {{key}}, .version = PROTOCOL_VERSION};
    clients[peer].net = memory_net_connect(&def, clock_us, NULL);
    net_flush(clients[peer].net, clock_us);
}

static void send_bytes(int32_t peer, Bytes bytes) {
    if (clients[peer].peer != NULL) net_send(clients[peer].peer, NET_RELIABLE, bytes);
}

static void say(int32_t peer, MessageKind kind, const void *body) {
    send_bytes(peer, message_encode(&writer, kind, body));
    pass(0);
}

static void greet(int32_t peer, int32_t choice) {
    HelloMessage hello = {
        .rules_count = MODE_COUNT, .name = {(char)('@' + choice % 4)}, .bot = choice / 4 % 2};
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) hello.rules[mode] = MODES[mode]->rules_version;
    if (choice / 8 % 2 != 0) hello.ticket = clients[peer].ticket;
    dial(peer, (uint8_t)(choice / 16 % PEERS));
    pass(0);
    say(peer, MESSAGE_HELLO, &hello);
    pass(1);
}

static void join(int32_t peer, int32_t choice, int32_t flags) {
    JoinMessage message = {.room = {flags & 1 ? 'R' : '\0'},
                           .mode = choice / 8 % (MODE_COUNT + 1) - 1,
                           .character = -1,
                           .daily = flags >> 1 & 1,
                           .ready = (flags & 4) == 0,
                           .secret = flags >> 3 & 1,
                           .spectate = flags >> 4 & 1};
    TEXT_COPY(message.level, LEVELS[choice % COUNT_OF(LEVELS)]);
    say(peer, MESSAGE_JOIN, &message);
}

static void press(int32_t peer, Feed *feed) {
    int32_t flags = feed_byte(feed);
    InputsMessage inputs = {.game = clients[peer].game,
                            .attempt = flags & 3,
                            .lost = flags >> 2 & 1,
                            .paused = flags >> 3 & 1,
                            .follow = flags >> 4};
    inputs.frame_seen = feed_byte(feed);
    inputs.first_tick = feed_byte(feed);
    inputs.count = feed_byte(feed);
    inputs.stamp = inputs.count * 256;
    // Each tick that the bytes do not cover repeats the last.
    uint8_t controls[512] = {0};
    Bytes given = feed_chunk(feed);
    for (size_t i = 0; i < given.size; i++) controls[i] = given.data[i];
    inputs.controls = (Blob){controls, sizeof controls};
    say(peer, MESSAGE_INPUTS, &inputs);
}

// An order of the server's own table, a button that it has offered, or a whole line; and then words that
// often mean something.
static void give_order(int32_t peer, int32_t choice, Feed *feed) {
    static const char *const WORDS[] = {last_value,
                                        level_code,
                                        "+1h",
                                        "+2d",
                                        "A",
                                        "B",
                                        "C",
                                        "R",
                                        "1",
                                        "2",
                                        "3",
                                        "1h",
                                        "now",
                                        "sprint",
                                        "sprint,vault",
                                        "10,5,1",
                                        "moderator",
                                        "new",
                                        "liked",
                                        "author",
                                        "mine",
                                        "2030-01-01T00:00",
                                        ""};
    static const char *const LINES[] = {"schedule Cup now +1h sprint,vault",
                                        "schedule Later +1h +2d sprint 3,2,1",
                                        "cup 1",
                                        "cancel-cup 1",
                                        "kick A",
                                        "close R",
                                        "player A",
                                        "report C",
                                        "mute A 1h",
                                        "ban A 1h",
                                        "unban A",
                                        "rename A D",
                                        "disqualify-player A",
                                        "undo 2",
                                        "undo 3",
                                        "log",
                                        "erase-me A"};
    static OrderMessage order;
    int32_t flags = feed_byte(feed);
    order = (OrderMessage){.number = 1, .offset = flags / 64 * ANSWER_ROWS};
    const OrderKind *kind = order_next_kind(NULL);
    for (int32_t i = 0; i < choice && kind != NULL; i++) kind = order_next_kind(kind);
    Error ignored;
    const char *line =
        choice >= 128 ? LINES[choice % COUNT_OF(LINES)] : last_lines[choice % COUNT_OF(last_lines)];
    order_add_line(&order, kind != NULL ? kind->name : line, &ignored);
    for (int32_t i = 0; i < (kind != NULL ? kind->least : 0) + flags % 3; i++) {
        int32_t word = feed_byte(feed);
        char text[32] = "";
        Bytes given = feed_bytes(feed, word < 128 ? 0 : (size_t)word % sizeof text);
        if (given.size > 0) memcpy(text, given.data, given.size);
        order_add_word(&order, word < 128 ? WORDS[word % COUNT_OF(WORDS)] : text, &ignored);
    }
    say(peer, MESSAGE_ORDER, &order);
}

// Whole or in two parts, which may not meet; with a byte changed, or none; and then published, or not.
static void upload(int32_t peer, int32_t choice, Feed *feed) {
    Bytes file = {memory_copy(won.data, won.size), won.size};
    if ((choice & 1) != 0) file.data[(size_t)feed_short(feed) % file.size] ^= (uint8_t)choice;
    size_t cut = (choice & 2) != 0 ? (size_t)feed_byte(feed) % file.size : file.size;
    say(peer, MESSAGE_UPLOAD, &(UploadMessage){0, {file.data, cut}});
    if (cut < file.size)
        say(peer, MESSAGE_UPLOAD,
            &(UploadMessage){(int32_t)cut + (choice >> 2 & 1), {file.data + cut, file.size - cut}});
    free(file.data);
    static const OrderMessage PUBLISH = {.number = 1, .count = 1, .words = {"publish"}};
    if ((choice & 8) == 0) say(peer, MESSAGE_ORDER, &PUBLISH);
}

static void make_move(Feed *feed) {
    int32_t move = feed_byte(feed), peer = move / 16 % PEERS, choice = feed_byte(feed);
    VoteMessage vote;
    TEXT_COPY(vote.level, LEVELS[choice % COUNT_OF(LEVELS)]);
    switch (move % 16) {
    case 0: greet(peer, choice); break;
    case 1: join(peer, choice, feed_byte(feed)); break;
    case 2: press(peer, feed); break;
    case 3: say(peer, MESSAGE_COMMAND, &(CommandMessage){choice % 8, choice / 8}); break;
    case 4: say(peer, MESSAGE_VOTE, &vote); break;
    case 5: send_bytes(peer, feed_bytes(feed, (size_t)choice)); break;
    case 6: hang_up(peer, choice % 2 != 0); break;
    case 7: upload(peer, choice, feed); break;
    case 8:
    case 9:
    case 10:
    case 11:
    case 12: give_order(peer, choice, feed); break;
    default:
        for (int32_t seconds = choice / 64; seconds > 0; seconds--) pass(TICKS_PER_SECOND);
        pass(choice % 64);
    }
    // An order takes a turn for each thread that it visits.
    for (int32_t turns = move % 16 >= 7 && move % 16 <= 12 ? 5 : 1; turns > 0; turns--) pass(0);
}

static void settle(AnswerKind wanted) {
    for (int32_t ticks = 0; ticks < TICKS_PER_SECOND / 4; ticks++) pass(1);
    if (last_kind != (int32_t)wanted) abort();
}

static void found_community(void) {
    static const OrderMessage GRANT = {.number = 1, .count = 3, .words = {"grant", "C", "moderator"}};
    for (int32_t peer = 0; peer < PEERS; peer++) greet(peer, 1 + peer * 17);
    for (int32_t ticks = 0; ticks < TICKS_PER_SECOND / 4; ticks++) pass(1);
    upload(0, 0, &(Feed){0});
    settle(ANSWER_NOTICE);
    TEXT_COPY(level_code, last_value);
    say(1, MESSAGE_ORDER, &GRANT);
    settle(ANSWER_DONE);
    for (int32_t peer = 0; peer < PEERS; peer++) hang_up(peer, true);
    pass(1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (server == NULL) {
        start();
        found_community();
    }
    Feed feed = {data, size};
    int32_t game = feed_byte(&feed);
    for (int32_t peer = 0; peer < game / 64; peer++) {
        greet(peer, 1 + peer * 17);
        join(peer, game % 64, 0);
    }
    for (int32_t moves = 0; feed.size > 0 && moves < MAX_MOVES; moves++) make_move(&feed);
    for (int32_t peer = 0; peer < PEERS; peer++) {
        hang_up(peer, true);
        pass(0);
    }
    pass((PLACE_KEPT_SECONDS + 1) * TICKS_PER_SECOND);
    for (int32_t ticks = 0; ticks < TICKS_PER_SECOND / 4; ticks++) pass(1);
    return 0;
}
