// Doors, switches, gifts and the flag. They are read from the level's plain list of objects, as the editor's
// level may be unsealed.
#include <math.h>

#include "client/games/chamber/painting.h"

enum { DOT_GAP_PX = 6, MOST_DOTS = 256, CLOTH_TRAVEL_PX = 16 };

static bool switched(const Scene *scene, int32_t channel) {
    return (scene->world->head.channels & 1 << channel) != 0;
}

static void draw_dots(const Stage *stage, SDL_Point from, SDL_Point to) {
    int dots = int_min(int_max(abs(to.x - from.x), abs(to.y - from.y)) / DOT_GAP_PX, MOST_DOTS);
    for (int i = 1; i < dots; i++) {
        SDL_Rect dot = {from.x + (to.x - from.x) * i / dots - 1, from.y + (to.y - from.y) * i / dots - 1, 2,
                        2};
        stage_fill(stage, dot, LAB_PENCIL);
    }
}

static void draw_track(const Stage *stage, const LevelObject *platform) {
    const SDL_Point first = {platform->cell.x * TILE_PX + platform->params[PLATFORM_WIDTH] * TILE_PX / 2,
                             platform->cell.y * TILE_PX + 4};
    SDL_Point from = first;
    for (int32_t leg = 0; leg <= platform->path_count; leg++) {
        stage_fill(stage, (SDL_Rect){from.x - 2, from.y - 2, 5, 5}, LAB_PENCIL);
        stage_fill(stage, (SDL_Rect){from.x - 1, from.y - 1, 3, 3}, LAB_GREY);
        if (leg == platform->path_count) break;
        SDL_Point to = {first.x + platform->path[leg].x * TILE_PX, first.y + platform->path[leg].y * TILE_PX};
        draw_dots(stage, from, to);
        from = to;
    }
}

void lab_draw_tracks(const Stage *stage, const Scene *scene) {
    const Level *room = scene->level;
    for (int32_t i = 0; i < room->object_count; i++)
        if (room->objects[i].kind == OBJECT_PLATFORM) draw_track(stage, &room->objects[i]);
}

static void draw_barrier(const Stage *stage, const ChamberDrawState *lab, const Scene *scene,
                         const LevelObject *barrier, float grown) {
    SDL_FPoint foot = lab_cell_foot(barrier->cell);
    int32_t index = stage->still ? -1 : (int32_t)(barrier - scene->level->barriers.items);
    bool open = index >= 0 && bit_get(scene->world->opened, index);
    if (barrier->kind == OBJECT_CRACKED) {
        foot.y += 3;
        if (!open)
            lab_grow(stage, lab_sprite(stage, "cracked"), cell_noise(barrier->cell.x, barrier->cell.y), foot,
                     grown);
        return;
    }
    const Sprite *door = lab_sprite(stage, "door");
    int32_t channel = barrier->params[DOOR_CHANNEL];
    if (!open) {
        lab_grow(stage, door, channel, foot, grown);
        return;
    }
    // Each panel rolls up like a blind.
    int left = (int)(TILE_PX * lab->opening_ticks[index] / DOOR_OPENING_TICKS);
    lab_grow(stage, lab_sprite(stage, "doorway"), 0, foot, grown);
    sprite_draw_part(door, channel, (SDL_Rect){0, TILE_PX - left, TILE_PX, left},
                     barrier->cell.x * TILE_PX - stage->part.x, barrier->cell.y * TILE_PX - stage->part.y);
}

static void draw_switch(const Stage *stage, const Scene *scene, const LevelObject *button, float grown) {
    int32_t channel = button->params[SWITCH_CHANNEL];
    SDL_FPoint foot = lab_cell_foot(button->cell);
    bool pressed = switched(scene, channel);
    if (!stage->still && chamber_label(scene->level).kind == ROOM_PAIR) {
        bool down = pressed || chamber_plate_down(scene->world, scene->level, button);
        lab_grow(stage, lab_sprite(stage, down ? "plate_down" : "plate"), channel, foot, grown);
        return;
    }
    if (!pressed) foot.y += sinf(stage->clock / 14 + (float)channel) * 1.5F - 1;
    lab_grow(stage, lab_sprite(stage, pressed ? "switched" : "switch"), channel, foot, grown);
}

static void draw_gift(const Stage *stage, const Scene *scene, const LevelObject *jar, float grown) {
    SDL_FPoint foot = lab_cell_foot(jar->cell);
    int32_t slot = lab_seat_shown(scene);
    Gift own = jar->params[UPGRADE_SEEDED] != 0 ? GIFT_NONE : (Gift)jar->params[UPGRADE_GIFT];
    Gift gift = stage->still ? own : chamber_gift_in(scene->world, scene->level, slot, jar);
    if (gift != GIFT_NONE) {
        bool offered = stage->still || chamber_gift_offered(scene->world, slot, gift);
        lab_grow(stage, lab_sprite(stage, offered ? "gift" : "gift_spent"), gift, foot, grown);
    } else if (stage->still || chamber_state(scene->world)->boss_health == 0) {
        lab_grow(stage, lab_sprite(stage, "gift_unknown"), 0, foot, grown);
    }
}

// What only the editor shows.
static void draw_unseen(const Stage *stage, const Level *room, const LevelObject *object) {
    const char *icon = CHAMBER_ART[object->kind].look.icon;
    bool late = object_class(object->kind)->role == ROLE_ENEMY && object->params[MONSTER_ROUND] > 1;
    if (late || lab_is_stand_in(object) || object->kind == OBJECT_START || object->kind == OBJECT_FLAG ||
        object->kind == OBJECT_ROOM) {
        SDL_FPoint foot = lab_cell_foot(object->cell);
        bool flipped = object->cell.x >= room->width / 2 && !lab_is_stand_in(object);
        if (object->kind == OBJECT_FLAG) foot.x += flipped ? -8.0F : 8.0F;
        stage_stand(stage, sprite_find(stage->sprites, icon), 0, foot, 0,
                    (SpriteStyle){.flipped = flipped, .fade = late ? 0.55F : 0});
    }
}

void lab_draw_fixtures(const Stage *stage, const ChamberDrawState *lab, const Scene *scene, float grown) {
    for (int32_t i = 0; i < scene->level->object_count; i++) {
        const LevelObject *object = &scene->level->objects[i];
        if (object_class(object->kind)->role == ROLE_BARRIER)
            draw_barrier(stage, lab, scene, object, grown);
        else if (object->kind == OBJECT_SWITCH)
            draw_switch(stage, scene, object, grown);
        else if (object->kind == OBJECT_UPGRADE)
            draw_gift(stage, scene, object, grown);
        else if (object->kind == OBJECT_HATCHWAY)
            lab_grow(stage, lab_sprite(stage, "hatchway"), 0, lab_cell_foot(object->cell), grown);
        else if (stage->still)
            draw_unseen(stage, scene->level, object);
    }
}

void lab_draw_flag(const Stage *stage, const Scene *scene, float grown) {
    if (stage->still || grown < 1) return;
    const ChamberState *chamber = chamber_state(scene->world);
    Cell dock = chamber_exit(scene->level, chamber->reversed != 0);
    SDL_FPoint foot = lab_cell_foot(dock);
    // It flies towards the middle of the room.
    SpriteStyle style = {.flipped = dock.x >= scene->level->width / 2};
    if (chamber->flag_since == 0) {
        stage_stand(stage, lab_sprite(stage, "socket"), 0, foot, 0, style);
        return;
    }
    float age = scene->tick - (float)chamber->flag_since, half = CHAMBER_RISE_TICKS / 2.0F;
    const Sprite *rays = lab_sprite(stage, "rays"), *cloth = lab_sprite(stage, "cloth");
    if (age > half) {
        float sag = CLOTH_TRAVEL_PX * (1 - lab_ease(lab_share(age - half, half)));
        float side = style.flipped ? -1.0F : 1.0F;
        stage_centre(stage, rays, sprite_frame_at(rays, age), (SDL_FPoint){foot.x + 6 * side, foot.y - 24},
                     (SpriteStyle){0});
        stage_stand(stage, cloth, sprite_frame_at(cloth, age),
                    (SDL_FPoint){foot.x + 11 * side, foot.y - 13 + sag}, 0, style);
    }
    lab_grow(stage, lab_sprite(stage, "pole"), 0, foot, lab_share(age, half));
}
