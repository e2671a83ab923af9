// The abilities, and the shots that do more than fly straight.
#include "client/games/ruins/effects.h"

enum { WARNING_TICKS = 50, HOP_PX = 9 }; // an ability blinks for the last of its time

static const Sprite *gear_sprite(const RuinsPass *pass, const char *tag) {
    return sprite_in(pass->stage->sprites, "gear", tag);
}

// Where the seat's ability is drawn, or false if it has none of that kind going.
static bool ability_place(const RuinsPass *pass, int slot, Ability ability, SDL_FPoint *at,
                          SpriteStyle *style) {
    const Scene *scene = pass->scene;
    int32_t left = ability_ticks_left(scene->world, slot);
    if (left == 0 || ruins_state(scene->world)->raiders[slot].ability != (int32_t)ability) return false;
    *at = vec_place(ability_centre(scene->world, slot));
    *style = (SpriteStyle){.fade = left < WARNING_TICKS && ruins_blink(pass, 12) ? 0.6F : 0};
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (ability == ABILITY_BULWARK && figure->type == FIGURE_PLAYER && figure->id == slot)
            *at = figure_place(figure);
    return true;
}

// Dots round the very edge of an ability's reach.
static void draw_rim(const RuinsPass *pass, SDL_FPoint centre, Ability ability, SDL_Color colour) {
    enum { DOTS = 48 };
    for (int i = 0; i < DOTS; i++) {
        SDL_FPoint at = place_towards(centre, i * ANGLE_TURN / DOTS + (int32_t)(pass->stage->clock / 2),
                                      (float)ABILITIES[ability].reach / FIXED_ONE);
        if (!plan_wall(&pass->ruins->plan, (int)at.x / TILE_PX, (int)at.y / TILE_PX))
            stage_fill(pass->stage, (SDL_Rect){(int)at.x - 1, (int)at.y - 1, 2, 2}, colour);
    }
}

void ruins_queue_banners(const RuinsPass *pass) {
    const Sprite *banner = gear_sprite(pass, "banner");
    SDL_FPoint at;
    SpriteStyle style;
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        if (!ability_place(pass, slot, ABILITY_BANNER, &at, &style)) continue;
        draw_rim(pass, at, ABILITY_BANNER, (SDL_Color){255, 194, 51, (Uint8)(220 * (1 - style.fade))});
        ruins_queue(pass, (QueuedSprite){.depth = at.y,
                                         .sprite = banner,
                                         .frame = ruins_frame_now(pass, banner, slot * 7),
                                         .at = place_moved(at, 7, -13),
                                         .style = style});
    }
}

void ruins_draw_bulwarks(const RuinsPass *pass) {
    const Sprite *dome = gear_sprite(pass, "dome");
    SDL_FPoint at;
    SpriteStyle style;
    for (int slot = 0; slot < PARTY_MAX; slot++)
        if (ability_place(pass, slot, ABILITY_BULWARK, &at, &style))
            stage_centre(pass->stage, dome, ruins_frame_now(pass, dome, 0), at, style);
}

bool ruins_draw_missile(const RuinsPass *pass, const Figure *figure) {
    SDL_FPoint at = place_moved(figure_place(figure), 0, -HAND_PX);
    const Sprite *sprite = ruins_missile_sprite(pass->stage->sprites, figure);
    if (sprite == NULL) return false;
    int frame = figure->kind == SHOT_BOLT ? frame_pointing(figure->aim)
                                          : sprite_frame_at(sprite, figure->state_ticks);
    SpriteStyle style = {0};
    if (figure->state_ticks < (figure->kind == SHOT_FLAME ? 4 : 1)) return true; // it is still in the barrel
    if (figure->kind == SHOT_FLAME) {
        style.fade = fmaxf(1 - (FLAME_LIFE_TICKS - figure->state_ticks) / 16, 0);
    } else if (figure->kind == SHOT_GRENADE) {
        float flown = figure->state_ticks / (float)WEAPONS[WEAPON_LAUNCHER].life_ticks;
        ruins_put(pass, "shadow_small", 0, place_moved(at, 0, 5));
        at.y -= HOP_PX * (1 - flown) * fabsf(sinf(flown * 3 * (float)M_PI));
    }
    stage_centre(pass->stage, sprite, frame, at, style);
    return true;
}

const Sprite *ruins_missile_sprite(const Sprites *sprites, const Figure *figure) {
    static const char *const TAGS[SHOT_LIMIT] = {[SHOT_CROISSANT] = "croissant",
                                                 [SHOT_CROISSANT_HOME] = "croissant",
                                                 [SHOT_BOLT] = "bolt",
                                                 [SHOT_FLAME] = "jet",
                                                 [SHOT_GRENADE] = "grenade"};
    bool landed = figure->kind == SHOT_FLAME && figure->vx == 0 && figure->vy == 0;
    return TAGS[figure->kind] != NULL ? sprite_in(sprites, "gear", landed ? "blaze" : TAGS[figure->kind])
                                      : NULL;
}

static void burst(const RuinsPass *pass, const char *sprite, SDL_FPoint at, float ticks, Lamp lamp) {
    effect_play(pass, sprite, at, ticks);
    effect_flash(pass, at, lamp.radius, lamp.glow, ticks);
}

bool ruins_gear_event(const RuinsPass *pass, const Event *event) {
    static const char *const BURSTS[CHARACTER_COUNT] = {"ruins/wave", "gear/shove", "gear/flare"};
    static const Lamp LAMPS[CHARACTER_COUNT] = {{.radius = 80, .glow = {1.1F, 0.85F, 0.3F}},
                                                {.radius = 70, .glow = {0.3F, 0.7F, 1.3F}},
                                                {.radius = 150, .glow = {1.8F, 1.6F, 1.7F}}};
    SDL_FPoint at = event_place(event);
    if (event->kind == EVENT_ABILITY && event->what >= 0 && event->what < CHARACTER_COUNT) {
        burst(pass, BURSTS[event->what], at, 28, LAMPS[event->what]);
        if (event->who == pass->scene->slot) stage_shake(pass->stage, 2);
        return true;
    }
    if (event->kind == EVENT_SHOT_STOPPED && event->what == SHOT_GRENADE) {
        burst(pass, "gear/blast", at, 20, (Lamp){.radius = 110, .glow = {0.6F, 1.3F, 1.6F}});
        stage_burst(pass->stage,
                    &(Burst){.count = 8, .sprite = "ruins/dust", .speed = 2.4F, .drag = 0.08F, .life = 34},
                    at);
        effect_shake(pass, at, 4);
        return true;
    }
    if (event->kind == EVENT_REVIVED && event->what == OBJECT_HEART && event->who == pass->scene->slot)
        effect_announce(pass, "Saved by the lucky crust");
    if (event->kind == EVENT_SHOT_STOPPED) return event->what == SHOT_CROISSANT_HOME;
    // These have no powder to flash, and no shell to throw.
    return event->kind == EVENT_FIRED &&
           (event->what == WEAPON_CROISSANT || event->what == WEAPON_CROSSBOW || event->what == WEAPON_TORCH);
}
