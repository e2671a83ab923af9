#include "server/web/catalogue.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"

static bool course_has(const StoredCourse *course, const BoardKey *key) {
    return course->mode == key->mode && course->rules_version == key->rules_version &&
           course->level_hash == key->level_hash && strcmp(course->level_id, key->level_id) == 0;
}

static StoredCourse current_course(const SiteLevel *level, Mode mode, const StoredCourse *stored,
                                   int32_t stored_count) {
    StoredCourse course = {
        .mode = mode, .rules_version = MODES[mode]->rules_version, .level_hash = level->hash};
    TEXT_COPY(course.level_id, level->id);
    BoardKey key = choice_of(&course).key;
    for (int32_t i = 0; i < stored_count; i++)
        if (course_has(&stored[i], &key)) course = stored[i];
    TEXT_COPY(course.title, level->title);
    course.day = level->day;
    return course;
}

// NULL where there is none.
static const StoredCourse *catalogue_find(const Request *request, const BoardKey *key) {
    for (int32_t i = 0; i < request->course_count; i++)
        if (course_has(&request->courses[i], key)) return &request->courses[i];
    return NULL;
}

// There is always a spare place after the last.
static void add_course(Request *request, StoredCourse course) {
    request->courses = memory_grow(request->courses, request->course_count + 1, sizeof course);
    request->courses[request->course_count++] = course;
}

static void add_current(Request *request, const SiteLevel *level, const StoredCourse *stored, int32_t count) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (mode_plays_on(MODES[mode], level->mode))
            add_course(request, current_course(level, mode, stored, count));
}

static bool add_earlier(Request *request, StoredCourse *stored, int32_t count) {
    Sight sight = SIGHT_NONE;
    for (int32_t i = 0, judged = -1; i < count; i++) {
        if (course_level(request, &stored[i]) != NULL) continue;
        if (judged < 0 || strcmp(stored[judged].level_id, stored[i].level_id) != 0) {
            if (!store_level_sight(request->store, stored[i].level_id, &sight, &request->trouble))
                return false;
            judged = i;
        }
        if (stored[i].title[0] == '\0') TEXT_COPY(stored[i].title, stored[i].level_id);
        if (sight != SIGHT_NONE) add_course(request, stored[i]);
    }
    return true;
}

// All that has runs under one id. `level` is NULL where it is no longer played.
static bool add_by_id(Request *request, const char *id, const SiteLevel *level, const char *title) {
    StoredCourse *stored;
    int32_t count;
    if (!store_courses_of(request->store, id, &stored, &count, &request->trouble)) return false;
    for (int32_t i = 0; i < count; i++) TEXT_COPY(stored[i].title, title);
    if (level != NULL) add_current(request, level, stored, count);
    bool read = add_earlier(request, stored, count);
    free(stored);
    return read;
}

bool catalogue_load(Request *request) {
    const Site *site = request->site;
    request->has_play = site_has_play(site);
    StoredCourse *stored;
    int32_t count;
    bool read = store_courses(request->store, &stored, &count, &request->trouble);
    for (const SiteLevel *level = site->levels; read && level < site->levels + site->level_count; level++) {
        Sight sight;
        read = store_level_sight(request->store, level->id, &sight, &request->trouble);
        if (!read || sight == SIGHT_NONE) continue;
        if (name_is_code(level->id)) // a host's file may be named so
            read = add_by_id(request, level->id, level, level->title);
        else
            add_current(request, level, stored, count);
    }
    read = read && add_earlier(request, stored, count);
    free(stored);
    return read;
}

bool read_published(Request *request, const char *code, FoundLevel *found) {
    if (!store_published(request->store, code, NULL, found, &request->trouble)) return false;
    if (found->hidden || found->level.listing == LISTING_REMOVED) *found = (FoundLevel){0};
    if (found->level.entry.title[0] == '\0') TEXT_COPY(found->level.entry.title, "A withdrawn level");
    return true;
}

static const SiteLevel *level_played(const Request *request, const char *id) {
    for (int32_t i = 0; i < request->guest_count; i++)
        if (strcmp(request->guests[i].id, id) == 0) return &request->guests[i];
    return site_level(request->site, id);
}

// Every version goes by the latest title, since a moderator may have seen no other.
bool catalogue_add(Request *request, const char *code) {
    if (!name_is_code(code) || level_played(request, code) != NULL ||
        request->guest_count == COUNT_OF(request->guests))
        return true;
    FoundLevel found;
    if (!read_published(request, code, &found)) return false;
    free(found.pack.data);
    const LevelEntry *entry = &found.level.entry;
    SiteLevel *guest = NULL;
    if (found_is_playable(&found)) {
        guest = &request->guests[request->guest_count++];
        *guest = (SiteLevel){.mode = (Mode)entry->mode, .hash = entry->hash};
        TEXT_COPY(guest->id, code);
        TEXT_COPY(guest->title, entry->title);
    }
    return found.number == 0 || add_by_id(request, code, guest, entry->title);
}

const SiteLevel *course_level(const Request *request, const StoredCourse *course) {
    const SiteLevel *level = level_played(request, course->level_id);
    bool current = level != NULL && level->hash == course->level_hash &&
                   course->rules_version == MODES[course->mode]->rules_version;
    return current ? level : NULL;
}

bool course_is_listed(const Request *request, const StoredCourse *course) {
    return course->day == 0 || course_level(request, course) != NULL;
}

bool courses_adjoin(const Request *request, const StoredCourse *a, const StoredCourse *b) {
    return a == b || (strcmp(a->level_id, b->level_id) == 0 && course_level(request, a) != NULL &&
                      course_level(request, b) != NULL);
}

BoardChoice choice_of(const StoredCourse *course) {
    BoardChoice choice = {.course = course,
                          .count = BOARD_PAGE_ROWS,
                          .key = {.mode = course->mode,
                                  .rules_version = course->rules_version,
                                  .level_hash = course->level_hash}};
    TEXT_COPY(choice.key.level_id, course->level_id);
    return choice;
}

BoardChoice choice_on(BoardChoice from, const StoredCourse *course, int32_t board) {
    BoardChoice choice = choice_of(course);
    choice.key.board = board;
    choice.key.party = MODES[course->mode]->by_party ? from.key.party : 0;
    if (choice_board(&choice)->daily)
        choice.key.day = from.key.day != 0 ? from.key.day : (int32_t)(os_unix_seconds() / SECONDS_PER_DAY);
    else if (course->day == 0)
        choice.key.week = from.key.week;
    return choice;
}

// The first in the catalogue that fits all that the query says.
static bool read_course(Request *request, BoardChoice *choice) {
    const char *id = request_text(request, "level"), *mode = request_text(request, "mode");
    const char *board = request_text(request, "board");
    uint64_t version = 0;
    int32_t rules = -1;
    if (id[0] == '\0') return REFUSE(request, HTTP_BAD_REQUEST, "say which level, as in ?level=ID");
    if (!request_id(request, "version", &version) || !request_number(request, "rules", 0, INT32_MAX, &rules))
        return false;
    bool level_known = false;
    for (int32_t i = 0; i < request->course_count; i++) {
        const StoredCourse *course = &request->courses[i];
        if (strcmp(course->level_id, id) != 0) continue;
        level_known = true;
        *choice = choice_of(course);
        if (board[0] != '\0') choice->key.board = mode_board_named(course->mode, board);
        if (choice->key.board >= 0 && (mode[0] == '\0' || mode_named(mode) == (int32_t)course->mode) &&
            (version == 0 || version == course->level_hash) && (rules < 0 || rules == course->rules_version))
            return true;
    }
    return level_known ? REFUSE(request, HTTP_NOT_FOUND, "%s has no board of that name, mode or version", id)
                       : REFUSE(request, HTTP_NOT_FOUND, "this server has no level called %.128s", id);
}

// The course of a day on which nobody was ranked takes the catalogue's spare place, and has no level.
static void choose_day(Request *request, BoardChoice *choice, int32_t day) {
    const StoredCourse *from = choice->course;
    StoredCourse *course = request->courses, *spare = course + request->course_count;
    while (course < spare && (course->day != day || course->mode != from->mode ||
                              strcmp(course->level_id, from->level_id) != 0))
        course++;
    if (course == spare) {
        *spare = (StoredCourse){.mode = from->mode, .rules_version = from->rules_version, .day = day};
        TEXT_COPY(spare->level_id, from->level_id);
        snprintf(spare->title, sizeof spare->title, "Daily %s", day_to_text(day).text);
    }
    if (day != from->day) *choice = choice_on(*choice, course, choice->key.board);
}

static bool read_period(Request *request, BoardChoice *choice) {
    const char *week = request_text(request, "week"), *day = request_text(request, "day");
    BoardKey *key = &choice->key;
    int64_t now = os_unix_seconds();
    if (choice_board(choice)->daily || choice->course->day != 0) {
        int32_t chosen = choice->course->day != 0 ? choice->course->day : (int32_t)(now / SECONDS_PER_DAY);
        if (week[0] != '\0') return REFUSE(request, HTTP_BAD_REQUEST, "a daily board has no weeks");
        if (day[0] != '\0' && !day_from_text(day, &chosen))
            return REFUSE(request, HTTP_BAD_REQUEST, "day must be a date such as %s",
                          day_to_text(now / SECONDS_PER_DAY).text);
        if (choice->course->day != 0)
            choose_day(request, choice, chosen);
        else
            key->day = chosen;
        return true;
    }
    if (day[0] != '\0') return REFUSE(request, HTTP_BAD_REQUEST, "only a daily board has days");
    if (week[0] == '\0') return true;
    key->week = store_week(now);
    return strcmp(week, "this") == 0 || week_from_text(week, &key->week) ||
           REFUSE(request, HTTP_BAD_REQUEST, "week must be \"this\", or one such as %s",
                  week_to_text(store_week(now)).text);
}

bool choice_read(Request *request, BoardChoice *choice) {
    if (!catalogue_load(request) || !catalogue_add(request, request_text(request, "level")) ||
        !read_course(request, choice) || !read_period(request, choice))
        return false;
    TEXT_COPY(choice->search, request_text(request, "q"));
    return request_number(request, "party", 0, MODES[choice->key.mode]->by_party ? PARTY_MAX : 0,
                          &choice->key.party) &&
           request_number(request, "offset", 0, INT32_MAX - BOARD_PAGE_ROWS, &choice->offset) &&
           request_number(request, "count", 1, BOARD_PAGE_ROWS, &choice->count);
}

Href choice_link(const Request *request, const char *page, const BoardChoice *choice) {
    const BoardKey *key = &choice->key;
    int64_t now = os_unix_seconds();
    Href link = link_to(page);
    link_add(&link, "level", choice->course->level_id);
    link_add(&link, "board", choice_board(choice)->name);
    if (!course_is_listed(request, choice->course)) {
        link_add(&link, "day", day_to_text(choice->course->day).text);
    } else if (course_level(request, choice->course) == NULL) {
        link_add(&link, "version", id_to_text(key->level_hash).text);
        link_add_number(&link, "rules", key->rules_version);
    }
    if (key->party != 0) link_add_number(&link, "party", key->party);
    if (key->week != 0)
        link_add(&link, "week", key->week == store_week(now) ? "this" : week_to_text(key->week).text);
    if (key->day != 0 && key->day != now / SECONDS_PER_DAY)
        link_add(&link, "day", day_to_text(key->day).text);
    if (choice->search[0] != '\0') link_add(&link, "q", choice->search);
    if (choice->offset != 0) link_add_number(&link, "offset", choice->offset);
    if (choice->count != BOARD_PAGE_ROWS) link_add_number(&link, "count", choice->count);
    return link;
}

bool choice_load_medals(Request *request, BoardChoice *choice) {
    const SiteLevel *played = course_level(request, choice->course);
    if (played != NULL && played->pack.size > 0) {
        memcpy(choice->medals, played->medals, sizeof choice->medals);
        return true;
    }
    Bytes pack;
    Error ignored; // a level that will not open offers none
    if (!store_level_pack(request->store, choice->key.level_id, choice->key.level_hash, &pack,
                          &request->trouble))
        return false;
    Level *level = level_unpack(pack.data, pack.size, &ignored);
    free(pack.data);
    if (level != NULL) memcpy(choice->medals, level->look.medals, sizeof choice->medals);
    level_free(level);
    return true;
}

const int32_t *choice_medals(const BoardChoice *choice) {
    Mode mode = choice->key.mode;
    return !MODES[mode]->contest ? choice->medals[board_aim(choice_board(choice))] : NULL;
}

Medal choice_medal(const BoardChoice *choice, const BoardRow *row) {
    const int32_t *marks = choice_medals(choice);
    Aim aim = board_aim(choice_board(choice));
    return marks == NULL ? MEDAL_NONE : medal_won(marks, aim, aim == AIM_TIME ? row->ticks : row->loot);
}

int32_t party_length(const ListedRow *rows, int32_t count) {
    int32_t length = 0;
    while (length < count && rows[length].row.rank == rows->row.rank && rows[length].row.run == rows->row.run)
        length++;
    return length;
}

bool read_leaders(Request *request, const BoardKey *key, Listing *leaders) {
    int32_t most = MODES[key->mode]->shared ? WORLD_MAX_PLAYERS : 1;
    if (!store_listing(request->store, key, "", 0, most, leaders, &request->trouble)) return false;
    leaders->count = party_length(leaders->rows, leaders->count);
    return true;
}

// It leaves out the rare placing that is newer than the catalogue.
static bool add_result(Request *request, Career *career, const Placing *placing) {
    const StoredCourse *course = catalogue_find(request, &placing->key);
    if (course == NULL) return true;
    CareerBoard *board = &career->boards[career->count++];
    *board = (CareerBoard){.choice = choice_of(course), .placing = *placing};
    bool known = board > career->boards && board[-1].choice.course == course;
    if (known) board->choice = board[-1].choice;
    board->choice.key = placing->key;
    board->choice.offset = placing->offset / BOARD_PAGE_ROWS * BOARD_PAGE_ROWS;
    return known || choice_load_medals(request, &board->choice);
}

Career *career_read(Request *request) {
    int32_t id = 0, count;
    PlayerCard card;
    Placing *placings;
    if (!request_number(request, "id", 1, INT32_MAX, &id) ||
        !store_player_card(request->store, id, &card, &request->trouble) ||
        (card.id == 0 && !REFUSE(request, HTTP_NOT_FOUND, "no player with a ranked run has that number")) ||
        !catalogue_load(request) || !store_placings(request->store, id, &placings, &count, &request->trouble))
        return NULL;
    Career *career = memory_alloc(1, sizeof *career + (size_t)count * sizeof(CareerBoard));
    career->card = card;
    bool read = true;
    for (int32_t i = 0; i < count && read; i++) read = catalogue_add(request, placings[i].key.level_id);
    for (int32_t i = 0; i < count && read; i++) read = add_result(request, career, &placings[i]);
    free(placings);
    if (read) return career;
    free(career);
    return NULL;
}
