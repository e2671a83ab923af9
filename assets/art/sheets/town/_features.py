"""What breaks up a large surface. On a wall they are 64 pixels square: low ones stand on the floor, and high
ones are stacked above. In solid ground they are 32 square."""
import math
from random import Random

from kit import Picture, grid, rounded

from ..interface._loaves import crystal
from . import _landmarks as landmarks
from ._landmarks import arch
from ._light import GLOW, GLOW_DIM
from ._signs import write
from ._skyline import gradient


def blank():
    return Picture(64, 64)


def framed_arch(picture, x, y, width, height, inside, tones=("cream2", "cream5", "cream3")):
    """`tones` are its shadow, its stones and the joints between them."""
    arch(arch(picture, x - 2, y - 2, width + 6, height + 2, tones[0]), x - 3, y - 3, width + 6, height + 3, tones[1])
    middle, radius = (x + width / 2 - 0.5, y + width / 2), width / 2 + 2
    for angle in range(30, 180, 30):
        picture.line(
            [
                middle,
                (
                    middle[0] + radius * math.cos(math.radians(angle)),
                    middle[1] - radius * math.sin(math.radians(angle)),
                ),
            ],
            tones[2],
        )
    return arch(picture, x, y, width, height, inside)


def stained(picture, mask):
    x, y = picture.coordinates()
    picture.fill(mask, "blue1").fill(mask & ((x // 2 + y // 3) % 3 == 0), "blue3").fill(
        mask & ((x // 2 * 3 + y // 3) % 7 == 0), "rose2"
    )
    return picture.fill(mask & ((x // 2 + y // 3 * 2) % 5 == 0), GLOW)


def lancets():
    picture = blank()
    for x in (18, 36):
        framed_arch(picture, x, 10, 10, 40, "white")
    stained(picture, picture.mask("white"))
    return picture.rect(12, 50, 40, 2, "cream5").rect(13, 52, 40, 1, "cream2")


def rose_window():
    picture = blank().ellipse(11, 9, 44, 44, "cream2").ellipse(10, 8, 44, 44, "cream5").ellipse(14, 12, 36, 36, "white")
    stained(picture, picture.mask("white"))
    for angle in range(0, 360, 30):
        picture.line(
            [(31.5, 29.5), (31.5 + 18 * math.cos(math.radians(angle)), 29.5 + 18 * math.sin(math.radians(angle)))],
            "cream4",
        )
    return picture.ellipse(26, 24, 12, 12, "cream5").ellipse(29, 27, 6, 6, "rose2")


def niche():
    picture = framed_arch(blank(), 22, 16, 20, 36, "cream1").rect(17, 52, 30, 2, "cream5").rect(18, 54, 30, 1, "cream2")
    statue = (
        blank()
        .ellipse(29, 23, 6, 7, "white")
        .polygon([(28, 31), (35, 31), (37, 51), (26, 51)], "white")
        .line([(35, 32), (38, 27)], "white", 2)
    )
    return picture.paste(rounded(statue, ("cream3", "cream4", "cream5", "cream6"), 2))


def ivy(seed):
    random, picture = Random(seed), blank()
    for _ in range(420):
        up = 52 * random.random() ** 1.8
        x, y = round(random.gauss(31 + 7 * math.sin(up / 9 + seed), 10 - up / 7)), round(62 - up)
        picture.rect(x, y + 1, 3, 2, "leaf1").rect(x, y, 2, 2, random.choice(("leaf2", "leaf2", "leaf3", "leaf4")))
    return picture


def grating(tones=("cream2", "cream5", "cream3")):
    picture = framed_arch(blank(), 17, 28, 30, 36, "dusk1", tones)
    x, y = picture.coordinates()
    return picture.fill(picture.mask("dusk1") & ((x % 4 == 1) | (y % 14 == 2)), "zinc2")


def poster(subject):
    art = Picture(50, 38)
    if subject == "tower":
        art.paste(gradient(50, 38, ("blue3", "rose3", "crust5"), 2)).ellipse(7, 19, 13, 13, "cream6")
        write(art.paste(landmarks.eiffel(37, "dusk2", "dusk1", "dusk1"), 27, 1), "PARIS", 14, 5, "white")
    elif subject == "cat":
        art.rect(0, 0, 50, 38, "crust4").ellipse(24, 2, 22, 22, "red2").ellipse(27, 17, 16, 24, "dusk1").ellipse(
            29, 9, 12, 11, "dusk1"
        )
        art.polygon([(29, 12), (29, 5), (33, 10)], "dusk1").polygon([(40, 12), (40, 5), (36, 10)], "dusk1").line(
            [(28, 35), (21, 33), (20, 26)], "dusk1", 2
        )
        write(
            write(art.rect(31, 13, 2, 2, "fire4").rect(37, 13, 2, 2, "fire4"), "LE", 11, 6, "dusk1"),
            "MINOU",
            13,
            13,
            "red1",
        )
    else:
        write(
            art.rect(0, 0, 50, 38, "blue1").ellipse(34, 4, 11, 11, "crust5").paste(landmarks.windmill(), -2, -4),
            "BAL",
            40,
            27,
            "crust5",
        )
    return Picture(56, 44, "crust2").bevel("crust4", "crust1").paste(art, 3, 3)


def name_plate(name):
    return write(Picture(56, 15, "white").rect(1, 1, 54, 13, "blue1"), name, 28, 5, "white")


def wall_lamp():
    picture = blank()
    for size, alpha in ((60, 14), (42, 28), (24, 54)):
        picture.ellipse(32 - size / 2, 32 - size / 2, size, size, f"crust5/{alpha}")
    return (
        picture.rect(31, 20, 2, 6, "teal0")
        .ellipse(28, 27, 8, 8, GLOW)
        .rect(27, 26, 10, 3, "teal1")
        .rect(29, 24, 6, 2, "teal1")
    )


def pipes():
    picture = blank()
    for x, thick in ((24, 7), (35, 4)):
        picture.rect(x, 0, thick, 64, "zinc2").rect(x + 1, 0, 1, 64, "zinc4").rect(x + thick - 1, 0, 2, 64, "zinc1")
        for y in (0, 26 + thick, 61):
            picture.rect(x - 1, y, thick + 2, 3, "zinc3").rect(x - 1, y + 2, thick + 2, 1, "zinc1")
    return picture.ellipse(23, 42, 9, 9, "red2").ellipse(25, 44, 5, 5, "zinc1").rect(27, 42, 1, 9, "red2")


def workshop_window():
    picture = framed_arch(blank(), 20, 14, 24, 34, GLOW_DIM, ("brick1", "brick4", "brick2"))
    x, y = picture.coordinates()
    return picture.fill(picture.mask(GLOW_DIM) & ((x % 6 == 1) | (y % 8 == 7)), "zinc0").rect(16, 48, 32, 2, "cream4")


def timbers():
    picture = blank().line([(6, 63), (31, 4), (57, 63)], "wood1", 4).rect(4, 0, 56, 5, "wood1")
    return picture.line([(5, 63), (30, 4), (56, 63)], "wood4", 2).rect(4, 0, 56, 3, "wood4")


def on_walls():
    """{material: (low, high)}"""
    brickwork = ("brick1", "brick4", "brick2")
    posters = [blank().paste(poster(subject), 4, 2) for subject in ("tower", "cat", "ball")]
    plate = wall_lamp().crop(0, 14, 64, 64).paste(name_plate("BASTILLE"), 4, 28)
    return {
        "stone": ([grating(), ivy(1), niche(), ivy(2)], [lancets(), rose_window(), lancets(), niche()]),
        "tile": ([posters[0], plate, posters[1], wall_lamp(), posters[2], wall_lamp()], [wall_lamp()]),
        "brick": ([grating(brickwork), wall_lamp(), pipes(), wall_lamp()], [workshop_window(), wall_lamp()]),
        "wood": ([timbers()], [timbers()]),
        "street": ([grating(("zinc1", "zinc4", "zinc2")), ivy(3)], [wall_lamp()]),
    }


def hollow(ramp):
    return arch(arch(Picture(32, 32), 2, 5, 28, 22, f"{ramp}2"), 4, 7, 24, 18, "dusk0")


def skulls():
    skull = grid(".www. wwwww wkwkw wwwww .w.w.", "w=cream3 k=dusk0")
    picture = hollow("cream")
    for x, y in ((7, 20), (13, 20), (19, 20), (10, 15), (16, 15)):
        picture.paste(skull, x, y)
    return picture


def bottles():
    picture = hollow("cream")
    for x, paint in ((7, "leaf2"), (12, "red1"), (17, "leaf2"), (22, "crust2")):
        picture.rect(x, 18, 3, 7, paint).rect(x + 1, 14, 1, 4, paint).rect(x, 20, 3, 2, "cream3")
    return picture


def drain(rat):
    picture = rounded(Picture(32, 32).ellipse(6, 6, 20, 20, "white"), ("zinc0", "zinc1", "zinc2", "zinc3")).ellipse(
        9, 9, 14, 14, "dusk0"
    )
    if rat:
        return picture.rect(13, 16, 2, 1, "fire3").rect(17, 16, 2, 1, "fire3")
    for x in (12, 15, 18):
        picture.rect(x, 9, 1, 14, "zinc1")
    return picture


def geode():
    picture = Picture(32, 32).ellipse(4, 9, 24, 17, "dusk0")
    return picture.paste(crystal(5, 8, -2), 7, 15).paste(crystal(6, 12, 1), 13, 12)


def fossil():
    spiral = [(16 + t * 0.55 * math.cos(t), 16 + t * 0.5 * math.sin(t)) for t in (step / 3 for step in range(46))]
    return Picture(32, 32).line(spiral, "cream2", 2).outline("wood0")


def bone():
    picture = Picture(32, 32).line([(10, 19), (21, 14)], "cream3", 2)
    for x, y in ((7, 16), (8, 19), (20, 11), (21, 14)):
        picture.ellipse(x, y, 4, 4, "cream3")
    return picture.outline("wood0")


def anchor_plate():
    return (
        Picture(32, 32)
        .line([(11, 11), (21, 21)], "zinc1", 2)
        .line([(21, 11), (11, 21)], "zinc1", 2)
        .rect(15, 15, 3, 3, "zinc3")
        .outline()
    )


def in_solids():
    return {
        "street": [skulls(), drain(True), bottles(), drain(False), geode()],
        "grass": [fossil(), bone(), geode()],
        "stone": [drain(False), anchor_plate(), drain(True)],
        "brick": [anchor_plate(), drain(False)],
        "tile": [drain(False), drain(True)],
    }
