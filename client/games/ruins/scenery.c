// Props, pillars, flames and what hangs on the walls. Props are not solid, so they keep to the walls or lie
// low.
#include "client/games/ruins/painting.h"

enum { ONE_FOSSIL_IN = 23, ONE_CREST_IN = 5 };

int ruins_hanging(const FloorPlan *plan, int x, int y) {
    int noise = cell_noise(x, y);
    if ((x + y) % 2 != 0 || noise % 5 > 1) return -1;
    for (int dx = -1; dx <= 1; dx++)
        if (!plan_wall(plan, x + dx, y) || plan_opaque(plan, x + dx, y + 1) ||
            plan_cell(plan, x + dx, y + 1).prop == PROP_TORCH)
            return -1;
    if (plan_cell(plan, x, y + 1).prop == PROP_STATUE) return -1;
    return noise / 5 % 7 < 2 ? 0 : 1 + noise / 35 % 12;
}

bool ruins_crested(const FloorPlan *plan, int x, int y) {
    PlanCell cell = plan_cell(plan, x, y);
    if (cell.terrain != TERRAIN_SOLID || cell.cracked || cell.free_standing ||
        cell_noise(x, y) / 64 % ONE_CREST_IN != 0)
        return false;
    // It must not hide the floor behind it, or a crack.
    return plan_wall(plan, x, y - 1) && !plan_cell(plan, x, y - 1).cracked && !plan_buried(plan, x, y) &&
           (plan_wall(plan, x, y + 1) ||
            (plan_wall(plan, x, y - 2) && plan_cell(plan, x, y + 1).prop == PROP_NONE));
}

bool ruins_ablaze(const FloorPlan *plan, int x, int y) {
    if (plan_cell(plan, x, y).terrain != TERRAIN_FIRE) return false;
    return (x + y) % 2 == 0 || (plan_cell(plan, x - 1, y).terrain != TERRAIN_FIRE &&
                                plan_cell(plan, x, y - 1).terrain != TERRAIN_FIRE);
}

SDL_FPoint ruins_torch_flame(const FloorPlan *plan, int x, int y) {
    if (plan_wall(plan, x, y - 1)) return place_moved(cell_place(x, y), 0, -22);
    return place_moved(cell_place(x, y), (float)(plan_wall(plan, x + 1, y) - plan_wall(plan, x - 1, y)) * 6,
                       -9);
}

static void draw_prop(const RuinsPass *pass, int x, int y, Prop prop) {
    const FloorPlan *plan = &pass->ruins->plan;
    SDL_FPoint at = cell_place(x, y);
    bool backed = plan_wall(plan, x, y - 1);
    switch (prop) {
    case PROP_TORCH:
        ruins_put(pass, backed ? "sconce" : "torch", 0,
                  place_moved(ruins_torch_flame(plan, x, y), 0, backed ? 7 : 9));
        break;
    case PROP_STATUE:
        ruins_put(pass, backed ? "statue" : "statue_fallen", 0, place_moved(at, 0, backed ? -14 : 0));
        break;
    case PROP_WEB:
        ruins_put(pass, "cobweb", plan_wall(plan, x + 1, y) + 2 * (!backed && plan_wall(plan, x, y + 1)), at);
        break;
    default: ruins_put(pass, PROPS[prop], cell_noise(x, y), at);
    }
}

void ruins_draw_scenery(const RuinsPass *pass) {
    const FloorPlan *plan = &pass->ruins->plan;
    const Sprite *hangings = ruins_themed(pass, "hanging"), *fossils = ruins_themed(pass, "fossil");
    int unlit = int_max(sprite_frame_count(hangings) - 1, 1);
    SDL_Rect cells = stage_cells(pass->stage, 1);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            PlanCell cell = plan_cell(plan, x, y);
            int hanging = cell.terrain == TERRAIN_SOLID ? ruins_hanging(plan, x, y) : -1;
            if (hanging >= 0)
                stage_put(pass->stage, hangings, hanging > 0 ? 1 + hanging % unlit : 0, x * TILE_PX,
                          y * TILE_PX);
            int noise = cell_noise(x, y);
            if (noise % ONE_FOSSIL_IN == 0 && plan_buried(plan, x, y))
                stage_put(pass->stage, fossils, noise >> 8, x * TILE_PX, y * TILE_PX);
            if (cell.prop != PROP_NONE) draw_prop(pass, x, y, (Prop)cell.prop);
        }
}

static void queue_stonework(const RuinsPass *pass, const char *tag, int x, int y, float foot_px,
                            float least_light) {
    const Sprite *sprite = ruins_themed(pass, tag);
    SDL_FPoint foot = place_moved(cell_place(x, y), 0, foot_px);
    ruins_queue(pass, (QueuedSprite){.depth = foot.y - 2,
                                     .sprite = sprite,
                                     .frame = cell_noise(x, y),
                                     .at = place_moved(foot, 0, 1 - (float)sprite_size(sprite).y / 2),
                                     .style = ruins_lit(pass, cell_place(x, y), least_light)});
}

void ruins_queue_scenery(const RuinsPass *pass) {
    const FloorPlan *plan = &pass->ruins->plan;
    const Sprite *flame = ruins_sprite(pass, "flame"), *fire = ruins_sprite(pass, "fire");
    SDL_Rect cells = stage_cells(pass->stage, 2);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            PlanCell cell = plan_cell(plan, x, y);
            if (plan_pillar(plan, x, y)) queue_stonework(pass, "pillar", x, y, TILE_PX / 2.0F, 0.25F);
            if (ruins_crested(plan, x, y))
                queue_stonework(pass, "crest", x, y, plan_wall(plan, x, y + 1) ? 6 : -6,
                                ruins_crests_glow(pass) ? 0.7F : 0.15F);
            if (cell.prop != PROP_TORCH && !ruins_ablaze(plan, x, y)) continue;
            int noise = cell_noise(x, y);
            bool torch = cell.terrain != TERRAIN_FIRE;
            SDL_FPoint at =
                torch ? ruins_torch_flame(plan, x, y)
                      : place_moved(cell_place(x, y), (float)(noise % 5 - 2), (float)(noise / 5 % 5 - 5));
            const Sprite *sprite = torch ? flame : fire;
            ruins_queue(pass, (QueuedSprite){.depth = at.y + 6,
                                             .sprite = sprite,
                                             .frame = ruins_frame_now(pass, sprite, noise),
                                             .at = at,
                                             .style.flipped = noise / 25 % 2 != 0});
        }
}
