// The camp: where its things stand, what is said of each, and what pressing one asks for.
#include "client/games/ruins/camp.h"

#include <stdio.h>

#include "shared/base/memory.h"

enum { GATES_X = 14, GATE_WIDTH = 55, WARE_STEP = 25, PAGE_FOOT_PX = 16, CAPTION_PX = 32 };

const SDL_Rect CAMP_STALLS[STALL_COUNT] = {{6, 92, 108, 72}, {124, 92, 108, 72}, {366, 92, 108, 72}};

// A host's own floor has a gate too, since the well is the game's.
static bool is_dungeon(const LevelEntry *level) {
    return MODES[level->mode]->game == &RUINS_GAME && generator_named(level->id) == NULL;
}

static void add(Spots *spots, Spot spot) {
    if (spots->count < CAMP_MAX_SPOTS) spots->items[spots->count++] = spot;
}

// The game's own dungeons come first, since a host's may sort before them.
static int list_dungeons(const WelcomeMessage *welcome, const LevelEntry *list[SERVER_MAX_LEVELS]) {
    int count = 0;
    for (int own = 1; own >= 0; own--)
        for (const LevelEntry *level = welcome->levels; level < welcome->levels + welcome->level_count;
             level++)
            if (is_dungeon(level) && (strncmp(level->id, "ruins/", strlen("ruins/")) == 0) == own)
                list[count++] = level;
    return count;
}

Spots camp_spots(const CampState *camp, const CampView *view) {
    const WelcomeMessage *welcome = view->welcome;
    const LevelEntry *dungeons[SERVER_MAX_LEVELS];
    int count = list_dungeons(welcome, dungeons);
    Spots spots = {.pages = int_max(1, (count + CAMP_GATES - 1) / CAMP_GATES)};
    int first = camp->page % spots.pages * CAMP_GATES;
    for (int i = 0; i < CAMP_GATES && first + i < count; i++)
        add(&spots,
            (Spot){SPOT_GATE, {GATES_X + i * GATE_WIDTH, 20, GATE_WIDTH, 64}, .level = dungeons[first + i]});
    if (spots.pages > 1)
        add(&spots, (Spot){.kind = SPOT_ONWARD, .box = {GATES_X + spots.count * GATE_WIDTH, 52, 26, 32}});
    for (Ware ware = 0; ware < WARE_COUNT; ware++) {
        SDL_Rect stall = CAMP_STALLS[ware / STALL_WARES];
        add(&spots, (Spot){SPOT_WARE,
                           {stall.x + 4 + (int)ware % STALL_WARES * WARE_STEP, stall.y + 38, WARE_STEP, 32},
                           .ware = ware});
    }
    for (const LevelEntry *level = welcome->levels; level < welcome->levels + welcome->level_count; level++) {
        if (is_dungeon(level) || MODES[level->mode]->game != &RUINS_GAME) continue;
        add(&spots, (Spot){SPOT_WELL, {276, 106, 60, 58}, .level = level});
        // A room's seed is settled as the room is made.
        if (mode_has_daily(level->mode) && view->roster == NULL)
            add(&spots, (Spot){SPOT_WELL, {338, 124, 24, 40}, .level = level, .daily = true});
        break;
    }
    add(&spots, (Spot){.kind = SPOT_TENT, .box = {20, 176, 64, 44}});
    if (count > 0) add(&spots, (Spot){.kind = SPOT_BOARD, .box = {416, 180, 40, 40}});
    return spots;
}

const Spot *camp_spot_of_vote(const Spots *spots, const CampView *view, int32_t vote) {
    const Spot *onward = NULL;
    for (const Spot *spot = spots->items; spot < spots->items + spots->count && vote >= 0; spot++) {
        if (spot->level == &view->welcome->levels[vote]) return spot;
        if (spot->kind == SPOT_ONWARD) onward = spot;
    }
    return onward;
}

static const char *title_of(const LevelEntry *level) {
    return level->title[0] != '\0' ? level->title : level->id;
}

// The caption under the scene: a name, a line about it, and at the right what pressing it does.
typedef struct {
    char title[NOTE_SIZE], text[NOTE_SIZE], deed[NAME_SIZE];
    bool barred;
    Medal medals[AIM_COUNT];
} Caption;

#define SAY(member, ...) snprintf(member, sizeof(member), __VA_ARGS__)

static void describe_level(Caption *caption, const CampView *view, const Spot *spot) {
    const LevelEntry *level = spot->level;
    int32_t missing = clears_missing(view, level);
    bool closed = view->roster != NULL && !session_may_choose(view->session, level);
    SAY(caption->title, "%s%s", title_of(level), spot->daily ? ": today's seed" : "");
    SAY(caption->deed, "%s",
        missing > 0            ? "Sealed"
        : view->roster == NULL ? "Enter"
        : closed               ? "Closed"
        : view->slot < 0       ? "Watching"
                               : "Vote");
    caption->barred = missing > 0 || closed || (view->roster != NULL && view->slot < 0);
    if (missing > 0)
        SAY(caption->text, "Clear %d more dungeon%s to open the way", missing, missing == 1 ? "" : "s");
    else if (closed)
        SAY(caption->text, "The host keeps public rooms to the rotation. A private room may go here");
    else if (spot->daily)
        SAY(caption->text, "The same floors for everyone, until midnight UTC");
    else if (MODES[level->mode]->endless && level->best_loot > 0)
        SAY(caption->text, "Your best: %d floors. Nothing from the camp counts there", level->best_loot);
    else if (MODES[level->mode]->endless)
        SAY(caption->text, "Endless, and all start equal: nothing from the camp counts there");
    else if (level->best_ticks > 0)
        SAY(caption->text, "Your best: %s, and %d of %d crystals", ticks_to_text(level->best_ticks).text,
            level->best_loot, level->loot);
    else
        SAY(caption->text, "No ranked run yet. Crystals to find: %d", level->loot);
    if (spot->kind != SPOT_GATE) return;
    caption->medals[AIM_TIME] = medal_won(&level->medals[AIM_TIME * MEDAL_NONE], AIM_TIME, level->best_ticks);
    caption->medals[AIM_LOOT] = medal_won(&level->medals[AIM_LOOT * MEDAL_NONE], AIM_LOOT, level->best_loot);
}

static void describe_ware(Caption *caption, const CampView *view, Ware ware) {
    const Loadout *gear = &view->welcome->gear;
    int32_t short_by = ware_price(ware) - gear->crystals;
    SAY(caption->title, "%s", ware_name(ware));
    SAY(caption->text, "%s", ware_help(ware));
    caption->barred = ware_owned(gear, ware) || short_by > 0;
    if (ware_owned(gear, ware) || view->awaited == (int32_t)ware)
        SAY(caption->deed, "%s", caption->barred ? "Yours" : "Saving…");
    else
        SAY(caption->deed, short_by > 0 ? "%d crystals short" : "Buy for %d",
            short_by > 0 ? short_by : ware_price(ware));
}

// The one that the notice board is about.
static const LevelEntry *last_looked_at(const CampState *camp, const Spots *spots) {
    for (const Spot *spot = spots->items; spot < spots->items + spots->count; spot++)
        if (spot->level != NULL && strcmp(spot->level->id, camp->level) == 0) return spot->level;
    return spots->items[0].level;
}

static Caption describe(const CampState *camp, const CampView *view, const Spots *spots, const Spot *spot) {
    Caption caption = {.medals = {MEDAL_NONE, MEDAL_NONE}};
    if (spot->level != NULL) {
        describe_level(&caption, view, spot);
    } else if (spot->kind == SPOT_WARE) {
        describe_ware(&caption, view, spot->ware);
    } else if (spot->kind == SPOT_TENT) {
        SAY(caption.title, "Your tent");
        SAY(caption.text, "You are the %s, with the %s", RAIDERS[view->character].name,
            ABILITIES[view->character].name);
        SAY(caption.deed, "Switch raider");
    } else if (spot->kind == SPOT_BOARD) {
        SAY(caption.title, "Leaderboards");
        SAY(caption.text, "The records of %s", title_of(last_looked_at(camp, spots)));
        SAY(caption.deed, "Read");
    } else {
        SAY(caption.title, "More dungeons");
        SAY(caption.text, "These gates are page %d of %d", camp->page % spots->pages + 1, spots->pages);
        SAY(caption.deed, "Walk on");
    }
    return caption;
}

// True when it is clicked.
static bool draw_caption(Ui *ui, const Caption *caption) {
    SDL_Rect box = box_centred(ui->screen, CANVAS_WIDTH - 24, CAPTION_PX);
    box.y = ui->screen.h - PAGE_FOOT_PX - CAPTION_PX - 2;
    bool clicked = ui_clicked(ui, box);
    ui_round(ui, box, COLOUR_BRASS);
    ui_round(ui, box_inset(box, 1, 1), COLOUR_PANEL);
    box = box_inset(box, 7, 3);
    SDL_Rect top = cut_top(&box, 13);
    cut_right(&top, GAP + ui_text(ui, top, STYLE(BODY, caption->barred ? COLOUR_MUTED : COLOUR_GOOD, RIGHT),
                                  caption->deed));
    cut_left(&top, GAP + ui_text(ui, top, STYLE(BODY, COLOUR_GOLD, LEFT), caption->title));
    for (Aim aim = 0; aim < AIM_COUNT; aim++) {
        char name[32];
        snprintf(name, sizeof name, "medals/%s", medal_name(caption->medals[aim]));
        if (caption->medals[aim] != MEDAL_NONE) ui_sprite(ui, cut_left(&top, 14), name, 1);
    }
    ui_text(ui, box, STYLE(BODY, COLOUR_CREAM, LEFT), caption->text);
    return clicked;
}

static void draw_head(Ui *ui, const CampView *view) {
    const Loadout *gear = &view->welcome->gear;
    SDL_Rect row = {8, 2, ui->screen.w - 16, 16}, purse = row;
    ui_textf(ui, row, OUTLINED(BODY, COLOUR_CREAM, LEFT), "The camp · Level %d",
             raider_level(gear->experience));
    cut_right(&purse, ui_textf(ui, purse, OUTLINED(HEADING, COLOUR_CRYSTAL, RIGHT), "%d", gear->crystals));
    ui_sprite(ui, cut_right(&purse, 16), "ruins/crystal", 1);
    if (view->roster != NULL && view->roster->vote_seconds > 0)
        ui_textf(ui, row, OUTLINED(BODY, COLOUR_GOLD, CENTRE), "The party leaves in %d s",
                 view->roster->vote_seconds);
}

// Prices on the counters, votes at the gates, and the others' names.
static void draw_labels(const CampState *camp, Ui *ui, const CampView *view, const Spots *spots) {
    const Loadout *gear = &view->welcome->gear;
    const RosterMessage *roster = view->roster;
    for (const Spot *spot = spots->items; spot < spots->items + spots->count; spot++) {
        SDL_Rect box = camp_on_screen(ui, spot->box);
        int votes = 0;
        for (int i = 0; roster != NULL && i < roster->count; i++)
            votes += camp_spot_of_vote(spots, view, roster->members[i].vote) == spot;
        if (votes > 0)
            ui_textf(ui,
                     (SDL_Rect){box.x - 8, box.y + (spot->kind == SPOT_ONWARD ? -14 : 14), box.w + 16, 12},
                     OUTLINED(BODY, COLOUR_GOOD, CENTRE), "%d of %d", votes, roster->count);
        if (spot->kind != SPOT_WARE) continue;
        if (ware_owned(gear, spot->ware))
            ui_text(ui, cut_bottom(&box, 10), OUTLINED(SMALL, COLOUR_GOOD, CENTRE), "✓");
        else
            ui_textf(ui, cut_bottom(&box, 10),
                     OUTLINED(SMALL, gear->crystals < ware_price(spot->ware) ? COLOUR_MUTED : COLOUR_CRYSTAL,
                              CENTRE),
                     "%d", ware_price(spot->ware));
    }
    for (int i = 0; roster != NULL && i < roster->count; i++) {
        const RosterEntry *member = &roster->members[i];
        if (member->slot == view->slot || member->slot >= PARTY_MAX || !camp->walkers[member->slot].placed)
            continue;
        SDL_FPoint at = camp->walkers[member->slot].at;
        ui_text(ui,
                camp_on_screen(ui, (SDL_Rect){(int)at.x - 26, (int)at.y - 33 + member->slot % 2 * 34, 52, 9}),
                OUTLINED(SMALL, member->away ? COLOUR_FAINT : COLOUR_CREAM, CENTRE), member->name);
    }
}

// It opens at the gate of the level that was played last.
static void arrive(CampState *camp, const CampView *view) {
    const LevelEntry *dungeons[SERVER_MAX_LEVELS];
    for (int i = list_dungeons(view->welcome, dungeons); i-- > 0;)
        if (strcmp(dungeons[i]->id, view->last_level) == 0) camp->page = i / CAMP_GATES;
    TEXT_COPY(camp->level, view->last_level);
    camp->arrived = true;
}

static CampChoice choose(CampState *camp, const CampView *view, const Spots *spots, const Spot *spot) {
    CampChoice choice = {
        .errand = CAMP_PLAY, .level = spot->level, .daily = spot->daily, .ware = (int32_t)spot->ware};
    switch (spot->kind) {
    case SPOT_WARE:
        choice.errand = CAMP_BUY;
        SAY(choice.question, "%s, for good, for %d of your %d crystals.", ware_name(spot->ware),
            ware_price(spot->ware), view->welcome->gear.crystals);
        return choice;
    case SPOT_TENT: return (CampChoice){.errand = CAMP_CHARACTERS};
    case SPOT_BOARD: return (CampChoice){.errand = CAMP_BOARDS, .level = last_looked_at(camp, spots)};
    case SPOT_ONWARD: camp->page = (camp->page + 1) % spots->pages; return (CampChoice){0};
    default: return choice;
    }
}

static CampChoice frame(void *state, Ui *ui, const CampView *view) {
    CampState *camp = state;
    if (!camp->arrived) arrive(camp, view);
    Spots spots = camp_spots(camp, view);
    CampChoice choice = {0};
    draw_head(ui, view);
    draw_labels(camp, ui, view, &spots);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        SDL_Rect box = camp_on_screen(ui, spot->box);
        if (spot->level != NULL && !spot->daily && strcmp(spot->level->id, camp->level) == 0)
            ui_prefer(ui, box);
        Widget widget = ui_widget(ui, box);
        if (!widget.focused) continue;
        camp->focus = spot->box;
        if (spot->level != NULL) TEXT_COPY(camp->level, spot->level->id);
        Caption caption = describe(camp, view, &spots, spot);
        widget.pressed &= !ui_only_looks(ui);
        widget.pressed |= draw_caption(ui, &caption);
        if (widget.pressed && caption.barred) ui->feedback = FEEDBACK_DENIED;
        if (widget.pressed && !caption.barred) choice = choose(camp, view, &spots, spot);
        if (widget.pressed && spot->kind == SPOT_ONWARD)
            ui->focus->box = camp_on_screen(ui, spots.items[0].box);
    }
    return choice;
}

const CampLook RUINS_CAMP = {.title = "Enter the camp",
                             .help = "Spend your crystals by the fire, and choose a gate.",
                             .picture = "camp/postcard",
                             .music = "ruins",
                             .state_size = sizeof(CampState),
                             .draw = camp_draw,
                             .frame = frame};
