#include "shared/games/chamber/lab.h"

// No run gets this far in its hour; the bound keeps the sums that grow with the round small.
enum { LAST_ROUND = 4000 };

enum {
    FLOOD_WAIT_TICKS = 120,
    FLOOD_SPEED = 60,
    FLOOD_TOP = 7 * TILE,
    STAND_REACH = TILE / 2 + PX(5),
    IDLE_TICKS = 6 * TICKS_PER_SECOND,
    PAIR_PATIENCE_TICKS = 40 * TICKS_PER_SECOND,
};

static const LevelObject *first_marker(const Level *room, ObjectKind kind) {
    for (int32_t i = 0; i < room->markers.count; i++)
        if (room->markers.items[i].kind == (int32_t)kind) return &room->markers.items[i];
    return NULL;
}

RoomLabel chamber_label(const Level *room) {
    const LevelObject *marker = first_marker(room, OBJECT_ROOM);
    if (marker == NULL) return (RoomLabel){ROOM_BATTLE, 1, false, WING_ANY};
    return (RoomLabel){(RoomKind)marker->params[ROOM_KIND], marker->params[ROOM_RANK],
                       marker->params[ROOM_WAYS] != 0, (Wing)marker->params[ROOM_WING]};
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

Wing chamber_wing_of_round(int32_t round) {
    return (Wing)(WING_TESTS + (round - 1) / CHAMBER_WING_ROUNDS % WING_COUNT);
}

Wing chamber_wing(const World *world, const Level *room) {
    Wing own = chamber_label(room).wing;
    return own != WING_ANY ? own : chamber_wing_of_round(chamber_round(world));
}

static bool has_a_choice(const World *world, const Level *room, int32_t slot) {
    for (int32_t i = 0; i < room->markers.count; i++)
        if (chamber_offer_in(world, room, slot, &room->markers.items[i]) != GIFT_NONE) return true;
    return false;
}

RoomTasks chamber_tasks(const World *world, const Level *room) {
    RoomTasks tasks = {0};
    for (int32_t i = 0; i < room->markers.count; i++)
        tasks.switches += lab_switch_waits(world, &room->markers.items[i]);
    RoomKind kind = chamber_label(room).kind;
    if (kind == ROOM_BATTLE || kind == ROOM_OPENING || kind == ROOM_BOSS)
        for (int32_t i = 0; i < world->head.actor_count; i++)
            tasks.monsters += chamber_is_monster(&world->actors[i]);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        tasks.choosers += player_active(&world->players[slot]) && has_a_choice(world, room, slot);
    return tasks;
}

Fixed chamber_flood(const World *world, const Level *room) {
    Fixed foot = room->height * TILE;
    if (chamber_label(room).kind != ROOM_ESCAPE) return 2 * foot + 4 * TILE;
    int32_t ticks = int_max(world->head.tick - world->head.room_since - FLOOD_WAIT_TICKS, 0);
    return int_max(foot - ticks * FLOOD_SPEED, FLOOD_TOP);
}

bool chamber_stands_at(const World *world, int32_t slot, const LevelObject *marker) {
    const Player *player = &world->players[slot];
    return player_active(player) && tile_of(player->body.y - 1) == marker->cell.y &&
           int_abs(player->body.x - cell_centre(marker->cell).x) <= STAND_REACH;
}

bool chamber_plate_down(const World *world, const Level *room, const LevelObject *plate) {
    return bit_get(chamber_state(world)->plates, (int32_t)(plate - room->markers.items));
}

// One who waits on a plate is helping, however still.
static bool helps(const World *world, const Level *room, int32_t slot) {
    for (int32_t i = 0; i < room->markers.count; i++) {
        const LevelObject *plate = &room->markers.items[i];
        if (lab_switch_waits(world, plate) && chamber_stands_at(world, slot, plate)) return true;
    }
    int32_t stirred_at = int_max(chamber_state(world)->xylos[slot].stirred_at, world->head.room_since);
    return player_active(&world->players[slot]) && world->head.tick - stirred_at < IDLE_TICKS;
}

bool chamber_plates_stick(const World *world, const Level *room) {
    int32_t helpers = 0;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) helpers += helps(world, room, slot);
    return helpers < 2 || world->head.tick - world->head.room_since >= PAIR_PATIENCE_TICKS;
}
