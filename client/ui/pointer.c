// Where the mouse or a finger is, in the canvas's own pixels. A finger is blunt, and is helped.
#include "client/ui/ui.h"
#include "shared/base/fixed.h"

enum { NEAR_MISS_DOTS = 18 };

static SDL_Point on_canvas(const Ui *ui, SDL_Point window) {
    return (SDL_Point){(window.x - ui->origin.x) / ui->canvas->scale,
                       (window.y - ui->origin.y) / ui->canvas->scale};
}

// The nearest point of the last frame's targets, if it is near enough.
static SDL_Point onto_target(const Ui *ui, SDL_Point at) {
    int reach = NEAR_MISS_DOTS * ui->devices->touch.dot / ui->canvas->scale, least = reach * reach + 1;
    SDL_Point best = at;
    for (const SDL_Rect *box = ui->targets; box < ui->targets + ui->target_count; box++) {
        SDL_Point inside = {int_clamp(at.x, box->x, box->x + box->w - 1),
                            int_clamp(at.y, box->y, box->y + box->h - 1)};
        int squared = (inside.x - at.x) * (inside.x - at.x) + (inside.y - at.y) * (inside.y - at.y);
        if (squared >= least) continue;
        least = squared;
        best = inside;
    }
    return best;
}

void ui_find_pointer(Ui *ui) {
    const Canvas *canvas = ui->canvas;
    Devices *devices = ui->devices;
    SDL_Rect points =
        canvas_to_pointer(canvas, (SDL_Rect){0, 0, canvas->window_width, canvas->window_height});
    devices_fit_window(devices, (SDL_Point){canvas->window_width, canvas->window_height},
                       (SDL_Point){points.w, points.h});
    SDL_Point before = ui->pointer;
    ui->pointer = on_canvas(ui, canvas_from_pointer(canvas, devices->pointer.x, devices->pointer.y));
    if (devices->frame.landed) {
        ui->landed = onto_target(ui, on_canvas(ui, devices->landed));
        ui->focus_is_new = false;
    }
    if (ui_by_touch(ui) && !devices->strayed) ui->pointer = ui->landed;
    ui->pointer_before = devices->frame.landed ? ui->landed : before;
    ui->target_count = 0;
}

void ui_target(Ui *ui, SDL_Rect box) {
    if (ui->live && !SDL_RectEmpty(&box) && ui->target_count < UI_MAX_WIDGETS)
        ui->targets[ui->target_count++] = box;
}

int ui_dragged(const Ui *ui, SDL_Rect box, int step) {
    if (!ui->live || !ui_by_touch(ui) || !ui->devices->frame.dragged || !SDL_PointInRect(&ui->landed, &box))
        return 0;
    return (ui->pointer_before.y - ui->landed.y) / step - (ui->pointer.y - ui->landed.y) / step;
}

bool ui_grabbed(const Ui *ui, Widget widget, SDL_Rect part) {
    if (ui->devices->last == DEVICE_MOUSE) return widget.pressed && SDL_PointInRect(&ui->pointer, &part);
    return ui_by_touch(ui) && widget.focused && (widget.pressed || ui->devices->frame.dragged) &&
           SDL_PointInRect(&ui->landed, &part) && SDL_PointInRect(&ui->landed, &ui->focus->box);
}
