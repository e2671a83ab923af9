// A whole board as CSV.
#include <csv.h>
#include <string.h>

#include "server/web/layout.h"
#include "server/web/routes.h"
#include "shared/base/memory.h"

enum { LINE_MAX_BYTES = 2 * NAME_SIZE + 160 + sizeof(Href) };

struct CsvExport {
    Store *store;
    FrozenBoard *board;
    size_t board_size;
    Href replays;
    char lines[BOARD_PAGE_ROWS * LINE_MAX_BYTES];
    size_t size, sent;
};

// A spreadsheet would run a cell that begins with one of these, even in quotes, unless an apostrophe leads.
static bool looks_like_formula(const char *name) {
    static const char *const STARTS[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    for (int32_t i = 0; i < COUNT_OF(STARTS); i++)
        if (strncmp(name, STARTS[i], strlen(STARTS[i])) == 0) return true;
    return false;
}

static void add_line(CsvExport *export, ListedRow *listed) {
    BoardRow *row = &listed->row;
    text_make_plain(row->name);
    char name[2 * NAME_SIZE], quoted[2 * NAME_SIZE + 4];
    int size = snprintf(name, sizeof name, "%s%s", looks_like_formula(row->name) ? "'" : "", row->name);
    size_t quoted_size = csv_write(quoted, sizeof quoted, name, (size_t)size);
    Href replay = link_to(listed->has_replay ? export->replays.text : "");
    if (listed->has_replay) link_add(&replay, "run", id_to_text(row->run).text);
    export->size += (size_t)snprintf(
        export->lines + export->size, LINE_MAX_BYTES, "%d,%.*s,%d,%d.%02d,%d,%d,%d,%d,%s,%s\r\n", row->rank,
        (int)quoted_size, quoted, row->ticks, hundredths(row->ticks) / 100, hundredths(row->ticks) % 100,
        row->loot, row->wins, row->party, row->level, moment_to_text(listed->finished_at).text, replay.text);
}

bool serve_csv(Request *request) {
    BoardChoice choice;
    if (!choice_read(request, &choice)) return false;
    size_t size;
    FrozenBoard *board = store_freeze_board(request->store, &choice.key, &size, &request->trouble);
    if (board == NULL) return false;
    CsvExport *export = request->export = memory_alloc(1, sizeof *export);
    export->store = request->store;
    export->board = board;
    export->replays = request_url(request, "replay");
    export->board_size = size;
    export->size = (size_t)snprintf(export->lines, sizeof export->lines,
                                    "rank,name,ticks,seconds,%s,wins,party,level,finished,replay\r\n",
                                    MODES[choice.key.mode]->loot);
    request_download(request, choice.course->level_id, choice_board(&choice)->name, ".csv");
    return true;
}

size_t export_memory(const CsvExport *export) {
    return sizeof *export + export->board_size;
}

ssize_t export_read(CsvExport *export, char *buffer, size_t size) {
    if (export->sent == export->size) {
        Listing listing;
        Error ignored; // the download is cut off, which the visitor's program reports
        if (!store_frozen_rows(export->store, export->board, &listing, &ignored)) return -1;
        export->size = export->sent = 0;
        for (int32_t i = 0; i < listing.count; i++) add_line(export, &listing.rows[i]);
    }
    if (size > export->size - export->sent) size = export->size - export->sent;
    memcpy(buffer, export->lines + export->sent, size);
    export->sent += size;
    return (ssize_t)size;
}

void export_free(CsvExport *export) {
    free(export->board);
    free(export);
}
