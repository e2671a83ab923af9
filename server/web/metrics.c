// The probes, and /metrics in Prometheus's text format.
#include "server/web/routes.h"

// The last but one is a whole tick.
static const int64_t TICK_BOUNDS_US[WEB_TICK_BUCKETS] = {50,   100,  250,  500,   1000,
                                                         2000, 4000, 8000, 16667, 50000};

void web_count_tick(WebMetrics *metrics, int64_t duration_us) {
    metrics->ticks++;
    metrics->tick_total_us += duration_us;
    for (int32_t i = 0; i < WEB_TICK_BUCKETS; i++)
        metrics->tick_buckets[i] += duration_us <= TICK_BOUNDS_US[i];
}

static void describe(FILE *out, const char *name, const char *type, const char *help) {
    fprintf(out, "# HELP undercrust_%s %s\n# TYPE undercrust_%s %s\n", name, help, name, type);
}

static void put_ticks(FILE *out, const WebMetrics *metrics) {
    describe(out, "tick_duration_seconds", "histogram", "The time that each tick's work took.");
    for (int32_t i = 0; i < WEB_TICK_BUCKETS; i++)
        fprintf(out, "undercrust_tick_duration_seconds_bucket{le=\"%g\"} %" PRId64 "\n",
                (double)TICK_BOUNDS_US[i] / 1e6, metrics->tick_buckets[i]);
    fprintf(out, "undercrust_tick_duration_seconds_bucket{le=\"+Inf\"} %" PRId64 "\n", metrics->ticks);
    fprintf(out, "undercrust_tick_duration_seconds_sum %.6f\n", (double)metrics->tick_total_us / 1e6);
    fprintf(out, "undercrust_tick_duration_seconds_count %" PRId64 "\n", metrics->ticks);
}

bool serve_metrics(Request *request) {
    const WebMetrics *now = request->metrics;
    const struct {
        const char *name, *type, *help;
        int64_t value;
    } rows[] = {
        {"players", "gauge", "Players connected.", now->players},
        {"max_players", "gauge", "Players allowed.", request->site->max_players},
        {"rooms", "gauge", "Rooms open.", now->rooms},
        {"received_bytes_total", "counter", "Game traffic in.", now->bytes_received},
        {"sent_bytes_total", "counter", "Game traffic out.", now->bytes_sent},
        {"received_datagrams_total", "counter", "Game datagrams in.", now->datagrams_received},
        {"sent_datagrams_total", "counter", "Game datagrams out.", now->datagrams_sent},
        {"inputs_total", "counter", "Inputs that worlds have needed.", now->inputs},
        {"late_inputs_total", "counter", "Inputs that missed their tick.", now->late_inputs},
        {"ranked_runs_total", "counter", "Runs verified and saved.", now->runs_ranked},
        {"store_queue", "gauge", "Writes that wait for the database.", now->store_queue},
        {"store_failing", "gauge", "1 while the database cannot be written.", now->store_failing},
    };
    put_ticks(request->out, now);
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        describe(request->out, rows[i].name, rows[i].type, rows[i].help);
        fprintf(request->out, "undercrust_%s %" PRId64 "\n", rows[i].name, rows[i].value);
    }
    return true;
}

// It fails while the tick has stopped, and with any other fault, which may be NULL.
static bool answer_probe(Request *request, const char *fault) {
    int64_t stalled_seconds = request->since_beat_us / SECOND_US;
    bool stalled = stalled_seconds >= WEB_STALL_SECONDS;
    if (stalled) fprintf(request->out, "the game has stopped: no tick for %" PRId64 " s\n", stalled_seconds);
    if (fault != NULL) fprintf(request->out, "%s\n", fault);
    if (stalled || fault != NULL)
        request->status = HTTP_UNAVAILABLE;
    else
        fputs("ok\n", request->out);
    return true;
}

bool serve_health(Request *request) {
    return answer_probe(request, request->metrics->store_failing
                                     ? "results are waiting: the database cannot be written"
                                     : NULL);
}

bool serve_liveness(Request *request) {
    return answer_probe(request, NULL);
}

bool serve_readiness(Request *request) {
    return answer_probe(
        request, request->cluster->draining ? "the server is draining, and takes no new players" : NULL);
}
