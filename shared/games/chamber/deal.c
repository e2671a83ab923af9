// Which room comes next. Every room, each way that it can be played, is given a cost, and the cheapest is
// dealt: so any set has an answer.
#include "shared/games/chamber/lab.h"

enum {
    UPGRADE_EVERY_ROUNDS = 5,
    ROUNDS_PER_RANK = 4,
    FIRST_RANKED_ROUND = 6,
    TOP_RANK = 9,

    // From the weightiest down.
    COST_OPENING_AGAIN = 1 << 24,
    COST_SAME_ROOM = 1 << 22,
    COST_OTHER_DOCK = 1 << 20,
    COST_WRONG_TURN = 1 << 18, // an upgrade room out of its turn, or any other in it
    COST_RECENT = 600,         // and COST_PER_RECENCY for each round that it will still be remembered
    COST_SAME_KIND = 500,
    COST_PER_RANK_ABOVE = 300,
    COST_PER_RANK_BELOW = 90,
    COST_PER_RECENCY = 60,
    COST_OF_LUCK = 520,
};

// The opening rooms are dealt first, by rank. Gives -1 once they are over.
static int32_t opening_for(const Level *set, int32_t round) {
    for (int32_t rank = 1; rank <= TOP_RANK; rank++)
        for (int32_t i = 0; i < set->room_count; i++) {
            RoomLabel label = chamber_label(set->rooms[i]);
            if (label.kind == ROOM_OPENING && label.rank == rank && --round == 0) return i;
        }
    return -1;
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
    int32_t above = label.rank - int_clamp(1 + (round - FIRST_RANKED_ROUND) / ROUNDS_PER_RANK, 1, TOP_RANK);
    int32_t cost = above > 0 ? above * COST_PER_RANK_ABOVE : -above * COST_PER_RANK_BELOW;
    if (label.kind == ROOM_OPENING) cost += COST_OPENING_AGAIN;
    if ((label.kind == ROOM_UPGRADE) != (round % UPGRADE_EVERY_ROUNDS == 0)) cost += COST_WRONG_TURN;
    return cost + cost_of_repeating(world, set, room, label.kind);
}

static bool begins_at(const Level *room, bool reversed, const Cell *dock) {
    if (dock == NULL) return !reversed;
    Cell entry = chamber_entry(room, reversed);
    return entry.x == dock->x && entry.y == dock->y;
}

Deal lab_deal(const World *world, const Level *set, const Cell *dock) {
    int32_t opening = opening_for(set, chamber_round(world)), least = INT32_MAX;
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
