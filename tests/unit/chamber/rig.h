// A Chamber to test on. The rig owns its level until the next one, or lab_teardown().
#pragma once

#include "shared/games/chamber/query.h"
#include "tests/support/support.h"

enum { SECOND = TICKS_PER_SECOND };

typedef struct {
    Level *level;
    World world;
    Input inputs[WORLD_MAX_PLAYERS];
    Events events;                  // of the last tick
    int32_t seen[EVENT_KIND_COUNT]; // since the start
} Lab;

extern Lab lab;

#define PLAYER(slot) (&lab.world.players[slot])
#define XYLO(slot) (&chamber_state(&lab.world)->xylos[slot])
#define MONSTER(index) (&lab.world.actors[index])
#define ROOM world_room(&lab.world, lab.level)

#define LAB_TEST(test) cmocka_unit_test_teardown(test, lab_teardown)
int lab_teardown(void **state);

// Every room in levels/chamber, as a set. The caller frees it.
Level *shipped_chamber(void);
// As level_from_text(), with a `room` marker. Its upgrades are the gifts in order, from the left.
Level *lab_room(const char *rows, RoomLabel label);

// Takes the level over, seats the first player and plays a tick.
void lab_start_on(Level *level, uint32_t seed);
// The same, past the opening and at the start of this round.
void lab_start_at(Level *set, uint32_t seed, int32_t round);
// Adds an object to a room, and gives the room.
Level *lab_with(Level *room, ObjectKind kind, Cell cell);
// On a single room, which is a battle.
void lab_start(const char *rows);
void lab_run(int32_t ticks);
// The first player holds these buttons, and goes on holding them.
void lab_hold(int32_t buttons, int32_t ticks);
// Until the next such event, which must come within `most_ticks`. Gives the ticks that it took.
int32_t lab_run_until(EventKind kind, int32_t most_ticks);
// Changes a seat, and plays a tick.
void lab_seat(int32_t slot, Seat seat);
void lab_put(int32_t slot, Cell cell);
Cell lab_cell(int32_t slot);
// Does the room's tasks by decree, and has a player touch the flag. The slide has then just begun.
void lab_finish_round(int32_t slot);

// Random buttons, and now and then a change of seat.
void lab_shuffle_inputs(Random *random);
bool lab_world_is_valid(void);
// Sets some words of the world to the worst values that a client would still accept from a server.
void lab_corrupt(Random *random);
