#include "shared/base/fixed.h"

enum { QUARTER = ANGLE_TURN / 4, UNIT = 1 << 16 };

Fixed vec_length(Vec v) {
    uint64_t rest = (uint64_t)((int64_t)v.x * v.x + (int64_t)v.y * v.y), root = 0;
    if (rest == 0) return 0;
    for (uint64_t bit = UINT64_C(1) << ((63 - __builtin_clzll(rest)) & ~1); bit != 0; bit >>= 2) {
        if (rest >= root + bit) {
            rest -= root + bit;
            root += 2 * bit;
        }
        root >>= 1;
    }
    return (Fixed)root;
}

Vec vec_scaled_to(Vec v, Fixed length) {
    Fixed now = vec_length(v);
    if (now == 0) return v;
    return (Vec){(Fixed)((int64_t)v.x * length / now), (Fixed)((int64_t)v.y * length / now)};
}

// The sine over the first quarter turn, times UNIT: an odd polynomial that is exact at both ends.
static int64_t quarter_sine(int32_t angle) {
    int64_t t = (int64_t)angle * (UNIT / QUARTER), squared = t * t / UNIT;
    return t * (102914 - squared * (42081 - squared * 4703 / UNIT) / UNIT) / UNIT;
}

Vec vec_from_angle(int32_t angle, Fixed length) {
    uint32_t turned = (uint32_t)angle % ANGLE_TURN;
    int32_t within = (int32_t)(turned % QUARTER);
    Fixed along = (Fixed)(quarter_sine(QUARTER - within) * length / UNIT);
    Fixed across = (Fixed)(quarter_sine(within) * length / UNIT);
    switch (turned / QUARTER) {
    case 0: return (Vec){along, across};
    case 1: return (Vec){-across, along};
    case 2: return (Vec){-along, -across};
    default: return (Vec){across, -along};
    }
}

int32_t vec_angle(Vec v) {
    int64_t x = int_abs(v.x), y = int_abs(v.y);
    int32_t low = 0, high = QUARTER;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        // The sum of two neighbouring directions points half way between them.
        int64_t sine = quarter_sine(middle) + quarter_sine(middle + 1);
        int64_t cosine = quarter_sine(QUARTER - middle) + quarter_sine(QUARTER - middle - 1);
        if (y * cosine > x * sine)
            low = middle + 1;
        else
            high = middle;
    }
    if (v.x < 0) low = 2 * QUARTER - low;
    return (v.y < 0 ? ANGLE_TURN - low : low) % ANGLE_TURN;
}
