// Which sound each event of the Ruins makes.
#include "client/games/ruins/descent.h"

static const ObjectSounds *object_sounds(ObjectKind kind) {
    return &RUINS_ART[kind].look.sounds;
}

// A boss's moves and its death come as ordinary events, and only its state tells them apart.
static bool makes(const World *world, const Event *event, MoveShape shape) {
    return event->who >= 0 && event->who < world->head.actor_count &&
           BOSS_MOVES[boss_move(&world->actors[event->who])].shape == shape;
}

static bool charges(const World *world, const Event *event) {
    return makes(world, event, MOVE_CHARGE);
}

static bool slams(const World *world, const Event *event) {
    return makes(world, event, MOVE_SLAM);
}

static bool gazes(const World *world, const Event *event) {
    return makes(world, event, MOVE_GAZE);
}

static bool falls(const World *world, const Event *event) {
    return event->who >= 0 && event->who < world->head.actor_count && world->actors[event->who].health == 0;
}

static const SoundRule SOUND_RULES[] = {
    {EVENT_UPGRADED, RELIC_EVENT, "relic_taken", NULL},
    {EVENT_BOUNCED, RELIC_EVENT, "relic_saves", NULL},
    {EVENT_SHOT_STOPPED, SHOT_RELIC_BLAST, "relic_blast", NULL},
    {EVENT_ROOM_CHANGED, -1, "floor_down", NULL},
    {EVENT_FIRED, WEAPON_BLADE, "blade", NULL},
    {EVENT_FIRED, WEAPON_HEAVY, "heavy_pistol", NULL},
    {EVENT_FIRED, WEAPON_SHOTGUN, "shotgun", NULL},
    {EVENT_FIRED, WEAPON_BLASTER, "blaster", NULL},
    {EVENT_FIRED, WEAPON_CROISSANT, "croissant_thrown", NULL},
    {EVENT_FIRED, WEAPON_CROSSBOW, "crossbow", NULL},
    {EVENT_FIRED, WEAPON_TORCH, "blowtorch", NULL},
    {EVENT_FIRED, WEAPON_LAUNCHER, "launcher", NULL},
    {EVENT_DREW, 0, "bow_bends", NULL},
    {EVENT_DREW, 1, "bow_drawn", NULL},
    {EVENT_ABILITY, ABILITY_BANNER, "banner", NULL},
    {EVENT_ABILITY, ABILITY_BULWARK, "bulwark", NULL},
    {EVENT_ABILITY, ABILITY_FLARE, "flare", NULL},
    {EVENT_SHOT_STOPPED, SHOT_CROISSANT_HOME, "croissant_caught", NULL},
    {EVENT_SHOT_STOPPED, SHOT_GRENADE, "grenade", NULL},
    {EVENT_ARMED, WEAPON_CROISSANT, "draw_blade", NULL},
    {EVENT_DRY_FIRED, -1, "denied", NULL},
    {EVENT_ARMED, WEAPON_BLADE, "draw_blade", NULL},
    {EVENT_ARMED, WEAPON_BLASTER, "draw_blaster", NULL},
    {EVENT_SHOT_STOPPED, SHOT_BOMB, "explosion", NULL},
    {EVENT_SHOT_STOPPED, SHOT_SPIT, "splat", NULL},
    {EVENT_SHOT_STOPPED, SHOT_CRYSTAL, "crystal_breaks", NULL},
    {EVENT_SHOT_STOPPED, SHOT_RETURNED, "crystal_breaks", NULL},
    {EVENT_ENEMY_ATTACKED, OBJECT_BEAST, "gallop", charges},
    {EVENT_ENEMY_STUNNED, OBJECT_BEAST, "beast_falls", falls},
    {EVENT_ENEMY_ATTACKED, OBJECT_WARDEN, "gallop", charges},
    {EVENT_ENEMY_ATTACKED, OBJECT_WARDEN, "ground_slam", slams},
    {EVENT_ENEMY_ATTACKED, OBJECT_WARDEN, "warden_gazes", gazes},
    {EVENT_ENEMY_STUNNED, OBJECT_WARDEN, "warden_falls", falls},
    {EVENT_ENEMY_ATTACKED, OBJECT_MATRIARCH, "lunge", charges},
    {EVENT_ENEMY_ATTACKED, OBJECT_MATRIARCH, "ground_slam", slams},
    {EVENT_ENEMY_STUNNED, OBJECT_MATRIARCH, "matriarch_falls", falls},
    {EVENT_SHOT_STOPPED, SHOT_MORTAR, "explosion", NULL},
    {EVENT_SHOT_STOPPED, SHOT_SHARD, "shard_lands", NULL},
    {EVENT_SHOT_STOPPED, SHOT_DRIP, "splat", NULL},
    {EVENT_SHOT_STOPPED, SHOT_VENOM, "splat", NULL},
    {0},
};

const SoundSet RUINS_SOUNDS = {
    .music = "ruins",
    .step = "boot",
    .earshot = 1,
    .object = object_sounds,
    .rules = SOUND_RULES,
    .usual = {[EVENT_SPAWNED] = "drop_in",
              [EVENT_JUMPED] = "roll",
              [EVENT_LANDED] = "land",
              [EVENT_BOUNCED] = "stomp",
              [EVENT_GRABBED] = "rung",
              [EVENT_FIRED] = "pistol",
              [EVENT_DRY_FIRED] = "empty",
              [EVENT_ARMED] = "draw_gun",
              [EVENT_HURT] = "raider_hurt",
              [EVENT_POISONED] = "poisoned",
              [EVENT_HEALED] = "healed",
              [EVENT_CRAFTED] = "crafted",
              [EVENT_PINGED] = "ping",
              [EVENT_DIED] = "downed",
              [EVENT_SPLASHED] = "splash",
              [EVENT_REVIVED] = "revived",
              [EVENT_LEVELLED] = "level_up",
              [EVENT_UPGRADED] = "change_raider",
              [EVENT_PICKED_UP] = "crystal",
              [EVENT_SWITCHED] = "lever",
              [EVENT_CHEST_LOCKED] = "chest_locked",
              [EVENT_FINISHED] = "chest_opens",
              [EVENT_ENEMY_NOTICED] = "growl",
              [EVENT_ENEMY_WARNED] = "crawler_rears",
              [EVENT_ENEMY_ATTACKED] = "lunge",
              [EVENT_ENEMY_HURT] = "flesh_hit",
              [EVENT_ENEMY_UNHURT] = "glance",
              [EVENT_ENEMY_STUNNED] = "crash",
              [EVENT_ENEMY_ENRAGED] = "beast_roars",
              [EVENT_ENEMY_DIED] = "creature_dies",
              [EVENT_ENEMY_HATCHED] = "hatch",
              [EVENT_SHOT_STOPPED] = "ricochet",
              [EVENT_SHOT_RETURNED] = "crystal_returned",
              [EVENT_CRUMBLED] = "crumble",
              [EVENT_OPENED] = "stone_door"},
};
