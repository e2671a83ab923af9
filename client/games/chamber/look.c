// The Chamber's look.
#include "client/games/chamber/painting.h"

enum { LESSON_SHOOT = 8 };

static const BossLook BOSS = {.music = "boss"};

#define ATTACKER(name, warning, attack)                 \
    {                                                   \
        .icon = "lab/" name "_idle", .sounds.events = { \
            [EVENT_ENEMY_WARNED] = (warning),           \
            [EVENT_ENEMY_ATTACKED] = (attack)           \
        }                                               \
    }
#define BOSS_LOOK(name, warning, attack)                               \
    {                                                                  \
        .icon = "lab/" name "_idle", .boss = &BOSS, .sounds.events = { \
            [EVENT_ENEMY_WARNED] = (warning),                          \
            [EVENT_ENEMY_ATTACKED] = (attack),                         \
            [EVENT_ENEMY_STUNNED] = "lab_boss_crashes",                \
            [EVENT_ENEMY_DIED] = "lab_boss_bursts"                     \
        }                                                              \
    }

const ChamberArt CHAMBER_ART[OBJECT_LIMIT] = {
    [OBJECT_START] = {.look = {.icon = "xylo0/stand"}},
    [OBJECT_FLAG] = {.look = {.icon = "lab/flag"}},
    [OBJECT_SWITCH] = {.look = {.icon = "lab/switch_icon"}},
    [OBJECT_UPGRADE] = {.look = {.icon = "lab/gift"}},
    [OBJECT_ROOM] = {.look = {.icon = "lab/label"}},
    [OBJECT_DOOR] = {.look = {.icon = "lab/door_icon"}},
    [OBJECT_CRACKED] = {.look = {.icon = "lab/cracked", .sounds.events = {[EVENT_OPENED] = "wall_breaks"}}},
    [OBJECT_PLATFORM] = {.look = {.icon = "lab/platform_icon"}},
    [OBJECT_WALKER] = {.look = {.icon = "lab/walker_idle"}},
    [OBJECT_LEAPER] = {.look = ATTACKER("leaper", "leaper_crouch", "leaper_leap")},
    [OBJECT_FLYER] = {.look = ATTACKER("flyer", "flyer_rear", "flyer_dive"), .sink_px = 8},
    [OBJECT_HAZARD] = {.look = {.icon = "lab/hazard_idle"}},
    [OBJECT_NATIVE] = {.look = {.icon = "lab/native_idle"}},
    [OBJECT_LEAK] = {.look = ATTACKER("leak", "leak_swells", "leak_drips"), .sink_px = 4},
    [OBJECT_STEAM] = {.look = ATTACKER("steam", "steam_rattles", "steam_blows")},
    [OBJECT_SNAPPER] = {.look = ATTACKER("snapper", "snapper_creaks", "snapper_snaps")},
    [OBJECT_COIL] = {.look = ATTACKER("coil", "coil_hums", "coil_arcs")},
    [OBJECT_BLOT] = {.look = {.icon = "lab/blot_idle"}},
    [OBJECT_DROPLET] = {.look = {.icon = "lab/droplet_idle"}},
    [OBJECT_STOKER] = {.look = ATTACKER("stoker", "stoker_scrapes", "stoker_charges")},
    [OBJECT_LOBBER] = {.look = ATTACKER("lobber", "lobber_swells", "lobber_spits")},
    [OBJECT_WISP] = {.look = ATTACKER("wisp", "wisp_gathers", "wisp_fires"), .sink_px = 7},
    [OBJECT_GREAT_BLOT] = {.look = BOSS_LOOK("great_blot", "great_blot_gurgles", "great_blot_heaves"),
                           .title = "The Great Blot"},
    [OBJECT_FURNACE] = {.look = BOSS_LOOK("furnace", "furnace_whistles", "furnace_roars"),
                        .title = "The Furnace"},
    [OBJECT_BLOOM] = {.look = BOSS_LOOK("bloom", "bloom_rustles", "bloom_opens"),
                      .title = "The Bloom",
                      .sink_px = 13},
    [OBJECT_OVERSEER] = {.look = BOSS_LOOK("overseer", "overseer_scans", "overseer_fires"),
                         .title = "The Overseer",
                         .sink_px = 10},
    [OBJECT_HATCHWAY] = {.look = {.icon = "lab/hatchway"}},
};

static const ObjectLook *object_look(ObjectKind kind) {
    return &CHAMBER_ART[kind].look;
}

static const ObjectSounds *object_sounds(ObjectKind kind) {
    return &CHAMBER_ART[kind].look.sounds;
}

static const SoundRule SOUND_RULES[] = {{EVENT_BOUNCED, OBJECT_NONE, "awning", NULL},
                                        {EVENT_UPGRADED, GIFT_JUMP, "gift_jump", NULL},
                                        {EVENT_UPGRADED, GIFT_DAMAGE, "gift_damage", NULL},
                                        {EVENT_UPGRADED, GIFT_SPEED, "gift_speed", NULL},
                                        {EVENT_UPGRADED, GIFT_HEAL, "gift_health", NULL},
                                        {EVENT_UPGRADED, GIFT_HEALTH, "gift_health", NULL},
                                        {EVENT_UPGRADED, GIFT_WINGS, "gift_jump", NULL},
                                        {EVENT_UPGRADED, GIFT_RAPID, "gift_speed", NULL},

                                        {0}};

static const SoundSet SOUNDS = {
    .music = "chamber",
    .step = "xylo_step",
    .earshot = 2, // the whole room is always in view
    .object = object_sounds,
    .rules = SOUND_RULES,
    .usual = {[EVENT_SPAWNED] = "xylo_appear",     [EVENT_JUMPED] = "xylo_jump",
              [EVENT_LANDED] = "xylo_land",        [EVENT_BOUNCED] = "stomp",
              [EVENT_GRABBED] = "xylo_cling",      [EVENT_FIRED] = "xylo_shot",
              [EVENT_HURT] = "xylo_hurt",          [EVENT_DIED] = "xylo_die",
              [EVENT_SPLASHED] = "splash",         [EVENT_REVIVED] = "xylo_appear",
              [EVENT_UPGRADED] = "gift_charm",     [EVENT_HEALED] = "gift_health",
              [EVENT_BONKED] = "shell_breaks",     [EVENT_CHECKPOINT] = "plate_sinks",
              [EVENT_FINISHED] = "xylo_escapes",   [EVENT_PICKED_UP] = "bread",
              [EVENT_SWITCHED] = "lab_switch",     [EVENT_ENEMY_NOTICED] = "ink_notice",
              [EVENT_ENEMY_UNHURT] = "lab_glance", [EVENT_ENEMY_ENRAGED] = "lab_boss_rages",
              [EVENT_ENEMY_HURT] = "ink_hit",      [EVENT_ENEMY_STUNNED] = "land",
              [EVENT_ENEMY_DIED] = "ink_burst",    [EVENT_ENEMY_HATCHED] = "hatch",
              [EVENT_SHOT_STOPPED] = "splat",      [EVENT_CRUMBLED] = "crumble",
              [EVENT_OPENED] = "lab_door",         [EVENT_RUSH] = "flood_rises",
              [EVENT_FLAG_RAISED] = "flag_raised", [EVENT_ROOM_CHANGED] = "room_slides"},
};

// Whether it is this opening room or any later room.
static bool has_reached(const Scene *scene, int32_t opening) {
    return chamber_state(scene->world)->opening == 0 || chamber_state(scene->world)->opening >= opening;
}

static bool second_room(const Scene *scene) {
    return has_reached(scene, 2);
}

static bool third_room(const Scene *scene) {
    return has_reached(scene, 3);
}

static bool fourth_room(const Scene *scene) {
    return has_reached(scene, 4);
}

static bool a_teammate_would_skip(const Scene *scene) {
    const Xylo *xylos = chamber_state(scene->world)->xylos;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (xylos[slot].skips != 0) return xylos[lab_seat_shown(scene)].skips == 0;
    return false;
}

// One who has been taught to shoot has seen the whole opening. Whoever learns that in it plays it to the end.
static int32_t skip_opening(const World *world, int32_t slot, uint64_t learnt) {
    const ChamberState *chamber = chamber_state(world);
    bool returning = (learnt >> LESSON_SHOOT & 1) != 0 && chamber->opening == 1;
    return returning && slot < PARTY_MAX && chamber->xylos[slot].skips == 0 ? ACTION_SKIP_OPENING
                                                                            : ACTION_NONE;
}

static bool choosing_a_gift(const Scene *scene) {
    return chamber_tasks(scene->world, scene->level).choosers > 0;
}

static const Lesson LESSON_ROWS[] = {
    MOVE_LESSON,
    {5, "Jump", second_room, 1, {VERB_JUMP}, LESSON_LASTING},
    {6, "Hold to run, and jump further", second_room, 1, {VERB_RUN}, LESSON_LASTING},
    {7, "Cling to a wall, and climb", third_room, 2, {VERB_GRAB, VERB_UP}, LESSON_LASTING},
    {LESSON_SHOOT, "Shoot", fourth_room, 1, {VERB_FIRE}, LESSON_LASTING},
    {32, "Skip the practice rooms", a_teammate_would_skip, 1, {VERB_RESTART}, LESSON_FLEETING},
    DROP_LESSON,
    COMPANY_LESSON(fourth_room),
    {0},
};

// They are grey, like all but Xylo and danger.
static const Lessons LESSONS = {.rows = LESSON_ROWS,
                                .edge = {119, 119, 123, 255},
                                .panel = {36, 36, 39, 255},
                                .hidden = choosing_a_gift,
                                .shortcut = skip_opening};

static CharacterLook xylo(int32_t number) {
    (void)number;
    return (CharacterLook){.name = "Xylo"};
}

static int32_t points(const World *world) {
    return chamber_state(world)->score;
}

static const ControlScheme CONTROLS = {
    .verbs =
        COMMON_VERBS | VERB_BIT(JUMP) | VERB_BIT(RESTART) | VERB_BIT(FIRE) | VERB_BIT(RUN) | VERB_BIT(GRAB),
    .actions = {[VERB_RESTART] = ACTION_SKIP_OPENING},
    .titles = {[VERB_RUN] = "Run (Chamber)", [VERB_GRAB] = "Cling (Chamber)"}};

static bool in_opening(const Scene *scene) {
    return chamber_state(scene->world)->opening != 0;
}

static const Thumbs THUMBS = {
    .stick = {.reach_dots = 16, .rim_verbs = VERB_BIT(RUN)},
    .buttons = (const ThumbButton[]){{VERB_JUMP, ZONE_BIG, "Jump", {33, 40}, NULL},
                                     {VERB_FIRE, ZONE_BIG, "Fire", {90, 31}, NULL},
                                     {VERB_GRAB, ZONE_BIG, "Cling", {33, 98}, NULL},
                                     {VERB_RESTART, ZONE_SMALL, "Skip", {0}, in_opening},
                                     {0}},
    .lessons = {[0] = "Push the stick to move", [6] = "Push the stick further to run, and jump further"}};

const Look CHAMBER_LOOK = {
    .mode = &CHAMBER_MODE,
    .painter = &CHAMBER_PAINTER,
    .sounds = &SOUNDS,
    .object = object_look,
    .controls = &CONTROLS,
    .thumbs = &THUMBS,
    .cast = &(const Cast){.noun = "xylo", .portrait = "portraits/xylo", .character = xylo},
    .lessons = &LESSONS,
    .hud = {.foot_px = 20},
    .results = {.won = "Escaped!", .lost = "Test over", .again = "Try again", .points = points},
    .menu =
        {.tab = "The Chamber",
         .level_noun = "level",
         .intro = "Xylo is shut in a laboratory. Touch the flag, and the room slides into something worse.",
         .daily_note =
             "The same rooms in the same order for everyone, with a board of its own. It changes every day.",
         .beside_daily = "Four wings and a way out, on one life."},
    .editor = {"Chamber room", "One screen of the lab, dealt among the other rooms as a round."},
    .inspiration = {"Xylo", "Liva Stubbe Teglbjærg\nRasmus R. Nagel\nAugust Knut Gustaf Almgren",
                    "for the Chamber"},
};
