#include "client/play/bot.h"

#include "shared/base/memory.h"
#include "shared/games/modes.h"

struct Bot {
    BotDef def;
    Session *session;
    BotReport report;
    int32_t game;            // the number of the one being played, or -1
    int32_t crystals, kills; // in it
    int32_t result_game, result_attempt;
    Random random;
    Pilot *pilot;
    Controls *script; // of the run
    int32_t script_ticks;
};

static void read_script(Bot *bot, const Replay *run) {
    bot->script = memory_alloc((size_t)run->head.ticks + 1, sizeof(Controls));
    for (ReplayCursor cursor = replay_cursor(run); replay_cursor_next(&cursor);) {
        if (bot->script_ticks == 0) bot->def.join.character = cursor.inputs[0].loadout.character;
        bot->script[bot->script_ticks++] = cursor.inputs[0].controls;
    }
}

Bot *bot_create(const BotDef *def, int64_t now_us) {
    Bot *bot = memory_alloc(1, sizeof *bot);
    bot->def = *def;
    if (def->hold_ticks == 0) bot->def.hold_ticks = STRENGTHS[STRENGTH_COUNT - 1].hold_ticks;
    bot->game = bot->result_game = -1;
    bot->random = random_stream(def->seed, 0);
    if (def->run != NULL) read_script(bot, def->run);
    bot->session = session_create(&def->session, now_us);
    session_join(bot->session, &bot->def.join);
    return bot;
}

void bot_destroy(Bot *bot) {
    if (bot == NULL) return;
    session_destroy(bot->session);
    if (bot->pilot != NULL) pilot_destroy(bot->pilot);
    free(bot->script);
    free(bot);
}

static Controls steer(void *context, const World *world, const Level *level, int32_t slot) {
    Bot *bot = context;
    if (bot->script != NULL) return bot->script[int_min(world->head.tick, bot->script_ticks)];
    if (bot->pilot == NULL)
        bot->pilot = pilot_create((uint32_t)random_below(&bot->random, INT32_MAX), bot->def.hold_ticks);
    return pilot_steer(bot->pilot, world, level, slot, bot->def.session.scratch);
}

static void give_up(Bot *bot, const char *why) {
    bot->report.done = bot->report.failed = true;
    TEXT_COPY(bot->report.note, why);
}

static void begin_game(Bot *bot, const GameView *game) {
    bot->game = game->info.game;
    bot->report.joined = true;
    bot->report.crystals += bot->crystals;
    bot->report.kills += bot->kills;
    bot->crystals = bot->kills = 0;
    if (bot->pilot != NULL) pilot_destroy(bot->pilot);
    bot->pilot = NULL;
    const Replay *run = bot->def.run;
    if (run != NULL &&
        (run->head.level_hash != game->level->hash || (int32_t)run->head.mode != game->info.mode))
        give_up(bot, "The run was made on another level, or in another mode, than this room's.");
}

static void take_result(Bot *bot, const ResultMessage *result) {
    BotReport *report = &bot->report;
    if (result->game != bot->result_game || result->attempt != bot->result_attempt) report->games++;
    bot->result_game = result->game;
    bot->result_attempt = result->attempt;
    report->finished |= result->outcome == OUTCOME_WON || MODES[result->mode]->endless;
    report->ranked |= result->verdict == VERDICT_RANKED;
    report->held = result->verdict == VERDICT_HELD;
    report->ticks = result->ticks;
    report->loot = result->loot;
    if (result->verdict == VERDICT_RANKED) report->run = result->run;
    TEXT_COPY(report->note, result->note);
    report->done = bot->script != NULL && result->verdict != VERDICT_WAITING;
}

static void follow_game(Bot *bot, const GameView *game) {
    if (game->info.game < 0) { // the server has lost this game, and may give the next one its number
        bot->game = -1;
        return;
    }
    if (game->info.game != bot->game) begin_game(bot, game);
    const World *world = session_confirmed_world(bot->session);
    if (MODES[mode_of_game(MODES[game->info.mode]->game)]->progress->kept && game->info.slot >= 0) {
        bot->crystals = int_max(bot->crystals, world->players[game->info.slot].loot);
        bot->kills = int_max(bot->kills, world->players[game->info.slot].kills);
    }
    if (bot->script == NULL && game->outcome != OUTCOME_PLAYING) session_restart(bot->session);
    if (bot->script != NULL && game->outcome == OUTCOME_PLAYING &&
        world->head.tick > bot->script_ticks + TICKS_PER_SECOND)
        give_up(bot, "The run's inputs ran out before the game ended.");
}

void bot_update(Bot *bot, int64_t now_us) {
    if (bot->report.done) return;
    Session *session = bot->session;
    session_update(session, now_us, steer, bot);
    if (session_result(session) != NULL)
        take_result(bot, session_result(session));
    else
        bot->result_game = -1; // after a restart, the next result may have the last one's numbers
    if (bot->report.done) return;
    if (session_game(session) != NULL) follow_game(bot, session_game(session));
    if (session_is_over(session))
        give_up(bot, session_status(session)->why.text);
    else if (session_join_request(session)->state == REQUEST_REFUSED)
        give_up(bot, session_join_request(session)->why);
}

BotReport bot_report(const Bot *bot) {
    BotReport report = bot->report;
    report.crystals += bot->crystals;
    report.kills += bot->kills;
    return report;
}

Session *bot_session(const Bot *bot) {
    return bot->session;
}
