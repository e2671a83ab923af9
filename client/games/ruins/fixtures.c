// Doors, switches, cracked walls, pickups and the chest.
#include "client/games/ruins/painting.h"

bool ruins_chest_ready(const World *world, const LevelObject *chest) {
    return world->head.loot >= chest->params[CHEST_CRYSTALS] && ruins_beast(world) == NULL;
}

static bool next_in_sight(const Easel *easel, Fixture *fixture, SDL_FPoint *at) {
    while (fixture_next(fixture, easel->scene->level, easel->scene->world)) {
        *at = cell_place(fixture->object->cell.x, fixture->object->cell.y);
        if (stage_sees(easel->stage, at->x, at->y, 2 * TILE_PX)) return true;
    }
    return false;
}

// Whether a doorway is crossed from left to right: its nearest jamb is then above or below.
static bool crossed_sideways(const Plan *plan, Cell door) {
    for (int far = 1; far <= 2; far++) {
        bool beside = plan_wall(plan, door.x - far, door.y) || plan_wall(plan, door.x + far, door.y);
        bool over = plan_wall(plan, door.x, door.y - far) || plan_wall(plan, door.x, door.y + far);
        if (beside || over) return !beside;
    }
    return false;
}

static void draw_door(const Easel *easel, const Fixture *fixture, SDL_FPoint at) {
    const Stage *stage = easel->stage;
    Cell cell = fixture->object->cell;
    bool sideways = crossed_sideways(&easel->look->plan, cell);
    const Sprite *sprite = ruins_sprite(easel, sideways ? "door_side" : "door");
    SDL_Point size = sprite_size(sprite);
    int standing = fixture->spent
                       ? (int)((float)size.y * easel->look->game.sinking[fixture->index] / DOOR_SINK_TICKS)
                       : size.y;
    ruins_put(easel, "sill", sideways, at);
    sprite_draw_part(sprite, fixture->object->params[DOOR_CHANNEL] > 0, (SDL_Rect){0, 0, size.x, standing},
                     cell.x * TILE_PX - stage->part.x, (cell.y + 1) * TILE_PX - standing - stage->part.y);
}

static bool switched(const Easel *easel, const LevelObject *button) {
    return (easel->scene->world->head.channels >> int_clamp(button->params[SWITCH_CHANNEL], 0, CHANNEL_MAX) &
            1) != 0;
}

void ruins_draw_fittings(const Easel *easel) {
    SDL_FPoint at;
    for (Fixture fixture = {0}; next_in_sight(easel, &fixture, &at);) switch (fixture.object->kind) {
        case OBJECT_START: ruins_put(easel, "start", 0, at); break;
        case OBJECT_SWITCH: ruins_put(easel, "switch", switched(easel, fixture.object), at); break;
        case OBJECT_DOOR: draw_door(easel, &fixture, at); break;
        case OBJECT_CRACKED:
            if (fixture.spent)
                ruins_put(easel, "rubble", fixture.index, at);
            else
                ruins_put(easel, "cracks", 0, place_moved(at, 0, -WALL_LIP_PX / 2.0F));
            break;
        default: break;
        }
}

static void queue_pickup(const Easel *easel, const Fixture *fixture, SDL_FPoint at) {
    const LevelObject *object = fixture->object;
    const Sprite *sprite =
        object->kind == OBJECT_WEAPON
            ? ruins_weapon_sprite(easel->stage->sprites, (Weapon)object->params[WEAPON_KIND], "")
            : ruins_sprite(easel, object_class(object->kind)->name);
    int noise = cell_noise(object->cell.x, object->cell.y);
    float bob =
        object->kind == OBJECT_AMMO ? 0 : 4 + 1.5F * sinf(easel->stage->clock / 16 + (float)(noise % 7));
    ruins_put(easel,
              object->kind == OBJECT_CRYSTAL || object->kind == OBJECT_HEART ? "shadow_small"
                                                                             : "shadow_usual",
              0, place_moved(at, 0, 5));
    if (object->kind == OBJECT_WEAPON) ruins_put(easel, "altar", 0, place_moved(at, 0, 5));
    ruins_queue(easel, (Standing){.depth = at.y + 2,
                                  .sprite = sprite,
                                  .frame = ruins_frame_now(easel, sprite, noise),
                                  .at = place_moved(at, 0, -bob)});
}

static void queue_chest(const Easel *easel, const LevelObject *chest, SDL_FPoint at) {
    const World *world = easel->scene->world;
    const Sprite *sprite = ruins_sprite(easel, world->head.outcome == OUTCOME_WON ? "chest_open"
                                               : ruins_chest_ready(world, chest)  ? "chest_ready"
                                                                                  : "chest_locked");
    ruins_put(easel, "shadow_large", 0, place_moved(at, 3, 5));
    ruins_queue(easel, (Standing){.depth = at.y + 4,
                                  .sprite = sprite,
                                  .frame = ruins_frame_now(easel, sprite, 0),
                                  .at = place_moved(at, 0, -6)});
}

// Symbols shine, so that a door can be matched to its switch from across a dark room.
void ruins_queue_fixtures(const Easel *easel) {
    SDL_FPoint at;
    for (Fixture fixture = {0}; next_in_sight(easel, &fixture, &at);) {
        const LevelObject *object = fixture.object;
        if (fixture.spent) continue;
        if (object_class(object->kind)->role == ROLE_PICKUP) queue_pickup(easel, &fixture, at);
        if (object->kind == OBJECT_CHEST) queue_chest(easel, object, at);
        if (object->kind == OBJECT_DOOR) ruins_put(easel, "symbol", object->params[DOOR_CHANNEL], at);
        if (object->kind == OBJECT_SWITCH)
            ruins_put(easel, switched(easel, object) ? "symbol_spent" : "symbol",
                      object->params[SWITCH_CHANNEL], place_moved(at, 0, switched(easel, object) ? 0 : -3));
    }
}
