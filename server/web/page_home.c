// The front page: how to join, who is playing, and each level with its records.
#include <stdlib.h>

#include "server/web/cups.h"
#include "server/web/layout.h"
#include "server/web/routes.h"
#include "server/web/shelf.h"
#include "shared/games/modes.h"

enum { MOST_ROOMS_SHOWN = 48 };

static void put_welcome(const Request *request) {
    const Site *site = request->site;
    FILE *out = request->out;
    markup(out,
           "<section class=\"welcome\">\n"
           "  <div>\n"
           "    <h1><bdi>%s</bdi></h1>\n",
           site->name);
    if (site->motd[0] != '\0') markup(out, "    <p class=\"motd\" dir=\"auto\">%s\n", site->motd);
    markup(out, "  </div>\n");
    if (request->has_play) markup(out, "  <a class=\"button go\" href=\"play/\">Play</a>\n");
    markup(out,
           "  <p class=\"join\">%s%s with <code>undercrust --connect %s</code>\n"
           "</section>\n",
           request->has_play ? "Or join" : "Join",
           site->password[0] != '\0' ? ", if you have the password," : "",
           request_game_address(request).text);
}

static void put_about(const Request *request) {
    markup(request->out,
           "<section class=\"paper about\">\n"
           "  <div>\n"
           "    <h3>What is Undercrust?</h3>\n"
           "    <p>" GAMES_STORY " Three 2D games in one, alone or "
           "with friends.\n"
           "  </div>\n"
           "  <div>\n"
           "    <h3>How to get it</h3>\n"
           "    <p>%s is free and open source, for Linux. Ask this server's host for a copy. In the source "
           "folder, <code>deploy/play</code> builds the game and opens it; a <code>.deb</code> package "
           "installs with <code>apt</code>.\n"
           "  </div>\n"
           "</section>\n",
           request->has_play ? "Press Play: it runs in this browser, with no account. The desktop game"
                             : "It");
}

// A room may be on a level that is only for those who have its code.
bool room_shows_level(Request *request, const LiveRoom *room) {
    Sight sight;
    return store_level_sight(request->store, room->level_id, &sight, &request->trouble) &&
           sight == SIGHT_OPEN;
}

static void put_room(Request *request, const LiveRoom *room) {
    static const char *const PHASES[PHASE_COUNT] = {"in the lobby", "counting down", "playing",
                                                    "on the podium"};
    FILE *out = request->out;
    const SiteLevel *level = site_level(request->site, room->level_id);
    Href boards = link_to("boards");
    link_add(&boards, "level", room->level_id);
    link_add(&boards, "mode", MODES[room->mode]->name);
    Href join = link_to("play/");
    link_add(&join, "room", room->name);
    markup(out, "  <li class=\"paper\">\n");
    if (request->has_play) markup(out, "    <a class=\"button go\" href=\"%s\">Join</a>\n", join.text);
    FoundLevel found = {0};
    if (!room_shows_level(request, room))
        markup(out, "    <h3>An unlisted level</h3>\n");
    else if (level != NULL || (read_published(request, room->level_id, &found) && found.number != 0))
        markup(out, "    <h3><a href=\"%s\">%s</a></h3>\n", boards.text,
               level != NULL ? level->title : found.level.entry.title);
    else
        markup(out, "    <h3>%s</h3>\n", room->level_id);
    free(found.pack.data);
    markup(out, "    <p class=\"faint\">%s · %s · room <bdi>%s</bdi>", MODES[room->mode]->title,
           PHASES[room->phase], room->name);
    const RoomsMessage *members = &request->cluster->others;
    if (members->server_count > 0)
        markup(out, " · <bdi>%s</bdi>", server_entry_label(&members->servers[room->server]));
    markup(out, "\n    <ul class=\"names\">");
    if (room->players == NULL)
        markup(out, "<li>%d player%s", room->player_count, plural(room->player_count));
    else
        for (int32_t i = 0; i < room->player_count; i++) markup(out, "<li><bdi>%s</bdi>", room->players[i]);
    markup(out, "</ul>\n");
}

static void put_servers(const Request *request) {
    const WebCluster *cluster = request->cluster;
    FILE *out = request->out;
    if (cluster->others.server_count == 0) return;
    markup(
        out,
        "<h2>Servers</h2>\n<table class=\"paper list\">\n"
        "<thead><tr><th>Server<th>Region<th class=\"wide\">Address<th class=\"number\">Players\n<tbody>\n");
    for (int32_t i = 0; i < cluster->others.server_count; i++) {
        const ServerEntry *server = &cluster->others.servers[i];
        if (i > 0 && cluster->sites[i][0] != '\0')
            markup(out, "  <tr><th scope=\"row\"><a href=\"%s\"><bdi>%s</bdi></a>", cluster->sites[i],
                   server->name);
        else
            markup(out, "  <tr><th scope=\"row\"><bdi>%s</bdi>", server->name);
        markup(out, " <small>%s</small><td><bdi>%s</bdi><td class=\"wide\">%s<td class=\"number\">%d of %d\n",
               server->draining != 0 ? "closing"
               : i == 0              ? "this one"
                                     : "",
               server->region, server->address, server->players, server->max_players);
    }
    markup(out, "</table>\n");
}

static void put_playing(Request *request) {
    const LiveRooms *live = request->rooms;
    const RoomsMessage *others = &request->cluster->others;
    FILE *out = request->out;
    bool alone = others->server_count == 0;
    long long players = alone ? live->players : 0, places = alone ? request->site->max_players : 0;
    for (int32_t i = 0; i < others->server_count; i++) {
        players += others->servers[i].players;
        places += others->servers[i].max_players;
    }
    markup(out, "<h2>Playing now <small>%lld of %lld</small></h2>\n", players, places);
    if (players == 0) {
        markup(out, "<p class=\"aside\">Nobody is playing.%s\n",
               request->course_count > 0 ? " The records below are unguarded." : "");
        return;
    }
    if (!request_sees_rooms(request)) {
        markup(out, "<p class=\"aside\">This server has a password, so its rooms are not shown.\n");
        return;
    }
    markup(out, "<ul class=\"cards rooms\">\n");
    LiveRoom room;
    for (int32_t i = 0; i < MOST_ROOMS_SHOWN && live_room_at(live, request->cluster, i, &room); i++)
        put_room(request, &room);
    markup(out, "</ul>\n");
    if (live->count + others->count > MOST_ROOMS_SHOWN)
        markup(out, "<p class=\"aside\">And <a href=\"api/status\">%d more</a>.\n",
               live->count + others->count - MOST_ROOMS_SHOWN);
    if (live->private_rooms > 0)
        markup(out, "<p class=\"aside\">%d player%s in %d private room%s.\n", live->private_players,
               plural(live->private_players), live->private_rooms, plural(live->private_rooms));
}

static bool put_level(Request *request, const StoredCourse *course) {
    BoardChoice choice = choice_of(course);
    Listing leaders;
    if (!read_leaders(request, &choice.key, &leaders)) return false;

    markup(request->out,
           "  <li class=\"paper level\">\n"
           "    <a href=\"%s\"><img src=\"%s&amp;view=card\" alt=\"\" loading=\"lazy\"><h3>%s</h3></a>\n"
           "    <table>\n",
           choice_link(request, "boards", &choice).text,
           picture_link(request, course, leaders.best.has_replay ? leaders.best.row.run : 0).text,
           course->title);
    for (int32_t i = 0; i < request->course_count; i++)
        if (courses_adjoin(request, course, &request->courses[i]) &&
            !put_records(request, &request->courses[i]))
            return false;
    markup(request->out, "    </table>\n");
    return true;
}

static bool put_levels(Request *request, Mode mode) {
    bool begun = false;
    for (int32_t i = 0; i < 2 * request->course_count; i++) { // a first round for the daily level
        const StoredCourse *course = &request->courses[i % request->course_count];
        if (course->mode != mode || course_level(request, course) == NULL ||
            (course->day != 0) != (i < request->course_count))
            continue;
        if (!begun) markup(request->out, "<h2>%s</h2>\n<ul class=\"cards\">\n", MODES[mode]->game->title);
        begun = true;
        if (!put_level(request, course)) return false;
    }
    if (begun) markup(request->out, "</ul>\n");
    return true;
}

bool page_home(Request *request) {
    if (!catalogue_load(request)) return false;
    layout_begin(request, NULL);
    put_welcome(request);
    put_about(request);
    if (!put_cups_ahead(request)) return false;
    put_playing(request);
    put_servers(request);
    if (!put_newest_levels(request)) return false;
    for (Mode mode = mode_of_next_game(-1); mode >= 0; mode = mode_of_next_game(mode))
        if (!put_levels(request, mode)) return false;
    return layout_end(request);
}

static void put_index_row(const Request *request, const StoredCourse *course, bool current) {
    FILE *out = request->out;
    markup(out, "  <tr><th scope=\"row\">%s <small>%s", course->title, MODES[course->mode]->title);
    if (!current) markup(out, " · version of %s", version_text(request, course).text);
    markup(out, "</small><td class=\"links\">");
    for (int32_t board = 0; board < mode_board_count(course->mode); board++) {
        BoardChoice choice = choice_on(choice_of(course), course, board);
        markup(out, "<a href=\"%s\">%s</a> ", choice_link(request, "boards", &choice).text,
               board_label(&choice).text);
    }
    markup(out, "<td class=\"number\">%lld<td class=\"number wide\">", (long long)course->runs);
    if (course->runs > 0) put_date(out, course->last_run_at);
    markup(out, "\n");
}

static void put_index(const Request *request, bool current) {
    bool begun = false;
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        for (int32_t i = 0; i < request->course_count; i++) {
            const StoredCourse *course = &request->courses[i];
            if (course->mode != mode || (course_level(request, course) != NULL) != current ||
                !course_is_listed(request, course))
                continue;
            if (!begun && !current)
                markup(request->out, "<h2>Earlier versions</h2>\n"
                                     "<p class=\"aside\">When a level or its rules change, its boards start "
                                     "afresh. The old ones stay here.\n");
            if (!begun)
                markup(request->out, "<table class=\"paper list\">\n"
                                     "<thead><tr><th>Level<th>Boards<th class=\"number\">Runs<th "
                                     "class=\"number wide\">Last run\n"
                                     "<tbody>\n");
            begun = true;
            put_index_row(request, course, current);
        }
    if (begun) markup(request->out, "</table>\n");
}

bool page_index(Request *request) {
    if (!catalogue_load(request)) return false;
    layout_begin(request, "Boards");
    markup(request->out, "<h1>Boards</h1>\n"
                         "<p class=\"aside\">Each of the <a href=\"levels\">players' levels</a> has its "
                         "boards on its own page.\n");
    put_index(request, true);
    put_index(request, false);
    return layout_end(request);
}
