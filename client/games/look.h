// All that the client shows and plays of one mode. A game's folder defines it, in static data.
#pragma once

#include "client/audio/sounds.h"
#include "client/games/lessons.h"
#include "client/games/thumbs.h"
#include "client/games/wardrobe.h"
#include "client/ui/ui.h"
#include "client/view/painter.h"

typedef struct {
    const char *picture, *caption; // NULL past the last
} StoryPanel;

typedef struct {
    const char *music;        // of a level that has it
    const StoryPanel *ending; // told when that level is won; may be NULL
} BossLook;

// How the editor marks a parameter that is a distance in tiles.
typedef enum { REACH_NONE, REACH_VISION, REACH_ALONG, REACH_ROUND } ReachShape;

// A class of object. Each game has a table of these, with what its own painter needs beside them.
typedef struct {
    const char *icon; // the sprite that stands for it in palettes
    ObjectSounds sounds;
    ReachShape reaches[OBJECT_MAX_PARAMS];
    const BossLook *boss;
} ObjectLook;

typedef struct {
    const char *name, *help;
    int32_t action; // that changes to it in the middle of a game, if any
} CharacterLook;

// Whom the players play.
typedef struct {
    const char *noun;     // their sheets are this and a number
    const char *portrait; // where they all share one
    CharacterLook (*character)(int32_t number);
    // The rest is for the page on which one is chosen. Without `change` there is none, and seats tell them
    // apart.
    const char *change;
    int page_height;
    void (*draw_foot)(Ui *ui, SDL_Rect row, const Loadout *gear);
    void (*draw_stats)(Ui *ui, SDL_Rect *card, Loadout gear, int32_t number); // may be NULL
    const Wardrobe *wardrobe;                                                 // may be NULL
} Cast;

typedef struct {
    Verb verb;
    const char *label; // NULL past the last
} KeyLabel;

// A level as an earlier release had it.
typedef struct {
    const char *id; // of the level that has taken its place; NULL past the last
    uint64_t hash;
    int32_t medals[AIM_COUNT][MEDAL_NONE];
} ClassicLevel;

// No program starts if a look leaves out a member that look_lacks() asks for. The others add something.
typedef struct {
    const ModeInfo *mode;
    const Painter *painter;
    const SoundSet *sounds;
    const ObjectLook *(*object)(ObjectKind kind); // all zero for another game's
    const ControlScheme *controls;
    const Thumbs *thumbs;
    const Cast *cast;
    const Lessons *lessons;
    const struct CampLook *camp; // in a game's first mode, in place of its list of levels
    struct {
        int foot_px;           // kept clear by a spectator's controls
        bool announces_level;  // with a sign, as a game begins
        bool has_standings;    // of its own
        const char *crosshair; // a sprite, in place of the pointer
        const KeyLabel *keys;  // listed in a corner
    } hud;
    // A menu over the game, which has the player's keys for as long as it is due.
    struct {
        bool (*due)(const Scene *scene);
        int32_t (*draw)(Ui *ui, const Scene *scene); // gives the action that was chosen, if any
    } choice;
    struct {
        const char *won, *lost, *again;
        int32_t (*points)(const World *world);
        int report_px; // under each member of the party, for this
        void (*draw_report)(Ui *ui, SDL_Rect box, const World *world, int32_t slot);
    } results;
    struct {
        const char *tab, *level_noun;
        const char *intro;             // under a short list of levels
        const char *note, *daily_note; // in place of a level's bests
        const char *beside_daily;      // in place of a best on the daily board
        const ClassicLevel *classics;  // may be NULL
        bool counts_medals;            // under the list,
        void (*draw_tally)(Ui *ui, SDL_Rect row, const Loadout *gear); // or this
    } menu;
    struct {
        const char *title, *help; // of a new level, where the mode has levels of its own
    } editor;
    struct {
        const char *game, *makers, *for_what;
    } inspiration;
} Look;
