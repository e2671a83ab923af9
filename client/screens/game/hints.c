// Each verb's key, shown when it is first needed and until it has been used.
#include <math.h>

#include "client/screens/game/game.h"
#include "shared/games/chamber/query.h"
#include "shared/games/paris/paris.h"

enum {
    LESSON_MAX_VERBS = 4,
    HIGH_BOTTOM = 88,
    NEAR_PX = 130,
    SIDE = IN_MODE(MODE_RACE) | IN_MODE(MODE_SCRAMBLE)
};

static const float LINGER_SECONDS = 0.9F, GIVE_UP_SECONDS = 12;

static const Loadout *gear_of(const Game *game) {
    return &ruins_state(game->scene.world)->raiders[game->scene.slot].gear;
}

static bool always(const Game *game) {
    (void)game;
    return true;
}

static bool actor_near(const Game *game, bool (*matches)(const Figure *figure)) {
    const Scene *scene = &game->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type == FIGURE_ACTOR && matches(figure) &&
            hypotf(figure->x - scene->focus_x, figure->y - scene->focus_y) < NEAR_PX)
            return true;
    return false;
}

static bool is_enemy(const Figure *figure) {
    return object_class(figure->kind)->role == ROLE_ENEMY;
}

static bool is_gunman(const Figure *figure) {
    return figure->kind == OBJECT_MAFIA;
}

static bool enemy_near(const Game *game) {
    return actor_near(game, is_enemy);
}

static bool gunman_near(const Game *game) {
    return actor_near(game, is_gunman);
}

static bool terrain_near(const Game *game, Terrain terrain, int32_t reach, int32_t below) {
    Cell cell = cell_of(game_player(game)->body.x, game_player(game)->body.y - 1);
    for (int32_t x = cell.x - reach; x <= cell.x + reach; x++)
        if (level_terrain(game->scene.level, x, cell.y + below) == terrain) return true;
    return false;
}

static bool ladder_near(const Game *game) {
    return terrain_near(game, TERRAIN_LADDER, 3, 0);
}

static bool on_ledge(const Game *game) {
    return game_player(game)->state == PLAYER_STANDING && terrain_near(game, TERRAIN_LEDGE, 0, 1);
}

static bool has_died(const Game *game) {
    return game_player(game)->state == PLAYER_DEAD;
}

static bool second_round(const Game *game) {
    return game->scene.world->head.loot >= 1;
}

static bool third_round(const Game *game) {
    return game->scene.world->head.loot >= 2;
}

static bool fourth_round(const Game *game) {
    return game->scene.world->head.loot >= 3;
}

static bool has_fought(const Game *game) {
    return game_player(game)->kills > 0 || game_player(game)->wounds > 0;
}

static bool wants_other_weapon(const Game *game) {
    return game_player(game)->kills > 3 || gear_of(game)->weapons >> WEAPON_HEAVY != 0;
}

static bool needs_heart(const Game *game) {
    const World *world = game->scene.world;
    return gear_of(game)->hearts > 0 && game_player(game)->health * 2 <= raider_max_health(gear_of(game)) &&
           world->head.tick >= ruins_state(world)->raiders[game->scene.slot].heart_ready_at;
}

static bool needs_ammo(const Game *game) {
    return gear_of(game)->ammo < AMMO_FROM_A_CRYSTAL && gear_of(game)->crystals > 0;
}

static bool could_craft_heart(const Game *game) {
    return gear_of(game)->hearts == 0 && gear_of(game)->ammo >= AMMO_FOR_A_HEART &&
           game_player(game)->wounds > 0;
}

static bool has_company(const Game *game) {
    bool still_learning = game_mode(game) == MODE_CHAMBER && !fourth_round(game);
    return game->view->roster.count > 1 && !still_learning;
}

typedef enum {
    LESSON_LASTING,  // once needed, it stays true
    LESSON_FLEETING, // it is true only while it is needed
    LESSON_CHORD     // it takes all of its verbs at once
} LessonKind;

// Settings keep a bit for each: only append.
static const struct {
    uint32_t modes;
    const char *text;
    bool (*needed)(const Game *game);
    int count;
    Verb verbs[LESSON_MAX_VERBS]; // using any of them follows the hint
    LessonKind kind;
} LESSONS[] = {
    {SIDE | IN_MODE(MODE_CHAMBER), "Move", always, 2, {VERB_LEFT, VERB_RIGHT}, LESSON_LASTING},
    {SIDE, "Jump. Hold it to go higher.", always, 1, {VERB_JUMP}, LESSON_LASTING},
    {SIDE, "Duck under his shot, or jump it", gunman_near, 1, {VERB_DOWN}, LESSON_LASTING},
    {SIDE, "Climb", ladder_near, 1, {VERB_UP}, LESSON_LASTING},
    {IN_MODE(MODE_RACE), "Start again at once", has_died, 1, {VERB_RESTART}, LESSON_LASTING},
    {IN_MODE(MODE_CHAMBER), "Jump", second_round, 1, {VERB_JUMP}, LESSON_LASTING},
    {IN_MODE(MODE_CHAMBER), "Hold to run, and jump further", second_round, 1, {VERB_RUN}, LESSON_LASTING},
    {IN_MODE(MODE_CHAMBER),
     "Cling to a wall, and climb",
     third_round,
     2,
     {VERB_GRAB, VERB_UP},
     LESSON_LASTING},
    {IN_MODE(MODE_CHAMBER), "Shoot", fourth_round, 1, {VERB_FIRE}, LESSON_LASTING},
    {SIDE | IN_MODE(MODE_CHAMBER),
     "Both at once: drop through",
     on_ledge,
     2,
     {VERB_DOWN, VERB_JUMP},
     LESSON_CHORD},
    {IN_MODE(MODE_RUINS), "Move", always, 4, {VERB_UP, VERB_LEFT, VERB_DOWN, VERB_RIGHT}, LESSON_LASTING},
    {IN_MODE(MODE_RUINS), "Fire where you aim", enemy_near, 1, {VERB_FIRE}, LESSON_LASTING},
    {IN_MODE(MODE_RUINS), "Dodge", has_fought, 1, {VERB_DODGE}, LESSON_LASTING},
    {IN_MODE(MODE_RUINS), "Use a heart", needs_heart, 1, {VERB_USE_HEART}, LESSON_FLEETING},
    {IN_MODE(MODE_RUINS),
     "Craft a crystal into ammunition",
     needs_ammo,
     1,
     {VERB_CRAFT_AMMO},
     LESSON_FLEETING},
    {IN_MODE(MODE_RUINS),
     "Change weapon",
     wants_other_weapon,
     2,
     {VERB_PREVIOUS_WEAPON, VERB_NEXT_WEAPON},
     LESSON_LASTING},
    {IN_MODE(MODE_RUINS),
     "Craft ammunition into a heart",
     could_craft_heart,
     1,
     {VERB_CRAFT_HEART},
     LESSON_FLEETING},
    {~0U, "Scoreboard, and chat", has_company, 2, {VERB_SCORES, VERB_CHAT}, LESSON_LASTING},
};

// From the side the mouse does not aim, and both hands are on the keyboard.
static Control key_for(const Ui *ui, const User *user, const Game *game, Verb verb) {
    Control first = prompt_for_verb(ui, verb), second = user->settings.bindings.controls[verb][1];
    bool keyboard = MODES[game_mode(game)]->view == VIEW_SIDE && first.kind == CONTROL_MOUSE;
    return keyboard && second.kind == CONTROL_KEY ? second : first;
}

// Whether its keys exist, and would do what it says.
static bool can_follow(const Ui *ui, const User *user, const Game *game, int index) {
    for (int i = 0; i < LESSONS[index].count; i++)
        if (key_for(ui, user, game, LESSONS[index].verbs[i]).kind == CONTROL_NONE) return false;
    bool able = player_active(game_player(game)) && game->view->outcome == OUTCOME_PLAYING;
    return LESSONS[index].modes & IN_MODE(game_mode(game)) && (able || LESSONS[index].needed == has_died) &&
           (LESSONS[index].kind != LESSON_FLEETING || LESSONS[index].needed(game));
}

static bool is_followed(const Ui *ui, int index) {
    int used = 0;
    for (int i = 0; i < LESSONS[index].count; i++)
        used += devices_pressed(ui->devices, LESSONS[index].verbs[i]) ||
                devices_held(ui->devices, LESSONS[index].verbs[i]);
    return used >= (LESSONS[index].kind == LESSON_CHORD ? LESSONS[index].count : 1);
}

static int next_lesson(const Ui *ui, const User *user, const Game *game) {
    for (int i = 0; i < COUNT_OF(LESSONS); i++)
        if (!(user->settings.lessons >> i & 1) && can_follow(ui, user, game, i) && LESSONS[i].needed(game))
            return i + 1;
    return 0;
}

// In the Chamber it is grey, like all but Xylo.
static void draw_lesson(Ui *ui, User *user, const Game *game, int bottom) {
    static const SDL_Color LAB_INK = {36, 36, 39, 255}, LAB_EDGE = {119, 119, 123, 255};
    const Hints *hints = &game->hints;
    bool grey = game_mode(game) == MODE_CHAMBER;
    int index = hints->lesson - 1, width = ui_text_width(ui, TEXT_BODY, LESSONS[index].text) + 14;
    for (int i = 0; i < LESSONS[index].count; i++)
        width += ui_key_width(ui, key_for(ui, user, game, LESSONS[index].verbs[i])) + 2;
    SDL_Rect box = {(ui->screen.w - width) / 2, bottom - 20 + (int)(10 * entrance(hints->seconds)), width,
                    20};
    ui_round(ui, box, hints->obeyed > 0 ? COLOUR_GOOD : grey ? LAB_EDGE : COLOUR_BRASS);
    ui_round(ui, box_inset(box, 1, 1), grey ? LAB_INK : COLOUR_PANEL);
    box = box_inset(box, 5, 0);
    for (int i = 0; i < LESSONS[index].count; i++)
        cut_left(&box, ui_key(ui, box, key_for(ui, user, game, LESSONS[index].verbs[i])) + 2);
    ui_text(ui, box, STYLE(BODY, hints->obeyed > 0 ? COLOUR_GOOD : COLOUR_CREAM, CENTRE),
            LESSONS[index].text);
}

void hints_draw(Shell *shell, Game *game) {
    Hints *hints = &game->hints;
    if (!shell->user.settings.hints || !shell->ui.live || game_spectating(game) || !game_player(game)) return;
    bool lab = game_mode(game) == MODE_CHAMBER;
    if (lab && chamber_tasks(game->scene.world, game->scene.level).choosers > 0)
        return; // it would hide a gift
    if (hints->lesson > 0 && (hints->obeyed > 0 || is_followed(&shell->ui, hints->lesson - 1)))
        hints->obeyed += shell->seconds;
    else if (hints->lesson == 0 || !can_follow(&shell->ui, &shell->user, game, hints->lesson - 1))
        *hints = (Hints){.lesson = next_lesson(&shell->ui, &shell->user, game)};
    if (hints->lesson == 0) return;
    int index = hints->lesson - 1;
    hints->seconds += shell->seconds;
    int low = shell->ui.screen.h - (game_mode(game) == MODE_RUINS ? 50 : 16);
    SDL_Point feet =
        view_to_window(shell->media.view, (SDL_FPoint){game->scene.focus_x, game->scene.focus_y});
    hints->high |= feet.y / shell->ui.canvas->scale > low - 24; // it keeps clear of the player
    draw_lesson(&shell->ui, &shell->user, game,
                lab           ? shell->ui.screen.h / 2 - 24
                : hints->high ? HIGH_BOTTOM
                              : low);
    // One that is ignored makes way, unless the player has done nothing at all.
    if (hints->obeyed < LINGER_SECONDS &&
        (hints->seconds < GIVE_UP_SECONDS || LESSONS[index].needed == always))
        return;
    shell->user.settings.lessons |= 1 << index;
    *hints = (Hints){0};
}
