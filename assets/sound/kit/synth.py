"""Oscillators, envelopes, filters and a room. A sound is an array of floats at RATE; stereo is two rows."""
import zlib

import numpy as np

RATE = 44100
TOP = 15000  # no partial is made above this, so nothing aliases
TABLE = 1 << 14
SEMITONES = dict(C=0, D=2, E=4, F=5, G=7, A=9, B=11)


def seeded(*key):
    return np.random.default_rng(zlib.crc32(repr(key).encode()))


def pitch_class(name):
    return SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b")


def midi(name):
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(note):
    """Of a name, such as F#4, or of a MIDI number."""
    return 440 * 2 ** (((midi(note) if isinstance(note, str) else note) - 69) / 12)


def gain(decibels):
    return 10 ** (decibels / 20)


def clock(seconds):
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def curve(t, points):
    """Passes through positive `points`, spread evenly over `t`, by equal ratios."""
    points = np.log(np.atleast_1d(points))
    return np.exp(np.interp(t, np.linspace(0, t[-1], len(points)), points))


# Spectra: the strength of harmonic n, whose frequency is f.


def sine(n, f):
    return 1.0 * (n == 1)


def saw(n, f):
    return 1 / n


def square(n, f):
    return n % 2 / n


def triangle(n, f):
    return n % 2 / n**2


def lowpass(f, corner, order=2):
    return 1 / np.sqrt(1 + (f / corner) ** (2 * order))


def highpass(f, corner, order=2):
    return (f / corner) ** order * lowpass(f, corner, order)


def hump(f, centre, octaves):
    return np.exp(-((np.log2((f + 1) / centre) / octaves) ** 2))


def dulled(spectrum, corner):
    return lambda n, f: spectrum(n, f) * lowpass(f, corner)


def voiced(*formants):
    """A throat, or the body of an instrument."""
    return lambda n, f: (0.12 * lowpass(f, 2500) + sum(hump(f, centre, 0.35) for centre in formants)) / n


def oscillator(t, frequency, spectrum=sine, phase=0.0):
    frequency = np.broadcast_to(frequency, t.shape)
    n = np.arange(1, max(2, min(400, int(TOP / frequency.max())) + 1))
    bins = np.zeros(TABLE // 2 + 1, complex)
    # The phases are spread, which keeps the peaks low.
    bins[n] = -1j * spectrum(n, n * frequency.mean(dtype=float)) * np.exp(0.35j * (n - 1) ** 2)
    table = np.fft.irfft(bins).astype(np.float32)
    turns = np.cumsum(frequency, dtype=float) / RATE + phase
    return (table / (table.std() * 2**0.5))[(turns * TABLE).astype(np.int64) & (TABLE - 1)]


def vibrato(t, cents, speed=5.5, delay=0.25):
    return 1 + cents / 1731 * np.sin(2 * np.pi * speed * t) * np.clip(t / delay - 0.5, 0, 1)


def modes(t, frequency, partials):
    """A struck thing. Each partial is a ratio, a strength and the seconds in which it falls to a third."""
    ringing = (
        strength * np.sin(np.float32(2 * np.pi * frequency * ratio) * t) * np.exp(np.maximum(-t / life, -30))
        for ratio, strength, life in partials
        if frequency * ratio < TOP
    )
    return sum(ringing, np.zeros_like(t))


def filtered(sound, response):
    size = 1 << (sound.shape[-1] - 1).bit_length()
    bins = np.fft.rfft(sound, size) * response(np.fft.rfftfreq(size, 1 / RATE))
    return np.fft.irfft(bins, size)[..., : sound.shape[-1]].astype(np.float32)


def noise(t, rng, low, high):
    sound = filtered(rng.standard_normal(len(t)), lambda f: highpass(f, low) * lowpass(f, high))
    return sound / (sound.std() * 2)


def gate(t, attack, held, release):
    """Rises, holds until `held`, and is silent `release` later."""
    rise, fall = np.clip(t / attack, 0, 1), np.clip(1 - (t - held) / release, 0, 1)
    return rise * (2 - rise) * fall * fall


def struck(t, attack=0.002):
    """Dies away over the whole of `t`."""
    return np.minimum(t / attack, 1) * np.exp(-4 * t / t[-1]) * (1 - t / t[-1])


def layered(*layers):
    """Adds sounds. Each may be paired with the second at which it starts."""
    layers = [layer if isinstance(layer, tuple) else (0, layer) for layer in layers]
    layers = [(round(start * RATE), sound) for start, sound in layers]
    whole = np.zeros(max(start + len(sound) for start, sound in layers), np.float32)
    for start, sound in layers:
        whole[start : start + len(sound)] += sound
    return whole


def reverberation(sound, seconds, side=0):
    """What a room gives back of a mono sound, at about the same power. Its highs die first."""
    t, rng = clock(seconds), seeded("room", side)
    bands = ((180, 900, 1, 1), (900, 3000, 0.75, 0.9), (3000, 7000, 0.4, 0.6))
    room = sum(noise(t, rng, a, b) * np.exp(-6.9 * t / (seconds * life)) * part for a, b, life, part in bands)
    room *= np.clip((t - 0.012) / 0.02, 0, 1)
    size = 1 << (2 * len(room)).bit_length()
    response = np.fft.rfft(room / np.sqrt(np.sum(room**2)) / 2, size)
    hop = size - len(room)
    wet = np.zeros(len(sound) + size, np.float32)
    for start in range(0, len(sound), hop):
        wet[start : start + size] += np.fft.irfft(np.fft.rfft(sound[start : start + hop], size) * response)
    return wet[: len(sound) + len(room)]


def wrapped(sound, length):
    """Folds what rings past the end onto the beginning, so that a loop has no seam."""
    loop = sound[..., :length].copy()
    loop[..., : sound.shape[-1] - length] += sound[..., length:]
    return loop
