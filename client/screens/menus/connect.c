// The way to a session: the wait, the password, a changed key, and what went wrong.
#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { WIDTH = 340, TEXT_WIDTH = WIDTH - 16 };

typedef struct {
    Continuation *then;
    TextField password;
    SessionState shown;
    bool lost; // it had been online
} Connecting;

static void retry(Connection *connection, Connecting *connecting) {
    connecting->lost = false;
    connection_open(connection, &connection->def);
}

static void give_up(Shell *shell) {
    connection_close(&shell->connection);
    screen_pop(shell);
}

// Draws the reason, and leaves `extra` lines of room above a row of two buttons.
static SDL_Rect question(Ui *ui, Connection *connection, const char *title, int extra) {
    const char *why = connection->status.why.text;
    int height = ui_paragraph_height(ui, TEXT_WIDTH, TEXT_BODY, why);
    SDL_Rect box = card_begin(ui, title, WIDTH, height + extra + 26);
    ui_paragraph(ui, cut_top(&box, height), STYLE(BODY, COLOUR_CREAM, CENTRE), why);
    cut_top(&box, GAP);
    return box;
}

// Gives whether the player went on.
static bool answer(Shell *shell, SDL_Rect box, const char *go_on, bool grave) {
    Ui *ui = &shell->ui;
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    if (grave) ui_prefer(ui, box_column(row, 1, 2));
    bool went_on = ui_button(ui, box_column(row, 0, 2), go_on);
    if (ui_button(ui, box_column(row, 1, 2), "Go back") || ui_take(ui, MENU_BACK)) give_up(shell);
    return went_on;
}

static void offer_key(Shell *shell, SDL_Rect *box) {
    if (ui_button(&shell->ui, cut_row(box), "Copy my public key, for the host's list"))
        ui_copy(&shell->ui, key_to_text(&shell->user.profile.key.public_key).text, "public key");
}

static void ask_password(Shell *shell, Connecting *connecting) {
    bool invites = shell->connection.status.by_invitation;
    connecting->password.secret = !invites;
    SDL_Rect box =
        question(&shell->ui, &shell->connection, invites ? "By invitation" : "Password", invites ? 42 : 22);
    bool entered =
        ui_field(&shell->ui, cut_row(&box), &connecting->password,
                 invites ? "Your invitation, or a code from another device" : "The server's password");
    if (invites) offer_key(shell, &box);
    if (!answer(shell, box, "Join", false) && !entered) return;
    TEXT_COPY(shell->connection.def.destination.password, connecting->password.text);
    connecting->password.all_selected = true;
    retry(&shell->connection, connecting);
}

static void ask_about_key(Shell *shell, Connecting *connecting) {
    Ui *ui = &shell->ui;
    Connection *connection = &shell->connection;
    SDL_Rect box = question(ui, connection, "This server has changed", 44);
    ui_text(ui, cut_top(&box, 16), STYLE(BODY, COLOUR_BAD, CENTRE),
            "Go on only if its host confirms this key:");
    KeyText key = key_to_text(&connection->status.server_key);
    ui_textf(ui, cut_top(&box, 12), STYLE(BODY, COLOUR_GOLD, CENTRE), "%.32s", key.text);
    ui_text(ui, cut_top(&box, 12), STYLE(BODY, COLOUR_GOLD, CENTRE), key.text + KEY_SIZE);
    if (!answer(shell, box, "Trust the new key", true)) return;
    if (profile_trust_server(&shell->user.profile, connection->def.destination.address,
                             &connection->status.server_key, &connection->status.why))
        retry(connection, connecting);
    else
        connection->status.state = SESSION_FAILED;
}

static void frame(Shell *shell, void *state) {
    Connecting *connecting = state;
    const SessionStatus *status = &shell->connection.status;
    if (status->state != connecting->shown && stack_top(&shell->stack)->state == state) {
        connecting->shown = status->state;
        stack_top(&shell->stack)->focus = (Focus){0};
    }
    if (status->state == SESSION_NEEDS_PASSWORD) {
        ask_password(shell, connecting);
    } else if (status->state == SESSION_KEY_CHANGED) {
        ask_about_key(shell, connecting);
    } else if (status->state == SESSION_FAILED) {
        if (answer(
                shell,
                question(&shell->ui, &shell->connection, connecting->lost ? "Disconnected" : "No way in", 0),
                "Try again", false))
            retry(&shell->connection, connecting);
    } else if (waiting_card(&shell->ui, status->why.text)) {
        give_up(shell);
    }
}

static void update(Shell *shell, void *state) {
    const Destination *destination = &shell->connection.def.destination;
    if (shell->connection.status.state != SESSION_ONLINE || stack_top(&shell->stack)->state != state) return;
    if (destination->kind == SERVER_REMOTE) {
        settings_remember_server(&shell->user.settings, destination->address);
        user_keep_settings(&shell->user);
    }
    const WelcomeMessage *welcome = session_welcome(shell_session(shell));
    if (welcome->note[0]) ui_toast(&shell->ui, "%s", welcome->note);
    screen_pop(shell);
    ((Connecting *)state)->then(shell);
}

static Connecting *push(Shell *shell, Continuation *then) {
    static const ScreenClass CLASS = {
        .name = "connecting", .state_size = sizeof(Connecting), .update = update, .frame = frame};
    Connecting *connecting = screen_push(shell, &CLASS);
    *connecting = (Connecting){.then = then, .password = {.limit = PASSWORD_SIZE, .secret = true}};
    return connecting;
}

void connect_open(Shell *shell, const Destination *destination, Continuation *then) {
    if (destination->kind == SERVER_SOLO && connection_solo(&shell->connection) &&
        shell->connection.status.state == SESSION_ONLINE) {
        then(shell);
        return;
    }
    ConnectionDef def = {.destination = *destination,
                         .finder = shell->finder,
                         .profile = &shell->user.profile,
                         .scratch = shell->scratch};
    shell->finder->spell(def.destination.address);
    TEXT_COPY(def.name, user_name(&shell->user));
    connection_open(&shell->connection, &def);
    shell->user.kept_character = -1;
    push(shell, then);
}

void connect_show_loss(Shell *shell, const void *state) {
    screen_close(shell, state);
    push(shell, connection_solo(&shell->connection) ? levels_open_solo : rooms_open)->lost = true;
}
