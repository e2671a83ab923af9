"""Doors and switches, with a frame for each channel; the flag; the way out; and splashes."""
import math

import numpy as np
from kit import Picture, grid

from ._ink import Pen, blot, icons

SYMBOLS = """
..k.k... ..kkkk.. ...kk... kkkkkkkk kk....kk ...kk... ..kkkk.. ....kkk. k..kk..k
k.k.k... .kkkkkk. ...kk... kkkkkkkk kkk..kkk ..kkkk.. .kkkk... ...kkk.. k..kk..k
k.k.k.k. kkk..kkk ..kkkk.. kk....kk .kkkkkk. .kkkkkk. kkkk.... ..kkk... k..kk..k
kkkkk.k. kk....kk ..kkkk.. kk....kk ..kkkk.. kkkkkkkk kkk..... .kkkkkk. kk.kk.kk
kkkkkkk. kk....kk .kkkkkk. kk....kk ..kkkk.. kkkkkkkk kkk..... ...kkk.. .kkkkkk.
kkkkkk.. kkk..kkk .kkkkkk. kk....kk .kkkkkk. .kkkkkk. kkkk...k ..kkk... ...kk...
.kkkk... .kkkkkk. kkkkkkkk kkkkkkkk kkk..kkk ..kkkk.. .kkkkkk. .kk..... ...kk...
.kkkk... ..kkkk.. kkkkkkkk kkkkkkkk kk....kk ...kk... ..kkkk.. k....... ...kk...
"""
TASKS = ("..www.. .wwwww. wwkkkww wwkkkww wwkkkww .wwwww. ..www..",  # a switch, and a monster
         "w..w..w .wwwww. wkwwwkw wkkwkkw wwwwwww .wwwww. .w.w.w.")


def door(symbol):
    picture = Picture(16, 16, "ink0").rect(2, 1, 12, 14, "ink3").rect(2, 1, 12, 1, "ink5").rect(2, 1, 1, 14, "ink5")
    picture.rect(13, 2, 1, 13, "ink2").rect(3, 14, 11, 1, "ink2")
    return picture.paste(symbol.recoloured({"ink8": "ink1"}), 5, 5).paste(symbol, 4, 4)


def doorway():
    picture = Picture(16, 16)
    x, y = picture.coordinates()
    return picture.fill(((x == 1) | (x == 14)) & (y % 4 < 2), "ink4")


def switch(symbol, pressed):
    picture = Picture(18, 18)
    if pressed:
        picture.ellipse(1, 1, 16, 16, "ink4").ellipse(2, 2, 14, 14, "ink6")
        return picture.paste(symbol.recoloured({"ink0": "ink4"}), 5, 5)
    picture.ellipse(0, 0, 18, 18, "ink0").ellipse(2, 2, 14, 14, "ink6").ellipse(2, 2, 13, 13, "ink8")
    return picture.paste(symbol, 5, 5)


def plate(symbol, sunk):
    """A floor plate under its channel's sign."""
    picture = Picture(26, 30).paste(switch(symbol, sunk), 4, 0)
    top = 27 if sunk else 24
    return picture.rect(3, top, 20, 6, "ink0").rect(4, top + 1, 18, 2, "ink8").rect(0, 28, 26, 2, "ink0")


def hatchway():
    picture = Picture(30, 38).ellipse(1, 1, 28, 26, "ink2").rect(1, 14, 28, 24, "ink2")
    picture.ellipse(4, 4, 22, 20, "blue5").rect(4, 14, 22, 24, "blue5").ellipse(15, 7, 7, 7, "fire4")
    picture.ellipse(5, 17, 11, 5, "white").ellipse(8, 14, 6, 5, "white").rect(4, 32, 22, 6, "leaf4")
    return picture.outline("ink0")


def dial(share):
    """The ring that closes while a gift is being chosen."""
    picture = Picture(35, 35)
    x, y = picture.coordinates()
    away, turn = np.hypot(x - 17, y - 17), np.arctan2(17 - x, y - 17) / (2 * math.pi) + .5
    return picture.fill((away > 14) & (away < 16.5) & (turn <= share), "ink8").outline("ink0")


def cloth(phase):
    picture = Picture(22, 18)
    x, y = picture.coordinates()
    sway = np.sin(x / 3.2 - phase * 2 * math.pi) * np.minimum(x / 6, 1.6)
    row = np.round(y - 3 - sway)
    body = (x >= 1) & (x < 19 - (x > 16) * (row % 5 == 2) * 2) & (row >= 0) & (row < 12)
    picture.fill(body, "ink8").fill(body & (((x - 1) // 4 + row // 4) % 2 == 1), "ink0")
    return picture.outline("ink0")


def pole():
    picture = Picture(10, 34).rect(4, 3, 2, 29, "ink0").ellipse(2, 0, 6, 6, "ink0").rect(4, 1, 1, 2, "ink8")
    return picture.rect(2, 30, 6, 2, "ink0").rect(0, 32, 10, 2, "ink0")


def socket():
    """The pencilled place of a flag that is still to be earned."""
    picture = Picture(40, 34).line([(20, 33), (20, 3), (36, 3), (36, 14), (20, 14)], "ink3")
    x, y = picture.coordinates()
    return picture.fill((x + y) % 4 >= 2, None).rect(16, 32, 9, 2, "ink0")


def rays(phase):
    picture = Picture(64, 64)
    pen = Pen(picture, "ink3", int(phase * 8), .4)
    for i in range(12):
        turn, near = (i + phase * 2) * math.pi / 6, 19 + 3 * (i % 2)
        pen.line([(32 + r * math.cos(turn), 32 + r * math.sin(turn)) for r in (near, near + 9 - 4 * (i % 2))])
    return picture


def splat(size, age, seed):
    picture = blot(size, size * (.16 + .2 * age), seed, "red1", .75)
    if age > .3:
        picture.fill(blot(size, size * .5 * (age - .25), seed + 1).mask(), None)
    for i in range(9):
        turn, away, drop = i * 2.4 + seed, size * (.2 + .26 * age), 3.4 - 2 * age + i % 2
        picture.ellipse(size / 2 + away * math.cos(turn) - 1, size / 2 + away * math.sin(turn) - 1, drop, drop, "red1")
    return picture


def puff(age):
    picture = blot(11, 2.2 + 2 * age, 3, "ink8", .25).outline("ink3")
    return picture.fill(picture.dither(age * 1.3 - .45), None)


def draw(sheet):
    sheet.add("door", [door(symbol) for symbol in icons(SYMBOLS, "ink8")])
    sheet.add("door_icon", door(icons(SYMBOLS, "ink8")[1]))
    sheet.add("doorway", doorway())
    sheet.add("switch", [switch(symbol, False) for symbol in icons(SYMBOLS)])
    sheet.add("switch_icon", switch(icons(SYMBOLS)[1], False))
    sheet.add("switched", [switch(symbol, True) for symbol in icons(SYMBOLS)])
    sheet.add("plate", [plate(symbol, False) for symbol in icons(SYMBOLS)])
    sheet.add("plate_down", [plate(symbol, True) for symbol in icons(SYMBOLS)])
    sheet.add("hatchway", hatchway())
    sheet.add("dial", [dial((i + 1) / 16) for i in range(16)])
    sheet.add("cloth", [cloth(i / 6) for i in range(6)], 5)
    sheet.add("pole", pole())
    sheet.add("flag", Picture(26, 34).paste(pole()).paste(cloth(0), 5, 2))
    sheet.add("socket", socket())
    sheet.add("rays", [rays(i / 8) for i in range(8)], 5)
    sheet.add("splat", [splat(44, i / 5, 7) for i in range(6)])
    sheet.add("stain", [blot(30, 8, seed, "ink0/46", 1) for seed in range(4)])
    sheet.add("puff", [puff(i / 4) for i in range(5)])
    sheet.add("alarm", grid(".www. wkkkw wkkkw wkkkw .wkw. .wkw. .www. wkkkw wkkkw .www.", "k=red2 w=ink8"))
    label = Picture(16, 16)
    Pen(label, "ink0", 1, .2).box(2, 2, 11, 12, "ink8", 0).line([(5, 7), (10, 7)]).line([(5, 10), (9, 10)])
    sheet.add("label", label.rect(5, 0, 6, 4, "ink0"))
    sheet.add("task", [grid(rows, "k=ink0 w=ink7").crop(-1, -1, 9, 9).outline("ink0") for rows in TASKS])
