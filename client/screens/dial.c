#include "client/screens/dial.h"

#include "shared/base/memory.h"

struct Dial {
    Destination destination;
    Profile profile;
    SDL_Thread *thread;
    SDL_atomic_t owners, done;
    ChildServer *child;
    DialResult result;
};

static void release(Dial *dial) {
    if (!SDL_AtomicDecRef(&dial->owners)) return;
    child_server_stop(dial->child);
    free(dial);
}

static int find_address(void *context) {
    Dial *dial = context;
    const Destination *to = &dial->destination;
    DialResult *result = &dial->result;
    if (to->kind == SERVER_REMOTE) {
        result->found = address_resolve(to->address, &result->address, &result->error);
    } else {
        const ChildServerDef def = {&dial->profile, to->kind == SERVER_HOSTED, to->name, to->password};
        dial->child = child_server_start(&def, &result->error);
        result->found = dial->child;
        if (dial->child) result->address = child_server_address(dial->child);
    }
    SDL_AtomicSet(&dial->done, true);
    release(dial);
    return 0;
}

Dial *dial_start(const Destination *destination, const Profile *profile) {
    Dial *dial = memory_alloc(1, sizeof *dial);
    *dial = (Dial){.destination = *destination, .profile = *profile, .owners = {2}};
    dial->thread = SDL_CreateThread(find_address, "dial", dial);
    if (!dial->thread) {
        error_set(&dial->result.error, "Cannot start a thread: %s", SDL_GetError());
        dial->done.value = dial->owners.value = 1;
    }
    return dial;
}

const DialResult *dial_result(Dial *dial) {
    return SDL_AtomicGet(&dial->done) ? &dial->result : NULL;
}

void dial_end(Dial *dial) {
    if (!dial) return;
    if (dial_result(dial))
        SDL_WaitThread(dial->thread, NULL);
    else
        SDL_DetachThread(dial->thread);
    release(dial);
}
