// A racer's world takes one tick for each input, here as on the server, so the client never waits and never
// guesses. It only has to get every input there, in order.
#include <math.h>

#include "client/play/onlooker.h"
#include "client/play/standings.h"
#include "shared/base/memory.h"
#include "shared/protocol/delta.h"
#include "shared/protocol/inputs.h"
#include "shared/replay/recorder.h"

// Further behind than this, a run is not ranked, and the time is let go.
enum { MAX_CATCH_UP_TICKS = 6 * TICKS_PER_SECOND };
enum { MAX_DELIVERY_TICKS = MAX_CATCH_UP_TICKS + 2 * TICKS_PER_SECOND };

typedef struct {
    Controls controls;
    uint32_t check; // after them
} RaceMove;

typedef struct {
    int32_t number, count;
    int32_t arrived, played; // how many of the moves the server has, and has stepped
    bool paused;
    RaceMove *moves;
} RaceAttempt;

typedef struct {
    Play play;
    RaceAttempt attempt;
    RaceAttempt finished; // an earlier one that the server has yet to play to its end; else without moves
    double began_at;      // in ticks of our own clock
    int64_t advanced_at_us, sent_at_us, won_at_us;
    int32_t newest_frame;
    bool lost, urgent;
    int32_t skipped_ticks; // before a checkpoint that is practised from; the attempt then gets no moves
    int32_t *standings;
    Onlooker *onlooker; // NULL until it is needed
    Rivals rivals;
    World world, before, preview;
} RacePlay;

static const Level *level_of(const RacePlay *race) {
    return race->play.def.view->level;
}

static void begin_world(RacePlay *race, World *world) {
    world_init(world, level_of(race), race->play.def.view->info.mode, race->play.def.view->info.seed);
}

static void step(RacePlay *race, World *world, Controls controls, Events *events) {
    world_step_alone(world, level_of(race), controls, race->play.def.scratch, events);
}

static bool has_begun(const RacePlay *race) {
    return race->world.head.tick > race->skipped_ticks;
}

static void restart(Play *play, int32_t checkpoint, int32_t tick) {
    RacePlay *race = (RacePlay *)play;
    GameView *view = play->def.view;
    if (play_spectating(play) || (race->world.head.tick == 0 && checkpoint == 0)) return;
    bool worth_sending =
        race->world.head.outcome == OUTCOME_WON && race->skipped_ticks == 0 && race->finished.moves == NULL;
    if (worth_sending)
        race->finished = race->attempt;
    else
        free(race->attempt.moves);
    race->attempt = (RaceAttempt){.number = race->attempt.number + 1};
    race->lost = view->watching = false;
    play->follow = view->info.slot;
    begin_world(race, &race->world);
    if (checkpoint > 0) world_skip_to(&race->world, view->level, checkpoint, tick, play->def.scratch);
    world_copy(&race->before, &race->world);
    race->skipped_ticks = race->world.head.tick;
    view->attempt = race->attempt.number;
    view->outcome = OUTCOME_PLAYING;
    view->practice = view->info.practice != 0 || checkpoint > 0;
}

static void record_finish(RacePlay *race) {
    const GameView *view = race->play.def.view;
    if (race->play.def.bot || view->practice) return;
    Controls *controls = memory_alloc((size_t)race->attempt.count, sizeof *controls);
    for (int32_t i = 0; i < race->attempt.count; i++) controls[i] = race->attempt.moves[i].controls;
    race->play.finish = replay_with_loadout(view->level, view->info.mode, view->info.seed, view->info.loadout,
                                            controls, race->attempt.count, race->play.def.scratch);
    free(controls);
}

static void take_tick(RacePlay *race, Controls controls) {
    RaceAttempt *attempt = &race->attempt;
    Events events;
    if (!race->play.def.bot) world_copy(&race->before, &race->world);
    step(race, &race->world, controls, &events);
    if (!race->play.def.bot) event_queue_add(&race->play.events, events.items, events.count);
    race->play.def.view->outcome = (Outcome)race->world.head.outcome;
    if (race->skipped_ticks > 0) return;
    attempt->moves = memory_grow(attempt->moves, attempt->count, sizeof(RaceMove));
    attempt->moves[attempt->count++] = (RaceMove){controls, player_check(&race->world.players[0])};
    race->play.def.stats->inputs++;
    if (race->world.head.outcome == OUTCOME_WON) race->won_at_us = race->advanced_at_us;
    if (race->world.head.outcome == OUTCOME_WON) record_finish(race);
    race->urgent |= attempt->count == 1 || race->world.head.outcome != OUTCOME_PLAYING;
}

// A finisher waits until the server has played the whole run, since until then a world may be their own.
static void choose_view(RacePlay *race) {
    GameView *view = race->play.def.view;
    bool done =
        view->outcome != OUTCOME_PLAYING && race->attempt.played == race->attempt.count && !race->lost;
    bool watching = play_spectating(&race->play) || (done && race->play.follow != view->info.slot);
    if (watching && race->onlooker == NULL) race->onlooker = memory_alloc(1, sizeof(Onlooker));
    if (watching && !view->watching) {
        begin_world(race, &race->preview);
        onlooker_take(race->onlooker, &race->preview, race->advanced_at_us);
    }
    view->watching = watching;
}

static void advance(Play *play, int64_t now_us, ControlSource source, void *context) {
    RacePlay *race = (RacePlay *)play;
    GameView *view = play->def.view;
    double now = ticks_of_us(now_us), elapsed = ticks_of_us(now_us - race->advanced_at_us);
    race->advanced_at_us = now_us;
    view->countdown_ticks = view->roster.phase == PHASE_COUNTDOWN
                                ? (int32_t)fmax(ceil(ticks_of_us(play->go_at_us - now_us)), 0)
                                : 0;
    view->paused = play->wants_pause && !play_spectating(play);
    choose_view(race);
    if (view->watching) onlooker_advance(race->onlooker, &play->def, now_us);
    if (play_spectating(play) || view->roster.phase == PHASE_LOBBY || view->countdown_ticks > 0 ||
        view->outcome != OUTCOME_PLAYING)
        return;
    if (view->paused) {
        race->began_at += elapsed;
        race->attempt.paused |= race->attempt.count > 0;
        view->practice |= race->attempt.paused;
        return;
    }
    if (!has_begun(race)) {
        Controls first = controls_tidied(source(context, &race->world, view->level, 0), view->info.mode);
        if (first.buttons == 0 && !play->def.bot) return;
        // Half way into the first tick, so that this very frame shows it.
        race->began_at = now - race->world.head.tick - 0.5;
        take_tick(race, first);
    }
    race->began_at = fmax(race->began_at, now - race->world.head.tick - MAX_CATCH_UP_TICKS);
    while (race->world.head.tick < now - race->began_at && view->outcome == OUTCOME_PLAYING)
        take_tick(race, controls_tidied(source(context, &race->world, view->level, 0), view->info.mode));
}

static bool compose(Play *play, int64_t now_us, InputsMessage *message, BitWriter *controls) {
    RacePlay *race = (RacePlay *)play;
    if (!race->urgent && ticks_of_us(now_us - race->sent_at_us) < TICKS_PER_FRAME - 0.5) return false;
    race->urgent = false;
    race->sent_at_us = now_us;
    const RaceAttempt *attempt = race->finished.moves != NULL ? &race->finished : &race->attempt;
    message->attempt = attempt->number;
    message->frame_seen = race->rivals.newest;
    message->lost = race->lost && attempt == &race->attempt;
    message->paused = attempt->paused;
    if (!play->def.view->watching) message->follow = play->def.view->info.slot;
    message->first_tick = int_min(attempt->arrived, attempt->count);
    message->count = int_min(attempt->count - message->first_tick, INPUTS_PER_MESSAGE);
    Controls before = {0};
    for (int32_t tick = message->first_tick; tick < message->first_tick + message->count; tick++) {
        controls_put(controls, before, attempt->moves[tick].controls);
        before = attempt->moves[tick].controls;
    }
    return true;
}

static bool read_preview(RacePlay *race, Blob delta) {
    BitReader reader = blob_reader(delta);
    begin_world(race, &race->preview);
    return world_get_delta(&reader, &race->preview, level_of(race));
}

// The server's word stands: go on from its world.
static bool recover(RacePlay *race, const RaceMessage *message) {
    if (!read_preview(race, message->world)) return false;
    world_copy(&race->world, &race->preview);
    RaceAttempt *attempt = &race->attempt;
    for (int32_t tick = message->tick; tick <= attempt->count; tick++) {
        if (tick > 0) attempt->moves[tick - 1].check = player_check(&race->world.players[0]);
        if (tick < attempt->count) step(race, &race->world, attempt->moves[tick].controls, NULL);
    }
    world_copy(&race->before, &race->world);
    race->play.def.view->outcome = (Outcome)race->world.head.outcome;
    race->lost = false;
    return true;
}

static bool follow_progress(RacePlay *race, const RaceMessage *message) {
    if (race->finished.moves != NULL && message->attempt == race->finished.number) {
        race->finished.arrived = message->tick + message->waiting;
        if (message->tick >= race->finished.count) {
            free(race->finished.moves);
            race->finished.moves = NULL;
        }
    }
    RaceAttempt *attempt = &race->attempt;
    if (message->attempt != attempt->number) return true;
    if (message->tick > attempt->count) return false;
    attempt->arrived = message->tick + message->waiting;
    attempt->played = message->tick;
    if (race->lost) return message->world.size == 0 || recover(race, message);
    race->lost = message->tick > 0 && attempt->moves[message->tick - 1].check != message->check;
    race->play.def.stats->corrections += race->lost;
    return true;
}

static bool follow_racer(RacePlay *race, const RaceMessage *message, int64_t now_us) {
    if (message->world.size == 0) return true;
    if (!read_preview(race, message->world)) return false;
    onlooker_take(race->onlooker, &race->preview, now_us);
    return true;
}

static bool receive(Play *play, const Message *message, int64_t now_us) {
    RacePlay *race = (RacePlay *)play;
    if (message->kind != MESSAGE_RACE || !rivals_receive(&race->rivals, &message->race, now_us)) return false;
    if (message->race.frame <= race->newest_frame) return true;
    race->newest_frame = message->race.frame;
    play->def.stats->snapshots++;
    if (race->standings != NULL)
        standings_sort(&play->def.view->roster, &race->rivals, level_of(race), race->standings);
    return play->def.view->watching ? follow_racer(race, &message->race, now_us)
                                    : follow_progress(race, &message->race);
}

static void draw_world(RacePlay *race, const World *before, const World *world, double tick, Scene *scene) {
    if (world->head.tick == 0) {
        // Nobody is seated before the first input, so show the racer where that will put them.
        world_copy(&race->preview, world);
        step(race, &race->preview, (Controls){0}, NULL);
        race->preview.head.tick = 0;
        before = world = &race->preview;
        tick = -1;
    }
    scene_from_worlds(scene, level_of(race), before, world,
                      (float)fmin(fmax(1 - (world->head.tick - tick), 0), 1), 0);
}

static void draw(Play *play, int64_t now_us, Scene *scene) {
    RacePlay *race = (RacePlay *)play;
    const GameView *view = play->def.view;
    const Onlooker *onlooker = race->onlooker;
    if (view->watching)
        draw_world(race, &onlooker->before, &onlooker->world, ticks_of_us(now_us) - onlooker->began_at,
                   scene);
    else
        draw_world(race, play->def.bot ? &race->world : &race->before, &race->world,
                   ticks_of_us(view->paused ? race->advanced_at_us : now_us) - race->began_at, scene);
    const RosterEntry *own = roster_entry(&view->roster, view->info.slot);
    for (Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->own) {
            figure->kind = view->info.loadout.character;
            figure->name = own != NULL ? own->name : NULL;
            if (own != NULL) figure->outfit = own->outfit;
        }
    rivals_draw(&race->rivals, &view->roster, view->watching ? -1 : view->info.slot, now_us, scene);
    if (view->watching) onlooker_focus(scene, play->follow);
}

static bool delivering(const Play *play) {
    const RacePlay *race = (const RacePlay *)play;
    bool unplayed = race->finished.moves != NULL ||
                    (play->def.view->outcome == OUTCOME_WON && race->attempt.played < race->attempt.count);
    return unplayed && ticks_of_us(race->advanced_at_us - race->won_at_us) < MAX_DELIVERY_TICKS;
}

static const World *confirmed(const Play *play) {
    const RacePlay *race = (const RacePlay *)play;
    return play_spectating(play) ? &race->onlooker->world : &race->world;
}

static void destroy(Play *play) {
    RacePlay *race = (RacePlay *)play;
    free(race->attempt.moves);
    free(race->finished.moves);
    free(race->standings);
    free(race->onlooker);
    free(race);
}

Play *race_create(const PlayDef *def) {
    static const PlayClass CLASS = {receive, advance, compose, draw, restart, delivering, confirmed, destroy};
    RacePlay *race = memory_alloc(1, sizeof *race);
    race->play.class = &CLASS;
    race->play.def = *def;
    def->view->way_to_goal = race->standings = def->bot ? NULL : standings_map(def->view->level);
    rivals_init(&race->rivals);
    begin_world(race, &race->world);
    choose_view(race);
    return &race->play;
}
