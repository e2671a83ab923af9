#include "shared/sim/fields.h"
#include "shared/games/chamber/chamber.h"

static const Field PLACE[] = {FIELD_WIDE(0, Vec, x, -FIELD_MAX_POSITION, FIELD_MAX_POSITION, 16),
                              FIELD_WIDE(1, Vec, y, -FIELD_MAX_POSITION, FIELD_MAX_POSITION, 16)};
static const FieldTable PLACE_FIELDS = FIELD_TABLE(Vec, PLACE, 2);

static const Field XYLO[] = {
    FIELD(0, Xylo, used, 0, 1),
    FIELD(1, Xylo, health, 0, UINT16_MAX),
    FIELD(2, Xylo, gifted, 0, 1),
    FIELD(3, Xylo, choosing_ticks, 0, XYLO_CHOOSE_TICKS),
    FIELD_STRUCT(9, Xylo, drawn_from, PLACE_FIELDS),
    FIELD(11, Xylo, skips, 0, 1),
    FIELD_TICK(12, Xylo, stirred_at),
    FIELD(13, Xylo, air_jumps, 0, XYLO_MAX_GIFTS),
    FIELD_COUNT(14, Xylo, shell_round),
    FIELD(15, Xylo, leeched, 0, XYLO_LEECH_KILLS),
    FIELD(16, Xylo, offers, 0, GIFT_COUNT),
    FIELD(24, Xylo, sprung, 0, XYLO_MAX_GIFTS),
    FIELD(32, Xylo, gifts, 0, XYLO_MAX_GIFTS),
};
static const FieldTable XYLO_FIELDS = FIELD_TABLE(Xylo, XYLO, 11);

static const Field CHAMBER[] = {
    FIELD_WIDE(0, ChamberState, score, 0, CHAMBER_MAX_SCORE, 6),
    FIELD_WIDE(1, ChamberState, award, 0, CHAMBER_MAX_SCORE, 6),
    FIELD(2, ChamberState, reversed, 0, 1),
    FIELD_TICK(3, ChamberState, flag_since),
    FIELD_TICK(4, ChamberState, gifted_since),
    FIELD(5, ChamberState, stranded_ticks, 0, CHAMBER_WAIT_TICKS),
    FIELD_WIDE(6, ChamberState, recent, 0, LEVEL_MAX_ROOMS, 4),
    FIELD_STRUCT(22, ChamberState, xylos, XYLO_FIELDS),
    FIELD(66, ChamberState, opening, 0, LEVEL_MAX_ROOMS),
    FIELD(67, ChamberState, boss_health, 0, UINT16_MAX),
    FIELD_ANY(68, ChamberState, plates),
};
const FieldTable CHAMBER_FIELDS = FIELD_TABLE(ChamberState, CHAMBER, 66);
