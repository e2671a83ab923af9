// The sticks and buttons that are drawn over a game for a touch screen.
#pragma once

#include "client/ui/ui.h"

// `at_dots` leads from the window's lower right corner, leftwards and upwards, to its middle.
void pad_add(Ui *ui, Verb verb, const char *label, ZoneShape shape, SDL_Point at_dots);
// The next in a row from the upper right corner.
void pad_add_small(Ui *ui, Verb verb, const char *label);
// A part of the HUD, in the canvas's pixels from the window's top left.
void pad_add_of_hud(Ui *ui, Verb verb, SDL_Rect box);
// How far down the screen that row comes.
int pad_row_foot(const Ui *ui);
// It draws `ui->pad`, if fingers are in use. What is over `player`, a place in the window, is faint.
void pad_draw(Ui *ui, SDL_Point player);
