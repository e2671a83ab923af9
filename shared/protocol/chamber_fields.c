#include "shared/protocol/fields.h"

static const Field XYLO[] = {FIELD(Xylo, gifts, 0, UINT16_MAX)};
static const FieldTable XYLO_FIELDS = FIELD_TABLE(Xylo, XYLO);

static const Field CHAMBER[] = {
    FIELD_COUNT(ChamberState, score),
    FIELD_STRUCT(ChamberState, xylos, XYLO_FIELDS),
};
const FieldTable CHAMBER_FIELDS = FIELD_TABLE(ChamberState, CHAMBER);
