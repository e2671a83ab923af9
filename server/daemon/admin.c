#include <string.h>

#include "server/daemon/admin_order.h"

void admin_join_words(char text[NOTE_SIZE], char **words, int count) {
    text[0] = '\0';
    for (int i = 0; i < count; i++)
        snprintf(text + strlen(text), NOTE_SIZE - strlen(text), "%s%s", i > 0 ? " " : "", words[i]);
    text_make_plain(text);
}

static const AdminCommand *const TABLES[] = {PLAYER_COMMANDS, RUN_COMMANDS};

void admin_print_usage(FILE *out) {
    for (int32_t i = 0; i < COUNT_OF(TABLES); i++)
        for (const AdminCommand *command = TABLES[i]; command->name != NULL; command++)
            fprintf(out, "  %s %-*s%s\n", command->name, 27 - (int)strlen(command->name), command->arguments,
                    command->help);
}

static const AdminCommand *find_command(int count, char **words, Error *error) {
    for (int32_t i = 0; count > 0 && i < COUNT_OF(TABLES); i++)
        for (const AdminCommand *command = TABLES[i]; command->name != NULL; command++) {
            if (strcmp(command->name, words[0]) != 0) continue;
            if (count > command->min_words &&
                count <= (command->takes_text ? ADMIN_MAX_WORDS : command->min_words + 1))
                return command;
            error_set(error, "the command is: admin %s %s", command->name, command->arguments);
            return NULL;
        }
    error_set(error, "there is no admin command '%s'", count > 0 ? words[0] : "");
    return NULL;
}

bool admin_check_usage(int count, char **words, Error *error) {
    return find_command(count, words, error) != NULL;
}

static bool write_order(void *job, Store *store, Error *error) {
    (void)error; // it is the order's own
    return ((Order *)job)->command->write(job, store);
}

static void apply_order(void *job) {
    Order *order = job;
    if (!order->job.failed && order->command->apply != NULL)
        order->job.failed = !order->command->apply(order, order->daemon->server);
    sem_post(&order->done);
}

bool admin_hand_over(Order *order) {
    if (order->command->write != NULL && worker_status(order->daemon->writer).stuck)
        return error_set(&order->job.error,
                         "the database cannot be written just now; the server's log says why");
    char *report = NULL;
    size_t size = 0;
    order->report = open_memstream(&report, &size);
    sem_init(&order->done, 0, 0);
    if (order->command->write != NULL)
        store_job_post(&order->daemon->server->writer, &order->job);
    else
        worker_post(order->daemon->orders, &order->job.job);
    while (sem_wait(&order->done) != 0) continue;
    sem_destroy(&order->done);
    fclose(order->report);
    fputs(report, order->out);
    free(report);
    return !order->job.failed;
}

bool admin_execute(Daemon *daemon, int count, char **words, FILE *out, Error *error) {
    Order order = {.job = {.call = write_order, .job.finish = apply_order},
                   .daemon = daemon,
                   .command = find_command(count, words, error),
                   .out = out};
    if (order.command == NULL) return false;
    order.target = count > 1 ? words[1] : "";
    order.words = words + 1;
    order.count = count - 1;
    admin_join_words(order.text, words + 2, count - 2);
    bool good = true;
    if (order.command->prepare != NULL) {
        Store *reader = store_open(daemon->config.data.text, STORE_READER, &order.job.error);
        good = reader != NULL && order.command->prepare(&order, reader);
        if (reader != NULL) store_close(reader);
    }
    good = good && admin_hand_over(&order) &&
           (order.command->conclude == NULL || order.command->conclude(&order));
    if (good && order.command->done != NULL) {
        fprintf(out, "%s %s.\n", order.command->done, order.whom);
        log_line("the host's order: %s %s%s%s", order.command->done,
                 strcmp(words[0], "erase") == 0 ? "a player" : order.whom,
                 order.who.reason[0] != '\0' ? ": " : "", order.who.reason);
    }
    *error = order.job.error;
    return good;
}
