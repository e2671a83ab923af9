#include "server/core/suspicion.h"

#include "shared/base/os.h"
#include "shared/replay/ghosts.h"

static bool any_seat_copies(const Suspicion *suspicion, const Presses *earlier) {
    for (int32_t seat = 0; seat < WORLD_MAX_PLAYERS; seat++)
        if (suspicion->presses[seat] != NULL && presses_copy(suspicion->presses[seat], earlier)) return true;
    return false;
}

static bool copies_a_ghost(const Suspicion *suspicion) {
    if (suspicion->ghosts_of == NULL) return false;
    Ghosts ghosts =
        ghosts_read(os_shipped_path("levels").text, suspicion->ghosts_of, suspicion->replay->head.level_hash);
    bool copied = false;
    for (int32_t i = 0; i < ghosts.count; i++) copied |= any_seat_copies(suspicion, ghosts.items[i]);
    ghosts_free(&ghosts);
    return copied;
}

// Takes the replay over. It may be NULL.
static bool copies(const Suspicion *suspicion, Replay *earlier) {
    bool copied = false;
    for (int32_t other = 0;
         earlier != NULL && replay_is_current(earlier) && other < mode_seats(MODES[earlier->head.mode]);
         other++) {
        Presses *presses = presses_of(earlier, other);
        copied |= any_seat_copies(suspicion, presses);
        presses_free(presses);
    }
    replay_free(earlier);
    return copied;
}

const char *suspicion_judge(void *context, Bytes rival) {
    Suspicion *suspicion = context;
    if (rival.size > 0)
        return copies(suspicion, replay_decode_run(rival.data, rival.size, &(Error){0}))
                   ? "Its key presses are very like those of another player's run."
                   : NULL;
    suspicion_clear(suspicion);
    bool regular = false;
    for (int32_t seat = 0; seat < WORLD_MAX_PLAYERS; seat++) {
        if ((suspicion->seats >> seat & 1) == 0) continue;
        suspicion->presses[seat] = presses_of(suspicion->replay, seat);
        regular |= presses_are_regular(suspicion->presses[seat]);
    }
    if (copies_a_ghost(suspicion))
        return "Its key presses are very like those of a ghost that comes with the game.";
    return regular ? "Its key presses keep the regular beat of the game's solver." : NULL;
}

void suspicion_clear(Suspicion *suspicion) {
    for (int32_t seat = 0; seat < WORLD_MAX_PLAYERS; seat++) {
        presses_free(suspicion->presses[seat]);
        suspicion->presses[seat] = NULL;
    }
}
