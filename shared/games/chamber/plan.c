// A best-first search over the bot's own moves. Only Xylo and the platforms are simulated, which is what
// makes it cheap; the rest is read from the forecast. Costs are in pixels of running.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/chamber/mind.h"

enum {
    MAX_NODES = 1 << 15,
    SEEN_SLOTS = 1 << 16,
    MAX_MOVES = 16,
    HORIZON_TICKS = 36, // the least that a plan covers
    BRAKING_TICKS = 4,
    BRINK_COST = 60, // of a jump from past the edge, which the least fumble would miss
    WOUND_COST = 600,
    WOUND_SAFE_TICKS = 60,
    PROGRESS_PX = 20,
    REWARD_PER_TICK = 3,
    SHOT_RANGE = 10 * TILE,
    AIM_SLACK = PX(3),
};

typedef struct {
    Player player;
    Crumble crumbles[WORLD_MAX_CRUMBLES];
    int32_t air_jumps;
    int32_t parent, depth;
    int32_t way, cost;
    bool wounded, rewarded, arrived, settled;
} Node;

struct Planner {
    const Situation *situation;
    World dream;
    Step step;
    bool has_platforms;
    int32_t count, queued;
    uint32_t search; // counts them, so that `seen` need not be cleared
    uint64_t seen[SEEN_SLOTS];
    int32_t queue[MAX_NODES]; // a heap
    Node nodes[MAX_NODES];
};

Planner *planner_create(void) {
    return memory_alloc(1, sizeof(Planner));
}

static int32_t rank_of(const Planner *planner, int32_t index) {
    return planner->nodes[index].way + planner->nodes[index].cost;
}

static void push(Planner *planner, int32_t index) {
    int32_t at = planner->queued++;
    for (; at > 0 && rank_of(planner, index) < rank_of(planner, planner->queue[(at - 1) / 2]);
         at = (at - 1) / 2)
        planner->queue[at] = planner->queue[(at - 1) / 2];
    planner->queue[at] = index;
}

static int32_t pop(Planner *planner) {
    int32_t *queue = planner->queue, first = queue[0], last = queue[--planner->queued], at = 0;
    for (int32_t child = 1; child < planner->queued; at = child, child = 2 * child + 1) {
        child += child + 1 < planner->queued &&
                 rank_of(planner, queue[child + 1]) < rank_of(planner, queue[child]);
        if (rank_of(planner, last) <= rank_of(planner, queue[child])) break;
        queue[at] = queue[child];
    }
    queue[at] = last;
    return first;
}

// The bot shoots its way through cracked walls, so it plans as if they were gone.
static Node begin(Planner *planner, const Situation *situation) {
    World *dream = &planner->dream;
    const Level *room = world_room(situation->world, situation->set);
    world_copy(dream, situation->world);
    planner->situation = situation;
    planner->step = lab_glance(dream, room);
    planner->has_platforms = false;
    for (int32_t i = 0; i < room->barriers.count; i++)
        if (room->barriers.items[i].kind == OBJECT_CRACKED) bit_set(dream->opened, i, true);
    for (int32_t i = 0; i < dream->head.actor_count; i++) {
        bool carries = dream->actors[i].state != ACTOR_GONE && dream->actors[i].kind == OBJECT_PLATFORM;
        bit_set(dream->awake, i, carries);
        planner->has_platforms |= carries;
    }
    Node root = {.player = dream->players[situation->slot],
                 .air_jumps = chamber_state(dream)->xylos[situation->slot].air_jumps};
    memcpy(root.crumbles, dream->crumbles, sizeof root.crumbles);
    root.way = lab_way_px(situation->map, &root.player);
    return root;
}

static bool is_in_peril(const Step *step, const Forecast *forecast, const Player *player) {
    const ForecastFrame *frame = step->tick % FORECAST_STRIDE == 0 ? forecast_at(forecast, step->tick) : NULL;
    if (frame == NULL || step->tick < player->safe_until) return false;
    Box box = side_box(step, player);
    for (int32_t i = 0; i < frame->peril_count; i++) {
        const Box *peril = &frame->perils[i];
        if (box.left < peril->right && peril->left < box.right && box.top < peril->bottom &&
            peril->top < box.bottom)
            return true;
    }
    return false;
}

static bool is_at_goal(const Goal *goal, const Player *player, Fixed reach) {
    for (int32_t i = 0; i < goal->count; i++)
        if (tile_of(player->body.y - 1) == goal->cells[i].y &&
            int_abs(player->body.x - cell_centre(goal->cells[i]).x) <= reach)
            return true;
    return false;
}

static bool has_a_shot(const Planner *planner, const Player *player) {
    const Situation *situation = planner->situation;
    const ForecastFrame *frame = forecast_at(situation->forecast, planner->step.tick);
    Vec aim = xylo_aim(player), muzzle = {player->body.x, player->body.y - XYLO_MUZZLE_HEIGHT};
    for (int32_t i = 0; frame != NULL && i < frame->target_count; i++) {
        Box box = frame->targets[i].box;
        Vec way = {(box.left + box.right) / 2 + situation->aim_error.x - muzzle.x,
                   (box.top + box.bottom) / 2 + situation->aim_error.y - muzzle.y};
        Fixed along = aim.x != 0 ? way.x * aim.x : way.y * aim.y;
        if (along > 0 && along * (2 + (aim.x * aim.y != 0)) < 2 * SHOT_RANGE &&
            frame->targets[i].open[aim.x + 1] &&
            int_abs(way.x - along * aim.x) <= (box.right - box.left) / 2 + AIM_SLACK &&
            int_abs(way.y - along * aim.y) <= (box.bottom - box.top) / 2 + AIM_SLACK &&
            sight_clear(&planner->step, muzzle, (Vec){muzzle.x + along * aim.x, muzzle.y + along * aim.y}))
            return true;
    }
    return false;
}

static void judge(const Planner *planner, Node *node) {
    const Situation *situation = planner->situation;
    const Player *player = &node->player;
    GoalKind kind = situation->goal->kind;
    bool rewarded = kind == GOAL_SHOOT
                        ? has_a_shot(planner, player)
                        : kind == GOAL_STAND && is_at_goal(situation->goal, player, 3 * TILE / 4);
    node->rewarded |= rewarded;
    node->cost += situation->hold_ticks / 2 - rewarded * REWARD_PER_TICK * situation->hold_ticks;
    node->way = node->arrived ? 0 : lab_way_px(situation->map, player);
    // A run that would carry it over an edge is no footing.
    Body stopped = {player->body.x + player->body.vx * BRAKING_TICKS, player->body.y, 0, 0};
    bool stops = player->riding > 0 || player->state == PLAYER_CLIMBING ||
                 side_footing(&planner->step, &stopped, side_size(player)) != TERRAIN_EMPTY;
    node->settled = !player_airborne(player) && stops &&
                    side_footing(&planner->step, &player->body, side_size(player)) != TERRAIN_CRUMBLE;
}

// Holds the buttons for one move. Gives false if that is the end of it.
static bool advance(Planner *planner, Node *node, int32_t buttons) {
    const Situation *situation = planner->situation;
    Step *step = &planner->step;
    World *dream = step->world;
    Player *player = &dream->players[situation->slot];
    *player = node->player;
    bool presses = (buttons & ~player->controls.buttons & BUTTON_JUMP) != 0;
    if (presses && player_airborne(player) && player->coyote_ticks > 0) node->cost += BRINK_COST;
    xylo_of(step, player)->air_jumps = node->air_jumps;
    memcpy(dream->crumbles, node->crumbles, sizeof dream->crumbles);
    step->tick = situation->world->head.tick + node->depth++ * situation->hold_ticks;
    for (int32_t left = situation->hold_ticks; left > 0; left--) {
        dream->head.tick = ++step->tick;
        if (planner->has_platforms) actors_step(step);
        Controls before = player->controls;
        int32_t wounds = player->wounds;
        player->controls.buttons = buttons;
        if (!xylo_move(step, player, before) || xylo_has_fallen_out(step, player)) return false;
        if (situation->goal->kind == GOAL_TOUCH)
            node->arrived |= is_at_goal(situation->goal, player, TILE / 2 - 1);
        if (player->wounds == wounds && !is_in_peril(step, situation->forecast, player)) continue;
        player->safe_until = step->tick + WOUND_SAFE_TICKS;
        node->wounded = true;
        node->cost += WOUND_COST;
    }
    side_mend_crumbles(step);
    node->player = *player;
    node->air_jumps = xylo_of(step, player)->air_jumps;
    memcpy(node->crumbles, dream->crumbles, sizeof node->crumbles);
    judge(planner, node);
    return true;
}

static int32_t list_moves(const Planner *planner, const Node *node, int32_t moves[MAX_MOVES]) {
    static const int32_t WAYS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    const Player *player = &node->player;
    const Level *room = planner->step.level;
    Cell cell = cell_of(player->body.x, player->body.y - PX(7));
    bool fights = planner->situation->goal->kind == GOAL_SHOOT, aloft = player_airborne(player);
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++) {
        int32_t side = i == 0 ? player->facing : 2 * i - 3;
        moves[count++] = WAYS[i] | BUTTON_RUN;
        moves[count++] = WAYS[i] | BUTTON_RUN | BUTTON_JUMP;
        if (level_terrain(room, cell.x + side, cell.y) == TERRAIN_SOLID || player->state == PLAYER_CLIMBING)
            moves[count++] = WAYS[i] | BUTTON_RUN | BUTTON_GRAB | BUTTON_UP;
        // Slow hands need a short step.
        if (i > 0 && (!aloft || planner->situation->hold_ticks > HORIZON_TICKS / 3))
            moves[count++] = WAYS[i] | (fights ? BUTTON_UP : 0);
        if (i > 0 && planner->situation->hold_ticks > HORIZON_TICKS / 3)
            moves[count++] = WAYS[i] | BUTTON_JUMP;
    }
    if (fights) moves[count++] = BUTTON_UP;
    if (!aloft && level_terrain(room, cell.x, tile_of(player->body.y)) == TERRAIN_LEDGE)
        moves[count++] = BUTTON_DOWN | (player->state == PLAYER_DUCKING ? BUTTON_JUMP : 0);
    return count;
}

static bool is_new(Planner *planner, const Node *node) {
    const Player *player = &node->player;
    bool timed =
        planner->has_platforms || forecast_at(planner->situation->forecast, planner->step.tick) != NULL;
    const int32_t parts[] = {player->body.x / PX(5),
                             player->body.y / PX(6),
                             player->body.vx / 400,
                             player->body.vy / 400,
                             player->facing + 4 * node->air_jumps,
                             player->state * 16 + (player->controls.buttons & BUTTON_JUMP ? 8 : 0) +
                                 node->wounded * 4 + node->arrived * 2 + node->rewarded,
                             timed ? node->depth : 0,
                             (int32_t)planner->search};
    uint64_t key = hash_words(0, parts, sizeof parts), *slot = &planner->seen[key % SEEN_SLOTS];
    bool fresh = *slot != key;
    *slot = key;
    return fresh;
}

static void expand(Planner *planner, int32_t index) {
    int32_t moves[MAX_MOVES], count = list_moves(planner, &planner->nodes[index], moves);
    for (int32_t i = 0; i < count && planner->count < MAX_NODES; i++) {
        Node *child = &planner->nodes[planner->count];
        *child = planner->nodes[index];
        child->parent = index;
        if (advance(planner, child, moves[i]) && is_new(planner, child)) push(planner, planner->count++);
    }
}

static bool is_whole(const Planner *planner, const Node *node) {
    return node->settled && node->depth * planner->situation->hold_ticks >= HORIZON_TICKS;
}

// A whole plan is better than any other, and then one that at least ends on a footing.
static bool is_better(const Planner *planner, int32_t index, int32_t than) {
    const Node *node = &planner->nodes[index], *other = &planner->nodes[than];
    if (is_whole(planner, node) != is_whole(planner, other)) return is_whole(planner, node);
    if (is_whole(planner, node) && node->wounded != other->wounded) return other->wounded;
    if (!is_whole(planner, node) && (node->settled != other->settled)) return node->settled;
    return than == 0 || rank_of(planner, index) < rank_of(planner, than);
}

// Goes back along a way that leads nowhere safe, to the last place where it would do to stop and wait. Gives
// the end of that wait, or `index` if there is no such place.
static int32_t stop_short(Planner *planner, int32_t index) {
    int32_t moves = (HORIZON_TICKS - 1) / planner->situation->hold_ticks + 1;
    for (int32_t from = index; planner->count + moves <= MAX_NODES; from = planner->nodes[from].parent) {
        int32_t at = from;
        bool unhurt = !planner->nodes[from].wounded && planner->nodes[from].depth + moves <= PLAN_MOVES;
        for (int32_t i = 0; i < moves && unhurt; i++) {
            Node *next = &planner->nodes[planner->count + i];
            *next = planner->nodes[at];
            next->parent = at;
            at = planner->count + i;
            unhurt = advance(planner, next, 0) && !next->wounded;
        }
        if (unhurt && planner->nodes[at].settled) return at;
        if (from == 0) break;
    }
    return index;
}

bool plan_make(Planner *planner, const Situation *situation, int32_t effort, int32_t *record, Plan *plan) {
    planner->nodes[0] = begin(planner, situation);
    planner->search++;
    planner->count = 1;
    planner->queued = 0;
    *record = int_min(*record, planner->nodes[0].way);
    expand(planner, 0);
    int32_t best = 0;
    bool found = false;
    while (planner->queued > 0 && !found) {
        int32_t index = pop(planner);
        const Node *node = &planner->nodes[index];
        found = is_whole(planner, node) && !node->wounded &&
                (node->rewarded || node->arrived || node->way <= *record - PROGRESS_PX);
        if (found || is_better(planner, index, best)) best = index;
        if (!found && effort-- > 0 && node->depth < PLAN_MOVES) expand(planner, index);
    }
    if (!is_whole(planner, &planner->nodes[best]) || planner->nodes[best].wounded)
        best = stop_short(planner, best);
    const Node *end = &planner->nodes[best];
    *plan = (Plan){.count = end->depth, .safe = is_whole(planner, end) && !end->wounded};
    for (const Node *node = end; node->depth > 0; node = &planner->nodes[node->parent])
        plan->buttons[node->depth - 1] = (uint16_t)node->player.controls.buttons;
    return found;
}

bool plan_holds(Planner *planner, const Situation *situation, const Plan *plan) {
    Node node = begin(planner, situation);
    for (int32_t i = plan->next; i < plan->count; i++)
        if (!advance(planner, &node, plan->buttons[i]) || node.wounded) return false;
    return node.settled;
}
