"""A scramble's bread, in the key of Paris, and rewards, in the title's D major."""
from kit.foley import CLEAR, PLAIN, STREET, burst, clang, effect, notes, repeated, tone, whoosh
from kit.instruments import accordion, brass, crystal, marimba, musicbox
from kit.synth import layered


@effect(CLEAR, STREET, takes=2)
def loaf_spill(rng):
    crusts = repeated(5, 0.055, lambda n: burst(0.03, rng, 1500, 6000) * 0.8**n)
    return layered(0.7 * tone(0.07, (250, 700)), 0.5 * crusts, notes(marimba, rng, 0.055, "A5 E5 D5 B4 E4", ring=0.2))


@effect(PLAIN - 2, STREET)
def bread_back(rng):
    """An oven's timer."""
    return layered(0.5 * tone(0.06, (330, 660)), (0.04, notes(musicbox, rng, 0.06, "B5 E6", ring=0.45)))


@effect(CLEAR + 1, STREET)
def rush(rng):
    bell = repeated(12, 0.045, lambda n: clang(0.25, 1760))
    return layered(0.2 * bell, notes(accordion, rng, 0.11, "E4+E5 E4+E5 A4+A5 B4+B5 E5+B5+E6", 0.09, 0.5))


@effect(CLEAR, STREET)
def unlock(rng):
    latch = repeated(2, 0.07, lambda n: layered(clang(0.06, 1100 + 500 * n), burst(0.02, rng, 1500, 6000)))
    return layered(0.5 * latch, (0.16, notes(musicbox, rng, 0.06, "A5 D6 E6 F#6 A6+D6", ring=1)))


@effect(CLEAR + 1, (1.1, 0.25))
def medal_author(rng):
    """The whole motif, where a lesser medal has an arpeggio."""
    motif = notes(crystal, rng, 0.085, "A4 D5 E5 F#5 B5 A5+D6+F#6", ring=1.5)
    horns = notes(brass, rng, 0, "D4+A4+F#5", 0.6, 1.3)
    return layered(motif, (0.42, 0.35 * horns), (0.2, 0.08 * whoosh(0.9, rng, (3000, 7000))))
