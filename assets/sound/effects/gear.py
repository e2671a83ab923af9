"""The Ruins: the weapons that are bought, the abilities and the ping."""
from kit.foley import CAVE, CLEAR, PLAIN, QUIET, burst, call, clang, cry, effect, knock, notes, repeated, rubble, tone, whoosh
from kit.instruments import brass, choir
from kit.instruments import crystal as glass
from kit.synth import layered, triangle


@effect(PLAIN - 1, CAVE, takes=2)
def croissant_thrown(rng):
    return repeated(4, 0.075, lambda n: 0.75**n * whoosh(0.09, rng, (900, 2400 - 200 * n, 1100)))


@effect(QUIET + 2, CAVE)
def croissant_caught(rng):
    return layered(knock(0.05, 300), 0.4 * clang(0.16, 1760))


@effect(QUIET, CAVE)
def bow_bends(rng):
    return layered(0.5 * cry(0.5, rng, (45, 70, 105), (700, 1700), 0.2), repeated(5, 0.11, lambda n: 0.4 * knock(0.03, 500 + 70 * n)))


@effect(QUIET + 3, CAVE)
def bow_drawn(rng):
    return layered(knock(0.04, 600), 0.6 * clang(0.2, 2350))


@effect(PLAIN, CAVE, takes=2)
def crossbow(rng):
    return layered(knock(0.05, 380), tone(0.26, (rng.uniform(190, 210), 147), triangle), 0.4 * whoosh(0.18, rng, (3500, 1200)))


@effect(PLAIN - 3, CAVE, takes=3)
def blowtorch(rng):
    return layered(whoosh(0.26, rng, (500, 800, 450)), 0.35 * whoosh(0.24, rng, (3000, 4200)))


@effect(PLAIN + 1, CAVE)
def launcher(rng):
    return layered(tone(0.16, (130, 330, 210)), 0.5 * burst(0.07, rng, 200, 1500), (0.4, 0.3 * knock(0.05, 520)))


@effect(CLEAR + 1, CAVE, takes=2)
def grenade(rng):
    return layered(tone(0.5, (140, 45, 32)), burst(0.5, rng, 90, 1800), 0.5 * burst(0.05, rng, 1200, 6000), (0.1, 0.4 * rubble(0.6, rng, 16)))


@effect(CLEAR, CAVE)
def banner(rng):
    return layered(knock(0.1, 150), 0.4 * whoosh(0.2, rng, (500, 1400)), (0.08, 0.7 * notes(brass, rng, 0.1, "A3 D4 A4+D4", ring=0.8)))


@effect(CLEAR, CAVE)
def bulwark(rng):
    return layered(tone(0.3, (150, 55)), 0.6 * clang(0.8, 294), 0.35 * call(0.8, (110, 147, 147), triangle, 9, 0.02))


@effect(CLEAR, CAVE)
def flare(rng):
    return layered(burst(0.08, rng, 900, 7000), 0.5 * whoosh(0.6, rng, (2500, 6000, 3500)), (0.04, 0.5 * notes(choir, rng, 0.4, "D5+A5", ring=0.9)))


@effect(PLAIN + 1)
def ping(rng):
    return notes(glass, rng, 0.08, "A5 E6")
