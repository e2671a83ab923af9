// Floors, and the shapes that join up over them. Those have their tiles on the corners of cells, each chosen
// by which of its four cells are filled: assets/art/sheets/dungeon/_blobs.py describes the atlases.
#include <stdio.h>

#include "client/games/ruins/painting.h"

enum { ALL_FOUR = 15, TURNS = 4, ONE_LITTER_IN = 9 };

Theme ruins_theme(const Level *level) {
    return level->look.theme >= THEME_RUIN ? (Theme)level->look.theme : THEME_RUIN;
}

const Sprite *ruins_themed(const RuinsPass *pass, const char *tag) {
    char sheet[32];
    snprintf(sheet, sizeof sheet, "dungeon_%s", THEMES[ruins_theme(pass->scene->level)]);
    return sprite_in(pass->stage->sprites, sheet, tag);
}

// A material without a sprite of its own looks like the theme's.
static void find_materials(const RuinsPass *pass, const char *surface,
                           const Sprite *sprites[MATERIAL_COUNT]) {
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        char tag[32];
        snprintf(tag, sizeof tag, "%s_%s", surface, MATERIALS[material]);
        sprites[material] = ruins_themed(pass, tag);
        if (sprites[material] == NULL && material > 0) sprites[material] = sprites[MATERIAL_NONE];
    }
}

// What shows round the foot of a wall is the floor beside it.
static int paving_in(const FloorPlan *plan, int x, int y) {
    static const SDL_Point NEAR[] = {{0, 0}, {0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(NEAR); i++)
        if (!plan_wall(plan, x + NEAR[i].x, y + NEAR[i].y))
            return plan_cell(plan, x + NEAR[i].x, y + NEAR[i].y).material;
    return MATERIAL_NONE;
}

static void draw_paving(const RuinsPass *pass, SDL_Rect cells) {
    const Stage *stage = pass->stage;
    const FloorPlan *plan = &pass->ruins->plan;
    const Sprite *floors[MATERIAL_COUNT], *litter = ruins_themed(pass, "litter");
    find_materials(pass, "floor", floors);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            if (plan_buried(plan, x, y)) continue;
            const Sprite *floor = floors[paving_in(plan, x, y)];
            SDL_Point size = sprite_size(floor), at = {x * TILE_PX, y * TILE_PX};
            if (floor == NULL) continue;
            sprite_draw_part(floor, 0,
                             (SDL_Rect){wrapped(at.x, size.x), wrapped(at.y, size.y), TILE_PX, TILE_PX},
                             at.x - stage->part.x, at.y - stage->part.y);
            int noise = cell_noise(x, y);
            if (noise % ONE_LITTER_IN == 0 && floor == floors[MATERIAL_NONE])
                stage_put(stage, litter, noise >> 12, at.x + (noise >> 4 & 7), at.y + (noise >> 8 & 7));
        }
}

// A kerb, where one paving meets another.
static void draw_seams(const RuinsPass *pass, SDL_Rect cells) {
    static const SDL_Color JOINT = {23, 22, 31, 150}, EDGE = {196, 194, 180, 40};
    const FloorPlan *plan = &pass->ruins->plan;
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            for (int down = 0; down < 2; down++) {
                PlanCell here = plan_cell(plan, x, y), before = plan_cell(plan, x - !down, y - down);
                if (here.material == before.material || here.terrain == TERRAIN_SOLID ||
                    before.terrain == TERRAIN_SOLID || here.material == MATERIAL_MOSS ||
                    before.material == MATERIAL_MOSS)
                    continue;
                SDL_Rect line = {x * TILE_PX, y * TILE_PX, down ? TILE_PX : 1, down ? 1 : TILE_PX};
                stage_fill(pass->stage, line, EDGE);
                stage_fill(pass->stage, (SDL_Rect){line.x - !down, line.y - down, line.w, line.h}, JOINT);
            }
}

// The four cells round the top left corner of a cell.
typedef struct {
    int x, y;
    PlanCell cells[4];
    int walls, moss, water, fire, web; // a bit for each of the four
} Corner;

static Corner corner_at(const FloorPlan *plan, int x, int y) {
    Corner corner = {.x = x, .y = y};
    for (int i = 0; i < 4; i++) {
        PlanCell cell = corner.cells[i] = plan_cell(plan, x - 1 + i % 2, y - 1 + i / 2);
        corner.walls |= (cell.terrain == TERRAIN_SOLID) << i;
        corner.moss |= (cell.material == MATERIAL_MOSS && cell.terrain != TERRAIN_SOLID) << i;
        corner.water |= (cell.terrain == TERRAIN_WATER) << i;
        corner.fire |= (cell.terrain == TERRAIN_FIRE) << i;
        corner.web |= (cell.terrain == TERRAIN_WEB) << i;
    }
    return corner;
}

static void draw_blob(const RuinsPass *pass, const Sprite *atlas, int frame, const Corner *corner, int filled,
                      int lift_px) {
    if (filled == 0) return;
    const SDL_Rect *part = &pass->stage->part;
    sprite_draw_part(
        atlas, frame,
        (SDL_Rect){filled * TILE_PX, wrapped(corner->x + corner->y, TURNS) * TILE_PX, TILE_PX, TILE_PX},
        corner->x * TILE_PX - TILE_PX / 2 - part->x, corner->y * TILE_PX - TILE_PX / 2 - lift_px - part->y);
}

void ruins_draw_floor(const RuinsPass *pass) {
    SDL_Rect cells = stage_cells(pass->stage, 0);
    draw_paving(pass, cells);
    draw_seams(pass, cells);
    const Sprite *moss = ruins_themed(pass, "moss"), *water = ruins_themed(pass, "water"),
                 *embers = sprite_find(pass->stage->sprites, "dungeon/embers"),
                 *web = sprite_find(pass->stage->sprites, "dungeon/web"),
                 *shadow = sprite_find(pass->stage->sprites, "dungeon/shadow");
    int ripple = ruins_frame_now(pass, water, 0), glow = ruins_frame_now(pass, embers, 0);
    for (int y = cells.y; y <= cells.y + cells.h; y++)
        for (int x = cells.x; x <= cells.x + cells.w; x++) {
            Corner corner = corner_at(&pass->ruins->plan, x, y);
            if (corner.walls == ALL_FOUR) continue;
            draw_blob(pass, moss, 0, &corner, corner.moss, 0);
            draw_blob(pass, water, ripple, &corner, corner.water, 0);
            draw_blob(pass, embers, glow, &corner, corner.fire, 0);
            draw_blob(pass, shadow, 0, &corner, corner.walls, 0);
            draw_blob(pass, web, 0, &corner, corner.web, 0);
        }
    const RaidEffects *game = &pass->ruins->game;
    for (int i = 0; i < RUINS_STAINS && !pass->stage->still; i++)
        stage_centre(pass->stage, game->stains[i].sprite, i, game->stains[i].at, (SpriteStyle){0});
}

void ruins_draw_walls(const RuinsPass *pass) {
    SDL_Rect cells = stage_cells(pass->stage, 0);
    const Sprite *walls[MATERIAL_COUNT];
    find_materials(pass, "wall", walls);
    for (int y = cells.y; y <= cells.y + cells.h; y++)
        for (int x = cells.x; x <= cells.x + cells.w; x++) {
            Corner corner = corner_at(&pass->ruins->plan, x, y);
            int material = MATERIAL_NONE;
            bool capped = false;
            for (int i = 3; i >= 0; i--) {
                PlanCell cell = corner.cells[i];
                if (cell.terrain == TERRAIN_SOLID && cell.material != MATERIAL_NONE) material = cell.material;
                capped |= cell.free_standing;
                if (cell.free_standing && plan_pillar(&pass->ruins->plan, x - 1 + i % 2, y - 1 + i / 2))
                    corner.walls = 0;
            }
            draw_blob(pass, walls[material], capped, &corner, corner.walls, TILE_PX / 2);
        }
}
