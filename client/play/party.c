// A shared world runs on the server's clock. The client runs ahead of it, just far enough that its inputs
// arrive in time, and predicts the whole world from the newest snapshot.
#include <math.h>

#include "client/play/play.h"
#include "client/play/smoothing.h"
#include "client/play/standings.h"
#include "shared/base/memory.h"
#include "shared/protocol/baselines.h"
#include "shared/protocol/delta.h"
#include "shared/protocol/inputs.h"

enum {
    MAX_LEAD_TICKS = 90,    // without snapshots, the world stops after this
    MAX_HARVEST_TICKS = 30, // events that were missed for longer than this stay unplayed
    MOVES_KEPT = 128,
};

typedef struct {
    int32_t until; // the tick after the step that it is for
    Controls controls;
    uint32_t check; // as last predicted
} PartyMove;

typedef struct {
    Play play;
    Clock clock;
    int32_t newest;              // frame
    const World *truth;          // that frame's world, or the first
    int32_t tick;                // predicted; it goes on when the world has ended
    int32_t first_move, arrived; // the moves since the last gap, and how far the server has them
    int32_t last_stamp, late_inputs;
    bool lost, has_news;
    int64_t advanced_at_us, sent_at_us, resumed_at_us;
    PartyMove moves[MOVES_KEPT];
    EventFilter filter;
    Smoothing smoothing;
    Baselines frames;
    World first, world, before, spare;
} PartyPlay;

static const World *confirmed(const Play *play) {
    return ((const PartyPlay *)play)->truth;
}

static PartyMove *move_from(PartyPlay *party, int32_t tick) {
    PartyMove *move = &party->moves[tick % MOVES_KEPT];
    return move->until == tick + 1 ? move : NULL;
}

static void step(PartyPlay *party, World *world, const Input inputs[WORLD_MAX_PLAYERS]) {
    const PlayDef *def = &party->play.def;
    Events events;
    world_step(world, def->view->level, inputs, def->scratch, def->bot ? NULL : &events);
    if (!def->bot) event_filter_pass(&party->filter, &events, world->head.tick, &party->play.events);
}

// Steps with our own move for this tick, and the others holding what they hold in `known`.
static void predict(PartyPlay *party, World *world, const World *known) {
    const GameMessage *info = &party->play.def.view->info;
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        if (world->players[slot].seat != SEAT_EMPTY)
            inputs[slot] = (Input){.controls = controls_held(known->players[slot].controls),
                                   .seat = world->players[slot].seat};
    PartyMove *move = move_from(party, world->head.tick);
    if (move != NULL) inputs[info->slot] = (Input){move->controls, SEAT_TAKEN, info->loadout};
    step(party, world, inputs);
    if (move != NULL) move->check = player_check(&world->players[info->slot]);
}

// Drawing blends the world with the one before it, which a bot does without.
static void keep_before(PartyPlay *party) {
    if (!party->play.def.bot) world_copy(&party->before, &party->world);
}

static void predict_again(PartyPlay *party) {
    const World *truth = party->truth;
    bool smoothed = !party->play.def.bot && party->tick >= truth->head.tick;
    if (smoothed) world_copy(&party->spare, &party->world);
    world_copy(&party->world, truth);
    party->tick = int_clamp(party->tick, truth->head.tick, truth->head.tick + MAX_LEAD_TICKS);
    if (party->tick == truth->head.tick) keep_before(party);
    for (int32_t tick = truth->head.tick; tick < party->tick; tick++) {
        if (tick + 1 == party->tick) keep_before(party);
        predict(party, &party->world, &party->world);
    }
    if (smoothed) smoothing_add(&party->smoothing, &party->spare, &party->world);
}

// A stepped snapshot holds the inputs since its baseline, and the hash of the world that they lead to.
static bool step_to(PartyPlay *party, const SnapshotMessage *snapshot, const World *baseline, World *world) {
    BitReader reader = blob_reader(snapshot->delta);
    uint32_t hash = bits_get(&reader, 32);
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    if (snapshot->clock - baseline->head.tick > FRAMES_KEPT * TICKS_PER_FRAME) return false;
    for (int32_t tick = baseline->head.tick; tick < snapshot->clock; tick++) {
        inputs_get(&reader, inputs, mode_seats(MODES[world->head.mode]));
        if (reader.failed) return false;
        if (tick == world->head.tick) step(party, world, inputs);
    }
    party->lost = (uint32_t)world_hash(world) != hash;
    return true;
}

// The world in a delta has no events. Stepping there from the last one finds those that prediction missed.
static void harvest_events(PartyPlay *party, const World *from, const World *to) {
    if (party->play.def.bot || to->head.tick - from->head.tick > MAX_HARVEST_TICKS) return;
    world_copy(&party->before, from);
    for (int32_t tick = from->head.tick; tick < to->head.tick; tick++) predict(party, &party->before, to);
}

static void follow_clock(PartyPlay *party, const SnapshotMessage *snapshot, int64_t now_us) {
    const GameView *view = party->play.def.view;
    if (view->paused || view->roster.paused != 0 || view->outcome != OUTCOME_PLAYING) return;
    if (play_spectating(&party->play)) {
        clock_sample(&party->clock, snapshot->clock, now_us);
    } else if (snapshot->heard_at != NOT_HEARD && snapshot->heard_stamp != party->last_stamp) {
        party->last_stamp = snapshot->heard_stamp;
        int64_t sent_at_us = now_us - (now_us / 1000 + STAMPS - snapshot->heard_stamp) % STAMPS * 1000;
        if (sent_at_us >= party->resumed_at_us) clock_sample(&party->clock, snapshot->heard_at, sent_at_us);
    }
}

static void accept(PartyPlay *party, const SnapshotMessage *snapshot, const PartyMove *predicted) {
    const PlayDef *def = &party->play.def;
    // The server never goes back to a baseline before one that it has used.
    int32_t base = snapshot->baseline_age > 0 ? snapshot->frame - snapshot->baseline_age : 0;
    const World *truth = party->truth = baselines_keep(&party->frames, snapshot->frame, &party->spare, base);
    party->newest = snapshot->frame;
    def->stats->snapshots++;
    def->stats->corrections +=
        predicted != NULL && predicted->check != player_check(&truth->players[def->view->info.slot]);
    def->stats->late_inputs += int_clamp(snapshot->late_inputs - party->late_inputs, 0, MAX_LEAD_TICKS);
    party->late_inputs = snapshot->late_inputs;
    party->arrived = snapshot->input_tick;
    party->has_news = true;
    def->view->outcome = (Outcome)truth->head.outcome;
    if (MODES[truth->head.mode]->contest) standings_sort_by_loot(&def->view->roster, truth);
}

static bool receive(Play *play, const Message *message, int64_t now_us) {
    PartyPlay *party = (PartyPlay *)play;
    const SnapshotMessage *snapshot = &message->snapshot;
    if (message->kind != MESSAGE_SNAPSHOT) return false;
    const World *last = party->truth, *baseline = &party->first;
    if (snapshot->baseline_age > 0)
        baseline = baselines_find(&party->frames, snapshot->frame - snapshot->baseline_age);
    if (snapshot->frame <= party->newest || baseline == NULL) return true;
    const PartyMove *move = snapshot->clock > last->head.tick ? move_from(party, snapshot->clock - 1) : NULL;
    const PartyMove predicted = move != NULL ? *move : (PartyMove){0};
    event_filter_rewind(&party->filter, last->head.tick);
    world_copy(&party->spare, snapshot->stepped != 0 ? last : baseline);
    if (snapshot->stepped != 0) {
        if (!step_to(party, snapshot, baseline, &party->spare)) return false;
        if (party->lost) return true;
    } else {
        BitReader reader = blob_reader(snapshot->delta);
        if (!world_get_delta(&reader, &party->spare, play->def.view->level)) return false;
        party->lost = false;
        harvest_events(party, last, &party->spare);
    }
    accept(party, snapshot, move != NULL ? &predicted : NULL);
    follow_clock(party, snapshot, now_us);
    return true;
}

static void take_tick(PartyPlay *party, ControlSource source, void *context) {
    const GameView *view = party->play.def.view;
    if (!play_spectating(&party->play)) {
        if (party->tick == 0 || move_from(party, party->tick - 1) == NULL) party->first_move = party->tick;
        Controls controls = source(context, &party->world, view->level, view->info.slot);
        party->moves[party->tick % MOVES_KEPT] =
            (PartyMove){party->tick + 1, controls_tidied(controls, (Mode)view->info.mode), 0};
        party->play.def.stats->inputs++;
        party->sent_at_us = 0;
    }
    party->tick++;
    keep_before(party);
    predict(party, &party->world, &party->world);
}

static void advance(Play *play, int64_t now_us, ControlSource source, void *context) {
    PartyPlay *party = (PartyPlay *)play;
    GameView *view = play->def.view;
    if (party->has_news) predict_again(party);
    party->has_news = false;
    view->paused = play_spectating(play) ? view->roster.paused != 0
                                         : play->wants_pause && roster_is_alone(&view->roster);
    if (view->paused) {
        clock_hold(&party->clock, now_us - party->advanced_at_us);
        party->resumed_at_us = now_us;
    }
    party->advanced_at_us = now_us;
    view->countdown_ticks = view->roster.phase == PHASE_COUNTDOWN ? view->roster.countdown_ticks : 0;
    if (!party->clock.set || view->outcome != OUTCOME_PLAYING) return;
    double clock = clock_read(&party->clock, now_us);
    view->countdown_ticks = (int32_t)fmax(ceil(-clock), 0);
    int32_t last_tick = int_min(party->truth->head.tick + MAX_LEAD_TICKS, WORLD_MAX_TICKS);
    while (!view->paused && party->tick < clock && party->tick < last_tick) take_tick(party, source, context);
}

static bool compose(Play *play, int64_t now_us, InputsMessage *message, BitWriter *controls) {
    PartyPlay *party = (PartyPlay *)play;
    if (play->def.view->roster.phase == PHASE_LOBBY ||
        ticks_of_us(now_us - party->sent_at_us) < TICKS_PER_FRAME - 0.5)
        return false;
    party->sent_at_us = now_us;
    message->frame_seen = party->newest;
    message->lost = party->lost;
    message->paused = play->def.view->paused;
    message->first_tick = int_max(int_max(party->first_move, party->arrived), party->tick - MOVES_KEPT);
    Controls before = {0};
    for (const PartyMove *move; (move = move_from(party, message->first_tick + message->count)) != NULL;
         message->count++) {
        controls_put(controls, before, move->controls);
        before = move->controls;
    }
    return true;
}

// Nobody is seated before the first tick, so show the room where that will put them.
static void draw_before_start(PartyPlay *party, Scene *scene, int32_t slot) {
    const GameView *view = party->play.def.view;
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    for (const RosterEntry *member = view->roster.members; member < view->roster.members + view->roster.count;
         member++)
        if (member->slot < WORLD_MAX_PLAYERS)
            inputs[member->slot] = (Input){.seat = SEAT_TAKEN, .loadout.character = member->character};
    if (view->info.slot >= 0) inputs[slot] = (Input){.seat = SEAT_TAKEN, .loadout = view->info.loadout};
    world_copy(&party->spare, &party->first);
    world_step(&party->spare, view->level, inputs, party->play.def.scratch, NULL);
    party->spare.head.tick = 0;
    scene_from_worlds(scene, view->level, &party->spare, &party->spare, 0, slot);
}

static void draw(Play *play, int64_t now_us, Scene *scene) {
    PartyPlay *party = (PartyPlay *)play;
    const GameView *view = play->def.view;
    int32_t slot = play_spectating(play) ? int_min(play->follow, mode_seats(MODES[view->info.mode]) - 1)
                                         : view->info.slot;
    if (party->world.head.tick == 0) {
        draw_before_start(party, scene, slot);
    } else {
        double ahead =
            party->clock.set
                ? party->tick - clock_read(&party->clock, view->paused ? party->advanced_at_us : now_us)
                : 0;
        scene_from_worlds(scene, view->level, play->def.bot ? &party->world : &party->before, &party->world,
                          (float)fmin(fmax(1 - ahead, 0), 1), slot);
        smoothing_apply(&party->smoothing, scene, now_us);
    }
    for (Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        const RosterEntry *member =
            figure->type == FIGURE_PLAYER ? roster_entry(&view->roster, figure->id) : NULL;
        if (member == NULL) continue;
        figure->name = member->name;
        figure->outfit = member->outfit;
    }
}

static void destroy(Play *play) {
    baselines_clear(&((PartyPlay *)play)->frames);
    free(play);
}

Play *party_create(const PlayDef *def) {
    static const PlayClass CLASS = {receive, advance, compose, draw, NULL, NULL, confirmed, destroy};
    PartyPlay *party = memory_alloc(1, sizeof *party);
    party->play.class = &CLASS;
    party->play.def = *def;
    party->last_stamp = -1;
    // A player's margin is a tick for the wait until it is sent, and one for a lost packet. A spectator keeps
    // just ahead of the snapshots.
    party->clock = (Clock){.quantile = 0.9, .margin_ticks = play_spectating(&party->play) ? 1 : 2.5};
    world_init(&party->first, def->view->level, (Mode)def->view->info.mode, def->view->info.seed);
    world_copy(&party->world, &party->first);
    keep_before(party);
    party->truth = &party->first;
    return &party->play;
}
