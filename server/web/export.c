// A whole board, or a cup's standings, as CSV.
#include <csv.h>
#include <string.h>

#include "server/web/cups.h"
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

typedef struct {
    char text[2 * (NAME_SIZE + LEVEL_TITLE_SIZE)];
} CsvCell;

// What a player wrote, and then words of ours.
static CsvCell text_cell(const char *text, const char *suffix) {
    char plain[sizeof(CsvCell) / 2 - 2];
    snprintf(plain, sizeof plain, "%s%s%s", looks_like_formula(text + strspn(text, " ")) ? "'" : "", text,
             suffix);
    text_make_plain(plain);
    CsvCell cell = {0};
    csv_write(cell.text, sizeof cell.text - 1, plain, strlen(plain));
    return cell;
}

static void add_line(CsvExport *export, const ListedRow *listed) {
    const BoardRow *row = &listed->row;
    Href replay = link_to(listed->has_replay ? export->replays.text : "");
    if (listed->has_replay) link_add(&replay, "run", id_to_text(row->run).text);
    export->size += (size_t)snprintf(
        export->lines + export->size, LINE_MAX_BYTES, "%d,%s,%d,%d.%02d,%d,%d,%d,%d,%s,%s\r\n", row->rank,
        text_cell(row->name, "").text, row->ticks, hundredths(row->ticks) / 100, hundredths(row->ticks) % 100,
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

bool serve_cup_csv(Request *request) {
    static const char *const COLUMNS[] = {": rank", ": points", ": result"};
    FILE *out = request->out;
    Window window;
    CupTable table;
    if (!cup_read(request, &table, &window)) return false;
    const Cup *cup = &table.cup;
    fputs("rank,name,points", out);
    for (int32_t i = 0; i < cup->level_count * COUNT_OF(COLUMNS); i++)
        fprintf(out, ",%s",
                text_cell(cup->levels[i / COUNT_OF(COLUMNS)].title, COLUMNS[i % COUNT_OF(COLUMNS)]).text);
    fputs("\r\n", out);
    for (int32_t r = 0; r < table.count; r++) {
        const CupRow *row = &table.rows[r];
        fprintf(out, "%d,%s,%d", row->rank, text_cell(row->name, "").text, row->points);
        for (int32_t i = 0; i < cup->level_count; i++) {
            const CupScore *score = &row->scores[i];
            BoardOrder order = MODES[cup->levels[i].mode]->boards[0].order;
            if (score->rank == 0)
                fputs(",,0,", out);
            else if (order == ORDER_FASTEST)
                fprintf(out, ",%d,%d,%d.%02d", score->rank, score->points, hundredths(score->ticks) / 100,
                        hundredths(score->ticks) % 100);
            else
                fprintf(out, ",%d,%d,%d", score->rank, score->points,
                        order == ORDER_MOST_WINS ? score->wins : score->loot);
        }
        fputs("\r\n", out);
    }
    free(table.rows);
    request_download(request, "cup", request_text(request, "id"), ".csv");
    return true;
}
