// board and replay fetch: the commands that visit a server without playing.
#include <stdio.h>
#include <string.h>

#include "client/play/session.h"
#include "client/tool/tool.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/net/enet/udp.h"
#include "shared/net/websocket/native/socket_line.h"
#include "shared/net/websocket/websocket.h"

bool tool_mode(const ToolOptions *options, int32_t *mode, Error *error) {
    *mode = options->mode != NULL ? mode_named(options->mode) : -1;
    if (options->mode == NULL || *mode >= 0) return true;
    char names[NOTE_SIZE] = "";
    for (Mode known = 0; MODES[known] != NULL; known++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s, ", MODES[known]->name);
    return error_set(error, "--mode is one of %snot '%s'", names, options->mode);
}

bool tool_day(const ToolOptions *options, int32_t *day, Error *error) {
    return options->day == NULL || day_from_text(options->day, day) ||
           error_set(error, "--day takes a date such as 2026-12-31, not '%s'", options->day);
}

bool tool_server(const ToolOptions *options, SessionDef *def, Error *error) {
    const char *text = options->connect;
    bool is_socket = strncasecmp(text, "ws://", strlen("ws://")) == 0 ||
                     strncasecmp(text, "wss://", strlen("wss://")) == 0;
    def->connect = is_socket ? websocket_connect : udp_connect;
    return (is_socket ? line_resolve : address_resolve)(text, &def->server, error);
}

static Session *visit(const ToolOptions *options, Error *error) {
    SessionDef def = {.key = key_generate(), .name = "", .password = options->password};
    return tool_server(options, &def, error) ? session_create(&def, os_now_us()) : NULL;
}

static bool await(Session *session, const SessionRequest *request, Error *error) {
    for (int64_t until_us = os_now_us() + TOOL_PATIENCE_US; request->state == REQUEST_WAITING;
         os_sleep_us(TOOL_POLL_US)) {
        if (os_now_us() > until_us) return error_set(error, "the server did not answer in time");
        session_update(session, os_now_us(), NULL, NULL);
    }
    return request->state == REQUEST_DONE || error_set(error, "%s", request->why);
}

static json_t *row_to_json(const BoardRow *row) {
    return json_pack("{si ss si si si si si si ss}", "rank", row->rank, "name", row->name, "ticks",
                     row->ticks, "bread", row->loot, "loot", row->loot, "wins", row->wins, "party",
                     row->party, "level", row->level, "run", id_to_text(row->run).text);
}

// A party's figures are printed once, and its other players below the first. `above` is the last row printed.
static void print_page(const BoardMessage *page, BoardRow *above) {
    const ModeInfo *mode = MODES[page->query.mode];
    bool dated = page->query.day != 0;
    bool of_wins = mode->boards[0].order == ORDER_MOST_WINS;
    if (page->query.offset == 0)
        printf("%s, %s, board '%s'%s%s: %d players\n%6s %9s %9s  %-16s  %s\n", page->query.level, mode->name,
               page->query.name, dated ? " of " : "", dated ? day_to_text(page->query.day).text : "",
               page->total, "rank", "time", of_wins ? "wins" : mode->loot, "run", "name");
    for (const BoardRow *row = page->rows; row < page->rows + page->count; *above = *row++)
        if (!of_wins && row->rank == above->rank && row->run == above->run)
            printf("%44s  %s\n", "with", row->name);
        else
            printf("%6d %9s %9d  %s  %s\n", row->rank, ticks_to_text(row->ticks).text,
                   of_wins ? row->wins : row->loot, id_to_text(row->run).text, row->name);
}

static bool read_pages(Session *session, BoardQuery query, int32_t wanted, json_t *rows, Error *error) {
    for (BoardRow above = {0};; query.offset += BOARD_PAGE_ROWS) {
        query.count = int_min(wanted - query.offset, BOARD_PAGE_ROWS);
        session_ask_board(session, &query);
        if (!await(session, session_board_request(session), error)) return false;
        const BoardMessage *page = session_board(session);
        if (rows == NULL) print_page(page, &above);
        for (int32_t i = 0; rows != NULL && i < page->count; i++)
            json_array_append_new(rows, row_to_json(&page->rows[i]));
        if (query.offset + BOARD_PAGE_ROWS >= int_min(wanted, page->total)) return true;
        if (query.offset >= TOOL_PAGES_AT_ONCE * BOARD_PAGE_ROWS)
            os_sleep_us(TOOL_PAGE_PAUSE_US); // within the server's rate
    }
}

int tool_board(const ToolOptions *options) {
    Error error;
    BoardQuery query = {.party = options->party};
    if (!tool_mode(options, &query.mode, &error) || !tool_day(options, &query.day, &error))
        return tool_misused(&error);
    TEXT_COPY(query.level, options->level);
    TEXT_COPY(query.name, options->board != NULL ? options->board : "");
    Session *session = visit(options, &error);
    json_t *rows = options->json ? json_array() : NULL;
    bool good =
        session != NULL &&
        read_pages(session, query, options->count > 0 ? options->count : BOARD_PAGE_ROWS, rows, &error);
    if (good && options->json) {
        const BoardMessage *page = session_board(session);
        tool_print_json(json_pack("{ss ss ss ss* si sO}", "level", page->query.level, "mode",
                                  MODES[page->query.mode]->name, "board", page->query.name, "day",
                                  page->query.day != 0 ? day_to_text(page->query.day).text : NULL, "total",
                                  page->total, "rows", rows));
    }
    json_decref(rows);
    session_destroy(session);
    return good ? EXIT_SUCCESS : tool_fail(&error);
}

int tool_replay_fetch(const ToolOptions *options) {
    Error error;
    uint64_t run;
    if (!id_from_text(options->run, &run)) {
        error_set(&error, "--run takes the 16 hexadecimal digits that a board shows, not '%s'", options->run);
        return tool_misused(&error);
    }
    Session *session = visit(options, &error);
    if (session == NULL) return tool_fail(&error);
    session_ask_replay(session, run);
    Replay *replay =
        await(session, session_replay_request(session), &error) ? session_take_replay(session) : NULL;
    bool good = replay != NULL && replay_write(replay, options->out, &error);
    if (good) tool_print_run(options, "Saved", &replay->head);
    replay_free(replay);
    session_destroy(session);
    return good ? EXIT_SUCCESS : tool_fail(&error);
}
