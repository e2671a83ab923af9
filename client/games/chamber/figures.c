// Platforms, Xylos with their gifts, and shots.
#include <math.h>

#include "client/games/chamber/painting.h"

enum { FLASH_TICKS = 5, GUN_TICKS = 10, BLINK_TICKS = 4, BUBBLE_LIFT_PX = 10, DIAL_FRAMES = 16 };

static const float RUN_PX_PER_TICK = 2.25F; // faster than this is a run
static const float STRETCH_KEPT = 0.82F;    // each tick
// While Speed makes its blows count for more, Xylo leaves an echo behind for each.
static const float ECHO_TICKS = 3, ECHO_FADE = 0.6F;

static const Burst STRIDE = {
    .count = 1, .sprite = "lab/puff", .drift = {0, -0.15F}, .speed = 0.2F, .life = 14};

static void draw_platform(const Stage *stage, const Figure *figure, float grown) {
    int width = figure->object->params[PLATFORM_WIDTH];
    const Sprite *girder = lab_sprite(stage, "platform");
    int turn = (int)fabsf(figure->x + figure->y) / 3 % 4;
    for (int i = 0; i < width; i++) {
        SDL_FPoint foot = {figure->x + (float)((2 * i + 1 - width) * TILE_PX) / 2,
                           figure->y + (float)sprite_size(girder).y};
        lab_grow(stage, girder, ((i == 0) + 2 * (i == width - 1)) * 4 + turn, foot, grown);
    }
}

void lab_draw_actors(const Stage *stage, const Scene *scene, float grown) {
    for (int32_t i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        if (figure->type != FIGURE_ACTOR) continue;
        if (figure->kind == OBJECT_PLATFORM)
            draw_platform(stage, figure, grown);
        else
            lab_draw_creature(stage, scene, figure, grown);
    }
}

static const Sprite *xylo_sprite(const Stage *stage, const Figure *figure, const char *tag) {
    return sprite_in(stage->sprites, xylo_sheet(figure->id), tag);
}

static bool slides_down_a_wall(const Scene *scene, const Figure *figure, const Player *player) {
    Cell beside = cell_of(player->body.x + figure->facing * PX(6), player->body.y - PX(7));
    return (player->controls.buttons & (BUTTON_LEFT | BUTTON_RIGHT)) != 0 && figure->vy > 1 &&
           level_terrain(scene->level, beside.x, beside.y) == TERRAIN_SOLID;
}

static const char *pose_of(const Scene *scene, const XyloAnimation *animation, const Figure *figure,
                           const Player *player) {
    if (animation->hurt_ticks > 0) return "hurt";
    switch ((PlayerState)figure->state) {
    case PLAYER_RUNNING: return fabsf(figure->vx) > RUN_PX_PER_TICK ? "run" : "walk";
    case PLAYER_JUMPING: return "jump";
    case PLAYER_FALLING: return slides_down_a_wall(scene, figure, player) ? "slide" : "fall";
    case PLAYER_DUCKING: return "duck";
    case PLAYER_CLIMBING: return figure->vy != 0 ? "climb" : "cling";
    case PLAYER_SHOOTING: return "shoot";
    case PLAYER_FINISHED: return "cheer";
    default: return animation->glad_ticks > 0 ? "cheer" : "stand";
    }
}

// Out of harm's way: carried to the flag, fallen, or away.
static void draw_in_bubble(const Stage *stage, const Figure *figure, const char *tag, float ticks,
                           SDL_FPoint at) {
    const Sprite *bubble = xylo_sprite(stage, figure, "bubble"), *body = xylo_sprite(stage, figure, tag);
    bool dead = figure->state == PLAYER_DEAD;
    stage_centre(stage, bubble, sprite_frame_at(bubble, stage->clock),
                 (SDL_FPoint){at.x, at.y - (dead ? 6 : 10)}, (SpriteStyle){0});
    stage_stand(stage, body, dead ? sprite_frame_once(body, ticks) : sprite_frame_at(body, ticks), at, 0,
                (SpriteStyle){.flipped = figure->facing < 0});
}

static void draw_carried(const Stage *stage, const Scene *scene, const Figure *figure, const Xylo *xylo) {
    float share = lab_share(lab_slide_ticks(scene), CHAMBER_SLIDE_TICKS), arc = sinf(share * 3.14159F);
    float left = 1 - lab_ease(fminf(share * 1.25F, 1));
    SDL_FPoint at = {figure->x + ((float)xylo->drawn_from.x / FIXED_ONE - figure->x) * left,
                     figure->y + ((float)xylo->drawn_from.y / FIXED_ONE - figure->y) * left};
    // A party fans out, so that everyone is seen.
    at.x += (float)(figure->id % PARTY_MAX * figure->facing) * 14 * arc;
    at.y -= BUBBLE_LIFT_PX * arc;
    draw_in_bubble(stage, figure, "cheer", stage->clock, at);
}

static void draw_fallen(const Stage *stage, const Scene *scene, const Figure *figure,
                        const XyloAnimation *animation) {
    float risen = lab_ease(lab_share(animation->dead_ticks, 70));
    float rest_y = fminf(figure->y - 12, (float)((scene->level->height - 3) * TILE_PX));
    draw_in_bubble(
        stage, figure, "dead", animation->dead_ticks,
        (SDL_FPoint){figure->x, figure->y + (rest_y - figure->y + 2 * sinf(stage->clock / 20)) * risen});
}

static void draw_gun(const Stage *stage, const Figure *figure, const Player *player, int32_t since_shot) {
    Vec aim = xylo_aim(player);
    int frame = aim.y == 0 ? 0 : (aim.y < 0 ? 1 : 3) + (aim.x == 0);
    int32_t side = aim.x != 0 ? aim.x : figure->facing;
    float kick = since_shot < 3 ? 2 : 0;
    stage_stand(stage, xylo_sprite(stage, figure, "gun"), frame,
                (SDL_FPoint){figure->x - (float)aim.x * kick, figure->y + 4 - (float)aim.y * kick}, 0,
                (SpriteStyle){.flipped = side < 0});
}

// Outlines go behind Xylo, so that they do not blot out its face.
static void draw_worn(const Stage *stage, const Figure *figure, const Xylo *xylo, const char *tag,
                      float stretch, float fade) {
    SDL_FPoint at = {figure->x, figure->y + (figure->state == PLAYER_DUCKING ? 3.0F : 0)};
    for (Gift gift = 0; gift < GIFT_COUNT; gift++)
        if (xylo->gifts[gift] > 0)
            stage_stand(stage, lab_sprite(stage, tag), gift, at, stretch,
                        (SpriteStyle){.flipped = figure->facing < 0, .fade = fade});
}

static void draw_satellites(const Stage *stage, const Scene *scene, const Figure *figure, const Xylo *xylo) {
    const Sprite *shell = lab_sprite(stage, "shell");
    if (xylo_has_shell(scene->world, figure->id % PARTY_MAX))
        stage_centre(stage, shell, sprite_frame_at(shell, stage->clock),
                     (SDL_FPoint){figure->x, figure->y - 10}, (SpriteStyle){0});
    for (int32_t i = 0; i < xylo_gifts(xylo, GIFT_MOON); i++) {
        Vec out = xylo_moon(scene->world->head.tick, i);
        stage_centre(stage, lab_sprite(stage, "moon"), 0,
                     (SDL_FPoint){figure->x + (float)out.x / FIXED_ONE, figure->y + (float)out.y / FIXED_ONE},
                     (SpriteStyle){0});
    }
}

static void draw_playing(Stage *stage, const Scene *scene, const Figure *figure,
                         const XyloAnimation *animation) {
    const Player *player = &scene->world->players[figure->id % PARTY_MAX];
    const char *pose = pose_of(scene, animation, figure, player);
    const Sprite *sprite = xylo_sprite(stage, figure, pose);
    SDL_FPoint at = {figure->x, figure->y};
    int frame = figure->state == PLAYER_JUMPING ? sprite_frame_once(sprite, figure->state_ticks)
                                                : sprite_frame_at(sprite, figure->state_ticks);
    bool faint = figure->safe && animation->hurt_ticks <= 0 && (int)stage->clock / BLINK_TICKS % 2 == 0;
    bool flashes = animation->hurt_ticks > XYLO_HURT_TICKS - FLASH_TICKS;
    float fade = faint || figure->ghost ? 0.55F : 0;
    const Xylo *xylo = &chamber_state(scene->world)->xylos[figure->id % PARTY_MAX];
    for (int32_t back = xylo_rush(scene->world, figure->id % PARTY_MAX); back > 0; back--)
        stage_stand(stage, sprite, frame, (SDL_FPoint){at.x - figure->vx * ECHO_TICKS * (float)back, at.y},
                    animation->stretch, (SpriteStyle){.flipped = figure->facing < 0, .fade = ECHO_FADE});
    draw_worn(stage, figure, xylo, "worn_outline", animation->stretch, fade);
    stage_stand(stage, sprite, frame, at, animation->stretch,
                (SpriteStyle){.flipped = figure->facing < 0, .white = flashes, .fade = fade});
    draw_worn(stage, figure, xylo, "worn", animation->stretch, fade);
    draw_satellites(stage, scene, figure, xylo);
    int32_t since_shot = scene->world->head.tick - (player->reload_until - xylo_reload_ticks(xylo));
    if (player->reload_until > 0 && since_shot < XYLO_RELOAD_TICKS + GUN_TICKS)
        draw_gun(stage, figure, player, since_shot);
    bool scuffs = SDL_strcmp(pose, "run") == 0 || SDL_strcmp(pose, "slide") == 0;
    if (scuffs && stage_every(stage, 7)) stage_burst(stage, &STRIDE, (SDL_FPoint){at.x, at.y - 2});
}

static void draw_choice(const Stage *stage, const Figure *figure, const Xylo *xylo) {
    int frame = xylo->choosing_ticks * (DIAL_FRAMES + 3) / XYLO_CHOOSE_TICKS - 3; // nothing for a passer-by
    if (frame >= 0)
        stage_centre(stage, lab_sprite(stage, "dial"), int_min(frame, DIAL_FRAMES - 1),
                     (SDL_FPoint){figure->x, figure->y - 12}, (SpriteStyle){0});
}

static void draw_xylo(Stage *stage, ChamberDrawState *lab, const Scene *scene, const Figure *figure) {
    XyloAnimation *animation = &lab->xylos[figure->id % PARTY_MAX];
    const Xylo *xylo = &chamber_state(scene->world)->xylos[figure->id % PARTY_MAX];
    animation->stretch *= powf(STRETCH_KEPT, stage->ticks);
    animation->hurt_ticks = fmaxf(animation->hurt_ticks - stage->ticks, 0);
    animation->glad_ticks = fmaxf(animation->glad_ticks - stage->ticks, 0);
    animation->dead_ticks =
        figure->state == PLAYER_DEAD ? fminf(animation->dead_ticks + stage->ticks, 600) : 0;
    if (figure->state == PLAYER_DEAD) {
        draw_fallen(stage, scene, figure, animation);
    } else if (lab_slide_ticks(scene) < CHAMBER_SLIDE_TICKS) {
        draw_carried(stage, scene, figure, xylo);
    } else if (figure->away) {
        draw_in_bubble(stage, figure, "asleep", stage->clock, (SDL_FPoint){figure->x, figure->y});
    } else {
        draw_choice(stage, figure, xylo);
        draw_playing(stage, scene, figure, animation);
    }
}

// The player's own comes last, on top.
void lab_draw_xylos(Stage *stage, ChamberDrawState *lab, const Scene *scene) {
    for (int own = 0; own < 2; own++)
        for (int32_t i = 0; i < scene->figure_count; i++) {
            const Figure *figure = &scene->figures[i];
            if (figure->type == FIGURE_PLAYER && figure->own == (own == 1))
                draw_xylo(stage, lab, scene, figure);
        }
}

void lab_draw_shots(const Stage *stage, const Scene *scene) {
    for (int32_t i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        if (figure->type != FIGURE_SHOT) continue;
        if (figure->kind != SHOT_XYLO) {
            lab_draw_missile(stage, figure);
            continue;
        }
        const char *sheet = xylo_sheet(scene->world->shots[figure->id].owner);
        const Sprite *shot = sprite_in(stage->sprites, sheet, "shot");
        for (int back = (int)fminf(figure->state_ticks, 3); back > 0; back--) {
            SDL_FPoint at = {figure->x - figure->vx * 0.7F * (float)back,
                             figure->y - figure->vy * 0.7F * (float)back};
            stage_centre(stage, sprite_in(stage->sprites, sheet, "spark"), back, at, (SpriteStyle){0});
        }
        stage_centre(stage, shot, sprite_frame_at(shot, figure->state_ticks),
                     (SDL_FPoint){figure->x, figure->y}, (SpriteStyle){0});
    }
}
