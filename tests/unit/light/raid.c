// The Ruins as they are drawn.
#include "client/games/looks.h"
#include "client/games/ruins/painting.h"
#include "shared/base/memory.h"
#include "shared/protocol/fields.h"
#include "tests/unit/view/studio.h"

static const char ROOM[] = "###########\n#S........#\n#.........#\n#.........#\n#.........#\n#.........#\n#.."
                           ".......#\n###########\n";
static const char LAIR[] =
    "###############\n#S.*+aW./.X..B#\n#d~~h^^uwwm#kt#\n#.c.s.T.g.p.N.#\n#|x#.Y..Q..E..#\n";
static const SDL_Rect ROOM_PX = {0, 0, 11 * TILE_PX, 8 * TILE_PX},
                      PICTURE = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
static const Cell MIDDLE = {5, 4};
static const ViewOptions USUAL = {.shake = true, .flashes = true, .brightness = 0.5F};

static World world;
static Scene scene;

static void seat_party(const Level *level, int party) {
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    for (int slot = 0; slot < party; slot++) inputs[slot].seat = SEAT_TAKEN;
    world_init(&world, level, MODE_RUINS, 1);
    world_step(&world, level, inputs, scratch, NULL);
    free(scratch);
}

// No time passes, so that equal worlds give equal pictures.
static uint64_t draw_live(const Level *level, ViewOptions options, const Event *event) {
    scene_from_worlds(&scene, level, &world, &world, 1, 0);
    view_reset(studio.view);
    for (int pass = 0; pass < (event != NULL ? 2 : 1); pass++) {
        if (pass > 0) view_event(studio.view, &scene, event);
        canvas_begin(studio.canvas);
        view_draw_world(studio.view, &scene, &options, 0);
    }
    return studio_hash(PICTURE);
}

static uint64_t draw_still(const Level *level) {
    scene_of_level(&scene, level, &world);
    canvas_begin(studio.canvas);
    view_draw_still(studio.view, &scene, ROOM_PX);
    return studio_hash(ROOM_PX);
}

static uint64_t hashes[128];
static int hash_count;

static void assert_new(uint64_t hash, const char *what) {
    for (int i = 0; i < hash_count; i++)
        if (hashes[i] == hash) fail_msg("%s is unseen, or looks like something else", what);
    hashes[hash_count++] = hash;
}

static bool in_ruins(uint32_t modes) {
    return (modes & IN_MODE(MODE_RUINS)) != 0;
}

static void every_terrain_material_and_prop_has_its_own_look_in_every_theme(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RUINS, ROOM);
    int cell = MIDDLE.y * level->width + MIDDLE.x;
    for (level->look.theme = THEME_RUIN; level->look.theme < THEME_COUNT; level->look.theme++) {
        hash_count = 0;
        for (int terrain = TERRAIN_COUNT - 1; terrain >= 0; terrain--) {
            level->terrain[cell] = (uint8_t)terrain;
            if (in_ruins(modes_with(STOCK_TERRAIN, terrain)))
                assert_new(draw_still(level), TERRAINS[terrain].name);
        }
        for (int i = 2 * MATERIAL_COUNT - 1; i >= 2; i--) {
            int floor_or_wall = i % 2 ? cell : MIDDLE.x;
            level->look.materials[floor_or_wall] = (uint8_t)(i / 2);
            level->look.materials[floor_or_wall + 1] = (uint8_t)(i / 2);
            if (in_ruins(modes_with(STOCK_MATERIAL, i / 2))) assert_new(draw_still(level), MATERIALS[i / 2]);
            level->look.materials[floor_or_wall] = level->look.materials[floor_or_wall + 1] = MATERIAL_NONE;
        }
        for (int prop = 1; prop < PROP_COUNT; prop++) {
            level->look.props[cell] = (uint8_t)prop;
            if (in_ruins(modes_with(STOCK_PROP, prop))) assert_new(draw_still(level), PROPS[prop]);
        }
        level->look.props[cell] = PROP_NONE;
    }
    level_free(level);
}

static void assert_object_is_new(LevelObject object) {
    Error error;
    Level *level = level_from_text(MODE_RUINS, ROOM);
    level_add(level, object);
    assert_true(level_seal(level, &error));
    assert_new(draw_still(level), object_class(object.kind)->name);
    level_free(level);
}

static void every_object_channel_and_weapon_has_its_own_look(void **state) {
    (void)state;
    Level *bare = level_from_text(MODE_RUINS, ROOM);
    hash_count = 0;
    assert_new(draw_still(bare), "the room");
    level_free(bare);
    for (ObjectKind kind = OBJECT_FLAG; kind < object_kinds(); kind++) {
        if (!in_ruins(modes_with(STOCK_OBJECT, kind))) continue;
        assert_non_null(sprite_of_object(studio.sprites, kind));
        LevelObject object = level_object(kind, MIDDLE);
        const ParamClass *param = &object_class(kind)->params[0];
        bool shows = kind == OBJECT_DOOR || kind == OBJECT_SWITCH || kind == OBJECT_WEAPON;
        if (!shows) assert_object_is_new(object);
        for (object.params[0] = param->min; shows && object.params[0] <= param->max; object.params[0]++)
            assert_object_is_new(object);
    }
}

static void every_raider_has_a_sprite_for_each_state_and_a_run_of_six_frames(void **state) {
    (void)state;
    for (int i = 0; i < CHARACTER_COUNT * PLAYER_STATE_COUNT * 8; i++) {
        Figure figure = {.kind = i % CHARACTER_COUNT,
                         .state = i / CHARACTER_COUNT % PLAYER_STATE_COUNT,
                         .aim = i / CHARACTER_COUNT / PLAYER_STATE_COUNT * ANGLE_TURN / 8};
        figure.state_ticks = (float)figure.aim;
        for (int reviving = 0; reviving < 2; reviving++)
            assert_true(sprite_frame_count(ruins_raider_sprite(studio.sprites, &figure, reviving)) >=
                        (figure.state == PLAYER_RUNNING ? 6 : 2));
    }
}

static void every_enemy_has_a_sprite_for_each_state_facing_and_move(void **state) {
    (void)state;
    enum { BEAST_MOVES = 24 };
    for (ObjectKind kind = OBJECT_CRAWLER; kind < object_kinds(); kind++)
        for (int i = 0; ENEMIES[kind].name != NULL && i < ACTOR_STATE_COUNT * 8 * BEAST_MOVES; i++) {
            Actor actor = {.kind = kind, .phase = i / 8 % BEAST_MOVES, .health = i % 3};
            Figure figure = {.kind = (int32_t)kind,
                             .state = i / 8 / BEAST_MOVES,
                             .aim = i % 8 * ANGLE_TURN / 8,
                             .vx = (float)(i % 5 - 2),
                             .state_ticks = (float)(i % 200)};
            if (ruins_enemy_sprite(studio.sprites, &figure, &actor, "") == NULL)
                fail_msg("%s has no sprite in state %d", object_class(kind)->name, figure.state);
        }
}

static void every_weapon_and_shot_has_a_sprite(void **state) {
    (void)state;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        assert_non_null(ruins_weapon_sprite(studio.sprites, weapon, "_held"));
    for (ShotKind kind = SHOT_PISTOL; kind <= SHOT_RETURNED; kind++)
        assert_non_null(ruins_shot_sprite(studio.sprites, kind));
    for (ShotKind kind = SHOT_CROISSANT; kind <= SHOT_GRENADE; kind++)
        for (int moving = 0; moving < 2; moving++)
            assert_non_null(
                ruins_missile_sprite(studio.sprites, &(Figure){.kind = kind, .vx = (float)moving}));
}

// Of a few pixels in the middle of a cell, in the last live picture.
static int green_in(Cell cell) {
    SDL_Point at = view_to_window(studio.view, cell_place(cell.x, cell.y));
    int sum = 0;
    for (int i = 0; i < 16; i++) sum += (int)(studio_pixel(at.x + i % 4, at.y + i / 4) >> 8 & 255);
    return sum;
}

static void the_flashlight_and_the_brightness_setting_show_in_the_picture(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RUINS, ROOM);
    seat_party(level, 1);
    world.players[0].controls.aim = ANGLE_TURN / 2;
    draw_live(level, USUAL, NULL);
    int dark = green_in(MIDDLE);
    draw_live(level, (ViewOptions){.brightness = 1}, NULL);
    assert_true(green_in(MIDDLE) > dark * 5 / 4);
    world.players[0].controls.aim = ANGLE_TURN / 11;
    draw_live(level, USUAL, NULL);
    assert_true(green_in(MIDDLE) > dark * 3 / 2);
    level_free(level);
}

static void paths_show_waypoints_or_else_the_line_to_the_target(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RUINS, "##########\n#S.......#\n#.......c#\n##########\n");
    ViewOptions paths = USUAL;
    paths.paths = true;
    seat_party(level, 1);
    world.actors[0].target = world.actors[0].waypoints[0] = 0;
    hash_count = 0;
    assert_new(draw_live(level, paths, NULL), "no path");
    world.actors[0].target = 1;
    assert_new(draw_live(level, paths, NULL), "the line to the target");
    world.actors[0].waypoints[0] = 1 + level->width + 5;
    assert_new(draw_live(level, paths, NULL), "a waypoint");
    assert_int_equal(draw_live(level, USUAL, NULL), hashes[0]);
    level_free(level);
}

static void flashes_and_shake_each_obey_their_option(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RUINS, ROOM);
    seat_party(level, 1);
    const Event blast = {.kind = EVENT_FIRED,
                         .what = WEAPON_BLASTER,
                         .x = world.players[0].body.x,
                         .y = world.players[0].body.y};
    for (int i = 0; i < 3; i++) {
        ViewOptions options = {.shake = i == 1, .flashes = i == 2, .brightness = 0.5F};
        assert_int_equal(draw_live(level, options, &blast) != draw_live(level, options, NULL), i > 0);
    }
    level_free(level);
}

// Sets one word, anywhere in the data, to an end of its range or to something between.
static void spoil(Random *random, const FieldTable *table, char *data) {
    const Field *field = &table->fields[random_below(random, table->count)];
    while (field->inner != NULL) {
        table = field->inner;
        data += field->offset +
                table->size *
                    (size_t)random_below(random, int_min((int32_t)(field->size / table->size), PARTY_MAX));
        field = &table->fields[random_below(random, table->count)];
    }
    int32_t values[] = {field->min, field->max, int_clamp(random_below(random, 12), field->min, field->max)};
    ((int32_t *)(void *)(data + field->offset))[random_below(random, (int32_t)(field->size / 4))] =
        values[random_below(random, COUNT_OF(values))];
}

static void any_world_that_fits_is_drawn(void **state) {
    (void)state;
    static World kept;
    Level *level = level_from_text(MODE_RUINS, LAIR);
    Random random = random_stream(7, 0);
    for (int round = 0; round < 60; round++) {
        seat_party(level, PARTY_MAX);
        for (int i = 0; i < 4; i++) {
            world.shots[i] = (Shot){world.players[0].body, SHOT_TURRET + i, i < 3 ? -1 : 0, 0, 1, 0};
            bit_set(world.flying, i, true);
        }
        for (int i = 0; i < 150; i++) {
            kept = world;
            if (i % 2 == 0)
                spoil(&random, &WORLD_FIELDS, (char *)&world);
            else
                spoil(&random, &ACTOR_FIELDS,
                      (char *)&world.actors[random_below(&random, level->actors.count)]);
            if (!world_fits(&world, level)) world = kept;
        }
        scene_from_worlds(&scene, level, &world, &world, 1, round % PARTY_MAX);
        for (int32_t kind = 0; kind < EVENT_KIND_COUNT; kind++)
            view_event(studio.view, &scene,
                       &(Event){kind, random_below(&random, 9) - 1,
                                random_below(&random, object_kinds() + 1) - 1, round * round - 1, TILE,
                                TILE});
        canvas_begin(studio.canvas);
        uint64_t blank = studio_hash(PICTURE);
        view_draw_world(studio.view, &scene, &(ViewOptions){true, true, 0.5F, true, round % 2 == 0, false},
                        0.05F);
        assert_int_not_equal(studio_hash(PICTURE), blank);
        canvas_end_world(studio.canvas);
        view_draw_hud(studio.view, &scene);
    }
    level_free(level);
}

static void each_theme_has_its_own_backdrop(void **state) {
    (void)state;
    hash_count = 0;
    for (Theme theme = THEME_RUIN; theme < THEME_COUNT; theme++) {
        canvas_begin(studio.canvas);
        view_draw_backdrop(studio.view, theme, 123456);
        assert_new(studio_hash(PICTURE), THEMES[theme]);
    }
}

// Whether a warning's ray passes the point at this angle and distance.
static bool ray_at(SDL_FPoint from, int32_t angle, float distance_px) {
    enum { YELLOW = 0xfff3a1, GREEN = 0xcbe579 };
    SDL_Point at = view_to_window(studio.view, place_towards(from, angle, distance_px));
    for (int i = 0; i < 9; i++) {
        uint32_t colour = studio_pixel(at.x + i % 3 - 1, at.y + i / 3 - 1) & 0xffffff;
        if (colour == YELLOW || colour == GREEN) return true;
    }
    return false;
}

static void a_warning_has_one_ray_for_each_shot_that_is_then_fired(void **state) {
    (void)state;
    enum { SIDE = 15, AIM = ANGLE_TURN / 16 };
    static const struct {
        char letter;
        int32_t phase, shots;
        float distance_px;
    } ATTACKS[] = {{'T', 0, 1, 40}, {'p', 0, 3, 40},  {'B', 3, 5, 64}, {'B', 10, 11, 64}, {'B', 17, 32, 64},
                   {'Y', 1, 5, 64}, {'Y', 13, 9, 64}, {'Q', 1, 3, 64}, {'Q', 9, 32, 64}};
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    for (int32_t i = 0; i < COUNT_OF(ATTACKS); i++) {
        char rows[SIDE * (SIDE + 1) + 1] = "";
        for (int at = 0; at < SIDE * (SIDE + 1); at++) rows[at] = at % (SIDE + 1) == SIDE ? '\n' : '.';
        rows[SIDE / 2 * (SIDE + 1) + 1] = 'S';
        rows[SIDE / 2 * (SIDE + 2)] = ATTACKS[i].letter;
        Level *level = level_from_text(MODE_RUINS, rows);
        seat_party(level, 1);
        Actor *enemy = &world.actors[0];
        enemy->phase = ATTACKS[i].phase;
        enemy->state = ACTOR_WARNING;
        enemy->aim = AIM;
        enemy->target = 0;
        world.head.tick = enemy->state_since + enemy_warning_ticks(enemy) - 1;
        world.players[0].safe_until = WORLD_MAX_TICKS;
        draw_live(level, USUAL, NULL);
        SDL_FPoint from = {(float)enemy->body.x / FIXED_ONE, (float)enemy->body.y / FIXED_ONE};
        int32_t rays = 0;
        for (int32_t angle = 0; angle < ANGLE_TURN; angle += ANGLE_TURN / 128)
            rays += ray_at(from, angle, ATTACKS[i].distance_px) &&
                    !ray_at(from, angle - ANGLE_TURN / 128, ATTACKS[i].distance_px);
        assert_int_equal(rays, ATTACKS[i].shots);

        bool fired[ANGLE_TURN] = {0};
        int32_t ways = 0;
        while (enemy->state == ACTOR_WARNING || enemy->state == ACTOR_ATTACKING) {
            world_step(&world, level, (Input[WORLD_MAX_PLAYERS]){{.seat = SEAT_TAKEN}}, scratch, NULL);
            scene_from_worlds(&scene, level, &world, &world, 1, 0);
            for (const Figure *shot = scene.figures; shot < scene.figures + scene.figure_count; shot++) {
                if (shot->type != FIGURE_SHOT || shot->state_ticks > 1) continue;
                int32_t angle = angle_towards((SDL_FPoint){0, 0}, (SDL_FPoint){shot->vx, shot->vy});
                assert_true(ray_at(from, angle, ATTACKS[i].distance_px));
                bool *way = &fired[wrapped(angle + 2, ANGLE_TURN) / 4];
                ways += !*way;
                *way = true;
            }
        }
        assert_int_equal(ways, rays);
        level_free(level);
    }
    free(scratch);
}

// The rim is drawn where the rules stop hurting.
static void a_blast_is_marked_out_to_its_own_radius(void **state) {
    (void)state;
    enum { SIDE = 15 };
    static const struct {
        char letter;
        int32_t phase;
    } ATTACKS[] = {{'k', 0}, {'u', 0}, {'Y', 2}, {'Y', 4}, {'Q', 5}};
    for (int32_t i = 0; i < COUNT_OF(ATTACKS); i++) {
        char rows[SIDE * (SIDE + 1) + 1] = "";
        for (int at = 0; at < SIDE * (SIDE + 1); at++) rows[at] = at % (SIDE + 1) == SIDE ? '\n' : '.';
        rows[SIDE / 2 * (SIDE + 1) + 1] = 'S';
        rows[SIDE / 2 * (SIDE + 2)] = ATTACKS[i].letter;
        Level *level = level_from_text(MODE_RUINS, rows);
        seat_party(level, 1);
        Actor *enemy = &world.actors[0];
        enemy->phase = ATTACKS[i].phase;
        enemy->state = ACTOR_WARNING;
        world.head.tick = enemy->state_since + enemy_warning_ticks(enemy) - 1;
        draw_live(level, USUAL, NULL);
        Blast blast = enemy_blast(enemy, world.head.tick);
        SDL_FPoint at = {(float)blast.at.x / FIXED_ONE, (float)blast.at.y / FIXED_ONE};
        int32_t on_rim = 0, beyond = 0;
        for (int32_t angle = 0; angle <= ANGLE_TURN / 2; angle += ANGLE_TURN / 32) {
            on_rim += ray_at(at, angle, (float)blast.radius / FIXED_ONE);
            beyond += ray_at(at, angle, (float)blast.radius / FIXED_ONE + 5);
        }
        assert_true(on_rim >= 12 && beyond <= 1);
        level_free(level);
    }
}

static const char BENT_PASSAGE[] =
    "#########\n#S.x.####\n#..#.####\n#..#.%c%c.#\n#..####x#\n#.......#\n#########\n";

static Level *secret_passage(char enemy, char loot) {
    static const SDL_Rect AREAS[] = {{3, 1, 3, 4}, {4, 3, 4, 2}};
    char rows[sizeof BENT_PASSAGE];
    snprintf(rows, sizeof rows, BENT_PASSAGE, enemy, loot);
    Level *level = level_from_text(MODE_RUINS, rows);
    for (const SDL_Rect *area = AREAS; area < AREAS + COUNT_OF(AREAS); area++)
        level_add(
            level,
            (LevelObject){.kind = OBJECT_SECRET, .cell = {area->x, area->y}, .params = {area->w, area->h}});
    assert_true(level_seal(level, &(Error){0}));
    return level;
}

static void nothing_in_a_secret_shows_until_a_wall_at_either_end_is_broken(void **state) {
    (void)state;
    Level *levels[] = {secret_passage('.', '.'), secret_passage('c', '.'), secret_passage('.', '*')};
    for (int broken = -1; broken < 2; broken++) {
        uint64_t pictures[COUNT_OF(levels)];
        for (int i = 0; i < COUNT_OF(levels); i++) {
            seat_party(levels[i], 1);
            if (broken >= 0) bit_set(world.opened, broken, true);
            pictures[i] = draw_live(levels[i], USUAL, NULL);
            assert_int_equal(pictures[i] == pictures[0], i == 0 || broken < 0);
        }
    }
    for (int i = 0; i < COUNT_OF(levels); i++) level_free(levels[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terrain_material_and_prop_has_its_own_look_in_every_theme),
        cmocka_unit_test(every_object_channel_and_weapon_has_its_own_look),
        cmocka_unit_test(every_raider_has_a_sprite_for_each_state_and_a_run_of_six_frames),
        cmocka_unit_test(every_enemy_has_a_sprite_for_each_state_facing_and_move),
        cmocka_unit_test(every_weapon_and_shot_has_a_sprite),
        cmocka_unit_test(the_flashlight_and_the_brightness_setting_show_in_the_picture),
        cmocka_unit_test(paths_show_waypoints_or_else_the_line_to_the_target),
        cmocka_unit_test(flashes_and_shake_each_obey_their_option),
        cmocka_unit_test(a_warning_has_one_ray_for_each_shot_that_is_then_fired),
        cmocka_unit_test(a_blast_is_marked_out_to_its_own_radius),
        cmocka_unit_test(nothing_in_a_secret_shows_until_a_wall_at_either_end_is_broken),
        cmocka_unit_test(any_world_that_fits_is_drawn),
        cmocka_unit_test(each_theme_has_its_own_backdrop),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
