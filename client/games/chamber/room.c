// The Chamber's walls: what is behind and around the room, and its terrain.
#include <math.h>

#include "client/games/chamber/painting.h"

enum {
    BLOCK_MARGIN_PX = 3,
    BLOCK_VARIANTS = 6,
    SHADOW_PX = 4,
    WATCHERS = 3,
    WATCHER_X = 182,
    WATCHER_Y = 44,
    WATCHER_GAP = 42,
    TALLY_X = 176,
    TALLY_Y = 104,
    TALLIES_ACROSS = 7,
    TALLY_ROWS = 3,
};

static const Sprite *wall_sprite(const Stage *stage, const char *tag) {
    return sprite_in(stage->sprites, "lab_wall", tag);
}

static void draw_works(const Stage *stage, const ChamberDrawState *lab, SDL_Point room_px) {
    static const struct {
        const char *tag;
        SDL_Point at; // from the room's corner
    } WHEELS[] = {{"gear", {-52, 14}}, {"cog", {-42, 64}},  {"gear", {-46, 228}}, {"cog", {-56, 198}},
                  {"gear", {476, 60}}, {"cog", {494, 110}}, {"gear", {472, 232}}, {"cog", {482, -8}},
                  {"cog", {96, -30}},  {"cog", {352, -30}}};
    const Sprite *works = wall_sprite(stage, "works");
    SDL_Point size = sprite_size(works);
    stage_put(stage, works, 0, (room_px.x - size.x) / 2, (room_px.y - size.y) / 2);
    for (int i = 0; i < COUNT_OF(WHEELS); i++)
        stage_put(stage, wall_sprite(stage, WHEELS[i].tag), (int)lab->gear_turn, WHEELS[i].at.x,
                  WHEELS[i].at.y);
    const Sprite *frame = wall_sprite(stage, "frame");
    size = sprite_size(frame);
    stage_put(stage, frame, 0, (room_px.x - size.x) / 2, (room_px.y - size.y) / 2);
}

// Those behind the glass follow the player with their eyes, and take notes.
static void draw_watchers(const Stage *stage, float watched_x) {
    for (int i = 0; i < WATCHERS; i++) {
        int x = WATCHER_X + i * WATCHER_GAP;
        int gaze = (int)SDL_clamp((watched_x - (float)x + 44) / 40, 0, 2),
            beat = (int)stage->clock / 8 + 9 * i;
        bool jots = beat % 32 < 12 && beat % 2 == 0;
        stage_put(stage, wall_sprite(stage, "watcher"), (3 * i + gaze) * 2 + jots, x, WATCHER_Y);
    }
}

void lab_draw_surroundings(const Stage *stage, const ChamberDrawState *lab, SDL_Point room_px, int wall,
                           float watched_x) {
    const Sprite *depth = wall_sprite(stage, "depth");
    const SDL_Rect *part = &stage->part;
    const SDL_Point size = {CHAMBER_WIDTH * TILE_PX, CHAMBER_HEIGHT * TILE_PX};
    if (part->x < 0 || part->y < 0 || part->x + part->w > size.x || part->y + part->h > size.y) {
        stage_fill(stage, *part, LAB_INK);
        draw_works(stage, lab, size);
    }
    if (room_px.x > size.x || room_px.y > size.y)
        stage_fill(stage, (SDL_Rect){0, 0, room_px.x, room_px.y}, LAB_GREY);
    stage_put(stage, wall_sprite(stage, "wall"), wall, 0, 0);
    stage_put(stage, depth, 0, 0, int_max(room_px.y, size.y) - sprite_size(depth).y);
    if (wall == 0) draw_watchers(stage, watched_x);
}

void lab_draw_flood(const Stage *stage, const Scene *scene) {
    const Level *room = scene->level;
    int top = chamber_flood(scene->world, room) / FIXED_ONE, foot = room->height * TILE_PX;
    if (top >= foot) return;
    SDL_Color wash = LAB_RED;
    wash.a = 190;
    stage_fill(stage, (SDL_Rect){0, top, room->width * TILE_PX, foot - top}, wash);
    for (int x = 0; x < room->width; x++)
        sprite_draw_part(lab_sprite(stage, "pool"), (int)stage->clock / 8,
                         (SDL_Rect){0, 0, TILE_PX, TILE_PX / 2}, x * TILE_PX - stage->part.x,
                         top - TILE_PX / 4 - stage->part.y);
}

void lab_draw_tally(const Stage *stage, int32_t rounds) {
    for (int i = 0; i < TALLIES_ACROSS * TALLY_ROWS && 5 * i < rounds; i++)
        stage_put(stage, wall_sprite(stage, "tally"), int_min(rounds - 5 * i, 5) - 1,
                  TALLY_X + i % TALLIES_ACROSS * 19, TALLY_Y + i / TALLIES_ACROSS * 13);
}

static SDL_Rect cells_in_sight(const Stage *stage, const Level *room) {
    SDL_Rect cells = stage_cells(stage, 1);
    return SDL_IntersectRect(&cells, &(SDL_Rect){0, 0, room->width, room->height}, &cells) ? cells
                                                                                           : (SDL_Rect){0};
}

// The room's edge carries on outside it.
static Terrain terrain_at(BlockLayout layout, int x, int y) {
    const Level *room = layout.room;
    return (Terrain)
        layout.terrain[int_clamp(y, 0, room->height - 1) * room->width + int_clamp(x, 0, room->width - 1)];
}

// Glass ends at anything else. Ink runs on under glass, so that no paper shows between them.
static int open_sides(BlockLayout layout, int x, int y) {
    static const Cell AROUND[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    bool glass = terrain_at(layout, x, y) == TERRAIN_GLASS;
    int sides = 0;
    for (int i = 0; i < COUNT_OF(AROUND); i++) {
        Cell next = {x + AROUND[i].x, y + AROUND[i].y};
        Terrain terrain = terrain_at(layout, next.x, next.y);
        if (glass ? terrain != TERRAIN_GLASS || !level_contains(layout.room, next) : !TERRAINS[terrain].solid)
            sides |= 1 << i;
    }
    return sides;
}

void lab_draw_block(const Stage *stage, Terrain terrain, int sides, Cell cell, SDL_Point at) {
    stage_put(stage, lab_sprite(stage, terrain == TERRAIN_GLASS ? "glass" : "block"),
              sides * BLOCK_VARIANTS + cell_noise(cell.x, cell.y) % BLOCK_VARIANTS, at.x - BLOCK_MARGIN_PX,
              at.y - BLOCK_MARGIN_PX);
}

void lab_draw_shadows(const Stage *stage, BlockLayout layout) {
    const Sprite *shadow = lab_sprite(stage, "shadow");
    SDL_Rect cells = cells_in_sight(stage, layout.room);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            bool covered = TERRAINS[terrain_at(layout, x + 1, y)].solid &&
                           TERRAINS[terrain_at(layout, x, y + 1)].solid &&
                           TERRAINS[terrain_at(layout, x + 1, y + 1)].solid;
            if (TERRAINS[terrain_at(layout, x, y)].solid && !covered)
                stage_put(stage, shadow, 0, x * TILE_PX + SHADOW_PX, y * TILE_PX + SHADOW_PX);
        }
}

void lab_draw_blocks(const Stage *stage, BlockLayout layout) {
    SDL_Rect cells = cells_in_sight(stage, layout.room);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (TERRAINS[terrain_at(layout, x, y)].solid)
                lab_draw_block(stage, terrain_at(layout, x, y), open_sides(layout, x, y), (Cell){x, y},
                               (SDL_Point){x * TILE_PX, y * TILE_PX});
}

void lab_grow(const Stage *stage, const Sprite *sprite, int frame, SDL_FPoint foot, float grown) {
    SDL_Point size = sprite_size(sprite);
    int height = (int)((float)size.y * (grown + sinf(grown * 3.14159F) * 0.5F) + 0.5F);
    if (height <= 0) return;
    SDL_Rect to = {(int)floorf(foot.x) - size.x / 2 - stage->part.x,
                   (int)floorf(foot.y) - height - stage->part.y, size.x, height};
    sprite_draw_styled(sprite, frame, to, (SpriteStyle){0});
}

static void draw_fitting(const Stage *stage, const Level *room, const World *world, Cell cell, float grown) {
    SDL_FPoint foot = lab_cell_foot(cell);
    int frame = cell_noise(cell.x, cell.y) % 8;
    const char *tag = NULL;
    switch (level_terrain(room, cell.x, cell.y)) {
    case TERRAIN_LEDGE: tag = "ledge"; break;
    case TERRAIN_FIRE:
        tag = "spikes";
        frame += (int)stage->clock / 10;
        break;
    case TERRAIN_WATER:
        tag = level_terrain(room, cell.x, cell.y - 1) == TERRAIN_WATER ? "pool_deep" : "pool";
        frame = (int)stage->clock / 8;
        break;
    case TERRAIN_CRUMBLE: {
        int32_t age = world != NULL ? world_crumble_age(world, room, cell) : -1;
        tag = age < CRUMBLE_SHAKE_TICKS ? "crumble" : "crumbled";
        if (age >= 0 && age < CRUMBLE_SHAKE_TICKS) foot.x += age / 2 % 2 == 0 ? 1.0F : -1.0F;
        break;
    }
    default: return;
    }
    lab_grow(stage, lab_sprite(stage, tag), frame, foot, grown);
}

void lab_draw_fittings(const Stage *stage, const Level *room, const World *world, float grown) {
    SDL_Rect cells = cells_in_sight(stage, room);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            draw_fitting(stage, room, world, (Cell){x, y}, grown);
}
