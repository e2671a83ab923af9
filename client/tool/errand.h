// A connection to a server that gives orders, one at a time, and waits for each answer.
#pragma once

#include "client/tool/tool.h"

typedef enum {
    ERRAND_STRANGER, // a visitor with a key of the moment
    ERRAND_VISITOR,  // a visitor with the profile's key, who claims no name
    ERRAND_PLAYER,   // under --name, or else the name that the key has on that server, or in the game
} ErrandKind;

typedef struct {
    Profile profile;
    char name[NAME_SIZE];
    Session *session;
    AnswerMessage *answer; // the latest
} Errand;

// End it whether or not this succeeds.
bool errand_begin(Errand *errand, const ToolOptions *options, ErrandKind kind, Error *error);
// A refusal gives false, with the server's words.
bool errand_ask(Errand *errand, const OrderMessage *order, Bytes upload, Error *error);
// The same for an order of one word, or with an `argument` of two.
bool errand_say(Errand *errand, const char *word, const char *argument, Bytes upload, Error *error);
// Gives the program's exit status.
int errand_end(Errand *errand, bool good, const Error *error);

// What an answer is saved to must be new or empty.
bool errand_may_write(const char *path, Error *error);
