// A moving picture of a level, for choosing it by. It starts as {0}.
#pragma once

#include "client/screens/shell.h"

typedef struct {
    View *view; // its own, so that the game behind the menu keeps its camera
    char id[LEVEL_ID_SIZE];
    int32_t day;
    Level *level;        // NULL where this computer has no copy: then the theme's backdrop stands in
    uint64_t level_hash; // of the whole, of which `level` may be a part
    World world;
    Scene scene;
    float seconds;
} Preview;

void preview_draw(Preview *preview, Ui *ui, User *user, float seconds, SDL_Rect box, const LevelEntry *entry);
// Of a level that a player has published, which it fetches.
void preview_draw_published(Preview *preview, Shell *shell, SDL_Rect box, const LevelEntry *entry);
// Of a sealed level that stays as it is.
void preview_draw_level(Preview *preview, Ui *ui, float seconds, SDL_Rect box, const Level *level);
void preview_free(Preview *preview);
