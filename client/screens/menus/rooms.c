// A server's hall: its rooms, and the ways into one.
#include "client/screens/desk/desk.h"
#include "client/screens/invite.h"
#include "client/screens/menus/published.h"
#include "client/screens/scores.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { REFRESH_US = 3000000, BANNER_HEIGHT = 22, ENTRY_HEIGHT = 26 };
enum { TAB_ROOMS, TAB_SERVERS, TAB_COUNT };

typedef struct {
    List lists[TAB_COUNT];
    int tab;
    int64_t asked_at_us;
    Invite invite; // of a host
} RoomList;

static void update(Shell *shell, void *state) {
    RoomList *menu = state;
    if (stack_top(&shell->stack)->state != state || shell->now_us - menu->asked_at_us < REFRESH_US) return;
    menu->asked_at_us = shell->now_us;
    session_ask_rooms(shell_session(shell));
}

static bool name_room(JoinMessage *join, const char *typed, Error *error) {
    Name name;
    if (!name_parse(typed, &name, error)) return false;
    TEXT_COPY(join->room, name.shown);
    return true;
}

static bool create_room(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context;
    JoinMessage join = {.secret = choice == 1};
    if (!join.secret && !name_room(&join, typed, error)) return false;
    const RoomsMessage *rooms = session_rooms(shell_session(shell));
    for (int32_t i = 0; rooms && i < rooms->count; i++)
        if (SDL_strcasecmp(rooms->rooms[i].name, join.room) == 0)
            return error_set(error, "There is a room of that name already. Choose another.");
    levels_open(shell, &join);
    return true;
}

static bool enter_room(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context;
    JoinMessage join = {.mode = -1, .existing = true, .secret = true, .spectate = choice == 1};
    if (!name_room(&join, typed, error)) return false;
    shell->join(shell, &join);
    return true;
}

static ShortText ping_text(Shell *shell, const ServerEntry *server) {
    int32_t ms = session_ping_to(shell_session(shell), server->id);
    ShortText text;
    snprintf(text.text, sizeof text.text,
             ms == 0             ? "..."
             : ms == PING_MAX_MS ? "No answer"
                                 : "%d ms",
             (int)ms);
    return text;
}

static void server_row(Shell *shell, SDL_Rect row, const ServerEntry *server, bool here) {
    Ui *ui = &shell->ui;
    Widget widget = ui_row(ui, row, false);
    row = box_inset(row, 8, 2);
    SDL_Rect figures = cut_right(&row, 70);
    bool full = server->players >= server->max_players;
    const char *state = here                  ? "You are here"
                        : server->draining    ? "Closing"
                        : !server->address[0] ? "Out of reach"
                        : full                ? "Full"
                                              : "";
    ui_text(ui, cut_top(&row, 12), STYLE(BODY, row_ink(widget, COLOUR_CREAM), LEFT), server->name);
    ui_textf(ui, row, STYLE(SMALL, row_ink(widget, COLOUR_MUTED), LEFT), "%s%s%s", server->region,
             server->region[0] && state[0] ? " · " : "", state);
    ui_textf(ui, cut_top(&figures, 12), STYLE(BODY, row_ink(widget, COLOUR_GOLD), RIGHT), "%d/%d",
             server->players, server->max_players);
    ui_text(ui, figures, STYLE(SMALL, row_ink(widget, COLOUR_MUTED), RIGHT), ping_text(shell, server).text);
    if (widget.pressed && state[0])
        ui_toast(ui, "%s: %s.", server->name, state);
    else if (widget.pressed)
        session_go_to(shell_session(shell), server, shell->now_us);
}

// The server is NULL where there is only one.
static void room_row(Shell *shell, SDL_Rect row, const RoomEntry *room, const ServerEntry *server) {
    static const char *const PHASES[PHASE_COUNT] = {"In the lobby", "Starting", "Playing", "Voting"};
    Ui *ui = &shell->ui;
    SDL_Rect eye = cut_right(&row, 40);
    Widget widget = ui_row(ui, row, false), watch = ui_row(ui, eye, false);
    ui_text(ui, eye, STYLE(SMALL, row_ink(watch, COLOUR_MUTED), CENTRE), "Watch");
    row = box_inset(row, 8, 2);
    SDL_Rect figures = cut_right(&row, 54);
    SDL_Rect top = cut_top(&row, 12);
    if (server) {
        TextStyle style = STYLE(SMALL, row_ink(widget, COLOUR_MUTED), RIGHT);
        ui_text(ui, cut_right(&top, 64), style, server_entry_label(server));
        ui_text(ui, cut_right(&row, 44), style, ping_text(shell, server).text);
    }
    ui_text(ui, top, STYLE(BODY, row_ink(widget, COLOUR_CREAM), LEFT), room->name);
    const char *mode = MODES[room->mode]->title,
               *level = entry_title(session_welcome(shell_session(shell)), room->level_id);
    const AnswerMessage *fetched =
        downloads_get(&shell->connection.downloads, shell_session(shell), shell->now_us, room->level_id, 0);
    if (fetched) level = fetched->levels[0].entry.title;
    ui_textf(ui, row, STYLE(SMALL, row_ink(widget, COLOUR_MUTED), LEFT),
             strcmp(mode, level) == 0 ? "%s" : "%s · %s", mode, level);
    ui_textf(ui, cut_top(&figures, 12), STYLE(BODY, row_ink(widget, COLOUR_GOLD), RIGHT), "%d/%d",
             room->players, MODES[room->mode]->max_players);
    ui_text(ui, figures, STYLE(SMALL, row_ink(widget, COLOUR_MUTED), RIGHT), PHASES[room->phase]);
    if (!widget.pressed && !watch.pressed) return;
    JoinMessage join = {.mode = room->mode, .existing = true, .spectate = watch.pressed};
    TEXT_COPY(join.room, room->name);
    TEXT_COPY(join.level, room->level_id);
    shell->join(shell, &join);
}

static bool leave(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice, (void)typed, (void)error;
    screen_pop(shell);
    connection_close(&shell->connection);
    return true;
}

static void ways_in(Shell *shell, SDL_Rect box) {
    Ui *ui = &shell->ui;
    if (ui_button(ui, cut_row(&box), "Pick a level")) levels_open(shell, &(JoinMessage){.ready = true});
    if (ui_button(ui, cut_row(&box), "New room"))
        popup_ask(
            shell,
            &(PopupDef){.title = "New room",
                        .text = "A public room is listed under this name. A private one gets a code instead, "
                                "for you to pass on.",
                        .choices = {"Public", "Private"},
                        .typed = user_name(&shell->user),
                        .limit = NAME_SIZE,
                        .chosen = create_room});
    if (ui_button(ui, cut_row(&box), "Join by code"))
        popup_ask(shell, &(PopupDef){.title = "Private room",
                                     .text = "Type the code that you were given.",
                                     .choices = {"Join", "Watch"},
                                     .typed = "",
                                     .limit = NAME_SIZE,
                                     .chosen = enter_room});
}

static void draw_motd(Ui *ui, Session *session, SDL_Rect box) {
    const char *motd = session_welcome(session)->motd;
    ui_text(ui, cut_top(&box, 14), STYLE(SMALL, COLOUR_RED, CENTRE), "~ MOT DU JOUR ~");
    ui_textf(ui, cut_bottom(&box, 10), STYLE(SMALL, COLOUR_PENCIL, CENTRE), "Ping %d ms",
             session_stats(session).ping_ms);
    cut_top(&box, ui_paragraph(ui, box, STYLE(BODY, COLOUR_INK, CENTRE),
                               motd[0] ? motd : "Welcome! The bread is still warm."));
    if (box.h >= 52) ui_sprite(ui, box, character_portrait(LOOKS[0]->cast, 0).text, 1);
}

static void draw_host_address(Ui *ui, const Connection *connection, Invite *invite, SDL_Rect box) {
    invite_update(invite, connection, "");
    ui_text(ui, cut_top(&box, 10), STYLE(SMALL, COLOUR_RED, CENTRE), "YOU ARE HOSTING AT");
    ui_text(ui, cut_top(&box, 13), STYLE(BODY, COLOUR_BLUE, CENTRE), connection->found->local_host);
    TextStyle small = STYLE(SMALL, COLOUR_INK, CENTRE);
    cut_top(&box, ui_paragraph(ui, box, small, invite->link.text));
    if (invite->qr.side > 0)
        qr_draw(ui, box, &invite->qr);
    else
        ui_paragraph(ui, box_inset(box, 0, GAP), small, invite->note.text);
}

static void listing(Shell *shell, RoomList *menu, SDL_Rect box) {
    static const char *const TABS[TAB_COUNT] = {"Public rooms", "Servers"};
    Ui *ui = &shell->ui;
    const RoomsMessage *rooms = session_rooms(shell_session(shell));
    bool several = rooms && rooms->server_count > 0;
    if (several)
        ui_tabs(ui, cut_row(&box), TABS, TAB_COUNT, &menu->tab);
    else
        ui_text(ui, cut_top(&box, 12), STYLE(SMALL, COLOUR_MUTED, LEFT), "PUBLIC ROOMS");
    if (!rooms) {
        ui_busy(ui, box);
        return;
    }
    if (!several) menu->tab = TAB_ROOMS;
    List *list = &menu->lists[menu->tab];
    int count = menu->tab == TAB_ROOMS ? rooms->count : rooms->server_count;
    if (count == 0)
        empty_note(ui, box, "Nobody is playing yet", "Pick a level, and others can join you there.");
    ui_list(ui, box, list, count, ENTRY_HEIGHT);
    for (int i = list->first; i < list->end; i++)
        if (menu->tab == TAB_SERVERS)
            server_row(shell, list_row(list, i), &rooms->servers[i], i == 0);
        else
            room_row(shell, list_row(list, i), &rooms->rooms[i],
                     several ? &rooms->servers[rooms->rooms[i].server] : NULL);
}

static void frame(Shell *shell, void *state) {
    RoomList *menu = state;
    Ui *ui = &shell->ui;
    const WelcomeMessage *welcome = session_welcome(shell_session(shell));
    bool hosting = shell->connection.def.destination.kind == SERVER_HOSTED;
    SDL_Rect page = page_begin(ui, welcome->server_name), side = cut_left(&page, 150);
    ways_in(shell, ui_panel(ui, cut_top(&side, 72)));
    cut_top(&side, GAP);
    paint_paper(ui->canvas, ui_to_window(ui, side));
    if (hosting)
        draw_host_address(ui, &shell->connection, &menu->invite, box_inset(side, 4, 5));
    else
        draw_motd(ui, shell_session(shell), box_inset(side, 8, 7));

    cut_left(&page, GAP + 2);
    if (cup_banner(shell, (SDL_Rect){page.x, page.y, page.w, BANNER_HEIGHT}))
        cut_top(&page, BANNER_HEIGHT + 2);
    SDL_Rect box = ui_panel(ui, page), foot = cut_bottom(&box, ROW_HEIGHT);
    if (ui_button(ui, box_column(foot, 0, 2), "Players' levels"))
        published_open(shell, &(JoinMessage){.ready = true});
    if (ui_button(ui, box_column(foot, 1, 2), "Community")) desk_open(shell, "menu");
    listing(shell, menu, box);
    if (!page_end(shell)) return;
    if (hosting)
        popup_ask(shell, &(PopupDef){.title = "Stop hosting",
                                     .text = "The server closes for everyone who is on it.",
                                     .choices = {"Stop"},
                                     .grave = true,
                                     .chosen = leave});
    else
        leave(shell, NULL, 0, NULL, NULL);
}

void rooms_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "rooms",
                                      .state_size = sizeof(RoomList),
                                      .needs_session = true,
                                      .update = update,
                                      .frame = frame};
    ((RoomList *)screen_push(shell, &CLASS))->asked_at_us = shell->now_us - REFRESH_US;
}
