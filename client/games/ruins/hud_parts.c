// The small tools that the HUD's panels draw with.
#include <stdio.h>

#include "client/games/ruins/hud.h"

static const float MOST_FADE = 0.72F, FADE_TICKS = 10;

SDL_Point hud_place(const Hud *hud, SDL_FPoint in_level) {
    SDL_Point at = stage_to_window(hud->pass->stage, in_level);
    return (SDL_Point){at.x / hud->canvas->scale, at.y / hud->canvas->scale};
}

static bool hides_a_fighter(const Hud *hud, SDL_Rect rect) {
    const Scene *scene = hud->pass->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        bool fights = figure->type == FIGURE_PLAYER ||
                      (figure->type == FIGURE_ACTOR && !enemy_is_hazard(figure->kind) &&
                       !enemy_at_rest(&hud->world->actors[figure->id]));
        if (!fights) continue;
        SDL_Rect body = ruins_figure_extent(figure);
        SDL_Point at = hud_place(hud, figure_place(figure));
        if (SDL_HasIntersection(&rect, &(SDL_Rect){at.x + body.x, at.y + body.y, body.w, body.h}))
            return true;
    }
    return false;
}

Hud hud_panel(const Hud *hud, HudPanel panel, SDL_Rect rect) {
    float *fade = &hud->pass->ruins->game.fades[panel], change = hud->pass->stage->ticks / FADE_TICKS;
    // It gives way quickly and comes back slowly, so that a fight at its edge does not make it flicker.
    *fade = hides_a_fighter(hud, rect) ? fminf(*fade + change, 1) : fmaxf(*fade - change / 3, 0);
    Hud faded = *hud;
    faded.fade = *fade * MOST_FADE;
    return faded;
}

static SDL_Color faded(const Hud *hud, SDL_Color colour) {
    colour.a = (Uint8)((float)colour.a * (1 - hud->fade));
    return colour;
}

void hud_fill(const Hud *hud, SDL_Rect rect, SDL_Color colour) {
    int scale = hud->canvas->scale;
    canvas_fill(hud->canvas, (SDL_Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale},
                faded(hud, colour));
}

void hud_plate(const Hud *hud, SDL_Rect rect) {
    for (int far = 0; far < 2; far++) {
        hud_fill(hud, (SDL_Rect){rect.x + 1, rect.y + far * (rect.h - 1), rect.w - 2, 1}, TROUGH);
        hud_fill(hud, (SDL_Rect){rect.x + far * (rect.w - 1), rect.y + 1, 1, rect.h - 2}, TROUGH);
    }
    hud_fill(hud, (SDL_Rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2}, PLATE);
}

void hud_icon(const Hud *hud, const Sprite *sprite, int frame, SDL_Point centre, SpriteStyle style) {
    SDL_Point size = sprite_size(sprite);
    int scale = hud->canvas->scale;
    style.fade = 1 - (1 - style.fade) * (1 - hud->fade);
    sprite_draw_styled(sprite, frame,
                       (SDL_Rect){(centre.x - size.x / 2) * scale, (centre.y - size.y / 2) * scale,
                                  size.x * scale, size.y * scale},
                       style);
}

void hud_tag(const Hud *hud, const char *tag, int frame, SDL_Point centre) {
    hud_icon(hud, ruins_sprite(hud->pass, tag), frame, centre, (SpriteStyle){0});
}

int hud_words(const Hud *hud, SDL_Point at, TextStyle style, const char *text) {
    int scale = hud->canvas->scale, half = text_line_height(hud->canvas, style.size) / scale / 2;
    style.max_width *= scale;
    style.colour = faded(hud, style.colour);
    return text_draw(hud->canvas, at.x * scale, (at.y - half) * scale, style, text) / scale;
}

int hud_width_of(const Hud *hud, TextSize size, const char *text) {
    return text_width(hud->canvas, size, text) / hud->canvas->scale;
}

int hud_part_of(int length, float share) {
    return (int)ceilf((float)length * SDL_clamp(share, 0, 1));
}

void hud_bar(const Hud *hud, SDL_Rect rect, float share, float *trail, SDL_Color colour) {
    hud_fill(hud, rect, TROUGH);
    if (trail != NULL) {
        *trail = fmaxf(share, *trail - hud->pass->stage->ticks / 200);
        hud_fill(hud, (SDL_Rect){rect.x, rect.y, hud_part_of(rect.w, *trail), rect.h}, CREAM);
    }
    rect.w = hud_part_of(rect.w, share);
    hud_fill(hud, rect, colour);
    hud_fill(hud, (SDL_Rect){rect.x, rect.y, rect.w, rect.h / 3}, SHINE);
}

static ShortText count_text(int32_t count) {
    ShortText text;
    snprintf(text.text, sizeof text.text, count > 999 ? "999+" : "%d", count);
    return text;
}

int hud_stock_width(const Hud *hud, int32_t count) {
    return 21 + int_max(hud_width_of(hud, TEXT_BODY, count_text(count).text), 12);
}

int hud_stock(const Hud *hud, SDL_Point at, const char *tag, int32_t count, float waiting) {
    SDL_Rect plate = {at.x, at.y - 9, hud_stock_width(hud, count), 20};
    hud_plate(hud, plate);
    hud_tag(hud, tag, 0, (SDL_Point){at.x + 9, at.y + 1});
    hud_words(hud, (SDL_Point){at.x + 17, at.y + 1},
              (TextStyle){.size = TEXT_BODY, .colour = count > 0 ? CREAM : URGENT}, count_text(count).text);
    hud_fill(hud, (SDL_Rect){plate.x, plate.y, hud_part_of(plate.w, waiting), plate.h}, SHADE);
    return plate.w;
}

Hud hud_of(Canvas *canvas, const Scene *scene) {
    Hud hud = {.canvas = canvas,
               .world = scene->world,
               .slot = int_clamp(scene->slot, 0, PARTY_MAX - 1),
               .width = canvas->window_width / canvas->scale,
               .height = canvas->window_height / canvas->scale};
    for (int i = 0; i < scene->figure_count; i++)
        if (hud_is_mate(&hud, &scene->figures[i])) hud.mates_height += MATE_HEIGHT + 1;
    return hud;
}

bool hud_is_mate(const Hud *hud, const Figure *figure) {
    return figure->type == FIGURE_PLAYER && !figure->ghost && figure->id < PARTY_MAX &&
           figure->id != hud->slot;
}
