"""The sheet van: the mafia's corrugated getaway van, facing right, and what it throws."""
import math

from kit import Picture

from ._figure import PARTS, arm, rimmed
from .mafia import ANGRY, CALM, DAZED

WIDTH, HEIGHT, LEFT = 96, 56, 16  # the van itself is 64 by 40, in the middle of the frame's foot


def wheel(phase):
    picture = Picture(14, 14).ellipse(0, 0, 14, 14, "dusk0").ellipse(1, 1, 12, 12, "dusk2")
    picture.ellipse(3, 3, 8, 8, "zinc6").ellipse(5, 5, 4, 4, "red2").dot(6, 6, "red4")
    for turn in (0, math.pi):
        angle = phase * math.pi / 4 + turn
        picture.dot(6.5 + 3 * math.cos(angle), 6.5 + 3 * math.sin(angle), "zinc2")
        picture.dot(6.5 + 5 * math.cos(angle + 1), 6.5 + 5 * math.sin(angle + 1), "dusk4")
    return picture


def body(face=CALM, broken=False):
    shape = [(2, 2), (4, 0), (46, 0), (49, 2), (54, 16), (61, 19), (62, 32), (1, 32), (1, 3)]
    van = Picture(64, 34).polygon(shape, "violet2").bevel("violet3", "violet0")
    inside = van.mask("violet2")
    x, y = van.coordinates()
    van.fill(inside & (y > 3) & (y % 3 == 0) & ((x < 34) | (y > 18)), "violet1").fill(inside & (y > 27), "violet1")
    van.rect(4, 0, 43, 1, "violet4").rect(2, 1, 46, 2, "violet3").rect(2, 3, 47, 1, "violet0")
    van.rect(34, 4, 1, 27, "violet0").rect(35, 4, 1, 24, "violet3").rect(52, 17, 1, 8, "violet0")
    cab = Picture(64, 34).polygon([(37, 5), (48, 5), (52, 15), (37, 15)], "blue5")
    glass = cab.mask()
    cab.line([(47, 14), (50, 9)], "blue6", 2).paste(PARTS["mafia_head"][face], 35, 5).fill(~glass, None)
    van.paste(cab.outline("violet0")).rect(37, 19, 4, 1, "zinc6")
    # Their sign is a loaf in a hat.
    van.rect(7, 7, 23, 14, "violet0").rect(8, 8, 21, 12, "cream5").rect(8, 19, 21, 1, "cream3")
    van.paste(Picture(19, 5).ellipse(0, 0, 19, 5, "crust3").bevel("crust4", "crust1"), 9, 14)
    for cut in (12, 16, 20, 24):
        van.line([(cut, 17), (cut + 1, 16)], "crust5")
    van.rect(15, 9, 7, 4, "dusk1").rect(15, 12, 7, 1, "red2").rect(12, 13, 13, 1, "dusk1").dot(18, 9, "cream5")
    for left in (6, 41):
        van.ellipse(left - 1, 23, 18, 18, "violet3").ellipse(left, 24, 16, 16, "dusk0")
    van.rect(60, 22, 3, 7, "zinc5").rect(60, 23, 3, 1, "zinc2").rect(60, 25, 3, 1, "zinc2").rect(60, 27, 3, 1, "zinc2")
    van.rect(57, 15, 2, 4, "zinc4").rect(59, 15, 2, 4, "zinc1" if broken else "fire4").rect(0, 22, 2, 4, "red3")
    for left in (0, 58):
        van.rect(left, 30, 6, 2, "zinc6").rect(left, 32, 6, 1, "zinc3")
    if broken:
        van.polygon([(53, 14), (64, 14), (64, 30), (60, 27), (61, 23), (57, 22)], None)
        van.line([(54, 17), (57, 12), (60, 8)], "violet3", 2).line([(52, 20), (56, 25), (54, 28)], "violet0")
        van.line([(20, 4), (23, 10), (20, 14), (24, 22)], "violet0").polygon([(22, 0), (31, 0), (26, 2)], None)
    return van


def crate():
    box = Picture(16, 16).rect(1, 1, 14, 14, "wood4").bevel("wood5", "wood2").rect(3, 3, 10, 10, "wood2")
    box.rect(4, 4, 9, 9, "wood3").line([(4, 4), (11, 11)], "red2", 2).line([(4, 11), (11, 4)], "red3", 2)
    return box.outline()


def barrel(phase):
    """End on, so that it is seen to roll."""
    end = Picture(16, 16).ellipse(1, 1, 14, 14, "red2").bevel("red4", "red1").ellipse(3, 3, 10, 10, "wood4")
    lid, (x, y), angle = end.mask("wood4"), end.coordinates(), phase * math.pi / 4
    across = (x - 7.5) * math.cos(angle) + (y - 7.5) * math.sin(angle)
    end.fill(lid & (abs(abs(across) - 2) < 0.55), "wood2").fill(lid & (abs(across) < 1.4), "wood5")
    return end.rect(7 - 3 * math.sin(angle), 7 + 3 * math.cos(angle), 2, 2, "wood1").outline()


def breaking(age, hoop):
    frame = Picture(48, 32)
    for index, (dx, dy) in enumerate(((-4, -2), (-2.4, -4.4), (0.4, -5.4), (2.6, -4), (4, -1.6), (-1, -2))):
        time, angle = age + 0.9, index * 1.1 + age * 0.9 * (-1) ** index
        x, y = 24 + dx * time * 0.85, min(29, 24 + dy * time + 0.62 * time**2)
        along, up = (4 - age * 0.6) * math.cos(angle), (4 - age * 0.6) * math.sin(angle)
        slat = Picture(48, 32).line([(x - along, y - up), (x + along, y + up)], hoop if index % 3 == 0 else "wood4", 2)
        frame.paste(slat.outline())
    if age < 2:
        frame.ellipse(18 + 2 * age, 18 + 2 * age, 12 - 4 * age, 12 - 4 * age, "white")
    return frame


def frame(shell, phase=0, bounce=0, tilt=0, door=0, thug=None):
    """`thug` is how far he leans out, and where his hands reach."""
    picture, top = Picture(WIDTH, HEIGHT), 17 + bounce
    if door:
        leaf = [(LEFT + 1, top + 3), (LEFT - door, top + 1), (LEFT - door, top + 30), (LEFT + 1, top + 29)]
        picture.polygon(leaf, "zinc4").bevel("zinc6", "zinc2").outline()
    if thug:
        out, reach, held = thug
        man = (
            Picture(32, 32)
            .paste(PARTS["mafia_body"][0], 8, 19)
            .rect(11, 24, 2, 5, "violet2")
            .rect(15, 24, 2, 5, "violet2")
        )
        man.rect(11, 29, 7, 1, "zinc6")
        arm(man, (13, 20), reach, "violet3", "skin4", [n / 8 for n in range(8)])
        man.paste(PARTS["mafia_head"][ANGRY], 7, 8).outline()
        picture.paste(man.flipped(), LEFT - 15 - out, top - 1)
        if held:
            picture.paste(crate(), LEFT - out - held[0], top - held[1])
    picture.paste(Picture(WIDTH, HEIGHT).paste(shell, LEFT, top).outline().turned(tilt))
    for left in (7, 42):
        picture.paste(wheel(phase), LEFT + left, HEIGHT - 14)
    return picture


def wreck(age):
    picture = Picture(WIDTH, HEIGHT).paste(body(DAZED, True), LEFT, 19).outline().turned(5)
    picture.paste(wheel(0), LEFT + 6, HEIGHT - 14).paste(wheel(1).resized(14, 5), LEFT + 63, HEIGHT - 5)
    for puff in range(3):
        rise = (puff + age / 4) / 3
        size = 5 + 9 * math.sin(rise * 2.7)
        x, y = LEFT + 60 + 5 * math.sin(rise * 5) - size / 2, 34 - 30 * rise - size / 2
        picture.ellipse(x, y, size, size, "zinc3").ellipse(x, y, size - 1.5, size - 1.5, "zinc5")
    return picture


def draw(sheet):
    out, shell = sheet.sibling("van"), body()
    out.add("drive", [rimmed(frame(shell, phase, -(phase in (1, 2)))) for phase in range(4)], 3)
    lob = [
        (5, None),
        (11, (4, (2, 0), None)),
        (12, (7, (-6, -12), (2, 9))),
        (12, (8, (7, -12), (6, 11))),
        (12, (9, (6, -1), None)),
        (6, None),
    ]
    frames = [
        rimmed(frame(shell, i % 4, -(i % 2), door=door, thug=thug), warning=i < 4) for i, (door, thug) in enumerate(lob)
    ]
    out.add("throw", frames, [4, 6, 10, 4, 8, 4])
    jolts = ((-1, 4), (-4, -4), (-1, 2), (1, 0))
    out.add("hit", [rimmed(frame(body(DAZED), i, *jolt)) for i, jolt in enumerate(jolts)], 4)
    out.add("wreck", [wreck(age) for age in range(4)], 7)
    box = crate().crop(-5, -5, 26, 26)
    spun = [box, box.recoloured({"dusk0": None}).turned(45).outline()]
    out.add("crate", rimmed(crate().crop(-1, -1, 18, 17)))
    out.add("crate_flying", [rimmed(each) for each in spun], 5)
    out.add("barrel", [rimmed(barrel(phase).crop(-1, -1, 18, 17)) for phase in range(8)], 3)
    for name, hoop in (("crate", "wood3"), ("barrel", "red2")):
        out.add(f"{name}_break", [breaking(age, hoop) for age in range(5)], 4)
