"""The enemies that walk. The middle of a frame is the middle of the body."""
from math import cos, sin

from ._model import add_facings, add_icon, skin, strides

SIDES = (-1, 1)
BONE = ["cream1", "cream3", "cream5", "cream6"]
AMBER, RED, ACID = ["fire4"], ["red3"], ["leaf5"]


def _step(gait, offset, length, height):
    """How far forward and how high a foot is."""
    return (0, 0) if gait is None else (length * cos(gait + offset), max(0, -height * sin(gait + offset)))


def crawler(model, gait=None, rear=0, jaws=1, stretch=1, breath=0, roll=0):
    """A plated grub with pincers."""
    shell, sway = ["brick0", "brick1", "brick2", "fire1", "brick4"], 0 if gait is None else 1
    for i, (x, size) in enumerate(((.6, 4.8), (-3.4, 4.2), (-6.8, 3))):
        y, z = sway * sin((gait or 0) - i * 1.3) * .7, 3.2 + breath * (i == 0) + rear * (.08, .02, 0)[i]
        model.pose((x * stretch, y, z), rear * .6, roll).ball((0, 0, 0), (size * .62, size, size * .85), shell)
        for side in SIDES:
            ahead, up = _step(gait, i * 2.1 + side * 1.57, 1.8, 1.5)
            model.limb([(0, side * size * .8, -1), (ahead, side * (size + 2.2), up - 2.8)], (.8, .55), skin("brick", 2, 3))
    model.pose((4.4 * stretch - rear * .04, 0, 3 + rear * .15), rear * .5, roll).ball((0, 0, 0), (3, 3.6, 2.9), skin("red", 0, 0, 1, 1))
    for side in SIDES:
        model.ball((1.6, side * 1.7, 1.7), 1.05, AMBER)
        model.limb([(2, side * 2.8, -1.6), (4.6, side * (3 + jaws), -1.6), (7, side * (.8 + jaws * 1.2), -1.6)], (.9, .8, .5), BONE[1:3])


def spider(model, gait=None, rear=0, spread=1, lift=0, breath=0, roll=0):
    model.pose((0, 0, 3.5 + lift), rear, roll)
    model.ball((-3.4, 0, 1.6 + breath), (4, 3.6, 3.4), skin("violet", 0, 1, 2, 3)).ball((1.8, 0, 0), (2.7, 2.5, 2.1), skin("dusk", 1, 2, 3, 4))
    model.ball((-3.4, 0, 4.3 + breath), (2.2, .9, 1), ["violet4"])
    hips = {side: model.unposed((1, side * 1.5, 0)) for side in SIDES}
    for side in SIDES:
        model.ball((3.7, side * 1.2, 1), .95, RED).limb([(4, side, -1), (5.2, side * .8, -2.4)], (.6, .5), BONE[2:])
    model.pose()
    for side in SIDES:
        for i, x in enumerate((7.5, 3, -2, -7)):
            ahead, up = _step(gait, (i + (side > 0)) * 3.14, 1.8, 2)
            up += lift + (rear * .3 if i == 0 else 0)
            wide = side * (6, 9, 9, 7)[i] * spread
            model.limb([hips[side], (x * .6 + ahead / 2, wide * .62, 6.5 + up * .6), (x + ahead, wide, up)], (.55, .6, .5), skin("dusk", 4, 5))


def charger(model, gait=None, rear=0, breath=0, roll=0, drop=0, paw=0):
    """Armoured in front, and soft behind."""
    hide, plate = skin("red", 0, 1, 1, 2, 3), skin("zinc", 0, 1, 2, 3, 4, 5)
    for side in SIDES:
        for x in (3, -5):
            ahead, up = _step(gait, side * 1.57 + (x > 0) * 3.14, 2.6, 2)
            ahead -= paw * (side > 0 and x > 0)
            model.limb([(x, side * 4, 5 - drop), (x + ahead, side * (4.6 + drop), 1 + up)], (2.2, 1.6), plate[:4])
    model.pose((0, 0, 6.5 - drop + (0 if gait is None else .5 * sin(2 * gait))), rear, roll)
    model.ball((-4.5, 0, breath), (5.4, 5, 4.6), hide).limb([(-9, 0, 1), (-11.5, 0, 3)], (1, .6), hide[2:])
    model.ball((0, 0, 1.2), (3.6, 6.4, 5.8), plate).ball((3.4, 0, 1.4), (2.2, 7.4, 7), plate).ball((6, 0, -1.2), (3.8, 3.8, 3.2), plate)
    model.limb([(8.4, 0, -.6), (11.6, 0, 1.4), (12.6, 0, 5.4)], (2, 1.4, .5), BONE)
    for side in SIDES:
        model.ball((7.2, side * 2.6, 1.1), 1.1, RED)
        model.limb([(4, side * 6, 4), (6.5, side * 8.4, 6), (9, side * 8, 7.5)], (1.5, 1, .5), BONE)


def spitter(model, gait=None, rear=0, swell=0, snout=0, roll=0):
    """A sac of acid on stilts."""
    hide = skin("leaf", 0, 2, 3, 3, 4)
    for side in SIDES:
        ahead, up = _step(gait, side * 1.57, 2.6, 2.2)
        model.limb([(0, side * 2.5, 6), (-2 + ahead / 2, side * 5, 4 + up), (ahead, side * 4, .6 + up), (ahead + 2, side * 4.4, .4 + up)],
                   (1.4, 1, .7, .7), hide[1:])
    model.pose((0, 0, 8 + (0 if gait is None else .7 * sin(2 * gait))), rear, roll)
    size = 4.4 + swell
    model.ball((-2, 0, 2 + swell / 2), size, ["crust1", "moss3", "moss4", "crust4", "crust5"]).ball((1.4, 0, -.6), (3.6, 3.6, 3.2), hide)
    for x, y, z in ((-.5, .6, .6), (-.3, -.65, .65), (.15, .05, .95), (-.92, -.1, .3)):
        model.ball((-2 + x * size * .88, y * size * .88, 2 + swell / 2 + z * size * .88), 1.4, ["leaf2", "leaf3", "leaf5"])
    model.limb([(3.5, 0, -.6), (6 + snout, 0, -.2), (7.4 + snout, 0, 0)], (1.7, 1.2, 2.1), hide[1:]).ball((8.8 + snout, 0, .3), 1.15, ["red0"])
    for side in SIDES:
        model.ball((3, side * 2.5, 1.8), 1.1, AMBER)


ANIMATIONS = {
    crawler: {"idle": ([{}, dict(breath=.6, jaws=.4)], 26), "walk": (strides(6), 3),
              "warn": ([dict(rear=25, jaws=2, stretch=.85), dict(rear=45, jaws=3, stretch=.75)], 8),
              "attack": ([dict(stretch=1.3, jaws=3), dict(stretch=1.2, jaws=0)], 6),
              "stun": ([dict(roll=30, stretch=.8), dict(roll=-30, stretch=.8)], 6)},
    spider: {"idle": ([{}, dict(breath=.7)], 22), "walk": (strides(6), 2),
             "warn": ([dict(rear=18, lift=-.5), dict(rear=36, spread=1.1)], 7),
             "attack": ([dict(lift=4, rear=20, spread=1.2), dict(lift=2, rear=-12, spread=.7)], 7),
             "stun": ([dict(roll=25, spread=.6), dict(roll=-25, spread=.7)], 6)},
    charger: {"idle": ([{}, dict(breath=.7)], 30), "walk": (strides(6), 5),
              "warn": ([dict(rear=-10, paw=paw, drop=.6) for paw in (-2, 1, 4)], 4),
              "attack": (strides(4, rear=-12), 2),
              "stun": ([dict(drop=2.5, roll=12, rear=-8), dict(drop=2.5, roll=-12, rear=-8)], 14)},
    spitter: {"idle": ([{}, dict(swell=.5)], 24), "walk": (strides(6), 5),
              "warn": ([dict(swell=swell, rear=swell * 9, snout=-swell / 2) for swell in (.8, 1.6, 2.4)], 10),
              "attack": ([dict(swell=-1.2, rear=-10, snout=3), dict(swell=-.6, snout=1)], 6),
              "stun": ([dict(roll=25, swell=-.6), dict(roll=-25, swell=-.6)], 6)},
}


def draw(sheet):
    for build, animations in ANIMATIONS.items():
        for tag, (poses, ticks) in animations.items():
            add_facings(sheet.sibling(build.__name__), tag, build, poses, ticks, 40, 23, AMBER + RED + ACID)
        add_icon(sheet.sibling(build.__name__), "idle3")
