// Enemies, and all that is in flight.
#include <stdio.h>
#include <string.h>

#include "client/games/ruins/painting.h"

enum {
    FACINGS = 5,
    FLASH_TICKS = 4,
    FADING_TICKS = 60,
    IDLE_TURN_TICKS = 170,
    JOLT_TICKS = 8,
    CLIMB_TICKS = 28,
    FALL_TICKS = 12,
    ROOF_PX = 130,
    BOMB_HOT_TICKS = 20
};

static const float LEAST_LIGHT_AT_REST = 0.4F, LEAST_LIGHT = 0.68F, JOLT_PX = 4, BOMB_ARC_PX = 34;
static const SDL_Color ELITE_GOLD = {255, 194, 51, 255};

const SDL_Color BEAST_COLOURS[BOSS_PHASES] = {{79, 227, 238, 255}, {192, 124, 245, 255}, {255, 110, 90, 255}};

static bool walking(const Figure *figure) {
    return (figure->state == ACTOR_MOVING || figure->state == ACTOR_CHASING) &&
           fabsf(figure->vx) + fabsf(figure->vy) > 0.1F;
}

static int32_t heading(const Figure *figure) {
    static const int32_t IDLE_HEADINGS[] = {0, 1, 3, 4, 3, 1};
    // The idle look about them, but not those whose front matters.
    if (figure->state == ACTOR_IDLE && !enemy_is_large(figure->kind))
        return IDLE_HEADINGS[(figure->id +
                              (int)fminf(figure->state_ticks + (float)figure->id * 47, WORLD_MAX_TICKS) /
                                  IDLE_TURN_TICKS) %
                             COUNT_OF(IDLE_HEADINGS)] *
               ANGLE_TURN / 8;
    bool watches = enemy_is_boss(figure->kind) || ENEMIES[figure->kind].melee || !walking(figure);
    return watches ? figure->aim : angle_towards((SDL_FPoint){0, 0}, (SDL_FPoint){figure->vx, figure->vy});
}

static const char *boss_warning_pose(const Actor *actor) {
    static const char *const POSES[] = {
        [MOVE_ROAR] = "roar", [MOVE_HURL] = "warn",     [MOVE_LOB] = "roar",
        [MOVE_FAN] = "warn",  [MOVE_CHARGE] = "crouch", [MOVE_SUMMON] = "roar",
        [MOVE_SLAM] = "warn", [MOVE_GAZE] = "crouch",   [MOVE_CLUTCH] = "crouch"};
    return POSES[BOSS_MOVES[boss_move(actor)].shape];
}

static const char *boss_pose(const Figure *figure, const Actor *actor) {
    switch (figure->state) {
    case ACTOR_IDLE: return "idle";
    case ACTOR_WARNING: return boss_warning_pose(actor);
    case ACTOR_ATTACKING: return boss_move(actor) == WARDEN_GAZE ? "crouch" : "attack";
    case ACTOR_LEAPING: return "charge";
    case ACTOR_STUNNED:
        return actor->health == 0 && figure->state_ticks > BOSS_DEATH_TICKS / 3.0F ? "roar" : "stun";
    default: return "walk";
    }
}

const Sprite *ruins_enemy_sprite(const Sprites *sprites, const Figure *figure, const Actor *actor,
                                 const char *suffix) {
    static const char *const POSES[ACTOR_STATE_COUNT] = {"idle",   "idle", "walk",   "walk",
                                                         "attack", "warn", "attack", "stun"};
    char name[64];
    const char *pose = POSES[figure->state], *sheet = object_class(figure->kind)->name;
    int facing = facing_of(heading(figure), FACINGS);
    if (enemy_is_boss(figure->kind)) {
        snprintf(name, sizeof name, "%s%d/%s%d%s", sheet, boss_phase(actor), boss_pose(figure, actor), facing,
                 suffix);
    } else if (ENEMIES[figure->kind].speed == 0) {
        const Sprite *posed = sprite_in(sprites, sheet, pose);
        snprintf(name, sizeof name, "%s/%s%s", sheet, posed != NULL ? pose : "idle", suffix);
    } else {
        bool waiting = figure->state <= ACTOR_CHASING && !walking(figure) && enemy_is_exposed(actor);
        snprintf(name, sizeof name, "%s/%s%d%s", sheet, waiting ? "idle" : pose, facing, suffix);
    }
    return sprite_find(sprites, name);
}

static int enemy_frame(const RuinsPass *pass, const Figure *figure, const Actor *actor,
                       const Sprite *sprite) {
    if (RUINS_ART[figure->kind].swivels) return frame_pointing(figure->aim);
    // What winds up plays once; what paws the ground or roars goes round.
    bool winds_up = enemy_is_boss(figure->kind) ? strcmp(boss_warning_pose(actor), "warn") == 0
                                                : !RUINS_ART[figure->kind].heavy;
    if (figure->state == ACTOR_WARNING && winds_up) return sprite_frame_once(sprite, figure->state_ticks);
    if (figure->state > ACTOR_CHASING) return sprite_frame_at(sprite, figure->state_ticks);
    return ruins_frame_now(pass, sprite, figure->id * 7);
}

// The matriarch climbs out of sight, and is seen again just as she lands.
static float height_aloft(const Figure *figure, const Actor *actor) {
    float share = 0;
    if (boss_is_aloft(actor))
        share = figure->state == ACTOR_WARNING
                    ? ((float)enemy_warning_ticks(actor) - figure->state_ticks) / FALL_TICKS
                    : figure->state_ticks / CLIMB_TICKS;
    else if (figure->state == ACTOR_STUNNED && boss_move(actor) == MATRIARCH_DROP && actor->health > 0)
        share = 1 - figure->state_ticks / FALL_TICKS;
    return ROOF_PX * SDL_clamp(share, 0, 1);
}

// A gold rim, which shines in the dark.
static void queue_elite_rim(const RuinsPass *pass, QueuedSprite body) {
    static const SDL_FPoint SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    QueuedSprite rim = body;
    rim.style = (SpriteStyle){.flipped = body.style.flipped, .white = true, .tint = ELITE_GOLD};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        rim.at = place_moved(body.at, SIDES[i].x, SIDES[i].y);
        ruins_queue(pass, rim);
    }
}

void ruins_queue_enemy(const RuinsPass *pass, const Figure *figure) {
    const Actor *actor = &pass->scene->world->actors[figure->id];
    const Sprites *sprites = pass->stage->sprites;
    bool boss = enemy_is_boss(figure->kind), dying = boss && actor->health == 0;
    QueuedSprite body = {.depth = figure->y + (boss ? 10.0F : 4),
                         .sprite = ruins_enemy_sprite(sprites, figure, actor, ""),
                         .at = figure_place(figure)};
    body.frame = enemy_frame(pass, figure, actor, body.sprite);
    if (RUINS_ART[figure->kind].flat) body.depth -= TILE_PX;
    if (boss || enemy_is_exposed(actor))
        ruins_put(pass,
                  boss                           ? "shadow_huge"
                  : enemy_is_large(figure->kind) ? "shadow_large"
                                                 : "shadow_usual",
                  0, place_moved(body.at, 1, boss ? 8 : 4));
    float height = height_aloft(figure, actor);
    body.at.y -= height;
    body.depth += height;
    if (height >= ROOF_PX) return;
    if (dying || (figure->state == ACTOR_WARNING && !RUINS_ART[figure->kind].swivels))
        body.at.x += (float)((int)figure->state_ticks / 2 % 2);
    float since = actor->hurt_at > 0 && pass->scene->world->head.outcome == OUTCOME_PLAYING
                      ? fmaxf(pass->scene->tick - (float)actor->hurt_at, 0)
                      : JOLT_TICKS;
    if (since < JOLT_TICKS)
        body.at = place_towards(body.at, ruins_blow_angle(pass, body.at),
                                (boss ? JOLT_PX / 2 : JOLT_PX) * powf(1 - since / JOLT_TICKS, 2));
    bool struck = since < FLASH_TICKS && pass->stage->options.flashes;
    if (struck && !boss)
        body.style.white = true;
    else if (!boss && figure->state < ACTOR_WARNING)
        body.style =
            ruins_lit(pass, body.at, figure->state <= ACTOR_MOVING ? LEAST_LIGHT_AT_REST : LEAST_LIGHT);
    body.style.flipped = ENEMIES[figure->kind].speed > 0 && angle_is_left(heading(figure));
    body.style.fade = powf(height / ROOF_PX, 2);
    if (actor->elite != 0) queue_elite_rim(pass, body);
    ruins_queue(pass, body);

    QueuedSprite over = body;
    over.style = (SpriteStyle){.flipped = body.style.flipped};
    if (dying) {
        over.style.white = true;
        over.style.tint = (SDL_Color){255, 243, 230, 255};
        over.style.fade = 1 - powf(fminf(figure->state_ticks / BOSS_DEATH_TICKS, 1), 3);
        ruins_queue(pass, over);
    } else if (struck && boss) { // faintly, or steady fire would hide its pose
        over.style.white = true;
        over.style.fade = 0.65F;
        ruins_queue(pass, over);
    } else if (body.style.tint.a > 0) {
        over.sprite = ruins_enemy_sprite(sprites, figure, actor, "_eyes");
        ruins_queue(pass, over);
    }
}

const Sprite *ruins_shot_sprite(const Sprites *sprites, ShotKind kind) {
    static const char *const TAGS[SHOT_LIMIT] = {
        [SHOT_PISTOL] = "bullet", [SHOT_HEAVY] = "slug",    [SHOT_PELLET] = "pellet",
        [SHOT_BLASTER] = "bolt",  [SHOT_TURRET] = "ember",  [SHOT_SPIT] = "spit",
        [SHOT_EMBER] = "ember",   [SHOT_VENOM] = "spit",    [SHOT_SHARD] = "shard",
        [SHOT_DRIP] = "spit",     [SHOT_CRYSTAL] = "shard", [SHOT_RETURNED] = "shard_returned"};
    if (kind == SHOT_BOMB || kind == SHOT_MORTAR) return sprite_find(sprites, "keg/bomb");
    return TAGS[kind] != NULL ? sprite_in(sprites, "ruins", TAGS[kind]) : NULL;
}

// It flies in an arc over its shadow, and reddens as its fuse ends.
static void draw_bomb(const RuinsPass *pass, const Figure *figure) {
    const World *world = pass->scene->world;
    bool hot = shot_blast(&world->shots[figure->id], world->head.tick).ticks_left < BOMB_HOT_TICKS;
    const Sprite *sprite = sprite_in(pass->stage->sprites, "keg", hot ? "bomb_hot" : "bomb");
    float flown = SDL_clamp(figure->state_ticks / BOMB_FLIGHT_TICKS, 0, 1);
    ruins_put(pass, "shadow_small", 0, place_moved(figure_place(figure), 0, 4));
    stage_centre(pass->stage, sprite, sprite_frame_at(sprite, figure->state_ticks),
                 place_moved(figure_place(figure), 0, -4 * BOMB_ARC_PX * flown * (1 - flown)),
                 (SpriteStyle){0});
}

// It comes into sight as its time runs out.
static void draw_falling(const RuinsPass *pass, const Figure *figure) {
    Blast blast = shot_blast(&pass->scene->world->shots[figure->id], pass->scene->world->head.tick);
    float share = SDL_clamp(((float)blast.ticks - figure->state_ticks) / CLIMB_TICKS, 0, 1);
    stage_centre(pass->stage, ruins_shot_sprite(pass->stage->sprites, figure->kind),
                 frame_pointing(ANGLE_TURN / 4), place_moved(figure_place(figure), 0, -ROOF_PX * share),
                 (SpriteStyle){.fade = share * share});
}

void ruins_draw_shot(const RuinsPass *pass, const Figure *figure) {
    if (figure->kind == SHOT_SHARD || figure->kind == SHOT_DRIP) {
        draw_falling(pass, figure);
        return;
    }
    if (figure->kind == SHOT_BOMB || figure->kind == SHOT_MORTAR) {
        draw_bomb(pass, figure);
        return;
    }
    const Sprite *sprite = ruins_shot_sprite(pass->stage->sprites, (ShotKind)figure->kind);
    SDL_FPoint at = place_moved(figure_place(figure), 0, -HAND_PX);
    SpriteStyle style = {0};
    int frame = frame_pointing(figure->aim);
    if (figure->kind == SHOT_TURRET || figure->kind == SHOT_SPIT || figure->kind == SHOT_EMBER ||
        figure->kind == SHOT_VENOM)
        frame = sprite_frame_at(sprite, figure->state_ticks);
    // A raider's shot starts inside them, and is not seen until it has left the barrel.
    if (figure->kind <= SHOT_BLASTER && figure->state_ticks < 1) return;
    if (figure->kind == SHOT_CRYSTAL) {
        frame = (int)(figure->state_ticks / 2) + figure->id * 5;
        ruins_put(pass, "shadow_small", 0, place_moved(at, 0, 10));
        style.fade = 0.7F * fmaxf(1 - (CRYSTAL_LIFE_TICKS - figure->state_ticks) / FADING_TICKS, 0);
    }
    stage_centre(pass->stage, sprite, frame, at, style);
}
