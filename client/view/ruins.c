#include "client/view/painter.h"

const Painter RUINS_PAINTER = {.name_height_px = 20};
