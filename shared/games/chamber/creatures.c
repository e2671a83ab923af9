// What hazards, monsters and bosses share: their tick, their wounds, and how the rounds make them worse.
#include "shared/games/chamber/lab.h"

enum {
    HEALTH_PERCENT_PER_ROUND = 3,
    ENDLESS_PERCENT_PER_ROUND = 10, // more, past the escape
    BOSS_PERCENT_PER_TEAMMATE = 70,
    PACE_PERCENT_PER_ROUND = 1,
    TOP_PACE_PERCENT = 220,
    RAGE_PERCENT = 20, // more, for a boss at half its health
    KILL_POINTS = 25,
    BOSS_POINTS = 1000,
    SERIALS_PER_ROUND = 2048,
    BITE_INSET = PX(2), // a near miss is a miss
    CHILL_TICKS = 150,
    CHILL_BEAT = 3, // a chilled monster loses one tick in so many
    BURST_SHOTS = 8,
    BURST_PERCENT = 150,
    BROOD_SPREAD = PX(7),
};

static const struct {
    ObjectKind hazard, native;
} WINGS[WING_COUNT] = {{OBJECT_LEAK, OBJECT_BLOT},
                       {OBJECT_STEAM, OBJECT_STOKER},
                       {OBJECT_SNAPPER, OBJECT_LOBBER},
                       {OBJECT_COIL, OBJECT_WISP}};

const Creature *creature_of(ObjectKind kind) {
    return (const Creature *)CHAMBER_GAME.objects[kind]->actor;
}

CreatureSort chamber_sort(ObjectKind kind) {
    const ObjectClass *class = CHAMBER_GAME.objects[kind];
    return class != NULL && class->role == ROLE_ENEMY ? creature_of(kind)->sort : SORT_NONE;
}

static int32_t pace_percent(const Step *step, const Actor *actor) {
    bool rages = chamber_sort(actor->kind) == SORT_BOSS &&
                 2 * actor->health <= chamber_state(step->world)->boss_health;
    return int_min(100 + chamber_round(step->world) * PACE_PERCENT_PER_ROUND + rages * RAGE_PERCENT,
                   TOP_PACE_PERCENT);
}

Fixed creature_speed(const Step *step, const Actor *actor, Fixed speed) {
    return speed * pace_percent(step, actor) / 100;
}

int32_t creature_ticks(const Step *step, const Actor *actor, int32_t ticks) {
    return ticks * 100 / pace_percent(step, actor);
}

const Player *creature_prey(const Step *step, const Actor *actor, Fixed range) {
    Vec eye = lab_middle(step, actor);
    const Player *prey = player_nearest(step, eye);
    if (prey == NULL) return NULL;
    Vec heart = lab_heart(prey);
    return vec_length(lab_between(eye, heart)) <= range && sight_clear(step, eye, heart) ? prey : NULL;
}

void creature_face(Actor *actor, Fixed x) {
    if (x != actor->body.x) actor->facing = int_sign(x - actor->body.x);
}

bool creature_guards_front(const World *world, const Actor *actor, int32_t side) {
    (void)world;
    return actor->state != ACTOR_STUNNED && side == -actor->facing;
}

bool chamber_guards(const World *world, const Actor *monster, int32_t side) {
    const Creature *creature = creature_of(monster->kind);
    return creature->guards != NULL && creature->guards(world, monster, side);
}

bool chamber_chilled(const World *world, const Actor *monster) {
    return world->head.tick < monster->timer;
}

static void toughen(const Step *step, Actor *actor, int32_t percent) {
    int32_t round = chamber_round(step->world),
            health = creature_of(actor->kind)->actor.health * percent / 100;
    int32_t growth = round * HEALTH_PERCENT_PER_ROUND +
                     int_max(round - CHAMBER_ESCAPE_ROUND, 0) * ENDLESS_PERCENT_PER_ROUND;
    actor->health = int_min(health * (100 + growth) / 100, UINT16_MAX);
}

// Past the escape, the wings' creatures mix.
static void naturalise(const Step *step, Actor *actor) {
    int32_t round = chamber_round(step->world),
            wing = (int32_t)chamber_wing(step->world, step->level) - WING_TESTS;
    Random luck = random_stream(step->world->head.seed + (uint32_t)round, actor->origin);
    if (round > CHAMBER_ESCAPE_ROUND) wing = random_below(&luck, WING_COUNT);
    if (actor->kind == OBJECT_HAZARD) actor->kind = WINGS[wing].hazard;
    if (actor->kind == OBJECT_NATIVE) actor->kind = WINGS[wing].native;
    if (actor->kind == OBJECT_LEAK)
        actor->body.y += actor_size(step, actor).height - TILE / 2 -
                         lab_clearance(step, (Vec){actor->body.x, actor->body.y - TILE / 2}, (Cell){0, -1},
                                       actor->body.y - TILE / 2);
}

void creatures_enter(Step *step) {
    World *world = step->world;
    ChamberState *chamber = chamber_state(world);
    int32_t round = chamber_round(world), party = lab_party_size(world);
    chamber->boss_health = 0;
    for (Actor *actor = world->actors; actor < world->actors + world->head.actor_count; actor++) {
        CreatureSort sort = chamber_sort(actor->kind);
        if (sort == SORT_NONE) continue;
        actor->acts = (round + chamber->opening) * SERIALS_PER_ROUND;
        actor->state_since = world->head.room_since;
        naturalise(step, actor);
        toughen(step, actor, 100 + (sort == SORT_BOSS) * int_max(party - 1, 0) * BOSS_PERCENT_PER_TEAMMATE);
        if (actor_object(step, actor)->params[MONSTER_ROUND] > round)
            actor_remove(step, actor);
        else if (sort == SORT_BOSS)
            chamber->boss_health = int_max(chamber->boss_health, actor->health);
    }
}

static void hatch_brood(Step *step, const Actor *parent) {
    for (int32_t side = -1; side <= 1; side += 2) {
        Actor *young =
            actor_hatch(step, creature_of(parent->kind)->brood, parent, body_position(&parent->body));
        if (young == NULL) return;
        toughen(step, young, 100);
        young->acts = int_max(young->acts, chamber_round(step->world) * SERIALS_PER_ROUND);
        young->facing = side;
        if (!creature_of(young->kind)->falls)
            body_move_x(step, &young->body, actor_size(step, young), side * MAX_SPEED);
        else
            side_actor_walk(step, young, BROOD_SPREAD);
    }
}

// A boss takes its brood and its shots with it, and the jars open.
static void end_boss_fight(Step *step) {
    World *world = step->world;
    chamber_state(world)->boss_health = 0;
    for (Actor *actor = world->actors; actor < world->actors + world->head.actor_count; actor++) {
        if (!chamber_is_monster(actor)) continue;
        actor_emit(step, actor, EVENT_ENEMY_DIED);
        actor_remove(step, actor);
    }
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        if (world->shots[index].owner < 0) shot_stop(step, &world->shots[index]);
}

static void reward(Step *step, int32_t slot, Vec at) {
    Player *player = &step->world->players[slot];
    Xylo *xylo = xylo_of(step, player);
    if (player->seat == SEAT_EMPTY) return;
    player->kills++;
    if (xylo->gifts[GIFT_BURST] > 0) arms_scatter(step, slot, at, BURST_SHOTS, BURST_PERCENT);
    if (xylo->gifts[GIFT_LEECH] == 0) return;
    xylo->leeched = int_min(xylo->leeched + 1, XYLO_LEECH_KILLS);
    if (xylo->leeched < XYLO_LEECH_KILLS || !player_active(player) || player->health >= xylo_max_health(xylo))
        return;
    xylo->leeched = 0;
    player->health++;
    player_emit(step, player, EVENT_HEALED, -1, player->kills);
}

static void die(Step *step, Actor *monster, int32_t slot) {
    const Creature *creature = creature_of(monster->kind);
    Vec at = lab_middle(step, monster);
    if (creature->broods == 1) hatch_brood(step, monster);
    actor_emit(step, monster, EVENT_ENEMY_DIED);
    actor_remove(step, monster);
    lab_score(step, creature->sort == SORT_BOSS ? BOSS_POINTS : KILL_POINTS);
    if (creature->sort == SORT_BOSS) end_boss_fight(step);
    reward(step, slot, at);
}

// Which of so many equal parts of the boss's health it is in, from 0 for the last.
static int32_t part_of(const Step *step, int32_t health, int32_t parts) {
    return (health - 1) * parts / int_max(chamber_state(step->world)->boss_health, 1);
}

bool creature_hit(Step *step, Actor *monster, int32_t slot, int32_t damage, int32_t side) {
    const Creature *creature = creature_of(monster->kind);
    if (chamber_guards(step->world, monster, side)) {
        actor_emit(step, monster, EVENT_ENEMY_UNHURT);
        return false;
    }
    int32_t before = monster->health;
    if (before <= damage) {
        die(step, monster, slot);
        return true;
    }
    monster->health -= damage;
    monster->hurt_at = step->tick;
    if (chamber_state(step->world)->xylos[slot].gifts[GIFT_FROST] > 0)
        monster->timer = step->tick + CHILL_TICKS;
    actor_emit(step, monster, EVENT_ENEMY_HURT);
    if (creature->attacks[0]->foresee == NULL && monster->state != ACTOR_IDLE)
        actor_set_state(step, monster, ACTOR_STUNNED);
    if (creature->sort != SORT_BOSS) return true;
    if (part_of(step, before, 2) != part_of(step, monster->health, 2))
        actor_emit(step, monster, EVENT_ENEMY_ENRAGED);
    if (part_of(step, before, creature->broods) != part_of(step, monster->health, creature->broods))
        hatch_brood(step, monster);
    return true;
}

// Gives false if boots were the end of it.
static bool bite(Step *step, Actor *monster) {
    bool trodden = false;
    for (int32_t slot = 0; slot < PARTY_MAX && monster->state != ACTOR_GONE; slot++)
        trodden |= arms_stomp(step, &step->world->players[slot], monster);
    if (trodden) return monster->state != ACTOR_GONE;
    // A boss that has come down on a player in a corner does not go on hurting as it rests there.
    if (monster->state == ACTOR_STUNNED && chamber_sort(monster->kind) == SORT_BOSS) return true;
    Box box = actor_box(step, monster);
    lab_strike(step, (Box){box.left + BITE_INSET, box.top + BITE_INSET, box.right - BITE_INSET, box.bottom},
               monster->kind);
    return true;
}

static void act(Step *step, Actor *actor, const Creature *creature) {
    if (actor->state != ACTOR_MOVING) lab_attack(step, actor);
    if (actor->state == ACTOR_GONE || actor->state == ACTOR_ATTACKING) return; // a leap does its own falling
    if ((!creature->falls || side_actor_fall(step, actor)) && actor->state == ACTOR_MOVING)
        creature->roam(step, actor);
}

void creature_think(Step *step, Actor *actor) {
    const Creature *creature = creature_of(actor->kind);
    if (actor->state == ACTOR_IDLE) {
        if (actor_age(step, actor) < CHAMBER_WAKE_TICKS) return;
        actor_set_state(step, actor, ACTOR_MOVING);
    }
    if (creature->sort != SORT_HAZARD && !bite(step, actor)) return;
    if (chamber_chilled(step->world, actor) && step->tick % CHILL_BEAT == 0) {
        actor->state_since = int_min(actor->state_since + 1, step->tick);
        return;
    }
    act(step, actor, creature);
    if (actor->state == ACTOR_GONE && creature->sort == SORT_BOSS)
        end_boss_fight(step); // it fell out of the room
}
