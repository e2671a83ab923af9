// Where the bot expects danger, and something to shoot at.
#include "shared/games/chamber/mind.h"
#include "shared/sim/fields.h"

enum { MARGIN = PX(2) };

static void add_peril(ForecastFrame *frame, Box box) {
    if (frame->peril_count < FRAME_PERILS)
        frame->perils[frame->peril_count++] =
            (Box){box.left - MARGIN, box.top - MARGIN, box.right + MARGIN, box.bottom + MARGIN};
}

static void note_actor(ForecastFrame *frame, const Step *step, const Actor *actor) {
    if (actor->state == ACTOR_ATTACKING) {
        Omen omen = chamber_omen(step->world, step->level, actor);
        for (int32_t i = 0; i < omen.zone_count; i++) add_peril(frame, omen.zones[i]);
    }
    if (!chamber_is_monster(actor)) return;
    add_peril(frame, actor_box(step, actor));
    if (frame->target_count == FRAME_TARGETS) return;
    Target *target = &frame->targets[frame->target_count++];
    target->box = actor_box(step, actor);
    for (int32_t side = -1; side <= 1; side++)
        target->open[side + 1] = !chamber_guards(step->world, actor, side);
}

static void note_frame(ForecastFrame *frame, const World *world, const Level *room) {
    const Step step = lab_glance(world, room);
    frame->peril_count = frame->target_count = 0;
    add_peril(frame, (Box){0, chamber_flood(world, room), room->width * TILE, FIELD_MAX_POSITION});
    for (int32_t i = 0; i < world->head.actor_count; i++) note_actor(frame, &step, &world->actors[i]);
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        if (world->shots[index].owner < 0) add_peril(frame, lab_shot_box(&world->shots[index]));
}

void forecast_make(Forecast *forecast, World *seen, const Level *set, int32_t from_tick, int32_t ticks,
                   PathScratch *scratch) {
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (seen->players[slot].seat != SEAT_EMPTY) inputs[slot].seat = SEAT_AWAY;
    // Nobody counts on a shot that has yet to land.
    Step step = lab_glance(seen, world_room(seen, set));
    FOR_EACH_BIT (index, seen->flying, WORLD_MAX_SHOTS)
        if (seen->shots[index].owner >= 0) shot_remove(&step, &seen->shots[index]);
    forecast->since = from_tick;
    forecast->count = int_min(ticks / FORECAST_STRIDE, FORECAST_FRAMES);
    for (int32_t i = 0; i < forecast->count; i++) {
        while (seen->head.tick < from_tick + i * FORECAST_STRIDE && seen->head.outcome == OUTCOME_PLAYING)
            world_step(seen, set, inputs, scratch, NULL);
        note_frame(&forecast->frames[i], seen, step.level);
    }
}

const ForecastFrame *forecast_at(const Forecast *forecast, int32_t tick) {
    int32_t index = int_max(tick - forecast->since, 0) / FORECAST_STRIDE;
    return index < forecast->count ? &forecast->frames[index] : NULL;
}
