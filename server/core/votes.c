// Votes for the next level, and to put a player out.
#include "server/core/room.h"
#include "shared/games/modes.h"

enum {
    VOTE_TICKS = 20 * TICKS_PER_SECOND,
    BOTS_PAUSE_TICKS = 20,                  // for the last snapshot to arrive
    SHOPPING_TICKS = 60 * TICKS_PER_SECOND, // the vote after a game that has wares, until most have voted
    IDLE_RUN_US = 10 * SECOND_US,
};

static bool has_a_say(const Member *member) {
    return member_takes_part(member) && !member->client->bot && member->client->peer != NULL;
}

void member_drop_vote(Member *member) {
    course_release(member->vote.course);
    member->vote.course = NULL;
}

void room_take_vote(Member *member, const VoteMessage *vote) {
    Room *room = member->room;
    const Client *client = member->client;
    // A practice level is in no catalog, and any vote there means "again".
    Pick pick = {room->course, room->mode};
    Error error;
    if (vote->now != 0 && member != room_owner(room)) {
        client_tell(client, "Only the room's owner can move it without a vote.");
    } else if (room->playlist != NULL) {
        client_tell(client, "There are no votes during a playlist.");
    } else if (!room->practice && !room_pick(client, vote->level, vote->mode, &pick, &error)) {
        client_tell(client, "%s", error.text);
    } else if (vote->now != 0) {
        room_announce(room, "%s takes the room to %s.", client->name.shown, course_title(pick.course));
        room_begin_game(room, pick);
    } else if (has_a_say(member)) {
        course_share(pick.course);
        member_drop_vote(member);
        member->vote = pick;
        room->roster_changed = true;
    }
}

void room_clear_votes(Room *room) {
    FOR_EACH_MEMBER (member, room) member_drop_vote(member);
    room->vote_ticks = 0;
    room->roster_changed = true;
}

// The most votes, and among equals the lowest slot's. Gives how many it has.
static int32_t find_leader(const Room *room, Pick *leader) {
    int32_t most = 0;
    FOR_EACH_MEMBER (member, room) {
        if (member->vote.course == NULL) continue;
        int32_t count = 0;
        FOR_EACH_MEMBER (other, room)
            count += other->vote.course == member->vote.course && other->vote.mode == member->vote.mode;
        if (count > most) *leader = member->vote;
        most = int_max(most, count);
    }
    return most;
}

void room_describe_votes(const Room *room, RosterMessage *roster) {
    const Catalog *catalog = room->context->catalog;
    Pick leader = {0};
    FOR_EACH_MEMBER (member, room) roster->voters += has_a_say(member);
    roster->leading_votes = find_leader(room, &leader);
    if (leader.course != NULL) TEXT_COPY(roster->leading_title, course_title(leader.course));
    for (int32_t i = 0; i < catalog->count && room_voting(room) == VOTING_ROTATION; i++)
        if (rotation_holds(room->context->settings->rotation, catalog->courses[i]->id))
            roster->rotation[roster->rotation_count++] = i;
}

// A public room of people follows the rotation unless most of them have voted.
static Pick winner(const Room *room, int32_t votes, int32_t people) {
    if (room->practice) return room_same_again(room);
    Course *next = people > 0 && 2 * votes <= people && !room->secret
                       ? catalog_next_in_rotation(room->context->catalog, room->context->settings->rotation,
                                                  room->course)
                       : NULL;
    if (next != NULL && course_clears_needed(next) == 0) return room_pick_of(room, next);
    Pick chosen = {0};
    find_leader(room, &chosen);
    if (chosen.course != NULL) chosen.course = catalog_course(room->context->catalog, chosen.course->id);
    return chosen.course != NULL && room_may_play(room, chosen, &(Error){0}) ? chosen : room_same_again(room);
}

void room_check_level(Room *room) {
    const Catalog *catalog = room->context->catalog;
    const Course *current = catalog_course(catalog, room->course->id);
    bool outdated = !room->practice && (current == NULL || current->level->hash != room->course->level->hash);
    if (outdated && !room->outdated)
        FOR_EACH_MEMBER (member, room) member->predates = room->phase != PHASE_LOBBY;
    room->outdated = outdated;
    room->roster_changed = true;
    FOR_EACH_MEMBER (member, room)
        if (member->vote.course != NULL &&
            !(pick_renew(&member->vote, catalog) && room_may_play(room, member->vote, &(Error){0})))
            member_drop_vote(member);
    playlist_check_levels(room);
}

// An outdated level is played on only for the runs that began before it changed. Once those are idle, it is
// not forced on anyone else.
bool room_is_due_an_update(const Room *room) {
    if (!room->outdated) return false;
    bool wanted = room->phase == PHASE_LOBBY;
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member)) break;
        if (member->predates && room->context->clock->now_us - member->client->active_at_us < IDLE_RUN_US)
            return false;
        wanted |= !member->predates;
    }
    return wanted;
}

Pick room_settle_votes(Room *room) {
    if (room_is_due_an_update(room)) return room_same_again(room);
    int32_t people = 0, votes = 0, away = 0;
    FOR_EACH_MEMBER (member, room) {
        people += has_a_say(member);
        votes += has_a_say(member) && member->vote.course != NULL;
        away += member->client->peer == NULL && !member->client->bot;
    }
    if (votes > 0 && votes == people) return winner(room, votes, people);
    bool podium = room->phase == PHASE_PODIUM, shared = MODES[room->mode]->shared;
    // A race goes on under its podium, so there only a vote or the host's rotation moves it on.
    bool moves_on = people > (room_voting(room) == VOTING_OFF ? 0 : 1) &&
                    (shared || (!room->secret && room->context->settings->rotation[0] != '\0'));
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
    return (Pick){0};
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
    room_announce(room, "%s votes to put %s out (%d of %d).", voter->client->name.shown, accused->name.shown,
                  votes, people / 2 + 1);
    if (2 * votes <= people) return NULL;
    room->barred[room->barred_count++ % ROOM_MAX_BARRED] = accused->key;
    return accused;
}
