// Joins a server to its site: it tells the site what is not in the store, and the players how to reach the
// site. It belongs to the tick thread, and borrows both.
#pragma once

#include "server/core/server.h"
#include "server/web/web.h"

// Starts with its first members set, and the rest {0}. Without a site it only gives the server its facts.
typedef struct {
    Server *server;
    Web *web;
    SiteFacts facts;
    bool open_site;
    Proxies proxies;
    WebMetrics metrics;
    int64_t published_at_us;
    int32_t published_offers, published_changes;
    bool published_idle;
} Publisher;

// At the start, and when the settings or the levels have changed.
void publish_site(Publisher *publisher);
// After each update of the server.
void publish_live(Publisher *publisher, int64_t now_us);
