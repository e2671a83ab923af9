// What is drawn over the dark to be read: where an attack will go, the signs over heads, and enemies' paths.
#include "client/games/ruins/painting.h"

enum { LOCKED_TICKS = 16, FAN_STEP = 56, BAR_TICKS = 150, NOTICE_TICKS = 30, CHEVRON_STEP_PX = 12 };

static const SDL_Color DANGER = {242, 89, 78, 255}, IMMINENT = {255, 243, 161, 255},
                       ACID = {203, 229, 121, 255}, INK = {27, 18, 38, 255}, MENDING = {140, 198, 83, 255},
                       PALE = {255, 248, 227, 255}, PATH = {79, 227, 238, 255};

static void draw_line(const RuinsPass *pass, SDL_FPoint from, SDL_FPoint to, SDL_Color colour) {
    const Stage *stage = pass->stage;
    SDL_Point a = {(int)floorf(from.x), (int)floorf(from.y)}, b = {(int)floorf(to.x), (int)floorf(to.y)};
    if (!SDL_IntersectRectAndLine(&stage->part, &a.x, &a.y, &b.x, &b.y)) return;
    SDL_SetRenderDrawBlendMode(stage->canvas->renderer,
                               colour.a < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(stage->canvas->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderDrawLine(stage->canvas->renderer, a.x - stage->part.x, a.y - stage->part.y, b.x - stage->part.x,
                       b.y - stage->part.y);
}

static void draw_dot(const RuinsPass *pass, SDL_FPoint at, int size, SDL_Color colour) {
    stage_fill(pass->stage,
               (SDL_Rect){(int)floorf(at.x) - size / 2, (int)floorf(at.y) - size / 2, size, size}, colour);
}

// An attack that is on its way.
typedef struct {
    const RuinsPass *pass;
    SDL_FPoint from;
    float clear_px; // of the attacker's own body
    float ticks;
    bool imminent;
    SDL_Color colour;
} AttackWarning;

// Dashes that run outwards, and join up just before the shot.
static void draw_ray(const AttackWarning *warning, int32_t angle, float most) {
    const int period = 8;
    float end = ruins_reach(warning->pass, warning->from, angle, most);
    for (int dash = 0;; dash++) {
        float start = warning->clear_px + (float)(dash * period) +
                      (warning->imminent ? 0 : fmodf(warning->ticks, (float)period));
        if (start >= end) return;
        draw_line(
            warning->pass, place_towards(warning->from, angle, start),
            place_towards(warning->from, angle, fminf(start + (warning->imminent ? (float)period : 4), end)),
            warning->colour);
    }
}

// Chevrons, between edges if the lane has a width.
static void draw_lane(const AttackWarning *warning, int32_t angle, float most, float half_width) {
    const RuinsPass *pass = warning->pass;
    const Sprite *chevron = ruins_sprite(pass, "chevron");
    float end = ruins_reach(pass, warning->from, angle, most),
          first = warning->clear_px + fmodf(warning->ticks * 0.8F, CHEVRON_STEP_PX);
    for (int i = 0; first + (float)(i * CHEVRON_STEP_PX) < end; i++)
        stage_centre(pass->stage, chevron, frame_pointing(angle),
                     place_towards(warning->from, angle, first + (float)(i * CHEVRON_STEP_PX)),
                     (SpriteStyle){.tint = warning->colour});
    for (int side = -1; side <= 1 && half_width > 0; side += 2) {
        SDL_FPoint edge = place_towards(warning->from, angle + side * ANGLE_TURN / 4, half_width);
        draw_line(pass, edge, place_towards(edge, angle, end), warning->colour);
    }
}

// A dotted circle, drawn for `share` of the way round from the top.
static void draw_circle(const RuinsPass *pass, SDL_FPoint at, float radius, float share, SDL_Color colour) {
    int count = (int)(radius * 1.5F);
    for (int i = 0; (float)i < fminf(share, 1) * (float)count; i++)
        draw_dot(pass, place_towards(at, i * ANGLE_TURN / count - ANGLE_TURN / 4, radius), 2, colour);
}

static float attack_length(const Figure *figure) {
    return (float)(ENEMIES[figure->kind].attack_speed * ENEMIES[figure->kind].attack_ticks) / FIXED_ONE;
}

static void warn_of_beast(const AttackWarning *warning, const Figure *beast, BeastMove move) {
    const Scene *scene = warning->pass->scene;
    switch (move) {
    case BEAST_HURL:
        for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
            if (figure->type != FIGURE_PLAYER || figure->state >= PLAYER_DEAD || figure->away) continue;
            draw_ray(warning, angle_towards(warning->from, figure_place(figure)),
                     hypotf(figure->x - beast->x, figure->y - beast->y) - 14);
            draw_circle(warning->pass, figure_place(figure), 13, 1, warning->colour);
        }
        break;
    case BEAST_FAN:
        for (int i = -2; i <= 2; i++) draw_ray(warning, beast->aim + i * FAN_STEP, 130);
        break;
    case BEAST_RING:
        for (int i = 0; i < 16; i++)
            draw_ray(warning, beast->aim + (2 * i + 1) * ANGLE_TURN / 32, 40 + warning->ticks);
        break;
    case BEAST_CHARGE:
        draw_lane(warning, beast->aim, 24 * TILE_PX, (float)ENEMIES[OBJECT_BEAST].radius / FIXED_ONE);
        break;
    case BEAST_SUMMON:
        draw_circle(warning->pass, warning->from, 44, 1, BEAST_COLOURS[1]);
        for (int i = 0; i < 4; i++)
            stage_centre(warning->pass->stage, sprite_find(warning->pass->stage->sprites, "spider/icon"), 0,
                         place_towards(warning->from, i * ANGLE_TURN / 4 + (int32_t)(warning->ticks * 4), 44),
                         (SpriteStyle){.white = true, .tint = BEAST_COLOURS[1], .fade = 0.3F});
        break;
    case BEAST_ROAR: break;
    }
}

static void warn(const RuinsPass *pass, const Figure *figure) {
    const Actor *actor = &pass->scene->world->actors[figure->id];
    float whole = (float)enemy_warning_ticks(actor), radius = (float)ENEMIES[figure->kind].radius / FIXED_ONE;
    AttackWarning warning = {pass,
                             figure_place(figure),
                             radius + 2,
                             figure->state_ticks,
                             figure->state_ticks > fmaxf(whole - LOCKED_TICKS, whole * 0.6F),
                             DANGER};
    if (warning.imminent) warning.colour = IMMINENT;
    switch (figure->kind) {
    case OBJECT_TURRET: draw_ray(&warning, figure->aim, 20 * TILE_PX); break;
    case OBJECT_CHARGER: draw_lane(&warning, figure->aim, attack_length(figure), radius); break;
    case OBJECT_SPITTER:
        warning.colour = ACID;
        for (int i = -1; i <= 1; i++) draw_ray(&warning, figure->aim + i * FAN_STEP, 44);
        break;
    case OBJECT_NEST: draw_circle(pass, warning.from, 18, figure->state_ticks / whole, DANGER); break;
    case OBJECT_BEAST: warn_of_beast(&warning, figure, beast_move(actor)); break;
    default: draw_lane(&warning, figure->aim, attack_length(figure) * 0.7F, 0);
    }
}

// Light breaks out of the dying beast, a ray at a time.
static void draw_rays(const RuinsPass *pass, const Figure *beast) {
    enum { RAYS = 11, STRANDS = 5 };
    SDL_FPoint heart = place_moved(figure_place(beast), 0, -10);
    for (int ray = 0; ray < RAYS; ray++) {
        float age =
            fminf(beast->state_ticks, BEAST_DEATH_TICKS) - (float)(ray * BEAST_DEATH_TICKS) / (RAYS + 2);
        int32_t angle = ray * ANGLE_TURN * 4 / RAYS + (int32_t)(age / 3);
        for (int strand = -STRANDS; strand <= STRANDS && age > 0; strand++)
            draw_line(pass, heart,
                      place_towards(heart, angle + strand,
                                    fminf(age * 9, 150) * (1 - (float)abs(strand) / (STRANDS + 3))),
                      (SDL_Color){255, 243, 161, 130});
    }
}

void ruins_draw_warnings(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type != FIGURE_ACTOR ||
            !stage_sees(pass->stage, figure->x, figure->y, LIGHT_MARGIN_CELLS * TILE_PX))
            continue;
        SDL_FPoint at = figure_place(figure);
        if (figure->state == ACTOR_WARNING) warn(pass, figure);
        if (figure->kind == OBJECT_BEAST && scene->world->actors[figure->id].health == 0)
            draw_rays(pass, figure);
        if (figure->state == ACTOR_CHASING && figure->kind == OBJECT_TURRET)
            draw_line(pass, at,
                      place_towards(at, figure->aim, ruins_reach(pass, at, figure->aim, 10 * TILE_PX)),
                      (SDL_Color){242, 89, 78, 80});
    }
}

static void draw_bar(const RuinsPass *pass, SDL_FPoint at, int width, float share, SDL_Color colour) {
    SDL_Rect bar = {(int)floorf(at.x) - width / 2, (int)floorf(at.y), width, 2};
    stage_fill(pass->stage, (SDL_Rect){bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2}, INK);
    bar.w = (int)ceilf((float)width * fminf(share, 1));
    stage_fill(pass->stage, bar, colour);
}

static void sign_enemy(const RuinsPass *pass, const Figure *figure) {
    const Actor *actor = &pass->scene->world->actors[figure->id];
    const EnemyClass *class = &ENEMIES[figure->kind];
    bool beast = figure->kind == OBJECT_BEAST;
    SDL_FPoint head =
        place_moved(figure_place(figure), 0, beast ? -24 : -10 - (float)class->radius / FIXED_ONE);
    if (!beast && actor->hurt_at > 0 && pass->scene->tick - (float)actor->hurt_at < BAR_TICKS)
        draw_bar(pass, place_moved(figure_place(figure), 0, 11), 14,
                 (float)actor->health / (float)class->health, DANGER);
    if (figure->state == ACTOR_WARNING && !beast && figure->kind != OBJECT_NEST)
        ruins_put(pass, "danger", !ruins_blink(pass, 10), head);
    bool dazed = figure->state == ACTOR_STUNNED && actor->health > 0 &&
                 (beast || actor->timer - actor->state_since > NOTICE_TICKS);
    for (int i = 0; i < 3 && dazed; i++) {
        SDL_FPoint turn = place_towards(
            (SDL_FPoint){0, 0}, i * ANGLE_TURN / 3 + (int32_t)(pass->stage->clock * 20), beast ? 18 : 8);
        ruins_put(pass, "star", i, place_moved(head, turn.x, turn.y / 3 + 2));
    }
}

static void sign_raider(const RuinsPass *pass, const Figure *figure) {
    const World *world = pass->scene->world;
    const Raider *raider = &ruins_state(world)->raiders[figure->id];
    SDL_FPoint at = figure_place(figure), head = place_moved(at, 0, -22);
    if (world->head.outcome != OUTCOME_PLAYING) return;
    if (figure->state == PLAYER_DEAD) {
        draw_circle(pass, at, (float)REVIVE_REACH / FIXED_ONE, 1, (SDL_Color){255, 248, 227, 70});
        draw_circle(pass, at, (float)REVIVE_REACH / FIXED_ONE, (float)raider->revive_ticks / REVIVE_TICKS,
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
    float reach = ruins_reach(pass, at, figure->aim, raider->weapon == WEAPON_BLADE ? 30 : 72);
    for (int far = 28; far < (int)reach; far += 10)
        draw_dot(pass, place_towards(place_moved(at, 0, -HAND_PX), figure->aim, (float)far), 1,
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
            draw_line(pass, from, to, PATH);
            draw_dot(pass, to, 3, PATH);
            from = to;
        }
        if (actor->waypoints[0] > 0 || actor->target == 0) continue;
        const Body *prey = &scene->world->players[actor->target - 1].body;
        draw_line(pass, from, (SDL_FPoint){(float)prey->x / FIXED_ONE, (float)prey->y / FIXED_ONE}, MENDING);
    }
}
