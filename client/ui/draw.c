// Drawing in the canvas's own pixels.
#include <math.h>
#include <stdio.h>

#include "client/ui/ui.h"
#include "shared/base/memory.h"
#include "shared/sim/world.h"

static const float TOAST_SECONDS = 3, TOAST_SECONDS_A_BYTE = 0.04F;

enum { LINE_SIZE = 1024, KEY_HEIGHT = 12 };

SDL_Rect ui_to_window(const Ui *ui, SDL_Rect box) {
    int px = ui->canvas->scale;
    return (SDL_Rect){ui->origin.x + (box.x + ui->shift.x) * px, ui->origin.y + (box.y + ui->shift.y) * px,
                      box.w * px, box.h * px};
}

void ui_fill(Ui *ui, SDL_Rect box, SDL_Color colour) {
    canvas_fill(ui->canvas, ui_to_window(ui, box), colour);
}

void ui_round(Ui *ui, SDL_Rect box, SDL_Color colour) {
    paint_round(ui->canvas, ui_to_window(ui, box), box.h > 12 ? 2 : 1, colour);
}

SDL_Rect ui_panel(Ui *ui, SDL_Rect box) {
    paint_panel(ui->canvas, ui_to_window(ui, box));
    return box_inset(box, 8, 7);
}

static int line_height(const Ui *ui, TextSize size) {
    return text_line_height(ui->canvas, size) / ui->canvas->scale;
}

int ui_text_width(Ui *ui, TextSize size, const char *text) {
    return (text_width(ui->canvas, size, text) + ui->canvas->scale - 1) / ui->canvas->scale;
}

int ui_text(Ui *ui, SDL_Rect box, TextStyle style, const char *text) {
    if (box.w <= 0) return 0;
    box.y += (box.h - line_height(ui, style.size)) / 2;
    SDL_Rect place = ui_to_window(ui, box);
    style.max_width = place.w;
    place.x += style.align == ALIGN_CENTRE ? place.w / 2 : style.align == ALIGN_RIGHT ? place.w : 0;
    return text_draw(ui->canvas, place.x, place.y, style, text) / ui->canvas->scale;
}

int ui_textf(Ui *ui, SDL_Rect box, TextStyle style, const char *format, ...) {
    char text[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return ui_text(ui, box, style, text);
}

static int wrap(Ui *ui, SDL_Rect box, TextStyle style, const char *text, bool drawn) {
    int step = line_height(ui, style.size), height = 0;
    for (; *text && (!drawn || height + step <= box.h); height += step) {
        size_t length = text_line_length(ui->canvas, style.size, text, box.w * ui->canvas->scale);
        bool last = height + 2 * step > box.h;
        char line[LINE_SIZE];
        text_copy(line, SDL_min((last ? strcspn(text, "\n") : length) + 1, sizeof line), text);
        if (drawn) ui_text(ui, (SDL_Rect){box.x, box.y + height, box.w, step}, style, line);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}

int ui_paragraph(Ui *ui, SDL_Rect box, TextStyle style, const char *text) {
    return wrap(ui, box, style, text, true);
}

int ui_paragraph_height(Ui *ui, int width, TextSize size, const char *text) {
    return wrap(ui, (SDL_Rect){.w = width}, (TextStyle){.size = size}, text, false);
}

void ui_sprite_frame(Ui *ui, SDL_Rect box, const char *name, int zoom, int frame) {
    const Sprite *sprite = sprite_find(ui->sprites, name);
    SDL_Point size = sprite_size(sprite);
    SDL_Rect place = ui_to_window(ui, box_centred(box, size.x * zoom, size.y * zoom));
    sprite_draw(sprite, frame, place.x, place.y, zoom * ui->canvas->scale, false);
}

void ui_sprite(Ui *ui, SDL_Rect box, const char *name, int zoom) {
    ui_sprite_frame(ui, box, name, zoom,
                    sprite_frame_at(sprite_find(ui->sprites, name), ui->seconds * TICKS_PER_SECOND));
}

int ui_key_width(Ui *ui, Control control) {
    if (control.kind == CONTROL_TOUCH) return KEY_HEIGHT + 1;
    return SDL_max(KEY_HEIGHT, ui_text_width(ui, TEXT_SMALL, control_label(control).text) + 8);
}

int ui_key(Ui *ui, SDL_Rect box, Control control) {
    SDL_Rect cap = {box.x, box.y + (box.h - KEY_HEIGHT) / 2, ui_key_width(ui, control), KEY_HEIGHT};
    if (control.kind != CONTROL_TOUCH) {
        paint_key(ui->canvas, ui_to_window(ui, cap), control_on_pad(control), control_label(control).text);
        return cap.w;
    }
    cap.h = cap.w;
    paint_round(ui->canvas, ui_to_window(ui, cap), 3, COLOUR_GOLD);
    char sign[32];
    snprintf(sign, sizeof sign, "touch/%s", VERBS[control.code].name);
    ui_sprite_frame(ui, cap, sign, 1, 1);
    return cap.w;
}

void ui_busy(Ui *ui, SDL_Rect box) {
    SDL_Rect row = box_centred(box, 20, 4);
    for (int i = 0; i < 3; i++) {
        int hop = (int)fmaxf(0, 4 * sinf(ui->seconds * 7 - (float)i * 0.9F));
        ui_round(ui, (SDL_Rect){row.x + i * 8, row.y + 1 - hop, 4, 4}, hop > 0 ? COLOUR_GOLD : COLOUR_BRASS);
    }
}

void ui_meter(Ui *ui, SDL_Rect box, float share, SDL_Color colour) {
    ui_round(ui, box, COLOUR_INK);
    SDL_Rect filled = box_inset(box, 1, 1);
    filled.w = (int)((float)filled.w * SDL_clamp(share, 0, 1));
    ui_fill(ui, filled, colour);
    ui_fill(ui, cut_top(&filled, 1), colour_faded(COLOUR_CREAM, 0.5F));
}

void ui_toast(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->toast.text, sizeof ui->toast.text, format, arguments);
    va_end(arguments);
    ui->toast_seconds = TOAST_SECONDS + TOAST_SECONDS_A_BYTE * (float)strlen(ui->toast.text);
}

void ui_copy(Ui *ui, const char *text, const char *what) {
    ui_toast(ui, SDL_SetClipboardText(text) == 0 ? "Copied the %s" : "The %s could not be copied", what);
}
