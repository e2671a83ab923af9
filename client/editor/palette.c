// The palette: a tab for each sheet, showing the rows that suit the level's mode.
#include "client/editor/state.h"

#include "client/editor/swatch.h"

#include "client/games/looks.h"
#include "shared/base/memory.h"

enum { COLUMNS = 5, SWATCH_SIDE = 18, TAB_HEIGHT = 12 };

_Static_assert((int)TERRAIN_COUNT <= SHEET_MAX_ROWS && (int)MATERIAL_COUNT <= SHEET_MAX_ROWS &&
                   (int)PROP_COUNT <= SHEET_MAX_ROWS,
               "every row has a swatch");

static const struct {
    const char *name, *hint;
} TABS[SHEET_COUNT] = {
    [SHEET_TERRAIN] = {"Terrain", "What players stand on and fall into (1)"},
    [SHEET_MATERIALS] = {"Materials", "What walls and backdrops are made of (2)"},
    [SHEET_PROPS] = {"Props", "Ornaments, with no part in play (3)"},
    [SHEET_OBJECTS] = {"Objects", "The start, the goal, loot and enemies (4)"},
};

static bool suits(const Editor *editor, Meaning meaning) {
    return meaning.row >= SHEETS[meaning.sheet].first_row &&
           (meaning_row(meaning).modes & IN_MODE(editor->draft->level->mode)) != 0;
}

static bool has_rows(const Editor *editor, SheetKind sheet) {
    for (int32_t row = 0; row < sheet_rows(sheet); row++)
        if (suits(editor, (Meaning){sheet, row})) return true;
    return false;
}

static void take(Editor *editor, Meaning meaning) {
    tools_release(&editor->tools, editor->draft);
    tools_take(&editor->tools, brush_of(meaning));
    editor->last_rows[meaning.sheet] = meaning.row;
}

void palette_open_tab(Editor *editor, SheetKind sheet) {
    if (!has_rows(editor, sheet)) return;
    Meaning meaning = {sheet, editor->last_rows[sheet]};
    while (!suits(editor, meaning)) meaning.row++;
    bool erasing = editor->tools.tool == TOOL_ERASER; // the tab says what it erases
    take(editor, meaning);
    if (erasing) editor->tools.tool = TOOL_ERASER;
}

// From the end of a tab it goes on into the next.
void palette_step(Editor *editor, int step) {
    Meaning meaning = {editor->tools.brush.sheet, editor->tools.brush.row};
    do {
        meaning.row += step;
        if (meaning.row >= 0 && meaning.row < sheet_rows(meaning.sheet)) continue;
        meaning.sheet = (SheetKind)(((int)meaning.sheet + step + SHEET_COUNT) % SHEET_COUNT);
        meaning.row = step > 0 ? 0 : sheet_rows(meaning.sheet) - 1;
    } while (!suits(editor, meaning));
    take(editor, meaning);
}

void palette_forget(Editor *editor) {
    for (SheetKind sheet = 0; sheet < SHEET_OBJECTS; sheet++)
        for (int32_t row = 0; row < SHEET_MAX_ROWS; row++)
            if (editor->swatches[sheet][row].texture != NULL)
                SDL_DestroyTexture(editor->swatches[sheet][row].texture);
    SDL_zeroa(editor->swatches);
}

static const Swatch *swatch_of(Editor *editor, Meaning meaning) {
    int32_t theme = editor->draft->level->look.theme;
    if (theme != editor->swatch_theme) palette_forget(editor);
    editor->swatch_theme = theme;
    Swatch *swatch = &editor->swatches[meaning.sheet][meaning.row];
    if (swatch->texture != NULL) return swatch;
    SDL_Surface *picture =
        swatch_render(editor->ui.canvas, editor->view, editor->ui.sprites, (Theme)theme, meaning);
    *swatch = (Swatch){texture_from_picture(editor->ui.canvas, picture), swatch_bounds(picture)};
    SDL_FreeSurface(picture);
    return swatch;
}

// A class that several modes share looks as it does in this one.
static const Sprite *icon_of(const Editor *editor, ObjectKind kind) {
    const char *icon = look_of(editor->draft->level->mode)->object(kind)->icon;
    return icon != NULL ? sprite_find(editor->ui.sprites, icon) : sprite_of_object(editor->ui.sprites, kind);
}

// `box` is in window pixels, where an object's own sprite is sharper than a swatch.
static void draw_fitted(Editor *editor, Meaning meaning, SDL_Rect box) {
    if (meaning.sheet == SHEET_OBJECTS) {
        const Sprite *sprite = icon_of(editor, (ObjectKind)meaning.row);
        sprite_draw_styled(sprite, 0, swatch_fit(sprite_size(sprite), box), (SpriteStyle){0});
        return;
    }
    const Swatch *swatch = swatch_of(editor, meaning);
    SDL_Rect place = swatch_fit((SDL_Point){swatch->bounds.w, swatch->bounds.h}, box);
    SDL_RenderCopy(editor->ui.canvas->renderer, swatch->texture, &swatch->bounds, &place);
}

void palette_draw_brush(Editor *editor, SDL_Rect cell) {
    Meaning meaning = {editor->tools.brush.sheet, editor->tools.brush.row};
    const Sprite *landmark =
        swatch_landmark(editor->ui.sprites, (Theme)editor->draft->level->look.theme, meaning);
    int side = sheet_picture_px(meaning.sheet);
    SDL_Point size = landmark != NULL ? sprite_size(landmark) : (SDL_Point){side, side};
    int width = cell.w * size.x / TILE_PX, height = cell.h * size.y / TILE_PX;
    SDL_Rect place = {cell.x + (cell.w - width) / 2, cell.y + cell.h - height, width, height};
    if (landmark != NULL)
        sprite_draw_styled(landmark, 0, place, (SpriteStyle){.fade = 0.3F});
    else if (meaning.sheet == SHEET_OBJECTS)
        draw_fitted(editor, meaning, place);
    else
        SDL_RenderCopy(editor->ui.canvas->renderer, swatch_of(editor, meaning)->texture, NULL, &place);
}

static void draw_tabs(Editor *editor, SDL_Rect box) {
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++) {
        SDL_Rect tab = {box.x + (int)sheet % 2 * box.w / 2, box.y + (int)sheet / 2 * TAB_HEIGHT, box.w / 2,
                        TAB_HEIGHT};
        if (editor_button(editor, tab, sheet == editor->tools.brush.sheet, TABS[sheet].hint))
            palette_open_tab(editor, sheet);
        ui_text(&editor->ui, tab, STYLE(SMALL, has_rows(editor, sheet) ? COLOUR_CREAM : COLOUR_FAINT, CENTRE),
                TABS[sheet].name);
    }
}

// Gives the height that it took.
static int draw_swatches(Editor *editor, SDL_Rect box) {
    Ui *ui = &editor->ui;
    int count = 0;
    for (Meaning meaning = {editor->tools.brush.sheet, 0}; meaning.row < sheet_rows(meaning.sheet);
         meaning.row++) {
        if (!suits(editor, meaning)) continue;
        SDL_Rect place = {box.x + count % COLUMNS * SWATCH_SIDE, box.y + count / COLUMNS * SWATCH_SIDE,
                          SWATCH_SIDE, SWATCH_SIDE};
        bool chosen = meaning.row == editor->tools.brush.row;
        if (chosen) ui_prefer(ui, place);
        if (editor_button(editor, place, chosen, editor_title_case(meaning_row(meaning).name).text))
            take(editor, meaning);
        draw_fitted(editor, meaning, ui_to_window(ui, box_inset(place, 1, 1)));
        count++;
    }
    return (count + COLUMNS - 1) / COLUMNS * SWATCH_SIDE;
}

void palette_draw(Editor *editor, SDL_Rect box) {
    Ui *ui = &editor->ui;
    ui_fill(ui, box, COLOUR_PANEL);
    ui_fill(ui, cut_right(&box, 1), COLOUR_CRUST);
    box = (SDL_Rect){box.x + 3, box.y + 3, COLUMNS * SWATCH_SIDE, box.h - 5};
    draw_tabs(editor, cut_top(&box, 2 * TAB_HEIGHT + 3));
    cut_top(&box, draw_swatches(editor, box) + 3);
    inspector_draw(editor, box);
}
