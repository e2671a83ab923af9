// Finding a server's address off the drawing thread: by looking up its name for ENet, or by starting it.
#pragma once

#include "client/screens/connection.h"

extern const ServerFinder NATIVE_FINDER;
