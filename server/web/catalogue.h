// Which boards there are, and which of them a request asks for.
#pragma once

#include "server/store/published.h"
#include "server/web/request.h"

// Fills request->courses: each of the server's levels in each of its modes, in order, and then the versions
// and levels that are no longer played but have runs. It has no published level, and none that is hidden.
bool catalogue_load(Request *request);
// Adds a published level's courses, the current ones first, unless it may not be seen. Earlier ones move.
bool catalogue_add(Request *request, const char *code);
// `found->number` is 0 unless whoever has the code may see it. The caller frees `found->pack`.
bool read_published(Request *request, const char *code, FoundLevel *found);
// The level as the server has it, or NULL for a course that is no longer played.
const SiteLevel *course_level(const Request *request, const StoredCourse *course);
static inline bool course_is_published(const Request *request, const StoredCourse *course) {
    return name_is_code(course->level_id) && site_level(request->site, course->level_id) == NULL;
}

// Earlier days of a daily level are not listed: they are reached from today's, or by date.
bool course_is_listed(const Request *request, const StoredCourse *course);
// Whether their boards belong on one page: those of a level's modes as it is played now, or one course's own.
bool courses_adjoin(const Request *request, const StoredCourse *a, const StoredCourse *b);

typedef struct {
    const StoredCourse *course;
    BoardKey key;
    int32_t offset, count;
    char search[NAME_SIZE];
    int32_t medals[AIM_COUNT][MEDAL_NONE]; // once choice_load_medals() has run
} BoardChoice;

// The first page of the course's first board.
BoardChoice choice_of(const StoredCourse *course);
// The first page of another board, for the same party size and period where it has them.
BoardChoice choice_on(BoardChoice from, const StoredCourse *course, int32_t board);
// From the query's parameters; docs/web.md lists them.
bool choice_read(Request *request, BoardChoice *choice);
// The shortest query that choice_read() reads as this choice.
Href choice_link(const Request *request, const char *page, const BoardChoice *choice);

static inline const BoardInfo *choice_board(const BoardChoice *choice) {
    return &MODES[choice->key.mode]->boards[choice->key.board];
}

// Of a daily board or a daily level; else 0.
static inline int32_t choice_day(const BoardChoice *choice) {
    return choice->key.day != 0 ? choice->key.day : choice->course->day;
}

// An earlier version's are those of the level that was stored with its runs.
bool choice_load_medals(Request *request, BoardChoice *choice);
// What each medal takes on the board, in ticks or loot, with 0 for one that is not offered; or NULL.
const int32_t *choice_medals(const BoardChoice *choice);
Medal choice_medal(const BoardChoice *choice, const BoardRow *row);

// The store lists a row for each player. This many, from the first, made one run together.
int32_t party_length(const ListedRow *rows, int32_t count);
// The rows of all who hold the board's record.
bool read_leaders(Request *request, const BoardKey *key, Listing *leaders);

typedef struct {
    BoardChoice choice; // at the player's page of it, with its medals
    Placing placing;
} CareerBoard;

// A player, and their place on each board in the order of store_placings().
typedef struct {
    PlayerCard card;
    int32_t count;
    CareerBoard boards[];
} Career;

// Of the player in the query's `id`, or NULL. The caller frees it. It loads the catalogue.
Career *career_read(Request *request);
