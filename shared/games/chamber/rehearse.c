// How the solver fights. A search for the most damage walks into corners, so the bot plays instead, and time
// is turned back whenever it is hurt.
#include "shared/base/memory.h"
#include "shared/games/chamber/mind.h"
#include "shared/games/chamber/pilot.h"

enum {
    MOVES_PER_MARK = 8,
    MOST_MARKS = 200,
    MOST_MOVES = 12000,
    MOST_MARKS_BACK = 6,
    WHIM_MOVES = 2,
    WORK_PER_MOVE = 400
};

typedef struct {
    const Level *set;
    Searcher *searcher;
    PathScratch *scratch;
    void *bot;
    Random random;
    int32_t count;
    uint16_t buttons[MOST_MARKS * MOVES_PER_MARK];
    World world, marks[MOST_MARKS]; // as each MOVES_PER_MARK began
} Rehearsal;

// A new bot would only repeat the last one's mistake, so it begins with a whim.
static void turn_back(Rehearsal *rehearsal) {
    static const uint16_t WHIMS[] = {0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_JUMP | BUTTON_LEFT,
                                     BUTTON_JUMP | BUTTON_RIGHT};
    int32_t mark = int_max(
        (rehearsal->count - 1) / MOVES_PER_MARK - random_below(&rehearsal->random, MOST_MARKS_BACK), 0);
    world_copy(&rehearsal->world, &rehearsal->marks[mark]);
    rehearsal->count = mark * MOVES_PER_MARK;
    uint16_t whim = WHIMS[random_below(&rehearsal->random, COUNT_OF(WHIMS))];
    for (int32_t i = 0; i < WHIM_MOVES; i++) {
        rehearsal->buttons[rehearsal->count++] = whim;
        search_play(rehearsal->searcher, &rehearsal->world, whim);
    }
    CHAMBER_PILOT.destroy(rehearsal->bot);
    rehearsal->bot = lab_deft_bot(rehearsal->random, SOLVE_HOLD_TICKS);
}

static void play_move(Rehearsal *rehearsal) {
    World *world = &rehearsal->world;
    if (rehearsal->count % MOVES_PER_MARK == 0)
        world_copy(&rehearsal->marks[rehearsal->count / MOVES_PER_MARK], world);
    Controls held = {0};
    for (int32_t tick = 0; tick < SOLVE_HOLD_TICKS; tick++) {
        Controls wanted = CHAMBER_PILOT.steer(rehearsal->bot, world, rehearsal->set, 0, rehearsal->scratch);
        if (tick == 0) held.buttons = wanted.buttons;
        world_step_alone(world, rehearsal->set, held, rehearsal->scratch, NULL);
    }
    rehearsal->buttons[rehearsal->count++] = (uint16_t)held.buttons;
}

static bool rehearse(Rehearsal *rehearsal, const World *start, bool (*goes_on)(void *context),
                     void *context) {
    const World *world = &rehearsal->world;
    for (int32_t moves = 0;
         moves < MOST_MOVES && searcher_spend(rehearsal->searcher, WORK_PER_MOVE) && goes_on(context);
         moves++) {
        play_move(rehearsal);
        if (world->players[0].wounds > start->players[0].wounds || world->head.outcome != OUTCOME_PLAYING)
            turn_back(rehearsal);
        else if (world->head.room_since != start->head.room_since)
            return true;
        if (rehearsal->count == COUNT_OF(rehearsal->buttons)) return false;
    }
    return false;
}

bool lab_rehearse(Searcher *searcher, const Level *set, Trail *trail, bool (*goes_on)(void *context),
                  void *context) {
    Rehearsal *rehearsal = memory_alloc(1, sizeof *rehearsal);
    rehearsal->set = set;
    rehearsal->searcher = searcher;
    rehearsal->scratch = memory_alloc(1, path_scratch_size());
    rehearsal->bot = lab_deft_bot(0, SOLVE_HOLD_TICKS);
    world_copy(&rehearsal->world, &trail->end);
    bool finished = rehearse(rehearsal, &trail->end, goes_on, context);
    if (finished) {
        trail->buttons =
            memory_resize(trail->buttons, (size_t)trail->count + (size_t)rehearsal->count, sizeof(uint16_t));
        for (int32_t i = 0; i < rehearsal->count; i++) trail->buttons[trail->count++] = rehearsal->buttons[i];
        world_copy(&trail->end, &rehearsal->world);
    }
    CHAMBER_PILOT.destroy(rehearsal->bot);
    free(rehearsal->scratch);
    free(rehearsal);
    return finished;
}
