// Characters, weapons and levels of experience. Speeds are in 256ths of a pixel a tick, so 68 is
// about a tile a second.
#include "shared/games/ruins/ruins.h"

const RaiderClass RAIDERS[CHARACTER_COUNT] = {
    {"Mercenary", "Steady in any fight", 100, 420, ACTION_BE_MERCENARY},
    {"Heavy", "Slow, and hard to kill", 200, 330, ACTION_BE_HEAVY},
    {"Skirmisher", "Fast, and needs to be", 50, 540, ACTION_BE_SKIRMISHER},
};

const WeaponClass WEAPONS[WEAPON_COUNT] = {
    [WEAPON_BLADE] = {.name = "Blade",
                      .action = ACTION_BLADE,
                      .help = "Silent and free. Cuts down spit, and its kills yield ammunition",
                      .damage = 16,
                      .reload_ticks = 20,
                      .knock = 800},
    [WEAPON_PISTOL] = {.name = "Pistol",
                       .action = ACTION_PISTOL,
                       .help = "True and thrifty",
                       .ammo = 1,
                       .damage = 12,
                       .reload_ticks = 16,
                       .shot = SHOT_PISTOL,
                       .pellets = 1,
                       .speed = PX(7),
                       .life_ticks = 32,
                       .knock = 350,
                       .noise_tiles = 8},
    [WEAPON_HEAVY] = {.name = "Heavy pistol",
                      .action = ACTION_HEAVY,
                      .help = "Harder and quicker, and eats ammunition",
                      .ammo = 2,
                      .damage = 17,
                      .reload_ticks = 9,
                      .shot = SHOT_HEAVY,
                      .pellets = 1,
                      .spread = 12,
                      .speed = PX(9),
                      .life_ticks = 26,
                      .knock = 500,
                      .recoil = 200,
                      .noise_tiles = 12},
    [WEAPON_SHOTGUN] = {.name = "Shotgun",
                        .action = ACTION_SHOTGUN,
                        .help = "Throws back whatever is near",
                        .ammo = 4,
                        .damage = 10,
                        .reload_ticks = 38,
                        .shot = SHOT_PELLET,
                        .pellets = 7,
                        .spread = 42,
                        .speed = PX(7),
                        .life_ticks = 14,
                        .knock = 900,
                        .recoil = 650,
                        .noise_tiles = 14},
    [WEAPON_BLASTER] = {.name = "Arctium blaster",
                        .action = ACTION_BLASTER,
                        .help = "Pierces armour and all in its line. Burns a crystal a shot",
                        .crystals = 1,
                        .damage = 110,
                        .reload_ticks = 34,
                        .shot = SHOT_BLASTER,
                        .pellets = 1,
                        .speed = PX(11),
                        .life_ticks = 24,
                        .pierces = true,
                        .knock = 1100,
                        .recoil = 480,
                        .noise_tiles = 12},
    [WEAPON_CROISSANT] = {.name = "Steel croissant",
                          .action = ACTION_CROISSANT,
                          .help = "Free. Cuts on its way out, and again on its way back",
                          .damage = 15,
                          .reload_ticks = 24,
                          .shot = SHOT_CROISSANT,
                          .pellets = 1,
                          .speed = PX(5),
                          .life_ticks = 21,
                          .knock = 300},
    [WEAPON_CROSSBOW] = {.name = "Crossbow",
                         .action = ACTION_CROSSBOW,
                         .help = "Hold to draw, and let go. Silent, and pierces",
                         .ammo = 4,
                         .damage = 64,
                         .reload_ticks = 14,
                         .shot = SHOT_BOLT,
                         .pellets = 1,
                         .speed = PX(11),
                         .life_ticks = 26,
                         .pierces = true,
                         .knock = 500,
                         .draw_ticks = 45},
    [WEAPON_TORCH] = {.name = "Blowtorch",
                      .action = ACTION_TORCH,
                      .help = "Leaves fire on the ground, which no armour turns",
                      .ammo = 1,
                      .damage = 6,
                      .reload_ticks = 8,
                      .shot = SHOT_FLAME,
                      .pellets = 1,
                      .spread = 26,
                      .speed = PX(3),
                      .life_ticks = 18,
                      .pierces = true,
                      .knock = 60,
                      .noise_tiles = 6},
    [WEAPON_LAUNCHER] = {.name = "Grenade launcher",
                         .action = ACTION_LAUNCHER,
                         .help = "Bounces round corners, and blasts a crowd",
                         .ammo = 8,
                         .damage = 48,
                         .reload_ticks = 55,
                         .shot = SHOT_GRENADE,
                         .pellets = 1,
                         .speed = PX(3.5),
                         .life_ticks = 38,
                         .knock = 1100,
                         .recoil = 400,
                         .noise_tiles = 14},
};

int32_t raider_experience_for(int32_t level) {
    return 60 * level * (level - 1);
}

int32_t raider_level(int32_t experience) {
    int32_t level = 1;
    while (level < RAIDER_MAX_LEVEL && experience >= raider_experience_for(level + 1)) level++;
    return level;
}

int32_t raider_max_health(const Loadout *gear) {
    int32_t percent = 100 + HEALTH_PERCENT_A_LEVEL * (raider_level(gear->experience) - 1);
    if (gear->victories > 0) percent += VICTOR_HEALTH_PERCENT;
    return RAIDERS[gear->character].health * percent / 100;
}

int32_t raider_damage(const Loadout *gear, int32_t damage) {
    return (damage * (100 + DAMAGE_PERCENT_A_LEVEL * (raider_level(gear->experience) - 1)) + 50) / 100;
}
