#include "client/view/painter.h"

const Painter CHAMBER_PAINTER = {.name_height_px = 20};
