#include "server/daemon/admin.h"

#include <semaphore.h>
#include <string.h>

#include "server/core/orders/order.h"
#include "server/daemon/admin_runs.h"

// What the tick thread is asked, and what it says. It must not wait on the host's reading, so its answer goes
// to memory first.
typedef struct {
    Job job;
    Daemon *daemon;
    OrderMessage said;
    FILE *report;
    bool good;
    Error error;
    sem_t done;
} Handover;

static bool hand_over(Handover *handover, void (*on_tick)(void *handover), FILE *out, Error *error) {
    char *report = NULL;
    size_t size = 0;
    handover->job = (Job){.finish = on_tick};
    handover->report = open_memstream(&report, &size);
    sem_init(&handover->done, 0, 0);
    worker_post(handover->daemon->orders, &handover->job);
    while (sem_wait(&handover->done) != 0) continue;
    sem_destroy(&handover->done);
    fclose(handover->report);
    fputs(report, out);
    free(report);
    *error = handover->error;
    return handover->good;
}

static void write_status(void *job) {
    Handover *handover = job;
    const Daemon *daemon = handover->daemon;
    const Server *server = daemon->server;
    WorkerStatus store = worker_status(server->writer.worker);
    fprintf(handover->report,
            "name     %s\naddress  %s\nup       %lld s\nplayers  %d of %d\nrooms    %d\nlevels   %d\nstore   "
            " %s, %d writes waiting\n",
            server->settings.name, address_to_text(net_address(daemon->udp)).text,
            (long long)(os_unix_seconds() - daemon->started_at), server->clients.player_count,
            server->settings.max_players, server->rooms.count, server->catalog.count,
            store.stuck ? "failing" : "working", store.waiting);
    handover->good = true;
    sem_post(&handover->done);
}

static bool show_status(Daemon *daemon, FILE *out, Error *error) {
    return hand_over(&(Handover){.daemon = daemon}, write_status, out, error);
}

// It is good once the server is empty and saved, and has an error where waiting will not help.
static void follow_drain(void *job) {
    Handover *handover = job;
    Server *server = handover->daemon->server;
    if (!server->drain.begun && server->directory.count == 0)
        fputs("No other server is known, so players are told that this one has stopped.\n", handover->report);
    if (!server->drain.begun)
        fprintf(handover->report, "Draining %d players. Games in play have up to %d s to end.\n",
                server->clients.player_count, DRAIN_SECONDS);
    drain_begin(server);
    handover->good = drain_is_done(server);
    if (server->clients.first == NULL && worker_status(server->writer.worker).stuck)
        error_set(&handover->error, "the server is empty, but cannot save: its database is failing");
    if (handover->good)
        fprintf(handover->report,
                "The server is empty, and all is saved: %d players moved, and %d had nowhere to go.\n",
                server->drain.moved, server->drain.dismissed);
    sem_post(&handover->done);
}

static bool drain(Daemon *daemon, FILE *out, Error *error) {
    while (!hand_over(&(Handover){.daemon = daemon}, follow_drain, out, error)) {
        fflush(out);
        if (error->text[0] != '\0') return false;
        if (!admin_still_wanted(out)) return error_set(error, "the server was not empty yet");
        os_sleep_us(SECOND_US / 10);
    }
    return true;
}

// These are the shell's alone.
static const struct {
    const char *name, *help;
    bool (*run)(Daemon *daemon, FILE *out, Error *error);
} COMMANDS[] = {
    {"status", "how the server is", show_status},
    {"drain", "let games end, move the players to other servers, and take no more", drain},
    {"prune", "delete the replays of runs that are nobody's best", admin_prune},
    {"verify", "simulate every stored run again", admin_verify},
};

void admin_print_usage(FILE *out) {
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(out, "  %-28s%s\n", COMMANDS[i].name, COMMANDS[i].help);
    for (const OrderKind *kind = order_next_kind(NULL); kind != NULL; kind = order_next_kind(kind))
        if (!kind->own_account)
            fprintf(out, "  %s %-*s %s\n", kind->name, int_max(26 - (int)strlen(kind->name), 0),
                    kind->arguments, kind->help);
}

static int32_t command_named(int count, char **words) {
    for (int32_t i = 0; count > 0 && i < COUNT_OF(COMMANDS); i++)
        if (strcmp(COMMANDS[i].name, words[0]) == 0) return i;
    return -1;
}

static bool read_words(int count, char **words, OrderMessage *said, Error *error) {
    if (command_named(count, words) >= 0)
        return count == 1 || error_set(error, "the command is: admin %s", words[0]);
    for (int i = 0; i < count; i++) {
        if (!order_add_word(said, words[i], error)) return false;
        text_make_plain(said->words[i]);
    }
    return order_find_kind(said, error) != NULL;
}

bool admin_check_usage(int count, char **words, Error *error) {
    return read_words(count, words, &(OrderMessage){0}, error);
}

static void write_answer(Order *order, void *context) {
    Handover *handover = context;
    const AnswerMessage *answer = &order->answer;
    handover->good = answer->kind != ANSWER_REFUSED;
    if (!handover->good) TEXT_COPY(handover->error.text, answer->text);
    if (answer->kind == ANSWER_NOTICE) fprintf(handover->report, "%s\n", answer->value);
    if (answer->kind == ANSWER_NOTICE || answer->kind == ANSWER_DONE)
        fprintf(handover->report, "%s\n", answer->text);
    sem_post(&handover->done);
}

static void give_order(void *job) {
    Handover *handover = job;
    order_from_shell(handover->daemon->server, &handover->said, handover->report, write_answer, handover);
}

bool admin_execute(Daemon *daemon, int count, char **words, FILE *out, Error *error) {
    Handover handover = {.daemon = daemon};
    int32_t command = command_named(count, words);
    return read_words(count, words, &handover.said, error) &&
           (command >= 0 ? COMMANDS[command].run(daemon, out, error)
                         : hand_over(&handover, give_order, out, error));
}
