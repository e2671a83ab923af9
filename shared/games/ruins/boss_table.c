// The bosses' moves, and what the rules, the warnings and the pilot read from them. Actor.phase counts the
// moves that a boss has made, MOVES_A_PHASE to a phase.
#include "shared/games/ruins/boss.h"

enum { FAR = 9 * TILE, RING = 16, SWEEP = 4, HURL_SPEED = 1080, VOLLEY_TICKS = ATTACK_BEATS * BEAT_TICKS };

const MoveClass BOSS_MOVES[BOSS_MOVE_COUNT] = {
    [BOSS_ROAR] = {MOVE_ROAR, FAR, .warning_ticks = BOSS_ROAR_TICKS},
    [BEAST_HURL] = {MOVE_HURL, FAR, 40, VOLLEY_TICKS, .shot = SHOT_CRYSTAL, .speed = HURL_SPEED},
    [BEAST_FAN] = {MOVE_FAN, FAR, 40, VOLLEY_TICKS, .shot = SHOT_CRYSTAL, .speed = HURL_SPEED,
                   .shots = {5, 0, 6}, .apart = 56},
    [BEAST_RING] = {MOVE_FAN, FAR, 64, VOLLEY_TICKS, .shot = SHOT_CRYSTAL, .speed = HURL_SPEED,
                    .shots = {RING, 0, RING}, .apart = ANGLE_TURN / RING, .twist = ANGLE_TURN / RING / 4},
    [BEAST_CHARGE] = {MOVE_CHARGE, FAR, 56, 110, .dazed_ticks = 130},
    [BEAST_SUMMON] = {MOVE_SUMMON, FAR, 64, VOLLEY_TICKS, .young = OBJECT_SPIDER, .brood = 4},
    [BEAST_SHARDFALL] = {MOVE_LOB, FAR, 50, VOLLEY_TICKS, .shot = SHOT_SHARD},
    [WARDEN_SLAM] = {MOVE_SLAM, PX(76), 50, 6, .dazed_ticks = 130, .blast = PX(36), .ahead = PX(32)},
    [WARDEN_STOMP] = {MOVE_SLAM, PX(64), 60, 6, .blast = PX(62)},
    [WARDEN_GAZE] = {MOVE_GAZE, FAR, 70, ANGLE_TURN * 7 / 8 / SWEEP, .dazed_ticks = 0},
    [WARDEN_VOLLEY] = {MOVE_FAN, FAR, 46, VOLLEY_TICKS, .shot = SHOT_EMBER, .speed = 760, .shots = {5, 4, 0},
                       .apart = 64},
    [WARDEN_MORTAR] = {MOVE_LOB, FAR, 40, VOLLEY_TICKS, .shot = SHOT_MORTAR},
    [WARDEN_RUSH] = {MOVE_CHARGE, FAR, 56, 80, .dazed_ticks = 110},
    [WARDEN_GUARDS] = {MOVE_SUMMON, FAR, 64, VOLLEY_TICKS, .young = OBJECT_SHIELD, .brood = 2},
    [MATRIARCH_SPIT] = {MOVE_FAN, FAR, 40, VOLLEY_TICKS, .shot = SHOT_VENOM, .speed = 700, .shots = {3, 0, 4},
                        .apart = 64},
    [MATRIARCH_SPRAY] = {MOVE_FAN, FAR, 60, VOLLEY_TICKS, .shot = SHOT_VENOM, .speed = 520,
                         .shots = {RING, 0, RING}, .apart = ANGLE_TURN / RING,
                         .twist = ANGLE_TURN / RING / 4},
    [MATRIARCH_POUNCE] = {MOVE_CHARGE, 7 * TILE, 42, 24, .dazed_ticks = 0},
    [MATRIARCH_CLUTCH] = {MOVE_CLUTCH, FAR, 60, EGG_TICKS, .dazed_ticks = 240, .shot = SHOT_DRIP,
                          .young = OBJECT_EGG, .brood = 4},
    [MATRIARCH_DROP] = {MOVE_SLAM, FAR, 64, 6, .blast = PX(52)},
};

// A phase opens with a roar, and then goes round the rest.
typedef BossMove Repertoire[BOSS_PHASES][MOVES_A_PHASE];

static const Repertoire BEAST = {
    {BOSS_ROAR, BEAST_HURL, BEAST_HURL, BEAST_FAN, BEAST_SHARDFALL, BEAST_FAN, BEAST_HURL, BEAST_SHARDFALL},
    {BOSS_ROAR, BEAST_CHARGE, BEAST_FAN, BEAST_HURL, BEAST_CHARGE, BEAST_SHARDFALL, BEAST_FAN, BEAST_HURL},
    {BOSS_ROAR, BEAST_RING, BEAST_SUMMON, BEAST_FAN, BEAST_CHARGE, BEAST_RING, BEAST_HURL, BEAST_CHARGE},
};

static const Repertoire WARDEN = {
    {BOSS_ROAR, WARDEN_VOLLEY, WARDEN_SLAM, WARDEN_GAZE, WARDEN_STOMP, WARDEN_VOLLEY, WARDEN_SLAM,
     WARDEN_GAZE},
    {BOSS_ROAR, WARDEN_GAZE, WARDEN_STOMP, WARDEN_MORTAR, WARDEN_RUSH, WARDEN_VOLLEY, WARDEN_SLAM,
     WARDEN_MORTAR},
    {BOSS_ROAR, WARDEN_GAZE, WARDEN_GUARDS, WARDEN_STOMP, WARDEN_RUSH, WARDEN_MORTAR, WARDEN_SLAM,
     WARDEN_VOLLEY},
};

static const Repertoire MATRIARCH = {
    {BOSS_ROAR, MATRIARCH_SPIT, MATRIARCH_POUNCE, MATRIARCH_SPIT, MATRIARCH_CLUTCH, MATRIARCH_DROP,
     MATRIARCH_POUNCE, MATRIARCH_SPIT},
    {BOSS_ROAR, MATRIARCH_SPRAY, MATRIARCH_POUNCE, MATRIARCH_SPIT, MATRIARCH_CLUTCH, MATRIARCH_DROP,
     MATRIARCH_POUNCE, MATRIARCH_POUNCE},
    {BOSS_ROAR, MATRIARCH_POUNCE, MATRIARCH_SPRAY, MATRIARCH_POUNCE, MATRIARCH_CLUTCH, MATRIARCH_DROP,
     MATRIARCH_SPRAY, MATRIARCH_SPIT},
};

int32_t boss_phase(const Actor *boss) {
    return int_clamp(boss->phase / MOVES_A_PHASE, 0, BOSS_PHASES - 1);
}

BossMove boss_move(const Actor *boss) {
    const Repertoire *moves = boss->kind == OBJECT_WARDEN      ? &WARDEN
                              : boss->kind == OBJECT_MATRIARCH ? &MATRIARCH
                                                               : &BEAST;
    return (*moves)[boss_phase(boss)][(uint32_t)boss->phase % MOVES_A_PHASE];
}

int32_t boss_summons(const World *world, const Actor *boss) {
    const MoveClass *move = move_of(boss);
    return move->brood + ruins_party(world) - 1 + (move->shape == MOVE_CLUTCH ? boss_phase(boss) : 0);
}

bool boss_is_aloft(const Actor *boss) {
    return (boss->state == ACTOR_ATTACKING && boss_move(boss) == MATRIARCH_CLUTCH) ||
           (boss->state == ACTOR_WARNING && boss_move(boss) == MATRIARCH_DROP);
}

int32_t enemy_warning_ticks(const Actor *enemy) {
    return enemy_is_boss(enemy->kind) ? move_of(enemy)->warning_ticks : ENEMIES[enemy->kind].warning_ticks;
}

// A boss's later waves fill the gaps of its first, and it has none until it has been roused.
Fan enemy_fan(const Actor *enemy, int32_t beat) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    if (!enemy_is_boss(enemy->kind)) return (Fan){enemy->aim, beat == 0 ? class->shots : 0, class->apart};
    const MoveClass *move = move_of(enemy);
    return (Fan){enemy->aim + beat * move->twist, beat == 0 || boss_phase(enemy) > 0 ? move->shots[beat] : 0,
                 move->apart};
}

Fixed enemy_attack_length(const Actor *enemy) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    if (!enemy_is_boss(enemy->kind))
        return class->attack_speed * (class->shots > 0 ? HOSTILE_LIFE_TICKS : class->attack_ticks);
    const MoveClass *move = move_of(enemy);
    if (move->shape == MOVE_CHARGE) return class->attack_speed * move->attack_ticks;
    return move->shot == SHOT_CRYSTAL ? move->speed * CRYSTAL_DRAG_UNIT / CRYSTAL_DRAG
                                      : move->speed * HOSTILE_LIFE_TICKS;
}

// One more in each phase, evenly round it. The first is along its aim.
Fan warden_beams(const Actor *enemy) {
    if (boss_move(enemy) != WARDEN_GAZE || (enemy->state != ACTOR_WARNING && enemy->state != ACTOR_ATTACKING))
        return (Fan){0};
    int32_t count = 1 + boss_phase(enemy), apart = ANGLE_TURN / count;
    return (Fan){enemy->aim + (count - 1) * apart / 2, count, apart};
}

int32_t warden_sweep(const Actor *warden) {
    return (warden->phase / 4 + boss_phase(warden)) % 2 == 0 ? SWEEP : -SWEEP;
}
