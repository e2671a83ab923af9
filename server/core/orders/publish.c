// From an upload to a published level.
#include <string.h>

#include "server/core/orders/order.h"
#include "server/core/submission.h"

static const SlowRate PUBLISHES = {60, 20}; // from one address, whether or not they pass

static Bytes uploads_take(Server *server, const Client *client) {
    for (Upload *upload = server->uploads; upload < server->uploads + MAX_UPLOADS; upload++) {
        if (upload->client != client->id) continue;
        Bytes bytes = upload->bytes;
        *upload = (Upload){0};
        return bytes;
    }
    return (Bytes){0};
}

// When all the places are taken, the oldest upload gives way, so none can be kept waiting.
void uploads_receive(Server *server, const Client *client, const UploadMessage *message) {
    Upload *upload = server->uploads;
    for (Upload *other = server->uploads;
         other < server->uploads + MAX_UPLOADS && upload->client != client->id; other++)
        if (other->client == client->id || other->began_tick < upload->began_tick) upload = other;
    if (client->state != CLIENT_PLAYER || (message->offset > 0 && upload->client != client->id)) return;
    if (message->offset == 0) {
        free(upload->bytes.data);
        *upload = (Upload){.client = client->id, .began_tick = server->clock.tick + 1};
    }
    size_t size = upload->bytes.size + message->part.size;
    if ((size_t)message->offset != upload->bytes.size || message->part.size == 0 || size > UPLOAD_MAX_BYTES) {
        free(uploads_take(server, client).data);
        return;
    }
    upload->bytes = (Bytes){memory_resize(upload->bytes.data, size, 1), size};
    memcpy(upload->bytes.data + message->offset, message->part.data, message->part.size);
}

static bool may_publish(Order *order) {
    Server *server = order->server;
    const Client *client = order_client(order);
    order->file = uploads_take(server, client);
    Submission *submission = order->work = memory_alloc(1, sizeof *submission);
    *submission = (Submission){.author = order->key,
                               .listed = server->settings.publishing == PUBLISHING_OPEN,
                               .now = order->now,
                               .most_bytes = (int64_t)server->settings.level_storage_mb << 20};
    if (server->settings.publishing == PUBLISHING_OFF)
        return REFUSE(order, "this server takes no levels from players");
    if (law_ruling(&server->law, ACT_MUTE, order->act.actor, order->now) != NULL)
        return REFUSE(order, "you cannot publish while you are muted");
    if (order->file.size == 0)
        return REFUSE(order, "no level arrived whole, within %d KB; publish from the editor, or try again",
                      UPLOAD_MAX_BYTES >> 10);
    return server_allow(server, client, &PUBLISHES) ||
           REFUSE(order, "that is a lot of levels at once; wait a minute");
}

static bool check(Order *order) {
    Submission *submission = order->work;
    bool good = submission_check(order->file, submission, &order->job.error);
    free(order->file.data);
    order->file = submission->pack;
    return good;
}

static bool save(Order *order) {
    Submission *submission = order->work;
    CodeText code = code_as_typed(order_word(order, 1)), new_code = code_random(CODE_LETTERS, false);
    submission->code = code.text;
    submission->new_code = new_code.text;
    PublishedLevel level;
    if (!store_publish(order->store, submission, &level, &order->job.error)) return false;
    answer_level(order, &level);
    answer_say(order, ANSWER_NOTICE, level.entry.id, "%s is published, as version %d. %s", level.entry.title,
               level.version,
               level.listing == LISTING_LISTED
                   ? "It is in the list."
                   : "Anyone with this code can play it now, and it is listed once a moderator accepts it.");
    return true;
}

static bool announce(Order *order) {
    const PublishedLevel *level = &order->answer.levels[0];
    guests_refresh(order->server, level->entry.id);
    log_line("%s published version %d of a level: %s", order->name, level->version, level->entry.title);
    if (level->listing == LISTING_WAITING)
        clients_tell_moderators(&order->server->clients, "%s has published %s. See /waiting.", order->name,
                                level->entry.title);
    return true;
}

const OrderKind PUBLISH_ORDERS[] = {
    {"publish", "[CODE]", "what the editor sends, with a level and its author's run", POWER_PLAYER, true, 0,
     1, .begin = may_publish, .check = check, .write = save, .apply = announce},
    {0},
};
