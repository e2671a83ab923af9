"""The Warden and the Matriarch. Like the beast, each has a sheet for each phase, in which its Arctium burns hotter."""
from math import cos, pi, sin

from ._model import Model, add_facings, add_icon, skin, strides

SIDES = (-1, 1)
BONE = ["cream1", "cream3", "cream5", "cream6"]
BRASS, IRON, STONE = skin("crust", 0, 1, 2, 3, 4), skin("zinc", 0, 1, 2, 3, 4), skin("stone", 1, 2, 3, 4, 5)
ARCTIUM = (skin("crystal", 1, 2, 3, 4), skin("violet", 1, 2, 3, 4), ["red1", "red2", "red4", "fire4"])


def warden(model, phase, gait=None, lean=0, drop=0, swing=20, loll=0, flare=1, awake=True):
    """A statue that walks: brass in front, and bare crystal behind. `swing` is its hammer's angle above the level."""
    glass, sway = ARCTIUM[phase], 0 if gait is None else sin(gait)
    for side in SIDES:
        ahead, up = (0, 0) if gait is None else (5 * cos(gait + side * 1.57), max(0, -3 * sin(gait + side * 1.57)))
        model.limb([(0, side * 5, 15 - drop), (ahead / 2 + drop, side * 7, 9 + up - drop / 2), (ahead, side * 7.5, 3 + up)], (4.4, 3.6, 4), STONE)
        model.ball((ahead + 2, side * 7.5, 2 + up), (5.6, 4, 2.6), IRON)
    model.pose((0, 0, 22 - drop + abs(sway)), lean, sway * 3 + loll / 3)
    model.ball((0, 0, -6), (6, 8, 5), IRON).ball((0, 0, 2), (8, 11, 9.5), STONE).ball((3.4, 0, 2), (6.4, 10, 8.6), BRASS)
    model.ball((-7, 0, 2), (3, 6.6, 6.6), ["dusk0", "dusk1"]).ball((-8.4, 0, 2), (3.4, 4.8, 4.8), glass[1:])
    for y, z, length in ((0, 5, 13), (-4, 2, 9), (4, 2, 9), (0, -2, 8)):
        model.shard((-8, y, z), (-8 - length * flare * (1 + phase * .15), y * 2, z * 2.2 + 3), 2.4, glass)
    for side in SIDES:
        model.ball((0, side * 12.5, 8), (6, 5.6, 5), BRASS).limb([(0, side * 14, 11), (-1, side * 17, 17)], (2, .6), IRON[1:])
    model.limb([(0, -13, 5), (4, -14, -3), (10, -8, -4)], (3.4, 3, 3), STONE)
    for y in (-4, 0, 4):
        model.ball((13 - y * y / 10, y - 6, -6), (2, 4, 11.5 - abs(y) * .4), IRON)
    model.ball((15, -6, -5), (1.8, 3.4, 4.4), BRASS[1:])
    along, above = cos(swing * pi / 180), sin(swing * pi / 180)
    hand, head = (9 * along, 15, 3 + 11 * above), (24 * along, 13, 3 + 27 * above)
    model.limb([(0, 13, 6), hand], (3.4, 3), STONE).limb([hand, head], (1.5, 1.5), skin("wood", 1, 2, 3, 4))
    model.limb([(head[0] - 4.6 * above, 13, head[2] + 4.6 * along), (head[0] + 4.6 * above, 13, head[2] - 4.6 * along)], (4.8, 4.8), IRON)
    model.ball((head[0], 13, head[2]), (3.4, 5.6, 3.4), BRASS)
    model.pose(model.unposed((2.5, 0, 14)), lean, loll).ball((0, 0, 0), (5.6, 5.8, 6), IRON).limb([(3, 0, 5.4), (-1, 0, 8), (-6, 0, 5)], (1.2, 1.8, 1), BRASS[1:])
    for i in range(phase + 1):
        y = (i - phase / 2) * 3.8
        model.ball((4.2, y, 1), (2, 3.2 - phase * .4, 2.8), ["dusk0"]).ball((5.4, y, 1.4), (1.4, 2.2 - phase * .35, 1.9), ["fire3", "fire4"] if awake else IRON[1:2])


def matriarch(model, phase, gait=None, rear=0, drop=0, swell=0, fangs=0, arms=0, loll=0, spread=1, awake=True):
    """A spider the size of a cart, with her clutch on her back."""
    glass, hide, legs = ARCTIUM[phase], skin("violet", 0, 0, 1, 2, 3), skin("dusk", 1, 2, 3, 4, 5)
    model.pose((0, 0, 12 - drop), rear, loll)
    hips = {(side, i): model.unposed((7 - i * 2.6, side * 5, 0)) for side in SIDES for i in range(4)}
    size = 1 + swell
    model.ball((-13, 0, 5), (14 * size, 12.5 * size, 11 * size), hide).ball((4, 0, 0), (8.5, 8, 6.4), legs[:4])
    for x, wide in ((-6, 5), (-12, 7), (-18, 4.6)):
        model.ball((x, 0, 5 + 10.2 * size - abs(x + 12.5) * .27), (1.8, wide, 1.6), glass[1:])
    for side in SIDES:
        for x, y, z in ((-9, 10, 10), (-15, 10.4, 10), (-21, 7, 10), (-13, 12, 4)):
            model.ball((x, side * y * size, z), (2.6, 2.6, 3), ["moss2", "moss4", "moss5", "cream6"])
        model.shard((3, side * 3.6, 5), (0, side * 8, 14 + phase * 2), 1.9, glass)
    model.shard((4, 0, 5), (3, 0, 16 + phase * 2), 2.2, glass).ball((11.5, 0, 0), (5, 6, 4.6), legs[1:])
    for side in SIDES:
        for x, y, z, wide in ((15.2, 2.2, 2, 1.7), (13.6, 4.8, 2.4, 1.2), (13, 1.8, 4.4, 1)):
            model.ball((x, side * y, z), wide, ["red3", "red4"] if awake else legs[:1])
        model.limb([(15, side * 2.6, -2), (19, side * (3.6 + fangs), -3), (20, side * (1.4 + fangs), -8)], (2, 1.6, .5), BONE)
    model.pose()
    for (side, i), hip in hips.items():
        turn = None if gait is None else gait + (i + (side > 0)) * pi
        ahead, up = (0, 0) if turn is None else (4 * cos(turn), max(0, -5 * sin(turn)))
        x, wide = (25, 11, -6, -22)[i] * spread + ahead, side * (17, 28, 30, 25)[i] * spread
        up += arms * (1, .4, 0, 0)[i]
        knee = (x * .62, wide * .66, 23 - drop * .6 + up * .6)
        model.limb([hip, knee, (x * .92, wide * .94, 10 + up), (x, wide, up)], (2.2, 1.9, 1.4, .6), legs).ball(knee, 2.3, glass[:3])


def egg(swell, glow):
    model = Model(24, 0, 15)
    for i in range(6):
        model.limb([(0, 0, 1), (8 * cos(i * 1.05 + .4), 8 * sin(i * 1.05 + .4), 0)], (1.6, .5), ["chalk2", "chalk4"])
    model.ball((0, 0, 5), (5 + swell, 5 + swell, 6.6 - swell), ["moss2", "moss3", "moss4", "moss5", "cream6"])
    for at in ((-2, 4, 7), (2.6, 3.8, 5), (1, 1.6, 10)):
        model.ball(at, 1.3 + swell / 2, glow)
    return model.finished()


ANIMATIONS = {
    warden: {
        "idle": ([dict(drop=5, lean=-12, swing=-35, flare=flare, awake=False) for flare in (.7, .8)], 45),
        "walk": (strides(6), 8),
        "warn": ([dict(swing=55, lean=5), dict(swing=90, lean=10), dict(swing=118, lean=16, flare=1.2)], 9),
        "attack": ([dict(swing=-22, lean=-18, drop=3), dict(swing=-10, lean=-12, drop=2)], 8),
        "crouch": ([dict(drop=3, lean=4, swing=-20, flare=flare) for flare in (1.2, 1.4)], 4),
        "charge": (strides(4, lean=-18, swing=150), 4),
        "roar": ([dict(lean=16, swing=85, loll=loll, flare=1.4) for loll in (-6, 6)], 4),
        "stun": ([dict(drop=5, lean=-24, swing=-12, loll=loll, flare=1.3, awake=False) for loll in (-12, 12)], 16),
    },
    matriarch: {
        "idle": ([dict(drop=5, swell=swell, spread=.8, awake=False) for swell in (0, .04)], 45),
        "walk": (strides(6), 4),
        "warn": ([dict(rear=rear, arms=rear * .7, fangs=rear / 10) for rear in (8, 17, 26)], 8),
        "attack": ([dict(rear=-8, fangs=3, drop=2, spread=1.08), dict(rear=6, fangs=1)], 8),
        "crouch": ([dict(drop=5, rear=-8, swell=swell, fangs=2, spread=1.05) for swell in (.04, .12)], 5),
        "charge": (strides(4, rear=12, arms=16, fangs=3), 3),
        "roar": ([dict(rear=30, arms=24, fangs=4, loll=loll) for loll in (-6, 6)], 4),
        "stun": ([dict(drop=7, loll=loll, arms=7 + loll / 2, spread=.68, fangs=2, awake=False) for loll in (-10, 10)], 12),
    },
}


def draw(sheet):
    for build, animations in ANIMATIONS.items():
        for phase in range(len(ARCTIUM)):
            for tag, (poses, ticks) in animations.items():
                add_facings(sheet.sibling(f"{build.__name__}{phase}"), tag, build, [dict(pose, phase=phase) for pose in poses], ticks, 120, 69)
        add_icon(sheet.sibling(f"{build.__name__}0"), "walk4")
    eggs = sheet.sibling("egg")
    eggs.add("idle", [egg(swell, ["violet2"]) for swell in (0, .3)], 30)
    eggs.add("warn", [egg(.2, ["violet2"]), egg(.6, ["violet3"]), egg(1, ["red3"])], 140)
    add_icon(eggs, "idle")
