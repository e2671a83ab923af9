// An HTTP daemon on a thread of its own, with its limits on connections. It has no port: it is handed each
// connection. The caller owns the Desk.
#pragma once

#include <microhttpd.h>
#include <pthread.h>

#include "server/web/live.h"
#include "server/web/proxy.h"
#include "shared/net/websocket/native/os_tcp.h"

enum { MAX_VISITORS = 160 };

// A connection. It is also the library's pointer for each of its requests.
typedef struct {
    enum { VISITOR_NONE, VISITOR_PRESENT, VISITOR_LEAVING } state;
    int socket;
    int64_t since_us; // when it connected, or last had an answer in full
    Sender sender;    // of its request
    size_t unsent;    // the memory that its answer holds, which whoever answers sets
} Visitor;

// Both functions run on the desk's thread.
typedef struct {
    int file; // when it is readable, `next` is asked for a connection
    bool (*next)(void *context, Arrival *arrival);
    enum MHD_Result (*answer)(void *context, struct MHD_Connection *connection, Visitor *visitor,
                              const char *method, const char *path);
    void *context;
    bool yields; // to the process's other threads
} DeskDef;

// Starts as {0}.
typedef struct {
    DeskDef def;
    struct MHD_Daemon *daemon; // NULL unless it runs
    pthread_t thread;
    int bell;        // tells the thread to stop
    Mailbox proxies; // a Proxies, which any one thread may post
    Visitor visitors[MAX_VISITORS];
    size_t unsent; // of all
} Desk;

bool desk_start(Desk *desk, const DeskDef *def, Error *error);
void desk_stop(Desk *desk);
