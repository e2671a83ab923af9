#include "client/screens/menus/published.h"

#include <stdio.h>

#include "client/screens/desk/desk.h"
#include "client/screens/invite.h"
#include "client/screens/menus/preview.h"
#include "client/screens/scores.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/import/save.h"
#include "shared/level/pack.h"

enum { TAB_NEW, TAB_LIKED, TAB_PLAYED, TAB_AUTHOR, TAB_MINE, TAB_COUNT };
enum { LIST_WIDTH = 200, LEVEL_ROW_HEIGHT = 23, TYPING_US = 350000, TURNING_US = 120000 };

typedef enum {
    DO_NOTHING,
    DO_CHOOSE,
    DO_BOARDS,
    DO_LIKE,
    DO_LINK,
    DO_DOWNLOAD,
    DO_REPORT,
    DO_MORE
} LevelDeed;

typedef struct {
    JoinMessage join;
    void (*picked)(Shell *shell, void *context, const LevelEntry *level); // or NULL, to join
    void *context;
    int tab, selected;
    TextField search;
    char sought[FIELD_SIZE]; // the search's text as it was last seen
    int32_t offset, asked;   // the second is the number of an order, or 0
    int64_t due_us;          // when to ask for the list; 0 once that is done
    bool answered, follow;   // the focus is to go to the selected level
    AnswerMessage page;
    List list;
    Preview preview;
} Published;

// A pasted link, or a code in small letters, stands for the code.
static void add_search(OrderMessage *order, const char *typed) {
    char text[FIELD_SIZE], code[FIELD_SIZE];
    if (!link_find(typed, "level", text, sizeof text)) TEXT_COPY(text, typed + strspn(typed, " "));
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' ';) text[--length] = '\0';
    TEXT_COPY(code, text);
    if (text[0])
        text_copy(order->words[order->count++], ORDER_WORD_SIZE,
                  name_is_code(SDL_strupr(code)) ? code : text);
}

static void ask(Session *session, Published *menu) {
    static const char *const WORDS[TAB_COUNT] = {"new", "liked", "played", "author", "mine"};
    OrderMessage order = {.offset = menu->offset, .count = 2, .words = {"levels"}};
    TEXT_COPY(order.words[1], WORDS[menu->tab]);
    if (menu->tab != TAB_MINE) add_search(&order, menu->search.text);
    menu->due_us = menu->asked = 0;
    if (menu->tab != TAB_AUTHOR || order.count > 2) {
        menu->asked = session_order(session, &order, (Bytes){0});
        return;
    }
    menu->page = (AnswerMessage){.kind = ANSWER_PAGE};
    menu->answered = true;
}

static void turn_to(Shell *shell, Published *menu, int32_t offset, int64_t delay_us) {
    menu->offset = int_max(offset, 0);
    menu->selected = menu->list.first = menu->asked = 0;
    menu->due_us = shell->now_us + delay_us;
}

static void update(Shell *shell, void *state) {
    Published *menu = state;
    if (strcmp(menu->sought, menu->search.text) != 0) turn_to(shell, menu, 0, TYPING_US);
    TEXT_COPY(menu->sought, menu->search.text);
    // Whatever is done above may change the list.
    if (stack_top(&shell->stack)->state != menu || shell->connection.status.state == SESSION_RECONNECTING) {
        if (!stack_top(&shell->stack)->class->overlay || stack_top(&shell->stack)->state == menu)
            menu->due_us = shell->now_us;
        return;
    }
    if (menu->due_us != 0 && shell->now_us >= menu->due_us) ask(shell_session(shell), menu);
    AnswerMessage *answer = menu->asked ? session_take_answer(shell_session(shell), menu->asked) : NULL;
    if (!answer) return;
    for (int32_t i = 0; menu->selected > 0 && i < answer->level_count; i++) {
        if (strcmp(answer->levels[i].entry.id, menu->page.levels[menu->selected].entry.id) != 0) continue;
        menu->follow = i != menu->selected;
        menu->selected = i;
        break;
    }
    menu->page = *answer;
    menu->follow |= !menu->answered && !shell->ui.devices->typing;
    menu->answered = true;
    menu->asked = 0;
    menu->selected = int_clamp(menu->selected, 0, int_max(answer->level_count - 1, 0));
    free(answer);
}

static void take_like(Shell *shell, void *context, const OrderMessage *order, const AnswerMessage *answer) {
    Published *menu = context;
    if (answer->kind == ANSWER_DONE && answer->level_count > 0)
        menu->page.levels[menu->selected] = answer->levels[0];
    answer_show(shell, NULL, order, answer);
}

// The code is in the file's name, which so cannot be that of a mode or of one of the game's own levels.
static void take_file(Shell *shell, void *context, const OrderMessage *order, const AnswerMessage *answer) {
    if (answer->kind != ANSWER_FILE) {
        answer_show(shell, context, order, answer);
        return;
    }
    Error error;
    Level *level = level_unpack(answer->file.data, answer->file.size, &error);
    char stem[ORDER_WORD_SIZE + LEVEL_TITLE_SIZE];
    snprintf(stem, sizeof stem, "%s %s", order->words[1], level ? level->look.title : "");
    Path folder = path_join(shell->user.profile.folder.text, "levels");
    Path path = download_path(folder.text, stem, ".tmx");
    if (!level || !os_make_folder(folder.text, &error) || !level_save(level, path.text, &error)) {
        popup_tell(shell, "Not saved", error.text);
    } else if (shell->browser) {
        shell->browser->download(path.text);
        ui_toast(&shell->ui, "Downloaded %s. The editor has it too.", path_name(path.text));
    } else {
        notice_open(shell, "Saved", "It is among your levels, in the editor.", path.text);
    }
    level_free(level);
}

static void give(Shell *shell, Published *menu, const char *verb, AnswerTaker *take) {
    OrderMessage order = {.count = 2};
    TEXT_COPY(order.words[0], verb);
    TEXT_COPY(order.words[1], menu->page.levels[menu->selected].entry.id);
    order_open(shell, &order, (Bytes){0}, take, menu);
}

static void choose(Shell *shell, Published *menu, const LevelEntry *entry) {
    if (menu->picked) {
        screen_pop(shell);
        menu->picked(shell, menu->context, entry);
        return;
    }
    JoinMessage join = menu->join;
    TEXT_COPY(join.level, entry->id);
    join.mode = entry->mode;
    shell->join(shell, &join);
}

static void copy_link(Shell *shell, const char *code) {
    Invite invite = {0};
    invite_to_level(&invite, &shell->connection, code);
    if (invite.link.text[0])
        ui_copy(&shell->ui, invite.link.text, "link");
    else
        notice_open(shell, "A code, but no link", invite.note.text, code);
}

static void carry_out(Shell *shell, Published *menu, LevelDeed deed) {
    const PublishedLevel *level = &menu->page.levels[menu->selected];
    const LevelEntry *entry = &level->entry;
    RowButton report = {.label = "Report", .fields = "What is wrong"};
    snprintf(report.line, sizeof report.line, "report-level %s", entry->id);
    switch (deed) {
    case DO_NOTHING: break;
    case DO_CHOOSE: choose(shell, menu, entry); break;
    case DO_BOARDS: boards_open(shell, entry->id, entry->mode, 0); break;
    case DO_LIKE: give(shell, menu, level->liked ? "unlike" : "like", take_like); break;
    case DO_LINK: copy_link(shell, entry->id); break;
    case DO_DOWNLOAD: give(shell, menu, "download", take_file); break;
    case DO_REPORT: desk_press(shell, &report, entry->title); break;
    case DO_MORE: desk_open_about(shell, "level", entry->id); break;
    }
}

static const char *listing_text(const PublishedLevel *level) {
    static const char *const TEXTS[LISTING_COUNT] = {"Waits for review", "", "Withdrawn", "Removed"};
    return TEXTS[level->listing];
}

static Widget level_row(Ui *ui, Published *menu, int index) {
    const PublishedLevel *level = &menu->page.levels[index];
    SDL_Rect row = list_row(&menu->list, index);
    if (menu->follow && index == menu->selected) *ui->focus = (Focus){.box = row, .placed = true};
    Widget widget = ui_row(ui, row, index == menu->selected);
    row = box_inset(row, 6, 1);
    SDL_Rect top = cut_top(&row, 12);
    row.h--;
    cut_right(&top,
              GAP + ui_textf(ui, top,
                             STYLE(SMALL, row_ink(widget, level->liked ? COLOUR_GOLD : COLOUR_MUTED), RIGHT),
                             "★ %d", level->likes));
    ui_text(ui, top, STYLE(BODY, row_ink(widget, COLOUR_CREAM), LEFT), level->entry.title);
    if (level->listing != LISTING_LISTED)
        cut_right(&row,
                  ui_text(ui, row, STYLE(SMALL, row_ink(widget, COLOUR_BAD), RIGHT), listing_text(level)));
    else if (level->played)
        cut_right(&row, ui_text(ui, row, STYLE(SMALL, row_ink(widget, COLOUR_GOOD), RIGHT), "✓"));
    ui_text(ui, row, STYLE(SMALL, row_ink(widget, COLOUR_MUTED), LEFT), level->entry.author);
    return widget;
}

static void explain_emptiness(Shell *shell, const Published *menu, SDL_Rect box) {
    bool off = session_welcome(shell_session(shell))->publishing == PUBLISHING_OFF;
    if (!menu->answered)
        ui_busy(&shell->ui, box);
    else if (menu->page.kind != ANSWER_PAGE)
        empty_note(&shell->ui, box, "No levels", menu->page.text);
    else if (menu->tab != TAB_MINE && menu->search.text[0])
        empty_note(&shell->ui, box, "Nothing found", "Try other words, or the level's code.");
    else if (menu->tab == TAB_AUTHOR)
        empty_note(&shell->ui, box, "Whose levels?", "Type their name.");
    else
        empty_note(&shell->ui, box, "None yet",
                   off ? "This server takes no levels from players."
                       : "Make one in the editor, and publish it from its menu.");
}

// Gives whether a level was chosen.
static bool draw_list(Shell *shell, Published *menu, SDL_Rect box) {
    Ui *ui = &shell->ui;
    const AnswerMessage *page = &menu->page;
    bool chosen = false;
    if (menu->tab != TAB_MINE &&
        ui_field(ui, cut_row(&box), &menu->search,
                 menu->tab == TAB_AUTHOR ? "The author's name" : "Title, author or code"))
        menu->follow = page->level_count > 0 && menu->due_us == 0 && menu->asked == 0;
    if (page->offset > 0 || page->total > page->level_count) {
        int turn = pager(ui, cut_bottom(&box, ROW_HEIGHT), page->offset, page->level_count, page->total);
        if (turn != 0) turn_to(shell, menu, page->offset + turn * ANSWER_LEVELS, TURNING_US);
    }
    if (page->level_count == 0) explain_emptiness(shell, menu, box);
    if (menu->follow)
        menu->list.first =
            int_clamp(menu->list.first, menu->selected - box.h / LEVEL_ROW_HEIGHT + 1, menu->selected);
    ui_list(ui, box, &menu->list, page->level_count, LEVEL_ROW_HEIGHT);
    for (int i = menu->list.first; i < menu->list.end; i++) {
        Widget widget = level_row(ui, menu, i);
        if (widget.focused) menu->selected = i;
        chosen |= widget.pressed && !ui_only_looks(ui);
    }
    menu->follow = false;
    return chosen;
}

static void draw_facts(Ui *ui, SDL_Rect box, const PublishedLevel *level) {
    const LevelEntry *entry = &level->entry;
    SDL_Rect line = cut_top(&box, 13);
    cut_right(&line, GAP + ui_text(ui, line, STYLE(BODY, COLOUR_BLUE, RIGHT), entry->id));
    ui_textf(ui, line, STYLE(BODY, COLOUR_INK, LEFT), "by %s", entry->author);
    ui_textf(ui, cut_top(&box, 10), STYLE(SMALL, COLOUR_PENCIL, LEFT), "%s · %d %s · %d %s · %s",
             MODES[entry->mode]->title, level->plays, level->plays == 1 ? "play" : "plays", level->likes,
             level->likes == 1 ? "like" : "likes", day_to_text(level->day).text);
    if (entry->best_ticks > 0)
        ui_textf(ui, box, STYLE(SMALL, COLOUR_GREEN, RIGHT), "Your best %s",
                 ticks_to_text(entry->best_ticks).text);
    int32_t author_ticks = entry_targets(entry, AIM_TIME)[MEDAL_AUTHOR];
    if (author_ticks > 0)
        ui_textf(ui, box, STYLE(SMALL, COLOUR_RED, LEFT), "Author's time %s",
                 ticks_to_text(author_ticks).text);
}

static LevelDeed draw_details(Shell *shell, Published *menu, SDL_Rect box) {
    Ui *ui = &shell->ui;
    const PublishedLevel *level = &menu->page.levels[menu->selected];
    SDL_Rect lower = cut_bottom(&box, ROW_HEIGHT);
    cut_bottom(&box, 2);
    SDL_Rect upper = cut_bottom(&box, ROW_HEIGHT);
    cut_bottom(&box, GAP);
    ui_round(ui, box, COLOUR_INK);
    ui_round(ui, box_inset(box, 1, 1), COLOUR_PAPER);
    box = box_inset(box, 6, 6);
    draw_facts(ui, cut_bottom(&box, 32), level);
    cut_bottom(&box, 2);
    ui_fill(ui, box_inset(box, -1, -1), COLOUR_INK);
    preview_draw_published(&menu->preview, shell, box, &level->entry);
    SDL_Rect band = cut_top(&box, 19);
    ui_fill(ui, band, colour_faded(COLOUR_INK, 0.8F));
    band.y--;
    ui_text(ui, box_inset(band, 4, 0), STYLE(HEADING, COLOUR_CREAM, CENTRE), level->entry.title);

    const char *const labels[] = {[DO_CHOOSE] = menu->picked ? "Choose" : "Play",
                                  [DO_BOARDS] = "Leaderboards",
                                  [DO_LIKE] = level->liked ? "★ Liked" : "Like",
                                  [DO_LINK] = "Copy link",
                                  [DO_DOWNLOAD] = "Download",
                                  [DO_REPORT] = "Report",
                                  [DO_MORE] = "More"};
    LevelDeed done = DO_NOTHING;
    for (int deed = DO_CHOOSE; deed <= DO_MORE; deed++) {
        SDL_Rect place =
            deed < DO_LINK ? box_column(upper, deed - DO_CHOOSE, 3) : box_column(lower, deed - DO_LINK, 4);
        if (ui_button(ui, place, labels[deed])) done = (LevelDeed)deed;
    }
    // Coming back from the buttons, the focus finds the same level.
    menu->follow = ui->focus->box.x == upper.x && ui_take(ui, MENU_LEFT);
    return done;
}

static void change_tab(Shell *shell, Published *menu, int before) {
    bool shows = menu->page.level_count > 0;
    if (menu->tab == TAB_AUTHOR || before == TAB_AUTHOR)
        menu->search =
            field_with(menu->tab == TAB_AUTHOR && shows ? menu->page.levels[menu->selected].entry.author : "",
                       NOTE_SIZE);
    TEXT_COPY(menu->sought, menu->search.text);
    turn_to(shell, menu, 0, TURNING_US);
    menu->page.level_count = menu->page.total = menu->page.offset = 0;
    menu->answered = false;
}

static void frame(Shell *shell, void *state) {
    static const char *const TABS[TAB_COUNT] = {"New", "Most liked", "Most played", "By author", "Mine"};
    Published *menu = state;
    Ui *ui = &shell->ui;
    SDL_Rect page = page_begin(ui, "Players' levels");
    int before = menu->tab;
    if (ui_tabs(ui, cut_row(&page), TABS, TAB_COUNT, &menu->tab)) change_tab(shell, menu, before);
    cut_top(&page, 2);
    bool any = menu->page.level_count > 0;
    SDL_Rect box = ui_panel(ui, cut_left(&page, LIST_WIDTH));
    LevelDeed deed = draw_list(shell, menu, box) ? DO_CHOOSE : DO_NOTHING;
    cut_left(&page, GAP);
    LevelDeed pressed = any ? draw_details(shell, menu, page) : DO_NOTHING;
    // Without a level the focus rests here, since in the search field the tabs' keys would be typed.
    if (!any) {
        SDL_Rect again = box_centred(ui_panel(ui, page), 90, ROW_HEIGHT);
        ui_prefer(ui, again);
        if (ui_button(ui, again, "Look again")) turn_to(shell, menu, 0, TURNING_US);
    }
    if (page_end(shell))
        screen_pop(shell);
    else
        carry_out(shell, menu, pressed != DO_NOTHING ? pressed : deed);
}

static void close_published(Shell *shell, void *state) {
    (void)shell;
    preview_free(&((Published *)state)->preview);
}

static Published *push(Shell *shell) {
    static const ScreenClass CLASS = {.name = "published",
                                      .state_size = sizeof(Published),
                                      .needs_session = true,
                                      .update = update,
                                      .frame = frame,
                                      .close = close_published};
    Published *menu = screen_push(shell, &CLASS);
    menu->search.limit = NOTE_SIZE;
    ask(shell_session(shell), menu);
    return menu;
}

void published_open(Shell *shell, const JoinMessage *join) {
    push(shell)->join = *join;
}

void published_pick(Shell *shell, void (*picked)(Shell *shell, void *context, const LevelEntry *level),
                    void *context) {
    Published *menu = push(shell);
    menu->picked = picked;
    menu->context = context;
}
