"""The Ruins: the party, its weapons and its finds. Tunes are in D minor."""
from kit.foley import (CAVE, CLEAR, FAINT, LOUD, PLAIN, QUIET, bubbles, burst, call, clang, cry, effect, knock, notes,
                       repeated, rubble, shards, tone, whoosh)
from kit.instruments import brass, choir, harp
from kit.instruments import crystal as glass
from kit.synth import dulled, layered, saw, triangle


def click(rng, pitch):
    return layered(clang(0.06, pitch), 0.7 * burst(0.025, rng, pitch, 6000))


def report(rng, seconds, pitch):
    """A gun: the crack, the blast and the thump."""
    blast = burst(seconds, rng, pitch / 2, pitch * 6)
    return layered(0.7 * burst(0.03, rng, 1500, 7000), blast, tone(seconds * 0.8, (pitch, pitch / 3, pitch / 5)))


@effect(FAINT, CAVE, takes=4)
def boot(rng):
    heel = tone(0.07, (rng.uniform(150, 190), 90))
    return layered(heel, 0.6 * burst(0.05, rng, 300, 1600), 0.2 * rubble(0.05, rng, 3))


@effect(PLAIN - 1, CAVE, takes=2)
def roll(rng):
    return layered(whoosh(0.22, rng, (500, 1300, 600)), (0.16, 0.5 * tone(0.09, (150, 80))))


@effect(PLAIN - 1, CAVE, takes=3)
def blade(rng):
    return layered(whoosh(0.17, rng, (1100, rng.uniform(2600, 3400), 1300)), (0.03, 0.15 * clang(0.2, 2900)))


@effect(PLAIN + 1, CAVE, takes=3)
def pistol(rng):
    return report(rng, 0.13, rng.uniform(420, 480))


@effect(PLAIN + 1, CAVE, takes=3)
def heavy_pistol(rng):
    return layered(report(rng, 0.16, rng.uniform(270, 310)), (0.05, 0.15 * click(rng, 1300)))


@effect(CLEAR + 1, CAVE, takes=2)
def shotgun(rng):
    return layered(report(rng, 0.36, 230), (0.3, 0.25 * click(rng, 800)), (0.41, 0.3 * click(rng, 1150)))


@effect(CLEAR + 1, CAVE)
def blaster(rng):
    beam = tone(0.4, (2300, 440, 190, 147), dulled(saw, 2500))
    return layered(beam, tone(0.3, (170, 45)), 0.3 * notes(glass, rng, 0, "D6+A6"))


@effect(QUIET + 2)
def empty(rng):
    return layered(click(rng, 1250), (0.05, 0.6 * knock(0.05, 330)))


@effect(QUIET + 2, CAVE)
def draw_gun(rng):
    return layered(0.3 * whoosh(0.08, rng, (600, 1500)), (0.05, click(rng, 900)), (0.13, click(rng, 1400)))


@effect(QUIET + 2, CAVE)
def draw_blade(rng):
    return layered(0.5 * whoosh(0.16, rng, (2500, 5500)), (0.1, clang(0.45, 2350)))


@effect(QUIET + 2, CAVE)
def draw_blaster(rng):
    return layered(click(rng, 900), 0.4 * call(0.3, (220, 880, 1175), triangle, 30, 0.02))


@effect(PLAIN, CAVE)
def change_raider(rng):
    return layered(whoosh(0.25, rng, (400, 1600)), (0.18, click(rng, 700)), (0.2, notes(harp, rng, 0.05, "D4 A4")))


@effect(PLAIN, CAVE)
def drop_in(rng):
    landing = layered(tone(0.14, (160, 60)), notes(harp, rng, 0, "D3+A3"))
    return layered(0.5 * whoosh(0.25, rng, (1800, 400)), (0.2, landing))


@effect(LOUD, CAVE, takes=3)
def raider_hurt(rng):
    pitch = rng.uniform(150, 185)
    grunt = cry(0.19, rng, (pitch, pitch * 1.1, pitch * 0.7), (600, 1150), 0.4)
    return layered(tone(0.14, (220, 55)), burst(0.07, rng, 500, 4500), (0.02, 0.7 * grunt))


@effect(LOUD, CAVE)
def downed(rng):
    groan = cry(0.55, rng, (180, 150, 80), (520, 950), 0.5)
    fall = layered(tone(0.3, (120, 40)), 0.4 * click(rng, 600))
    return layered(tone(0.2, (220, 50)), burst(0.12, rng, 300, 3500), 0.6 * groan, (0.4, fall))


@effect(PLAIN + 1, CAVE)
def poisoned(rng):
    return layered(bubbles(0.5, rng, 9), 0.3 * call(0.6, (415, 294), triangle, 7, 0.05))


@effect(CLEAR - 1, CAVE)
def healed(rng):
    return layered(notes(harp, rng, 0.06, "F4 A4 C5 F5 A5"), 0.3 * notes(choir, rng, 0.3, "F4+C5", ring=1))


@effect(CLEAR, CAVE)
def revived(rng):
    return layered(notes(harp, rng, 0.07, "A3 D4 E4 F4 A4 D5"), 0.5 * notes(choir, rng, 0.5, "D4+A4+D5", ring=1.5))


@effect(PLAIN, CAVE)
def crafted(rng):
    return repeated(3, 0.11, lambda n: layered(clang(0.12 + 0.15 * n, 880 + 147 * n), 0.5 * knock(0.04, 300)))


@effect(CLEAR + 1, CAVE)
def level_up(rng):
    arrival = layered(0.7 * notes(brass, rng, 0.4, "D4+A4+D5", ring=1.2), notes(glass, rng, 0, "A6"))
    return layered(notes(brass, rng, 0.09, "A3 D4 E4 F4"), (0.36, arrival))


@effect(PLAIN + 1, CAVE)
def crystal(rng):
    """The game raises it up a scale through a run of crystals."""
    return layered(notes(glass, rng, 0.05, "D5 D6"), 0.12 * shards(0.1, rng, 3))


@effect(PLAIN + 1, CAVE)
def heart(rng):
    return layered(repeated(2, 0.13, lambda n: tone(0.12, (170, 90))), notes(harp, rng, 0.13, "A4 D5"))


@effect(PLAIN - 1, CAVE, takes=2)
def ammo(rng):
    return layered(knock(0.08, 260), repeated(4, 0.04, lambda n: 0.6 * click(rng, rng.uniform(1300, 2100))))


@effect(CLEAR, CAVE)
def weapon_found(rng):
    return layered(click(rng, 800), (0.09, click(rng, 1200)), (0.16, 0.5 * notes(brass, rng, 0.14, "A3+D4 D4+A4", 0.2)))


@effect(CLEAR - 1, CAVE)
def lever(rng):
    ratchet = repeated(3, 0.045, lambda n: 0.4 * click(rng, 700 + 90 * n))
    return layered(ratchet, (0.15, tone(0.2, (150, 60))), (0.15, 0.7 * clang(0.5, 294)))


@effect(PLAIN + 1, CAVE)
def stone_door(rng):
    grind = cry(0.65, rng, (42, 56, 50), (180, 520), 1)
    return layered(0.5 * grind, 0.3 * rubble(0.6, rng, 14), (0.55, tone(0.25, (110, 45))))


@effect(CLEAR, CAVE)
def wall_breaks(rng):
    return layered(tone(0.35, (130, 40)), burst(0.35, rng, 120, 1500), 0.7 * rubble(0.7, rng, 26))


@effect(PLAIN + 1, CAVE)
def chest_locked(rng):
    return repeated(3, 0.085, lambda n: layered(knock(0.08, 190 - 12 * n), 0.5 * click(rng, 760)))


@effect(CLEAR - 1, CAVE)
def chest_opens(rng):
    hinge = 0.25 * cry(0.3, rng, (70, 130), (900, 1900), 0.2)
    return layered(click(rng, 700), (0.04, hinge), (0.3, knock(0.15, 140)), (0.25, 0.5 * shards(0.6, rng, 14)))
