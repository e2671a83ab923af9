"""Paris. Its tunes keep to A, E and their neighbours, which suit both the waltz and its trio."""
import numpy as np

from kit.foley import (CLEAR, FAINT, LOUD, PLAIN, QUIET, STREET, bubbles, burst, call, clang, cry, effect, knock,
                       notes, repeated, rubble, tone, whoosh)
from kit.instruments import accordion, guitar, marimba, musicbox
from kit.synth import RATE, clock, dulled, layered, modes, noise, triangle, voiced, wrapped


@effect(FAINT, takes=4)
def step(rng):
    heel = knock(0.05, rng.uniform(210, 280))
    return layered(heel, burst(0.035, rng, 700, 3000), (0.025, 0.3 * burst(0.04, rng, 1500, 4500)))


@effect(FAINT + 2, takes=2)
def rung(rng):
    return layered(knock(0.08, rng.uniform(400, 520)), 0.4 * burst(0.02, rng, 800, 2500))


@effect(PLAIN - 2, takes=3)
def jump(rng):
    hop = tone(0.17, rng.uniform(0.96, 1.04) * np.array([270, 480, 600]), triangle, 0.008)
    return layered(hop, 0.3 * whoosh(0.12, rng, (900, 2000)))


@effect(QUIET, takes=3)
def land(rng):
    return layered(tone(0.1, (rng.uniform(150, 180), 70)), 0.7 * burst(0.08, rng, 250, 1800))


@effect(PLAIN + 1, STREET)
def awning(rng):
    return layered(tone(0.14, (130, 70)), (0.02, 0.6 * call(0.34, (150, 330, 440), triangle, 21, 0.11)))


@effect(PLAIN + 2, STREET)
def stomp(rng):
    return layered(knock(0.12, 330), tone(0.22, (220, 520, 740), triangle), 0.5 * burst(0.04, rng, 400, 2500))


@effect(PLAIN, STREET)
def appear(rng):
    return layered(notes(guitar, rng, 0.04, "E4 A4 B4 E5", 0.25), 0.25 * whoosh(0.2, rng, (700, 2500)))


@effect(LOUD - 1, STREET, takes=2)
def hurt(rng):
    ouch = cry(0.2, rng, rng.uniform(0.95, 1.05) * np.array([330, 350, 210]), (650, 1100), 0.15)
    return layered(tone(0.12, (200, 60)), burst(0.06, rng, 400, 3500), (0.02, 0.6 * ouch))


@effect(LOUD - 1, STREET)
def die(rng):
    sag = notes(accordion, rng, 0.085, "E5 D#5 D5 A4", 0.1)
    return layered(tone(0.2, (180, 50)), burst(0.12, rng, 250, 2500), (0.06, 0.3 * sag))


@effect(LOUD, STREET)
def run_over(rng):
    return layered(die(rng), clang(0.4, 310), (0.12, 0.4 * clang(0.3, 760)))


@effect(CLEAR, STREET, takes=2)
def splash(rng):
    spray = burst(0.55, rng, 700, 5500, 0.025)
    return layered(tone(0.14, (320, 90)), spray, (0.1, 0.45 * bubbles(0.5, rng, 10)))


@effect(PLAIN + 3, STREET, takes=2)
def bread(rng):
    """The game raises it up a scale through a run of loaves."""
    crust = repeated(3, 0.012, lambda n: burst(0.02, rng, 1800, 6000))
    return layered(0.4 * crust, notes(marimba, rng, 0, "A4", ring=0.25), notes(musicbox, rng, 0, "A5", ring=0.35))


@effect(CLEAR, STREET)
def checkpoint(rng):
    """A shop's doorbell."""
    return layered(notes(musicbox, rng, 0.07, "E6 A6 E6 A6+A5", ring=0.8), 0.3 * clang(0.3, 1760))


@effect(CLEAR - 1, STREET)
def finish(rng):
    """A cork. It has no tune, because a jingle follows."""
    return layered(tone(0.07, (280, 900)), knock(0.05, 520), (0.02, 0.3 * burst(0.6, rng, 3500, 9000, 0.04)))


@effect(PLAIN - 2, STREET, takes=2)
def crumble(rng):
    return layered(0.5 * tone(0.15, (130, 70)), rubble(0.4, rng, 16))


@effect(CLEAR, STREET)
def gun_cocked(rng):
    return repeated(2, 0.09, lambda n: layered(clang(0.07 + 0.08 * n, 1500 + 600 * n), burst(0.025, rng, 1500, 6000)))


@effect(CLEAR, (0.7, 0.3), takes=2)
def gunshot(rng):
    return layered(burst(0.04, rng, 900, 7000), burst(0.2, rng, 200, 1800), tone(0.13, (340, 110, 60)))


@effect(QUIET - 2, takes=3)
def ricochet(rng):
    whine = tone(0.1, rng.uniform(0.8, 1.2) * np.array([2400, 1400]))
    return layered(burst(0.05, rng, 700, 4000), knock(0.04, rng.uniform(400, 600)), 0.2 * whine)


@effect(PLAIN - 1, STREET)
def dazed(rng):
    return repeated(3, 0.11, lambda n: tone(0.13, (1700 - 120 * n, 2300, 1900), attack=0.02) * 0.7**n)


@effect(CLEAR, STREET, takes=2)
def bark(rng):
    woof = np.array([300, 470, 400, 250])
    return repeated(2, 0.19, lambda n: cry(0.13, rng, woof * rng.uniform(0.9, 1.1), (620, 1350), 0.45))


@effect(CLEAR - 1, STREET, takes=2)
def bite(rng):
    return layered(0.5 * cry(0.14, rng, (150, 230), (500, 1500), 0.9), (0.11, knock(0.05, 900)))


@effect(CLEAR - 1, STREET)
def yelp(rng):
    return repeated(2, 0.15, lambda n: cry(0.12, rng, (800, 1100 - 150 * n, 620), (1000, 2200), 0.1) * 0.6**n)


@effect(LOUD, STREET)
def horn(rng):
    klaxon = dulled(voiced(1400, 2800), 4500)
    return repeated(2, 0.15, lambda n: sum(call(0.1 + 0.12 * n, pitch, klaxon) for pitch in (370, 466)))


@effect(QUIET, loops=True)
def engine(rng):
    """A second of a little flat twin, whose cylinders do not quite agree."""
    t = clock(0.09)

    def stroke(n):
        pipe = modes(t, 88, ((1, 1, 0.02), (2.1, 0.8, 0.014), (3.9, 0.5, 0.009), (7, 0.2, 0.005)))
        return (pipe + 0.3 * noise(t, rng, 300, 1600) * t * 400 * np.exp(-t / 0.005)) * rng.normal(1 - n % 2 / 4, 0.06)

    return wrapped(layered((1 / 64, repeated(32, 1 / 32, stroke))), RATE)
