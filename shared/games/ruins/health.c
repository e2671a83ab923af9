// A raider's health: blows, poison, fire, being downed and being revived.
#include "shared/games/ruins/descent_parts.h"

enum {
    SAFE_TICKS = 45,
    KNOCK_SPEED = 700,
    KNOCK_TICKS = 5,
    POISON_DAMAGE = 2,
    POISON_EVERY_TICKS = 30,
    FIRE_DAMAGE = 10,
    SHELTERED_PERCENT = 50, // of a blow, under a bulwark
    REVIVED_PERCENT = 40,
    REVIVED_SAFE_TICKS = 120,
};

void raider_settle_health(const Step *step, Player *player) {
    const Raider *raider = raider_of(step, player);
    int32_t left = WHOLE_HEALTH - raider->missing;
    player->health = left > 0 ? int_max(1, raider_max_health(&raider->gear) * left / WHOLE_HEALTH) : 0;
}

void raider_heal(const Step *step, Player *player, int32_t percent) {
    Raider *raider = raider_of(step, player);
    raider->missing = int_max(0, raider->missing - WHOLE_HEALTH * percent / 100);
    raider_settle_health(step, player);
}

static void lose_health(Step *step, Player *player, int32_t damage, int32_t cause) {
    Raider *raider = raider_of(step, player);
    int32_t most = raider_max_health(&raider->gear);
    player->health = int_clamp(player->health - damage, 0, most);
    raider->missing = (most - player->health) * WHOLE_HEALTH / most;
    player_emit(step, player, player->health > 0 ? EVENT_HURT : EVENT_DIED, cause, ++player->wounds);
    if (player->health > 0) return;
    raider->downed_by = 1 + cause - CAUSE_FIRE;
    raider->poisoned_until = raider->drawn_ticks = 0;
    player->body.vx = player->body.vy = player->shoved_ticks = 0;
    player_set_state(step, player, PLAYER_DEAD);
}

bool raider_downed_by(const Raider *raider, int32_t *cause) {
    *cause = raider->downed_by - 1 + CAUSE_FIRE;
    return raider->downed_by > 0;
}

const char *cause_name(int32_t cause) {
    if (object_class(cause) == NULL) return "Fire";
    return ENEMIES[cause].name != NULL ? ENEMIES[cause].name : object_class(cause)->name;
}

static int32_t with_luck(Step *step, Player *player, int32_t damage) {
    Raider *raider = raider_of(step, player);
    if (damage < player->health || raider->luck_spent != 0 || !ware_owned(&raider->gear, WARE_LUCKY_CRUST))
        return damage;
    raider->luck_spent = 1;
    player->safe_until = step->tick + REVIVED_SAFE_TICKS;
    raider_emit(step, player, EVENT_REVIVED, OBJECT_HEART);
    return player->health - 1;
}

int32_t raider_sheltered(const Step *step, const Player *player, int32_t damage) {
    return ability_covers(step, ABILITY_BULWARK, &player->body) ? damage * SHELTERED_PERCENT / 100 : damage;
}

bool raider_hurt(Step *step, Player *player, int32_t damage, Vec push, int32_t cause) {
    if (!player_active(player) || player->state == PLAYER_JUMPING || step->tick < player->safe_until)
        return false;
    player->safe_until = step->tick + SAFE_TICKS;
    damage = relics_endure(step, player, damage, cause);
    if (damage == 0) return true;
    if (push.x != 0 || push.y != 0) {
        body_set_velocity(&player->body, vec_scaled_to(push, KNOCK_SPEED));
        player->shoved_ticks = KNOCK_TICKS;
    }
    lose_health(step, player, with_luck(step, player, raider_sheltered(step, player, damage)), cause);
    if (cause == OBJECT_SPIDER && player->health > 0) {
        raider_of(step, player)->poisoned_until = step->tick + POISON_TICKS;
        player_emit(step, player, EVENT_POISONED, cause, player->wounds);
    }
    return true;
}

void raider_suffer(Step *step, Player *player) {
    banners_feed(step, player);
    int32_t poison_left = raider_of(step, player)->poisoned_until - step->tick;
    // Poison never takes the last point: the blow that downs a raider is always one that could be dodged.
    if (poison_left > 0 && poison_left % POISON_EVERY_TICKS == 1 && player->health > 1)
        lose_health(step, player, int_min(POISON_DAMAGE, player->health - 1), OBJECT_SPIDER);
    Cell cell = cell_of(player->body.x, player->body.y);
    if (level_terrain(step->level, cell.x, cell.y) == TERRAIN_FIRE)
        raider_hurt(step, player, FIRE_DAMAGE, (Vec){0, 0}, CAUSE_FIRE);
}

// What a tick adds to getting up. It is lost again while nobody stands by.
static int32_t help_at_hand(const Step *step, const Player *downed) {
    int32_t help = -1;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *other = &step->world->players[slot];
        if (player_active(other) && bodies_within(&downed->body, &other->body, REVIVE_REACH) &&
            sight_clear(step, body_position(&downed->body), body_position(&other->body)))
            help = int_max(help, ware_owned(&raider_of(step, other)->gear, WARE_SALTS) ? SALTS_PACE : 1);
    }
    return help;
}

void raider_await_revival(Step *step, Player *player) {
    Raider *raider = raider_of(step, player);
    raider->revive_ticks = int_max(0, raider->revive_ticks + help_at_hand(step, player));
    if (raider->revive_ticks >= REVIVE_TICKS) raider_revive(step, player);
}

void raider_revive(Step *step, Player *player) {
    raider_of(step, player)->revive_ticks = 0;
    raider_heal(step, player, REVIVED_PERCENT);
    player->safe_until = step->tick + REVIVED_SAFE_TICKS;
    player_set_state(step, player, PLAYER_STANDING);
    player_emit(step, player, EVENT_REVIVED, -1, player->wounds);
}
