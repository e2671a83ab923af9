#include <sodium.h>
#include <string.h>

#include "server/core/rooms.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"

enum { OPEN_TO_STRANGERS_FRAMES = 60 * TICKS_PER_SECOND / TICKS_PER_FRAME };

Room *room_named(const Rooms *rooms, const Name *name) {
    Room *room = rooms->first;
    while (room != NULL && strcmp(room->name.folded, name->folded) != 0) room = room->next;
    return room;
}

static Name unused_name(const Rooms *rooms, bool secret) {
    Name name;
    Error error;
    do {
        char text[32] = {0};
        for (int32_t i = 0; secret && i < CODE_LETTERS; i++)
            text[i] = CODE_ALPHABET[randombytes_uniform(sizeof CODE_ALPHABET - 1)];
        // Players rejoin by name after a restart, and must not find that strangers have been given it.
        if (!secret) snprintf(text, sizeof text, "Room %u", 10000 + randombytes_uniform(90000));
        name_parse(text, &name, &error);
    } while (room_named(rooms, &name) != NULL ||
             directory_holder(rooms->directory, directory_tag(rooms->directory, name.folded)) != NULL);
    return name;
}

// Without a mode, the first mode's or else any.
static Course *first_course(const Catalog *catalog, int32_t mode) {
    for (int32_t i = 0; i < catalog->count; i++)
        if (catalog->courses[i]->level->mode == MODES[int_max(mode, 0)]->level_mode)
            return catalog->courses[i];
    return mode < 0 && catalog->count > 0 ? catalog->courses[0] : NULL;
}

// The caller releases it.
static Course *course_asked_for(const Rooms *rooms, const Client *client, const JoinMessage *join,
                                Error *error) {
    if (join->practice.size > 0) {
        error_set(error, "This server plays only its own levels.");
        Level *level = rooms->context.settings->solo
                           ? level_unpack(join->practice.data, join->practice.size, error)
                           : NULL;
        return level != NULL ? course_create("practice", level) : NULL;
    }
    const Catalog *catalog = rooms->context.catalog;
    Course *course = catalog_course(catalog, join->level);
    if (join->level[0] == '\0') course = first_course(catalog, join->mode);
    if (course == NULL && join->level[0] == '\0')
        error_set(error, "This server has no level of its own for that. Choose one from its list.");
    else if (course == NULL)
        error_set(error, "This server has no level '%s'.", join->level);
    bool open = course != NULL && (join->spectate != 0 || course_is_open(course, client, error));
    return open ? course_share(course) : NULL;
}

static bool is_barred(const Room *room, const Client *client) {
    for (int32_t i = 0; i < int_min(room->barred_count, ROOM_MAX_BARRED); i++)
        if (key_equal(&room->barred[i], &client->key)) return true;
    return false;
}

// Where players take turns, or will, one more can join the queue.
static bool has_space(const Room *room, const JoinMessage *join) {
    if (join->spectate != 0) return room->spectator_count - room->waiting_count < ROOM_MAX_SPECTATORS;
    bool queues = join->invitation == 0 && (room->playlist != NULL || seats_are_awaited(room));
    return room->player_count + room->waiting_count < ROOM_MAX_MEMBERS &&
           (queues || room->player_count < MODES[room->mode]->max_players);
}

static bool plays_the_same(const Room *room, const Room *wanted) {
    return !room->secret && room->mode == wanted->mode && room->day == wanted->day &&
           room->course->level->hash == wanted->course->level->hash &&
           strcmp(room->course->id, wanted->course->id) == 0;
}

// Whether a player who named no room would neither spoil this one's game nor be kept waiting by it.
static bool suits(const Rooms *rooms, const Room *room, const Client *client, const JoinMessage *join) {
    const ModeInfo *mode = MODES[room->mode];
    if (join->spectate != 0) return true;
    if (room->closing || room->playlist != NULL || seats_are_awaited(room)) return false;
    if (!client->bot && room_is_unranked(room)) return false;
    if (mode->by_party && room->frame > OPEN_TO_STRANGERS_FRAMES) return false;
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member)) break;
        if (room->phase == PHASE_LOBBY && join->ready != 0 && !member->ready) return false;
        bool own_kind = member->client->bot == client->bot && !member->client->invited;
        if (mode->shared && !rooms->context.settings->rank_bots && !own_kind) return false;
    }
    return true;
}

static Room *fullest_match(const Rooms *rooms, const Client *client, const JoinMessage *join,
                           const Room *wanted) {
    Room *best = NULL;
    for (Room *room = rooms->first; room != NULL; room = room->next)
        if (plays_the_same(room, wanted) && has_space(room, join) && !is_barred(room, client) &&
            suits(rooms, room, client, join) && (best == NULL || room->player_count > best->player_count))
            best = room;
    return best;
}

static Room room_wanted(Rooms *rooms, const Client *client, const JoinMessage *join, Pick pick) {
    Room wanted = {.context = &rooms->context,
                   .secret = join->secret != 0 || join->practice.size > 0,
                   .practice = join->practice.size > 0,
                   .daily = join->daily != 0 && mode_has_daily(pick.mode),
                   .maker = client->key,
                   .mode = pick.mode,
                   .course = pick.course};
    wanted.day = room_day(&wanted);
    return wanted;
}

static bool has_people(const Room *room) {
    FOR_EACH_MEMBER (member, room)
        if (member_plays(member) && !member->client->bot && member->client->peer != NULL) return true;
    return false;
}

static uint64_t game_tag(const Rooms *rooms, const Room *room) {
    char text[LEVEL_ID_SIZE + 64];
    snprintf(text, sizeof text, "%s %llx %d %d %d", room->course->id,
             (unsigned long long)room->course->level->hash, (int)room->mode, MODES[room->mode]->rules_version,
             room->day);
    return directory_tag(rooms->directory, text);
}

uint64_t room_offer(const Rooms *rooms, const Room *room) {
    static const Client STRANGER;
    static const JoinMessage READY = {.ready = true};
    bool open =
        !room->secret && has_people(room) && has_space(room, &READY) && suits(rooms, room, &STRANGER, &READY);
    return open ? game_tag(rooms, room) : 0;
}

uint64_t rooms_game_sought(Rooms *rooms, const Client *client, const JoinMessage *join, bool *has_company) {
    Course *course = course_asked_for(rooms, client, join, &(Error){0});
    if (course == NULL) return 0;
    Mode mode = join->mode >= 0 ? (Mode)join->mode : course->level->mode;
    uint64_t tag = 0;
    if (client_can_play(client, mode, &(Error){0})) {
        Room wanted = room_wanted(rooms, client, join, (Pick){course, mode});
        const Room *match = fullest_match(rooms, client, join, &wanted);
        *has_company = match != NULL && has_people(match);
        tag = game_tag(rooms, &wanted);
    }
    course_release(course);
    return tag;
}

static Room *match_or_create(Rooms *rooms, const Client *client, const JoinMessage *join, const Name *name,
                             Course *course, Error *error) {
    Mode mode = join->mode >= 0 ? (Mode)join->mode : course->level->mode;
    if (!client_can_play(client, mode, error)) return NULL;
    if (!mode_plays_on(MODES[mode], course->level->mode)) {
        error_set(error, "'%s' is a %s level, and cannot be played as %s.", course->id,
                  MODES[course->level->mode]->name, MODES[mode]->name);
        return NULL;
    }
    Room wanted = room_wanted(rooms, client, join, (Pick){course, mode});
    Room *room = name == NULL && !wanted.secret ? fullest_match(rooms, client, join, &wanted) : NULL;
    if (room != NULL) return room;
    if (join->spectate != 0) {
        error_set(error, "There is no such game to watch.");
        return NULL;
    }
    wanted.name = name != NULL ? *name : unused_name(rooms, wanted.secret);
    wanted.course = NULL;
    wanted.beat = rooms->count++ % TICKS_PER_FRAME;
    wanted.next = rooms->first;
    rooms->first = room = memory_copy(&wanted, sizeof wanted);
    room_begin_game(room, (Pick){course, mode});
    if (name != NULL || room->secret) rooms->context.cluster->hurry = true; // friends will look for it
    return room;
}

// It may make the joiner a spectator.
static Room *find_room(Rooms *rooms, const Client *client, JoinMessage *join, Error *error) {
    Name name;
    Error cause;
    bool named = join->room[0] != '\0';
    if (named && !name_parse(join->room, &name, &cause)) {
        error_set(error, "Choose another name for the room: %s.", cause.text);
        return NULL;
    }
    Room *room = named ? room_named(rooms, &name) : NULL;
    if (room != NULL) {
        if (!client_can_play(client, room->mode, error) || !playlist_admits(room, client, error)) return NULL;
        if (!has_space(room, join)) join->spectate |= join->or_spectate;
        if (is_barred(room, client))
            error_set(error, "The players of that room have voted you out.");
        else if (!has_space(room, join))
            error_set(error, "That room is full.");
        else if (!client->bot || room_admits_bot(room, client, join, error))
            return room;
        return NULL;
    }
    if (join->existing != 0 || client->invited) {
        error_set(error, "There is no room with that code. Check it and try again.");
        return NULL;
    }
    if (join->mode >= 0 && !client_can_play(client, join->mode, error)) return NULL;
    Course *course = course_asked_for(rooms, client, join, error);
    if (course != NULL) room = match_or_create(rooms, client, join, named ? &name : NULL, course, error);
    course_release(course);
    return room;
}

// The slot from which to look for a free one. Only a player who comes back to their seat passes the queue.
static int32_t choose_slot(const Room *room, const Client *client, bool spectates) {
    if (spectates) return ROOM_MAX_MEMBERS;
    for (int32_t seat = 0; seat < mode_seats(MODES[room->mode]); seat++)
        if (room->members[seat] == NULL && key_equal(&room->last_keys[seat], &client->key)) return seat;
    return room->player_count == MODES[room->mode]->max_players || seats_are_awaited(room) ? ROOM_MAX_MEMBERS
                                                                                           : 0;
}

// One that was chosen for another game, which the room has since left, must not replace the saved one.
static int32_t choose_character(const Room *room, const Client *client, const JoinMessage *join) {
    if (!mode_keeps_character(room->mode)) return int_max(join->character, 0);
    const Course *asked = catalog_course(room->context->catalog, join->level);
    int32_t mode = asked != NULL ? (int32_t)asked->level->mode : join->mode;
    bool suits_mode = mode < 0 || (MODES[mode] != NULL && mode_keeps_character((Mode)mode));
    return join->character >= 0 && suits_mode ? join->character : client->account->stored.gear.character;
}

static void free_if_empty(Rooms *rooms, Room *room) {
    if (room->player_count + room->spectator_count > 0) return;
    Room **link = &rooms->first;
    while (*link != room) link = &(*link)->next;
    *link = room->next;
    rooms->count--;
    playlist_free(room);
    room->class->destroy(room->game);
    course_release(room->course);
    free(room);
}

void rooms_leave(Rooms *rooms, Client *client) {
    Member *member = client->member;
    if (member == NULL) return;
    Room *room = member->room;
    playlist_leave(member);
    if (member_plays(member)) room->class->leave(room->game, member);
    member_drop_vote(member);
    roster_remember(member);
    if (client->account->gear_user == client) {
        client->account->gear_user = NULL;
        account_tell_gear(client);
    }
    seats_vacate(member);
    client->member = NULL;
    room->roster_changed = true;
    free(member);
    free_if_empty(rooms, room);
}

bool rooms_join(Rooms *rooms, Client *client, JoinMessage wanted) {
    const JoinMessage *join = &wanted;
    Account *account = client->account;
    Error error;
    rooms_leave(rooms, client);
    Room *room = find_room(rooms, client, &wanted, &error);
    int32_t slot = room != NULL ? choose_slot(room, client, join->spectate != 0) : ROOM_MAX_MEMBERS;
    bool progresses = slot < ROOM_MAX_MEMBERS && room_keeps_progress(room, client);
    if (progresses && !gear_ask_for(account, rooms->context.cluster)) {
        free_if_empty(rooms, room);
        return false;
    }
    if (progresses && account->gear_user != NULL) {
        error_set(&error, "Your key is in a game that keeps progress already. Leave that one first.");
        free_if_empty(rooms, room);
        room = NULL;
    }
    if (room == NULL) {
        client_refuse(client, REFUSED_JOIN, "%s", error.text);
        return true;
    }
    if (progresses) account->gear_user = client;
    Member *member = client->member = memory_alloc(1, sizeof *member);
    room->turns++;
    *member = (Member){.client = client,
                       .room = room,
                       .arrival = room->turns,
                       .turn = room->turns,
                       .character = choose_character(room, client, join),
                       .ready = join->ready != 0 || room->phase != PHASE_LOBBY,
                       .heard_at_us = rooms->context.clock->now_us};
    seats_place(member, slot, slot == ROOM_MAX_MEMBERS && join->spectate == 0);
    seats_invite(member);
    playlist_enter(member);
    if (member_plays(member)) {
        roster_recall(member);
        roster_dress(member);
        room->class->enter(room->game, member);
    }
    client->game = (client->game + 1) % GAME_NUMBERS;
    room_start_if_ready(room);
    room_send_game(member);
    return true;
}

void room_list_add(RoomsMessage *list, const RoomEntry *entry) {
    if (list->count == ROOM_LIST_ROWS && entry->players <= list->rooms[ROOM_LIST_ROWS - 1].players) return;
    list->count = int_min(list->count + 1, ROOM_LIST_ROWS);
    int32_t at = list->count - 1;
    for (; at > 0 && list->rooms[at - 1].players < entry->players; at--)
        list->rooms[at] = list->rooms[at - 1];
    list->rooms[at] = *entry;
}

void rooms_list(const Rooms *rooms, RoomsMessage *list) {
    for (const Room *room = rooms->first; room != NULL; room = room->next) {
        if (!room_is_listed(room)) continue;
        RoomEntry entry = {.mode = (int32_t)room->mode,
                           .phase = (int32_t)room->phase,
                           .players = room->player_count + room->waiting_count};
        TEXT_COPY(entry.name, room->name.shown);
        TEXT_COPY(entry.level_id, room->course->id);
        room_list_add(list, &entry);
    }
}
