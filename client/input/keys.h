// What a key means in a shortcut, on any layout.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// The layout's own symbol, so that Ctrl+Z is where Z is printed. A key of another script, or one in the place
// of a symbol that the layout lacks, stands for what a US keyboard has there.
SDL_Keycode key_meaning(SDL_Keysym key);
SDL_Keycode key_meaning_at(SDL_Scancode place);
// Alt or AltGr is down, so the key is for typing or for the desktop. Some systems send AltGr as Ctrl+Alt.
bool key_has_alt(SDL_Keysym key);
// Ctrl or Command is down, without Alt.
bool key_has_ctrl(SDL_Keysym key);
