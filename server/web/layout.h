// The frame around every page, and the small parts that several use.
#pragma once

#include "server/web/catalogue.h"

// `title` is NULL on the front page.
void layout_begin(const Request *request, const char *title);
// Always true, so that a page can end with it.
bool layout_end(const Request *request);

// Cut short, as every time is shown: 1,000 ticks are 16.667 s, and give 1666.
static inline int32_t hundredths(int32_t ticks) {
    return (int32_t)((int64_t)ticks * 100 / TICKS_PER_SECOND);
}

// What a board ranks by: "1:07.25", "31 bread", "4 wins".
ShortText result_text(const BoardChoice *choice, const BoardRow *row);
ShortText board_label(const BoardChoice *choice); // "Fastest", "Most bread"
const char *party_name(int32_t size);             // "Solo"; for 0, "Any party"
// How far a row is behind the record, in what parts them: "+0.25", "−3". Empty for the record.
ShortText gap_text(const BoardChoice *choice, const BoardRow *row, const BoardRow *record);
// The date of its first run, with the time where another version of the level has that date too.
ShortText version_text(const Request *request, const StoredCourse *course);

void put_medal(FILE *out, Medal medal); // nothing for MEDAL_NONE
void put_player(FILE *out, int64_t player, const char *name);
// "Anne, Luc and Zoé", each a link.
void put_party(FILE *out, const ListedRow *rows, int32_t count);
// A table's row for each of the course's boards, with who holds its record.
bool put_records(Request *request, const StoredCourse *course);
// Links to watch, race and save the row's replay, or word that it was not kept.
void put_replay(const Request *request, const StoredCourse *course, const ListedRow *listed);
void put_date(FILE *out, int64_t unix_seconds);
// The course's picture; with the route of `run` unless that is 0. The link changes when the picture does.
Href picture_link(const Request *request, const StoredCourse *course, uint64_t run);

// The page of a list that the query's `offset` asks for; and Back, "1–50 of 120" and Next, for within a
// pager.
bool read_window(Request *request, int32_t limit, Window *window);
void put_turns(FILE *out, const Href *page, const Window *window);

// An inline SVG of how a player's best on a board has changed, against its medals.
void put_chart(FILE *out, const BoardChoice *choice, const Milestone *milestones, int32_t count);
