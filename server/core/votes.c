#include <stdio.h>

#include "server/core/room.h"
#include "shared/games/modes.h"

enum {
    VOTE_TICKS = 20 * TICKS_PER_SECOND,
    BOTS_PAUSE_TICKS = 20,                  // for the last snapshot to arrive
    SHOPPING_TICKS = 60 * TICKS_PER_SECOND, // the vote after a game that has wares, until most have voted
    IDLE_RUN_US = 10 * SECOND_US,
};

static bool has_a_say(const Member *member) {
    return member_plays(member) && !member->client->bot && member->client->peer != NULL;
}

bool course_is_open(const Course *course, const Client *client, Error *error) {
    int32_t needed = course_clears_needed(course), clears = client->account->stored.gear.clears;
    return clears >= needed || error_set(error, "%s opens after %d cleared dungeons, and you have %d.",
                                         course->level->look.title, needed, clears);
}

static bool suits_room(const Course *course, const Room *room) {
    return mode_plays_on(MODES[room->mode], course->level->mode);
}

// A party may go on together to another of its game's modes, if all of them can play it.
static bool may_go_to(const Course *course, const Room *room) {
    const ModeInfo *from = MODES[room->mode], *to = MODES[course->level->mode];
    if (suits_room(course, room)) return true;
    FOR_EACH_MEMBER (member, room)
        if (!client_can_play(member->client, course->level->mode, &(Error){0})) return false;
    return from->game == to->game && from->by_party && to->by_party && room->player_count <= to->max_players;
}

void room_vote(Client *client, const char *level_id) {
    Member *member = client->member;
    if (member == NULL || !has_a_say(member)) return;
    Room *room = member->room;
    // A practice level is in no catalog, and any vote there means "again".
    int32_t index = room->practice ? 0 : catalog_find(room->context->catalog, level_id);
    Error error;
    if (!room->practice && (index < 0 || !may_go_to(room->context->catalog->courses[index], room))) {
        client_tell(client, "This room cannot play '%s'.", level_id);
    } else if (!room->practice && index != catalog_find(room->context->catalog, room->course->id) &&
               !course_is_open(room->context->catalog->courses[index], client, &error)) {
        client_tell(client, "%s", error.text);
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
static Course *same_again(const Room *room) {
    const Catalog *catalog = room->context->catalog;
    int32_t same = catalog_find(catalog, room->course->id);
    if (same >= 0 && suits_room(catalog->courses[same], room)) return catalog->courses[same];
    for (int32_t i = 0; i < catalog->count; i++)
        if (suits_room(catalog->courses[i], room) && course_clears_needed(catalog->courses[i]) == 0)
            return catalog->courses[i];
    return room->course;
}

// The most votes, and among equals the lowest slot's. A public room of people follows the rotation unless
// most of them have voted.
static Course *winner(const Room *room, int32_t votes, int32_t people) {
    if (room->practice) return room->course;
    Course *next = people > 0 && 2 * votes <= people && !room->secret
                       ? catalog_next_in_rotation(room->context->catalog, room->context->settings->rotation,
                                                  room->course)
                       : NULL;
    if (next != NULL && course_clears_needed(next) == 0) return next;
    int32_t counts[SERVER_MAX_LEVELS] = {0}, best = NO_VOTE;
    FOR_EACH_MEMBER (member, room)
        if (member->vote != NO_VOTE) counts[member->vote]++;
    FOR_EACH_MEMBER (member, room)
        if (member->vote != NO_VOTE && (best == NO_VOTE || counts[member->vote] > counts[best]))
            best = member->vote;
    Course *chosen = best != NO_VOTE ? room->context->catalog->courses[best] : NULL;
    return chosen != NULL && may_go_to(chosen, room) ? chosen : same_again(room);
}

void room_check_level(Room *room) {
    const Catalog *catalog = room->context->catalog;
    int32_t index = catalog_find(catalog, room->course->id);
    bool outdated =
        !room->practice && (index < 0 || catalog->courses[index]->level->hash != room->course->level->hash);
    if (outdated && !room->outdated)
        FOR_EACH_MEMBER (member, room) member->predates = room->phase != PHASE_LOBBY;
    room->outdated = outdated;
    room_clear_votes(room);
}

// An outdated level is played on only for the runs that began before it changed. Once those are idle, it is
// not forced on anyone else.
static bool is_time_to_update(const Room *room) {
    bool wanted = room->phase == PHASE_LOBBY;
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member)) break;
        if (member->predates && room->context->clock->now_us - member->client->active_at_us < IDLE_RUN_US)
            return false;
        wanted |= !member->predates;
    }
    return wanted;
}

Course *room_settle_votes(Room *room) {
    if (room->outdated && is_time_to_update(room)) return same_again(room);
    int32_t people = 0, votes = 0, away = 0;
    FOR_EACH_MEMBER (member, room) {
        people += has_a_say(member);
        votes += has_a_say(member) && member->vote != NO_VOTE;
        away += member->client->peer == NULL && !member->client->bot;
    }
    if (votes > 0 && votes == people) return winner(room, votes, people);
    bool podium = room->phase == PHASE_PODIUM, shared = MODES[room->mode]->shared;
    // A race goes on under its podium, so there only a vote or the host's rotation moves it on.
    bool moves_on = people > 1 && (shared || (!room->secret && room->context->settings->rotation[0] != '\0'));
    bool only_bots = people + away == 0 && shared;
    bool closing = 2 * votes > people || (podium && (votes > 0 || moves_on || only_bots));
    bool shopping =
        2 * votes <= people && MODES[mode_of_game(MODES[room->mode]->game)]->progress->buy != NULL;
    int32_t longest = shopping ? SHOPPING_TICKS : VOTE_TICKS;
    room->vote_ticks = int_min(room->vote_ticks, longest);
    if (closing == (room->vote_ticks == 0)) {
        room->vote_ticks = !closing ? 0 : only_bots ? BOTS_PAUSE_TICKS : longest;
        room->roster_changed = true;
    } else if (closing && --room->vote_ticks == 0) {
        return winner(room, votes, people);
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

Client *room_vote_kick(Member *voter, int32_t slot) {
    Room *room = voter->room;
    const Member *target = room->members[slot];
    if (target == NULL || target == voter || !has_a_say(voter) || voter->kick_vote == target->client->id)
        return NULL;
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
    room_broadcast(room, MESSAGE_CHAT, &line);
    if (2 * votes <= people) return NULL;
    room->barred[room->barred_count++ % ROOM_MAX_BARRED] = accused->key;
    return accused;
}
