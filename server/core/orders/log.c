// The moderators' log, and undoing what is in it.
#include <inttypes.h>
#include <string.h>

#include "server/core/orders/order.h"

// For the value 0, and for any other.
static const char *const DEEDS[ACT_KIND_COUNT][2] = {
    [ACT_BAN] = {"unbanned", "banned"},
    [ACT_MUTE] = {"unmuted", "muted"},
    [ACT_POWER] = {"took the role from", "gave a role to"},
    [ACT_ADMIT] = {"expelled", "admitted"},
    [ACT_CLOSE] = {"closed the room"},
    [ACT_KICK] = {"kicked"},
    [ACT_LIST] = {"removed the level", "accepted the level"},
    [ACT_DISQUALIFY] = {"disqualified the run"},
    [ACT_DISQUALIFY_PLAYER] = {"disqualified the runs of"},
    [ACT_RELEASE] = {"released the run"},
    [ACT_DISMISS] = {"dismissed the report"},
    [ACT_SCHEDULE] = {"scheduled the cup"},
    [ACT_CANCEL] = {"cancelled the cup"},
    [ACT_INVITE] = {"made an invitation"},
    [ACT_RENAME] = {"renamed"},
    [ACT_REMOVE_RUN] = {"removed the run"},
    [ACT_ERASE] = {"erased a player"},
    [ACT_UNDO] = {"undid the act"},
};

static bool describe(Order *order, const Act *act, char *text, size_t size) {
    char actor[NAME_SIZE] = "The host", subject[NAME_SIZE];
    if ((act->actor[0] != '\0' && !order_label(order, act->actor, actor)) ||
        !order_label(order, act->subject, subject))
        return false;
    bool by_address =
        (act->kind == ACT_BAN || act->kind == ACT_KICK) && !key_from_text(act->subject, &(PublicKey){0});
    if (by_address && order->power < POWER_HOST) TEXT_COPY(subject, "an address");
    const char *const *deeds = DEEDS[act->kind >= 0 && act->kind < ACT_KIND_COUNT ? act->kind : ACT_UNDO];
    bool made = act->kind == ACT_LIST ? act->value == LISTING_LISTED : act->value != 0;
    snprintf(text, size, "%s %s%s%s%s", actor, deeds[made && deeds[1] != NULL], subject[0] != '\0' ? " " : "",
             subject, ruling_time_left(act, act->made_at).text);
    return true;
}

static bool show_log(Order *order) {
    Window window = answer_window(order);
    Act *acts;
    if (!store_acts(order->store, &window, &acts, &order->job.error)) return false;
    order->work = acts;
    answer_page(order, "Log", "%s",
                window.total == 0 ? "Nothing has been done yet." : "The latest first. Times are in UTC.");
    answer_begin_window(order, &window);
    for (int32_t i = 0; i < window.count; i++) {
        const Act *act = &acts[i];
        char text[2 * NOTE_SIZE], number[24];
        if (!describe(order, act, text, sizeof text)) return false;
        snprintf(number, sizeof number, "%" PRId64, act->id);
        AnswerRow *row = answer_row(order, number, text, "%s%s\t%s\t%s%s", order->shell == NULL ? "act " : "",
                                    order->shell == NULL ? number : "", utc_to_text(act->made_at).text,
                                    act->reason, act->undone ? "\tundone" : "");
        if (act_can_be_undone(act) && act->power <= order->power)
            answer_button(order, row, BUTTON_GRAVE, "Undo", NULL, "undo %s", number);
    }
    answer_end_window(order, &window);
    return true;
}

typedef struct {
    Act act;
    Affected runners;
} Undoing;

static bool find_act(Order *order) {
    Undoing *undoing = order->work = memory_alloc(1, sizeof *undoing);
    int32_t id;
    uint64_t run;
    if (!text_to_int(order_word(order, 1), 1, INT32_MAX, &id))
        return REFUSE(order, "an act is known by its number in the log, not '%s'", order_word(order, 1));
    snprintf(order->act.subject, sizeof order->act.subject, "%d", id);
    if (!store_find_act(order->store, id, &undoing->act, &order->job.error)) return false;
    if (undoing->act.kind ==
        ACT_CLOSE) { // its name may be a private room's code, which stays out of the server's log
        TEXT_COPY(order->whom, "the closing of a room");
        return true;
    }
    return describe(order, &undoing->act, order->whom, sizeof order->whom) &&
           (undoing->act.kind != ACT_LIST || find_author(order, undoing->act.subject)) &&
           (!id_from_text(undoing->act.subject, &run) ||
            store_run_players(order->store, run, &undoing->runners, &order->job.error));
}

static bool may_undo(Order *order) {
    const Undoing *undoing = order->work;
    if (undoing->act.power > order->power)
        return REFUSE(order, "only the host can undo what the host has done");
    for (int32_t i = 0; i < undoing->runners.count; i++)
        if (!is_impartial(order, &undoing->runners.keys[i], "run")) return false;
    if (undoing->act.kind == ACT_LIST) return is_impartial(order, &order->who, "level");
    return !key_from_text(undoing->act.subject, &order->who) || outranks_target(order);
}

static bool follow_undo(Order *order) {
    const Act *act = &((const Undoing *)order->work)->act;
    if (act->kind == ACT_LIST) guests_refresh(order->server, act->subject);
    if (act->kind == ACT_RENAME) recheck_key(order->server, &order->who);
    return true;
}

const OrderKind LOG_ORDERS[] = {
    {"log", "", "every act, and who did it", POWER_MODERATOR, .read = show_log},
    {"undo", "NUMBER", "undo an act of the log", POWER_MODERATOR, .least = 1, .most = 1, .act = ACT_UNDO,
     .done = "Undid this:", .read = find_act, .vet = may_undo, .write = order_write_act,
     .apply = follow_undo},
    {0},
};
