"""The Chamber's wings: hazards, monsters and bosses, each with a warning that rises and an attack that falls."""
from kit.foley import (CLEAR, LAB, LOUD, PLAIN, QUIET, bubbles, burst, call, clang, cry, effect, knock, notes, repeated,
                       rubble, shards, tone, whoosh)
from kit.instruments import blip, marimba, musicbox, theremin
from kit.synth import dulled, layered, saw, square, triangle


@effect(QUIET, LAB)
def leak_swells(rng):
    return layered(0.5 * call(0.35, (240, 420), triangle, 18), bubbles(0.3, rng, 3))


@effect(QUIET, LAB, takes=2)
def leak_drips(rng):
    return tone(0.09, (rng.uniform(650, 750), 1500))


@effect(QUIET, LAB)
def steam_rattles(rng):
    return repeated(8, 0.055, lambda n: knock(0.04, 900 + 60 * n) * (0.4 + n / 12))


@effect(PLAIN - 2, LAB)
def steam_blows(rng):
    return burst(0.7, rng, 1800, 7000, 0.04)


@effect(PLAIN, LAB)
def snapper_creaks(rng):
    return cry(0.4, rng, (70, 95, 150), (600, 1500), 0.9)


@effect(PLAIN, LAB)
def snapper_snaps(rng):
    return layered(knock(0.08, 520), (0.025, knock(0.12, 260)), 0.5 * burst(0.06, rng, 900, 5000))


@effect(QUIET, LAB)
def coil_hums(rng):
    return call(0.6, (82, 110, 247), dulled(saw, 1400), 50, 0.03)


@effect(PLAIN - 1, LAB)
def coil_arcs(rng):
    return layered(repeated(7, 0.03, lambda n: burst(0.03, rng, 1500, 8000)), 0.6 * tone(0.25, (123, 110), dulled(square, 3000)))


@effect(CLEAR, LAB)
def stoker_scrapes(rng):
    return repeated(2, 0.2, lambda n: layered(whoosh(0.18, rng, (1400, 3200)), 0.25 * clang(0.15, 660)))


@effect(PLAIN, LAB)
def stoker_charges(rng):
    return repeated(6, 0.07, lambda n: knock(0.07, 170 + n % 2 * 40))


@effect(PLAIN, LAB)
def lobber_swells(rng):
    return call(0.45, (150, 200, 390), dulled(square, 700), 12)


@effect(PLAIN, LAB)
def lobber_spits(rng):
    return layered(tone(0.1, (520, 140)), 0.5 * burst(0.05, rng, 700, 2600))


@effect(PLAIN, LAB)
def wisp_gathers(rng):
    return call(0.5, (660, 990, 1980), triangle, 30, 0.05)


@effect(PLAIN, LAB)
def wisp_fires(rng):
    return layered(tone(0.16, (2400, 500), dulled(saw, 3000)), 0.4 * burst(0.05, rng, 3000, 8000))


@effect(CLEAR, LAB)
def great_blot_gurgles(rng):
    return layered(cry(0.6, rng, (55, 70, 110), (320, 800), 0.8), 0.7 * bubbles(0.55, rng, 9))


@effect(LOUD - 2, LAB)
def great_blot_heaves(rng):
    return layered(tone(0.4, (70, 190, 90), dulled(saw, 500)), 0.7 * whoosh(0.35, rng, (300, 900)))


@effect(CLEAR, LAB)
def furnace_whistles(rng):
    return layered(call(0.6, (440, 494, 494), triangle), call(0.6, (523, 587, 587), triangle), 0.5 * burst(0.6, rng, 2000, 6000, 0.1))


@effect(LOUD - 2, LAB)
def furnace_roars(rng):
    return layered(burst(0.6, rng, 120, 1400, 0.04), repeated(6, 0.09, lambda n: knock(0.08, 110)))


@effect(CLEAR, LAB)
def bloom_rustles(rng):
    return layered(repeated(6, 0.09, lambda n: burst(0.08, rng, 2000, 6000, 0.02)), 0.7 * call(0.6, (165, 196, 330), triangle, 7))


@effect(LOUD - 2, LAB)
def bloom_opens(rng):
    return layered(notes(marimba, rng, 0.03, "A#4 E4 C#4 G3"), 0.7 * whoosh(0.35, rng, (2600, 500)))


@effect(CLEAR, LAB)
def overseer_scans(rng):
    return repeated(5, 0.13, lambda n: tone(0.11, (440 * 1.19**n, 466 * 1.19**n), dulled(square, 2200)))


@effect(LOUD - 2, LAB)
def overseer_fires(rng):
    return layered(tone(0.4, (1760, 220, 110), dulled(saw, 2600)), 0.5 * burst(0.3, rng, 1000, 7000))


@effect(LOUD - 1, LAB)
def lab_boss_crashes(rng):
    return layered(tone(0.35, (130, 40)), 0.5 * clang(0.4, 147), 0.6 * rubble(0.4, rng, 8))


@effect(LOUD - 1, LAB)
def lab_boss_rages(rng):
    return cry(0.8, rng, (90, 160, 140, 80), (500, 1300), 0.9)


@effect(LOUD, LAB)
def lab_boss_bursts(rng):
    fanfare = notes(theremin, rng, 0.13, "E4 B4 E5 G#5 B5")
    return layered(tone(0.6, (160, 35)), burst(0.7, rng, 150, 2500), (0.1, 0.6 * bubbles(0.7, rng, 14)), (0.6, 0.5 * fanfare))


@effect(QUIET, LAB, takes=2)
def lab_glance(rng):
    return clang(0.1, rng.uniform(1500, 1800))


@effect(CLEAR, LAB)
def shell_breaks(rng):
    return layered(clang(0.25, 1319), shards(0.4, rng, 10))


@effect(PLAIN, LAB)
def plate_sinks(rng):
    return layered(knock(0.08, 300), (0.05, 0.5 * notes(blip, rng, 0, "B4")))


@effect(CLEAR, LAB)
def gift_charm(rng):
    return layered(notes(musicbox, rng, 0.07, "E5 B5 G#5 E6 B6"), 0.4 * call(0.4, (330, 660), triangle, 9))


@effect(CLEAR, LAB)
def xylo_escapes(rng):
    return layered(notes(musicbox, rng, 0.11, "B4 E5 F#5 G#5 C#6 B5"), 0.6 * whoosh(0.8, rng, (500, 3000)))


@effect(LOUD - 2, LAB)
def flood_rises(rng):
    """An alarm, over the ink coming in."""
    alarm = repeated(3, 0.5, lambda n: call(0.4, (494, 659), dulled(square, 1600)))
    return layered(0.5 * alarm, burst(1.8, rng, 60, 500, 0.5), (0.3, 0.6 * bubbles(1.3, rng, 20)))
