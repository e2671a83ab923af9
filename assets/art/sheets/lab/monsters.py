"""Three blots of red ink with eyes: the walker low and spiny, the leaper all knees, the flyer all wings."""
import math

from kit import Picture

from ._ink import BODY, LIGHT, SHADE, Pen


def eye(picture, x, y, size, mood):
    if mood == "dazed":
        picture.ellipse(x, y, size, size, "ink8")
        return picture.line([(x + 1, y + 1), (x + size - 2, y + size - 2)], "ink0").line(
            [(x + 1, y + size - 2), (x + size - 2, y + 1)], "ink0")
    picture.ellipse(x, y, size, size, "ink8")
    if mood == "wide":
        return picture.dot(x + size // 2, y + size // 2, "ink0")
    picture.rect(x + size - 3, y + size // 2 - (size > 5), 2, 2 + (size > 5), "ink0")
    return picture.polygon([(x + 1, y - 1), (x + size - 1, y - 1), (x + size - 1, y + 1)], "ink0")


def teeth(picture, x, y, count):
    for i in range(count):
        picture.rect(x + 2 * i, y, 1, 2, "ink8").dot(x + 2 * i + 1, y, "ink8")


def walker(phase, seed, mood="cross"):
    picture = Picture(28, 22)
    pen, top = Pen(picture, BODY, seed, .45), 8 + round(math.sin(phase * 4 * math.pi) * .6) + (mood == "dazed")
    for i in range(6):
        turn = math.radians(188 + i * 24)
        tip = (13.5 + 12 * math.cos(turn), top + 6 + 11.5 * math.sin(turn))
        feet = [(14 + 6 * math.cos(turn + side), top + 6 + 5 * math.sin(turn + side)) for side in (-.2, .42)]
        pen.shape([feet[0], tip, feet[1]], BODY)
    for i, x in enumerate((9, 12, 16, 19)):
        turn = (phase + i / 2) * 2 * math.pi
        picture.line([(x, 16), (x + 1 + math.cos(turn), 18), (x + 2 * math.cos(turn), 21 - max(0, -1.6 * math.sin(turn)))], BODY)
    picture.ellipse(6, top, 17, 10, BODY).line([(9, top + 3), (11, top + 1)], LIGHT).line([(9, top + 6), (12, top + 3)], SHADE)
    eye(picture, 15, top + 1, 5, mood)
    teeth(picture, 15, top + 7, 3)
    return picture.outline("ink0")


def leaper(lift, knee, foot, seed, mood="cross", stride=0):
    """`lift` is the belly's height over the ground, `knee` and `foot` the near leg's joints."""
    picture = Picture(28, 30)
    pen, top = Pen(picture, BODY, seed, .35), 29 - lift - 9
    for side in (-1, 1):
        toe = (13.5 + side * (foot + stride), 29)
        bend = (13.5 + side * knee[0], 29 - knee[1])
        pen.line([(13.5 + side * 3, top + 7), bend], 2).line([bend, toe]).line([toe, (toe[0] + side * 2, 29)])
    picture.ellipse(8, top, 12, 10, BODY).ellipse(8, top - 4, 7, 8, BODY).ellipse(14, top - 4, 7, 8, BODY)
    eye(picture, 9, top - 3, 5, mood)
    eye(picture, 15, top - 3, 5, mood)
    picture.dot(9, top + 4, LIGHT).dot(10, top + 6, SHADE)
    teeth(picture, 12, top + 4, 3)
    return picture.outline("ink0")


def flyer(beat, seed, mood="cross", sweep=0):
    """`beat` runs from -1, wings up, to 1."""
    picture = Picture(34, 28)
    pen, y = Pen(picture, BODY, seed, .35), 14 - round(beat)
    for side in (-1, 1):
        def at(out, down):
            return 16.5 + side * out * (1 - sweep * .6) - sweep * out * .55, y + down + beat * out * .62 - out * .1
        pen.shape([at(3, -2), at(9, -5), at(15, -1), at(12, -1), at(11, 2), at(8, 0), at(6, 3), at(3, 2)], BODY)
        picture.line([at(5, -1), at(9, -3)], SHADE)
    pen.shape([(14, y + 3), (16 - sweep * 7 + beat, y + 10 - sweep * 4), (19, y + 3)], BODY)
    picture.ellipse(11, y - 6, 12, 12, BODY).line([(13, y - 5), (12, y - 8)], BODY).line([(20, y - 5), (21, y - 8)], BODY)
    return eye(picture, 14, y - 3, 7, mood).outline("ink0")


def draw(sheet):
    sheet.add("walker_idle", [walker(0, seed) for seed in range(3)], 9)
    sheet.add("walker_walk", [walker(i / 6, i // 2) for i in range(6)], 5)
    sheet.add("walker_stunned", [walker(.25, seed, "dazed") for seed in range(2)], 3)
    sheet.add("leaper_idle", [leaper(3, (10, 13), 7, seed) for seed in range(3)], 9)
    sheet.add("leaper_walk", [leaper(3 + i % 3 // 2, (10, 13 + i % 3), 7, i // 2, stride=2 * math.sin(i * math.pi / 3))
                              for i in range(6)], 7)
    sheet.add("leaper_warn", [leaper(0, (11, 14 + i), 6, i, "wide").rolled(i) for i in range(2)], 3)
    sheet.add("leaper_attack", [leaper(10, (5, 6), 3, 0, "wide"), leaper(8, (8, 7), 4, 1), leaper(5, (11, 11), 9, 2)], 9)
    sheet.add("leaper_stunned", [leaper(i, (11, 7 + i), 10, i, "dazed") for i in range(2)], 12)
    beats = (-1, -.5, .3, 1, .6, -.4)
    sheet.add("flyer_idle", [flyer(beat * .5, i) for i, beat in enumerate(beats)], 6)
    sheet.add("flyer_walk", [flyer(beat, i) for i, beat in enumerate(beats)], 4)
    sheet.add("flyer_warn", [flyer(-1.1, i, "wide").rolled(i) for i in range(2)], 3)
    sheet.add("flyer_attack", [flyer(-.6, i, sweep=1) for i in range(2)], 3)
    sheet.add("flyer_stunned", [flyer(.7 + .3 * i, i, "dazed") for i in range(2)], 10)
