#include "client/editor/board.h"

#include <math.h>

static const float ZOOMS[] = {0.25F, 0.5F, 0.75F, 1, 1.5F, 2, 3, 4, 6, 8, 12};
enum { WIDEST_PICTURE_PX = 4096 };

// Window pixels to each of the level's.
static float board_zoom(const Board *board) {
    return ZOOMS[board->zoom_step];
}

static SDL_FPoint middle(const Board *board) {
    return (SDL_FPoint){(float)board->area.x + (float)board->area.w / 2,
                        (float)board->area.y + (float)board->area.h / 2};
}

// The origin is rounded first, so that everything moves together, by whole pixels.
SDL_Point board_to_window(const Board *board, float x, float y) {
    float zoom = board_zoom(board);
    return (SDL_Point){(int)(roundf(middle(board).x - board->centre.x * zoom) + floorf(x * zoom)),
                       (int)(roundf(middle(board).y - board->centre.y * zoom) + floorf(y * zoom))};
}

SDL_Rect board_cells(const Board *board, Cell corner, Cell opposite) {
    SDL_Point at = board_to_window(board, (float)(int_min(corner.x, opposite.x) * TILE_PX),
                                   (float)(int_min(corner.y, opposite.y) * TILE_PX));
    int side = (int)(TILE_PX * board_zoom(board));
    return (SDL_Rect){at.x, at.y, (int_abs(opposite.x - corner.x) + 1) * side,
                      (int_abs(opposite.y - corner.y) + 1) * side};
}

Cell board_cell_at(const Board *board, SDL_Point window) {
    SDL_Rect origin = board_cells(board, (Cell){0, 0}, (Cell){0, 0});
    return (Cell){int_floor_div(window.x - origin.x, origin.w), int_floor_div(window.y - origin.y, origin.h)};
}

void board_pan(Board *board, float window_dx, float window_dy) {
    board->centre.x += window_dx / board_zoom(board);
    board->centre.y += window_dy / board_zoom(board);
}

void board_zoom_by(Board *board, int steps, SDL_Point fixed) {
    SDL_FPoint aside = {(float)fixed.x - middle(board).x, (float)fixed.y - middle(board).y};
    board_pan(board, aside.x, aside.y);
    board->zoom_step = int_clamp(board->zoom_step + steps, 0, COUNT_OF(ZOOMS) - 1);
    while (board->zoom_step + 1 < COUNT_OF(ZOOMS) &&
           (float)board->area.w > WIDEST_PICTURE_PX * board_zoom(board))
        board->zoom_step++;
    board_pan(board, -aside.x, -aside.y);
}

// How far a span must move to lie within another.
static int overhang(int start, int size, int within, int within_size) {
    return start < within ? start - within : int_max(0, start + size - within - within_size);
}

void board_reveal(Board *board, Cell cell) {
    SDL_Rect box = board_cells(board, (Cell){cell.x - 1, cell.y - 1}, (Cell){cell.x + 1, cell.y + 1});
    board_pan(board, (float)overhang(box.x, box.w, board->area.x, board->area.w),
              (float)overhang(box.y, box.h, board->area.y, board->area.h));
}

// The nearest centre to `wanted` that shows nothing beyond the level's ends, if the level is long enough.
static float kept_inside(float wanted, int tiles, float shown) {
    float length = (float)(tiles * TILE_PX);
    return shown >= length ? length / 2 : SDL_clamp(wanted, shown / 2, length - shown / 2);
}

void board_reset(Board *board, const Level *level) {
    board->zoom_step = COUNT_OF(ZOOMS) - 1;
    while (board->zoom_step > 0 && (CANVAS_WIDTH * board_zoom(board) > (float)board->area.w ||
                                    CANVAS_HEIGHT * board_zoom(board) > (float)board->area.h))
        board->zoom_step--;
    Vec start = cell_centre(level->start);
    board->centre.x =
        kept_inside((float)start.x / FIXED_ONE, level->width, (float)board->area.w / board_zoom(board));
    board->centre.y =
        kept_inside((float)start.y / FIXED_ONE, level->height, (float)board->area.h / board_zoom(board));
    board_forget(board);
}

void board_forget(Board *board) {
    if (board->picture != NULL) SDL_DestroyTexture(board->picture);
    board->picture = NULL;
}

static void draw_picture(Board *board, SDL_Renderer *renderer, View *view, const Level *level,
                         SDL_Rect part) {
    if (part.w != board->part.w || part.h != board->part.h) board_forget(board);
    if (board->picture == NULL)
        board->picture =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, part.w, part.h);
    board->part = part;
    scene_of_level(&board->scene, level, &board->world);
    SDL_SetRenderTarget(renderer, board->picture);
    view_draw_still(view, &board->scene, part);
    SDL_SetRenderTarget(renderer, NULL);
}

void board_keep_near(Board *board, const Level *level) {
    board->centre.x = SDL_clamp(board->centre.x, 0, (float)(level->width * TILE_PX));
    board->centre.y = SDL_clamp(board->centre.y, 0, (float)(level->height * TILE_PX));
}

void board_draw(Board *board, Canvas *canvas, View *view, const Level *level, int32_t revision) {
    board_keep_near(board, level);
    Cell first = board_cell_at(board, (SDL_Point){board->area.x, board->area.y});
    Cell last =
        board_cell_at(board, (SDL_Point){board->area.x + board->area.w, board->area.y + board->area.h});
    first = (Cell){int_max(first.x, 0), int_max(first.y, 0)};
    last = (Cell){int_min(last.x, level->width - 1), int_min(last.y, level->height - 1)};
    SDL_Rect part = {first.x * TILE_PX, first.y * TILE_PX, (last.x - first.x + 1) * TILE_PX,
                     (last.y - first.y + 1) * TILE_PX};
    if (board->picture == NULL || revision != board->revision || !SDL_RectEquals(&part, &board->part))
        draw_picture(board, canvas->renderer, view, level, part);
    board->revision = revision;
    bool whole = board_zoom(board) == floorf(board_zoom(board));
    SDL_SetTextureScaleMode(board->picture, whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_Rect place = board_cells(board, first, last);
    SDL_RenderCopy(canvas->renderer, board->picture, NULL, &place);
}
