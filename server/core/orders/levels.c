// Finding, liking and judging the levels that players have published.
#include <string.h>
#include <strings.h>

#include "server/core/orders/order.h"

static const char *const STATES[LISTING_COUNT] = {"waits for review", "listed", "withdrawn",
                                                  "removed by a moderator"};

static void list_level(Order *order, const PublishedLevel *level) {
    const LevelEntry *entry = &level->entry;
    AnswerRow *row = answer_row(order, NULL, entry->title, "%s\tby %s\t%s\t%d liked, %d played\t%s",
                                entry->id, entry->author, MODES[entry->mode]->name, level->likes,
                                level->plays, STATES[level->listing]);
    answer_button(order, row, BUTTON_PLAY, "Play", NULL, "%s", entry->id);
    if (level->listing == LISTING_WAITING)
        answer_button(order, row, BUTTON_ORDER, "Accept", NULL, "accept %s %d", entry->id, level->version);
    if (level->listing == LISTING_WAITING)
        answer_button(order, row, BUTTON_GRAVE, "Remove", "Reason", "remove-level %s", entry->id);
    answer_button(order, row, BUTTON_ORDER, "More", NULL, "level %s", entry->id);
}

// As rows for a page, or as levels for the game's own screen.
static bool show_shelf(Order *order, Shelf shelf, int32_t search_from, const char *title) {
    bool as_rows = title != NULL || order->shell != NULL;
    Window window = answer_window(order);
    if (!as_rows) window.limit = ANSWER_LEVELS;
    char search[NOTE_SIZE];
    order_text(order, search_from, search);
    PublishedLevel *levels = order->work = memory_alloc((size_t)window.limit, sizeof *levels);
    if (!store_shelf(order->store, shelf, search, order_asker(order), &window, levels, &order->job.error))
        return false;
    answer_page(order, title != NULL ? title : "Players' levels", "%s",
                window.total == 0 ? "There are none." : "");
    answer_begin_window(order, &window);
    for (int32_t i = 0; i < window.count; i++) (as_rows ? list_level : answer_level)(order, &levels[i]);
    answer_end_window(order, &window);
    return true;
}

static bool show_levels(Order *order) {
    for (Shelf shelf = 0; shelf < SHELF_WAITING; shelf++)
        if (strcasecmp(order_word(order, 1), SHELF_NAMES[shelf]) == 0)
            return show_shelf(order, shelf, 2, NULL);
    return REFUSE(order, "levels are listed by new, liked, played, author or mine, not '%s'",
                  order_word(order, 1));
}

static bool show_authors(Order *order) {
    return show_shelf(order, SHELF_AUTHOR, 1, "Their levels");
}

static bool show_waiting(Order *order) {
    return show_shelf(order, SHELF_WAITING, 1, "New levels");
}

// One that cannot be played is known only to its author and the moderators.
static bool find_level(Order *order) {
    FoundLevel *found = order->work = memory_alloc(1, sizeof *found);
    TEXT_COPY(order->act.subject, code_as_typed(order_word(order, 1)).text);
    if (!store_published(order->store, order->act.subject, order_asker(order), found, &order->job.error))
        return false;
    order->file = found->pack;
    order->who = found->author_key;
    snprintf(order->whom, sizeof order->whom, "the level %s", found->level.entry.title);
    return found_is_playable(found) ||
           (found->author != 0 && (found->level.own != 0 || order->power >= POWER_MODERATOR)) ||
           REFUSE(order, "no level has the code %s", order->act.subject);
}

static void offer_review(Order *order, const PublishedLevel *level) {
    const char *code = level->entry.id;
    AnswerRow *row = answer_row(order, NULL, "Review", "%s", STATES[level->listing]);
    if (level->listing != LISTING_LISTED)
        answer_button(order, row, BUTTON_ORDER, "Accept", NULL, "accept %s %d", code, level->version);
    if (level->listing != LISTING_REMOVED)
        answer_button(order, row, BUTTON_GRAVE, "Remove", "Reason", "remove-level %s", code);
    answer_button(order, row, BUTTON_ORDER, "Author", NULL, "player %s", key_to_text(&order->who).text);
}

static bool show_level(Order *order) {
    if (!find_level(order)) return false;
    const FoundLevel *found = order->work;
    const PublishedLevel *level = &found->level;
    const char *code = level->entry.id;
    answer_page(order, level->entry.title, "By %s. Its code is %s.", level->entry.author, code);
    answer_level(order, level);
    AnswerRow *row =
        answer_row(order, NULL, "The level", "version %d, of %s\tauthor time %s\t%s", level->version,
                   day_to_text(level->day).text, ticks_to_text(level->entry.medals[MEDAL_AUTHOR]).text,
                   found->hidden ? "hidden until its cup opens" : STATES[level->listing]);
    if (found_is_playable(found)) answer_button(order, row, BUTTON_PLAY, "Play", NULL, "%s", code);
    if (found_is_playable(found)) answer_button(order, row, BUTTON_BOARD, "Boards", NULL, "%s", code);
    row = answer_row(order, NULL, "Players", "%d played it, and %d liked it", level->plays, level->likes);
    if (level->played != 0)
        answer_button(order, row, BUTTON_ORDER, level->liked != 0 ? "Unlike" : "Like", NULL, "%s %s",
                      level->liked != 0 ? "unlike" : "like", code);
    if (level->own == 0)
        answer_button(order, row, BUTTON_ORDER, "Report", "What is wrong?", "report-level %s", code);
    else if (level->listing <= LISTING_LISTED)
        answer_button(order, row, BUTTON_GRAVE, "Withdraw", NULL, "withdraw %s", code);
    if (order->power >= POWER_MODERATOR && level->listing != LISTING_WITHDRAWN) offer_review(order, level);
    return true;
}

static bool download(Order *order) {
    if (!find_level(order)) return false;
    const FoundLevel *found = order->work;
    answer_say(order, ANSWER_FILE, found->level.entry.id, "%s", found->level.entry.title);
    answer_level(order, &found->level);
    return found_is_playable(found) || REFUSE(order, "that level cannot be played now");
}

static bool like(Order *order) {
    if (!store_like(order->store, &order->key, code_as_typed(order_word(order, 1)).text,
                    order->kind->value != 0, &order->job.error) ||
        !find_level(order))
        return false;
    answer_level(order, &((const FoundLevel *)order->work)->level);
    return true;
}

static bool report_level(Order *order) {
    return write_report(order, order->act.subject, "");
}

static bool withdraw(Order *order) {
    return store_withdraw(order->store, &order->key, order->act.subject, &order->job.error);
}

static bool may_judge(Order *order) {
    if (order->act.value == LISTING_REMOVED) order_text(order, 2, order->act.reason);
    if (order->act.value == LISTING_LISTED && order->said.count > 2 &&
        !text_to_int(order_word(order, 2), 1, INT32_MAX, &order->act.earlier))
        return REFUSE(order, "a version is a number, not '%s'", order_word(order, 2));
    return is_impartial(order, &order->who, "level") &&
           (order->act.value == LISTING_LISTED || outranks_target(order));
}

static bool follow_change(Order *order) {
    guests_refresh(order->server, order->act.subject);
    char news[NOTE_SIZE];
    snprintf(news, sizeof news, "A moderator has %s your level %s",
             order->act.value == LISTING_LISTED ? "accepted" : "removed",
             ((const FoundLevel *)order->work)->level.entry.title);
    FOR_EACH_CLIENT (client, &order->server->clients)
        if (order->act.id != 0 && is_target(order, client))
            client_tell_ruling(client, news, &order->act, order->now);
    return true;
}

const OrderKind LEVEL_ORDERS[] = {
    {"levels", "new|liked|played|author|mine [SEARCH]", "list players' levels", .least = 1, .most = ANY_WORDS,
     .read = show_levels},
    {"levels-by", "NAME", "list one author's", .least = 1, .most = ANY_WORDS, .read = show_authors},
    {"level", "CODE", "show one", .least = 1, .most = 1, .read = show_level},
    {"download", "CODE", "fetch one", POWER_VISITOR, true, 1, 1, .read = download},
    {"like", "CODE", "like one that you have played", POWER_PLAYER, true, 1, 1, .value = 1,
     .done = "You like", .write = like},
    {"unlike", "CODE", "take that back", POWER_PLAYER, true, 1, 1, .done = "You no longer like",
     .write = like},
    {"report-level", "CODE [REASON]", "tell the moderators of one", POWER_PLAYER, true, 1, ANY_WORDS,
     .begin = may_report, .read = find_level, .write = report_level, .apply = announce_report},
    {"withdraw", "CODE", "take your own away; its boards stay", POWER_PLAYER, true, 1, 1, .done = "Withdrew",
     .read = find_level, .write = withdraw, .apply = follow_change},
    {"waiting", "", "list the levels that wait for review", POWER_MODERATOR, .read = show_waiting},
    {"accept", "CODE [VERSION]", "list a level", POWER_MODERATOR, .least = 1, .most = 2, .act = ACT_LIST,
     .value = LISTING_LISTED, .done = "Accepted", .read = find_level, .vet = may_judge,
     .write = order_write_act, .apply = follow_change},
    {"remove-level", "CODE [REASON]", "stop it being found or played", POWER_MODERATOR, .least = 1,
     .most = ANY_WORDS, .act = ACT_LIST, .value = LISTING_REMOVED, .done = "Removed", .read = find_level,
     .vet = may_judge, .write = order_write_act, .apply = follow_change},
    {0},
};
