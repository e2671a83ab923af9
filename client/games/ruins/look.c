// The Ruins' look, and the Descent's.
#include "client/games/ruins/descent.h"

static const ObjectLook *object_look(ObjectKind kind) {
    return &RUINS_ART[kind].look;
}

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

static const SoundSet SOUNDS = {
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

static const ControlScheme CONTROLS = {.verbs =
                                           COMMON_VERBS | VERB_BIT(FIRE) | VERB_BIT(DODGE) | VERB_BIT(MAP),
                                       .actions = {[VERB_NEXT_WEAPON] = ACTION_NEXT_WEAPON,
                                                   [VERB_PREVIOUS_WEAPON] = ACTION_PREVIOUS_WEAPON,
                                                   [VERB_WEAPON] = ACTION_BLADE,
                                                   ACTION_PISTOL,
                                                   ACTION_HEAVY,
                                                   ACTION_SHOTGUN,
                                                   ACTION_BLASTER,
                                                   ACTION_CROISSANT,
                                                   ACTION_CROSSBOW,
                                                   ACTION_TORCH,
                                                   ACTION_LAUNCHER,
                                                   [VERB_ABILITY] = ACTION_ABILITY,
                                                   [VERB_PING] = ACTION_PING,
                                                   [VERB_USE_HEART] = ACTION_USE_HEART,
                                                   [VERB_CRAFT_AMMO] = ACTION_CRAFT_AMMO,
                                                   [VERB_CRAFT_HEART] = ACTION_CRAFT_HEART},
                                       .titles = {[VERB_DODGE] = "Dodge (Ruins)"},
                                       .aims = true,
                                       .ping = {PING_STEPS, PING_STEP / FIXED_ONE}};

// The hotbar shows what is carried, but not the keys that use it.
static const KeyLabel KIT_KEYS[] = {{VERB_ABILITY, "Ability"},
                                    {VERB_USE_HEART, "Heal"},
                                    {VERB_CRAFT_AMMO, "Craft ammo"},
                                    {VERB_CRAFT_HEART, "Craft heart"},
                                    {0}};

static CharacterLook raider_look(int32_t number) {
    return (CharacterLook){RAIDERS[number].name, RAIDERS[number].help, RAIDERS[number].action};
}

static void draw_stat(Ui *ui, SDL_Rect row, const char *label, int32_t value, int32_t most,
                      SDL_Color colour) {
    ui_text(ui, cut_left(&row, 30), STYLE(SMALL, COLOUR_MUTED, LEFT), label);
    ui_textf(ui, cut_right(&row, 20), STYLE(SMALL, COLOUR_CREAM, RIGHT), "%d", value);
    ui_meter(ui, box_centred(row, row.w, 6), (float)value / (float)most, colour);
}

// Speeds are a percentage of the first raider's.
static void draw_stats(Ui *ui, SDL_Rect *card, Loadout gear, int32_t number) {
    int32_t health[CHARACTER_COUNT], speed[CHARACTER_COUNT], most_health = 0, most_speed = 0;
    for (int32_t i = 0; i < CHARACTER_COUNT; i++) {
        gear.character = i;
        most_health = int_max(most_health, health[i] = raider_max_health(&gear));
        most_speed = int_max(most_speed, speed[i] = 100 * RAIDERS[i].speed / RAIDERS[0].speed);
    }
    draw_stat(ui, cut_top(card, 10), "Health", health[number], most_health, COLOUR_RED);
    draw_stat(ui, cut_top(card, 10), "Speed", speed[number], most_speed, COLOUR_GOOD);
    cut_top(card, 2);
    SDL_Rect ability = cut_bottom(card, 28);
    ui_text(ui, cut_top(&ability, 9), STYLE(SMALL, COLOUR_GOLD, CENTRE), ABILITIES[number].name);
    ui_paragraph(ui, ability, STYLE(SMALL, COLOUR_CREAM, CENTRE), ABILITIES[number].help);
}

static void draw_progress(Ui *ui, SDL_Rect row, const Loadout *gear) {
    ui_round(ui, row, COLOUR_PANEL);
    row = box_inset(row, 6, 0);
    int32_t level = raider_level(gear->experience), from = raider_experience_for(level);
    ui_textf(ui, cut_left(&row, 48), STYLE(BODY, COLOUR_GOLD, LEFT), "Level %d", level);
    float share = level == RAIDER_MAX_LEVEL
                      ? 1
                      : (float)(gear->experience - from) / (float)(raider_experience_for(level + 1) - from);
    ui_meter(ui, box_centred(cut_left(&row, 70), 70, 7), share, COLOUR_CRYSTAL);
    ui_text(ui, row, STYLE(BODY, COLOUR_CREAM, CENTRE), "It stays with you when you switch.");
}

static void draw_tally(Ui *ui, SDL_Rect row, const Loadout *gear) {
    ui_textf(ui, row, STYLE(SMALL, COLOUR_MUTED, CENTRE), "Level %d · Clears %d · Crystals %d",
             raider_level(gear->experience), gear->clears, gear->crystals);
}

static const Cast CAST = {.noun = "raider",
                          .character = raider_look,
                          .change = "Switch raider",
                          .page_height = 210,
                          .draw_foot = draw_progress,
                          .draw_stats = draw_stats};

const Look RUINS_LOOK = {
    .mode = &RUINS_MODE,
    .painter = &RUINS_PAINTER,
    .sounds = &SOUNDS,
    .object = object_look,
    .controls = &CONTROLS,
    .thumbs = &RUINS_THUMBS,
    .cast = &CAST,
    .camp = &RUINS_CAMP,
    .lessons =
        &(const Lessons){.rows = LESSON_ROWS, .foot_px = POINTER_REACH_Y, .hidden = hint_is_in_the_way},
    .hud = {.foot_px = 46, .announces_level = true, .crosshair = "ruins/reticle", .keys = KIT_KEYS},
    .results = {.won = "Cleared!",
                .lost = "Defeated",
                .again = "Try again",
                .report_px = 44,
                .draw_report = ruins_draw_report},
    .menu = {.tab = "The Ruins", .level_noun = "dungeon", .draw_tally = draw_tally},
    .editor = {"Ruins", "From above: crystals to find, enemies to fight and a chest to bank them in."},
    .inspiration = {"Ruin Raider", "", "for the Ruins"},
};

static void draw_fresh_stats(Ui *ui, SDL_Rect *card, Loadout gear, int32_t number) {
    (void)gear;
    draw_stats(ui, card, (Loadout){0}, number);
}

static void draw_equal_start(Ui *ui, SDL_Rect row, const Loadout *gear) {
    (void)gear;
    ui_text(ui, row, STYLE(BODY, COLOUR_CREAM, CENTRE),
            "Everyone goes down at level 1, with a blade and a pistol.");
}

static void draw_report_and_relics(Ui *ui, SDL_Rect box, const World *world, int32_t slot) {
    if (slot < 0 || slot >= PARTY_MAX) return;
    relics_draw_list(ui, cut_bottom(&box, 14), world, slot);
    ruins_draw_report(ui, box, world, slot);
}

const Look DESCENT_LOOK = {
    .mode = &DESCENT_MODE,
    .painter = &RUINS_PAINTER,
    .sounds = &SOUNDS,
    .object = object_look,
    .controls = &CONTROLS,
    .thumbs = &RUINS_THUMBS,
    .cast = &(const Cast){.noun = "raider",
                          .character = raider_look,
                          .change = "Switch raider",
                          .page_height = 210,
                          .draw_foot = draw_equal_start,
                          .draw_stats = draw_fresh_stats},
    .lessons =
        &(const Lessons){.rows = LESSON_ROWS, .foot_px = POINTER_REACH_Y, .hidden = hint_is_in_the_way},
    .hud = {.foot_px = 46, .announces_level = true, .crosshair = "ruins/reticle", .keys = KIT_KEYS},
    .choice = {relic_cards_are_due, relic_cards_draw},
    .results = {.won = "Cleared!",
                .lost = "Run over",
                .again = "Go down again",
                .report_px = 58,
                .draw_report = draw_report_and_relics},
    .menu =
        {.tab = "The Descent",
         .level_noun = "floor",
         .intro =
             "New floors every time, a relic after each, and a boss on every third. Everyone starts equal.",
         .daily_note = "The same floors for everyone, with a board of its own. It changes every day.",
         .beside_daily = "As many floors as you can, alone or with up to three friends."},
    .editor = {"Descent floor",
               "From above: ambushes, a shop and stairs that lead to the same floor again, for a relic."},
};
