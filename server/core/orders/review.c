// Reports, and runs that are held or to be disqualified.
#include <inttypes.h>
#include <string.h>

#include "server/core/orders/order.h"

static const SlowRate REPORTS = {60, 10}; // from one address

bool may_report(Order *order) {
    return server_allow(order->server, order_client(order), &REPORTS) ||
           REFUSE(order, "that is a lot of reports; wait a minute");
}

bool write_report(Order *order, const char *subject, const char *lines) {
    StoredReport report = {.made_at = order->now};
    TEXT_COPY(report.reporter, order->act.actor);
    TEXT_COPY(report.subject, subject);
    TEXT_COPY(report.lines, lines);
    order_text(order, 2, report.reason);
    answer_say(order, ANSWER_DONE, "", "Thank you. The moderators will see your report.");
    return store_add_report(order->store, &report, &order->job.error);
}

static bool gather_lines(Order *order) {
    const Client *client = order_client(order);
    order->work = memory_alloc(REPORT_LINES_SIZE, 1);
    if (client != NULL) chat_recall(client, &order->who, order->work);
    return !key_equal(&order->who, &order->key) || REFUSE(order, "that is you");
}

static bool report_player(Order *order) {
    return write_report(order, order->act.subject, order->work);
}

bool announce_report(Order *order) {
    clients_tell_moderators(&order->server->clients, "%s has reported %s. See /reports.", order->name,
                            order->whom);
    return true;
}

static bool list_report(Order *order, StoredReport *report, bool whole) {
    char about[NAME_SIZE], reporter[NAME_SIZE], number[24];
    if (!order_label(order, report->subject, about) || !order_label(order, report->reporter, reporter))
        return false;
    snprintf(number, sizeof number, "%" PRId64, report->id);
    bool of_level = name_is_code(report->subject);
    AnswerRow *row = answer_row(order, number, about, "%s\tfrom %s\t%s", report->reason, reporter,
                                utc_to_text(report->made_at).text);
    if (!whole && report->lines[0] != '\0')
        answer_button(order, row, BUTTON_ORDER, "Chat", NULL, "reports %s", number);
    answer_button(order, row, BUTTON_ORDER, of_level ? "Level" : "Player", NULL, "%s %s",
                  of_level ? "level" : "player", report->subject);
    answer_button(order, row, BUTTON_ORDER, "Dismiss", NULL, "dismiss %s", number);
    for (char *rest = report->lines, *line;
         (whole || order->shell != NULL) && (line = strsep(&rest, "\n"))[0] != '\0' && rest != NULL;)
        answer_row(order, "", "Said", "%s", line);
    return true;
}

static bool show_reports(Order *order) {
    Window window = answer_window(order);
    StoredReport *reports;
    int32_t id = 0;
    if (order->said.count > 1 && !text_to_int(order_word(order, 1), 1, INT32_MAX, &id))
        return REFUSE(order, "a report is known by its number, not '%s'", order_word(order, 1));
    if (!store_reports(order->store, id, &window, &reports, &order->job.error)) return false;
    order->work = reports;
    if (id != 0 && window.count == 0) return REFUSE(order, "there is no report %d", id);
    answer_page(order, id != 0 ? "Report" : "Reports", "%s", window.total == 0 ? "No report is open." : "");
    answer_begin_window(order, &window);
    for (int32_t i = 0; i < window.count; i++)
        if (!list_report(order, &reports[i], id != 0)) return false;
    if (id == 0) answer_end_window(order, &window);
    return true;
}

static bool find_report(Order *order) {
    Window window = {.limit = 1};
    StoredReport *report = NULL;
    int32_t id;
    if (text_to_int(order_word(order, 1), 1, INT32_MAX, &id) &&
        !store_reports(order->store, id, &window, &report, &order->job.error))
        return false;
    order->work = report;
    if (report == NULL) return REFUSE(order, "there is no report '%s'", order_word(order, 1));
    snprintf(order->act.subject, sizeof order->act.subject, "%d", id);
    snprintf(order->whom, sizeof order->whom, "the report %d", id);
    return key_from_text(report->subject, &order->who) || find_author(order, report->subject);
}

static void offer_run(Order *order, const ListedRun *run, const char *text) {
    ShortText id = id_to_text(run->id);
    AnswerRow *row = answer_row(order, id.text, text, "%s\t%s\t%s", run->title,
                                ticks_to_text(run->ticks).text, run->reason);
    answer_button(order, row, BUTTON_WATCH, "Watch", NULL, "%s", id.text);
    if (run->reason[0] != '\0')
        answer_button(order, row, BUTTON_ORDER, "Release", NULL, "release %s", id.text);
    answer_button(order, row, BUTTON_GRAVE, "Disqualify", "Reason", "disqualify %s", id.text);
    if (run->reason[0] != '\0')
        answer_button(order, row, BUTTON_ORDER, "Player", NULL, "player %s", key_to_text(&run->key).text);
}

// With WHO, their runs that are on a board.
static bool show_runs(Order *order) {
    Window window = answer_window(order);
    ListedRun *runs;
    bool held = order->said.count == 1;
    if ((!held && !find_player(order)) ||
        !store_listed_runs(order->store, held ? NULL : &order->who, &window, &runs, &order->job.error))
        return false;
    order->work = runs;
    answer_page(order, held ? "Held runs" : "Runs", "%s",
                !held               ? "Those that are on a board, the latest first."
                : window.total == 0 ? "No run waits for review."
                                    : "A hold is a reason to look, not a proof.");
    answer_begin_window(order, &window);
    for (int32_t i = 0; i < window.count; i++) offer_run(order, &runs[i], runs[i].name);
    answer_end_window(order, &window);
    return true;
}

bool find_run(Order *order) {
    uint64_t run;
    Affected *players = order->work = memory_alloc(1, sizeof *players);
    if (!id_from_text(order_word(order, 1), &run))
        return REFUSE(order, "a run's id is 16 hexadecimal digits, as boards show it; '%s' is not",
                      order_word(order, 1));
    if (!store_run_players(order->store, run, players, &order->job.error)) return false;
    TEXT_COPY(order->act.subject, id_to_text(run).text);
    order_text(order, 2, order->act.reason);
    snprintf(order->whom, sizeof order->whom, "the run %s", order->act.subject);
    for (int32_t i = 0; i < players->count; i++) {
        char name[NAME_SIZE];
        if (!order_label(order, key_to_text(&players->keys[i]).text, name)) return false;
        snprintf(order->whom + strlen(order->whom), sizeof order->whom - strlen(order->whom), "%s%s",
                 i == 0 ? " of " : ", ", name);
    }
    return players->count > 0 || REFUSE(order, "there is no run %s", order->act.subject);
}

// Moderators may release each other's runs, but never their own.
static bool may_judge_run(Order *order) {
    const Affected *players = order->work;
    for (int32_t i = 0; i < players->count; i++) {
        order->who = players->keys[i];
        if (!is_impartial(order, &order->who, "run") ||
            (order->act.kind != ACT_RELEASE && !outranks_target(order)))
            return false;
    }
    return true;
}

static bool read_reason(Order *order) {
    order_text(order, 2, order->act.reason);
    return true;
}

static bool tell_runners(Order *order) {
    const char *news = order->act.kind == ACT_RELEASE
                           ? "A moderator has looked at your held run, and it now counts"
                       : order->act.kind == ACT_DISQUALIFY ? "A moderator has disqualified a run of yours"
                                                           : "A moderator has disqualified your runs";
    for (int32_t i = 0; i < order->affected.count; i++)
        FOR_EACH_CLIENT (client, &order->server->clients)
            if (key_equal(&client->key, &order->affected.keys[i]))
                client_tell_ruling(client, news, &order->act, order->now);
    return true;
}

const OrderKind REVIEW_ORDERS[] = {
    {"report", "WHO [REASON]", "tell the moderators, with what you heard them say", POWER_PLAYER, true, 1,
     ANY_WORDS, .begin = may_report, .read = find_player, .vet = gather_lines, .write = report_player,
     .apply = announce_report},
    {"reports", "[NUMBER]", "list the open reports, or show one", POWER_MODERATOR, .most = 1,
     .read = show_reports},
    {"dismiss", "NUMBER", "close a report", POWER_MODERATOR, .least = 1, .most = 1, .act = ACT_DISMISS,
     .done = "Dismissed", .read = find_report, .vet = outranks_target, .write = order_write_act},
    {"held", "", "list the runs that wait for review", POWER_MODERATOR, .read = show_runs},
    {"runs", "WHO", "list a player's runs that are on a board", POWER_MODERATOR, .least = 1, .most = 1,
     .read = show_runs},
    {"release", "RUN", "let a held run count", POWER_MODERATOR, .least = 1, .most = 1, .act = ACT_RELEASE,
     .done = "Released", .read = find_run, .vet = may_judge_run, .write = order_write_act,
     .apply = tell_runners},
    {"disqualify", "RUN [REASON]", "take a run off the boards, and keep it", POWER_MODERATOR, .least = 1,
     .most = ANY_WORDS, .act = ACT_DISQUALIFY, .done = "Disqualified", .read = find_run, .vet = may_judge_run,
     .write = order_write_act, .apply = tell_runners},
    {"disqualify-player", "WHO [REASON]", "the same for all of a player's", POWER_MODERATOR, .least = 1,
     .most = ANY_WORDS, .act = ACT_DISQUALIFY_PLAYER, .done = "Disqualified the runs of",
     .begin = read_reason, .read = find_player, .vet = outranks_target, .write = order_write_act,
     .apply = tell_runners},
    {0},
};
