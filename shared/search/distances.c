#include "shared/search/distances.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/sim/side.h"

// A place is a cell and what is left of a jump, its energy. A step is the time to run one tile. It spends one
// energy to go across, or up and across, and footing fills it again.
enum {
    ENERGY_PLUNGE,   // falls straight down
    ENERGY_FALL,     // falls, and may drift across
    ENERGY_APEX = 9, // up to here, it can keep its height but not gain any
    ENERGY_DRAUGHT = ENERGY_APEX + 1,
    ENERGY_KICK = ENERGY_APEX + 2,
    ENERGY_JUMP = ENERGY_APEX + 3,
    ENERGY_STOMP = ENERGY_APEX + 4,
    ENERGY_BOUNCE = ENERGY_APEX + 5,
    ENERGIES,
};

// A body that does not leap has fewer steps at its apex, so it skips the energies below this.
enum { ENERGY_PLAIN_GLIDE = ENERGY_APEX - 3, KICK_TILES = 6 };
enum { SKY_ROWS = 7, MARGIN_STEPS = 48, MAX_STEPS = WORLD_MAX_TICKS / 6, NO_WAY = UINT16_MAX };

typedef struct {
    uint16_t steps[ENERGIES]; // never more for more energy
    uint8_t launch;           // the energy that the cell gives
    bool open;
} Spot;

struct Distances {
    const Level *room;
    int32_t least_glide; // the least energy that keeps its height for a step
    Cell first_goal;
    Spot *spots;
    int32_t *queue; // spot * ENERGIES + energy, for every place settled
    int32_t queued, capacity;
};

// NULL outside the room and its sky.
static Spot *spot_at(const Distances *field, Cell cell) {
    const Level *room = field->room;
    bool inside = cell.x >= 0 && cell.x < room->width && cell.y >= -SKY_ROWS && cell.y < room->height;
    return inside ? &field->spots[(cell.y + SKY_ROWS) * room->width + cell.x] : NULL;
}

static bool is_open(const Distances *field, int32_t x, int32_t y) {
    const Spot *spot = spot_at(field, (Cell){x, y});
    return spot != NULL && spot->open;
}

static bool between_walls(const Level *room, int32_t x, int32_t y) {
    for (int32_t side = -1; side <= 1; side += 2)
        for (int32_t gap = 2; gap <= KICK_TILES && TERRAINS[level_terrain(room, x - side, y)].solid; gap++)
            if (TERRAINS[level_terrain(room, x + side * gap, y)].solid) return true;
    return false;
}

static uint8_t terrain_launch(const Level *room, Agility agility, int32_t x, int32_t y) {
    Terrain here = level_terrain(room, x, y), under = level_terrain(room, x, y + 1);
    bool at_wall = agility == AGILITY_CLINGS && (level_terrain(room, x - 1, y) == TERRAIN_SOLID ||
                                                 level_terrain(room, x + 1, y) == TERRAIN_SOLID);
    if (under == TERRAIN_AWNING) return ENERGY_BOUNCE;
    if (TERRAINS[under].solid || under == TERRAIN_LEDGE || under == TERRAIN_CRUMBLE ||
        under == TERRAIN_LADDER || here == TERRAIN_LADDER || at_wall)
        return ENERGY_JUMP;
    if (agility == AGILITY_LEAPS && between_walls(room, x, y)) return ENERGY_KICK;
    return here == TERRAIN_DRAUGHT ? ENERGY_DRAUGHT : 0;
}

static void add_launch(Distances *field, Cell cell, uint8_t energy) {
    Spot *spot = spot_at(field, cell);
    if (spot != NULL && spot->launch < energy) spot->launch = energy;
}

// A platform counts as footing wherever it passes.
static void add_platform(Distances *field, const LevelObject *platform) {
    Cell from = {0, 0};
    for (int32_t leg = 0; leg < int_max(platform->path_count, 1); from = platform->path[leg++]) {
        Cell by = {platform->path[leg].x - from.x, platform->path[leg].y - from.y};
        int32_t length = int_max(1, int_max(int_abs(by.x), int_abs(by.y)));
        for (int32_t along = 0; along <= length; along++)
            for (int32_t x = 0; x < platform->params[PLATFORM_WIDTH]; x++)
                add_launch(field,
                           (Cell){platform->cell.x + from.x + by.x * along / length + x,
                                  platform->cell.y + from.y + by.y * along / length - 1},
                           by.y != 0 ? ENERGY_STOMP : ENERGY_JUMP);
    }
}

Distances *distances_create(const Level *room, Agility agility, ObjectKind stomped) {
    Distances *field = memory_alloc(1, sizeof *field);
    field->room = room;
    field->least_glide = agility == AGILITY_LEAPS ? ENERGY_FALL + 1 : ENERGY_PLAIN_GLIDE;
    field->spots = memory_alloc((size_t)room->width * (size_t)(room->height + SKY_ROWS), sizeof(Spot));
    for (int32_t y = -SKY_ROWS; y < room->height; y++)
        for (int32_t x = 0; x < room->width; x++) {
            Spot *spot = spot_at(field, (Cell){x, y});
            Terrain terrain = level_terrain(room, x, y);
            memset(spot->steps, 0xff, sizeof spot->steps);
            spot->open = !TERRAINS[terrain].solid && terrain != TERRAIN_WATER;
            spot->launch = terrain_launch(room, agility, x, y);
        }
    for (int32_t i = 0; i < room->actors.count; i++) {
        const LevelObject *actor = &room->actors.items[i];
        if (actor->kind == OBJECT_PLATFORM) add_platform(field, actor);
        if (actor->kind == stomped) add_launch(field, actor->cell, ENERGY_STOMP);
    }
    return field;
}

void distances_destroy(Distances *field) {
    free(field->spots);
    free(field->queue);
    free(field);
}

void distances_close(Distances *field, Cell cell) {
    spot_at(field, cell)->open = false;
}

// Notes that the goal is `steps` from this cell, for a body that has `energy` there.
static void settle(Distances *field, Cell cell, int32_t energy, int32_t steps) {
    Spot *spot = spot_at(field, cell);
    if (spot == NULL || !spot->open) return;
    if (spot->launch >= energy) energy = 0;
    if (energy >= ENERGIES || spot->steps[energy] != NO_WAY) return;
    for (int32_t more = energy; more < ENERGIES && spot->steps[more] == NO_WAY; more++)
        spot->steps[more] = (uint16_t)steps;
    if (field->queued == field->capacity) {
        field->capacity = 2 * field->capacity + 1024;
        field->queue = memory_resize(field->queue, (size_t)field->capacity, sizeof *field->queue);
    }
    field->queue[field->queued++] = (int32_t)(spot - field->spots) * ENERGIES + energy;
}

static bool falls_into(const Distances *field, int32_t x, int32_t y) {
    return is_open(field, x, y) && level_terrain(field->room, x, y) != TERRAIN_AWNING;
}

// Settles every place from which one step leads to `to` with `energy` left.
static void settle_before(Distances *field, Cell to, int32_t energy, int32_t steps) {
    for (int32_t x = to.x - 1; x <= to.x + 1; x++) {
        if (x != to.x) settle(field, (Cell){x, to.y}, int_max(energy + 1, field->least_glide), steps);
        if (is_open(field, x, to.y) || is_open(field, to.x, to.y + 1))
            settle(field, (Cell){x, to.y + 1}, int_max(energy, ENERGY_APEX) + 1, steps);
        if (energy > ENERGY_FALL) continue;
        bool across_first = is_open(field, to.x, to.y - 1) && falls_into(field, to.x, to.y);
        if (!across_first && !falls_into(field, x, to.y)) continue;
        if (x == to.x || energy == ENERGY_PLUNGE)
            settle(field, (Cell){x, to.y - 1}, x == to.x ? ENERGY_PLUNGE : ENERGY_FALL, steps);
        if (falls_into(field, x, to.y - 1)) settle(field, (Cell){x, to.y - 2}, ENERGY_PLUNGE, steps);
    }
}

static int32_t energy_of(const Distances *field, const Player *player) {
    const Body *body = &player->body;
    if (!player_airborne(player) || player->coyote_ticks > 1 || player->state == PLAYER_CLINGING)
        return ENERGY_JUMP;
    if (body->vy >= 0)
        return int_max(ENERGY_FALL,
                       ENERGY_APEX - 1 - body->vy * (ENERGY_APEX - field->least_glide) / SIDE_MAX_FALL);
    Fixed rise = -body->vy * player->rise_ticks + body->vy * body->vy / (2 * SIDE_GRAVITY) + PX(4);
    if (player->state == PLAYER_LEAPING) rise += int_min(-body->vy * 6, TILE); // it floats
    return int_min(ENERGY_APEX + tile_of(body->y - 1) - tile_of(body->y - 1 - rise), ENERGY_BOUNCE);
}

static int32_t steps_from(const Distances *field, Cell cell, int32_t energy) {
    const Spot *spot = spot_at(field, (Cell){cell.x, int_max(cell.y, -SKY_ROWS)});
    return spot != NULL ? spot->steps[energy] : NO_WAY;
}

static Cell cell_of_player(const Player *player) {
    return cell_of(player->body.x, player->body.y - 1);
}

int32_t distances_spread(Distances *field, const Cell *goals, int32_t count, const Player *from) {
    for (int32_t i = 0; i < field->queued; i++)
        memset(field->spots[field->queue[i] / ENERGIES].steps, 0xff, sizeof field->spots->steps);
    field->queued = 0;
    field->first_goal = count > 0 ? goals[0] : field->room->start;
    for (int32_t i = 0; i < count; i++) settle(field, goals[i], 0, 0);
    for (int32_t next = 0; next < field->queued; next++) {
        int32_t index = field->queue[next] / ENERGIES, energy = field->queue[next] % ENERGIES;
        int32_t steps = field->spots[index].steps[energy], width = field->room->width;
        if (steps == MAX_STEPS ||
            (from != NULL &&
             steps > steps_from(field, cell_of_player(from), energy_of(field, from)) + MARGIN_STEPS))
            break;
        settle_before(field, (Cell){index % width, index / width - SKY_ROWS}, energy, steps + 1);
    }
    return field->queued;
}

static int32_t distance_from(const Distances *field, Cell cell, int32_t energy) {
    int32_t steps = steps_from(field, cell, energy);
    if (steps != NO_WAY) return (steps + 1) * TILE_PX;
    return DISTANCE_ASTRAY +
           (int_abs(cell.x - field->first_goal.x) + int_abs(cell.y - field->first_goal.y)) * TILE_PX;
}

int32_t distances_at(const Distances *field, Cell cell) {
    return distance_from(field, cell, ENERGY_APEX);
}

int32_t distances_of(const Distances *field, const Player *player) {
    Cell cell = cell_of_player(player);
    int32_t energy = energy_of(field, player), here = distance_from(field, cell, energy);
    // Within the cell, it pays to be on the side that leads on.
    Vec centre = cell_centre(cell);
    int32_t right = distance_from(field, (Cell){cell.x + 1, cell.y}, energy) < here;
    int32_t left = distance_from(field, (Cell){cell.x - 1, cell.y}, energy) < here;
    int32_t up = right == left && distance_from(field, (Cell){cell.x, cell.y - 1}, energy) < here;
    return here +
           ((left - right) * (player->body.x - centre.x) + up * (player->body.y - centre.y)) / FIXED_ONE;
}
