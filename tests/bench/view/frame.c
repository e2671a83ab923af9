// How long the busiest frames take on the software renderer, without a display: the world, the HUD and
// presenting, while a player runs through a level.
#include <getopt.h>
#include <math.h>
#include <stdio.h>

#include "client/games/looks.h"
#include "client/view/view.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/games/paris/paris.h"
#include "shared/games/ruins/ruins.h"
#include "shared/import/load.h"

static const char USAGE[] =
    "Usage: bench-frame [LEVEL] [--frames N] [--width N] [--height N] [--crowd N] [--x N --y N] [--picture "
    "OUT.png]\n"
    "Without a level it measures each world's busiest scene. --x and --y move the start to that tile, and\n"
    "--picture saves the last frame.\n";

enum { FRAMES, WIDTH, HEIGHT, CROWD, START_X, START_Y, NUMBER_COUNT, MAX_CROWD = 64 };

typedef struct {
    int32_t numbers[NUMBER_COUNT];
    const char *picture;
    Canvas *canvas;
    View *view;
    World before, world;
    Scene scene;
} Bench;

static void fill(const Level *level, uint8_t *cells, SDL_Rect rect, int value) {
    for (int y = rect.y; y < rect.y + rect.h; y++)
        for (int x = rect.x; x < rect.x + rect.w; x++) cells[y * level->width + x] = (uint8_t)value;
}

// As long as a level may be, at night, with house fronts behind all of it and something in every column.
static Level *crowded_street(Error *error) {
    enum { ROWS = 28, GROUND = 23 };
    Level *level = level_create(MODE_RACE, LEVEL_MAX_SIDE, ROWS, error);
    level->look.theme = THEME_NIGHT;
    fill(level, level->terrain, (SDL_Rect){0, GROUND, level->width, ROWS - GROUND}, TERRAIN_SOLID);
    fill(level, level->look.materials, (SDL_Rect){0, 0, level->width, GROUND}, MATERIAL_HOUSE);
    for (int x = 0; x < level->width; x += 2) {
        level->look.props[(GROUND - 1) * level->width + x] = x % 4 == 0 ? PROP_LAMP : PROP_TREE;
        level->terrain[(GROUND - 6) * level->width + x] = (uint8_t)(TERRAIN_FIRE + x / 2 % 5);
        level_add(level, level_object(OBJECT_BREAD, (Cell){x, GROUND - 2}));
        level_add(level, level_object(OBJECT_BREAD, (Cell){x, GROUND - 8}));
        if (x % 4 == 0 && x < 4 * LEVEL_MAX_ENEMIES)
            level_add(level, level_object(OBJECT_MAFIA, (Cell){x + 2, GROUND - 7}));
    }
    level_add(level, level_object(OBJECT_START, (Cell){21, GROUND - 1}));
    return level;
}

// A hall of torches and crystal, full of enemies.
static Level *lit_dungeon(Error *error) {
    enum { COLUMNS = 44, ROWS = 26 };
    Level *level = level_create(MODE_RUINS, COLUMNS, ROWS, error);
    fill(level, level->terrain, (SDL_Rect){0, 0, COLUMNS, ROWS}, TERRAIN_SOLID);
    fill(level, level->terrain, (SDL_Rect){3, 3, COLUMNS - 6, ROWS - 6}, TERRAIN_EMPTY);
    for (int i = 0; i < MAX_CROWD; i++) {
        Cell at = {6 + i % 16 * 2, 5 + i / 16 * 5};
        level_add(level, level_object((ObjectKind)(OBJECT_CRAWLER + i % 5), at));
        if (i % 4 == 0) level->look.props[(at.y + 1) * COLUMNS + at.x] = PROP_TORCH;
        if (i % 4 == 1) level->terrain[(at.y + 1) * COLUMNS + at.x] = TERRAIN_SOLID;
        if (i % 4 == 2) level_add(level, level_object(OBJECT_CRYSTAL, (Cell){at.x, at.y + 1}));
    }
    level_add(level, level_object(OBJECT_START, (Cell){COLUMNS / 2, ROWS / 2}));
    return level;
}

static void add_rivals(Scene *scene, int count) {
    static char names[MAX_CROWD][24];
    for (int i = 0; i < count; i++) {
        float turn = scene->tick / 40 + (float)i;
        snprintf(names[i], sizeof names[i], "Racer %d", i + 2);
        scene->figures[scene->figure_count++] =
            (Figure){.type = FIGURE_PLAYER,
                     .id = WORLD_MAX_PLAYERS + i,
                     .kind = i % CHARACTER_COUNT,
                     .state = PLAYER_RUNNING + i % 3,
                     .state_ticks = scene->tick + (float)i,
                     .x = scene->focus_x + 200 * sinf(turn * 0.7F),
                     .y = scene->focus_y - (float)(i % 3) * 40 * fabsf(sinf(turn)),
                     .facing = i % 2 * 2 - 1,
                     .name = names[i],
                     .ghost = true};
    }
}

// Four raiders, who turn and fire. They and every enemy are kept alive for the whole measurement.
static void raid(World *world, Input inputs[WORLD_MAX_PLAYERS], int tick) {
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        int32_t aim = (tick * 8 + slot * ANGLE_TURN / PARTY_MAX) % ANGLE_TURN;
        inputs[slot] =
            (Input){{BUTTON_FIRE | 1 << (tick / 50 + slot) % 4, aim, WEAPONS[WEAPON_PISTOL + slot].action},
                    SEAT_TAKEN,
                    {.character = slot % CHARACTER_COUNT,
                     .weapons = (1 << WEAPON_COUNT) - 1,
                     .ammo = LOADOUT_MAX,
                     .hearts = 1,
                     .crystals = LOADOUT_MAX}};
        if (tick > 0) world->players[slot].safe_until = world->head.tick + 2;
    }
    for (int32_t i = 0; i < world->head.actor_count; i++)
        world->actors[i].health = 10 * ENEMIES[world->actors[i].kind].health;
}

static void play_a_tick(Bench *bench, const Level *level, PathScratch *scratch, int tick) {
    Input inputs[WORLD_MAX_PLAYERS] = {
        {.controls.buttons = BUTTON_RIGHT | (tick % 45 > 30 ? BUTTON_JUMP : 0), .seat = SEAT_TAKEN}};
    Events events;
    if (level->mode == MODE_RUINS) raid(&bench->world, inputs, tick);
    world_copy(&bench->before, &bench->world);
    world_step(&bench->world, level, inputs, scratch, &events);
    scene_from_worlds(&bench->scene, level, &bench->before, &bench->world, 0.5F, 0);
    if (level->mode == MODE_RACE) add_rivals(&bench->scene, bench->numbers[CROWD] - 1);
    for (int32_t i = 0; i < events.count; i++) view_event(bench->view, &bench->scene, &events.items[i]);
}

static int compare_times(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

// Takes the level over. It is NULL where making it failed.
static bool measure(Bench *bench, const char *name, Level *level, Error *error) {
    if (level == NULL || !level_seal(level, error)) {
        level_free(level);
        return false;
    }
    int frames = bench->numbers[FRAMES];
    int64_t *times_ns = memory_alloc((size_t)frames, sizeof *times_ns);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    bool saved = true;
    world_init(&bench->world, level, level->mode, 1);
    view_reset(bench->view);
    for (int i = 0; i < frames; i++) {
        play_a_tick(bench, level, scratch, i);
        int64_t start_ns = os_thread_cpu_ns();
        canvas_begin(bench->canvas);
        view_draw_world(bench->view, &bench->scene,
                        &(ViewOptions){.shake = true, .flashes = true, .brightness = 0.5F},
                        1.0F / TICKS_PER_SECOND);
        canvas_end_world(bench->canvas);
        view_draw_hud(bench->view, &bench->scene);
        if (i == frames - 1 && bench->picture != NULL)
            saved = canvas_save_picture(bench->canvas, bench->picture, error);
        canvas_present(bench->canvas);
        times_ns[i] = os_thread_cpu_ns() - start_ns;
    }
    qsort(times_ns, (size_t)frames, sizeof *times_ns, compare_times);
    int median = frames / 2, slow = frames * 99 / 100;
    printf("%s: %.2f ms a frame at the median, %.2f ms at the 99th percentile\n", name,
           (double)times_ns[median] / 1e6, (double)times_ns[slow] / 1e6);
    free(times_ns);
    free(scratch);
    level_free(level);
    return saved;
}

static Level *level_from_file(const Bench *bench, const char *path, Error *error) {
    Level *level = level_load(path, error);
    if (level == NULL || bench->numbers[START_X] == 0) return level;
    Level *moved = level_started_at(level, (Cell){bench->numbers[START_X], bench->numbers[START_Y]});
    if (moved == NULL) error_set(error, "%s cannot start there", path);
    level_free(level);
    return moved;
}

static bool run(Bench *bench, const char *path, Error *error) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    int64_t start_ns = os_thread_cpu_ns();
    bench->canvas = canvas_create(bench->numbers[WIDTH], bench->numbers[HEIGHT], error);
    Sprites *sprites = bench->canvas != NULL ? sprites_load(bench->canvas, error) : NULL;
    bool measured = false;
    if (sprites != NULL) {
        bench->view = view_create(bench->canvas, sprites, painter_of);
        printf("loading: %.0f ms\n", (double)(os_thread_cpu_ns() - start_ns) / 1e6);
        measured = path != NULL ? measure(bench, path, level_from_file(bench, path, error), error)
                                : measure(bench, "64 racers", crowded_street(error), error) &&
                                      measure(bench, "a lit dungeon with 64 enemies and 4 raiders",
                                              lit_dungeon(error), error);
        view_destroy(bench->view);
    }
    sprites_free(sprites);
    canvas_destroy(bench->canvas);
    return measured;
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"frames", 1, NULL, FRAMES}, {"width", 1, NULL, WIDTH}, {"height", 1, NULL, HEIGHT},
        {"crowd", 1, NULL, CROWD},   {"x", 1, NULL, START_X},   {"y", 1, NULL, START_Y},
        {"picture", 1, NULL, 'p'},   {"help", 0, NULL, 'h'},    {0}};
    static const int32_t LIMITS[NUMBER_COUNT] = {WORLD_MAX_TICKS, 8192,           8192,
                                                 MAX_CROWD,       LEVEL_MAX_SIDE, LEVEL_MAX_SIDE};
    static Bench bench = {.numbers = {600, 1280, 720, MAX_CROWD}};
    bool usable = true;
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        if (option == 'h') return fputs(USAGE, stdout) < 0;
        if (option == 'p')
            bench.picture = optarg;
        else
            usable &= option < NUMBER_COUNT && text_to_int(optarg, 1, LIMITS[option], &bench.numbers[option]);
    }
    if (!usable || argc - optind > 1) {
        fputs(USAGE, stderr);
        return 2;
    }
    Error error;
    if (run(&bench, argv[optind], &error)) return 0;
    fprintf(stderr, "bench-frame: %s\n", error.text);
    return 1;
}
