"""The room's back wall, in pencil and wash so that it is never taken for ink, and the works around it."""
import math
import random

import numpy as np
from kit import Picture, mix

from ._ink import Pen, blot, hatch, noise

WIDTH, HEIGHT = 480, 272
WINDOW = (168, 30, 144, 52)


def paper():
    picture = Picture(WIDTH, HEIGHT, "ink7")
    x, y = picture.coordinates()
    # The lamp is at the upper left, and the wash deepens away from it.
    away = np.hypot((x - 205) / 330, (y - 95) / 215)
    wash = away + (noise(WIDTH, HEIGHT, 34, 1) - .5) * .26 + (noise(WIDTH, HEIGHT, 1.5, 2, 9) - .5) * .13
    picture.fill(wash > .42, "ink6/90")
    picture = Picture(WIDTH, HEIGHT, "ink7").paste(picture.fill(wash > .58, "ink6/175").fill(wash > .74, "ink6"))
    hatch(picture, wash > .93, "ink5", 5, 1, 3, .6)
    lines = Picture(WIDTH, HEIGHT)
    pen = Pen(lines, "ink4/52", 4, .55)
    for row in range(48, HEIGHT, 48):
        pen.line([(0, row), (WIDTH, row)])
        for column in range(48 * (row // 48 % 2), WIDTH, 96):
            pen.line([(column, row - 48), (column, row)])
            lines.dot(column + 4, row - 4, "ink3/90").dot(column - 4, row - 4, "ink3/90")
    lines.fill(noise(WIDTH, HEIGHT, 1, 5) > .965, "ink3/48")
    return picture.paste(lines)


def window(pen):
    x, y, width, height = WINDOW
    pen.box(x - 5, y - 5, width + 10, height + 10, "ink6", 4).box(x, y, width, height, "ink8")
    for lamp in (x + 36, x + 108):
        pen.line([(lamp, y), (lamp, y + 5)]).shape([(lamp - 6, y + 9), (lamp - 2, y + 5), (lamp + 2, y + 5), (lamp + 6, y + 9)], "ink6")


def pipe(pen, points):
    pen.line(points, 7).line(points, 5, "ink6")
    pen.line([(x - 1, y - 1) for x, y in points], 1, "ink7")
    for x, y in points[1:-1]:
        pen.box(x - 5, y - 5, 10, 10, "ink6", 0)


def gauge(pen, x, y, radius, turn):
    pen.ring(x, y, radius + 2, "ink6").ring(x, y, radius, "ink8")
    for i in range(7):
        angle = math.radians(150 + 40 * i)
        pen.picture.dot(x + (radius - 2) * math.cos(angle), y + (radius - 2) * math.sin(angle), pen.paint)
    pen.line([(x, y), (x + (radius - 3) * math.cos(turn), y + (radius - 3) * math.sin(turn))])


def scribble(pen, x, y, width, rows):
    for row in range(rows):
        at, end = x, x + width * pen.luck.uniform(.65, 1)
        while at < end - 3:
            word = min(pen.luck.randint(5, 13), end - at)
            pen.line([(at + i, y + row * 5 + i % 4 // 2) for i in range(0, int(word), 2)] + [(at + word, y + row * 5)])
            at += word + 4


def specimen_chart(pen):
    pen.shape([(58, 104), (122, 101), (125, 176), (116, 183), (61, 184)], "ink7").ring(90, 105, 1.5)
    pen.ring(86, 135, 15, "ink8", squash=.75).ring(82, 135, 3, "ink5", squash=1.4).ring(93, 135, 3, "ink5", squash=1.4)
    pen.line([(85, 124), (82, 116)]).ring(81, 114, 2.5).line([(80, 146), (79, 159), (76, 159)])
    pen.line([(91, 146), (92, 159), (95, 159)]).line([(80, 154), (91, 154)]).line([(80, 148), (73, 152)]).line([(91, 148), (98, 152)])
    pen.line([(112, 113), (112, 159)]).line([(109, 113), (115, 113)]).line([(109, 159), (115, 159)])
    scribble(pen, 66, 166, 50, 3)


def graph(pen):
    pen.shape([(356, 122), (418, 125), (416, 172), (354, 170)], "ink7").ring(387, 127, 1.5)
    pen.line([(362, 130), (361, 163), (410, 165)])
    pen.line([(362, 160), (371, 153), (378, 157), (388, 145), (394, 149), (408, 132)]).line([(403, 133), (408, 132), (408, 138)])
    pen.shape([(408, 160), (436, 157), (439, 188), (411, 191)], "ink7")
    scribble(pen, 414, 165, 21, 5)


def hatchway(pen):
    """The way that Xylo came in, with no handle on this side."""
    pen.ring(240, 186, 41, "ink6").ring(240, 186, 33, "ink7").ring(240, 186, 11, "ink6").ring(240, 186, 7)
    for i in range(12):
        pen.picture.rect(240 + 37 * math.cos(i * math.pi / 6), 186 + 37 * math.sin(i * math.pi / 6), 2, 2, pen.paint)
    for i in range(6):
        turn = i * math.pi / 3
        pen.line([(240 + r * math.cos(turn + bend), 186 + r * math.sin(turn + bend)) for r, bend in ((11, 0), (22, .5), (33, .75))])


def test_wing(pen):
    pipe(pen, [(0, 62), (64, 62), (64, 30), (134, 30), (134, 0)])
    pipe(pen, [(352, 0), (352, 66), (448, 66), (448, 104), (480, 104)])
    pipe(pen, [(30, 272), (30, 208), (150, 208), (150, 272)])
    pipe(pen, [(332, 272), (332, 214), (480, 214)])
    for x, y, radius, turn in ((100, 30, 9, 4), (386, 66, 11, 5.4), (414, 66, 7, 3.4), (92, 208, 8, 5)):
        gauge(pen, x, y, radius, turn)
    for part in (window, specimen_chart, graph, hatchway):
        part(pen)


def shaded(pen, mask, paint="ink4", every=3):
    hatch(pen.picture, mask, paint, every, 1, every, .8)


def boiler_house(pen):
    x, y = pen.picture.coordinates()
    pen.picture.rect(0, 0, WIDTH, HEIGHT, "ink5")
    for row in range(0, HEIGHT, 12):
        pen.line([(0, row), (WIDTH, row)], paint="ink6")
        for column in range(row % 24, WIDTH, 24):
            pen.line([(column, row), (column, row + 12)], paint="ink6")
    pipe(pen, [(0, 40), (480, 40)])
    for middle in (88, 240, 392):
        pipe(pen, [(middle, 90), (middle, 40), (middle, 0)])
        pen.ring(middle, 110, 52, "ink7", squash=.7).box(middle - 52, 110, 104, 165, "ink7", 0)
        shaded(pen, (x > middle + 28) & (x < middle + 52) & (y > 110))
        for band in (112, 160, 232):
            pen.box(middle - 54, band, 108, 7, "ink6", 0)
            for rivet in range(middle - 48, middle + 52, 12):
                pen.picture.rect(rivet, band + 3, 2, 2, "ink3")
        gauge(pen, middle - 20, 138, 12, middle)
        pen.ring(middle + 20, 138, 10, width=2).line([(middle + 10, 138), (middle + 30, 138)]).line([(middle + 20, 128), (middle + 20, 148)])
        pen.box(middle - 28, 182, 56, 38, "ink4")
        for bar in range(middle - 22, middle + 24, 10):
            pen.box(bar, 188, 4, 26, "ink7", 0)


def leaf(pen, x, y, turn, length):
    def at(along, out):
        return (x + length * (along * math.cos(turn) - out * math.sin(turn)), y + length * (along * math.sin(turn) + out * math.cos(turn)))
    pen.shape([at(0, 0), at(.3, .2), at(.7, .17), at(1, 0), at(.7, -.17), at(.3, -.2)], "ink6").line([at(0, 0), at(.85, 0)])


def garden(pen):
    pen.picture.rect(0, 0, WIDTH, HEIGHT, "ink8")
    for middle in range(80, WIDTH, 160):
        pen.ring(middle, 100, 76, width=2).ring(middle, 100, 34)
        pen.picture.rect(middle - 78, 101, 157, 80, "ink8")
        for i in range(1, 8):
            pen.line([(middle + r * math.cos(i * math.pi / 8), 100 - r * math.sin(i * math.pi / 8)) for r in (34, 76)])
        for column in range(middle - 76, middle + 77, 38):
            pen.line([(column, 100), (column, HEIGHT)], 1 + (abs(column - middle) == 76))
    for row in (100, 150, 200):
        pen.line([(0, row), (WIDTH, row)])
    for root, height in ((36, 150), (118, 90), (168, 128), (305, 84), (362, 164), (446, 116)):
        stem = [(root + 9 * math.sin(up / 26 + root), 236 - up) for up in range(0, height, 13)]
        pen.line(stem, 2)
        for i, (x, y) in enumerate(stem[1:]):
            leaf(pen, x, y, -math.pi / 2 + (1.1 if i % 2 else -1.1), 40 - 2 * i)
        pen.shape([(root - 18, 222), (root + 18, 222), (root + 13, 250), (root - 13, 250)], "ink5")
    for root in range(14, WIDTH, 43):
        vine = [(root + 4 * math.sin(down / 9), down) for down in range(0, 34 + root * 7 % 50, 9)]
        pen.line(vine)
        for i, (x, y) in enumerate(vine):
            leaf(pen, x, y, math.pi / 2 + (.9 if i % 2 else -.9), 13)


def dynamo_hall(pen):
    x, y = pen.picture.coordinates()
    pen.picture.rect(0, 0, WIDTH, HEIGHT, "ink4")
    shaded(pen, np.hypot(x - 240, y - 150) > 128, "ink3", 5)
    pen.ring(240, 150, 122, "ink6").ring(240, 150, 112, "ink7").ring(240, 150, 70, "ink6").ring(240, 150, 20, "ink8").ring(240, 150, 8)
    for i in range(16):
        turn = i * math.pi / 8
        def at(out, side):
            return 240 + out * math.cos(turn + side), 150 + out * math.sin(turn + side)
        pen.shape([at(76, -.13), at(106, -.13), at(106, .13), at(76, .13)], "ink5").line([at(20, 0), at(70, 0)], 1 + i % 2)
        for out in range(80, 106, 5):
            pen.line([at(out, -.13), at(out, .13)], paint="ink7")
    for side in (58, 422):
        pen.box(side - 34, 170, 68, 80, "ink6")
        for i in range(3):
            gauge(pen, side - 21 + 21 * i, 188, 7, side + 2 * i)
            pen.box(side - 24 + 21 * i, 208, 6, 26, "ink7", 0).ring(side - 21 + 21 * i, 211 + i * side % 20, 4, "ink4")
        for disc in range(160, 84, -9):
            pen.ring(side, disc, 15, "ink7", squash=.3)
        pen.ring(side, 68, 17, "ink8")
    for sag in (14, 34):
        pen.line([(58 + i * 364 / 14, 52 - sag * math.sin(i * math.pi / 14) + i % 2 * 9) for i in range(15)], 2, "ink8")


def shaft(pen):
    """Daylight, and Paris, at the top of it."""
    x, y = pen.picture.coordinates()
    pen.picture.rect(0, 0, WIDTH, 96, "ink8").rect(0, 96, WIDTH, HEIGHT, "ink5")
    for left in range(0, WIDTH, 34):
        top = 62 + left * 13 % 17
        pen.shape([(left, 96), (left, top + 8), (left + 6, top), (left + 28, top), (left + 34, top + 8), (left + 34, 96)], "ink7")
    pen.shape([(296, 96), (313, 62), (320, 20), (327, 62), (344, 96), (330, 96), (320, 80), (310, 96)], "ink5").ring(150, 38, 13, "ink7")
    for row in range(100, HEIGHT, 20):
        for left in range(-(row % 40), WIDTH, 40):
            pen.box(left + 2, row, 36, 16, "ink6", 0)
    shaded(pen, (y > 96) & (abs(x - 240) < (y - 40) / 2), "ink8", 2)


def wall(furnish):
    picture, sketch = paper(), Picture(WIDTH, HEIGHT)
    furnish(Pen(sketch, "ink4", 6, .5))
    sketch.pixels[..., 3] = sketch.pixels[..., 3] * .5
    picture.paste(sketch)
    luck = random.Random(8)
    for seed in range(9):
        picture.paste(blot(14, luck.uniform(1, 3.5), seed, "ink3/40", .8), luck.randrange(WIDTH), luck.randrange(HEIGHT))
    return picture


def depth():
    """The red at the foot of a pit, as hatching that thickens."""
    picture = Picture(WIDTH, 34)
    x, y = picture.coordinates()
    dark = y / 31 + (noise(WIDTH, 34, 4, 9, 3) - .5) * .22
    for level, paint in ((.1, "ink5/120"), (.26, "ink5"), (.44, "ink4"), (.56, "red2"), (.7, "red1"), (.86, "red0")):
        picture.fill((dark > level) | ((dark > level - .1) & ((x + y) % 3 == 0)), paint)
    return picture


def watcher(kind, look, jot):
    """One of those behind the glass, looking left, down or right."""
    picture = Picture(32, 38)
    top = (3, 10, 6)[kind]
    picture.ellipse(3, top + 15, 26, 44, "ink6").ellipse(10, top, 12, 15, "ink5")
    picture.polygon([(12, top + 16), (16, top + 25), (20, top + 16)], "ink8").line([(16, top + 17), (16, 37)], "ink5")
    if kind == 0:
        for side in (-1, 1):
            picture.polygon([(16 + side * 4, top + 1), (16 + side * 10, top), (16 + side * 8, top + 3),
                             (16 + side * 10, top + 6), (16 + side * 5, top + 7)], "ink5")
    elif kind == 1:
        picture.ellipse(13, top - 5, 7, 7, "ink5").ellipse(9, top - 1, 14, 10, "ink5")
    else:
        picture.polygon([(11, top + 10), (16, top + 20), (20, top + 10)], "ink5")
    for x in (11, 17):
        picture.ellipse(x + look, top + 5, 4, 4, "ink8").dot(x + look * 2 + 2 - (look > 0), top + 7, "ink4")
    if kind != 0:
        picture.polygon([(5, 28), (15, 27), (16, 37), (6, 37)], "ink5").line([(17 + jot, 31), (21 + jot, 26 + jot)], "ink4")
    return picture.recoloured(lambda paint: mix(paint, "ink7", .36))


def frame():
    """The riveted hoop that holds the room, over the works."""
    picture = Picture(WIDTH + 20, HEIGHT + 20, "ink0").rect(1, 1, WIDTH + 18, HEIGHT + 18, "ink2")
    hatch(picture, picture.mask("ink2"), "ink1", 3, 1, 14, .6)
    pen = Pen(picture, "ink4", 15, .5).line([(1, HEIGHT + 18), (1, 1), (WIDTH + 18, 1)])
    pen.line([(WIDTH + 18, 1), (WIDTH + 18, HEIGHT + 18), (1, HEIGHT + 18)], paint="ink3")
    rivets = [(x, y) for x in range(25, WIDTH, 32) for y in (4, HEIGHT + 14)]
    for x, y in rivets + [(x, y) for y in range(17, HEIGHT + 16, 32) for x in (4, WIDTH + 14)]:
        picture.rect(x, y, 3, 3, "ink0").rect(x, y, 2, 2, "ink4")
    return picture.rect(8, 8, WIDTH + 4, HEIGHT + 4, "ink0").rect(10, 10, WIDTH, HEIGHT, None)


def gear(size, teeth, phase):
    picture = Picture(size, size)
    x, y = picture.coordinates()
    away = np.hypot(x + .5 - size / 2, y + .5 - size / 2) / (size / 2)
    turn = np.arctan2(y + .5 - size / 2, x + .5 - size / 2) / (2 * math.pi) * teeth - phase
    body = away < np.where(turn % 1 < .5, .98, .84)
    body &= ~((away > .3) & (away < .62) & (turn % 2 < 1.3)) & (away > .1)
    picture.fill(body, "ink1")
    return hatch(picture, body, "ink2", 4, 1, size, .5).bevel("ink3", "ink2")


def works():
    """What a wide window shows around the room: the frame and ducts that move its blocks."""
    picture = Picture(640, 360, "ink0")
    hatch(picture, noise(640, 360, 22, 11) > .45, "ink1", 4, 1, 12, .7)
    pen = Pen(picture, "ink2", 13, .6)
    for y in (18, 334):
        picture.rect(0, y, 640, 12, "ink0")
        pen.line([(0, y), (640, y)], paint="ink3").line([(0, y + 12), (640, y + 12)])
        pen.line([(x, y + x // 12 % 2 * 12) for x in range(0, 650, 12)])
    for x, width in ((10, 9), (23, 5), (616, 5), (629, 9)):
        pen.line([(x, 0), (x, 360)], width).line([(x, 0), (x, 360)], width - 2, "ink1")
        for y in range(50 + x % 40, 360, 88):
            pen.box(x - width // 2 - 2, y, width + 3, 5, "ink1", 0)
    for y in (100, 180, 260):
        for x in (26, 560):
            pen.box(x, y - 3, 54, 6, "ink1", 0).box(x + 44 * (x < 99), y - 10, 10, 20, "ink1", 0)
    return picture


def draw(sheet):
    back = sheet.sibling("lab_wall")
    back.add("wall", [wall(part) for part in (test_wing, boiler_house, garden, dynamo_hall, shaft)])
    back.add("depth", depth())
    back.add("works", works())
    back.add("frame", frame())
    back.add("watcher", [watcher(kind, look, jot) for kind in range(3) for look in (-1, 0, 1) for jot in (0, 1)])
    back.add("gear", [gear(56, 12, i / 4) for i in range(8)])
    back.add("cog", [gear(34, 8, -i / 4) for i in range(8)])
    tallies = [Picture(16, 12) for _ in range(5)]
    for count, tally in enumerate(tallies):
        pen = Pen(tally, "ink4/130", 3, .7)
        for stroke in ([(2, 1), (2, 10)], [(5, 1), (5, 10)], [(8, 1), (8, 10)], [(11, 1), (11, 10)], [(0, 8), (14, 3)])[:count + 1]:
            pen.line(stroke)
    back.add("tally", tallies)
