// Choosing a level, with the player's medals and bests.
#include "client/screens/menus/levels.h"

#include <stdio.h>

#include "client/screens/game/game.h"
#include "client/screens/menus/preview.h"
#include "client/screens/menus/published.h"
#include "client/screens/scores.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

typedef struct {
    const LevelEntry *entry;
    bool daily;
} Choice;

typedef struct {
    JoinMessage join;
    const char *title, *verb;
    LevelTaker *take; // NULL where the choice joins a room
    void *context;
    Mode tabs[MODE_LIMIT];
    const char *tab_names[MODE_LIMIT + 1];
    int tab_count, tab, selected; // the tab after the modes' is for published levels
    bool follow;                  // the focus and the list should go to the selected row
    char last_level[LEVEL_ID_SIZE];
    List list;
    Preview preview;
} Levels;

static bool is_offered(const Session *session, const Levels *levels, const LevelEntry *entry) {
    return !levels->take || session_may_choose(session, entry);
}

static int list_choices(const Session *session, const Levels *levels, Choice choices[2 * SERVER_MAX_LEVELS]) {
    const WelcomeMessage *welcome = session_welcome(session);
    Mode mode = levels->tabs[levels->tab];
    int count = 0;
    for (const LevelEntry *entry = welcome->levels; entry < welcome->levels + welcome->level_count; entry++)
        if (entry->day != 0 && (Mode)entry->mode == mode && is_offered(session, levels, entry))
            choices[count++] = (Choice){entry, false};
    for (const LevelEntry *entry = welcome->levels; entry < welcome->levels + welcome->level_count; entry++) {
        if (entry->day != 0 || (Mode)entry->mode != MODES[mode]->level_mode ||
            !is_offered(session, levels, entry))
            continue;
        choices[count++] = (Choice){entry, false};
        if (MODES[mode]->boards[1].daily && !levels->take) choices[count++] = (Choice){entry, true};
    }
    return count;
}

// It opens on the level played last, and moves on with the player.
static void select_last_level(const User *user, const Session *session, Levels *levels) {
    const LevelEntry *last = entry_find(session_welcome(session), user->settings.last_level);
    TEXT_COPY(levels->last_level, user->settings.last_level);
    levels->follow = true;
    if (levels->tab == levels->tab_count) return;
    for (int i = 0; last && !levels->take && i < levels->tab_count &&
                    MODES[levels->tabs[levels->tab]]->level_mode != MODES[last->mode]->level_mode;
         i++)
        levels->tab = (levels->tab + 1) % levels->tab_count;
    Choice choices[2 * SERVER_MAX_LEVELS];
    int count = list_choices(session, levels, choices);
    if (!last) levels->selected = count > 1 && choices[0].entry->day != 0; // a newcomer begins with the story
    for (int i = count - 1; i >= 0; i--)
        if (choices[i].entry == last) levels->selected = i;
}

static const char *title_of(const Session *session, Choice choice) {
    return choice.daily ? "Today's seed" : entry_title(session_welcome(session), choice.entry->id);
}

// In minutes, rounded up: "5 h 07 min".
static ShortText time_left(const LevelEntry *entry) {
    int64_t seconds = (entry->day + INT64_C(1)) * SECONDS_PER_DAY - os_unix_seconds();
    int minutes = (int)SDL_clamp((seconds + 59) / 60, 1, SECONDS_PER_DAY / 60);
    ShortText text;
    if (minutes < 60)
        snprintf(text.text, sizeof text.text, "%d min", minutes);
    else
        snprintf(text.text, sizeof text.text, "%d h %02d min", minutes / 60, minutes % 60);
    return text;
}

static int32_t clears_missing(const Session *session, Choice choice) {
    return choice.entry->clears_needed - session_welcome(session)->gear.clears;
}

static void choose(Shell *shell, Levels *levels, Choice choice) {
    if (clears_missing(shell_session(shell), choice) > 0) {
        shell->ui.feedback = FEEDBACK_DENIED;
    } else if (levels->take) {
        screen_pop(shell);
        levels->take(shell, levels->context, choice.entry, levels->tabs[levels->tab]);
    } else {
        JoinMessage join = levels->join;
        TEXT_COPY(join.level, choice.entry->id);
        join.mode = (int32_t)levels->tabs[levels->tab];
        join.daily = choice.daily;
        if (!connection_solo(&shell->connection))
            screen_pop(shell); // online, leaving a room leads back to the server's hall
        shell->join(shell, &join);
    }
}

static Widget level_row(Ui *ui, Session *session, Levels *levels, Choice choice, int index, int number) {
    SDL_Rect row = list_row(&levels->list, index);
    if (levels->follow && index == levels->selected) *ui->focus = (Focus){.box = row, .placed = true};
    Widget widget = ui_row(ui, row, index == levels->selected);
    row = box_inset(row, 6, 0);
    row.h--;
    bool locked = clears_missing(session, choice) > 0;
    if (locked) ui_sprite(ui, cut_right(&row, 14), "ui/lock", 1);
    for (Aim aim = AIM_COUNT; aim-- > 0 && !locked && !MODES[levels->tabs[levels->tab]]->contest;) {
        const int32_t *targets = entry_targets(choice.entry, aim);
        if (targets[MEDAL_GOLD] > 0)
            ui_sprite(ui, cut_right(&row, 14),
                      medal_sprite(medal_won(targets, aim, entry_best(choice.entry, aim))), 1);
    }
    if (!locked && choice.entry->medals[MEDAL_GOLD] == 0 && choice.entry->best_ticks > 0 &&
        !MODES[choice.entry->mode]->endless)
        ui_text(ui, cut_right(&row, 12), STYLE(BODY, row_ink(widget, COLOUR_GOOD), CENTRE), "✓");
    if (choice.entry->day != 0) {
        ui_sprite(ui, cut_left(&row, 14), "ui/daily", 1);
        cut_left(&row, 3);
        cut_left(&row, ui_text(ui, row, STYLE(BODY, row_ink(widget, COLOUR_GOLD), LEFT), "Today") + GAP);
        ui_textf(ui, row, STYLE(SMALL, row_ink(widget, COLOUR_MUTED), LEFT), "%s left",
                 time_left(choice.entry).text);
        return widget;
    }
    ui_textf(ui, cut_left(&row, number < 100 ? 14 : 20), STYLE(SMALL, row_ink(widget, COLOUR_BRASS), LEFT),
             "%d", number);
    ui_text(ui, row, STYLE(BODY, row_ink(widget, locked ? COLOUR_FAINT : COLOUR_CREAM), LEFT),
            title_of(session, choice));
    return widget;
}

static void draw_best(Ui *ui, SDL_Rect box, const LevelEntry *entry, const BoardInfo *board) {
    Aim aim = board_aim(board);
    const int32_t *targets = entry_targets(entry, aim);
    int32_t best = entry_best(entry, aim);
    Medal medal = medal_won(targets, aim, best);
    if (targets[MEDAL_GOLD] > 0) medal_on_paper(ui, cut_left(&box, 30), medal);
    cut_left(&box, 3);
    ui_textf(ui, cut_top(&box, 9), STYLE(SMALL, COLOUR_PENCIL, LEFT), aim == AIM_TIME ? "Best %s" : "Most %s",
             board->name);
    SDL_Rect value = cut_top(&box, 16);
    bool run = entry->best_ticks > 0;
    cut_left(&value, ui_text(ui, value, STYLE(HEADING, run ? COLOUR_INK : COLOUR_PAPER_SHADE, LEFT),
                             run || aim == AIM_LOOT ? aim_to_text(aim, best).text : "-:--.--"));
    cut_top(&value, 4);
    if (aim == AIM_LOOT && entry->loot > 0)
        ui_textf(ui, value, STYLE(BODY, COLOUR_PENCIL, LEFT), " / %d", entry->loot);
    Medal next = medal_next(targets, medal);
    if (next == MEDAL_NONE) next = medal;
    if (next < MEDAL_NONE)
        ui_textf(ui, cut_top(&box, 9), STYLE(SMALL, next == medal ? COLOUR_GREEN : COLOUR_RED, LEFT),
                 "%s at %s", word_to_title(medal_name(next)).text, aim_to_text(aim, targets[next]).text);
}

static void draw_note(Ui *ui, Session *session, SDL_Rect box, Mode mode, Choice choice) {
    const Look *look = look_of(mode);
    TextStyle note = STYLE(BODY, COLOUR_INK, LEFT);
    int32_t missing = clears_missing(session, choice);
    if (missing > 0) {
        char text[NOTE_SIZE];
        snprintf(text, sizeof text, "Sealed. Clear %d more %s%s to open the way.", missing,
                 look->menu.level_noun, missing == 1 ? "" : "s");
        ui_sprite(ui, cut_left(&box, 30), "ui/lock", 2);
        ui_paragraph(ui, box_inset(box, 3, 5), note, text);
    } else if (look->menu.note || choice.daily) {
        ui_paragraph(ui, box, note, choice.daily ? look->menu.daily_note : look->menu.note);
    } else {
        for (int i = 0; i < mode_board_count(mode); i++) {
            if (MODES[mode]->boards[i].daily)
                ui_paragraph(ui, box_column(box, i, 2), note, look->menu.beside_daily);
            else
                draw_best(ui, box_column(box, i, 2), choice.entry, &MODES[mode]->boards[i]);
        }
    }
}

// What the player won on the level before it was redrawn, along the foot of its picture.
static void draw_classic(Ui *ui, SDL_Rect picture, const PersonalBest *best, const char *loot) {
    SDL_Rect band = cut_bottom(&picture, 17);
    ui_fill(ui, band, colour_faded(COLOUR_INK, 0.8F));
    band = box_inset(band, 5, 0);
    ui_text(ui, band, STYLE(SMALL, COLOUR_GOLD, LEFT), "CLASSIC COURSE");
    for (Aim aim = AIM_COUNT; aim-- > 0;) {
        cut_right(&band, 2 + ui_textf(ui, band, STYLE(BODY, COLOUR_CREAM, RIGHT), "%s%s%s",
                                      aim_to_text(aim, best->values[aim]).text, aim == AIM_LOOT ? " " : "",
                                      aim == AIM_LOOT ? loot : ""));
        if (best->medals[aim] != MEDAL_NONE)
            ui_sprite(ui, cut_right(&band, 14), medal_sprite(best->medals[aim]), 1);
        cut_right(&band, 8);
    }
}

static void draw_details(Shell *shell, Levels *levels, SDL_Rect box, SDL_Rect row, Choice choice) {
    Ui *ui = &shell->ui;
    Mode mode = levels->tabs[levels->tab];
    cut_bottom(&box, GAP);
    ui_round(ui, box, COLOUR_INK);
    ui_round(ui, box_inset(box, 1, 1), COLOUR_PAPER);
    box = box_inset(box, 6, 6);
    draw_note(ui, shell_session(shell), cut_bottom(&box, 36), mode, choice);
    cut_bottom(&box, GAP);
    ui_fill(ui, box_inset(box, -1, -1), COLOUR_INK);
    preview_draw(&levels->preview, ui, &shell->user, shell->seconds, box, choice.entry);
    const PersonalBest *classic = bests_classic(&shell->user.career.bests, choice.entry);
    if (classic && classic->mode == mode) draw_classic(ui, box, classic, MODES[mode]->loot);
    SDL_Rect band = cut_top(&box, 19);
    ui_fill(ui, band, colour_faded(COLOUR_INK, 0.8F));
    band.y--;
    ui_text(ui, box_inset(band, 4, 0), STYLE(HEADING, COLOUR_CREAM, CENTRE),
            title_of(shell_session(shell), choice));
    if (choice.entry->day != 0) {
        band = cut_top(&box, 11);
        ui_fill(ui, band, colour_faded(COLOUR_INK, 0.8F));
        ui_textf(ui, band, STYLE(SMALL, COLOUR_GOLD, CENTRE), "The same for everyone. A new one in %s.",
                 time_left(choice.entry).text);
    }

    const Cast *cast = look_of(mode)->cast;
    int columns = cast->change ? 2 : 1;
    bool bots = MODES[mode]->contest && connection_solo(&shell->connection); // and so no ranks
    bool pressed = ui_button(ui, box_column(row, 0, columns), bots ? "Bots" : "Leaderboards");
    if (pressed && bots) bots_open(shell);
    if (pressed && !bots) boards_open(shell, choice.entry->id, mode, choice.daily);
    if (!cast->change) return;
    char label[NAME_SIZE];
    snprintf(label, sizeof label, "%s: %s", word_to_title(cast->noun).text,
             cast->character(character_chosen(&shell->user, shell_session(shell), mode)).name);
    if (ui_button(ui, box_column(row, 1, columns), label)) characters_open(shell, mode);
}

// The listed levels, and the classic ones; not those of a day.
static void draw_tally(Shell *shell, SDL_Rect row, Mode mode, const Choice *choices, int count) {
    const Look *look = look_of(mode);
    if (look->menu.draw_tally)
        look->menu.draw_tally(&shell->ui, row, &session_welcome(shell_session(shell))->gear);
    if (!look->menu.counts_medals) return;
    int32_t won[MEDAL_NONE + 1] = {0};
    for (int i = 0; i < count; i++) {
        const LevelEntry *entry = choices[i].entry;
        const PersonalBest *classic = bests_classic(&shell->user.career.bests, entry);
        for (Aim aim = 0; aim < AIM_COUNT && entry->day == 0; aim++) {
            won[medal_won(entry_targets(entry, aim), aim, entry_best(entry, aim))]++;
            if (classic) won[classic->medals[aim]]++;
        }
    }
    medal_counts(&shell->ui, row, won);
}

static bool offers_published(const Shell *shell, const Levels *levels) {
    const Session *session = shell_session(shell);
    return !connection_solo(&shell->connection) && session_welcome(session)->publishing != PUBLISHING_OFF &&
           (!levels->take || session_voting(session) == VOTING_ANY);
}

static void take_published(Shell *shell, void *context, const LevelEntry *level) {
    Levels *levels = context;
    screen_close(shell, levels);
    levels->take(shell, levels->context, level, (Mode)level->mode);
}

static void offer_published(Shell *shell, Levels *levels, SDL_Rect page) {
    Ui *ui = &shell->ui;
    SDL_Rect box = box_centred(ui_panel(ui, page), page.w, 110), row = cut_bottom(&box, ROW_HEIGHT + 2);
    empty_note(ui, box, "Players' levels",
               "The newest, the best liked and the most played. Search by title, author or code.");
    bool browses = ui_button(ui, box_centred(row, 150, row.h), "Browse");
    if (page_end(shell))
        screen_pop(shell);
    else if (browses && levels->take)
        published_pick(shell, take_published, levels);
    else if (browses)
        published_open(shell, &levels->join);
}

// Of any mode of that mode's game.
static bool has_levels(const Session *session, Mode mode) {
    const WelcomeMessage *welcome = session_welcome(session);
    for (int i = 0; i < welcome->level_count; i++)
        if (MODES[welcome->levels[i].mode]->game == MODES[mode]->game) return true;
    return false;
}

static void frame(Shell *shell, void *state) {
    Levels *levels = state;
    Ui *ui = &shell->ui;
    if (strcmp(levels->last_level, shell->user.settings.last_level) != 0)
        select_last_level(&shell->user, shell_session(shell), levels);
    SDL_Rect page = page_begin(ui, levels->title);
    int tab_count = levels->tab_count + offers_published(shell, levels);
    levels->tab = int_min(levels->tab, tab_count - 1);
    if (ui_tabs(ui, cut_row(&page), levels->tab_names, tab_count, &levels->tab)) {
        levels->selected = 0;
        levels->follow = true;
    }
    cut_top(&page, 2);
    if (levels->tab == levels->tab_count) {
        offer_published(shell, levels, page);
        return;
    }
    Choice choices[2 * SERVER_MAX_LEVELS];
    int count = list_choices(shell_session(shell), levels, choices), chosen = -1;
    if (look_of(levels->tabs[levels->tab])->camp && !levels->take &&
        has_levels(shell_session(shell), levels->tabs[levels->tab])) {
        camp_offer(shell, page, levels->tabs[levels->tab], &levels->join);
        return;
    }
    levels->selected = int_clamp(levels->selected, 0, int_max(0, count - 1));
    SDL_Rect box = ui_panel(ui, cut_left(&page, count > 0 ? 202 : page.w));
    draw_tally(shell, cut_bottom(&box, 16), levels->tabs[levels->tab], choices, count);
    if (count == 0)
        empty_note(ui, box, "Nothing here",
                   levels->take && session_voting(shell_session(shell)) == VOTING_ROTATION
                       ? "Public rooms keep to the rotation, which has no level of this kind."
                       : "This server has no levels of this kind.");
    int row_height = int_clamp(box.h / int_max(count, 1), ROW_HEIGHT, 26);
    if (levels->follow) levels->list.first = levels->selected - box.h / row_height / 2;
    ui_list(ui, box, &levels->list, count, row_height);
    for (int i = levels->list.first; i < levels->list.end; i++) {
        Widget widget =
            level_row(ui, shell_session(shell), levels, choices[i], i, i + (choices[0].entry->day == 0));
        if (widget.focused && !levels->follow) levels->selected = i;
        if (widget.pressed && !ui_only_looks(ui)) chosen = i;
    }
    const Look *look = look_of(levels->tabs[levels->tab]);
    if (look->menu.intro && count > 0 && count <= 2) {
        cut_top(&box, 2 * row_height + GAP);
        ui_sprite(ui, cut_top(&box, box.h - 44), character_portrait(look->cast, 0).text, 1);
        box.h += 16;
        ui_paragraph(ui, box, STYLE(BODY, COLOUR_MUTED, CENTRE), look->menu.intro);
    }
    // Coming back from the buttons, the focus finds the same level.
    levels->follow =
        ui->focus->box.x > box.x + box.w && ui->focus->box.x <= page.x + GAP && ui_take(ui, MENU_LEFT);
    cut_left(&page, GAP);
    SDL_Rect row = cut_bottom(&page, ROW_HEIGHT + 2);
    if (count > 0 && ui_by_touch(ui)) { // a first tap on a row only shows its level
        SDL_Rect go = cut_left(&row, row.w / 4);
        paint_button(ui->canvas, ui_to_window(ui, go), BUTTON_FOCUSED, levels->verb);
        if (ui_clicked(ui, go)) chosen = levels->selected;
        cut_left(&row, GAP);
    }
    if (count > 0) draw_details(shell, levels, page, row, choices[levels->selected]);
    if (page_end(shell))
        screen_pop(shell);
    else if (chosen >= 0)
        choose(shell, levels, choices[chosen]);
}

static void close_levels(Shell *shell, void *state) {
    (void)shell;
    preview_free(&((Levels *)state)->preview);
}

static const ScreenClass LEVELS = {.name = "levels",
                                   .state_size = sizeof(Levels),
                                   .needs_session = true,
                                   .frame = frame,
                                   .close = close_levels};

static Levels *open_levels(Shell *shell) {
    Levels *levels = screen_push(shell, &LEVELS);
    for (int i = 0; LOOKS[i]; i++) {
        levels->tab_names[levels->tab_count] = LOOKS[i]->menu.tab;
        levels->tabs[levels->tab_count++] = mode_named(LOOKS[i]->mode->name);
    }
    levels->tab_names[levels->tab_count] = "By players";
    return levels;
}

// Where the host has left the tab empty, it opens on the next that is not.
static void find_levels(Shell *shell, Levels *levels) {
    Choice choices[2 * SERVER_MAX_LEVELS];
    select_last_level(&shell->user, shell_session(shell), levels);
    for (int i = 0; i < levels->tab_count; i++) {
        if (list_choices(shell_session(shell), levels, choices) > 0) return;
        levels->tab = (levels->tab + 1) % levels->tab_count;
    }
    if (offers_published(shell, levels)) levels->tab = levels->tab_count;
}

void levels_open(Shell *shell, const JoinMessage *join) {
    Levels *levels = open_levels(shell);
    levels->join = *join;
    levels->title = "Where to?";
    levels->verb = "Play";
    find_levels(shell, levels);
}

void levels_open_solo(Shell *shell) {
    levels_open(shell, &(JoinMessage){.ready = true});
}

void levels_pick(Shell *shell, const char *title, const char *verb, LevelTaker *take, void *context) {
    Levels *levels = open_levels(shell);
    levels->title = title;
    levels->verb = verb;
    levels->take = take;
    levels->context = context;
    while (levels->tabs[levels->tab] != (Mode)session_game(shell_session(shell))->info.mode) levels->tab++;
    find_levels(shell, levels);
}

static void vote(Shell *shell, void *context, const LevelEntry *level, Mode mode) {
    game_vote(shell, context, level->id, mode);
}

void levels_open_ballot(Shell *shell) {
    levels_pick(shell, "Where next?", "Vote", vote, shell->game);
}

void levels_open_vote(Shell *shell) {
    if (camp_of((Mode)session_game(shell_session(shell))->info.mode))
        camp_visit(shell);
    else
        levels_open_ballot(shell);
}
