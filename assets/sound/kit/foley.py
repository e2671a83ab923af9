"""The pieces that effects are made of, and the list that they join. Each piece lasts its first argument, in
seconds. A pitch may be several, to glide through."""
from dataclasses import dataclass

import numpy as np

from kit.level import limited, loudest_moment
from kit.synth import (RATE, clock, curve, filtered, gain, gate, hertz, highpass, layered, lowpass, modes, noise,
                       oscillator, reverberation, seeded, sine, struck, voiced)

EFFECTS = []
# Loudness over the loudest tenth of a second, in LUFS.
FAINT, QUIET, PLAIN, CLEAR, LOUD = -32, -26, -21, -17, -14
# The seconds that a place rings for, and how much of that is heard.
STREET, LAB, CAVE = (0.4, 0.1), (0.5, 0.2), (1.1, 0.28)


@dataclass
class Effect:
    name: str
    make: object
    lufs: float
    room: tuple
    takes: int
    loops: bool

    def render(self, take):
        sound = self.make(seeded(self.name, take))
        if not self.loops:
            if self.room:
                sound = layered(sound, reverberation(sound, self.room[0]) * self.room[1])
            sound = filtered(np.pad(sound, (32, 2048)), lambda f: highpass(f, 35) * lowpass(f, 11000))
            sound = sound[: np.flatnonzero(abs(sound) > abs(sound).max() * gain(-48))[-1]]
            index = np.arange(len(sound))
            sound = sound * np.minimum(index / 32, 1) * np.minimum(index[::-1] / (0.01 * RATE), 1)
            sound = np.pad(sound, (0, 1024))  # for the encoder's noise to die in
        return limited(sound * gain(self.lufs - loudest_moment(sound)), -3)


def effect(lufs, room=None, takes=1, loops=False):
    """Marks a function of a random generator as an effect. The game plays its takes in turn."""

    def add(make):
        EFFECTS.append(Effect(make.__name__, make, lufs, room, takes, loops))
        return make

    return add


def tone(seconds, pitch, spectrum=sine, attack=0.002):
    t = clock(seconds)
    return oscillator(t, curve(t, pitch), spectrum) * struck(t, attack)


def call(seconds, pitch, spectrum=sine, warble=0, depth=0.04):
    """A tone that is held to its end."""
    t = clock(seconds)
    pitch = curve(t, pitch) * (1 + depth * np.sin(2 * np.pi * warble * t))
    return oscillator(t, pitch, spectrum) * gate(t, 0.008, seconds * 0.7, seconds * 0.3)


def burst(seconds, rng, low, high, attack=0.001):
    t = clock(seconds)
    return noise(t, rng, low, high) * struck(t, attack)


def whoosh(seconds, rng, pitch):
    t = clock(seconds)
    air = noise(t, rng, 20, np.min(pitch) * 0.5) * oscillator(t, curve(t, pitch))
    return air * np.sin(np.pi * (t / seconds) ** 0.7) ** 2


def cry(seconds, rng, pitch, formants, rasp=0.5):
    """A throat. `rasp` roughens it from a voice to a growl."""
    t = clock(seconds)
    cords = oscillator(t, curve(t, pitch) * (1 + 0.1 * rasp * noise(t, rng, 10, 90)), voiced(*formants))
    breath = rasp * 0.5 * noise(t, rng, formants[0], formants[-1])
    return (cords + breath) * (1 + rasp * noise(t, rng, 20, 60)) * gate(t, seconds / 10, seconds / 2, seconds / 2)


def knock(seconds, pitch):
    t = clock(seconds)
    return modes(t, pitch, ((1, 1, seconds), (2.4, 0.5, seconds / 4), (4.1, 0.25, seconds / 8))) * struck(t, 0.0007)


def clang(seconds, pitch):
    t = clock(seconds)
    metal = ((1, 1, 1), (1.47, 0.7, 0.6), (2.09, 0.5, 0.4), (2.83, 0.4, 0.25), (4.2, 0.25, 0.15))
    return modes(t, pitch, [(ratio, part, life * seconds) for ratio, part, life in metal]) * struck(t, 0.0007) / 2


def scatter(seconds, rng, count, grain):
    """Grains that thin out and fade: rubble, drops, shards."""
    return layered(*((seconds * at**1.5, grain() * (1 - 0.8 * at)) for at in [0, *rng.random(count - 1)]))


def rubble(seconds, rng, count):
    return scatter(seconds, rng, count, lambda: burst(0.06, rng, rng.uniform(200, 700), rng.uniform(900, 3000)))


def shards(seconds, rng, count):
    return scatter(seconds, rng, count, lambda: clang(0.2, rng.uniform(1600, 3800)))


def bubbles(seconds, rng, count):
    return scatter(seconds, rng, count, lambda: tone(0.07, rng.uniform(300, 800) * np.array([1, 1.9])))


def repeated(count, gap, make):
    return layered(*((number * gap, make(number)) for number in range(count)))


def notes(instrument, rng, gap, names, held=None, ring=0.6):
    """A little tune on one of the band's instruments, damped after `ring` seconds. Notes joined by + are a chord."""
    played = []
    for number, chord in enumerate(names.split()):
        for name in chord.split("+"):
            sound = instrument(hertz(name), held or gap, 1, rng)
            played.append((number * gap, sound * gate(clock(len(sound) / RATE), 1e-4, ring / 3, ring * 2 / 3)))
    return layered(*played)
