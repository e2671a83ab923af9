#include "client/play/standings.h"

#include "shared/base/memory.h"

enum { FAR = 2 * LEVEL_MAX_CELLS };

int32_t *standings_map(const Level *level) {
    int32_t cells = level->width * level->height, first = 0, end = 0;
    int32_t *steps = memory_alloc((size_t)cells, sizeof *steps),
            *queue = memory_alloc((size_t)cells, sizeof *queue);
    for (int32_t i = 0; i < cells; i++) {
        steps[i] = FAR;
        if (level->fixture_at[i] > 0 && level->objects[level->fixture_at[i] - 1].kind == OBJECT_FLAG)
            steps[queue[end++] = i] = 0;
    }
    for (; first < end; first++) {
        Cell at = {queue[first] % level->width, queue[first] / level->width};
        const Cell around[] = {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (int32_t i = 0; i < COUNT_OF(around); i++) {
            int32_t next = around[i].y * level->width + around[i].x;
            // The top row stands for the open sky over it.
            if (!level_contains(level, around[i]) || steps[next] != FAR ||
                (around[i].y > 0 && TERRAINS[level->terrain[next]].solid))
                continue;
            steps[next] = steps[queue[first]] + 1;
            queue[end++] = next;
        }
    }
    free(queue);
    return steps;
}

static int32_t steps_from(const Level *level, const int32_t *map, Cell cell) {
    return map[int_clamp(cell.y, 0, level->height - 1) * level->width +
               int_clamp(cell.x, 0, level->width - 1)];
}

float standings_share(const GameView *view, Cell cell) {
    int32_t all = steps_from(view->level, view->steps_to_goal, view->level->start);
    return 1 -
           (float)int_min(steps_from(view->level, view->steps_to_goal, cell), all) / (float)int_max(all, 1);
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
        int32_t to_go = pose.state == PLAYER_ABSENT ? FAR : steps_from(level, map, cell);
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
