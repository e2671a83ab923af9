// What the parts of the editor share. Boxes are in the canvas's own pixels, as in ui.h, unless they say
// otherwise.
#pragma once

#include "client/editor/editor.h"
#include "client/editor/model/tools.h"
#include "client/editor/solver.h"
#include "client/editor/viewport.h"

enum {
    TOOLBAR_HEIGHT = 19,
    STATUS_HEIGHT = 12,
    PALETTE_WIDTH = 96,
    SIDE_BAR_WIDTH = 48,
    SHEET_MAX_ROWS = 64
};

// A dialog draws itself over the editor, and takes all input until it closes.
typedef void Dialog(Editor *editor);

typedef struct {
    Path path;
    char name[LEVEL_TITLE_SIZE];
    bool unsaved;
} ListedLevel;

enum {
    FIELD_NAME,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_MEDALS,
    FIELD_COUNT = FIELD_MEDALS + AIM_COUNT * MEDAL_NONE
};

typedef struct {
    SDL_Texture *texture; // NULL until it is first shown
    SDL_Rect bounds;
} Swatch;

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT } Side;

// What the open dialog holds. It starts as {0}.
typedef struct {
    Dialog *dialog;
    Focus focus;
    List list;
    TextField fields[FIELD_COUNT];
    int choice;
    int32_t growth[SIDE_COUNT]; // in tiles
    Error text, fault;          // what it explains, and why its last answer was refused
} Form;

typedef enum { GRIP_NONE, GRIP_WAITS, GRIP_DRAWS, GRIP_PINCHES } Grip;

// What the fingers in the viewport are doing.
typedef struct {
    Grip grip;
    float since_seconds; // on the Ui's clock
    int32_t step;        // of the draft, before the stroke
    SDL_FPoint middle;   // of a pinch, in window pixels
    float spread;
} Hand;

struct Editor {
    View *view;
    const Browser *browser;
    Path levels, autosaves;
    Bindings bindings;
    Devices devices;
    Ui ui;
    EditorRequest request;
    Level *practice;

    Draft *draft; // NULL until a level is chosen
    Tools tools;
    Clip clipboard;                 // it lasts from one level to the next
    int32_t last_rows[SHEET_COUNT]; // the brush that each tab of the palette had
    Viewport viewport;
    SDL_Rect action_bar; // in window pixels; it lies over the viewport
    Cell seen_shift;     // of the draft, as far as the viewport has followed it
    bool needs_framing;  // the viewport is to be reset, once its area is known
    bool grid, panning;
    Hand hand;

    bool in_panels; // keys and the gamepad move the focus there, not the cursor
    Focus panel_focus;
    Error hint; // about what is under the pointer, for this frame
    SDL_Color toast_colour;
    Swatch swatches[SHEET_OBJECTS][SHEET_MAX_ROWS];
    int32_t swatch_theme;

    Solver *solver;
    Solution route;
    uint64_t route_hash; // of the level that was solved

    Form form;
    Dialog *after_saving; // where the maker was going when asked to save
    Path wanted;          // for a new level, or ""
    ListedLevel *listed;
    int listed_count;
};

// ---- state.c
void editor_say(Editor *editor, SDL_Color colour, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Takes the route away too.
void editor_stop_solver(Editor *editor);
SDL_Point editor_pointer(const Editor *editor);
// Whether a window pixel shows the level.
bool editor_is_on_level(const Editor *editor, SDL_Point window);
bool editor_points_at_viewport(const Editor *editor);
// Whether the cursor is in sight, and is where the maker is working.
bool editor_shows_cursor(const Editor *editor);
// The draft's level, or that with what is being dragged or pasted.
const Level *editor_shown_level(const Editor *editor);
// A flat button. Its `hint` shows in the status line while it has the focus or the pointer.
bool editor_button(Editor *editor, SDL_Rect box, bool chosen, const char *hint);
// "Belt left"
ClassName editor_title_case(const char *name);

// ---- commands.c: all that a key, a button or a menu can ask for
typedef enum {
    COMMAND_TOOL, // plus a Tool
    COMMAND_UNDO = COMMAND_TOOL + TOOL_COUNT,
    COMMAND_REDO,
    COMMAND_GRID,
    COMMAND_ZOOM_OUT,
    COMMAND_ZOOM_IN,
    COMMAND_TO_START,
    COMMAND_PREVIOUS_BRUSH,
    COMMAND_NEXT_BRUSH,
    COMMAND_SELECT_ALL,
    COMMAND_COPY,
    COMMAND_CUT,
    COMMAND_PASTE,
    COMMAND_FLIP_ACROSS,
    COMMAND_FLIP_DOWN,
    COMMAND_REMOVE,
    COMMAND_PLAY_HERE,
    COMMAND_PLAY,
    COMMAND_CHECK,
    COMMAND_SOLVE,
    COMMAND_SOLVE_LOOT,
    COMMAND_SETTINGS,
    COMMAND_GROW,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_OPEN,
    COMMAND_KEYS,
    COMMAND_MENU,
    COMMAND_COUNT
} EditorCommand;

enum { ACTION_COUNT = COMMAND_REMOVE - COMMAND_SELECT_ALL + 1 };

typedef struct {
    const char *title, *key_label;
    SDL_Keycode key;
    SDL_Keymod modifiers;
    void (*run)(Editor *editor); // NULL for a tool
} CommandClass;

extern const CommandClass COMMANDS[COMMAND_COUNT];
void command_run(Editor *editor, EditorCommand command);

// ---- selecting.c
bool selecting_has_area(const Editor *editor);
void selecting_all(Editor *editor);
void selecting_copy(Editor *editor);
void selecting_cut(Editor *editor);
void selecting_paste(Editor *editor);
void selecting_remove(Editor *editor);
void selecting_flip_across(Editor *editor);
void selecting_flip_down(Editor *editor);
// Moves the area, and the cursor with it.
void selecting_nudge(Editor *editor, Cell way);
// Tells of what was left out, and drops an area that no longer holds.
void selecting_update(Editor *editor);
// Empty while there is no bar.
SDL_Rect selecting_bar_box(const Editor *editor, SDL_Rect viewport);
void selecting_draw_bar(Editor *editor, SDL_Rect box);

// ---- growth.c
// Takes over what edit_resized() gave, and tells of any objects that it lacks.
void growth_apply(Editor *editor, Level *level, Cell shift);
void growth_step(Editor *editor, Side side, int32_t step);
// Keeps the viewport and the cursor on their tiles as those shift, by growth or by its undoing.
void growth_follow(Editor *editor);
void growth_open(Editor *editor);

// ---- input.c
void input_event(Editor *editor, const SDL_Event *event);
// What goes on while a key or a stick is held.
void input_frame(Editor *editor, float seconds);

// ---- fingers.c
// After the devices have had it.
void fingers_event(Editor *editor, const SDL_Event *event);

// ---- overlays.c
void overlays_draw(Editor *editor);

// ---- bars.c
void bars_word_button(Editor *editor, SDL_Rect box, EditorCommand command, SDL_Color colour,
                      const char *word);
void bars_draw_top(Editor *editor, SDL_Rect box);
// The commands that a finger needs most, large.
void bars_draw_side(Editor *editor, SDL_Rect box);
void bars_draw_status(Editor *editor, SDL_Rect box);
// The solver's progress and the latest news, over the viewport.
void bars_draw_news(Editor *editor, SDL_Rect viewport);

// ---- palette.c
void palette_draw(Editor *editor, SDL_Rect box);
void palette_open_tab(Editor *editor, SheetKind sheet);
void palette_step(Editor *editor, int step);
// The brush as it would look in that cell, which is in window pixels.
void palette_draw_brush(Editor *editor, SDL_Rect cell);
void palette_forget(Editor *editor);

// ---- inspector.c
void inspector_draw(Editor *editor, SDL_Rect box);

// ---- dialogs.c
// NULL closes the open one.
void dialog_open(Editor *editor, Dialog *dialog);
// Draws a panel with its title, and gives the space below that.
SDL_Rect dialog_frame(Editor *editor, int width, int height, const char *title);
// A bottom row of a refusal, if there is one, a button and Cancel. Gives whether that button was pressed.
bool dialog_buttons(Editor *editor, SDL_Rect *box, const char *label, Dialog *on_cancel);
void dialog_close_button(Editor *editor, SDL_Rect *box, const char *label);
Dialog dialog_problems;
void dialog_tell(Editor *editor, const char *text);

// ---- settings.c
void settings_open(Editor *editor);

// ---- files.c
// Takes over the draft, which may be NULL, and closes the one before.
void editor_take_draft(Editor *editor, Draft *draft, bool discard);
Dialog dialog_levels, dialog_leave;
// For a file that does not exist yet; or with "", for one in the profile.
void files_start_level(Editor *editor, const char *path);
void files_save(Editor *editor);
// In a browser: saves, and hands the maker the file.
void files_download(Editor *editor);
// Opens it, if the list of levels is showing.
void files_take_dropped(Editor *editor, const char *path);
void files_save_as(Editor *editor);
// Opens `next` once the work is saved or given up.
void files_finish_then(Editor *editor, Dialog *next);
