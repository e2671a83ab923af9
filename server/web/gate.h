// The password in front of the site, by HTTP Basic, and the limit on guessing it.
#pragma once

#include "server/web/request.h"

enum { GATE_SLOTS = 256, GATE_FREE_GUESSES = 10, GATE_GUESS_SECONDS = 60 };

// Starts as {0}. Visitors are hashed to a few slots, so that no number of addresses buys more guesses than
// the slots have between them.
typedef struct {
    int64_t forgiven_at_us[GATE_SLOTS];
} PasswordGate;

typedef enum { GUESS_RIGHT, GUESS_WRONG, GUESS_TOO_SOON } Guess;

// A visitor with no guess left is not told whether this one was right.
Guess gate_try(PasswordGate *gate, uint64_t visitor, const char password[PASSWORD_SIZE], const char *given,
               int64_t now_us);
// Sets request->admitted, or refuses. With `optional`, one who offers no password goes on unadmitted.
bool gate_admit(PasswordGate *gate, Request *request, bool optional);
