#include "client/tool/errand.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

// The session gives up by itself on a server that does not answer.
static bool come_online(Session *session, Error *error) {
    for (int64_t until_us = os_now_us() + TOOL_PATIENCE_US; session_welcome(session) == NULL;
         os_sleep_us(TOOL_POLL_US)) {
        if (session_is_over(session)) return error_set(error, "%s", session_status(session)->why.text);
        if (os_now_us() > until_us) return error_set(error, "the server did not answer in time");
        session_update(session, os_now_us(), NULL, NULL);
    }
    return true;
}

static bool dial(Errand *errand, const SessionDef *def, Error *error) {
    session_destroy(errand->session);
    errand->session = session_create(def, os_now_us());
    return come_online(errand->session, error);
}

// Asking for any other name than the key has would rename the player, so a visitor finds that out first.
static bool choose_name(Errand *errand, const SessionDef *def, const char *given, Error *error) {
    Error cause;
    if (given != NULL) {
        TEXT_COPY(errand->name, given);
        return name_parse(given, &(Name){0}, &cause) || error_set(error, "--name: %s", cause.text);
    }
    if (!dial(errand, def, error) || !errand_say(errand, "name", NULL, (Bytes){0}, error)) return false;
    json_t *settings = json_load_file(path_join(errand->profile.folder.text, "settings.json").text, 0, NULL);
    const char *known = errand->answer->value,
               *in_game = json_string_value(json_object_get(settings, "name"));
    if (known[0] != '\0')
        snprintf(errand->name, NAME_SIZE, "%.*s", (int)strcspn(known, "#"), known);
    else if (in_game != NULL && in_game[0] != '\0')
        TEXT_COPY(errand->name, in_game);
    else
        snprintf(errand->name, NAME_SIZE, "Baker %.8s", key_to_text(&def->key.public_key).text);
    json_decref(settings);
    return true;
}

bool errand_begin(Errand *errand, const ToolOptions *options, ErrandKind kind, Error *error) {
    *errand = (Errand){.profile.key = key_generate()};
    Profile *profile = &errand->profile;
    SessionDef def = {.name = errand->name, .password = options->password};
    PublicKey server_key;
    bool has_profile = kind != ERRAND_STRANGER, known = false;
    if (!tool_server(options, &def, error) ||
        (has_profile && (!profile_open(profile, options->profile, error) ||
                         !profile_server_key(profile, options->connect, &server_key, &known, error))))
        return false;
    def.key = profile->key;
    def.known_server_key = known ? &server_key : NULL;
    return (kind != ERRAND_PLAYER || choose_name(errand, &def, options->name, error)) &&
           dial(errand, &def, error) &&
           (!has_profile || known ||
            profile_trust_server(profile, options->connect, &session_status(errand->session)->server_key,
                                 error));
}

bool errand_ask(Errand *errand, const OrderMessage *order, Bytes upload, Error *error) {
    int32_t number = session_order(errand->session, order, upload);
    free(errand->answer);
    for (int64_t until_us = os_now_us() + TOOL_PATIENCE_US;
         (errand->answer = session_take_answer(errand->session, number)) == NULL && os_now_us() < until_us;
         os_sleep_us(TOOL_POLL_US))
        session_update(errand->session, os_now_us(), NULL, NULL);
    if (errand->answer != NULL && errand->answer->kind != ANSWER_REFUSED) return true;
    error_set(error, "%s",
              errand->answer != NULL ? errand->answer->text : "the server did not answer in time");
    return false;
}

bool errand_say(Errand *errand, const char *word, const char *argument, Bytes upload, Error *error) {
    OrderMessage order = {0};
    return order_add_word(&order, word, error) &&
           (argument == NULL || order_add_word(&order, argument, error)) &&
           errand_ask(errand, &order, upload, error);
}

int errand_end(Errand *errand, bool good, const Error *error) {
    free(errand->answer);
    session_destroy(errand->session);
    return good ? EXIT_SUCCESS : tool_fail(error);
}

bool errand_may_write(const char *path, Error *error) {
    Bytes empty = {0};
    bool may = path == NULL || !os_exists(path) || os_read_file(path, 0, &empty, error);
    free(empty.data);
    return may || error_set(error, "%s exists, so it is kept; give --out another name", path);
}
