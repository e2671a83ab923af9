"""Shots, flashes, stains and markers. What points somewhere has 32 frames, clockwise from the right."""
from math import cos, pi, sin

import numpy as np

from kit import Picture

from ..dungeon._paving import chance

TEAM = ("fire3", "blue4", "leaf4", "rose2")


def pointing(side, paint):
    """`paint` takes a picture, and each pixel's place along the direction and across it."""
    frames = []
    for turn in np.arange(32) * pi / 16:
        picture = Picture(side, side)
        x, y = (each - (side - 1) / 2 for each in picture.coordinates())
        frames.append(paint(picture, x * cos(turn) + y * sin(turn), abs(y * cos(turn) - x * sin(turn))))
    return frames


def tracer(length, radius, *tones):
    def paint(picture, along, across):
        for i, tone in enumerate(tones):
            kept = 1 - i / len(tones)
            wide = max(radius * kept, .6)
            picture.fill(np.where(along > 0, np.hypot(along, across) < wide, across < wide * (1 + along / length / kept)), tone)
        return picture

    return pointing(2 * length + 1, paint)


def shard(tones, trail):
    def paint(picture, along, across):
        picture.fill(abs(along) / 8 + across / 4.4 < 1, tones[1])
        picture.fill(picture.mask() & (along > 0), tones[2]).fill(abs(along - 1) / 5 + across / 1.5 < 1, tones[3]).outline(tones[0])
        return picture.fill(~picture.mask() & (along < 0) & (across < 3.5 + along / 5) & trail, tones[2] + "/140")

    return pointing(37, paint)


def muzzle(outer, inner):
    def paint(picture, along, across):
        for size, tone in ((1, outer), (.65, inner), (.35, "white")):
            picture.fill((abs(along - 4 * size) / 7 + across / 3.4 < size) | (abs(along - across * .5) / 2.2 + across / 7 < size), tone)
        return picture

    return pointing(25, paint)


def arrow(picture, along, across):
    return picture.fill((across < (5 - along) * .62) & (along > -1.5 - across * .5), "white").outline()


def chevron(picture, along, across):
    return picture.fill((abs(along + across * .8 - 2) < 1.3) & (across < 4.6), "white")


def orb(size, *tones):
    picture = Picture(11, 11)
    for i, tone in enumerate(tones):
        picture.ellipse(5.5 - size / 2 + i, 5.5 - size / 2 + i, size - 2 * i, size - 2 * i, tone)
    return picture


def spit(phase):
    wide, tall = 7 + sin(phase) * 1.3, 7 - sin(phase) * 1.3
    picture = Picture(11, 11).ellipse(5.5 - wide / 2, 5.5 - tall / 2, wide, tall, "leaf4").bevel("leaf5", "leaf3")
    return picture.rect(4, 4, 2, 1, "white").outline("leaf0")


def burst(side, core, edge):
    frames = []
    for age in np.linspace(0, 1, 5):
        picture = Picture(side, side)
        x, y = (each - (side - 1) / 2 for each in picture.coordinates())
        far = np.hypot(x, y) / (side / 2) * (1.25 - .25 * np.cos(np.arctan2(y, x) * 7 + 1))
        outer, inner = .55 + .45 * age ** .6, age * 1.2 - .3
        frames.append(picture.fill((far < outer) & (far > inner), edge).fill((far < outer - .16) & (far > inner + .08), core))
    return frames


def wave(side, paint):
    frames = []
    for age in np.linspace(0, 1, 8):
        wide, band = side * (.2 + .8 * age ** .6), 3.6 - 2.8 * age
        x, y = (side - wide) / 2, (side - wide) * .4
        frames.append(Picture(side, round(side * .8)).ellipse(x, y, wide, wide * .8, paint)
                      .ellipse(x + band, y + band, wide - 2 * band, wide * .8 - 2 * band, None))
    return frames


def stain(seed, paint):
    picture, random = Picture(24, 18), chance(seed)
    for size in (9, 7, 5, 3, 3, 2, 2, 2):
        spread = 10 - size
        picture.ellipse(12 + random.uniform(-spread, spread) - size / 2, 9 + random.uniform(-spread, spread) * .7 - size * .4, size, size * .8, paint)
    return picture


def badge(slot):
    """A teammate's mark: a shape as well as a colour."""
    picture = Picture(9, 9)
    x, y = (each - 4 for each in picture.coordinates())
    shape = (np.hypot(x, y) < 3.3, np.maximum(abs(x), abs(y)) < 3, (abs(x) * 2 <= 3 - y + .5) & (y > -4) & (y < 4), abs(x) + abs(y) < 4)[slot]
    return picture.fill(shape, TEAM[slot]).dot(3, 3, "white").outline()


def slot(edge, shade, fill):
    picture = Picture(26, 24).rect(1, 0, 24, 24, "dusk0").rect(0, 1, 26, 22, "dusk0").rect(1, 1, 24, 22, edge)
    return picture.bevel(edge, shade, edge).rect(2, 2, 22, 20, fill)


def draw(sheet):
    sheet.add("bullet", tracer(10, 1.7, "fire2", "fire4", "white"))
    sheet.add("slug", tracer(14, 2.4, "fire2", "fire3", "white"))
    sheet.add("pellet", tracer(6, 1.4, "fire3", "white"))
    sheet.add("bolt", tracer(26, 4.4, "crystal1", "crystal2", "crystal3", "white"))
    sheet.add("ember", [orb(size, "red0", "red2", "red4", "white") for size in (9, 8)], 3)
    sheet.add("spit", [spit(i * pi / 2) for i in range(4)], 4)
    sheet.add("shard", shard(("dusk0", "red2", "rose2", "rose4"), False))
    sheet.add("shard_returned", shard(("crystal0", "crystal2", "crystal3", "white"), True))
    sheet.add("muzzle", muzzle("fire2", "fire4"))
    sheet.add("muzzle_cold", muzzle("crystal2", "crystal4"))
    sheet.add("arrow", pointing(15, arrow))
    sheet.add("chevron", pointing(13, chevron))
    sheet.add("hit", burst(13, "white", "fire3"))
    sheet.add("pop", burst(27, "white", "rose3"))
    sheet.add("blast", burst(41, "fire4", "fire2"))
    sheet.add("shatter", burst(35, "white", "crystal3"))
    sheet.add("wave", wave(56, "fire4"))
    sheet.add("shock", wave(150, "crystal4"))
    sheet.add("dust", [Picture(9, 9).ellipse(4.5 - size / 2, 4.5 - size / 2, size, size, f"stone5/{alpha}")
                       for size, alpha in ((3, 150), (5, 130), (7, 90), (8, 45))])
    sheet.add("bubble", [orb(size, "leaf5", None) for size in (3, 3, 5, 5)])
    sheet.add("plus", [Picture(5, 5).rect(2 - arm, 2, 2 * arm + 1, 1, "leaf5").rect(2, 2 - arm, 1, 2 * arm + 1, "leaf5") for arm in (1, 2, 2, 1)])
    for name, paint in (("red", "red0/170"), ("violet", "violet0/180"), ("green", "leaf1/190"), ("soot", "stone0/150")):
        sheet.add(f"stain_{name}", [stain(seed, paint) for seed in range(4)])
    for name, wide, tall in (("small", 9, 4), ("usual", 15, 7), ("large", 22, 11), ("huge", 52, 26)):
        sheet.add(f"shadow_{name}", Picture(wide, tall).ellipse(0, 0, wide, tall, "stone0/105"))
    sheet.add("altar", Picture(22, 13).ellipse(0, 2, 22, 11, "stone1").ellipse(0, 0, 22, 11, "crust3").ellipse(1, 1, 20, 9, "stone4")
              .ellipse(4, 3, 14, 5, "stone2"))
    sheet.add("ring", [Picture(19, 11).ellipse(0, 0, 19, 11, paint).ellipse(1.4, 1, 16.2, 8.6, None) for paint in TEAM])
    sheet.add("badge", [badge(each) for each in range(len(TEAM))])
    sheet.add("slot", [slot("stone3", "stone2", "dusk1"), slot("crust5", "crust3", "dusk2")])
