"""The enemies that stay put. A turret's frames are its angles, clockwise from the right."""
from math import cos, pi, sin

from ._model import Model, add_icon, skin

BRASS, IRON = skin("crust", 0, 1, 2, 3, 4), skin("zinc", 0, 1, 2, 3, 4)


def turret(degrees, eye, raised=1, recoil=0):
    model = Model(40, 0, 23)
    for turn in (.25, .75, 1.25, 1.75):
        model.limb([(0, 0, 4), (6 * cos(turn * pi), 6 * sin(turn * pi), 3), (8.5 * cos(turn * pi), 8.5 * sin(turn * pi), 0)], (2, 1.8, 1.3), IRON)
    model.ball((0, 0, 2), (6.5, 6.5, 2.5), IRON).pose((0, 0, 5 + raised * 2), yaw=degrees)
    model.ball((-recoil / 2, 0, 0), (5.2, 5, 4.4), BRASS).ball((-4.4, 0, 1), (2, 3, 2.4), IRON)
    reach = 7 + raised * 4 - recoil
    model.limb([(3, 0, -.6), (reach, 0, -.6)], (1.7, 1.5), IRON[1:]).ball((reach, 0, -.6), (1, 2.3, 2.3), IRON[1:])
    return model.ball((1.4, 0, 3.2), 2.4, ["dusk0"]).ball((1.7, 0, 4.2), 1.8, eye).finished()


def nest(swell, gape, beat=0):
    model, flesh = Model(40, 0, 24), ["dusk1", "red0", "rose0", "rose1", "rose2"]
    for i in range(7):
        x, y = cos(i * .9 + .3), sin(i * .9 + .3)
        model.limb([(x * 6, y * 6, 3), (x * 11 - y, y * 11 + x, 1), (x * 14 + y * 2, y * 14 - x * 2, 0)], (2.4, 1.4, .6), ["dusk1", "rose0", "rose1"])
    top = 11 + swell * 1.5
    model.ball((0, 0, 3), (8.5 + swell, 8.5 + swell, 6 + swell), flesh).ball((0, 0, top - 4), (5.5 + swell / 2, 5.5 + swell / 2, 5), flesh)
    for i, turn in enumerate((.5, 1.45, 2.5, 3.5, 5.8)):
        size = 2.5 + .4 * sin(beat + i * 2)
        model.ball((cos(turn) * (8 + swell), sin(turn) * (8 + swell), 3), (size, size, size * 1.25), ["moss2", "moss4", "moss5", "cream6"])
    model.ball((0, 1, top), (2.4 + gape, 2.4 + gape, 1.6), ["red0"]).ball((0, 1.6, top + 1), (.8 + gape, .8 + gape, 1), ["fire3"])
    for i in range(6):
        x, y = cos(i * pi / 3), sin(i * pi / 3)
        model.limb([(x * (4 + gape), y * (4 + gape) + 1, top - 1.5), (x * (3 + gape * 1.8), y * (3 + gape * 1.8) + 1, top + 2)], (1, .5), ["cream3", "cream5"])
    return model.finished()


def draw(sheet):
    turrets, nests = sheet.sibling("turret"), sheet.sibling("nest")
    for tag, pose in (("idle", (["teal2", "teal3"], 0)), ("walk", (["fire2", "fire3"],)), ("warn", (["red2", "red3", "white"],)),
                      ("attack", (["fire4"], 1, 2.5))):
        turrets.add(tag, [turret(i * 360 / 32, *pose) for i in range(32)])
    beats = [i * pi / 2 for i in range(4)]
    nests.add("idle", [nest(.3 * sin(beat), 0, beat) for beat in beats], 20)
    nests.add("walk", [nest(.6 * sin(beat), .5, beat) for beat in beats], 8)
    nests.add("warn", [nest(swell, swell / 2, swell * 3) for swell in (.8, 1.5, 2.2)], 10)
    nests.add("attack", [nest(-1.2, 2.2), nest(-.5, 1.2)], 5)
    add_icon(turrets, "walk", 3)
    add_icon(nests, "walk")
