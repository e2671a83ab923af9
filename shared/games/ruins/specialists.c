// The walking enemies that each ask for an answer of their own: the shieldbearer, the healer, the burrower
// and the bomber.
#include "shared/games/ruins/hunters.h"

enum { MENDED_HEALTH = 30 };

static void think_shield(Step *step, Actor *shield) {
    hunt(step, shield, &(Habits){hunter_surround, hunter_lunge});
}

// Healers do not tend each other, so there is always one that can be brought down first.
bool healer_tends(const World *world, const Level *level, const Actor *healer, const Actor *enemy) {
    return healer->kind == OBJECT_HEALER && !enemy_at_rest(healer) && healer->state != ACTOR_STUNNED &&
           enemy->kind != OBJECT_HEALER && ENEMIES[enemy->kind].rank == RANK_FOE && enemy_is_exposed(enemy) &&
           bodies_within(&healer->body, &enemy->body, ENEMIES[OBJECT_HEALER].blast) &&
           ruins_lane_clear(world, level, body_position(&healer->body), body_position(&enemy->body), 1,
                            LANE_SHOTS);
}

static bool needs_mending(const Step *step, const Actor *healer, const Actor *enemy) {
    return enemy->hurt_at > 0 && enemy->health < enemy_max_health(enemy) &&
           healer_tends(step->world, step->level, healer, enemy);
}

static void hang_back(Step *step, Actor *healer, const Player *prey) {
    const World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        if (step->tick < healer->timer || !needs_mending(step, healer, &world->actors[index])) continue;
        enemy_begin(step, healer, ACTOR_WARNING, EVENT_ENEMY_WARNED);
        return;
    }
    hunter_hover(step, healer, prey);
}

static bool mend(Step *step, Actor *healer) {
    World *world = step->world;
    if (actor_age(step, healer) != 1) return true;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Actor *enemy = &world->actors[index];
        if (needs_mending(step, healer, enemy))
            enemy->health = int_min(enemy->health + MENDED_HEALTH, enemy_max_health(enemy));
    }
    return true;
}

static void think_healer(Step *step, Actor *healer) {
    hunt(step, healer, &(Habits){hang_back, mend});
}

// While it rests it keeps off, so that its mound is seen to come.
static void tunnel(Step *step, Actor *burrower, const Player *prey) {
    if (step->tick < burrower->timer)
        enemy_steer(step, burrower, body_offset(&prey->body, &burrower->body),
                    ENEMIES[OBJECT_BURROWER].speed / 2);
    else if (!hunter_try_attack(step, burrower, prey, LANE_FEET))
        enemy_pursue(step, burrower, body_position(&prey->body));
}

static bool erupt(Step *step, Actor *burrower) {
    blast_raiders(step, enemy_blast(burrower, step->tick), enemy_damage(burrower), OBJECT_BURROWER);
    return true;
}

static void think_burrower(Step *step, Actor *burrower) {
    hunt(step, burrower, &(Habits){tunnel, erupt});
}

// At one who has got out of its reach since it warned, it does not throw.
static bool throw_bomb(Step *step, Actor *bomber) {
    const Player *prey = enemy_target(step, bomber);
    if (actor_age(step, bomber) == 1 && prey != NULL &&
        bodies_within(&bomber->body, &prey->body, ENEMIES[OBJECT_BOMBER].reach * 3 / 2))
        enemy_lob(step, bomber, SHOT_BOMB, body_position(&prey->body));
    return true;
}

static void think_bomber(Step *step, Actor *bomber) {
    hunter_look_afar(step, bomber);
    hunt(step, bomber, &(Habits){hunter_keep_distance, throw_bomb});
}

const ObjectClass SHIELD_CLASS = {"shield", ROLE_ENEMY, .help = "Blocks all from the front, and turns slowly",
                                  .params = {ELITE_PARAM}, .actor = HUNTER(think_shield)};

const ObjectClass HEALER_CLASS = {"healer", ROLE_ENEMY, .help = "Mends and shelters the enemies round it",
                                  .params = {ELITE_PARAM}, .actor = HUNTER(think_healer)};

const ObjectClass BURROWER_CLASS = {"burrower", ROLE_ENEMY, .help = "Tunnels under a player, and bursts out",
                                    .params = {ELITE_PARAM}, .actor = HUNTER(think_burrower)};

const ObjectClass BOMBER_CLASS = {"bomber", ROLE_ENEMY, .help = "Lobs bombs at where a player stands",
                                  .params = {ELITE_PARAM}, .actor = HUNTER(think_bomber)};
