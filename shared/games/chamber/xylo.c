// Xylo: joining, moving, what it touches and what hurts it.
#include <string.h>

#include "shared/games/chamber/lab.h"

enum {
    WALK_SPEED = 430,
    SPEED_PER_GIFT = 48,
    JUMP_PER_GIFT = 64,
    GLIDE_PER_GIFT = 64, // more speed while in the air
    ROUNDS_PER_HARM = 8, // after the escape
    SHELL_SAFE_TICKS = 75,
    SPITE_SHOTS = 12,
    SPITE_PERCENT = 300,
    SPITE_SAFE_TICKS = 60,
    FLOOD_LIFT = 1500,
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
    xylo->gifted = xylo->choosing_ticks = xylo->sprung = 0;
    memset(xylo->offers, 0, sizeof xylo->offers);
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

// What a blow or a fall costs in this round.
static int32_t lab_harm(const World *world) {
    int32_t beyond = chamber_round(world) - CHAMBER_ESCAPE_ROUND;
    return beyond <= 0 ? 1 : 2 + beyond / ROUNDS_PER_HARM;
}

static void hurt(Step *step, Player *player, int32_t side, ObjectKind by) {
    Xylo *xylo = xylo_of(step, player);
    int32_t slot = player_slot(step, player);
    if (step->tick < player->safe_until) return;
    if (xylo_has_shell(step->world, slot)) {
        xylo->shell_round = chamber_round(step->world) + XYLO_SHELL_ROUNDS;
        player->safe_until = step->tick + SHELL_SAFE_TICKS;
        player_emit(step, player, EVENT_BONKED, -1, xylo->shell_round);
    } else {
        side_hurt(step, player, lab_harm(step->world), side, by);
    }
    if (xylo_gifts(xylo, GIFT_SPITE) == 0) return;
    player->safe_until += SPITE_SAFE_TICKS;
    arms_scatter(step, slot, lab_heart(player), SPITE_SHOTS, SPITE_PERCENT);
}

bool lab_strike(Step *step, Box box, ObjectKind by) {
    bool struck = false;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (!player_active(player) || !box_overlaps(box, side_box(step, player))) continue;
        hurt(step, player, 2 * player->body.x < box.left + box.right ? -1 : 1, by);
        struck = true;
    }
    return struck;
}

static bool at_hatchway(const Step *step, const Player *player) {
    const ObjectList *markers = &step->level->markers;
    for (int32_t i = 0; i < markers->count; i++)
        if (markers->items[i].kind == OBJECT_HATCHWAY)
            return chamber_stands_at(step->world, player_slot(step, player), &markers->items[i]);
    return false;
}

// A gift is taken as the count fills. At the hatchway it stays full, for the rest of the party to come.
static void choose(Step *step, Player *player) {
    Xylo *xylo = xylo_of(step, player);
    int32_t ticks = int_min(xylo->choosing_ticks + 1, XYLO_CHOOSE_TICKS);
    bool full = ticks == XYLO_CHOOSE_TICKS;
    if (gifts_reach(step, player, full))
        xylo->choosing_ticks = full ? 0 : ticks;
    else
        xylo->choosing_ticks = at_hatchway(step, player) ? ticks : 0;
}

// The flood throws out whoever it hurts, so that one slip is not the end.
static void wade(Step *step, Player *player) {
    if (lab_heart(player).y < chamber_flood(step->world, step->level)) return;
    hurt(step, player, player->facing, OBJECT_HATCHWAY);
    if (!player_active(player) || player->state == PLAYER_DUCKING) return;
    player->body.vy = -FLOOD_LIFT;
    player->riding = 0;
    player_set_state(step, player, PLAYER_JUMPING);
}

static void touch_fixtures(Step *step, Player *player) {
    Box box = side_box(step, player);
    Touched touched = fixtures_touched(step, (Box){box.left - DOOR_REACH, box.top - DOOR_REACH,
                                                   box.right + DOOR_REACH, box.bottom + DOOR_REACH});
    for (int32_t i = 0; i < touched.count; i++) {
        const LevelObject *fixture = touched.items[i];
        if (fixture->kind == OBJECT_SWITCH && chamber_label(step->level).kind != ROOM_PAIR)
            switch_press(step, player, fixture);
        if (fixture->kind == OBJECT_DOOR && fixture->params[DOOR_CHANNEL] == 0) barrier_open(step, fixture);
    }
}

Vec xylo_aim(const Player *player) {
    int32_t buttons = player->controls.buttons;
    if (player->state == PLAYER_CLIMBING) return (Vec){-player->facing, 0};
    int32_t down = (player_airborne(player) && (buttons & BUTTON_DOWN) != 0) - ((buttons & BUTTON_UP) != 0);
    bool straight = down != 0 && (buttons & (BUTTON_LEFT | BUTTON_RIGHT)) == 0;
    return (Vec){straight ? 0 : player->facing, down};
}

// With only one life, a pit is a wound like any other, and the round's entry is where it ends.
static void fall_out(Step *step, Player *player) {
    Xylo *xylo = xylo_of(step, player);
    bool springs = xylo->sprung < xylo_gifts(xylo, GIFT_JUMP);
    int32_t harm = springs ? 0 : lab_harm(step->world);
    xylo->sprung += springs;
    if (player->health <= harm) {
        side_kill(step, player, EVENT_DIED, -1);
        return;
    }
    player->health -= harm;
    player->safe_until = step->tick + ARRIVAL_SAFE_TICKS;
    player_emit(step, player, springs ? EVENT_BOUNCED : EVENT_HURT, -1, ++player->wounds);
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

// A press that neither the ground nor a wall has answered is for the wings.
static void flap(Step *step, Player *player, Fixed speed) {
    Xylo *xylo = xylo_of(step, player);
    if (!player_airborne(player)) {
        xylo->air_jumps = 0;
    } else if (player->buffer_ticks == JUMP_BUFFER_TICKS && xylo->air_jumps < xylo_gifts(xylo, GIFT_WINGS)) {
        xylo->air_jumps++;
        side_jump(step, player, speed);
    }
}

bool xylo_move(Step *step, Player *player, Controls before) {
    const Physique physique = physique_of(player, xylo_of(step, player));
    // Spikes are all that can hurt in a move, and boots are proof against them.
    int32_t safe_until = player->safe_until;
    bool shod = xylo_of(step, player)->gifts[GIFT_BOOTS] > 0;
    if (shod) player->safe_until = step->tick + 1;
    bool active = side_live(step, player, before, &physique);
    if (shod) player->safe_until = safe_until;
    if (!active) return false;
    flap(step, player, physique.jump_speed);
    return true;
}

bool xylo_has_fallen_out(const Step *step, const Player *player) {
    return player->body.y > step->level->height * TILE + PX(4);
}

void xylo_play(Step *step, Player *player, Controls before) {
    Xylo *xylo = xylo_of(step, player);
    if (player->controls.action == ACTION_SKIP_OPENING) xylo->skips = chamber_state(step->world)->opening > 0;
    if (player->controls.buttons != before.buttons) xylo->stirred_at = step->tick;
    if (player->state == PLAYER_DEAD || step->tick <= step->world->head.room_since) return;
    if (!xylo_move(step, player, before)) return;
    if (xylo_has_fallen_out(step, player)) {
        fall_out(step, player);
        return;
    }
    touch_fixtures(step, player);
    choose(step, player);
    arms_use(step, player);
    wade(step, player);
}
