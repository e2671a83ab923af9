// What stands in a cell: the terrains that are not plain ground, bread, checkpoints and the flag.
#include <math.h>

#include "client/games/looks.h"
#include "client/games/paris/painting.h"
#include "shared/games/paris/paris.h"
#include "shared/level/build.h"

enum {
    FIXTURE_REACH_CELLS = 5, // the flag is the tallest
    AWNING_LIP_PX = 4,
    CRUMBLE_RETURN_TICKS = 24,
    BELT_PX_A_TICK_TENTHS = 16,
};

static const Sprite *thing(const ParisPass *pass, const char *tag) {
    return sprite_in(pass->stage->sprites, "paris", tag);
}

static int free_ends(const Level *level, Cell at) {
    Terrain own = drawn_cell(level, at.x, at.y).terrain;
    return (drawn_cell(level, at.x - 1, at.y).terrain != own ? END_LEFT : 0) |
           (drawn_cell(level, at.x + 1, at.y).terrain != own ? END_RIGHT : 0);
}

// Frames are at rest, pressed down and sprung up.
static int awning_frame(const ParisPass *pass, Cell at) {
    Cell bounced = pass->paris->game.awning;
    float left = pass->stage->still ? 0 : pass->paris->game.bounce / BOUNCE_TICKS;
    bool moving = left > 0 && at.y == bounced.y && int_abs(at.x - bounced.x) <= 3;
    return free_ends(pass->level, at) + END_COUNT * (!moving ? 0 : left > 0.7F || left < 0.25F ? 1 : 2);
}

// Frames are whole, cracked and gone.
static void draw_crumble(const ParisPass *pass, Cell at) {
    const Sprite *sprite = thing(pass, "crumble");
    int age = world_crumble_age(pass->scene->world, pass->level, at), x = at.x * TILE_PX, y = at.y * TILE_PX;
    int returns_in = CRUMBLE_SHAKE_TICKS + CRUMBLE_GONE_TICKS - age;
    if (age < CRUMBLE_SHAKE_TICKS) {
        stage_put(pass->stage, sprite, age >= 0, x + (age >= 0 ? age / 2 % 3 - 1 : 0), y);
        return;
    }
    stage_put(pass->stage, sprite, 2, x, y);
    if (returns_in < CRUMBLE_RETURN_TICKS)
        stage_stand(pass->stage, sprite, 0, foot_of(at), 0,
                    (SpriteStyle){.fade = 0.4F + 0.6F * (float)returns_in / CRUMBLE_RETURN_TICKS});
}

static void draw_draught(const ParisPass *pass, Cell at) {
    bool top = level_terrain(pass->level, at.x, at.y - 1) != TERRAIN_DRAUGHT;
    const Sprite *air = thing(pass, top ? "draught_top" : "draught"), *grate = thing(pass, "grate");
    paris_put_cell(pass, air, sprite_frame_at(air, pass->stage->clock) + at.x * 13, at, at);
    if (solid_at(pass->level, at.x, at.y + 1))
        paris_put(pass, grate, sprite_frame_at(grate, pass->stage->clock), (Cell){at.x, at.y + 1});
}

static void draw_terrain(const ParisPass *pass, Cell at, Terrain terrain) {
    const Stage *stage = pass->stage;
    int x = at.x * TILE_PX, y = at.y * TILE_PX;
    switch (terrain) {
    case TERRAIN_LEDGE: stage_put(stage, thing(pass, "ledge"), free_ends(pass->level, at), x, y); break;
    case TERRAIN_LADDER:
        stage_put(stage, thing(pass, "ladder"), drawn_cell(pass->level, at.x, at.y - 1).terrain != terrain, x,
                  y);
        break;
    case TERRAIN_AWNING:
        stage_put(stage, thing(pass, "awning"), awning_frame(pass, at), x, y - AWNING_LIP_PX);
        break;
    case TERRAIN_CRUMBLE: draw_crumble(pass, at); break;
    case TERRAIN_BELT_LEFT:
    case TERRAIN_BELT_RIGHT:
        stage_stand(stage, thing(pass, "belt"), (int)(stage->clock * BELT_PX_A_TICK_TENTHS / 10), foot_of(at),
                    0, (SpriteStyle){.flipped = terrain == TERRAIN_BELT_LEFT});
        break;
    case TERRAIN_DRAUGHT: draw_draught(pass, at); break;
    case TERRAIN_FIRE: {
        const Sprite *fire = thing(pass, "fire");
        stage_stand(stage, fire, sprite_frame_at(fire, stage->clock) + at.x * 2, foot_of(at), 0,
                    (SpriteStyle){0});
        break;
    }
    default: break;
    }
}

void paris_draw_terrain(const ParisPass *pass) {
    SDL_Rect cells = paris_cells_within(pass, 1);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            draw_terrain(pass, (Cell){x, y}, level_terrain(pass->level, x, y));
}

static bool is_water(const Level *level, int x, int y) {
    return drawn_cell(level, x, y).terrain == TERRAIN_WATER;
}

// The surface goes on under a single block, but not under a hull.
static bool is_surface(const Level *level, Cell at) {
    if (!solid_at(level, at.x, at.y - 1)) return !is_water(level, at.x, at.y - 1);
    return drawn_cell(level, at.x - 1, at.y - 1).terrain == TERRAIN_EMPTY ||
           drawn_cell(level, at.x + 1, at.y - 1).terrain == TERRAIN_EMPTY;
}

// Water with air beside it is falling.
static void draw_water(const ParisPass *pass, Cell at) {
    const Level *level = pass->level;
    const ThemeArt *art = pass->art;
    const Sprite *sprite = is_surface(level, at) ? art->waves : art->deep;
    paris_put_cell(pass, sprite, sprite_frame_at(sprite, pass->stage->clock), at, at);
    int depth = 0;
    while (depth < sprite_frame_count(art->murk) && is_water(level, at.x, at.y - 1 - depth)) depth++;
    if (depth > 0) paris_put(pass, art->murk, depth - 1, at);
    for (int side = -1; side <= 1 && sprite == art->deep; side += 2)
        if (drawn_cell(level, at.x + side, at.y).terrain == TERRAIN_EMPTY)
            stage_stand(pass->stage, art->falls, sprite_frame_at(art->falls, pass->stage->clock), foot_of(at),
                        0, (SpriteStyle){.flipped = side > 0});
}

void paris_draw_water(const ParisPass *pass) {
    SDL_Rect cells = paris_cells(pass, 0);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (is_water(pass->level, x, y)) draw_water(pass, (Cell){x, y});
}

static void draw_bread(const ParisPass *pass, Cell at) {
    const Stage *stage = pass->stage;
    const Sprite *bread = thing(pass, "bread");
    float time = stage->clock + (float)at.x * 9;
    SDL_FPoint centre = {foot_of(at).x, foot_of(at).y - TILE_PX / 2.0F + roundf(1.4F * sinf(time / 14))};
    stage_centre(stage, thing(pass, "glow"), 0, centre, (SpriteStyle){0});
    stage_centre(stage, bread, sprite_frame_at(bread, time), centre, (SpriteStyle){0});
}

static void draw_fixture(const ParisPass *pass, const LevelObject *object) {
    const Level *level = pass->level;
    const World *world = pass->scene->world;
    if (object->kind == OBJECT_BREAD) {
        if (!bit_get(world->taken, (int32_t)(object - level->pickups.items))) draw_bread(pass, object->cell);
        return;
    }
    int32_t last = paris_followed(pass->scene)->checkpoint;
    // In a scramble the flag does nothing.
    if (object->kind == OBJECT_FLAG && world->head.mode == MODE_SCRAMBLE) return;
    const Sprite *sprite = thing(pass, object->kind == OBJECT_FLAG                 ? "flag"
                                       : last == 1 + object - level->markers.items ? "checkpoint_reached"
                                                                                   : "checkpoint");
    const Actor *quarry = object->kind == OBJECT_FLAG ? paris_quarry(world) : NULL;
    bool shut = quarry != NULL && quarry->health > 0;
    SDL_FPoint foot = foot_of(object->cell);
    stage_stand(pass->stage, sprite, sprite_frame_at(sprite, pass->stage->clock), foot, 0,
                (SpriteStyle){.fade = shut ? 0.5F : 0});
    if (shut)
        stage_centre(pass->stage, sprite_find(pass->stage->sprites, "ui/lock"), 0,
                     (SDL_FPoint){foot.x, foot.y - 20}, (SpriteStyle){0});
}

void paris_draw_fixtures(const ParisPass *pass) {
    const Level *level = pass->level;
    SDL_Rect cells = paris_cells_within(pass, FIXTURE_REACH_CELLS);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            int code = level->fixture_at[y * level->width + x];
            if (code > 0) draw_fixture(pass, &level->objects[code - 1]);
        }
    if (pass->stage->still && level_count(level, OBJECT_START) > 0)
        stage_stand(pass->stage, sprite_of_object(pass->stage->sprites, OBJECT_START), 0,
                    foot_of(level->start), 0, (SpriteStyle){0});
}
