// From flags or a link straight to a room, a level or a run.
#include "client/screens/desk/desk.h"
#include "client/screens/scores.h"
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

// A level that a player has published is known only by the code that comes with the ghost.
static const LevelEntry *level_of(Shell *shell, const Replay *replay) {
    const WelcomeMessage *welcome = session_welcome(shell_session(shell));
    if (shell->errand.published.hash == replay->head.level_hash) return &shell->errand.published;
    for (const LevelEntry *entry = welcome->levels; entry < welcome->levels + welcome->level_count; entry++)
        if (entry->hash == replay->head.level_hash) return entry;
    return NULL;
}

static void race(Shell *shell, void *context, Replay *replay) {
    (void)context;
    const LevelEntry *entry = level_of(shell, replay);
    const char *why = MODES[replay->head.mode]->shared ? "That run is not a race, so it has no ghost."
                      : !entry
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

static void take_level(Shell *shell, void *context, const OrderMessage *order, const AnswerMessage *answer) {
    (void)context, (void)order;
    if (answer->level_count > 0) shell->errand.published = answer->levels[0].entry;
    fetch_run(shell, shell->errand.ghost, race);
}

static void look_up_level(Shell *shell) {
    OrderMessage order = {.count = 2, .words = {"level"}};
    TEXT_COPY(order.words[1], shell->errand.level);
    order_open(shell, &order, (Bytes){0}, take_level, NULL);
}

// A private room that has closed opens again as a private one.
static void join_room(Shell *shell, const Errand *errand) {
    JoinMessage join = {.mode = errand->mode,
                        .daily = errand->daily,
                        .ready = errand->level[0] || connection_solo(&shell->connection),
                        .secret = name_is_code(errand->room),
                        .or_spectate = true};
    TEXT_COPY(join.level, errand->level);
    TEXT_COPY(join.room, errand->room);
    shell->join(shell, &join);
}

static void arrive(Shell *shell) {
    Errand *errand = &shell->errand;
    char code[LEVEL_ID_SIZE];
    TEXT_COPY(code, errand->level);
    bool published =
        !entry_find(session_welcome(shell_session(shell)), code) && name_is_code(SDL_strupr(code));
    if (published) TEXT_COPY(errand->level, code);
    (connection_solo(&shell->connection) ? levels_open_solo : rooms_open)(shell);
    if (errand->run[0])
        fetch_run(shell, errand->run, watch);
    else if (errand->ghost[0] && published)
        look_up_level(shell);
    else if (errand->ghost[0])
        fetch_run(shell, errand->ghost, race);
    else if (errand->level[0] || errand->room[0] || errand->mode >= 0)
        join_room(shell, errand);
}

static void take_part(const char *link, const char *name, char *value, size_t size) {
    if (!value[0]) link_find(link, name, value, size);
}

Destination destination_of(const char *link) {
    Destination destination = {.kind = SERVER_REMOTE};
    if (!link_find(link, "native", destination.address, sizeof destination.address) &&
        !link_find(link, "server", destination.address, sizeof destination.address))
        TEXT_COPY(destination.address, link);
    return destination;
}

void errand_start(Shell *shell, const char *address, const char *password, Errand errand) {
    Destination destination = address ? destination_of(address) : (Destination){.kind = SERVER_SOLO};
    const char *link = address ? address : "";
    TEXT_COPY(destination.password, password);
    // Another page of the site has a level too, but is no invitation to play it.
    if (strstr(link, "/play") || strstr(link, "room=") || strstr(link, "server=")) {
        ShortText mode, seed;
        take_part(link, "room", errand.room, sizeof errand.room);
        take_part(link, "level", errand.level, sizeof errand.level);
        take_part(link, "run", errand.run, sizeof errand.run);
        take_part(link, "ghost", errand.ghost, sizeof errand.ghost);
        if (errand.mode < 0 && link_find(link, "mode", mode.text, sizeof mode.text))
            errand.mode = mode_named(mode.text);
        errand.daily |=
            link_find(link, "seed", seed.text, sizeof seed.text) && strcmp(seed.text, "today") == 0;
    }
    shell->errand = errand;
    connect_open(shell, &destination, arrive);
}
