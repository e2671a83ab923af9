// The dialog for a level's title, theme, size and medals.
#include "client/editor/state.h"

#include <math.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/import/save.h"
#include "shared/import/words.h"

enum { NUMBER_SIZE = 12, LABEL_WIDTH = 62 };

static TextField *medal_field(Editor *editor, Aim aim, Medal medal) {
    return &editor->form.fields[FIELD_MEDALS + (int)aim * MEDAL_NONE + (int)medal];
}

static bool read_medals(Editor *editor, LevelLook *look) {
    for (Aim aim = 0; aim < AIM_COUNT; aim++)
        for (Medal medal = medal_highest(aim); medal < MEDAL_NONE; medal++) {
            const char *text = field_trimmed(medal_field(editor, aim, medal));
            double number = 0;
            if (text[0] != '\0' && (!word_to_number(text, &number) || number < 0 || number > MEDAL_MAX ||
                                    (aim == AIM_LOOT && number != floor(number))))
                return error_set(&editor->form.fault, "\"%s\" is no %s", text,
                                 aim == AIM_TIME ? "number of seconds, such as 42.5" : "whole number");
            look->medals[aim][medal] = (int32_t)lround(aim == AIM_TIME ? number * TICKS_PER_SECOND : number);
        }
    return true;
}

static void apply(Editor *editor) {
    Form *form = &editor->form;
    Cell size;
    if (!text_to_int(field_trimmed(&form->fields[FIELD_WIDTH]), 1, LEVEL_MAX_SIDE, &size.x) ||
        !text_to_int(field_trimmed(&form->fields[FIELD_HEIGHT]), 1, LEVEL_MAX_SIDE, &size.y)) {
        error_set(&form->fault, "The width and the height are whole numbers from 1 to %d", LEVEL_MAX_SIDE);
        return;
    }
    Cell shift = edit_usual_shift(editor->draft->level, size);
    Level *level = edit_resized(editor->draft->level, size, shift, &form->fault);
    if (level == NULL || !read_medals(editor, &level->look)) {
        level_free(level);
        return;
    }
    TEXT_COPY(level->look.title, field_trimmed(&form->fields[FIELD_NAME]));
    level->look.theme = form->choice;
    growth_apply(editor, level, shift);
    dialog_open(editor, NULL);
}

static SDL_Rect labelled(Ui *ui, SDL_Rect *box, const char *label) {
    SDL_Rect row = cut_row(box);
    ui_text(ui, cut_left(&row, LABEL_WIDTH), STYLE(BODY, COLOUR_MUTED, LEFT), label);
    return row;
}

static void choose_theme(Editor *editor, SDL_Rect row) {
    int suited[THEME_COUNT], count = 0, chosen = 0;
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        if (theme == editor->form.choice) chosen = count;
        if ((modes_with(STOCK_THEME, theme) & IN_MODE(editor->draft->level->mode)) != 0)
            suited[count++] = theme;
    }
    if (ui_choice(&editor->ui, row, "", editor_title_case(THEMES[editor->form.choice]).text, &chosen,
                  count) &&
        chosen < count)
        editor->form.choice = suited[chosen];
}

static void dialog_settings(Editor *editor) {
    Ui *ui = &editor->ui;
    TextField *fields = editor->form.fields;
    const ModeInfo *mode = MODES[editor->draft->level->mode];
    SDL_Rect box = dialog_frame(editor, 320, mode->endless ? 134 : 184, "Level settings");
    bool done = ui_field(ui, labelled(ui, &box, "Title"), &fields[FIELD_NAME], "");
    choose_theme(editor, labelled(ui, &box, "Theme"));
    SDL_Rect row = labelled(ui, &box, "Size");
    done |= ui_field(ui, box_column(row, 0, 3), &fields[FIELD_WIDTH], "width");
    done |= ui_field(ui, box_column(row, 1, 3), &fields[FIELD_HEIGHT], "height");
    ui_text(ui, box_column(row, 2, 3), STYLE(SMALL, COLOUR_FAINT, LEFT), "tiles across, down");
    if (!mode->endless)
        ui_text(ui, cut_top(&box, 10), STYLE(SMALL, COLOUR_FAINT, LEFT),
                "Medals: author, gold, silver and bronze");
    for (Aim aim = 0; aim < AIM_COUNT && !mode->endless; aim++) {
        row = labelled(ui, &box, aim == AIM_TIME ? "Seconds" : editor_title_case(mode->loot).text);
        for (Medal medal = medal_highest(aim); medal < MEDAL_NONE; medal++)
            done |= ui_field(ui, box_column(row, (int)medal, MEDAL_NONE), medal_field(editor, aim, medal),
                             medal_name(medal));
    }
    if (dialog_buttons(editor, &box, "Apply", NULL) || done) apply(editor);
}

// Typing replaces what it holds.
static TextField number_field(double number) {
    char text[NUMBER_SIZE] = "";
    if (number != 0) snprintf(text, sizeof text, "%.7g", round(number * 100) / 100);
    TextField field = field_with(text, NUMBER_SIZE);
    field.all_selected = true;
    return field;
}

void settings_open(Editor *editor) {
    const Level *level = editor->draft->level;
    dialog_open(editor, dialog_settings);
    editor->form.choice = level->look.theme;
    editor->form.fields[FIELD_NAME] = field_with(level->look.title, LEVEL_TITLE_SIZE);
    editor->form.fields[FIELD_WIDTH] = number_field(level->width);
    editor->form.fields[FIELD_HEIGHT] = number_field(level->height);
    for (Medal medal = 0; medal < MEDAL_NONE; medal++) {
        *medal_field(editor, AIM_TIME, medal) =
            number_field((double)level->look.medals[AIM_TIME][medal] / TICKS_PER_SECOND);
        *medal_field(editor, AIM_LOOT, medal) = number_field(level->look.medals[AIM_LOOT][medal]);
    }
}
