#include "server/core/directory.h"

#include <sodium.h>
#include <string.h>

#include "server/core/joins.h"
#include "server/core/state.h"
#include "shared/net/scope.h"

// An advert opens with this and PROTOCOL_VERSION. A later release may add to its end without raising either.
enum { ADVERT_VERSION = 1 };
enum { STALE_US = 6 * SECOND_US };

_Static_assert(sizeof((Directory *)0)->tag_key == crypto_shorthash_KEYBYTES, "the key is SipHash's");

uint64_t directory_tag(const Directory *directory, const char *text) {
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)text, strlen(text), directory->tag_key);
    BitReader reader = bits_reader(hash, sizeof hash);
    return bits_get_u64(&reader) | 1;
}

static int compare_tags(const void *one, const void *other) {
    uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

bool tags_hold(Tags tags, uint64_t tag) {
    return tags.count > 0 && bsearch(&tag, tags.sorted, (size_t)tags.count, sizeof tag, compare_tags) != NULL;
}

static Tags tags_with_space(int32_t most) {
    return (Tags){.sorted = memory_alloc((size_t)most + 1, sizeof(uint64_t))};
}

static void tags_add(Tags *tags, uint64_t tag) {
    if (tag != 0) tags->sorted[tags->count++] = tag;
}

// Sorts them first.
static void put_tags(BitWriter *writer, Tags tags) {
    qsort(tags.sorted, (size_t)tags.count, sizeof *tags.sorted, compare_tags);
    bits_put_number(writer, (uint32_t)tags.count);
    for (int32_t i = 0; i < tags.count; i++) bits_put_u64(writer, tags.sorted[i]);
}

static Tags get_tags(BitReader *reader) {
    int32_t count = bits_get_up_to(reader, (int32_t)(reader->size / sizeof(uint64_t)));
    Tags tags = tags_with_space(count);
    while (tags.count < count) tags.sorted[tags.count++] = bits_get_u64(reader);
    return tags;
}

// Where that carrier listens, unless that is everywhere.
static bool definite_address(const Server *server, int32_t carrier, Address *address) {
    if (carrier >= server->carrier_count) return false;
    *address = net_address(server->carriers[carrier]);
    return ip_is_v4(address->host) ? (uint32_t)address->host.low != 0
                                   : (address->host.high | address->host.low) != 0;
}

Sibling directory_self(const Server *server) {
    const SiteFacts *site = &server->site;
    Sibling self = {.entry = {.id = server->cluster.member,
                              .players = server->clients.player_count,
                              .max_players = server->settings.max_players,
                              .draining = server->drain.begun || server->stopping}};
    TEXT_COPY(self.entry.name, server->settings.name);
    TEXT_COPY(self.entry.region, server->settings.region);
    HostPort stated = {0};
    Address address;
    if (site->public_address[0] != '\0' && address_parse(site->public_address, &stated, &(Error){0})) {
        if (!stated.has_port) stated.port = (uint16_t)site->game_port;
        stated.has_port = stated.port != USUAL_PORT;
        TEXT_COPY(self.entry.address, host_port_to_text(&stated).text);
    } else if (definite_address(server, CARRIER_GAME, &address)) {
        TEXT_COPY(self.entry.address, address_to_text(address).text);
    }
    // A site is on loopback unless its host says otherwise, and that is no address for players from outside.
    bool local = strncmp(self.entry.address, "127.", 4) == 0;
    if (site->scope != SCOPE_NONE && site->url[0] != '\0')
        TEXT_COPY(self.site, site->url);
    else if (site->scope != SCOPE_NONE && definite_address(server, CARRIER_SITE, &address) &&
             (local || !ip_is_loopback(address.host)))
        snprintf(self.site, sizeof self.site, "http://%s/", address_to_text(address).text);
    return self;
}

static void warn_once(Directory *directory, const Sibling *self) {
    if (directory->warned) return;
    directory->warned = true;
    if (self->entry.address[0] == '\0')
        log_line("other servers cannot send desktop players here: set public-address");
    if (self->site[0] == '\0') log_line("other servers cannot send browsers here: set web and public-site");
}

static void put_list(BitWriter *writer, Server *server, const Sibling *self) {
    RoomsMessage *list = memory_alloc(1, sizeof *list);
    list->servers[list->server_count++] = self->entry;
    rooms_list(&server->rooms, list);
    Bytes bytes = message_encode(&server->clients.encoder, MESSAGE_ROOMS, list);
    bits_put_blob(writer, bytes.data, bytes.size);
    free(list);
}

static void put_rooms(BitWriter *writer, Server *server) {
    Directory *directory = &server->directory;
    Tags claims = tags_with_space(server->clients.player_count),
         offers = tags_with_space(server->rooms.count);
    free(directory->rooms.sorted);
    directory->rooms = tags_with_space(server->rooms.count);
    for (const Room *room = server->rooms.first; room != NULL; room = room->next) {
        tags_add(&directory->rooms, directory_tag(directory, room->name.folded));
        tags_add(&offers, room_offer(&server->rooms, room));
    }
    for (const PendingJoin *join = directory->pending; join != NULL; join = join->next)
        if (join->claims) tags_add(&claims, directory_tag(directory, join->name.folded));
    put_tags(writer, directory->rooms);
    put_tags(writer, claims);
    put_tags(writer, offers);
    free(claims.sorted);
    free(offers.sorted);
}

Bytes directory_describe(Server *server) {
    Directory *directory = &server->directory;
    if (directory->described++ == directory->learned) directory->unanswered_since_us = server->clock.now_us;
    crypto_generichash(directory->tag_key, sizeof directory->tag_key, (const uint8_t *)"tags", 4,
                       (const uint8_t *)&server->key, sizeof server->key);
    Sibling self = directory_self(server);
    warn_once(directory, &self);
    BitWriter writer = {0};
    bits_put_number(&writer, ADVERT_VERSION);
    bits_put_number(&writer, PROTOCOL_VERSION);
    bits_put_text(&writer, self.site);
    for (int32_t mode = 0; mode < MODE_LIMIT; mode++)
        bits_put_number(&writer, MODES[mode] != NULL ? (uint32_t)MODES[mode]->rules_version : 0);
    put_list(&writer, server, &self);
    put_rooms(&writer, server);
    return bits_written(&writer);
}

static void sibling_clear(Sibling *sibling) {
    free(sibling->rooms.sorted);
    free(sibling->claims.sorted);
    free(sibling->offers.sorted);
    free(sibling->listed);
    *sibling = (Sibling){0};
}

static bool read_advert(const Advert *advert, Sibling *sibling) {
    BitReader reader = bits_reader(advert->bytes.data, advert->bytes.size);
    uint32_t version = bits_get_number(&reader);
    if (version != ADVERT_VERSION || bits_get_number(&reader) != PROTOCOL_VERSION) return false;
    bits_get_text(&reader, sibling->site, sizeof sibling->site);
    text_make_plain(sibling->site);
    if (strncmp(sibling->site, "http://", 7) != 0 && strncmp(sibling->site, "https://", 8) != 0)
        sibling->site[0] = '\0';
    for (int32_t mode = 0; mode < MODE_LIMIT; mode++)
        sibling->rules[mode] = bits_get_up_to(&reader, INT32_MAX);
    BitReader blob = bits_get_blob(&reader);
    Message list;
    if (!message_decode((Bytes){(uint8_t *)blob.data, blob.size}, &list) || list.kind != MESSAGE_ROOMS)
        return false;
    sibling->entry = list.rooms.servers[0];
    sibling->entry.id = advert->member;
    sibling->listed_count = list.rooms.count;
    sibling->listed = memory_copy(list.rooms.rooms, (size_t)int_max(list.rooms.count, 1) * sizeof(RoomEntry));
    sibling->rooms = get_tags(&reader);
    sibling->claims = get_tags(&reader);
    sibling->offers = get_tags(&reader);
    return !reader.failed;
}

static void forget_siblings(Directory *directory) {
    for (int32_t i = 0; i < directory->count; i++) sibling_clear(&directory->siblings[i]);
    free(directory->siblings);
    directory->siblings = NULL;
    directory->count = 0;
    directory->changes++;
}

static int compare_siblings(const void *one, const void *other) {
    return compare_tags(&((const Sibling *)one)->entry.id, &((const Sibling *)other)->entry.id);
}

static bool tags_meet(Tags one, Tags other) {
    int32_t i = 0, k = 0;
    while (i < one.count && k < other.count && one.sorted[i] != other.sorted[k])
        ++*(one.sorted[i] < other.sorted[k] ? &i : &k);
    return i < one.count && k < other.count;
}

// Two members may give one name while the database is away. The lower id keeps it.
static void find_doubles(Server *server) {
    Directory *directory = &server->directory;
    bool any = false;
    for (int32_t i = 0; i < directory->count && directory->siblings[i].entry.id < server->cluster.member; i++)
        any |= tags_meet(directory->rooms, directory->siblings[i].rooms);
    directory->has_doubles |= any;
    for (Room *room = server->rooms.first; room != NULL; room = room->next) {
        const Sibling *holder =
            any ? directory_holder(directory, directory_tag(directory, room->name.folded)) : NULL;
        room->doubled =
            holder != NULL && holder->entry.id < server->cluster.member && holder->entry.draining == 0;
    }
}

void directory_learn(Server *server, const Advert *others, int32_t count) {
    Directory *directory = &server->directory;
    forget_siblings(directory);
    directory->siblings = memory_alloc((size_t)count + 1, sizeof(Sibling));
    for (int32_t i = 0; i < count; i++) {
        if (read_advert(&others[i], &directory->siblings[directory->count]))
            directory->count++;
        else
            sibling_clear(&directory->siblings[directory->count]);
    }
    qsort(directory->siblings, (size_t)directory->count, sizeof(Sibling), compare_siblings);
    directory->learned = directory->described;
    directory->learned_at_us = server->clock.now_us;
    find_doubles(server);
}

void directory_clear(Server *server) {
    forget_siblings(&server->directory);
    free(server->directory.rooms.sorted);
    server->directory.rooms = (Tags){0};
}

void directory_update(Server *server) {
    Directory *directory = &server->directory;
    if (directory->count > 0 && server->clock.now_us - directory->learned_at_us > STALE_US) {
        forget_siblings(directory);
        find_doubles(server);
    }
    if (server->stopping) return;
    joins_update(server);
    drain_update(server);
}

const Sibling *directory_holder(const Directory *directory, uint64_t tag) {
    const Sibling *holder = NULL;
    for (int32_t i = 0; i < directory->count && (holder == NULL || holder->entry.draining != 0); i++)
        if (tags_hold(directory->siblings[i].rooms, tag)) holder = &directory->siblings[i];
    return holder;
}

static ServerEntry entry_for(const Sibling *sibling, bool by_site) {
    ServerEntry entry = sibling->entry;
    if (by_site) TEXT_COPY(entry.address, sibling->site);
    return entry;
}

void directory_list(const Server *server, bool by_site, RoomsMessage *list) {
    const Directory *directory = &server->directory;
    if (directory->count == 0) return;
    Sibling self = directory_self(server);
    list->servers[list->server_count++] = entry_for(&self, by_site);
    for (int32_t i = 0; i < int_min(directory->count, SERVER_LIST_ROWS - 1); i++) {
        const Sibling *sibling = &directory->siblings[i];
        for (int32_t k = 0; k < sibling->listed_count; k++) {
            RoomEntry entry = sibling->listed[k];
            entry.server = list->server_count;
            room_list_add(list, &entry);
        }
        list->servers[list->server_count++] = entry_for(sibling, by_site);
    }
}

bool sibling_takes(const Sibling *sibling, const Client *client) {
    const ServerEntry *entry = &sibling->entry;
    return (client->by_site ? sibling->site : entry->address)[0] != '\0' && entry->draining == 0 &&
           entry->players < entry->max_players;
}

void client_move(Server *server, Client *client, const Sibling *to, bool follows, const char *why) {
    MoveMessage move = {entry_for(to, client->by_site), server->cluster.member, follows, server->drain.begun,
                        ""};
    TEXT_COPY(move.why, why);
    client_send(client, MESSAGE_MOVE, &move);
    client_remove(server, client);
    server->cluster.hurry = true; // so that the other does not send them back on old news
}
