#include "tests/loopback/twins.h"

enum { BEAT_US = 50000 }; // from an advert to its answer

typedef struct {
    Bytes advert;
    int64_t begins_us, ends_us; // the second is 0 between beats
} Exchange;

Twins twins;
static Exchange beats[2];

static void beat(Server *server, Exchange *own, const Exchange *other, int64_t now_us) {
    if (own->ends_us == 0 && (now_us >= own->begins_us || server->cluster.hurry)) {
        server->cluster.hurry = false;
        free(own->advert.data);
        *own = (Exchange){directory_describe(server), now_us + SECOND_US, now_us + BEAT_US};
    } else if (own->ends_us != 0 && now_us >= own->ends_us && !twins.outage) {
        directory_learn(server, &(Advert){3 - server->cluster.member, other->advert}, 1);
        own->ends_us = 0;
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void __real_daemon_update(Daemon *daemon, int64_t now_us);
void __wrap_daemon_update(Daemon *daemon, int64_t now_us);

void __wrap_daemon_update(Daemon *daemon, int64_t now_us) {
    __real_daemon_update(daemon, now_us);
    if (twins.west == NULL) return;
    if (!twins.west_is_mute) __real_daemon_update(twins.second->daemon, now_us);
    daemon_await_jobs(twins.second->daemon);
    beat(twins.east, &beats[0], &beats[1], now_us);
    beat(twins.west, &beats[1], &beats[0], now_us);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static Server *start(Rig *rig, const char *region, uint64_t id) {
    rig_set_flag(rig, "region", region);
    rig_add_site(rig, "127.0.0.1");
    rig_start(rig);
    rig->daemon->server->cluster =
        (Cluster){.shared = true, .member = id, .beating = true}; // so that it begins no real one
    return rig->daemon->server;
}

Rig *twins_start(Rig *rig) {
    void *second;
    rig_setup(&second);
    twins = (Twins){rig, second, .east = start(rig, "East", 1)};
    rig->sibling = second;
    Error error;
    assert_true(os_make_folder(twins.second->data.text, &error) &&
                key_write(path_join(twins.second->data.text, "server.key").text, &twins.east->key, &error));
    rig_set_flag(twins.second, "levels", rig->levels.text);
    twins.west = start(twins.second, "West", 2);
    RUN_UNTIL(rig, 2, twins.east->directory.count == 1 && twins.west->directory.count == 1);
    return rig;
}

int twins_teardown(void **state) {
    for (Exchange *each = beats; each < beats + COUNT_OF(beats); each++) {
        free(each->advert.data);
        *each = (Exchange){0};
    }
    directory_clear(twins.east);
    directory_clear(twins.west);
    void *second = twins.second;
    twins = (Twins){0};
    rig_teardown(&second);
    return rig_teardown(state);
}

Guest *twins_dial_west(const GuestDef *def) {
    Rig *rig = twins.rig;
    Address game = rig->address, site = rig->site_address;
    rig->address = twins.second->address;
    rig->site_address = twins.second->site_address;
    Guest *guest = rig_dial(rig, def);
    rig->address = game;
    rig->site_address = site;
    return guest;
}

bool guest_is_on(const Guest *guest, const Server *server) {
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->state == CLIENT_PLAYER && key_equal(&client->key, &guest->key.public_key))
            return guest_state(guest) == SESSION_ONLINE;
    return false;
}
