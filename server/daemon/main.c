#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "server/core/log.h"
#include "server/daemon/admin.h"
#include "server/daemon/backups.h"
#include "server/daemon/os_process.h"
#include "server/store/postgres/postgres.h"

enum { EXIT_USAGE = 2 };
enum { FLAG_CONFIG = SETTING_COUNT, FLAG_SOLO, FLAG_ATTACHED, FLAG_HELP, FLAG_VERSION };

static void print_usage(void) {
    puts("Usage: undercrust-server [OPTIONS]                 run a server\n"
         "       undercrust-server [OPTIONS] admin COMMAND   give a running one an order\n"
         "       undercrust-server [OPTIONS] backup FILE     copy its database and key, even while it runs\n"
         "       undercrust-server [OPTIONS] restore FILE    put a backup back, while it is stopped\n"
         "       undercrust-server [OPTIONS] copy-to URL     move its data to PostgreSQL, while it is "
         "stopped\n"
         "Give each command the server's own --config or --data.\n\n"
         "Settings, which are also the keys of the INI file:");
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        printf("  --%s %-*s%s\n", setting->name, 25 - (int)strlen(setting->name),
               setting->value_name != NULL ? setting->value_name : "", setting->help);
    puts("\nOther options:\n"
         "  --config FILE               an INI file; flags override it\n"
         "  --solo                      play levels that a client sends, unranked\n"
         "  --attached                  print the address, and stop when standard input closes\n"
         "  --help, --version\n\n"
         "Admin commands. WHO is a name, a key or its first digits, or an IP address. TIME is like 30m, 2h "
         "or 7d:");
    admin_print_usage(stdout);
    puts("\nSIGHUP reloads the settings and levels. SIGTERM saves everything and stops.\n"
         "Exit status: 0 done, 1 refused or failed, 2 wrong usage.");
}

static int fail(int status, Error *error) {
    text_make_plain(error->text);
    if (error->text[0] != '\0') fprintf(stderr, "undercrust-server: %s\n", error->text);
    if (status == EXIT_USAGE) fputs("Try 'undercrust-server --help'.\n", stderr);
    return status;
}

static int serve(const ConfigSource *source, bool attached) {
    Error error;
    Config config;
    if (!config_load(source, &config, &error) || !setup_check(&config, &error))
        return fail(EXIT_FAILURE, &error);
    process_catch_signals();
    Daemon *daemon = daemon_create(source, os_now_us(), &error);
    if (daemon == NULL) return fail(EXIT_FAILURE, &error);
    setup_note(source, &config);
    if (attached) {
        puts(address_to_text(net_address(daemon->udp)).text);
        fflush(stdout);
    }
    process_run(daemon, attached);
    daemon_destroy(daemon);
    log_line("stopped, with everything saved");
    return EXIT_SUCCESS;
}

static bool copy_to(const Config *config, const char *url, Error *error) {
    Copied copied;
    if (!store_copy_to_postgres(config->data.text, url, &copied, error)) return false;
    printf("Copied the server's key and %lld rows of %d tables from %s, and read them all back.\n"
           "Start the server with that database from now on. The one in the folder is left as it was.\n",
           (long long)copied.rows, copied.tables, config->data.text);
    return true;
}

static int run_command(const ConfigSource *source, int count, char **words) {
    Error error;
    bool is_admin = strcmp(words[0], "admin") == 0, is_backup = strcmp(words[0], "backup") == 0,
         is_copy = strcmp(words[0], "copy-to") == 0;
    if (!is_admin && (count != 2 || (!is_backup && !is_copy && strcmp(words[0], "restore") != 0))) {
        error_set(&error,
                  "the commands are 'admin COMMAND', 'backup FILE', 'restore FILE' and 'copy-to URL'");
        return fail(EXIT_USAGE, &error);
    }
    if (is_admin && !admin_check_usage(count - 1, words + 1, &error)) return fail(EXIT_USAGE, &error);
    Config config;
    if (!config_load(source, &config, &error)) return fail(EXIT_FAILURE, &error);
    bool done =
        is_admin  ? admin_request(config.data.text, count - 1, words + 1, stdout, &error)
        : is_copy ? copy_to(&config, words[1], &error)
        : config.database[0] != '\0' || os_exists(path_join(config.data.text, STORE_MEMBER_FILE).text)
            ? error_set(&error,
                        "this server's data is in PostgreSQL; use pg_dump and pg_restore, as cluster.md says")
        : is_backup ? backup_save(source, &config, words[1], &error)
                    : backup_restore(source, &config, words[1], &error);
    return done ? EXIT_SUCCESS : fail(EXIT_FAILURE, &error);
}

int main(int argc, char **argv) {
    struct option known[FLAG_VERSION + 2] = {[FLAG_CONFIG] = {"config", required_argument, NULL, FLAG_CONFIG},
                                             [FLAG_SOLO] = {"solo", no_argument, NULL, FLAG_SOLO},
                                             [FLAG_ATTACHED] = {"attached", no_argument, NULL, FLAG_ATTACHED},
                                             [FLAG_HELP] = {"help", no_argument, NULL, FLAG_HELP},
                                             [FLAG_VERSION] = {"version", no_argument, NULL, FLAG_VERSION}};
    for (int32_t i = 0; i < SETTING_COUNT; i++)
        known[i] = (struct option){SETTINGS[i].name,
                                   SETTINGS[i].value_name != NULL ? required_argument : no_argument, NULL, i};
    ConfigSource source = {0};
    Config trial = config_defaults();
    Error error = {{0}};
    bool attached = false;
    for (int flag; (flag = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        switch (flag) {
        case FLAG_CONFIG: source.file = optarg; break;
        case FLAG_SOLO: source.solo = true; break;
        case FLAG_ATTACHED: attached = true; break;
        case FLAG_HELP: print_usage(); return EXIT_SUCCESS;
        case FLAG_VERSION: puts("undercrust-server " UNDERCRUST_VERSION); return EXIT_SUCCESS;
        case '?': return fail(EXIT_USAGE, &error);
        default:
            source.flags[flag] = SETTINGS[flag].value_name != NULL ? optarg : "yes";
            if (!config_set(&trial, &SETTINGS[flag], source.flags[flag], &error))
                return fail(EXIT_USAGE, &error);
        }
    }
    return optind < argc ? run_command(&source, argc - optind, argv + optind) : serve(&source, attached);
}
