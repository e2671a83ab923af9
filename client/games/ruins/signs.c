// What is read about a figure: health, the signs over heads, the line of fire, and the enemies' paths.
#include "client/games/ruins/marks.h"

enum { BAR_TICKS = 150, NOTICE_TICKS = 30, BLADE_LINE_PX = 30, GUN_LINE_PX = 72, FIRST_DOT_PX = 28 };

static const SDL_Color INK = {27, 18, 38, 255}, MENDING = {140, 198, 83, 255}, PALE = {255, 248, 227, 255},
                       PATH = {79, 227, 238, 255};

static void draw_bar(const RuinsPass *pass, SDL_FPoint at, int width, float share, SDL_Color colour) {
    SDL_Rect bar = {(int)floorf(at.x) - width / 2, (int)floorf(at.y), width, 2};
    stage_fill(pass->stage, (SDL_Rect){bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2}, INK);
    bar.w = (int)ceilf((float)width * fminf(share, 1));
    stage_fill(pass->stage, bar, colour);
}

static void sign_enemy(const RuinsPass *pass, const Figure *figure) {
    const Actor *actor = &pass->scene->world->actors[figure->id];
    const EnemyClass *class = &ENEMIES[figure->kind];
    if (enemy_is_hazard(figure->kind)) return;
    bool boss = enemy_is_boss(figure->kind);
    SDL_FPoint head =
        place_moved(figure_place(figure), 0, boss ? -24 : -10 - (float)class->radius / FIXED_ONE);
    if (!boss && actor->hurt_at > 0 && pass->scene->tick - (float)actor->hurt_at < BAR_TICKS)
        draw_bar(pass, place_moved(figure_place(figure), 0, 11), 14,
                 (float)actor->health / (float)enemy_max_health(actor),
                 actor->elite != 0 ? IMMINENT : DANGER);
    if (figure->state == ACTOR_WARNING && !boss && RUINS_ART[figure->kind].warning.shape != WARNING_DIAL)
        ruins_put(pass, "danger", !ruins_blink(pass, 10), head);
    bool dazed = figure->state == ACTOR_STUNNED && actor->health > 0 &&
                 (boss || actor->timer - actor->state_since > NOTICE_TICKS);
    for (int i = 0; i < 3 && dazed; i++) {
        SDL_FPoint turn = place_towards(
            (SDL_FPoint){0, 0}, i * ANGLE_TURN / 3 + (int32_t)(pass->stage->clock * 20), boss ? 18 : 8);
        ruins_put(pass, "star", i, place_moved(head, turn.x, turn.y / 3 + 2));
    }
}

static void sign_raider(const RuinsPass *pass, const Figure *figure) {
    const World *world = pass->scene->world;
    const Raider *raider = &ruins_state(world)->raiders[figure->id];
    SDL_FPoint at = figure_place(figure), head = place_moved(at, 0, -22);
    if (world->head.outcome != OUTCOME_PLAYING) return;
    if (figure->state == PLAYER_DEAD) {
        mark_circle(pass, at, (float)REVIVE_REACH / FIXED_ONE, 1, (SDL_Color){255, 248, 227, 70});
        mark_circle(pass, at, (float)REVIVE_REACH / FIXED_ONE, (float)raider->revive_ticks / REVIVE_TICKS,
                    MENDING);
        ruins_put(pass, "help", !ruins_blink(pass, 32), place_moved(head, 0, 4));
    } else if (world->head.tick < raider->poisoned_until) {
        ruins_put(pass, "poison", 0, head);
    } else if (!figure->own) {
        ruins_put(pass, "badge", figure->id, head);
    }
    if (!figure->own || figure->state == PLAYER_DEAD) return;
    float winded = (float)raider->dodge_ready_at - pass->scene->tick;
    if (winded > 0) draw_bar(pass, place_moved(at, 0, 9), 10, 1 - winded / DODGE_COOLDOWN_TICKS, PALE);
    // The line of fire, which is all that a gamepad has to aim by.
    float reach =
        ruins_reach(pass, at, figure->aim, raider->weapon == WEAPON_BLADE ? BLADE_LINE_PX : GUN_LINE_PX);
    for (int far = FIRST_DOT_PX; far < (int)reach; far += DOT_STEP_PX)
        mark_dot(pass, place_towards(place_moved(at, 0, -HAND_PX), figure->aim, (float)far), 1,
                 (SDL_Color){255, 248, 227, 200});
}

void ruins_draw_signs(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (!stage_sees(pass->stage, figure->x, figure->y, 2 * TILE_PX)) continue;
        if (figure->type == FIGURE_ACTOR) sign_enemy(pass, figure);
        if (figure->type == FIGURE_PLAYER && !figure->ghost && figure->id < PARTY_MAX)
            sign_raider(pass, figure);
    }
}

void ruins_draw_paths(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type != FIGURE_ACTOR) continue;
        const Actor *actor = &scene->world->actors[figure->id];
        SDL_FPoint from = figure_place(figure);
        for (int i = 0; i < ACTOR_WAYPOINTS && actor->waypoints[i] > 0; i++) {
            int32_t cell = actor->waypoints[i] - 1;
            SDL_FPoint to = cell_place(cell % scene->level->width, cell / scene->level->width);
            mark_line(pass, from, to, PATH);
            mark_dot(pass, to, 3, PATH);
            from = to;
        }
        if (actor->waypoints[0] > 0 || actor->target == 0) continue;
        const Body *prey = &scene->world->players[actor->target - 1].body;
        mark_line(pass, from, vec_place((Vec){prey->x, prey->y}), MENDING);
    }
}
