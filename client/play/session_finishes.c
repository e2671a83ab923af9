// The player's own races, from the flag to the server's word on them.
#include <string.h>

#include "client/play/session_state.h"
#include "shared/base/memory.h"

void session_hold_finish(Session *session, Replay *replay) {
    const GameView *game = &session->game;
    HeldFinish *held = &session->finishes[session->finish_count++ % FINISHES_KEPT];
    replay_free(held->finish.replay);
    *held = (HeldFinish){.finish.replay = replay, .game = game->info.game, .attempt = game->attempt};
    TEXT_COPY(replay->head.names[0], session->welcome.name);
    // The list may have moved on since the game began: at midnight, or with a reload.
    LevelEntry *level = &held->finish.level;
    *level = (LevelEntry){.mode = game->info.mode, .day = game->info.day, .hash = game->level->hash};
    TEXT_COPY(level->id, game->info.level_id);
    memcpy(level->medals, game->level->look.medals, sizeof level->medals);
    for (int32_t i = 0; i < session->welcome.level_count; i++)
        level->built_in |=
            session->welcome.levels[i].built_in && session->welcome.levels[i].hash == level->hash;
}

// One that waits to be saved has nothing wrong with it.
void session_judge_finish(Session *session, const ResultMessage *result) {
    for (HeldFinish *held = session->finishes; held < session->finishes + FINISHES_KEPT; held++)
        if (held->finish.replay != NULL && held->game == result->game && held->attempt == result->attempt &&
            held->finish.replay->head.ticks == result->ticks)
            held->counts = result->verdict != VERDICT_UNRANKED;
}

bool session_next_finish(Session *session, Finish *finish) {
    for (uint32_t i = 0; i < FINISHES_KEPT; i++) {
        HeldFinish *held = &session->finishes[(session->finish_count + i) % FINISHES_KEPT];
        if (!held->counts) continue;
        *finish = held->finish;
        *held = (HeldFinish){0};
        return true;
    }
    return false;
}

void session_raise_best(Session *session, uint64_t level_hash, int32_t ticks, int32_t loot) {
    for (int32_t i = 0; i < session->welcome.level_count; i++)
        if (session->welcome.levels[i].hash == level_hash)
            level_entry_raise(&session->welcome.levels[i], ticks, loot);
}
