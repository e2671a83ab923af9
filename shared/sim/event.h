// What happened in a step, for sound and particles to hang on. Events never feed back into play.
#pragma once

#include "shared/base/fixed.h"

// `what` is the ObjectKind involved, or -1, unless a comment says otherwise.
typedef enum {
    // `who` is a player's slot.
    EVENT_SPAWNED,
    EVENT_JUMPED,
    EVENT_LANDED,
    EVENT_BOUNCED,
    EVENT_GRABBED, // a ladder or a wall
    EVENT_SLID,
    EVENT_LEAPT,
    EVENT_DIVED,
    EVENT_ROLLED,
    EVENT_KICKED,  // off a wall
    EVENT_BOOSTED, // a dive's height became speed
    EVENT_STUMBLED,
    EVENT_BONKED,
    EVENT_FIRED,     // `what` is a weapon, or -1 where there is only one
    EVENT_DRY_FIRED, // also a heart or a craft that cannot be afforded
    EVENT_ARMED,     // `what` is the weapon now in hand
    EVENT_HURT,
    EVENT_POISONED,
    EVENT_HEALED,
    EVENT_CRAFTED,
    EVENT_DREW,    // `what` is 0 as a bow begins to bend, and 1 once it is fully drawn
    EVENT_ABILITY, // `what` is the character whose it is
    EVENT_PINGED,
    EVENT_DIED,     // or was downed
    EVENT_SPLASHED, // died in water
    EVENT_REVIVED,
    EVENT_LEVELLED,
    EVENT_STOMPED,  // by a rival
    EVENT_SPILLED,  // lost some loot
    EVENT_UPGRADED, // `what` is the upgrade, or -1 for a change of character
    EVENT_PICKED_UP,
    EVENT_CHECKPOINT, // `serial` is the marker's index
    EVENT_SWITCHED,
    EVENT_CHEST_LOCKED, // touched it with too few crystals
    EVENT_FINISHED,     // at the goal
    // `who` is an actor's index.
    EVENT_ENEMY_NOTICED,
    EVENT_ENEMY_WARNED,
    EVENT_ENEMY_ATTACKED,
    EVENT_ENEMY_HURT,
    EVENT_ENEMY_UNHURT, // a shot glanced off
    EVENT_ENEMY_STUNNED,
    EVENT_ENEMY_ENRAGED, // the beast's next phase
    EVENT_ENEMY_DIED,
    EVENT_ENEMY_HATCHED,
    // `who` is a shot's owner, or -1, and `what` a ShotKind.
    EVENT_SHOT_STOPPED,
    EVENT_SHOT_RETURNED, // one of the beast's crystals was sent flying
    // `who` is -1.
    EVENT_CRUMBLED,
    EVENT_OPENED, // a door, or a cracked wall
    EVENT_FLAG_RAISED,
    EVENT_RESTOCKED,    // a pickup has come back
    EVENT_RUSH,         // a round's last seconds begin
    EVENT_ROOM_CHANGED, // a room's flag was touched, and the blocks begin to slide
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    int32_t kind;
    int32_t who;
    int32_t what;
    int32_t serial; // with kind and who, names the event even if prediction moves it to another tick
    Fixed x, y;
} Event;

enum { STEP_MAX_EVENTS = 64 };

typedef struct {
    int32_t count;
    Event items[STEP_MAX_EVENTS];
} Events;
