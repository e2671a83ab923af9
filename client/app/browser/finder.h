// How a browser reaches servers: by a WebSocket to their site, or in memory to the game's own.
#pragma once

#include "client/screens/connection.h"

extern const ServerFinder BROWSER_FINDER;
