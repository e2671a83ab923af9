"""The mafia's van, what it throws, and their boss."""
import numpy as np

from kit.foley import (
    CLEAR,
    LOUD,
    QUIET,
    STREET,
    burst,
    call,
    clang,
    cry,
    effect,
    knock,
    repeated,
    rubble,
    scatter,
    shards,
    tone,
    whoosh,
)
from kit.synth import RATE, clock, dulled, layered, modes, noise, voiced, wrapped


@effect(QUIET + 2, loops=True)
def van_engine(rng):
    """A second of four big cylinders, under loose tin."""
    t = clock(0.08)

    def stroke(n):
        pipe = modes(t, 66, ((1, 1, 0.025), (2, 0.9, 0.018), (3.1, 0.7, 0.012), (5.9, 0.4, 0.008), (11, 0.15, 0.006)))
        tin = modes(t, 930, ((1, 0.12, 0.015), (1.6, 0.08, 0.01))) * (n % 5 == 2)
        return (pipe + tin + 0.4 * noise(t, rng, 250, 1400) * t * 400 * np.exp(-t / 0.005)) * (1, 0.6, 0.85, 0.7)[n % 4]

    return wrapped(layered((1 / 80, repeated(40, 1 / 40, stroke))), RATE)


@effect(CLEAR, STREET, takes=2)
def van_throw(rng):
    heave = cry(0.16, rng, rng.uniform(0.95, 1.05) * np.array([130, 185, 150]), (600, 1100), 0.4)
    return layered(
        clang(0.16, 420), knock(0.06, 180), (0.08, 0.7 * heave), (0.17, 0.5 * whoosh(0.25, rng, (600, 1600)))
    )


@effect(CLEAR + 1, STREET, takes=2)
def van_hit(rng):
    return layered(tone(0.16, (170, 60)), clang(0.35, rng.uniform(230, 270)), 0.6 * burst(0.08, rng, 500, 4000))


@effect(LOUD, (0.8, 0.25))
def van_crash(rng):
    """Tyres, tin, glass, and a hubcap that settles."""
    tyres = call(0.3, (1250, 1400, 1050), dulled(voiced(1400, 2800), 4000), 37, 0.03)
    smash = layered(1.4 * tone(0.4, (140, 40)), burst(0.4, rng, 200, 4000), clang(0.6, 190), (0.09, clang(0.5, 283)))
    hubcap = layered(*((0.7 * (1 - 0.78**n), clang(0.12, 880) * 0.88**n) for n in range(11)))
    return layered(0.25 * tyres, (0.24, smash), (0.28, 0.35 * shards(0.5, rng, 12)), (0.85, 0.35 * hubcap))


@effect(CLEAR - 1, STREET, takes=3)
def crate_break(rng):
    slats = scatter(0.3, rng, 8, lambda: knock(0.06, rng.uniform(350, 950)))
    return layered(0.8 * tone(0.1, (190, 80)), burst(0.07, rng, 700, 5000), (0.02, 0.7 * slats))


@effect(CLEAR + 1, (0.8, 0.22))
def don_laugh(rng):
    def ha(n):
        voice = cry(0.14 + 0.2 * (n == 4), rng, np.array([135, 150, 112]) * 0.94**n, (620, 1050), 0.35)
        return layered(0.25 * burst(0.06, rng, 600, 2200, 0.02), (0.03, voice))

    return repeated(5, 0.19, ha)


@effect(LOUD, (0.8, 0.25), takes=2)
def don_slam(rng):
    thud = layered(1.5 * tone(0.45, (150, 52, 38)), knock(0.15, 130), burst(0.2, rng, 120, 1400))
    return layered(thud, (0.06, 0.4 * rubble(0.55, rng, 16)))


@effect(LOUD - 1, STREET, takes=2)
def don_hurt(rng):
    bellow = cry(0.4, rng, rng.uniform(0.95, 1.05) * np.array([150, 215, 170, 95]), (520, 950), 0.55)
    return layered(knock(0.12, 260), tone(0.14, (190, 60)), (0.04, 0.8 * bellow))
