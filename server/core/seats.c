// Who owns a room, and who has a seat. Where a mode has too few, the players queue: those who have played go
// to the back, and the rest watch.
#include <sodium.h>

#include "server/core/room.h"

static bool is_present(const Member *member) {
    return !member->client->bot && !member->client->invited && member->client->peer != NULL;
}

Member *room_owner(const Room *room) {
    Member *eldest = NULL;
    FOR_EACH_MEMBER (member, room) {
        if (!is_present(member)) continue;
        if (key_equal(&member->client->key, &room->maker)) return member;
        if (member_takes_part(member) && (eldest == NULL || member->arrival < eldest->arrival))
            eldest = member;
    }
    return eldest;
}

void seats_place(Member *member, int32_t slot, bool waits) {
    Room *room = member->room;
    while (room->members[slot] != NULL) slot++;
    room->members[slot] = member;
    member->slot = slot;
    member->waits = waits;
    room->waiting_count += waits;
    ++*(member_plays(member) ? &room->player_count : &room->spectator_count);
    if (slot < WORLD_MAX_PLAYERS) room->last_keys[slot] = member->client->key;
}

void seats_vacate(const Member *member) {
    Room *room = member->room;
    room->members[member->slot] = NULL;
    room->waiting_count -= member->waits;
    --*(member_plays(member) ? &room->player_count : &room->spectator_count);
}

void seats_invite(Member *member) {
    if (!MODES[member->room->mode]->contest || !member_plays(member) || member->client->bot) {
        member->invitation = 0;
    } else if (member->invitation == 0) {
        randombytes_buf(&member->invitation, sizeof member->invitation);
        member->invitation |= 1;
    }
}

bool seats_are_awaited(const Room *room) {
    if (room->waiting_count == 0) return false;
    FOR_EACH_MEMBER (member, room)
        if (member->waits && is_present(member)) return true;
    return false;
}

static bool goes_before(const Member *one, const Member *other) {
    if (one->client->bot != other->client->bot) return other->client->bot;
    return is_present(one) != is_present(other) ? is_present(one) : one->turn < other->turn;
}

// Gives how many there are.
static int32_t line_up(const Room *room, Member *queue[ROOM_MAX_MEMBERS]) {
    int32_t count = 0;
    FOR_EACH_MEMBER (member, room) {
        if (!member_takes_part(member)) continue;
        int32_t at = count++;
        for (; at > 0 && goes_before(member, queue[at - 1]); at--) queue[at] = queue[at - 1];
        queue[at] = member;
    }
    return count;
}

// A bot that came for one mode does not cost the people their rank in another.
static bool may_sit(const Member *member, const ModeInfo *mode, bool among_people) {
    const Client *client = member->client;
    if (client->invited) return mode->contest;
    return !mode->shared || !among_people || !client_is_unranked(client, member->room->context->settings);
}

int32_t seats_takers(const Room *room, Mode mode) {
    int32_t count = 0;
    FOR_EACH_MEMBER (member, room)
        count +=
            member_takes_part(member) && member->client->peer != NULL && may_sit(member, MODES[mode], true);
    return count;
}

void seats_deal(Room *room, bool new_mode) {
    if (!new_mode && room->waiting_count == 0) return;
    const ModeInfo *mode = MODES[room->mode];
    Member *queue[ROOM_MAX_MEMBERS];
    bool sits[ROOM_MAX_MEMBERS], moves[ROOM_MAX_MEMBERS];
    int32_t count = line_up(room, queue), seated = 0;
    for (int32_t i = 0; i < count && room->started && room->waiting_count > 0; i++)
        if (member_plays(queue[i])) queue[i]->turn = ++room->turns;
    line_up(room, queue);
    for (int32_t i = 0; i < count; i++) {
        sits[i] = seated < mode->max_players && may_sit(queue[i], mode, !queue[0]->client->bot);
        seated += sits[i];
        moves[i] = sits[i] ? queue[i]->slot >= mode->max_players : member_plays(queue[i]);
        if (moves[i]) seats_vacate(queue[i]);
    }
    for (int32_t i = 0; i < count; i++)
        if (moves[i]) seats_place(queue[i], sits[i] ? 0 : ROOM_MAX_MEMBERS, !sits[i]);
    for (int32_t i = 0; i < count; i++) {
        if (moves[i] && sits[i]) roster_dress(queue[i]);
        seats_invite(queue[i]);
    }
}
