"""The band. Each instrument plays frequency `f` for `held` seconds; `force`, near 1, sets its brightness."""
import numpy as np

from kit.synth import (clock, curve, dulled, gate, hump, lowpass, modes, noise, oscillator, saw, square,
                       struck, triangle, vibrato, voiced)


def ensemble(t, f, rng, spectrum, cents, waver=0):
    """Players, or reeds, who are `cents` apart."""
    pitches = (f * 2 ** (c / 1200) * (vibrato(t, waver, rng.uniform(4.6, 6)) if waver else 1) for c in cents)
    return sum(oscillator(t, pitch, spectrum, rng.random()) for pitch in pitches) / len(cents) ** 0.5


def reed(n, f):
    pulse = (0.25 + abs(np.sin(np.pi * n * 0.29))) / n**0.85
    return pulse * (1 + 0.8 * hump(f, 1500, 0.7)) * lowpass(f, 3800)


# ---- Blown and bowed


def accordion(f, held, force, rng):
    """Musette tuning: a true reed between a sharp and a flat one, which beat faster up the keyboard."""
    t, wet = clock(held + 0.06), 17 * (440 / f) ** 0.45
    reeds = oscillator(t, f, reed) + 0.8 * ensemble(t, f, rng, reed, (-0.85 * wet, wet))
    bellows = 0.85 + 0.25 * np.sin(np.pi * np.minimum(t / max(held, 0.5), 1))
    return (reeds * bellows + 0.025 * noise(t, rng, 1500, 5000)) * gate(t, 0.016, held, 0.06)


def buttons(f, held, force, rng):
    """The accordion's left hand: dry, and darker."""
    t = clock(held + 0.05)
    return ensemble(t, f, rng, dulled(reed, 1900), (0, 4)) * gate(t, 0.012, held, 0.05)


def flute(f, held, force, rng):
    t = clock(held + 0.1)
    pipe = oscillator(t, f * vibrato(t, 14, 5.2), lambda n, _: (0.3 * force) ** (n - 1))
    breath = noise(t, rng, f, 4 * f) * (0.035 + 0.16 * np.exp(-t / 0.04))
    return (pipe * vibrato(t, 140, 5.2) + breath) * gate(t, 0.04, held, 0.1)


def fiddle(f, held, force, rng):
    """A violin, and lower down a cello."""
    t = clock(held + 0.18)
    pitch = f * vibrato(t, 16, rng.uniform(5.2, 5.9)) * (1 - 0.012 * np.exp(-t / 0.04))
    string = oscillator(t, pitch, lambda n, f: (0.6 + hump(f, 450, 0.6) + hump(f, 2300, 0.5)) / n * lowpass(f, 2600))
    bow = 0.8 + 0.3 * np.sin(np.pi * t / t[-1])
    return (string + 0.02 * noise(t, rng, 1500, 5000)) * bow * gate(t, 0.07, held, 0.18)


def strings(f, held, force, rng):
    t = clock(held + 0.5)
    return ensemble(t, f, rng, dulled(saw, 1700), (-8, 0, 7), 7) * gate(t, 0.3, held, 0.5)


def choir(f, held, force, rng):
    t = clock(held + 0.7)
    return ensemble(t, f, rng, voiced(420, 800, 2700), (-9, 0, 8), 13) * gate(t, 0.35, held, 0.7)


def brass(f, held, force, rng):
    t = clock(held + 0.09)
    pitch = f * vibrato(t, 12) * (1 - 0.025 * np.exp(-t / 0.025))
    blare = np.minimum(t / 0.05, 1) * (0.55 + 0.45 * np.exp(-t / 0.25))
    soft, hard = (oscillator(t, pitch, dulled(saw, corner)) for corner in (1.5 * f, 3800 * force))
    second = oscillator(t, pitch * 1.004, dulled(saw, 2000), rng.random())
    return (soft * (1 - blare) + hard * blare + 0.4 * second) * gate(t, 0.02, held, 0.09)


def theremin(f, held, force, rng):
    t = clock(held + 0.2)
    pitch = f * vibrato(t, 28, 6, 0.3) * (1 - 0.05 * np.exp(-t / 0.05))
    return oscillator(t, pitch, lambda n, _: 1 / n**2.6) * gate(t, 0.08, held, 0.2)


# ---- Plucked and struck


def plucked(t, f, place, life, corner):
    """The higher a string's partial, the sooner it dies."""
    partials = [(n, np.sin(np.pi * n * place) / n * lowpass(n * f, corner), life / n**0.8) for n in range(1, 15)]
    return modes(t, f, partials)


def guitar(f, held, force, rng):
    t = clock(held + 0.08)
    pick = 0.1 * noise(t, rng, 1200, 5000) * np.exp(-t / 0.008)
    return (plucked(t, f, 0.16, 0.7, 3400 * force) + pick) * gate(t, 0.002, held, 0.08)


def harp(f, held, force, rng):
    t = clock(1.3)
    return plucked(t, f, 0.36, 0.55, 2200 * force) * gate(t, 0.003, 0.9, 0.4)


def upright(f, held, force, rng):
    t = clock(held + 0.09)
    finger = 0.12 * noise(t, rng, 100, 700) * np.exp(-t / 0.015)
    return (plucked(t, f, 0.22, 0.6, 750 * force) + finger) * gate(t, 0.005, held, 0.09)


def throb(f, held, force, rng):
    """A synthesiser's bass, whose filter closes."""
    t = clock(held + 0.04)
    shut, wide = (oscillator(t, f, dulled(saw, corner)) for corner in (3.5 * f, 22 * f * force**2))
    return (shut + (wide - shut) * np.exp(-t / 0.06)) * (0.5 + 0.5 * np.exp(-t / 0.2)) * gate(t, 0.004, held, 0.04)


def blip(f, held, force, rng):
    t = clock(0.2)
    return oscillator(t, f, dulled(square, 3000 * force)) * struck(t)


def marimba(f, held, force, rng):
    t = clock(0.6)
    return modes(t, f, ((1, 1, 0.17), (4, 0.35 * force, 0.045), (9.9, 0.1, 0.012))) * gate(t, 0.0015, 0.4, 0.2)


def musicbox(f, held, force, rng):
    t = clock(1.3)
    tines = ((1, 1, 0.42), (2, 0.2, 0.25), (3, 0.07, 0.15), (6.27, 0.13 * force, 0.04))
    return modes(t, f, tines) * gate(t, 0.001, 0.9, 0.4)


def crystal(f, held, force, rng):
    t = clock(2.4)
    glass = ((1, 1, 0.8), (1.003, 0.5, 1), (2, 0.2, 0.5), (2.76, 0.16 * force, 0.2), (5.4, 0.07, 0.08))
    return modes(t, f, glass) * gate(t, 0.002, 1.6, 0.8)


def timpani(f, held, force, rng):
    t = clock(1.2)
    skin = modes(t, f, ((1, 1, 0.4), (1.5, 0.6, 0.3), (1.98, 0.4, 0.25), (2.44, 0.2, 0.12), (2.9, 0.12, 0.08)))
    return (skin + 0.6 * noise(t, rng, 80, 900) * np.exp(-t / 0.025)) * gate(t, 0.002, 0.8, 0.4)


# ---- Drums, which have no pitch


def kick(f, held, force, rng):
    t = clock(0.28)
    beater = 0.2 * noise(t, rng, 800, 4000) * np.exp(-t / 0.006)
    return (oscillator(t, 52 + 120 * np.exp(-t / 0.022)) + beater) * struck(t, 0.001)


def taiko(f, held, force, rng):
    """Tuned to D."""
    t = clock(0.8)
    skin = oscillator(t, 73.4 + 55 * np.exp(-t / 0.04), triangle) + modes(t, 147, ((1, 0.4, 0.09), (1.6, 0.2, 0.05)))
    return (skin + 0.4 * force * noise(t, rng, 120, 900) * np.exp(-t / 0.03)) * struck(t)


def snare(f, held, force, rng):
    t = clock(0.22)
    return (noise(t, rng, 900, 7000) + modes(t, 190, ((1, 1, 0.05), (1.7, 0.5, 0.035)))) * struck(t, 0.001)


def brush(f, held, force, rng):
    t = clock(0.16)
    return noise(t, rng, 2000, 7000) * struck(t, 0.012)


def hat(f, held, force, rng):
    t = clock(0.07 * force**2)
    return noise(t, rng, 6500, 11000) * struck(t, 0.001)


def cymbal(f, held, force, rng):
    t = clock(2.2)
    bronze = modes(t, 1, [(rng.uniform(2500, 9000), 0.06, 0.8) for _ in range(16)])
    return (noise(t, rng, 3500, 9500) + bronze) * struck(t, 0.004)


def escapement(f, held, force, rng):
    """A clock: a hard stroke is its tick, and a soft one its tock."""
    t = clock(0.07)
    return modes(t, 1650 if force > 0.9 else 1240, ((1, 1, 0.011), (2.3, 0.5, 0.006))) * gate(t, 0.0005, 0.05, 0.02)


def steam(f, held, force, rng):
    t = clock(held + 0.05)
    return noise(t, rng, 2500, 7000) * curve(t, (0.03, 1)) * gate(t, 0.02, held, 0.05)


def wind(f, held, force, rng):
    t = clock(held)
    return noise(t, rng, 20, 110) * oscillator(t, curve(t, rng.uniform(300, 750, 4))) * np.sin(np.pi * t / held) ** 2


PITCHED = (accordion, buttons, flute, fiddle, strings, choir, brass, theremin, guitar, harp, upright, throb, blip,
           marimba, musicbox, crystal, timpani)
DRUMS = (kick, taiko, snare, brush, hat, cymbal, escapement, steam, wind)
INSTRUMENTS = {instrument.__name__: instrument for instrument in PITCHED + DRUMS}
