// The hints that teach a mode's keys, and the questions that they ask of a scene whose player is present.
#pragma once

#include "client/input/bindings.h"
#include "client/play/scene.h"

typedef enum {
    LESSON_LASTING,  // once needed, it stays true
    LESSON_FLEETING, // it is true only while it is needed
    LESSON_CHORD,    // it takes all of its verbs at once
    LESSON_READ,     // keys do not end it: it stays for long enough to be read
    LESSON_STUCK,    // for a racer who is getting no further, however often
    LESSON_DEATH,    // it is for the dead
    LESSON_COMPANY,  // it waits for other players
} LessonKind;

typedef struct {
    // Its bit in the settings, below 63. It never changes, and a new lesson takes the next that is free.
    int id;
    const char *text;                   // NULL past the last
    bool (*needed)(const Scene *scene); // NULL for at once
    int count;
    Verb verbs[4]; // using any of them follows the hint
    LessonKind kind;
} Lesson;

// clang-format off
#define MOVE_LESSON {0, "Move", NULL, 2, {VERB_LEFT, VERB_RIGHT}, LESSON_LASTING}
#define DROP_LESSON {9, "Both at once: drop through", on_ledge, 2, {VERB_DOWN, VERB_JUMP}, LESSON_CHORD}
#define COMPANY_LESSON(needed) {17, "Scoreboard, and chat", needed, 2, {VERB_SCORES, VERB_CHAT}, LESSON_COMPANY}
// clang-format on

typedef struct {
    const Lesson *rows;                 // the first that is needed shows, if the mode has its verbs
    SDL_Color edge, panel;              // in place of the menus' colours
    int foot_px;                        // over the foot of the screen, or 0 to stand in its middle
    bool (*hidden)(const Scene *scene); // may be NULL
    // The action, or ACTION_NONE, that spares a player what the `learnt` lessons have taught. May be NULL.
    int32_t (*shortcut)(const World *world, int32_t slot, uint64_t learnt);
} Lessons;

static inline const Player *scene_player(const Scene *scene) {
    return &scene->world->players[scene->slot];
}

// Of that class, or of any for OBJECT_NONE.
bool enemy_near(const Scene *scene, ObjectKind kind);
bool terrain_near(const Scene *scene, Terrain terrain, int32_t across_tiles, int32_t below_tiles);
bool on_ledge(const Scene *scene);
