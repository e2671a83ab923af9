// Opening the game's own server to others. Nothing else in the game does that.
#include <stdio.h>

#include "client/screens/screens.h"
#include "shared/base/memory.h"

typedef struct {
    TextField name, password;
} Host;

static void start(Shell *shell, Host *host) {
    Name name;
    Error error;
    if (!name_parse(field_trimmed(&host->name), &name, &error)) {
        popup_tell(shell, "The server's name", error.text);
        return;
    }
    Destination destination = {.kind = SERVER_HOSTED};
    TEXT_COPY(destination.name, name.shown);
    TEXT_COPY(destination.password, field_trimmed(&host->password));
    screen_pop(shell);
    connect_open(shell, &destination, rooms_open);
}

static void frame(Shell *shell, void *state) {
    Host *host = state;
    Ui *ui = &shell->ui;
    SDL_Rect box = ui_panel(ui, box_centred(page_begin(ui, "Host a game"), 340, 164));
    SDL_Rect row = cut_row(&box);
    ui_text(ui, cut_left(&row, 80), STYLE(BODY, COLOUR_GOLD, LEFT), "Server's name");
    ui_field(ui, row, &host->name, "");
    row = cut_row(&box);
    ui_text(ui, cut_left(&row, 80), STYLE(BODY, COLOUR_GOLD, LEFT), "Password");
    ui_field(ui, row, &host->password, "None: anyone may join");
    bool open = ui_button(ui, cut_bottom(&box, ROW_HEIGHT), "Open the doors");
    cut_top(&box, 6);
    char text[2 * NOTE_SIZE];
    snprintf(text, sizeof text,
             "This opens port %d, UDP and TCP, to others until you leave.\n\nYou get an address and a QR "
             "code, with "
             "which friends on your network join from a browser or the game. For friends elsewhere, forward "
             "that port "
             "on your router and give them your public address. Your own levels are hosted too.",
             USUAL_PORT);
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_CREAM, LEFT), text);
    if (page_end(shell))
        screen_pop(shell);
    else if (open)
        start(shell, host);
}

void hosting_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "host", .state_size = sizeof(Host), .frame = frame};
    Host *host = screen_push(shell, &CLASS);
    host->name = field_with(user_name(&shell->user), NAME_SIZE);
    host->password.limit = PASSWORD_SIZE;
}
