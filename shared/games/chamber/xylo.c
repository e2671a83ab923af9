// Xylo: joining, moving, shooting, and what it touches.
#include "shared/games/chamber/lab.h"

enum {
    WALK_SPEED = 430,
    SPEED_PER_GIFT = 56,
    JUMP_PER_GIFT = 64,
    GLIDE_PER_GIFT = 64, // more speed while in the air
    SHOT_SPEED = PX(6),
    SHOT_DAMAGE = 100,
    DAMAGE_PER_GIFT = 50,
    MUZZLE_HEIGHT = PX(6),
    RETURN_HEALTH = 2,
    ARRIVAL_SAFE_TICKS = 90,
    DAZED_TICKS = 20, // after a fall: time to let go of keys that were meant for somewhere else
    DOOR_REACH = PX(1),
};

static void stand_at_entry(Step *step, Player *player) {
    Cell entry = chamber_entry(step->level, chamber_state(step->world)->reversed != 0);
    player_place(step, player, entry);
    player->facing = entry.x < step->level->width / 2 ? 1 : -1;
}

static bool is_vacant(const Step *step, const Player *seat, const Player *joiner) {
    return xylo_of(step, seat)->used != 0 && (seat == joiner || seat->seat == SEAT_EMPTY);
}

// The rules cannot tell who has come back, so a joiner takes the worst of what leavers have left.
void xylo_join(Step *step, Player *player, const Loadout *loadout) {
    (void)loadout;
    Xylo *own = xylo_of(step, player), *vacancy = NULL;
    Xylo fresh = {.used = 1, .health = XYLO_START_HEALTH};
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        if (!is_vacant(step, &step->world->players[slot], player)) continue;
        Xylo *left = &chamber_state(step->world)->xylos[slot];
        fresh.gifted |= left->gifted;
        if (vacancy == NULL || left->health < vacancy->health) vacancy = left;
    }
    if (vacancy != NULL) {
        fresh.health = int_min(vacancy->health, XYLO_START_HEALTH);
        *vacancy = *own;
    } else if (step->tick > 1) {
        player->safe_until = step->tick + ARRIVAL_SAFE_TICKS;
    }
    stand_at_entry(step, player);
    *own = fresh;
    own->drawn_from = body_position(&player->body);
    player->health = own->health;
    if (player->health == 0) player_set_state(step, player, PLAYER_DEAD);
}

void xylo_enter(Step *step, Player *player) {
    Xylo *xylo = xylo_of(step, player);
    if (xylo->used == 0) return;
    xylo->gifted = xylo->choosing_ticks = 0;
    if (xylo->health == 0) xylo->health = RETURN_HEALTH;
    if (player->seat == SEAT_EMPTY) return;
    bool fallen = player->state == PLAYER_DEAD;
    xylo->drawn_from = body_position(&player->body);
    player->health = xylo->health;
    // An arrival in the slide is part of the slide, and makes no stir of its own.
    Events *events = step->events;
    step->events = NULL;
    stand_at_entry(step, player);
    step->events = events;
    if (fallen) player_emit(step, player, EVENT_REVIVED, -1, player->wounds);
}

static void choose_gift(Step *step, Player *player) {
    Xylo *xylo = xylo_of(step, player);
    const LevelObject *upgrade = chamber_gift_at(step->world, step->level, player_slot(step, player));
    xylo->choosing_ticks = upgrade != NULL ? xylo->choosing_ticks + 1 : 0;
    if (upgrade == NULL || xylo->choosing_ticks < XYLO_CHOOSE_TICKS) return;
    Gift gift = (Gift)upgrade->params[UPGRADE_GIFT];
    xylo->choosing_ticks = 0;
    xylo->gifted = 1;
    xylo->gifts[gift]++;
    if (gift == GIFT_HEAL) player->health = xylo_max_health(xylo);
    if (gift == GIFT_HEALTH) player->health = int_min(player->health + 1, xylo_max_health(xylo));
    if (chamber_state(step->world)->gifted_since == 0) chamber_state(step->world)->gifted_since = step->tick;
    step_emit(step, EVENT_UPGRADED, player_slot(step, player), (int32_t)gift, chamber_round(step->world),
              cell_centre(upgrade->cell));
}

static void touch_fixtures(Step *step, Player *player) {
    Box box = side_box(step, player);
    Touched touched = fixtures_touched(step, (Box){box.left - DOOR_REACH, box.top - DOOR_REACH,
                                                   box.right + DOOR_REACH, box.bottom + DOOR_REACH});
    for (int32_t i = 0; i < touched.count; i++) {
        const LevelObject *fixture = touched.items[i];
        if (fixture->kind == OBJECT_SWITCH) switch_press(step, player, fixture);
        if (fixture->kind == OBJECT_DOOR && fixture->params[DOOR_CHANNEL] == 0) barrier_open(step, fixture);
    }
}

static void shoot(Step *step, Player *player) {
    if ((player->controls.buttons & BUTTON_FIRE) == 0 || step->tick < player->reload_until) return;
    Vec aim = xylo_aim(player), speed = vec_scaled_to((Vec){aim.x * TILE, aim.y * TILE}, SHOT_SPEED);
    Body shot = {player->body.x, player->body.y - MUZZLE_HEIGHT, speed.x, speed.y};
    int32_t damage = SHOT_DAMAGE + DAMAGE_PER_GIFT * xylo_gifts(xylo_of(step, player), GIFT_DAMAGE);
    if (shot_fire(step, SHOT_XYLO, player_slot(step, player), shot, damage) == NULL) return;
    player->reload_until = step->tick + XYLO_RELOAD_TICKS;
    player_emit(step, player, EVENT_FIRED, -1, ++player->shots);
}

// With only one life, a pit is a wound like any other, and the round's entry is where it ends.
static void fall_out(Step *step, Player *player) {
    int32_t harm = lab_harm(step->world);
    if (player->health <= harm) {
        side_kill(step, player, EVENT_DIED, -1);
        return;
    }
    player->health -= harm;
    player->safe_until = step->tick + ARRIVAL_SAFE_TICKS;
    player_emit(step, player, EVENT_HURT, -1, ++player->wounds);
    stand_at_entry(step, player);
    player->shoved_ticks = DAZED_TICKS;
}

static Physique physique_of(const Player *player, const Xylo *xylo) {
    int32_t springs = xylo_gifts(xylo, GIFT_JUMP);
    Fixed haste =
        SPEED_PER_GIFT * xylo_gifts(xylo, GIFT_SPEED) + player_airborne(player) * springs * GLIDE_PER_GIFT;
    return (Physique){WALK_SPEED + haste / 2, SIDE_RUN_SPEED + haste,
                      SIDE_JUMP_SPEED + springs * JUMP_PER_GIFT, true, NULL};
}

void xylo_play(Step *step, Player *player, Controls before) {
    if (player->state == PLAYER_DEAD || step->tick <= step->world->head.room_since) return;
    const Physique physique = physique_of(player, xylo_of(step, player));
    if (!side_live(step, player, before, &physique)) return;
    if (player->body.y > step->level->height * TILE + PX(4)) {
        fall_out(step, player);
        return;
    }
    touch_fixtures(step, player);
    choose_gift(step, player);
    shoot(step, player);
}
