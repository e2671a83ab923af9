#include "client/play/pings.h"

#include "shared/base/memory.h"
#include "shared/base/os.h"

enum {
    SAMPLES = 3, // of which the quickest counts
    AT_ONCE = 8,
    ROUND_US = 4 * SECOND_US,
    REST_US = 30 * SECOND_US,
    INTEREST_US = 10 * SECOND_US, // after a list
};

static void stop(Sounding *sounding, const SessionDef *def) {
    location_end(&sounding->location, &def->locator);
    if (sounding->net != NULL) net_destroy(sounding->net);
    sounding->net = NULL;
    sounding->running = false;
}

void pings_clear(Pings *pings, const SessionDef *def) {
    for (int32_t i = 0; i < pings->count; i++) stop(&pings->soundings[i], def);
    free(pings->soundings);
    *pings = (Pings){0};
}

static Sounding *sounding_of(const Pings *pings, uint64_t server) {
    for (int32_t i = 0; i < pings->count; i++)
        if (pings->soundings[i].server == server) return &pings->soundings[i];
    return NULL;
}

void pings_take_list(Pings *pings, const SessionDef *def, const RoomsMessage *list, int64_t now_us) {
    Pings next = {list->server_count, memory_alloc((size_t)list->server_count + 1, sizeof(Sounding)), now_us};
    for (int32_t i = 0; i < next.count; i++) {
        Sounding *known = sounding_of(pings, list->servers[i].id), *sounding = &next.soundings[i];
        if (known != NULL) {
            *sounding = *known;
            *known = (Sounding){0};
        }
        sounding->server = list->servers[i].id;
        sounding->own = i == 0;
        TEXT_COPY(sounding->address, list->servers[i].address);
    }
    pings_clear(pings, def);
    *pings = next;
}

static void start(Sounding *sounding, const SessionDef *def, int64_t now_us) {
    sounding->running = true;
    sounding->samples = 0;
    sounding->timer_us = now_us + ROUND_US;
    sounding->location = (Location){.state = sounding->own ? LOCATED : NOT_LOCATED, .address = def->server};
    if (!sounding->own && sounding->address[0] != '\0')
        location_start(&sounding->location, &def->locator, sounding->address);
}

// Each sample dials anew, since a Net reports one refusal only once.
static void listen_for_echo(Sounding *sounding, int64_t now_us) {
    NetEvent event;
    if (!net_poll(sounding->net, now_us, &event) || event.kind != NET_REFUSED) {
        net_flush(sounding->net, now_us);
        return;
    }
    sounding->ms = int_min(event.ping_ms, sounding->samples++ == 0 ? PING_MAX_MS : sounding->ms);
    net_destroy(sounding->net);
    sounding->net = NULL;
}

static void sound(Sounding *sounding, const SessionDef *def, int64_t now_us) {
    LocateState state = location_update(&sounding->location, &def->locator, now_us);
    if (state == LOCATED && sounding->net == NULL)
        sounding->net = def->connect(&(NetConnectDef){sounding->location.address, key_generate(), NULL, 0},
                                     now_us, &(Error){0});
    bool goes_on = state == LOCATING || sounding->net != NULL;
    if (sounding->net != NULL) listen_for_echo(sounding, now_us);
    if (goes_on && sounding->samples < SAMPLES && now_us < sounding->timer_us) return;
    if (sounding->samples == 0) sounding->ms = PING_MAX_MS;
    stop(sounding, def);
    sounding->timer_us = now_us + REST_US;
}

void pings_update(Pings *pings, const SessionDef *def, int64_t now_us) {
    int32_t running = 0;
    for (int32_t i = 0; i < pings->count; i++) running += pings->soundings[i].running;
    for (int32_t i = 0; i < pings->count; i++) {
        Sounding *sounding = &pings->soundings[i];
        if (!sounding->running && running < AT_ONCE && now_us >= sounding->timer_us &&
            now_us - pings->listed_at_us < INTEREST_US) {
            start(sounding, def, now_us);
            running++;
        }
        if (sounding->running) sound(sounding, def, now_us);
    }
}

void pings_disown(Pings *pings) {
    if (pings->count > 0) pings->soundings[0].own = false;
}

int32_t pings_ms(const Pings *pings, uint64_t server) {
    const Sounding *sounding = sounding_of(pings, server);
    return sounding != NULL ? sounding->ms : 0;
}

void pings_report(const Pings *pings, JoinMessage *join) {
    join->ping_count = 0;
    for (int32_t i = 0; i < pings->count; i++)
        if (pings->soundings[i].ms > 0)
            join->pings[join->ping_count++] =
                (ServerPing){pings->soundings[i].server, pings->soundings[i].ms};
}
