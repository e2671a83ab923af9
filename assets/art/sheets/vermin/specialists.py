"""The shieldbearer, the healer, the burrower and the bomber."""
from math import cos, pi, sin

from ._model import add_facings, add_icon, skin, strides

SIDES = (-1, 1)
BONE = ["cream1", "cream3", "cream5", "cream6"]
EARTH = ["wood0", "wood1", "wood2", "wood3", "wood4"]
AMBER, RED, MINT = ["fire4"], ["red3"], ["teal5"]


def _legs(model, gait, hip, apart, colours, thick=1.4):
    for side in SIDES:
        turn = None if gait is None else gait + side * 1.57
        ahead, up = (0, 0) if turn is None else (2.6 * cos(turn), max(0, -2 * sin(turn)))
        model.limb([(0, side * apart, hip), (ahead, side * (apart + .6), .8 + up), (ahead + 1.8, side * (apart + .8), .6 + up)],
                   (thick, thick * .8, thick * .7), colours)
    return 0 if gait is None else .6 * sin(2 * gait)


def shield(model, gait=None, lean=0, thrust=0, breath=0, roll=0):
    """Bare bones behind a slab of blue steel."""
    steel = skin("blue", 0, 1, 2, 3, 4)
    bob = _legs(model, gait, 6, 2.4, BONE)
    model.pose((-1.5, 0, 8 + bob + breath), lean, roll)
    model.ball((0, 0, 0), (3, 3.8, 3.8), skin("red", 0, 1, 2, 3)).ball((.6, 0, 6), 3.4, BONE).ball((.2, 0, 7.6), (3.6, 3.7, 2.2), skin("zinc", 1, 2, 3, 5))
    model.limb([(0, 0, 9.5), (-3, 0, 10.5), (-5, 0, 8)], (1, 1.2, .6), skin("red", 1, 2, 3))
    for side in SIDES:
        model.ball((3.3, side * 1.4, 6), .95, RED).limb([(0, side * 4, 2), (3, side * 5, 0), (6 + thrust, side * 2, 0)], (1.3, 1, 1), BONE)
    model.pose((5.5 + thrust, 0, 6.5 + bob), lean / 2, roll)
    for y in (-5, -2.5, 0, 2.5, 5):
        model.ball((-y * y / 11, y, 0), (1.5, 2.6, 7.4 - abs(y) * .3), steel)
    model.limb([(-2, -6.6, 5), (.2, -3, 6.6), (.2, 3, 6.6), (-2, 6.6, 5)], (.8,) * 4, skin("zinc", 4, 5, 6))
    model.ball((1.4, 0, .4), (1.8, 2.3, 2.3), skin("crust", 2, 3, 4, 5))


def healer(model, gait=None, lift=0, glow=0, breath=0, roll=0):
    """A walking toadstool, with a lamp of spores on a stick."""
    cap = skin("teal", 1, 2, 3, 4)
    bob = _legs(model, gait, 4, 1.8, BONE, 1.1)
    model.pose((0, 0, 6 + bob), lift * 2, roll).ball((0, 0, 0), (3.2, 3.4, 4.4), BONE)
    model.ball((-1.2, 0, 6.4 + breath), (5.6 + glow / 2, 6.4 + glow / 2, 3), cap)
    for x, y, z in ((-1, 0, 9), (2, 3, 8), (2, -3, 8), (-4, 3.4, 7.8), (-4, -3.4, 7.8)):
        model.ball((x, y, z + breath), (1.3, 1.3, .8), ["cream6"])
    for side in SIDES:
        model.ball((2.9, side * 1.4, .8), .9, ["dusk0"])
    model.limb([(1, 3, 0), (4, 6, lift / 2)], (1, .8), BONE).limb([(4, 6.4, lift - 5), (4.4, 7, 7 + lift)], (.6, .6), EARTH[2:])
    model.ball((4.4, 7, 8.6 + lift), 1.9 + glow / 2, MINT)


def _mound(model, size, turn=0):
    for i in range(8):
        angle, clod = i * pi / 4 + turn, 2.1 + .6 * sin(i * 2.4 + turn * 3)
        model.ball((cos(angle) * size, sin(angle) * size, .8), clod, EARTH)


def burrower(model, gait=None, height=0, bend=0, jaws=1, roll=0, heave=0):
    """A ringed worm. With no height, only the earth over it shows."""
    _mound(model, 5 + heave / 2, (gait or 0) / 8 + heave)
    if not height:
        model.ball((1, 0, .6 + heave / 2), (5, 4.6, 3.2 + heave / 2 + .5 * sin(gait or 0)), EARTH)
        model.shard((0, 0, 3), (-2, 0, 8 + heave), 1.6, ["fire1", "fire2", "fire4"])
        return
    hide = ["rose0", "rose1", "skin3", "skin4"]
    for i in range(4):
        share = i / 3
        model.pose((bend * share ** 2, roll * share ** 2, 1.5 + height * share), -bend * 9 * share).ball((0, 0, 0), (4.2 - i * .1, 4.2 - i * .1, 2.8), hide)
        model.shard((-3, 0, 0), (-7, 0, 2), 1.2, ["fire1", "fire2", "fire3"])
    model.ball((0, 0, 2), (2.6, 2.6, 1.3), ["red0", "red1"])
    for i in range(5):
        x, y = cos(i * 2 * pi / 5), sin(i * 2 * pi / 5)
        model.limb([(x * 3, y * 3, 1.6), (x * (2 + jaws * 1.4), y * (2 + jaws * 1.4), 5)], (1, .5), BONE[2:])
    for side in SIDES:
        model.ball((3.4, side * 2, -.4), 1, AMBER)


def bomber(model, gait=None, lean=0, arm=(3, 0), armed=True, breath=0, roll=0):
    """An imp under a sack of bombs."""
    hide, iron = ["fire0", "fire1", "fire2", "crust4"], skin("zinc", 0, 0, 1, 2, 4)
    bob = _legs(model, gait, 4, 2, hide, 1.2)
    model.pose((0, 0, 6 + bob + breath), lean, roll).ball((0, 0, 0), (2.8, 3.2, 3.2), hide).ball((1.6, 0, 4.6), (3.2, 3.5, 3), hide)
    model.ball((-4.4, 0, 2), (3.6, 4.2, 4.6), EARTH).ball((-4.6, 1.6, 6.6), 2.1, iron).ball((-4.2, -1.8, 6.2), 2.1, iron)
    for side in SIDES:
        model.ball((4, side * 1.6, 5.2), 1.6, ["dusk0"]).ball((4.8, side * 1.7, 5.4), 1.05, AMBER)
        model.limb([(1, side * 3, 5), (0, side * 7, 7.4)], (1.2, .5), hide[1:])
    model.limb([(0, 3, 1.5), (arm[0], 5, arm[1])], (1.1, .9), hide[1:])
    if armed:
        model.ball((arm[0] + .6, 5.4, arm[1] + 1.6), 2.7, iron).ball((arm[0] + .6, 5.4, arm[1] + 5), .9, AMBER)


ANIMATIONS = {
    shield: {"idle": ([{}, dict(breath=.6)], 28), "walk": (strides(6), 5),
             "warn": ([dict(lean=8, thrust=-1), dict(lean=16, thrust=-2.4, breath=-1)], 10),
             "attack": (strides(2, lean=-20, thrust=3), 4),
             "stun": ([dict(lean=-24, roll=roll, thrust=1, breath=-1.4) for roll in (-7, 7)], 12)},
    healer: {"idle": ([{}, dict(breath=.6)], 24), "walk": (strides(6), 4),
             "warn": ([dict(lift=lift, glow=lift / 3) for lift in (1, 2.5, 4)], 9),
             "attack": ([dict(lift=-1, glow=2.4, breath=-1), dict(glow=1)], 6),
             "stun": ([dict(roll=22), dict(roll=-22)], 6)},
    burrower: {"idle": ([dict(height=5, bend=2), dict(height=6, bend=2.6, jaws=.4)], 26), "walk": (strides(6), 3),
               "warn": ([dict(heave=heave) for heave in (1, 2, 3.4)], 12),
               "attack": ([dict(height=10, jaws=2.6), dict(height=14, jaws=2)], 4),
               "stun": ([dict(height=10, bend=4, roll=roll, jaws=.6) for roll in (-2, 0, 2, 0)], 9)},
    bomber: {"idle": ([{}, dict(breath=.6)], 22), "walk": (strides(6), 4),
             "warn": ([dict(arm=(1, 4), lean=6), dict(arm=(-2, 7), lean=14), dict(arm=(-4, 8), lean=22)], 8),
             "attack": ([dict(arm=(6, 5), lean=-16, armed=False), dict(arm=(5, 0), lean=-8, armed=False)], 6),
             "stun": ([dict(roll=25), dict(roll=-25)], 6)},
}


def draw(sheet):
    for build, animations in ANIMATIONS.items():
        for tag, (poses, ticks) in animations.items():
            add_facings(sheet.sibling(build.__name__), tag, build, poses, ticks, 48, 28, AMBER + RED + MINT)
        add_icon(sheet.sibling(build.__name__), "stun3" if build is burrower else "idle3")
