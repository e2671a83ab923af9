// The JSON under /api/.
#include <jansson.h>

#include "server/web/cups.h"
#include "server/web/routes.h"
#include "server/web/shelf.h"
#include "shared/base/memory.h"

// Level ids are file names, which need not be UTF-8.
static json_t *plain(const char *text) {
    Error copy;
    TEXT_COPY(copy.text, text);
    text_make_plain(copy.text);
    return json_string(copy.text);
}

static bool send(Request *request, json_t *answer) {
    json_dumpf(answer, request->out, JSON_COMPACT);
    fputc('\n', request->out);
    json_decref(answer);
    return true;
}

bool api_refusal(Request *request) {
    return send(request, json_pack("{so}", "error", plain(request->refusal.text)));
}

static json_t *room_json(Request *request, const LiveRoom *room) {
    json_t *players = json_array();
    for (int32_t i = 0; room->players != NULL && i < room->player_count; i++)
        json_array_append_new(players, plain(room->players[i]));
    const ServerEntry *server = &request->cluster->others.servers[room->server];
    return json_pack("{so so ss so si si so}", "name", plain(room->name), "level",
                     plain(room_shows_level(request, room) ? room->level_id : ""), "mode",
                     MODES[room->mode]->name, "players", players, "player_count", room->player_count,
                     "server", room->server, "region",
                     plain(room->server > 0 ? server->region : request->cluster->region));
}

static json_t *servers_json(const Request *request) {
    const WebCluster *cluster = request->cluster;
    json_t *servers = json_array();
    for (int32_t i = 0; i < cluster->others.server_count && request->admitted; i++) {
        const ServerEntry *server = &cluster->others.servers[i];
        json_array_append_new(servers,
                              json_pack("{so so so so si si sb}", "name", plain(server->name), "region",
                                        plain(server->region), "address", plain(server->address), "site",
                                        plain(cluster->sites[i]), "players", server->players, "max_players",
                                        server->max_players, "draining", server->draining));
    }
    return servers;
}

bool api_status(Request *request) {
    const Site *site = request->site;
    const LiveRooms *live = request->rooms;
    json_t *rooms = json_array();
    LiveRoom room;
    for (int32_t i = 0; request_sees_rooms(request) && live_room_at(live, request->cluster, i, &room); i++)
        json_array_append_new(rooms, room_json(request, &room));
    return send(request, json_pack("{so so ss si sb si si si so so so}", "name", plain(site->name), "motd",
                                   plain(request->admitted ? site->motd : ""), "version", UNDERCRUST_VERSION,
                                   "port", site->game_port, "password", site->password[0] != '\0', "players",
                                   live->players, "max_players", site->max_players, "private_rooms",
                                   request->admitted ? live->private_rooms : 0, "rooms", rooms, "region",
                                   plain(request->cluster->region), "servers", servers_json(request)));
}

bool api_play_server(Request *request) {
    return send(request, json_pack("{so}", "name", plain(request->site->name)));
}

static json_t *course_json(const Request *request, const StoredCourse *course) {
    return json_pack("{so so ss ss si sb}", "level", plain(course->level_id), "title", plain(course->title),
                     "mode", MODES[course->mode]->name, "version", id_to_text(course->level_hash).text,
                     "rules", course->rules_version, "current", course_level(request, course) != NULL);
}

static json_t *courses_json(const Request *request) {
    json_t *levels = json_array();
    for (int32_t i = 0; i < request->course_count; i++) {
        const StoredCourse *course = &request->courses[i];
        if (!course_is_listed(request, course)) continue;
        json_t *level = course_json(request, course), *boards = json_array();
        for (int32_t b = 0; b < mode_board_count(course->mode); b++)
            json_array_append_new(boards, json_string(MODES[course->mode]->boards[b].name));
        json_object_update_new(level,
                               json_pack("{sI so}", "runs", (json_int_t)course->runs, "boards", boards));
        json_array_append_new(levels, level);
    }
    return levels;
}

bool api_levels(Request *request) {
    return catalogue_load(request) && send(request, json_pack("{so}", "levels", courses_json(request)));
}

static json_t *published_json(const PublishedLevel *level) {
    static const char *const STATES[LISTING_COUNT] = {"unlisted", "listed", "withdrawn", "removed"};
    const LevelEntry *entry = &level->entry;
    return json_pack("{ss so so ss ss si ss ss si si si}", "level", entry->id, "title", plain(entry->title),
                     "author", plain(entry->author), "mode", MODES[entry->mode]->name, "state",
                     STATES[level->listing], "revision", level->version, "version",
                     id_to_text(entry->hash).text, "day", day_to_text(level->day).text, "likes", level->likes,
                     "plays", level->plays, "author_ticks", entry->medals[MEDAL_AUTHOR]);
}

bool api_published(Request *request) {
    ShelfPage page;
    if (!shelf_read(request, &page)) return false;
    json_t *levels = json_array();
    for (int32_t i = 0; i < page.window.count; i++)
        json_array_append_new(levels, published_json(&page.levels[i]));
    return send(request, json_pack("{si so}", "total", page.window.total, "levels", levels));
}

bool api_level(Request *request) {
    FoundLevel found;
    if (!level_read_with_courses(request, &found)) return false;
    json_t *level = published_json(&found.level);
    json_object_set_new(level, "courses", courses_json(request));
    return send(request, level);
}

static json_t *cup_json(const Cup *cup) {
    int32_t points[CUP_MAX_POINTS];
    json_t *scale = json_array();
    for (int32_t i = 0, count = cup_points(cup->points, points); i < count; i++)
        json_array_append_new(scale, json_integer(points[i]));
    return json_pack("{si so ss ss ss so}", "id", cup->id, "name", plain(cup->name), "state",
                     CUP_STATES[cup->phase], "opens", moment_to_text(cup->opens_at).text, "ends",
                     moment_to_text(cup->ends_at).text, "points", scale);
}

bool api_cups(Request *request) {
    Window window;
    Cup *cups;
    if (!cups_read(request, &window, &cups)) return false;
    json_t *list = json_array();
    for (int32_t i = 0; i < window.count; i++) json_array_append_new(list, cup_json(&cups[i]));
    free(cups);
    return send(request, json_pack("{si so}", "total", window.total, "cups", list));
}

static json_t *standing_json(const CupRow *row, int32_t level_count) {
    json_t *scores = json_array();
    for (const CupScore *score = row->scores; score < row->scores + level_count; score++)
        json_array_append_new(
            scores, score->rank == 0 ? json_null()
                                     : json_pack("{si si si si si ss}", "rank", score->rank, "points",
                                                 score->points, "ticks", score->ticks, "loot", score->loot,
                                                 "wins", score->wins, "run", id_to_text(score->run).text));
    return json_pack("{si so si so}", "rank", row->rank, "name", plain(row->name), "points", row->points,
                     "results", scores);
}

bool api_cup(Request *request) {
    Window window;
    CupTable table;
    if (!cup_read(request, &table, &window)) return false;
    const Cup *cup = &table.cup;
    json_t *json = cup_json(cup), *levels = json_array(), *rows = json_array();
    for (const CupLevel *level = cup->levels; level < cup->levels + cup->level_count; level++)
        json_array_append_new(levels, json_pack("{so so ss}", "level", plain(level->id), "title",
                                                plain(level->title), "mode", MODES[level->mode]->name));
    for (int32_t i = 0; i < window.count; i++)
        json_array_append_new(rows, standing_json(&table.rows[window.offset + i], cup->level_count));
    free(table.rows);
    json_object_update_new(json,
                           json_pack("{so si so}", "levels", levels, "total", window.total, "rows", rows));
    return send(request, json);
}

static json_t *row_json(const ListedRow *listed) {
    const BoardRow *row = &listed->row;
    return json_pack("{si so si si si si si si ss sb}", "rank", row->rank, "name", plain(row->name), "ticks",
                     row->ticks, "bread", row->loot, "loot", row->loot, "wins", row->wins, "party",
                     row->party, "level", row->level, "run", id_to_text(row->run).text, "has_replay",
                     listed->has_replay);
}

bool api_boards(Request *request) {
    BoardChoice choice;
    Listing listing;
    if (!choice_read(request, &choice) ||
        !store_listing(request->store, &choice.key, choice.search, choice.offset, choice.count, &listing,
                       &request->trouble))
        return false;
    json_t *rows = json_array();
    for (int32_t i = 0; i < listing.count; i++) json_array_append_new(rows, row_json(&listing.rows[i]));
    return send(request, json_pack("{so ss ss ss* si so}", "level", plain(choice.course->level_id), "mode",
                                   MODES[choice.key.mode]->name, "board", choice_board(&choice)->name, "day",
                                   choice_day(&choice) != 0 ? day_to_text(choice_day(&choice)).text : NULL,
                                   "total", listing.total, "rows", rows));
}

static json_t *placing_json(const Request *request, const BoardChoice *choice, const Placing *placing) {
    Medal medal = choice_medal(choice, &placing->best.row);
    json_t *json = course_json(request, choice->course);
    json_object_update_new(
        json,
        json_pack("{ss si ss? si ss? so}", "board", choice_board(choice)->name, "party", choice->key.party,
                  "day", choice_day(choice) != 0 ? day_to_text(choice_day(choice)).text : NULL, "total",
                  placing->total, "medal", medal != MEDAL_NONE ? medal_name(medal) : NULL, "best",
                  row_json(&placing->best)));
    return json;
}

bool api_player(Request *request) {
    Career *career = career_read(request);
    if (career == NULL) return false;
    json_t *whole = json_array(), *by_party = json_array(), *daily = json_array();
    for (const CareerBoard *board = career->boards; board < career->boards + career->count; board++) {
        const BoardKey *key = &board->choice.key;
        json_array_append_new(choice_day(&board->choice) != 0 ? daily
                              : key->party != 0               ? by_party
                                                              : whole,
                              placing_json(request, &board->choice, &board->placing));
    }
    const PlayerCard *card = &career->card;
    json_t *answer =
        json_pack("{sI so sI so so so}", "id", (json_int_t)card->id, "name", plain(card->name), "runs",
                  (json_int_t)card->runs, "boards", whole, "party_boards", by_party, "daily_boards", daily);
    free(career);
    return send(request, answer);
}
