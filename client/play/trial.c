#include "client/play/trial.h"

#include <stdio.h>
#include <string.h>

#include "client/play/play.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/level/pack.h"
#include "shared/protocol/inputs.h"
#include "shared/replay/recorder.h"

enum { MOST_LATE = 4 }; // moves after a slow frame that may have missed their ticks

typedef struct {
    bool made;
    Controls controls;
} TrialMove;

typedef struct {
    World world;
    int32_t repeats;
} Retraced;

struct Trial {
    uint64_t level_hash;
    const Profile *profile;
    PathScratch *scratch;
    int32_t game, attempt;
    bool over, paused, astray;
    TrialMove *moves; // by tick
    int32_t count;
    Recorder *recorder; // NULL before the first game
    Retraced recorded, guess;
};

Trial *trial_create(uint64_t level_hash, const Profile *profile, PathScratch *scratch) {
    Trial *trial = memory_alloc(1, sizeof *trial);
    trial->level_hash = level_hash;
    trial->profile = profile;
    trial->scratch = scratch;
    return trial;
}

void trial_destroy(Trial *trial) {
    if (!trial) return;
    recorder_destroy(trial->recorder);
    free(trial->moves);
    free(trial);
}

// NULL unless a run on the level is under way.
static const GameView *follow(Trial *trial, const Session *session) {
    const GameView *view = session ? session_game(session) : NULL;
    if (!view || view->level->hash != trial->level_hash) return NULL;
    if (!trial->recorder || view->info.game != trial->game || view->attempt != trial->attempt) {
        trial->game = view->info.game;
        trial->attempt = view->attempt;
        trial->over = trial->paused = trial->astray = false;
        trial->count = trial->recorded.repeats = 0;
        world_init(&trial->recorded.world, view->level, view->info.mode, view->info.seed);
        recorder_destroy(trial->recorder);
        trial->recorder = recorder_create(&trial->recorded.world, view->level);
    }
    return trial->over ? NULL : view;
}

void trial_note(Trial *trial, const Session *session, int32_t tick, Controls controls) {
    const GameView *view = follow(trial, session);
    if (!view) return;
    for (; trial->count <= tick; trial->count++) {
        trial->moves = memory_grow(trial->moves, trial->count, sizeof(TrialMove));
        trial->moves[trial->count] = (TrialMove){0};
    }
    trial->moves[tick] = (TrialMove){true, controls_tidied(controls, view->info.mode)};
}

// Steps on to that tick as the server did, if the first `late` moves did not reach it in time.
static void retrace(Trial *trial, const GameView *view, Retraced *state, int32_t until, int32_t late,
                    Recorder *recorder) {
    World *world = &state->world;
    while (world->head.tick < until && world->head.outcome == OUTCOME_PLAYING) {
        const Player *player = &world->players[0];
        int32_t tick = world->head.tick;
        bool came = tick < trial->count && trial->moves[tick].made && late-- <= 0;
        Input inputs[WORLD_MAX_PLAYERS] = {0};
        state->repeats = came ? 0 : state->repeats + 1;
        if (came)
            inputs[0] = (Input){.controls = trial->moves[tick].controls, .seat = SEAT_TAKEN};
        else if (player->seat != SEAT_EMPTY)
            inputs[0] = input_missed(player->controls, state->repeats);
        if (came && player->seat == SEAT_EMPTY) inputs[0].loadout = view->info.loadout;
        world_step(world, view->level, inputs, trial->scratch, NULL);
        if (recorder) recorder_add(recorder, inputs, world);
    }
}

// A shared world does not wait for a slow frame, so only its state tells which moves were in time.
static bool catch_up(Trial *trial, const GameView *view, const World *truth) {
    if (truth->head.tick <= trial->recorded.world.head.tick) return true;
    for (int32_t late = 0; late <= MOST_LATE; late++) {
        world_copy(&trial->guess.world, &trial->recorded.world);
        trial->guess.repeats = trial->recorded.repeats;
        retrace(trial, view, &trial->guess, truth->head.tick, late, NULL);
        if (world_hash(&trial->guess.world) != world_hash(truth)) continue;
        retrace(trial, view, &trial->recorded, truth->head.tick, late, trial->recorder);
        return true;
    }
    return false;
}

static Path path_of(const Profile *profile, uint64_t level_hash) {
    char name[sizeof(ShortText) + 16];
    snprintf(name, sizeof name, "trials/%s" REPLAY_EXTENSION, id_to_text(level_hash).text);
    return path_join(profile_workplace(profile), name);
}

Replay *trial_best(const Profile *profile, uint64_t level_hash) {
    Replay *best = replay_read(path_of(profile, level_hash).text, &(Error){0});
    if (best && best->intact && best->head.level_hash == level_hash && replay_is_current(best)) return best;
    replay_free(best);
    return NULL;
}

static bool keep(Trial *trial, const Level *level, Error *error) {
    Replay *run = recorder_finish(recorder_copy(trial->recorder), &trial->recorded.world);
    Replay *best = trial_best(trial->profile, trial->level_hash);
    run->level = level_copy(level);
    Path path = path_of(trial->profile, trial->level_hash);
    bool kept = (best && best->head.ticks <= run->head.ticks) ||
                (os_make_folder(path_parent(path.text).text, error) && replay_write(run, path.text, error));
    replay_free(run);
    replay_free(best);
    return kept;
}

bool trial_update(Trial *trial, const Session *session, Error *error) {
    const GameView *view = follow(trial, session);
    if (!view) return true;
    bool contest = MODES[view->info.mode]->contest;
    // A contest's rivals cannot be retraced. It has no author's time, so the player's moves alone will do.
    bool shared = MODES[view->info.mode]->shared && !contest;
    trial->paused |= view->paused && trial->count > 1;
    if (shared && !trial->astray) trial->astray = !catch_up(trial, view, session_confirmed_world(session));
    if (view->outcome != OUTCOME_WON) return true;
    trial->over = true;
    if (!shared)
        retrace(trial, view, &trial->recorded, contest ? WORLD_MAX_TICKS : trial->count, 0, trial->recorder);
    if (trial->paused) return error_set(error, "That run was paused, so it cannot be published.");
    if (trial->astray || trial->recorded.world.head.outcome != OUTCOME_WON)
        return error_set(error, "That run could not be recorded whole, so it cannot be published.");
    return keep(trial, view->level, error);
}
