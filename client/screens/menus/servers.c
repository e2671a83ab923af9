// Joining by address, and the servers that the player knows, with their ping and players.
#include "client/screens/screens.h"
#include "shared/base/memory.h"

// What a short visit found.
typedef struct {
    Connection visit; // open until it has answered
    char address[SERVER_ADDRESS_SIZE], name[NAME_SIZE];
    int32_t ping_ms, players, max_players;
    bool answered;
} Sighting;

typedef struct {
    Sighting sightings[MAX_SERVERS];
    int count;
    bool fresh; // they were asked since this screen last came to the top
    List list;
    TextField address;
} Servers;

static void end_visits(App *app, void *state) {
    (void)app;
    Servers *servers = state;
    for (int i = 0; i < servers->count; i++) connection_close(&servers->sightings[i].visit);
    servers->fresh = false;
}

static void visit_all(App *app, Servers *servers) {
    end_visits(app, servers);
    servers->count = 0;
    servers->fresh = true;
    for (int favourites = 1; favourites >= 0; favourites--) {
        for (int i = 0; i < app->settings.server_count; i++) {
            if (app->settings.servers[i].favourite != favourites) continue;
            Sighting *sighting = &servers->sightings[servers->count++];
            *sighting = (Sighting){0};
            TEXT_COPY(sighting->address, app->settings.servers[i].address);
            ConnectionDef def = {
                .destination.kind = SERVER_REMOTE, .profile = &app->profile, .scratch = app->scratch};
            TEXT_COPY(def.destination.address, sighting->address);
            connection_open(&sighting->visit, &def);
        }
    }
}

static void update(App *app, void *state) {
    Servers *servers = state;
    if (!servers->fresh && app_top(app)->state == state) visit_all(app, servers);
    for (Sighting *sighting = servers->sightings; sighting < servers->sightings + servers->count;
         sighting++) {
        Connection *visit = &sighting->visit;
        connection_update(visit, app->now_us, NULL, NULL);
        if (visit->status.state == SESSION_ONLINE) {
            const WelcomeMessage *welcome = session_welcome(visit->session);
            TEXT_COPY(sighting->name, welcome->server_name);
            sighting->ping_ms = session_stats(visit->session).ping_ms;
            sighting->players = welcome->players;
            sighting->max_players = welcome->max_players;
            sighting->answered = true;
        }
        if (sighting->answered || connection_over(visit)) connection_close(visit);
    }
}

static void join(App *app, Servers *servers, const char *address) {
    Destination destination = {.kind = SERVER_REMOTE};
    TEXT_COPY(destination.address, address);
    end_visits(app, servers);
    connect_open(app, &destination, rooms_open);
}

static void draw_sighting(Ui *ui, SDL_Rect row, Spot spot, const Sighting *sighting) {
    row = box_inset(row, 8, 2);
    SDL_Rect figures = cut_right(&row, 76), ping = cut_top(&figures, 12);
    ui_text(ui, cut_top(&row, 12), STYLE(BODY, row_ink(spot, COLOUR_CREAM), LEFT),
            sighting->answered ? sighting->name : sighting->address);
    TextStyle small = STYLE(SMALL, row_ink(spot, COLOUR_MUTED), LEFT);
    ui_text(ui, row, small,
            sighting->answered     ? sighting->address
            : sighting->visit.dial ? "Asking…"
                                   : "No answer");
    if (!sighting->answered) return;
    SDL_Color colour = sighting->ping_ms < 80    ? COLOUR_GOOD
                       : sighting->ping_ms < 200 ? COLOUR_GOLD
                                                 : COLOUR_BAD;
    ui_textf(ui, ping, STYLE(BODY, row_ink(spot, colour), RIGHT), "%d ms", sighting->ping_ms);
    small.align = ALIGN_RIGHT;
    ui_textf(ui, figures, small, "%d of %d players", sighting->players, sighting->max_players);
}

static void server_row(App *app, Servers *servers, int index) {
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    const Sighting *sighting = &servers->sightings[index];
    int known = 0;
    while (known < settings->server_count && strcmp(settings->servers[known].address, sighting->address) != 0)
        known++;
    if (known == settings->server_count) return;
    SDL_Rect row = list_row(&servers->list, index), cross = cut_right(&row, 20), star = cut_right(&row, 20);
    Spot spot = ui_row(ui, row, false), starred = ui_row(ui, star, false), crossed = ui_row(ui, cross, false);
    draw_sighting(ui, row, spot, sighting);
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
    if (starred.pressed || crossed.pressed) app_keep_settings(app);
    if (spot.pressed) join(app, servers, sighting->address);
}

static void frame(App *app, void *state) {
    Servers *servers = state;
    Ui *ui = &app->ui;
    SDL_Rect page = page_begin(app, "Online"), side = cut_right(&page, 160);
    cut_right(&page, GAP);
    SDL_Rect box = ui_panel(ui, page);
    ui_text(ui, cut_top(&box, 12), STYLE(SMALL, COLOUR_MUTED, LEFT), "FAVOURITE AND RECENT SERVERS");
    if (servers->count == 0)
        empty_note(ui, box, "No servers yet",
                   "Type the address that a friend gave you, or host a game yourself.");
    ui_list(ui, box, &servers->list, servers->count, 26);
    for (int i = servers->list.first; i < servers->list.end; i++) server_row(app, servers, i);

    box = ui_panel(ui, cut_top(&side, 96));
    ui_text(ui, cut_row(&box), STYLE(HEADING, COLOUR_GOLD, LEFT), "Join");
    bool entered = ui_field(ui, cut_row(&box), &servers->address, "host or host:port");
    entered |= ui_button_if(ui, cut_row(&box), "Join by address", servers->address.text[0]);
    if (ui_button_if(ui, cut_row(&box), "Refresh the list", servers->count > 0)) servers->fresh = false;
    cut_top(&side, GAP);
    box = ui_panel(ui, side);
    ui_text(ui, cut_row(&box), STYLE(HEADING, COLOUR_GOLD, LEFT), "Host");
    bool host = ui_button(ui, cut_row(&box), "Host a game");
    cut_top(&box, GAP);
    SDL_Rect friends = cut_bottom(&box, box.h >= 72 ? 48 : 24);
    for (int32_t i = 0; i < CHARACTER_COUNT; i++)
        ui_sprite(ui, box_column(friends, i, CHARACTER_COUNT), character_figure(MODE_RACE, i, false).text,
                  friends.h / 24);
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_MUTED, LEFT),
                 "Friends join this computer, and race or raid with you.");
    if (page_end(app))
        app_pop(app);
    else if (host)
        hosting_open(app);
    else if (entered && field_trimmed(&servers->address)[0])
        join(app, servers, servers->address.text);
}

void servers_open(App *app) {
    static const ScreenClass CLASS = {.name = "servers",
                                      .state_size = sizeof(Servers),
                                      .update = update,
                                      .frame = frame,
                                      .close = end_visits};
    ((Servers *)app_push(app, &CLASS))->address.limit = SERVER_ADDRESS_SIZE;
}
