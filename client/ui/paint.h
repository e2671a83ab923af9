// The look of the menus: colours, and the shapes of panels, buttons and fields. Nothing here keeps state or
// reads input. Boxes are in window pixels, and lines are as thick as the canvas's scale.
#pragma once

#include "client/view/text.h"

extern const SDL_Color COLOUR_INK, COLOUR_WELL, COLOUR_PANEL, COLOUR_RAISED, COLOUR_EDGE; // darkest first
extern const SDL_Color COLOUR_CREAM, COLOUR_MUTED, COLOUR_FAINT;                          // text on those
extern const SDL_Color COLOUR_GOLD, COLOUR_BRASS, COLOUR_CRUST;
extern const SDL_Color COLOUR_GOOD, COLOUR_BAD, COLOUR_RED, COLOUR_GREEN, COLOUR_BLUE, COLOUR_CRYSTAL;
extern const SDL_Color COLOUR_PAPER, COLOUR_PAPER_SHADE, COLOUR_PENCIL;

typedef enum { BUTTON_AT_REST, BUTTON_FOCUSED, BUTTON_CHOSEN, BUTTON_DISABLED } ButtonLook;

SDL_Color colour_faded(SDL_Color colour, float opacity);
// The colour of a label on a button.
SDL_Color colour_of_label(ButtonLook look);

// With `radius` steps cut from each corner.
void paint_round(Canvas *canvas, SDL_Rect box, int radius, SDL_Color colour);
// A bistro's board in a brass frame.
void paint_panel(Canvas *canvas, SDL_Rect box);
// In focus, a button is a golden loaf. The label may be empty.
void paint_button(Canvas *canvas, SDL_Rect box, ButtonLook look, const char *label);
// The hollow of a text field.
void paint_well(Canvas *canvas, SDL_Rect box, bool focused);
// A key, or with `round` a gamepad's button.
void paint_key(Canvas *canvas, SDL_Rect box, bool round, const char *label);
// A till receipt, torn at both ends.
void paint_paper(Canvas *canvas, SDL_Rect box);
// A shop's striped awning. Its scallops are inside the box.
void paint_awning(Canvas *canvas, SDL_Rect box);
// A street's enamel name plate.
void paint_plate(Canvas *canvas, SDL_Rect box);
