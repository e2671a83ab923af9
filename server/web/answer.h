// From a request to a libmicrohttpd response: the table of routes, errors and headers.
#pragma once

#include <microhttpd.h>

#include "server/web/gate.h"

// The caller destroys the response. `*memory` is how much it holds until it has been sent.
struct MHD_Response *answer(Request *request, PasswordGate *gate, const char *method, bool overloaded,
                            size_t *memory);
