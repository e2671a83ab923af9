// What stands about behind the play: the landmarks, and in front of them the smaller props.
#include "client/games/paris/painting.h"

enum {
    PROP_REACH_CELLS = 5,      // no prop but a landmark is taller or wider
    LANDMARK_REACH_CELLS = 15, // from its cell, upwards or to one side
    LANDMARKS_A_SCREEN = 16,   // at most, so that a level painted full of them is no slower than a crowd
    SPARE_PROP_CELLS = 6,      // between the props that an undecorated street is given
};

// Gives whether any of it is in sight.
static bool draw_landmark(const ParisPass *pass, Prop prop, Cell at) {
    const Stage *stage = pass->stage;
    bool seen = false;
    for (int moving = 0; moving < 2; moving++) {
        const Sprite *sprite = sprite_of_landmark(stage->sprites, prop, pass->art->theme, moving);
        SDL_Point size = sprite_size(sprite);
        SDL_Rect place = {at.x * TILE_PX + (TILE_PX - size.x) / 2, (at.y + 1) * TILE_PX - size.y, size.x,
                          size.y};
        if (!SDL_HasIntersection(&place, &stage->part)) continue;
        seen = true;
        stage_put(stage, sprite, sprite_frame_at(sprite, stage->clock), place.x, place.y);
    }
    return seen;
}

void paris_draw_landmarks(const ParisPass *pass) {
    SDL_Rect cells = paris_cells_within(pass, LANDMARK_REACH_CELLS), part = pass->stage->part;
    int left = LANDMARKS_A_SCREEN * int_max(1, part.w / CANVAS_WIDTH) * int_max(1, part.h / CANVAS_HEIGHT);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            Prop prop = pass->level->look.props[y * pass->level->width + x];
            if (prop_is_landmark(prop) && left > 0) left -= draw_landmark(pass, prop, (Cell){x, y});
        }
}

// A street that has been left bare gets lamps and trees of its own.
static Prop spare_prop(const Level *level, Cell at) {
    static const Prop CHOICES[] = {PROP_TREE, PROP_BENCH, PROP_TREE, PROP_COLUMN, PROP_TABLE, PROP_BUSH};
    if (at.x % SPARE_PROP_CELLS != 3 || at.y + 1 >= level->height || level->look.theme == THEME_METRO ||
        !solid_at(level, at.x, at.y + 1) ||
        level->look.materials[(at.y + 1) * level->width + at.x] != MATERIAL_NONE)
        return PROP_NONE;
    for (int x = int_max(0, at.x - 2 * SPARE_PROP_CELLS);
         x < int_min(level->width, at.x + 2 * SPARE_PROP_CELLS); x++)
        if (level->look.props[at.y * level->width + x] != PROP_NONE) return PROP_NONE;
    for (int x = at.x - 1; x <= at.x + 1; x++)
        for (int y = at.y - 3; y <= at.y + 1; y++)
            if (level_terrain(level, x, y) != (y > at.y ? TERRAIN_SOLID : TERRAIN_EMPTY)) return PROP_NONE;
    return at.x / SPARE_PROP_CELLS % 3 == 0 ? PROP_LAMP : CHOICES[cell_noise(at.x, at.y) % COUNT_OF(CHOICES)];
}

void paris_draw_props(const ParisPass *pass) {
    const Level *level = pass->level;
    SDL_Rect cells = paris_cells_within(pass, PROP_REACH_CELLS);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            Prop prop = level->look.props[y * level->width + x];
            if (prop == PROP_NONE) prop = spare_prop(level, (Cell){x, y});
            if (prop == PROP_NONE || prop_is_landmark(prop)) continue;
            // One that stands on the wall behind fades with it, so that the wall's top is not taken for
            // ground.
            const Sprite *sprite = pass->art->props[level_terrain(level, x, y + 1) != TERRAIN_EMPTY][prop];
            SDL_FPoint foot = foot_of((Cell){x, y});
            int frame =
                prop == PROP_FOUNTAIN ? sprite_frame_at(sprite, pass->stage->clock) : cell_noise(x, y);
            if (prop == PROP_LAMP) stage_stand(pass->stage, pass->art->halo, 0, foot, 0, (SpriteStyle){0});
            stage_stand(pass->stage, sprite, frame, foot, 0, (SpriteStyle){0});
        }
}
