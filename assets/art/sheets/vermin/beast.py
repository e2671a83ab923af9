"""The ArctBeast: a horned bear of a thing, overgrown with Arctium. It has a sheet for each phase, in which its
crystals grow longer and hotter."""
from math import cos, sin

from ._model import add_facings, add_icon, skin, strides

SIDES = (-1, 1)
BONE = ["cream1", "cream3", "cream5", "cream6"]
PHASES = (
    (skin("zinc", 0, 1, 2, 3, 4), skin("zinc", 2, 3, 4, 5, 6), skin("crystal", 1, 2, 3, 4), 1),
    (["dusk0", "zinc0", "dusk2", "dusk3", "dusk4"], ["dusk2", "dusk3", "dusk4", "dusk5", "zinc6"], skin("violet", 1, 2, 3, 4), 1.2),
    (["dusk0", "dusk1", "stone2", "stone3", "stone4"], ["dusk1", "stone3", "stone4", "stone5", "stone6"], ["red1", "red2", "red4", "fire4"], 1.42),
)
# On its back: where each starts, which way it points, and how thick it is.
SPINES = (((3, 0, 10), (1, 0, 19), 4.4), ((-5, 0, 8), (-7, 0, 16), 4), ((-13, 0, 4), (-8, 0, 11), 3.2),
          ((3, 7, 8), (0, 8, 13), 3.2), ((-5, 6, 6), (-5, 8, 10), 2.8), ((-13, 5, 2), (-5, 6, 6), 2.2))


def _legs(model, body, fur, mane, glass, gait, arms, splay):
    for side in SIDES:
        for front in (True, False):
            hip = body(model).unposed((6, side * 11, 1) if front else (-13, side * 7, -4))
            turn = None if gait is None else gait + side * 1.57 + front * 3.14
            ahead, up = (0, 0) if turn is None else (5 * cos(turn), max(0, -4 * sin(turn)))
            model.pose()
            if not front:
                foot = (-13 + ahead, side * (10 + splay), 2.5 + up)
                model.limb([hip, (foot[0] + 3, foot[1], 7 + up), foot], (6, 4, 3.6), fur)
            else:
                foot = (11 + ahead + arms[0], side * (15 + splay + arms[1] * .15), 3.5 + up + arms[1])
                elbow = ((hip[0] + foot[0]) / 2 - 3, side * (17 + splay), (hip[2] + foot[2]) / 2)
                model.limb([hip, elbow], (6.4, 4.6), mane).limb([elbow, foot], (4.4, 5.2), fur)
                model.shard(elbow, (elbow[0] - 7, elbow[1] + side * 7, elbow[2] + 5), 2.2, glass)
            for claw in (-2.6, 0, 2.6):
                model.limb([(foot[0] + 3, foot[1] + claw, foot[2]), (foot[0] + 6 + 2 * front, foot[1] + claw * 1.3, foot[2] - 2.4)], (1.4, .6), BONE)


def _head(model, fur, mane, glass, jaw, awake):
    model.ball((0, 0, 0), (7, 7.4, 6.2), mane).ball((6, 0, -1), (5.4, 4.4, 3), mane).ball((10.6, 0, .4), (1.4, 2, 1.3), ["dusk0", "dusk1"])
    model.ball((4.6, 0, -4 - jaw), (5.4, 4, 2), fur).ball((4.6, 0, -2.8 - jaw / 2), (5, 3.6, 1 + jaw / 2), ["red0", "red1", "red2"])
    model.shard((3, 0, 4), (7, 0, 12), 2, glass)
    for side in SIDES:
        model.ball((4.6, side * 3.9, 2.7), (1.9, 2.2, 1.7), ["dusk0"])
        model.ball((5.4, side * 4, 3.1), (1.5, 1.6, 1.2), ["fire4"] if awake else fur[1:2])
        model.limb([(6.2, side * 1.8, 4.4), (3.4, side * 6, 5.6)], (1.1, 1.3), fur[:3])
        model.limb([(8.6, side * 2.8, -2.4), (9.2, side * 2.8, -6)], (1.1, .5), BONE[2:])
        model.limb([(-1, side * 6, 3), (-1, side * 12, 5), (4, side * 14.5, 8), (9, side * 12.5, 11)], (2.8, 2.4, 1.7, .6), BONE)


def beast(model, phase, gait=None, rear=0, arms=(0, 0), jaw=0, nod=0, drop=0, loll=0, flare=1, awake=True):
    fur, mane, glass, growth = PHASES[phase]
    sway = 0 if gait is None else sin(gait)

    def body(model):
        return model.pose((-rear * .12, 0, 17 - drop + rear * .2 + abs(sway)), rear, sway * 4)

    _legs(model, body, fur, mane, glass, gait, arms, drop * .5)
    body(model).ball((-11, 0, -2), (11, 9.5, 8.5), fur).ball((2, 0, 1), (12, 13, 11.5), mane)
    for i in range(11):
        y, z = cos(i * .46 - .73), sin(i * .46 - .73)
        model.limb([(8, y * 8, z * 7 + 1), (3, y * 15, z * 13 + 1)], (3.4, .7), mane)
    model.limb([(-20, 0, -2), (-26, sway * 3, -5), (-31, sway * 6, -5)], (4, 2.6, 1.6), fur)
    model.shard((-30, sway * 6, -5), (-38, sway * 8, -1), 2.6, glass)
    for root, way, thick in SPINES:
        for side in SIDES if root[1] else (1,):
            tip = [(start + step * growth * flare) * mirror for start, step, mirror in zip(root, way, (1, side, 1))]
            model.shard((root[0], root[1] * side, root[2]), tip, thick * growth ** .5, glass)
    neck = model.unposed((15.5, 0, 0))
    _head(model.pose(neck, nod + rear * .3 + 12, loll, -sway * 5), fur, mane, glass, jaw, awake)


ANIMATIONS = {
    "idle": ([dict(drop=7, nod=-18, awake=False, arms=(5, 0), flare=.85), dict(drop=6, nod=-15, awake=False, arms=(5, 0), flare=.9)], 45),
    "walk": (strides(6), 6),
    "warn": ([dict(rear=14, arms=(0, 8), jaw=1), dict(rear=30, arms=(-3, 22), jaw=2, flare=1.1), dict(rear=38, arms=(-7, 33), jaw=3, flare=1.2)], 8),
    "attack": ([dict(rear=-6, arms=(9, 0), jaw=4, drop=2, flare=.8), dict(rear=12, arms=(2, 10), jaw=2)], 8),
    "crouch": ([dict(rear=-8, drop=3, nod=-22, arms=(ahead, 0), flare=1.1) for ahead in (-2, 2)], 5),
    "charge": (strides(4, rear=-8, nod=-24, jaw=1), 3),
    "roar": ([dict(rear=34, arms=(1, 20), jaw=6, nod=8, loll=loll, flare=1.25) for loll in (-7, 7)], 4),
    "stun": ([dict(drop=7, nod=-12, loll=loll, jaw=3, awake=False, arms=(4, 0), flare=.8) for loll in (-16, 16)], 16),
}


def draw(sheet):
    for phase in range(len(PHASES)):
        for tag, (poses, ticks) in ANIMATIONS.items():
            add_facings(sheet.sibling(f"beast{phase}"), tag, beast, [dict(pose, phase=phase) for pose in poses], ticks, 120, 69)
    add_icon(sheet.sibling("beast0"), "walk4")
