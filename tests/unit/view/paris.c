#include "shared/games/paris/paris.h"
#include "client/games/looks.h"
#include "client/games/paris/painting.h"
#include "shared/base/memory.h"
#include "shared/games/paris/arena.h"
#include "tests/unit/view/studio.h"

static const char ROOM[] =
    "..........\n..........\n..........\n..........\n..........\n.S........\n##########\n";
static const SDL_Rect ROOM_PX = {0, 0, 10 * TILE_PX, 7 * TILE_PX};

static World world, before;
static Scene scene;

static bool in_paris(uint32_t modes) {
    return (modes & IN_MODE(MODE_RACE)) != 0;
}

static uint64_t still_hash(const Level *level) {
    scene_of_level(&scene, level, &world);
    canvas_begin(studio.canvas);
    view_draw_still(studio.view, &scene, ROOM_PX);
    return studio_hash(ROOM_PX);
}

typedef struct {
    uint64_t hashes[128];
    int count;
} Looks;

static void assert_new_look(Looks *looks, const Level *level, const char *what) {
    uint64_t hash = still_hash(level);
    for (int i = 0; i < looks->count; i++)
        if (looks->hashes[i] == hash)
            fail_msg("%s is unseen in %s, or looks like something else", what, THEMES[level->look.theme]);
    looks->hashes[looks->count++] = hash;
}

static void every_terrain_material_and_prop_has_its_own_look_in_every_theme(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, ROOM);
    int cell = 5 * level->width + 6;
    for (level->look.theme = 0; in_paris(modes_with(STOCK_THEME, level->look.theme)); level->look.theme++) {
        Looks looks = {0};
        for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
            level->terrain[cell] = (uint8_t)terrain;
            if (in_paris(modes_with(STOCK_TERRAIN, terrain)) && terrain != TERRAIN_SOLID)
                assert_new_look(&looks, level, TERRAINS[terrain].name);
        }
        for (int i = 2; i < 2 * MATERIAL_COUNT; i++) {
            level->terrain[cell] = i % 2 ? TERRAIN_SOLID : TERRAIN_EMPTY;
            level->look.materials[cell] = (uint8_t)(i / 2);
            if (i == 2 * MATERIAL_LANDMARK) continue; // it is no wall
            if (in_paris(modes_with(STOCK_MATERIAL, i / 2))) assert_new_look(&looks, level, MATERIALS[i / 2]);
        }
        level->terrain[cell] = level->look.materials[cell] = 0;
        // With a prop near, the street gets none of its own, so a prop that drew nothing would show.
        level->look.props[cell + 3] = PROP_BARREL;
        for (int prop = 0; prop < PROP_COUNT; prop++) {
            level->look.props[cell] = (uint8_t)prop;
            if (in_paris(modes_with(STOCK_PROP, prop))) assert_new_look(&looks, level, PROPS[prop]);
        }
        level->look.props[cell] = level->look.props[cell + 3] = PROP_NONE;
    }
    level_free(level);
}

static void every_shot_has_its_own_look(void **state) {
    (void)state;
    static const int32_t KINDS[] = {SHOT_MAFIA, SHOT_CRATE, SHOT_BARREL, SHOT_WAVE, SHOT_LOAF};
    Level *level = level_from_text(MODE_RACE, ROOM);
    uint64_t hashes[COUNT_OF(KINDS)];
    for (int32_t i = 0; i < COUNT_OF(KINDS); i++) {
        scene_of_level(&scene, level, &world);
        scene.figures[scene.figure_count++] =
            (Figure){.type = FIGURE_SHOT, .kind = KINDS[i], .x = 100, .y = 60};
        canvas_begin(studio.canvas);
        view_draw_still(studio.view, &scene, ROOM_PX);
        hashes[i] = studio_hash(ROOM_PX);
        for (int32_t other = 0; other < i; other++) assert_true(hashes[other] != hashes[i]);
    }
    level_free(level);
}

static void every_object_has_an_icon_and_shows_in_a_level(void **state) {
    (void)state;
    Looks looks = {0};
    for (ObjectKind kind = 0; kind < object_kinds(); kind++) {
        if (!in_paris(modes_with(STOCK_OBJECT, kind))) continue;
        Error error;
        Level *level = level_from_text(MODE_RACE, ROOM);
        if (kind != OBJECT_START) level_add(level, level_object(kind, (Cell){6, 5}));
        assert_true(level_seal(level, &error));
        assert_non_null(sprite_of_object(studio.sprites, kind));
        assert_new_look(&looks, level, object_class(kind)->name);
        level_free(level);
    }
}

static void every_baker_has_an_animation_for_each_state(void **state) {
    (void)state;
    for (int i = 0; i < CHARACTER_COUNT * 4; i++) {
        const Sprite *seen[PLAYER_STATE_COUNT];
        for (int pose = PLAYER_STANDING; pose < PLAYER_STATE_COUNT; pose++) {
            Figure figure = {.type = FIGURE_PLAYER, .kind = i / 4, .state = pose, .ghost = i % 2};
            seen[pose] = paris_figure_sprite(studio.sprites, &figure, i / 2 % 2);
            assert_in_range(sprite_frame_count(seen[pose]), pose == PLAYER_RUNNING ? 6 : 2, 16);
            for (int other = PLAYER_STANDING; other < pose; other++)
                assert_ptr_not_equal(seen[pose], seen[other]);
        }
    }
}

static void a_hunched_baker_fits_a_corridor(void **state) {
    (void)state;
    for (int kind = 0; kind < CHARACTER_COUNT; kind++)
        for (int pose = PLAYER_STANDING; pose <= PLAYER_DUCKING; pose++) {
            const Sprite *sprite =
                paris_figure_sprite(studio.sprites, &(Figure){.kind = kind, .state = pose}, true);
            SDL_Rect over = {0, 0, sprite_size(sprite).x, sprite_size(sprite).y - TILE_PX};
            canvas_begin(studio.canvas);
            uint64_t blank = studio_hash(over);
            for (int frame = 0; frame < sprite_frame_count(sprite); frame++)
                sprite_draw(sprite, frame, 0, 0, 1, false);
            assert_int_equal(studio_hash(over), blank);
        }
}

static void every_state_of_an_enemy_has_its_own_animation(void **state) {
    (void)state;
    static const struct {
        ObjectKind kind;
        ActorState states[ACTOR_STATE_COUNT];
    } CASES[] = {
        {OBJECT_MAFIA, {ACTOR_IDLE, ACTOR_MOVING, ACTOR_WARNING, ACTOR_ATTACKING, ACTOR_STUNNED}},
        {OBJECT_CAR, {ACTOR_IDLE, ACTOR_MOVING}},
        {OBJECT_DOG,
         {ACTOR_IDLE, ACTOR_MOVING, ACTOR_CHASING, ACTOR_LEAPING, ACTOR_WARNING, ACTOR_ATTACKING,
          ACTOR_STUNNED}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        LevelObject object = level_object(CASES[i].kind, (Cell){0, 0});
        const Sprite *seen[ACTOR_STATE_COUNT];
        for (int n = 0; CASES[i].states[n] != ACTOR_GONE; n++) {
            Figure figure = {.type = FIGURE_ACTOR,
                             .kind = object.kind,
                             .state = (int32_t)CASES[i].states[n],
                             .object = &object};
            seen[n] = paris_figure_sprite(studio.sprites, &figure, false);
            assert_non_null(seen[n]);
            for (int other = 0; other < n; other++) assert_ptr_not_equal(seen[n], seen[other]);
        }
    }
}

static Level *random_level(Random *random) {
    Error error;
    int width = 1 + random_below(random, 50), height = 1 + random_below(random, 30);
    Level *level = level_create(MODE_RACE, width, height, &error);
    level->look.theme = random_below(random, THEME_METRO + 1);
    // Blocks rather than noise, so that houses and walls are large enough to have parts.
    for (int block = 0; block < 40; block++) {
        int x = random_below(random, width), y = random_below(random, height),
            side = 1 + random_below(random, 12);
        int terrain = block % 3 == 0   ? TERRAIN_EMPTY
                      : block % 3 == 1 ? TERRAIN_SOLID
                                       : random_below(random, TERRAIN_COUNT);
        int material = block % 4 == 0 ? MATERIAL_HOUSE : random_below(random, MATERIAL_COUNT);
        for (int i = 0; i < side * side; i++) {
            int cell = int_min(y + i / side, height - 1) * width + int_min(x + i % side, width - 1);
            level->terrain[cell] = (uint8_t)terrain;
            level->look.materials[cell] = (uint8_t)material;
        }
        Prop prop = (Prop)random_below(random, PROP_COUNT); // a screen shows only so many landmarks
        if (block < 16 || !prop_is_landmark(prop)) level->look.props[y * width + x] = (uint8_t)prop;
        ObjectKind kind =
            block == 0 ? OBJECT_START : (ObjectKind)(1 + random_below(random, object_kinds() - 1));
        if (in_paris(modes_with(STOCK_OBJECT, kind))) level_add(level, level_object(kind, (Cell){x, y}));
    }
    assert_true(level_seal(level, &error));
    return level;
}

// The editor and the overview draw a level in parts, and the camera draws it from everywhere.
static void a_cell_looks_the_same_whatever_part_is_drawn(void **state) {
    (void)state;
    Random random = 7;
    for (int round = 0; round < 30; round++) {
        Level *level = random_level(&random);
        // Nothing distant shows, since that does move.
        for (int i = 0; i < level->width * level->height; i++)
            if (level->look.materials[i] == MATERIAL_NONE || level->look.materials[i] == MATERIAL_IRON ||
                level->look.materials[i] == MATERIAL_LANDMARK)
                level->look.materials[i] = MATERIAL_BRICK;
        level->look.theme = THEME_METRO;
        scene_of_level(&scene, level, &world);
        SDL_Rect cell = {random_below(&random, level->width) * TILE_PX, 0, TILE_PX, TILE_PX};
        cell.y = random_below(&random, level->height) * TILE_PX;
        uint8_t *terrain = &level->terrain[cell.y / TILE_PX * level->width + cell.x / TILE_PX];
        if (terrain_rise_px(*terrain) != 0) *terrain = TERRAIN_SOLID; // the distance shows over a slope
        canvas_begin(studio.canvas);
        view_draw_still(studio.view, &scene, cell);
        uint64_t alone = studio_hash((SDL_Rect){0, 0, cell.w, cell.h});
        view_draw_still(studio.view, &scene,
                        (SDL_Rect){cell.x - 203, cell.y - 117, CANVAS_WIDTH, CANVAS_HEIGHT});
        assert_int_equal(studio_hash((SDL_Rect){203, 117, cell.w, cell.h}), alone);
        level_free(level);
    }
}

static void draw_frame(const ViewOptions *options, float seconds) {
    canvas_begin(studio.canvas);
    view_draw_world(studio.view, &scene, options, seconds);
}

static void any_game_draws_safely_with_its_player_in_the_picture(void **state) {
    (void)state;
    Random random = 1;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    for (int round = 0; round < 12; round++) {
        Level *level = random_level(&random);
        world_init(&world, level, round % 2 ? MODE_SCRAMBLE : MODE_RACE, 1);
        view_reset(studio.view);
        for (int tick = 0; tick < 120; tick++) {
            Events events;
            world_copy(&before, &world);
            world_step_alone(&world, level, (Controls){.buttons = random_below(&random, BUTTON_FIRE)},
                             scratch, &events);
            scene_from_worlds(&scene, level, &before, &world, 0.5F, 0);
            for (int32_t i = 0; i < events.count; i++) view_event(studio.view, &scene, &events.items[i]);
            if (tick % 20 != 0) continue;
            draw_frame(&(ViewOptions){.flashes = round % 3 == 0}, 0.3F);
            canvas_end_world(studio.canvas);
            view_draw_hud(studio.view, &scene);
            if (tick == 0)
                assert_in_range(view_to_window(studio.view, (SDL_FPoint){scene.focus_x, 0}).x, 0,
                                CANVAS_WIDTH);
        }
        level_free(level);
    }
    free(scratch);
}

// Gives whether the picture moved, and whether the baker went white, on being hurt.
static void hurt_the_baker(ViewOptions options, bool *shook, bool *flashed) {
    Level *level = level_from_text(MODE_RACE, ROOM);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    world_init(&world, level, MODE_RACE, 1);
    world_step_alone(&world, level, (Controls){0}, scratch, NULL);
    scene_from_worlds(&scene, level, &world, &world, 0, 0);
    view_reset(studio.view);
    draw_frame(&options, 0);
    SDL_FPoint face = {scene.focus_x, scene.focus_y - 12};
    SDL_Point calm = view_to_window(studio.view, face);
    // Far from the baker, so that no flour hides the face.
    view_event(studio.view, &scene, &(Event){.kind = EVENT_HURT, .x = PX(1000)});
    draw_frame(&options, 0.016F);
    SDL_Point hurt = view_to_window(studio.view, face);
    *shook = hurt.x != calm.x || hurt.y != calm.y;
    *flashed = studio_pixel(hurt.x, hurt.y) == 0xffffff;
    free(scratch);
    level_free(level);
}

static void shake_and_flashes_obey_their_options(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        bool shook, flashed;
        hurt_the_baker((ViewOptions){.shake = i % 2, .flashes = i / 2}, &shook, &flashed);
        assert_int_equal(shook, i % 2);
        assert_int_equal(flashed, i / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terrain_material_and_prop_has_its_own_look_in_every_theme),
        cmocka_unit_test(every_shot_has_its_own_look),
        cmocka_unit_test(every_object_has_an_icon_and_shows_in_a_level),
        cmocka_unit_test(every_baker_has_an_animation_for_each_state),
        cmocka_unit_test(a_hunched_baker_fits_a_corridor),
        cmocka_unit_test(every_state_of_an_enemy_has_its_own_animation),
        cmocka_unit_test(a_cell_looks_the_same_whatever_part_is_drawn),
        cmocka_unit_test(any_game_draws_safely_with_its_player_in_the_picture),
        cmocka_unit_test(shake_and_flashes_obey_their_options),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
