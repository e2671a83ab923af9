#include "tests/unit/chamber/run.h"

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/search/pilot.h"

static void note(Run *run, const World *world, const Level *set, const Event *event) {
    if (event->kind == EVENT_DIED || event->kind == EVENT_SPLASHED) {
        bool fell = event->y > world_room(world, set)->height * TILE;
        run->cause = event->what >= 0 ? event->what : fell ? CAUSE_FALL : CAUSE_TERRAIN;
    }
    if (event->kind != EVENT_UPGRADED || event->who != 0 || run->pick_count == RUN_MAX_PICKS) return;
    Pick *pick = &run->picks[run->pick_count++];
    *pick = (Pick){.round = chamber_round(world), .taken = (Gift)event->what};
    for (int32_t i = 0; i < XYLO_OFFERS; i++)
        pick->offers[i] = (Gift)(chamber_state(world)->xylos[0].offers[i] - 1);
}

static bool goes_on(const World *world, int32_t most_rounds) {
    return world->head.outcome == OUTCOME_PLAYING && world->head.loot < most_rounds &&
           world->head.tick - world->head.room_since < RUN_STALL_TICKS;
}

Run run_play(const Level *set, RunDef def) {
    World *world = memory_alloc(1, sizeof *world);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Pilot *pilots[PARTY_MAX] = {0};
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    Events events;
    Run run = {0};
    world_init(world, set, MODE_CHAMBER, def.seed);
    for (int32_t slot = 0; slot < def.party; slot++)
        pilots[slot] =
            pilot_create(def.seed * PARTY_MAX + (uint32_t)slot, STRENGTHS[def.strength].hold_ticks);
    while (goes_on(world, def.most_rounds)) {
        if (def.before_tick != NULL) def.before_tick(world);
        for (int32_t slot = 0; slot < def.party; slot++)
            inputs[slot] =
                (Input){.controls = pilot_steer(pilots[slot], world, set, slot, scratch), .seat = SEAT_TAKEN};
        int64_t start_ns = def.times_ns != NULL ? os_thread_cpu_ns() : 0;
        world_step(world, set, inputs, scratch, &events);
        if (def.times_ns != NULL) def.times_ns[world->head.tick - 1] = os_thread_cpu_ns() - start_ns;
        for (int32_t i = 0; i < events.count; i++) note(&run, world, set, &events.items[i]);
    }
    run.rounds = world->head.loot;
    run.ticks = world->head.tick;
    run.wounds = world->players[0].wounds;
    run.room = world->head.room;
    if (run.rounds >= def.most_rounds || run.ticks == WORLD_MAX_TICKS)
        run.cause = CAUSE_NONE;
    else if (world->head.outcome == OUTCOME_PLAYING)
        run.cause = CAUSE_STALL;
    for (int32_t slot = 0; slot < def.party; slot++) pilot_destroy(pilots[slot]);
    free(scratch);
    free(world);
    return run;
}
