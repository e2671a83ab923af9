// Published levels are read from the store when a message names one, and kept only while they are in use. So
// their number costs a server neither time nor memory. The message waits meanwhile, and the client's later
// ones behind it.
#include <string.h>

#include "server/core/state.h"
#include "server/store/published.h"
#include "shared/level/pack.h"

enum { MAX_WAITING_MESSAGES = 64 };

struct WaitingMessage {
    WaitingMessage *next;
    size_t size;
    uint8_t bytes[];
};

typedef struct {
    char code[CODE_LETTERS + 1];
    Course *known; // a share of the guest that there was, which may spare the unpacking
    FoundLevel found;
    Level *level;
} Wanted;

typedef struct {
    StoreJob job;
    Server *server;
    uint64_t client; // or 0
    int32_t count;
    Wanted wanted[PLAYLIST_MAX_ROUNDS];
} Fetch;

static bool is_current(const Course *course, const FoundLevel *found) {
    return course != NULL && course->published == found->number && course->version == found->level.version;
}

static bool read_levels(void *job, Store *store, Error *error) {
    Fetch *fetch = job;
    for (Wanted *wanted = fetch->wanted; wanted < fetch->wanted + fetch->count; wanted++) {
        const FoundLevel *found = &wanted->found;
        if (!store_published(store, wanted->code, NULL, &wanted->found, error)) return false;
        if (found_is_playable(found) && !is_current(wanted->known, found) &&
            (wanted->level = level_unpack(found->pack.data, found->pack.size, error)) == NULL)
            return false;
    }
    return true;
}

static void check_rooms(const Server *server, const char *code) {
    for (Room *room = server->rooms.first; room != NULL; room = room->next)
        if (strcmp(room->course->id, code) == 0) room_check_level(room);
}

static void unlink_guest(Course **link) {
    Course *course = *link;
    *link = course->next;
    course->next = NULL;
    course_release(course);
}

// Where the newest version with that code is, or the end of the list. Older ones follow it.
static Course **link_to(Server *server, const char *code) {
    Course **link = &server->catalog.guests;
    while (*link != NULL && strcmp((*link)->id, code) != 0) link = &(*link)->next;
    return link;
}

static void send_away(Server *server, const char *code) {
    Course **link = link_to(server, code);
    if (*link == NULL) return;
    while (*link != NULL && strcmp((*link)->id, code) == 0) unlink_guest(link);
    check_rooms(server, code);
}

static void take_in(Server *server, Wanted *wanted) {
    FoundLevel *found = &wanted->found;
    if (!found_is_playable(found) || law_hides(&server->law, wanted->code)) {
        send_away(server, wanted->code);
        return;
    }
    Course **link = link_to(server, wanted->code), *older = *link;
    if (!is_current(older, found)) {
        if (wanted->level == NULL) return; // it was sent away or replaced meanwhile
        Course *course = memory_alloc(1, sizeof *course);
        *course = (Course){.level = wanted->level,
                           .pack = found->pack,
                           .users = 1,
                           .published = found->number,
                           .version = found->level.version,
                           .next = older};
        TEXT_COPY(course->id, wanted->code);
        wanted->level = NULL;
        found->pack = (Bytes){0};
        *link = course;
    }
    TEXT_COPY((*link)->author, found->level.entry.author);
    (*link)->unlisted = found->level.listing != LISTING_LISTED;
    if (older != NULL && older != *link) check_rooms(server, wanted->code);
}

static void go_on(Server *server, uint64_t id, bool fetched);

static void finish_fetch(void *job) {
    Fetch *fetch = job;
    if (fetch->job.failed) log_line("cannot read a published level: %s", fetch->job.error.text);
    for (Wanted *wanted = fetch->wanted; wanted < fetch->wanted + fetch->count; wanted++) {
        if (!fetch->job.failed) take_in(fetch->server, wanted);
        course_release(wanted->known);
        level_free(wanted->level);
        free(wanted->found.pack.data);
    }
    go_on(fetch->server, fetch->client, true);
    free(fetch);
}

// Writes a code as it is kept, however it was typed.
static void want(const Server *server, Fetch *fetch, char *id) {
    CodeText code = code_as_typed(id);
    if (!name_is_code(code.text) || catalog_find(&server->loaded, id) >= 0) return;
    text_copy(id, LEVEL_ID_SIZE, code.text);
    TEXT_COPY(fetch->wanted[fetch->count].code, code.text);
    fetch->count++;
}

static void want_all(const Server *server, Fetch *fetch, Message *message) {
    if (message->kind == MESSAGE_JOIN) want(server, fetch, message->join.level);
    if (message->kind == MESSAGE_VOTE) want(server, fetch, message->vote.level);
    if (message->kind == MESSAGE_BOARD_QUERY) want(server, fetch, message->board_query.level);
    for (int32_t i = 0; message->kind == MESSAGE_PLAYLIST && i < message->playlist.count; i++)
        want(server, fetch, message->playlist.rounds[i].level);
}

static void post(Server *server, uint64_t client, const Fetch *wishes) {
    Fetch *fetch = memory_copy(wishes, sizeof *fetch);
    fetch->job = (StoreJob){.call = read_levels, .job.finish = finish_fetch};
    fetch->server = server;
    fetch->client = client;
    for (Wanted *wanted = fetch->wanted; wanted < fetch->wanted + fetch->count; wanted++) {
        Course *known = *link_to(server, wanted->code);
        if (known != NULL) wanted->known = course_share(known);
    }
    store_job_post(&server->reader, &fetch->job);
}

// Acts on the client's waiting messages, until one needs levels. `fetched`: the first has had its own.
static void go_on(Server *server, uint64_t id, bool fetched) {
    for (Client *client; (client = client_with_id(&server->clients, id)) != NULL && client->waiting != NULL;
         fetched = false) {
        WaitingMessage *first = client->waiting;
        Message message;
        Fetch fetch = {0};
        message_decode((Bytes){first->bytes, first->size}, &message);
        want_all(server, &fetch, &message);
        if (fetch.count > 0 && !fetched) {
            post(server, id, &fetch);
            return;
        }
        client->waiting = first->next;
        if (!server->stopping) request_act(server, client, &message);
        free(first);
    }
}

bool guests_hold(Server *server, Client *client, Message *message) {
    if (message->kind == MESSAGE_INPUTS || message->kind == MESSAGE_UPLOAD || message->kind == MESSAGE_ORDER)
        return false;
    Fetch fetch = {0};
    want_all(server, &fetch, message);
    if (fetch.count == 0 && client->waiting == NULL) return false;
    WaitingMessage **link = &client->waiting;
    int32_t ahead = 0;
    for (; *link != NULL; ahead++) link = &(*link)->next;
    if (ahead == MAX_WAITING_MESSAGES) {
        client_dismiss(server, client, REFUSED_FOR_NOW, "The server cannot keep up with its database");
        return true;
    }
    Bytes bytes = message_encode(client->encoder, message->kind, &message->hello);
    *link = memory_alloc(1, sizeof **link + bytes.size);
    (*link)->size = bytes.size;
    memcpy((*link)->bytes, bytes.data, bytes.size);
    if (ahead == 0) post(server, client->id, &fetch);
    return true;
}

void guests_forget_messages(Client *client) {
    for (WaitingMessage *first; (first = client->waiting) != NULL; free(first)) client->waiting = first->next;
}

void guests_refresh(Server *server, const char *code) {
    for (const Course *guest = server->catalog.guests; guest != NULL; guest = guest->next) {
        if (code != NULL && strcmp(guest->id, code) != 0) continue;
        Fetch fetch = {.count = 1};
        TEXT_COPY(fetch.wanted[0].code, guest->id);
        post(server, 0, &fetch);
    }
}

// The newest version stays while an older one is in use, since that room will go on to it.
void guests_sweep(Server *server) {
    for (Course **link = &server->catalog.guests; *link != NULL;) {
        const Course *guest = *link;
        if (guest->users == 1 && (guest->next == NULL || strcmp(guest->next->id, guest->id) != 0))
            unlink_guest(link);
        else
            link = &(*link)->next;
    }
}

typedef struct {
    StoreJob job;
    PublicKey key;
    char code[CODE_LETTERS + 1];
} PlayNote;

static bool save_play(void *job, Store *store, Error *error) {
    const PlayNote *note = job;
    return store_add_play(store, &note->key, note->code, error);
}

void guests_note_play(Server *server, Client *client) {
    const Course *course = client->member->room->course;
    if (course->published == 0 || course->published == client->played || client->bot) return;
    client->played = course->published;
    PlayNote *note = memory_alloc(1, sizeof *note);
    *note = (PlayNote){{.call = save_play, .job.finish = free}, client->key, ""};
    TEXT_COPY(note->code, course->id);
    store_job_post(&server->writer, &note->job);
}
