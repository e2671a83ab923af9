#include "shared/games/chamber/lab.h"

// No run gets this far in its hour; the bound keeps the sums that grow with the round small.
enum { LAST_ROUND = 4000 };

static const int32_t GIFT_LIMITS[GIFT_COUNT] = {[GIFT_HEAL] = XYLO_MAX_GIFTS,
                                                [GIFT_HEALTH] = 7,
                                                [GIFT_JUMP] = 4,
                                                [GIFT_DAMAGE] = XYLO_MAX_GIFTS,
                                                [GIFT_SPEED] = 4};

static const LevelObject *first_marker(const Level *room, ObjectKind kind) {
    for (int32_t i = 0; i < room->markers.count; i++)
        if (room->markers.items[i].kind == (int32_t)kind) return &room->markers.items[i];
    return NULL;
}

RoomLabel chamber_label(const Level *room) {
    const LevelObject *marker = first_marker(room, OBJECT_ROOM);
    if (marker == NULL) return (RoomLabel){ROOM_BATTLE, 1, false};
    return (RoomLabel){(RoomKind)marker->params[ROOM_KIND], marker->params[ROOM_RANK],
                       marker->params[ROOM_WAYS] != 0};
}

// The checks refuse a start or a flag in a wall, but a room need not have been checked.
static Cell open_cell_near(const Level *room, Cell wanted) {
    if (path_grid_open(&room->walkable, wanted)) return wanted;
    Cell best = {wanted.x, -1}; // on the roof, if all is wall
    int32_t least = INT32_MAX;
    for (int32_t y = 0; y < room->height; y++)
        for (int32_t x = 0; x < room->width; x++) {
            int32_t distance = int_abs(x - wanted.x) + int_abs(y - wanted.y);
            if (distance < least && path_grid_open(&room->walkable, (Cell){x, y})) {
                best = (Cell){x, y};
                least = distance;
            }
        }
    return best;
}

Cell chamber_entry(const Level *room, bool reversed) {
    const LevelObject *flag = reversed ? first_marker(room, OBJECT_FLAG) : NULL;
    return open_cell_near(room, flag != NULL ? flag->cell : room->start);
}

Cell chamber_exit(const Level *room, bool reversed) {
    return chamber_entry(room, !reversed);
}

const Level *chamber_last_room(const World *world, const Level *set) {
    int32_t code = chamber_state(world)->recent[0];
    return code > 0 ? room_of_set(set, code - 1) : NULL;
}

int32_t chamber_round(const World *world) {
    return int_min(world->head.loot + 1, LAST_ROUND);
}

static bool has_a_choice(const World *world, const Level *room, int32_t slot) {
    for (int32_t i = 0; i < room->markers.count; i++) {
        const LevelObject *marker = &room->markers.items[i];
        if (marker->kind == OBJECT_UPGRADE &&
            chamber_gift_offered(world, slot, (Gift)marker->params[UPGRADE_GIFT]))
            return true;
    }
    return false;
}

RoomTasks chamber_tasks(const World *world, const Level *room) {
    RoomTasks tasks = {0};
    for (int32_t i = 0; i < room->markers.count; i++) {
        const LevelObject *marker = &room->markers.items[i];
        if (marker->kind == OBJECT_SWITCH)
            tasks.switches += (world->head.channels & 1 << marker->params[SWITCH_CHANNEL]) == 0;
    }
    RoomKind kind = chamber_label(room).kind;
    if (kind == ROOM_BATTLE || kind == ROOM_OPENING)
        for (int32_t i = 0; i < world->head.actor_count; i++) tasks.monsters += is_monster(&world->actors[i]);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        tasks.choosers += player_active(&world->players[slot]) && has_a_choice(world, room, slot);
    return tasks;
}

int32_t xylo_gifts(const Xylo *xylo, Gift gift) {
    return int_min(xylo->gifts[gift], GIFT_LIMITS[gift]);
}

int32_t xylo_max_health(const Xylo *xylo) {
    return XYLO_START_HEALTH + xylo_gifts(xylo, GIFT_HEALTH);
}

bool chamber_gift_offered(const World *world, int32_t slot, Gift gift) {
    const Xylo *xylo = &chamber_state(world)->xylos[slot];
    if (xylo->gifted != 0 || xylo->gifts[gift] >= GIFT_LIMITS[gift]) return false;
    return gift != GIFT_HEAL || world->players[slot].health < xylo_max_health(xylo);
}

const LevelObject *chamber_gift_at(const World *world, const Level *room, int32_t slot) {
    const Body *body = &world->players[slot].body;
    const LevelObject *fixture = fixture_in(room, cell_of(body->x, body->y - 1));
    bool offered = fixture != NULL && fixture->kind == OBJECT_UPGRADE &&
                   chamber_gift_offered(world, slot, (Gift)fixture->params[UPGRADE_GIFT]);
    return offered ? fixture : NULL;
}

Vec xylo_aim(const Player *player) {
    int32_t buttons = player->controls.buttons;
    if (player->state == PLAYER_CLIMBING) return (Vec){-player->facing, 0};
    int32_t down = (player_airborne(player) && (buttons & BUTTON_DOWN) != 0) - ((buttons & BUTTON_UP) != 0);
    bool straight = down != 0 && (buttons & (BUTTON_LEFT | BUTTON_RIGHT)) == 0;
    return (Vec){straight ? 0 : player->facing, down};
}
