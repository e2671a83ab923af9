// Joining by address, and the servers that the player knows, with their ping and players.
#include "client/screens/screens.h"
#include "shared/base/memory.h"

// What a short visit found.
typedef struct {
    Connection visit; // open until it has answered
    char address[SERVER_ADDRESS_SIZE], name[NAME_SIZE];
    int32_t ping_ms, players, max_players;
    bool answered;
} Probe;

typedef struct {
    Probe probes[MAX_SERVERS];
    int count;
    bool fresh; // they were asked since this screen last came to the top
    List list;
    TextField address;
} Servers;

static void end_visits(Shell *shell, void *state) {
    (void)shell;
    Servers *servers = state;
    for (int i = 0; i < servers->count; i++) connection_close(&servers->probes[i].visit);
    servers->fresh = false;
}

static void visit_all(Shell *shell, Servers *servers) {
    end_visits(shell, servers);
    servers->count = 0;
    servers->fresh = true;
    for (int favourites = 1; favourites >= 0; favourites--) {
        for (int i = 0; i < shell->user.settings.server_count; i++) {
            if (shell->user.settings.servers[i].favourite != favourites) continue;
            Probe *probe = &servers->probes[servers->count++];
            *probe = (Probe){0};
            TEXT_COPY(probe->address, shell->user.settings.servers[i].address);
            ConnectionDef def = {.destination.kind = SERVER_REMOTE,
                                 .finder = shell->finder,
                                 .profile = &shell->user.profile,
                                 .scratch = shell->scratch};
            TEXT_COPY(def.destination.address, probe->address);
            connection_open(&probe->visit, &def);
        }
    }
}

static void update(Shell *shell, void *state) {
    Servers *servers = state;
    if (!servers->fresh && stack_top(&shell->stack)->state == state) visit_all(shell, servers);
    for (Probe *probe = servers->probes; probe < servers->probes + servers->count; probe++) {
        Connection *visit = &probe->visit;
        connection_update(visit, shell->now_us, NULL, NULL);
        if (visit->status.state == SESSION_ONLINE) {
            const WelcomeMessage *welcome = session_welcome(visit->session);
            TEXT_COPY(probe->name, welcome->server_name);
            probe->ping_ms = session_stats(visit->session).ping_ms;
            probe->players = welcome->players;
            probe->max_players = welcome->max_players;
            probe->answered = true;
        }
        if (probe->answered || connection_over(visit)) connection_close(visit);
    }
}

static void join(Shell *shell, Servers *servers, const char *address) {
    end_visits(shell, servers);
    errand_start(shell, address, "", (Errand){.mode = -1});
}

static void draw_probe(Ui *ui, SDL_Rect row, Widget widget, const Probe *probe) {
    row = box_inset(row, 8, 2);
    SDL_Rect figures = cut_right(&row, 76), ping = cut_top(&figures, 12);
    ui_text(ui, cut_top(&row, 12), STYLE(BODY, row_ink(widget, COLOUR_CREAM), LEFT),
            probe->answered ? probe->name : probe->address);
    TextStyle small = STYLE(SMALL, row_ink(widget, COLOUR_MUTED), LEFT);
    ui_text(ui, row, small, probe->answered ? probe->address : probe->visit.search ? "Asking…" : "No answer");
    if (!probe->answered) return;
    SDL_Color colour = probe->ping_ms < 80 ? COLOUR_GOOD : probe->ping_ms < 200 ? COLOUR_GOLD : COLOUR_BAD;
    ui_textf(ui, ping, STYLE(BODY, row_ink(widget, colour), RIGHT), "%d ms", probe->ping_ms);
    small.align = ALIGN_RIGHT;
    ui_textf(ui, figures, small, "%d of %d players", probe->players, probe->max_players);
}

static void server_row(Shell *shell, Servers *servers, int index) {
    Ui *ui = &shell->ui;
    Settings *settings = &shell->user.settings;
    const Probe *probe = &servers->probes[index];
    int known = 0;
    while (known < settings->server_count && strcmp(settings->servers[known].address, probe->address) != 0)
        known++;
    if (known == settings->server_count) return;
    SDL_Rect row = list_row(&servers->list, index), cross = cut_right(&row, 20), star = cut_right(&row, 20);
    Widget widget = ui_row(ui, row, false), starred = ui_row(ui, star, false),
           crossed = ui_row(ui, cross, false);
    draw_probe(ui, row, widget, probe);
    bool *favourite = &settings->servers[known].favourite;
    *favourite ^= starred.pressed;
    ui_text(ui, star,
            STYLE(BODY,
                  !*favourite       ? COLOUR_EDGE
                  : starred.focused ? COLOUR_RED
                                    : COLOUR_GOLD,
                  CENTRE),
            "★");
    ui_text(ui, cross, STYLE(BODY, row_ink(crossed, COLOUR_FAINT), CENTRE), "×");
    if (crossed.pressed) {
        settings_forget_server(settings, known);
        servers->fresh = false;
    }
    if (starred.pressed || crossed.pressed) user_keep_settings(&shell->user);
    if (widget.pressed) join(shell, servers, probe->address);
}

static void frame(Shell *shell, void *state) {
    Servers *servers = state;
    Ui *ui = &shell->ui;
    SDL_Rect page = page_begin(ui, "Online"), side = cut_right(&page, 160);
    cut_right(&page, GAP);
    SDL_Rect box = ui_panel(ui, page);
    ui_text(ui, cut_top(&box, 12), STYLE(SMALL, COLOUR_MUTED, LEFT), "FAVOURITE AND RECENT SERVERS");
    if (servers->count == 0)
        empty_note(ui, box, "No servers yet",
                   shell->browser ? "Type the address that a friend gave you."
                                  : "Type the address that a friend gave you, or host a game yourself.");
    ui_list(ui, box, &servers->list, servers->count, 26);
    for (int i = servers->list.first; i < servers->list.end; i++) server_row(shell, servers, i);

    box = ui_panel(ui, cut_top(&side, 96));
    ui_text(ui, cut_row(&box), STYLE(HEADING, COLOUR_GOLD, LEFT), "Join");
    bool entered = ui_field(ui, cut_row(&box), &servers->address, "host, host:port or a link");
    entered |= ui_button_if(ui, cut_row(&box), "Join by address", servers->address.text[0]);
    if (ui_button_if(ui, cut_row(&box), "Refresh the list", servers->count > 0)) servers->fresh = false;
    cut_top(&side, GAP);
    box = ui_panel(ui, side);
    ui_text(ui, cut_row(&box), STYLE(HEADING, COLOUR_GOLD, LEFT), "Host");
    bool host = ui_button_if(ui, cut_row(&box), "Host a game", !shell->browser);
    cut_top(&box, GAP);
    SDL_Rect friends = cut_bottom(&box, box.h >= 72 ? 48 : 24);
    for (int32_t i = 0; i < CHARACTER_COUNT; i++)
        ui_sprite(ui, box_column(friends, i, CHARACTER_COUNT),
                  character_figure(LOOKS[0]->cast, i, false).text, friends.h / 24);
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_MUTED, LEFT),
                 shell->browser ? "A browser cannot host. Join a server, and invite friends."
                                : "Friends join this computer, and race or raid with you.");
    if (page_end(shell))
        screen_pop(shell);
    else if (host)
        hosting_open(shell);
    else if (entered && field_trimmed(&servers->address)[0])
        join(shell, servers, servers->address.text);
}

void servers_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "servers",
                                      .state_size = sizeof(Servers),
                                      .update = update,
                                      .frame = frame,
                                      .close = end_visits};
    ((Servers *)screen_push(shell, &CLASS))->address.limit = FIELD_SIZE;
}
