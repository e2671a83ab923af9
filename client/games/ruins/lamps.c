// What gives light, and how much.
#include "client/games/ruins/painting.h"

enum { ONE_STRAY_IN = 61 };

static const LampClass TORCH = {82, {1.25F, 0.88F, 0.26F}, 0.16F}, FIRE = {48, {0.6F, 0.3F, 0.04F}, 0.25F},
                       MUSHROOMS = {38, {0.12F, 0.55F, 0.45F}, 0.05F},
                       WATER = {34, {0.04F, 0.13F, 0.16F}, 0.2F}, LANTERN = {62, {0.55F, 0.52F, 0.36F}, 0},
                       DOWNED = {44, {0.9F, 0.2F, 0.2F}, 0.3F}, FLASHLIGHT = {176, {1.15F, 1.12F, 0.8F}, 0},
                       WARNING = {30, {0.7F, 0.12F, 0.08F}, 0};

static const struct {
    Glow ambient;
    LampClass hanging;
    Glow stray; // falls in pools here and there, so that no room is evenly dark
} MOODS[THEME_COUNT] = {
    [THEME_RUIN] = {{0.36F, 0.44F, 0.56F}, {44, {0.7F, 0.55F, 0.2F}, 0.15F}, {0.3F, 0.48F, 0.55F}},
    [THEME_CAVE] = {{0.35F, 0.37F, 0.52F}, {44, {0.15F, 0.6F, 0.5F}, 0.05F}, {0.16F, 0.16F, 0.36F}},
    [THEME_HALLS] = {{0.37F, 0.39F, 0.50F}, {44, {0.7F, 0.55F, 0.2F}, 0.15F}, {0.22F, 0.28F, 0.42F}},
    [THEME_CISTERN] = {{0.32F, 0.44F, 0.52F}, {44, {0.15F, 0.6F, 0.5F}, 0.05F}, {0.14F, 0.36F, 0.32F}},
    [THEME_FORGE] = {{0.46F, 0.37F, 0.42F}, {52, {0.9F, 0.45F, 0.1F}, 0.25F}, {0.36F, 0.12F, 0.04F}},
    [THEME_ARENA] = {{0.38F, 0.41F, 0.56F}, {54, {0.55F, 0.25F, 0.9F}, 0.08F}, {0.08F, 0.22F, 0.36F}},
};

static const LampClass SHOT_LAMPS[SHOT_LIMIT] = {
    [SHOT_PISTOL] = {22, {0.5F, 0.4F, 0.15F}, 0},   [SHOT_HEAVY] = {26, {0.6F, 0.4F, 0.15F}, 0},
    [SHOT_PELLET] = {16, {0.3F, 0.22F, 0.08F}, 0},  [SHOT_BLASTER] = {54, {0.3F, 1, 1.4F}, 0},
    [SHOT_TURRET] = {26, {0.9F, 0.15F, 0.1F}, 0},   [SHOT_SPIT] = {24, {0.3F, 0.7F, 0.05F}, 0},
    [SHOT_BOMB] = {30, {0.9F, 0.4F, 0.1F}, 0.3F},   [SHOT_CRYSTAL] = {28, {0.7F, 0.15F, 0.35F}, 0.1F},
    [SHOT_RETURNED] = {44, {0.3F, 0.9F, 1.2F}, 0},  [SHOT_FLAME] = {26, {0.15F, 0.3F, 0.6F}, 0.2F},
    [SHOT_MORTAR] = {30, {0.9F, 0.4F, 0.1F}, 0.3F}, [SHOT_EMBER] = {26, {0.9F, 0.15F, 0.1F}, 0},
    [SHOT_VENOM] = {24, {0.3F, 0.7F, 0.05F}, 0},    [SHOT_GRENADE] = {24, {0.2F, 0.5F, 0.8F}, 0.3F},
};

static void shine(const RuinsPass *pass, const LampClass *class, SDL_FPoint at, int seed) {
    if (class->radius <= 0 || !stage_sees(pass->stage, at.x, at.y, (int)class->radius)) return;
    float time = pass->stage->clock + (float)(seed % 1024);
    // Without flashes, only the slow part of a flicker is left.
    float quick = pass->stage->options.flashes ? 0.3F * sinf(time * 0.31F) + 0.2F * sinf(time * 0.73F) : 0;
    float wobble = class->flicker * (0.5F * sinf(time * 0.09F) + quick);
    light_add(pass->ruins->light, (Lamp){.at = at,
                                         .radius = class->radius * (1 + wobble / 3),
                                         .glow = glow_times(class->glow, 1 + wobble)});
}

bool ruins_crests_glow(const RuinsPass *pass) {
    Theme theme = ruins_theme(pass->scene->level);
    return theme == THEME_CAVE || theme == THEME_ARENA;
}

// What is on a wall shines from the floor beside it.
static void shine_from_wall(const RuinsPass *pass, const LampClass *class, int x, int y) {
    static const SDL_Point WAYS[] = {{0, 1}, {1, 0}, {-1, 0}};
    for (const SDL_Point *way = WAYS; way < WAYS + COUNT_OF(WAYS); way++) {
        if (plan_opaque(&pass->ruins->plan, x + way->x, y + way->y)) continue;
        shine(pass, class, place_moved(cell_place(x, y), (float)way->x * 10, (float)way->y * 10),
              cell_noise(x, y));
        return;
    }
}

static void shine_cells(const RuinsPass *pass) {
    const FloorPlan *plan = &pass->ruins->plan;
    const LampClass *hanging = &MOODS[ruins_theme(pass->scene->level)].hanging;
    const LampClass stray = {54, MOODS[ruins_theme(pass->scene->level)].stray, 0.08F};
    SDL_Rect cells = stage_cells(pass->stage, (int)TORCH.radius / TILE_PX + 1);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            PlanCell cell = plan_cell(plan, x, y);
            SDL_FPoint at = cell_place(x, y);
            int seed = cell_noise(x, y);
            if (cell.terrain == TERRAIN_SOLID &&
                (ruins_hanging(plan, x, y) == 0 || (ruins_crests_glow(pass) && ruins_crested(plan, x, y))))
                shine_from_wall(pass, hanging, x, y);
            if (ruins_ablaze(plan, x, y)) shine(pass, &FIRE, at, seed);
            if (cell.terrain == TERRAIN_WATER && x % 2 == 0 && y % 2 == 0) shine(pass, &WATER, at, seed);
            if (cell.prop == PROP_TORCH) shine(pass, &TORCH, place_moved(at, 0, -3), seed);
            if (cell.terrain == TERRAIN_EMPTY && seed % ONE_STRAY_IN == 1) shine(pass, &stray, at, seed);
            if (cell.prop == PROP_MUSHROOMS) shine(pass, &MUSHROOMS, at, seed);
        }
}

static void shine_raider(const RuinsPass *pass, const Figure *figure) {
    SDL_FPoint at = figure_place(figure);
    shine(pass, figure->state == PLAYER_DEAD ? &DOWNED : &LANTERN, at, 0);
    if (figure->state != PLAYER_DEAD && !figure->away)
        light_add(pass->ruins->light, (Lamp){at, FLASHLIGHT.radius, FLASHLIGHT.glow,
                                             place_towards((SDL_FPoint){0, 0}, figure->aim, 1)});
}

static void shine_enemy(const RuinsPass *pass, const Figure *figure) {
    const Actor *actor = &pass->scene->world->actors[figure->id];
    if (!enemy_is_boss(figure->kind)) {
        shine(pass, figure->state == ACTOR_WARNING ? &WARNING : &RUINS_ART[figure->kind].lamp,
              figure_place(figure), figure->id * 37);
        return;
    }
    SDL_Color colour = BEAST_COLOURS[boss_phase(actor)];
    float swell = actor->health == 0               ? 3 * fminf(figure->state_ticks / BOSS_DEATH_TICKS, 1)
                  : figure->state == ACTOR_WARNING ? 0.6F
                                                   : 0;
    Glow glow = glow_times((Glow){colour.r, colour.g, colour.b}, (1 + swell) / 255);
    shine(pass, &(LampClass){110 + 30 * swell, glow, 0.12F}, figure_place(figure), 0);
}

// The rim darkens, and reddens with a wound or turns green with poison.
static Glow rim_glow(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    int slot = int_clamp(scene->slot, 0, PARTY_MAX - 1);
    float wound = pass->stage->options.flashes ? fminf(pass->ruins->game.wounded[slot] / 14, 1) : 0;
    if (scene->world->players[slot].state == PLAYER_DEAD) wound = 0.7F;
    if (wound <= 0 && scene->world->head.tick < ruins_state(scene->world)->raiders[slot].poisoned_until)
        return (Glow){0.5F, 1.5F, 0.3F};
    return (Glow){0.55F + 2.2F * wound, 0.55F - 0.4F * wound, 0.62F - 0.45F * wound};
}

void ruins_draw_light(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    const Stage *stage = pass->stage;
    RuinsDrawState *ruins = pass->ruins;
    light_begin(ruins->light, &ruins->plan, stage->part, MOODS[ruins_theme(scene->level)].ambient,
                stage->options.brightness);
    shine_cells(pass);
    for (Fixture fixture = {0}; fixture_next(&fixture, scene->level, scene->world);) {
        Cell cell = fixture.object->cell;
        if (!fixture.spent)
            shine(pass, &RUINS_ART[fixture.object->kind].lamp, cell_place(cell.x, cell.y),
                  cell_noise(cell.x, cell.y));
    }
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type == FIGURE_PLAYER) shine_raider(pass, figure);
        if (figure->type == FIGURE_ACTOR) shine_enemy(pass, figure);
        if (figure->type == FIGURE_SHOT)
            shine(pass, &SHOT_LAMPS[figure->kind], figure_place(figure), figure->id * 37);
    }
    for (const Flash *flash = ruins->game.flashes; flash < ruins->game.flashes + RUINS_FLASHES; flash++) {
        Lamp lamp = flash->lamp;
        if (flash->ticks <= 0) continue;
        lamp.glow = glow_times(lamp.glow, flash->ticks / flash->life);
        light_add(ruins->light, lamp);
    }
    light_finish(ruins->light);
    light_draw(ruins->light, stage->canvas, rim_glow(pass));
}
