#include "shared/search/beam.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/search/shadows.h"

enum {
    MAX_WIDTH = 4096,
    MAX_LAYER_BYTES = 48 << 20,
    SEEN_SLOTS = 1 << 19,
    PLACES_ACROSS = 128,
    PLACES_DOWN = 64,
    PATIENCE_MOVES = 100,    // without getting nearer, besides any wait for a platform
    BACK_MOVES = 40,         // how far the second attempt goes back
    CLEAR_PX = 24 * TILE_PX, // this far past where it stuck, the beam narrows again
    CROWD_PX = 20,           // the handicap for each better world in the same cell
    NEAR_TILES = 12,
    REFUSALS_PER_PLACE = 3, // in a layer, for their shadows
};

typedef struct {
    int32_t parent; // in `links`, or -1
    uint16_t buttons;
} Link;

// A world one move on. Few are kept, so it is cheaper to play those again than to store them all.
typedef struct {
    uint64_t key;
    int32_t distance, handicap;
    int32_t changes; // of keys so far: among equals, the calmest run wins
    int32_t parent;  // in the layer
    Cell cell;
    uint16_t buttons;
    bool grounded;
} Candidate;

// How much the beam has used a cell. Worlds that crowd or linger are handicapped, so that the beam keeps some
// that hang back, and spreads out of a dead end.
typedef struct {
    uint64_t owner;
    int32_t layer, crowd, layers_used;
} Place;

typedef struct {
    char *worlds; // `stride` bytes each
    size_t capacity;
    int32_t changes[MAX_WIDTH];
    Shadows shadows[MAX_WIDTH]; // in a search that forgives
    int32_t count, first_link;
} Layer;

struct Searcher {
    const Level *level;
    PathScratch *scratch;
    int64_t budget;
    int32_t wait_moves, late_ticks;
    Shadows at_end, spare; // the trail's
    uint64_t salt;         // new for each attempt, which empties `seen` and `places`
    size_t stride;
    Link *links;
    int32_t link_count, link_capacity;
    Layer layers[2];
    World world;
    Candidate candidates[MAX_WIDTH * QUEST_MAX_MOVES];
    Place places[PLACES_DOWN][PLACES_ACROSS];
    uint64_t seen[SEEN_SLOTS]; // a newer key replaces an older, which at worst repeats some work
};

// At least as long as its round trip.
static int32_t platform_moves(const LevelObject *platform) {
    int32_t tiles = 0;
    Cell from = {0, 0};
    for (int32_t leg = 0; leg < platform->path_count; from = platform->path[leg++])
        tiles += int_abs(platform->path[leg].x - from.x) + int_abs(platform->path[leg].y - from.y);
    return 2 * tiles * (TICKS_PER_SECOND / SOLVE_HOLD_TICKS) / int_max(platform->params[PLATFORM_SPEED], 1);
}

Searcher *searcher_create(const Level *level, int64_t budget) {
    Searcher *searcher = memory_alloc(1, sizeof *searcher);
    searcher->level = level;
    searcher->scratch = memory_alloc(path_scratch_size(), 1);
    searcher->budget = budget;
    for (int32_t i = 0; i < level->actors.count; i++)
        if (level->actors.items[i].kind == OBJECT_PLATFORM)
            searcher->wait_moves = int_max(searcher->wait_moves, platform_moves(&level->actors.items[i]));
    return searcher;
}

void searcher_destroy(Searcher *searcher) {
    free(searcher->layers[0].worlds);
    free(searcher->layers[1].worlds);
    for (int32_t i = 0; i < 2 * MAX_WIDTH; i++) free(searcher->layers[i % 2].shadows[i / 2].worlds);
    free(searcher->at_end.worlds);
    free(searcher->spare.worlds);
    free(searcher->links);
    free(searcher->scratch);
    free(searcher);
}

void searcher_allow(Searcher *searcher, int64_t budget) {
    searcher->budget = budget;
}

void searcher_forgive(Searcher *searcher, int32_t late_ticks) {
    searcher->late_ticks = late_ticks;
}

bool searcher_spend(Searcher *searcher, int64_t work) {
    searcher->budget -= work;
    return searcher->budget > 0;
}

void search_play(Searcher *searcher, World *world, uint16_t buttons) {
    for (int32_t tick = 0; tick < SOLVE_HOLD_TICKS; tick++)
        world_step_alone(world, searcher->level, (Controls){.buttons = buttons}, searcher->scratch, NULL);
    int32_t work = SOLVE_HOLD_TICKS + world->head.actor_count / 16;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        work += world->actors[index].target > 0 ? 16 : 2; // a pursuer searches for paths
    searcher->budget -= work;
}

static bool platform_passes(const LevelObject *platform, Cell cell) {
    Cell low = {0, 0}, high = {0, 0};
    for (int32_t i = 0; i < platform->path_count; i++) {
        low = (Cell){int_min(low.x, platform->path[i].x), int_min(low.y, platform->path[i].y)};
        high = (Cell){int_max(high.x, platform->path[i].x), int_max(high.y, platform->path[i].y)};
    }
    int32_t x = cell.x - platform->cell.x, y = cell.y - platform->cell.y;
    return x > low.x - NEAR_TILES && x < high.x + platform->params[PLATFORM_WIDTH] + NEAR_TILES &&
           y > low.y - NEAR_TILES && y < high.y + NEAR_TILES;
}

static bool waiting_may_help(const World *world, const Level *room) {
    const Body *body = &world->players[0].body;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        const Body *other = &world->actors[index].body;
        if (int_max(int_abs(other->x - body->x), int_abs(other->y - body->y)) < NEAR_TILES * TILE)
            return true;
    }
    for (int32_t i = 0; i < room->actors.count; i++)
        if (room->actors.items[i].kind == OBJECT_PLATFORM &&
            platform_passes(&room->actors.items[i], cell_of(body->x, body->y)))
            return true;
    for (int32_t i = 0; i < WORLD_MAX_CRUMBLES; i++)
        if (world->crumbles[i].cell != 0) return true;
    return false;
}

uint64_t search_key(const World *world, const Level *level) {
    const Player *player = &world->players[0];
    const int32_t parts[] = {
        player->body.x / PX(3),
        player->body.y / PX(3),
        (player->body.vx + player->lift.x) / PX(1),
        player->body.vy / PX(1),
        player->state,
        player->rise_ticks > 0,
        player->coyote_ticks > 1,
        player->controls.buttons & (BUTTON_JUMP | BUTTON_SLIDE),
        int_floor_div(player->dive_height, PX(8)),
        player_in_move(player) ? player->facing * (1 + player->buffer_ticks) : 0,
        player->state == PLAYER_CLINGING || player->state == PLAYER_STUMBLING ? player->state_since : 0,
        player->health,
        world->head.channels,
        waiting_may_help(world, world_room(world, level)) ? world->head.tick : 0,
    };
    return hash_words(0, parts, sizeof parts);
}

static int32_t add_link(Searcher *searcher, int32_t parent, uint16_t buttons) {
    if (searcher->link_count == searcher->link_capacity) {
        searcher->link_capacity = 2 * searcher->link_capacity + 1024;
        searcher->links = memory_resize(searcher->links, (size_t)searcher->link_capacity, sizeof(Link));
    }
    searcher->links[searcher->link_count] = (Link){parent, buttons};
    return searcher->link_count++;
}

static World *load(Searcher *searcher, const Layer *layer, int32_t index) {
    return memcpy(&searcher->world, layer->worlds + (size_t)index * searcher->stride, searcher->stride);
}

static void store(Searcher *searcher, Layer *layer, const World *world, int32_t changes) {
    size_t at = (size_t)layer->count * searcher->stride;
    if (at + searcher->stride > layer->capacity) {
        layer->capacity = 2 * at + searcher->stride;
        layer->worlds = memory_resize(layer->worlds, layer->capacity, 1);
    }
    memcpy(layer->worlds + at, world, searcher->stride);
    layer->changes[layer->count++] = changes;
}

static uint64_t *seen_slot(Searcher *searcher, uint64_t key) {
    return &searcher->seen[key % SEEN_SLOTS];
}

// Gives whether a move that led to `after` bears late presses, if it must.
static bool forgives(Searcher *searcher, const Quest *quest, const void *before, const World *after,
                     const Shadows *from, Shadows *to) {
    if (searcher->late_ticks == 0) return true;
    searcher->budget -= from->count * 2 * SOLVE_HOLD_TICKS;
    return shadows_follow(
        to, from,
        &(ShadowMove){searcher->level, searcher->scratch, before, after, searcher->late_ticks, quest});
}

static bool child_forgives(Searcher *searcher, const Quest *quest, const Layer *layer, int32_t parent,
                           Shadows *to) {
    return forgives(searcher, quest, layer->worlds + (size_t)parent * searcher->stride, &searcher->world,
                    &layer->shadows[parent], to);
}

// Tries every move from every world of a layer, and gives the number of candidates.
static int32_t branch(Searcher *searcher, const Quest *quest, const Layer *layer) {
    int32_t count = 0;
    for (int32_t parent = 0; parent < layer->count; parent++) {
        uint16_t moves[QUEST_MAX_MOVES];
        World *world = load(searcher, layer, parent);
        const Player *player = &world->players[0];
        int32_t held = player->controls.buttons, move_count = quest->moves(quest->context, world, moves);
        for (int32_t move = 0; move < move_count; move++) {
            if (move > 0) load(searcher, layer, parent);
            search_play(searcher, world, moves[move]);
            int32_t distance = quest->distance(quest->context, world);
            if (distance == QUEST_LOST ||
                (distance == QUEST_DONE && !child_forgives(searcher, quest, layer, parent, &searcher->spare)))
                continue;
            // A world is only as near as its hindmost shadow, and fewer shadows are better.
            if (distance != QUEST_DONE)
                distance += layer->shadows[parent].lag_px + layer->shadows[parent].count;
            uint64_t key = hash_add(searcher->salt, quest->key(quest->context, world));
            if (distance != QUEST_DONE &&
                (*seen_slot(searcher, key) == key || world_size(world) > searcher->stride))
                continue;
            searcher->candidates[count++] = (Candidate){
                .key = key,
                .distance = distance,
                .changes = layer->changes[parent] + __builtin_popcount((uint32_t)(held ^ moves[move])),
                .parent = parent,
                .cell = cell_of(player->body.x, player->body.y - 1),
                .buttons = moves[move],
                .grounded = !player_airborne(player)};
        }
    }
    return count;
}

// A total order, so that a result does not depend on the C library's sort.
static int by_promise(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    int32_t order = a->distance + a->handicap - b->distance - b->handicap;
    if (order == 0) order = a->changes - b->changes;
    if (order == 0) order = a->parent - b->parent;
    return order != 0 ? order : a->buttons - b->buttons;
}

static Place *place_of(Searcher *searcher, const Candidate *candidate) {
    uint32_t x = (uint32_t)candidate->cell.x, y = (uint32_t)candidate->cell.y * 2 + candidate->grounded;
    Place *place = &searcher->places[y % PLACES_DOWN][x % PLACES_ACROSS];
    uint64_t owner = hash_add(searcher->salt, (uint64_t)x << 32 | y);
    if (place->owner != owner) *place = (Place){.owner = owner};
    return place;
}

// Drops the repeats from candidates that are in order of distance, and handicaps the rest.
static int32_t thin_out(Searcher *searcher, int32_t count, int32_t depth) {
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        Candidate candidate = searcher->candidates[i];
        uint64_t this_layer = candidate.key + (uint64_t)depth, *slot = seen_slot(searcher, candidate.key);
        if (*slot == this_layer) continue;
        *slot = this_layer;
        Place *place = place_of(searcher, &candidate);
        if (place->layer != depth) *place = (Place){place->owner, depth, 0, place->layers_used + 1};
        // Those in the air are the many, and often doomed.
        candidate.handicap = place->crowd++ * (candidate.grounded ? CROWD_PX : 2 * CROWD_PX) +
                             (candidate.grounded ? place->layers_used / 2 : place->layers_used * 2);
        searcher->candidates[kept++] = candidate;
    }
    return kept;
}

// A third of the beam is kept for worlds with footing, which can wait.
static void fill(Searcher *searcher, const Quest *quest, const Layer *from, Layer *to, int32_t count,
                 int32_t width) {
    to->count = 0;
    to->first_link = searcher->link_count;
    int32_t airborne_left = width * 2 / 3, refusals_left = width * REFUSALS_PER_PLACE;
    for (int32_t i = 0; i < count && to->count < width && refusals_left > 0; i++) {
        const Candidate *candidate = &searcher->candidates[i];
        if (!candidate->grounded && airborne_left <= 0) continue;
        World *world = load(searcher, from, candidate->parent);
        search_play(searcher, world, candidate->buttons);
        if (!child_forgives(searcher, quest, from, candidate->parent, &to->shadows[to->count])) {
            refusals_left--;
            continue;
        }
        airborne_left -= !candidate->grounded;
        *seen_slot(searcher, candidate->key) = candidate->key;
        store(searcher, to, world, candidate->changes);
        add_link(searcher, from->first_link + candidate->parent, candidate->buttons);
    }
}

typedef struct {
    int32_t number;   // of attempts that have stuck at about the same place
    int32_t stuck_at; // the distance there
    int32_t nearest;  // the least distance of this attempt
    int32_t link;     // the way to it
} Attempt;

static int32_t width_of(const Searcher *searcher, const Quest *quest, const Attempt *attempt) {
    int32_t widened = attempt->nearest > attempt->stuck_at - CLEAR_PX ? attempt->number : 0;
    int32_t widest = int_min(quest->widest > 0 ? quest->widest : MAX_WIDTH, MAX_WIDTH);
    return int_min(int_min(quest->width << 2 * widened, widest),
                   (int32_t)(MAX_LAYER_BYTES / searcher->stride));
}

static void run_beam(Searcher *searcher, const Quest *quest, const World *start, Attempt *attempt) {
    searcher->salt++;
    searcher->stride = world_size(start);
    searcher->link_count = 0;
    Layer *layer = &searcher->layers[0];
    layer->count = layer->first_link = 0;
    store(searcher, layer, start, 0);
    shadows_swap(&layer->shadows[0], &searcher->at_end);
    attempt->link = add_link(searcher, -1, 0);
    attempt->nearest = INT32_MAX;
    int32_t patience = PATIENCE_MOVES * (2 + attempt->number) / 2 + searcher->wait_moves;
    for (int32_t depth = 1, improved = 0; depth - improved < patience && searcher->budget > 0; depth++) {
        int32_t count = branch(searcher, quest, layer);
        if (count == 0) return;
        qsort(searcher->candidates, (size_t)count, sizeof(Candidate), by_promise);
        const Candidate *best = &searcher->candidates[0];
        if (best->distance < attempt->nearest) {
            attempt->nearest = best->distance;
            attempt->link = add_link(searcher, layer->first_link + best->parent, best->buttons);
            improved = depth;
        }
        if (attempt->nearest == QUEST_DONE) return;
        if (quest->progress != NULL && !quest->progress(quest->context, attempt->nearest))
            searcher->budget = 0;
        count = thin_out(searcher, count, depth);
        qsort(searcher->candidates, (size_t)count, sizeof(Candidate), by_promise);
        Layer *next = &searcher->layers[depth % 2];
        fill(searcher, quest, layer, next, count, width_of(searcher, quest, attempt));
        layer = next;
    }
}

static void append_links(const Searcher *searcher, int32_t last, Trail *trail) {
    for (int32_t link = last; link != 0; link = searcher->links[link].parent) trail->count++;
    trail->buttons = memory_resize(trail->buttons, (size_t)trail->count + 1, sizeof(uint16_t));
    for (int32_t link = last, at = trail->count; link != 0; link = searcher->links[link].parent)
        trail->buttons[--at] = searcher->links[link].buttons;
}

// Plays the trail's moves from `first` on, to find its end and the shadows there.
static void retrace(Searcher *searcher, const Quest *quest, const World *origin, int32_t first,
                    Trail *trail) {
    world_copy(&trail->end, origin);
    searcher->at_end.count = searcher->at_end.lag_px = 0;
    for (int32_t i = first; i < trail->count; i++) {
        world_copy(&searcher->world, &trail->end);
        search_play(searcher, &trail->end, trail->buttons[i]);
        forgives(searcher, quest, &searcher->world, &trail->end, &searcher->at_end, &searcher->spare);
        shadows_swap(&searcher->at_end, &searcher->spare);
    }
}

bool search_extend(Searcher *searcher, const Quest *quest, Trail *trail) {
    World *origin = memory_copy(&trail->end, sizeof trail->end);
    int32_t first = trail->count;
    Attempt attempt = {.stuck_at = INT32_MAX};
    retrace(searcher, quest, origin, first, trail);
    for (bool again = true; again;) {
        run_beam(searcher, quest, &trail->end, &attempt);
        append_links(searcher, attempt.link, trail);
        attempt.number = attempt.nearest > attempt.stuck_at - CLEAR_PX ? attempt.number + 1 : 1;
        attempt.stuck_at = int_min(attempt.stuck_at, attempt.nearest);
        again = attempt.nearest != QUEST_DONE && attempt.number < quest->attempts && searcher->budget > 0;
        if (again) trail->count = int_max(first, trail->count - (BACK_MOVES << 2 * (attempt.number - 1)));
        retrace(searcher, quest, origin, first, trail);
    }
    free(origin);
    return attempt.nearest == QUEST_DONE;
}

Solution search_solution(Searcher *searcher, const Trail *trail) {
    const Level *level = searcher->level;
    World *world = &searcher->world;
    world_init(world, level, level->mode, world_level_seed(level));
    int32_t most = trail->count * SOLVE_HOLD_TICKS;
    Solution solution = {.controls = memory_alloc((size_t)most + 1, sizeof(Controls)),
                         .route = memory_alloc((size_t)most + 1, sizeof(Vec))};
    for (; solution.ticks < most && world->head.outcome == OUTCOME_PLAYING; solution.ticks++) {
        Controls controls = {.buttons = trail->buttons[solution.ticks / SOLVE_HOLD_TICKS]};
        world_step_alone(world, level, controls, searcher->scratch, NULL);
        solution.controls[solution.ticks] = controls;
        solution.route[solution.ticks] = (Vec){world->players[0].body.x, world->players[0].body.y};
    }
    solution.loot = world->head.loot;
    return solution;
}
