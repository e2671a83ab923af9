// Stairs, gates, counters, the signs of a coming wave, and what relics put into the picture.
#include <stdio.h>

#include "client/games/ruins/descent.h"
#include "client/games/ruins/effects.h"

enum { FADE_IN_TICKS = 30 };

static void put(const RuinsPass *pass, const char *tag, int offset, SDL_FPoint at) {
    const Sprite *sprite = descent_sprite(pass, tag);
    stage_centre(pass->stage, sprite, ruins_frame_now(pass, sprite, offset), at, (SpriteStyle){0});
}

void descent_follow_floor(const RuinsPass *pass) {
    int32_t depth = scene_descends(pass->scene) ? descent_state(pass->scene->world)->depth : 0;
    if (pass->stage->still || depth == pass->ruins->game.depth) return;
    RUINS_PAINTER.reset(pass->ruins);
    pass->ruins->game.depth = depth;
    pass->stage->camera = (Camera){0};
    SDL_zero(pass->stage->particles);
}

void descent_draw_fittings(const RuinsPass *pass) {
    const World *world = pass->scene->world;
    for (Fixture fixture = {0};
         scene_descends(pass->scene) && fixture_next(&fixture, pass->scene->level, world);) {
        SDL_FPoint at = cell_place(fixture.object->cell.x, fixture.object->cell.y);
        if (fixture.object->kind == OBJECT_GATE) put(pass, "gate_slots", 0, at);
        if (fixture.object->kind == OBJECT_STAIRS)
            put(pass, stairs_are_open(world) ? "stairs" : "stairs_barred", 0, at);
    }
}

static const Sprite *goods_sprite(const RuinsPass *pass, Goods goods, int32_t slot) {
    if (goods == GOODS_RELIC) return descent_sprite(pass, "casket");
    if (goods != GOODS_WEAPON) return ruins_sprite(pass, goods == GOODS_HEART ? "heart" : "ammo");
    return ruins_weapon_sprite(pass->stage->sprites, counter_weapon(pass->scene->world, slot), "");
}

static void queue_counter(const RuinsPass *pass, const LevelObject *counter, SDL_FPoint at) {
    const Scene *scene = pass->scene;
    int32_t slot = int_clamp(scene->slot, 0, PARTY_MAX - 1);
    ruins_queue(pass, (QueuedSprite){.depth = at.y - 8, .sprite = descent_sprite(pass, "counter"), .at = at});
    if (!pass->stage->still && counter_sale(scene->world, scene->level, slot, counter) == SALE_OVER) return;
    ruins_queue(pass,
                (QueuedSprite){.depth = at.y - 8,
                               .sprite = goods_sprite(pass, (Goods)counter->params[COUNTER_GOODS], slot),
                               .at = place_moved(at, 0, sinf(pass->stage->clock / 16) - 9)});
}

static void outline_area(const RuinsPass *pass, const LevelObject *area) {
    bool secret = area->kind == OBJECT_SECRET;
    SDL_Color colour = secret ? (SDL_Color){192, 124, 245, 255} : (SDL_Color){242, 89, 78, 255};
    SDL_Rect rect = {area->cell.x * TILE_PX, area->cell.y * TILE_PX, area->params[AREA_WIDTH] * TILE_PX,
                     area->params[AREA_HEIGHT] * TILE_PX};
    for (int far = 0; far < 2; far++) {
        stage_fill(pass->stage, (SDL_Rect){rect.x, rect.y + far * (rect.h - 1), rect.w, 1}, colour);
        stage_fill(pass->stage, (SDL_Rect){rect.x + far * (rect.w - 1), rect.y, 1, rect.h}, colour);
    }
    put(pass, secret ? "secret_icon" : "ambush_icon", 0, cell_place(area->cell.x, area->cell.y));
}

static void mark_wave(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    const LevelObject *ambush = floor_ambush(scene->world, scene->level);
    const FloorState *floor = &descent_state(scene->world)->floor;
    if (ambush == NULL || scene->world->head.tick >= floor->wave_at) return;
    const Sprite *sigil = descent_sprite(pass, "sigil");
    float share = 1 - ((float)floor->wave_at - scene->tick) / WAVE_WARNING_TICKS;
    int frame = int_clamp((int)(share * (float)sprite_frame_count(sigil)), 0, sprite_frame_count(sigil) - 1);
    for (int32_t i = 0; i < scene->level->actors.count; i++) {
        Cell cell = scene->level->actors.items[i].cell;
        if (ambush_wave_of(scene->level, ambush, i) == floor->wave)
            stage_centre(pass->stage, sigil, frame, cell_place(cell.x, cell.y), (SpriteStyle){0});
    }
}

void descent_queue_things(const RuinsPass *pass) {
    if (scene_descends(pass->scene)) mark_wave(pass);
    for (Fixture fixture = {0}; fixture_next(&fixture, pass->scene->level, pass->scene->world);) {
        const LevelObject *object = fixture.object;
        SDL_FPoint at = cell_place(object->cell.x, object->cell.y);
        if (fixture.spent) continue;
        if (object->kind == OBJECT_COUNTER) queue_counter(pass, object, at);
        if (object->kind == OBJECT_GATE)
            ruins_queue(pass, (QueuedSprite){.depth = at.y + 4,
                                             .sprite = descent_sprite(pass, "gate"),
                                             .at = place_moved(at, 0, -5)});
        if (pass->stage->still && (object->kind == OBJECT_AMBUSH || object->kind == OBJECT_SECRET))
            outline_area(pass, object);
    }
}

static void draw_rider(const RuinsPass *pass, const Figure *rider) {
    const Scene *scene = pass->scene;
    for (const Figure *host = scene->figures; host < scene->figures + scene->figure_count; host++) {
        if (host->type != FIGURE_ACTOR || 1 + host->id != scene->world->shots[rider->id].pierced) continue;
        bool burns = rider->kind == SHOT_RELIC_FLAME;
        put(pass, burns ? "flame" : "rime", 7 * rider->id,
            place_moved(figure_place(host), 0, burns ? -9 : 3));
    }
}

static void draw_relic_shot(const RuinsPass *pass, const Figure *figure) {
    SDL_FPoint at = figure_place(figure);
    const Sprite *blast = descent_sprite(pass, "blast");
    switch (figure->kind) {
    case SHOT_RELIC_SPARK: put(pass, "spark", figure->id, at); break;
    case SHOT_RELIC_EMBER: put(pass, "flame", 7 * figure->id, place_moved(at, 0, -2)); break;
    case SHOT_RELIC_MINE: put(pass, "mine", 0, at); break;
    case SHOT_RELIC_BLAST:
        stage_centre(pass->stage, blast, sprite_frame_once(blast, figure->state_ticks), at,
                     (SpriteStyle){.fade = 0.45F});
        break;
    case SHOT_RELIC_FLAME:
    case SHOT_RELIC_FROST: draw_rider(pass, figure); break;
    default: break;
    }
}

static void put_beside(const RuinsPass *pass, const char *tag, const Figure *bearer, Vec offset) {
    put(pass, tag, 0,
        place_moved(figure_place(bearer), (float)offset.x / FIXED_ONE, (float)offset.y / FIXED_ONE - 3));
}

static void draw_companions(const RuinsPass *pass, const Figure *figure) {
    const World *world = pass->scene->world;
    if (figure->id >= PARTY_MAX || !player_active(&world->players[figure->id])) return;
    for (int32_t moon = 0; delver_has(world, figure->id, RELIC_MOONS) && moon < RELIC_MOON_COUNT; moon++)
        put_beside(pass, "moon", figure, relic_moon(world->head.tick, moon));
    if (delver_has(world, figure->id, RELIC_WISP))
        put_beside(pass, "wisp", figure, relic_wisp(world->head.tick));
    if (delver_has(world, figure->id, RELIC_WARD) &&
        world->head.tick >= descent_state(world)->delvers[figure->id].ward_ready_at)
        put_beside(pass, "ward", figure, (Vec){0, -PX(2)});
}

void descent_draw_relics(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    if (!scene_descends(scene) || pass->stage->still) return;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type == FIGURE_SHOT) draw_relic_shot(pass, figure);
        if (figure->type == FIGURE_PLAYER) draw_companions(pass, figure);
    }
    float dark = 1 - (scene->tick - (float)scene->world->head.room_since) / FADE_IN_TICKS;
    if (descent_state(scene->world)->depth > 0 && dark > 0)
        stage_fill(pass->stage, pass->stage->part,
                   (SDL_Color){0, 0, 0, (Uint8)(255 * fminf(1.2F * dark, 1))});
}

void descent_event(const RuinsPass *pass, const Event *event) {
    static const Burst GLITTER = {
        .count = 12, .sprite = "effects/twinkle", .speed = 2, .drag = 0.08F, .life = 36};
    if (!scene_descends(pass->scene)) return;
    descent_follow_floor(pass);
    SDL_FPoint at = event_place(event);
    if (event->kind == EVENT_CHECKPOINT || event->kind == EVENT_UPGRADED || event->kind == EVENT_BOUNCED)
        stage_burst(pass->stage, &GLITTER, at);
    if (event->kind == EVENT_RUSH) effect_shake(pass, at, 3);
    if (event->kind == EVENT_FLAG_RAISED) effect_announce(pass, "The gates open");
}
