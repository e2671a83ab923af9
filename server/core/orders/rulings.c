// Orders that decide who may come in, speak and moderate.
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "server/core/orders/order.h"

enum { INVITATION_LETTERS = 12, INVITATION_SECONDS = 7 * SECONDS_PER_DAY, MOST_INVITED = 10000 };

// TIME is one word, or a number and its unit. In a shell, a reason may begin with a number too.
static bool read_time_and_reason(Order *order) {
    const char *word = order_word(order, 2);
    char two[NOTE_SIZE];
    snprintf(two, sizeof two, "%s%s", word, order_word(order, 3));
    int64_t seconds = 0;
    int32_t taken = strcasecmp(word, "forever") == 0 || span_from_text(word, &seconds) ? 1
                    : isdigit((unsigned char)word[0]) && span_from_text(two, &seconds) ? 2
                                                                                       : 0;
    if (taken == 0 && order->shell == NULL && isdigit((unsigned char)word[0]))
        return REFUSE(order, "a time is like 30m, 2h, 7d or forever, not '%s'", word);
    order->act.until = seconds > 0 ? order->now + seconds : 0;
    order_text(order, 2 + taken, order->act.reason);
    return true;
}

// Nobody changes what their better has ruled.
static bool may_rule(Order *order) {
    const Act *standing = law_ruling(&order->server->law, order->act.kind, order->act.subject, order->now);
    if (!order->by_address && !outranks_target(order)) return false;
    if (standing == NULL && order->act.value == 0)
        return REFUSE(order, "%s is not %s", order->whom, RULING_NAMES[order->act.kind]);
    if (standing != NULL && standing->power > order->power) return REFUSE(order, HOST_HAS_RULED);
    size_t length = strlen(order->whom);
    snprintf(order->whom + length, sizeof order->whom - length, "%s",
             ruling_time_left(&order->act, order->now).text);
    return true;
}

static bool tell_target(Order *order) {
    FOR_EACH_CLIENT (client, &order->server->clients) {
        if (client->state != CLIENT_PLAYER || !is_target(order, client)) continue;
        if (order->by_address) note_connected(order, client);
        if (order->act.kind == ACT_MUTE)
            client_tell_ruling(client, order->act.value != 0 ? "You are muted" : "You may speak again",
                               &order->act, order->now);
        if (order->act.kind == ACT_POWER)
            client_tell(client, "You are now a %s here. /menu shows what you can do.",
                        POWER_NAMES[int_max(order->act.value, POWER_PLAYER)]);
    }
    return true;
}

static bool read_role(Order *order) {
    for (Power power = POWER_MODERATOR; power <= POWER_HOST; power++)
        if (strcasecmp(order_word(order, 2), POWER_NAMES[power]) == 0) order->act.value = (int32_t)power;
    return order->act.value != 0 ||
           REFUSE(order, "a role is moderator or host, not '%s'", order_word(order, 2));
}

static bool invite(Order *order) {
    int64_t seconds = INVITATION_SECONDS;
    if (order_word(order, 1)[0] != '\0' &&
        !text_to_int(order_word(order, 1), 1, MOST_INVITED, &order->act.value))
        return REFUSE(order, "an invitation is for 1 to %d people, not '%s'", MOST_INVITED,
                      order_word(order, 1));
    if (order_word(order, 2)[0] != '\0' && !span_from_text(order_word(order, 2), &seconds))
        return REFUSE(order, "a time is like 30m, 2h or 7d, not '%s'", order_word(order, 2));
    order->act.until = order->now + seconds;
    CodeText code = code_random(INVITATION_LETTERS, true);
    snprintf(order->whom, sizeof order->whom, "%d, for %s", order->act.value, span_to_text(seconds).text);
    answer_say(order, ANSWER_NOTICE, code.text,
               "This admits %d %s, until %s UTC. They enter it in place of a password.", order->act.value,
               order->act.value == 1 ? "person" : "people", utc_to_text(order->act.until).text);
    return store_invite(order->store, code.text, &order->act, &order->job.error);
}

static int newest_first(const void *a, const void *b) {
    const Act *first = a, *second = b;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
           : first->id < second->id    ? 1
                                       : -1;
}

static bool list_ruling(Order *order, const Act *ruling, bool is_key) {
    static const char *const LIFTS[][2] = {[ACT_BAN] = {"Unban", "unban"},
                                           [ACT_MUTE] = {"Unmute", "unmute"},
                                           [ACT_POWER] = {"Revoke", "revoke"},
                                           [ACT_ADMIT] = {"Expel", "expel"}};
    ShortText left = ruling_time_left(ruling, order->now);
    char label[NAME_SIZE];
    if (order->kind->value != 0 && order->shell != NULL) {
        answer_row(order, ruling->subject, ruling->reason, "%s", left.text + (left.text[0] != '\0'));
        return true;
    }
    if (!order_label(order, ruling->subject, label)) return false;
    AnswerRow *row =
        answer_row(order, is_key ? ruling->subject : NULL, label, "%s%s\t%s",
                   ruling->kind == ACT_POWER ? POWER_NAMES[int_clamp(ruling->value, 0, POWER_HOST)]
                                             : RULING_NAMES[ruling->kind],
                   left.text, ruling->reason);
    if (ruling->kind == ACT_CLOSE)
        answer_button(order, row, BUTTON_ORDER, "Reopen", NULL, "undo %lld", (long long)ruling->id);
    else
        answer_button(order, row, BUTTON_GRAVE, LIFTS[ruling->kind][0], NULL, "%s %s", LIFTS[ruling->kind][1],
                      ruling->subject);
    return true;
}

// With a value, the bans alone.
static bool show_rulings(Order *order) {
    Act *rulings;
    int32_t count;
    if (!store_rulings(order->store, order->now, &rulings, &count, &order->job.error)) return false;
    order->work = rulings;
    answer_page(order, order->kind->value != 0 ? "Bans" : "Rulings", "%s", "");
    if (rulings != NULL) qsort(rulings, (size_t)count, sizeof *rulings, newest_first);
    for (int32_t i = 0; rulings != NULL && i < count; i++) {
        bool is_key = key_from_text(rulings[i].subject, &(PublicKey){0});
        bool is_address = rulings[i].kind == ACT_BAN && !is_key;
        if ((order->kind->value != 0 && rulings[i].kind != ACT_BAN) ||
            (is_address && order->power < POWER_HOST))
            continue;
        if (!list_ruling(order, &rulings[i], is_key)) return false;
    }
    return true;
}

#define RULING(kind, made, verb, find)                                               \
    .act = (kind), .value = (made), .done = (verb), .read = (find), .vet = may_rule, \
    .write = order_write_act, .apply = tell_target

const OrderKind RULING_ORDERS[] = {
    {"mute", "WHO [TIME] [REASON]", "stop their chat and their publishing", POWER_MODERATOR, .least = 1,
     .most = ANY_WORDS, .begin = read_time_and_reason, RULING(ACT_MUTE, 1, "Muted", find_player)},
    {"unmute", "WHO", "let them speak again", POWER_MODERATOR, .least = 1, .most = 1,
     RULING(ACT_MUTE, 0, "Unmuted", find_player)},
    {"ban", "WHO [TIME] [REASON]", "keep a player out, on all their keys, or an address", POWER_MODERATOR,
     .least = 1, .most = ANY_WORDS, .begin = read_time_and_reason,
     RULING(ACT_BAN, 1, "Banned", find_player_or_address)},
    {"unban", "WHO", "let them in again", POWER_MODERATOR, .least = 1, .most = 1,
     RULING(ACT_BAN, 0, "Unbanned", find_player_or_address)},
    {"bans", "", "list the bans", POWER_MODERATOR, .value = 1, .read = show_rulings},
    {"rulings", "", "list the bans, mutes, roles, admitted keys and closed rooms", POWER_MODERATOR,
     .read = show_rulings},
    {"invite", "[PEOPLE] [TIME]", "make a code that admits so many (1, for 7d)", POWER_MODERATOR, .most = 2,
     .act = ACT_INVITE, .value = 1, .done = "Invited", .write = invite},
    {"admit", "WHO", "let a key in without an invitation", POWER_MODERATOR, .least = 1, .most = 1,
     RULING(ACT_ADMIT, 1, "Admitted", find_player)},
    {"expel", "WHO", "take an admission back", POWER_MODERATOR, .least = 1, .most = 1,
     RULING(ACT_ADMIT, 0, "Expelled", find_player)},
    {"grant", "WHO moderator|host", "give a player that role", POWER_HOST, .least = 2, .most = 2,
     .begin = read_role, RULING(ACT_POWER, 0, "Gave the role to", find_player)},
    {"revoke", "WHO", "take their role away", POWER_HOST, .least = 1, .most = 1,
     RULING(ACT_POWER, 0, "Took the role from", find_player)},
    {0},
};
