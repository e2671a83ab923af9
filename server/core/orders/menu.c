// The pages that lead to the other orders.
#include <string.h>

#include "server/core/orders/order.h"

static void lead_to(Order *order, const char *text, int32_t waiting, const char *detail, const char *line) {
    AnswerRow *row = waiting > 0 ? answer_row(order, line, text, "%d waiting", waiting)
                                 : answer_row(order, line, text, "%s", detail);
    row->own = waiting > 0;
    answer_button(order, row, BUTTON_ORDER, "Open", NULL, "%s", line);
}

static bool show_menu(Order *order) {
    Backlog backlog = {0};
    answer_page(order, "Community", "%s", "");
    lead_to(order, "Cups", 0, "Levels played for points, against the clock", "cups");
    if (order_asker(order) != NULL)
        lead_to(order, "My account", 0, "Other devices, a recovery code, my data", "account");
    if (order->power < POWER_MODERATOR) return true;
    if (!store_backlog(order->store, &backlog, &order->job.error)) return false;
    lead_to(order, "Reports", backlog.reports, "None is open", "reports");
    lead_to(order, "New levels", backlog.levels, "None waits for review", "waiting");
    lead_to(order, "Held runs", backlog.runs, "None waits for review", "held");
    lead_to(order, "Players", 0, "Who is here now", "players");
    lead_to(order, "Rooms", 0, "Watch one, or close it", "rooms");
    lead_to(order, "Rulings", 0, "Who is banned, muted, admitted or in charge", "rulings");
    lead_to(order, "Log", 0, "Every act, who did it, and a way to undo it", "log");
    AnswerRow *row = answer_row(order, NULL, "The server", "%s", "");
    answer_button(order, row, BUTTON_ORDER, "Announce", "Text", "say");
    answer_button(order, row, BUTTON_ORDER, "Invite", "How many people=1|Good for=7d", "invite");
    answer_button(order, row, BUTTON_ORDER, "Find", "Name or key", "player");
    answer_button(order, row, BUTTON_ORDER, "Reload", NULL, "reload");
    return true;
}

static bool show_help(Order *order) {
    answer_page(order, "Orders", "Type one in the chat, after a /. Put a name with spaces in quotes.");
    for (const OrderKind *kind = order_next_kind(NULL); kind != NULL; kind = order_next_kind(kind)) {
        char usage[NOTE_SIZE];
        snprintf(usage, sizeof usage, "%s %s", kind->name, kind->arguments);
        if (kind->power <= order->power && !(kind->own_account && order->shell != NULL))
            answer_row(order, NULL, usage, "%s", kind->help);
    }
    return true;
}

const OrderKind MENU_ORDERS[] = {
    {"menu", "", "the community's pages", .read = show_menu},
    {"help", "", "list these orders", .begin = show_help},
    {0},
};
