// The hints of the Ruins, and when each is needed.
#include "client/games/ruins/hud.h"

static const Raider *raider_of(const Scene *scene) {
    return &ruins_state(scene->world)->raiders[scene->slot];
}

static bool threatened(const Scene *scene) {
    return enemy_near(scene, OBJECT_NONE);
}

static bool has_fought(const Scene *scene) {
    return scene_player(scene)->kills > 0 || scene_player(scene)->wounds > 0;
}

static bool wants_other_weapon(const Scene *scene) {
    return scene_player(scene)->kills > 3 || raider_of(scene)->gear.weapons >> WEAPON_HEAVY != 0;
}

static bool needs_heart(const Scene *scene) {
    const Raider *raider = raider_of(scene);
    return raider->gear.hearts > 0 && scene_player(scene)->health * 2 <= raider_max_health(&raider->gear) &&
           scene->world->head.tick >= raider->heart_ready_at;
}

static bool needs_ammo(const Scene *scene) {
    return raider_of(scene)->gear.ammo < AMMO_FROM_A_CRYSTAL && raider_of(scene)->gear.crystals > 0;
}

static bool could_craft_heart(const Scene *scene) {
    return raider_of(scene)->gear.hearts == 0 && raider_of(scene)->gear.ammo >= AMMO_FOR_A_HEART &&
           scene_player(scene)->wounds > 0;
}

static bool could_use_ability(const Scene *scene) {
    return has_fought(scene) && threatened(scene) &&
           scene->world->head.tick >= ability_ready_at(raider_of(scene));
}

static bool could_plant(const Scene *scene) {
    return scene_player(scene)->character == ABILITY_BANNER && could_use_ability(scene);
}

static bool could_shield(const Scene *scene) {
    return scene_player(scene)->character == ABILITY_BULWARK && could_use_ability(scene);
}

static bool could_dazzle(const Scene *scene) {
    return scene_player(scene)->character == ABILITY_FLARE && could_use_ability(scene);
}

static bool has_wandered(const Scene *scene) {
    return scene->world->head.tick > 45 * TICKS_PER_SECOND && !threatened(scene);
}

static bool holds_crossbow(const Scene *scene) {
    return raider_of(scene)->weapon == WEAPON_CROSSBOW;
}

// It would cover one of the fighters in a boss's fight, or the pointer to a friend's ping.
static bool hint_is_in_the_way(const Scene *scene) {
    SDL_FPoint place;
    for (int slot = 0; slot < PARTY_MAX; slot++)
        if (slot != scene->slot && ping_place(scene->world, slot, &place)) return true;
    return ruins_roused_boss(scene->world) != NULL;
}

static const Lesson LESSON_ROWS[] = {
    {10, "Move", NULL, 4, {VERB_UP, VERB_LEFT, VERB_DOWN, VERB_RIGHT}, LESSON_LASTING},
    {11, "Fire where you aim", threatened, 1, {VERB_FIRE}, LESSON_LASTING},
    {12, "Dodge", has_fought, 1, {VERB_DODGE}, LESSON_LASTING},
    {13, "Use a heart", needs_heart, 1, {VERB_USE_HEART}, LESSON_FLEETING},
    {14, "Craft a crystal into ammunition", needs_ammo, 1, {VERB_CRAFT_AMMO}, LESSON_FLEETING},
    {15, "Change weapon", wants_other_weapon, 2, {VERB_PREVIOUS_WEAPON, VERB_NEXT_WEAPON}, LESSON_LASTING},
    {16, "Craft ammunition into a heart", could_craft_heart, 1, {VERB_CRAFT_HEART}, LESSON_FLEETING},
    {46, "Plant the banner: fire faster, and for free", could_plant, 1, {VERB_ABILITY}, LESSON_FLEETING},
    {47, "Raise the bulwark against shots and blows", could_shield, 1, {VERB_ABILITY}, LESSON_FLEETING},
    {48, "Light a flare: stun foes, and raise friends", could_dazzle, 1, {VERB_ABILITY}, LESSON_FLEETING},
    {49, "Hold to draw, and let go", holds_crossbow, 1, {VERB_FIRE}, LESSON_FLEETING},
    {50, "Hold for the map", has_wandered, 1, {VERB_MAP}, LESSON_LASTING},
    COMPANY_LESSON(NULL),
    {51, "Ping what you aim at, for your friends", NULL, 1, {VERB_PING}, LESSON_COMPANY},
    {0},
};

const Lessons RUINS_LESSONS = {.rows = LESSON_ROWS, .foot_px = POINTER_REACH_Y, .hidden = hint_is_in_the_way};
