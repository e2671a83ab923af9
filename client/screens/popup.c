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

static void frame(Shell *shell, void *state);

static const ScreenClass POPUP = {
    .name = "popup", .state_size = sizeof(Popup), .overlay = true, .frame = frame};

static void choose(Shell *shell, Popup *popup, int choice) {
    screen_pop(shell);
    if (popup->def.chosen(shell, popup->def.context, choice, field_trimmed(&popup->field), &popup->error))
        return;
    *(Popup *)screen_push(shell, &POPUP) = *popup;
    stack_top(&shell->stack)->age_seconds = 1;
    shell->ui.feedback = FEEDBACK_DENIED;
}

static void frame(Shell *shell, void *state) {
    Popup *popup = state;
    const PopupDef *def = &popup->def;
    Ui *ui = &shell->ui;
    int text_height = ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, popup->text.text);
    int error_height = ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, popup->error.text);
    SDL_Rect box =
        card_begin(ui, popup->title, WIDTH, text_height + error_height + (def->typed ? 22 : 0) + 26);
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
        screen_pop(shell);
    else if (choice >= 0)
        choose(shell, popup, choice);
}

void popup_ask(Shell *shell, const PopupDef *def) {
    Popup *popup = screen_push(shell, &POPUP);
    popup->def = *def;
    TEXT_COPY(popup->title, def->title);
    TEXT_COPY(popup->text.text, def->text);
    popup->field = field_with(def->typed ? def->typed : "", def->limit);
    popup->field.all_selected = true;
}

void popup_tell(Shell *shell, const char *title, const char *text) {
    popup_ask(shell, &(PopupDef){.title = title, .text = text});
}
