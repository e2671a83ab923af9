// A server's rooms: finding one, coming and going.
#pragma once

#include "server/core/room.h"

typedef struct {
    RoomContext context;
    Room *first;
    int32_t count;
} Rooms;

void rooms_join(Rooms *rooms, Client *client, JoinMessage wanted);
// Frees the room with its last member. Does nothing outside a room.
void rooms_leave(Rooms *rooms, Client *client);
void rooms_list(const Rooms *rooms, const Client *client);
