"""The Descent: its gates, its stairs, its shop and its relics."""
from kit.foley import CAVE, CLEAR, PLAIN, burst, clang, effect, knock, notes, repeated, rubble, tone, whoosh
from kit.instruments import brass, choir, harp
from kit.instruments import crystal as glass
from kit.synth import layered


@effect(CLEAR, CAVE)
def wave_comes(rng):
    return layered(clang(0.5, 190), knock(0.2, 70), (0.15, 0.8 * notes(brass, rng, 0.22, "D3+A3 D#3+A#3", ring=0.5)))


@effect(CLEAR, CAVE)
def ambush_beaten(rng):
    return layered(notes(brass, rng, 0.11, "A3 D4 E4 A4+D4", ring=0.7), 0.3 * repeated(6, 0.07, lambda n: clang(0.06, 600 + 50 * n)))


@effect(PLAIN, CAVE)
def stairs_called(rng):
    return notes(harp, rng, 0.08, "A4 F4 D4 A3")


@effect(CLEAR, CAVE)
def floor_down(rng):
    return layered(repeated(5, 0.11, lambda n: knock(0.09, 220 - 28 * n)), 0.5 * whoosh(0.8, rng, (900, 200)), (0.55, tone(0.7, (73, 55))))


@effect(PLAIN, CAVE)
def bought(rng):
    return layered(repeated(3, 0.05, lambda n: clang(0.12, 2100 + 380 * n)), (0.16, knock(0.06, 260)))


@effect(CLEAR, CAVE)
def relic_taken(rng):
    return layered(notes(glass, rng, 0.07, "A4 D5 E5 F5 A5"), (0.1, 0.6 * notes(choir, rng, 0.6, "D4+A4", ring=0.8)))


@effect(CLEAR, CAVE)
def relic_saves(rng):
    return layered(clang(0.3, 880), 0.7 * notes(glass, rng, 0.05, "D5 A5 D6"))


@effect(PLAIN, CAVE, takes=2)
def relic_blast(rng):
    return layered(tone(0.25, (210, 60)), 0.8 * burst(0.22, rng, 200, 3200), (0.05, 0.3 * rubble(0.25, rng, 6)))
