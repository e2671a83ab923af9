#include "client/view/view.h"

#include <math.h>

#include "client/view/painter.h"
#include "shared/base/memory.h"

enum { MAX_NAMES = 12, NAME_WIDTH_PX = 72 };
static const float LONGEST_FRAME_SECONDS = 0.1F;

struct View {
    Stage stage;
    const Painter *painters[MODE_LIMIT]; // by mode
    void *states[MODE_LIMIT];
};

View *view_create(Canvas *canvas, const Sprites *sprites, PainterOf *painter_of) {
    View *view = memory_alloc(1, sizeof *view);
    view->stage.canvas = canvas;
    view->stage.sprites = sprites;
    for (Mode mode = 0; MODES[mode] != NULL; mode++) {
        view->painters[mode] = painter_of(mode);
        view->states[mode] = memory_alloc(1, SDL_max(view->painters[mode]->state_size, 1));
        if (view->painters[mode]->create != NULL)
            view->painters[mode]->create(view->states[mode], &view->stage);
    }
    return view;
}

void view_destroy(View *view) {
    if (view == NULL) return;
    for (Mode mode = 0; MODES[mode] != NULL; mode++) {
        if (view->painters[mode]->destroy != NULL) view->painters[mode]->destroy(view->states[mode]);
        free(view->states[mode]);
    }
    free(view);
}

void view_reset(View *view) {
    view->stage.camera = (Camera){0};
    SDL_zero(view->stage.particles);
    for (Mode mode = 0; MODES[mode] != NULL; mode++)
        if (view->painters[mode]->reset != NULL) view->painters[mode]->reset(view->states[mode]);
}

void view_event(View *view, const Scene *scene, const Event *event) {
    Mode mode = scene->world->head.mode;
    view->painters[mode]->event(view->states[mode], &view->stage, scene, event);
}

static void draw(View *view, const Scene *scene) {
    Mode mode = scene->world->head.mode;
    view->painters[mode]->draw(view->states[mode], &view->stage, scene);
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
    Mode mode = scene->world->head.mode;
    if (view->painters[mode]->aim != NULL) view->painters[mode]->aim(view->states[mode], stage, scene, &aim);
    stage->part = camera_follow(&stage->camera, &aim,
                                (SDL_Point){stage->canvas->width, stage->canvas->height}, seconds);
    particles_advance(&stage->particles, stage->ticks);
    draw(view, scene);
}

// In a crowd, a name that would cover another is left out.
static void draw_names(const Stage *stage, const Scene *scene, const Painter *painter) {
    Canvas *canvas = stage->canvas;
    SDL_Rect taken[MAX_NAMES];
    int count = 0, height = text_line_height(canvas, TEXT_SMALL), widest = NAME_WIDTH_PX * canvas->scale;
    for (int32_t i = 0; i < scene->figure_count && count < MAX_NAMES; i++) {
        const Figure *figure = &scene->figures[i];
        if (figure->name == NULL || figure->own || figure->state == PLAYER_ABSENT ||
            !stage_sees(stage, figure->x, figure->y, 0))
            continue;
        if (figure->state == PLAYER_DEAD && painter->nameless_dead) continue;
        SDL_Point foot =
            stage_to_window(stage, (SDL_FPoint){figure->x, figure->y - (float)painter->name_height_px});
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
    Mode mode = scene->world->head.mode;
    draw_names(&view->stage, scene, view->painters[mode]);
    view->painters[mode]->draw_hud(view->states[mode], &view->stage, scene);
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
    while ((modes_with(STOCK_THEME, (int32_t)theme) & IN_MODE(mode)) == 0) mode++;

    SDL_Rect live = stage->part;
    stage->part = (SDL_Rect){0, 0, stage->canvas->width, stage->canvas->height};
    view->painters[mode]->draw_backdrop(view->states[mode], stage, theme, scroll_px);
    stage->part = live;
}
