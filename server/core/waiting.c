// A run that the database does not take at once waits in a file, so that it outlives the server. Its id makes
// sure that it is entered once, however often it is offered.
#include <stdio.h>
#include <string.h>

#include "server/core/log.h"
#include "server/core/ranking_state.h"

#define EXTENSION ".waiting"

enum { FORMAT = 1, FILE_MAX_BYTES = REPLAY_MAX_BYTES + 4096 };

struct Spooling {
    Job job;
    Ranking *ranking; // NULL once that has gone
    Path folder, path;
    BitWriter file; // empty to remove it
    bool failed;
};

static bool write_or_remove(void *job) {
    Spooling *spooling = job;
    Bytes bytes = bits_written(&spooling->file);
    Error error;
    if (bytes.size == 0) {
        remove(spooling->path.text);
        return true;
    }
    spooling->failed = !os_make_folder(spooling->folder.text, &error) ||
                       !os_write_file(spooling->path.text, bytes.data, bytes.size, FILE_SECRET, &error);
    if (spooling->failed) log_line("a run waits in memory alone: %s", error.text);
    return true;
}

static void finish_spooling(void *job) {
    Spooling *spooling = job;
    if (spooling->ranking != NULL) {
        spooling->ranking->spool = spooling->failed ? SPOOL_FAILED : SPOOL_WRITTEN;
        spooling->ranking->spooling = NULL;
    }
    free(spooling->file.data);
    free(spooling);
}

static Spooling *spooling_for(const Ranking *ranking) {
    Spooling *spooling = memory_alloc(1, sizeof *spooling);
    spooling->job = (Job){.work = write_or_remove, .finish = finish_spooling};
    spooling->folder = ranking->rankings->folder;
    snprintf(spooling->path.text, sizeof spooling->path.text, "%s/%s" EXTENSION, spooling->folder.text,
             id_to_text(ranking->file).text);
    return spooling;
}

static void put_run(BitWriter *file, const Ranking *ranking) {
    const StoredRun *run = &ranking->run;
    const int32_t numbers[] = {FORMAT,
                               run->party,
                               run->day,
                               run->suspect != NULL ? (int32_t)ranking->suspicion.seats : 0,
                               ranking->course->built_in,
                               run->player_count};
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) bits_put_number(file, (uint32_t)numbers[i]);
    bits_put_u64(file, run->id);
    bits_put_u64(file, (uint64_t)run->finished_at);
    bits_put_text(file, run->level_id);
    for (int32_t i = 0; i < run->player_count; i++) {
        bits_put_blob(file, run->players[i].key.bytes, KEY_SIZE);
        bits_put_text(file, ranking->names[i]);
        bits_put_number(file, (uint32_t)run->players[i].level);
        bits_put_number(file, (uint32_t)run->players[i].loot);
        bits_put_number(file, run->players[i].won);
    }
    Bytes bare = replay_encode_run(ranking->replay), whole = replay_join(bare, run->level_pack);
    bits_put_blob(file, whole.data, whole.size);
    free(bare.data);
    free(whole.data);
}

void waiting_keep(Ranking *ranking) {
    Spooling *spooling = ranking->spooling = spooling_for(ranking);
    spooling->ranking = ranking;
    ranking->spool = SPOOL_WRITING;
    put_run(&spooling->file, ranking);
    worker_post(ranking->rankings->spooler, &spooling->job);
}

void waiting_end(Ranking *ranking, bool entered) {
    if (!entered && ranking->spool == SPOOL_NONE) waiting_keep(ranking);
    if (ranking->spooling != NULL) ranking->spooling->ranking = NULL;
    if (entered && ranking->spool != SPOOL_NONE)
        worker_post(ranking->rankings->spooler, &spooling_for(ranking)->job);
}

// Runs on one level share it.
static Course *course_of(const Rankings *rankings, const char *id, Replay *replay) {
    Level *level = replay->level;
    replay->level = NULL;
    for (const Ranking *other = rankings->first; other != NULL; other = other->next) {
        if (other->course->level->hash != level->hash || strcmp(other->course->id, id) != 0) continue;
        level_free(level);
        return course_share(other->course);
    }
    return course_create(id, level);
}

static Ranking *get_run(Rankings *rankings, BitReader file, Error *error) {
    bool is_ours = bits_get_number(&file) == FORMAT;
    StoredRun run = {0};
    run.party = bits_get_up_to(&file, WORLD_MAX_PLAYERS);
    run.day = bits_get_up_to(&file, INT32_MAX);
    uint32_t seats = bits_get_number(&file);
    bool built_in = bits_get_number(&file) != 0;
    run.player_count = bits_get_up_to(&file, WORLD_MAX_PLAYERS);
    run.id = bits_get_u64(&file);
    run.finished_at = (int64_t)bits_get_u64(&file);
    char id[LEVEL_ID_SIZE], names[WORLD_MAX_PLAYERS][NAME_SIZE] = {""};
    bits_get_text(&file, id, sizeof id);
    for (int32_t i = 0; i < run.player_count && !file.failed; i++) {
        BitReader key = bits_get_blob(&file);
        if (key.size == KEY_SIZE) memcpy(run.players[i].key.bytes, key.data, KEY_SIZE);
        bits_get_text(&file, names[i], NAME_SIZE);
        run.players[i].level = bits_get_up_to(&file, INT32_MAX);
        run.players[i].loot = bits_get_up_to(&file, INT32_MAX);
        run.players[i].won = bits_get_number(&file) != 0;
    }
    BitReader whole = bits_get_blob(&file);
    error_set(error, "it is damaged, or from a later release");
    Replay *replay = is_ours && bits_finished(&file) ? replay_decode(whole.data, whole.size, error) : NULL;
    if (replay == NULL || !replay->intact) {
        replay_free(replay);
        return NULL;
    }
    Course *course = course_of(rankings, id, replay);
    course->built_in = built_in;
    Ranking *ranking = ranking_create(rankings, course, replay, &run);
    course_release(course);
    memcpy(ranking->names, names, sizeof names);
    ranking->suspicion.seats = seats;
    if (seats != 0 && replay_is_current(replay)) ranking->run.suspect = suspicion_judge;
    return ranking;
}

static void recover(void *context, const char *name) {
    Rankings *rankings = context;
    char digits[17];
    snprintf(digits, sizeof digits, "%s", name);
    uint64_t number;
    if (!id_from_text(digits, &number) || strcmp(name + strlen(digits), EXTENSION) != 0) return;
    Path path = path_join(rankings->folder.text, name);
    Bytes bytes = {0};
    Error error;
    Ranking *ranking = os_read_file(path.text, FILE_MAX_BYTES, &bytes, &error)
                           ? get_run(rankings, bits_reader(bytes.data, bytes.size), &error)
                           : NULL;
    free(bytes.data);
    if (ranking == NULL) {
        log_line("cannot enter the run in %s, which stays there: %s", path.text, error.text);
        return;
    }
    ranking->recovered = ranking->told_to_wait = true;
    ranking->spool = SPOOL_WRITTEN;
    ranking->file = number;
    rankings_add(ranking);
}

void rankings_recover(Rankings *rankings) {
    os_walk(rankings->folder.text, recover, rankings, &(Error){0}); // most servers have no such folder
    if (rankings->count > 0) log_line("%d runs have waited on disk, and are entered now", rankings->count);
}

bool rankings_are_on_disk(const Rankings *rankings) {
    const Ranking *ranking = rankings->first;
    while (ranking != NULL && ranking->spool == SPOOL_WRITTEN) ranking = ranking->next;
    return ranking == NULL;
}
