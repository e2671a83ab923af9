// Marking a place for the party. A mark changes nothing in play.
#include "shared/games/ruins/raid.h"

enum { PING_GAP_TICKS = 30, SIGHT_STEPS = 22, SNAP_REACH = PX(10) };

// The enemy or the fixture at `*spot`, which then moves onto it. A cracked wall is not given away.
static ObjectKind thing_at(const Step *step, Vec *spot) {
    FOR_EACH_BIT (index, step->world->awake, step->world->head.actor_count) {
        const Actor *enemy = &step->world->actors[index];
        if (!vec_within(vec_between(*spot, body_position(&enemy->body)),
                        SNAP_REACH + ENEMIES[enemy->kind].radius))
            continue;
        *spot = body_position(&enemy->body);
        return enemy->kind;
    }
    Touched touched = fixtures_touched(step, (Box){spot->x - SNAP_REACH / 2, spot->y - SNAP_REACH / 2,
                                                   spot->x + SNAP_REACH / 2, spot->y + SNAP_REACH / 2});
    for (int32_t i = 0; i < touched.count; i++) {
        if (touched.items[i]->kind == OBJECT_CRACKED || touched.items[i]->kind == OBJECT_START) continue;
        *spot = cell_centre(touched.items[i]->cell);
        return touched.items[i]->kind;
    }
    return OBJECT_NONE;
}

static Vec along_aim(const Step *step, const Player *player, int32_t steps) {
    Vec at = vec_plus(body_position(&player->body), vec_from_angle(player->controls.aim, steps * PING_STEP));
    return (Vec){int_clamp(at.x, 0, step->level->width * TILE - 1),
                 int_clamp(at.y, 0, step->level->height * TILE - 1)};
}

void raider_ping(Step *step, Player *player, int32_t steps) {
    Raider *raider = raider_of(step, player);
    if (raider->ping_at > 0 && step->tick - raider->ping_at < PING_GAP_TICKS) return;
    ObjectKind what = OBJECT_NONE;
    Vec spot = along_aim(step, player, steps);
    for (int32_t far = int_max(steps, 1); far <= (steps > 0 ? steps : SIGHT_STEPS) && what == OBJECT_NONE;
         far++) {
        Vec next = along_aim(step, player, far);
        if (!sight_clear(step, body_position(&player->body), next)) break;
        spot = next;
        what = thing_at(step, &spot);
    }
    raider->ping_what = 1 + what;
    raider->ping_at = step->tick;
    raider->ping_spot = spot;
    raider_emit(step, player, EVENT_PINGED, what);
}
