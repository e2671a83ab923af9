// A server's rooms: finding one, coming and going.
#pragma once

#include "server/core/directory.h"
#include "server/core/room.h"

typedef struct {
    RoomContext context;
    Room *first;
    int32_t count;
    const Directory *directory;
} Rooms;

// Or NULL.
Room *room_named(const Rooms *rooms, const Name *name);
// Lets the client in, or tells it why not. Gives false, having done neither, where it takes gear that another
// member holds.
bool rooms_join(Rooms *rooms, Client *client, JoinMessage wanted);
// Frees the room with its last member. Does nothing outside a room.
void rooms_leave(Rooms *rooms, Client *client);
// Adds those that strangers may learn of.
void rooms_list(const Rooms *rooms, RoomsMessage *list);
// It keeps the fullest.
void room_list_add(RoomsMessage *list, const RoomEntry *entry);

// The tag of the game that a stranger who is ready would find people at in this room; else 0.
uint64_t room_offer(const Rooms *rooms, const Room *room);
// The tag of the game that a join without a room asks for, or 0; and whether it would find people at it here.
uint64_t rooms_game_sought(Rooms *rooms, const Client *client, const JoinMessage *join, bool *has_company);
