"""A baker at speed. What gains speed rises in pitch, and what loses it falls."""
import numpy as np

from kit.foley import CLEAR, PLAIN, QUIET, STREET, burst, cry, effect, knock, notes, repeated, tone, whoosh
from kit.instruments import marimba, musicbox
from kit.synth import RATE, clock, gate, highpass, hump, layered, lowpass, noise, triangle


@effect(QUIET + 1, takes=3)
def slide(rng):
    """Cloth over cobbles. Played every 8 ticks, its takes run together."""
    t = clock(0.2)
    scrape = noise(t, rng, 900, 4200) * (1 + 0.6 * noise(t, rng, 25, 70)) + 0.6 * noise(t, rng, 150, 500)
    return scrape * gate(t, 0.03, 0.11, 0.09)


@effect(PLAIN, takes=2)
def long_jump(rng):
    hop = tone(0.28, rng.uniform(0.97, 1.03) * np.array([220, 440, 587, 659]), triangle, 0.006)
    return layered(hop, 0.5 * knock(0.04, 240), 0.45 * whoosh(0.32, rng, (800, 2600, 1900)))


@effect(PLAIN - 1, takes=2)
def dive(rng):
    flap = burst(0.04, rng, 500, 3000)
    return layered(0.6 * flap, whoosh(0.24, rng, (3000, 1500, 700)), 0.4 * tone(0.2, (880, 330), triangle, 0.01))


@effect(PLAIN + 1, STREET, takes=3)
def wall_kick(rng):
    spring = tone(0.16, rng.uniform(0.97, 1.03) * np.array([392, 740, 880]), triangle, 0.004)
    return layered(knock(0.06, rng.uniform(280, 340)), burst(0.03, rng, 900, 5000), (0.015, 0.8 * spring))


@effect(PLAIN - 2, takes=2)
def baker_roll(rng):
    """A shoulder, a hip and two heels."""
    bumps = repeated(3, 0.06, lambda n: tone(0.08, (rng.uniform(150, 170) + 35 * n, 80)) * 0.75**n)
    return layered(bumps, 0.5 * burst(0.06, rng, 250, 1800), 0.4 * whoosh(0.22, rng, (600, 1400, 900)))


@effect(PLAIN, STREET, takes=2)
def stumble(rng):
    scuffs = repeated(3, 0.075, lambda n: layered(knock(0.05, 300 - 50 * n), 0.7 * burst(0.05, rng, 600, 3000)))
    return layered(scuffs, (0.02, 0.5 * tone(0.3, (415, 370, 208), triangle, 0.01)))


@effect(PLAIN + 2, STREET)
def bonk(rng):
    oof = cry(0.13, rng, (230, 160), (450, 900), 0.2)
    return layered(knock(0.14, 392), tone(0.12, (170, 60)), 0.5 * burst(0.04, rng, 300, 2000), (0.04, 0.3 * oof))


@effect(CLEAR - 1, STREET)
def boost(rng):
    run = layered(notes(marimba, rng, 0.035, "A4 E5 A5", ring=0.2), (0.1, notes(musicbox, rng, 0, "E6", ring=0.4)))
    return layered(0.8 * tone(0.12, (110, 220)), 0.6 * whoosh(0.38, rng, (700, 3200, 4200)), 0.6 * run)


@effect(QUIET, loops=True)
def wind(rng):
    """Two seconds of noise made from whole cycles only, so that it has no seam."""
    t = clock(2)
    f = np.fft.rfftfreq(len(t), 1 / RATE)

    def band(response):
        return np.fft.irfft(response * np.exp(2j * np.pi * rng.random(len(f))))

    rush = band(highpass(f, 140) * lowpass(f, 700, 1) * lowpass(f, 5000))
    whistle = band(0.9 * hump(f, 1320, 0.2))
    return rush * (1 + 0.12 * np.sin(3 * np.pi * t)) + whistle * (1 + 0.4 * np.sin(np.pi * t))
