// The link that brings a friend to a room, or the reason why there is none.
#pragma once

#include "client/screens/connection.h"
#include "client/ui/ui.h"

// Starts as {0}.
typedef struct {
    Href link;  // empty where none would work
    Error note; // whom it works for, or why there is none
    QrCode qr;  // of the link, where this build can make one
} Invite;

// The connection must be online. With an empty room, the link leads to the server.
void invite_update(Invite *invite, const Connection *connection, const char *room);
// The same for the link that plays a published level.
void invite_to_level(Invite *invite, const Connection *connection, const char *code);
// In the middle of the box, as large as whole pixels allow.
void qr_draw(Ui *ui, SDL_Rect box, const QrCode *qr);
