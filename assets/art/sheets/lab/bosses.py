"""The four bosses, and what they throw."""
import math

from kit import Picture

from ._creature import add_states, drop, modelled
from ._ink import BODY, DEEP, GLOW, LIGHT, SHADE, Pen
from .monsters import eye, teeth
from .natives import jelly


def great_blot(state, i, mood):
    picture, top = jelly(36, 34, i, {"warn": 8, "attack": 0, "stunned": 7}.get(state, 2 + i % 2))
    for x, y, size in ((10, 8, 8), (21, 5, 10), (31, 12, 6)):
        eye(picture, x, top + y, size, mood)
    picture.ellipse(13, top + 18, 21, 5 + 4 * (state == "attack"), DEEP)
    teeth(picture, 16, top + 19, 8)
    return picture.outline("ink0")


def furnace(state, i, mood):
    picture = Picture(52, 44)
    pen = Pen(picture, "ink0", i, .3)
    picture.rect(14, 4, 7, 14, "ink2").rect(12, 2, 11, 3, "ink3").ellipse(10, 13, 30, 16, BODY).rect(10, 20, 30, 18, BODY)
    modelled(picture, 4).rect(10, 24, 30, 2, SHADE).rect(22, 28, 15, 8, DEEP)
    for x in range(23, 36, 3):
        picture.rect(x, 29 + (x + i) % 3, 2, 6 - (x + i) % 3, "fire3" if state in ("warn", "attack") else GLOW)
    eye(picture, 21, 16, 7, mood)
    eye(picture, 30, 16, 7, mood)
    for x in (15, 33):
        turn = i * (state == "attack")
        pen.ring(x, 38, 5, "ink4").line([(x - 4 * math.cos(turn), 38 - 4 * math.sin(turn)), (x + 4 * math.cos(turn), 38 + 4 * math.sin(turn))])
    if state == "stunned":
        return pen.shape([(30, 11), (44, 2 + i), (48, 6 + i), (36, 15)], "ink5").picture.outline("ink0")
    pen.shape([(39, 13), (43, 15), (44, 32), (48, 43), (39, 43)], "ink5")
    for y in range(18, 42, 6):
        picture.dot(41, y, "ink8")
    return picture.outline("ink0")


def bloom(state, i, mood):
    picture = Picture(56, 56)
    pen = Pen(picture, DEEP, i, .4)
    if state in ("attack", "stunned"):
        for n in range(10):
            turn = n * math.pi / 5 + i * .06
            pen.shape([(27.5 + out * math.cos(turn + side), 27.5 + out * math.sin(turn + side)) for out, side in ((8, -.4), (18, -.3), (24, 0), (18, .3), (8, .4))], BODY if n % 2 else LIGHT)
        return eye(picture.ellipse(16, 16, 24, 24, SHADE), 20, 20, 16, "wide").ellipse(25, 25, 7, 7, "ink0").outline("ink0")
    gap = 3 + i if state == "warn" else 1
    picture.ellipse(14, 12, 28, 33, BODY).rect(27, 24, 2, 18, GLOW)
    for side in (-1, 1):
        pen.shape([(27.5, 10), (27.5 + side * 12, 14), (27.5 + side * 17, 27), (27.5 + side * 12, 39), (27.5 + side * gap, 47), (27.5 + side * (gap + 3), 28)], "ink4")
        pen.line([(27.5 + side * 6, 15), (27.5 + side * 12, 27), (27.5 + side * 8, 39)], paint="ink6")
        for y in (18, 27, 36):
            out = 17 if y == 27 else 14
            pen.shape([(27.5 + side * out, y - 2), (27.5 + side * (out + 5), y), (27.5 + side * out, y + 2)], BODY)
    return picture.outline("ink0")


def overseer(state, i, mood):
    picture = Picture(48, 48)
    for n in range(8):
        turn = n * math.pi / 4 + i * .13
        tip = (23.5 + 19 * math.cos(turn), 23.5 + 19 * math.sin(turn))
        picture.line([(23.5, 23.5), tip], "ink2", 3).ellipse(tip[0] - 2, tip[1] - 2, 5, 5, "ink8" if state == "warn" else LIGHT)
    modelled(picture.ellipse(9, 9, 30, 30, BODY), 4).ellipse(12, 16, 24, 16, "ink8")
    iris = 7 if state == "warn" else 11
    picture.ellipse(26 - iris / 2, 24 - iris / 2, iris, iris, SHADE).rect(25, 21, 2, 6, "ink0")
    if state == "stunned":
        picture.rect(13, 16, 22, 6, BODY).rect(12, 22, 24, 1, DEEP)
    return picture.outline("ink0")


def ward(phase):
    picture = Picture(56, 56).ellipse(1, 1, 54, 54, "ink0").ellipse(2, 2, 52, 52, "ink8").ellipse(4, 4, 48, 48, "ink5/120")
    x, y = picture.coordinates()
    return picture.fill(picture.mask("ink5/120") & ((x + y + phase) % 6 == 0), "ink8/200")


def flame(i):
    picture = Picture(16, 20)
    for paint, low in ((BODY, 0), (LIGHT, 6), ("fire4", 12)):
        picture.polygon([(0, 19), (0, 6 + low), (4, low + i * 2), (8, 7 + low), (12, low + 4 - i * 2), (15, 6 + low), (15, 19)], paint)
    return picture


def thorns(i):
    picture = Picture(20, 20)
    for x in (4, 10, 16):
        picture.line([(x, 0), (x - 2 + (x + i) % 4, 10), (x, 19)], BODY, 3).line([(x, x - 2), (x + 3, x - 4)], GLOW)
    return picture.outline(DEEP)


def wave(i):
    return modelled(Picture(16, 14).polygon([(1, 13), (5, 5), (9, 1 + i), (14, 3 + i), (11, 6), (14, 13)], BODY), 2).outline("ink0")


def draw(sheet):
    for paint in (great_blot, furnace, bloom, overseer):
        add_states(sheet, paint.__name__, paint)
    sheet.add("overseer_ward", [ward(phase) for phase in range(6)], 4)
    sheet.add("furnace_strike", [flame(i) for i in range(3)], 3)
    sheet.add("bloom_strike", [thorns(i) for i in range(2)], 6)
    sheet.add("overseer_strike", [Picture(12, 12, BODY).rect(2, 2, 8, 8, LIGHT).rect(4 - i, 4 - i, 4 + 2 * i, 4 + 2 * i, "ink8") for i in range(2)], 3)
    sheet.add("wave", [wave(i) for i in range(2)], 5)
    sheet.add("coal", [drop(10, "fire3"), drop(10, "fire4")], 4)
    sheet.add("petal", [drop(8), drop(8, LIGHT)], 6)
    sheet.add("glare", [drop(8, "ink8"), drop(8)], 2)
