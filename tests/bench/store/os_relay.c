#include "tests/bench/store/os_relay.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "shared/base/fixed.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"

enum { CHUNK_BYTES = 1 << 20, NAME_BYTES = 16, COMMIT = WRITE_COUNT };

// How the statements that it watches for begin.
static const char *const WATCHED[] = {"INSERT INTO runs ", "INSERT INTO gear ", "COMMIT"};

typedef struct Chunk {
    struct Chunk *next;
    int64_t due_us;
    size_t size;
    char data[];
} Chunk;

typedef struct {
    int socket;
    Chunk *first, *last; // that it has sent
} Side;

typedef struct {
    Relay *relay;
    Side server, database;
    char names[COUNT_OF(WATCHED)][NAME_BYTES]; // as prepared, between two NULs
    bool wrote[WRITE_COUNT];                   // since the last commit
    bool withholds;                            // the database's answers, until it has committed
} Line;

// Where the chunk runs that statement, or NULL.
static const char *find_use(Line *line, const Chunk *chunk, int32_t which) {
    char *name = line->names[which] + 1;
    const char *sql = memmem(chunk->data, chunk->size, WATCHED[which], strlen(WATCHED[which]));
    const char *prepared = sql != NULL ? memrchr(chunk->data, 'q', (size_t)(sql - chunk->data)) : NULL;
    if (prepared != NULL) memccpy(name, prepared, '\0', NAME_BYTES - 2);
    return name[0] != '\0' ? memmem(chunk->data, chunk->size, name - 1, strlen(name) + 2) : NULL;
}

// Each gives false once the line is to be cut.
static bool pass_to_database(Line *line, const Chunk *chunk) {
    const char *commit = find_use(line, chunk, COMMIT);
    Cut cut = CUT_NONE;
    for (int32_t kind = 0; kind < WRITE_COUNT; kind++) {
        line->wrote[kind] |= find_use(line, chunk, kind) != NULL;
        if (commit != NULL && line->wrote[kind] && cut == CUT_NONE)
            cut = (Cut)atomic_exchange(&line->relay->wanted[kind], CUT_NONE);
        line->wrote[kind] &= commit == NULL;
    }
    line->withholds |= cut == CUT_AFTER;
    line->relay->cuts[CUT_BEFORE] += cut == CUT_BEFORE;
    size_t size = cut == CUT_BEFORE ? (size_t)(commit - chunk->data) : chunk->size;
    return send(line->database.socket, chunk->data, size, MSG_NOSIGNAL) >= 0 && cut != CUT_BEFORE;
}

static bool pass_to_server(Line *line, const Chunk *chunk) {
    if (!line->withholds) return send(line->server.socket, chunk->data, chunk->size, MSG_NOSIGNAL) >= 0;
    bool committed = memmem(chunk->data, chunk->size, "COMMIT", sizeof "COMMIT") != NULL;
    line->relay->cuts[CUT_AFTER] += committed;
    return !committed;
}

static bool take_in(const Line *line, Side *side) {
    Chunk *chunk = malloc(sizeof *chunk + CHUNK_BYTES);
    ssize_t size = read(side->socket, chunk->data, CHUNK_BYTES);
    *chunk =
        (Chunk){NULL, os_now_us() + INT64_C(500) * line->relay->round_trip_ms, size > 0 ? (size_t)size : 0};
    Chunk *kept = memory_copy(chunk, sizeof *chunk + chunk->size);
    free(chunk);
    *(side->first == NULL ? &side->first : &side->last->next) = kept;
    side->last = kept;
    return size > 0;
}

static void drop_first(Side *side) {
    Chunk *chunk = side->first;
    side->first = chunk->next;
    free(chunk);
}

static void *carry(void *argument) {
    Line *line = argument;
    Side *sides[] = {&line->server, &line->database};
    struct pollfd files[] = {{line->server.socket, POLLIN, 0}, {line->database.socket, POLLIN, 0}};
    for (bool open = true; open;) {
        poll(files, 2, sides[0]->first != NULL || sides[1]->first != NULL ? 1 : -1);
        for (int32_t i = 0; i < 2; i++) {
            if (files[i].revents != 0 && !take_in(line, sides[i])) files[i].fd = -1;
            for (Chunk *chunk; open && (chunk = sides[i]->first) != NULL && chunk->due_us <= os_now_us();
                 drop_first(sides[i]))
                open = chunk->size > 0 && (i == 0 ? pass_to_database : pass_to_server)(line, chunk);
        }
    }
    for (int32_t i = 0; i < 2; i++) {
        close(sides[i]->socket);
        while (sides[i]->first != NULL) drop_first(sides[i]);
    }
    free(line);
    return NULL;
}

static struct sockaddr_in loopback(uint16_t port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

static void start_thread(void *(*run)(void *), void *argument) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, run, argument) != 0) abort();
    pthread_detach(thread);
}

static void *listen_for_ever(void *argument) {
    Relay *relay = argument;
    struct sockaddr_in name = loopback(relay->database_port);
    for (int server; (server = accept4(relay->listener, NULL, NULL, SOCK_CLOEXEC)) >= 0;) {
        int database = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        if (connect(database, (struct sockaddr *)&name, sizeof name) != 0) {
            close(database);
            close(server);
            continue;
        }
        setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        setsockopt(database, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        Line line = {relay, .server.socket = server, .database.socket = database};
        start_thread(carry, memory_copy(&line, sizeof line));
    }
    return NULL;
}

void os_relay_start(Relay *relay, uint16_t database_port) {
    struct sockaddr_in name = loopback(0);
    socklen_t size = sizeof name;
    relay->database_port = database_port;
    relay->listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (bind(relay->listener, (struct sockaddr *)&name, size) != 0 || listen(relay->listener, 64) != 0 ||
        getsockname(relay->listener, (struct sockaddr *)&name, &size) != 0)
        abort();
    relay->port = ntohs(name.sin_port);
    start_thread(listen_for_ever, relay);
}
