// The camp's picture. The player's raider walks to whatever has the focus, and the others to the gates that
// they vote for.
#include "client/games/ruins/camp.h"
#include "client/play/session.h"

// Walkers keep to a path along the gates, and one in front of the stalls, and change between them by a lane.
enum { BACK_Y = 90, FRONT_Y = 185, LANE_X = 254, FIRE_X = 240, FIRE_Y = 212, RUN_PX_A_SECOND = 330 };

static const SDL_Color FOCUS = {255, 194, 51, 255};

typedef struct {
    Ui *ui;
    const CampState *camp;
    const CampView *view;
    float ticks;
} Easel;

static const Sprite *camp_sprite(const Easel *easel, const char *tag) {
    return sprite_in(easel->ui->sprites, "camp", tag);
}

// By the middle of its foot.
static void stand(const Easel *easel, const Sprite *sprite, int frame, SDL_Point foot, SpriteStyle style) {
    SDL_Point size = sprite_size(sprite);
    sprite_draw_styled(
        sprite, frame,
        camp_on_screen(easel->ui, (SDL_Rect){foot.x - size.x / 2, foot.y - size.y, size.x, size.y}), style);
}

static void loop(const Easel *easel, const Sprite *sprite, SDL_Point foot, bool flipped) {
    stand(easel, sprite, sprite_frame_at(sprite, easel->ticks + (float)foot.x), foot,
          (SpriteStyle){.flipped = flipped});
}

static SDL_Point foot_of(SDL_Rect box) {
    return (SDL_Point){box.x + box.w / 2, box.y + box.h};
}

static void draw_spot(const Easel *easel, const Spot *spot) {
    static const char *const TAGS[] = {
        [SPOT_GATE] = "gate", [SPOT_WELL] = "well",   [SPOT_WARE] = "ware",
        [SPOT_TENT] = "tent", [SPOT_BOARD] = "board", [SPOT_ONWARD] = "signpost"};
    const Sprite *sprite = camp_sprite(easel, spot->daily ? "hourglass" : TAGS[spot->kind]);
    SDL_Point foot = foot_of(spot->box);
    bool focused = SDL_RectEquals(&spot->box, &easel->camp->focus);
    int frame = sprite_frame_at(sprite, easel->ticks);
    SpriteStyle style = {0};
    if (spot->kind == SPOT_GATE) frame = int_max(0, spot->level->theme - THEME_RUIN);
    if (spot->kind == SPOT_WARE) {
        frame = (int)spot->ware;
        foot.y -= 11 + 2 * focused;
        style.fade = ware_owned(&easel->view->welcome->gear, spot->ware) && !focused ? 0.5F : 0;
    }
    for (int i = 0; i < 4 && focused; i++)
        stand(easel, sprite, frame, (SDL_Point){foot.x + (i == 0) - (i == 1), foot.y + (i == 2) - (i == 3)},
              (SpriteStyle){.white = true, .tint = FOCUS});
    stand(easel, sprite, frame, foot, style);
    if (spot->kind == SPOT_GATE && clears_missing(easel->view, spot->level) > 0)
        loop(easel, camp_sprite(easel, "bars"), foot, false);
}

static SDL_FPoint place_before(SDL_Rect box) {
    SDL_Point foot = foot_of(box);
    if (foot.y < BACK_Y) return (SDL_FPoint){(float)foot.x, BACK_Y};
    if (foot.y < FRONT_Y) return (SDL_FPoint){(float)foot.x, FRONT_Y};
    return (SDL_FPoint){(float)(foot.x < FIRE_X ? box.x + box.w + 8 : box.x - 10), (float)foot.y - 4};
}

static SDL_FPoint place_by_the_fire(int slot) {
    int side = slot % 2 * 2 - 1, ring = slot / 2;
    return (SDL_FPoint){(float)(FIRE_X + side * (30 + 44 * ring)), (float)(FIRE_Y - 4)};
}

static SDL_FPoint next_turn(SDL_FPoint at, SDL_FPoint goal) {
    if ((at.y <= BACK_Y && goal.y <= BACK_Y) || (at.y >= FRONT_Y && goal.y >= FRONT_Y)) return goal;
    if (fabsf(at.x - LANE_X) > 1) return (SDL_FPoint){LANE_X, at.y <= BACK_Y ? BACK_Y : FRONT_Y};
    return (SDL_FPoint){LANE_X, goal.y <= BACK_Y ? BACK_Y : FRONT_Y};
}

static void walk(Walker *walker, int slot, SDL_FPoint goal, float seconds) {
    if (!walker->placed)
        *walker = (Walker){.at = place_by_the_fire(slot), .placed = true, .leftwards = slot % 2 != 0};
    SDL_FPoint to = next_turn(walker->at, goal), way = {to.x - walker->at.x, to.y - walker->at.y};
    float far = hypotf(way.x, way.y), stride = RUN_PX_A_SECOND * seconds;
    walker->running = far > 0;
    if (fabsf(way.x) > 1) walker->leftwards = way.x < 0;
    walker->at = far <= stride ? to : place_moved(walker->at, way.x * stride / far, way.y * stride / far);
}

// Fills in each seat's character, or -1.
static void walk_party(CampState *camp, const CampView *view, const Spots *spots, float seconds,
                       int32_t characters[PARTY_MAX]) {
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        const RosterEntry *member = view->roster != NULL ? roster_entry(view->roster, slot) : NULL;
        bool own = slot == (view->roster != NULL ? view->slot : 0);
        characters[slot] = own ? view->character : member != NULL ? member->character : -1;
        camp->walkers[slot].placed &= characters[slot] >= 0;
        if (characters[slot] < 0) continue;
        SDL_FPoint goal = own && camp->focus.w > 0 ? place_before(camp->focus) : place_by_the_fire(slot);
        const Spot *chosen = own ? NULL : camp_spot_of_vote(spots, view, member->vote);
        if (chosen != NULL)
            goal = place_moved(place_before(chosen->box),
                               (float)((slot % 2 * 2 - 1) * (12 + 10 * (slot >> 1))), 0);
        walk(&camp->walkers[slot], slot, goal, seconds);
    }
}

static void draw_walkers(const Easel *easel, const int32_t characters[PARTY_MAX], bool in_front) {
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        const Walker *walker = &easel->camp->walkers[slot];
        if (characters[slot] < 0 || (walker->at.y > BACK_Y) != in_front) continue;
        bool faces_gate = !in_front && !walker->running;
        Figure figure = {.kind = characters[slot],
                         .state = walker->running ? PLAYER_RUNNING : PLAYER_STANDING,
                         .aim = faces_gate ? 3 * ANGLE_TURN / 4 : 0};
        SDL_Point foot = {(int)walker->at.x, (int)walker->at.y};
        const Sprite *sprite = ruins_raider_sprite(easel->ui->sprites, &figure, false);
        loop(easel, sprite_in(easel->ui->sprites, "ruins", "shadow_usual"), (SDL_Point){foot.x, foot.y + 2},
             false);
        stand(easel, sprite, sprite_frame_at(sprite, easel->ticks + (float)slot * 9), foot,
              (SpriteStyle){.flipped = walker->leftwards});
    }
}

void camp_draw(void *state, Ui *ui, const CampView *view, float seconds) {
    static const char *const KEEPERS[STALL_COUNT] = {"camp/smith", "camp/trainer", "baker0/stand"};
    CampState *camp = state;
    const Easel easel = {ui, camp, view, ui->seconds * TICKS_PER_SECOND};
    Spots spots = camp_spots(camp, view);
    int32_t characters[PARTY_MAX];
    walk_party(camp, view, &spots, seconds, characters);
    SDL_Point cave = sprite_size(camp_sprite(&easel, "cave"));
    loop(&easel, camp_sprite(&easel, "cave"), (SDL_Point){CANVAS_WIDTH / 2, (CANVAS_HEIGHT + cave.y) / 2},
         false);
    const Spot *spot = spots.items, *end = spot + spots.count;
    for (; spot < end && foot_of(spot->box).y < BACK_Y; spot++) draw_spot(&easel, spot);
    draw_walkers(&easel, characters, false);
    for (int i = 0; i < STALL_COUNT; i++) {
        SDL_Point foot = foot_of(CAMP_STALLS[i]);
        stand(&easel, camp_sprite(&easel, "stall"), i, foot, (SpriteStyle){0});
        loop(&easel, sprite_find(ui->sprites, KEEPERS[i]), (SDL_Point){foot.x, foot.y - 28}, foot.x > FIRE_X);
        stand(&easel, camp_sprite(&easel, "counter"), i, foot, (SpriteStyle){0});
    }
    for (; spot < end && foot_of(spot->box).y < FRONT_Y; spot++) draw_spot(&easel, spot);
    draw_walkers(&easel, characters, true);
    for (; spot < end; spot++) draw_spot(&easel, spot);
    loop(&easel, camp_sprite(&easel, "fire"), (SDL_Point){FIRE_X, FIRE_Y + 4}, false);
}
