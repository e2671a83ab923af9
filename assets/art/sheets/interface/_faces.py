"""Busts, 48 pixels square and facing a little to the right, built up from rounded shapes."""
from kit import Picture, grid, rounded

FAIR, TAN, BROWN = (
    ("skin3", "skin4", "skin4", "skin5"),
    ("skin2", "skin3", "skin3", "skin4"),
    ("skin1", "skin2", "skin2", "skin3"),
)
LINEN = ("zinc4", "zinc5", "white", "white")
EYES = {
    "round": ".kk. kwkk kkkk kkkk .kk.",
    "lashes": "kkkkk. .wkwkk .wkkk. .wkkk. ..kk..",
    "narrow": "kkkkk wwkkw .wkk.",
    "small": "kk wk kk kk",
}


def ramp(name, *steps):
    return tuple(f"{name}{index}" for index in steps)


class Bust:
    def __init__(self):
        self.picture = Picture(48, 48)

    def add(self, tones, *shapes, edge=None, depth=3):
        """Each shape is an ellipse's rectangle, or a list of points."""
        shape = Picture(48, 56)
        for each in shapes:
            shape.polygon(each, "white") if isinstance(each, list) else shape.ellipse(*each, "white")
        part = rounded(shape, tones, depth)
        self.picture.paste(part.outline(edge) if edge else part)
        return self

    def eyes(self, kind, left, right, y):
        eye = grid(EYES[kind], "k=dusk0 w=white")
        self.picture.paste(eye, left, y).paste(eye, right, y)
        return self.picture


def gaston():
    bust = (
        Bust()
        .add(LINEN, (3, 37, 42, 26))
        .add(ramp("red", 1, 2, 2, 3), (13, 36, 23, 8), [(24, 42), (21, 47), (28, 47)], edge="red0")
    )
    bust.add(ramp("wood", 0, 1, 2), (9, 16, 30, 13)).add(FAIR, (8, 24, 6, 7), (35, 24, 5, 7), edge="skin1")
    bust.add(FAIR, (12, 13, 25, 22), (11, 23, 27, 18), edge="skin1")
    bust.add(LINEN, (6, 3, 15, 11), (16, 1, 17, 12), (28, 3, 14, 11), edge="zinc3")
    bust.add(LINEN, [(13, 11), (35, 11), (35, 18), (24, 17), (13, 18)], edge="zinc3", depth=2)
    for x in (17, 22, 27, 32):
        bust.picture.rect(x, 10, 1, 5, "zinc5")
    bust.eyes("small", 19, 30, 23).rect(17, 20, 5, 2, "wood1").rect(29, 20, 5, 2, "wood1").rect(
        14, 28, 4, 2, "red4"
    ).rect(33, 28, 3, 2, "red4")
    bust.picture.ellipse(22, 33, 8, 6, "red0").rect(24, 37, 4, 1, "red3")
    bust.add(
        ramp("wood", 0, 1, 1, 2),
        (14, 30, 12, 6),
        (26, 30, 12, 6),
        [(11, 28), (16, 32), (15, 35), (11, 32)],
        [(40, 28), (36, 32), (37, 35), (40, 32)],
        depth=2,
    ).add(("skin2", "red4", "red4", "skin5"), (22, 25, 8, 7), edge="skin2")
    return bust.picture.rect(15, 45, 2, 2, "dusk1").rect(33, 45, 2, 2, "dusk1").outline()


def margot():
    hair, scarf = ramp("dusk", 0, 1, 1, 3), ramp("red", 1, 2, 2, 3)
    bust = (
        Bust()
        .add(hair, (9, 10, 30, 26))
        .add(ramp("crust", 3, 4, 4, 5), (7, 39, 35, 22))
        .add(LINEN, [(17, 44), (32, 44), (34, 55), (15, 55)])
    )
    bust.add(("skin1",) * 2 + ("skin2",), (20, 33, 10, 10)).add(BROWN, (13, 13, 24, 25), edge="skin0")
    bust.add(hair, (10, 11, 17, 10), (26, 11, 12, 8), (10, 15, 6, 13))
    bust.add(
        scarf,
        [(9, 19), (10, 11), (16, 6), (25, 5), (33, 7), (38, 14), (30, 11), (22, 11), (15, 14)],
        edge="red0",
        depth=2,
    )
    bust.add(
        scarf, [(15, 7), (6, 2), (4, 7), (10, 10)], [(15, 7), (17, 1), (23, 2), (20, 6)], edge="red0", depth=2
    ).add(scarf, (12, 5, 6, 6), edge="red0")
    for x, y in ((7, 5), (19, 3), (11, 13), (21, 8), (27, 7), (33, 9)):
        bust.picture.rect(x, y, 2, 1, "white")
    for x, y in ((8, 28), (7, 33), (8, 38)):
        bust.add(hair, (x, y, 7, 7), edge="dusk0", depth=2)
    picture = (
        bust.eyes("lashes", 17, 28, 22)
        .rect(9, 44, 5, 2, "red3")
        .rect(18, 20, 4, 1, "dusk1")
        .rect(29, 20, 4, 1, "dusk1")
    )
    picture.rect(26, 28, 2, 1, "skin1").dot(25, 27, "skin3").rect(17, 29, 3, 1, "red3").rect(32, 29, 3, 1, "red3")
    picture.paste(grid("rrrrrrrr .wwwwwr. ..rrrr..", "r=red1 w=white"), 22, 31)
    return picture.paste(grid(".y. y.y y.y .y.", "y=fire3"), 13, 29).outline()


def remi():
    ginger = ramp("fire", 0, 1, 2, 2, 3)
    bust = Bust().add(LINEN, (9, 39, 31, 22))
    bust.picture.fill(bust.picture.mask() & (bust.picture.coordinates()[1] % 4 > 1), "blue2")
    bust.add(FAIR, (21, 33, 8, 9)).add(
        ramp("red", 1, 2, 3), (17, 38, 16, 5), [(31, 40), (38, 38), (36, 44)], edge="red0", depth=2
    )
    bust.add(ginger, (10, 12, 29, 17)).add(FAIR, (8, 22, 7, 8), (35, 22, 6, 8), edge="skin1").add(
        FAIR, (13, 13, 23, 25), edge="skin1"
    )
    bust.add(
        ginger,
        [
            (11, 14),
            (38, 12),
            (42, 17),
            (36, 17),
            (35, 21),
            (30, 17),
            (27, 21),
            (24, 17),
            (19, 20),
            (18, 18),
            (14, 24),
            (11, 23),
        ],
        depth=2,
    )
    bust.add(
        ramp("blue", 1, 2, 2, 3), (4, 7, 27, 11), (10, 4, 28, 11), [(22, 1), (23, 1), (23, 5), (22, 5)], edge="blue0"
    )
    picture = bust.eyes("round", 18, 29, 22).rect(25, 28, 2, 1, "skin2")
    for x, y in ((16, 29), (18, 28), (19, 30), (31, 29), (33, 28), (34, 30)):
        picture.dot(x, y, "skin2")
    return picture.paste(
        grid("r.......r .rwwrwwr. .rrrrrrr. ..rreer.. ...rrr...", "r=red0 w=white e=red3"), 21, 30
    ).outline()


def xylo():
    green = ramp("leaf", 2, 3, 4, 4, 5)
    bust = Bust().add(green, (13, 37, 22, 24)).add(("leaf5",), (19, 43, 11, 12))
    bust.picture.line([(23, 14), (23, 9), (26, 5)], "leaf3", 2)
    bust.add(ramp("fire", 2, 3, 3, 4), (23, 1, 8, 8)).add(
        green, (5, 12, 38, 24), (11, 20, 27, 20), edge="leaf1", depth=5
    )
    picture = bust.picture.dot(25, 3, "white")
    for x, width in ((13, 11), (28, 10)):
        picture.ellipse(x, 20, width, 12, "ink0").ellipse(x + 2, 22, 4, 4, "white").rect(x + 6, 28, 2, 2, "teal3")
    return picture.line([(23, 34), (24, 35), (27, 35), (28, 34)], "leaf1").outline()


def mercenary():
    hair = ramp("wood", 0, 1, 2, 3)
    bust = Bust().add(ramp("moss", 1, 2, 3, 4), (4, 37, 41, 26)).add(TAN, (19, 32, 12, 11))
    bust.picture.line([(11, 39), (26, 49)], "wood1", 4).rect(17, 42, 3, 3, "crust4")
    bust.add(TAN, (9, 21, 6, 8), edge="skin1").add(
        TAN, (13, 9, 24, 24), [(14, 24), (36, 24), (35, 33), (30, 38), (21, 38), (15, 33)], edge="skin1"
    )
    picture = bust.picture
    picture.fill(
        picture.mask("skin3") & (picture.coordinates()[1] > 30) & (picture.coordinates()[1] < 38) & picture.dither(0.5),
        "skin2",
    )
    bust.add(
        hair,
        [
            (11, 22),
            (10, 11),
            (14, 7),
            (14, 3),
            (20, 5),
            (24, 1),
            (27, 5),
            (34, 3),
            (34, 7),
            (39, 9),
            (37, 15),
            (16, 15),
            (14, 22),
        ],
    )
    bust.add(
        ramp("red", 1, 2, 3),
        [(11, 14), (37, 13), (37, 17), (11, 18)],
        [(11, 15), (3, 14), (5, 19), (3, 26), (11, 18)],
        edge="red0",
        depth=2,
    )
    bust.eyes("narrow", 18, 29, 22).line([(17, 20), (23, 21)], "wood0").line([(28, 21), (34, 20)], "wood0").line(
        [(33, 25), (32, 29)], "skin5"
    )
    return (
        picture.rect(26, 24, 1, 5, "skin2")
        .rect(24, 29, 4, 1, "skin1")
        .line([(22, 33), (28, 33), (31, 31)], "skin0")
        .outline()
    )


def heavy():
    steel = ramp("zinc", 1, 2, 3, 4, 5)
    bust = (
        Bust().add(ramp("blue", 0, 1, 2), (4, 33, 40, 28)).add(steel, (1, 33, 15, 17), (33, 33, 14, 17), edge="zinc0")
    )
    bust.add(BROWN, (11, 12, 27, 26), edge="skin0").add(
        ramp("stone", 3, 4, 5, 6), (11, 28, 28, 16), (17, 34, 16, 13), edge="stone1"
    )
    bust.add(
        steel,
        [(8, 19), (10, 10), (16, 4), (24, 2), (32, 4), (38, 10), (40, 19)],
        [(8, 19), (12, 19), (12, 30), (9, 28)],
        edge="zinc0",
        depth=4,
    )
    bust.add(steel, [(6, 17), (42, 17), (42, 19), (6, 19)], edge="zinc0", depth=1).add(
        ("fire3", "fire4", "white"), (22, 7, 9, 9), edge="zinc0"
    )
    bust.add(BROWN, (22, 25, 8, 6), edge="skin0", depth=2)
    return bust.eyes("narrow", 16, 30, 23).rect(22, 34, 8, 2, "dusk0").rect(23, 34, 6, 1, "white").outline()


def skirmisher():
    cloak = ramp("teal", 1, 2, 2, 3)
    bust = (
        Bust()
        .add(cloak, (8, 37, 33, 24))
        .add(cloak, (8, 6, 32, 35), [(12, 14), (10, 2), (26, 6)], edge="teal0", depth=4)
    )
    bust.add(("teal0",), (13, 12, 25, 27)).add(FAIR, (16, 15, 21, 22))
    bust.add(
        ramp("crust", 3, 4, 5),
        [(15, 28), (15, 18), (20, 13), (30, 13), (36, 17), (37, 21), (30, 17), (27, 21), (24, 18), (18, 22)],
        depth=2,
    )
    bust.add(
        ramp("violet", 0, 1, 2, 3),
        [(13, 31), (26, 29), (38, 30), (36, 38), (27, 44), (14, 39)],
        [(14, 36), (3, 40), (7, 45), (17, 40)],
        edge="violet0",
    )
    return bust.eyes("lashes", 19, 29, 22).line([(19, 35), (27, 37), (34, 34)], "violet1").outline()


BUSTS = {
    "baker0": gaston,
    "baker1": margot,
    "baker2": remi,
    "xylo": xylo,
    "raider0": mercenary,
    "raider1": heavy,
    "raider2": skirmisher,
}
