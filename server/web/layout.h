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
ShortText board_label(const BoardChoice *choice);   // "Fastest", "Most bread"
const char *place_name(Mode mode);                  // "Paris"
ShortText version_text(const StoredCourse *course); // "3fa9c1, rules 2"

void put_medal(FILE *out, Medal medal); // nothing for MEDAL_NONE
void put_player(FILE *out, int64_t player, const char *name);
void put_date(FILE *out, int64_t unix_seconds);
// The course's picture; with the route of `run` unless that is 0. The link changes when the picture does.
Link picture_link(const Request *request, const StoredCourse *course, uint64_t run);

// An inline SVG of how a player's best on a board has changed, against its medals.
void put_chart(const Request *request, const BoardChoice *choice, const Milestone *milestones, int32_t count);
