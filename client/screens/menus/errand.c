// From flags or a link straight to a room, a level or a run.
#include "client/screens/screens.h"
#include "shared/base/memory.h"

static void watch(Shell *shell, void *context, Replay *replay) {
    (void)context;
    watch_open(shell, replay);
}

static void fetch_run(Shell *shell, const char *id, ReplayTaker *take) {
    uint64_t run;
    if (id_from_text(id, &run))
        fetch_open(shell, run, take, NULL);
    else
        popup_tell(shell, "No replay", "That link is damaged: a run's id is 16 hexadecimal digits.");
}

static bool watch_instead(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice, (void)typed, (void)error;
    fetch_run(shell, shell->errand.ghost, watch);
    return true;
}

static void race(Shell *shell, void *context, Replay *replay) {
    (void)context;
    const WelcomeMessage *welcome = session_welcome(shell_session(shell));
    const LevelEntry *entry = welcome->levels, *end = entry + welcome->level_count;
    while (entry < end && entry->hash != replay->head.level_hash) entry++;
    const char *why = MODES[replay->head.mode]->shared ? "That run is not a race, so it has no ghost."
                      : entry == end
                          ? "That run was on a level, or a version of one, that is no longer played here."
                      : !replay_is_current(replay) ? "That run was played under other rules."
                                                   : NULL;
    if (!why) {
        game_race_ghost(shell, entry->id, replay);
        return;
    }
    replay_free(replay);
    popup_ask(shell, &(PopupDef){.title = "No ghost to race",
                                 .text = why,
                                 .choices = {"Watch it"},
                                 .chosen = watch_instead});
}

// A private room that has closed opens again as a private one.
static void join_room(Shell *shell, const Errand *errand) {
    JoinMessage join = {.mode = errand->mode,
                        .ready = errand->level[0] || connection_solo(&shell->connection),
                        .secret = name_is_code(errand->room),
                        .or_spectate = true};
    TEXT_COPY(join.level, errand->level);
    TEXT_COPY(join.room, errand->room);
    shell->join(shell, &join);
}

static void arrive(Shell *shell) {
    const Errand *errand = &shell->errand;
    (connection_solo(&shell->connection) ? levels_open_solo : rooms_open)(shell);
    if (errand->run[0])
        fetch_run(shell, errand->run, watch);
    else if (errand->ghost[0])
        fetch_run(shell, errand->ghost, race);
    else if (errand->level[0] || errand->room[0] || errand->mode >= 0)
        join_room(shell, errand);
}

static void take_part(const char *link, const char *name, char *value, size_t size) {
    if (!value[0]) link_find(link, name, value, size);
}

void errand_start(Shell *shell, const char *address, const char *password, Errand errand) {
    Destination destination = {.kind = address ? SERVER_REMOTE : SERVER_SOLO};
    const char *link = address ? address : "";
    TEXT_COPY(destination.password, password);
    if (!link_find(link, "native", destination.address, sizeof destination.address) &&
        !link_find(link, "server", destination.address, sizeof destination.address))
        TEXT_COPY(destination.address, link);
    // Another page of the site has a level too, but is no invitation to play it.
    if (strstr(link, "/play") || strstr(link, "room=") || strstr(link, "server=")) {
        ShortText mode;
        take_part(link, "room", errand.room, sizeof errand.room);
        take_part(link, "level", errand.level, sizeof errand.level);
        take_part(link, "run", errand.run, sizeof errand.run);
        take_part(link, "ghost", errand.ghost, sizeof errand.ghost);
        if (errand.mode < 0 && link_find(link, "mode", mode.text, sizeof mode.text))
            errand.mode = mode_named(mode.text);
    }
    shell->errand = errand;
    connect_open(shell, &destination, arrive);
}
