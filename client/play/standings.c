#include "client/play/standings.h"

#include "shared/base/memory.h"
#include "shared/search/distances.h"

enum { FAR = DISTANCE_ASTRAY };

// Each cell is taken to give a jump, so that the map does not lead back under one who is in the air. Where
// no way is known, the crow's flight stands in.
int32_t *standings_map(const Level *level) {
    Cell flags[LEVEL_MAX_MARKERS];
    int32_t count = 0, *map = memory_alloc((size_t)level->width * (size_t)level->height, sizeof *map);
    for (int32_t i = 0; i < level->markers.count; i++)
        if (level->markers.items[i].kind == OBJECT_FLAG) flags[count++] = level->markers.items[i].cell;
    Distances *field = distances_create(level, AGILITY_LEAPS, OBJECT_NONE);
    distances_spread(field, flags, count, NULL);
    for (int32_t i = 0; i < level->width * level->height; i++) {
        Vec at = cell_centre((Cell){i % level->width, i / level->width});
        map[i] = distances_of(field, &(Player){.body = {at.x, at.y + 1, 0, 0}, .state = PLAYER_STANDING}) %
                 DISTANCE_ASTRAY;
    }
    distances_destroy(field);
    return map;
}

static int32_t distance_from(const Level *level, const int32_t *map, Cell cell) {
    return map[int_clamp(cell.y, 0, level->height - 1) * level->width +
               int_clamp(cell.x, 0, level->width - 1)];
}

float standings_share(const GameView *view, Cell cell) {
    int32_t all = distance_from(view->level, view->way_to_goal, view->level->start);
    return 1 -
           (float)int_min(distance_from(view->level, view->way_to_goal, cell), all) / (float)int_max(all, 1);
}

// Stable, and quick for an order that has hardly changed.
static void sort_by(RosterMessage *roster, int32_t *keys) {
    for (int32_t i = 1; i < roster->count; i++)
        for (int32_t at = i; at > 0 && keys[at] < keys[at - 1]; at--) {
            RosterEntry member = roster->members[at];
            roster->members[at] = roster->members[at - 1];
            roster->members[at - 1] = member;
            int32_t key = keys[at];
            keys[at] = keys[at - 1];
            keys[at - 1] = key;
        }
}

void standings_sort(RosterMessage *roster, const Rivals *rivals, const Level *level, const int32_t *map) {
    int32_t keys[ROOM_MAX_MEMBERS];
    for (int32_t i = 0; i < roster->count; i++) {
        Pose pose = rivals_latest(rivals, roster->members[i].slot);
        Cell cell = {pose.x / TILE_PX, (pose.y - 1) / TILE_PX};
        int32_t to_go = pose.state == PLAYER_ABSENT ? FAR : distance_from(level, map, cell);
        keys[i] = roster->members[i].ticks > 0 ? roster->members[i].ticks : WORLD_MAX_TICKS + to_go;
    }
    sort_by(roster, keys);
}

void standings_sort_by_loot(RosterMessage *roster, const World *world) {
    int32_t keys[ROOM_MAX_MEMBERS];
    for (int32_t i = 0; i < roster->count; i++) {
        RosterEntry *member = &roster->members[i];
        if (member->slot < WORLD_MAX_PLAYERS) member->loot = world->players[member->slot].loot;
        keys[i] = -member->loot;
    }
    sort_by(roster, keys);
}
