// Orders, from a player's game or from the host's shell: one table of them, and one way to carry them out.
// docs/community.md lists them.
#pragma once

#include <stdio.h>

#include "server/core/state.h"
#include "server/store/devices.h"
#include "server/store/published.h"

typedef bool OrderStep(Order *order);

// Each step may be missing, and may refuse with REFUSE(). They are taken in this order.
typedef struct {
    const char *name, *arguments, *help;
    Power power;
    bool own_account;    // it is about the asker's key, so the shell cannot give it
    int32_t least, most; // words after the name
    ActKind act;         // for steps that several share
    int32_t value;
    const char *done;    // what it did, to be followed by `whom`
    OrderStep *begin;    // on the tick thread
    OrderStep *check;    // on the chores' thread, without a store
    OrderStep *read;     // on the reader's
    OrderStep *vet;      // on the tick thread
    OrderStep *write;    // on the writer's. Where it has logged an act, the law is then read again.
    OrderStep *apply;    // on the tick thread, before that law is taken up
    OrderStep *conclude; // on the chores' thread
} OrderKind;

enum { ANY_WORDS = ORDER_MAX_WORDS };

struct Order {
    StoreJob job;
    Server *server;
    const OrderKind *kind;
    int32_t step;
    bool suspended; // by a step, until order_resume()
    bool trouble;   // the refusal is the database's
    Store *store;   // during `read` and `write`
    int64_t now, settled_at;
    OrderMessage said;

    // Who gave it
    uint64_t client; // 0 for the shell
    PublicKey key, device;
    Power power;
    char name[NAME_SIZE];
    FILE *shell; // takes the rows as lines, and must not block
    void (*finished)(Order *order, void *context);
    void *context;

    AnswerMessage answer;
    AnswerRow unseen; // stands in for a row that is not on this page
    Bytes file;       // the upload, and then the answer's

    // What its steps hand on
    Act act;
    Affected affected;
    Law law;
    KeyOwner owner; // whom the server's owner plays as, in a moderator's order
    bool has_law, has_owner, by_address, found;
    PublicKey who;
    char whom[2 * NOTE_SIZE]; // the target, as it was understood
    void *work;               // anything else; it is freed
};

#define REFUSE(order, ...) error_set(&(order)->job.error, __VA_ARGS__)

// Each ends with a row that has no name.
extern const OrderKind MENU_ORDERS[], ACCOUNT_ORDERS[], LEVEL_ORDERS[], PUBLISH_ORDERS[], CUP_ORDERS[],
    PEOPLE_ORDERS[], RULING_ORDERS[], REVIEW_ORDERS[], LOG_ORDERS[], HOST_ORDERS[];

// ---- order.c

// NULL after the last. Start from NULL.
const OrderKind *order_next_kind(const OrderKind *kind);
// NULL unless the words are an order with as many arguments as it takes.
const OrderKind *order_find_kind(const OrderMessage *said, Error *error);
// With the host's powers. `finished` is called on the tick thread, and the order is then freed.
void order_from_shell(Server *server, const OrderMessage *said, FILE *out,
                      void (*finished)(Order *order, void *context), void *context);
// The error is NULL where all went well.
void order_resume(Order *order, const Error *error);

// "" past the last. The name is word 0.
const char *order_word(const Order *order, int32_t index);
// The words from there on, with spaces.
void order_text(const Order *order, int32_t from, char text[NOTE_SIZE]);
// NULL for the shell, or once they have gone.
Client *order_client(const Order *order);
// For a store's function that takes an asker.
const PublicKey *order_asker(const Order *order);
// The `write` of most acts.
bool order_write_act(Order *order);

// ---- answer.c

// A page. For the shell its rows are lines: the id, the text and the detail, with tabs.
void answer_page(Order *order, const char *title, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void answer_say(Order *order, AnswerKind kind, const char *value, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// `id` is for the shell alone, and may be NULL. A tab in the detail parts two facts.
AnswerRow *answer_row(Order *order, const char *id, const char *text, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// It is left out where it is an order that the asker may not give. `fields` may be NULL.
void answer_button(const Order *order, AnswerRow *row, ButtonKind kind, const char *label, const char *fields,
                   const char *format, ...) __attribute__((format(printf, 6, 7)));
// For a list that the store cuts into pages: what to ask it for, and then what it gave.
Window answer_window(const Order *order);
void answer_begin_window(Order *order, const Window *window);
void answer_end_window(Order *order, const Window *window);
void answer_level(Order *order, const PublishedLevel *level);
void answer_send(const Client *client, AnswerMessage *answer);

// ---- who.c: the `read` of orders whose first word is WHO. They fill in `who`, `whom` and the act's subject.

bool find_player(Order *order);
bool find_player_or_address(Order *order);
bool is_target(const Order *order, const Client *client);
// Tells the shell that a player was at the address in question.
void note_connected(const Order *order, const Client *client);
// Fills in `who`, for a published level.
bool find_author(Order *order, const char *code);
// Nobody but a host judges their own run or level.
bool is_impartial(Order *order, const PublicKey *party, const char *what);
// A `vet`: nobody acts on their equal or their better, but the host on anyone.
bool outranks_target(Order *order);
// The name or title that goes with a subject or an actor, or else the start of that itself.
bool order_label(Order *order, const char *subject, char label[NAME_SIZE]);

// ---- review.c

bool may_report(Order *order);
// Files it under the asker's key, with the words from the second on as its reason.
bool write_report(Order *order, const char *subject, const char *lines);
bool announce_report(Order *order);
// A `read`, for RUN. The work is then its players, as an Affected.
bool find_run(Order *order);

// ---- host.c: the last three steps of erasing `who`

bool write_erasure(Order *order);
bool apply_erasure(Order *order);
bool erase_from_copies(Order *order);
