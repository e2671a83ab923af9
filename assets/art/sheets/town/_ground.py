"""Each material as solid ground and as the wall behind the play. Patterns are 64 pixels square and repeat.

What is solid has a dark outline and a bright top. A wall has neither.
"""
from random import Random

from kit import Picture, mix, step

SIDE = 64
LIP = 4  # the rows of a top that stick up above its cell
EDGE = "dusk0"


def masonry(ramp, tone, course, lengths, seed, joint=2):
    random, picture = Random(seed), Picture(SIDE, SIDE)
    for y in range(0, SIDE, course):
        row, x = Picture(SIDE, course, step(ramp, tone - joint)), 0
        for length in random.sample(lengths, len(lengths)):
            own = tone - (random.random() < 0.22)
            row.rect(x, 0, length - 1, course - 1, step(ramp, own)).rect(x, 0, length - 2, 1, step(ramp, own + 1))
            if course > 4:
                row.rect(x, 0, 1, course - 3, step(ramp, own + 1)).rect(
                    x + 2, course - 2, length - 3, 1, step(ramp, own - 1)
                )
                row.dot(x + length - 2, 0, step(ramp, tone - joint)).dot(x, course - 2, step(ramp, tone - joint))
                if random.random() < 0.6:
                    row.rect(
                        x + random.randrange(2, length - 4), random.randrange(2, course - 3), 2, 1, step(ramp, own - 1)
                    )
            x += length
        picture.paste(row.rolled(y // course * 4 if course <= 4 else random.randrange(SIDE)), 0, y)
    return picture


def bevelled_tiles(width, height, tones):
    joint, shade, face, shine = tones
    picture = Picture(width, height, face)
    x, y = picture.coordinates()
    x = (x + y // 4 * 4) % 8
    picture.fill((y % 4 == 2) | (x == 6), shade).fill((y % 4 == 0) & (x < 3), shine)
    return picture.fill((y % 4 == 3) | (x == 7), joint)


def ashlar():
    picture = masonry("cream", 4, 8, [16, 16, 14, 18], 12, 1)
    return picture.recoloured(lambda paint: mix(paint, "cream4", 0.45))


def earth():
    random, picture = Random(3), Picture(SIDE, SIDE, mix("wood2", "wood3", 0.4))
    for index in range(90):
        picture, size = picture.rolled(random.randrange(SIDE), random.randrange(SIDE)), random.randrange(4, 8)
        if index % 6:
            picture.rect(2, 2, size - 2, 1, "wood1").rect(3, 1, size - 3, 1, "wood3" if index % 2 else "wood2")
        else:
            picture.ellipse(0, 1, size + 2, size - 1, "wood1").ellipse(0, 0, size + 1, size - 1, "cream1").rect(
                2, 0, size - 3, 1, "cream2"
            )
    return picture


def zinc(tone):
    picture = Picture(SIDE, SIDE, step("zinc", tone))
    for x in range(0, SIDE, 8):
        picture.rect(x, 0, 1, SIDE, step("zinc", tone + 1)).rect(x + 1, 0, 1, SIDE, step("zinc", tone - 1))
        for y in range(x * 5 // 2 % 32, SIDE, 32):
            picture.rect(x + 2, y, 6, 1, step("zinc", tone - 1)).rect(x + 2, y + 1, 4, 1, step("zinc", tone + 1))
    return picture


def planks(tone):
    random, picture = Random(4), Picture(SIDE, SIDE)
    for y in range(0, SIDE, 8):
        row = Picture(SIDE, 8, step("wood", tone)).rect(0, 0, SIDE, 1, step("wood", tone + 1))
        for _ in range(5):
            row.rect(random.randrange(SIDE), random.randrange(2, 6), random.randrange(4, 12), 1, step("wood", tone - 1))
        row.rect(0, 7, SIDE, 1, step("wood", tone - 2)).rect(8, 0, 1, 8, step("wood", tone - 2))
        picture.paste(row.dot(6, 3, "wood1").dot(11, 3, "wood1").rolled(y * 3), 0, y)
    return picture


def crate():
    picture = planks(4).crop(32, 0, 16, 16).line([(2, 14), (14, 2)], "wood2", 3).line([(2, 13), (13, 2)], "wood5", 2)
    frame = Picture(16, 16, "wood4").rect(3, 3, 10, 10, None).bevel("wood5", "wood2")
    picture.paste(frame).paste(Picture(16, 16, EDGE).rect(1, 1, 14, 14, None))
    return picture.dot(2, 2, "wood1").dot(13, 2, "wood1").dot(2, 13, "wood1").dot(13, 13, "wood1")


def girder():
    cell = Picture(16, 16, "wood0")
    for points in ([(0, 0), (15, 15)], [(15, 0), (0, 15)]):
        cell.line(points, "cream0", 4).line(points, "cream1", 2)
    cell.paste(Picture(16, 16, "cream1").rect(2, 3, 12, 10, None).bevel("cream2", "cream0")).rect(6, 6, 4, 4, "cream1")
    for x, y in ((3, 1), (8, 1), (12, 1), (3, 14), (8, 14), (12, 14), (7, 7)):
        cell.dot(x, y, "cream3")
    return repeated(cell)


def lattice():
    """Trusses, thin and half clear, so that the sky shows and the play stands out."""
    cell = Picture(32, 32, "wood1/40").line([(0, 0), (31, 31)], "wood2/190", 2).line([(31, 0), (0, 31)], "wood2/190", 2)
    return repeated(cell.rect(0, 0, 32, 1, "wood2/170").rect(0, 0, 1, 32, "wood2/170").rect(14, 14, 4, 4, "wood2/230"))


def beams():
    """What frames a lattice: by the sides that it ends on (1 left, 2 right, 4 above, 8 below), then the two
    diagonals."""
    frames = []
    for sides in range(16):
        frame = Picture(16, 16)
        for bit, rectangle in enumerate(((0, 0, 3, 16), (13, 0, 3, 16), (0, 0, 16, 3), (0, 13, 16, 3))):
            if sides >> bit & 1:
                frame.rect(*rectangle, "wood2")
        frames.append(frame)
    rising = Picture(16, 16).line([(0, 15), (15, 0)], "wood2", 3)
    return frames + [rising, rising.flipped()]


def hedge():
    random, picture = Random(6), Picture(SIDE, SIDE, "leaf0")
    for index in range(230):
        picture = picture.rolled(random.randrange(SIDE), random.randrange(SIDE))
        picture.ellipse(0, 1, 7, 5, "leaf0").ellipse(0, 0, 6, 5, "leaf1").rect(1, 0, 3, 1 + index % 2, "leaf2")
    return picture


def hedge_top():
    random, picture = Random(7), Picture(SIDE, 32)
    for _ in range(48):
        y = random.randrange(12, 20)
        picture = (
            picture.rolled(random.randrange(3, 9))
            .ellipse(0, y + 1, 7, 5, "leaf1")
            .ellipse(0, y, 6, 4, "leaf2")
            .rect(1, y, 3, 1, "leaf3")
        )
    return picture


def repeated(cell):
    picture = Picture(SIDE, SIDE)
    for y in range(0, SIDE, cell.height):
        for x in range(0, SIDE, cell.width):
            picture.paste(cell, x, y)
    return picture


def top(rows, joint=0):
    """A band of these colours under the outline, with a joint every so many pixels, and its shadow."""
    picture = Picture(SIDE, LIP + 16).rect(0, LIP, SIDE, 1, EDGE)
    for y, paint in enumerate(rows.split() + ["dusk0/150", "dusk0/70"]):
        picture.rect(0, LIP + 1 + y, SIDE, 1, paint)
    for x in range(joint - 1, SIDE, joint) if joint else ():
        picture.paste(Picture(1, len(rows.split()) - 1, "dusk0/90"), x, LIP + 2)
    return picture


def pavement():
    picture = top("cream6 zinc6 zinc5 zinc4 zinc1 zinc0 zinc0 zinc0 zinc0 zinc0 zinc0 zinc0 zinc0", 16)
    random = Random(8)
    for row in range(2):
        stones = Picture(SIDE, 4)
        for x in range(0, SIDE, 8):
            tone = 3 - row + (random.random() < 0.3) * (1 if row else -1)
            stones.rect(x, 0, 7, 3, step("zinc", tone)).rect(x + 1, 0, 4, 1, step("zinc", tone + 1))
            stones.dot(x, 0, "zinc1").dot(x + 6, 2, "zinc1").dot(x + 6, 0, "zinc1")
        picture.paste(stones.rolled(row * 4), 0, LIP + 6 + row * 4)
    return picture


def turf():
    random, picture = Random(9), Picture(SIDE, LIP + 16)
    for x in range(SIDE):
        deep = 6 + (1, 2, 3, 2, 0, 1, 2, 1)[x % 8] + (x // 8 % 3 == 1)
        picture.rect(x, LIP, 1, deep + 3, "dusk0/80").rect(x, LIP, 1, deep + 1, "leaf0").rect(x, LIP, 1, deep, "leaf2")
        picture.rect(x, LIP, 1, deep - 2, "leaf3").rect(x, LIP, 1, 3 + random.randrange(2), "leaf4").dot(
            x, LIP + 1, "leaf5"
        )
        picture.dot(x, LIP, "leaf1")
        if random.random() < 0.3:
            tall = random.randrange(1, 4)
            picture.rect(x, LIP - tall, 1, tall + 1, "leaf3").dot(x, LIP - tall, "leaf2")
    return (
        picture.rect(13, 1, 1, 3, "leaf2")
        .rect(12, 0, 2, 2, "cream6")
        .rect(45, 2, 1, 2, "leaf2")
        .rect(45, 0, 2, 2, "fire3")
    )


def platform_edge():
    picture = top("crust5 crust4 crust4 crust3 zinc3 zinc2 zinc1")
    for x in range(1, SIDE, 4):
        picture.rect(x, LIP + 2, 2, 1, "crust2")
    return picture


def cornice():
    picture = top("cream6 cream6 cream4 cream2")
    for x in range(1, SIDE, 4):
        picture.rect(x, LIP + 4, 2, 2, "cream5")
    return picture


def solids():
    """{material: (pattern, top)}"""
    return {
        "street": (masonry("cream", 2, 8, [14, 12, 16, 10, 12], 1), pavement()),
        "grass": (earth(), turf()),
        "house": (masonry("cream", 4, 8, [16] * 4, 2, 1), cornice()),
        "roof": (zinc(2), top("zinc6 zinc5 zinc4 zinc3", 8)),
        "stone": (masonry("cream", 3, 8, [16, 18, 14, 16], 5), top("cream6 cream6 cream5 cream5 cream3", 16)),
        "wood": (planks(3), top("cream5 wood5 wood4 wood3", 32)),
        "iron": (girder(), top("cream5 cream3 cream2")),
        "tile": (bevelled_tiles(SIDE, SIDE, ("teal0", "teal2", "teal3", "teal4")), platform_edge()),
        "brick": (masonry("brick", 2, 4, [8] * 8, 6), top("cream6 cream5 cream4 cream2", 16)),
        "landmark": (Picture(SIDE, SIDE, "dusk1/56"), cornice()),  # only a shade, over the set piece's own stone
    }


def walls():
    """{material: (pattern, coping)}"""
    return {
        "street": (masonry("zinc", 3, 8, [12, 10, 14, 12, 16], 11, 1), coping("zinc4 zinc3 zinc2")),
        "grass": (hedge(), hedge_top()),
        "roof": (zinc(3), coping("zinc5 zinc4 zinc2")),
        "stone": (ashlar(), coping("cream6 cream5 cream5 cream2 cream3")),
        "wood": (planks(3).turned(90), coping("wood4 wood3 wood2")),
        "iron": (lattice(), None),
        "tile": (
            bevelled_tiles(SIDE, SIDE, ("zinc5", mix("zinc5", "cream5", 0.6), mix("zinc6", "cream5", 0.5), "cream6")),
            coping("teal3 teal2 teal2 teal1"),
        ),
        "brick": (masonry("brick", 3, 4, [8] * 8, 13, 1), coping("brick4 brick3 brick2")),
    }


def coping(rows):
    """Two cells high; the wall's top is half way down."""
    picture = Picture(SIDE, 32)
    for y, paint in enumerate(rows.split(), 16):
        picture.rect(0, y, SIDE, 1, paint)
    return picture


def edges():
    """The outline of a solid cell, by which sides are open: 1 left, 2 right, 4 below."""
    frames = []
    for sides in range(8):
        frame = Picture(16, 16)
        if sides & 1:
            frame.rect(1, 0, 1, 16, "dusk0/110").rect(2, 1, 1, 15, "cream6/110")
        if sides & 2:
            frame.rect(12, 0, 2, 16, "dusk0/60").rect(14, 0, 1, 16, "dusk0/150")
        if sides & 4:
            frame.rect(0, 13, 16, 2, "dusk0/90").rect(0, 15, 16, 1, EDGE)
        frames.append(frame.rect(0, 0, sides & 1, 16, EDGE).rect(15, 0, sides >> 1 & 1, 16, EDGE))
    return frames


def depths():
    """The dark inside the ground, by which corners are deep: 1 and 2 above, 4 and 8 below, left first."""
    frames = []
    for corners in range(16):
        frame = Picture(16, 16)
        u, v = ((axis + 0.5) / 16 for axis in frame.coordinates())
        deep = sum(
            (corners >> bit & 1) * share
            for bit, share in enumerate(((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v))
        )
        for band in range(1, 5):
            frame.fill(deep > band / 5, f"brick0/{band * 31}")
        frames.append(frame)
    return frames


def shadows():
    """What solids cast on the wall behind, by where they are: 1 left, 2 above, 4 above to the left."""
    return [
        Picture(16, 16)
        .rect(0, 0, 3 * (sides & 1), 16, "dusk1/60")
        .rect(0, 0, 16, 5 * (sides >> 1 & 1), "dusk1/60")
        .rect(0, 0, 3 * (sides >> 2), 5, "dusk1/60")
        for sides in range(8)
    ]


def returns():
    """Where a wall ends against the sky: 1 on its left, 2 on its right."""
    return [
        Picture(16, 16).rect(0, 0, 2 * (ends & 1), 16, "cream6/80").rect(12, 0, 4 * (ends >> 1), 16, "dusk1/50")
        for ends in range(4)
    ]


def skirting():
    return Picture(SIDE, 16).paste(bevelled_tiles(SIDE, 4, ("crust2", "crust3", "crust3", "crust4")))
