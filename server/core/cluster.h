// A server as one member of several that share a database. About once a second it tells the others how it is,
// and hears the same of them. That is a beat.
#pragma once

#include "server/store/members.h"

typedef struct {
    bool shared;                // there may be others; if not, there are no beats
    uint64_t member;            // this one. It lasts as long as the data folder.
    bool hurry;                 // set it to have the next beat begin at once
    int64_t begun, ended;       // counts of beats. One that the database holds up does not end.
    bool beating, carries_gear; // the second: progress that is saved nowhere else
    int64_t stayed_until_us;    // when it was told to stop
    int64_t began_at_us, last_notice;
} Cluster;
