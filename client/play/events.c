#include "client/play/events.h"

#include <stddef.h>

// An event is the same as a played one if it has its name within MEMORY_TICKS, or if it is of the same sort
// within DRIFT_TICKS of one that this pass has not met again.
enum { MEMORY_TICKS = 100, DRIFT_TICKS = 12 };

void event_queue_add(EventQueue *queue, const Event *events, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (queue->end - queue->first == EVENT_QUEUE_SIZE) queue->first++;
        queue->items[queue->end++ % EVENT_QUEUE_SIZE] = events[i];
    }
}

bool event_queue_next(EventQueue *queue, Event *event) {
    if (queue->first == queue->end) return false;
    *event = queue->items[queue->first++ % EVENT_QUEUE_SIZE];
    return true;
}

void event_filter_rewind(EventFilter *filter, int32_t settled_tick) {
    filter->pass++;
    filter->settled_tick = settled_tick;
    int32_t kept = 0;
    for (int32_t i = 0; i < filter->count; i++)
        if (filter->played[i].tick > settled_tick - MEMORY_TICKS) filter->played[kept++] = filter->played[i];
    filter->count = kept;
}

static struct PlayedEvent *find_played(EventFilter *filter, const Event *event, int32_t tick) {
    struct PlayedEvent *drifted = NULL;
    for (struct PlayedEvent *old = filter->played; old < filter->played + filter->count; old++) {
        if (old->event.kind != event->kind || old->event.who != event->who || old->event.what != event->what)
            continue;
        if (old->event.serial == event->serial) return old;
        if (drifted == NULL && old->pass != filter->pass && old->tick > filter->settled_tick &&
            int_abs(old->tick - tick) <= DRIFT_TICKS)
            drifted = old;
    }
    return drifted;
}

void event_filter_pass(EventFilter *filter, const Events *events, int32_t tick, EventQueue *queue) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        struct PlayedEvent *played = find_played(filter, event, tick);
        if (played == NULL || played->event.serial != event->serial) {
            if (filter->count == EVENTS_REMEMBERED) continue; // in such a din, silence is better than an echo
            if (played == NULL)
                event_queue_add(queue, event, 1);
            else
                played->pass = filter->pass; // both names are now spent
            played = &filter->played[filter->count++];
        }
        *played = (struct PlayedEvent){*event, tick, filter->pass};
    }
}
