#include "client/games/lessons.h"

#include <math.h>

enum { NEAR_PX = 130 };

bool enemy_near(const Scene *scene, ObjectKind kind) {
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type == FIGURE_ACTOR && object_class(figure->kind)->role == ROLE_ENEMY &&
            (kind == OBJECT_NONE || figure->kind == kind) &&
            hypotf(figure->x - scene->focus_x, figure->y - scene->focus_y) < NEAR_PX)
            return true;
    return false;
}

bool terrain_near(const Scene *scene, Terrain terrain, int32_t across_tiles, int32_t below_tiles) {
    Cell cell = cell_of(scene_player(scene)->body.x, scene_player(scene)->body.y - 1);
    for (int32_t x = cell.x - across_tiles; x <= cell.x + across_tiles; x++)
        if (level_terrain(scene->level, x, cell.y + below_tiles) == terrain) return true;
    return false;
}

bool on_ledge(const Scene *scene) {
    return scene_player(scene)->state == PLAYER_STANDING && terrain_near(scene, TERRAIN_LEDGE, 0, 1);
}
