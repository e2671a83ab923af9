#include "shared/sim/step.h"

// It rests at each end, which is when a person steps on or off.
enum { REST_TICKS = 20 };

static Vec path_point(const LevelObject *platform, int32_t index) {
    Cell offset = index > 0 ? platform->path[index - 1] : (Cell){0, 0};
    return (Vec){(platform->cell.x + offset.x) * TILE + platform->params[PLATFORM_WIDTH] * TILE / 2,
                 (platform->cell.y + offset.y) * TILE};
}

static int32_t leg_ticks(const LevelObject *platform, int32_t leg) {
    Vec from = path_point(platform, leg), to = path_point(platform, leg + 1);
    int64_t length = vec_length((Vec){to.x - from.x, to.y - from.y});
    return int_max(
        1, (int32_t)(length * TICKS_PER_SECOND / (int_max(platform->params[PLATFORM_SPEED], 1) * TILE)));
}

Vec platform_position(const LevelObject *platform, int32_t tick) {
    int32_t legs[OBJECT_MAX_PATH], one_way = 0;
    for (int32_t leg = 0; leg < platform->path_count; leg++) one_way += legs[leg] = leg_ticks(platform, leg);
    int32_t round_trip = 2 * (one_way + REST_TICKS);
    int32_t at =
        (int_max(tick, 0) + (int32_t)((int64_t)round_trip * platform->params[PLATFORM_PHASE] / 100)) %
        round_trip;
    at = at < round_trip / 2 ? int_max(at - REST_TICKS, 0) : int_min(round_trip - at, one_way);
    for (int32_t leg = 0; leg < platform->path_count; at -= legs[leg++]) {
        if (at > legs[leg]) continue;
        Vec from = path_point(platform, leg), to = path_point(platform, leg + 1);
        return (Vec){from.x + (Fixed)((int64_t)(to.x - from.x) * at / legs[leg]),
                     from.y + (Fixed)((int64_t)(to.y - from.y) * at / legs[leg])};
    }
    return path_point(platform, 0);
}

static void platform_think(Step *step, Actor *actor) {
    int32_t tick = step->tick - step->world->head.room_since;
    Vec now = platform_position(actor_object(step, actor), tick);
    // Its last place is stale after a sleep.
    Vec before = actor->timer == tick - 1 ? body_position(&actor->body)
                                          : platform_position(actor_object(step, actor), tick - 1);
    actor->body = (Body){now.x, now.y, int_clamp(now.x - before.x, -MAX_SPEED, MAX_SPEED),
                         int_clamp(now.y - before.y, -MAX_SPEED, MAX_SPEED)};
    actor->timer = int_max(tick, 0);
}

const ObjectClass PLATFORM_CLASS = {
    "platform",
    ROLE_PLATFORM,
    .help = "Carries players to and fro along its path",
    .has_path = true,
    .plain_params = 3,
    .params = {{"width", 1, 12, 3, "tiles, rightwards from the path", NULL},
               {"speed", 1, 12, 3, "tiles a second", NULL},
               {"phase", 0, 99, 0, "percent of the round trip done at the start", NULL}},
    .actor = &(const ActorClass){.think = platform_think}};
