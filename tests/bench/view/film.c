// Draws a stretch of a replay as numbered pictures, without a display, for the README's moving picture.
#include <math.h>
#include <stdio.h>

#include "client/games/looks.h"
#include "client/play/playback.h"
#include "client/view/view.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"

static const char USAGE[] =
    "Usage: bench-film PREFIX FIRST_TICK TICKS RUN [RIVAL_RUN...]\n"
    "Saves each tick as PREFIX0000.png and so on. The rivals are just ahead when the film begins.\n";

static const char *const NAMES[] = {"Odile", "Marcel", "Yuki", "Amara", "Pip", "Ingrid", "Bo"};

enum { MAX_RIVALS = COUNT_OF(NAMES), RIVALS_APART_TICKS = 9, WARM_UP_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    Ghost *ghost;
    int32_t ticks, lead_ticks;
} FilmRival;

typedef struct {
    const char *prefix;
    int32_t first_tick, ticks, rival_count;
    Playback *playback;
    FilmRival rivals[MAX_RIVALS];
    Scene scene;
} Film;

// As they were at `tick` of their own run. NULL where they were not there.
static Figure *add_rival(Film *film, int32_t number, float tick) {
    Scene *scene = &film->scene;
    const float own_tick = scene->tick;
    const int32_t count = scene->figure_count;
    scene->tick = fmaxf(tick, 0);
    ghost_add_to_scene(film->rivals[number].ghost, FIRST_RIVAL_ID + number, scene);
    scene->tick = own_tick;
    if (scene->figure_count == count) return NULL;
    scene->figures[count].name = NAMES[number];
    scene->figures[count].kind = number % CHARACTER_COUNT;
    return &scene->figures[count];
}

// Runs of other speeds are far apart, so each is moved in time to where the racer is about to be.
static void line_up(Film *film, int32_t number) {
    Scene *scene = &film->scene;
    playback_seek(film->playback, film->first_tick + (number + 1) * RIVALS_APART_TICKS);
    playback_scene(film->playback, scene);
    float least = INFINITY;
    for (int32_t tick = 0; tick < film->rivals[number].ticks; tick++) {
        const Figure *figure = add_rival(film, number, (float)tick);
        if (figure == NULL) continue;
        float distance = hypotf(figure->x - scene->focus_x, figure->y - scene->focus_y);
        if (distance < least) film->rivals[number].lead_ticks = tick - film->first_tick;
        least = fminf(least, distance);
        scene->figure_count--;
    }
}

static void draw_tick(Film *film, Canvas *canvas, View *view) {
    Scene *scene = &film->scene;
    playback_advance(film->playback, 1);
    playback_scene(film->playback, scene);
    for (int32_t i = 0; i < film->rival_count; i++)
        add_rival(film, i, scene->tick + (float)film->rivals[i].lead_ticks);
    for (Event event; playback_next_event(film->playback, &event);) view_event(view, scene, &event);
    canvas_begin(canvas);
    view_draw_world(view, scene, &(ViewOptions){.flashes = true, .brightness = 0.5F},
                    1.0F / TICKS_PER_SECOND);
    canvas_end_world(canvas);
    view_draw_hud(view, scene);
}

static bool shoot(Film *film, Error *error) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Canvas *canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, error);
    Sprites *sprites = canvas != NULL ? sprites_load(canvas, error) : NULL;
    View *view = sprites != NULL ? view_create(canvas, sprites, painter_of) : NULL;
    for (int32_t i = 0; i < film->rival_count; i++) line_up(film, i);
    // The camera and the particles need a moment to be as they were.
    int32_t frame = -int_min(WARM_UP_TICKS, film->first_tick);
    playback_seek(film->playback, film->first_tick + frame);
    bool saved = view != NULL;
    for (; saved && frame < film->ticks; frame++) {
        draw_tick(film, canvas, view);
        Path path;
        snprintf(path.text, sizeof path.text, "%s%04d.png", film->prefix, frame);
        saved = frame < 0 || canvas_save_picture(canvas, path.text, error);
        canvas_present(canvas);
    }
    view_destroy(view);
    sprites_free(sprites);
    canvas_destroy(canvas);
    return saved;
}

static bool load_rivals(Film *film, char **paths, PathScratch *scratch, Error *error) {
    for (; *paths != NULL; paths++) {
        Replay *replay = replay_read(*paths, error);
        if (replay == NULL) return false;
        film->rivals[film->rival_count++] = (FilmRival){ghost_create(replay, scratch), replay->head.ticks, 0};
        replay_free(replay);
    }
    return true;
}

int main(int argc, char **argv) {
    enum { PREFIX = 1, FIRST_TICK, TICKS, RUN, RIVALS };
    static Film film;
    if (argc < RIVALS || argc > RIVALS + MAX_RIVALS ||
        !text_to_int(argv[FIRST_TICK], 0, WORLD_MAX_TICKS, &film.first_tick) ||
        !text_to_int(argv[TICKS], 1, WORLD_MAX_TICKS, &film.ticks)) {
        fputs(USAGE, stderr);
        return 2;
    }
    Error error;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Replay *replay = replay_read(argv[RUN], &error);
    film.prefix = argv[PREFIX];
    film.playback = replay != NULL ? playback_create(replay, scratch) : NULL;
    bool shot = replay != NULL && load_rivals(&film, argv + RIVALS, scratch, &error) && shoot(&film, &error);
    if (!shot) fprintf(stderr, "bench-film: %s\n", error.text);
    for (int32_t i = 0; i < film.rival_count; i++) ghost_destroy(film.rivals[i].ghost);
    playback_destroy(film.playback);
    replay_free(replay);
    free(scratch);
    return !shot;
}
