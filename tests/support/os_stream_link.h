// A Link's work where its def asks for a stream: a TCP relay, for a WebSocket. Only link.c includes it.
#pragma once

#include "tests/support/link.h"

typedef struct StreamLink StreamLink;

StreamLink *stream_link_create(Address server, const LinkDef *def, Address *front);
void stream_link_destroy(StreamLink *link);
void stream_link_update(StreamLink *link, bool down, int64_t now_us, LinkTotals *totals);
void stream_link_cut(StreamLink *link);
