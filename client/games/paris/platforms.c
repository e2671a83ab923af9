// Moving platforms, which look like what suits their place: a barge, a Métro train or a girder on a cable.
#include <math.h>

#include "client/games/paris/painting.h"
#include "shared/sim/step.h"

enum {
    BARGE_DRAUGHT_CELLS = 1, // a platform with water this near below it floats
    TRAIN_CELLS = 3,         // from its roof to the rails
    WHEEL_PX_A_FRAME = 3,
};

static const SDL_Color CABLE = {54, 63, 94, 255};

static bool is_level(const LevelObject *platform) {
    for (int i = 0; i < platform->path_count; i++)
        if (platform->path[i].y != 0) return false;
    return true;
}

static bool floats(const Level *level, const LevelObject *platform) {
    for (int below = 0; below <= BARGE_DRAUGHT_CELLS; below++)
        if (level_terrain(level, platform->cell.x, platform->cell.y + below) == TERRAIN_WATER)
            return is_level(platform);
    return false;
}

static bool is_train(const Level *level, const LevelObject *platform) {
    Cell at = platform->cell;
    bool on_rails =
        solid_at(level, at.x, at.y + TRAIN_CELLS) && !solid_at(level, at.x, at.y + TRAIN_CELLS - 1);
    return level->look.theme == THEME_METRO && (floats(level, platform) || (on_rails && is_level(platform)));
}

// The rail shows where a platform will go.
static void draw_rail(const ParisPass *pass, const LevelObject *platform) {
    const Stage *stage = pass->stage;
    const Sprite *wheel = sprite_find(stage->sprites, "paris/wheel");
    SDL_Point home = {platform->cell.x * TILE_PX + platform->params[PLATFORM_WIDTH] * TILE_PX / 2,
                      platform->cell.y * TILE_PX + 4},
              from = home;
    canvas_set_colour(stage->canvas, CABLE);
    for (int i = 0; i <= platform->path_count; i++) {
        SDL_Point to = from;
        if (i < platform->path_count)
            to = (SDL_Point){home.x + platform->path[i].x * TILE_PX, home.y + platform->path[i].y * TILE_PX};
        SDL_RenderDrawLine(stage->canvas->renderer, from.x - stage->part.x, from.y - stage->part.y,
                           to.x - stage->part.x, to.y - stage->part.y);
        stage_centre(stage, wheel, 0, (SDL_FPoint){(float)from.x, (float)from.y}, (SpriteStyle){0});
        from = to;
    }
}

// It has a cab at each end, doors and windows counted inwards from them, and a pair of wheels behind each
// cab.
static void draw_train(const Stage *stage, SDL_Point at, int width) {
    const Sprite *cab = sprite_find(stage->sprites, "paris/cab"),
                 *side = sprite_find(stage->sprites, "paris/carriage"),
                 *wheel = sprite_find(stage->sprites, "paris/carriage_wheel");
    for (int i = 0; i < width; i++) {
        int x = at.x + i * TILE_PX, from_end = int_min(i, width - 1 - i);
        stage_put(stage, from_end == 0 ? cab : side, from_end == 0 ? i > 0 : from_end - 1, x, at.y);
        if (width < 4 ? from_end == 0 : from_end == 1 || (from_end == 2 && width > 6))
            stage_put(stage, wheel, at.x / WHEEL_PX_A_FRAME, x, at.y);
    }
}

static void draw_platform(const ParisPass *pass, const Figure *figure, bool train) {
    const Stage *stage = pass->stage;
    int width = figure->object->params[PLATFORM_WIDTH];
    SDL_Point at = {(int)floorf(figure->x) - width * TILE_PX / 2, (int)floorf(figure->y)};
    bool barge = floats(pass->level, figure->object);
    if (!train && !barge) draw_rail(pass, figure->object);
    if (!stage_sees(stage, figure->x, figure->y, (width + TRAIN_CELLS) * TILE_PX)) return;
    if (train) {
        draw_train(stage, at, width);
        return;
    }
    const Sprite *sprite = sprite_find(stage->sprites, barge ? "paris/barge" : "paris/girder");
    for (int i = 0; i < width; i++)
        stage_put(stage, sprite, (i == 0 ? END_LEFT : 0) | (i == width - 1 ? END_RIGHT : 0),
                  at.x + i * TILE_PX, at.y);
}

void paris_draw_platforms(const ParisPass *pass, bool over_water) {
    const Scene *scene = pass->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type != FIGURE_ACTOR || figure->kind != OBJECT_PLATFORM) continue;
        bool train = is_train(pass->level, figure->object);
        if (over_water == (train && floats(pass->level, figure->object))) draw_platform(pass, figure, train);
    }
}
