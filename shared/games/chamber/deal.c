// Which room comes next. Every room, each way that it can be played, is given a cost, and the cheapest is
// dealt: so any set has an answer.
#include "shared/games/chamber/lab.h"

enum {
    ROUNDS_PER_RANK = 4,

    // From the weightiest down.
    COST_OPENING_AGAIN = 1 << 26,
    COST_OUT_OF_TURN = 1 << 24, // a room of a kind that has its own rounds, in another
    COST_SAME_ROOM = 1 << 23,
    COST_OTHER_WING = 1 << 22,
    COST_TURN_MISSED = 1 << 21, // a common room, in such a round
    COST_OTHER_DOCK = 1 << 20,
    COST_RECENT = 600, // and COST_PER_RECENCY for each round that it will still be remembered
    COST_SAME_KIND = 500,
    COST_PER_RANK_ABOVE = 300,
    COST_PER_RANK_BELOW = 90,
    COST_PER_RECENCY = 60,
    COST_NO_WING = 400, // so that a wing's own rooms are seen in it
    COST_OF_LUCK = 520,
};

// They come in order of rank.
int32_t lab_opening_room(const Level *set, int32_t number) {
    for (int32_t rank = 1; rank <= CHAMBER_TOP_RANK; rank++)
        for (int32_t i = 0; i < set->room_count; i++) {
            RoomLabel label = chamber_label(set->rooms[i]);
            if (label.kind == ROOM_OPENING && label.rank == rank && --number == 0) return i;
        }
    return -1;
}

static bool is_common(RoomKind kind) {
    return kind == ROOM_MAZE || kind == ROOM_PIT || kind == ROOM_BATTLE;
}

// The kind of room whose turn it is, or a common one.
static RoomKind kind_due(const World *world) {
    static const RoomKind TURNS[CHAMBER_WING_ROUNDS] = {ROOM_BATTLE, ROOM_BATTLE, ROOM_UPGRADE, ROOM_BATTLE,
                                                        ROOM_PAIR,   ROOM_BATTLE, ROOM_UPGRADE, ROOM_BATTLE,
                                                        ROOM_BATTLE, ROOM_BOSS};
    int32_t round = chamber_round(world);
    RoomKind kind = round == CHAMBER_ESCAPE_ROUND ? ROOM_ESCAPE : TURNS[(round - 1) % CHAMBER_WING_ROUNDS];
    return kind == ROOM_PAIR && lab_party_size(world) < 2 ? ROOM_BATTLE : kind;
}

static int32_t cost_of_turn(const World *world, RoomLabel label) {
    RoomKind due = kind_due(world);
    if (label.kind == ROOM_OPENING) return COST_OPENING_AGAIN;
    if (label.kind == due) return 0;
    return !is_common(label.kind) ? COST_OUT_OF_TURN : is_common(due) ? 0 : COST_TURN_MISSED;
}

static int32_t cost_of_repeating(const World *world, const Level *set, int32_t room, RoomKind kind) {
    const Level *last = chamber_last_room(world, set);
    int32_t cost = last != NULL && chamber_label(last).kind == kind ? COST_SAME_KIND : 0;
    for (int32_t ago = 0; ago < CHAMBER_RECENT_ROOMS; ago++)
        if (chamber_state(world)->recent[ago] == 1 + room)
            return cost + (ago == 0 ? COST_SAME_ROOM
                                    : COST_RECENT + (CHAMBER_RECENT_ROOMS - ago) * COST_PER_RECENCY);
    return cost;
}

static int32_t cost_of_room(const World *world, const Level *set, int32_t room, RoomLabel label) {
    int32_t round = chamber_round(world);
    int32_t above = label.rank - int_min(1 + (round - 1) / ROUNDS_PER_RANK, CHAMBER_TOP_RANK);
    int32_t cost = above > 0 ? above * COST_PER_RANK_ABOVE : -above * COST_PER_RANK_BELOW;
    if (label.wing == WING_ANY)
        cost += COST_NO_WING;
    else if (label.wing != chamber_wing_of_round(round))
        cost += COST_OTHER_WING;
    return cost + cost_of_turn(world, label) + cost_of_repeating(world, set, room, label.kind);
}

static bool begins_at(const Level *room, bool reversed, const Cell *dock) {
    if (dock == NULL) return !reversed;
    Cell entry = chamber_entry(room, reversed);
    return entry.x == dock->x && entry.y == dock->y;
}

Deal lab_deal(const World *world, const Level *set, const Cell *dock) {
    int32_t opening = lab_opening_room(set, chamber_state(world)->opening), least = INT32_MAX;
    Random luck = random_stream(world->head.seed, -chamber_round(world));
    Deal best = {0};
    for (int32_t i = 0; i < int_max(set->room_count, 1); i++) {
        if (opening >= 0 && i != opening) continue;
        const Level *room = room_of_set(set, i);
        RoomLabel label = chamber_label(room);
        int32_t cost = cost_of_room(world, set, i, label) + random_below(&luck, COST_OF_LUCK);
        bool reversed = label.both_ways && !begins_at(room, false, dock) && begins_at(room, true, dock);
        if (!begins_at(room, reversed, dock)) cost += COST_OTHER_DOCK;
        if (cost < least) {
            least = cost;
            best = (Deal){i, reversed};
        }
    }
    return best;
}
