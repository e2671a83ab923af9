// An admin command, and one order to carry it out.
#pragma once

#include <semaphore.h>

#include "server/core/state.h"
#include "server/daemon/admin.h"

typedef struct Order Order;

// A command has up to four stages, each of which may be missing and may refuse.
typedef struct {
    const char *name, *arguments, *help;
    const char *done; // what it did to its target, if it has one
    int32_t min_words;
    bool takes_text;                              // any words after those are one text
    bool (*prepare)(Order *order, Store *reader); // on the admin's thread
    bool (*write)(Order *order, Store *store);    // on the writer's
    bool (*apply)(Order *order, Server *server);  // on the tick thread
    bool (*conclude)(Order *order);               // on the admin's again
} AdminCommand;

struct Order {
    StoreJob job;
    Daemon *daemon;
    const AdminCommand *command;
    sem_t done;
    FILE *out; // for prepare(); later stages must not wait on a reader, and write to `report`
    FILE *report;
    char **words; // after the command
    int count;
    const char *target;
    char text[NOTE_SIZE];
    char whom[2 * NOTE_SIZE]; // the target, as it was understood
    Ban who;
    Name name;
    bool found;
    uint64_t run;
    Pruning pruning;
};

// Each ends with a row that has no name.
extern const AdminCommand PLAYER_COMMANDS[], RUN_COMMANDS[];

// Takes the order through write() and apply(), and waits for that.
bool admin_hand_over(Order *order);
void admin_join_words(char text[NOTE_SIZE], char **words, int count);
