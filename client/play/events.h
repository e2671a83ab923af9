// Events on their way to the screen and the speakers. Prediction steps a tick many times, and may move an
// event to another tick; a filter lets each through once.
#pragma once

#include <stdbool.h>

#include "shared/sim/event.h"

enum { EVENT_QUEUE_SIZE = 256, EVENTS_REMEMBERED = 512 };

// Starts as {0}. When it is full the oldest is dropped.
typedef struct {
    uint32_t first, end;
    Event items[EVENT_QUEUE_SIZE];
} EventQueue;

void event_queue_add(EventQueue *queue, const Event *events, int32_t count);
bool event_queue_next(EventQueue *queue, Event *event);

// Starts as {0}.
typedef struct {
    int32_t pass, settled_tick, count;
    struct PlayedEvent {
        Event event;
        int32_t tick, pass;
    } played[EVENTS_REMEMBERED];
} EventFilter;

// The ticks after `settled_tick` are about to be stepped again.
void event_filter_rewind(EventFilter *filter, int32_t settled_tick);
// Queues those of a step's events that have not been played.
void event_filter_pass(EventFilter *filter, const Events *events, int32_t tick, EventQueue *queue);
