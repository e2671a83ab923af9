#include "client/app/finder.h"

#include "client/app/hosting.h"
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
    Hosting *hosting;
    FoundServer result;
} ServerSearch;

static void release(ServerSearch *search) {
    if (!SDL_AtomicDecRef(&search->owners)) return;
    hosting_stop(search->hosting);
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

static bool open_own(ServerSearch *search, int64_t now_us) {
    FoundServer *result = &search->result;
    if (!own_server_listen(search->own, now_us, &result->address, &result->error)) return false;
    if (search->destination.kind != SERVER_HOSTED) return true;
    TEXT_COPY(result->local_host, ip_to_text(os_local_host()).text);
    search->hosting = hosting_start(own_server_core(search->own), now_us, &result->error);
    return search->hosting != NULL;
}

static const FoundServer *update(void *context, int64_t now_us) {
    ServerSearch *search = context;
    FoundServer *result = &search->result;
    if (!SDL_AtomicGet(&search->done)) return NULL;
    if (!result->connect) {
        result->connect = search->own ? memory_net_connect : udp_connect;
        result->make_qr = hosting_make_qr;
        if (search->own) result->found = open_own(search, now_us);
    }
    if (search->own) own_server_update(search->own, now_us);
    hosting_update(search->hosting, now_us);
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

static void spell(char address[SERVER_ADDRESS_SIZE]) {
    HostPort place;
    if (address_parse(address, &place, &(Error){0}))
        text_copy(address, SERVER_ADDRESS_SIZE, host_port_to_text(&place).text);
}

const ServerFinder NATIVE_FINDER = {start, update, end, spell};
