// A race: a world for each racer, which takes one tick for each of their inputs. Rivals are sent as poses.
#include "server/core/pace.h"
#include "server/core/ranking.h"
#include "shared/protocol/delta.h"
#include "shared/protocol/inputs.h"
#include "shared/replay/recorder.h"

enum { MAX_STEPS_A_FRAME = 64 };

typedef struct {
    int32_t attempt;
    bool paused;
    Pace pace;
    Recorder *recorder; // NULL before the first tick and after the last
    Controls waiting[INPUTS_PER_MESSAGE];
    World world;
} Racer;

typedef struct {
    int32_t count;
    Pose poses[ROOM_MAX_MEMBERS];
} SentPoses;

typedef struct {
    Room *room;
    Pose at_start;
    Racer *racers[ROOM_MAX_MEMBERS];
    SentPoses frames[FRAMES_KEPT];
    World first;
    int32_t finishes;
} RaceGame;

static void *create(Room *room) {
    RaceGame *race = memory_alloc(1, sizeof *race);
    const Level *level = room->course->level;
    race->room = room;
    race->at_start = (Pose){level->start.x * TILE_PX + TILE_PX / 2, (level->start.y + 1) * TILE_PX,
                            PLAYER_STANDING, false};
    world_init(&race->first, level, room->mode, room->seed);
    return race;
}

static void begin_attempt(const RaceGame *race, Racer *racer, int32_t attempt) {
    recorder_destroy(racer->recorder);
    racer->recorder = NULL;
    racer->attempt = attempt;
    racer->paused = false;
    racer->pace = (Pace){0};
    world_copy(&racer->world, &race->first);
}

static void enter(void *game, const Member *member) {
    RaceGame *race = game;
    race->racers[member->slot] = memory_alloc(1, sizeof(Racer));
    begin_attempt(race, race->racers[member->slot], 0);
}

static void remove_racer(RaceGame *race, int32_t slot) {
    if (race->racers[slot] != NULL) recorder_destroy(race->racers[slot]->recorder);
    free(race->racers[slot]);
    race->racers[slot] = NULL;
}

static void destroy(void *game) {
    RaceGame *race = game;
    for (int32_t slot = 0; slot < ROOM_MAX_MEMBERS; slot++) remove_racer(race, slot);
    free(race);
}

static bool take_inputs(void *game, Member *member, const InputsMessage *inputs) {
    RaceGame *race = game;
    Racer *racer = race->racers[member->slot];
    if (race->room->phase == PHASE_COUNTDOWN || inputs->attempt < racer->attempt) return true;
    if (inputs->attempt > racer->attempt) {
        begin_attempt(race, racer, inputs->attempt);
        member->predates = member->awaited = false;
        member->client->active_at_us = race->room->context->clock->now_us; // practice shows no other sign
    }
    racer->paused |= inputs->paused != 0;
    int32_t received = racer->pace.received;
    int32_t end = int_min(inputs->first_tick + inputs->count, racer->world.head.tick + INPUTS_PER_MESSAGE);
    if (inputs->first_tick > received || end <= received || racer->world.head.outcome != OUTCOME_PLAYING)
        return true;
    BitReader reader = blob_reader(inputs->controls);
    Controls controls = {0};
    for (int32_t tick = inputs->first_tick; tick < end; tick++) {
        controls = controls_get(&reader, controls);
        if (tick >= received)
            racer->waiting[tick % INPUTS_PER_MESSAGE] = (Controls){.buttons = controls.buttons};
    }
    race->room->context->inputs += end - received;
    pace_arrival(&racer->pace, end, race->room->context->clock->now_us, race->room->context->clock->lost_us);
    return !reader.failed;
}

static void finish(RaceGame *race, Member *member) {
    Racer *racer = race->racers[member->slot];
    const WorldHeader *head = &racer->world.head;
    const char *flaw =
        racer->paused ? "A race that was paused is practice."
        : race->room->outdated && !member->predates
            ? "This level has changed. The room gets the new one when the runs under way have ended."
            : pace_flaw(&racer->pace);
    if (flaw == NULL && head->outcome == OUTCOME_WON && (member->ticks == 0 || head->tick < member->ticks)) {
        member->ticks = head->tick;
        member->loot = head->loot;
        member->finish_number = ++race->finishes;
        race->room->roster_changed = true;
    }
    ranking_submit(
        race->room,
        &(FinishedRun){
            .replay = recorder_finish(racer->recorder, &racer->world),
            .flaw = flaw,
            .had_bots = client_is_unranked(member->client, member->room->context->settings),
            .count = 1,
            .entrants = {{.member = member, .attempt = racer->attempt, .result.loot = head->loot}}});
    racer->recorder = NULL;
}

static void run(RaceGame *race, Member *member, int32_t most_steps) {
    Racer *racer = race->racers[member->slot];
    World *world = &racer->world;
    const Level *level = race->room->course->level;
    int32_t end = int_min(pace_allowed(&racer->pace, race->room->context->clock->now_us),
                          world->head.tick + most_steps);
    while (world->head.tick < end && world->head.outcome == OUTCOME_PLAYING) {
        Input inputs[WORLD_MAX_PLAYERS] = {
            {.controls = racer->waiting[world->head.tick % INPUTS_PER_MESSAGE], .seat = SEAT_TAKEN}};
        if (world->head.tick == 0) {
            inputs[0].loadout = member_loadout(member);
            racer->recorder = recorder_create(world, level);
        }
        member_note_controls(member, inputs[0].controls);
        world_step(world, level, inputs, race->room->context->scratch, NULL);
        recorder_add(racer->recorder, inputs, world);
        if (world->head.outcome != OUTCOME_PLAYING) finish(race, member);
    }
}

// After a stall of the server, a finish and a farewell may come together.
static void leave(void *game, Member *member) {
    run(game, member, INPUTS_PER_MESSAGE);
    remove_racer(game, member->slot);
}

static bool tick(void *game) {
    RaceGame *race = game;
    Room *room = race->room;
    // Nobody sees a racer between frames, and two steps together fetch a world into the cache once.
    if (!room_has_frame_due(room) && room->podium_ticks == 0) return false;
    int32_t finished = room->departed_count, running = 0;
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member)) break;
        member->predates &= race->racers[member->slot]->pace.received > 0; // not one who waits at the start
        run(race, member, MAX_STEPS_A_FRAME);
        const Racer *racer = race->racers[member->slot];
        member->awaited &= racer->pace.received > 0 && racer->world.head.outcome == OUTCOME_PLAYING;
        finished += member->ticks > 0;
        running += member->ticks == 0 && member->client->peer != NULL && !member->client->bot;
    }
    if (finished == 0 || room->phase != PHASE_PLAYING) return false;
    room->roster_changed |= room->podium_ticks == 0;
    room->podium_ticks = running == 0              ? 0
                         : room->podium_ticks == 0 ? PODIUM_WAIT_TICKS
                                                   : room->podium_ticks - 1;
    return room->podium_ticks == 0;
}

static const SentPoses *take_poses(RaceGame *race) {
    SentPoses *frame = &race->frames[race->room->frame % FRAMES_KEPT];
    frame->count = 0;
    for (int32_t slot = 0; slot < ROOM_MAX_MEMBERS; slot++) {
        const Racer *racer = race->racers[slot];
        frame->poses[slot] = racer == NULL                 ? (Pose){0}
                             : racer->world.head.tick == 0 ? race->at_start
                                                           : player_pose(&racer->world.players[0]);
        if (racer != NULL) frame->count = slot + 1;
    }
    return frame;
}

// Whose whole world a member is sent, or NULL.
static const Racer *racer_shown(const RaceGame *race, const Member *member) {
    if (!member_plays(member)) return race->racers[member->follow];
    const Racer *own = race->racers[member->slot];
    if (member->lost) return own;
    bool watches = own->world.head.outcome != OUTCOME_PLAYING && member->follow != member->slot;
    return watches ? race->racers[member->follow] : NULL;
}

static void send_frame(void *game) {
    RaceGame *race = game;
    static const SentPoses NOBODY;
    const Room *room = race->room;
    const SentPoses *frame = take_poses(race);
    uint64_t encoded = 0; // a bit for each age of baseline: the poses are the same for all who share one
    FOR_EACH_MEMBER (member, room) {
        if (!member_listens(member)) continue;
        int32_t age = member_baseline_age(member);
        BitWriter *poses = &room->context->blobs[age], *whole = &room->context->blobs[FRAMES_KEPT];
        if ((encoded >> age & 1) == 0) {
            encoded |= UINT64_C(1) << age;
            poses->bit_count = 0;
            bits_put_number(poses, (uint32_t)frame->count);
            poses_put_motion(poses,
                             (age > 0 ? &race->frames[(room->frame - age) % FRAMES_KEPT] : &NOBODY)->poses,
                             frame->poses, frame->count, age);
        }
        RaceMessage message = {.game = member->client->game,
                               .frame = room->frame,
                               .baseline_age = age,
                               .poses = blob_of(bits_written(poses))};
        const Racer *racer = member_plays(member) ? race->racers[member->slot] : NULL;
        if (racer != NULL) {
            message.attempt = racer->attempt;
            message.tick = racer->world.head.tick;
            message.waiting = racer->pace.received - message.tick;
            message.check = player_check(&racer->world.players[0]);
        }
        const Racer *shown = racer_shown(race, member);
        if (shown != NULL && room->frame % WHOLE_WORLD_FRAMES == 0) {
            whole->bit_count = 0;
            world_put_delta(whole, &race->first, &shown->world, SIZE_MAX);
            message.world = blob_of(bits_written(whole));
        }
        client_send(member->client, MESSAGE_RACE, &message);
    }
}

static int32_t merit(const void *game, const Member *member) {
    (void)game;
    return member->ticks > 0 ? WORLD_MAX_TICKS + 1 - member->ticks : 0;
}

const GameClass RACE_GAME = {create, destroy, enter, leave, take_inputs, tick, send_frame, NULL, NULL, merit};
