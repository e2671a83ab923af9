// What a player is called here: the name that they ask for, unless it is another's.
#include <string.h>

#include "server/core/state.h"

struct Visit {
    StoreJob job;
    Server *server;
    Account *account;
    PublicKey key;
    Name name;
    bool claims;
    Visit *next;
    PublicKey device;
    char asked[NAME_SIZE];
};

bool names_look_up(Store *store, const KeyOwner *owner, const StoredPlayer *player, NameFacts *facts,
                   Error *error) {
    char stem[NAME_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)strcspn(player->name, "#"), player->name);
    // The tool asks for the account's own name, which must not make the game's next wish look new.
    bool asks_anew = strcmp(owner->asked, facts->name.shown) != 0 &&
                     (owner->asked[0] == '\0' || strcmp(stem, facts->name.shown) != 0);
    TEXT_COPY(facts->asked, owner->linked && asks_anew ? facts->name.shown : "");
    Name kept;
    if (owner->linked && (owner->asked[0] == '\0' || !asks_anew) && name_parse(stem, &kept, &(Error){0}))
        facts->name = kept;
    facts->likeness = name_likeness(&facts->name);
    return store_name_owner(store, &facts->name, &facts->owned, &facts->owner, error) &&
           (facts->owned ||
            store_name_resembles(store, &facts->likeness, &owner->account, &facts->resembles, error));
}

static bool save_visit(void *job, Store *store, Error *error) {
    const Visit *visit = job;
    return store_visit(store, &visit->key, visit->name.shown, visit->claims ? &visit->name : NULL, error) &&
           (visit->asked[0] == '\0' || store_note_asked(store, &visit->device, visit->asked, error));
}

static void forget_visit(void *job) {
    Visit *visit = job, **link = &visit->server->visits;
    while (*link != visit) link = &(*link)->next;
    *link = visit->next;
    account_close(visit->account);
    free(visit);
}

static bool imitates(const NameFacts *facts, const PublicKey *key, const Name *name, const PublicKey *owner) {
    return !key_equal(owner, key) &&
           (strcmp(name->folded, facts->name.folded) == 0 || likeness_fits(&facts->likeness, name->folded));
}

// NULL if the player may have the name. Its owner always may, whatever it looks like.
static const char *why_tagged(const Server *server, const NameFacts *facts, const PublicKey *key) {
    if (facts->owned)
        return key_equal(&facts->owner, key) ? NULL : "Another player owns that name on this server";
    if (facts->unclaimable) return "The server cannot reach its database to keep that name for you";
    bool taken = facts->resembles; // the database may not have heard yet of the newest claims
    for (const Visit *visit = server->visits; visit != NULL; visit = visit->next)
        taken |= visit->claims && imitates(facts, key, &visit->name, &visit->key);
    FOR_EACH_CLIENT (other, &server->clients)
        taken |= other->state == CLIENT_PLAYER && !other->invited &&
                 imitates(facts, key, &other->name, &other->key);
    return taken ? "Another player owns that name, or one that looks like it" : name_reserved(&facts->name);
}

bool names_would_claim(const Server *server, const Client *client, const StoredPlayer *player,
                       const NameFacts *facts) {
    return !facts->owned && !player->renamed && !client->invited &&
           why_tagged(server, facts, &client->key) == NULL;
}

void names_give(Server *server, Client *client, const NameFacts *facts) {
    const StoredPlayer *stored = &client->account->stored;
    const char *why = why_tagged(server, facts, &client->key);
    bool claims = !stored->renamed && why == NULL;
    client->name = claims ? facts->name : (Name){0};
    if (stored->renamed) {
        TEXT_COPY(client->name.shown, stored->name);
        snprintf(client->name_note, NOTE_SIZE, "The host of this server has named you %s.", stored->name);
    } else if (!claims) {
        const char *stem = facts->name.shown + strspn(facts->name.shown, "- "); // or it would be a flag
        snprintf(client->name.shown, NAME_SIZE, "%s#%.4s", stem, key_to_text(&client->key).text);
        snprintf(client->name_note, NOTE_SIZE, "%s, so you play as %s.", why, client->name.shown);
    }
    if (client->invited) return;
    Visit *visit = memory_alloc(1, sizeof *visit);
    *visit = (Visit){{.call = save_visit, .job.finish = forget_visit, .insists = true},
                     server,
                     account_open(&server->accounts, &client->key),
                     client->key,
                     client->name,
                     claims,
                     server->visits,
                     client->device,
                     ""};
    TEXT_COPY(visit->asked, facts->asked);
    server->visits = visit;
    store_job_post(&server->writer, &visit->job);
}
