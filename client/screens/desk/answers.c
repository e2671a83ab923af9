// The wait for an order's answer, and the answers that are not pages.
#include <stdio.h>

#include "client/screens/desk/desk.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { NOTICE_WIDTH = 400, FILE_STEM_SIZE = 64 };

typedef struct {
    OrderMessage order;
    int32_t number;
    AnswerTaker *take;
    void *context;
} Ordering;

typedef struct {
    char title[NOTE_SIZE], text[NOTE_SIZE + ANSWER_TEXT_SIZE];
    Path value;
} Notice;

static void await_answer(Shell *shell, void *state) {
    Ordering *ordering = state;
    AnswerMessage *answer =
        shell->ui.live ? session_take_answer(shell_session(shell), ordering->number) : NULL;
    if (!answer && !waiting_card(&shell->ui, "Waiting for the server")) return;
    screen_pop(shell);
    if (answer) ordering->take(shell, ordering->context, &ordering->order, answer);
    free(answer);
}

void order_open(Shell *shell, const OrderMessage *order, Bytes upload, AnswerTaker *take, void *context) {
    static const ScreenClass CLASS = {.name = "ordering",
                                      .state_size = sizeof(Ordering),
                                      .overlay = true,
                                      .lingers = true,
                                      .frame = await_answer};
    *(Ordering *)screen_push(shell, &CLASS) =
        (Ordering){*order, session_order(shell_session(shell), order, upload), take, context};
}

void desk_open(Shell *shell, const char *line) {
    OrderMessage order = {0};
    Error error;
    if (order_add_line(&order, line, &error))
        order_open(shell, &order, (Bytes){0}, answer_show, NULL);
    else
        popup_tell(shell, "Not done", error.text);
}

void desk_open_about(Shell *shell, const char *verb, const char *name) {
    OrderMessage order = {.count = 2};
    TEXT_COPY(order.words[0], verb);
    TEXT_COPY(order.words[1], name);
    order_open(shell, &order, (Bytes){0}, answer_show, NULL);
}

static void draw_notice(Shell *shell, void *state) {
    const Notice *notice = state;
    const char *value = notice->value.text;
    Ui *ui = &shell->ui;
    int width = NOTICE_WIDTH - 16;
    TextStyle large = STYLE(HEADING, COLOUR_INK, CENTRE), plain = STYLE(BODY, COLOUR_CREAM, LEFT);
    if (ui_text_width(ui, TEXT_HEADING, value) > width - 16) large.size = TEXT_BODY;
    int slip = value[0] ? ui_paragraph_height(ui, width - 16, large.size, value) + 16 : 0;
    if (ui_paragraph_height(ui, width, TEXT_BODY, notice->text) > ui->screen.h - slip - 70)
        plain.size = TEXT_SMALL;
    if (value[0]) plain.align = ALIGN_CENTRE;
    SDL_Rect box = card_begin(ui, notice->title, NOTICE_WIDTH,
                              slip + ui_paragraph_height(ui, width, plain.size, notice->text) + 30);
    SDL_Rect row = box_centred(cut_bottom(&box, ROW_HEIGHT), value[0] ? 184 : 90, ROW_HEIGHT);
    if (value[0]) {
        SDL_Rect paper = cut_top(&box, slip);
        paint_paper(ui->canvas, ui_to_window(ui, paper));
        ui_paragraph(ui, box_inset(paper, 8, 8), large, value);
        cut_top(&box, GAP);
        if (ui_button(ui, cut_left(&row, 90), "Copy")) ui_copy(ui, value, "text");
    }
    ui_paragraph(ui, box, plain, notice->text);
    if (ui_button(ui, cut_right(&row, 90), "Done") || ui_take(ui, MENU_BACK)) screen_pop(shell);
}

void notice_open(Shell *shell, const char *title, const char *text, const char *value) {
    static const ScreenClass CLASS = {.name = "notice",
                                      .state_size = sizeof(Notice),
                                      .overlay = true,
                                      .lingers = true,
                                      .frame = draw_notice};
    Notice *notice = screen_push(shell, &CLASS);
    TEXT_COPY(notice->title, title);
    TEXT_COPY(notice->text, text);
    TEXT_COPY(notice->value.text, value);
}

// The name is a server's, so it chooses neither the folder nor a kind of file that might be run.
static void save_file(Shell *shell, const AnswerMessage *answer) {
    static const char *const KINDS[] = {".json", ".csv", ".txt", REPLAY_EXTENSION};
    char stem[FILE_STEM_SIZE];
    const char *dot = strrchr(answer->value, '.'), *extension = ".bin";
    for (int i = 0; dot && i < COUNT_OF(KINDS); i++)
        if (strcmp(dot, KINDS[i]) == 0) extension = KINDS[i];
    text_copy(stem, dot ? SDL_min(sizeof stem, (size_t)(dot - answer->value) + 1) : sizeof stem,
              answer->value);
    Path folder = path_join(shell->user.profile.folder.text, "downloads");
    Path path = download_path(folder.text, stem, extension);
    Error error;
    if (!os_make_folder(folder.text, &error) ||
        !os_write_file(path.text, answer->file.size > 0 ? (const void *)answer->file.data : "",
                       answer->file.size, FILE_SECRET, &error)) {
        popup_tell(shell, "Not saved", error.text);
    } else if (shell->browser) {
        shell->browser->download(path.text);
        remove(path.text);
        ui_toast(&shell->ui, "Downloaded %s", path_name(path.text));
    } else {
        notice_open(shell, "Saved", answer->text, path.text);
    }
}

void answer_show(Shell *shell, void *context, const OrderMessage *order, const AnswerMessage *answer) {
    (void)context;
    switch (answer->kind) {
    case ANSWER_DONE:
        if (strcmp(order->words[0], "link") == 0) // a toast would be lost in the news of coming back
            notice_open(shell, "Linked", answer->text, "");
        else
            ui_toast(&shell->ui, "%s", answer->text[0] ? answer->text : "Done.");
        break;
    case ANSWER_NOTICE: notice_open(shell, "Take note", answer->text, answer->value); break;
    case ANSWER_PAGE: desk_show_page(shell, order, answer); break;
    case ANSWER_FILE: save_file(shell, answer); break;
    default: popup_tell(shell, "Not done", answer->text); shell->ui.feedback = FEEDBACK_DENIED;
    }
}
