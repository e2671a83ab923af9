// The words over a room: its wing, what it asks, what its gifts do, and how its boss fares.
#include "client/games/chamber/painting.h"

enum { WING_SIGN_TICKS = 170, BAR_WIDTH_PX = 160, BAR_HEIGHT_PX = 4, BAR_Y_PX = 35 };

// The first five are short enough for jars that stand three cells apart, as older rooms have them.
static const struct {
    const char *name, *effect[2];
} GIFTS[GIFT_COUNT] = {[GIFT_HEAL] = {"Heal", {"Fills all", "hearts"}},
                       [GIFT_HEALTH] = {"Heart", {"One more", "heart"}},
                       [GIFT_JUMP] = {"Jump", {"Higher; a", "fall is free"}},
                       [GIFT_DAMAGE] = {"Damage", {"Shots hit", "harder"}},
                       [GIFT_SPEED] = {"Speed", {"Fast; run to", "hit double"}},
                       [GIFT_WINGS] = {"Wings", {"One more jump", "in the air"}},
                       [GIFT_BOUNCE] = {"Bounce", {"Shots bounce,", "and fly further"}},
                       [GIFT_PIERCE] = {"Pierce", {"Shots go through", "foes and shields"}},
                       [GIFT_FORK] = {"Fork", {"Two weak shots", "beside each one"}},
                       [GIFT_SEEKER] = {"Seeker", {"Shots bend", "towards monsters"}},
                       [GIFT_BURST] = {"Burst", {"The slain burst", "into your shots"}},
                       [GIFT_RAPID] = {"Rapid", {"Shoot", "more often"}},
                       [GIFT_SHELL] = {"Shell", {"Stops a blow,", "then grows back"}},
                       [GIFT_BOOTS] = {"Boots", {"Stamp on foes,", "walk on spikes"}},
                       [GIFT_LEECH] = {"Leech", {"Kills slowly", "win back hearts"}},
                       [GIFT_FROST] = {"Frost", {"What you hit", "slows down"}},
                       [GIFT_MOON] = {"Moon", {"Circles, strikes", "and stops shots"}},
                       [GIFT_SPITE] = {"Spite", {"When struck, fire", "a ring of shots"}}};

static const char *const WINGS[1 + WING_COUNT] = {[WING_TESTS] = "The Test Wing",
                                                  [WING_BOILERS] = "The Boiler House",
                                                  [WING_GARDEN] = "The Specimen Garden",
                                                  [WING_DYNAMO] = "The Dynamo Hall"};

// On a plate of ink, centred on a point of the level and kept inside the window.
static void put_label(const Stage *stage, SDL_FPoint over, TextSize size, const char *text) {
    Canvas *canvas = stage->canvas;
    SDL_Point at = stage_to_window(stage, over);
    int scale = canvas->scale, half = text_width(canvas, size, text) / 2 + 3 * scale;
    int height = text_line_height(canvas, size) + scale;
    at.x = int_clamp(at.x, half, canvas->window_width - half);
    const SDL_Rect plate[] = {
        {at.x - half, at.y - height / 2, 2 * half, height - scale},
        {at.x - half + scale, at.y - height / 2 - scale, 2 * (half - scale), height + scale}};
    canvas_set_colour(canvas, LAB_INK);
    SDL_RenderFillRects(canvas->renderer, plate, COUNT_OF(plate));
    text_draw(canvas, at.x, at.y - text_line_height(canvas, size) / 2,
              (TextStyle){size, LAB_PAPER, ALIGN_CENTRE, false, 0}, text);
}

static SDL_FPoint over_room(const Scene *scene, float y) {
    return (SDL_FPoint){(float)(scene->level->width * TILE_PX) / 2, y};
}

// All of them, from anywhere in the room: standing at one to read it would take it. Gives whether there are
// any.
static bool explain_gifts(const Stage *stage, const Scene *scene) {
    const Level *room = scene->level;
    bool any = false;
    for (int32_t i = 0; i < room->markers.count; i++) {
        const LevelObject *marker = &room->markers.items[i];
        Gift gift = chamber_offer_in(scene->world, room, lab_seat_shown(scene), marker);
        if (gift == GIFT_NONE) continue;
        any = true;
        SDL_FPoint foot = lab_cell_foot(marker->cell);
        put_label(stage, (SDL_FPoint){foot.x, foot.y - 61}, TEXT_BODY, GIFTS[gift].name);
        put_label(stage, (SDL_FPoint){foot.x, foot.y - 48}, TEXT_SMALL, GIFTS[gift].effect[0]);
        put_label(stage, (SDL_FPoint){foot.x, foot.y - 37}, TEXT_SMALL, GIFTS[gift].effect[1]);
    }
    return any;
}

static void explain_ways_out(const Stage *stage, const Scene *scene) {
    const Level *room = scene->level;
    for (int32_t i = 0; i < room->markers.count; i++) {
        const LevelObject *marker = &room->markers.items[i];
        SDL_FPoint foot = lab_cell_foot(marker->cell);
        if (marker->kind == OBJECT_HATCHWAY || marker->kind == OBJECT_FLAG)
            put_label(stage, (SDL_FPoint){foot.x, foot.y - 46}, TEXT_SMALL,
                      marker->kind == OBJECT_FLAG ? "Carry on, without end" : "All wait here to escape");
    }
}

static void draw_boss_bar(const Stage *stage, const Scene *scene, const Actor *boss) {
    int scale = stage->canvas->scale, whole = chamber_state(scene->world)->boss_health;
    SDL_Point at = stage_to_window(stage, over_room(scene, BAR_Y_PX));
    SDL_Rect bar = {at.x - BAR_WIDTH_PX / 2 * scale, at.y, BAR_WIDTH_PX * scale, BAR_HEIGHT_PX * scale};
    canvas_fill(stage->canvas, box_inset(bar, -scale, -scale), LAB_INK);
    bar.w = (BAR_WIDTH_PX * int_min(boss->health, whole) + whole - 1) / whole * scale;
    canvas_fill(stage->canvas, bar, LAB_RED);
    put_label(stage, over_room(scene, BAR_Y_PX - 10), TEXT_BODY, CHAMBER_ART[boss->kind].title);
}

static const Actor *boss_of(const World *world) {
    for (int32_t i = 0; i < world->head.actor_count && chamber_state(world)->boss_health > 0; i++)
        if (chamber_is_monster(&world->actors[i]) && chamber_sort(world->actors[i].kind) == SORT_BOSS)
            return &world->actors[i];
    return NULL;
}

// NULL where the room speaks for itself.
static const char *notice_of(const Scene *scene, bool has_gifts) {
    const World *world = scene->world;
    const ChamberState *chamber = chamber_state(world);
    RoomKind kind = chamber_label(scene->level).kind;
    int32_t slot = lab_seat_shown(scene), round = chamber_round(world);
    bool fresh = world->head.tick - world->head.room_since < WING_SIGN_TICKS;
    if (world->head.outcome != OUTCOME_PLAYING || world->players[slot].seat == SEAT_EMPTY) return NULL;
    if (world->players[slot].state == PLAYER_DEAD) return "You return with the next flag";
    if (has_gifts) return "Stand at a gift to take it. One each.";
    if (chamber->opening > 0) return chamber->xylos[slot].skips != 0 ? "A teammate is practising" : NULL;
    if (kind == ROOM_ESCAPE) return "The ink is rising. Climb!";
    if (kind == ROOM_PAIR && chamber->flag_since == 0)
        return chamber_plates_stick(world, scene->level) ? "The plates stay down now"
                                                         : "Stand on two plates of a kind at once";
    if (fresh && round == CHAMBER_ESCAPE_ROUND + 1) return "Beyond the last door";
    return fresh && round % CHAMBER_WING_ROUNDS == 1 ? WINGS[chamber_wing(world, scene->level)] : NULL;
}

void lab_draw_signs(const Stage *stage, const ChamberDrawState *lab, const Scene *scene) {
    const World *world = scene->world;
    bool chooses = !chamber_sliding(world) && player_active(&world->players[lab_seat_shown(scene)]);
    const char *notice = notice_of(scene, chooses && explain_gifts(stage, scene));
    const Actor *boss = boss_of(world);
    if (boss != NULL) draw_boss_bar(stage, scene, boss);
    if (notice != NULL)
        put_label(stage, over_room(scene, boss != NULL ? 52 : 2 * TILE_PX), TEXT_BODY, notice);
    if (chooses && chamber_label(scene->level).kind == ROOM_ESCAPE) explain_ways_out(stage, scene);
    if (lab->award_ticks <= 0) return;
    char text[16];
    SDL_snprintf(text, sizeof text, "+%d", chamber_state(world)->award);
    float risen = 14 * lab_ease(lab_share(AWARD_TICKS - lab->award_ticks, 24));
    put_label(stage, (SDL_FPoint){lab->award_at.x, lab->award_at.y - 28 - risen}, TEXT_BODY, text);
}
