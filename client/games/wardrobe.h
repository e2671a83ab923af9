// What a game's characters can wear, and what earns each thing. It is static data.
#pragma once

#include "client/play/tally.h"
#include "client/ui/ui.h"
#include "shared/protocol/outfit.h"

typedef enum { FEAT_NONE, FEAT_MEDALS, FEAT_LOOT, FEAT_DAYS } Feat;

typedef struct {
    const char *name; // NULL past the last
    const char *icon; // NULL shows the figure that wears it
    Feat feat;
    int32_t count;
    Medal medal;      // of FEAT_MEDALS; a better one counts too
    const char *note; // of one that is free
} Garment;

typedef enum { STANCE_REST, STANCE_CHEER, STANCE_RUN } Stance;

// A character in a menu.
typedef struct {
    int32_t character;
    Outfit outfit;
    Stance stance;
} Model;

typedef struct {
    // Settings and messages hold a garment's place in its rack, so a new one goes at the end.
    const Garment *racks[RACK_COUNT];
    void (*draw)(Ui *ui, SDL_Rect box, Model model, int zoom);
} Wardrobe;

int32_t rack_size(const Garment *rack);
// How much of its `count` has been done.
int32_t garment_progress(const Garment *garment, const Tally *tally);
bool garment_earned(const Garment *garment, const Tally *tally);
// "Win 3 gold medals, or better". `loot` is what the levels have to collect.
Error garment_task(const Garment *garment, const char *loot);
// Without what is unknown, or not earned.
Outfit outfit_earned(const Wardrobe *wardrobe, Outfit outfit, const Tally *tally);
