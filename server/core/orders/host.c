// The orders that are the host's alone, most of which cannot be undone.
#include <string.h>

#include "server/core/orders/order.h"

static bool pass_on_remark(Order *order) {
    const char *remark = store_remark(order->store);
    if (remark[0] != '\0' && order->power == POWER_HOST) answer_row(order, NULL, remark, "%s", "");
    if (remark[0] != '\0' && order->shell == NULL) log_line("%s", remark);
    return true;
}

static bool read_name(Order *order) {
    char text[NOTE_SIZE];
    order_text(order, 2, text);
    Name *name = order->work = memory_alloc(1, sizeof *name);
    if (!find_player(order) || !name_parse(text, name, &order->job.error)) return false;
    snprintf(order->whom + strlen(order->whom), NOTE_SIZE, ", to %s", name->shown);
    return true;
}

static bool write_rename(Order *order) {
    const Name *name = order->work;
    bool done;
    return store_label(order->store, order->act.subject, order->act.reason, &order->job.error) &&
           store_rename(order->store, &order->who, name, &done, &order->job.error) && pass_on_remark(order) &&
           (done || REFUSE(order, "the player is unknown, or another owns the name '%s'", name->shown)) &&
           order_write_act(order);
}

static bool apply_rename(Order *order) {
    recheck_key(order->server, &order->who);
    return true;
}

bool write_erasure(Order *order) {
    order->act.subject[0] = '\0';
    if (key_equal(&order->who, &order->key)) TEXT_COPY(order->act.actor, "#erased");
    AccountKeys *aside = order->work = memory_alloc(1, sizeof *aside);
    if (!store_keys_set_aside(order->store, &order->who, aside, &order->job.error)) return false;
    for (int32_t i = 0; i < aside->count; i++)
        if (!store_erase_player(order->store, &aside->keys[i].key, &order->found, &order->job.error) ||
            !pass_on_remark(order))
            return false;
    return store_erase_player(order->store, &order->who, &order->found, &order->job.error) &&
           pass_on_remark(order) && (!order->found || order_write_act(order));
}

bool apply_erasure(Order *order) {
    Server *server = order->server;
    static const char OWN[] = "All that this server kept of you is erased.";
    FOR_EACH_CLIENT (client, &server->clients) {
        if (!is_target(order, client)) continue;
        if (client->id == order->client) orders_answer(client, &order->said, ANSWER_DONE, OWN);
        dismiss_erased(server, client,
                       client->id == order->client ? OWN : "What this server kept of you has been erased.");
    }
    guests_refresh(server, NULL);
    return true;
}

bool erase_from_copies(Order *order) {
    int32_t count = 0;
    const AccountKeys *aside = order->work;
    bool done = true;
    for (int32_t i = 0; done && i <= aside->count; i++) // the player's own key last, for the count
        done = store_erase_from_copies(order->server->data.text,
                                       i < aside->count ? &aside->keys[i].key : &order->who, &count,
                                       &order->job.error);
    order->trouble = !done && order->shell == NULL;
    if (order->trouble) log_line("%s", order->job.error.text);
    if (count > 0 && order->shell != NULL)
        fprintf(order->shell, "Erased them from %d earlier databases in the data folder.\n", count);
    return done && (order->found || count > 0 || REFUSE(order, "no player has that key"));
}

static bool remove_run(Order *order) {
    uint64_t run = 0;
    bool found;
    id_from_text(order->act.subject, &run);
    if (!store_remove_run(order->store, run, &found, &order->job.error) || !order_write_act(order))
        return false;
    order->affected = *(const Affected *)order->work;
    return true;
}

static bool reload(Order *order) {
    Server *server = order->server;
    if (server->reload == NULL) return REFUSE(order, "this server has no settings file to read again");
    TEXT_COPY(order->whom, "the settings and the levels");
    order->suspended = true;
    server->reload(server->reload_context, order);
    return true;
}

const OrderKind HOST_ORDERS[] = {
    {"rename", "WHO NAME", "give a player a name that they cannot change", POWER_HOST, .least = 1,
     .most = ANY_WORDS, .act = ACT_RENAME, .done = "Renamed", .read = read_name, .write = write_rename,
     .apply = apply_rename},
    {"erase", "WHO", "remove a player's names, progress, results and levels, for good", POWER_HOST,
     .least = 1, .most = 1, .act = ACT_ERASE, .done = "Erased", .read = find_player, .write = write_erasure,
     .apply = apply_erasure, .conclude = erase_from_copies},
    {"remove-run", "RUN", "delete a run, for good", POWER_HOST, .least = 1, .most = 1, .act = ACT_REMOVE_RUN,
     .done = "Removed", .read = find_run, .write = remove_run},
    {"reload", "", "read the settings and the levels again", POWER_HOST, .done = "Reloaded", .begin = reload},
    {0},
};
