#include "client/tool/errand.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

static bool choose_name(Errand *errand, const char *given, bool may_invent, Error *error) {
    Name name;
    Error cause;
    if (given != NULL && !name_parse(given, &name, &cause)) return error_set(error, "--name: %s", cause.text);
    if (given != NULL)
        TEXT_COPY(errand->name, given);
    else
        tool_recall_name(&errand->profile, errand->name);
    if (errand->name[0] == '\0' && may_invent)
        snprintf(errand->name, NAME_SIZE, "Baker %.8s", key_to_text(&errand->profile.key.public_key).text);
    return errand->name[0] != '\0' ||
           error_set(error,
                     "the profile in %s has no name yet; give --name, as you are called on that server",
                     errand->profile.folder.text);
}

// The session gives up by itself on a server that does not answer.
static bool come_online(Session *session, Error *error) {
    for (int64_t until_us = os_now_us() + TOOL_PATIENCE_US; session_welcome(session) == NULL;
         os_sleep_us(TOOL_POLL_US)) {
        const SessionStatus *status = session_status(session);
        if (status->state >= SESSION_KEY_CHANGED) return error_set(error, "%s", status->why.text);
        if (os_now_us() > until_us) return error_set(error, "the server did not answer in time");
        session_update(session, os_now_us(), NULL, NULL);
    }
    return true;
}

bool errand_begin(Errand *errand, const ToolOptions *options, ErrandKind kind, Error *error) {
    *errand = (Errand){.profile.key = key_generate()};
    Profile *profile = &errand->profile;
    SessionDef def = {.name = errand->name, .password = options->password};
    PublicKey server_key;
    bool has_profile = kind != ERRAND_STRANGER, known = false;
    bool is_new = has_profile && !profile_read(profile, options->profile, error);
    if (!tool_server(options, &def, error) ||
        (has_profile && (!profile_open(profile, options->profile, error) ||
                         !profile_server_key(profile, options->connect, &server_key, &known, error))) ||
        (kind >= ERRAND_PLAYER &&
         !choose_name(errand, options->name, is_new || kind == ERRAND_AUTHOR, error)))
        return false;
    def.key = profile->key;
    def.known_server_key = known ? &server_key : NULL;
    errand->session = session_create(&def, os_now_us());
    return come_online(errand->session, error) &&
           (kind < ERRAND_PLAYER || tool_remember_name(profile, errand->name, error)) &&
           (!has_profile || known ||
            profile_trust_server(profile, options->connect, &session_status(errand->session)->server_key,
                                 error));
}

bool errand_ask(Errand *errand, const OrderMessage *order, Bytes upload, Error *error) {
    int32_t number = session_order(errand->session, order, upload);
    free(errand->answer);
    for (int64_t until_us = os_now_us() + TOOL_PATIENCE_US;
         (errand->answer = session_take_answer(errand->session, number)) == NULL; os_sleep_us(TOOL_POLL_US)) {
        if (os_now_us() > until_us) return error_set(error, "the server did not answer in time");
        session_update(errand->session, os_now_us(), NULL, NULL);
    }
    return errand->answer->kind != ANSWER_REFUSED || error_set(error, "%s", errand->answer->text);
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
