// Scheduling cups, and their pages in the game.
#include <string.h>
#include <strings.h>

#include "server/core/orders/order.h"

#define USUAL_POINTS "25,20,16,13,11,10,9,8,7,6,5,4,3,2,1"

enum { LONGEST_CUP_SECONDS = 366 * SECONDS_PER_DAY };

typedef struct {
    char text[NOTE_SIZE];
} CupState;

static CupState state_of(const Cup *cup, int64_t now) {
    CupState state;
    int64_t moment = cup->phase == CUP_COMING ? cup->opens_at : cup->ends_at;
    if (cup->phase <= CUP_OPEN)
        snprintf(state.text, sizeof state.text, "%s in %s, at %s UTC",
                 cup->phase == CUP_COMING ? "Opens" : "Ends", span_to_text(moment - now).text,
                 utc_to_text(moment).text);
    else
        snprintf(state.text, sizeof state.text, "Ended at %s UTC; %s", utc_to_text(moment).text,
                 cup->phase == CUP_FROZEN ? "the result is final"
                                          : "the result waits for the review of a run");
    return state;
}

static bool show_cups(Order *order) {
    Window window = answer_window(order);
    Cup *cups;
    bool offers =
        order->power >= POWER_MODERATOR && order->shell == NULL; // a first row, which shifts the rest
    window.offset = int_max(window.offset - offers, 0);
    if (!store_cups(order->store, CUP_FROZEN, &window, &cups, &order->job.error)) return false;
    order->work = cups;
    answer_page(order, "Cups", "%s", window.total == 0 ? "None has been held yet." : "");
    if (offers)
        answer_button(
            order, answer_row(order, NULL, "A new cup", "Times are like 2027-01-09 18:00, now, or +2d"),
            BUTTON_ORDER, "Schedule",
            "Name|Opens (UTC)=now|Ends (UTC)=+2d|Levels' titles or codes, with commas|Points for each "
            "rank=" USUAL_POINTS,
            "schedule");
    order->answer.total += window.offset;
    for (int32_t i = 0; i < window.count; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", cups[i].id);
        AnswerRow *row = answer_row(order, number, cups[i].name, "%s", state_of(&cups[i], order->now).text);
        row->own = cups[i].phase == CUP_OPEN;
        answer_button(order, row, BUTTON_ORDER, "Open", NULL, "cup %s", number);
        if (cups[i].phase < CUP_FROZEN)
            answer_button(order, row, BUTTON_GRAVE, "Cancel", NULL, "cancel-cup %s", number);
    }
    order->answer.total = window.total + offers;
    return true;
}

static ShortText score_text(const CupLevel *level, const CupScore *score) {
    BoardOrder order = MODES[level->mode]->boards[0].order;
    ShortText text = ticks_to_text(score->ticks);
    if (order != ORDER_FASTEST)
        snprintf(text.text, sizeof text.text, "%d %s", order == ORDER_MOST_WINS ? score->wins : score->loot,
                 order == ORDER_MOST_WINS ? "wins" : MODES[level->mode]->loot);
    return text;
}

static void list_cup_level(Order *order, const CupTable *table, int32_t place) {
    const CupLevel *level = &table->cup.levels[place];
    char best[NOTE_SIZE] = "no result yet", own[NOTE_SIZE] = "";
    uint64_t run = 0;
    for (int32_t i = 0; i < table->count; i++) {
        const CupScore *score = &table->rows[i].scores[place];
        if (score->rank == 1)
            snprintf(best, sizeof best, "best %s, by %s", score_text(level, score).text, table->rows[i].name);
        if (score->rank == 1 && table->rows[i].player != 0) run = score->run;
        if (score->rank > 0 && table->rows[i].own)
            snprintf(own, sizeof own, "you: %s, rank %d, %d points", score_text(level, score).text,
                     score->rank, score->points);
    }
    AnswerRow *row = answer_row(order, level->id, level->title, "%s\t%s", best, own);
    if (table->cup.phase == CUP_COMING || level->id[0] == '\0') return;
    answer_button(order, row, BUTTON_PLAY, "Play", NULL, "%s", level->id);
    answer_button(order, row, BUTTON_BOARD, "Boards", NULL, "%s", level->id);
    if (run != 0) answer_button(order, row, BUTTON_WATCH, "Watch the best", NULL, "%s", id_to_text(run).text);
}

static bool show_cup(Order *order) {
    CupTable table = {0};
    int32_t id;
    if (text_to_int(order_word(order, 1), 1, INT32_MAX, &id) &&
        !store_cup(order->store, id, order_asker(order), &table, &order->job.error))
        return false;
    order->work = table.rows;
    const Cup *cup = &table.cup;
    if (cup->id == 0) return REFUSE(order, "there is no cup '%s'; 'cups' lists them", order_word(order, 1));
    char own[NOTE_SIZE] = "";
    if (cup->phase == CUP_COMING && order->power < POWER_MODERATOR)
        snprintf(own, sizeof own, " It has %d %s, a secret until then.", cup->level_count,
                 cup->level_count == 1 ? "level" : "levels");
    if (order->power < POWER_MODERATOR && !store_keep_cup_secrets(order->store, &table, &order->job.error))
        return false;
    for (int32_t i = 0; i < table.count; i++)
        if (table.rows[i].own)
            snprintf(own, sizeof own, " You have rank %d of %d, with %d points.", table.rows[i].rank,
                     table.count, table.rows[i].points);
    answer_page(order, cup->name, "%s.%s", state_of(cup, order->now).text, own);
    for (int32_t place = 0; place < cup->level_count; place++) list_cup_level(order, &table, place);
    for (int32_t i = 0; i < table.count; i++) {
        char text[NOTE_SIZE], ranks[NOTE_SIZE] = "";
        snprintf(text, sizeof text, "%d. %s", table.rows[i].rank, table.rows[i].name);
        for (int32_t place = 0; place < cup->level_count; place++)
            snprintf(ranks + strlen(ranks), sizeof ranks - strlen(ranks), "%s%d", place > 0 ? " + " : "",
                     table.rows[i].scores[place].points);
        answer_row(order, NULL, text, "%d point%s\t%s", table.rows[i].points,
                   table.rows[i].points == 1 ? "" : "s", cup->level_count > 1 ? ranks : "")
            ->own = table.rows[i].own;
    }
    return true;
}

// A date and time in UTC, "now", or a span after `base`.
static bool read_moment(Order *order, int32_t index, int64_t base, int64_t *moment) {
    const char *word = order_word(order, index);
    int64_t span = 0;
    bool relative = strcasecmp(word, "now") == 0 || span_from_text(word + (word[0] == '+'), &span);
    *moment = base + span;
    return relative || utc_from_text(word, moment) ||
           REFUSE(order, "a moment is like \"2027-01-09 18:00\" in UTC, now, or +2d; '%s' is not", word);
}

// Published levels are left with a code alone, for the next step.
static bool add_level(Order *order, Cup *cup, const char *id) {
    const Server *server = order->server;
    int32_t index = catalog_find(&server->loaded, id);
    for (int32_t i = 0; index < 0 && i < server->loaded.count; i++) // the game shows titles, and never ids
        if (strcasecmp(server->loaded.courses[i]->level->look.title, id) == 0) index = i;
    const Course *course = index >= 0 ? server->loaded.courses[index] : NULL;
    if (course != NULL && !course->from_host && !server->settings.built_in_levels) course = NULL;
    if (cup->level_count == CUP_MAX_LEVELS)
        return REFUSE(order, "a cup has at most %d levels", CUP_MAX_LEVELS);
    if (course == NULL && !name_is_code(code_as_typed(id).text))
        return REFUSE(
            order,
            "there is no level '%s'; give a title, an id or a published level's code, with commas between",
            id);
    if (course != NULL && course->day != 0)
        return REFUSE(order, "'%s' changes every day, so a cup cannot have it", id);
    CupLevel *level = &cup->levels[cup->level_count++];
    TEXT_COPY(level->id, course != NULL ? course->id : code_as_typed(id).text);
    TEXT_COPY(level->title, course != NULL ? course->level->look.title : "");
    level->mode = course != NULL ? course->level->mode : -1;
    level->built_in = course != NULL && !course->from_host;
    for (const CupLevel *earlier = cup->levels; earlier < level; earlier++)
        if (strcmp(earlier->id, level->id) == 0) return REFUSE(order, "'%s' is there twice", id);
    return true;
}

static bool read_cup(Order *order) {
    Cup *cup = order->work = memory_alloc(1, sizeof *cup);
    Name name;
    Error cause;
    if (!name_parse(order_word(order, 1), &name, &cause))
        return REFUSE(order, "choose another name for the cup: %s", cause.text);
    TEXT_COPY(cup->name, name.shown);
    if (!read_moment(order, 2, order->now, &cup->opens_at) ||
        !read_moment(order, 3, cup->opens_at, &cup->ends_at))
        return false;
    if (cup->opens_at < order->now - 60)
        return REFUSE(order, "%s has passed; it is now %s UTC", utc_to_text(cup->opens_at).text,
                      utc_to_text(order->now).text);
    if (cup->opens_at < order->now) cup->opens_at = order->now;
    if (cup->ends_at <= cup->opens_at || cup->ends_at - order->now > LONGEST_CUP_SECONDS)
        return REFUSE(order, "a cup must end after it opens, and within a year from now");
    const char *points = order_word(order, 5)[0] != '\0' ? order_word(order, 5) : USUAL_POINTS;
    if (strlen(points) >= sizeof cup->points || cup_points(points, (int32_t[CUP_MAX_POINTS]){0}) == 0)
        return REFUSE(
            order, "points are up to %d whole numbers with commas, from the most to the least, like 10,6,3,1",
            CUP_MAX_POINTS);
    TEXT_COPY(cup->points, points);
    char id[LEVEL_ID_SIZE];
    for (const char *list = order_word(order, 4); catalog_next_id(&list, id);)
        if (!add_level(order, cup, id)) return false;
    return cup->level_count > 0 || REFUSE(order, "a cup needs a level");
}

static bool schedule(Order *order) {
    Cup *cup = order->work;
    for (CupLevel *level = cup->levels; level < cup->levels + cup->level_count; level++) {
        FoundLevel found;
        if (level->mode >= 0) continue;
        if (!store_published(order->store, level->id, NULL, &found, &order->job.error)) return false;
        free(found.pack.data);
        if (found.number == 0 || found.level.listing > LISTING_LISTED)
            return REFUSE(order, "no level has the code %s", level->id);
        TEXT_COPY(level->title, found.level.entry.title);
        level->mode = found.level.entry.mode;
    }
    if (!store_schedule(order->store, cup, &order->act, &order->job.error)) return false;
    snprintf(order->whom, sizeof order->whom, "the cup %d, %s, from %s to %s UTC", cup->id, cup->name,
             utc_to_text(cup->opens_at).text, utc_to_text(cup->ends_at).text);
    return true;
}

static bool name_cup(Order *order) {
    int32_t id;
    if (!text_to_int(order_word(order, 1), 1, INT32_MAX, &id))
        return REFUSE(order, "a cup is known by its number, not '%s'", order_word(order, 1));
    snprintf(order->act.subject, sizeof order->act.subject, "%d", id);
    snprintf(order->whom, sizeof order->whom, "the cup %d", id);
    return true;
}

const OrderKind CUP_ORDERS[] = {
    {"cups", "", "list the cups", .read = show_cups},
    {"cup", "NUMBER", "a cup's levels and standings", .least = 1, .most = 1, .read = show_cup},
    {"schedule", "NAME OPENS ENDS LEVEL,... [POINTS,...]", "schedule a cup", POWER_MODERATOR, .least = 4,
     .most = 5, .act = ACT_SCHEDULE, .done = "Scheduled", .begin = read_cup, .write = schedule},
    {"cancel-cup", "NUMBER", "cancel one that has not frozen", POWER_MODERATOR, .least = 1, .most = 1,
     .act = ACT_CANCEL, .done = "Cancelled", .begin = name_cup, .write = order_write_act},
    {0},
};
