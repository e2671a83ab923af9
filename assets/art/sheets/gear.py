"""The raiders' abilities, missiles and pings."""
from math import pi, sin

import numpy as np

from kit import Picture, grid

from .raiders.weapons import COLOURS, WEAPONS
from .ruins.effects import burst, pointing, slot
from .ruins.things import flame

# A raider's fire is blue, so that it is never taken for the kind that hurts them.
COLD = {"fire1": "blue2", "fire2": "blue3", "fire3": "blue5", "fire4": "white"}


def polar(side):
    picture = Picture(side, side)
    x, y = (each - (side - 1) / 2 for each in picture.coordinates())
    return picture, np.hypot(x, y), np.arctan2(y, x)


def banner(phase):
    picture = Picture(22, 36).rect(3, 3, 1, 31, "wood4").rect(4, 3, 1, 31, "wood2").rect(2, 1, 4, 3, "crust4").dot(2, 1, "crust5")
    for x in range(15):
        top, notch = 5 + round(sin(phase - x * .6) * min(x, 5) / 4), max(0, x - 10)
        picture.rect(5 + x, top, 1, 12, "red2" if sin(phase - x * .6 + 1) > -.3 else "red1").dot(5 + x, top, "crust4").dot(5 + x, top + 11, "crust3")
        picture.rect(5 + x, top + 6 - notch, 1, 2 * notch, None)
        if 2 <= x <= 8:
            picture.rect(5 + x, top + 4 + (x in (2, 8)), 1, 4 - 2 * (x in (2, 8)), "crust5" if x % 2 else "crust4")
    return picture.outline()


def dome(phase):
    picture, far, turn = polar(70)
    picture.fill(far < 34, "blue4/30").fill((far < 34) & (far > 29) & picture.dither((far - 29) / 6), "blue4/110")
    picture.fill((far < 34) & (far > 32.7), "blue5").fill((far < 34) & (far > 31.8) & (np.sin(turn * 3 - phase) > .75), "white")
    return picture.fill((abs(far - 26) < .8) & (abs(turn + 2.3) < .35), "white/150")


def ring(side, paint, rays=0, count=7):
    frames = []
    for age in np.linspace(0, 1, count):
        picture, far, turn = polar(side)
        edge = side / 2 * (.25 + .75 * age ** .5)
        picture.fill((far < edge) & (far > edge - 3.4 + 2.4 * age), paint)
        if rays:
            picture.fill((far < edge) & (far > edge * age) & (abs(np.sin(turn * rays / 2)) * far < 9 * (1 - far / edge) + 2), "white")
        frames.append(picture)
    return frames


def bolt(picture, along, across):
    picture.fill((abs(along) < 7) & (across < .7), "wood5").fill((along > 4) & (across < (9.5 - along) * .45), "zinc6")
    picture.fill((along < -4) & (along > -8) & (across < 1.7), "red3").outline()
    return picture.fill(~picture.mask() & (along < -8) & (across < .7), "white/110")


def grenade(lit):
    picture = Picture(12, 14).ellipse(1, 4, 9, 9, "crystal2").bevel("crystal4", "crystal1").rect(3, 6, 2, 1, "zinc6").rect(5, 3, 2, 2, "crust3").outline()
    return picture.rect(6, 1, 2, 2, "white" if lit else "fire2").dot(8 + lit, lit, "fire3")


def jet(phase):
    picture, far, turn = polar(13)
    for size, tone in ((6, "blue3"), (4.4, "blue5"), (2.4, "white")):
        picture.fill(far < size * (.85 + .15 * np.sin(turn * 3 + phase)), tone)
    return picture


def emblems():
    flag = banner(0).crop(1, 0, 20, 18)
    shield = Picture(20, 18).polygon([(3, 2), (9, 1), (16, 2), (16, 9), (10, 16), (9, 16), (3, 9)], "blue3").bevel("blue6", "blue2")
    shield.rect(9, 3, 2, 11, "blue5").rect(5, 6, 10, 2, "blue5").outline()
    star, far, turn = polar(19)
    for size, tone in ((8.6, "rose2"), (6, "rose4"), (3.6, "white")):
        star.fill(far < size * (.62 + .38 * np.cos(turn * 8)), tone)
    return [flag, shield, star.outline().crop(0, 0, 20, 18)]


def draw(sheet):
    croissant = grid(WEAPONS["croissant"][0], COLOURS).crop(-2, -5, 15, 15)
    sheet.add("croissant", [Picture.of(croissant.resized(120, 120).turned(turn).pixels[4::8, 4::8]).outline() for turn in range(0, 360, 45)], 2)
    sheet.add("bolt", pointing(41, bolt))
    sheet.add("grenade", [grenade(0), grenade(1)], 3)
    sheet.add("jet", [jet(i * pi / 2) for i in range(4)], 3)
    sheet.add("blaze", [flame(14, 14, i * pi / 4, 2).recoloured(COLD).crop(0, 0, 14, 18) for i in range(8)], 4)
    sheet.add("blast", burst(72, "white", "crystal3"))
    sheet.add("banner", [banner(i * pi / 3) for i in range(6)], 6)
    sheet.add("dome", [dome(i * pi / 3) for i in range(6)], 4)
    sheet.add("shove", ring(84, "blue5"))
    sheet.add("flare", ring(160, "rose4", 12))
    sheet.add("ability", emblems())
    sheet.add("ability_slot", [slot("stone3", "stone2", "dusk1"), slot("crystal4", "crystal2", "crystal0")])
    sheet.add("ripple", ring(26, "white", count=6), 6)
    sheet.add("pin", grid("wwwwwww .wwwww. .wwwww. ..www.. ..www.. ...w...", "w=white").crop(-1, -1, 9, 8).outline())
    sheet.add("cross", grid("yy.yy yyyyy .yyy. yyyyy yy.yy", "y=fire3").crop(-1, -1, 7, 7).outline())
