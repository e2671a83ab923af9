#include "server/daemon/backups.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/store/store.h"

#define LINE_LOCKED "  password  yes\n"
#define LINE_USUAL_FOLDER "  data      the default folder\n"
#define LINE_RESTORED "  restored, and not started since\n"

static bool names_folder(const ConfigSource *source) {
    for (int32_t i = 0; i < SETTING_COUNT; i++)
        if (SETTINGS[i].offset == offsetof(Config, data) && source->flags[i] != NULL) return true;
    return source->file != NULL;
}

static void put_line(FILE *out, const char *label, const char *value, const char *otherwise) {
    Path plain = path_join("", value != NULL && value[0] != '\0' ? value : otherwise);
    text_make_plain(plain.text);
    fprintf(out, "  %-10s%s\n", label, plain.text);
}

static bool write_note(const Config *config, const char *text, Error *error) {
    return os_write_file(path_join(config->data.text, STORE_SETUP_FILE).text, text, strlen(text), FILE_SECRET,
                         error);
}

void setup_note(const ConfigSource *source, const Config *config) {
    if (config->core.solo) return;
    SetupText note = {{0}};
    FILE *out = fmemopen(note.text, sizeof note.text - sizeof LINE_RESTORED, "w");
    if (out == NULL) abort(); // memory has run out
    bool usual = strcmp(config->data.text, config_defaults().data.text) == 0;
    put_line(out, "server", config->core.name, "");
    put_line(out, "password", config->core.password[0] != '\0' ? "yes" : NULL, "none");
    put_line(out, "data", usual ? NULL : config->data.text, "the default folder");
    put_line(out, "settings", source->file, "flags only");
    put_line(out, "levels", config->levels.text, "the built-in ones only");
    fclose(out);
    Error ignored; // a full disk must not stop a server
    write_note(config, note.text, &ignored);
}

bool setup_check(const Config *config, Error *error) {
    Path path = path_join(config->data.text, STORE_SETUP_FILE);
    if (config->core.password[0] != '\0' || !os_exists(path.text)) return true;
    Bytes note;
    if (!os_read_file(path.text, sizeof(SetupText), &note, error)) return false;
    bool opened =
        strstr((char *)note.data, LINE_LOCKED) != NULL && strstr((char *)note.data, LINE_RESTORED) != NULL;
    free(note.data);
    return !opened ||
           error_set(error,
                     "this server was restored from one that had a password, and has none. Give it one, "
                     "or delete %s to let everyone in",
                     path.text);
}

static void print_setup(const SetupText *note) {
    const char *restored = strstr(note->text, LINE_RESTORED);
    printf("%.*s", restored != NULL ? (int)(restored - note->text) : (int)sizeof note->text, note->text);
    if (note->text[0] == '\0')
        puts("  The server left no note of its name and settings, or of whether it had a password.");
    puts("A backup holds the database and the server's key. It does NOT hold the settings, the password or "
         "added levels.");
}

bool backup_save(const ConfigSource *source, const Config *config, const char *file, Error *error) {
    const char *folder = config->data.text;
    if (!names_folder(source) && !store_is_in_use(folder))
        return error_set(
            error,
            "no server is running with the default data folder, so say which to back up: give the "
            "server's own --config or --data, or --data %s",
            folder);
    SetupText note;
    if (!store_backup(folder, file, error) || !store_backup_setup(file, &note, error)) return false;
    printf("Backed up %s to %s\n", folder, file);
    print_setup(&note);
    return true;
}

static void print_orders(const Restoration *done) {
    if (done->kept.text[0] != '\0') printf("The database that it replaced is now %s\n", done->kept.text);
    if (done->orders_known || done->bans + done->erased > 0)
        printf("Applied again from that database: bans %d, erasures %d.\n", done->bans, done->erased);
    if (!done->orders_known)
        puts("There is no full record here of who was erased or banned since the backup: erase and ban them "
             "again.");
    puts("All else since the backup is undone, such as a disqualification, a new role or the removal of a "
         "key.");
}

bool backup_restore(const ConfigSource *source, const Config *config, const char *file, Error *error) {
    const char *folder = config->data.text;
    SetupText note;
    if (!store_backup_setup(file, &note, error)) return false;
    if (!names_folder(source) && note.text[0] != '\0' && strstr(note.text, LINE_USUAL_FOLDER) == NULL)
        return error_set(
            error,
            "%s is not from the default data folder, so say where to restore it: give the server's own "
            "--config or --data, or --data %s",
            file, folder);
    size_t length = strlen(note.text);
    if (length > 0 && strstr(note.text, LINE_RESTORED) == NULL)
        snprintf(note.text + length, sizeof note.text - length, LINE_RESTORED);
    Restoration done;
    if (!store_restore(folder, file, &note, &done, error)) return false;
    printf("Restored %s from %s\n", folder, file);
    print_setup(&note);
    if (config->core.password[0] == '\0')
        puts(strstr(note.text, LINE_LOCKED) != NULL
                 ? "The server will not start until it is given a password."
                 : "Unless it is started with a password, the server is open to everyone.");
    print_orders(&done);
    return true;
}
