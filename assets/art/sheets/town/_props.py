"""What stands about in the streets. Each stands on the middle of its foot; several frames are variants, except
the fountain's."""
from random import Random

from kit import Picture, grid
from kit.building import Building

from ._houses import ironwork, shop
from ._landmarks import arch
from ._light import GLOW, GLOW_DIM
from ._nature import foliage
from ._signs import write


def tree(seed, tones=("leaf1", "leaf2", "leaf3", "leaf4", "leaf5")):
    random, picture = Random(seed), Picture(60, 76)
    picture.polygon([(28, 36), (32, 36), (32, 71), (35, 75), (25, 75), (27, 71)], "wood2")
    picture.line([(29, 54), (19, 40)], "wood2", 2).line([(31, 51), (41, 38)], "wood1", 2)
    picture.rect(27, 54, 1, 18, "wood4").rect(28, 50, 1, 24, "wood3").rect(32, 44, 1, 30, "wood1")
    for _ in range(5):
        picture.rect(random.randrange(28, 31), random.randrange(52, 72), 2, 2, "cream2")
    for x, y, width, height in ((26, 18, 33, 29), (1, 19, 33, 29), (9, random.randrange(4), 42, 37)):
        picture.paste(foliage(width, height, seed + x, tones, 4.4), x, y)
    return picture


def flowers(seed):
    random, picture = Random(seed), Picture(16, 12).paste(foliage(18, 9, seed, clump=2.2), -1, 5)
    for x in (1, 5, 9, 12):
        y = random.randrange(1, 6)
        picture.rect(x + 1, y, 1, 6, "leaf2")
        petal = random.choice(("red3", "rose3", "cream6", "blue4"))
        picture.rect(x, y, 3, 1, petal).rect(x + 1, y - 1, 1, 3, petal).dot(x + 1, y, "fire3")
    return picture


def lamp():
    head = grid(
        """
        .....d.....
        .....g.....
        ....ggd....
        ...gggdd...
        .ggggggddd.
        ..d**d*od..
        ..d**d*od..
        ..d**d*od..
        ..do*dood..
        ...dodod...
        ...dodod...
        ...ggddd...
        ....gdd....
        """,
        f"g=teal2 d=teal0 *={GLOW} o={GLOW_DIM}",
    )
    picture = (
        Picture(11, 46).paste(head).rect(4, 13, 2, 33, "teal1").rect(4, 13, 1, 33, "teal2").rect(6, 13, 1, 33, "teal0")
    )
    picture.rect(1, 16, 9, 1, "teal1").rect(3, 35, 5, 11, "teal1").rect(3, 35, 1, 11, "teal3").rect(
        7, 35, 1, 11, "teal0"
    )
    return picture.rect(2, 44, 7, 2, "teal1").rect(3, 26, 5, 1, "teal2").rect(2, 34, 7, 1, "teal2")


def halo():
    picture = Picture(64, 70)
    for size, alpha in ((62, 12), (44, 24), (28, 44), (16, 80)):
        picture.ellipse(32 - size / 2, 31 - size / 2, size, size, f"crust5/{alpha}")
    return picture


def bench():
    picture = Picture(26, 13)
    for x in (3, 21):
        picture.rect(x, 0, 2, 13, "teal0").rect(x - 1, 12, 4, 1, "teal0")
    for y, inset in ((0, 1), (3, 1), (7, 0)):
        picture.rect(inset, y, 26 - 2 * inset, 2, "teal2").rect(inset, y, 26 - 2 * inset, 1, "teal3")
    return picture


def railing():
    picture = ironwork(Picture(16, 13), 0, 2, 17).rect(0, 11, 16, 1, "zinc0")
    for x in range(0, 16, 4):
        picture.rect(x, 0, 1, 13, "zinc0").dot(x, 0, "crust3")
    return picture


def chimney(tall):
    picture = Picture(16, 26).rect(1, 26 - tall, 14, tall, "brick3").rect(11, 26 - tall, 4, tall, "brick2")
    for y in range(29 - tall, 26, 3):
        picture.rect(1, y, 14, 1, "brick2").dot(3 + y % 2 * 4, y + 1, "brick2").rect(11, y, 4, 1, "brick1")
    picture.rect(0, 25 - tall, 16, 2, "cream4").rect(0, 25 - tall, 16, 1, "cream6")
    for x, high in ((2, 5), (7, 7), (11, 4)):
        picture.rect(x, 25 - tall - high, 3, high, "brick3").rect(x, 25 - tall - high, 1, high, "brick4").rect(
            x, 25 - tall - high, 3, 1, "brick1"
        )
    return picture


def table():
    chair = grid(
        """
        ww.....
        wr.....
        wr.....
        wr.....
        wr.....
        .wrrrrw
        .wwwwww
        .w....w
        .w....w
        .w....w
        w.....w
        """,
        "w=wood3 r=red2",
    )
    picture = (
        Picture(32, 17)
        .paste(chair, 1, 6)
        .paste(chair.flipped(), 24, 6)
        .rect(15, 9, 2, 8, "zinc0")
        .rect(12, 16, 8, 1, "zinc0")
    )
    picture.rect(9, 7, 14, 1, "white").rect(9, 8, 14, 1, "crust3").rect(13, 2, 2, 5, "leaf1").rect(13, 0, 1, 2, "leaf1")
    return picture.rect(18, 5, 2, 2, "white").dot(20, 5, "zinc5")


def stall(ramp, seed):
    random, picture = Random(seed), Picture(44, 40).rect(3, 8, 2, 32, "wood2").rect(39, 8, 2, 32, "wood1")
    roof = Picture(44, 40).polygon([(0, 9), (21, 0), (22, 0), (43, 9)], f"{ramp}2")
    x, y = roof.coordinates()
    roof.fill(roof.mask() & ((x - 21.5) / (y + 2) * 1.6 % 2 < 1), f"{ramp}3")
    picture.paste(roof).fill((y >= 10) & (y < 12 + (x % 4 % 3 > 0)), f"{ramp}1").rect(3, 28, 38, 12, "wood3")
    for plank in (31, 35, 39):
        picture.rect(3, plank, 38, 1, "wood2")
    for left, (fruit, shine) in zip(
        (5, 17, 29), random.sample([("red2", "red4"), ("fire2", "fire3"), ("leaf3", "leaf5"), ("dusk3", "dusk5")], 3)
    ):
        for dx, dy in ((3, 0), (6, 1), (1, 2), (4, 2), (0, 4), (3, 4), (7, 3)):
            picture.ellipse(left + dx, 20 + dy, 4, 4, fruit).dot(left + dx + 1, 21 + dy, shine)
        picture.rect(left - 1, 26, 12, 3, "wood4").rect(left + 3, 27, 4, 3, "dusk1")
    return picture


def column():
    picture = Picture(24, 54).rect(4, 16, 16, 38, "teal1").ellipse(5, 5, 14, 16, "teal1").ellipse(6, 5, 8, 12, "teal2")
    picture.rect(11, 0, 1, 6, "teal1").rect(0, 13, 24, 3, "teal1").rect(1, 12, 22, 1, "teal3").rect(
        4, 16, 16, 2, "teal0"
    )
    picture.rect(5, 20, 9, 14, "crust4").ellipse(7, 22, 5, 5, "red2").rect(6, 29, 7, 1, "wood1").rect(
        7, 31, 5, 1, "wood1"
    )
    picture.rect(15, 20, 4, 25, "rose1").rect(16, 23, 2, 8, "rose3").rect(5, 35, 9, 10, "blue3").polygon(
        [(7, 43), (9, 36), (11, 43)], "cream6"
    )
    return (
        picture.rect(3, 47, 18, 7, "teal1")
        .rect(3, 47, 18, 1, "teal3")
        .rect(4, 18, 1, 36, "teal2")
        .rect(19, 18, 1, 36, "teal0")
    )


def fountain(phase):
    """Bronze, on a dry foot, with only threads of spray: nothing about it is like the water that drowns."""
    b = Building(3, 4, "teal")
    b.turned(b.box(0, 8, 4, 42) | b.disc(0, 36, 4, 5), 3)
    for x in (-6, 6, 0):
        b.statue(x, 9, 17, 3.5 if x else 4)
    for y, radius in ((30, 17), (46, 9)):
        b.turned(b.disc(0, y, radius, radius / 3) & (b.y < y), 3)
        b.turned(b.box(0, y, 2 * radius + 2, 2), 3.5, "crust")
    b.carved(b.disc(0, 52, 2.5, 3.5), 4, "crust")
    b.turned(b.taper(0, 3, 24, 6, 40), 4, "lime")
    b.turned(b.box(0, 9, 44, 2), 5, "lime")
    b.turned(b.box(0, 0, 30, 3), 4, "lime")
    picture = b.picture()
    for side in (-1, 1):
        for start, y, reach, rise, fall in ((1, 7, 13, 14, 39), (17, 33, 3, 0, 19)):
            for drop in range(20):
                t = drop / 19
                if (drop - phase) % 4:
                    picture.dot(23.5 + side * (start + reach * t), y - rise * t + fall * t * t, "white/200")
    return picture


def metro():
    picture = Picture(52, 52)
    half = (
        Picture(26, 52)
        .line([(5, 51), (5, 22), (3, 14), (4, 7), (8, 3), (12, 4)], "teal2", 2)
        .line([(5, 26), (9, 19), (14, 18)], "teal2")
    )
    half.line([(5, 15), (14, 10), (25, 8)], "teal2", 2).ellipse(10, 3, 5, 6, "fire2").dot(11, 5, GLOW).rect(
        3, 44, 5, 8, "teal1"
    )
    for x in (8, 16):
        arch(arch(half, x, 40, 8, 12, "teal2"), x + 1, 41, 6, 11, None).ellipse(x + 2, 43, 4, 6, "teal3")
    picture.paste(half.rect(5, 39, 21, 1, "teal3")).paste(half.flipped(), 26)
    return write(picture.rect(11, 11, 30, 11, "teal2").rect(12, 12, 28, 9, "crust5"), "METRO", 26, 14, "teal1")


def bakery():
    """Its lamps are on at any hour."""
    front = shop(("BOULANGERIE", "blue", 2), 48, 88).recoloured({GLOW: "crust5", GLOW_DIM: "crust4"})
    picture = Picture(88, 60).ellipse(27, 4, 34, 26, "blue3").ellipse(29, 6, 30, 24, "blue1").paste(front, 0, 12)
    picture.ellipse(35, 10, 18, 8, "crust2").ellipse(35, 10, 17, 6, "crust3")
    for x in (39, 43, 47):
        picture.line([(x, 14), (x + 2, 11)], "crust5")
    return picture


def arrow():
    picture = Picture(20, 22).rect(8, 4, 2, 18, "zinc1").rect(8, 4, 1, 18, "zinc3")
    board = Picture(20, 22).polygon([(0, 1), (14, 1), (19, 6), (14, 11), (0, 11)], "blue2").bevel("blue4", "blue1")
    return picture.paste(board).rect(3, 5, 8, 3, "white").polygon([(11, 3), (14, 6), (11, 9)], "white")


def barrel():
    picture = Picture(14, 16).ellipse(0, -6, 14, 28, "wood3")
    x, y = picture.coordinates()
    body = picture.mask()
    picture.fill(body & (x > 9), "wood2").fill(body & (x > 1) & (x < 4), "wood4").fill(body & (x % 4 == 1), "wood2")
    return picture.fill(body & ((y == 3) | (y == 12)), "zinc1").fill(body & (y == 0), "wood4").rect(6, 7, 2, 2, "wood1")


def props():
    return {
        "tree": [tree(1), tree(2), tree(3), tree(4, ("rose0", "rose1", "rose2", "rose3", "rose4"))],
        "bush": [foliage(28, 22, seed, clump=3.2).crop(0, 0, 28, 16) for seed in (1, 2)],
        "flowers": [flowers(seed) for seed in range(3)],
        "lamp": [lamp()],
        "bench": [bench()],
        "railing": [railing()],
        "chimney": [chimney(10), chimney(16)],
        "table": [table()],
        "stall": [stall("teal", 1), stall("blue", 2), stall("leaf", 3)],
        "column": [column()],
        "fountain": [fountain(phase) for phase in range(4)],
        "metro": [metro()],
        "bakery": [bakery()],
        "arrow": [arrow()],
        "barrel": [barrel()],
    }
