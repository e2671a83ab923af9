"""Menus and announcements, in the title's D major."""
from kit.foley import CLEAR, FAINT, PLAIN, QUIET, burst, call, effect, knock, notes, repeated
from kit.instruments import accordion, crystal, marimba, musicbox
from kit.synth import dulled, layered, square


@effect(QUIET)
def move(rng):
    return notes(marimba, rng, 0.05, "A5", ring=0.09)


@effect(PLAIN)
def confirm(rng):
    return notes(marimba, rng, 0.06, "A5 D6", ring=0.3)


@effect(PLAIN - 2)
def back(rng):
    return notes(marimba, rng, 0.06, "D5 A4", ring=0.25)


@effect(PLAIN)
def denied(rng):
    return repeated(2, 0.1, lambda n: call(0.075, 185 - 12 * n, dulled(square, 900)))


@effect(FAINT + 2, takes=3)
def key(rng):
    return layered(knock(0.035, rng.uniform(800, 1000)), burst(0.02, rng, 1500, 5000))


@effect(PLAIN - 2)
def chat(rng):
    return notes(musicbox, rng, 0.08, "F#6 D6", ring=0.35)


@effect(PLAIN)
def joined(rng):
    return notes(musicbox, rng, 0.08, "A5 D6 E6 F#6")


@effect(CLEAR)
def count_down(rng):
    return notes(accordion, rng, 0.16, "E4+E5")


@effect(CLEAR + 1)
def go(rng):
    return notes(accordion, rng, 0.45, "A4+E5+A5", ring=1.2)


@effect(CLEAR)
def medal(rng):
    return notes(crystal, rng, 0.07, "D5 A5 D6 F#6 A6+D6", ring=1.2)
