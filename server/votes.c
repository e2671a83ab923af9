#include "server/room.h"

enum {
    VOTE_TICKS = 20 * TICKS_PER_SECOND,
    BOTS_PAUSE_TICKS = 20, // for the last snapshot to arrive
    IDLE_RUN_US = 10 * SECOND_US,
};

static bool has_a_say(const Member *member) {
    return member_plays(member) && !member->client->bot && member->client->peer != NULL;
}

static bool suits_room(const Course *course, const Room *room) {
    return course->level->mode == room->course->level->mode;
}

void room_vote(Server *server, Client *client, const char *level_id) {
    Member *member = client->member;
    if (member == NULL || !has_a_say(member)) return;
    Room *room = member->room;
    // A practice level is in no catalog, and any vote there means "again".
    int32_t index = room->practice ? 0 : catalog_find(&server->catalog, level_id);
    Error error;
    if (!room->practice && (index < 0 || !suits_room(server->catalog.courses[index], room))) {
        client_tell(server, client, "This room cannot play '%s'.", level_id);
    } else if (!room->practice && index != catalog_find(&server->catalog, room->course->id) &&
               !course_is_open(server->catalog.courses[index], client, &error)) {
        client_tell(server, client, "%s", error.text);
    } else {
        member->vote = index;
        room->roster_changed = true;
    }
}

void room_clear_votes(Room *room) {
    FOR_EACH_MEMBER (member, room) member->vote = NO_VOTE;
    room->vote_ticks = 0;
    room->roster_changed = true;
}

// Today's version of the room's level or, if that is gone, the first level that can stand in for it.
static Course *same_again(const Server *server, const Room *room) {
    const Catalog *catalog = &server->catalog;
    int32_t same = catalog_find(catalog, room->course->id);
    if (same >= 0 && suits_room(catalog->courses[same], room)) return catalog->courses[same];
    for (int32_t i = 0; i < catalog->count; i++)
        if (suits_room(catalog->courses[i], room) && course_clears_needed(catalog->courses[i]) == 0)
            return catalog->courses[i];
    return room->course;
}

// The most votes, and among equals the lowest slot's. A public room of people follows the rotation unless
// most of them have voted.
static Course *winner(const Server *server, const Room *room, int32_t votes, int32_t people) {
    if (room->practice) return room->course;
    Course *next = people > 0 && 2 * votes <= people && !room->secret
                       ? catalog_next_in_rotation(&server->catalog, server->config.rotation, room->course)
                       : NULL;
    if (next != NULL && course_clears_needed(next) == 0) return next;
    int32_t counts[SERVER_MAX_LEVELS] = {0}, best = NO_VOTE;
    FOR_EACH_MEMBER (member, room)
        if (member->vote != NO_VOTE) counts[member->vote]++;
    FOR_EACH_MEMBER (member, room)
        if (member->vote != NO_VOTE && (best == NO_VOTE || counts[member->vote] > counts[best]))
            best = member->vote;
    return best != NO_VOTE ? server->catalog.courses[best] : same_again(server, room);
}

// An outdated level is played on only for the runs that began before it changed. Once those are idle, it is
// not forced on anyone else.
static bool is_time_to_update(const Server *server, const Room *room) {
    bool wanted = room->phase == PHASE_LOBBY;
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member)) break;
        if (member->predates && server->now_us - member->client->active_at_us < IDLE_RUN_US) return false;
        wanted |= !member->predates;
    }
    return wanted;
}

Course *room_settle_votes(const Server *server, Room *room) {
    if (room->outdated && is_time_to_update(server, room)) return same_again(server, room);
    int32_t people = 0, votes = 0, away = 0;
    FOR_EACH_MEMBER (member, room) {
        people += has_a_say(member);
        votes += has_a_say(member) && member->vote != NO_VOTE;
        away += member->client->peer == NULL && !member->client->bot;
    }
    if (votes > 0 && votes == people) return winner(server, room, votes, people);
    bool podium = room->phase == PHASE_PODIUM, shared = MODES[room->mode].shared;
    // A race goes on under its podium, so there only a vote or the host's rotation moves it on.
    bool moves_on = people > 1 && (shared || (!room->secret && server->config.rotation[0] != '\0'));
    bool only_bots = people + away == 0 && shared;
    bool closing = 2 * votes > people || (podium && (votes > 0 || moves_on || only_bots));
    if (closing == (room->vote_ticks == 0)) {
        room->vote_ticks = !closing ? 0 : only_bots ? BOTS_PAUSE_TICKS : VOTE_TICKS;
        room->roster_changed = true;
    } else if (closing && --room->vote_ticks == 0) {
        return winner(server, room, votes, people);
    }
    room->roster_changed |= closing && room->vote_ticks % TICKS_PER_SECOND == 0;
    return NULL;
}

// One key has one say, however many connections it has.
static bool speaks_for_key(const Member *member) {
    FOR_EACH_MEMBER (other, member->room)
        if (has_a_say(other) && key_equal(&other->client->key, &member->client->key)) return other == member;
    return false;
}

void room_vote_kick(Server *server, Member *voter, int32_t slot) {
    Room *room = voter->room;
    const Member *target = room->members[slot];
    if (target == NULL || target == voter || !has_a_say(voter) || voter->kick_vote == target->client->id)
        return;
    Client *accused = target->client;
    voter->kick_vote = accused->id;
    int32_t people = 0, votes = 0;
    FOR_EACH_MEMBER (member, room)
        if (speaks_for_key(member)) {
            people++;
            votes += member->kick_vote == accused->id;
        }
    ChatMessage line = {0};
    snprintf(line.text, sizeof line.text, "%s votes to put %s out (%d of %d).", voter->client->name.shown,
             accused->name.shown, votes, people / 2 + 1);
    room_broadcast(server, room, MESSAGE_CHAT, &line);
    if (2 * votes <= people) return;
    room->barred[room->barred_count++ % ROOM_MAX_BARRED] = accused->key;
    log_line("%s was voted out of a room", accused->name.shown);
    room_leave(server, accused);
    client_refuse(server, accused, REFUSED_JOIN, "The players of that room have voted you out.");
}
