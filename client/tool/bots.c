// bots: many clients in one thread, on the real clock.
#include <stdio.h>
#include <string.h>

#include "client/play/bot.h"
#include "client/play/profile.h"
#include "client/tool/os_limits.h"
#include "client/tool/tool.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"

enum {
    USUAL_SECONDS = 10,
    RESULT_WAIT_SECONDS = 90, // beyond a run's own length
    STARTED_EACH_ROUND = 8,   // so that handshakes do not hold up those who play already
    SPARE_FILES = 64,
};

typedef struct {
    Bot *bot; // NULL before it starts and after it leaves
    Profile profile;
    bool has_profile, trusts_server;
    char name[NAME_SIZE];
    BotReport report;
    SessionStats stats;
} Recruit;

typedef struct {
    const ToolOptions *options;
    BotDef def; // what they all share
    int32_t count, started;
    Recruit *recruits;
} Troop;

// The first bot has the profile's own key, and each of the others a folder in it.
static bool open_profile(const Troop *troop, int32_t index, Recruit *recruit, PublicKey *server_key,
                         Error *error) {
    char folder[32];
    snprintf(folder, sizeof folder, "bot-%d", index + 1);
    Path own = path_join(troop->options->profile, folder);
    recruit->has_profile = true;
    return profile_open(&recruit->profile, index == 0 ? troop->options->profile : own.text, error) &&
           profile_server_key(&recruit->profile, troop->options->connect, server_key, &recruit->trusts_server,
                              error);
}

static bool start_bot(Troop *troop, int32_t index, Error *error) {
    const ToolOptions *options = troop->options;
    Recruit *recruit = &troop->recruits[index];
    BotDef def = troop->def;
    PublicKey server_key;
    if (options->profile != NULL && !open_profile(troop, index, recruit, &server_key, error)) return false;
    def.session.key = recruit->has_profile ? recruit->profile.key : key_generate();
    def.session.known_server_key = recruit->trusts_server ? &server_key : NULL;
    if (options->name == NULL)
        snprintf(recruit->name, NAME_SIZE, "Bot %.8s", key_to_text(&def.session.key.public_key).text);
    else
        snprintf(recruit->name, NAME_SIZE, troop->count > 1 ? "%s %d" : "%s", options->name, index + 1);
    def.session.name = recruit->name;
    def.seed = options->seed > 0
                   ? (uint32_t)options->seed + (uint32_t)index
                   : (uint32_t)hash_bytes((uint64_t)os_now_us(), def.session.key.public_key.bytes, KEY_SIZE);
    if (options->room_size > 0 && (options->room == NULL || troop->count > options->room_size))
        snprintf(def.join.room, NAME_SIZE, "%s-%d",
                 options->room != NULL ? options->room : troop->def.join.room,
                 index / options->room_size + 1);
    if (options->room == NULL && options->room_size == 0) def.join.room[0] = '\0';
    recruit->bot = bot_create(&def, os_now_us());
    return true;
}

static void dismiss(Recruit *recruit) {
    const Session *session = bot_session(recruit->bot);
    recruit->report = bot_report(recruit->bot);
    recruit->stats = session_stats(session);
    if (session_welcome(session) != NULL) TEXT_COPY(recruit->name, session_welcome(session)->name);
    if (!recruit->report.joined && !recruit->report.failed)
        TEXT_COPY(recruit->report.note, "It had not joined when the time was up.");
    bot_destroy(recruit->bot);
    recruit->bot = NULL;
}

static bool update(const Troop *troop, Recruit *recruit, Error *error) {
    bot_update(recruit->bot, os_now_us());
    const SessionStatus *status = session_status(bot_session(recruit->bot));
    if (recruit->has_profile && !recruit->trusts_server && status->state == SESSION_ONLINE) {
        recruit->trusts_server = true;
        if (!profile_trust_server(&recruit->profile, troop->options->connect, &status->server_key, error))
            return false;
    }
    if (bot_report(recruit->bot).done) dismiss(recruit);
    return true;
}

// A racer speaks once a frame, so half of them can rest in each round. In a shared world every tick counts.
static bool rests(const Recruit *recruit, int64_t turn) {
    const GameView *game = session_game(bot_session(recruit->bot));
    return turn % TICKS_PER_FRAME != 0 && game != NULL && !MODES[game->info.mode]->shared;
}

static bool play(Troop *troop, int64_t seconds, Error *error) {
    int64_t began_us = os_now_us();
    bool good = true, anyone = true;
    for (int64_t turn = 0; good && anyone && os_now_us() - began_us < seconds * SECOND_US; turn++) {
        // Counted now, so that a round that runs late is followed at once.
        int64_t round = (os_now_us() - began_us) * TICKS_PER_SECOND / SECOND_US + 1;
        for (int32_t i = 0; i < STARTED_EACH_ROUND && good && troop->started < troop->count; i++)
            good = start_bot(troop, troop->started++, error);
        anyone = troop->started < troop->count;
        for (Recruit *recruit = troop->recruits; good && recruit < troop->recruits + troop->started;
             recruit++)
            if (recruit->bot != NULL) {
                good = rests(recruit, turn + (recruit - troop->recruits)) || update(troop, recruit, error);
                anyone = true;
            }
        os_sleep_us(began_us + round * SECOND_US / TICKS_PER_SECOND + 1 - os_now_us());
    }
    for (int32_t i = 0; i < troop->started; i++)
        if (troop->recruits[i].bot != NULL) dismiss(&troop->recruits[i]);
    return good;
}

static json_t *recruit_to_json(const Recruit *recruit) {
    const BotReport *report = &recruit->report;
    const SessionStats *stats = &recruit->stats;
    return json_pack("{ss sb sb sb sb si si si si si si si si si si ss ss}", "name", recruit->name, "joined",
                     report->joined, "finished", report->finished, "ranked", report->ranked, "held",
                     report->held, "ticks", report->ticks, "bread", report->loot, "crystals",
                     report->crystals, "kills", report->kills, "snapshots", stats->snapshots, "corrections",
                     stats->corrections, "inputs", stats->inputs, "late_inputs", stats->late_inputs,
                     "ping_ms", stats->ping_ms, "games", report->games, "run",
                     report->ranked ? id_to_text(report->run).text : "", "note", report->note);
}

static void print_recruit(const Recruit *recruit) {
    const BotReport *report = &recruit->report;
    printf("%s: %s", recruit->name,
           !report->joined     ? "did not join"
           : !report->finished ? "played"
           : report->held      ? "finished, held for review"
           : report->ranked    ? "finished, ranked"
                               : "finished, not ranked");
    if (report->finished)
        printf(", %s (%d ticks), loot %d", ticks_to_text(report->ticks).text, report->ticks, report->loot);
    printf("; %d crystals, %d kills, %d snapshots, %d corrections. %s\n", report->crystals, report->kills,
           recruit->stats.snapshots, recruit->stats.corrections, report->note);
}

// Gives whether every bot did what it was sent to do.
static bool report(const Troop *troop, Error *error) {
    json_t *list = json_array();
    bool good = true;
    for (const Recruit *recruit = troop->recruits; recruit < troop->recruits + troop->count; recruit++) {
        if (troop->options->json)
            json_array_append_new(list, recruit_to_json(recruit));
        else
            print_recruit(recruit);
        if (good && (recruit->report.failed || !recruit->report.joined))
            good = error_set(error, "%s: %s", recruit->name, recruit->report.note);
    }
    if (troop->options->json) tool_print_json(json_pack("{sO}", "bots", list));
    json_decref(list);
    return good;
}

static bool check_names(const ToolOptions *options, Error *error) {
    Name name;
    Error cause;
    if (options->name != NULL && !name_parse(options->name, &name, &cause))
        return error_set(error, "--name: %s", cause.text);
    return options->room == NULL || name_parse(options->room, &name, &cause) ||
           error_set(error, "--room: %s", cause.text);
}

static bool choose_strength(const char *name, BotDef *def, Error *error) {
    for (int32_t i = 0; i < STRENGTH_COUNT && name != NULL; i++)
        if (strcmp(name, STRENGTHS[i].name) == 0) def->hold_ticks = STRENGTHS[i].hold_ticks;
    return name == NULL || def->hold_ticks > 0 ||
           error_set(error, "--strength is easy, medium or hard, not '%s'", name);
}

int tool_bots(const ToolOptions *options) {
    Error error;
    Troop troop = {.options = options,
                   .count = int_max(options->count, 1),
                   .def = {.session = {.bot = true, .password = options->password},
                           .join = {.character = -1, .ready = true}}};
    BotDef *def = &troop.def;
    if (!tool_mode(options, &def->join.mode, &error) || !choose_strength(options->strength, def, &error))
        return tool_misused(&error);
    if (!check_names(options, &error) || !tool_server(options, &def->session, &error))
        return tool_fail(&error);
    TEXT_COPY(def->join.level, options->level);
    // Without --room, the rooms of --room-size get a name that no other troop has.
    KeyPair token = key_generate();
    snprintf(def->join.room, NAME_SIZE, options->room != NULL ? "%s" : "bots %.6s",
             options->room != NULL ? options->room : key_to_text(&token.public_key).text);
    Replay *run = options->play != NULL ? replay_read(options->play, &error) : NULL;
    if (options->play != NULL && run == NULL) return tool_fail(&error);
    def->run = run;
    int64_t seconds = options->seconds > 0 ? options->seconds
                      : run != NULL        ? run->head.ticks / TICKS_PER_SECOND + RESULT_WAIT_SECONDS
                                           : USUAL_SECONDS;
    def->session.scratch = memory_alloc(1, path_scratch_size());
    troop.recruits = memory_alloc((size_t)troop.count, sizeof(Recruit));
    os_allow_open_files(troop.count + SPARE_FILES);
    bool good = (run == NULL || replay_is_current(run) ||
                 error_set(&error, "%s was played under other rules", options->play)) &&
                play(&troop, seconds, &error) && report(&troop, &error);
    free(troop.recruits);
    free(def->session.scratch);
    replay_free(run);
    return good ? EXIT_SUCCESS : tool_fail(&error);
}
