// The whole editor in a window that is never shown, driven by the events of each kind of device.
#include "client/editor/state.h"
#include "client/games/looks.h"
#include "shared/games/modes.h"
#include "shared/import/load.h"
#include "tests/support/support.h"

static EditorDef def;
static Path profile;
static Editor *editor;
static EditorRequest request;
static Error error;

static void frame(void) {
    canvas_begin(def.canvas);
    canvas_end_world(def.canvas);
    EditorRequest now = editor_frame(editor, 0.01F);
    if (now != EDITOR_STAY) request = now;
}

// A dialog that has just opened takes a frame to place its focus, and another to hand a field the text.
static void send(SDL_Event event) {
    const Form before = editor->form;
    editor_event(editor, &event);
    frame();
    for (int32_t i = 0; i < 2 && before.dialog != editor->form.dialog; i++) frame();
    if (!SDL_RectEquals(&before.focus.box, &editor->form.focus.box)) frame();
}

static void set_key(SDL_Keycode code, Uint16 modifiers, bool down) {
    send((SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                .state = down,
                .keysym = {.scancode = SDL_GetScancodeFromKey(code), .sym = code, .mod = modifiers}}});
}

static void key(SDL_Keycode code, Uint16 modifiers) {
    set_key(code, modifiers, true);
    set_key(code, modifiers, false);
}

static void type(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    send(event);
}

static void pad(Uint8 button) {
    send((SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button, .state = SDL_PRESSED}});
    send((SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = button}});
}

static void drag(Uint8 button, Cell from, Cell to) {
    SDL_Rect a = viewport_cells(&editor->viewport, from, from), b = viewport_cells(&editor->viewport, to, to);
    send((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .state = SDL_PRESSED, .x = a.x, .y = a.y}});
    send((SDL_Event){
        .motion = {.type = SDL_MOUSEMOTION, .x = b.x, .y = b.y, .xrel = b.x - a.x, .yrel = b.y - a.y}});
    send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = b.x, .y = b.y}});
}

static void open_editor(const char *file) {
    editor_destroy(editor);
    def.file = file;
    editor = editor_create(&def, &error);
    assert_non_null(editor);
    request = EDITOR_STAY;
    frame();
    frame();
}

static Path start_level(void) {
    profile = scratch_folder();
    def.profile = profile.text;
    open_editor(NULL);
    key(SDLK_RETURN, 0);
    type("Rue Cler");
    key(SDLK_RETURN, 0);
    assert_non_null(editor->draft);
    return path_join(profile.text, "levels/rue-cler.tmx");
}

static Terrain terrain_at(int32_t x, int32_t y) {
    return level_terrain(editor->draft->level, x, y);
}

static void take_object(ObjectKind kind) {
    key(SDLK_4, 0);
    while (editor->tools.brush.row != (int32_t)kind) palette_step(editor, 1);
}

static void a_level_drawn_with_the_mouse_is_saved_and_loads(void **state) {
    (void)state;
    Path file = start_level();
    key(SDLK_r, 0);
    drag(SDL_BUTTON_LEFT, (Cell){12, 13}, (Cell){14, 14});
    drag(SDL_BUTTON_RIGHT, (Cell){12, 13}, (Cell){12, 13});
    take_object(OBJECT_PLATFORM);
    drag(SDL_BUTTON_LEFT, (Cell){10, 8}, (Cell){16, 6});
    drag(SDL_BUTTON_LEFT, (Cell){11, 8}, (Cell){12, 9});
    assert_int_equal(editor->draft->step, 4);
    key(SDLK_s, KMOD_LCTRL);

    Level *level = level_load(file.text, &error);
    assert_non_null(level);
    assert_string_equal(level->look.title, "Rue Cler");
    assert_int_equal(level_terrain(level, 12, 14), TERRAIN_SOLID);
    assert_int_equal(level_terrain(level, 12, 13), TERRAIN_EMPTY);
    assert_memory_equal(&level->actors.items[0].cell, (&(Cell){11, 9}), sizeof(Cell));
    assert_memory_equal(&level->actors.items[0].path[0], (&(Cell){6, -2}), sizeof(Cell));
    level_free(level);
}

static void keys_alone_paint_undo_and_play_from_the_cursor(void **state) {
    (void)state;
    start_level();
    key(SDLK_RIGHT, KMOD_LSHIFT);
    set_key(SDLK_SPACE, 0, true);
    key(SDLK_RIGHT, 0);
    set_key(SDLK_SPACE, 0, false);
    key(SDLK_z, KMOD_LCTRL);
    assert_int_equal(terrain_at(7, 14), TERRAIN_EMPTY);
    key(SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
    assert_int_equal(terrain_at(7, 14), TERRAIN_SOLID);
    assert_int_equal(terrain_at(8, 14), TERRAIN_SOLID);
    key(SDLK_RIGHT, 0);
    key(SDLK_F5, 0);
    assert_int_equal(request, EDITOR_PLAY);
    assert_int_equal(editor_practice(editor)->start.x, 9);
    assert_int_equal(editor->draft->level->start.x, 2);
}

static void a_gamepad_chooses_a_brush_and_paints(void **state) {
    (void)state;
    start_level();
    pad(SDL_CONTROLLER_BUTTON_Y);
    pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad(SDL_CONTROLLER_BUTTON_A);
    pad(SDL_CONTROLLER_BUTTON_B);
    pad(SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad(SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(terrain_at(2, 13), TERRAIN_WATER);
    pad(SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(terrain_at(2, 13), TERRAIN_EMPTY);
}

static void finger(Uint32 type, int id, SDL_Rect over) {
    SDL_Point at = {over.x + over.w / 2, over.y + over.h / 2};
    send((SDL_Event){.tfinger = {.type = type,
                                 .fingerId = id,
                                 .x = (float)at.x / CANVAS_WIDTH,
                                 .y = (float)at.y / CANVAS_HEIGHT}});
}

static void tap(SDL_Rect box) {
    finger(SDL_FINGERDOWN, 0, box);
    finger(SDL_FINGERUP, 0, box);
}

static void tap_side_button(int index) {
    enum { BUTTONS = 6 };
    SDL_Rect area = editor->viewport.area;
    tap((SDL_Rect){area.x + area.w, area.y + index * area.h / BUTTONS, SIDE_BAR_WIDTH, area.h / BUTTONS});
}

static SDL_Rect in_the_sky(int32_t x) {
    return viewport_cells(&editor->viewport, (Cell){x, 9}, (Cell){x, 9});
}

static int painted(void) {
    int count = 0;
    for (int32_t x = 0; x < editor->draft->level->width; x++) count += terrain_at(x, 9) != TERRAIN_EMPTY;
    return count;
}

static void start_level_by_touch(void) {
    start_level();
    tap((SDL_Rect){CANVAS_WIDTH / 2, CANVAS_HEIGHT - 2, 0, 0}); // the side bar comes up
}

static void one_finger_draws_erases_undoes_and_plays(void **state) {
    enum { ERASE = 2, UNDO, PLAY_HERE = 5 };
    (void)state;
    start_level_by_touch();
    finger(SDL_FINGERDOWN, 0, in_the_sky(4));
    finger(SDL_FINGERMOTION, 0, in_the_sky(7));
    finger(SDL_FINGERUP, 0, in_the_sky(7));
    tap(in_the_sky(9));
    assert_true(painted() == 5 && editor->draft->step == 2);
    tap_side_button(ERASE);
    tap(in_the_sky(5));
    assert_int_equal(painted(), 4);
    tap_side_button(UNDO);
    assert_int_equal(painted(), 5);
    tap_side_button(PLAY_HERE);
    assert_int_equal(request, EDITOR_PLAY);
}

static void two_fingers_pan_and_zoom_and_leave_no_mark(void **state) {
    (void)state;
    start_level_by_touch();
    int zoom = editor->viewport.zoom_step;
    SDL_Rect left = in_the_sky(10), right = in_the_sky(14);
    finger(SDL_FINGERDOWN, 0, in_the_sky(8));
    finger(SDL_FINGERMOTION, 0, left); // it slips before the other lands
    assert_int_equal(painted(), 3);
    finger(SDL_FINGERDOWN, 1, right);
    right.x += 90;
    finger(SDL_FINGERMOTION, 1, right);
    assert_true(editor->viewport.zoom_step > zoom);
    float centre = editor->viewport.centre.x;
    left.x -= 20, right.x -= 20;
    finger(SDL_FINGERMOTION, 0, left);
    finger(SDL_FINGERUP, 1, right);
    finger(SDL_FINGERMOTION, 0, right);
    finger(SDL_FINGERUP, 0, right);
    assert_true(editor->viewport.centre.x > centre && editor->draft->step == 0);
}

static void a_fingers_stroke_ends_when_the_focus_is_lost(void **state) {
    (void)state;
    start_level_by_touch();
    finger(SDL_FINGERDOWN, 0, in_the_sky(4));
    finger(SDL_FINGERMOTION, 0, in_the_sky(6));
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_true(painted() == 3 && editor->tools.stroke == STROKE_NONE);
}

// Two solid cells at 4 and 5, 9, and a selection round them and the cell to their right.
static void select_a_wall(void) {
    start_level();
    drag(SDL_BUTTON_LEFT, (Cell){4, 9}, (Cell){5, 9});
    key(SDLK_v, 0);
    drag(SDL_BUTTON_LEFT, (Cell){4, 9}, (Cell){6, 9});
}

static void an_area_is_dragged_nudged_flipped_and_deleted_a_step_at_a_time(void **state) {
    (void)state;
    select_a_wall();
    drag(SDL_BUTTON_LEFT, (Cell){5, 9}, (Cell){9, 9});
    assert_true(painted() == 2 && terrain_at(8, 9) == TERRAIN_SOLID);
    key(SDLK_x, 0);
    assert_true(terrain_at(8, 9) == TERRAIN_EMPTY && terrain_at(10, 9) == TERRAIN_SOLID);
    key(SDLK_RIGHT, KMOD_LSHIFT);
    assert_true(painted() == 2 && terrain_at(15, 9) == TERRAIN_SOLID);
    key(SDLK_DELETE, 0);
    assert_true(painted() == 0 && editor->draft->step == 5);
    key(SDLK_z, KMOD_LCTRL);
    assert_int_equal(terrain_at(15, 9), TERRAIN_SOLID);
}

static void what_an_area_passes_over_comes_back_and_it_stops_at_the_edge(void **state) {
    (void)state;
    select_a_wall();
    uint64_t hash = editor->draft->level->hash;
    for (int32_t i = 0; i < 4; i++) key(SDLK_DOWN, KMOD_LSHIFT);
    assert_int_equal(editor->tools.area.corner.y, editor->draft->level->height - 1);
    while (editor->tools.area.corner.y > 9) key(SDLK_UP, 0);
    assert_int_equal(editor->draft->level->hash, hash);
    key(SDLK_z, KMOD_LCTRL);
    key(SDLK_UP, 0); // the undo has let go of it
    assert_int_equal(painted(), 0);
}

static void a_paste_shows_first_and_goes_from_one_level_to_the_next(void **state) {
    (void)state;
    select_a_wall();
    key(SDLK_x, KMOD_LCTRL);
    assert_int_equal(painted(), 0);
    Path next = path_join(profile.text, "next.tmx");
    editor_take_draft(editor, draft_create(next.text, editor->autosaves.text, MODE_RUINS, "Next", &error),
                      true);
    frame();
    Cell at = editor->tools.cursor;
    key(SDLK_v, KMOD_LCTRL);
    key(SDLK_RIGHT, 0);
    key(SDLK_RIGHT, 0);
    assert_int_equal(level_terrain(editor_shown_level(editor), at.x + 2, at.y), TERRAIN_SOLID);
    key(SDLK_ESCAPE, 0);
    assert_true(editor_shown_level(editor) == editor->draft->level && editor->draft->step == 0);
    key(SDLK_v, KMOD_LCTRL);
    key(SDLK_SPACE, 0);
    assert_true(terrain_at(at.x + 2, at.y) == TERRAIN_SOLID && editor->draft->step == 1);
}

static void tap_action(EditorCommand command) {
    SDL_Rect bar = editor->action_bar;
    tap((SDL_Rect){bar.x + (int)(command - COMMAND_SELECT_ALL) * bar.w / ACTION_COUNT, bar.y,
                   bar.w / ACTION_COUNT, bar.h});
}

static void swipe(SDL_Rect from, SDL_Rect to) {
    finger(SDL_FINGERDOWN, 0, from);
    finger(SDL_FINGERMOTION, 0, to);
    finger(SDL_FINGERUP, 0, to);
}

static void a_finger_selects_flips_copies_and_pastes(void **state) {
    (void)state;
    start_level_by_touch();
    tap(in_the_sky(4));
    tap_side_button(0);
    swipe(in_the_sky(4), in_the_sky(6));
    tap_action(COMMAND_FLIP_ACROSS);
    assert_int_equal(terrain_at(6, 9), TERRAIN_SOLID);
    tap_action(COMMAND_COPY);
    tap_action(COMMAND_PASTE);
    swipe(in_the_sky(8), in_the_sky(11));
    assert_true(painted() == 2 && terrain_at(12, 9) == TERRAIN_SOLID && editor->draft->step == 3);
}

static void growth_by_keys_and_by_its_dialog_leaves_the_view_on_its_tiles(void **state) {
    (void)state;
    start_level();
    const Level *level = editor->draft->level;
    Cell size = {level->width, level->height}, start = level->start;
    SDL_Rect seen = viewport_cells(&editor->viewport, start, start);
    key(SDLK_UP, KMOD_LCTRL);
    key(SDLK_RIGHT, KMOD_LCTRL | KMOD_LSHIFT);
    key(SDLK_F3, 0);
    key(SDLK_RIGHT, 0);
    key(SDLK_RETURN, 0);
    for (int32_t i = 0; i < SIDE_COUNT; i++) key(SDLK_DOWN, 0);
    key(SDLK_LEFT, 0);
    key(SDLK_RETURN, 0);
    frame();
    level = editor->draft->level;
    assert_true(level->width == size.x + 9 && level->height == size.y + 1);
    assert_true(cell_is(level->start, cell_plus(start, (Cell){10, 1})) &&
                cell_is(editor->tools.cursor, level->start));
    SDL_Rect now = viewport_cells(&editor->viewport, level->start, level->start);
    assert_true(SDL_RectEquals(&now, &seen));
}

static void a_problem_stops_a_trial_and_leads_to_its_cell(void **state) {
    (void)state;
    start_level();
    key(SDLK_SPACE, 0);
    key(SDLK_RIGHT, KMOD_LSHIFT);
    key(SDLK_F5, 0);
    assert_int_equal(request, EDITOR_STAY);
    key(SDLK_RETURN, 0);
    assert_int_equal(editor->tools.cursor.x, 2);
}

static void the_solver_runs_beside_the_editor_and_leaves_a_route(void **state) {
    (void)state;
    start_level();
    key(SDLK_F7, 0);
    while (editor->solver != NULL && solver_percent(editor->solver) >= 0) SDL_Delay(5);
    frame();
    assert_true(editor->route.ticks > 0);
    assert_contains(editor->ui.toast.text, "Solved");
    key(SDLK_ESCAPE, 0);
    assert_int_equal(editor->route.ticks, 0);
    key(SDLK_F7, 0); // to be cancelled by closing
}

static void leaving_asks_about_changes_and_closing_keeps_them(void **state) {
    (void)state;
    Path file = start_level();
    key(SDLK_UP, 0);
    key(SDLK_SPACE, 0);
    open_editor(file.text);
    assert_int_equal(terrain_at(2, 13), TERRAIN_SOLID);
    key(SDLK_ESCAPE, 0);
    key(SDLK_UP, 0);
    key(SDLK_RETURN, 0);
    assert_int_equal(request, EDITOR_STAY);
    key(SDLK_DOWN, 0);
    key(SDLK_RETURN, 0);
    assert_int_equal(request, EDITOR_LEAVE);
    open_editor(file.text);
    assert_int_equal(terrain_at(2, 13), TERRAIN_EMPTY);
}

static void a_csv_is_saved_beside_itself_under_a_new_name(void **state) {
    (void)state;
    Path folder = scratch_folder(), file = path_join(folder.text, "quai.csv");
    assert_true(os_write_file(file.text, "38,3\n0,0\n", 9, FILE_ORDINARY, &error));
    open_editor(file.text);
    assert_contains(editor->form.text.text, "the CSV format");
    key(SDLK_RETURN, 0);
    key(SDLK_s, KMOD_LCTRL);
    key(SDLK_RETURN, 0);
    assert_true(os_exists(path_join(folder.text, "quai-edited.tmx").text));
}

// What the keys in the places of A to Z are, in place of SDL's own answers. NULL is a US keyboard.
static const wchar_t *layout;
static const wchar_t RUSSIAN[] = L"фисвуапршолдьтщзйкыегмцчня", DVORAK[] = L"axje.uidchtnmbrl'poygk,qf;",
                     AZERTY[] = L"qbcdefghijkl,noparstuvzxyw";

SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode) {
    if (layout != NULL && scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z)
        return layout[scancode - SDL_SCANCODE_A];
    return SDL_GetKeyFromName(SDL_GetScancodeName(scancode));
}

SDL_Scancode SDL_GetScancodeFromKey(SDL_Keycode key) {
    for (SDL_Scancode place = SDL_SCANCODE_A; place < SDL_NUM_SCANCODES; place++)
        if (SDL_GetKeyFromScancode(place) == key) return place;
    return SDL_SCANCODE_UNKNOWN;
}

static void shortcuts_go_by_place_on_a_russian_layout(void **state) {
    (void)state;
    start_level();
    layout = RUSSIAN;
    key(SDLK_UP, 0);
    key(SDLK_SPACE, 0);
    key(L'ы', KMOD_LCTRL);
    assert_true(editor->draft->step == 1 && draft_is_saved(editor->draft));
    key(L'я', KMOD_LCTRL);
    assert_int_equal(editor->draft->step, 0);
    key(L'к', 0);
    assert_int_equal(editor->tools.tool, TOOL_RECTANGLE);
    assert_string_equal(control_label((Control){CONTROL_KEY, SDL_SCANCODE_T}).text, "T");

    set_key(L'ы', KMOD_LCTRL | KMOD_LSHIFT, true);
    type("Ы");
    assert_string_equal(editor->form.fields[FIELD_NAME].text, "rue-cler-edited");
}

static void shortcuts_go_by_letter_on_azerty_and_altgr_is_none(void **state) {
    (void)state;
    start_level();
    layout = AZERTY;
    key(SDLK_UP, 0);
    key(SDLK_SPACE, 0);
    key(SDLK_w, KMOD_LCTRL);
    key(SDLK_z, KMOD_LCTRL | KMOD_RALT);
    assert_int_equal(editor->draft->step, 1);
    key(SDLK_z, KMOD_LCTRL);
    assert_int_equal(editor->draft->step, 0);
    key(SDLK_e, KMOD_RALT);
    assert_int_equal(editor->tools.tool, TOOL_BRUSH);
}

static bool pans(SDL_Keycode letter) {
    SDL_Rect before = viewport_cells(&editor->viewport, (Cell){0}, (Cell){0});
    key(letter, 0);
    return viewport_cells(&editor->viewport, (Cell){0}, (Cell){0}).x != before.x;
}

static void no_key_both_pans_and_takes_a_tool_on_dvorak(void **state) {
    (void)state;
    start_level();
    layout = DVORAK;
    assert_false(pans(SDLK_e));
    assert_int_equal(editor->tools.tool, TOOL_ERASER);
    assert_true(pans(SDLK_d));
    layout = AZERTY;
    assert_true(pans(SDLK_q));
}

static int restore_layout(void **state) {
    (void)state;
    layout = NULL;
    return 0;
}

static int open_window(void **state) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    def.canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, &error);
    def.sprites = *state = def.canvas != NULL ? sprites_load(def.canvas, &error) : NULL;
    def.view = view_create(def.canvas, def.sprites, painter_of);
    return def.sprites == NULL;
}

static int close_window(void **state) {
    editor_destroy(editor);
    view_destroy(def.view);
    sprites_free(*state);
    canvas_destroy(def.canvas);
    SDL_Quit();
    return 0;
}

static void a_level_is_deleted_with_its_unsaved_work_once_that_is_confirmed(void **state) {
    (void)state;
    Path file = start_level(), autosaves = editor->autosaves;
    drag(SDL_BUTTON_LEFT, (Cell){10, 8}, (Cell){11, 8});
    for (int confirms = 0; confirms < 2; confirms++) {
        open_editor(NULL);
        assert_true(os_exists(file.text) && draft_has_autosave(file.text, autosaves.text));
        key(SDLK_UP, 0);
        key(SDLK_RIGHT, 0);
        key(SDLK_RETURN, 0);
        if (confirms) key(SDLK_LEFT, 0);
        key(SDLK_RETURN, 0);
    }
    assert_false(os_exists(file.text) || draft_has_autosave(file.text, autosaves.text));
    assert_int_equal(editor->listed_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_drawn_with_the_mouse_is_saved_and_loads),
        cmocka_unit_test(keys_alone_paint_undo_and_play_from_the_cursor),
        cmocka_unit_test(a_gamepad_chooses_a_brush_and_paints),
        cmocka_unit_test(one_finger_draws_erases_undoes_and_plays),
        cmocka_unit_test(two_fingers_pan_and_zoom_and_leave_no_mark),
        cmocka_unit_test(a_fingers_stroke_ends_when_the_focus_is_lost),
        cmocka_unit_test(an_area_is_dragged_nudged_flipped_and_deleted_a_step_at_a_time),
        cmocka_unit_test(what_an_area_passes_over_comes_back_and_it_stops_at_the_edge),
        cmocka_unit_test(a_paste_shows_first_and_goes_from_one_level_to_the_next),
        cmocka_unit_test(a_finger_selects_flips_copies_and_pastes),
        cmocka_unit_test(growth_by_keys_and_by_its_dialog_leaves_the_view_on_its_tiles),
        cmocka_unit_test(a_problem_stops_a_trial_and_leads_to_its_cell),
        cmocka_unit_test(the_solver_runs_beside_the_editor_and_leaves_a_route),
        cmocka_unit_test(leaving_asks_about_changes_and_closing_keeps_them),
        cmocka_unit_test(a_level_is_deleted_with_its_unsaved_work_once_that_is_confirmed),
        cmocka_unit_test(a_csv_is_saved_beside_itself_under_a_new_name),
        cmocka_unit_test_teardown(shortcuts_go_by_place_on_a_russian_layout, restore_layout),
        cmocka_unit_test_teardown(shortcuts_go_by_letter_on_azerty_and_altgr_is_none, restore_layout),
        cmocka_unit_test_teardown(no_key_both_pans_and_takes_a_tool_on_dvorak, restore_layout),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
