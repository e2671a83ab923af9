#include "client/view/painter.h"

const Painter PARIS_PAINTER = {.name_height_px = 20};
