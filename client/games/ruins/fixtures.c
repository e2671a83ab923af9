// Doors, switches, cracked walls, pickups and the chest.
#include "client/games/ruins/painting.h"

bool ruins_chest_ready(const World *world, const LevelObject *chest) {
    return world->head.loot >= chest->params[CHEST_CRYSTALS] && ruins_boss(world) == NULL;
}

static bool next_in_sight(const RuinsPass *pass, Fixture *fixture, SDL_FPoint *at) {
    while (fixture_next(fixture, pass->scene->level, pass->scene->world)) {
        *at = cell_place(fixture->object->cell.x, fixture->object->cell.y);
        if (stage_sees(pass->stage, at->x, at->y, 2 * TILE_PX)) return true;
    }
    return false;
}

// Whether a doorway is crossed from left to right: its nearest jamb is then above or below.
static bool crossed_sideways(const FloorPlan *plan, Cell door) {
    for (int far = 1; far <= 2; far++) {
        bool beside = plan_wall(plan, door.x - far, door.y) || plan_wall(plan, door.x + far, door.y);
        bool over = plan_wall(plan, door.x, door.y - far) || plan_wall(plan, door.x, door.y + far);
        if (beside || over) return !beside;
    }
    return false;
}

static void draw_door(const RuinsPass *pass, const Fixture *fixture, SDL_FPoint at) {
    const Stage *stage = pass->stage;
    Cell cell = fixture->object->cell;
    bool sideways = crossed_sideways(&pass->ruins->plan, cell);
    const Sprite *sprite = ruins_sprite(pass, sideways ? "door_side" : "door");
    SDL_Point size = sprite_size(sprite);
    int queued = fixture->spent
                     ? (int)((float)size.y * pass->ruins->game.sinking[fixture->index] / DOOR_SINK_TICKS)
                     : size.y;
    ruins_put(pass, "sill", sideways, at);
    sprite_draw_part(sprite, fixture->object->params[DOOR_CHANNEL] > 0, (SDL_Rect){0, 0, size.x, queued},
                     cell.x * TILE_PX - stage->part.x, (cell.y + 1) * TILE_PX - queued - stage->part.y);
}

static bool switched(const RuinsPass *pass, const LevelObject *button) {
    return (pass->scene->world->head.channels >> int_clamp(button->params[SWITCH_CHANNEL], 0, CHANNEL_MAX) &
            1) != 0;
}

void ruins_draw_fittings(const RuinsPass *pass) {
    SDL_FPoint at;
    for (Fixture fixture = {0}; next_in_sight(pass, &fixture, &at);) switch (fixture.object->kind) {
        case OBJECT_START: ruins_put(pass, "start", 0, at); break;
        case OBJECT_SWITCH: ruins_put(pass, "switch", switched(pass, fixture.object), at); break;
        case OBJECT_DOOR: draw_door(pass, &fixture, at); break;
        case OBJECT_CRACKED:
            if (fixture.spent)
                ruins_put(pass, "rubble", fixture.index, at);
            else if (!plan_buried(&pass->ruins->plan, fixture.object->cell.x, fixture.object->cell.y))
                ruins_put(pass, "cracks", 0, place_moved(at, 0, -WALL_LIP_PX / 2.0F));
            break;
        default: break;
        }
}

static void queue_pickup(const RuinsPass *pass, const Fixture *fixture, SDL_FPoint at) {
    const LevelObject *object = fixture->object;
    const Sprite *sprite =
        object->kind == OBJECT_WEAPON
            ? ruins_weapon_sprite(pass->stage->sprites, (Weapon)object->params[WEAPON_KIND], "")
            : ruins_sprite(pass, object_class(object->kind)->name);
    int noise = cell_noise(object->cell.x, object->cell.y);
    float bob =
        object->kind == OBJECT_AMMO ? 0 : 4 + 1.5F * sinf(pass->stage->clock / 16 + (float)(noise % 7));
    ruins_put(pass,
              object->kind == OBJECT_CRYSTAL || object->kind == OBJECT_HEART ? "shadow_small"
                                                                             : "shadow_usual",
              0, place_moved(at, 0, 5));
    if (object->kind == OBJECT_WEAPON) ruins_put(pass, "altar", 0, place_moved(at, 0, 5));
    ruins_queue(pass, (QueuedSprite){.depth = at.y + 2,
                                     .sprite = sprite,
                                     .frame = ruins_frame_now(pass, sprite, noise),
                                     .at = place_moved(at, 0, -bob)});
}

static void queue_chest(const RuinsPass *pass, const LevelObject *chest, SDL_FPoint at) {
    const World *world = pass->scene->world;
    const Sprite *sprite = ruins_sprite(pass, world->head.outcome == OUTCOME_WON ? "chest_open"
                                              : ruins_chest_ready(world, chest)  ? "chest_ready"
                                                                                 : "chest_locked");
    ruins_put(pass, "shadow_large", 0, place_moved(at, 3, 5));
    ruins_queue(pass, (QueuedSprite){.depth = at.y + 4,
                                     .sprite = sprite,
                                     .frame = ruins_frame_now(pass, sprite, 0),
                                     .at = place_moved(at, 0, -6)});
}

// Symbols shine, so that a door can be matched to its switch from across a dark room.
void ruins_queue_fixtures(const RuinsPass *pass) {
    SDL_FPoint at;
    for (Fixture fixture = {0}; next_in_sight(pass, &fixture, &at);) {
        const LevelObject *object = fixture.object;
        if (fixture.spent) continue;
        if (object_class(object->kind)->role == ROLE_PICKUP) queue_pickup(pass, &fixture, at);
        if (object->kind == OBJECT_CHEST) queue_chest(pass, object, at);
        if (object->kind == OBJECT_DOOR) ruins_put(pass, "symbol", object->params[DOOR_CHANNEL], at);
        if (object->kind == OBJECT_SWITCH)
            ruins_put(pass, switched(pass, object) ? "symbol_spent" : "symbol",
                      object->params[SWITCH_CHANNEL], place_moved(at, 0, switched(pass, object) ? 0 : -3));
    }
}
