#include "client/view/view.h"

#include <math.h>

#include "client/view/painter.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

static const Painter *const PAINTERS[] = {&PARIS_PAINTER, &RUINS_PAINTER, &CHAMBER_PAINTER};
enum { PAINTER_COUNT = 3, MAX_NAMES = 12, NAME_WIDTH_PX = 72 };
static const int PAINTER_OF_MODE[MODE_COUNT] = {[MODE_RUINS] = 1, [MODE_CHAMBER] = 2};
static const float LONGEST_FRAME_SECONDS = 0.1F;

struct View {
    Stage stage;
    void *states[PAINTER_COUNT];
};

View *view_create(Canvas *canvas, const Sprites *sprites) {
    View *view = memory_alloc(1, sizeof *view);
    view->stage.canvas = canvas;
    view->stage.sprites = sprites;
    for (int i = 0; i < PAINTER_COUNT; i++) {
        view->states[i] = memory_alloc(1, SDL_max(PAINTERS[i]->state_size, 1));
        if (PAINTERS[i]->create != NULL) PAINTERS[i]->create(view->states[i], &view->stage);
    }
    return view;
}

void view_destroy(View *view) {
    if (view == NULL) return;
    for (int i = 0; i < PAINTER_COUNT; i++) {
        if (PAINTERS[i]->destroy != NULL) PAINTERS[i]->destroy(view->states[i]);
        free(view->states[i]);
    }
    free(view);
}

void view_reset(View *view) {
    view->stage.camera = (Camera){0};
    SDL_zero(view->stage.particles);
    for (int i = 0; i < PAINTER_COUNT; i++)
        if (PAINTERS[i]->reset != NULL) PAINTERS[i]->reset(view->states[i]);
}

void view_event(View *view, const Scene *scene, const Event *event) {
    int i = PAINTER_OF_MODE[scene->level->mode];
    if (PAINTERS[i]->event != NULL) PAINTERS[i]->event(view->states[i], &view->stage, scene, event);
}

static void draw(View *view, const Scene *scene) {
    int i = PAINTER_OF_MODE[scene->level->mode];
    if (PAINTERS[i]->draw != NULL) PAINTERS[i]->draw(view->states[i], &view->stage, scene);
}

void view_draw_world(View *view, const Scene *scene, const ViewOptions *options, float seconds) {
    Stage *stage = &view->stage;
    const Level *level = scene->level;
    seconds = SDL_clamp(seconds, 0, LONGEST_FRAME_SECONDS);
    stage->options = *options;
    stage->ticks = seconds * TICKS_PER_SECOND;
    stage->clock = fmodf(stage->clock + stage->ticks, WORLD_MAX_TICKS);
    CameraAim aim = {.focus = {scene->focus_x, scene->focus_y},
                     .bounds = {0, 0, level->width * TILE_PX, level->height * TILE_PX}};
    int i = PAINTER_OF_MODE[level->mode];
    if (PAINTERS[i]->aim != NULL) PAINTERS[i]->aim(view->states[i], stage, scene, &aim);
    stage->part = camera_follow(&stage->camera, &aim,
                                (SDL_Point){stage->canvas->width, stage->canvas->height}, seconds);
    particles_advance(&stage->particles, stage->ticks);
    draw(view, scene);
}

// In a crowd, a name that would cover another is left out.
static void draw_names(const Stage *stage, const Scene *scene, int height_px) {
    Canvas *canvas = stage->canvas;
    SDL_Rect taken[MAX_NAMES];
    int count = 0, height = text_line_height(canvas, TEXT_SMALL), widest = NAME_WIDTH_PX * canvas->scale;
    for (int32_t i = 0; i < scene->figure_count && count < MAX_NAMES; i++) {
        const Figure *figure = &scene->figures[i];
        if (figure->name == NULL || figure->own || figure->state == PLAYER_ABSENT ||
            !stage_sees(stage, figure->x, figure->y, 0))
            continue;
        // A fallen Xylo has floated away from this place.
        if (figure->state == PLAYER_DEAD && scene->level->mode == MODE_CHAMBER) continue;
        SDL_Point foot = stage_to_window(stage, (SDL_FPoint){figure->x, figure->y - (float)height_px});
        int width = int_min(text_width(canvas, TEXT_SMALL, figure->name), widest);
        SDL_Rect place = {foot.x - width / 2, foot.y - height, width, height};
        bool covers = false;
        for (int other = 0; other < count; other++) covers |= SDL_HasIntersection(&place, &taken[other]);
        if (covers) continue;
        taken[count++] = place;
        SDL_Color colour = figure->ghost ? (SDL_Color){214, 241, 251, 255} : (SDL_Color){255, 248, 227, 255};
        text_draw(canvas, foot.x, place.y, (TextStyle){TEXT_SMALL, colour, ALIGN_CENTRE, true, widest},
                  figure->name);
    }
}

void view_draw_hud(View *view, const Scene *scene) {
    int i = PAINTER_OF_MODE[scene->level->mode];
    draw_names(&view->stage, scene, PAINTERS[i]->name_height_px);
    if (PAINTERS[i]->draw_hud != NULL) PAINTERS[i]->draw_hud(view->states[i], &view->stage, scene);
}

SDL_FPoint view_to_level(const View *view, SDL_Point window) {
    const Stage *stage = &view->stage;
    const Canvas *canvas = stage->canvas;
    return (SDL_FPoint){(float)stage->part.x + (float)(window.x - canvas->area.x) / (float)canvas->scale,
                        (float)stage->part.y + (float)(window.y - canvas->area.y) / (float)canvas->scale};
}

SDL_Point view_to_window(const View *view, SDL_FPoint level) {
    return stage_to_window(&view->stage, level);
}

void view_draw_still(View *view, const Scene *scene, SDL_Rect part) {
    Stage *stage = &view->stage;
    SDL_Rect live = stage->part;
    stage->part = part;
    stage->still = true;
    stage->ticks = 0;
    draw(view, scene);
    stage->still = false;
    stage->part = live;
}

void view_draw_backdrop(View *view, Theme theme, float scroll_px) {
    Stage *stage = &view->stage;
    Mode mode = 0;
    while ((modes_with(STOCK_THEME, theme) & IN_MODE(mode)) == 0) mode++;
    int i = PAINTER_OF_MODE[mode];
    SDL_Rect live = stage->part;
    stage->part = (SDL_Rect){0, 0, stage->canvas->width, stage->canvas->height};
    if (PAINTERS[i]->draw_backdrop != NULL)
        PAINTERS[i]->draw_backdrop(view->states[i], stage, theme, scroll_px);
    stage->part = live;
}

const Sprite *sprite_of_object(const Sprites *sprites, ObjectKind kind) {
    for (int i = 0; i < PAINTER_COUNT; i++)
        if (PAINTERS[i]->icons[kind] != NULL) return sprite_find(sprites, PAINTERS[i]->icons[kind]);
    return NULL;
}
