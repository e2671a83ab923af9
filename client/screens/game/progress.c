// A race's progress bar: where everyone is on the way to the goal, and the gaps to the nearest two.
#include <math.h>
#include <stdio.h>

#include "client/play/standings.h"
#include "client/screens/game/game.h"

enum { BAR_WIDTH = 170, LABEL_WIDTH = 96, STUCK_TICKS = 5 * TICKS_PER_SECOND };

static const float LONGEST_GAP_SECONDS = 60;

static int mark_at(const Game *game, float x, float y) {
    return (int)(standings_share(game->view, cell_of(PX(x), PX(y) - 1)) * (PROGRESS_MARKS - 1));
}

static bool is_racer(const Figure *figure) {
    return figure->type == FIGURE_PLAYER && !figure->away;
}

// Someone who has fallen is not moved on by where the fall takes them.
static void follow(RaceProgress *progress, const Game *game, const Figure *figure) {
    int *at = &progress->racers[figure->id].mark, mark = mark_at(game, figure->x, figure->y);
    if (figure->state == PLAYER_DEAD && figure->own) progress->furthest_mark = -1;
    if (figure->state == PLAYER_DEAD) return;
    while (*at < mark) progress->racers[figure->id].passed_seconds[++*at] = progress->seconds;
    *at = mark;
    if (!figure->own || mark <= progress->furthest_mark) return;
    progress->furthest_mark = mark;
    progress->furthest_at = game->scene.world->head.tick;
}

bool progress_is_stuck(const Game *game) {
    return game->view->way_to_goal && game->scene.world->head.tick - game->progress.furthest_at > STUCK_TICKS;
}

// How much later the first passed the last mark that both have.
static float gap_seconds(const RaceProgress *progress, const Figure *first, const Figure *second) {
    int mark = int_min(progress->racers[first->id].mark, progress->racers[second->id].mark);
    return progress->racers[first->id].passed_seconds[mark] -
           progress->racers[second->id].passed_seconds[mark];
}

static SDL_Rect pip(SDL_Rect bar, int mark, int width, int height) {
    return (SDL_Rect){bar.x + mark * (bar.w - 1) / (PROGRESS_MARKS - 1) - width / 2,
                      bar.y + (bar.h - height) / 2, width, height};
}

static void draw_pip(Ui *ui, SDL_Rect place, SDL_Color colour) {
    ui_round(ui, box_inset(place, -1, -1), COLOUR_INK);
    ui_fill(ui, place, colour);
}

static void draw_gaps(Ui *ui, const Game *game, const Figure *own, SDL_Rect bar) {
    const Scene *scene = &game->scene;
    const Figure *nearest[2] = {0}; // behind, and ahead
    float gaps[2] = {LONGEST_GAP_SECONDS, LONGEST_GAP_SECONDS};
    for (const Figure *other = scene->figures; other < scene->figures + scene->figure_count; other++) {
        float gap = is_racer(other) && other->name ? gap_seconds(&game->progress, own, other) : 0;
        if (gap == 0 || fabsf(gap) >= gaps[gap > 0]) continue;
        gaps[gap > 0] = fabsf(gap);
        nearest[gap > 0] = other;
    }
    for (int ahead = 0; ahead < 2; ahead++) {
        if (!nearest[ahead]) continue;
        SDL_Rect box = {ahead ? bar.x + bar.w + GAP : bar.x - GAP - LABEL_WIDTH, bar.y - 4, LABEL_WIDTH, 10};
        TextStyle style = ahead ? OUTLINED(SMALL, COLOUR_BAD, LEFT) : OUTLINED(SMALL, COLOUR_GOOD, RIGHT);
        char gap[16];
        snprintf(gap, sizeof gap, "%c%.1f", ahead ? '+' : '-', (double)gaps[ahead]);
        (ahead ? cut_left : cut_right)(&box, ui_text(ui, box, style, gap) + 3);
        style.colour = COLOUR_CREAM;
        ui_text(ui, box, style, nearest[ahead]->name);
    }
}

void progress_update(Shell *shell, Game *game) {
    const Scene *scene = &game->scene;
    if (!game->view->way_to_goal) return;
    if (!game->view->paused) game->progress.seconds += shell->seconds;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (is_racer(figure)) follow(&game->progress, game, figure);
}

void progress_draw(Ui *ui, const Game *game) {
    const Scene *scene = &game->scene;
    const Figure *own = NULL;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->own) own = figure;
    if (!game->view->way_to_goal || !own) return;
    SDL_Rect bar = {(ui->screen.w - BAR_WIDTH) / 2, ui->screen.h - 9, BAR_WIDTH, 3};
    SDL_Rect done = pip(bar, game->progress.racers[own->id].mark, 3, 7);
    draw_pip(ui, bar, COLOUR_RAISED);
    ui_fill(ui, (SDL_Rect){bar.x, bar.y, done.x + 1 - bar.x, bar.h}, COLOUR_BRASS);
    const ObjectList *markers = &scene->level->markers;
    for (const LevelObject *marker = markers->items; marker < markers->items + markers->count; marker++)
        ui_fill(ui, pip(bar, (int)(standings_share(game->view, marker->cell) * (PROGRESS_MARKS - 1)), 1, 3),
                COLOUR_MUTED);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (is_racer(figure) && !figure->own)
            draw_pip(ui, pip(bar, game->progress.racers[figure->id].mark, 3, 5),
                     figure->id >= GHOST_ID ? COLOUR_CRYSTAL : COLOUR_CREAM);
    draw_pip(ui, done, COLOUR_GOLD);
    draw_gaps(ui, game, own, bar);
}
