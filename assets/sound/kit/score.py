"""Reads a score into parts and their notes. docs/sound.md describes the notation."""
import re
from dataclasses import dataclass, field
from fractions import Fraction

from kit.instruments import DRUMS, INSTRUMENTS
from kit.synth import midi, pitch_class

QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
             "m6": (0, 3, 7, 9), "sus4": (0, 5, 7)}
FORCES = {"!": 1.2, "?": 0.65}


class ScoreError(Exception):
    pass


@dataclass
class Chord:
    root: int
    steps: tuple
    bass: int

    def holds(self, pitch):
        return (pitch - self.root) % 12 in self.steps


@dataclass
class Note:
    start: Fraction  # in bars
    length: Fraction
    pitch: int
    marks: str
    chord: Chord
    written: bool  # by name, rather than taken from the chord
    strength: float


@dataclass
class Part:
    instrument: object
    level: float = 0  # loudness while it plays, in LU from the others
    pan: float = 0
    wet: float = 0.3
    low: str = "G3"  # where its chords and degrees begin
    loose: float = 5  # the spread of its timing, in milliseconds
    echo: float = 0  # in beats
    notes: list = field(default_factory=list)


def read_chord(word):
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", word)
    if not match or match[2] not in QUALITIES:
        raise ScoreError(f"{word} is not a chord")
    return Chord(pitch_class(match[1]), QUALITIES[match[2]], pitch_class(match[3] or match[1]))


def read_bars(text):
    """Gives the count of bars, and [start, length, word] for all but the rests."""
    bars, items = text.strip(" |").split("|"), []
    for number, bar in enumerate(bars):
        cells = re.findall(r"\[[^\]]*\]|\S+", bar)
        for index, cell in enumerate(cells):
            words = cell.strip("[]").split()
            length = Fraction(1, len(cells) * len(words))
            for place, word in enumerate(words):
                if word == "-" and items:
                    items[-1][1] += length
                else:
                    items.append([number + Fraction(index, len(cells)) + place * length, length, word])
    return len(bars), [item for item in items if item[2] != "."]


def pitches_of(name, chord, part):
    low = midi(part.low)
    root = low + (chord.root - low) % 12
    if name == "x":
        return [low] if part.instrument in DRUMS else [p for p in range(low, low + 12) if chord.holds(p)]
    if name == "B":
        return [low + (chord.bass - low) % 12]
    if name == "V":
        return [low + (chord.root + 7 - low) % 12]
    if name in ("1", "3", "5", "8", "10", "12"):
        octave, degree = divmod(int(name) - 1, 7)
        return [root + 12 * octave + chord.steps[degree // 2]]
    if re.fullmatch(r"[A-G][#b]?\d", name):
        return [midi(name)]
    raise ScoreError(f"{name} is not a note")


class Score:
    def __init__(self, path):
        self.name, self.settings, self.parts, self.phrases, self.bars = path.stem, {}, {}, {}, 0
        # An indented line continues the one before.
        for statement in re.split(r"\n(?=\S)", re.sub(r"(?m)(^| )#.*", "", path.read_text())):
            try:
                if statement.strip():
                    self.read(*statement.split())
            except (ScoreError, KeyError, TypeError, ValueError) as error:
                raise ScoreError(f"{path}: in '{statement[:30].strip()}': {error}") from error
        self.beat_seconds = 60 / self.settings["tempo"]
        self.bar_seconds = self.settings["beats"] * self.beat_seconds

    def read(self, verb, name, *words):
        if verb in ("tempo", "beats", "room"):
            self.settings[verb] = float(name)
        elif verb == "part":
            options = (word.split("=") for word in words[1:])
            self.parts[name] = Part(INSTRUMENTS[words[0]], **{k: v if k == "low" else float(v) for k, v in options})
        elif verb in ("chords", "line"):
            self.phrases[verb, name] = read_bars(" ".join(words))
        elif verb == "play":
            bars, chords = self.phrases["chords", name]
            chords = [(start, read_chord(word)) for start, _, word in chords]
            for part, line in (word.split("=") for word in words[1:]):
                self.play(self.parts[part], line, bars, chords, float(words[0]))
            self.bars += bars
        else:
            raise ScoreError(f"{verb} is not a statement")

    def play(self, part, line, bars, chords, strength):
        name, shift, under = re.fullmatch(r"(.*?)([+-]\d+)?(/under)?", line).groups()
        span, items = self.phrases["line", name]
        if bars % span:
            raise ScoreError(f"{name} has {span} bars, which do not fill {bars}")
        for first in range(0, bars, span):
            for start, length, word in items:
                chord = [chord for begins, chord in chords if begins <= first + start][-1]
                note = word.rstrip("!?'~")
                marks = word[len(note) :].replace("~", "") if under else word[len(note) :]
                written = len(note) > 1 and not note.isdigit()
                for pitch in pitches_of(note, chord, part):
                    if under:
                        if not chord.holds(pitch):
                            continue
                        pitch = next(p for p in range(pitch - 3, 0, -1) if chord.holds(p))
                    part.notes.append(Note(self.bars + first + start, length, pitch + int(shift or 0), marks, chord,
                                           written, strength * FORCES.get(marks[:1], 1)))

    def clashes(self):
        """Written notes outside their chord that neither move on by step nor pass quickly from one."""
        for name, part in self.parts.items():
            notes = [note for note in part.notes if note.written]
            for before, note, after in zip(notes[-1:] + notes, notes, notes[1:] + notes[:1]):
                resolves = 0 < abs(after.pitch - note.pitch) <= 2
                escapes = abs(before.pitch - note.pitch) <= 2 and note.length * self.bar_seconds < 0.35
                if not (note.chord.holds(note.pitch) or resolves or escapes):
                    yield f"{self.name}: bar {int(note.start) + 1}: a note of {name} clashes with its chord"
