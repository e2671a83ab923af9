#include "server/admin.h"

#include <semaphore.h>
#include <string.h>

#include "server/room.h"
#include "shared/base/text.h"
#include "shared/replay/replay.h"

typedef struct Order Order;

// A command has up to three stages, each of which may be missing and may refuse.
typedef struct {
    const char *name, *arguments, *help;
    int32_t min_words;
    bool takes_text;                              // any words after those are one text
    bool (*prepare)(Order *order, Store *reader); // on the admin's thread
    bool (*write)(Order *order, Store *store);    // on the writer's
    bool (*apply)(Order *order, Server *server);  // on the tick thread
} AdminCommand;

struct Order {
    Job job;
    const AdminCommand *command;
    sem_t done;
    FILE *out; // for prepare(); later stages must not wait on a reader, and write to `report`
    FILE *report;
    const char *target;
    char text[NOTE_SIZE];
    Ban who;
    Name name;
};

static bool find_player(Order *order, Store *reader) {
    PlayerMatches matches;
    if (key_from_text(order->target, &order->who.key)) return true;
    if (!store_find_players(reader, order->target, &matches, &order->job.error)) return false;
    if (matches.count == 1) {
        order->who.key = matches.players[0].key;
        return true;
    }
    for (int32_t i = 0; i < matches.count; i++)
        fprintf(order->out, "%s  %s\n", key_to_text(&matches.players[i].key).text, matches.players[i].name);
    return error_set(&order->job.error,
                     matches.count == 0 ? "no player has the name or key '%s'"
                                        : "'%s' fits several players; give a key",
                     order->target);
}

static bool find_player_or_address(Order *order, Store *reader) {
    const char *target = order->target;
    TEXT_COPY(order->who.reason, order->text);
    order->who.banned_at = os_unix_seconds();
    int32_t dots = 0;
    for (const char *letter = target; *letter != '\0'; letter++) dots += *letter == '.';
    order->who.by_address = dots == 3 && strspn(target, "0123456789.") == strlen(target);
    if (!order->who.by_address) return find_player(order, reader);
    Address address;
    bool good = address_resolve(target, &address, &order->job.error);
    order->who.host = good ? address.host : 0;
    return good;
}

static bool show_status(Order *order, Server *server) {
    WorkerStatus store = worker_status(server->writer);
    fprintf(order->report,
            "name     %s\naddress  %s\nup       %lld s\nplayers  %d of %d\nrooms    %d\nlevels   %d\nstore   "
            " %s, %d writes waiting\n",
            server->config.name, address_to_text(net_address(server->net)).text,
            (long long)(os_unix_seconds() - server->started_at), server->player_count,
            server->config.max_players, server->room_count, server->catalog.count,
            store.stuck ? "failing" : "working", store.waiting);
    return true;
}

static bool show_players(Order *order, Server *server) {
    for (const Client *client = server->clients; client != NULL; client = client->next)
        if (client->state == CLIENT_PLAYER)
            fprintf(order->report, "%.16s\t%s\t%s\t%d ms\t%s%s\n", key_to_text(&client->key).text,
                    client->name.shown, address_to_text(client->address).text,
                    client->peer != NULL ? net_peer_stats(client->peer).ping_ms : 0,
                    client->member != NULL ? client->member->room->course->id : "-",
                    client->peer == NULL ? "\taway" : "");
    return true;
}

static bool say(Order *order, Server *server) {
    for (const Client *client = server->clients; client != NULL; client = client->next)
        if (client->state == CLIENT_PLAYER)
            client_tell(server, client, "%s%s%s", order->target, order->text[0] != '\0' ? " " : "",
                        order->text);
    return true;
}

static int32_t dismiss_target(const Order *order, Server *server, Refused what, const char *why) {
    int32_t count = 0;
    for (Client *client = server->clients, *next; client != NULL; client = next) {
        next = client->next;
        if (!ban_covers(&order->who, client)) continue;
        client_dismiss(server, client, what, why);
        count++;
    }
    return count;
}

static bool kick(Order *order, Server *server) {
    Error why;
    error_set(&why, "The host has put you off this server%s%s", order->text[0] != '\0' ? ": " : ".",
              order->text);
    return dismiss_target(order, server, REFUSED_HELLO, why.text) > 0 ||
           error_set(&order->job.error, "'%s' is not connected", order->target);
}

static bool write_ban(Order *order, Store *store) {
    return store_add_ban(store, &order->who, &order->job.error);
}

static bool write_unban(Order *order, Store *store) {
    bool found;
    return store_remove_ban(store, &order->who, &found, &order->job.error) &&
           (found || error_set(&order->job.error, "'%s' is not banned", order->target));
}

static bool apply_unban(Order *order, Server *server) {
    for (int32_t i = 0; i < server->ban_count; i++) {
        const Ban *ban = &server->bans[i];
        if (ban->by_address == order->who.by_address &&
            (ban->by_address ? ban->host == order->who.host : key_equal(&ban->key, &order->who.key)))
            server->bans[i--] = server->bans[--server->ban_count];
    }
    return true;
}

static bool apply_ban(Order *order, Server *server) {
    apply_unban(order, server);
    server->bans = memory_resize(server->bans, (size_t)server->ban_count + 1, sizeof(Ban));
    server->bans[server->ban_count++] = order->who;
    for (Client *client = server->clients, *next; client != NULL; client = next) {
        next = client->next;
        if (ban_covers(&order->who, client)) greeting_dismiss_banned(server, client, &order->who);
    }
    return true;
}

static bool show_bans(Order *order, Server *server) {
    for (int32_t i = 0; i < server->ban_count; i++) {
        const Ban *ban = &server->bans[i];
        AddressText address = address_to_text((Address){ban->host, 0});
        address.text[strcspn(address.text, ":")] = '\0';
        fprintf(order->report, "%s\t%s\n", ban->by_address ? address.text : key_to_text(&ban->key).text,
                ban->reason);
    }
    return true;
}

static bool prepare_rename(Order *order, Store *reader) {
    return name_parse(order->text, &order->name, &order->job.error) && find_player(order, reader);
}

static bool write_rename(Order *order, Store *store) {
    bool done;
    return store_rename(store, &order->who.key, &order->name, &done, &order->job.error) &&
           (done || error_set(&order->job.error, "the player is unknown, or another owns the name '%s'",
                              order->name.shown));
}

static bool apply_rename(Order *order, Server *server) {
    Account *account = account_of_key(server, &order->who.key);
    if (account != NULL) {
        account->stored.renamed = true;
        TEXT_COPY(account->stored.name, order->name.shown);
    }
    for (Client *client = server->clients; client != NULL; client = client->next) {
        if (client->state != CLIENT_PLAYER || !ban_covers(&order->who, client)) continue;
        client->name = order->name;
        greeting_send_welcome(server, client, true);
        client_tell(server, client, "The host of this server has named you %s.", client->name.shown);
        if (client->member != NULL) client->member->room->roster_changed = true;
    }
    return true;
}

static bool remove_run(Order *order, Store *store) {
    uint64_t run;
    bool found;
    if (!id_from_text(order->target, &run))
        return error_set(&order->job.error,
                         "a run's id is 16 hexadecimal digits, as boards show it; '%s' is not",
                         order->target);
    return store_remove_run(store, run, &found, &order->job.error) &&
           (found || error_set(&order->job.error, "there is no run %s", order->target));
}

static bool write_erase(Order *order, Store *store) {
    bool found;
    return store_erase_player(store, &order->who.key, &found, &order->job.error) &&
           (found || error_set(&order->job.error, "no player has that key"));
}

static bool apply_erase(Order *order, Server *server) {
    Account *account = account_of_key(server, &order->who.key);
    if (account != NULL) account->gear_unsaved = false;
    dismiss_target(order, server, REFUSED_HELLO, "The host has erased what this server kept of you.");
    return true;
}

static bool verify_run(const RunCursor *cursor, Store *reader, PathScratch *scratch, Error *error) {
    Bytes run, pack;
    if (!store_replay(reader, cursor->id, &run, &pack, error)) return false;
    Bytes file = replay_join(run, pack);
    Replay *replay = run.size > 0 ? replay_decode(file.data, file.size, error) : NULL;
    bool good = run.size == 0 || // removed meanwhile
                (replay != NULL && replay_verify(replay, replay->level, scratch, error) &&
                 ((replay->head.ticks == cursor->ticks && replay->head.loot == cursor->loot &&
                   replay->head.level_hash == cursor->level_hash) ||
                  error_set(error, "the board's figures are not the replay's")));
    replay_free(replay);
    free(file.data);
    free(run.data);
    free(pack.data);
    return good;
}

static bool verify_all(Order *order, Store *reader) {
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int32_t good = 0, bad = 0, older = 0;
    bool read = true;

    for (RunCursor cursor = {0}; admin_still_wanted(order->out) &&
                                 (read = store_next_run(reader, &cursor, &order->job.error)) &&
                                 cursor.id != 0;) {
        Error error;
        if (cursor.rules_version != MODES[cursor.mode].rules_version) {
            older++;
        } else if (verify_run(&cursor, reader, scratch, &error)) {
            good++;
        } else {
            bad++;
            fprintf(order->out, "%s on %s: %s\n", id_to_text(cursor.id).text, cursor.level_id, error.text);
        }
    }
    free(scratch);
    fprintf(order->out, "%d runs verified, %d failed, %d from other rules\n", good, bad, older);
    return read && (bad == 0 || error_set(&order->job.error,
                                          "%d runs do not verify; remove-run takes one off the boards", bad));
}

static const AdminCommand COMMANDS[] = {
    {"status", "", "how the server is", 0, false, NULL, NULL, show_status},
    {"players", "", "key, name, address, ping and level of each", 0, false, NULL, NULL, show_players},
    {"say", "TEXT", "tell every player", 1, true, NULL, NULL, say},
    {"kick", "WHO [REASON]", "disconnect a player, or an address", 1, true, find_player_or_address, NULL,
     kick},
    {"ban", "WHO [REASON]", "and keep them out", 1, true, find_player_or_address, write_ban, apply_ban},
    {"unban", "WHO", "let them in again", 1, false, find_player_or_address, write_unban, apply_unban},
    {"bans", "", "list the bans", 0, false, NULL, NULL, show_bans},
    {"rename", "WHO NAME", "give a player a name that they cannot change", 1, true, prepare_rename,
     write_rename, apply_rename},
    {"remove-run", "RUN", "take a run off the boards", 1, false, NULL, remove_run, NULL},
    {"erase", "WHO", "remove a player's names, progress and results", 1, false, find_player, write_erase,
     apply_erase},
    {"verify", "", "simulate every stored run again", 0, false, verify_all, NULL, NULL},
};

void admin_print_usage(FILE *out) {
    for (const AdminCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++)
        fprintf(out, "  %s %-*s%s\n", command->name, 27 - (int)strlen(command->name), command->arguments,
                command->help);
}

static const AdminCommand *find_command(int count, char **words, Error *error) {
    for (const AdminCommand *command = COMMANDS; count > 0 && command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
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

static bool write_order(Job *job, const Workbench *bench) {
    return ((Order *)job)->command->write((Order *)job, bench->store);
}

static void apply_order(Job *job, Server *server) {
    Order *order = (Order *)job;
    if (!job->failed && order->command->apply != NULL) job->failed = !order->command->apply(order, server);
    sem_post(&order->done);
}

static bool hand_over(Order *order, Server *server) {
    if (order->command->write != NULL && worker_status(server->writer).stuck)
        return error_set(&order->job.error,
                         "the database cannot be written just now; the server's log says why");
    char *report = NULL;
    size_t size = 0;
    order->report = open_memstream(&report, &size);
    sem_init(&order->done, 0, 0);
    if (order->command->write != NULL)
        worker_post(server->writer, &order->job);
    else
        inbox_post(server->inbox, &order->job);
    while (sem_wait(&order->done) != 0) continue;
    sem_destroy(&order->done);
    fclose(order->report);
    fputs(report, order->out);
    free(report);
    return !order->job.failed;
}

bool admin_execute(Server *server, int count, char **words, FILE *out, Error *error) {
    Order order = {.job = {.work = write_order, .finish = apply_order},
                   .command = find_command(count, words, error),
                   .out = out};
    if (order.command == NULL) return false;
    order.target = count > 1 ? words[1] : "";
    for (int i = 2; i < count; i++) {
        size_t used = strlen(order.text);
        snprintf(order.text + used, sizeof order.text - used, "%s%s", i > 2 ? " " : "", words[i]);
    }
    text_make_plain(order.text);
    bool good = true;
    if (order.command->prepare != NULL) {
        Store *reader = store_open(server->config.data.text, STORE_READER, &order.job.error);
        good = reader != NULL && order.command->prepare(&order, reader);
        if (reader != NULL) store_close(reader);
    }
    good = good && hand_over(&order, server);
    if (good && order.command->min_words > 0) {
        fputs("Done.\n", out);
        log_line("the host ordered: %s %s %s", words[0], order.target, order.text);
    }
    *error = order.job.error;
    return good;
}
