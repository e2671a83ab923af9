// From a level in the editor to its code on a server.
#include "client/screens/desk/desk.h"
#include "client/screens/invite.h"
#include "client/screens/menus/preview.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/level/pack.h"

typedef struct {
    Level *level;
    Replay *run; // the author's best, or NULL
    bool run_is_stale;
    TextField address;
    List list;
    Preview preview;
    Error news;
    char code[NOTE_SIZE]; // once it is published
    bool listed;
    Invite invite;
} Publication;

static void play(Shell *shell) {
    const Publication *publication = stack_top(&shell->stack)->state;
    game_try_out(shell, level_copy(publication->level), publication->level->hash);
}

static void take_answer(Shell *shell, void *context, const OrderMessage *order, const AnswerMessage *answer) {
    (void)order;
    Publication *publication = context;
    if (answer->kind == ANSWER_NOTICE && answer->level_count > 0) {
        TEXT_COPY(publication->code, answer->value);
        TEXT_COPY(publication->news.text, answer->text);
        publication->listed = answer->levels[0].listing == LISTING_LISTED;
        invite_to_level(&publication->invite, &shell->connection, publication->code);
        stack_top(&shell->stack)->focus = (Focus){0};
        audio_cue(shell->media.audio, CUE_UNLOCK);
    } else {
        popup_tell(shell, "Not published", answer->text);
    }
    connection_close(&shell->connection);
}

// The run may be from before the level's title or scenery changed, which its hash leaves out.
static void send_level(Shell *shell) {
    Publication *publication = stack_top(&shell->stack)->state;
    Replay run = *publication->run;
    run.level = publication->level;
    TEXT_COPY(run.head.names[0], session_welcome(shell_session(shell))->name);
    Bytes file = replay_encode(&run);
    order_open(shell, &(OrderMessage){.count = 1, .words = {"publish"}}, file, take_answer, publication);
    free(file.data);
}

static void draw_level(Shell *shell, Publication *publication, SDL_Rect box) {
    Ui *ui = &shell->ui;
    ui_round(ui, box, COLOUR_INK);
    ui_round(ui, box_inset(box, 1, 1), COLOUR_PAPER);
    box = box_inset(box, 6, 6);
    SDL_Rect time = cut_bottom(&box, 17);
    ui_text(ui, time, STYLE(SMALL, COLOUR_PENCIL, LEFT), "Author's time");
    ui_text(ui, time, STYLE(HEADING, publication->run ? COLOUR_INK : COLOUR_PAPER_SHADE, RIGHT),
            publication->run ? ticks_to_text(publication->run->head.ticks).text : "-:--.--");
    ui_text(ui, cut_bottom(&box, 18), STYLE(BODY, COLOUR_INK, CENTRE), publication->level->look.title);
    ui_fill(ui, box_inset(box, -1, -1), COLOUR_INK);
    preview_draw_level(&publication->preview, ui, shell->seconds, box, publication->level);
}

// Gives whether to publish.
static bool choose_server(Shell *shell, Publication *publication, SDL_Rect box) {
    Ui *ui = &shell->ui;
    const Settings *settings = &shell->user.settings;
    SDL_Rect go = cut_bottom(&box, ROW_HEIGHT);
    cut_bottom(&box, GAP);
    ui_paragraph(ui, cut_bottom(&box, 27), STYLE(SMALL, COLOUR_MUTED, LEFT),
                 "It carries your name, and others can play and download it. It replaces a level of yours "
                 "with the same title.");
    ui_text(ui, cut_top(&box, 14), STYLE(BODY, COLOUR_GOLD, LEFT), "On which server?");
    SDL_Rect field = cut_row(&box);
    ui_prefer(ui, publication->address.text[0] ? go : field);
    bool entered = ui_field(ui, field, &publication->address, "host, host:port or a link");
    ui_list(ui, box, &publication->list, settings->server_count, ROW_HEIGHT);
    for (int i = publication->list.first; i < publication->list.end; i++) {
        const char *address = settings->servers[i].address;
        SDL_Rect row = list_row(&publication->list, i);
        Widget widget = ui_row(ui, row, strcmp(address, publication->address.text) == 0);
        ui_text(ui, box_inset(row, 7, 0), STYLE(BODY, row_ink(widget, COLOUR_CREAM), LEFT), address);
        if (!widget.pressed) continue;
        publication->address = field_with(address, FIELD_SIZE);
        *ui->focus = (Focus){.box = go, .placed = true};
    }
    entered |= ui_button_if(ui, go, "Publish it", publication->address.text[0]);
    return entered && field_trimmed(&publication->address)[0];
}

// Gives whether the author is done.
static bool show_code(Ui *ui, const Publication *publication, SDL_Rect box) {
    const char *link = publication->invite.link.text;
    SDL_Rect done = cut_bottom(&box, ROW_HEIGHT);
    cut_bottom(&box, 2);
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    ui_text(ui, cut_top(&box, 14), STYLE(BODY, publication->listed ? COLOUR_GOOD : COLOUR_GOLD, CENTRE),
            publication->listed ? "Published, and listed" : "Published, and waiting for review");
    SDL_Rect paper = cut_top(&box, 32);
    paint_paper(ui->canvas, ui_to_window(ui, paper));
    ui_text(ui, paper, STYLE(HEADING, COLOUR_INK, CENTRE), publication->code);
    cut_top(&box, GAP);
    cut_top(&box, GAP + ui_paragraph(ui, box, STYLE(BODY, COLOUR_CREAM, CENTRE), publication->news.text));
    cut_top(&box, ui_paragraph(ui, box, STYLE(BODY, COLOUR_GOLD, CENTRE), link));
    ui_paragraph(ui, box, STYLE(SMALL, COLOUR_MUTED, CENTRE), publication->invite.note.text);
    if (ui_button(ui, box_column(row, 0, 2), "Copy the code")) ui_copy(ui, publication->code, "code");
    if (ui_button_if(ui, box_column(row, 1, 2), "Copy the link", link[0])) ui_copy(ui, link, "link");
    return ui_button(ui, done, "Back to the editor");
}

static void update(Shell *shell, void *state) {
    Publication *publication = state;
    publication->run_is_stale |= shell->game != NULL;
    if (!publication->run_is_stale || stack_top(&shell->stack)->state != state) return;
    publication->run_is_stale = false;
    replay_free(publication->run);
    publication->run = trial_best(&shell->user.profile, publication->level->hash);
    stack_top(&shell->stack)->focus = (Focus){0};
}

static void frame(Shell *shell, void *state) {
    Publication *publication = state;
    Ui *ui = &shell->ui;
    SDL_Rect page = page_begin(ui, "Publish"), side = cut_left(&page, 200);
    cut_left(&page, GAP);
    SDL_Rect box = ui_panel(ui, page);
    bool done = false, plays = false, sends = false;
    if (publication->code[0]) {
        done = show_code(ui, publication, box);
    } else if (MODES[publication->level->mode]->endless) {
        empty_note(ui, box, "It has no finish",
                   "Only a level that can be finished by itself can be published.");
    } else if (publication->run) {
        plays = ui_button(ui, cut_bottom(&side, ROW_HEIGHT), "Play for a better time");
        cut_bottom(&side, GAP);
        sends = choose_server(shell, publication, box);
    } else {
        plays = ui_button(ui, cut_bottom(&box, ROW_HEIGHT), "Play it now");
        empty_note(ui, box, "Finish it first",
                   "Play this version from its start to its end, without a pause. Your best run becomes the "
                   "author's time.");
    }
    draw_level(shell, publication, side);
    if (page_end(shell) || done) {
        screen_pop(shell);
    } else if (plays) {
        connect_open(shell, &(Destination){.kind = SERVER_SOLO}, play);
    } else if (sends) {
        Destination destination = destination_of(publication->address.text);
        connect_open(shell, &destination, send_level);
    }
}

static void close_publication(Shell *shell, void *state) {
    Publication *publication = state;
    if (!connection_solo(&shell->connection)) connection_close(&shell->connection);
    preview_free(&publication->preview);
    replay_free(publication->run);
    level_free(publication->level);
}

void publishing_open(Shell *shell, const Level *level) {
    static const ScreenClass CLASS = {.name = "publishing",
                                      .state_size = sizeof(Publication),
                                      .update = update,
                                      .frame = frame,
                                      .close = close_publication};
    const Settings *settings = &shell->user.settings;
    Publication *publication = screen_push(shell, &CLASS);
    publication->level = level_copy(level);
    publication->run_is_stale = true;
    publication->address = field_with(shell->browser && shell->first_server ? shell->first_server
                                      : settings->server_count > 0          ? settings->servers[0].address
                                                                            : "",
                                      FIELD_SIZE);
}
