#include "server/core/submission.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/check.h"
#include "shared/level/pack.h"
#include "shared/replay/replay.h"

static bool check_level(const Level *level, Error *error) {
    const ModeInfo *mode = MODES[level->mode];
    if (level->room_count > 0 || mode->endless)
        return error_set(error, "a level of %s cannot be finished, and so cannot be published", mode->title);
    if (level->width * level->height > PUBLISHED_MAX_CELLS)
        return error_set(error, "a published level has at most %d cells, and this has %d",
                         PUBLISHED_MAX_CELLS, level->width * level->height);
    if (level->look.title[strspn(level->look.title, " ")] == '\0')
        return error_set(error, "give the level a title first");
    Remarks problems = {0};
    level_check(level, NULL, &problems);
    if (problems.count > 0) error_set(error, "the level has a problem: %s", problems.items[0].text);
    free(problems.items);
    return problems.count == 0;
}

static bool check_run(const Replay *replay, Error *error) {
    const ReplayHeader *head = &replay->head;
    if (!replay_is_current(replay))
        return error_set(error,
                         "the run was made under other rules than this server's; one side needs an update");
    if (head->mode != replay->level->mode || head->outcome != OUTCOME_WON)
        return error_set(error, "the run must finish the level, in its own mode");
    if (head->ticks > AUTHOR_RUN_MAX_TICKS)
        return error_set(error, "the author's run may last %d minutes at most",
                         AUTHOR_RUN_MAX_TICKS / TICKS_PER_SECOND / 60);
    if (!MODES[head->mode]->fresh_seed && head->seed != world_level_seed(replay->level))
        return error_set(error, "the run was not made under the level's own seed");
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Error cause;
    bool good = replay_verify(replay, replay->level, scratch, &cause);
    free(scratch);
    return good || error_set(error, "the run does not finish this level: %s", cause.text);
}

// Medals that the author has set stay, where their own run wins them.
static void set_times(int32_t medals[MEDAL_NONE], int32_t ticks) {
    static const int32_t PERCENT[MEDAL_NONE] = {100, 110, 130, 160};
    bool keep = true;
    medals[MEDAL_AUTHOR] = ticks;
    for (Medal medal = MEDAL_GOLD; medal < MEDAL_NONE; medal++) keep &= medals[medal] >= medals[medal - 1];
    for (Medal medal = MEDAL_GOLD; medal < MEDAL_NONE && !keep; medal++)
        medals[medal] = (ticks * PERCENT[medal] / 100 / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
}

bool submission_check(Bytes upload, Submission *submission, Error *error) {
    Error cause;
    Replay *replay = replay_decode(upload.data, upload.size, &cause);
    if (replay == NULL) return error_set(error, "the upload is not a run with its level: %s", cause.text);
    Level *level = replay->level;
    text_make_plain(level->look.title);
    bool good = check_level(level, error) && check_run(replay, error);
    if (good) {
        if (!MODES[level->mode]->contest) set_times(level->look.medals[AIM_TIME], replay->head.ticks);
        submission->entry = (LevelEntry){.mode = (int32_t)level->mode,
                                         .theme = level->look.theme,
                                         .loot = level_count(level, MODES[level->mode]->game->loot),
                                         .medals[MEDAL_AUTHOR] = replay->head.ticks,
                                         .hash = level->hash};
        TEXT_COPY(submission->entry.title, level->look.title);
        submission->pack = level_pack(level);
        good = submission->pack.size <= PUBLISHED_MAX_BYTES ||
               error_set(error, "a published level takes at most %d KB when packed, and this takes %zu",
                         PUBLISHED_MAX_BYTES >> 10, (submission->pack.size >> 10) + 1);
    }
    replay_free(replay);
    return good;
}
