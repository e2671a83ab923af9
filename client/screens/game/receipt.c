// A run's result, printed as the bakery's till would.
#include "client/screens/game/game.h"

enum { MARGIN = 10, HEAD_HEIGHT = 52, SCORE_HEIGHT = 54, RULE_HEIGHT = 7, CUP_HEIGHT = 12 };

static void rule(Ui *ui, SDL_Rect *box) {
    SDL_Rect line = box_centred(cut_top(box, RULE_HEIGHT), box->w, 1);
    for (int x = 0; x + 2 <= line.w; x += 4)
        ui_fill(ui, (SDL_Rect){line.x + x, line.y, 2, 1}, COLOUR_PAPER_SHADE);
}

static const char *headline(const Game *game) {
    const RosterMessage *roster = &game->view->roster;
    const RosterEntry *own = game_own_entry(game);
    bool won = MODES[game_mode(game)]->contest ? own && own->loot > 0 && own->loot == roster->members[0].loot
                                               : game->view->outcome == OUTCOME_WON;
    return won ? game_look(game)->results.won : game_look(game)->results.lost;
}

static const char *verdict_text(const Session *session, const Game *game) {
    const ResultMessage *result = game_result(session, game);
    if (game_spectating(game)) return "You were watching.";
    if (!result) return game->view->practice ? "Practice: not ranked." : "The server is checking the run…";
    if (result->verdict == VERDICT_RANKED) return "Checked and saved. Merci!";
    if (result->note[0]) return result->note;
    if (result->verdict == VERDICT_HELD)
        return "It is saved, and goes on the board if a moderator accepts it.";
    return result->verdict == VERDICT_WAITING ? "Not saved yet. The server keeps trying." : "Not ranked.";
}

static int32_t value_of(const Session *session, const Game *game, Aim aim) {
    const ResultMessage *result = game_result(session, game);
    if (result) return aim == AIM_TIME ? result->ticks : result->loot;
    const WorldHeader *head = &game->scene.world->head;
    if (aim == AIM_LOOT && MODES[game_mode(game)]->contest)
        return game_player(game) ? game_player(game)->loot : 0;
    return aim == AIM_TIME ? head->tick : head->loot;
}

static void draw_standing(Ui *ui, SDL_Rect box, const BoardInfo *board, const Standing *standing,
                          int32_t value, int32_t ticks, int32_t best, bool improved, bool party) {
    SDL_Rect line = cut_top(&box, 12);
    bool wins = board->order == ORDER_MOST_WINS, earlier = !wins && !standing->improved;
    // The place on the board is the best run's, and need not be this one's.
    ui_textf(ui, line, STYLE(BODY, COLOUR_INK, LEFT), "%s%s of %d", earlier ? "Still " : "",
             rank_to_text(standing->rank).text, standing->players);
    TextStyle aside = STYLE(SMALL, COLOUR_PENCIL, RIGHT);
    if (wins)
        ui_text(ui, line, aside, "by wins");
    else if (improved)
        ui_text(ui, line, STYLE(SMALL, COLOUR_GREEN, RIGHT), "★ NEW BEST");
    else if (best > 0 && !board->daily)
        ui_textf(ui, line, aside, "best %s", aim_to_text(board_aim(board), best).text);
    TextStyle style = STYLE(SMALL, COLOUR_PENCIL, LEFT);
    if (standing->rank == 1 && !wins)
        ui_text(ui, box, style, party && !earlier ? "Your party holds the record" : "You hold the record");
    else if (!standing->next_name[0])
        ui_text(ui, box, style, "Nobody is ahead of you");
    else if (wins)
        ui_textf(ui, box, style, "Next: %s, with %d", standing->next_name, standing->next_loot);
    else if (board->order == ORDER_MOST_LOOT && standing->next_loot != value)
        ui_textf(ui, box, style, "%d behind %s", standing->next_loot - value, standing->next_name);
    else if (standing->next_ticks == ticks)
        ui_textf(ui, box, style, "Level with %s, who was first", standing->next_name);
    else if (board->order == ORDER_MOST_LOOT)
        ui_textf(ui, box, style, "Slower than %s", standing->next_name);
    else
        ui_textf(ui, box, style, "%s s behind %s", gap_to_text(value - standing->next_ticks).text + 1,
                 standing->next_name);
}

static void draw_score(Ui *ui, Session *session, const Game *game, SDL_Rect box, int32_t index) {
    const ModeInfo *mode = MODES[game_mode(game)];
    const BoardInfo *board = &mode->boards[index];
    Aim aim = board_aim(board);
    int32_t value = value_of(session, game, aim);
    const int32_t *targets = game->view->level->look.medals[aim];
    bool medals = targets[MEDAL_GOLD] > 0 && game->view->outcome == OUTCOME_WON && !mode->contest;
    SDL_Rect top = cut_top(&box, 32);
    if (medals) {
        Medal medal = medal_won(targets, aim, value);
        SDL_Rect place = cut_right(&top, 28);
        place.y -= (int)(12 * entrance(SDL_max(0, game->stage_seconds - 0.3F)));
        medal_on_paper(ui, place, medal);
        cut_right(&top, 2);
        Medal next = medal_next(targets, medal);
        if (next != MEDAL_NONE)
            ui_textf(ui, (SDL_Rect){top.x, top.y + 2, top.w, 9}, STYLE(SMALL, COLOUR_RED, RIGHT), "%s at %s",
                     medal_name(next), aim_to_text(aim, targets[next]).text);
    }
    cut_top(&top, 2);
    ui_text(ui, cut_top(&top, 9), STYLE(SMALL, COLOUR_PENCIL, LEFT),
            board->daily ? "Today's board" : word_to_title(aim == AIM_TIME ? "time" : mode->loot).text);
    ui_text(ui, top, STYLE(HEADING, COLOUR_INK, LEFT), aim_to_text(aim, value).text);
    const RosterMessage *roster = &game->view->roster;
    int32_t ahead = 0;
    while (ahead < roster->count && roster->members[ahead].loot > value) ahead++;
    if (mode->contest && game_own_entry(game))
        ui_textf(ui, top, STYLE(BODY, COLOUR_PENCIL, RIGHT), "%s this round", rank_to_text(ahead + 1).text);
    if (game_look(game)->results.points && !board->daily)
        ui_textf(ui, top, STYLE(BODY, COLOUR_PENCIL, RIGHT), "%d points",
                 game_look(game)->results.points(game->scene.world));
    const ResultMessage *result = game_result(session, game);
    const LevelEntry *entry = entry_find(session_welcome(session), game->view->info.level_id);
    if (!entry) entry = &game->view->info.entry;
    if (!result || result->verdict != VERDICT_RANKED) return;
    if (index >= result->board_count || result->boards[index].rank == 0)
        ui_text(ui, box, STYLE(SMALL, COLOUR_PENCIL, LEFT),
                board->order == ORDER_MOST_WINS ? "Win a round to get on the board" : "Not on this board");
    else
        draw_standing(ui, box, board, &result->boards[index], value, result->ticks,
                      entry ? entry_best(entry, aim) : 0, game->improved[index],
                      mode->by_party && roster->count > 1);
}

static int32_t score_count(const Game *game) {
    bool daily_unplayed = MODES[game_mode(game)]->boards[1].daily && !game->view->info.daily;
    return mode_board_count(game_mode(game)) - daily_unplayed;
}

// It leaves room for a standing that may still come.
static int score_height(const Session *session, const Game *game) {
    const ResultMessage *result = game_result(session, game);
    bool unranked = game_spectating(game) || game->view->practice ||
                    (result && (result->verdict == VERDICT_UNRANKED || result->verdict == VERDICT_HELD));
    return unranked ? 32 : SCORE_HEIGHT;
}

// A line above the verdict, or "".
static Error standing_text(const ResultMessage *result) {
    Error line = {0};
    if (result && result->verdict == VERDICT_HELD)
        error_set(&line, "Held for review");
    else if (result && result->cup.rank > 0)
        error_set(&line, "In the cup: %s of %d", rank_to_text(result->cup.rank).text, result->cup.players);
    return line;
}

int receipt_height(Ui *ui, Session *session, const Game *game, int width) {
    return HEAD_HEIGHT + score_count(game) * (score_height(session, game) + RULE_HEIGHT) + MARGIN +
           (standing_text(game_result(session, game)).text[0] ? CUP_HEIGHT : 0) +
           ui_paragraph_height(ui, width - 2 * MARGIN, TEXT_SMALL, verdict_text(session, game));
}

void receipt_draw(Ui *ui, Session *session, const Game *game, SDL_Rect box) {
    paint_paper(ui->canvas, ui_to_window(ui, box));
    box = box_inset(box, MARGIN, 0);
    cut_top(&box, 7);
    ui_text(ui, cut_top(&box, 9), STYLE(SMALL, COLOUR_PENCIL, CENTRE), "BOULANGERIE UNDERCRUST");
    ui_text(ui, cut_top(&box, 17), STYLE(HEADING, COLOUR_RED, CENTRE), headline(game));
    ui_text(ui, cut_top(&box, 12), STYLE(BODY, COLOUR_INK, CENTRE), game_title(session, game));
    rule(ui, &box);
    for (int32_t i = 0; i < score_count(game); i++) {
        draw_score(ui, session, game, cut_top(&box, score_height(session, game)), i);
        rule(ui, &box);
    }
    const ResultMessage *result = game_result(session, game);
    SDL_Color colour = !result                             ? COLOUR_PENCIL
                       : result->verdict == VERDICT_RANKED ? COLOUR_GREEN
                                                           : COLOUR_RED;
    Error standing = standing_text(result);
    if (standing.text[0])
        ui_text(ui, cut_top(&box, CUP_HEIGHT), STYLE(BODY, COLOUR_BLUE, CENTRE), standing.text);
    ui_paragraph(ui, box, STYLE(SMALL, colour, CENTRE), verdict_text(session, game));
}
