"""Pickups, the chest, doors, switches and flames."""
from math import cos, pi, sin

import numpy as np

from kit import Picture, grid

from ..interface._loaves import crystal

# A door and its switch share a shape as well as a colour. The first is for doors that open at a touch.
SYMBOLS = (("crust4", "...#... ..###.. ...#... ..#.#.. .#...#. .#...#. ..###.."),
           ("fire3", "...#... ...#... ..###.. ..###.. .#####. .#####. #######"),
           ("blue5", "..###.. .#####. ##...## ##...## ##...## .#####. ..###.."),
           ("leaf4", "..###.. ..###.. ####### ####### ####### ..###.. ..###.."),
           ("rose3", "...#... ..###.. .#####. ####### .#####. ..###.. ...#..."),
           ("violet3", "####### ####### ##...## ##...## ##...## ####### #######"),
           ("red4", "##...## ###.### .#####. ..###.. .#####. ###.### ##...##"),
           ("teal5", "..####. .###... ###.... ###.... ###.... .###... ..####."),
           ("white", "####### ####### ....... ####### ....... ####### #######"))


def symbol(rows, paint):
    return grid(rows, f"#={paint}").crop(-1, -1, 9, 9).outline("stone0")


def gem(turn):
    picture = Picture(11, 16)
    edges = sorted(5 + 4.4 * sin(turn + i * pi / 3 - pi / 2) for i in range(3))
    for (left, right), tone in zip(zip([1] + edges, edges + [9]), (3, 3, 2, 1)):
        left, right = max(left, 1), min(right, 9)
        picture.polygon([(left, 5), (right, 5), (right, 9), (left, 9)], f"crystal{tone}")
        picture.polygon([(5, 1), (left, 5), (right, 5)], f"crystal{tone + 1}")
        picture.polygon([(5, 14), (left, 9), (right, 9)], f"crystal{max(tone - 1, 1)}")
    return picture.line([(4, 3), (3, 5), (3, 7)], "white").outline("crystal0")


def chest(lid, lock):
    picture = Picture(26, 30).rect(2, 19, 22, 9, "wood2").rect(2, 22, 22, 1, "wood1").rect(2, 25, 22, 1, "wood1")
    top = 10 - lid
    if lid > 4:
        picture.rect(2, top, 22, 12, "crust3").rect(4, top + 2, 18, 10, "red0").rect(2, 14, 22, 6, "crust4").rect(4, 15, 18, 4, "crystal0")
        for x, tall, lean in ((3, 8, -2), (14, 9, 2), (9, 12, 0)):
            picture.paste(crystal(5, tall, lean), x, 18 - tall)
    else:
        picture.rect(3, 17, 20, 2, "crystal4").rect(2, top + 1, 22, 8, "wood3").rect(3, top, 20, 3, "wood4")
        picture.rect(2, top + 3, 22, 1, "wood2").rect(2, top + 6, 22, 2, "wood2").rect(2, top + 8, 22, 1, "crust3")
        for x in (4, 19):
            picture.rect(x, top, 3, 9, "crust3").rect(x, top, 2, 4, "crust5")
    for x in (4, 19):
        picture.rect(x, 19, 3, 9, "crust2").rect(x, 19, 1, 9, "crust4")
    picture.rect(2, 19, 22, 1, "crust1").rect(2, 27, 22, 1, "crust2").rect(11, 19, 4, 4, "crust4").rect(12, 20, 2, 2, "crystal3")
    if lock:
        for i in range(11):
            for y in (13 + i * 1.2, 25 - i * 1.2):
                picture.rect(2 + 2 * i, round(y), 2, 2, "zinc5" if i % 2 else "zinc3")
        picture.paste(grid("..aaaa.. .a....b. .a....b. eeeeaaab eaakkabb eaakkabb aaaakbbb abbbbbbb",
                           "e=zinc6 a=zinc5 b=zinc3 k=dusk0").crop(-1, -1, 10, 10).outline(), 8, 14)
    return picture.outline()


def door(body, trim):
    """It fills its cell, as a wall does, and overhangs the cell behind."""
    picture = Picture(16, 20, "stone0").rect(0, 1, 16, 6, f"{trim}3").rect(0, 1, 16, 1, f"{trim}5").rect(0, 6, 16, 1, f"{trim}4")
    picture.rect(0, 8, 16, 11, f"{body}2")
    for x in range(0, 16, 4):
        picture.rect(x, 8, 1, 11, f"{body}3").rect(x + 3, 8, 1, 11, f"{body}0").dot(x + 1, 3, f"{trim}5").dot(x + 1, 4, f"{trim}1")
    return picture.rect(0, 16, 16, 2, f"{trim}3").rect(0, 16, 16, 1, f"{trim}4")


def door_side(body, trim):
    picture = Picture(16, 20).rect(2, 0, 12, 20, "stone0").rect(3, 0, 10, 20, f"{body}2")
    for y in range(0, 20, 4):
        picture.rect(3, y, 10, 1, f"{body}3").rect(3, y + 3, 10, 1, f"{body}0")
    return picture.rect(3, 0, 2, 20, f"{trim}4").rect(11, 0, 2, 20, f"{trim}2").rect(14, 2, 2, 18, "stone0/100")


def switch(raised):
    picture = Picture(18, 18).ellipse(0, 2, 18, 16, "stone0").ellipse(1, 3, 16, 14, "crust2").bevel("crust4", "crust1", "crust2")
    picture.ellipse(2, 4, 14, 12, "stone0").ellipse(3, 5, 12, 10, "zinc1")
    if raised:
        picture.ellipse(2, 0, 14, 13, "stone0").ellipse(3, 4, 12, 10, "zinc1").ellipse(3, 1, 12, 11, "zinc3").bevel("zinc5", "zinc2", "zinc3")
    return picture


def cracks():
    picture = Picture(16, 20)
    lines = ([(8, 1), (6, 5), (9, 9), (7, 13), (8, 18)], [(9, 9), (12, 10), (14, 14)], [(7, 13), (4, 12), (1, 15)], [(6, 5), (2, 4)], [(9, 8), (13, 4)])
    for dx, paint in ((1, "stone6"), (0, "stone0")):
        for line in lines:
            picture.line([(x + dx, y + dx) for x, y in line], paint, 1 if dx or line is not lines[0] else 2)
    return picture.rect(7, 9, 3, 3, "stone0").dot(8, 10, "crystal3")


def flame(width, height, phase, tongues=1):
    picture = Picture(width, height)
    x, y = picture.coordinates()
    up = 1 - (y + .5) / height
    heat = np.full(x.shape, -1.)
    for i in range(tongues):
        tall = .85 + .15 * sin(phase + i * 2.4) - .25 * abs(i - (tongues - 1) / 2)
        middle = width * (i + 1) / (tongues + 1) + np.sin(up * 5 - phase + i * 2) * up * 1.5
        wide = width / (tongues + 1) * np.minimum(1.1, .6 + up * 3)
        heat = np.maximum(heat, 1 - (up / tall) ** 1.6 - abs(x + .5 - middle) / wide * .9)
    for least, paint in ((0, "fire1"), (.2, "fire2"), (.45, "fire3"), (.7, "fire4")):
        picture.fill(heat > least, paint)
    return picture


def cobweb():
    picture = Picture(16, 16)
    spokes = [(cos(turn), sin(turn)) for turn in (0, .5, 1.05, pi / 2)]
    for far in (5, 9, 13):
        picture.line([(x * far, y * far) for x, y in spokes], "zinc5/90")
    for x, y in spokes:
        picture.line([(0, 0), (x * 15, y * 15)], "zinc5/140")
    return picture


def start():
    picture = Picture(30, 24).ellipse(0, 0, 30, 24, "stone0/90").ellipse(1, 1, 28, 22, "crust4/110").ellipse(2, 2, 26, 20, "stone0/50")
    return picture.polygon([(15, 3), (17, 10), (25, 12), (17, 14), (15, 20), (12, 14), (4, 12), (12, 10)], "crust4/90")


def draw(sheet):
    sheet.add("crystal", [gem(i * pi / 18) for i in range(6)], 7)
    sheet.add("chest_locked", chest(0, True))
    sheet.add("chest_ready", [chest(lid, False) for lid in (0, 1, 2, 1)], [24, 5, 12, 5])
    sheet.add("chest_open", chest(7, False))
    sheet.add("door", [door("wood", "zinc"), door("zinc", "crust")])
    sheet.add("door_side", [door_side("wood", "zinc"), door_side("zinc", "crust")])
    sill = Picture(16, 16).rect(0, 5, 16, 6, "stone0/150").rect(0, 7, 16, 2, "crust1")
    sheet.add("sill", [sill, sill.turned(90)])
    sheet.add("symbol", [symbol(rows, paint) for paint, rows in SYMBOLS])
    sheet.add("symbol_spent", [symbol(rows, "zinc3") for _, rows in SYMBOLS])
    sheet.add("switch", [switch(True), switch(False)])
    sheet.add("cracks", cracks())
    sheet.add("flame", [flame(7, 10, i * pi / 3) for i in range(6)], 5)
    sheet.add("fire", [flame(12, 14, i * pi / 4, 2) for i in range(8)], 5)
    sheet.add("cobweb", [cobweb(), cobweb().flipped(), cobweb().upside_down(), cobweb().flipped().upside_down()])
    sheet.add("start", start())
    sheet.add("door_icon", door("zinc", "crust").paste(symbol(*SYMBOLS[1][::-1]), 3, 7))
    sheet.add("switch_icon", switch(True).paste(symbol(*SYMBOLS[1][::-1]), 4, 1))
    sheet.add("cracked_icon", Picture(16, 20, "stone3").rect(0, 0, 16, 7, "stone5").paste(cracks()))
