// All that can be asked for. A route writes to request->out, or gives false.
#pragma once

#include <sys/types.h>

#include "server/web/request.h"
#include "shared/replay/replay.h"

bool page_home(Request *request);
bool page_boards(Request *request); // one board, or without a level the list of all
bool page_index(Request *request);
bool page_players(Request *request);
bool page_player(Request *request);
bool page_levels(Request *request); // those that players have published
bool page_level(Request *request);
bool page_cups(Request *request);
bool page_cup(Request *request);
bool page_refusal(Request *request);

bool api_status(Request *request);
bool api_levels(Request *request);
bool api_boards(Request *request);
bool api_player(Request *request);
bool api_published(Request *request);
bool api_level(Request *request);
bool api_cups(Request *request);
bool api_cup(Request *request);
bool api_refusal(Request *request);

bool room_shows_level(Request *request, const LiveRoom *room);

// For a page too. `*replay` is NULL where none is kept that will open; the caller frees it.
bool read_replay(Request *request, uint64_t run, Replay **replay);
bool serve_picture(Request *request);
bool serve_replay(Request *request);
bool serve_style(Request *request);
bool serve_art(Request *request);
bool serve_map(Request *request);
bool serve_tileset(Request *request);
bool serve_cup_csv(Request *request);
bool serve_health(Request *request);
bool serve_liveness(Request *request);
bool serve_readiness(Request *request);
bool serve_metrics(Request *request);

// The browser client. /play/server.json tells it that it came from a server.
bool serve_play(Request *request);
bool redirect_to_play(Request *request);
bool api_play_server(Request *request);

// A board as CSV is written as the visitor reads it, so that a large one holds up nobody else.
bool serve_csv(Request *request);
size_t export_memory(const CsvExport *export);
// The number of bytes; 0 at the end, and -1 after trouble.
ssize_t export_read(CsvExport *export, char *buffer, size_t size);
void export_free(CsvExport *export);

// The files of this folder that are compiled in.
enum { TEXT_STYLE, TEXT_SHAPES };
extern const char *const WEB_TEXTS[];
