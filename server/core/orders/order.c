#include "server/core/orders/order.h"

#include <string.h>
#include <strings.h>

enum { ORDER_WEIGHT = 2, MAX_BACKLOG_FOR_AN_ORDER = 1 << 20 };

static const OrderKind *const TABLES[] = {MENU_ORDERS, ACCOUNT_ORDERS, LEVEL_ORDERS,  PUBLISH_ORDERS,
                                          CUP_ORDERS,  PEOPLE_ORDERS,  RULING_ORDERS, REVIEW_ORDERS,
                                          LOG_ORDERS,  HOST_ORDERS};

const OrderKind *order_next_kind(const OrderKind *kind) {
    if (kind != NULL && kind[1].name != NULL) return kind + 1;
    bool passed = kind == NULL;
    for (int32_t i = 0; i < COUNT_OF(TABLES); i++) {
        if (passed) return TABLES[i];
        for (const OrderKind *other = TABLES[i]; other->name != NULL; other++) passed |= other == kind;
    }
    return NULL;
}

const OrderKind *order_find_kind(const OrderMessage *said, Error *error) {
    const OrderKind *kind = order_next_kind(NULL);
    while (kind != NULL && strcasecmp(kind->name, said->words[0]) != 0) kind = order_next_kind(kind);
    if (kind == NULL)
        error_set(error, "there is no order '%s'; 'help' lists them", said->words[0]);
    else if (said->count - 1 < kind->least || said->count - 1 > kind->most)
        error_set(error, "the order is: %s %s", kind->name, kind->arguments);
    else
        return kind;
    return NULL;
}

const char *order_word(const Order *order, int32_t index) {
    return index < order->said.count ? order->said.words[index] : "";
}

void order_text(const Order *order, int32_t from, char text[NOTE_SIZE]) {
    char all[ORDER_MAX_BYTES] = "";
    for (int32_t i = from; i < order->said.count; i++)
        if (order->said.words[i][0] != '\0')
            snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s", all[0] != '\0' ? " " : "",
                     order->said.words[i]);
    text_copy(text, NOTE_SIZE, all);
}

Client *order_client(const Order *order) {
    return client_with_id(&order->server->clients, order->client);
}

const PublicKey *order_asker(const Order *order) {
    return order->client != 0 && order->power >= POWER_PLAYER ? &order->key : NULL;
}

bool order_write_act(Order *order) {
    return store_act(order->store, &order->act, &order->affected, &order->job.error);
}

typedef enum { ON_TICK, ON_CHORES, ON_READER, ON_WRITER } Thread;

static const struct {
    size_t offset;
    Thread thread;
} STEPS[] = {{offsetof(OrderKind, begin), ON_TICK},     {offsetof(OrderKind, check), ON_CHORES},
             {offsetof(OrderKind, read), ON_READER},    {offsetof(OrderKind, vet), ON_TICK},
             {offsetof(OrderKind, write), ON_WRITER},   {offsetof(OrderKind, apply), ON_TICK},
             {offsetof(OrderKind, conclude), ON_CHORES}};

static OrderStep *step_of(const Order *order) {
    return *(OrderStep *const *)((const char *)order->kind + STEPS[order->step].offset);
}

static bool take_step(void *job, Store *store, Error *error) {
    Order *order = job;
    order->store = store;
    PublicKey owner = order->owner.account;
    bool vets_next = order->has_owner && STEPS[order->step].thread == ON_READER && order->kind->vet != NULL;
    bool good = (!vets_next || store_key_owner(store, &owner, &order->owner, error)) && step_of(order)(order);
    if (good && STEPS[order->step].thread == ON_WRITER && order->act.id != 0)
        good = order->has_law = law_load(store, order->now, order->settled_at, &order->law, error);
    order->trouble = !good && store != NULL && store_is_in_trouble(store, error);
    return good;
}

static void note_in_log(const Order *order) {
    if (order->kind->done == NULL || order->kind->power < POWER_MODERATOR) return;
    log_line("%s's order: %s %s%s%s", order->client != 0 ? order->name : "the host", order->kind->done,
             order->act.kind == ACT_ERASE ? "a player" : order->whom,
             order->act.reason[0] != '\0' ? ": " : "", order->act.reason);
}

static void finish(Order *order) {
    Server *server = order->server;
    AnswerMessage *answer = &order->answer;
    if (order->trouble) log_line("an order failed: %s", order->job.error.text);
    if (order->trouble && order->client != 0)
        REFUSE(order, "the server cannot use its database just now; try again soon");
    if (order->job.failed) {
        answer->row_count = answer->level_count = 0;
        answer_say(order, ANSWER_REFUSED, "", "%s", order->job.error.text);
    } else if (answer->kind == ANSWER_REFUSED) {
        answer_say(order, ANSWER_DONE, "", "%s %s.", order->kind->done, order->whom);
    }
    if (!order->job.failed) note_in_log(order);
    if (answer->kind == ANSWER_FILE) answer->file = blob_of(order->file);
    Client *client = order_client(order);
    if (client != NULL) client->queries -= ORDER_WEIGHT;
    if (client != NULL) answer_send(client, answer);
    if (order->has_law) server_take_law(server, &order->law);
    for (int32_t i = 0; i < order->affected.count; i++) recheck_key(server, &order->affected.keys[i]);
    if (order->finished != NULL) order->finished(order, order->context);
    law_clear(&order->law);
    free(order->file.data);
    free(order->work);
    free(order);
}

static void advance(Order *order) {
    Server *server = order->server;
    for (; !order->job.failed && order->step < COUNT_OF(STEPS); order->step++) {
        Thread thread = STEPS[order->step].thread;
        if (step_of(order) == NULL) continue;
        if (thread == ON_TICK) {
            order->job.failed = !step_of(order)(order);
            if (order->suspended) return;
        } else if (thread == ON_WRITER && worker_status(server->writer.worker).stuck) {
            order->job.failed = true;
            REFUSE(order, "the database cannot be written just now; the server's log says why");
        } else {
            if (order->has_law) server_take_law(server, &order->law); // a later order's may come first
            order->has_law = false;
            store_job_post(thread == ON_WRITER   ? &server->writer
                           : thread == ON_READER ? &server->reader
                                                 : &server->chores,
                           &order->job);
            return;
        }
    }
    finish(order);
}

static void after_step(void *job) {
    Order *order = job;
    order->step++;
    advance(order);
}

void order_resume(Order *order, const Error *error) {
    order->suspended = false;
    order->job.failed = error != NULL;
    if (error != NULL) order->job.error = *error;
    after_step(order);
}

static bool is_allowed(Order *order) {
    static const char *const WHO[POWER_COUNT] = {"", "a player with a name", "a moderator", "the host"};
    if (order->kind->own_account && order->client == 0)
        return REFUSE(order, "only a player can give that order, from the game");
    return order->power >= order->kind->power ||
           REFUSE(order, "only %s can do that", WHO[order->kind->power]);
}

static Order *create(Server *server, const OrderMessage *said, Power power) {
    Order *order = memory_alloc(1, sizeof *order);
    order->job = (StoreJob){.call = take_step, .job.finish = after_step};
    order->server = server;
    order->now = server->clock.unix_seconds();
    order->settled_at = rankings_settled_at(&server->rankings, order->now);
    order->said = *said;
    order->power = power;
    order->answer.number = said->number;
    order->answer.offset = said->offset;
    order->kind = order_find_kind(said, &order->job.error);
    order->act = (Act){.made_at = order->now, .power = power};
    if (order->kind != NULL) order->act.kind = order->kind->act;
    if (order->kind != NULL) order->act.value = order->kind->value;
    return order;
}

void order_from_shell(Server *server, const OrderMessage *said, FILE *out,
                      void (*finished)(Order *order, void *context), void *context) {
    Order *order = create(server, said, POWER_HOST);
    order->shell = out;
    order->finished = finished;
    order->context = context;
    order->job.failed = order->kind == NULL || !is_allowed(order);
    advance(order);
}

void orders_answer(const Client *client, const OrderMessage *said, AnswerKind kind, const char *text) {
    AnswerMessage *answer = memory_alloc(1, sizeof *answer);
    answer->number = said->number;
    answer->kind = (int32_t)kind;
    TEXT_COPY(answer->text, text);
    answer_send(client, answer);
    free(answer);
}

void orders_receive(Server *server, Client *client, const OrderMessage *said) {
    if (client->queries + ORDER_WEIGHT > CLIENT_MAX_QUERIES ||
        net_peer_stats(client->peer).backlog > MAX_BACKLOG_FOR_AN_ORDER) {
        orders_answer(client, said, ANSWER_REFUSED,
                      "The server is still answering your earlier requests. Try again.");
        return;
    }
    client->queries += ORDER_WEIGHT;
    Order *order = create(server, said, client_power(server, client));
    order->client = client->id;
    order->key = client->key;
    order->device = client->device;
    order->has_owner =
        order->power == POWER_MODERATOR && key_from_text(server->settings.owner, &order->owner.account);
    TEXT_COPY(order->name, client->name.shown);
    TEXT_COPY(order->act.actor, key_to_text(&client->key).text);
    order->job.failed = order->kind == NULL || !is_allowed(order);
    advance(order);
}
