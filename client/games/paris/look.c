// The looks of the race and the scramble.
#include "client/games/paris/outfit.h"
#include "shared/games/paris/arena.h"

static const BossLook QUARRY = {.music = "chase"};

const ParisArt PARIS_ART[OBJECT_LIMIT] = {
    [OBJECT_START] = {.look = {.icon = "baker0/stand"}},
    [OBJECT_FLAG] = {.look = {.icon = "paris/flag_icon"}},
    [OBJECT_CHECKPOINT] = {.look = {.icon = "paris/checkpoint_icon"}},
    [OBJECT_BREAD] = {.look = {.icon = "paris/bread"}},
    [OBJECT_ENTRANCE] = {.look = {.icon = "baker1/stand"}},
    [OBJECT_BATCH] =
        {.look = {.icon = "effects/loaf",
                  .sounds = {.events = {[EVENT_PICKED_UP] = "checkpoint", [EVENT_RESTOCKED] = "bread_back"},
                             .carries = true}}},
    [OBJECT_PLATFORM] = {.look = {.icon = "paris/lift"}},
    [OBJECT_MAFIA] = {.look = {.icon = "mafia/icon",
                               .reaches = {[MAFIA_SIGHT] = REACH_VISION, [MAFIA_PATROL] = REACH_ALONG}},
                      .sprites = {[ACTOR_IDLE] = "mafia/idle",
                                  [ACTOR_MOVING] = "mafia/walk",
                                  [ACTOR_WARNING] = "mafia/warn",
                                  [ACTOR_ATTACKING] = "mafia/fire",
                                  [ACTOR_STUNNED] = "mafia/stunned"},
                      .height_px = 22},
    [OBJECT_CAR] = {.look = {.icon = "cars/slow_idle",
                             .sounds = {.events = {[EVENT_ENEMY_WARNED] = "horn", [EVENT_DIED] = "run_over"},
                                        .engine = "engine"},
                             .reaches = {[CAR_RANGE] = REACH_ALONG}},
                    .height_px = 13},
    [OBJECT_DOG] =
        {.look = {.icon = "dog/walk",
                  .sounds.events = {[EVENT_ENEMY_ATTACKED] = "bite", [EVENT_ENEMY_STUNNED] = "yelp"},
                  .reaches = {[DOG_SIGHT] = REACH_ROUND}},
         .sprites = {[ACTOR_IDLE] = "dog/idle",
                     [ACTOR_MOVING] = "dog/walk",
                     [ACTOR_CHASING] = "dog/run",
                     [ACTOR_LEAPING] = "dog/leap",
                     [ACTOR_WARNING] = "dog/bark",
                     [ACTOR_ATTACKING] = "dog/bite",
                     [ACTOR_STUNNED] = "dog/stunned"},
         .height_px = 13},
    [OBJECT_VAN] = {.look = {.icon = "van/drive",
                             .sounds = {.events = {[EVENT_ENEMY_WARNED] = "horn",
                                                   [EVENT_ENEMY_ATTACKED] = "van_throw",
                                                   [EVENT_ENEMY_HURT] = "van_hit",
                                                   [EVENT_ENEMY_DIED] = "van_crash"},
                                        .engine = "van_engine",
                                        .extra_gears = 3},
                             .boss = &QUARRY}},
    [OBJECT_DON] = {.look = {.icon = "don/icon",
                             .sounds = {.events = {[EVENT_ENEMY_NOTICED] = "don_laugh",
                                                   [EVENT_ENEMY_ATTACKED] = "don_slam",
                                                   [EVENT_ENEMY_STUNNED] = "don_hurt",
                                                   [EVENT_ENEMY_DIED] = "dazed"},
                                        .carries = true},
                             .boss = &QUARRY}},
};

static const ObjectLook *object_look(ObjectKind kind) {
    return &PARIS_ART[kind].look;
}

static const ObjectSounds *object_sounds(ObjectKind kind) {
    return &PARIS_ART[kind].look.sounds;
}

static const SoundSet SOUNDS = {
    .music = "paris",
    .step = "step",
    .wind = "wind",
    .earshot = 1,
    .object = object_sounds,
    .rules = (const SoundRule[]){{EVENT_BOUNCED, OBJECT_NONE, "awning", NULL},
                                 {EVENT_SHOT_STOPPED, SHOT_CRATE, "crate_break", NULL},
                                 {EVENT_SHOT_STOPPED, SHOT_BARREL, "crate_break", NULL},
                                 {EVENT_SHOT_STOPPED, SHOT_WAVE, "land", NULL},
                                 {0}},
    .usual = {[EVENT_SPAWNED] = "appear",
              [EVENT_JUMPED] = "jump",
              [EVENT_LANDED] = "land",
              [EVENT_BOUNCED] = "stomp",
              [EVENT_GRABBED] = "rung",
              [EVENT_SLID] = "slide",
              [EVENT_LEAPT] = "long_jump",
              [EVENT_DIVED] = "dive",
              [EVENT_ROLLED] = "baker_roll",
              [EVENT_KICKED] = "wall_kick",
              [EVENT_BOOSTED] = "boost",
              [EVENT_STUMBLED] = "stumble",
              [EVENT_BONKED] = "bonk",
              [EVENT_HURT] = "hurt",
              [EVENT_DIED] = "die",
              [EVENT_SPLASHED] = "splash",
              [EVENT_STOMPED] = "dazed",
              [EVENT_SPILLED] = "loaf_spill",
              [EVENT_RUSH] = "rush",
              [EVENT_PICKED_UP] = "bread",
              [EVENT_CHECKPOINT] = "checkpoint",
              [EVENT_SWITCHED] = "lever",
              [EVENT_FINISHED] = "finish",
              [EVENT_ENEMY_NOTICED] = "bark",
              [EVENT_ENEMY_WARNED] = "gun_cocked",
              [EVENT_ENEMY_ATTACKED] = "gunshot",
              [EVENT_ENEMY_STUNNED] = "dazed",
              [EVENT_ENEMY_HATCHED] = "hatch",
              [EVENT_SHOT_STOPPED] = "ricochet",
              [EVENT_CRUMBLED] = "crumble",
              [EVENT_OPENED] = "stone_door"},
};

static CharacterLook baker(int32_t number) {
    static const CharacterLook ROWS[CHARACTER_COUNT] = {
        {"Gaston", "Forty years at the oven, and never a loaf lost.", ACTION_NONE},
        {"Margot", "Knows every roof in Paris, and most of the cats.", ACTION_NONE},
        {"Rémi", "The apprentice. He is almost sure that he locked the door.", ACTION_NONE},
    };
    return ROWS[number];
}

static void draw_foot(Ui *ui, SDL_Rect row, const Loadout *gear) {
    (void)gear;
    ui_text(ui, row, OUTLINED(BODY, COLOUR_CREAM, CENTRE),
            "All three run and jump alike, so the boards stay fair.");
}

static const Cast BAKERS = {.noun = "baker",
                            .character = baker,
                            .change = "Change baker",
                            .page_height = 196,
                            .draw_foot = draw_foot,
                            .wardrobe = &PARIS_WARDROBE};

#define BAKER_VERBS (COMMON_VERBS | VERB_BIT(JUMP) | VERB_BIT(SLIDE))

static const Thumbs THUMBS = {.stick = {.reach_dots = 9},
                              .buttons =
                                  (const ThumbButton[]){{VERB_JUMP, ZONE_BIG, "Jump", {35, 50}, NULL},
                                                        {VERB_SLIDE, ZONE_BIG, "Slide", {91, 33}, NULL},
                                                        {VERB_RESTART, ZONE_SMALL, "Retry", {0}, NULL},
                                                        {0}},
                              .lessons = {[0] = "Push the stick to run"}};

const Look RACE_LOOK = {
    .mode = &RACE_MODE,
    .painter = &PARIS_PAINTER,
    .sounds = &SOUNDS,
    .object = object_look,
    .thumbs = &THUMBS,
    .cast = &BAKERS,
    .lessons = &RACE_LESSONS,
    .hud = {.foot_px = 20, .announces_level = true},
    .controls = &(const ControlScheme){.verbs = BAKER_VERBS | VERB_BIT(RESTART)},
    .results = {.won = "Voilà!", .lost = "Defeated", .again = "Run again"},
    .menu = {.tab = "Paris", .level_noun = "level", .classics = PARIS_CLASSICS, .counts_medals = true},
    .editor = {"Paris", "From the side, to a flag, with bread on the way."},
    .inspiration = {"Where's My Bread", "Simon Lee", "for Paris"},
};

const Look SCRAMBLE_LOOK = {
    .mode = &SCRAMBLE_MODE,
    .painter = &PARIS_PAINTER,
    .sounds = &SOUNDS,
    .object = object_look,
    .thumbs = &THUMBS,
    .cast = &BAKERS,
    .lessons = &SCRAMBLE_LESSONS,
    .hud = {.foot_px = 20, .announces_level = true, .has_standings = true},
    .controls = &(const ControlScheme){.verbs = BAKER_VERBS},
    .results = {.won = "You win!", .lost = "Time's up!", .again = "Next round"},
    .menu = {.tab = "Scramble",
             .level_noun = "arena",
             .note = "Two to eight bakers, for one minute. Grab bread, and land on rivals to knock theirs "
                     "loose. The leader drops the most."},
    .editor = {"Arena",
               "A screen or two of Paris for the scramble, with entrances, and bread that comes back."},
};
