// Measures the way to each member of a cluster, over the carrier that play would use. It dials with a
// protocol version that none has, and times the refusal, which costs the server no key and no place.
#pragma once

#include "client/play/session.h"

typedef struct {
    uint64_t server;
    char address[SITE_ADDRESS_SIZE];
    int32_t ms;       // 0 until it is measured; PING_MAX_MS where nothing answered
    bool own;         // the session's server, which is measured in the same way so that the figures compare
    bool running;     // a round of samples
    int32_t samples;  // in that
    int64_t timer_us; // when it ends, or else when the next may begin
    Location location;
    Net *net;
} Sounding;

// Starts as {0}.
typedef struct {
    int32_t count;
    Sounding *soundings;
    int64_t listed_at_us;
} Pings;

// They are measured for as long as lists keep coming.
void pings_take_list(Pings *pings, const SessionDef *def, const RoomsMessage *list, int64_t now_us);
void pings_update(Pings *pings, const SessionDef *def, int64_t now_us);
// The session leaves its server.
void pings_disown(Pings *pings);
void pings_clear(Pings *pings, const SessionDef *def);
// As a Sounding's.
int32_t pings_ms(const Pings *pings, uint64_t server);
void pings_report(const Pings *pings, JoinMessage *join);
