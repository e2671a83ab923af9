// Who is in a room, in the order of their results, and who is on its podium.
#include "server/core/room.h"

static bool leads(const RosterEntry *a, const RosterEntry *b, Mode mode) {
    if (MODES[mode]->boards[0].order != ORDER_FASTEST) return a->loot > b->loot;
    return a->ticks > 0 && (b->ticks == 0 || a->ticks < b->ticks);
}

// Into a list in order, whose last falls off if it is full.
static void insert(RosterEntry *list, int32_t *count, int32_t capacity, const RosterEntry *entry, Mode mode) {
    int32_t at = *count;
    for (; at > 0 && leads(entry, &list[at - 1], mode); at--)
        if (at < capacity) list[at] = list[at - 1];
    if (at < capacity) list[at] = *entry;
    *count = int_min(*count + 1, capacity);
}

static RosterEntry entry_of(const Member *member) {
    const Client *client = member->client;
    RosterEntry entry = {.slot = member->slot,
                         .character = member->character,
                         .bot = client->bot,
                         .invited = client->invited,
                         .away = client->peer == NULL,
                         .ready = member->ready,
                         .ping_ms = client->peer != NULL ? net_peer_stats(client->peer).ping_ms : 0,
                         .ticks = member->ticks,
                         .loot = member->loot,
                         .vote = member->vote,
                         .outfit = client->outfit};
    entry.outfit.items[RACK_COLOUR] = member->colour;
    TEXT_COPY(entry.name, client->name.shown);
    return entry;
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
    Departed leaver = {member->client->key, entry_of(member)}, *worst = room->departed;
    leaver.entry.away = false;
    for (Departed *other = room->departed; other < room->departed + room->departed_count; other++)
        if (leads(&worst->entry, &other->entry, room->mode)) worst = other;
    if (room->departed_count < PODIUM_PLACES)
        room->departed[room->departed_count++] = leaver;
    else if (leads(&leaver.entry, &worst->entry, room->mode))
        *worst = leaver;
}

void roster_recall(Member *member) {
    Room *room = member->room;
    for (Departed *leaver = room->departed; leaver < room->departed + room->departed_count; leaver++) {
        if (!key_equal(&leaver->key, &member->client->key)) continue;
        member->ticks = leaver->entry.ticks;
        member->loot = leaver->entry.loot;
        *leaver = room->departed[--room->departed_count];
        return;
    }
}

void roster_send(const Room *room, const Member *only) {
    RosterMessage roster = {.phase = (int32_t)room->phase,
                            .paused = room->paused,
                            .unranked = room_is_unranked(room),
                            .countdown_ticks = room->countdown_ticks,
                            .podium_ticks = room->podium_ticks,
                            .spectators = room->spectator_count,
                            .vote_seconds = (room->vote_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND};
    for (int32_t i = 0; i < room->departed_count; i++)
        insert(roster.podium, &roster.podium_count, PODIUM_PLACES, &room->departed[i].entry, room->mode);
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member)) break;
        RosterEntry entry = entry_of(member);
        insert(roster.members, &roster.count, ROOM_MAX_MEMBERS, &entry, room->mode);
        if (entry.ticks > 0) insert(roster.podium, &roster.podium_count, PODIUM_PLACES, &entry, room->mode);
    }
    FOR_EACH_MEMBER (member, room) {
        roster.game = member->client->game;
        if (only == NULL || member == only) client_send(member->client, MESSAGE_ROSTER, &roster);
    }
}
