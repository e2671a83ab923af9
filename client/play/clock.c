#include "client/play/clock.h"

#include <math.h>

static const double STEP_TICKS = 0.25; // how far one sample moves the estimate
static const double HASTE = 0.2;       // and this share of a wide gap, if that is more
static const double STRAY_TICKS = 8;   // further than this, a sample is a spike or a new route
static const double SLEW = 0.05;       // how much the pace changes, for each tick of error
static const double JUMP_TICKS = 20;   // too far to slew
enum { STRAYS_FOR_A_NEW_ROUTE = 8 };

void clock_sample(Clock *clock, double tick, int64_t at_us) {
    double sample = tick - ticks_of_us(at_us);
    clock->strays = fabs(sample - clock->estimate) > STRAY_TICKS ? clock->strays + 1 : 0;
    if (!clock->set || clock->strays >= STRAYS_FOR_A_NEW_ROUTE) {
        clock->estimate = sample;
        clock->strays = 0;
    }
    double step = clock->strays > 0 ? STEP_TICKS : fmax(STEP_TICKS, HASTE * fabs(sample - clock->estimate));
    clock->estimate += step * (sample > clock->estimate ? clock->quantile : clock->quantile - 1);
    if (!clock->set) {
        clock->offset = clock->estimate + clock->margin_ticks;
        clock->read_at_us = at_us;
        clock->set = true;
    }
}

double clock_read(Clock *clock, int64_t now_us) {
    double error = clock->estimate + clock->margin_ticks - clock->offset;
    double most = fmax(SLEW, SLEW * fabs(error)) * fmax(ticks_of_us(now_us - clock->read_at_us), 0);
    clock->offset += fabs(error) > JUMP_TICKS ? error : fmin(fmax(error, -most), most);
    clock->read_at_us = now_us;
    return ticks_of_us(now_us) + clock->offset;
}

void clock_hold(Clock *clock, int64_t duration_us) {
    clock->estimate -= ticks_of_us(duration_us);
    clock->offset -= ticks_of_us(duration_us);
}
