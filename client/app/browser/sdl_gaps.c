// What SDL does not do in a browser, or not as a page needs. The linker's --wrap sends its calls here.
#include <SDL.h>

#include "client/app/browser/page.h"

int set_clipboard_text(const char *text) __asm__("__wrap_SDL_SetClipboardText");
void set_text_input_rect(const SDL_Rect *box) __asm__("__wrap_SDL_SetTextInputRect");
int set_window_fullscreen(SDL_Window *window, Uint32 flags) __asm__("__wrap_SDL_SetWindowFullscreen");

int set_clipboard_text(const char *text) {
    page_copy(text);
    return 0;
}

void set_text_input_rect(const SDL_Rect *box) {
    page_place_field(box->x, box->y, box->w, box->h);
}

// The whole page, so that its field and its notices stay.
int set_window_fullscreen(SDL_Window *window, Uint32 flags) {
    (void)window;
    page_set_fullscreen(flags != 0);
    return 0;
}
