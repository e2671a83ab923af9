// The raiders, and the weapons in their hands.
#include <stdio.h>

#include "client/games/ruins/painting.h"

enum { FOOT_PX = 5, HELD_FACINGS = 17, SWING_TICKS = 9, KICK_TICKS = 8, MUZZLE_TICKS = 3, FLINCH_TICKS = 8 };

static const float LEAST_LIGHT = 0.8F;
static const struct {
    const char *name;
    float muzzle_px; // 0 where nothing flashes
} ARMS[WEAPON_COUNT] = {{"blade", 0},     {"pistol", 12},  {"heavy", 15},    {"shotgun", 17}, {"blaster", 17},
                        {"croissant", 0}, {"crossbow", 0}, {"blowtorch", 0}, {"launcher", 17}};

const Sprite *ruins_weapon_sprite(const Sprites *sprites, Weapon weapon, const char *suffix) {
    char tag[32];
    snprintf(tag, sizeof tag, "%s%s", ARMS[int_clamp((int32_t)weapon, 0, WEAPON_COUNT - 1)].name, suffix);
    return sprite_in(sprites, "weapons", tag);
}

static bool seen_from_behind(const Figure *figure) {
    return int_abs(angle_between(-ANGLE_TURN / 4, figure->aim)) < ANGLE_TURN / 6;
}

static const Sprite *raider_sprite(const Sprites *sprites, const Figure *figure, const char *tag) {
    char sheet[24];
    snprintf(sheet, sizeof sheet, "raider%d", figure->kind);
    return sprite_in(sprites, sheet, tag);
}

const Sprite *ruins_raider_sprite(const Sprites *sprites, const Figure *figure, bool reviving) {
    bool behind = seen_from_behind(figure);
    switch (figure->state) {
    case PLAYER_RUNNING: return raider_sprite(sprites, figure, behind ? "run_back" : "run");
    case PLAYER_JUMPING: return raider_sprite(sprites, figure, "roll");
    case PLAYER_DEAD:
        return raider_sprite(sprites, figure,
                             reviving                            ? "rise"
                             : figure->state_ticks < WOUND_TICKS ? "fall"
                                                                 : "down");
    case PLAYER_FINISHED: return raider_sprite(sprites, figure, "cheer");
    default: return raider_sprite(sprites, figure, behind ? "stand_back" : "stand");
    }
}

static void queue_aimed(const RuinsPass *pass, QueuedSprite queued, int32_t angle) {
    queued.frame = facing_of(angle, HELD_FACINGS);
    queued.style.flipped = angle_is_left(angle);
    ruins_queue(pass, queued);
}

// A dotted line that grows as a bow is bent, and turns gold once it is fully drawn.
static void draw_sights(const RuinsPass *pass, const Figure *figure, const Raider *raider) {
    enum { FIRST_PX = 16, APART_PX = 6, LONGEST_PX = 110 };
    float share = fminf((float)raider->drawn_ticks / (float)WEAPONS[WEAPON_CROSSBOW].draw_ticks, 1);
    SDL_FPoint hand = place_moved(figure_place(figure), 0, -HAND_PX);
    int length = (int)ruins_reach(pass, hand, figure->aim, FIRST_PX + share * LONGEST_PX),
        size = share < 1 ? 1 : 2;
    for (int far = FIRST_PX; far <= length; far += APART_PX) {
        SDL_FPoint at = place_towards(hand, figure->aim, (float)far);
        stage_fill(pass->stage, (SDL_Rect){(int)at.x, (int)at.y, size, size},
                   share < 1 ? (SDL_Color){255, 248, 227, 200} : (SDL_Color){255, 194, 51, 255});
    }
}

static void queue_weapon(const RuinsPass *pass, const Figure *figure, const Raider *raider,
                         SpriteStyle style) {
    const Sprites *sprites = pass->stage->sprites;
    float since = raider->fired_at > 0 ? fmaxf(pass->scene->tick - (float)raider->fired_at, 0) : INFINITY;
    SDL_FPoint hand = place_moved(figure_place(figure), 0, -HAND_PX);
    QueuedSprite held = {.depth = figure->y + FOOT_PX + (seen_from_behind(figure) ? -0.1F : 0.1F),
                         .sprite = ruins_weapon_sprite(sprites, (Weapon)raider->weapon, "_held"),
                         .at = hand,
                         .style = style};
    QueuedSprite effect = {.depth = held.depth};
    int32_t down = angle_is_left(figure->aim) ? -1 : 1; // the way that lowers the weapon
    if (raider->weapon == WEAPON_BLADE) {
        // It sweeps down through the arc that it cuts, and is then raised again.
        float swept = since < SWING_TICKS ? fminf(since / 5, 1) : fmaxf(1 - (since - SWING_TICKS) / 9, 0.2F);
        queue_aimed(pass, held, figure->aim + down * (int32_t)((2 * swept - 1) * BLADE_HALF_ARC));
        if (since >= SWING_TICKS) return;
        static const char *const SLASHES[] = {"slash0", "slash1", "slash2"};
        effect.sprite = sprite_in(sprites, "weapons", SLASHES[(int)since * COUNT_OF(SLASHES) / SWING_TICKS]);
        effect.at = hand;
        queue_aimed(pass, effect, figure->aim);
        return;
    }
    if (raider->weapon == WEAPON_CROISSANT && croissant_is_out(pass->scene->world, figure->id)) return;
    if (raider->drawn_ticks > 0) draw_sights(pass, figure, raider);
    float kick = fmaxf(1 - since / KICK_TICKS, 0);
    held.at = place_towards(hand, figure->aim, -3 * kick);
    queue_aimed(pass, held, figure->aim - down * (int32_t)(kick * (float)WEAPONS[raider->weapon].knock / 24));
    if (since >= MUZZLE_TICKS || ARMS[raider->weapon].muzzle_px == 0 || !pass->stage->options.flashes) return;
    effect.sprite = ruins_sprite(pass, raider->weapon == WEAPON_BLASTER ? "muzzle_cold" : "muzzle");
    effect.frame = frame_pointing(figure->aim);
    effect.at = place_towards(hand, figure->aim, ARMS[raider->weapon].muzzle_px - 2);
    ruins_queue(pass, effect);
}

static int body_frame(const RuinsPass *pass, const Figure *figure, const Raider *raider,
                      const Sprite *sprite) {
    if (figure->state == PLAYER_JUMPING) return sprite_frame_once(sprite, figure->state_ticks);
    if (figure->state == PLAYER_DEAD && raider->revive_ticks > 0)
        return sprite_frame_once(sprite, (float)raider->revive_ticks);
    if (figure->state == PLAYER_FINISHED) return ruins_frame_now(pass, sprite, figure->id * 9);
    if (figure->state != PLAYER_RUNNING) return sprite_frame_at(sprite, figure->state_ticks);
    int frame = sprite_frame_at(sprite, figure->state_ticks * (float)RAIDERS[figure->kind].speed /
                                            (float)RAIDERS[0].speed);
    bool backwards = (figure->vx < 0) != angle_is_left(figure->aim) && fabsf(figure->vx) > 0.3F;
    return backwards ? -frame : frame;
}

void ruins_queue_raider(const RuinsPass *pass, const Figure *figure) {
    static const Raider STRANGER = {.weapon = WEAPON_PISTOL}; // a recorded pose has no gear
    const World *world = pass->scene->world;
    bool here = !figure->ghost && figure->id < PARTY_MAX;
    const Raider *raider = here ? &ruins_state(world)->raiders[figure->id] : &STRANGER;
    float wounded = here ? pass->ruins->game.wounded[figure->id] : 0;
    SDL_FPoint foot = place_moved(figure_place(figure), 0, FOOT_PX);
    Figure shown = *figure;
    // The world stops as the last of the party falls, and the fall must still be seen.
    if (figure->state == PLAYER_DEAD && world->head.outcome != OUTCOME_PLAYING)
        shown.state_ticks = WOUND_TICKS - wounded;
    bool armed = figure->state != PLAYER_JUMPING && figure->state < PLAYER_DEAD,
         flinching = armed && wounded > WOUND_TICKS - FLINCH_TICKS;
    const Sprite *sprite = flinching
                               ? raider_sprite(pass->stage->sprites, figure, "hurt")
                               : ruins_raider_sprite(pass->stage->sprites, &shown, raider->revive_ticks > 0);
    SpriteStyle style = ruins_lit(pass, figure_place(figure), LEAST_LIGHT);
    if (world->head.tick < raider->poisoned_until) style.tint = (SDL_Color){150, 255, 120, 255};
    if (figure->away || figure->ghost || (figure->safe && armed && !flinching && ruins_blink(pass, 10)))
        style.fade = figure->away || figure->ghost ? 0.5F : 0.25F;
    ruins_put(pass, "shadow_usual", 0, place_moved(foot, 0, -1));
    if (here && ruins_party(world) > 1) ruins_put(pass, "ring", figure->id, place_moved(foot, 0, -1));
    if (armed) queue_weapon(pass, figure, raider, style);
    if (flinching && wounded > WOUND_TICKS - FLINCH_TICKS / 2.0F) style = (SpriteStyle){.white = true};
    style.flipped = figure->state == PLAYER_JUMPING
                        ? figure->vx < 0
                        : figure->state != PLAYER_DEAD && angle_is_left(figure->aim);
    ruins_queue(pass, (QueuedSprite){.depth = foot.y,
                                     .sprite = sprite,
                                     .frame = body_frame(pass, &shown, raider, sprite),
                                     .at = place_moved(foot, 0, 1 - (float)sprite_size(sprite).y / 2),
                                     .style = style});
}
