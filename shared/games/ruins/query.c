#include "shared/games/ruins/query.h"

bool ruins_is_arena(const Level *level) {
    for (int32_t i = 0; i < level->object_count; i++)
        if (enemy_is_boss(level->objects[i].kind)) return true;
    return false;
}

const Actor *ruins_boss(const World *world) {
    for (int32_t i = 0; i < world->head.actor_count; i++)
        if (enemy_is_boss(world->actors[i].kind) && world->actors[i].state != ACTOR_GONE)
            return &world->actors[i];
    return NULL;
}

int32_t ruins_crystals_needed(const Level *level) {
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < level->markers.count; i++)
        if (level->markers.items[i].kind == OBJECT_CHEST)
            least = int_min(least, level->markers.items[i].params[CHEST_CRYSTALS]);
    return least == INT32_MAX ? 0 : least;
}

int32_t ruins_party(const World *world) {
    int32_t party = 0;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) party += world->players[slot].seat == SEAT_TAKEN;
    return int_max(party, 1);
}

bool ruins_cell_open(const World *world, const Level *level, Cell cell, Lane lane) {
    if (!level_contains(level, cell)) return false;
    int32_t at = cell.y * level->width + cell.x;
    if (level->terrain[at] == TERRAIN_WATER && lane == LANE_FEET) return false;
    // Most cells are bare floor, and this is the hottest call in a raid.
    if (level->terrain[at] == TERRAIN_EMPTY && level->fixture_at[at] == 0) return true;
    return !world_solid(world, level, cell.x, cell.y);
}

bool ruins_lane_clear(const World *world, const Level *level, Vec from, Vec to, Fixed radius, Lane lane) {
    Vec upper = from.y <= to.y ? from : to, lower = from.y <= to.y ? to : from;
    Vec span = vec_between(upper, lower);
    for (int32_t y = tile_of(upper.y - radius); y <= tile_of(lower.y + radius - 1); y++) {
        // Where the centre is as the square enters this row, and as it leaves.
        Fixed enters = upper.x, leaves = lower.x;
        Fixed top = y * TILE - radius - upper.y, bottom = top + TILE + 2 * radius;
        if (top > 0 && span.y > 0) enters = upper.x + (Fixed)((int64_t)span.x * top / span.y);
        if (bottom < span.y) leaves = upper.x + (Fixed)((int64_t)span.x * bottom / span.y);
        int32_t last = tile_of(int_max(enters, leaves) + radius - 1);
        for (int32_t x = tile_of(int_min(enters, leaves) - radius); x <= last; x++)
            if (!ruins_cell_open(world, level, (Cell){x, y}, lane)) return false;
    }
    return true;
}
