// The change of rooms. The simulation is already in the new one; here the old one's blocks slide into it,
// along rows and columns, in a wave that spreads from the flag.
#include <math.h>

#include "client/games/chamber/painting.h"

static const float WAVE_TICKS_PER_CELL = 0.55F, MOVE_TICKS = 26, SHRINK_TICKS = 8;

static const Burst THUD = {.count = 1, .sprite = "lab/puff", .scatter = {7, 7}, .speed = 0.5F, .life = 16};

float lab_slide_ticks(const Scene *scene) {
    return scene->tick - (float)(scene->world->head.room_since - CHAMBER_SLIDE_TICKS);
}

static int index_of(Cell cell) {
    return cell.y * CHAMBER_WIDTH + cell.x;
}

static bool is_standard(const Level *room) {
    return room->width == CHAMBER_WIDTH && room->height == CHAMBER_HEIGHT;
}

// The nearest cell in the same row or column where `cells` holds `wanted`, or any block if that is empty.
static bool find_in_line(const uint8_t *cells, Cell from, Terrain wanted, Cell *found) {
    static const Cell WAYS[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    for (int away = 1; away < CHAMBER_WIDTH; away++)
        for (int i = 0; i < COUNT_OF(WAYS); i++) {
            Cell at = {from.x + WAYS[i].x * away, from.y + WAYS[i].y * away};
            if (at.x < 0 || at.x >= CHAMBER_WIDTH || at.y < 0 || at.y >= CHAMBER_HEIGHT) continue;
            uint8_t there = cells[index_of(at)];
            if (wanted == TERRAIN_EMPTY ? there == TERRAIN_EMPTY : there != wanted) continue;
            *found = at;
            return true;
        }
    return false;
}

static void add_mover(Slide *slide, Cell from, Cell to, Terrain terrain, bool stays) {
    Cell home = stays ? to : from;
    float away = hypotf((float)(home.x - slide->dock.x), (float)(home.y - slide->dock.y));
    slide->movers[slide->count++] = (SlidingBlock){from, to, terrain, away * WAVE_TICKS_PER_CELL, stays};
}

// The blocks that two rooms have in common.
static void keep_common(uint8_t kept[LAB_CELLS], const Level *old, const Level *new) {
    for (int i = 0; i < LAB_CELLS; i++)
        kept[i] = old->terrain[i] == new->terrain[i] && TERRAINS[old->terrain[i]].solid ? old->terrain[i] : 0;
}

static void plan(Slide *slide, const Level *old, const Level *new, Cell dock) {
    uint8_t kept[LAB_CELLS], spare[LAB_CELLS];
    keep_common(kept, old, new);
    for (int i = 0; i < LAB_CELLS; i++)
        spare[i] = TERRAINS[old->terrain[i]].solid && kept[i] == 0 ? old->terrain[i] : 0;
    *slide = (Slide){.old_hash = old->hash, .new_hash = new->hash, .dock = dock};
    for (int i = 0; i < LAB_CELLS; i++) {
        Terrain terrain = (Terrain) new->terrain[i];
        if (!TERRAINS[terrain].solid || kept[i] != 0) continue;
        Cell to = {i % CHAMBER_WIDTH, i / CHAMBER_WIDTH}, from = {to.x, CHAMBER_HEIGHT};
        if (find_in_line(spare, to, terrain, &from))
            spare[index_of(from)] = 0;
        else
            find_in_line(kept, to, TERRAIN_EMPTY, &from);
        add_mover(slide, from, to, terrain, true);
    }
    for (int i = 0; i < LAB_CELLS; i++) {
        if (spare[i] == 0) continue;
        Cell from = {i % CHAMBER_WIDTH, i / CHAMBER_WIDTH}, to = {from.x, CHAMBER_HEIGHT};
        find_in_line(kept, from, TERRAIN_EMPTY, &to);
        add_mover(slide, from, to, (Terrain)spare[i], false);
    }
}

// Draws it if it is moving, and otherwise puts it among those that stand.
static void draw_mover(Stage *stage, const SlidingBlock *mover, float ticks, uint8_t standing[LAB_CELLS]) {
    float share = lab_share(ticks - mover->delay, MOVE_TICKS), eased = lab_ease(share);
    if (share > 0 && share < 1) {
        SDL_Point at = {
            mover->from.x * TILE_PX + (int)((float)((mover->to.x - mover->from.x) * TILE_PX) * eased),
            mover->from.y * TILE_PX + (int)((float)((mover->to.y - mover->from.y) * TILE_PX) * eased)};
        lab_draw_block(stage, mover->terrain, BLOCK_ALONE, mover->to, at);
        return;
    }
    Cell cell = share > 0 ? mover->to : mover->from;
    if (cell.y >= CHAMBER_HEIGHT || (share > 0 && !mover->stays)) return;
    if (share > 0 || standing[index_of(cell)] == 0) standing[index_of(cell)] = (uint8_t)mover->terrain;
    if (share > 0 && ticks - stage->ticks < mover->delay + MOVE_TICKS && cell_noise(cell.x, cell.y) % 3 == 0)
        stage_burst(stage, &THUD, lab_cell_foot((Cell){cell.x, cell.y - 1}));
}

bool lab_draw_slide(Stage *stage, Slide *slide, const Scene *scene) {
    float ticks = lab_slide_ticks(scene);
    if (stage->still || ticks >= CHAMBER_SLIDE_TICKS) return false;
    const Level *old = chamber_last_room(scene->world, scene->set), *new = scene->level;
    if (old == NULL || !is_standard(old) || !is_standard(new)) return false;
    Cell dock = chamber_entry(new, chamber_state(scene->world)->reversed != 0);
    if (slide->old_hash != old->hash || slide->new_hash != new->hash || slide->dock.x != dock.x ||
        slide->dock.y != dock.y)
        plan(slide, old, new, dock);
    uint8_t standing[LAB_CELLS];
    keep_common(standing, old, new);
    lab_draw_fittings(stage, old, NULL, 1 - lab_share(ticks, SHRINK_TICKS));
    for (int i = 0; i < slide->count; i++) draw_mover(stage, &slide->movers[i], ticks, standing);
    lab_draw_shadows(stage, (BlockLayout){new, standing});
    lab_draw_blocks(stage, (BlockLayout){new, standing});
    return true;
}
