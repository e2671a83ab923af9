#include "client/screens/dial.h"

#include "shared/base/memory.h"
#include "shared/net/enet/udp.h"
#include "shared/net/memory/memory_net.h"

struct Dial {
    Destination destination;
    Profile profile;
    SDL_Thread *thread;
    SDL_atomic_t owners, done;
    OwnServer *own;
    DialResult result;
};

static void release(Dial *dial) {
    if (!SDL_AtomicDecRef(&dial->owners)) return;
    own_server_destroy(dial->own);
    free(dial);
}

static int find_address(void *context) {
    Dial *dial = context;
    const Destination *to = &dial->destination;
    DialResult *result = &dial->result;
    if (to->kind == SERVER_REMOTE) {
        result->found = address_resolve(to->address, &result->address, &result->error);
    } else {
        const OwnServerDef def = {&dial->profile, to->kind == SERVER_HOSTED, to->name, to->password};
        dial->own = own_server_create(&def, &result->error);
    }
    SDL_AtomicSet(&dial->done, true);
    release(dial);
    return 0;
}

Dial *dial_start(const Destination *destination, const Profile *profile) {
    Dial *dial = memory_alloc(1, sizeof *dial);
    *dial = (Dial){.destination = *destination, .profile = *profile, .owners = {2}};
    dial->thread = SDL_CreateThread(find_address, "dial", dial);
    if (!dial->thread) find_address(dial);
    return dial;
}

const DialResult *dial_update(Dial *dial, int64_t now_us) {
    DialResult *result = &dial->result;
    if (!SDL_AtomicGet(&dial->done)) return NULL;
    if (!result->connect) {
        result->connect = dial->own ? memory_net_connect : udp_connect;
        if (dial->own) result->found = own_server_listen(dial->own, now_us, &result->address, &result->error);
    }
    if (dial->own) own_server_update(dial->own, now_us);
    return result;
}

void dial_end(Dial *dial) {
    if (!dial) return;
    if (SDL_AtomicGet(&dial->done) || dial->destination.kind != SERVER_REMOTE)
        SDL_WaitThread(dial->thread, NULL);
    else
        SDL_DetachThread(dial->thread);
    release(dial);
}
