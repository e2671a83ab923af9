// The levels of 0.1.0, so that a result on one still has the medal that it won.
#include "client/games/paris/painting.h"

#define SECONDS(gold, silver, bronze) \
    { 0, (gold)*TICKS_PER_SECOND, (silver)*TICKS_PER_SECOND, (bronze)*TICKS_PER_SECOND }
#define LOAVES(gold, silver, bronze) \
    { 0, gold, silver, bronze }

const ClassicLevel PARIS_CLASSICS[] = {
    {"paris/01-montmartre", UINT64_C(0x59dcc0fda00b86e6), {SECONDS(43, 53, 71), LOAVES(33, 25, 17)}},
    {"paris/02-mouffetard", UINT64_C(0xf599884cd84b38a9), {SECONDS(48, 60, 80), LOAVES(33, 25, 17)}},
    {"paris/03-champs-elysees", UINT64_C(0x1850d6977c0129a3), {SECONDS(54, 68, 90), LOAVES(32, 24, 16)}},
    {"paris/04-seine", UINT64_C(0x79a9170cfb53824f), {SECONDS(49, 61, 81), LOAVES(26, 20, 13)}},
    {"paris/05-luxembourg", UINT64_C(0x58098c7b8fdb5919), {SECONDS(55, 68, 91), LOAVES(30, 23, 15)}},
    {"paris/06-metro", UINT64_C(0x40dd841e356d5c4c), {SECONDS(54, 67, 89), LOAVES(32, 24, 16)}},
    {"paris/07-rooftops", UINT64_C(0x0e6b8ef7793ceb19), {SECONDS(47, 59, 78), LOAVES(27, 21, 14)}},
    {"paris/08-eiffel", UINT64_C(0x30012abf349e371d), {SECONDS(53, 66, 88), LOAVES(25, 19, 13)}},
    {0},
};
