#include "client/input/keys.h"

enum { LATIN_END = 0x2b0 }; // of Unicode's first blocks

SDL_Keycode key_meaning(SDL_Keysym key) {
    SDL_Keycode us = SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
    if (us <= SDLK_SPACE || us > SDLK_z || (key.sym >= SDLK_a && key.sym <= SDLK_z)) return key.sym;
    bool other_script = key.sym >= LATIN_END && !(key.sym & SDLK_SCANCODE_MASK);
    bool lacked =
        key.sym != SDLK_PLUS && key.sym != SDLK_MINUS && SDL_GetScancodeFromKey(us) == SDL_SCANCODE_UNKNOWN;
    return other_script || lacked ? us : key.sym;
}

SDL_Keycode key_meaning_at(SDL_Scancode place) {
    return key_meaning((SDL_Keysym){.scancode = place, .sym = SDL_GetKeyFromScancode(place)});
}

bool key_has_alt(SDL_Keysym key) {
    return key.mod & (KMOD_ALT | KMOD_MODE);
}

bool key_has_ctrl(SDL_Keysym key) {
    return key.mod & (KMOD_CTRL | KMOD_GUI) && !key_has_alt(key);
}
