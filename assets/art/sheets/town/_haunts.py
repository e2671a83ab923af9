"""The set pieces of timber, iron and brick, to the same rules as those in _monuments.py."""
import math

import numpy as np

from kit.building import Building, grown, shrunk

from ._signs import lettering

HUB_Y, SAIL_FRAMES = 148, 12


def bulbs(b, mask):
    b.paint(mask & b.columns_every(4, 2), 5, "crust")


def moulin():
    b = Building(13, 14, "red")
    tower = b.taper(0, 64, 62, 80, 42)
    around = b.turned(tower, 2.5)
    b.shade(tower & (b.rows_every(5) | ((around * 6 + b.y // 5 / 2) % 1 < 0.14)), -0.5)
    for x, y in ((-12, 88), (12, 88), (0, 112)):
        b.glazed(
            b.raised(b.arch(x, y - 2, 12, 19), 5, "cream") & b.arch(x, y, 8, 15),
            b.box(x, y, 1, 15) | b.box(x, y + 7, 8, 1),
            (1, None),
        )
    cap = b.dome(0, 142, 27, 38, 1.5, point=1.25, ribs=4)
    b.shade(cap & b.rows_every(4), -0.5)
    b.turned(b.box(0, 140, 56, 3), 4, "crust")
    b.carved(b.box(0, 177, 2, 9) | b.disc(0, 183, 2.5), 4, "crust")
    for side in (-1, 1):
        x = side * 72
        b.mansard(x, 64, 60, 16, 48)
        b.glazed(b.raised(b.arch(x, 64, 12, 13), 5, "cream") & b.arch(x, 65, 6, 9))
        b.wall(b.box(x, 0, 60, 64), 4.5, "cream")
        b.raised(b.box(x, 0, 60, 40), 1.5)
        for dx, ramp in ((-13, "blue"), (13, "rose")):
            bill = b.sunk(b.raised(b.box(x + dx, 9, 20, 26), 3, "crust") & b.box(x + dx, 11, 16, 22), 2, ramp, 0)
            b.paint(b.disc(x + dx + 3, 27, 4), 5, "crust")
            b.paint(bill & (b.taper(x + dx, 16, 12, 6, 2) | b.stroke([(x + dx, 19), (x + dx - 6, 27)])), 6, "cream")
            b.paint(b.box(x + dx, 21, 2, 6) | b.box(x + dx, 11, 1, 5), 0)
            b.glazed(b.raised(b.arch(x + dx, 43, 12, 14), 5, "cream") & b.arch(x + dx, 44, 8, 11))
        b.cornice(x, 64, 60, ramp="cream")
    b.raised(b.box(0, 0, 88, 64), 2, depth=4)
    for x in (-26, 0, 26):
        b.glazed(
            b.raised(b.arch(x, 0, 22, 36), 3, "crust") & b.arch(x, 0, 18, 34),
            b.box(x, 0, 2, 24) | b.box(x, 23, 18, 2) | b.spokes(x, 24, 8) & (b.y > 24),
            (1, None),
        )
    sign = b.raised(b.box(0, 42, 112, 22), 1, depth=3)
    b.paint(b.stencil(lettering("MOULIN ROUGE", 2), 0, 48), 5, "crust")
    bulbs(b, sign & ((b.y < 45) & (b.y > 43) | (b.y > 61) & (b.y < 63)))
    return b.picture()


def sails(frame):
    b, turn = Building(13, 14, "red"), -frame / SAIL_FRAMES * math.pi / 2 + 0.5
    for quarter in range(4):
        cos, sin = math.cos(turn + quarter * math.pi / 2), math.sin(turn + quarter * math.pi / 2)

        def at(*points):
            return [(along * cos - across * sin, HUB_Y + along * sin + across * cos) for along, across in points]

        b.paint(b.polygon(at((16, 0), (66, 0), (66, 15), (16, 10))), 1)
        for along in range(16, 67, 10):
            b.paint(b.stroke(at((along, 0), (along, 8.4 + along / 10))), 3)
        b.paint(b.stroke(at((16, 10), (66, 15))) | b.stroke(at((16, 5), (66, 7.5))), 3)
        b.paint(b.stroke(at((0, 0), (69, 0)), 3), 2.5)
        for along in range(16, 67, 10):
            b.paint(b.disc(*at((along, 0))[0], 1.3) | b.disc(*at((along, 8.4 + along / 10))[0], 1.1), 5, "crust")
    b.carved(b.disc(0, HUB_Y, 5), 4, "crust", 0)
    return b.picture()


def curve(*points):
    """A Bézier curve."""

    def at(t):
        row = np.array(points, float)
        while len(row) > 1:
            row = row[:-1] * (1 - t) + row[1:] * t
        return tuple(row[0])

    return [at(i / 24) for i in range(25)]


def guimard():
    b = Building(7, 7, "teal")
    scallop = 46 - 4 * abs(np.sin(np.arctan2(b.y - 60, b.x) * 8))
    fan = (np.hypot(b.x, (b.y - 60) * 1.05) < scallop) & (b.y > 66 + abs(b.x) * 0.3)
    b.paint(fan, 5 - (np.hypot(b.x, b.y - 60) < 30) * 0.5 - (b.x > 14) * 0.5)
    b.paint(fan & (b.spokes(0, 60, 16) | ~shrunk(fan)), 2.5)
    b.paint(
        b.box(0, 0, 52, 22) & (b.columns_every(6) | (b.y > 20) | (abs(b.y - 12 - 4 * np.cos(b.x * 1.047)) < 0.9)), 2
    )
    b.raised(b.box(0, 0, 52, 3), 3, "lime")
    for side in (-1, 1):

        def stem(width, *points):
            b.carved(b.stroke([(side * x - 0.5, y) for x, y in curve(*points)], width), 2.5, depth=0)

        stem(4, (27, 0), (24, 30), (30, 50), (30, 66))
        stem(3, (30, 62), (32, 84), (54, 104), (52, 82), (47, 84))
        stem(2, (27, 34), (26, 50), (16, 54), (8, 54))
        stem(1, (28, 40), (40, 50), (42, 66), (32, 62), (36, 56))
        stem(2, (30, 66), (20, 78), (8, 70), (0, 80))
        b.carved(b.disc(side * 46, 80, 4, 6), 2.5, "fire", 0)
        b.paint(b.disc(side * 46 - 1, 80, 1.5, 3), 4, "fire")
        b.carved(b.disc(side * 46, 86, 4.5, 2.5), 2.5, depth=0)
        stem(2, (27, 27), (36, 23), (46, 28), (54, 24))
        stem(2, (54, 0), (53, 14), (54, 28))
        for x in (35, 47):
            shield = b.carved(b.disc(side * x, 16, 5, 6) | b.taper(side * x, 5, 2, 9, 8), 3, depth=0)
            b.shade(shrunk(shield, 2), -1)
        b.raised(b.box(side * 39, 0, 34, 5), 4, "lime")
        b.turned(b.taper(side * 27, 0, 9, 16, 4), 2.5)
    plate = b.disc(0, 62, 34, 11) & b.box(0, 54, 60, 16)
    b.carved(grown(plate, 2), 2.5, depth=0)
    b.paint(plate, 5, "crust")
    b.paint(b.stencil(lettering("METROPOLITAIN", 1, 2), 0, 57), 1)
    return b.picture()


def warehouse():
    """The gable's sides rise one cell in two."""
    b = Building(21, 12, "brick")
    b.turned(b.taper(-132, 80, 20, 106, 14), 2.5)
    b.shade(b.taper(-132, 80, 20, 106, 14) & b.rows_every(3), -0.5)
    b.turned(b.box(-132, 182, 18, 4), 2.5)
    b.paint(b.stroke([(116, 96), (118, 118), (140, 96), (138, 118), (116, 96)], 2), 2, "zinc")
    b.turned(b.box(128, 116, 32, 28), 3, "wood")
    b.shade(b.box(128, 116, 32, 28) & (b.columns_every(4) | b.rows_every(10, 2, 120)), -1)
    b.turned(b.taper(128, 144, 38, 10), 3, "zinc")

    def sash(x, y, width, height):
        pane = b.raised(b.arch(x, y - 2, width + 4, height + 4), 3.5) & b.arch(x, y, width, height)
        b.glazed(pane, b.columns_every(5, 1, x) | b.rows_every(6, 1, y))
        b.raised(b.box(x, y - 3, width + 6, 3), 3, "lime")

    for side in (-1, 1):
        x = side * 127
        b.wall(b.box(x, 0, 78, 80), 2, course=4)
        tin = b.raised(b.box(x, 80, 82, 16), 2.5, "zinc", 3)
        b.shade(tin & b.columns_every(4, 2), -0.5)
        b.paint(tin & (b.y < 84 + 4 * np.sin(b.x / 7) * np.sin(b.x * 1.3)), 1.5)
        for dx in (-18, 18):
            sash(x + dx, 44, 16, 26)
        b.raised(b.box(x, 0, 78, 8), 2.5, "lime")
    b.sunk(b.box(-127, 0, 20, 30), 1.5, "teal")
    b.glazed(b.box(-127, 21, 10, 3))
    b.paint(b.box(-129, 22, 1, 1) | b.box(-125, 22, 1, 1), 0, "dusk")
    for x, y in ((108, 0), (124, 0), (140, 0), (116, 9), (132, 9), (124, 18)):
        b.carved(b.disc(x, y + 5, 9, 5.5), 3.5, "lime")
        b.paint(b.box(x, y + 3, 4, 3), 2, "blue")
    hall = b.wall(b.box(0, 0, 176, 112) | b.taper(0, 112, 176, 44), 2.5, depth=7, course=4)
    b.raised(hall & (b.y > 151 - abs(b.x) / 2), 3, "lime", 3)
    for side in (-1, 1):
        b.wall(b.box(side * 83, 0, 10, 108), 3, depth=3, course=4)
        sash(side * 40, 100, 12, 18)
    b.glazed(b.raised(b.disc(0, 122, 16), 3, "lime") & b.disc(0, 122, 13))
    hat = b.box(0, 122, 20, 2) | b.taper(0, 124, 12, 6, 9) | b.disc(0, 120, 4.5, 5) | b.disc(0, 109, 10, 7)
    b.paint(hat & b.disc(0, 122, 13), 1, "dusk")
    b.raised(b.box(0, 76, 144, 20), 1.5, "teal", 2)
    b.paint(b.stencil(lettering("IMPORT EXPORT", 2), 0, 81), 4.5, "cream")
    door = b.sunk(b.box(0, 0, 72, 64), 1.5, "dusk", 4)
    b.paint(b.taper(0, 0, 70, 54, 6), 2.5, "dusk")
    b.paint(b.box(0, 56, 1, 8) | b.taper(0, 53, 12, 4, 3), 2, "teal")
    b.paint(b.box(0, 51, 4, 2), 5, "crust")
    for row in range(6):
        for x in np.arange(-30 + row * 5.5, 31 - row * 5.5, 11):
            loaf = door & b.disc(x, 2 + row * 5 + (x * 7 % 2), 6.5, 3)
            b.carved(loaf, 1.5 + row // 2 / 2, "crust", 0)
            b.shade(shrunk(loaf) & ((b.x - b.y) % 4 < 1), 1)
    for side in (-1, 1):
        leaf = b.raised(b.box(side * 54, 0, 36, 64), 2, "teal", 2)
        b.shade(leaf & b.columns_every(4), -0.5)
        b.raised(leaf & (~shrunk(leaf, 3) | b.stroke([(side * 38, 2), (side * 70, 62)], 3)), 2.5, "teal")
    b.raised(b.box(0, 64, 152, 4), 2, "zinc")
    return b.picture()
