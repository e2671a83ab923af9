// Where each of the enemies' attacks will go, drawn over the dark from the attack's own numbers.
#include "client/games/ruins/marks.h"

enum { IMMINENT_TICKS = 16, CHEVRON_STEP_PX = 12, TRACKING_LINE_PX = 10 * TILE_PX };
enum { TARGET_RADIUS_PX = 13, DIAL_GAP_PX = 8, SUMMONS_RADIUS_PX = 44, RING_START_PX = 40 };

// Shares: of a warning that is never shown as imminent, of a lunge that is marked, and of a first wave's rays
// that a later wave's have.
static const float EARLY_SHARE = 0.6F, LUNGE_SHARE = 0.7F, LATER_WAVE_SHARE = 0.67F;
static const float GUARD_SHARE = 2.1F; // of its body's radius

static const SDL_Color STEEL = {163, 216, 247, 255};

// An attack that is on its way.
typedef struct {
    const RuinsPass *pass;
    const Actor *actor;
    SDL_FPoint from;
    float length_px; // of the attack
    float clear_px;  // of the attacker's own body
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
        mark_line(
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
        mark_line(pass, edge, place_towards(edge, angle, end), warning->colour);
    }
}

// Its rim, and a disc that grows to meet it as the time runs out.
static void draw_blast(const RuinsPass *pass, Blast blast) {
    if (blast.radius == 0) return;
    SDL_FPoint at = vec_place(blast.at);
    float radius = (float)blast.radius / FIXED_ONE;
    mark_disc(pass, at, radius, (SDL_Color){DANGER.r, DANGER.g, DANGER.b, 36});
    mark_disc(pass, at, radius * (1 - (float)blast.ticks_left / (float)blast.ticks),
              (SDL_Color){DANGER.r, DANGER.g, DANGER.b, 70});
    mark_circle(pass, at, radius, 1, blast.ticks_left < IMMINENT_TICKS ? IMMINENT : DANGER);
}

// The arc in which nothing gets through.
static void draw_guard(const RuinsPass *pass, const Figure *figure) {
    const EnemyClass *class = &ENEMIES[figure->kind];
    float radius = (float)class->radius / FIXED_ONE * GUARD_SHARE;
    for (int32_t turn = -class->guard_arc; turn <= class->guard_arc; turn += ANGLE_TURN / 128)
        mark_dot(pass, place_towards(figure_place(figure), figure->aim + turn, radius),
                 enemy_is_boss(figure->kind) ? 2 : 1, STEEL);
}

// Motes that run from a healer to each that it tends.
static void draw_care(const RuinsPass *pass, const Figure *healer) {
    const Scene *scene = pass->scene;
    const Actor *actors = scene->world->actors;
    const SDL_Color colour = RUINS_ART[OBJECT_HEALER].warning.colour;
    SDL_FPoint from = figure_place(healer);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type != FIGURE_ACTOR ||
            !healer_tends(scene->world, scene->level, &actors[healer->id], &actors[figure->id]))
            continue;
        SDL_FPoint to = figure_place(figure);
        mark_line(pass, from, to, (SDL_Color){colour.r, colour.g, colour.b, 80});
        mark_circle(pass, to, (float)ENEMIES[figure->kind].radius / FIXED_ONE + 4, 1,
                    (SDL_Color){colour.r, colour.g, colour.b, 110});
        for (int far = (int)(pass->stage->clock / 2) % DOT_STEP_PX;
             (float)far < hypotf(to.x - from.x, to.y - from.y); far += DOT_STEP_PX)
            mark_dot(pass, place_towards(from, angle_towards(from, to), (float)far), 2, colour);
    }
}

// A ray for every shot of every wave.
static void draw_fans(const AttackWarning *warning, float most_px) {
    float length = most_px > 0 ? fminf(warning->length_px, most_px) : warning->length_px;
    for (int32_t beat = 0; beat < ATTACK_BEATS; beat++) {
        Fan fan = enemy_fan(warning->actor, beat);
        for (int32_t shot = 0; shot < fan.count; shot++)
            draw_ray(warning, fan_angle(fan, shot), beat > 0 ? length * LATER_WAVE_SHARE : length);
    }
}

static void warn_each_raider(const AttackWarning *warning) {
    const Scene *scene = warning->pass->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type != FIGURE_PLAYER || figure->state >= PLAYER_DEAD || figure->away) continue;
        draw_ray(warning, angle_towards(warning->from, figure_place(figure)),
                 hypotf(figure->x - warning->from.x, figure->y - warning->from.y) - TARGET_RADIUS_PX - 1);
        mark_circle(warning->pass, figure_place(figure), TARGET_RADIUS_PX, 1, warning->colour);
    }
}

static void warn_of_young(const AttackWarning *warning, ObjectKind young) {
    Stage *stage = warning->pass->stage;
    mark_circle(warning->pass, warning->from, SUMMONS_RADIUS_PX, 1, BEAST_COLOURS[1]);
    for (int32_t i = 0, count = boss_summons(warning->pass->scene->world, warning->actor); i < count; i++)
        stage_centre(stage, sprite_find(stage->sprites, RUINS_ART[young].look.icon), 0,
                     place_towards(warning->from, i * ANGLE_TURN / count + (int32_t)(warning->ticks * 4),
                                   SUMMONS_RADIUS_PX),
                     (SpriteStyle){.white = true, .tint = BEAST_COLOURS[1], .fade = 0.3F});
}

// A ray for each beam, with chevrons for the way that it will sweep.
static void warn_of_beams(const AttackWarning *warning) {
    const RuinsPass *pass = warning->pass;
    Fan beams = warden_beams(warning->actor);
    int32_t way = int_sign(warden_sweep(warning->actor)) * ANGLE_TURN / 4;
    for (int32_t i = 0; i < beams.count; i++) {
        int32_t angle = fan_angle(beams, i);
        float end = ruins_reach(pass, warning->from, angle, (float)BEAM_LENGTH / FIXED_ONE);
        draw_ray(warning, angle, end);
        for (int far = RING_START_PX; (float)far < end; far += 2 * CHEVRON_STEP_PX)
            stage_centre(pass->stage, ruins_sprite(pass, "chevron"), frame_pointing(angle + way),
                         place_towards(place_towards(warning->from, angle, (float)far), angle + way,
                                       5 + fmodf(warning->ticks / 2, 8)),
                         (SpriteStyle){.tint = warning->colour});
    }
}

static void draw_beams(const RuinsPass *pass, const Figure *warden) {
    const Actor *actor = &pass->scene->world->actors[warden->id];
    Fan beams = warden_beams(actor);
    for (int32_t i = 0; i < beams.count; i++) {
        int32_t angle = fan_angle(beams, i);
        SDL_FPoint from = figure_place(warden);
        float end = ruins_reach(pass, from, angle, (float)BEAM_LENGTH / FIXED_ONE);
        for (int core = 0; core < 2; core++)
            for (int far = 0; (float)far < end; far += 2 - core)
                mark_dot(pass, place_towards(from, angle, (float)far),
                         core ? 2 : 2 * BEAM_RADIUS / FIXED_ONE + 2, core ? IMMINENT : DANGER);
        ruins_put(pass, "hit", (int)(pass->stage->clock / 3) % 2, place_towards(from, angle, end));
    }
}

static void warn_of_move(const AttackWarning *warning) {
    const Actor *boss = warning->actor;
    const MoveClass *move = &BOSS_MOVES[boss_move(boss)];
    switch (move->shape) {
    case MOVE_HURL: warn_each_raider(warning); break;
    case MOVE_FAN:
        draw_fans(warning,
                  move->twist > 0 ? RING_START_PX + warning->ticks : RUINS_ART[boss->kind].warning.most_px);
        break;
    case MOVE_CHARGE:
        draw_lane(warning, boss->aim, warning->length_px, (float)ENEMIES[boss->kind].radius / FIXED_ONE);
        break;
    case MOVE_SUMMON:
    case MOVE_CLUTCH: warn_of_young(warning, move->young); break;
    case MOVE_SLAM:
        draw_blast(warning->pass, enemy_blast(boss, warning->pass->scene->world->head.tick));
        break;
    case MOVE_GAZE: warn_of_beams(warning); break;
    case MOVE_LOB: // each shot marks its own spot
    case MOVE_ROAR: break;
    }
}

static void warn(const RuinsPass *pass, const Figure *figure) {
    const Actor *actor = &pass->scene->world->actors[figure->id];
    const EnemyClass *class = &ENEMIES[figure->kind];
    const RuinsArt *art = &RUINS_ART[figure->kind];
    float whole = (float)enemy_warning_ticks(actor), radius = (float)class->radius / FIXED_ONE;
    AttackWarning warning = {.pass = pass,
                             .actor = actor,
                             .from = figure_place(figure),
                             .length_px = (float)enemy_attack_length(actor) / FIXED_ONE,
                             .clear_px = radius + 2,
                             .ticks = figure->state_ticks,
                             .imminent =
                                 figure->state_ticks > fmaxf(whole - IMMINENT_TICKS, whole * EARLY_SHARE)};
    warning.colour = art->warning.colour.a > 0 ? art->warning.colour : warning.imminent ? IMMINENT : DANGER;
    switch (art->warning.shape) {
    case WARNING_AIM:
        draw_fans(&warning, art->warning.most_px);
        if (class->shots == 0) draw_lane(&warning, figure->aim, warning.length_px * LUNGE_SHARE, 0);
        break;
    case WARNING_LANE: draw_lane(&warning, figure->aim, warning.length_px, radius); break;
    case WARNING_DIAL:
        mark_circle(pass, warning.from, radius + DIAL_GAP_PX, figure->state_ticks / whole, warning.colour);
        break;
    case WARNING_BLAST: draw_blast(pass, enemy_blast(actor, pass->scene->world->head.tick)); break;
    case WARNING_MOVE: warn_of_move(&warning); break;
    }
}

// Light breaks out of the dying boss, a ray at a time.
static void draw_rays(const RuinsPass *pass, const Figure *boss) {
    enum { RAYS = 11, STRANDS = 5 };
    SDL_FPoint heart = place_moved(figure_place(boss), 0, -10);
    for (int ray = 0; ray < RAYS; ray++) {
        float age = fminf(boss->state_ticks, BOSS_DEATH_TICKS) - (float)(ray * BOSS_DEATH_TICKS) / (RAYS + 2);
        int32_t angle = ray * ANGLE_TURN * 4 / RAYS + (int32_t)(age / 3);
        for (int strand = -STRANDS; strand <= STRANDS && age > 0; strand++)
            mark_line(pass, heart,
                      place_towards(heart, angle + strand,
                                    fminf(age * 9, 150) * (1 - (float)abs(strand) / (STRANDS + 3))),
                      (SDL_Color){255, 243, 161, 130});
    }
}

void ruins_draw_warnings(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type == FIGURE_SHOT)
            draw_blast(pass, shot_blast(&scene->world->shots[figure->id], scene->world->head.tick));
        if (figure->type != FIGURE_ACTOR ||
            !stage_sees(pass->stage, figure->x, figure->y,
                        int_max(LIGHT_MARGIN_CELLS * TILE_PX, BEAM_LENGTH / FIXED_ONE)))
            continue;
        SDL_FPoint at = figure_place(figure);
        if (figure->state == ACTOR_WARNING) warn(pass, figure);
        if (figure->kind == OBJECT_HEALER) draw_care(pass, figure);
        if (figure->state > ACTOR_MOVING && ENEMIES[figure->kind].turn > 0) draw_guard(pass, figure);
        if (figure->state == ACTOR_ATTACKING) draw_beams(pass, figure);
        if (enemy_is_boss(figure->kind) && scene->world->actors[figure->id].health == 0)
            draw_rays(pass, figure);
        if (figure->state == ACTOR_CHASING && RUINS_ART[figure->kind].swivels)
            mark_line(pass, at,
                      place_towards(at, figure->aim, ruins_reach(pass, at, figure->aim, TRACKING_LINE_PX)),
                      (SDL_Color){242, 89, 78, 80});
    }
}
