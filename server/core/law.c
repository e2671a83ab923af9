#include "server/core/law.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const POWER_NAMES[POWER_COUNT] = {"visitor", "player", "moderator", "host"};
const char *const RULING_NAMES[ACT_CLOSE + 1] = {"banned", "muted", "in any role", "admitted", "closed"};

static int by_subject(const void *a, const void *b) {
    const Act *first = a, *second = b;
    int order = strcmp(first->subject, second->subject);
    return order != 0 ? order : (int)first->kind - (int)second->kind;
}

bool law_load(Store *store, int64_t now, int64_t settled_at, Law *law, Error *error) {
    Window cups = {.limit = MAX_CUPS_AHEAD};
    law_clear(law);
    if ((settled_at != 0 && !store_advance_cups(store, now, settled_at, error)) ||
        !store_rulings(store, now, &law->rulings, &law->ruling_count, error) ||
        !store_cups(store, CUP_ENDED, &cups, &law->cups, error))
        return false;
    while (law->cup_count < cups.count && law->cups[law->cup_count].phase <= CUP_OPEN) law->cup_count++;
    law->unfrozen = law->cup_count < cups.count;
    if (law->rulings != NULL) qsort(law->rulings, (size_t)law->ruling_count, sizeof(Act), by_subject);
    return true;
}

void law_clear(Law *law) {
    free(law->rulings);
    free(law->cups);
    *law = (Law){0};
}

const Act *law_ruling(const Law *law, ActKind kind, const char *subject, int64_t now) {
    if (law->rulings == NULL) return NULL;
    Act wanted = {.kind = kind};
    snprintf(wanted.subject, sizeof wanted.subject, "%s", subject);
    const Act *ruling = bsearch(&wanted, law->rulings, (size_t)law->ruling_count, sizeof(Act), by_subject);
    return ruling != NULL && (ruling->until == 0 || ruling->until > now) ? ruling : NULL;
}

const Act *law_ban(const Law *law, const Client *client, int64_t now) {
    const Act *ban = law_ruling(law, ACT_BAN, key_to_text(&client->key).text, now);
    if (ban == NULL) ban = law_ruling(law, ACT_BAN, key_to_text(&client->device).text, now);
    return ban != NULL ? ban : law_ruling(law, ACT_BAN, ip_network_to_text(client->address.host).text, now);
}

bool law_hides(const Law *law, const char *level_id) {
    bool coming = false;
    for (int32_t i = 0; i < law->cup_count; i++)
        for (int32_t place = 0; place < law->cups[i].level_count; place++) {
            if (strcmp(law->cups[i].levels[place].id, level_id) != 0) continue;
            if (law->cups[i].phase == CUP_OPEN) return false;
            coming = true;
        }
    return coming;
}

int64_t law_next_moment(const Law *law) {
    int64_t next = INT64_MAX;
    for (int32_t i = 0; i < law->cup_count; i++) {
        int64_t moment = law->cups[i].phase == CUP_COMING ? law->cups[i].opens_at : law->cups[i].ends_at;
        if (moment < next) next = moment;
    }
    return next;
}

ShortText ruling_time_left(const Act *ruling, int64_t now) {
    ShortText text = {""};
    if (ruling->until != 0)
        snprintf(text.text, sizeof text.text, " for %s", span_to_text(ruling->until - now).text);
    return text;
}
