// A real session, and a server that says anything. Besides raw bytes, the input can have it send well-formed
// snapshots of worlds with any word changed, which the client then steps and draws.
#include <assert.h>

#include "client/play/session.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "shared/net/memory/memory_net.h"
#include "shared/protocol/codec.h"
#include "shared/protocol/delta.h"
#include "shared/search/pilot.h"
#include "tests/fuzz/game/feed.h"
#include "tests/support/chance.h"

enum { TICK_US = 1000000 / TICKS_PER_SECOND + 1, MAX_MOVES = 40 };

typedef struct {
    Session *session;
    Net *server;
    NetPeer *peer; // the server's, until the session hangs up
    int64_t now_us;
    Mode mode;
    Level *level;
    Random random;
    int32_t frame;
    Input inputs[WORLD_MAX_PLAYERS];
    Pilot *pilot;
} Trial;

static PathScratch *scratch;
static BitWriter writer, blob;
static World first, honest, forged;
static Scene scene;

static Controls steer(void *context, const World *world, const Level *level, int32_t slot) {
    const Trial *trial = context;
    if (world->head.mode == MODE_RUINS && trial->frame % 2 == 0)
        return pilot_steer(trial->pilot, world, level, slot, scratch);
    return (Controls){.buttons = (int32_t)hash_add(trial->random, (uint64_t)world->head.tick / 4),
                      .aim = world->head.tick * 100};
}

static void pass(Trial *trial, int32_t ticks) {
    trial->now_us += (int64_t)ticks * TICK_US;
    session_update(trial->session, trial->now_us, steer, trial);
    session_scene(trial->session, trial->now_us, &scene);
    for (Event event; session_next_event(trial->session, &event);) continue;
    for (NetEvent event; net_poll(trial->server, trial->now_us, &event);)
        trial->peer = event.kind != NET_CLOSED ? event.peer : NULL;
}

static void send_bytes(Trial *trial, Bytes bytes) {
    if (trial->peer != NULL) net_send(trial->peer, NET_RELIABLE, bytes);
}

static void say(Trial *trial, MessageKind kind, const void *body) {
    send_bytes(trial, message_encode(&writer, kind, body));
    pass(trial, 0);
}

static void begin(Trial *trial, int32_t slot) {
    static const WelcomeMessage WELCOME = {.level_count = 1};
    NetListenDef def = {
        .version = PROTOCOL_VERSION, .max_peers = 1, .max_per_address = 1, .max_message = NET_MAX_RELIABLE};
    trial->server = memory_net_listen(&def, trial->now_us, NULL);
    trial->session = session_create(&(SessionDef){.connect = memory_net_connect,
                                                  .server = net_address(trial->server),
                                                  .name = "A",
                                                  .scratch = scratch},
                                    trial->now_us);
    session_join(trial->session, &(JoinMessage){0});
    session_ask_board(trial->session, &(BoardQuery){0});
    session_ask_replay(trial->session, 0);
    pass(trial, 0);
    pass(trial, 0);
    say(trial, MESSAGE_WELCOME, &WELCOME);
    Bytes pack = level_pack(trial->level);
    say(trial, MESSAGE_GAME,
        &(GameMessage){.mode = (int32_t)trial->mode, .slot = slot, .level = blob_of(pack)});
    free(pack.data);
    say(trial, MESSAGE_ROSTER,
        &(RosterMessage){.phase = PHASE_PLAYING, .count = 2, .members = {{.slot = 0}, {.slot = 1}}});
    assert(session_game(trial->session) != NULL);
    world_init(&first, trial->level, trial->mode, 0);
    world_copy(&honest, &first);
}

static void send_state(Trial *trial, Blob delta, int32_t flags) {
    static const uint8_t NO_POSES[] = {1};
    trial->frame++;
    int32_t tick = honest.head.tick;
    if (MODES[trial->mode]->shared)
        say(trial, MESSAGE_SNAPSHOT,
            &(SnapshotMessage){.clock = tick,
                               .frame = trial->frame,
                               .baseline_age = flags & 3,
                               .heard_at = tick + (flags >> 3),
                               .heard_stamp = (int32_t)(trial->now_us / 1000 % STAMPS),
                               .stepped = flags >> 2 & 1,
                               .delta = delta});
    else
        say(trial, MESSAGE_RACE,
            &(RaceMessage){.frame = trial->frame,
                           .baseline_age = flags & 3,
                           .tick = flags >> 3,
                           .poses = (flags & 4) != 0 ? delta : (Blob){NO_POSES, 1},
                           .world = delta});
}

static void forge(Trial *trial, Feed *feed, int32_t changes) {
    world_copy(&forged, &honest);
    for (; changes > 0; changes--) {
        // From either end: the players are at the start, and the actors at the end.
        size_t words = world_size(&honest) / sizeof(int32_t), from = (size_t)feed_short(feed);
        int32_t *word =
            (int32_t *)&forged + (from % 2 == 0 ? from / 2 % words : words - 1 - from / 2 % words);
        int32_t shift = feed_byte(feed) % 24;
        *word = (int8_t)feed_byte(feed) * (1 << shift);
    }
    forged.head.actor_count = int_clamp(forged.head.actor_count, 0, honest.head.actor_count);
    blob.bit_count = 0;
    world_put_delta(&blob, &first, &forged, SIZE_MAX);
    send_state(trial, blob_of(bits_written(&blob)), 8);
}

static void make_move(Trial *trial, Feed *feed) {
    int32_t move = feed_byte(feed), choice = move / 8;
    switch (move % 8) {
    case 0: send_bytes(trial, feed_chunk(feed)); break;
    case 1: send_state(trial, blob_of(feed_chunk(feed)), choice); break;
    case 2:
    case 3: forge(trial, feed, choice % 8); break;
    case 4:
        for (; choice > 0; choice--) {
            chance_inputs(trial->mode, &trial->random, trial->inputs);
            world_step(&honest, trial->level, trial->inputs, scratch, NULL);
        }
        break;
    case 5:
        session_set_paused(trial->session, choice % 4 == 1);
        if (choice % 4 == 2) session_restart(trial->session);
        break;
    default: pass(trial, choice);
    }
    pass(trial, 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (scratch == NULL) scratch = memory_alloc(1, path_scratch_size());
    Feed feed = {data, size};
    int32_t choice = feed_byte(&feed);
    Trial trial = {.now_us = 1000000000,
                   .mode = (Mode)(choice % MODE_COUNT),
                   .random = (Random)feed_byte(&feed),
                   .pilot = pilot_create(0, 6)};
    trial.level = chance_level(trial.mode, &trial.random);
    for (int32_t slot = 0; slot < 2; slot++) trial.inputs[slot].seat = SEAT_TAKEN;
    begin(&trial, choice / 4 % 3 - 1);
    for (int32_t moves = 0; feed.size > 0 && moves < MAX_MOVES; moves++) make_move(&trial, &feed);
    session_destroy(trial.session);
    net_destroy(trial.server);
    pilot_destroy(trial.pilot);
    level_free(trial.level);
    return 0;
}
