// Fixed-point lengths and angles, and the small integer helpers that go with them.
#pragma once

#include <stdint.h>

// Pixels in 24.8, which holds a level 4,096 tiles long with room to spare. Speeds are Fixed a tick.
typedef int32_t Fixed;
enum { FIXED_ONE = 256 };
#define PX(pixels) ((Fixed)((pixels)*FIXED_ONE))

// Angles run clockwise on the screen from "right": a quarter turn points down.
enum { ANGLE_TURN = 1024 };

typedef struct {
    Fixed x, y;
} Vec;

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

// Moves `value` towards `target` by at most `step`.
static inline int32_t int_approach(int32_t value, int32_t target, int32_t step) {
    return value + int_clamp(target - value, -step, step);
}

// Division that rounds down, for a positive divisor.
static inline int32_t int_floor_div(int32_t value, int32_t divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

Fixed vec_length(Vec v);
// `v` stretched to `length`; zero stays zero.
Vec vec_scaled_to(Vec v, Fixed length);
Vec vec_from_angle(int32_t angle, Fixed length);
// The angle nearest to the direction of `v`, from 0 to ANGLE_TURN - 1.
int32_t vec_angle(Vec v);
