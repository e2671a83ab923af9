// The levels that a server offers. Each is counted, so that a game or a result can outlast a reload. Counts
// are changed by one thread at a time.
#pragma once

#include "shared/import/level_cache.h"
#include "shared/level/build.h"
#include "shared/protocol/messages.h"

typedef struct Course {
    char id[LEVEL_ID_SIZE];
    Level *level;
    Bytes pack;
    bool built_in;  // only those count as cleared
    bool from_host; // a file in the host's folder
    int32_t day;    // of a daily level, or 0
    int32_t users;
    // Of a level that a player has published. It gives no lasting progress.
    int64_t published; // its number in the store; else 0
    int32_t version;
    char author[NAME_SIZE];
    bool unlisted;       // only those who have its code may learn of it
    struct Course *next; // among the catalog's guests
} Course;

// Takes the level over. It has one user.
Course *course_create(const char *id, Level *level);
Course *course_share(Course *course);
void course_release(Course *course);
int32_t course_clears_needed(const Course *course);

// Starts as {0}. In the order of their ids, and then the daily levels.
typedef struct {
    int32_t count, broken_count;
    int32_t day;    // of its daily levels
    int32_t parsed; // files that the cache could not answer for
    Course *courses[SERVER_MAX_LEVELS];
    char broken[SERVER_MAX_LEVELS][LEVEL_ID_SIZE];
    Course *guests; // the published levels that are in use, each as it is now
} Catalog;

// The built-in levels and, unless its name is empty, the host's folder. A broken one is logged and skipped;
// only a missing folder fails.
bool catalog_load(Catalog *catalog, const char *hosts_folder, LevelCache *cache, Error *error);
// Adds the daily levels of that day, each in the place of any earlier one.
void catalog_set_day(Catalog *catalog, int32_t day);
// Gives a catalogue that has just been loaded the day and the daily levels of the old one.
void catalog_keep_day(Catalog *catalog, const Catalog *old);
void catalog_clear(Catalog *catalog);
// Adds the old version of each level whose file is now broken.
void catalog_keep_broken(Catalog *catalog, const Catalog *old);
// -1 where there is none.
int32_t catalog_find(const Catalog *catalog, const char *id);
// One of its own or a guest, or NULL. Any published level that a client's message names is a guest by the
// time that the message is acted on.
Course *catalog_course(const Catalog *catalog, const char *id);
// Moves past the next id of a list with commas. Gives false at its end.
bool catalog_next_id(const char **list, char id[LEVEL_ID_SIZE]);
// Whether every id of the rotation is a level's. One that is broken is passed over in play.
bool catalog_check_rotation(const Catalog *catalog, const char *rotation, Error *error);
// The level after `current` among those of the rotation that suit the mode, or NULL.
Course *catalog_next_in_rotation(const Catalog *catalog, const char *rotation, const Course *current);
