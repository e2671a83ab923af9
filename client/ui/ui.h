// Menus that are drawn and answered in one pass, by keyboard, mouse, finger or gamepad. Boxes are in the
// canvas's own pixels, from the top left of what the window shows. A widget is known by where it is, and the
// focus moves to the nearest widget in the direction pressed. The caller owns the Ui and each screen's Focus.
#pragma once

#include "client/input/devices.h"
#include "client/ui/field.h"
#include "client/ui/paint.h"
#include "client/view/sprite.h"

enum { UI_MAX_WIDGETS = 192, ROW_HEIGHT = 18, GAP = 4 };

// What the player should hear of a frame.
typedef enum {
    FEEDBACK_NONE,
    FEEDBACK_MOVE,
    FEEDBACK_CONFIRM,
    FEEDBACK_BACK,
    FEEDBACK_DENIED,
    FEEDBACK_TYPE
} Feedback;

// Starts as {0}.
typedef struct {
    SDL_Rect box;
    bool placed;
    bool dragging;
    int index, count; // among the last frame's widgets, by which it follows a layout that moves
} Focus;

typedef struct {
    TextField *field; // NULL while it is put away
    Focus focus;
    int layer;
    bool finished;
} ScreenKeyboard;

typedef struct {
    Canvas *canvas;
    const Sprites *sprites;
    Devices *devices;
    SDL_Rect screen; // all that shows
    float seconds;   // since the start, for animations
    Feedback feedback;
    Error toast;
    float toast_seconds;
    bool wants_shade, hides_pointer; // set anew in each frame

    bool live;         // what is being drawn takes input
    bool overlaid;     // the top screen lets the one below show through
    float age_seconds; // of the screen being drawn
    Focus *focus;
    SDL_Point shift; // added to all that is drawn, for sliding in
    SDL_Point origin, pointer;
    SDL_Point landed, pointer_before; // of a finger: where it came down, and where it was in the last frame
    bool focus_is_new;                // that finger brought the focus to where it is
    SDL_Rect targets[UI_MAX_WIDGETS]; // all that would take a tap
    int target_count;
    Pad pad;             // made anew in each frame
    MenuCommand command; // until a widget takes it
    bool clicked;
    SDL_Rect widgets[UI_MAX_WIDGETS], preferred;
    int widget_count;
    TextField *typing;
    TextField *composing; // the field in which an input method is at work
    bool put_away;        // a finger has landed outside the field, so a phone needs no keyboard
    bool mute;            // the last event was a key that is no letter for a field, though SDL may send one
    int settling_frames;  // to be drawn before it is known which field has the focus
    ScreenKeyboard keyboard;
} Ui;

// ---- Cutting boxes. Each takes a strip off `box` and gives it.

SDL_Rect cut_top(SDL_Rect *box, int height);
SDL_Rect cut_bottom(SDL_Rect *box, int height);
SDL_Rect cut_left(SDL_Rect *box, int width);
SDL_Rect cut_right(SDL_Rect *box, int width);
// A widget's row from the top, and a gap below it.
SDL_Rect cut_row(SDL_Rect *box);
SDL_Rect box_inset(SDL_Rect box, int x, int y);
SDL_Rect box_centred(SDL_Rect within, int width, int height);
// One of `count` equal columns with gaps between them.
SDL_Rect box_column(SDL_Rect box, int index, int count);

// ---- A frame is: begin, then for each screen a layer and its widgets, then end.

// Gives whether a text field took it.
bool ui_event(Ui *ui, const SDL_Event *event);
void ui_begin(Ui *ui, float seconds);
void ui_layer(Ui *ui, Focus *focus, bool live);
void ui_end(Ui *ui);
// The screen that was taking input has changed, and its fields may be gone.
void ui_interrupt(Ui *ui);

// Whether that was the frame's command, which nothing else then gets.
bool ui_take(Ui *ui, MenuCommand command);
// Where the focus starts, instead of on the first widget.
void ui_prefer(Ui *ui, SDL_Rect box);
bool ui_clicked(Ui *ui, SDL_Rect box);

typedef struct {
    bool focused, pressed;
} Widget;

// A place that can take the focus, for a widget that the caller draws.
Widget ui_widget(Ui *ui, SDL_Rect box);

// ---- Fingers. One that lands brings the focus, and clicks as it lifts, on whatever it nearly hit.

static inline bool ui_by_touch(const Ui *ui) {
    return ui->devices->last == DEVICE_TOUCH;
}

// For a widget that shows more with the focus: the first tap only looks at it.
static inline bool ui_only_looks(const Ui *ui) {
    return ui_by_touch(ui) && ui->focus_is_new;
}

// A place whose taps are not near misses of another's. Widgets and ui_clicked() call it.
void ui_target(Ui *ui, SDL_Rect box);
// How many steps a finger that landed in the box has gone up in this frame.
int ui_dragged(const Ui *ui, SDL_Rect box, int step);
// Whether the mouse or a finger has taken hold of that part of the widget, to drag it.
bool ui_grabbed(const Ui *ui, Widget widget, SDL_Rect part);

// ---- Drawing

SDL_Rect ui_to_window(const Ui *ui, SDL_Rect box);
void ui_fill(Ui *ui, SDL_Rect box, SDL_Color colour);
void ui_round(Ui *ui, SDL_Rect box, SDL_Color colour);
// Gives the space inside the frame.
SDL_Rect ui_panel(Ui *ui, SDL_Rect box);
// One line, midway down the box and cut to its width. Gives the width drawn.
int ui_text(Ui *ui, SDL_Rect box, TextStyle style, const char *text);
int ui_textf(Ui *ui, SDL_Rect box, TextStyle style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
int ui_text_width(Ui *ui, TextSize size, const char *text);
// Wrapped from the top of the box, as far as it fits. Both give the height.
int ui_paragraph(Ui *ui, SDL_Rect box, TextStyle style, const char *text);
int ui_paragraph_height(Ui *ui, int width, TextSize size, const char *text);
// Animated, in the middle of the box.
void ui_sprite(Ui *ui, SDL_Rect box, const char *name, int zoom);
void ui_sprite_frame(Ui *ui, SDL_Rect box, const char *name, int zoom, int frame);
// A key cap at the left of the box. Both give its width.
int ui_key(Ui *ui, SDL_Rect box, Control control);
int ui_key_width(Ui *ui, Control control);
// Crumbs that hop in turn, for a wait.
void ui_busy(Ui *ui, SDL_Rect box);
void ui_meter(Ui *ui, SDL_Rect box, float share, SDL_Color colour);
// A line that shows for a few seconds over any screen.
void ui_toast(Ui *ui, const char *format, ...) __attribute__((format(printf, 2, 3)));
// To the clipboard, with a toast that names `what`: "link".
void ui_copy(Ui *ui, const char *text, const char *what);

#define STYLE(size_, colour_, align_) \
    ((TextStyle){.size = TEXT_##size_, .colour = (colour_), .align = ALIGN_##align_})
#define OUTLINED(size_, colour_, align_) \
    ((TextStyle){.size = TEXT_##size_, .colour = (colour_), .align = ALIGN_##align_, .outlined = true})

// ---- Widgets. Each gives whether it was pressed or changed.

bool ui_button(Ui *ui, SDL_Rect box, const char *label);
bool ui_button_if(Ui *ui, SDL_Rect box, const char *label, bool enabled);
bool ui_toggle(Ui *ui, SDL_Rect box, const char *label, bool *on);
// From 0 to 100.
bool ui_slider(Ui *ui, SDL_Rect box, const char *label, int *percent);
// Steps round `count` values. `shown` names the present one.
bool ui_choice(Ui *ui, SDL_Rect box, const char *label, const char *shown, int *value, int count);
// They are changed by the shoulder buttons, their keys or a click, and never take the focus.
bool ui_tabs(Ui *ui, SDL_Rect box, const char *const *names, int count, int *chosen);
// True on Enter, or when the on-screen keyboard is done.
bool ui_field(Ui *ui, SDL_Rect box, TextField *field, const char *hint);

// Starts as {0}.
typedef struct {
    int first, end; // the rows that show
    SDL_Rect top;   // the first one's box
} List;

// Scrolls `count` rows of that height in the box. The caller then makes a widget of each that shows.
void ui_list(Ui *ui, SDL_Rect box, List *list, int count, int row_height);
SDL_Rect list_row(const List *list, int index);
// A widget that is drawn as a list's row, for the caller to write on. `marked` shows without the focus.
Widget ui_row(Ui *ui, SDL_Rect box, bool marked);

static inline SDL_Color row_ink(Widget row, SDL_Color usual) {
    return row.focused ? COLOUR_INK : usual;
}

// For ui_begin() and ui_end().
void ui_find_pointer(Ui *ui);
void ui_screen_keyboard(Ui *ui);
