// The screen that shows a server's pages, one on top of another.
#include "client/screens/desk/desk.h"

#include <stdio.h>

#include "client/screens/menus/preview.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { MOST_LEAVES = 8, LEAST_BUTTON_WIDTH = 44, PICTURE_WIDTH = 150, PICTURE_HEIGHT = 62, LEAST_ROWS = 2 };

typedef struct {
    OrderMessage order;
    AnswerMessage page;
    List list;
    Focus focus; // while another lies on top
    int selected;
} Leaf;

typedef struct {
    Leaf leaves[MOST_LEAVES];
    int count;
    bool stale;             // the top one is to be asked for again
    int32_t asked;          // the number of that order, or 0
    int64_t welcomed_at_us; // a new welcome may bring other powers, or another name
    Preview preview;
} Desk;

static Leaf *top_leaf(Desk *desk) {
    return &desk->leaves[desk->count - 1];
}

static AnswerRow level_row(const PublishedLevel *level) {
    AnswerRow row = {.own = level->own,
                     .button_count = 2,
                     .buttons = {{.kind = BUTTON_PLAY, .label = "Play"}, {.label = "More"}}};
    TEXT_COPY(row.text, level->entry.title);
    snprintf(row.detail, sizeof row.detail, "%s by %s", level->entry.id, level->entry.author);
    TEXT_COPY(row.buttons[0].line, level->entry.id);
    snprintf(row.buttons[1].line, sizeof row.buttons[1].line, "level %s", level->entry.id);
    return row;
}

static bool lists_levels(const Leaf *leaf) {
    return strcmp(leaf->order.words[0], "levels") == 0;
}

static void take_page(Leaf *leaf, const AnswerMessage *answer) {
    AnswerMessage *page = &leaf->page;
    *page = *answer;
    page->file = (Blob){0};
    if (answer->kind != ANSWER_PAGE) TEXT_COPY(page->value, "No longer there");
    for (int32_t i = 0; answer->row_count == 0 && i < page->level_count; i++)
        page->rows[page->row_count++] = level_row(&page->levels[i]);
    leaf->selected = int_clamp(leaf->selected, 0, int_max(page->row_count - 1, 0));
}

static void turn_to(Desk *desk, int32_t offset) {
    Leaf *leaf = top_leaf(desk);
    leaf->order.offset = int_max(offset, 0);
    leaf->list.first = leaf->selected = 0;
    desk->stale = true;
}

static int32_t page_size(const Leaf *leaf) {
    return lists_levels(leaf) ? ANSWER_LEVELS : ANSWER_ROWS;
}

static void update(Shell *shell, void *state) {
    Desk *desk = state;
    Leaf *leaf = top_leaf(desk);
    bool online = shell->connection.status.state == SESSION_ONLINE;
    desk->stale |= desk->welcomed_at_us != shell->connection.welcomed_at_us;
    desk->welcomed_at_us = shell->connection.welcomed_at_us;
    if (stack_top(&shell->stack)->state != desk) {
        desk->stale = true;
        return;
    }
    if (desk->stale && online) {
        desk->asked = session_order(shell_session(shell), &leaf->order, (Bytes){0});
        desk->stale = false;
    }
    AnswerMessage *answer = desk->asked ? session_take_answer(shell_session(shell), desk->asked) : NULL;
    if (!answer) return;
    desk->asked = 0;
    if (answer->kind == ANSWER_PAGE || online) take_page(leaf, answer);
    // The last row of the last page has been dealt with.
    if (answer->kind == ANSWER_PAGE && leaf->page.row_count == 0 && leaf->order.offset > 0)
        turn_to(desk, leaf->order.offset - page_size(leaf));
    free(answer);
}

static int button_width(Ui *ui, const RowButton *button) {
    return int_clamp(ui_text_width(ui, TEXT_BODY, button->label) + 12, LEAST_BUTTON_WIDTH, 100);
}

static int buttons_width(Ui *ui, const AnswerRow *row) {
    int width = 0;
    for (int32_t i = 0; i < row->button_count; i++) width += button_width(ui, &row->buttons[i]) + 2;
    return width;
}

// The height of the row's whole text on a slip of that width; 0 where the row itself shows it all.
static int slip_height(Ui *ui, const AnswerRow *row, int width) {
    int room = width - buttons_width(ui, row) - 20;
    if (ui_paragraph_height(ui, room, TEXT_BODY, row->text) <=
            ui_paragraph_height(ui, room, TEXT_BODY, "A") &&
        ui_paragraph_height(ui, room, TEXT_SMALL, row->detail) <=
            ui_paragraph_height(ui, room, TEXT_SMALL, "A"))
        return 0;
    return ui_paragraph_height(ui, width, TEXT_BODY, row->text) +
           ui_paragraph_height(ui, width, TEXT_SMALL, row->detail) + 12;
}

static void draw_words(Ui *ui, SDL_Rect box, const AnswerRow *row, bool lit) {
    box = box_centred(box, box.w - 12, row->detail[0] ? 21 : 12);
    ui_paragraph(ui, cut_top(&box, 12),
                 STYLE(BODY,
                       lit        ? COLOUR_GOLD
                       : row->own ? COLOUR_GOOD
                                  : COLOUR_CREAM,
                       LEFT),
                 row->text);
    ui_paragraph(ui, box, STYLE(SMALL, COLOUR_MUTED, LEFT), row->detail);
}

// Gives the button that was pressed, ROW_BUTTONS for words that were cut short, or -1. A row with one
// harmless button is one widget.
static int draw_row(Ui *ui, Leaf *leaf, int index) {
    const AnswerRow *row = &leaf->page.rows[index];
    SDL_Rect whole = list_row(&leaf->list, index), words = whole;
    SDL_Rect buttons = cut_right(&words, buttons_width(ui, row));
    bool single = row->button_count == 1 && row->buttons[0].kind != BUTTON_GRAVE;
    Widget widget = ui_widget(ui, single ? whole : words);
    if (ui->live && SDL_HasIntersection(&ui->focus->box, &whole)) leaf->selected = index;
    if (widget.focused)
        paint_button(ui->canvas, ui_to_window(ui, whole), BUTTON_CHOSEN, "");
    else
        ui_fill(ui, (SDL_Rect){whole.x + 3, whole.y + whole.h - 1, whole.w - 6, 1}, COLOUR_RAISED);
    draw_words(ui, words, row, widget.focused);
    bool cut = widget.pressed && slip_height(ui, row, whole.w) > 0;
    bool looks = cut && ui_only_looks(ui) && SDL_PointInRect(&ui->pointer, &words);
    int pressed = !widget.pressed || looks ? -1 : single ? 0 : cut ? ROW_BUTTONS : -1;
    for (int32_t i = 0; i < row->button_count; i++) {
        int width = button_width(ui, &row->buttons[i]);
        SDL_Rect box = box_centred(cut_left(&buttons, width + 2), width, roomy_row_height(ui));
        if (i == 0 && widget.pressed && !single && !cut) *ui->focus = (Focus){.box = box, .placed = true};
        if (single)
            paint_button(ui->canvas, ui_to_window(ui, box), widget.focused ? BUTTON_FOCUSED : BUTTON_AT_REST,
                         row->buttons[i].label);
        else if (ui_button(ui, box, row->buttons[i].label))
            pressed = i;
    }
    return pressed;
}

static void draw_heading(Shell *shell, Desk *desk, SDL_Rect *page) {
    Ui *ui = &shell->ui;
    const Leaf *leaf = top_leaf(desk);
    bool pictured = leaf->page.level_count == 1 && !lists_levels(leaf);
    if (!leaf->page.text[0] && !pictured) return;
    int width = page->w - 16 - (pictured ? PICTURE_WIDTH + 6 : 0);
    TextStyle style = STYLE(BODY, COLOUR_INK, LEFT);
    if (ui_paragraph_height(ui, width, TEXT_BODY, leaf->page.text) > 60) style.size = TEXT_SMALL;
    int height = ui_paragraph_height(ui, width, style.size, leaf->page.text);
    SDL_Rect box = cut_top(page, int_clamp(height, pictured ? PICTURE_HEIGHT : 0, page->h / 2) + 8);
    cut_top(page, 2);
    ui_round(ui, box, COLOUR_INK);
    ui_round(ui, box_inset(box, 1, 1), COLOUR_PAPER);
    box = box_inset(box, 8, 4);
    if (pictured)
        preview_draw_published(&desk->preview, shell, cut_right(&box, PICTURE_WIDTH),
                               &leaf->page.levels[0].entry);
    box.w = width;
    ui_paragraph(ui, box, style, leaf->page.text);
}

// Its height suits the page's longest row, so that the list stays put.
static void draw_slip(Ui *ui, const Leaf *leaf, SDL_Rect *page, int least_left) {
    int height = 0;
    for (int32_t i = 0; i < leaf->page.row_count; i++)
        height = int_max(height, slip_height(ui, &leaf->page.rows[i], page->w - 16));
    height = int_min(height, page->h - least_left);
    if (height < 24) return;
    SDL_Rect box = cut_bottom(page, height);
    cut_bottom(page, 2);
    paint_paper(ui->canvas, ui_to_window(ui, box));
    box = box_inset(box, 8, 6);
    const AnswerRow *row = &leaf->page.rows[leaf->selected];
    cut_top(&box, ui_paragraph(ui, box, STYLE(BODY, COLOUR_RED, LEFT), row->text));
    ui_paragraph(ui, box, STYLE(SMALL, COLOUR_INK, LEFT), row->detail);
}

static void press(Shell *shell, const AnswerRow *row, int button) {
    char about[NOTE_SIZE + ANSWER_TEXT_SIZE];
    snprintf(about, sizeof about, "%s%s%s", row->text, row->detail[0] ? "\n" : "", row->detail);
    if (button < ROW_BUTTONS)
        desk_press(shell, &row->buttons[button], about);
    else
        notice_open(shell, "In full", about, "");
}

static void go_back(Shell *shell, Desk *desk) {
    if (desk->count == 1) {
        screen_pop(shell);
        return;
    }
    desk->count--;
    desk->asked = 0;
    desk->stale = true;
    stack_top(&shell->stack)->focus = top_leaf(desk)->focus;
    ui_interrupt(&shell->ui);
}

static void frame(Shell *shell, void *state) {
    Desk *desk = state;
    Leaf *leaf = top_leaf(desk);
    const AnswerMessage *answer = &leaf->page;
    Ui *ui = &shell->ui;
    int row_height = roomy_row_height(ui) + 4, pressed = -1, pressed_row = 0;
    for (int32_t i = 0; i < answer->row_count; i++)
        if (answer->rows[i].detail[0]) row_height = int_max(row_height, 26);
    bool paged = answer->offset > 0 || answer->total > answer->row_count;
    SDL_Rect page = page_begin(ui, answer->value);
    if (answer->row_count > 0) draw_heading(shell, desk, &page);
    draw_slip(ui, leaf, &page,
              int_min(answer->row_count, LEAST_ROWS) * row_height + 16 + paged * (ROW_HEIGHT + 2));
    SDL_Rect box = ui_panel(ui, page), foot = cut_bottom(&box, paged ? ROW_HEIGHT : 0);
    if (answer->row_count == 0) {
        const char *text = answer->text[0] ? answer->text : "There is nothing here.";
        ui_paragraph(ui,
                     box_centred(box, box.w, int_min(box.h, ui_paragraph_height(ui, box.w, TEXT_BODY, text))),
                     STYLE(BODY, COLOUR_MUTED, CENTRE), text);
    }
    ui_list(ui, box, &leaf->list, answer->row_count, row_height);
    for (int i = leaf->list.first; i < leaf->list.end; i++) {
        int button = draw_row(ui, leaf, i);
        if (button >= 0) pressed = button, pressed_row = i;
    }
    int turn = paged ? pager(ui, foot, answer->offset, answer->row_count, answer->total) : 0;
    if (turn != 0) turn_to(desk, answer->offset + (turn > 0 ? answer->row_count : -page_size(leaf)));
    if (page_end(shell))
        go_back(shell, desk);
    else if (pressed >= 0)
        press(shell, &answer->rows[pressed_row], pressed);
}

static void close_desk(Shell *shell, void *state) {
    (void)shell;
    preview_free(&((Desk *)state)->preview);
}

void desk_show_page(Shell *shell, const OrderMessage *order, const AnswerMessage *page) {
    static const ScreenClass CLASS = {.name = "desk",
                                      .state_size = sizeof(Desk),
                                      .lingers = true,
                                      .needs_session = true,
                                      .update = update,
                                      .frame = frame,
                                      .close = close_desk};
    if (stack_top(&shell->stack)->class != &CLASS) screen_push(shell, &CLASS);
    Screen *screen = stack_top(&shell->stack);
    Desk *desk = screen->state;
    if (desk->count > 0) top_leaf(desk)->focus = screen->focus;
    if (desk->count == MOST_LEAVES) // the first stays, as the way out
        memmove(&desk->leaves[1], &desk->leaves[2], (size_t)(--desk->count - 1) * sizeof(Leaf));
    desk->leaves[desk->count++] = (Leaf){.order = *order};
    take_page(top_leaf(desk), page);
    desk->asked = 0;
    desk->stale = false;
    desk->welcomed_at_us = shell->connection.welcomed_at_us;
    screen->focus = (Focus){0};
    screen->age_seconds = 0;
}
