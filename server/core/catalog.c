#include "server/core/catalog.h"

#include <stdio.h>
#include <string.h>

#include "server/core/log.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"

enum { SPARE_PLACES = 3 }; // for a set of rooms, a kit and a daily level

Course *course_create(const char *id, Level *level) {
    Course *course = memory_alloc(1, sizeof *course);
    TEXT_COPY(course->id, id);
    if (level->look.title[0] == '\0') TEXT_COPY(level->look.title, id);
    text_make_plain(level->look.title);
    course->level = level;
    course->pack = level_pack(level);
    course->users = 1;
    return course;
}

Course *course_share(Course *course) {
    course->users++;
    return course;
}

void course_release(Course *course) {
    if (course == NULL || --course->users > 0) return;
    level_free(course->level);
    free(course->pack.data);
    free(course);
}

int32_t course_clears_needed(const Course *course) {
    return course->published != 0 ? 0 : MODES[course->level->mode]->progress->clears_needed(course->level);
}

int32_t catalog_find(const Catalog *catalog, const char *id) {
    for (int32_t i = 0; i < catalog->count; i++)
        if (strcmp(catalog->courses[i]->id, id) == 0) return i;
    return -1;
}

Course *catalog_course(const Catalog *catalog, const char *id) {
    int32_t index = catalog_find(catalog, id);
    Course *course = index >= 0 ? catalog->courses[index] : catalog->guests;
    while (course != NULL && strcmp(course->id, id) != 0) course = course->next;
    return course;
}

static void insert(Catalog *catalog, Course *course) {
    int32_t at = catalog->count++;
    for (; at > 0 && strcmp(catalog->courses[at - 1]->id, course->id) > 0; at--)
        catalog->courses[at] = catalog->courses[at - 1];
    catalog->courses[at] = course;
}

typedef struct {
    Catalog *catalog;
    LevelCache *cache;
    const char *folder;
    bool built_in;
    struct {
        int32_t count;
        Level *rooms[LEVEL_MAX_ROOMS];
    } sets[MODE_COUNT];
} Loading;

// The mode whose rooms are played as one set, under the id that this path begins with; or -1.
static Mode set_of(const char *relative) {
    char name[LEVEL_ID_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(relative, "/"), relative);
    Mode mode = mode_named(name);
    return mode >= 0 && MODES[mode]->game->room_size.x > 0 ? mode : -1;
}

static bool make_id(const Loading *loading, const char *relative, char id[LEVEL_ID_SIZE], Error *error) {
    size_t length = (size_t)(strrchr(relative, '.') - relative);
    if (length >= LEVEL_ID_SIZE) return error_set(error, "its path is over %d bytes long", LEVEL_ID_SIZE - 1);
    text_copy(id, length + 1, relative);
    text_make_plain(id);
    if (strncmp(id, relative, length) != 0) return error_set(error, "its name is not plain UTF-8 text");
    if (generator_named(id) != NULL)
        return error_set(
            error, "the game makes a level with the id '%s'; rename the file, and its boards will follow",
            id);
    if ((set_of(id) >= 0 && strchr(id, '/') == NULL) || catalog_find(loading->catalog, id) >= 0)
        return error_set(error, "another level has the id '%s'; rename the file", id);
    return loading->catalog->count < SERVER_MAX_LEVELS - SPARE_PLACES ||
           error_set(error, "a server has at most %d levels", SERVER_MAX_LEVELS);
}

static void load_file(void *context, const char *relative) {
    Loading *loading = context;
    Catalog *catalog = loading->catalog;
    if (!level_is_file_name(relative)) return;
    Path path = path_join(loading->folder, relative);
    Mode set = set_of(relative);
    char id[LEVEL_ID_SIZE];
    Error error;
    if (!make_id(loading, relative, id, &error)) {
        log_line("skipped a level: %s: %s", path.text, error.text);
        return;
    }
    Level *level = level_cache_load(loading->cache, path.text, &error);
    if (level == NULL) {
        log_line("skipped a level: %s", error.text);
        if (catalog->broken_count < SERVER_MAX_LEVELS)
            text_copy(catalog->broken[catalog->broken_count++], LEVEL_ID_SIZE,
                      set >= 0 ? MODES[set]->name : id);
    } else if (level->mode != set) {
        Course *course = course_create(id, level);
        course->built_in = loading->built_in;
        course->from_host = !loading->built_in;
        insert(catalog, course);
    } else if (loading->sets[set].count < LEVEL_MAX_ROOMS) {
        loading->sets[set].rooms[loading->sets[set].count++] = level;
    } else {
        log_line("skipped a level: %s: %s has at most %d rooms", path.text, MODES[set]->title,
                 LEVEL_MAX_ROOMS);
        level_free(level);
    }
}

static void add_kit(Catalog *catalog, const ModeInfo *mode) {
    Error error;
    error_set(&error, "a server has at most %d levels", SERVER_MAX_LEVELS);
    Level *kit = catalog->count < SERVER_MAX_LEVELS ? mode->floors->kit(&error) : NULL;
    if (kit != NULL)
        insert(catalog, course_create(mode->name, kit));
    else
        log_line("skipped a level: %s: %s", mode->name, error.text);
}

bool catalog_load(Catalog *catalog, const char *hosts_folder, LevelCache *cache, Error *error) {
    Path built_in = os_shipped_path("levels");
    Loading loading = {.catalog = catalog, .cache = cache, .folder = built_in.text, .built_in = true};
    bool listed = os_walk(loading.folder, load_file, &loading, error);
    loading.folder = hosts_folder;
    loading.built_in = false;
    listed = listed && (loading.folder[0] == '\0' || os_walk(loading.folder, load_file, &loading, error));
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (loading.sets[mode].count > 0 && catalog->count < SERVER_MAX_LEVELS)
            insert(catalog, course_create(MODES[mode]->name, level_from_rooms(loading.sets[mode].rooms,
                                                                              loading.sets[mode].count)));
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (MODES[mode]->floors != NULL) add_kit(catalog, MODES[mode]);
    catalog->parsed = cache->parsed;
    level_cache_sweep(cache);
    return listed;
}

void catalog_set_day(Catalog *catalog, int32_t day) {
    catalog->day = day;
    for (Mode mode = mode_of_next_game(-1); mode >= 0; mode = mode_of_next_game(mode)) {
        const Generator *generator = MODES[mode]->game->generator;
        if (generator == NULL || !generator->daily) continue;
        Error error;
        int32_t at = catalog_find(catalog, generator->id);
        error_set(&error, "a server has at most %d levels", SERVER_MAX_LEVELS);
        Level *level =
            at >= 0 || catalog->count < SERVER_MAX_LEVELS ? generator->make((uint32_t)day, 1, &error) : NULL;
        if (level == NULL) {
            log_line("skipped a level: %s: %s", generator->id, error.text);
            continue;
        }
        if (at >= 0)
            course_release(catalog->courses[at]);
        else
            at = catalog->count++;
        catalog->courses[at] = course_create(generator->id, level);
        catalog->courses[at]->day = day;
    }
}

void catalog_keep_day(Catalog *catalog, const Catalog *old) {
    catalog->day = old->day;
    for (int32_t i = 0; i < old->count && catalog->count < SERVER_MAX_LEVELS; i++)
        if (old->courses[i]->day != 0) catalog->courses[catalog->count++] = course_share(old->courses[i]);
}

void catalog_clear(Catalog *catalog) {
    while (catalog->count > 0) course_release(catalog->courses[--catalog->count]);
    catalog->broken_count = 0;
}

void catalog_keep_broken(Catalog *catalog, const Catalog *old) {
    for (int32_t i = 0; i < catalog->broken_count; i++) {
        int32_t kept = catalog_find(old, catalog->broken[i]),
                partial = catalog_find(catalog, catalog->broken[i]);
        if (kept < 0 || (partial < 0 && catalog->count == SERVER_MAX_LEVELS)) continue;
        Course *course = course_share(old->courses[kept]);
        if (partial < 0) {
            insert(catalog, course);
        } else {
            course_release(catalog->courses[partial]);
            catalog->courses[partial] = course;
        }
        log_line("kept the earlier version of the level %s", course->id);
    }
}

bool catalog_next_id(const char **list, char id[LEVEL_ID_SIZE]) {
    *list += strspn(*list, ", \t");
    size_t length = strcspn(*list, ",");
    const char *start = *list;
    *list += length;
    while (length > 0 && start[length - 1] == ' ') length--;
    text_copy(id, length < LEVEL_ID_SIZE ? length + 1 : LEVEL_ID_SIZE, start);
    return length > 0;
}

static bool is_broken(const Catalog *catalog, const char *id) {
    for (int32_t i = 0; i < catalog->broken_count; i++)
        if (strcmp(catalog->broken[i], id) == 0) return true;
    return false;
}

bool catalog_check_rotation(const Catalog *catalog, const char *rotation, Error *error) {
    for (char id[LEVEL_ID_SIZE]; catalog_next_id(&rotation, id);)
        if (catalog_find(catalog, id) < 0 && !is_broken(catalog, id))
            return error_set(
                error, "the rotation names '%s', but there is no such level; ids are separated by commas",
                id);
    return true;
}

Course *catalog_next_in_rotation(const Catalog *catalog, const char *rotation, const Course *current) {
    Course *first = NULL;
    bool passed = false;
    for (char id[LEVEL_ID_SIZE]; catalog_next_id(&rotation, id);) {
        int32_t index = catalog_find(catalog, id);
        if (index < 0 || catalog->courses[index]->level->mode != current->level->mode) continue;
        if (passed) return catalog->courses[index];
        if (first == NULL) first = catalog->courses[index];
        passed = strcmp(id, current->id) == 0;
    }
    return first;
}
