#include "client/ui/ui.h"

SDL_Rect cut_top(SDL_Rect *box, int height) {
    box->y += height;
    box->h -= height;
    return (SDL_Rect){box->x, box->y - height, box->w, height};
}

SDL_Rect cut_bottom(SDL_Rect *box, int height) {
    box->h -= height;
    return (SDL_Rect){box->x, box->y + box->h, box->w, height};
}

SDL_Rect cut_left(SDL_Rect *box, int width) {
    box->x += width;
    box->w -= width;
    return (SDL_Rect){box->x - width, box->y, width, box->h};
}

SDL_Rect cut_right(SDL_Rect *box, int width) {
    box->w -= width;
    return (SDL_Rect){box->x + box->w, box->y, width, box->h};
}

SDL_Rect cut_row(SDL_Rect *box) {
    SDL_Rect row = cut_top(box, ROW_HEIGHT);
    cut_top(box, 2);
    return row;
}

SDL_Rect box_inset(SDL_Rect box, int x, int y) {
    return (SDL_Rect){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

SDL_Rect box_centred(SDL_Rect within, int width, int height) {
    return (SDL_Rect){within.x + (within.w - width) / 2, within.y + (within.h - height) / 2, width, height};
}

SDL_Rect box_column(SDL_Rect box, int index, int count) {
    int left = (box.w + GAP) * index / count, right = (box.w + GAP) * (index + 1) / count - GAP;
    return (SDL_Rect){box.x + left, box.y, right - left, box.h};
}
