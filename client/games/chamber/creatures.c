// Hazards, monsters and bosses, their shots, and the warnings of their attacks.
#include "client/games/chamber/painting.h"

enum { FLASH_TICKS = 5, ALARM_GAP_PX = 5, DASH_PX = 4, DOT_GAP_PX = 7 };

static const SDL_Color FROST = {110, 200, 255, 255};

static const Sprite *creature_sprite(const Stage *stage, ObjectKind kind, const char *part) {
    char tag[48];
    SDL_snprintf(tag, sizeof tag, "%s_%s", object_class(kind)->name, part);
    return lab_sprite(stage, tag);
}

static SDL_Rect rect_of(Box box) {
    return (SDL_Rect){box.left / FIXED_ONE, box.top / FIXED_ONE, (box.right - box.left) / FIXED_ONE,
                      (box.bottom - box.top) / FIXED_ONE};
}

// A dashed outline, which fills with red as the time runs out.
static void warn_of_zone(const Stage *stage, SDL_Rect zone, int32_t percent) {
    SDL_Color wash = LAB_RED;
    wash.a = (Uint8)(25 + percent);
    stage_fill(stage, zone, wash);
    for (int x = 0; x < zone.w; x += 2 * DASH_PX)
        for (int side = 0; side < 2; side++)
            stage_fill(stage,
                       (SDL_Rect){zone.x + x, zone.y + side * (zone.h - 1), int_min(DASH_PX, zone.w - x), 1},
                       LAB_RED);
    for (int y = 0; y < zone.h; y += 2 * DASH_PX)
        for (int side = 0; side < 2; side++)
            stage_fill(stage,
                       (SDL_Rect){zone.x + side * (zone.w - 1), zone.y + y, 1, int_min(DASH_PX, zone.h - y)},
                       LAB_RED);
}

// Dots as far as the first wall, which swell from the attacker outwards as the time runs out.
static void warn_of_path(const Stage *stage, const Scene *scene, const Omen *omen, Body body) {
    Fixed gone = 0;
    for (int32_t tick = 0; tick < omen->path_ticks; tick++) {
        body.vy = chamber_fall(body.vy, omen->gravity);
        body.x += body.vx;
        body.y += body.vy;
        Cell cell = cell_of(body.x, body.y);
        if (cell.y >= scene->level->height || world_solid(scene->world, scene->level, cell.x, cell.y)) return;
        gone += int_max(int_abs(body.vx), int_abs(body.vy));
        if (gone < PX(DOT_GAP_PX)) continue;
        gone = 0;
        int size = 100 * tick < omen->percent * omen->path_ticks ? 3 : 2;
        stage_fill(stage, (SDL_Rect){body.x / FIXED_ONE - 1, body.y / FIXED_ONE - 1, size, size}, LAB_RED);
    }
}

// As many copies as fit best, stretched to cover it exactly.
static void fill_zone(const Stage *stage, const Sprite *sprite, SDL_Rect zone) {
    if (sprite == NULL) return;
    SDL_Point size = sprite_size(sprite);
    int across = int_max(zone.w / size.x, 1), down = int_max(zone.h / size.y, 1);
    for (int i = 0; i < across * down; i++) {
        int left = zone.w * (i % across) / across, top = zone.h * (i / across) / down;
        SDL_Rect to = {zone.x + left - stage->part.x, zone.y + top - stage->part.y,
                       zone.w * (i % across + 1) / across - left, zone.h * (i / across + 1) / down - top};
        sprite_draw_styled(sprite, sprite_frame_at(sprite, stage->clock) + i, to, (SpriteStyle){0});
    }
}

void lab_draw_omens(const Stage *stage, const Scene *scene, ActorState state) {
    for (int32_t index = 0; index < scene->world->head.actor_count && !stage->still; index++) {
        const Actor *actor = &scene->world->actors[index];
        if (actor->state != (int32_t)state) continue;
        Omen omen = chamber_omen(scene->world, scene->level, actor);
        for (int32_t i = 0; i < omen.zone_count; i++)
            if (state == ACTOR_WARNING)
                warn_of_zone(stage, rect_of(omen.zones[i]), omen.percent);
            else
                fill_zone(stage, creature_sprite(stage, actor->kind, "strike"), rect_of(omen.zones[i]));
        for (int32_t i = 0; i < omen.path_count && state == ACTOR_WARNING; i++)
            warn_of_path(stage, scene, &omen, omen.paths[i]);
    }
}

static void draw_route(const Stage *stage, const Level *room, const Actor *actor) {
    for (int i = 0; i < ACTOR_WAYPOINTS && actor->waypoints[i] > 0; i++) {
        Cell cell = cell_of_code(room, actor->waypoints[i]);
        stage_fill(stage, (SDL_Rect){cell.x * TILE_PX + 6, cell.y * TILE_PX + 6, 4, 4}, LAB_INK);
    }
}

static void draw_stalk(const Stage *stage, const Figure *figure) {
    int x = (int)figure->x, length = (int)figure->y - TILE_PX;
    for (int y = TILE_PX; y < length; y += 2)
        stage_fill(stage, (SDL_Rect){x - 2 + (int)(3 * SDL_sinf((float)y / 9)), y, 4, 2},
                   y % 12 == 0 ? LAB_PENCIL : LAB_INK);
}

void lab_draw_creature(const Stage *stage, const Scene *scene, const Figure *figure, float grown) {
    static const char *const PARTS[ACTOR_STATE_COUNT] = {[ACTOR_MOVING] = "walk",
                                                         [ACTOR_WARNING] = "warn",
                                                         [ACTOR_ATTACKING] = "attack",
                                                         [ACTOR_STUNNED] = "stunned"};
    if (stage->still && lab_is_stand_in(figure->object)) return;
    const Sprite *sprite =
        PARTS[figure->state] != NULL ? creature_sprite(stage, figure->kind, PARTS[figure->state]) : NULL;
    if (sprite == NULL) sprite = creature_sprite(stage, figure->kind, "idle");
    const Actor *actor = &scene->world->actors[figure->id];
    SDL_FPoint foot = {figure->x, figure->y + CHAMBER_ART[figure->kind].sink_px};
    float age = SDL_max(figure->state_ticks, 0);
    int frame = figure->kind == OBJECT_LEAPER && figure->state == ACTOR_ATTACKING
                    ? sprite_frame_once(sprite, age)
                    : sprite_frame_at(sprite, age) + figure->id;
    if (grown < 1) {
        lab_grow(stage, sprite, frame, foot, grown);
        return;
    }
    if (figure->kind == OBJECT_BLOOM) draw_stalk(stage, figure);
    CreatureSort sort = chamber_sort(figure->kind);
    bool hit = actor->hurt_at > 0 &&
               scene->world->head.tick - actor->hurt_at < (sort == SORT_BOSS ? 2 : FLASH_TICKS);
    SpriteStyle style = {.flipped = figure->facing < 0};
    float stretch = hit ? -0.15F : 0;
    stage_stand(stage, sprite, frame, foot, stretch, style);
    // Faintly: under steady fire, a full flash would lose it against the pale wall.
    if (hit && stage->options.flashes)
        stage_stand(stage, sprite, frame, foot, stretch,
                    (SpriteStyle){style.flipped, .white = true, .fade = 0.55F});
    else if (chamber_chilled(scene->world, actor))
        stage_stand(stage, sprite, frame, foot, stretch,
                    (SpriteStyle){style.flipped, .white = true, .fade = 0.65F, .tint = FROST});
    float height = (float)object_class(figure->kind)->actor->size.height / FIXED_ONE;
    const Sprite *ward =
        chamber_guards(scene->world, actor, 0) ? creature_sprite(stage, figure->kind, "ward") : NULL;
    if (ward != NULL)
        stage_centre(stage, ward, sprite_frame_at(ward, stage->clock),
                     (SDL_FPoint){figure->x, figure->y - height / 2}, (SpriteStyle){0});
    if (figure->state == ACTOR_WARNING && sort != SORT_HAZARD)
        lab_grow(stage, lab_sprite(stage, "alarm"), 0,
                 (SDL_FPoint){figure->x, figure->y - height - ALARM_GAP_PX}, lab_share(age, 6));
    if (stage->options.paths) draw_route(stage, scene->level, actor);
}

void lab_draw_missile(const Stage *stage, const Figure *figure) {
    static const char *const TAGS[SHOT_LIMIT] = {
        [LAB_SHOT_DRIP] = "drip",  [LAB_SHOT_SEED] = "seed", [LAB_SHOT_BOLT] = "bolt",
        [LAB_SHOT_WAVE] = "wave",  [LAB_SHOT_COAL] = "coal", [LAB_SHOT_PETAL] = "petal",
        [LAB_SHOT_GLARE] = "glare"};
    if (TAGS[figure->kind] == NULL) return;
    const Sprite *sprite = lab_sprite(stage, TAGS[figure->kind]);
    stage_centre(stage, sprite, sprite_frame_at(sprite, figure->state_ticks),
                 (SDL_FPoint){figure->x, figure->y}, (SpriteStyle){.flipped = figure->vx < 0});
}
