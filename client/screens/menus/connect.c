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

static void retry(App *app, Connecting *connecting) {
    connecting->lost = false;
    connection_open(&app->connection, &app->connection.def);
}

static void give_up(App *app) {
    connection_close(&app->connection);
    app_pop(app);
}

// Draws the reason, and leaves `extra` lines of room above a row of two buttons.
static SDL_Rect question(App *app, const char *title, int extra) {
    Ui *ui = &app->ui;
    const char *why = app->connection.status.why.text;
    int height = ui_paragraph_height(ui, TEXT_WIDTH, TEXT_BODY, why);
    SDL_Rect box = card_begin(app, title, WIDTH, height + extra + 26);
    ui_paragraph(ui, cut_top(&box, height), STYLE(BODY, COLOUR_CREAM, CENTRE), why);
    cut_top(&box, GAP);
    return box;
}

// Gives whether the player went on.
static bool answer(App *app, SDL_Rect box, const char *go_on, bool grave) {
    Ui *ui = &app->ui;
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    if (grave) ui_prefer(ui, box_column(row, 1, 2));
    bool went_on = ui_button(ui, box_column(row, 0, 2), go_on);
    if (ui_button(ui, box_column(row, 1, 2), "Go back") || ui_take(ui, MENU_BACK)) give_up(app);
    return went_on;
}

static void ask_password(App *app, Connecting *connecting) {
    SDL_Rect box = question(app, "Password", 22);
    bool entered = ui_field(&app->ui, cut_row(&box), &connecting->password, "The server's password");
    if (!answer(app, box, "Join", false) && !entered) return;
    TEXT_COPY(app->connection.def.destination.password, connecting->password.text);
    connecting->password.all_selected = true;
    retry(app, connecting);
}

static void ask_about_key(App *app, Connecting *connecting) {
    Ui *ui = &app->ui;
    Connection *connection = &app->connection;
    SDL_Rect box = question(app, "This server has changed", 44);
    ui_text(ui, cut_top(&box, 16), STYLE(BODY, COLOUR_BAD, CENTRE),
            "Go on only if its host confirms this key:");
    KeyText key = key_to_text(&connection->status.server_key);
    ui_textf(ui, cut_top(&box, 12), STYLE(BODY, COLOUR_GOLD, CENTRE), "%.32s", key.text);
    ui_text(ui, cut_top(&box, 12), STYLE(BODY, COLOUR_GOLD, CENTRE), key.text + KEY_SIZE);
    if (!answer(app, box, "Trust the new key", true)) return;
    if (profile_trust_server(&app->profile, connection->def.destination.address,
                             &connection->status.server_key, &connection->status.why))
        retry(app, connecting);
    else
        connection->status.state = SESSION_FAILED;
}

static void frame(App *app, void *state) {
    Connecting *connecting = state;
    const SessionStatus *status = &app->connection.status;
    if (status->state != connecting->shown && app_top(app)->state == state) {
        connecting->shown = status->state;
        app_top(app)->focus = (Focus){0};
    }
    if (status->state == SESSION_NEEDS_PASSWORD) {
        ask_password(app, connecting);
    } else if (status->state == SESSION_KEY_CHANGED) {
        ask_about_key(app, connecting);
    } else if (status->state == SESSION_FAILED) {
        if (answer(app, question(app, connecting->lost ? "Disconnected" : "No way in", 0), "Try again",
                   false))
            retry(app, connecting);
    } else if (waiting_card(app, status->why.text)) {
        give_up(app);
    }
}

static void update(App *app, void *state) {
    const Destination *destination = &app->connection.def.destination;
    if (app->connection.status.state != SESSION_ONLINE || app_top(app)->state != state) return;
    if (destination->kind == SERVER_REMOTE) {
        settings_remember_server(&app->settings, destination->address);
        app_keep_settings(app);
    }
    const WelcomeMessage *welcome = session_welcome(app_session(app));
    if (welcome->note[0]) app_toast(app, "%s", welcome->note);
    app_pop(app);
    ((Connecting *)state)->then(app);
}

static Connecting *push(App *app, Continuation *then) {
    static const ScreenClass CLASS = {
        .name = "connecting", .state_size = sizeof(Connecting), .update = update, .frame = frame};
    Connecting *connecting = app_push(app, &CLASS);
    *connecting = (Connecting){.then = then, .password = {.limit = PASSWORD_SIZE, .secret = true}};
    return connecting;
}

void connect_open(App *app, const Destination *destination, Continuation *then) {
    if (destination->kind == SERVER_SOLO && app_solo(app) && app->connection.status.state == SESSION_ONLINE) {
        then(app);
        return;
    }
    ConnectionDef def = {.destination = *destination, .profile = &app->profile, .scratch = app->scratch};
    HostPort place; // the list of servers keeps the address, and nothing else that a pasted link holds
    if (address_parse(destination->address, &place, &(Error){0}))
        TEXT_COPY(def.destination.address, host_port_to_text(&place).text);
    TEXT_COPY(def.name, app_player_name(app));
    connection_open(&app->connection, &def);
    app->raider = -1;
    push(app, then);
}

void connect_show_loss(App *app, const void *state) {
    app_close(app, state);
    push(app, app_solo(app) ? levels_open_solo : rooms_open)->lost = true;
}
