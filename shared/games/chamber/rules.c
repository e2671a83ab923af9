// The Chamber's rounds: a room's tasks, its flag, the change to the next room, and the end of the run.
#include <string.h>

#include "shared/games/chamber/lab.h"

enum {
    FLAG_HEIGHT = 2 * TILE,
    FLAG_REACH = PX(3),
    FLAG_POINTS = 100,
    POINTS_PER_ROUND = 10,
    HASTE_POINTS = 100, // for a flag touched at once; a point goes every HASTE_TICKS
    HASTE_TICKS = 18,
    ESCAPE_POINTS = 5000,
};

static void enter(Step *step, Deal deal, int32_t slide_ticks) {
    ChamberState *chamber = chamber_state(step->world);
    step_enter_room(step, deal.room);
    step->world->head.room_since += slide_ticks;
    chamber->reversed = deal.reversed;
    chamber->flag_since = chamber->gifted_since = 0;
    memset(chamber->plates, 0, sizeof chamber->plates);
    creatures_enter(step);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) xylo_enter(step, &step->world->players[slot]);
}

static void begin(Step *step) {
    chamber_state(step->world)->opening = lab_opening_room(step->set, 1) >= 0;
    enter(step, lab_deal(step->world, step->set, NULL), 0);
}

// `dock` is where the next room should begin, or NULL for anywhere.
static void change_room(Step *step, Vec from, const Cell *dock) {
    World *world = step->world;
    ChamberState *chamber = chamber_state(world);
    step_emit(step, EVENT_ROOM_CHANGED, -1, OBJECT_FLAG, world->head.room_since, from);
    memmove(chamber->recent + 1, chamber->recent, sizeof chamber->recent - sizeof chamber->recent[0]);
    chamber->recent[0] = 1 + world->head.room;
    enter(step, lab_deal(world, step->set, dock), CHAMBER_SLIDE_TICKS);
}

// Played or skipped, the opening leaves no trace on the first round.
static void end_opening(Step *step, Vec from) {
    ChamberState *chamber = chamber_state(step->world);
    chamber->opening = chamber->score = 0;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Xylo *xylo = &chamber->xylos[slot];
        *xylo = (Xylo){.used = xylo->used, .health = xylo->used * XYLO_START_HEALTH};
        step->world->players[slot].kills = 0;
    }
    change_room(step, from, NULL);
}

static void count_round(Step *step, int32_t bonus) {
    World *world = step->world;
    ChamberState *chamber = chamber_state(world);
    int32_t spent = int_clamp((step->tick - world->head.room_since) / HASTE_TICKS, 0, HASTE_POINTS);
    chamber->award =
        bonus + FLAG_POINTS + POINTS_PER_ROUND * (chamber_round(world) - 1) + HASTE_POINTS - spent;
    lab_score(step, chamber->award);
    world->head.loot++;
}

static void touch_flag(Step *step, Player *player, Cell dock) {
    ChamberState *chamber = chamber_state(step->world);
    if (chamber->opening == 0) {
        player->loot++;
        count_round(step, 0);
    } else if (lab_opening_room(step->set, ++chamber->opening) < 0) {
        end_opening(step, cell_centre(dock));
        return;
    }
    change_room(step, cell_centre(dock), &dock);
}

// A newcomer whose line stalls must not lose the lesson by it.
static bool all_skip(const World *world) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (world->players[slot].seat != SEAT_EMPTY && chamber_state(world)->xylos[slot].skips == 0)
            return false;
    return true;
}

// Nobody is taken out against their will: all who are standing must wait at the hatchway, and one who has
// only just lost the line is waited for.
static bool all_leave(const Step *step) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &step->world->players[slot];
        const Xylo *xylo = xylo_of(step, player);
        bool awaited = player->seat == SEAT_AWAY && player->state != PLAYER_DEAD &&
                       step->tick - xylo->stirred_at < CHAMBER_WAIT_TICKS;
        if ((player_active(player) || awaited) && xylo->choosing_ticks < XYLO_CHOOSE_TICKS) return false;
    }
    return true;
}

static void escape(Step *step) {
    count_round(step, ESCAPE_POINTS);
    step->world->head.outcome = OUTCOME_WON;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (!player_active(player)) continue;
        xylo_of(step, player)->choosing_ticks = 0;
        player_set_state(step, player, PLAYER_FINISHED);
        player_emit(step, player, EVENT_FINISHED, OBJECT_HATCHWAY, 0);
    }
}

static bool tasks_done(const Step *step) {
    const ChamberState *chamber = chamber_state(step->world);
    RoomTasks tasks = chamber_tasks(step->world, step->level);
    bool waited = chamber->gifted_since > 0 && step->tick - chamber->gifted_since >= CHAMBER_WAIT_TICKS;
    return tasks.switches == 0 && tasks.monsters == 0 && (tasks.choosers == 0 || waited);
}

static void tend_flag(Step *step) {
    World *world = step->world;
    Cell dock = chamber_exit(step->level, chamber_state(world)->reversed != 0);
    Vec centre = cell_centre(dock);
    if (chamber_state(world)->flag_since == 0) {
        if (!tasks_done(step)) return;
        chamber_state(world)->flag_since = step->tick;
        step_emit(step, EVENT_FLAG_RAISED, -1, OBJECT_FLAG, chamber_round(world), centre);
    }
    if (step->tick - chamber_state(world)->flag_since < CHAMBER_RISE_TICKS) return;
    Fixed foot = centre.y + TILE / 2;
    Box flag = {centre.x - FLAG_REACH, foot - FLAG_HEIGHT, centre.x + FLAG_REACH, foot};
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &world->players[slot];
        if (!player_active(player) || !box_overlaps(flag, side_box(step, player))) continue;
        touch_flag(step, player, dock);
        return;
    }
}

// Nobody is left to play. A living teammate who is away may only have lost the line, and is waited for.
static void tend_fallen(Step *step) {
    World *world = step->world;
    bool fallen = false, awaited = false;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &world->players[slot];
        fallen |= player->seat == SEAT_TAKEN;
        awaited |= player->seat == SEAT_AWAY && player->state != PLAYER_DEAD;
    }
    if (!fallen) return;
    if (awaited && chamber_state(world)->stranded_ticks < CHAMBER_WAIT_TICKS)
        chamber_state(world)->stranded_ticks++;
    else
        world->head.outcome = OUTCOME_LOST;
}

static void judge(Step *step) {
    World *world = step->world;
    bool in_play = false;
    side_mend_crumbles(step);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &world->players[slot];
        if (player->seat != SEAT_EMPTY) chamber_state(world)->xylos[slot].health = player->health;
        in_play |= player_active(player);
    }
    if (!in_play) {
        tend_fallen(step);
        return;
    }
    chamber_state(world)->stranded_ticks = 0;
    if (step->tick <= world->head.room_since) return;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) gifts_draw(step, &world->players[slot]);
    plates_tend(step);
    if (step->tick == world->head.room_since + 1 && chamber_label(step->level).kind == ROOM_ESCAPE)
        step_emit(step, EVENT_RUSH, -1, -1, step->tick, cell_centre(step->level->start));
    if (chamber_state(world)->opening > 0 && all_skip(world))
        end_opening(step, cell_centre(step->level->start));
    else if (all_leave(step))
        escape(step);
    else
        tend_flag(step);
}

static void fly(Step *step, Shot *shot) {
    (shot->owner >= 0 ? arms_fly : lab_shot_fly)(step, shot);
}

static bool fits(const World *world, const Level *set) {
    for (int32_t i = 0; i < CHAMBER_RECENT_ROOMS; i++)
        if (chamber_state(world)->recent[i] > int_max(set->room_count, 1)) return false;
    return world->head.room_since <= world->head.tick + CHAMBER_SLIDE_TICKS;
}

static const ModeRules RULES = {.state = &CHAMBER_FIELDS,
                                .begin = begin,
                                .join = xylo_join,
                                .play = xylo_play,
                                .fly = fly,
                                .judge = judge,
                                .fits = fits};

const ModeInfo CHAMBER_MODE = {
    .name = "chamber",
    .title = "The Chamber",
    .loot = "rounds",
    .rules_version = 2,
    .view = VIEW_SIDE,
    .level_mode = MODE_CHAMBER,
    .shared = true,
    .by_party = true,
    .fresh_seed = true,
    .endless = true,
    .min_players = 1,
    .max_players = PARTY_MAX,
    .boards = {[0] = {"rounds", ORDER_MOST_LOOT, false}, [1] = {"daily", ORDER_MOST_LOOT, true}},
    .game = &CHAMBER_GAME,
    .rules = &RULES,
    .progress = &NO_PROGRESS,
};
