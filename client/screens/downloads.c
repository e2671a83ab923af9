#include "client/screens/downloads.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    APART_US = SECOND_US / 4,
    RETRY_US = 5 * SECOND_US, // after a refusal, another version, or no answer
    FRESH_US = 60 * SECOND_US,
    STEM_SIZE = 64,
};

static const AnswerMessage *usable(const Download *download, uint64_t hash) {
    const AnswerMessage *answer = download->answer;
    bool whole = answer && answer->kind == ANSWER_FILE && answer->level_count > 0;
    return whole && (hash == 0 || answer->levels[0].entry.hash == hash) ? answer : NULL;
}

static const Download *find(const Downloads *downloads, const char *code) {
    for (int age = 0; age < DOWNLOADS_KEPT; age++) {
        const Download *kept = &downloads->kept[(downloads->newest + DOWNLOADS_KEPT - age) % DOWNLOADS_KEPT];
        if (kept->answer && strcmp(kept->code, code) == 0) return kept;
    }
    return NULL;
}

const AnswerMessage *downloads_get(Downloads *downloads, Session *session, int64_t now_us, const char *code,
                                   uint64_t hash) {
    if (!name_is_code(code)) return NULL;
    Download *newest = &downloads->kept[downloads->newest];
    if (downloads->asked != 0 && (newest->answer = session_take_answer(session, downloads->asked)))
        downloads->asked = 0;
    const Download *found = find(downloads, code);
    const AnswerMessage *answer = found ? usable(found, hash) : NULL;
    bool settled =
        found && ((answer && hash != 0) || now_us - found->asked_at_us < (answer ? FRESH_US : RETRY_US));
    if (settled ||
        (newest->code[0] && now_us - newest->asked_at_us < (downloads->asked ? RETRY_US : APART_US)))
        return answer;
    downloads->newest = (downloads->newest + 1) % DOWNLOADS_KEPT;
    newest = &downloads->kept[downloads->newest];
    OrderMessage order = {.count = 2, .words = {"download"}};
    TEXT_COPY(order.words[1], code);
    if (newest == found) answer = NULL;
    free(newest->answer);
    *newest = (Download){.asked_at_us = now_us};
    TEXT_COPY(newest->code, order.words[1]);
    downloads->asked = session_order(session, &order, (Bytes){0});
    return answer;
}

void downloads_clear(Downloads *downloads) {
    for (int i = 0; i < DOWNLOADS_KEPT; i++) free(downloads->kept[i].answer);
    *downloads = (Downloads){0};
}

Path download_path(const char *folder, const char *stem, const char *extension) {
    char safe[STEM_SIZE], name[STEM_SIZE + 32];
    size_t length = 0;
    TEXT_COPY(safe, stem);
    text_make_plain(safe);
    for (const char *at = safe; *at; at++) {
        if (isalnum((unsigned char)*at) || (unsigned char)*at >= 0x80)
            safe[length++] = *at;
        else if (length > 0 && safe[length - 1] != '-')
            safe[length++] = '-';
    }
    safe[length - (length > 0 && safe[length - 1] == '-')] = '\0';
    if (!safe[0]) TEXT_COPY(safe, "download");
    snprintf(name, sizeof name, "%s%s", safe, extension);
    for (int number = 2; os_exists(path_join(folder, name).text); number++)
        snprintf(name, sizeof name, "%s-%d%s", safe, number, extension);
    return path_join(folder, name);
}
