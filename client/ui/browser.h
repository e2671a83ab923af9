// What stands in for a player's own files where the game runs in a web page. Elsewhere there is none.
#pragma once

typedef struct {
    // Lets the player choose files with these extensions (".tmx,.csv"), and copies them into `folder` under
    // free names. An SDL_DROPFILE follows for each.
    void (*pick)(const char *folder, const char *extensions);
    // Hands the player a copy of that file.
    void (*download)(const char *path);
} Browser;
