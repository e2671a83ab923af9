// A player's progress on a board: a step for each new best, with better always higher.
#include "server/web/layout.h"

// The plot within a picture of 300 by 124.
enum { LEFT = 62, RIGHT = 290, TOP = 12, BOTTOM = 98, MOST_STEPS = 40 };

typedef struct {
    BoardOrder order;
    int32_t worst, best;
} Scale;

static int32_t value_of(BoardOrder order, const Milestone *milestone) {
    return order == ORDER_FASTEST     ? milestone->ticks
           : order == ORDER_MOST_LOOT ? milestone->loot
                                      : milestone->wins;
}

static bool is_better(const Scale *scale, int32_t a, int32_t b) {
    return scale->order == ORDER_FASTEST ? a < b : a > b;
}

static int32_t y_of(const Scale *scale, int32_t value) {
    if (scale->best == scale->worst) return (TOP + BOTTOM) / 2;
    return BOTTOM -
           (int32_t)((int64_t)(BOTTOM - TOP) * (value - scale->worst) / (scale->best - scale->worst));
}

// From the first result to the best, or on to the next medal that there is to win.
static Scale scale_for(BoardOrder order, int32_t first, int32_t last, const int32_t *marks) {
    Scale scale = {order, first, last};
    for (Medal medal = MEDAL_AUTHOR; marks != NULL && medal < MEDAL_NONE; medal++)
        if (marks[medal] != 0 && is_better(&scale, marks[medal], last)) scale.best = marks[medal];
    return scale;
}

static void put_level_line(FILE *out, const Scale *scale, int32_t value, const char *class, bool labelled) {
    int32_t y = y_of(scale, value);
    markup(out, "      <path class=\"rule %s\" d=\"M%d %dH%d\"/>", class, LEFT, y, RIGHT);
    if (labelled && scale->order == ORDER_FASTEST)
        markup(out, "<text class=\"end\" x=\"%d\" y=\"%d\">%s</text>", LEFT - 8, y + 4,
               ticks_to_text(value).text);
    else if (labelled)
        markup(out, "<text class=\"end\" x=\"%d\" y=\"%d\">%d</text>", LEFT - 8, y + 4, value);
    markup(out, "\n");
}

static void put_rules(FILE *out, const Scale *scale, const int32_t *marks) {
    put_level_line(out, scale, scale->best, "", true);
    if (scale->worst != scale->best) put_level_line(out, scale, scale->worst, "", true);
    for (Medal medal = MEDAL_AUTHOR; marks != NULL && medal < MEDAL_NONE; medal++)
        if (marks[medal] != 0 && !is_better(scale, marks[medal], scale->best) &&
            !is_better(scale, scale->worst, marks[medal]))
            put_level_line(out, scale, marks[medal], medal_name(medal), false);
}

// Steps are evenly spaced: by date, an evening's ten bests would be one blot.
static int32_t x_of(int32_t step, int32_t steps) {
    return LEFT + (RIGHT - LEFT) * step / steps;
}

void put_chart(FILE *out, const BoardChoice *choice, const Milestone *milestones, int32_t count) {
    BoardOrder order = choice_board(choice)->order;
    const int32_t *marks = choice_medals(choice);
    const Milestone *first = milestones, *last = milestones + count - 1, *shown[MOST_STEPS];
    int32_t steps = int_min(count, MOST_STEPS);
    for (int32_t i = 0; i < steps; i++)
        shown[i] = steps > 1 ? milestones + (int64_t)i * (count - 1) / (steps - 1) : first;
    Scale scale = scale_for(order, value_of(order, first), value_of(order, last), marks);

    markup(out,
           "    <svg class=\"chart\" viewBox=\"0 0 300 124\" role=\"img\" aria-label=\"Improved %d time%s "
           "since %s\">\n",
           count - 1, plural(count - 1), day_to_text(first->finished_at / SECONDS_PER_DAY).text);
    put_rules(out, &scale, marks);
    markup(out, "      <path class=\"steps\" d=\"M%d %d", LEFT, y_of(&scale, value_of(order, first)));
    for (int32_t i = 1; i < steps; i++)
        markup(out, "H%dV%d", x_of(i, steps), y_of(&scale, value_of(order, shown[i])));
    markup(out, "H%d\"/>\n", RIGHT);
    for (int32_t i = 0; i < steps; i++) {
        BoardRow row = {.ticks = shown[i]->ticks, .loot = shown[i]->loot, .wins = shown[i]->wins};
        markup(out, "      <rect x=\"%d\" y=\"%d\" width=\"6\" height=\"6\"><title>%s on %s</title></rect>\n",
               x_of(i, steps) - 3, y_of(&scale, value_of(order, shown[i])) - 3,
               result_text(choice, &row).text, day_to_text(shown[i]->finished_at / SECONDS_PER_DAY).text);
    }
    markup(out, "      <text x=\"%d\" y=\"%d\">%s</text>\n", LEFT - 3, BOTTOM + 20,
           day_to_text(first->finished_at / SECONDS_PER_DAY).text);
    if (last->finished_at / SECONDS_PER_DAY != first->finished_at / SECONDS_PER_DAY)
        markup(out, "      <text class=\"end\" x=\"%d\" y=\"%d\">%s</text>\n", RIGHT + 3, BOTTOM + 20,
               day_to_text(last->finished_at / SECONDS_PER_DAY).text);
    markup(out, "    </svg>\n");
}
