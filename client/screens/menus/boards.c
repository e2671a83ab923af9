// Leaderboards, a page at a time. A row's run can be watched, raced or saved.
#include <stdio.h>

#include "client/screens/menus/preview.h"
#include "client/screens/scores.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

// More rows are asked for than are shown, so that a page can begin and end between parties.
enum { PAGE_ROWS = 10, ASKED_ROWS = 2 * PAGE_ROWS };

typedef enum { USE_WATCH, USE_SAVE, USE_RACE } ReplayUse;

typedef struct {
    BoardQuery query;
    int board, party;
    int32_t day;        // of a daily level or board; 0 for whichever is today
    BoardMessage page;  // the last answer, which stays up while the next is on its way
    int32_t first, end; // its rows that show
    int32_t wanted;     // the board's row that was asked to come first
    bool answered, waiting;
    BoardRow chosen;
    ReplayUse use;
    Preview preview;
    uint64_t ghosts_of;          // the hash of the level
    BoardRow ghosts[MEDAL_NONE]; // of its medals; without ticks where there is none
    Medal chosen_medal;          // MEDAL_NONE where `chosen` is a player's
} Boards;

static bool has_days(const Session *session, const Boards *boards) {
    const LevelEntry *entry = entry_find(session_welcome(session), boards->query.level);
    return (entry && entry->day != 0) || MODES[boards->query.mode]->boards[boards->board].daily;
}

static void ask(Session *session, Boards *boards, int32_t offset, bool around_me) {
    BoardQuery *query = &boards->query;
    TEXT_COPY(query->name, MODES[query->mode]->boards[boards->board].name);
    query->party = boards->party;
    query->day = has_days(session, boards) ? boards->day : 0;
    boards->wanted = int_max(offset, 0);
    query->offset = int_max(offset - 1, 0);
    query->around_me = around_me;
    boards->waiting = true;
    session_ask_board(session, query);
}

// Whether that row of the answer is a teammate of the one above it.
static bool continues_party(const BoardMessage *page, int32_t index) {
    return index > 0 && index < page->count && page->rows[index].rank == page->rows[index - 1].rank &&
           page->rows[index].run == page->rows[index - 1].run && MODES[page->query.mode]->by_party;
}

static void take_page(Boards *boards, const BoardMessage *page) {
    int32_t first = int_clamp(boards->wanted - page->query.offset, 0, page->count);
    for (int32_t i = 0; i < page->count && boards->query.around_me; i++)
        if (page->rows[i].own) first = int_max(i - PAGE_ROWS / 2, 0);
    for (int i = 1; i < PARTY_MAX && continues_party(page, first); i++) first++;
    int32_t end = int_min(first + PAGE_ROWS, page->count);
    for (int i = 1; i < PARTY_MAX && continues_party(page, end); i++) end--;
    boards->page = *page;
    boards->first = first;
    boards->end = end;
    boards->answered = true;
}

// The level's id and the name come from a server, so only their harmless characters reach a file's name.
static Path replay_path(const User *user, const Boards *boards) {
    char name[LEVEL_ID_SIZE + NAME_SIZE];
    snprintf(name, 160, "%.60s %s %s", boards->query.level, ticks_to_text(boards->chosen.ticks).text,
             boards->chosen.name);
    for (char *at = name; *at; at++)
        if (!SDL_isalnum((unsigned char)*at) && (unsigned char)*at < 0x80 && *at != ' ') *at = '-';
    size_t length = strlen(name);
    snprintf(name + length, sizeof name - length, " %.8s" REPLAY_EXTENSION,
             id_to_text(boards->chosen.run).text);
    return path_join(path_join(user->profile.folder.text, "replays").text, name);
}

static void use_replay(Shell *shell, void *context, Replay *replay) {
    const Boards *boards = context;
    if (boards->use == USE_WATCH) {
        watch_open(shell, replay);
    } else if (boards->use == USE_RACE) {
        game_race_ghost(shell, boards->query.level, replay);
    } else {
        Path path = replay_path(&shell->user, boards);
        Error error;
        if (os_make_folder(path_parent(path.text).text, &error) && replay_write(replay, path.text, &error))
            ui_toast(&shell->ui, "Saved under Replays");
        else
            popup_tell(shell, "Not saved", error.text);
        replay_free(replay);
    }
}

static bool fetch(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)typed;
    Boards *boards = context;
    boards->use = (ReplayUse)choice;
    if (boards->chosen_medal != MEDAL_NONE) {
        Replay *ghost = medal_ghost(&shell->user, boards->ghosts_of, boards->chosen_medal);
        if (ghost) use_replay(shell, boards, ghost);
        return ghost || error_set(error, "Its file has gone.");
    }
    fetch_open(shell, boards->chosen.run, use_replay, boards);
    return true;
}

static void offer_run(Shell *shell, Boards *boards, int32_t index) {
    const ModeInfo *mode = MODES[boards->query.mode];
    const BoardMessage *page = &boards->page;
    bool raced = !mode->shared && boards->query.day == 0; // an earlier day's level is not on offer
    const BoardRow *row = &page->rows[index];
    boards->chosen = *row;
    boards->chosen_medal = MEDAL_NONE;
    char text[NOTE_SIZE + PARTY_MAX * NAME_SIZE];
    snprintf(text, sizeof text, "%s place, in %s. %s: %d.", rank_to_text(row->rank).text,
             ticks_to_text(row->ticks).text, word_to_title(mode->loot).text, row->loot);
    while (continues_party(page, index)) index--;
    const char *joint = "\nWith ";
    do {
        if (&page->rows[index] == row) continue;
        SDL_strlcat(text, joint, sizeof text);
        SDL_strlcat(text, page->rows[index].name, sizeof text);
        joint = ", ";
    } while (continues_party(page, ++index));
    popup_ask(shell, &(PopupDef){.title = row->name,
                                 .text = text,
                                 .choices = {"Watch", "Save to a file", raced ? "Race it" : NULL},
                                 .chosen = fetch,
                                 .context = boards});
}

// The headings go through the same cuts as the rows, with a NULL row. What a party shares is shown once.
static void draw_cells(Ui *ui, SDL_Rect box, const Boards *boards, const BoardRow *row, bool teammate,
                       Widget widget) {
    const ModeInfo *mode = MODES[boards->query.mode];
    BoardOrder order = mode->boards[boards->board].order;
    const BoardRow *shown = row ? row : &(BoardRow){0};
    const struct {
        const char *heading;
        ShortText value;
        bool there, ranks, personal;
    } columns[] = {
        {"wins", aim_to_text(AIM_LOOT, shown->wins), order == ORDER_MOST_WINS, true, false},
        {"time", ticks_to_text(shown->ticks), order != ORDER_MOST_WINS, order == ORDER_FASTEST, false},
        {mode->loot, aim_to_text(AIM_LOOT, shown->loot), order != ORDER_MOST_WINS, order == ORDER_MOST_LOOT,
         false},
        {"level", aim_to_text(AIM_LOOT, shown->level), MODES[boards->query.mode]->progress->kept, false,
         true},
        {"party", aim_to_text(AIM_LOOT, shown->party), mode->by_party, false, false},
    };
    box = box_inset(box, 6, 0);
    box.h--;
    for (int i = 0; i < COUNT_OF(columns); i++) {
        if (!columns[i].there) continue;
        SDL_Rect cell = cut_right(&box, i == 1 ? 50 : i == 2 ? 38 : 26);
        if (teammate && !columns[i].personal) continue;
        if (row)
            ui_text(ui, cell,
                    STYLE(BODY, row_ink(widget, columns[i].ranks ? COLOUR_GOLD : COLOUR_MUTED), RIGHT),
                    columns[i].value.text);
        else
            ui_text(ui, cell, STYLE(SMALL, COLOUR_FAINT, RIGHT), word_to_title(columns[i].heading).text);
    }
    if (!row) return;
    SDL_Rect rank = cut_left(&box, row->rank > 999 ? 44 : 20);
    static const char *const CUPS[] = {"medals/first", "medals/second", "medals/third"};
    if (teammate)
        ui_text(ui, rank, STYLE(BODY, row_ink(widget, COLOUR_BRASS), CENTRE), "&");
    else if (row->rank >= 1 && row->rank <= COUNT_OF(CUPS))
        ui_sprite(ui, rank, CUPS[row->rank - 1], 1);
    else if (row->rank > 0)
        ui_textf(ui, rank, STYLE(BODY, row_ink(widget, COLOUR_MUTED), CENTRE), "%d", row->rank);
    cut_left(&box, GAP);
    cut_left(&box, ui_text(ui, box, STYLE(BODY, row_ink(widget, COLOUR_CREAM), LEFT), row->name) + GAP);
    if (row->own && box.w > 20) ui_text(ui, box, STYLE(SMALL, row_ink(widget, COLOUR_GOOD), LEFT), "YOU");
}

// The medals' ghosts stand among the runs of a race's board, for as long as all fit on one page.
static int count_ghosts(const User *user, Boards *boards) {
    const ModeInfo *mode = MODES[boards->query.mode];
    if (mode->shared || mode->boards[boards->board].order != ORDER_FASTEST ||
        boards->page.total > PAGE_ROWS - MEDAL_NONE)
        return 0;
    int count = 0;
    for (Medal medal = 0; medal < MEDAL_NONE; medal++) {
        BoardRow *row = &boards->ghosts[medal];
        Replay *ghost = boards->ghosts_of != boards->preview.level_hash
                            ? medal_ghost(user, boards->preview.level_hash, medal)
                            : NULL;
        if (ghost) {
            *row = (BoardRow){.ticks = ghost->head.ticks, .loot = ghost->head.loot};
            TEXT_COPY(row->name, ghost->head.names[0]);
        }
        replay_free(ghost);
        count += row->ticks > 0;
    }
    boards->ghosts_of = boards->preview.level_hash;
    return count;
}

// Those from `*medal` on that are faster than `ticks`.
static void draw_ghosts(Shell *shell, Boards *boards, SDL_Rect *box, int height, Medal *medal,
                        int32_t ticks) {
    for (; *medal < MEDAL_NONE && boards->ghosts[*medal].ticks < ticks; ++*medal) {
        const BoardRow *row = &boards->ghosts[*medal];
        if (row->ticks == 0) continue;
        SDL_Rect line = cut_top(box, height);
        Widget widget = ui_row(&shell->ui, line, false);
        draw_cells(&shell->ui, line, boards, row, false, widget);
        ui_sprite(&shell->ui, (SDL_Rect){line.x + 6, line.y, 20, line.h - 1}, medal_sprite(*medal), 1);
        if (!widget.pressed) continue;
        boards->chosen = *row;
        boards->chosen_medal = *medal;
        popup_ask(shell, &(PopupDef){.title = row->name,
                                     .text = "The solver's run for this medal.",
                                     .choices = {"Watch", "Save to a file", "Race it"},
                                     .chosen = fetch,
                                     .context = boards});
    }
}

static void draw_table(Shell *shell, Boards *boards, SDL_Rect box) {
    Ui *ui = &shell->ui;
    const SessionRequest *request = session_board_request(shell_session(shell));
    const BoardMessage *page = &boards->page;
    int ghosts = count_ghosts(&shell->user, boards);
    Medal medal = ghosts > 0 ? MEDAL_AUTHOR : MEDAL_NONE;
    if (request->state == REQUEST_REFUSED) {
        empty_note(ui, box, "No board", request->why);
    } else if (!boards->answered) {
        ui_busy(ui, box);
    } else if (boards->first == boards->end && ghosts == 0) {
        empty_note(ui, box, boards->query.day != 0 ? "Nobody" : "Nobody yet",
                   boards->query.day != 0 ? "No run was ranked here on that day."
                   : MODES[boards->query.mode]->boards[boards->board].order == ORDER_MOST_WINS
                       ? "Win a round, and the first place is yours."
                       : "The first run to be ranked here takes first place.");
    } else {
        draw_cells(ui, cut_top(&box, 11), boards, NULL, false, (Widget){0});
        int height = box.h / PAGE_ROWS;
        for (int32_t i = boards->first; i < boards->end; i++) {
            const BoardRow *row = &page->rows[i];
            draw_ghosts(shell, boards, &box, height, &medal, row->ticks);
            SDL_Rect line = cut_top(&box, height);
            if (i == boards->first || row->own) ui_prefer(ui, line);
            Widget widget = ui_row(ui, line, row->own);
            // No rule parts teammates.
            if (continues_party(page, i + 1) && !widget.focused && !row->own)
                ui_fill(ui, (SDL_Rect){line.x, line.y + line.h - 1, line.w, 1}, COLOUR_PANEL);
            draw_cells(ui, line, boards, row, i > boards->first && continues_party(page, i), widget);
            if (widget.pressed) offer_run(shell, boards, i);
        }
        draw_ghosts(shell, boards, &box, height, &medal, INT32_MAX);
        for (int32_t vacant = boards->end - boards->first + ghosts; vacant < PAGE_ROWS; vacant++) {
            SDL_Rect line = cut_top(&box, height);
            ui_textf(ui, (SDL_Rect){line.x + 6, line.y, 20, line.h - 1}, STYLE(BODY, COLOUR_RAISED, CENTRE),
                     "·");
            ui_fill(ui, box_inset(cut_bottom(&line, 1), 3, 0), COLOUR_WELL);
        }
    }
}

static void choose_day(Shell *shell, Boards *boards, SDL_Rect row) {
    enum { EARLIER, SAME, LATER, STEPS };
    int32_t today = session_welcome(shell_session(shell))->today,
            day = boards->day != 0 ? boards->day : today;
    int step = SAME;
    if (!ui_choice(&shell->ui, row, "", day == today ? "Today" : day_to_text(day).text, &step, STEPS)) return;
    day = int_max(day + step - SAME, 1);
    boards->day = day < today ? day : 0;
    ask(shell_session(shell), boards, 0, false);
}

static void draw_side(Shell *shell, Boards *boards, SDL_Rect box) {
    static const char *const PARTIES[PARTY_MAX + 1] = {"Any party", "Alone", "Two players", "Three players",
                                                       "Four players"};
    Ui *ui = &shell->ui;
    const BoardMessage *page = &boards->page;
    int32_t offset = page->query.offset + boards->first, end = page->query.offset + boards->end;
    const ModeInfo *mode = MODES[boards->query.mode];
    const LevelEntry *entry = entry_find(session_welcome(shell_session(shell)), boards->query.level);
    bool dated = has_days(shell_session(shell), boards), past = entry && entry->day != 0 && boards->day != 0;
    LevelEntry shown = entry ? *entry : (LevelEntry){0};
    if (past) shown.day = boards->day;
    SDL_Rect picture = cut_top(&box, box.h - 54 - (ROW_HEIGHT + 2) * (4 + mode->by_party + dated));
    ui_fill(ui, picture, COLOUR_PAPER);
    const AnswerMessage *fetched = entry ? NULL
                                         : downloads_get(&shell->connection.downloads, shell_session(shell),
                                                         shell->now_us, boards->query.level, 0);
    if (fetched) shown = fetched->levels[0].entry;
    if (fetched) preview_draw_published(&boards->preview, shell, box_inset(picture, 2, 2), &shown);
    if (entry)
        preview_draw(&boards->preview, ui, &shell->user, shell->seconds, box_inset(picture, 2, 2), &shown);
    cut_top(&box, 3);
    const char *title = entry_title(session_welcome(shell_session(shell)), boards->query.level);
    if (fetched) title = shown.title;
    if (past && boards->preview.level) title = boards->preview.level->look.title;
    ui_text(ui, cut_top(&box, 10), STYLE(SMALL, COLOUR_MUTED, CENTRE),
            strcmp(title, mode->title) != 0 ? mode->title : "");
    ui_paragraph(ui, cut_top(&box, 28), STYLE(BODY, COLOUR_GOLD, CENTRE), title);
    if (dated) choose_day(shell, boards, cut_row(&box));
    if (ui_button(ui, cut_row(&box), "Top")) ask(shell_session(shell), boards, 0, false);
    if (ui_button(ui, cut_row(&box), "Around me")) ask(shell_session(shell), boards, 0, true);
    if (ui_button_if(ui, cut_row(&box), "Previous page", offset > 0))
        ask(shell_session(shell), boards, offset - PAGE_ROWS, false);
    if (ui_button_if(ui, cut_row(&box), "Next page", end < page->total))
        ask(shell_session(shell), boards, end, false);
    if (mode->by_party &&
        ui_choice(ui, cut_row(&box), "", PARTIES[boards->party], &boards->party, PARTY_MAX + 1))
        ask(shell_session(shell), boards, 0, false);
    SDL_Rect foot = cut_bottom(&box, 12);
    if (boards->waiting)
        ui_busy(ui, foot);
    else if (end > offset)
        ui_textf(ui, foot, STYLE(SMALL, COLOUR_MUTED, CENTRE), "%d–%d of %d", offset + 1, end, page->total);
}

static void frame(Shell *shell, void *state) {
    Boards *boards = state;
    Ui *ui = &shell->ui;
    Mode mode = (Mode)boards->query.mode;
    const BoardMessage *answer = session_board(shell_session(shell));
    if (boards->waiting && answer) {
        if (!boards->answered) *ui->focus = (Focus){0};
        take_page(boards, answer);
    }
    boards->waiting = session_board_request(shell_session(shell))->state == REQUEST_WAITING;
    SDL_Rect page = page_begin(ui, "Leaderboards"), side = cut_right(&page, 126);
    cut_right(&page, GAP);
    ShortText titles[MODE_MAX_BOARDS];
    const char *names[MODE_MAX_BOARDS];
    for (int i = 0; i < mode_board_count(mode); i++) {
        titles[i] = word_to_title(MODES[mode]->boards[i].name);
        names[i] = titles[i].text;
    }
    if (ui_tabs(ui, cut_row(&page), names, mode_board_count(mode), &boards->board)) {
        boards->answered = false;
        ask(shell_session(shell), boards, 0, false);
    }
    draw_table(shell, boards, ui_panel(ui, page));
    draw_side(shell, boards, ui_panel(ui, side));
    if (page_end(shell)) screen_pop(shell);
}

static void close_boards(Shell *shell, void *state) {
    (void)shell;
    preview_free(&((Boards *)state)->preview);
}

static void open_on(Shell *shell, const char *level_id, Mode mode, int32_t board, int32_t day) {
    static const ScreenClass CLASS = {.name = "boards",
                                      .state_size = sizeof(Boards),
                                      .needs_session = true,
                                      .frame = frame,
                                      .close = close_boards};
    Boards *boards = screen_push(shell, &CLASS);
    boards->query = (BoardQuery){.mode = (int32_t)mode, .count = ASKED_ROWS};
    TEXT_COPY(boards->query.level, level_id);
    boards->board = board;
    boards->day = day < session_welcome(shell_session(shell))->today ? day : 0;
    ask(shell_session(shell), boards, 0, false);
}

void boards_open(Shell *shell, const char *level_id, Mode mode, int32_t board) {
    open_on(shell, level_id, mode, board, 0);
}

// Only the server knows the mode of a level that it does not list.
static void await_mode(Shell *shell, void *state) {
    (void)state;
    const SessionRequest *request = session_board_request(shell_session(shell));
    if (request->state == REQUEST_WAITING && !waiting_card(&shell->ui, "Fetching the board")) return;
    screen_pop(shell);
    const BoardMessage *board = session_board(shell_session(shell));
    if (board) boards_open(shell, board->query.level, board->query.mode, 0);
    if (request->state == REQUEST_REFUSED) popup_tell(shell, "No board", request->why);
}

void boards_open_own(Shell *shell, const char *level_id) {
    static const ScreenClass CLASS = {.name = "fetching", .overlay = true, .frame = await_mode};
    BoardQuery query = {.mode = -1, .count = 1};
    TEXT_COPY(query.level, level_id);
    session_ask_board(shell_session(shell), &query);
    screen_push(shell, &CLASS);
}

void boards_open_for_game(Shell *shell, const GameMessage *game) {
    open_on(shell, game->level_id, game->mode, game->daily, game->day);
}
