// A room's playlist: its owner builds it here, and everyone sees how far it has come.
#include "client/screens/game/game.h"
#include "client/screens/menus/levels.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

enum { SIDE_WIDTH = 130, LINE_HEIGHT = 20, SURPRISE_ROUNDS = 5 };

typedef struct {
    Game *game;
    List list;
} PlaylistPage;

static void add_round(Shell *shell, void *context, const LevelEntry *level, Mode mode) {
    (void)shell;
    Draft *draft = context;
    if (draft->count == PLAYLIST_MAX_ROUNDS) return;
    DraftRound *round = &draft->rounds[draft->count++];
    *round = (DraftRound){.listed.mode = (int32_t)mode};
    TEXT_COPY(round->id, level->id);
    TEXT_COPY(round->listed.title, level->title[0] ? level->title : level->id);
}

static bool may_surprise(const Session *session, const Draft *draft, const LevelEntry *level, Mode mode) {
    const RosterMessage *roster = &session_game(session)->roster;
    for (int i = 0; i < draft->count; i++)
        if (strcmp(draft->rounds[i].id, level->id) == 0) return false;
    return (Mode)level->mode == mode && level->clears_needed <= session_welcome(session)->gear.clears &&
           MODES[mode]->min_players <= roster->count + roster->waiting && session_may_choose(session, level);
}

// Every other round is of a mode that seats the whole room, and the others go round all the modes.
static void surprise(Shell *shell, Draft *draft) {
    const Session *session = shell_session(shell);
    const WelcomeMessage *welcome = session_welcome(session);
    Random random = random_stream((uint32_t)shell->now_us, 0);
    int other = random_below(&random, MODE_COUNT);
    Mode roomiest = 0;
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (MODES[mode]->max_players > MODES[roomiest]->max_players) roomiest = mode;
    draft->count = 0;
    for (int misses = 0; draft->count < SURPRISE_ROUNDS && misses <= MODE_COUNT;) {
        bool for_all = draft->count % 2 == 0 && misses == 0;
        Mode mode = for_all ? roomiest : (Mode)(other++ % MODE_COUNT);
        if (!for_all && mode == roomiest && misses == 0) mode = (Mode)(other++ % MODE_COUNT);
        const LevelEntry *chosen = NULL;
        for (int i = 0, seen = 0; i < welcome->level_count; i++)
            if (may_surprise(session, draft, &welcome->levels[i], mode) && random_below(&random, ++seen) == 0)
                chosen = &welcome->levels[i];
        if (chosen) add_round(shell, draft, chosen, mode);
        misses = chosen ? 0 : misses + 1;
    }
    if (draft->count == 0) ui_toast(&shell->ui, "This server has no levels of its own to choose from.");
}

static void start(Shell *shell, const Draft *draft) {
    PlaylistMessage message = {.count = draft->count};
    for (int i = 0; i < draft->count; i++) {
        message.rounds[i].mode = draft->rounds[i].listed.mode;
        TEXT_COPY(message.rounds[i].level, draft->rounds[i].id);
    }
    session_set_playlist(shell_session(shell), &message);
    screen_return_to(shell, shell->game);
}

static void draw_round(Ui *ui, const Game *game, SDL_Rect row, int index, const ListedRound *round,
                       SDL_Color ink) {
    const ModeInfo *mode = MODES[round->mode];
    const RosterMessage *roster = &game->view->roster;
    row = box_inset(row, 2, 0);
    ui_textf(ui, cut_left(&row, 14), STYLE(SMALL, COLOUR_BRASS, LEFT), "%d", index + 1);
    ui_text(ui, cut_top(&row, 11), STYLE(BODY, ink, LEFT), round->title);
    if (!mode) return;
    TextStyle small = STYLE(SMALL, COLOUR_MUTED, LEFT);
    int players = roster->count + roster->waiting;
    if (round->skipped)
        ui_textf(ui, row, small, "%s · skipped", mode->title);
    else if (players > mode->max_players)
        ui_textf(ui, row, small, "%s · %d play, the rest watch", mode->title, mode->max_players);
    else if (players < mode->min_players)
        ui_textf(ui, row, small, "%s · takes %d players", mode->title, mode->min_players);
    else if (strcmp(mode->title, round->title) != 0)
        ui_text(ui, row, small, mode->title);
}

// The focus goes with the round, so that it can be moved again.
static void move_round(Ui *ui, PlaylistPage *page, int from, int step) {
    DraftRound *rounds = page->game->draft.rounds, moved = rounds[from];
    rounds[from] = rounds[from + step];
    rounds[from + step] = moved;
    if (from + step < page->list.first || from + step >= page->list.end)
        page->list.first += step;
    else
        ui->focus->box.y += step * (roomy_row_height(ui) + 2);
}

static void edit_rounds(Ui *ui, PlaylistPage *page, SDL_Rect box) {
    Draft *draft = &page->game->draft;
    if (draft->count == 0)
        empty_note(ui, box, "Plan an evening",
                   "Add levels of any mode. Each round gives points, and the last ends on a podium.");
    ui_list(ui, box, &page->list, draft->count, roomy_row_height(ui) + 2);
    int chosen = -1, step = 0;
    for (int i = page->list.first; i < page->list.end; i++) {
        SDL_Rect row = list_row(&page->list, i), buttons = box_inset(cut_right(&row, 124), 0, 1);
        draw_round(ui, page->game, box_centred(row, row.w, LINE_HEIGHT), i, &draft->rounds[i].listed,
                   COLOUR_CREAM);
        bool up = ui_button(ui, box_inset(cut_left(&buttons, 32), 1, 0), "Up");
        bool down = ui_button(ui, box_inset(cut_left(&buttons, 40), 1, 0), "Down");
        if (!ui_button(ui, box_inset(buttons, 1, 0), "Remove") && !up && !down) continue;
        chosen = i;
        step = down - up;
    }
    if (chosen >= 0 && step == 0) {
        draft->count--;
        memmove(&draft->rounds[chosen], &draft->rounds[chosen + 1],
                (size_t)(draft->count - chosen) * sizeof(DraftRound));
    } else if (chosen + step >= 0 && chosen + step < draft->count) {
        move_round(ui, page, chosen, step);
    }
}

static void edit(Shell *shell, PlaylistPage *page, SDL_Rect side, SDL_Rect box) {
    Ui *ui = &shell->ui;
    Draft *draft = &page->game->draft;
    int height = roomy_row_height(ui) + 2;
    bool adds = ui_button_if(ui, box_inset(cut_top(&side, height), 0, 1), "Add a level",
                             draft->count < PLAYLIST_MAX_ROUNDS);
    if (ui_button(ui, box_inset(cut_top(&side, height), 0, 1), "Surprise us")) surprise(shell, draft);
    if (ui_button_if(ui, box_inset(cut_top(&side, height), 0, 1), "Clear", draft->count > 0))
        draft->count = 0;
    // Far from Clear, which cannot be undone.
    bool starts = ui_button_if(ui, cut_bottom(&side, height), "Start!", draft->count > 0);
    ui_textf(ui, cut_top(&side, 14), STYLE(SMALL, COLOUR_GOLD, CENTRE), "%d of %d rounds", draft->count,
             PLAYLIST_MAX_ROUNDS);
    ui_paragraph(ui, side, STYLE(SMALL, COLOUR_MUTED, CENTRE),
                 "Starting it ends the game that the room is playing.");
    edit_rounds(ui, page, box);
    if (page_end(shell))
        screen_pop(shell);
    else if (adds)
        levels_pick(shell, "Add a round", "Add", add_round, draft);
    else if (starts)
        start(shell, draft);
}

static bool end_list(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)choice, (void)typed, (void)error;
    const Game *game = context;
    if (game->view && game->view->standings.stage != PLAYLIST_FINAL)
        session_set_playlist(shell_session(shell), &(PlaylistMessage){0});
    screen_return_to(shell, game);
    return true;
}

void playlist_offer_cuts(Shell *shell, Game *game, SDL_Rect skip, SDL_Rect end) {
    const StandingsMessage *standings = &game->view->standings;
    if (ui_button(&shell->ui, skip, standings->stage == PLAYLIST_ROUND ? "Skip this round" : "Skip next")) {
        session_set_playlist(shell_session(shell), &(PlaylistMessage){.skip = standings->round + 1});
        screen_return_to(shell, game);
    } else if (ui_button(&shell->ui, end, "End the list")) {
        popup_ask(shell, &(PopupDef){.title = "End the playlist?",
                                     .text = "The podium goes by the rounds that have been finished.",
                                     .choices = {"End it"},
                                     .grave = true,
                                     .chosen = end_list,
                                     .context = game});
    }
}

static void follow(Shell *shell, PlaylistPage *page, SDL_Rect side, SDL_Rect box) {
    Ui *ui = &shell->ui;
    Game *game = page->game;
    const StandingsMessage *standings = &game->view->standings;
    const RosterMessage *roster = &game->view->roster;
    SDL_Rect skip = {0}, end = {0};
    bool steers = roster->owns && (standings->stage == PLAYLIST_ROUND || standings->stage == PLAYLIST_BREAK);
    if (steers) {
        end = cut_bottom(&side, ROW_HEIGHT);
        skip = box_inset(cut_bottom(&side, ROW_HEIGHT + 4), 0, 2);
    }
    ui_text(ui, cut_top(&side, 10), STYLE(SMALL, COLOUR_MUTED, CENTRE), "THE ROOM'S OWNER");
    ui_text(ui, cut_row(&side), STYLE(BODY, COLOUR_GOLD, CENTRE),
            roster->owner[0] ? roster->owner : "Nobody");
    if (standings->played > 0) standings_draw_brief(ui, shell_session(shell), side);
    if (standings->stage == PLAYLIST_NONE)
        empty_note(ui, box, "No playlist yet",
                   "The room's owner can line up levels of any mode, with points and a podium.");
    ui_list(ui, box, &page->list, standings->round_count, LINE_HEIGHT + 2);

    for (int i = page->list.first; i < page->list.end; i++) {
        SDL_Rect row = list_row(&page->list, i);
        if (ui_widget(ui, row).focused || i == standings->round)
            ui_round(ui, row, i == standings->round ? COLOUR_RAISED : COLOUR_WELL);
        draw_round(ui, game, box_inset(row, 2, 1), i, &standings->rounds[i],
                   i == standings->round  ? COLOUR_GOLD
                   : i < standings->round ? COLOUR_FAINT
                                          : COLOUR_CREAM);
    }
    if (steers) playlist_offer_cuts(shell, game, skip, end);
    bool on_top = stack_top(&shell->stack)->state == page;
    if (page_end(shell) && on_top) screen_pop(shell);
}

static void frame(Shell *shell, void *state) {
    PlaylistPage *page = state;
    const GameView *view = page->game->view;
    if (!view) {
        screen_pop(shell);
        return;
    }
    Ui *ui = &shell->ui;
    SDL_Rect box = page_begin(ui, "Playlist"), side = ui_panel(ui, cut_left(&box, SIDE_WIDTH));
    cut_left(&box, GAP);
    bool edits = view->roster.owns && view->standings.stage == PLAYLIST_NONE;
    (edits ? edit : follow)(shell, page, side, ui_panel(ui, box));
}

void playlist_open(Shell *shell, Game *game) {
    static const ScreenClass CLASS = {.name = "playlist", .state_size = sizeof(PlaylistPage), .frame = frame};
    ((PlaylistPage *)screen_push(shell, &CLASS))->game = game;
}
