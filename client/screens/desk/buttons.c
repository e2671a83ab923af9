// What a page's buttons do, and the form in which one asks for the rest of its order.
#include <stdio.h>

#include "client/screens/desk/desk.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { WIDTH = 400, ABOUT_MAX_HEIGHT = 72 };

typedef struct {
    RowButton button;
    char about[NOTE_SIZE + ANSWER_TEXT_SIZE];
    int count;
    char labels[BUTTON_MAX_FIELDS][sizeof((RowButton){0}.fields)];
    TextField fields[BUTTON_MAX_FIELDS];
    Error error;
} OrderForm;

static void watch(Shell *shell, void *context, Replay *replay) {
    (void)context;
    watch_open(shell, replay);
}

static void enter_room(Shell *shell, const RowButton *button) {
    bool visits = button->kind == BUTTON_VISIT;
    JoinMessage join = {.mode = -1, .ready = !visits, .existing = visits, .spectate = visits};
    text_copy(visits ? join.room : join.level, visits ? sizeof join.room : sizeof join.level, button->line);
    shell->join(shell, &join);
}

// A refusal leaves the form up, with all that was typed.
static void take_answer(Shell *shell, void *context, const OrderMessage *order, const AnswerMessage *answer) {
    OrderForm *form = context;
    if (answer->kind == ANSWER_REFUSED) {
        TEXT_COPY(form->error.text, answer->text);
        shell->ui.feedback = FEEDBACK_DENIED;
        return;
    }
    screen_close(shell, form);
    answer_show(shell, NULL, order, answer);
}

static void submit(Shell *shell, OrderForm *form) {
    if (form->button.kind > BUTTON_GRAVE) {
        screen_pop(shell);
        enter_room(shell, &form->button);
        return;
    }
    OrderMessage order = {0};
    form->error = (Error){0};
    bool fits = order_add_line(&order, form->button.line, &form->error);
    for (int i = 0; fits && i < form->count; i++)
        fits = order_add_word(&order, field_trimmed(&form->fields[i]), &form->error);
    if (fits) order_open(shell, &order, (Bytes){0}, take_answer, form);
}

// Enter moves on through the fields. After the last it gives the order, unless that is grave.
static bool ask_fields(Ui *ui, OrderForm *form, SDL_Rect *box, SDL_Rect after) {
    int label_width = 0;
    bool entered = false;
    for (int i = 0; i < form->count; i++)
        label_width = int_max(label_width, ui_text_width(ui, TEXT_BODY, form->labels[i]) + 8);
    for (int i = 0; i < form->count; i++) {
        SDL_Rect row = cut_row(box);
        ui_text(ui, cut_left(&row, int_min(label_width, row.w * 3 / 5)), STYLE(BODY, COLOUR_GOLD, LEFT),
                form->labels[i]);
        if (!ui_field(ui, row, &form->fields[i], "")) continue;
        bool last = i + 1 == form->count;
        row.y = box->y;
        entered = last && form->button.kind != BUTTON_GRAVE;
        if (!entered) *ui->focus = (Focus){.box = last ? after : row, .placed = true};
    }
    return entered;
}

static void frame(Shell *shell, void *state) {
    OrderForm *form = state;
    Ui *ui = &shell->ui;
    bool grave = form->button.kind != BUTTON_ORDER;
    int about = int_min(ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, form->about),
                        ABOUT_MAX_HEIGHT - (form->count > 3 ? 36 : 0));
    int error = ui_paragraph_height(ui, WIDTH - 16, TEXT_BODY, form->error.text);
    SDL_Rect box =
        card_begin(ui, form->button.label, WIDTH, about + form->count * (ROW_HEIGHT + 2) + error + 28);
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT), yes = box_column(row, 0, 2), no = box_column(row, 1, 2);
    ui_paragraph(ui, cut_top(&box, about), STYLE(BODY, COLOUR_CREAM, CENTRE), form->about);
    cut_top(&box, GAP);
    bool given = ask_fields(ui, form, &box, yes);
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_BAD, CENTRE), form->error.text);
    if (grave && form->count == 0) ui_prefer(ui, no);
    char label[sizeof form->button.label + 8];
    snprintf(label, sizeof label, "%s%s", grave ? "Yes: " : "", form->button.label);
    given |= ui_button(ui, yes, label);
    if (ui_button(ui, no, "Go back") || ui_take(ui, MENU_BACK))
        screen_pop(shell);
    else if (given)
        submit(shell, form);
}

static void open_form(Shell *shell, const RowButton *button, const char *about) {
    static const ScreenClass CLASS = {.name = "form",
                                      .state_size = sizeof(OrderForm),
                                      .overlay = true,
                                      .lingers = true,
                                      .needs_session = true,
                                      .frame = frame};
    OrderForm *form = screen_push(shell, &CLASS);
    form->button = *button;
    TEXT_COPY(form->about, about);
    const char *rest = button->kind <= BUTTON_GRAVE ? button->fields : "";
    for (; *rest && form->count < BUTTON_MAX_FIELDS; form->count++) {
        size_t length = strcspn(rest, "|");
        char *label = form->labels[form->count];
        text_copy(label, length + 1, rest);
        rest += length + (rest[length] == '|');
        char *usual = label + strcspn(label, "=");
        if (*usual) *usual++ = '\0';
        form->fields[form->count] = field_with(usual, ORDER_WORD_SIZE);
        form->fields[form->count].all_selected = usual[0];
    }
}

void desk_press(Shell *shell, const RowButton *button, const char *about) {
    const GameView *view = session_game(shell_session(shell));
    uint64_t run;
    switch (button->kind) {
    case BUTTON_PLAY:
    case BUTTON_VISIT:
        if (view && !roster_is_alone(&view->roster))
            open_form(shell, button, "You would leave the room that you are in.");
        else
            enter_room(shell, button);
        break;
    case BUTTON_BOARD: boards_open_own(shell, button->line); break;
    case BUTTON_WATCH:
        if (id_from_text(button->line, &run))
            fetch_open(shell, run, watch, NULL);
        else
            popup_tell(shell, "No replay", "The server did not say which run that is.");
        break;
    default:
        if (button->kind == BUTTON_GRAVE || button->fields[0])
            open_form(shell, button, about);
        else
            desk_open(shell, button->line);
    }
}
