// The Chamber's look.
#include "client/games/chamber/painting.h"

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
    [OBJECT_LEAPER] = {.look = {.icon = "lab/leaper_idle"},
                       .tags = {[ACTOR_IDLE] = "leaper_idle",
                                [ACTOR_MOVING] = "leaper_walk",
                                [ACTOR_WARNING] = "leaper_warn",
                                [ACTOR_LEAPING] = "leaper_leap",
                                [ACTOR_STUNNED] = "leaper_stunned"},
                       .alarm_px = 18},
    [OBJECT_FLYER] =
        {.look =
             {.icon = "lab/flyer_idle",
              .sounds.events = {[EVENT_ENEMY_WARNED] = "flyer_rear", [EVENT_ENEMY_ATTACKED] = "flyer_dive"}},
         .tags = {[ACTOR_IDLE] = "flyer_idle",
                  [ACTOR_CHASING] = "flyer_fly",
                  [ACTOR_WARNING] = "flyer_warn",
                  [ACTOR_ATTACKING] = "flyer_dive",
                  [ACTOR_STUNNED] = "flyer_stunned"},
         .sink_px = 8,
         .alarm_px = 17},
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
                                        {0}};

static const SoundSet SOUNDS = {
    .music = "chamber",
    .step = "xylo_step",
    .earshot = 2, // the whole room is always in view
    .object = object_sounds,
    .rules = SOUND_RULES,
    .usual = {[EVENT_SPAWNED] = "xylo_appear",
              [EVENT_JUMPED] = "xylo_jump",
              [EVENT_LANDED] = "xylo_land",
              [EVENT_BOUNCED] = "stomp",
              [EVENT_GRABBED] = "xylo_cling",
              [EVENT_FIRED] = "xylo_shot",
              [EVENT_HURT] = "xylo_hurt",
              [EVENT_DIED] = "xylo_die",
              [EVENT_SPLASHED] = "splash",
              [EVENT_REVIVED] = "xylo_appear",
              [EVENT_UPGRADED] = "gift_health",
              [EVENT_PICKED_UP] = "bread",
              [EVENT_SWITCHED] = "lab_switch",
              [EVENT_ENEMY_NOTICED] = "ink_notice",
              [EVENT_ENEMY_WARNED] = "leaper_crouch",
              [EVENT_ENEMY_ATTACKED] = "leaper_leap",
              [EVENT_ENEMY_HURT] = "ink_hit",
              [EVENT_ENEMY_STUNNED] = "land",
              [EVENT_ENEMY_DIED] = "ink_burst",
              [EVENT_ENEMY_HATCHED] = "hatch",
              [EVENT_SHOT_STOPPED] = "splat",
              [EVENT_CRUMBLED] = "crumble",
              [EVENT_OPENED] = "lab_door",
              [EVENT_FLAG_RAISED] = "flag_raised",
              [EVENT_ROOM_CHANGED] = "room_slides"},
};

static bool second_round(const Scene *scene) {
    return scene->world->head.loot >= 1;
}

static bool third_round(const Scene *scene) {
    return scene->world->head.loot >= 2;
}

static bool fourth_round(const Scene *scene) {
    return scene->world->head.loot >= 3;
}

static bool choosing_a_gift(const Scene *scene) {
    return chamber_tasks(scene->world, scene->level).choosers > 0;
}

static const Lesson LESSON_ROWS[] = {
    MOVE_LESSON,
    {5, "Jump", second_round, 1, {VERB_JUMP}, LESSON_LASTING},
    {6, "Hold to run, and jump further", second_round, 1, {VERB_RUN}, LESSON_LASTING},
    {7, "Cling to a wall, and climb", third_round, 2, {VERB_GRAB, VERB_UP}, LESSON_LASTING},
    {8, "Shoot", fourth_round, 1, {VERB_FIRE}, LESSON_LASTING},
    DROP_LESSON,
    COMPANY_LESSON(fourth_round),
    {0},
};

// They are grey, like all but Xylo.
static const Lessons LESSONS = {
    .rows = LESSON_ROWS, .edge = {119, 119, 123, 255}, .panel = {36, 36, 39, 255}, .hidden = choosing_a_gift};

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
    .titles = {[VERB_RUN] = "Run (Chamber)", [VERB_GRAB] = "Cling (Chamber)"}};

const Look CHAMBER_LOOK = {
    .mode = &CHAMBER_MODE,
    .painter = &CHAMBER_PAINTER,
    .sounds = &SOUNDS,
    .object = object_look,
    .controls = &CONTROLS,
    .cast = &(const Cast){.noun = "xylo", .portrait = "portraits/xylo", .character = xylo},
    .lessons = &LESSONS,
    .hud = {.foot_px = 20},
    .results = {.won = "Test over", .lost = "Test over", .again = "Try again", .points = points},
    .menu =
        {.tab = "The Chamber",
         .level_noun = "level",
         .intro = "Xylo is shut in a laboratory. Touch the flag, and the room slides into something worse.",
         .daily_note =
             "The same rooms in the same order for everyone, with a board of its own. It changes every day.",
         .beside_daily = "As many rounds as you can, on one life."},
    .editor = {"Chamber room", "One screen of the lab, dealt among the other rooms as a round."},
    .inspiration = {"Xylo", "Liva Stubbe Teglbjærg\nRasmus R. Nagel\nAugust Knut Gustaf Almgren",
                    "for the Chamber"},
};
