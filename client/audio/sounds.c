#include "client/audio/sounds.h"

#include "shared/games/chamber/chamber.h"
#include "shared/games/paris/paris.h"
#include "shared/games/ruins/ruins.h"

#include <assert.h>

// By the mode of the level. An empty place means the same as in Paris.
typedef const char *ByWorld[MODE_COUNT];
#define WORLDS(paris, chamber, ruins) \
    { [MODE_RACE] = (paris), [MODE_CHAMBER] = (chamber), [MODE_RUINS] = (ruins) }
#define ALWAYS(name) WORLDS(name, NULL, NULL)

static const ByWorld USUAL[EVENT_KIND_COUNT] = {
    [EVENT_SPAWNED] = WORLDS("appear", "xylo_appear", "drop_in"),
    [EVENT_JUMPED] = WORLDS("jump", "xylo_jump", "roll"),
    [EVENT_LANDED] = WORLDS("land", "xylo_land", NULL),
    [EVENT_BOUNCED] = ALWAYS("stomp"),
    [EVENT_GRABBED] = WORLDS("rung", "xylo_cling", NULL),
    [EVENT_FIRED] = WORLDS("pistol", "xylo_shot", NULL),
    [EVENT_DRY_FIRED] = ALWAYS("empty"),
    [EVENT_ARMED] = ALWAYS("draw_gun"),
    [EVENT_HURT] = WORLDS("hurt", "xylo_hurt", "raider_hurt"),
    [EVENT_POISONED] = ALWAYS("poisoned"),
    [EVENT_HEALED] = ALWAYS("healed"),
    [EVENT_CRAFTED] = ALWAYS("crafted"),
    [EVENT_DIED] = WORLDS("die", "xylo_die", "downed"),
    [EVENT_SPLASHED] = ALWAYS("splash"),
    [EVENT_REVIVED] = WORLDS("revived", "xylo_appear", NULL),
    [EVENT_LEVELLED] = ALWAYS("level_up"),
    [EVENT_UPGRADED] = WORLDS("gift_health", NULL, "change_raider"),
    [EVENT_PICKED_UP] = WORLDS("bread", NULL, "crystal"),
    [EVENT_CHECKPOINT] = ALWAYS("checkpoint"),
    [EVENT_SWITCHED] = WORLDS("lever", "lab_switch", NULL),
    [EVENT_CHEST_LOCKED] = ALWAYS("chest_locked"),
    [EVENT_FINISHED] = WORLDS("finish", NULL, "chest_opens"),
    [EVENT_ENEMY_NOTICED] = WORLDS("bark", "ink_notice", "growl"),
    [EVENT_ENEMY_WARNED] = WORLDS("gun_cocked", "leaper_crouch", "crawler_rears"),
    [EVENT_ENEMY_ATTACKED] = WORLDS("gunshot", "leaper_leap", "lunge"),
    [EVENT_ENEMY_HURT] = WORLDS("flesh_hit", "ink_hit", NULL),
    [EVENT_ENEMY_UNHURT] = ALWAYS("glance"),
    [EVENT_ENEMY_STUNNED] = WORLDS("dazed", "land", "crash"),
    [EVENT_ENEMY_ENRAGED] = ALWAYS("beast_roars"),
    [EVENT_ENEMY_DIED] = WORLDS("creature_dies", "ink_burst", NULL),
    [EVENT_ENEMY_HATCHED] = ALWAYS("hatch"),
    [EVENT_SHOT_STOPPED] = WORLDS("ricochet", "splat", NULL),
    [EVENT_SHOT_RETURNED] = ALWAYS("crystal_returned"),
    [EVENT_CRUMBLED] = ALWAYS("crumble"),
    [EVENT_OPENED] = WORLDS("stone_door", "lab_door", NULL),
    [EVENT_FLAG_RAISED] = ALWAYS("flag_raised"),
    [EVENT_ROOM_CHANGED] = ALWAYS("room_slides"),
};

// These come before the usual sounds.
static const struct {
    int32_t kind, what;
    const char *name;
} PARTICULAR[] = {
    {EVENT_BOUNCED, -1, "awning"},
    {EVENT_FIRED, WEAPON_BLADE, "blade"},
    {EVENT_FIRED, WEAPON_HEAVY, "heavy_pistol"},
    {EVENT_FIRED, WEAPON_SHOTGUN, "shotgun"},
    {EVENT_FIRED, WEAPON_BLASTER, "blaster"},
    {EVENT_DRY_FIRED, -1, "denied"},
    {EVENT_ARMED, WEAPON_BLADE, "draw_blade"},
    {EVENT_ARMED, WEAPON_BLASTER, "draw_blaster"},
    {EVENT_DIED, OBJECT_CAR, "run_over"},
    {EVENT_UPGRADED, GIFT_JUMP, "gift_jump"},
    {EVENT_UPGRADED, GIFT_DAMAGE, "gift_damage"},
    {EVENT_UPGRADED, GIFT_SPEED, "gift_speed"},
    {EVENT_PICKED_UP, OBJECT_HEART, "heart"},
    {EVENT_PICKED_UP, OBJECT_AMMO, "ammo"},
    {EVENT_PICKED_UP, OBJECT_WEAPON, "weapon_found"},
    {EVENT_FINISHED, OBJECT_BEAST, "beast_shatters"},
    {EVENT_OPENED, OBJECT_CRACKED, "wall_breaks"},
    {EVENT_SHOT_STOPPED, SHOT_SPIT, "splat"},
    {EVENT_SHOT_STOPPED, SHOT_CRYSTAL, "crystal_breaks"},
    {EVENT_SHOT_STOPPED, SHOT_RETURNED, "crystal_breaks"},

    {EVENT_ENEMY_WARNED, OBJECT_CAR, "horn"},
    {EVENT_ENEMY_ATTACKED, OBJECT_DOG, "bite"},
    {EVENT_ENEMY_STUNNED, OBJECT_DOG, "yelp"},
    {EVENT_ENEMY_WARNED, OBJECT_FLYER, "flyer_rear"},
    {EVENT_ENEMY_ATTACKED, OBJECT_FLYER, "flyer_dive"},
    {EVENT_ENEMY_NOTICED, OBJECT_SPIDER, "spider_chitters"},
    {EVENT_ENEMY_WARNED, OBJECT_SPIDER, "spider_hisses"},
    {EVENT_ENEMY_DIED, OBJECT_SPIDER, "spider_dies"},
    {EVENT_ENEMY_NOTICED, OBJECT_TURRET, "turret_wakes"},
    {EVENT_ENEMY_WARNED, OBJECT_TURRET, "turret_locks"},
    {EVENT_ENEMY_ATTACKED, OBJECT_TURRET, "turret_fires"},
    {EVENT_ENEMY_HURT, OBJECT_TURRET, "metal_hit"},
    {EVENT_ENEMY_DIED, OBJECT_TURRET, "turret_dies"},
    {EVENT_ENEMY_WARNED, OBJECT_CHARGER, "charger_snorts"},
    {EVENT_ENEMY_ATTACKED, OBJECT_CHARGER, "gallop"},
    {EVENT_ENEMY_DIED, OBJECT_CHARGER, "charger_dies"},
    {EVENT_ENEMY_WARNED, OBJECT_SPITTER, "spitter_gargles"},
    {EVENT_ENEMY_ATTACKED, OBJECT_SPITTER, "spit"},
    {EVENT_ENEMY_WARNED, OBJECT_NEST, "nest_swells"},
    {EVENT_ENEMY_DIED, OBJECT_NEST, "nest_dies"},
    {EVENT_ENEMY_WARNED, OBJECT_BEAST, "beast_gathers"},
    {EVENT_ENEMY_ATTACKED, OBJECT_BEAST, "beast_hurls"},
    {EVENT_ENEMY_HURT, OBJECT_BEAST, "beast_hurt"},
    {EVENT_ENEMY_DIED, OBJECT_BEAST, "beast_shatters"},
};

static const char *in_world(const ByWorld names, const Scene *scene) {
    return names[scene->level->mode] ? names[scene->level->mode] : names[MODE_RACE];
}

// The beast's charge and its death come as ordinary events, and only its state tells them apart.
static const char *sound_of_beast(const World *world, const Event *event) {
    if (event->what != OBJECT_BEAST || event->who < 0 || event->who >= world->head.actor_count) return NULL;
    const Actor *beast = &world->actors[event->who];
    if (event->kind == EVENT_ENEMY_ATTACKED && beast->state == ACTOR_LEAPING) return "gallop";
    if (event->kind == EVENT_ENEMY_STUNNED && beast->health == 0) return "beast_falls";
    return NULL;
}

const char *sound_of_event(const Scene *scene, const Event *event) {
    assert(event->kind >= 0 && event->kind < EVENT_KIND_COUNT);
    const char *name = sound_of_beast(scene->world, event);
    for (int32_t i = 0; i < COUNT_OF(PARTICULAR) && !name; i++)
        if (PARTICULAR[i].kind == event->kind && PARTICULAR[i].what == event->what) name = PARTICULAR[i].name;
    return name ? name : in_world(USUAL[event->kind], scene);
}

const char *sound_of_cue(Cue cue) {
    static const char *const NAMES[CUE_COUNT] = {
        [CUE_MOVE] = "move",
        [CUE_CONFIRM] = "confirm",
        [CUE_BACK] = "back",
        [CUE_DENIED] = "denied",
        [CUE_TYPE] = "key",
        [CUE_CHAT] = "chat",
        [CUE_JOINED] = "joined",
        [CUE_COUNT_DOWN] = "count_down",
        [CUE_GO] = "go",
        [CUE_MEDAL] = "medal",
        [CUE_JINGLE_WON] = "won",
        [CUE_JINGLE_LOST] = "lost",
        [CUE_JINGLE_RECORD] = "record",
        [CUE_JINGLE_ENDING] = "ending",
    };
    return NAMES[cue];
}

const char *sound_of_step(const Scene *scene, bool climbing) {
    static const ByWorld WALKING = WORLDS("step", "xylo_step", "boot");
    return in_world(climbing ? USUAL[EVENT_GRABBED] : WALKING, scene);
}

Path music_path(Music music) {
    static const char *const FILES[MUSIC_COUNT] = {[MUSIC_TITLE] = "title.ogg",
                                                   [MUSIC_PARIS] = "paris.ogg",
                                                   [MUSIC_CHAMBER] = "chamber.ogg",
                                                   [MUSIC_RUINS] = "ruins.ogg",
                                                   [MUSIC_BOSS] = "boss.ogg"};
    return path_join(os_shipped_path("assets/audio/music").text, FILES[music]);
}

Music audio_music_for(const Level *level) {
    if (level->mode == MODE_CHAMBER) return MUSIC_CHAMBER;
    if (level->mode != MODE_RUINS) return MUSIC_PARIS;
    for (int32_t i = 0; i < level->actors.count; i++)
        if (level->actors.items[i].kind == OBJECT_BEAST) return MUSIC_BOSS;
    return MUSIC_RUINS;
}
