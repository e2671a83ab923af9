// The Ruins on a touch screen.
#include "client/games/ruins/hud.h"

static const Loadout *gear_of(const Scene *scene) {
    return &ruins_state(scene->world)->raiders[scene->slot].gear;
}

static bool has_heart(const Scene *scene) {
    return gear_of(scene)->hearts > 0;
}

static bool has_crystal(const Scene *scene) {
    return gear_of(scene)->crystals > 0;
}

static bool has_ammo_for_heart(const Scene *scene) {
    return gear_of(scene)->ammo >= AMMO_FOR_A_HEART;
}

static bool has_company(const Scene *scene) {
    return ruins_party(scene->world) > 1;
}

static void add_hud(Ui *ui, const Scene *scene) {
    const Hud hud = hud_of(ui->canvas, scene);
    pad_add_of_hud(ui, VERB_MAP, hud_small_map(&hud, true));
    SDL_Rect slot = hud_hotbar(&hud);
    slot.w = SLOT_STEP;
    pad_add_of_hud(ui, VERB_ABILITY, slot);
    slot.x += PADDING;
    for (int32_t weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (!raider_owns(gear_of(scene), weapon)) continue;
        slot.x += SLOT_STEP;
        pad_add_of_hud(ui, (Verb)(VERB_WEAPON + weapon), slot);
    }
}

const Thumbs RUINS_THUMBS = {
    .stick = {.reach_dots = 14, .round = true},
    .buttons = (const ThumbButton[]){{VERB_DODGE, ZONE_BIG, "Dodge", {33, 35}, NULL},
                                     {VERB_ABILITY, ZONE_PLAIN, "Ability", {26, 88}, NULL},
                                     {VERB_USE_HEART, ZONE_PLAIN, "Heal", {26, 132}, has_heart},
                                     {VERB_CRAFT_AMMO, ZONE_PLAIN, "+Ammo", {70, 132}, has_crystal},
                                     {VERB_CRAFT_HEART, ZONE_PLAIN, "+Heart", {114, 132}, has_ammo_for_heart},
                                     {VERB_PING, ZONE_SMALL, "Ping", {0}, has_company},
                                     {0}},
    .add_hud = add_hud,
    .lessons = {[10] = "Push the stick to move",
                [11] = "Push the other stick to aim and fire",
                [15] = "Tap a weapon in the bar to take it",
                [49] = "Hold your aim to draw, and let go",
                [50] = "Hold a finger on the small map, to see it all"}};
