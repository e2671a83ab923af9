"""Plays a score: a player's timing and touch, then the mix."""
from functools import cache

import numpy as np

from kit.level import limited, loudness
from kit.synth import RATE, gain, hertz, layered, reverberation, seeded, wrapped

TAIL_SECONDS = 3  # for the last notes to ring in
TAKES = 3  # of each note, so that repeats differ
TURN_SECONDS = 0.048
CEILING_DB = -2.5  # leaves room for the encoder's overshoot


@cache
def take(instrument, pitch, held, force, number):
    return instrument(hertz(pitch), held, force, seeded(instrument.__name__, pitch, number))


def strokes(note, seconds, part):
    """The delay, pitch and length of each stroke of a note."""
    held = seconds * 0.45 if "'" in note.marks else max(seconds * 0.9, seconds - 0.04)
    if "~" not in note.marks:
        return [(0, note.pitch, held)]
    # A mordent, to the semitone or the tone above: whichever the part plays nearest to here.
    neighbours = (other for other in part.notes if (other.pitch - note.pitch) % 12 in (1, 2))
    nearest = min(neighbours, key=lambda other: abs(other.start - note.start))
    above = note.pitch + (nearest.pitch - note.pitch) % 12
    turn = TURN_SECONDS
    return [(0, note.pitch, turn * 0.7), (turn, above, turn * 0.7), (2 * turn, note.pitch, held - 2 * turn)]


def track(score, name, length):
    part, rng = score.parts[name], seeded(score.name, name)
    sound = np.zeros(length + TAIL_SECONDS * RATE, np.float32)
    for note in part.notes:
        beat = float(note.start % 1) * score.settings["beats"]
        stress = 1.06 if beat == 0 else 1 if beat % 1 == 0 else 0.92
        force = note.strength * stress * rng.normal(1, 0.04)
        begins = max(0, float(note.start) * score.bar_seconds + rng.normal(0, part.loose / 1000))
        for delay, pitch, held in strokes(note, float(note.length) * score.bar_seconds, part):
            played = take(part.instrument, pitch, round(held, 2), round(force * 4) / 4, int(rng.integers(TAKES)))
            start = round((begins + delay) * RATE)
            sound[start : start + len(played)] += played * force
    return sound * gain(part.level - 30 - loudness(sound))


def panned(sound, pan):
    angle = (pan + 1) * np.pi / 4
    return np.array([[np.cos(angle)], [np.sin(angle)]], np.float32) * sound


def perform(score, lufs, loops):
    length = round(score.bars * score.bar_seconds * RATE)
    dry = np.zeros((2, length + TAIL_SECONDS * RATE), np.float32)
    send = np.zeros(dry.shape[1], np.float32)
    for name, part in score.parts.items():
        sound = track(score, name, length)
        dry += panned(sound, part.pan)
        send += sound * part.wet
        for repeat in (1, 2) if part.echo else ():
            delay = round(repeat * part.echo * score.beat_seconds * RATE)
            dry[:, delay:] += panned(sound[:-delay] * 0.25**repeat, 0.7 * (-1) ** repeat)
    take.cache_clear()
    mix = np.array([layered(dry[side], reverberation(send, score.settings["room"], side)) for side in (0, 1)])
    if loops:
        mix = wrapped(mix, length)
    else:
        mix = mix[:, : np.flatnonzero(abs(mix).max(axis=0) > abs(mix).max() * gain(-50))[-1]]
        mix *= np.minimum(np.arange(mix.shape[1], 0, -1) / (0.1 * RATE), 1)
    return limited(mix * gain(lufs - loudness(mix)), CEILING_DB)
