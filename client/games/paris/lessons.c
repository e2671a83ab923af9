// The hints of the race and the scramble.
#include "client/games/paris/painting.h"
#include "shared/games/paris/arena.h"

enum { SIGHT_TILES = 9, SIGHT_ROWS = 5, WIDEST_SHAFT_TILES = 6, LOWEST_SHAFT_TILES = 6 };

static bool gunman_near(const Scene *scene) {
    return enemy_near(scene, OBJECT_MAFIA);
}

static bool ladder_near(const Scene *scene) {
    return terrain_near(scene, TERRAIN_LADDER, 3, 0);
}

static bool has_died(const Scene *scene) {
    return scene_player(scene)->state == PLAYER_DEAD;
}

static bool under_way(const Scene *scene) {
    return scene_player(scene)->state == PLAYER_RUNNING && scene->world->head.tick > 4 * TICKS_PER_SECOND;
}

static bool sliding(const Scene *scene) {
    return scene_player(scene)->state == PLAYER_SLIDING;
}

static bool leaping(const Scene *scene) {
    return scene_player(scene)->state == PLAYER_LEAPING;
}

static bool in_sight(const Scene *scene, Terrain terrain) {
    for (int32_t row = -SIGHT_ROWS; row <= SIGHT_ROWS; row++)
        if (terrain_near(scene, terrain, SIGHT_TILES, row)) return true;
    return false;
}

static bool awning_in_sight(const Scene *scene) {
    return in_sight(scene, TERRAIN_AWNING);
}

static bool ladder_in_sight(const Scene *scene) {
    return in_sight(scene, TERRAIN_LADDER);
}

static bool draught_in_sight(const Scene *scene) {
    return in_sight(scene, TERRAIN_DRAUGHT);
}

static bool van_ahead(const Scene *scene) {
    const Actor *quarry = paris_quarry(scene->world);
    return quarry != NULL && quarry->kind == OBJECT_VAN && scene->world->head.tick > TICKS_PER_SECOND;
}

static bool don_near(const Scene *scene) {
    return enemy_near(scene, OBJECT_DON);
}

// Between two walls, above the height of a door in either.
static bool in_shaft(const Scene *scene) {
    Cell at = cell_of(scene_player(scene)->body.x, scene_player(scene)->body.y - 1);
    int32_t row = at.y - LOWEST_SHAFT_TILES + 1, left = at.x, right = at.x;
    while (at.x - left <= WIDEST_SHAFT_TILES && !solid_at(scene->level, left, row)) left--;
    while (right - at.x <= WIDEST_SHAFT_TILES && !solid_at(scene->level, right, row)) right++;
    int32_t width = right - left - 1;
    return width >= 2 && width <= WIDEST_SHAFT_TILES;
}

const Lessons RACE_LESSONS = {
    .rows =
        (const Lesson[]){
            MOVE_LESSON,
            {1, "Jump. Hold it to go higher.", NULL, 1, {VERB_JUMP}, LESSON_LASTING},
            {28, "Press the van hard: speed wears out its engine", van_ahead, 1, {VERB_SLIDE}, LESSON_READ},
            {29, "Land on the don, or dive into him", don_near, 2, {VERB_JUMP, VERB_SLIDE}, LESSON_READ},
            {60, "Land on the don, or dive into him", don_near, 2, {VERB_JUMP, VERB_SLIDE}, LESSON_STUCK},
            {56, "Hold it as you land on an awning", awning_in_sight, 1, {VERB_JUMP}, LESSON_STUCK},
            {57, "Climb the ladder", ladder_in_sight, 1, {VERB_UP}, LESSON_STUCK},
            {58,
             "Jump into the draught, and let it lift you",
             draught_in_sight,
             1,
             {VERB_JUMP},
             LESSON_STUCK},
            {59,
             "Leap at a wall, then Jump to kick off it",
             in_shaft,
             2,
             {VERB_SLIDE, VERB_JUMP},
             LESSON_STUCK},
            {2, "Duck under his shot, or jump it", gunman_near, 1, {VERB_DOWN}, LESSON_LASTING},
            {3, "Climb", ladder_near, 1, {VERB_UP}, LESSON_LASTING},
            {4, "Start again at once", has_died, 1, {VERB_RESTART}, LESSON_DEATH},
            {25, "Slide, for speed", under_way, 1, {VERB_SLIDE}, LESSON_LASTING},
            {26, "Jump out of a slide, and leap far", sliding, 2, {VERB_SLIDE, VERB_JUMP}, LESSON_READ},
            {27, "Dive from a leap, and Jump as you land", leaping, 2, {VERB_SLIDE, VERB_JUMP}, LESSON_READ},
            DROP_LESSON,
            COMPANY_LESSON(NULL),
            {0}},
    .foot_px = 16};

static bool in_arena(const Scene *scene) {
    return is_arena(scene->level) && scene->world->head.tick > 5 * TICKS_PER_SECOND;
}

const Lessons SCRAMBLE_LESSONS = {
    .rows =
        (const Lesson[]){
            MOVE_LESSON,
            {24, "Land on a rival to knock loaves loose", in_arena, 1, {VERB_JUMP}, LESSON_LASTING},
            {3, "Climb", ladder_near, 1, {VERB_UP}, LESSON_LASTING},
            DROP_LESSON,
            {0}},
    .foot_px = 20};
