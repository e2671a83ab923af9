// A question or a message over another screen.
#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { WIDTH = 320 };

typedef struct {
    PopupDef def;
    char title[NAME_SIZE];
    Error text, error;
    TextField field;
} Popup;

static void frame(App *app, void *state);

static const ScreenClass POPUP = {
    .name = "popup", .state_size = sizeof(Popup), .overlay = true, .frame = frame};

static void choose(App *app, Popup *popup, int choice) {
    app_pop(app);
    if (popup->def.chosen(app, popup->def.context, choice, field_trimmed(&popup->field), &popup->error))
        return;
    *(Popup *)app_push(app, &POPUP) = *popup;
    app_top(app)->age_seconds = 1;
    app->ui.feedback = FEEDBACK_DENIED;
}

static void frame(App *app, void *state) {
    Popup *popup = state;
    const PopupDef *def = &popup->def;
    Ui *ui = &app->ui;
    int text_height = ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, popup->text.text);
    int error_height = ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, popup->error.text);
    SDL_Rect box =
        card_begin(app, popup->title, WIDTH, text_height + error_height + (def->typed ? 22 : 0) + 26);
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    ui_paragraph(ui, cut_top(&box, text_height), STYLE(BODY, COLOUR_CREAM, CENTRE), popup->text.text);
    cut_top(&box, GAP);
    int choice =
        def->typed && ui_field(ui, cut_row(&box), &popup->field, def->hint ? def->hint : "") ? 0 : -1;
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_BAD, CENTRE), popup->error.text);

    int count = 0;
    while (count < POPUP_MAX_CHOICES && def->choices[count]) count++;
    if (count == 0) row = box_centred(row, 90, row.h);
    for (int i = 0; i < count; i++)
        if (ui_button(ui, box_column(row, i, count + 1), def->choices[i])) choice = i;
    SDL_Rect last = box_column(row, count, count + 1);
    if (def->grave) ui_prefer(ui, last);
    if (ui_button(ui, last, count > 0 ? "Cancel" : "OK") || ui_take(ui, MENU_BACK))
        app_pop(app);
    else if (choice >= 0)
        choose(app, popup, choice);
}

void popup_ask(App *app, const PopupDef *def) {
    Popup *popup = app_push(app, &POPUP);
    popup->def = *def;
    TEXT_COPY(popup->title, def->title);
    TEXT_COPY(popup->text.text, def->text);
    popup->field = field_with(def->typed ? def->typed : "", def->limit);
    popup->field.all_selected = true;
}

void popup_tell(App *app, const char *title, const char *text) {
    popup_ask(app, &(PopupDef){.title = title, .text = text});
}
