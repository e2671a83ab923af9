// The screen of a game's camp: it does what the player asks for there.
#include "client/games/camp.h"
#include "client/screens/game/game.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

typedef struct {
    Mode mode; // the one whose camp it is
    JoinMessage join;
    const void *list; // the state of the screen that it was entered from, or NULL
    int32_t ware;     // that is being asked about or awaited
    bool awaits;
    void *place; // the look's own
} Camp;

const CampLook *camp_of(Mode mode) {
    return look_of(mode_of_game(MODES[mode]->game))->camp;
}

// The game whose room the camp is open in, or NULL.
static Game *game_of(const Shell *shell) {
    return shell->game && shell->game->view ? shell->game : NULL;
}

static CampView view_of(Shell *shell, const Camp *camp) {
    const Game *game = game_of(shell);
    return (CampView){.session = shell_session(shell),
                      .welcome = session_welcome(shell_session(shell)),
                      .roster = game ? &game->view->roster : NULL,
                      .slot = game ? game->view->info.slot : -1,
                      .character = character_chosen(&shell->user, shell_session(shell), camp->mode),
                      .last_level = shell->user.settings.last_level,
                      .awaited = camp->awaits ? camp->ware : -1};
}

static void update(Shell *shell, void *state) {
    Camp *camp = state;
    const SessionRequest *request = session_purchase_request(shell_session(shell));
    if (!camp->awaits || request->state == REQUEST_WAITING) return;
    camp->awaits = false;
    if (request->state == REQUEST_DONE) audio_cue(shell->media.audio, CUE_MEDAL);
    if (request->state == REQUEST_REFUSED) ui_toast(&shell->ui, "%s", request->why);
}

static bool world(Shell *shell, void *state) {
    Camp *camp = state;
    CampView view = view_of(shell, camp);
    if (!view.welcome) return false;
    camp_of(camp->mode)->draw(camp->place, &shell->ui, &view, shell->seconds);
    audio_play_music(shell->media.audio, camp_of(camp->mode)->music);
    return true;
}

static bool buy(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)choice, (void)typed, (void)error;
    Camp *camp = context;
    camp->awaits = true;
    session_buy(shell_session(shell), camp->ware);
    return true;
}

static void play(Shell *shell, Camp *camp, const CampChoice *choice) {
    if (shell->game) {
        session_vote(shell_session(shell), choice->level->id);
        return;
    }
    JoinMessage join = camp->join;
    TEXT_COPY(join.level, choice->level->id);
    join.mode = choice->level->mode;
    join.daily = choice->daily;
    // Online, leaving a room leads back to the server's hall.
    if (!connection_solo(&shell->connection)) screen_close(shell, camp->list);
    shell->join(shell, &join);
}

static void frame(Shell *shell, void *state) {
    Camp *camp = state;
    Ui *ui = &shell->ui;
    CampView view = view_of(shell, camp);
    if (!view.welcome) return;
    CampChoice choice = camp_of(camp->mode)->frame(camp->place, ui, &view);
    Game *game = game_of(shell);
    if (game && !chat_is_open(&shell->stack))
        chat_draw(ui, &shell->user, &game->chat, (SDL_Rect){6, ui->screen.h - 102, 170, 48}, false);
    if (page_end(shell)) {
        screen_pop(shell);
    } else if (choice.errand == CAMP_PLAY) {
        play(shell, camp, &choice);
    } else if (choice.errand == CAMP_BUY && !camp->awaits) {
        camp->ware = choice.ware;
        popup_ask(shell, &(PopupDef){.title = "A deal?",
                                     .text = choice.question,
                                     .choices = {"Buy"},
                                     .chosen = buy,
                                     .context = camp});
    } else if (choice.errand == CAMP_CHARACTERS) {
        characters_open(shell, camp->mode);
    } else if (choice.errand == CAMP_BOARDS) {
        boards_open(shell, choice.level->id, (Mode)choice.level->mode, choice.daily);
    } else if (game && ui->live && devices_pressed(ui->devices, VERB_CHAT)) {
        chat_open(shell, game);
    }
}

static void close_camp(Shell *shell, void *state) {
    (void)shell;
    free(((Camp *)state)->place);
}

static const ScreenClass CAMP = {.name = "camp",
                                 .state_size = sizeof(Camp),
                                 .needs_session = true,
                                 .update = update,
                                 .world = world,
                                 .frame = frame,
                                 .close = close_camp};

static void open_camp(Shell *shell, Mode mode, const JoinMessage *join, const void *list) {
    *(Camp *)screen_push(shell, &CAMP) = (Camp){.mode = mode_of_game(MODES[mode]->game),
                                                .join = *join,
                                                .list = list,
                                                .place = memory_alloc(1, camp_of(mode)->state_size)};
}

void camp_offer(Shell *shell, SDL_Rect page, Mode mode, const JoinMessage *join) {
    Ui *ui = &shell->ui;
    const Look *look = look_of(mode);
    SDL_Rect box = ui_panel(ui, page), row = cut_bottom(&box, ROW_HEIGHT + 2);
    bool enters = ui_button(ui, box_centred(row, 150, row.h), look->camp->title);
    ui_text(ui, cut_bottom(&box, 15), STYLE(BODY, COLOUR_CREAM, CENTRE), look->camp->help);
    if (look->menu.draw_tally)
        look->menu.draw_tally(ui, cut_bottom(&box, 11), &session_welcome(shell_session(shell))->gear);
    ui_sprite(ui, box, look->camp->picture, 1);
    enters |= ui_clicked(ui, box);
    if (page_end(shell))
        screen_pop(shell);
    else if (enters)
        open_camp(shell, mode, join, stack_top(&shell->stack)->state);
}

void camp_visit(Shell *shell) {
    Mode mode = game_mode(shell->game);
    if (connection_solo(&shell->connection)) {
        screen_close(shell, shell->game);
        if (stack_top(&shell->stack)->class == &CAMP) return;
    }
    open_camp(shell, mode, &(JoinMessage){.ready = true}, NULL);
}
