// The gifts: which are offered, and taking one. What they do is in xylo.c and arms.c.
#include "shared/games/chamber/lab.h"

enum {
    RAPID_TICKS = 3,
    LEAST_RELOAD_TICKS = 4,
    MOON_RADIUS = PX(22),
    MOON_TURN = 14,
    MOON_HEIGHT = PX(8),
    DRAW_STREAM = 1 << 16
};

const char *const GIFT_NAMES[GIFT_COUNT] = {"heal",   "health", "jump",  "damage", "speed", "wings",
                                            "bounce", "pierce", "fork",  "seeker", "burst", "rapid",
                                            "shell",  "boots",  "leech", "frost",  "moon",  "spite"};

// Those that are not here can be had once.
static const int32_t LIMITS[GIFT_COUNT] = {[GIFT_HEAL] = XYLO_MAX_GIFTS,
                                           [GIFT_HEALTH] = 7,
                                           [GIFT_JUMP] = 2,
                                           [GIFT_DAMAGE] = 6,
                                           [GIFT_SPEED] = 2,
                                           [GIFT_WINGS] = 2,
                                           [GIFT_RAPID] = 2,
                                           [GIFT_MOON] = 2};

static int32_t limit_of(Gift gift) {
    return int_max(LIMITS[gift], 1);
}

int32_t xylo_gifts(const Xylo *xylo, Gift gift) {
    return int_min(xylo->gifts[gift], limit_of(gift));
}

int32_t xylo_max_health(const Xylo *xylo) {
    return XYLO_START_HEALTH + xylo_gifts(xylo, GIFT_HEALTH);
}

int32_t xylo_reload_ticks(const Xylo *xylo) {
    int32_t saved = RAPID_TICKS * xylo_gifts(xylo, GIFT_RAPID) + xylo_gifts(xylo, GIFT_SPEED);
    return int_max(XYLO_RELOAD_TICKS - saved, LEAST_RELOAD_TICKS);
}

int32_t xylo_rush(const World *world, int32_t slot) {
    bool runs = int_abs(world->players[slot].body.vx) >= SIDE_RUN_SPEED;
    return runs ? xylo_gifts(&chamber_state(world)->xylos[slot], GIFT_SPEED) : 0;
}

bool xylo_has_shell(const World *world, int32_t slot) {
    const Xylo *xylo = &chamber_state(world)->xylos[slot];
    return xylo->gifts[GIFT_SHELL] > 0 && chamber_round(world) >= xylo->shell_round;
}

Vec xylo_moon(int32_t tick, int32_t number) {
    Vec out = vec_from_angle((tick * MOON_TURN + number * ANGLE_TURN / 2) % ANGLE_TURN, MOON_RADIUS);
    return (Vec){out.x, out.y - MOON_HEIGHT};
}

bool chamber_gift_offered(const World *world, int32_t slot, Gift gift) {
    const Xylo *xylo = &chamber_state(world)->xylos[slot];
    if (xylo->gifted != 0 || xylo->gifts[gift] >= limit_of(gift)) return false;
    return gift != GIFT_HEAL || world->players[slot].health < xylo_max_health(xylo);
}

static bool is_seeded_jar(const LevelObject *marker) {
    return marker->kind == OBJECT_UPGRADE && marker->params[UPGRADE_SEEDED] != 0;
}

Gift chamber_gift_in(const World *world, const Level *room, int32_t slot, const LevelObject *jar) {
    if (jar->kind != OBJECT_UPGRADE || chamber_state(world)->boss_health > 0) return GIFT_NONE;
    if (!is_seeded_jar(jar)) return (Gift)jar->params[UPGRADE_GIFT];
    int32_t before = 0;
    for (const LevelObject *marker = room->markers.items; marker < jar; marker++)
        before += is_seeded_jar(marker);
    return (Gift)(chamber_state(world)->xylos[slot].offers[before % XYLO_OFFERS] - 1);
}

Gift chamber_offer_in(const World *world, const Level *room, int32_t slot, const LevelObject *jar) {
    Gift gift = chamber_gift_in(world, room, slot, jar);
    return gift != GIFT_NONE && chamber_gift_offered(world, slot, gift) ? gift : GIFT_NONE;
}

// The seed shuffles all the gifts for each round, and a player is offered the first three that are of use.
void gifts_draw(Step *step, const Player *player) {
    const World *world = step->world;
    Xylo *xylo = xylo_of(step, player);
    if (!player_active(player) || xylo->offers[0] != 0 || chamber_state(world)->boss_health > 0) return;
    Random luck = random_stream(world->head.seed, DRAW_STREAM + chamber_round(world));
    Gift deck[GIFT_COUNT];
    for (int32_t i = 0; i < GIFT_COUNT; i++) deck[i] = (Gift)i;
    for (int32_t left = GIFT_COUNT, drawn = 0; left > 0 && drawn < XYLO_OFFERS; left--) {
        Gift *card = &deck[random_below(&luck, left)];
        if (chamber_gift_offered(world, player_slot(step, player), *card)) xylo->offers[drawn++] = 1 + *card;
        *card = deck[left - 1];
    }
}

static void give(Step *step, Player *player, Gift gift, Cell from) {
    Xylo *xylo = xylo_of(step, player);
    ChamberState *chamber = chamber_state(step->world);
    xylo->gifted = 1;
    xylo->gifts[gift]++;
    player->health =
        gift == GIFT_HEAL ? xylo_max_health(xylo) : int_min(player->health + 1, xylo_max_health(xylo));
    if (chamber->gifted_since == 0) chamber->gifted_since = step->tick;
    step_emit(step, EVENT_UPGRADED, player_slot(step, player), gift, chamber_round(step->world),
              cell_centre(from));
}

bool gifts_reach(Step *step, Player *player, bool take) {
    int32_t slot = player_slot(step, player);
    for (int32_t i = 0; i < step->level->markers.count; i++) {
        const LevelObject *jar = &step->level->markers.items[i];
        Gift gift = chamber_offer_in(step->world, step->level, slot, jar);
        if (gift == GIFT_NONE || !chamber_stands_at(step->world, slot, jar)) continue;
        if (take) give(step, player, gift, jar->cell);
        return true;
    }
    return false;
}
