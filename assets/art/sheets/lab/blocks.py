"""What a room is built of. A block has a frame for each set of open sides (bits: top, right, bottom, left),
in VARIANTS takes, and overhangs its cell by MARGIN."""
import math
import random

import numpy as np
from kit import Picture
from kit.picture import shifted

from ._ink import Pen, grown, hatch, noise

MARGIN, VARIANTS = 3, 6
SIZE = 16 + 2 * MARGIN


def depths(picture):
    """How far each pixel lies inside the top, right, bottom and left of the cell."""
    x, y = picture.coordinates()
    return y - MARGIN, MARGIN + 15 - x, MARGIN + 15 - y, x - MARGIN


def block(sides, seed):
    picture, luck = Picture(SIZE, SIZE), random.Random(seed)
    inside = depths(picture)
    opens = [side for side in range(4) if sides >> side & 1]
    body, nearest = np.ones((SIZE, SIZE), bool), np.full((SIZE, SIZE), 99.)
    for side, depth in enumerate(inside):
        # Feet stand on the top, so it strays least.
        rough = (noise(SIZE, SIZE, 2.6, seed + side) - .5) * (1.7 if side == 0 else 3.4) + .55
        body &= depth + rough >= 0 if side in opens else depth >= 0
        if side in opens:
            nearest = np.minimum(nearest, depth)
    for side in opens:
        if (side + 1) % 4 in opens:
            body &= inside[side] + inside[(side + 1) % 4] > 0
    picture.fill(body, "ink0")
    # Each block keeps its own face and joints, so that a wall can be seen to be made of what will slide.
    joint = np.minimum.reduce(inside) + (noise(SIZE, SIZE, 3, seed + 4) - .5) * 1.5
    face = body & (joint >= .5) & (nearest >= 2)
    picture.fill(face, "ink2" if opens else "ink1")
    if opens:
        picture.fill(face & (nearest > 5 + 11 * noise(SIZE, SIZE, 3, seed + 5)), "ink1")
        hatch(picture, face, "ink1", 3, 1, seed, .7)
        hatch(picture, face & (inside[0] + inside[3] < 15) & (nearest < 9), "ink3", 3, 1, seed + 1, .35)
    else:
        hatch(picture, face & (inside[0] + inside[3] > luck.randint(8, 24)), "ink0", 3, 1, seed, .8)
        picture.fill(face & (inside[0] == 1) & (noise(SIZE, SIZE, 2, seed + 6, 3) < .45), "ink2")
    clear = body & (nearest >= 1)
    if 3 in opens:
        picture.fill(clear & (inside[3] == 2) & (noise(SIZE, SIZE, 3, seed + 7) < .66), "ink4")
    if 0 in opens:
        dry = noise(SIZE, SIZE, 1, seed + 8, 4)
        picture.fill(clear & (inside[0] == 2), "ink4").fill(clear & (inside[0] == 2) & (dry < .6), "ink6")
        picture.fill(clear & (inside[0] == 3) & (dry < .62), "ink4").fill(clear & (inside[0] == 4) & (dry < .45), "ink3")
    if 2 in opens and seed % 3 == 1:
        picture.rect(luck.randint(6, 14), SIZE - MARGIN, 2, 1, "ink0").rect(luck.randint(6, 14), SIZE - MARGIN, 1, 3, "ink0")
    for side in opens:
        if side > 0 and luck.random() < .45:
            picture.fill((inside[side] == -3) & (inside[(side + 1) % 4] == luck.randint(2, 13)), "ink2")
    return picture


def glass(sides, seed):
    """Ruled where all else is rough: there is nothing on it to hold."""
    picture = Picture(SIZE, SIZE).rect(MARGIN, MARGIN, 16, 16, "ink4")
    inside, body = depths(picture), picture.mask()
    x, y = picture.coordinates()
    slant = (x + y - 2 * MARGIN) % 16
    picture.fill(body & (slant >= 3) & (slant <= 7), "ink5").fill(body & (slant == 10), "ink5")
    if seed % 3 == 0:
        picture.fill(body & (slant == 5) & (inside[0] > 5) & (inside[0] < 14), "ink8")
    for depth, paints in ((2, ("ink6", None, None, "ink6")), (1, ("ink8", "ink3", "ink3", "ink8")), (0, ("ink0",) * 4)):
        for side in (1, 2, 0, 3):
            if sides >> side & 1 and paints[side]:
                picture.fill(body & (inside[side] == depth), paints[side])
    return picture


def shadow():
    picture = Picture(16, 16, "ink0/34")
    x, y = picture.coordinates()
    return picture.fill((x + y) % 4 == 0, "ink0/84")


def ledge(seed):
    picture = Picture(16, 16)
    picture.rect(2, 4, 14, 3, "ink0/40").rect(6, 4, 4, 2, "ink1").rect(7, 6, 2, 2, "ink1")
    picture.rect(0, 0, 16, 4, "ink0").rect(0, 1, 16, 1, "ink4")
    x, y = picture.coordinates()
    dry = noise(16, 16, 1, seed, 3)
    return picture.fill((y == 1) & (dry < .6), "ink6").fill((y == 4) & (dry < .4), "ink0")


def crumble(seed, gone=False):
    picture = Picture(16, 16)
    if gone:
        for x in range(1, 16, 4):
            picture.rect(x, 0, 2, 1, "ink4")
        return picture
    pen = Pen(picture, "ink0", seed, .3)
    pen.shape([(0, 0), (6, 0), (4, 3), (5, 6), (2, 7), (0, 4)], "ink2")
    pen.shape([(9, 0), (14, 0), (14, 4), (12, 8), (8, 6), (7, 3)], "ink2")
    picture.rect(1, 1, 4, 1, "ink6").rect(9, 1, 5, 1, "ink6").dot(2, 3, "ink4").line([(11, 3), (10, 5)], "ink7")
    return picture.dot(4 + seed % 3, 10, "ink1").dot(11 - seed % 4, 12, "ink2").dot(7, 9, "ink2")


def spikes(seed):
    picture = Picture(16, 16)
    pen = Pen(picture, "red0", seed, .25)
    for x, top in ((2.5, 6), (12.5, 5), (7.5, 2)):
        pen.shape([(x - 2.6, 15), (x, top), (x + 2.6, 15)], "red2")
        picture.line([(x - .6, top + 5), (x - 1.4, 14)], "red4")
    return picture


def pool(phase, surface):
    """Ink deep enough to drown in."""
    picture = Picture(16, 16)
    x, y = picture.coordinates()
    wave = 1.4 * np.sin((x / 16 + phase) * 2 * math.pi)
    body = y >= 4 + wave if surface else y >= 0
    picture.fill(body, "red1").fill(body & (np.round(y - wave) % 8 == 1) & (x % 8 < 5), "red2")
    if surface:
        picture.fill(body & ~shifted(body, 0, 2), "red4").fill(body & ~shifted(body, 0, 1), "ink0")
    return picture.ellipse(4, 13 - phase * 10, 3, 3, "red3").dot(5, 14 - phase * 10, "red1")


def cracked(seed):
    picture = block(15, seed)
    picture.fill(picture.mask() & ~grown(~picture.mask(), 2), "ink3")
    pen = Pen(picture, "ink8", seed, .7)
    for arm in ([(8, 7), (9, 4)], [(15, 9), (17, 6)], [(13, 14), (15, 17)], [(7, 13), (5, 15)]):
        pen.line([(11, 11)] + arm)
    return picture


def platform(part, phase):
    """The left end, middle or right end of a girder, or all of a short one."""
    picture = Picture(16, 12)
    picture.rect(0, 0, 16, 8, "ink0").rect(0, 1, 16, 1, "ink8").rect(0, 3, 16, 3, "ink1")
    x, y = picture.coordinates()
    picture.fill((y >= 3) & (y <= 5) & ((x + y) % 8 < 4), "ink7").fill((y == 8) & (noise(16, 12, 2, part) < .4), "ink0")
    for bit, edge, hub in ((1, 0, 3), (2, 14, 7)):
        if part & bit:
            picture.rect(edge, 0, 2, 8, "ink0").dot(edge * 15 / 14, 7, None)
            picture.ellipse(hub, 6, 6, 6, "ink0").dot(hub + 2 + phase % 2, 8 + phase // 2, "ink6")
    return picture


def draw(sheet):
    for tag, paint in (("block", block), ("glass", glass)):
        sheet.add(tag, [paint(sides, 101 * sides + 10 * take) for sides in range(16) for take in range(VARIANTS)])
    sheet.add("shadow", shadow())
    sheet.add("ledge", [ledge(seed) for seed in range(4)])
    sheet.add("crumble", [crumble(seed) for seed in range(4)])
    sheet.add("crumbled", crumble(0, gone=True))
    sheet.add("spikes", [spikes(seed) for seed in range(3)], 10)
    sheet.add("pool", [pool(i / 8, True) for i in range(8)], 8)
    sheet.add("pool_deep", [pool(i / 8, False) for i in range(8)], 8)
    sheet.add("cracked", [cracked(seed) for seed in (2, 5, 8)])
    sheet.add("platform", [platform(part, phase) for part in range(4) for phase in (0, 1, 3, 2)])
    sheet.add("platform_icon", platform(3, 0))
