#include "shared/protocol/fields.h"

static const Field XYLO[] = {
    FIELD(Xylo, used, 0, 1),
    FIELD(Xylo, health, 0, UINT16_MAX),
    FIELD(Xylo, gifted, 0, 1),
    FIELD(Xylo, choosing_ticks, 0, XYLO_CHOOSE_TICKS),
    FIELD(Xylo, gifts, 0, XYLO_MAX_GIFTS),
    FIELD_WIDE(Xylo, drawn_from, -FIELD_MAX_POSITION, FIELD_MAX_POSITION, 16),
};
static const FieldTable XYLO_FIELDS = FIELD_TABLE(Xylo, XYLO);

static const Field CHAMBER[] = {
    FIELD_WIDE(ChamberState, score, 0, CHAMBER_MAX_SCORE, 6),
    FIELD_WIDE(ChamberState, award, 0, CHAMBER_MAX_SCORE, 6),
    FIELD(ChamberState, reversed, 0, 1),
    FIELD_TICK(ChamberState, flag_since),
    FIELD_TICK(ChamberState, gifted_since),
    FIELD(ChamberState, stranded_ticks, 0, CHAMBER_WAIT_TICKS),
    FIELD_WIDE(ChamberState, recent, 0, LEVEL_MAX_ROOMS, 4),
    FIELD_STRUCT(ChamberState, xylos, XYLO_FIELDS),
};
const FieldTable CHAMBER_FIELDS = FIELD_TABLE(ChamberState, CHAMBER);
