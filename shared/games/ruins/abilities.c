// What each character can do for the party.
#include "shared/games/ruins/raid.h"

enum { SHOVE_SPEED = 1200, SHOVE_TICKS = 30, DAZZLED_TICKS = 120, FLARE_SAFE_TICKS = 45 };

const AbilityClass ABILITIES[CHARACTER_COUNT] = {
    [ABILITY_BANNER] = {"Banner", "All who stand by it fire faster, and spend no rounds", PX(48),
                        6 * TICKS_PER_SECOND, 24 * TICKS_PER_SECOND},
    [ABILITY_BULWARK] = {"Bulwark", "A dome that stops shots, and halves blows for all inside", PX(34),
                         4 * TICKS_PER_SECOND, 18 * TICKS_PER_SECOND},
    [ABILITY_FLARE] = {"Flare", "Stuns enemies, cures poison, and gets the downed up", PX(80),
                       TICKS_PER_SECOND / 2, 20 * TICKS_PER_SECOND},
};

int32_t ability_cooldown_ticks(const Raider *raider) {
    int32_t ticks = ABILITIES[raider->ability].cooldown_ticks;
    return ware_owned(&raider->gear, WARE_SECOND_WIND) ? ticks * SECOND_WIND_PERCENT / 100 : ticks;
}

int32_t ability_ready_at(const Raider *raider) {
    return raider->ability_at > 0 ? raider->ability_at + ability_cooldown_ticks(raider) : 0;
}

int32_t ability_ticks_left(const World *world, int32_t slot) {
    const Raider *raider = &ruins_state(world)->raiders[slot];
    if (raider->ability_at == 0) return 0;
    if (raider->ability == ABILITY_BULWARK && !player_active(&world->players[slot])) return 0;
    int32_t ticks = ABILITIES[raider->ability].ticks;
    if (raider->ability == ABILITY_BULWARK && ware_owned(&raider->gear, WARE_THICK_WALLS))
        ticks = ticks * THICK_WALLS_PERCENT / 100;
    return int_max(0, raider->ability_at + ticks - world->head.tick);
}

// A bulwark goes with its bearer.
Vec ability_centre(const World *world, int32_t slot) {
    const Raider *raider = &ruins_state(world)->raiders[slot];
    return raider->ability == ABILITY_BULWARK ? body_position(&world->players[slot].body)
                                              : raider->ability_spot;
}

static bool covers(const Step *step, int32_t slot, Ability ability, const Body *body) {
    if (ruins_state(step->world)->raiders[slot].ability != (int32_t)ability ||
        ability_ticks_left(step->world, slot) == 0)
        return false;
    Vec centre = ability_centre(step->world, slot);
    return vec_within(vec_between(centre, body_position(body)), ABILITIES[ability].reach) &&
           sight_clear(step, centre, body_position(body));
}

bool ability_covers(const Step *step, Ability ability, const Body *body) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (covers(step, slot, ability, body)) return true;
    return false;
}

void banners_feed(Step *step, Player *player) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Raider *owner = &ruins_state(step->world)->raiders[slot];
        if ((step->tick - owner->ability_at) % TICKS_PER_SECOND != TICKS_PER_SECOND / 2 ||
            raider_of(step, player)->missing == 0 || !ware_owned(&owner->gear, WARE_FIELD_KITCHEN) ||
            !covers(step, slot, ABILITY_BANNER, &player->body))
            continue;
        raider_heal(step, player, KITCHEN_PERCENT_A_SECOND);
    }
}

// The beast's crystals bounce off, and so can be sent back at it.
bool bulwark_turns(Step *step, Shot *shot) {
    if (shot_blast(shot, step->tick).radius > 0) return false; // it is lobbed over
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        if (!covers(step, slot, ABILITY_BULWARK, &shot->body)) continue;
        Vec outwards = body_offset(&step->world->players[slot].body, &shot->body);
        if (shot->kind == SHOT_CRYSTAL && (outwards.x != 0 || outwards.y != 0))
            crystal_send_back(step, shot, slot, outwards);
        else
            shot_stop(step, shot);
        return true;
    }
    return false;
}

// Every enemy in reach that can be moved drops its attack, and is thrown outwards at `speed`.
static void stun_enemies(Step *step, const Player *player, Fixed speed, int32_t ticks) {
    int32_t slot = player_slot(step, player);
    FOR_EACH_BIT (index, step->world->awake, step->world->head.actor_count) {
        Actor *enemy = &step->world->actors[index];
        if (ENEMIES[enemy->kind].poise == 0 || enemy_is_hazard(enemy->kind) || !enemy_is_exposed(enemy) ||
            !covers(step, slot, (Ability)player->character, &enemy->body))
            continue;
        enemy_alert(step, enemy, slot);
        enemy->timer = int_max(enemy->state == ACTOR_STUNNED ? enemy->timer : 0, step->tick + ticks);
        actor_set_state(step, enemy, ACTOR_STUNNED);
        body_set_velocity(&enemy->body, vec_scaled_to(body_offset(&player->body, &enemy->body), speed));
    }
}

static void burn_enemies(Step *step, const Player *player) {
    Blow blow = {.slot = player_slot(step, player),
                 .damage = raider_damage(&raider_of(step, player)->gear, WHITE_HEAT_DAMAGE),
                 .weapon = WEAPON_TORCH};
    FOR_EACH_BIT (index, step->world->awake, step->world->head.actor_count) {
        Actor *enemy = &step->world->actors[index];
        // It would be no help to set off every keg round the party.
        if (!enemy_is_hazard(enemy->kind) && covers(step, blow.slot, ABILITY_FLARE, &enemy->body))
            enemy_hit(step, enemy, blow);
    }
}

static void rouse_friends(Step *step, const Player *player) {
    for (Player *friend = step->world->players; friend < step->world->players + PARTY_MAX; friend ++) {
        if (friend->seat != SEAT_TAKEN ||
            !covers(step, player_slot(step, player), ABILITY_FLARE, &friend->body))
            continue;
        raider_of(step, friend)->poisoned_until = 0;
        friend->safe_until = int_max(friend->safe_until, step->tick + FLARE_SAFE_TICKS);
        if (friend->state == PLAYER_DEAD) raider_revive(step, friend);
    }
}

bool ability_use(Step *step, Player *player) {
    Raider *raider = raider_of(step, player);
    if (step->tick < ability_ready_at(raider)) return false;
    raider->ability = player->character;
    raider->ability_at = step->tick;
    raider->ability_spot = body_position(&player->body);
    raider_emit(step, player, EVENT_ABILITY, raider->ability);
    if (raider->ability == ABILITY_BULWARK) stun_enemies(step, player, SHOVE_SPEED, SHOVE_TICKS);
    if (raider->ability == ABILITY_FLARE) {
        if (ware_owned(&raider->gear, WARE_WHITE_HEAT)) burn_enemies(step, player);
        stun_enemies(step, player, 0, DAZZLED_TICKS);
        rouse_friends(step, player);
    }
    return true;
}
