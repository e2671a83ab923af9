// The Ruins' look, and the Descent's.
#include "client/games/ruins/descent.h"

static const ObjectLook *object_look(ObjectKind kind) {
    return &RUINS_ART[kind].look;
}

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
    ui_textf(ui, cut_left(&row, 48), STYLE(BODY, COLOUR_GOLD, LEFT), "Level %d",
             raider_level(gear->experience));
    float share = ruins_level_share(gear->experience);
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
    .sounds = &RUINS_SOUNDS,
    .object = object_look,
    .controls = &CONTROLS,
    .thumbs = &RUINS_THUMBS,
    .cast = &CAST,
    .camp = &RUINS_CAMP,
    .lessons = &RUINS_LESSONS,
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
    .sounds = &RUINS_SOUNDS,
    .object = object_look,
    .controls = &CONTROLS,
    .thumbs = &RUINS_THUMBS,
    .cast = &(const Cast){.noun = "raider",
                          .character = raider_look,
                          .change = "Switch raider",
                          .page_height = 210,
                          .draw_foot = draw_equal_start,
                          .draw_stats = draw_fresh_stats},
    .lessons = &RUINS_LESSONS,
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
