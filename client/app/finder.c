#include "client/app/finder.h"

#include "client/app/own_server.h"
#include "shared/base/memory.h"
#include "shared/net/enet/udp.h"
#include "shared/net/memory/memory_net.h"

typedef struct {
    Destination destination;
    Profile profile;
    SDL_Thread *thread;
    SDL_atomic_t owners, done;
    OwnServer *own;
    FoundServer result;
} ServerSearch;

static void release(ServerSearch *search) {
    if (!SDL_AtomicDecRef(&search->owners)) return;
    own_server_destroy(search->own);
    free(search);
}

static void find_address(ServerSearch *search) {
    const Destination *to = &search->destination;
    FoundServer *result = &search->result;
    if (to->kind == SERVER_REMOTE) {
        result->found = address_resolve(to->address, &result->address, &result->error);
    } else {
        const OwnServerDef def = {&search->profile, to->kind == SERVER_HOSTED, to->name, to->password};
        search->own = own_server_create(&def, &result->error);
    }
    SDL_AtomicSet(&search->done, true);
}

static int run_thread(void *search) {
    find_address(search);
    release(search);
    return 0;
}

static void *start(const Destination *destination, const Profile *profile) {
    ServerSearch *search = memory_alloc(1, sizeof *search);
    *search = (ServerSearch){.destination = *destination, .profile = *profile, .owners = {2}};
    search->thread = SDL_CreateThread(run_thread, "finder", search);
    if (search->thread) return search;
    SDL_AtomicSet(&search->owners, 1);
    find_address(search);
    return search;
}

static const FoundServer *update(void *context, int64_t now_us) {
    ServerSearch *search = context;
    FoundServer *result = &search->result;
    if (!SDL_AtomicGet(&search->done)) return NULL;
    if (!result->connect) {
        result->connect = search->own ? memory_net_connect : udp_connect;
        if (search->own)
            result->found = own_server_listen(search->own, now_us, &result->address, &result->error);
    }
    if (search->own) own_server_update(search->own, now_us);
    return result;
}

// It does not wait for a name that is still being looked up.
static void end(void *context) {
    ServerSearch *search = context;
    if (SDL_AtomicGet(&search->done) || search->destination.kind != SERVER_REMOTE)
        SDL_WaitThread(search->thread, NULL);
    else
        SDL_DetachThread(search->thread);
    release(search);
}

const ServerFinder NATIVE_FINDER = {start, update, end};
