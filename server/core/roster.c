// Who is in a room, in the order of their results, and who is on its podium.
#include "server/core/room.h"

static bool leads(const Placed *one, const Placed *other, Mode mode) {
    const RosterEntry *a = &one->entry, *b = &other->entry;
    if (MODES[mode]->boards[0].order != ORDER_FASTEST) return a->loot > b->loot;
    if (a->ticks > 0 && a->ticks == b->ticks) return one->finish_number < other->finish_number;
    return aim_beats(AIM_TIME, a->ticks, b->ticks);
}

// Into a list in order, whose last falls off if it is full.
static void insert(Placed *list, int32_t *count, int32_t capacity, const Placed *placed, Mode mode) {
    int32_t at = *count;
    for (; at > 0 && leads(placed, &list[at - 1], mode); at--)
        if (at < capacity) list[at] = list[at - 1];
    if (at < capacity) list[at] = *placed;
    *count = int_min(*count + 1, capacity);
}

static Placed place_of(const Member *member) {
    const Client *client = member->client;
    const Course *vote = member->vote.course;
    RosterEntry entry = {.slot = member->slot,
                         .character = member->character,
                         .bot = client->bot,
                         .invited = client->invited,
                         .away = client->peer == NULL,
                         .ready = member->ready,
                         .ping_ms = client->peer != NULL ? net_peer_stats(client->peer).ping_ms : 0,
                         .ticks = member->ticks,
                         .loot = member->loot,
                         .vote = vote != NULL ? catalog_find(member->room->context->catalog, vote->id) : -1,
                         .outfit = client->outfit};
    entry.outfit.items[RACK_COLOUR] = member->colour;
    TEXT_COPY(entry.name, client->name.shown);
    if (vote != NULL && entry.vote < 0) TEXT_COPY(entry.vote_title, course_title(vote));
    return (Placed){entry, member->finish_number};
}

// The colour that the fewest others wear. A member keeps theirs unless another is rarer.
static int32_t rarest_colour(const Member *member) {
    int32_t wearers[RACK_LIMIT] = {0};
    FOR_EACH_MEMBER (other, member->room) wearers[other->colour] += other != member && member_plays(other);
    int32_t rarest = member->colour >= 1 && member->colour <= DEALT_COLOURS ? member->colour : 1;
    for (int32_t colour = 1; colour <= DEALT_COLOURS; colour++)
        if (wearers[colour] < wearers[rarest]) rarest = colour;
    return rarest;
}

void roster_dress(Member *member) {
    Room *room = member->room;
    int32_t chosen = member->client->outfit.items[RACK_COLOUR];
    bool alone = room->context->settings->solo && !MODES[room->mode]->contest;
    member->colour = chosen != 0 || alone ? chosen : rarest_colour(member);
    room->roster_changed = true;
    if (alone) return;
    FOR_EACH_MEMBER (other, room)
        if (other->colour == member->colour && other->client->outfit.items[RACK_COLOUR] == 0)
            other->colour = rarest_colour(other);
}

void roster_remember(const Member *member) {
    Room *room = member->room;
    if (member->ticks == 0) return;
    Departed leaver = {member->client->key, place_of(member)}, *worst = room->departed;
    leaver.placed.entry.away = false;
    for (Departed *other = room->departed; other < room->departed + room->departed_count; other++)
        if (leads(&worst->placed, &other->placed, room->mode)) worst = other;
    if (room->departed_count < PODIUM_PLACES)
        room->departed[room->departed_count++] = leaver;
    else if (leads(&leaver.placed, &worst->placed, room->mode))
        *worst = leaver;
}

void roster_recall(Member *member) {
    Room *room = member->room;
    for (Departed *leaver = room->departed; leaver < room->departed + room->departed_count; leaver++) {
        if (!key_equal(&leaver->key, &member->client->key)) continue;
        member->ticks = leaver->placed.entry.ticks;
        member->loot = leaver->placed.entry.loot;
        member->finish_number = leaver->placed.finish_number;
        *leaver = room->departed[--room->departed_count];
        return;
    }
}

static void list_members(const Room *room, RosterMessage *roster) {
    Placed members[ROOM_MAX_MEMBERS], podium[PODIUM_PLACES];
    int32_t count = 0, podium_count = 0;
    for (int32_t i = 0; i < room->departed_count; i++)
        insert(podium, &podium_count, PODIUM_PLACES, &room->departed[i].placed, room->mode);
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member)) break;
        Placed placed = place_of(member);
        insert(members, &count, ROOM_MAX_MEMBERS, &placed, room->mode);
        if (member->ticks > 0) insert(podium, &podium_count, PODIUM_PLACES, &placed, room->mode);
    }
    for (int32_t i = 0; i < count; i++) roster->members[roster->count++] = members[i].entry;
    for (int32_t i = 0; i < podium_count; i++) roster->podium[roster->podium_count++] = podium[i].entry;
}

void roster_send(const Room *room, const Member *only) {
    RosterMessage roster = {.phase = (int32_t)room->phase,
                            .paused = room->paused,
                            .unranked = room_is_unranked(room),
                            .countdown_ticks = room->countdown_ticks,
                            .podium_ticks = room->podium_ticks,
                            .spectators = room->spectator_count,
                            .waiting = room->waiting_count,
                            .playlist_ticks = playlist_ticks(room),
                            .vote_seconds = (room->vote_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND};
    list_members(room, &roster);
    room_describe_votes(room, &roster);
    const Member *owner = room_owner(room);
    if (owner != NULL) TEXT_COPY(roster.owner, owner->client->name.shown);
    FOR_EACH_MEMBER (member, room) {
        roster.game = member->client->game;
        roster.owns = member == owner;
        if (only == NULL || member == only) client_send(member->client, MESSAGE_ROSTER, &roster);
    }
}
