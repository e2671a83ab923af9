#include "server/admin.h"

#include <semaphore.h>
#include <string.h>

#include "server/room.h"
#include "shared/base/text.h"
#include "shared/replay/replay.h"

typedef struct Order Order;

// A command has up to four stages, each of which may be missing and may refuse.
typedef struct {
    const char *name, *arguments, *help;
    const char *done; // what it did to its target, if it has one
    int32_t min_words;
    bool takes_text;                                // any words after those are one text
    bool (*prepare)(Order *order, Store *reader);   // on the admin's thread
    bool (*write)(Order *order, Store *store);      // on the writer's
    bool (*apply)(Order *order, Server *server);    // on the tick thread
    bool (*conclude)(Order *order, Server *server); // on the admin's again
} AdminCommand;

struct Order {
    Job job;
    const AdminCommand *command;
    sem_t done;
    FILE *out; // for prepare(); later stages must not wait on a reader, and write to `report`
    FILE *report;
    char **words; // after the command
    int count;
    const char *target;
    char text[NOTE_SIZE];
    char whom[2 * NOTE_SIZE]; // the target, as it was understood
    Ban who;
    Name name;
    uint64_t run;
    Pruning pruning;
};

static void join_words(char text[NOTE_SIZE], char **words, int count) {
    text[0] = '\0';
    for (int i = 0; i < count; i++)
        snprintf(text + strlen(text), NOTE_SIZE - strlen(text), "%s%s", i > 0 ? " " : "", words[i]);
    text_make_plain(text);
}

// Lists those whom the text fits. Gives false only if the store fails.
static bool list_matches(Order *order, Store *reader, const char *text, int32_t *count) {
    PlayerMatches matches;
    if (!store_find_players(reader, text, &matches, &order->job.error)) return false;
    for (int32_t i = 0; i < matches.count; i++)
        fprintf(order->out, "%s  %s\n", key_to_text(&matches.players[i].key).text, matches.players[i].name);
    *count += matches.count;
    return true;
}

// `ban Rye Crust spamming` may be meant for "Rye Crust".
static bool is_unmistakable(Order *order, Store *reader) {
    int32_t others = 0;
    char name[NOTE_SIZE];
    for (int count = 2; count <= order->count; count++) {
        join_words(name, order->words, count);
        if (!list_matches(order, reader, name, &others)) return false;
    }
    return others == 0 ||
           error_set(&order->job.error,
                     "nothing was done, since '%s' may be the start of a player's name, as listed. Put a "
                     "whole name in quotes, and the words after it too, or give a key",
                     order->target);
}

static bool find_player(Order *order, Store *reader) {
    PlayerMatches matches;
    if (!is_unmistakable(order, reader) ||
        !store_find_players(reader, order->target, &matches, &order->job.error))
        return false;
    if (matches.count == 1) {
        order->who.key = matches.players[0].key;
    } else if (!key_from_text(order->target, &order->who.key)) {
        int32_t count = 0;
        return list_matches(order, reader, order->target, &count) &&
               error_set(&order->job.error,
                         count == 0 ? "no player has the name or key '%s'"
                                    : "'%s' fits several players; give a key",
                         order->target);
    }
    snprintf(order->whom, sizeof order->whom, "%s, with the key %.16s",
             matches.count == 1 ? matches.players[0].name : "an unknown player",
             key_to_text(&order->who.key).text);
    return true;
}

static bool find_player_or_address(Order *order, Store *reader) {
    const char *target = order->target;
    TEXT_COPY(order->who.reason, order->text);
    order->who.banned_at = os_unix_seconds();
    int32_t dots = 0;
    for (const char *letter = target; *letter != '\0'; letter++) dots += *letter == '.';
    order->who.by_address = dots == 3 && strspn(target, "0123456789.:") == strlen(target);
    if (!order->who.by_address) return find_player(order, reader);
    Address address;
    if (!is_unmistakable(order, reader) || !address_resolve(target, &address, &order->job.error))
        return false;
    // Quoting cannot settle this one, so an address with a port is always an address.
    int32_t namesakes = 0;
    if (!list_matches(order, reader, target, &namesakes)) return false;
    if (namesakes > 0)
        return error_set(&order->job.error,
                         "'%s' is also a player's name; give their key, or %s:1 for the address", target,
                         target);
    order->who.host = address.host;
    snprintf(order->whom, sizeof order->whom, "the address %.*s", (int)strcspn(target, ":"), target);
    return true;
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
    snprintf(order->whom, sizeof order->whom, "%d players", server->player_count);
    return true;
}

static void report_dismissal(const Order *order, const Client *client) {
    if (client->state == CLIENT_PLAYER && order->who.by_address)
        fprintf(order->report, "%s was connected from there.\n", client->name.shown);
}

static int32_t dismiss_target(const Order *order, Server *server, Refused what, const char *why) {
    int32_t count = 0;
    for (Client *client = server->clients, *next; client != NULL; client = next) {
        next = client->next;
        if (!ban_covers(&order->who, client)) continue;
        report_dismissal(order, client);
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
        if (!ban_covers(&order->who, client)) continue;
        report_dismissal(order, client);
        greeting_dismiss_banned(server, client, &order->who);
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
    if (!find_player(order, reader) || !name_parse(order->text, &order->name, &order->job.error))
        return false;
    snprintf(order->whom + strlen(order->whom), NOTE_SIZE, ", to %s", order->name.shown);
    return true;
}

static bool pass_on_remark(Order *order, const Store *store) {
    if (store_remark(store)[0] != '\0') fprintf(order->report, "%s\n", store_remark(store));
    return true;
}

static bool write_rename(Order *order, Store *store) {
    bool done;
    return store_rename(store, &order->who.key, &order->name, &done, &order->job.error) &&
           pass_on_remark(order, store) &&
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

// `*replay` is NULL where it was not kept, or does not open.
static bool read_replay(Store *reader, uint64_t id, Replay **replay, bool *kept, Error *error) {
    Bytes run, pack;
    if (!store_replay(reader, id, &run, &pack, error)) return false;
    Bytes file = replay_join(run, pack);
    *kept = run.size > 0;
    *replay = *kept ? replay_decode(file.data, file.size, error) : NULL;
    free(file.data);
    free(run.data);
    free(pack.data);
    return true;
}

static bool find_run(Order *order, Store *reader) {
    Replay *replay;
    bool kept;
    if (!id_from_text(order->target, &order->run))
        return error_set(&order->job.error,
                         "a run's id is 16 hexadecimal digits, as boards show it; '%s' is not",
                         order->target);
    if (!read_replay(reader, order->run, &replay, &kept, &order->job.error)) return false;
    snprintf(order->whom, sizeof order->whom, "the run %s", order->target);
    for (int32_t seat = 0, named = 0; replay != NULL && seat < WORLD_MAX_PLAYERS; seat++)
        if (replay->head.names[seat][0] != '\0')
            snprintf(order->whom + strlen(order->whom), sizeof order->whom - strlen(order->whom), "%s%s",
                     named++ == 0 ? " of " : ", ", replay->head.names[seat]);
    replay_free(replay);
    return true;
}

static bool remove_run(Order *order, Store *store) {
    bool found;
    return store_remove_run(store, order->run, &found, &order->job.error) &&
           (found || error_set(&order->job.error, "there is no run %s", order->target));
}

static bool write_erase(Order *order, Store *store) {
    bool found;
    return store_erase_player(store, &order->who.key, &found, &order->job.error) &&
           pass_on_remark(order, store) && (found || error_set(&order->job.error, "no player has that key"));
}

static bool apply_erase(Order *order, Server *server) {
    Account *account = account_of_key(server, &order->who.key);
    if (account != NULL) account->gear_unsaved = false;
    for (Client *client = server->clients; client != NULL; client = client->next)
        if (ban_covers(&order->who, client))
            client->name = (Name){.shown = "an erased player"}; // for the log
    dismiss_target(order, server, REFUSED_HELLO, "The host has erased what this server kept of you.");
    return true;
}

static bool erase_from_copies(Order *order, Server *server) {
    int32_t count = 0;
    bool done = store_erase_from_copies(server->config.data.text, &order->who.key, &count, &order->job.error);
    if (count > 0) fprintf(order->out, "Erased them from %d earlier databases in the data folder.\n", count);
    return done;
}

static bool prune_a_little(Order *order, Store *store) {
    return store_prune(store, &order->pruning, &order->job.error);
}

static bool hand_over(Order *order, Server *server);

// Runs are saved between the steps.
static bool prune_the_rest(Order *order, Server *server) {
    while (!order->pruning.done && admin_still_wanted(order->out))
        if (!hand_over(order, server)) return false;
    snprintf(order->whom, sizeof order->whom, "%lld replays, of %lld bytes",
             (long long)order->pruning.replays, (long long)order->pruning.bytes);
    return true;
}

static bool verify_run(const RunCursor *cursor, Store *reader, PathScratch *scratch, bool *kept,
                       Error *error) {
    Replay *replay;
    if (!read_replay(reader, cursor->id, &replay, kept, error)) return false;
    bool good = !*kept || (replay != NULL && replay_verify(replay, replay->level, scratch, error) &&
                           ((replay->head.ticks == cursor->ticks && replay->head.loot == cursor->loot &&
                             replay->head.level_hash == cursor->level_hash) ||
                            error_set(error, "the board's figures are not the replay's")));
    replay_free(replay);
    return good;
}

static bool verify_all(Order *order, Store *reader) {
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int32_t good = 0, bad = 0, older = 0, bare = 0;
    bool read = true;

    for (RunCursor cursor = {0}; admin_still_wanted(order->out) &&
                                 (read = store_next_run(reader, &cursor, &order->job.error)) &&
                                 cursor.id != 0;) {
        Error error;
        bool kept;
        if (cursor.rules_version != MODES[cursor.mode].rules_version) {
            older++;
        } else if (verify_run(&cursor, reader, scratch, &kept, &error)) {
            ++*(kept ? &good : &bare);
        } else {
            bad++;
            fprintf(order->out, "%s on %s: %s\n", id_to_text(cursor.id).text, cursor.level_id, error.text);
        }
    }
    free(scratch);
    fprintf(order->out, "%d runs verified, %d failed, %d from other rules, %d without a replay\n", good, bad,
            older, bare);
    return read && (bad == 0 || error_set(&order->job.error,
                                          "%d runs do not verify; remove-run takes one off the boards", bad));
}

static const AdminCommand COMMANDS[] = {
    {"status", "", "how the server is", .apply = show_status},
    {"players", "", "key, name, address, ping and level of each", .apply = show_players},
    {"say", "TEXT", "tell every player", "Told", 1, true, .apply = say},
    {"kick", "WHO [REASON]", "disconnect a player, or an address", "Kicked", 1, true, find_player_or_address,
     .apply = kick},
    {"ban", "WHO [REASON]", "and keep them out", "Banned", 1, true, find_player_or_address, write_ban,
     .apply = apply_ban},
    {"unban", "WHO", "let them in again", "Unbanned", 1, false, find_player_or_address, write_unban,
     .apply = apply_unban},
    {"bans", "", "list the bans", .apply = show_bans},
    {"rename", "WHO NAME", "give a player a name that they cannot change", "Renamed", 1, true, prepare_rename,
     write_rename, .apply = apply_rename},
    {"remove-run", "RUN", "take a run off the boards", "Removed", 1, false, find_run, .write = remove_run},
    {"erase", "WHO", "remove a player's names, progress and results", "Erased", 1, false, find_player,
     write_erase, apply_erase, erase_from_copies},
    {"prune", "", "delete the replays of runs that are nobody's best", "Pruned", .write = prune_a_little,
     .conclude = prune_the_rest},
    {"verify", "", "simulate every stored run again", .prepare = verify_all},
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
    order.words = words + 1;
    order.count = count - 1;
    join_words(order.text, words + 2, count - 2);
    bool good = true;
    if (order.command->prepare != NULL) {
        Store *reader = store_open(server->config.data.text, STORE_READER, &order.job.error);
        good = reader != NULL && order.command->prepare(&order, reader);
        if (reader != NULL) store_close(reader);
    }
    good = good && hand_over(&order, server) &&
           (order.command->conclude == NULL || order.command->conclude(&order, server));
    if (good && order.command->done != NULL) {
        fprintf(out, "%s %s.\n", order.command->done, order.whom);
        log_line("the host's order: %s %s%s%s", order.command->done,
                 order.command->apply == apply_erase ? "a player" : order.whom,
                 order.who.reason[0] != '\0' ? ": " : "", order.who.reason);
    }
    *error = order.job.error;
    return good;
}
