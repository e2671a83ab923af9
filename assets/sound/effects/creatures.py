"""The Ruins' enemies. A warning rises in pitch and is brighter than the music; a death falls."""
import numpy as np

from kit.foley import (CAVE, CLEAR, LOUD, PLAIN, QUIET, bubbles, burst, call, clang, cry, effect, knock, notes,
                       repeated, rubble, shards, tone, whoosh)
from kit.instruments import crystal
from kit.synth import dulled, layered, saw, square, triangle


def chitter(rng, count, gap, pitch, rise=1.0):
    return repeated(count, gap, lambda n: knock(0.03, pitch * rise**n * rng.uniform(0.92, 1.08)))


def squelch(rng, seconds):
    return layered(tone(seconds, (300, 70)), 0.8 * burst(seconds, rng, 300, 2400), 0.4 * bubbles(seconds, rng, 5))


def roar(rng, seconds, pitch):
    pitch = np.array(pitch)
    return cry(seconds, rng, pitch, (380, 850, 2100), 0.9) + 0.6 * cry(seconds, rng, pitch * 1.48, (600, 1400), 0.6)


@effect(PLAIN - 1, CAVE, takes=2)
def growl(rng):
    return cry(0.3, rng, rng.uniform(0.9, 1.1) * np.array([85, 120, 100]), (420, 1100), 0.8)


@effect(CLEAR, CAVE, takes=2)
def crawler_rears(rng):
    return cry(0.26, rng, rng.uniform(0.95, 1.05) * np.array([190, 260, 420]), (1100, 2400), 0.6)


@effect(PLAIN - 1, CAVE, takes=2)
def lunge(rng):
    return layered(whoosh(0.15, rng, (600, 1700)), (0.11, 0.8 * knock(0.05, rng.uniform(700, 850))))


@effect(PLAIN, CAVE, takes=3)
def flesh_hit(rng):
    thump = tone(0.14, (rng.uniform(150, 180), 48))
    return layered(tone(0.08, (rng.uniform(280, 360), 110)), 0.9 * burst(0.06, rng, 500, 3000), 0.9 * thump)


@effect(PLAIN + 2, CAVE, takes=3)
def creature_dies(rng):
    last = cry(0.3, rng, rng.uniform(0.85, 1.15) * np.array([310, 220, 90]), (700, 1500), 0.6)
    return layered(squelch(rng, 0.2), 0.4 * last, 0.9 * tone(0.22, (130, 38)))


@effect(PLAIN - 2, CAVE, takes=2)
def spider_chitters(rng):
    return chitter(rng, 7, 0.032, 1500)


@effect(CLEAR - 1, CAVE)
def spider_hisses(rng):
    return layered(whoosh(0.22, rng, (2200, 4200)), 0.7 * chitter(rng, 6, 0.028, 1300, 1.1))


@effect(PLAIN + 1, CAVE, takes=2)
def spider_dies(rng):
    squeal = 0.3 * cry(0.2, rng, (1300, 500), (1600, 2800))
    return layered(0.7 * squelch(rng, 0.12), squeal, chitter(rng, 5, 0.04, 1500, 0.87))


@effect(PLAIN - 1, CAVE)
def turret_wakes(rng):
    return layered(0.5 * call(0.2, (130, 260), dulled(saw, 1300)), (0.18, tone(0.12, 880, triangle)))


@effect(CLEAR, CAVE)
def turret_locks(rng):
    return repeated(3, 0.1, lambda n: call(0.06, 1175 * 1.12**n, dulled(square, 2500)))


@effect(PLAIN, CAVE, takes=2)
def turret_fires(rng):
    return layered(tone(0.12, (rng.uniform(950, 1050), 300, 200), dulled(square, 1800)), burst(0.05, rng, 600, 4000))


@effect(PLAIN - 2, CAVE, takes=2)
def metal_hit(rng):
    return layered(clang(0.15, rng.uniform(520, 640)), 0.6 * burst(0.03, rng, 900, 5000))


@effect(CLEAR, CAVE)
def turret_dies(rng):
    run_down = 0.25 * call(0.5, (700, 70), dulled(saw, 1500))
    return layered(burst(0.45, rng, 100, 2000), tone(0.3, (150, 40)), 0.6 * clang(0.5, 330), run_down)


@effect(PLAIN - 2, CAVE, takes=2)
def glance(rng):
    return layered(clang(0.14, rng.uniform(1800, 2200)), 0.3 * tone(0.16, (3000, 1900)))


@effect(CLEAR + 1, CAVE)
def charger_snorts(rng):
    snorts = repeated(2, 0.13, lambda n: burst(0.11, rng, 600, 2600, 0.015))
    return layered(snorts, (0.22, 0.6 * cry(0.36, rng, (105, 140, 210), (650, 1800), 0.6)))


@effect(CLEAR - 1, CAVE)
def gallop(rng):
    hooves = repeated(7, 0.085, lambda n: layered(tone(0.1, (170 - n % 2 * 35, 60)), 0.5 * burst(0.05, rng, 200, 1300)))
    return layered(hooves, 0.4 * whoosh(0.6, rng, (250, 700)))


@effect(CLEAR + 1, CAVE)
def crash(rng):
    stars = repeated(3, 0.12, lambda n: 0.12 * tone(0.14, (1500, 2000, 1700), attack=0.02))
    return layered(tone(0.35, (150, 38)), burst(0.2, rng, 150, 2000), 0.5 * rubble(0.45, rng, 14), (0.2, stars))


@effect(CLEAR, CAVE)
def charger_dies(rng):
    return layered(squelch(rng, 0.2), 0.5 * roar(rng, 0.55, (150, 110, 55)), (0.4, tone(0.3, (110, 40))))


@effect(CLEAR - 1, CAVE)
def spitter_gargles(rng):
    return repeated(9, 0.04, lambda n: tone(0.07, np.array([380, 700]) * 1.12**n * rng.uniform(0.9, 1.1), triangle))


@effect(PLAIN, CAVE, takes=2)
def spit(rng):
    return layered(tone(0.07, (260, 800)), burst(0.16, rng, 1300, 4500, 0.01))


@effect(QUIET - 1, CAVE, takes=2)
def splat(rng):
    return layered(burst(0.09, rng, 700, 3000), 0.5 * bubbles(0.08, rng, 3))


@effect(PLAIN, CAVE)
def nest_swells(rng):
    return layered(call(0.5, (75, 150), dulled(saw, 500), 9, 0.12), 0.6 * bubbles(0.45, rng, 7))


@effect(PLAIN, CAVE, takes=2)
def hatch(rng):
    return layered(chitter(rng, 3, 0.025, 1000), (0.06, tone(0.09, (220, 700))), (0.06, 0.5 * squelch(rng, 0.14)))


@effect(CLEAR + 1, CAVE)
def nest_dies(rng):
    return layered(squelch(rng, 0.5), tone(0.5, (120, 36)), (0.15, 0.5 * bubbles(0.7, rng, 14)))


@effect(LOUD, CAVE)
def beast_roars(rng):
    return layered(roar(rng, 1.6, (58, 98, 104, 92, 52)), 0.3 * shards(1.2, rng, 12))


@effect(CLEAR + 1, CAVE)
def beast_gathers(rng):
    return layered(0.6 * roar(rng, 0.5, (65, 80, 125)), 0.5 * notes(crystal, rng, 0.08, "D6 Eb6 A6 Bb6", ring=0.4))


@effect(CLEAR - 1, CAVE, takes=2)
def beast_hurls(rng):
    return layered(whoosh(0.28, rng, (1500, 400)), tone(0.16, (190, 70)), 0.4 * shards(0.12, rng, 3))


@effect(LOUD - 1, CAVE, takes=2)
def beast_hurt(rng):
    return layered(tone(0.25, (170, 45)), shards(0.25, rng, 8), 0.5 * roar(rng, 0.4, (140, 160, 85)))


@effect(LOUD, CAVE)
def beast_falls(rng):
    """As long as it takes to die."""
    quakes = repeated(6, 0.42, lambda n: layered(tone(0.4, (130, 38)), 0.5 * rubble(0.35, rng, 8)))
    return layered(roar(rng, 2.6, (120, 135, 90, 62, 34)), quakes)


@effect(LOUD, CAVE)
def beast_shatters(rng):
    return layered(tone(0.9, (120, 30)), burst(0.8, rng, 90, 1600), 0.7 * shards(1.3, rng, 40))


@effect(CLEAR, CAVE)
def crystal_returned(rng):
    chime = notes(crystal, rng, 0.04, "A5 A6", ring=0.4)
    return layered(clang(0.3, 1175), chime, 0.5 * whoosh(0.22, rng, (1200, 3500)))


@effect(QUIET, CAVE, takes=2)
def crystal_breaks(rng):
    return layered(shards(0.16, rng, 6), 0.4 * burst(0.04, rng, 2000, 7000))


@effect(CLEAR, CAVE)
def shield_braces(rng):
    return repeated(3, 0.13, lambda n: layered(clang(0.2, 310 * 1.19**n), 0.5 * knock(0.05, 240)))


@effect(PLAIN, CAVE, takes=2)
def shield_blocks(rng):
    return layered(clang(0.3, rng.uniform(400, 450)), 0.7 * knock(0.06, 190), 0.3 * burst(0.03, rng, 2000, 7000))


@effect(PLAIN + 2, CAVE)
def shield_dies(rng):
    return layered(chitter(rng, 8, 0.04, 900, 0.92), (0.14, clang(0.4, 290)), (0.32, 0.5 * clang(0.3, 305)))


@effect(CLEAR - 2, CAVE)
def healer_chants(rng):
    return layered(call(0.48, (330, 392, 523), triangle, 7), 0.5 * call(0.48, (495, 588, 784), triangle, 6))


@effect(PLAIN, CAVE)
def healer_mends(rng):
    return layered(notes(crystal, rng, 0.05, "Eb5 Gb5 A5 C6", ring=0.4), 0.3 * whoosh(0.3, rng, (900, 2400)))


@effect(PLAIN, CAVE)
def burrower_digs(rng):
    return layered(rubble(0.5, rng, 22), 0.6 * whoosh(0.5, rng, (260, 120)))


@effect(CLEAR, CAVE)
def burrower_rumbles(rng):
    return layered(call(0.62, (55, 80, 170), dulled(saw, 700), 22, 0.15), chitter(rng, 12, 0.05, 420, 1.1))


@effect(CLEAR, CAVE)
def burrower_erupts(rng):
    return layered(tone(0.25, (140, 45)), 0.7 * rubble(0.4, rng, 16), 0.4 * cry(0.3, rng, (520, 760, 430), (1300, 2700)))


@effect(CLEAR - 1, CAVE)
def bomber_cackles(rng):
    return repeated(4, 0.1, lambda n: cry(0.08, rng, 430 * 1.1**n * np.array([1.15, 1]), (900, 2300), 0.4))


@effect(PLAIN, CAVE)
def bomb_whistles(rng):
    return layered(tone(0.07, (200, 520)), 0.3 * call(0.5, (1500, 1900, 1100)))


@effect(CLEAR, CAVE)
def fuse(rng):
    return layered(knock(0.07, 260), whoosh(0.72, rng, (2400, 5200)), 0.4 * chitter(rng, 12, 0.055, 2100, 1.04))


@effect(LOUD - 1, CAVE, takes=2)
def explosion(rng):
    return layered(tone(0.6, (125, 28)), burst(0.6, rng, 60, 1500), 0.6 * burst(0.08, rng, 800, 6000), (0.1, 0.35 * rubble(0.7, rng, 18)))


@effect(QUIET - 1, CAVE)
def trap_winds(rng):
    return chitter(rng, 5, 0.1, 700, 1.12)


@effect(QUIET + 1, CAVE)
def trap_springs(rng):
    return layered(whoosh(0.07, rng, (2500, 5000)), (0.04, clang(0.18, 1350)), (0.04, 0.6 * knock(0.05, 300)))


@effect(CLEAR - 1, CAVE, takes=2)
def shard_lands(rng):
    return layered(tone(0.2, (170, 50)), 0.7 * shards(0.25, rng, 7), 0.5 * rubble(0.25, rng, 6))


@effect(LOUD - 1, CAVE)
def ground_slam(rng):
    return layered(tone(0.6, (110, 26)), burst(0.3, rng, 70, 1100), 0.4 * clang(0.4, 170), (0.08, 0.5 * rubble(0.6, rng, 18)))


@effect(LOUD, CAVE)
def warden_tolls(rng):
    return layered(repeated(3, 0.45, lambda n: clang(1.2, 147)), 0.3 * call(1.5, (49, 73, 73, 49), dulled(saw, 600)))


@effect(CLEAR + 1, CAVE)
def warden_winds(rng):
    return layered(0.5 * call(0.6, (70, 110, 240), dulled(saw, 1400)), repeated(7, 0.075, lambda n: 0.6 * clang(0.08, 420 * 1.09**n)))


@effect(CLEAR - 1, CAVE, takes=2)
def warden_fires(rng):
    return layered(tone(0.22, (rng.uniform(320, 380), 70), dulled(square, 1200)), burst(0.14, rng, 200, 2800))


@effect(CLEAR, CAVE)
def warden_gazes(rng):
    """About as long as the sweep."""
    hum = call(4.2, (110, 117, 110), dulled(saw, 1800), 13, 0.03) + 0.5 * call(4.2, (333, 349, 333), dulled(square, 2400), 9, 0.02)
    return layered(hum, tone(0.25, (1800, 220), triangle))


@effect(LOUD, CAVE)
def warden_falls(rng):
    plates = repeated(7, 0.36, lambda n: layered(clang(0.5, 300 * 0.88**n), tone(0.3, (120, 40)), 0.4 * rubble(0.3, rng, 6)))
    return layered(0.5 * call(2.6, (260, 120, 30), dulled(saw, 1100)), plates)


@effect(LOUD - 1, CAVE)
def matriarch_shrieks(rng):
    return layered(cry(1.4, rng, (380, 720, 680, 300), (1200, 2600), 0.8), 0.6 * chitter(rng, 24, 0.05, 700))


@effect(CLEAR + 1, CAVE)
def matriarch_hisses(rng):
    return layered(whoosh(0.55, rng, (1100, 3400)), 0.8 * chitter(rng, 11, 0.045, 520, 1.08))


@effect(LOUD - 1, CAVE)
def matriarch_falls(rng):
    bursts = repeated(5, 0.5, lambda n: squelch(rng, 0.3))
    return layered(0.7 * cry(2.6, rng, (760, 820, 420, 110), (900, 2200), 0.9), bursts, 0.5 * chitter(rng, 26, 0.09, 900, 0.96))
