// The admin commands about stored runs.
#include <string.h>

#include "server/daemon/admin_order.h"
#include "shared/base/text.h"

// `*replay` is NULL where it was not kept, or does not open.
static bool read_replay(Store *reader, uint64_t id, Replay **replay, bool *kept, Error *error) {
    Bytes run, pack;
    if (!store_replay(reader, id, &run, &pack, error)) return false;
    Bytes file = replay_join(run, pack);
    *kept = run.size > 0;
    *replay = *kept ? replay_decode(file.data, file.size, error) : NULL;
    free(file.data);
    free(run.data);
    free(pack.data);
    return true;
}

static bool find_run(Order *order, Store *reader) {
    Replay *replay;
    bool kept;
    if (!id_from_text(order->target, &order->run))
        return error_set(&order->job.error,
                         "a run's id is 16 hexadecimal digits, as boards show it; '%s' is not",
                         order->target);
    if (!read_replay(reader, order->run, &replay, &kept, &order->job.error)) return false;
    snprintf(order->whom, sizeof order->whom, "the run %s", order->target);
    for (int32_t seat = 0, named = 0; replay != NULL && seat < WORLD_MAX_PLAYERS; seat++)
        if (replay->head.names[seat][0] != '\0')
            snprintf(order->whom + strlen(order->whom), sizeof order->whom - strlen(order->whom), "%s%s",
                     named++ == 0 ? " of " : ", ", replay->head.names[seat]);
    replay_free(replay);
    return true;
}

static bool remove_run(Order *order, Store *store) {
    bool found;
    return store_remove_run(store, order->run, &found, &order->job.error) &&
           (found || error_set(&order->job.error, "there is no run %s", order->target));
}

static bool prune_a_little(Order *order, Store *store) {
    return store_prune(store, &order->pruning, &order->job.error);
}

// Runs are saved between the steps.
static bool prune_the_rest(Order *order) {
    while (!order->pruning.done && admin_still_wanted(order->out))
        if (!admin_hand_over(order)) return false;
    snprintf(order->whom, sizeof order->whom, "%lld replays, of %lld bytes",
             (long long)order->pruning.replays, (long long)order->pruning.bytes);
    return true;
}

static bool verify_run(const RunCursor *cursor, Store *reader, PathScratch *scratch, bool *kept,
                       Error *error) {
    Replay *replay;
    if (!read_replay(reader, cursor->id, &replay, kept, error)) return false;
    bool good = !*kept || (replay != NULL && replay_verify(replay, replay->level, scratch, error) &&
                           ((replay->head.ticks == cursor->ticks && replay->head.loot == cursor->loot &&
                             replay->head.level_hash == cursor->level_hash) ||
                            error_set(error, "the board's figures are not the replay's")));
    replay_free(replay);
    return good;
}

static bool verify_all(Order *order, Store *reader) {
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int32_t good = 0, bad = 0, older = 0, bare = 0;
    bool read = true;

    for (RunCursor cursor = {0}; admin_still_wanted(order->out) &&
                                 (read = store_next_run(reader, &cursor, &order->job.error)) &&
                                 cursor.id != 0;) {
        Error error;
        bool kept;
        if (cursor.rules_version != MODES[cursor.mode]->rules_version) {
            older++;
        } else if (verify_run(&cursor, reader, scratch, &kept, &error)) {
            ++*(kept ? &good : &bare);
        } else {
            bad++;
            fprintf(order->out, "%s on %s: %s\n", id_to_text(cursor.id).text, cursor.level_id, error.text);
        }
    }
    free(scratch);
    fprintf(order->out, "%d runs verified, %d failed, %d from other rules, %d without a replay\n", good, bad,
            older, bare);
    return read && (bad == 0 || error_set(&order->job.error,
                                          "%d runs do not verify; remove-run takes one off the boards", bad));
}

const AdminCommand RUN_COMMANDS[] = {
    {"remove-run", "RUN", "take a run off the boards", "Removed", 1, false, find_run, .write = remove_run},
    {"prune", "", "delete the replays of runs that are nobody's best", "Pruned", .write = prune_a_little,
     .conclude = prune_the_rest},
    {"verify", "", "simulate every stored run again", .prepare = verify_all},
    {0},
};
