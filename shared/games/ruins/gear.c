// What a raider carries and has earned: the hotbar, hearts, crafting, finds and experience.
#include "shared/games/ruins/raid.h"

enum {
    ALL_WEAPONS = (1 << WEAPON_COUNT) - 1,
    LEVEL_UP_HEAL_PERCENT = 25,
};

void raider_emit(Step *step, const Player *player, EventKind kind, int32_t what) {
    player_emit(step, player, kind, what, ++raider_of(step, player)->deeds);
}

void raider_equip(Step *step, Player *player, const Loadout *loadout) {
    Raider *raider = raider_of(step, player);
    Loadout *gear = &raider->gear;
    *gear = *loadout;
    raider->earned = raider->drawn_ticks = 0;
    if (gear->weapons == 0) {
        gear->weapons = 1 << WEAPON_PISTOL;
        gear->ammo = int_max(gear->ammo, FIRST_AMMO);
        gear->hearts = int_max(gear->hearts, 1);
    }
    gear->weapons =
        (gear->weapons | 1 << WEAPON_BLADE | ruins_state(step->world)->weapons_found) & ALL_WEAPONS;
    raider->weapon = raider_can_fire(gear, WEAPON_PISTOL) ? WEAPON_PISTOL : WEAPON_BLADE;
}

void raider_arm(Step *step, Player *player, int32_t weapon) {
    Raider *raider = raider_of(step, player);
    if (weapon == raider->weapon || !raider_owns(&raider->gear, weapon)) return;
    raider->weapon = weapon;
    raider->drawn_ticks = 0;
    raider_emit(step, player, EVENT_ARMED, weapon);
}

static int32_t weapon_beside(const Raider *raider, int32_t way) {
    for (int32_t turn = 1; turn < WEAPON_COUNT; turn++) {
        int32_t weapon = (raider->weapon + WEAPON_COUNT + way * turn) % WEAPON_COUNT;
        if (raider_owns(&raider->gear, weapon)) return weapon;
    }
    return raider->weapon;
}

static bool use_heart(Step *step, Player *player) {
    Raider *raider = raider_of(step, player);
    bool needed = raider->missing > 0 || step->tick < raider->poisoned_until;
    if (raider->gear.hearts == 0 || !needed || step->tick < raider->heart_ready_at) return false;
    raider->gear.hearts--;
    raider->poisoned_until = 0;
    raider->heart_ready_at = step->tick + HEART_COOLDOWN_TICKS;
    raider_heal(step, player, ware_owned(&raider->gear, WARE_WARM_LOAF) ? WARM_LOAF_PERCENT : HEART_PERCENT);
    raider_emit(step, player, EVENT_HEALED, OBJECT_HEART);
    return true;
}

static bool craft(Step *step, const Player *player, int32_t *from, int32_t price, int32_t *into,
                  int32_t yield, ObjectKind made) {
    if (*from < price || *into > LOADOUT_MAX - yield) return false;
    *from -= price;
    *into += yield;
    raider_emit(step, player, EVENT_CRAFTED, (int32_t)made);
    return true;
}

static void become(Step *step, Player *player, int32_t character) {
    if (character == player->character) return;
    player->character = raider_of(step, player)->gear.character = character;
    raider_settle_health(step, player);
    raider_emit(step, player, EVENT_UPGRADED, -1);
}

void raider_act(Step *step, Player *player) {
    Raider *raider = raider_of(step, player);
    Loadout *gear = &raider->gear;
    int32_t action = player->controls.action;
    bool done = true;
    switch (action) {
    case ACTION_NONE: break;
    case ACTION_NEXT_WEAPON: raider_arm(step, player, weapon_beside(raider, 1)); break;
    case ACTION_PREVIOUS_WEAPON: raider_arm(step, player, weapon_beside(raider, -1)); break;
    case ACTION_USE_HEART: done = player_active(player) && use_heart(step, player); break;
    case ACTION_ABILITY: done = player_active(player) && ability_use(step, player); break;
    case ACTION_CRAFT_AMMO:
        done = craft(step, player, &gear->crystals, 1, &gear->ammo, AMMO_FROM_A_CRYSTAL, OBJECT_AMMO);
        break;
    case ACTION_CRAFT_HEART:
        done = craft(step, player, &gear->ammo, AMMO_FOR_A_HEART, &gear->hearts, 1, OBJECT_HEART);
        break;
    default:
        if (action >= ACTION_PING && action < ACTION_PING + PING_STEPS)
            raider_ping(step, player, action - ACTION_PING);
        for (int32_t character = 0; character < CHARACTER_COUNT; character++)
            if (RAIDERS[character].action == action) become(step, player, character);
        for (int32_t weapon = 0; weapon < WEAPON_COUNT; weapon++)
            if (WEAPONS[weapon].action == action) raider_arm(step, player, weapon);
    }
    if (!done) raider_emit(step, player, EVENT_DRY_FIRED, -1);
}

// Weapons and ammunition go to the whole party, so that friends need not race for them.
static void party_receive(Step *step, int32_t weapons, int32_t ammo) {
    ruins_state(step->world)->weapons_found |= weapons;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        if (step->world->players[slot].seat == SEAT_EMPTY) continue;
        Loadout *gear = &ruins_state(step->world)->raiders[slot].gear;
        gear->weapons |= weapons;
        gear_add(&gear->ammo, ammo + (ware_owned(gear, WARE_POUCHES) ? AMMO_IN_A_POUCH : 0));
    }
}

void raider_pick_up(Step *step, Player *player, const LevelObject *pickup) {
    Loadout *gear = &raider_of(step, player)->gear;
    pickup_take(step, player, pickup);
    if (pickup->kind == OBJECT_CRYSTAL) {
        gear_add(&gear->crystals, 1);
        player->loot++;
        step->world->head.loot++;
    } else if (pickup->kind == OBJECT_HEART) {
        gear_add(&gear->hearts, 1);
    } else if (pickup->kind == OBJECT_AMMO) {
        party_receive(step, 0, AMMO_IN_A_BOX);
    } else if (pickup->kind == OBJECT_WEAPON) {
        int32_t weapon = pickup->params[WEAPON_KIND];
        bool is_new = !raider_owns(gear, weapon);
        party_receive(step, 1 << weapon, AMMO_IN_A_BOX);
        if (is_new) raider_arm(step, player, weapon);
    }
}

void party_gain_experience(Step *step, int32_t experience) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (player->seat != SEAT_TAKEN) continue;
        Loadout *gear = &raider_of(step, player)->gear;
        int32_t before = raider_level(gear->experience);
        gear_add(&gear->experience, experience);
        gear_add(&raider_of(step, player)->earned, experience);
        int32_t level = raider_level(gear->experience);
        if (level == before) continue;
        if (player_active(player)) raider_heal(step, player, LEVEL_UP_HEAL_PERCENT);
        player_emit(step, player, EVENT_LEVELLED, -1, level);
    }
}
