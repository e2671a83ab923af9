// What the room says, and typing a line to it.
#include "client/screens/desk/desk.h"
#include "client/screens/game/game.h"

enum { LINE_SECONDS = 9, CHAT_WIDTH = 230, LOG_HEIGHT = 96, LINE_HEIGHT = 12 };

typedef struct {
    Game *game;
    TextField field;
} ChatInput;

void chat_update(Shell *shell, ChatLog *log) {
    for (ChatMessage line; session_next_chat(shell_session(shell), &line);) {
        if (settings_muted(&shell->user.settings, line.name)) continue;
        log->lines[log->count % CHAT_LINES] = line;
        log->heard_at[log->count++ % CHAT_LINES] = shell->ui.seconds;
        audio_cue(shell->media.audio, CUE_CHAT);
    }
}

// The name has a column and a colour of its own, so that no text can pass for another's line or the server's.
void chat_draw(Ui *ui, User *user, const ChatLog *log, SDL_Rect box, bool all) {
    int newest = log->count - 1 - log->skipped;
    for (int i = newest; i >= int_max(0, log->count - CHAT_LINES); i--) {
        const ChatMessage *line = &log->lines[i % CHAT_LINES];
        float opacity = all ? 1 : LINE_SECONDS - (ui->seconds - log->heard_at[i % CHAT_LINES]);
        if (opacity <= 0) return;
        if (settings_muted(&user->settings, line->name)) continue;
        int name_width = line->name[0] ? int_min(ui_text_width(ui, TEXT_BODY, line->name), box.w / 3) + 5 : 0;
        int height = ui_paragraph_height(ui, box.w - name_width, TEXT_BODY, line->text);
        if (height > box.h && i < newest) return;
        SDL_Rect row = cut_bottom(&box, int_min(height, box.h)), name = cut_left(&row, name_width);
        name.w -= 4;
        ui_text(ui, cut_top(&name, 12), OUTLINED(BODY, colour_faded(COLOUR_GOLD, opacity), LEFT), line->name);
        ui_paragraph(
            ui, row,
            OUTLINED(BODY, colour_faded(line->name[0] ? COLOUR_CREAM : COLOUR_CRYSTAL, opacity), LEFT),
            line->text);
    }
}

static void frame(Shell *shell, void *state) {
    ChatInput *typing = state;
    Ui *ui = &shell->ui;
    ChatLog *log = &typing->game->chat;
    int back = ui_take(ui, MENU_UP) - ui_take(ui, MENU_DOWN) - ui->devices->frame.wheel -
               ui_dragged(ui, ui->screen, LINE_HEIGHT);
    log->skipped = int_clamp(log->skipped + back, 0, int_max(0, int_min(log->count, CHAT_LINES) - 1));
    // A phone's keyboard covers the lower half of the screen.
    bool high = ui_by_touch(ui), in_lobby = typing->game->stage == STAGE_LOBBY && !high;
    if (high) ui_fill(ui, ui->screen, colour_faded(COLOUR_INK, 0.55F));
    // Over a game, only the field hides what is behind it.
    SDL_Rect screen = box_inset(ui->screen, GAP, GAP),
             foot = (high ? cut_top : cut_bottom)(&screen, ROW_HEIGHT + 14);
    if (!high) foot.w = screen.w = CHAT_WIDTH + 16;
    SDL_Rect box = ui_panel(ui, in_lobby ? typing->game->lobby_chat : foot);
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT), leave = cut_right(&row, high ? 64 : 0),
             send = cut_right(&row, high ? 60 : 40);
    cut_right(&row, 2);
    cut_bottom(&box, GAP);
    chat_draw(ui, &shell->user, log,
              in_lobby ? box : box_inset((high ? cut_top : cut_bottom)(&screen, LOG_HEIGHT), 2, 2), true);
    bool sent = ui_field(ui, row, &typing->field, "Say something, or /help");
    sent |= ui_button(ui, send, "Say");
    const char *line = sent ? field_trimmed(&typing->field) : "";
    if (line[0] && line[0] != '/') session_say(shell_session(shell), line);
    if (sent || (high && ui_button(ui, box_inset(leave, 2, 0), "Close")) || ui_take(ui, MENU_BACK))
        screen_pop(shell);
    if (line[0] == '/') desk_open(shell, line[1] ? line + 1 : "menu");
}

static void close_chat(Shell *shell, void *state) {
    (void)shell;
    ((ChatInput *)state)->game->chat.skipped = 0;
}

void chat_open(Shell *shell, Game *game) {
    static const ScreenClass CLASS = {.name = "chat",
                                      .state_size = sizeof(ChatInput),
                                      .overlay = true,
                                      .lingers = true,
                                      .frame = frame,
                                      .close = close_chat};
    *(ChatInput *)screen_push(shell, &CLASS) = (ChatInput){.game = game, .field.limit = NOTE_SIZE};
}

bool chat_is_open(Stack *stack) {
    return stack_top(stack)->class->frame == frame;
}
