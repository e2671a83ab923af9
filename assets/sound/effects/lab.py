"""The Chamber: Xylo is soft and electric, the monsters are wet ink, and the room is a machine. Tunes are in E."""
import numpy as np

from kit.foley import (CLEAR, FAINT, LAB, LOUD, PLAIN, QUIET, bubbles, burst, call, clang, cry, effect, knock, notes,
                       repeated, tone, whoosh)
from kit.instruments import blip, marimba, musicbox, theremin
from kit.synth import dulled, layered, saw, square, triangle


@effect(FAINT, takes=3)
def xylo_step(rng):
    return layered(tone(0.05, (rng.uniform(380, 470), 240)), 0.25 * burst(0.02, rng, 900, 3000))


@effect(FAINT + 2, takes=3)
def xylo_cling(rng):
    """A sucker."""
    return layered(tone(0.05, (rng.uniform(420, 520), 1000)), 0.3 * burst(0.025, rng, 1200, 4000))


@effect(PLAIN - 2, LAB, takes=3)
def xylo_jump(rng):
    return tone(0.17, rng.uniform(0.96, 1.04) * np.array([380, 470, 900]), triangle, 0.008)


@effect(QUIET, LAB, takes=2)
def xylo_land(rng):
    return layered(tone(0.1, (rng.uniform(260, 300), 110)), 0.3 * burst(0.05, rng, 400, 2000))


@effect(PLAIN - 2, LAB, takes=3)
def xylo_shot(rng):
    pew = tone(0.13, rng.uniform(0.95, 1.05) * np.array([1500, 620, 420]), dulled(square, 1500))
    return layered(pew, 0.2 * burst(0.015, rng, 2000, 6000))


@effect(PLAIN, LAB)
def xylo_appear(rng):
    return layered(call(0.3, (330, 660, 988), warble=24), (0.2, notes(musicbox, rng, 0.06, "B5 E6", ring=0.4)))


@effect(LOUD - 1, LAB)
def xylo_hurt(rng):
    return layered(burst(0.07, rng, 500, 4000), 0.6 * call(0.22, (900, 1000, 380), dulled(saw, 1800), 34, 0.1))


@effect(LOUD - 1, LAB)
def xylo_die(rng):
    fading = 0.5 * call(0.7, (990, 620, 140), triangle, 13, 0.08)
    return layered(burst(0.2, rng, 300, 3000), tone(0.2, (200, 50)), fading)


@effect(CLEAR, LAB)
def gift_health(rng):
    return layered(repeated(2, 0.16, lambda n: tone(0.14, (150, 80))), notes(musicbox, rng, 0.08, "E5 G5 B5 E6"))


@effect(CLEAR, LAB)
def gift_jump(rng):
    leaps = repeated(3, 0.1, lambda n: tone(0.16, np.array([330, 660]) * 1.5**n, triangle))
    return layered(leaps, (0.3, notes(musicbox, rng, 0, "B6")))


@effect(CLEAR, LAB)
def gift_damage(rng):
    return layered(0.5 * call(0.25, (82, 330), dulled(saw, 1600)), (0.22, notes(blip, rng, 0.08, "E4+B4 E5+B5")))


@effect(CLEAR, LAB)
def gift_speed(rng):
    return layered(notes(blip, rng, 0.035, "E5 F#5 G5 A5 B5 C#6 D6 E6"), 0.6 * whoosh(0.4, rng, (700, 4000)))


@effect(CLEAR - 1, LAB)
def lab_switch(rng):
    return layered(knock(0.05, 700), (0.06, knock(0.06, 480)), (0.08, 0.6 * notes(blip, rng, 0.07, "B5 E6")))


@effect(PLAIN - 1, LAB)
def lab_door(rng):
    motor = 0.3 * call(0.3, (110, 190), dulled(saw, 900))
    return layered(0.6 * burst(0.35, rng, 2000, 7000, 0.02), motor, (0.28, knock(0.12, 150)))


@effect(CLEAR, LAB)
def flag_raised(rng):
    return layered(notes(musicbox, rng, 0.1, "B5 E6 F#6 B6"), 0.4 * notes(theremin, rng, 0.1, "B4 E5 F#5 B5"))


@effect(CLEAR, LAB)
def room_slides(rng):
    """The blocks run on a ratchet for 0.9 s, and lock."""
    ratchet = repeated(14, 0.06, lambda n: knock(0.05, 380 + 22 * n + n % 2 * 90))
    motor = call(0.88, (55, 98, 110, 70), dulled(saw, 600), 17, 0.02)
    lock = layered(tone(0.25, (140, 50)), 0.6 * clang(0.3, 247), 0.3 * burst(0.35, rng, 2500, 7000, 0.03))
    return layered(notes(marimba, rng, 0.07, "E5 B5 E6"), 0.3 * ratchet, 0.3 * motor, (0.88, lock))


@effect(PLAIN, LAB)
def ink_notice(rng):
    return call(0.22, (420, 400, 760), dulled(square, 1400), 40, 0.1)


@effect(CLEAR, LAB)
def leaper_crouch(rng):
    """A spring, wound up."""
    return repeated(7, 0.04, lambda n: knock(0.06, 620 * 1.13**n) * (0.5 + n / 12))


@effect(PLAIN, LAB)
def leaper_leap(rng):
    return layered(tone(0.3, (110, 300, 380), dulled(saw, 900)), 0.6 * whoosh(0.25, rng, (500, 1400)))


@effect(CLEAR, LAB)
def flyer_rear(rng):
    return cry(0.3, rng, (700, 950, 1400), (1500, 2700), 0.3)


@effect(PLAIN, LAB)
def flyer_dive(rng):
    return layered(whoosh(0.32, rng, (2400, 600)), 0.3 * tone(0.3, (1200, 400), triangle, 0.03))


@effect(PLAIN - 1, LAB, takes=3)
def ink_hit(rng):
    return layered(tone(0.08, (rng.uniform(450, 560), 170)), 0.7 * burst(0.07, rng, 600, 2800))


@effect(CLEAR - 1, LAB, takes=3)
def ink_burst(rng):
    return layered(tone(0.18, (360, 70)), 0.8 * burst(0.22, rng, 300, 2400), (0.05, 0.5 * bubbles(0.22, rng, 6)))
