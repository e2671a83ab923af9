#include "server/web/picture.h"

#include <assert.h>
#include <string.h>

#include "server/web/ground.h"
#include "server/web/routes.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/build.h"
#include "shared/level/scenery.h"

enum {
    PAGE_HEIGHT = 320,
    PAGE_TALL_WIDTH = 400,
    CARD_WIDTH = 44 * TILE_PX,
    CARD_HEIGHT = 21 * TILE_PX,
    MOST_ROOMS = 12,
    MOST_STRIPS = 12000, // of ground, in a picture
    MOST_POINTS = 6000,  // of each player's route
    MARGIN_CELLS = 12,   // the widest object
    KEY_LINE_PX = 20,
    ROOM_GAP_PX = 16,
    SKY_PX = 2 * TILE_PX,  // above the top row, where a jump can go
    BODY_LIFT_PX = 7,      // from the side, a pose is at the feet
    LEAP_PX = 5 * TILE_PX, // further than anyone moves between two poses: a return to a checkpoint
};

#define ROUTE_EDGE "#fff8e3"
static const char *const ROUTE_COLOURS[] = {"#cf2f3f", "#2f5bb7", "#2f7340", "#8a45d6",
                                            "#f7801f", "#1b1226", "#22a5d6", "#e8809a"};
_Static_assert(COUNT_OF(ROUTE_COLOURS) == WORLD_MAX_PLAYERS, "a colour for each");

static void put_object(FILE *out, const LevelObject *object) {
    static const char *const ROLES[ROLE_COUNT] = {"marker", "pickup", "barrier", "enemy", "platform"};
    const ObjectClass *class = object_class(object->kind);
    char id[64];
    snprintf(id, sizeof id, "\"object-%s\"", class->name);
    bool has_shape = strstr(WEB_TEXTS[TEXT_SHAPES], id) != NULL;
    int32_t width = class->role == ROLE_PLATFORM ? object->params[PLATFORM_WIDTH] : 1;
    for (int32_t i = 0; i < width; i++)
        markup(out, "<use href=\"#%s-%s\" x=\"%d\" y=\"%d\"/>\n", has_shape ? "object" : "role",
               has_shape ? class->name : ROLES[class->role], (object->cell.x + i) * TILE_PX,
               object->cell.y * TILE_PX);
}

// One level or room, and the part of a track that is in it.
typedef struct {
    const Level *level;
    const TrackPoint *points;
    int32_t count;
} Panel;

// Through every `stride`th point, and the last.
static void put_steps(FILE *out, Panel panel, int32_t stride, int32_t slot) {
    int32_t lift = MODES[panel.level->mode]->view == VIEW_SIDE ? BODY_LIFT_PX : 0;
    Pose last = {.state = PLAYER_ABSENT}, drawn = last;
    bool leapt = false;
    for (int32_t i = 0; i < panel.count; i++) {
        Pose pose = panel.points[i].poses[slot];
        leapt |= last.state == PLAYER_ABSENT || int_abs(pose.x - last.x) + int_abs(pose.y - last.y) > LEAP_PX;
        last = pose;
        if (pose.state == PLAYER_ABSENT || (i % stride != 0 && i != panel.count - 1)) continue;
        if (leapt || pose.x != drawn.x || pose.y != drawn.y)
            markup(out, "%s%d %d", leapt ? "M" : "L", pose.x, pose.y - lift);
        drawn = pose;
        leapt = false;
    }
}

// The line called `id` is drawn twice, so that it has a pale edge that shows against any sky.
static void put_line(FILE *out, int32_t id, int32_t slot) {
    markup(out,
           "<use href=\"#line-%d\" stroke=\"" ROUTE_EDGE "\" stroke-width=\"4\"/>"
           "<use href=\"#line-%d\" stroke=\"%s\" stroke-width=\"2\"/>\n",
           id, id, ROUTE_COLOURS[slot]);
}

static void put_routes(FILE *out, Panel panel, int32_t stride, int32_t index) {
    markup(out, "<g class=\"route\" fill=\"none\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n");
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        int32_t id = index * WORLD_MAX_PLAYERS + slot;
        markup(out, "<path id=\"line-%d\" vector-effect=\"non-scaling-stroke\" d=\"", id);
        put_steps(out, panel, stride, slot);
        markup(out, "\"/>");
        put_line(out, id, slot);
    }
    markup(out, "</g>\n");
}

RouteKey route_key(const Replay *replay, const Track *track) {
    RouteKey key = {0};
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        int32_t i = 0;
        while (i < track->count && track->points[i].poses[slot].state == PLAYER_ABSENT) i++;
        if (i == track->count) continue;
        const char *name = replay->head.names[slot];
        key.lines[key.count].slot = slot;
        TEXT_COPY(key.lines[key.count].name, name[0] != '\0' ? name : "someone");
        key.count++;
    }
    return key;
}

void put_swatch(FILE *out, int32_t slot) {
    markup(out, "<path fill=\"" ROUTE_EDGE "\" d=\"M0 0h24v8H0\"/><path fill=\"%s\" d=\"M2 2h20v4H2\"/>",
           ROUTE_COLOURS[slot]);
}

// Above the drawing.
static void put_key(FILE *out, const RouteKey *key, int32_t width) {
    int32_t top = -key->count * KEY_LINE_PX;
    markup(out, "<path fill=\"#2e1f3d\" d=\"M0 %dH%dV0H0\"/>\n", top, width);
    for (int32_t i = 0; i < key->count; i++) {
        markup(out, "<g transform=\"translate(8 %d)\">", top + i * KEY_LINE_PX + 6);
        put_swatch(out, key->lines[i].slot);
        markup(out,
               "<text x=\"32\" y=\"9\" fill=\"" ROUTE_EDGE
               "\" font-family=\"sans-serif\" font-size=\"14\">%s</text></g>\n",
               key->lines[i].name);
    }
}

static bool is_outdoors(const Level *level) {
    return MODES[level->mode]->view == VIEW_SIDE && MODES[level->mode]->game->room_size.x == 0;
}

static int32_t sky_of(const Level *level) {
    return is_outdoors(level) ? SKY_PX : 0;
}

static int32_t choose_panels(const Level *level, const Track *track, Panel panels[MOST_ROOMS]) {
    if (level->room_count == 0) {
        panels[0] = (Panel){level, track->points, track->count};
        return 1;
    }
    int32_t count = 0;
    if (track->count == 0) {
        for (; count < int_min(level->room_count, MOST_ROOMS); count++)
            panels[count] = (Panel){.level = level->rooms[count]};
        return count;
    }
    for (const TrackPoint *point = track->points; point < track->points + track->count; point++) {
        const Level *room = level->rooms[int_min(point->room, level->room_count - 1)];
        if (count == 0 || panels[count - 1].level != room) {
            if (count == MOST_ROOMS) break;
            if (count == 1 && (point - track->points) * REPLAY_POSE_TICKS < TICKS_PER_SECOND)
                count = 0; // it was skipped
            panels[count++] = (Panel){room, point, 0};
        }
        panels[count - 1].count++;
    }
    return count;
}

// The part of the drawing that is shown, and how wide that is on the page.
typedef struct {
    int32_t x, y, width, height;
    int32_t page_width;
} Frame;

// A long level is fitted to the page's height, and a tall one to a width, so that each scrolls one way.
static Frame frame_page(const Level *level, int32_t width, int32_t height) {
    bool tall = MODES[level->mode]->view == VIEW_SIDE && height > width;
    int32_t fitted = tall ? PAGE_TALL_WIDTH : (int32_t)((int64_t)width * PAGE_HEIGHT / height);
    return (Frame){0, 0, width, height, int_clamp(fitted, 1, width)};
}

// Near a race's start, or else the whole of the last panel.
static Frame frame_card(const Level *last, int32_t width, int32_t height) {
    Frame frame = {.width = last->width * TILE_PX, .height = height, .page_width = CARD_WIDTH / 2};
    frame.x = width - frame.width;
    if (!is_outdoors(last)) return frame;
    frame.width = int_min(CARD_WIDTH, width);
    frame.height = int_min(CARD_HEIGHT, height);
    frame.x = int_clamp((last->start.x - 2) * TILE_PX, 0, width - frame.width);
    frame.y = int_clamp((last->start.y + 5) * TILE_PX + SKY_PX - frame.height, 0, height - frame.height);
    return frame;
}

// The cells of a panel that are in the frame, or near enough for their objects to be.
static Window window_of(const Level *level, Frame frame, int32_t left) {
    int32_t x = frame.x - left, y = frame.y - sky_of(level);
    return (Window){int_max(x / TILE_PX - MARGIN_CELLS, 0), int_max(y / TILE_PX - MARGIN_CELLS, 0),
                    int_min((x + frame.width) / TILE_PX + MARGIN_CELLS, level->width),
                    int_min((y + frame.height) / TILE_PX + MARGIN_CELLS, level->height)};
}

static void put_objects(FILE *out, const Level *level, Window window) {
    for (int32_t i = 0; i < level->object_count; i++) {
        Cell cell = level->objects[i].cell;
        if (cell.x >= window.left && cell.x < window.right && cell.y >= window.top && cell.y < window.bottom)
            put_object(out, &level->objects[i]);
    }
}

static void put_panels(FILE *out, const Panel *panels, int32_t count, Frame frame) {
    int32_t points = 0;
    for (int32_t i = 0; i < count; i++) points += panels[i].count;
    for (int32_t i = 0, left = 0; i < count; left += panels[i++].level->width * TILE_PX + ROOM_GAP_PX) {
        const Level *level = panels[i].level;
        if (left + level->width * TILE_PX <= frame.x) continue;
        Window window = window_of(level, frame, left);
        int32_t sky = sky_of(level);
        markup(out, "<g transform=\"translate(%d %d)\">\n", left, sky);
        markup(out, "<rect y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", -sky, level->width * TILE_PX,
               level->height * TILE_PX + sky, paint_of("theme", THEMES[level->look.theme]).text);
        put_ground(out, level, window, MOST_STRIPS / count);
        if (panels[i].count > 0) put_routes(out, panels[i], 1 + points / MOST_POINTS, i);
        put_objects(out, level, window);
        markup(out, "</g>\n");
    }
}

void picture_write(FILE *out, const Level *level, const Replay *replay, PictureKind kind) {
    Track track = replay != NULL ? replay_track(replay) : (Track){0};
    RouteKey key = replay != NULL && kind == PICTURE_FULL ? route_key(replay, &track) : (RouteKey){0};
    Level *dealt = level_dealt(level, replay != NULL ? replay->head.seed : 0);
    if (dealt != NULL) level = dealt;
    Panel panels[MOST_ROOMS];
    const Level *last = level;
    int32_t count = choose_panels(level, &track, panels), width = -ROOM_GAP_PX, height = 1;
    assert(count > 0);
    for (int32_t i = 0; i < count; i++) {
        last = panels[i].level;
        width += last->width * TILE_PX + ROOM_GAP_PX;
        height = int_max(height, last->height * TILE_PX + sky_of(level));
    }
    Frame frame = kind == PICTURE_CARD ? frame_card(last, width, height) : frame_page(level, width, height);
    int32_t key_height = key.count * KEY_LINE_PX;
    if (kind == PICTURE_FULL) frame = (Frame){0, -key_height, width, height + key_height, width};
    markup(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%lld\" viewBox=\"%d %d %d %d\">\n",
        frame.page_width, (long long)frame.page_width * frame.height / frame.width, frame.x, frame.y,
        frame.width, frame.height);
    fputs(WEB_TEXTS[TEXT_SHAPES], out);
    put_panels(out, panels, count, frame);
    if (key.count > 0) put_key(out, &key, width);
    markup(out, "</svg>\n");
    free(track.points);
    level_free(dealt);
}
