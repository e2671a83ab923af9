#include "client/ui/paint.h"

// From the palette in assets/art/kit.
const SDL_Color COLOUR_INK = {27, 18, 38, 255}, COLOUR_WELL = {36, 24, 50, 255},
                COLOUR_PANEL = {46, 31, 61, 255}, COLOUR_RAISED = {70, 48, 87, 255},
                COLOUR_EDGE = {101, 71, 122, 255};
const SDL_Color COLOUR_CREAM = {255, 248, 227, 255}, COLOUR_MUTED = {214, 176, 136, 255},
                COLOUR_FAINT = {141, 106, 159, 255};
const SDL_Color COLOUR_GOLD = {245, 192, 82, 255}, COLOUR_BRASS = {222, 146, 48, 255},
                COLOUR_CRUST = {125, 61, 28, 255};
const SDL_Color COLOUR_GOOD = {140, 198, 83, 255}, COLOUR_BAD = {255, 148, 120, 255},
                COLOUR_RED = {207, 47, 63, 255}, COLOUR_GREEN = {47, 115, 64, 255},
                COLOUR_BLUE = {35, 54, 125, 255}, COLOUR_CRYSTAL = {163, 216, 247, 255};
const SDL_Color COLOUR_PAPER = {248, 231, 194, 255}, COLOUR_PAPER_SHADE = {214, 176, 136, 255},
                COLOUR_PENCIL = {138, 98, 80, 255};

static const SDL_Color SHADOW = {20, 10, 22, 110}, RED_SHADE = {140, 27, 53, 255};

SDL_Color colour_faded(SDL_Color colour, float opacity) {
    colour.a = (Uint8)((float)colour.a * SDL_clamp(opacity, 0, 1));
    return colour;
}

SDL_Color colour_of_label(ButtonLook look) {
    switch (look) {
    case BUTTON_FOCUSED: return COLOUR_INK;
    case BUTTON_CHOSEN: return COLOUR_GOLD;
    case BUTTON_DISABLED: return COLOUR_FAINT;
    default: return COLOUR_CREAM;
    }
}

static SDL_Rect shrunk(SDL_Rect box, int by) {
    return (SDL_Rect){box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by};
}

static SDL_Rect shortened(SDL_Rect box, int top, int bottom) {
    return (SDL_Rect){box.x, box.y + top, box.w, box.h - top - bottom};
}

void paint_round(Canvas *canvas, SDL_Rect box, int radius, SDL_Color colour) {
    int px = canvas->scale;
    for (int row = 0; row < radius; row++) {
        int inset = (row == 0 ? radius : SDL_max(1, radius - row - (radius > 2))) * px;
        SDL_Rect line = {box.x + inset, box.y + row * px, box.w - 2 * inset, px};
        canvas_fill(canvas, line, colour);
        line.y = box.y + box.h - (row + 1) * px;
        canvas_fill(canvas, line, colour);
    }
    canvas_fill(canvas, shortened(box, radius * px, radius * px), colour);
}

static void paint_shadow(Canvas *canvas, SDL_Rect box) {
    int px = canvas->scale;
    canvas_fill(canvas, (SDL_Rect){box.x + 3 * px, box.y + box.h - px, box.w - 3 * px, 3 * px}, SHADOW);
    canvas_fill(canvas, (SDL_Rect){box.x + box.w, box.y + 4 * px, 2 * px, box.h - 3 * px}, SHADOW);
}

void paint_panel(Canvas *canvas, SDL_Rect box) {
    int px = canvas->scale;
    paint_shadow(canvas, box);
    paint_round(canvas, box, 2, COLOUR_INK);
    paint_round(canvas, shrunk(box, px), 1, COLOUR_CRUST);
    paint_round(canvas, (SDL_Rect){box.x + px, box.y + px, box.w - 3 * px, box.h - 3 * px}, 1, COLOUR_BRASS);
    canvas_fill(canvas, shrunk(box, 2 * px), COLOUR_INK);
    SDL_Rect board = shrunk(box, 3 * px);
    canvas_fill(canvas, board, COLOUR_PANEL);
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner & 1, low = corner & 2;
        for (int row = 0; row < 3; row++) {
            int width = (3 - row) * px;
            canvas_fill(canvas,
                        (SDL_Rect){right ? board.x + board.w - width : board.x,
                                   low ? board.y + board.h - (row + 1) * px : board.y + row * px, width, px},
                        corner == 0 ? COLOUR_BRASS : COLOUR_CRUST);
        }
    }
}

static void paint_label(Canvas *canvas, SDL_Rect box, TextStyle style, const char *label) {
    int top = (box.h - text_line_height(canvas, style.size)) / 2 / canvas->scale * canvas->scale;
    style.align = ALIGN_CENTRE;
    text_draw(canvas, box.x + box.w / 2, box.y + top, style, label);
}

// The baker's slashes, at both ends of a loaf.
static void paint_scores(Canvas *canvas, SDL_Rect box, int room) {
    int px = canvas->scale, count = SDL_min(2, room / (6 * px) - 1);
    for (int slash = 0; slash < 2 * count; slash++) {
        int along = (5 + slash / 2 * 6) * px;
        int x = slash % 2 ? box.x + box.w - along - 5 * px : box.x + along;
        for (int step = 0; step < 4; step++) {
            int y = box.y + (box.h / px / 2 + 1 - 2 * step + 1) * px;
            canvas_fill(canvas, (SDL_Rect){x + step * px, y - px, px, 2 * px}, COLOUR_CREAM);
            canvas_fill(canvas, (SDL_Rect){x + (step + 1) * px, y - px, px, 2 * px}, COLOUR_BRASS);
        }
    }
}

void paint_button(Canvas *canvas, SDL_Rect box, ButtonLook look, const char *label) {
    int px = canvas->scale;
    bool loaf = look == BUTTON_FOCUSED, sunk = look == BUTTON_CHOSEN || look == BUTTON_DISABLED;
    int radius = loaf ? 3 : 1;
    SDL_Rect face = shrunk(box, px);
    paint_round(canvas, box, radius + 1, COLOUR_INK);
    paint_round(canvas, face, radius,
                loaf                    ? COLOUR_BRASS
                : look == BUTTON_CHOSEN ? COLOUR_CRUST
                                        : COLOUR_WELL);
    if (sunk) {
        paint_round(canvas, shrunk(face, px), 1, COLOUR_WELL);
    } else {
        paint_round(canvas, shortened(face, 0, 2 * px), radius, loaf ? COLOUR_CREAM : COLOUR_EDGE);
        paint_round(canvas, shortened(face, px, (loaf ? 2 : 1) * px), radius,
                    loaf ? COLOUR_GOLD : COLOUR_RAISED);
    }
    if (loaf && label[0]) paint_scores(canvas, box, (box.w - text_width(canvas, TEXT_BODY, label)) / 2);
    paint_label(canvas, shortened(box, 0, px),
                (TextStyle){.size = TEXT_BODY, .colour = colour_of_label(look), .max_width = box.w - 4 * px},
                label);
}

void paint_well(Canvas *canvas, SDL_Rect box, bool focused) {
    paint_round(canvas, box, 1, focused ? COLOUR_GOLD : COLOUR_EDGE);
    canvas_fill(canvas, shrunk(box, canvas->scale), COLOUR_INK);
}

void paint_key(Canvas *canvas, SDL_Rect box, bool round, const char *label) {
    int px = canvas->scale, radius = round ? 3 : 1;
    SDL_Rect cap = shrunk(box, px);
    paint_round(canvas, box, radius + 1, COLOUR_INK);
    paint_round(canvas, cap, radius, round ? COLOUR_BLUE : COLOUR_FAINT);
    paint_round(canvas, shortened(cap, 0, px), radius, round ? COLOUR_CRYSTAL : COLOUR_PAPER);
    paint_label(canvas, shortened(box, 0, px), (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_INK}, label);
}

void paint_paper(Canvas *canvas, SDL_Rect box) {
    enum { TOOTH = 6 };
    int px = canvas->scale;
    SDL_Rect sheet = shortened(box, 3 * px, 3 * px);
    canvas_fill(canvas, (SDL_Rect){sheet.x + sheet.w, sheet.y + 2 * px, 3 * px, sheet.h}, SHADOW);
    canvas_fill(canvas, sheet, COLOUR_PAPER);
    canvas_fill(canvas, (SDL_Rect){sheet.x + sheet.w - px, sheet.y, px, sheet.h}, COLOUR_PAPER_SHADE);
    for (int x = box.x; x + TOOTH * px <= box.x + box.w; x += TOOTH * px) {
        for (int row = 0; row < 3; row++) {
            SDL_Rect line = {x + row * px, sheet.y - (row + 1) * px, (TOOTH - 1 - 2 * row) * px, px};
            canvas_fill(canvas, line, COLOUR_PAPER);
            line.y = sheet.y + sheet.h + row * px;
            canvas_fill(canvas, line, row == 0 ? COLOUR_PAPER : COLOUR_PAPER_SHADE);
        }
    }
}

void paint_awning(Canvas *canvas, SDL_Rect box) {
    enum { STRIPE = 16, VALANCE = 10 };
    int px = canvas->scale, width = STRIPE * px, fold = box.y + box.h - VALANCE * px;
    int stripes = box.w / width / 2 + 1;
    for (int i = -stripes; i < stripes; i++) {
        int x = box.x + box.w / 2 / px * px + i * width;
        SDL_Color lit = i % 2 ? COLOUR_RED : COLOUR_PAPER, shaded = i % 2 ? RED_SHADE : COLOUR_PAPER_SHADE;
        SDL_Rect scallop = {x, fold - 5 * px, width, (VALANCE + 5) * px};
        paint_round(canvas, (SDL_Rect){x, scallop.y + 3 * px, width, scallop.h}, 5, SHADOW);
        paint_round(canvas, scallop, 5, shaded);
        paint_round(canvas, shortened(scallop, 0, px), 5, lit);
        canvas_fill(canvas, (SDL_Rect){x, box.y, width, fold - box.y}, lit);
        canvas_fill(canvas, (SDL_Rect){x, box.y, width, 3 * px}, shaded);
        canvas_fill(canvas, (SDL_Rect){x, fold, width, px}, shaded);
    }
}

void paint_plate(Canvas *canvas, SDL_Rect box) {
    int px = canvas->scale;
    paint_shadow(canvas, box);
    paint_round(canvas, box, 2, COLOUR_INK);
    paint_round(canvas, shrunk(box, px), 1, COLOUR_GREEN);
    paint_round(canvas, shrunk(box, 3 * px), 2, COLOUR_PAPER);
    paint_round(canvas, shrunk(box, 4 * px), 2, COLOUR_BLUE);
    for (int corner = 0; corner < 4; corner++)
        canvas_fill(canvas,
                    (SDL_Rect){box.x + (corner & 1 ? box.w - 3 * px : 2 * px),
                               box.y + (corner & 2 ? box.h - 3 * px : 2 * px), px, px},
                    COLOUR_GOLD);
}
