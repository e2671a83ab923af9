"""Kegs, traps, bombs and their fireballs."""
import numpy as np

from kit import Picture

from ._model import Model, add_icon, skin


def keg(hot=0, spark=0):
    """Red, so that it is not taken for the barrels that are scenery."""
    dark, body, light = (("red1", "red2", "red3"), ("red2", "red4", "fire4"))[hot]
    picture = Picture(22, 28).ellipse(4, 7, 14, 15, body).rect(5, 8, 12, 11, body).ellipse(5, 16, 12, 6, body)
    x, y = picture.coordinates()
    picture.fill(picture.mask() & (x > 13), dark).fill(picture.mask() & (x > 5) & (x < 8), light)
    sag = (abs(x - 10.5) < 4).astype(int)
    picture.fill(picture.mask() & ((y == 10 + sag) | (y == 18 + sag)), "zinc1")
    picture.ellipse(5, 4, 12, 6, "wood2").ellipse(6, 5, 10, 4, "wood4")
    picture.polygon([(11, 12), (13, 16), (11, 17), (9, 17), (8, 15)], "fire3").rect(10, 15, 2, 2, "fire4")
    picture.line([(11, 6), (11, 4), (13, 3)], "cream5").outline()
    if spark:
        picture.rect(13 - spark, 3, 2 * spark + 1, 1, "fire3").rect(13, 3 - spark, 1, 2 * spark + 1, "fire3").dot(13, 3, "white")
    return picture


def trap(height, hole="dusk0"):
    picture = Picture(18, 26).rect(1, 5, 16, 16, "dusk0").rect(2, 6, 14, 14, "zinc2").bevel("zinc4", "zinc1", "zinc2")
    for x in (2, 15):
        for y in (6, 19):
            picture.dot(x, y, "fire3")
    for x, y in ((5, 10), (11, 10), (8, 13), (5, 17), (11, 17)):
        picture.rect(x - 1, y - 1, 4, 2, hole)
        if height:
            spike = Picture(18, 26).rect(x, y - height + 1, 2, height, "zinc4").rect(x, y - height, 1, height, "white")
            picture.paste(spike.outline() if height > 2 else spike)
    return picture


def bomb(hot, spark):
    model = Model(16, 0, 9).ball((0, 0, 0), 4, skin("red", 1, 2, 3, 4) if hot else skin("zinc", 0, 0, 1, 2, 5))
    picture = model.limb([(0, 0, 4), (1.5, 0, 7)], (.9, .6), ["cream4"]).finished()
    return picture.rect(10 - spark, 3, 2 * spark + 1, 1, "fire3").rect(10, 3 - spark, 1, 2 * spark + 1, "fire3").dot(10, 3, "white")


def fireball(side):
    frames = []
    for age in np.linspace(0, 1, 7):
        picture = Picture(side, side)
        x, y = (each - (side - 1) / 2 for each in picture.coordinates())
        turn = np.arctan2(y, x)
        far = np.hypot(x, y) / (side / 2) * (1.1 - .06 * np.cos(turn * 9 + age * 3) - .04 * np.cos(turn * 5))
        outer, inner = .7 + .3 * age ** .5, age * 1.25 - .35
        thick = picture.dither(1.6 - age * 1.2)
        for depth, tone in ((0, "fire1"), (.1, "fire2"), (.22, "fire3"), (.36, "fire4"), (.5, "white")):
            picture.fill((far < outer - depth) & (far > inner + depth / 3) & thick, tone)
        frames.append(picture)
    return frames


def draw(sheet):
    kegs, traps = sheet.sibling("keg"), sheet.sibling("trap")
    kegs.add("idle", keg())
    kegs.add("warn", [keg(0, 2), keg(0, 1), keg(1, 2), keg(1, 1)], 12)
    kegs.add("bomb", [bomb(0, 2), bomb(0, 1)], 4)
    kegs.add("bomb_hot", [bomb(1, 2), bomb(1, 1)], 4)
    kegs.add("fireball", fireball(86))
    kegs.add("fireball_small", fireball(58))
    traps.add("idle", trap(0))
    traps.add("warn", [trap(0, "red2"), trap(1, "red3"), trap(2, "fire3")], 12)
    traps.add("attack", [trap(height, "red1") for height in (8, 7, 7, 7, 7, 7, 7, 4)], 4)
    add_icon(kegs, "idle")
    add_icon(traps, "attack", 1)
