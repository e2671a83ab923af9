"""The name, in letters of bread on a slab of street, with crystal growing underneath."""
import math
from random import Random

from kit import Picture, rounded

from ._faces import LINEN
from ._loaves import crystal

# Strokes in a box 1 wide and 1 high. Each is a run of points that is smoothed.
BOWL = [(0, 0), (0.7, 0), (1, 0.1), (1, 0.42), (0.7, 0.53), (0, 0.53)]
STEM = [(0, 0), (0, 1)]
STROKES = {
    "U": [[(0, 0), (0, 0.6), (0, 1), (1, 1), (1, 0.6), (1, 0)]],
    "N": [STEM, [(0, 0), (1, 1)], [(1, 0), (1, 1)]],
    "D": [STEM, [(0, 0), (1, 0), (1.05, 0.5), (1, 1), (0, 1)]],
    "E": [STEM, [(0, 0), (0.85, 0)], [(0, 0.5), (0.65, 0.5)], [(0, 1), (0.85, 1)]],
    "R": [STEM, BOWL, [(0.4, 0.55), (1, 1)]],
    "C": [[(0.95, 0.1), (0.6, -0.03), (0, 0), (0, 0.5), (0, 1), (0.6, 1.03), (0.95, 0.9)]],
    "S": [[(0.95, 0.08), (0.55, -0.03), (0, 0.02), (0, 0.42), (1, 0.56), (1, 0.98), (0.45, 1.03), (0, 0.92)]],
    "T": [[(-0.05, 0), (1.05, 0)], [(0.5, 0), (0.5, 1)]],
}
DOUGH = ("crust1", "crust2", "crust3", "crust3", "crust4", "crust5")


def smoothed(points):
    for _ in range(3):
        cuts = [
            (a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t)
            for a, b in zip(points, points[1:])
            for t in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return [
        (a[0] + (b[0] - a[0]) * t / 4, a[1] + (b[1] - a[1]) * t / 4)
        for a, b in zip(points, points[1:])
        for t in range(5)
    ]


def letter(name, width, height, thick):
    shape, pad = Picture(width + thick + 6, height + thick + 8), 2
    for stroke in STROKES[name]:
        for u, v in smoothed(stroke):
            shape.ellipse(pad + u * width, pad + v * height, thick, thick, "white")
    picture = rounded(shape, DOUGH, thick // 2)
    cuts = Picture(shape.width, shape.height)
    if name != "S":
        x = pad + thick / 2 + (width / 2 if name == "T" else 0)
        for share in (0.25, 0.5, 0.75) if name not in "UC" else (0.28, 0.55):
            y = pad + thick / 2 + height * share
            cuts.line([(x - 2, y + 2), (x + 1, y - 1)], "crust2").line([(x - 2, y + 1), (x + 1, y - 2)], "cream6")
    picture.paste(cuts).outline("crust0")
    return Picture(shape.width, shape.height).paste(picture.recoloured(lambda _: "crust0"), 0, 2).paste(picture)


def toque():
    picture = Picture(34, 26)
    puffs = (
        Picture(34, 26).ellipse(2, 5, 13, 12, "white").ellipse(9, 2, 15, 13, "white").ellipse(19, 5, 13, 12, "white")
    )
    band = Picture(34, 26).rect(8, 14, 18, 9, "white")
    picture.paste(rounded(puffs, LINEN)).paste(rounded(band, LINEN, 2))
    for x in (12, 16, 21):
        picture.rect(x, 13, 1, 6, "zinc5")
    return picture.turned(-12).outline()


def slab(width):
    random, picture = Random(4), Picture(width, 34)
    for x, size, height, lean in (
        (34, 7, 14, -2),
        (72, 8, 19, -3),
        (82, 6, 15, 1),
        (119, 9, 24, -5),
        (151, 9, 23, 5),
        (135, 14, 29, 0),
        (190, 9, 20, 2),
        (200, 6, 14, 3),
        (236, 7, 14, 2),
    ):
        shard = crystal(size, height, lean).upside_down()
        picture.paste(shard, x - shard.width // 2, 2)
    for row, (inset, tones) in reversed(
        list(enumerate(((2, "zinc2 zinc3 zinc4 zinc5"), (24, "zinc0 zinc1 zinc2 zinc3"))))
    ):
        x = inset
        while x < width - inset - 9:
            size = random.randrange(10, 15)
            stone = Picture(17, 11).rect(1, 2, size, 5, "white").rect(2, 1, size - 2, 7, "white")
            picture.paste(rounded(stone, tones.split(), 2).outline(), x, row * 6)
            x += size + 1
    return picture


def logo():
    picture, x = Picture(280, 84).paste(slab(276), 3, 49), 5
    for index, name in enumerate("UNDERCRUST"):
        height = 24 + round(math.sin(index * 2.1))
        width = 16 if name != "N" else 17
        picture.paste(letter(name, width, height, 9), x, 42 - height)
        x += width + (8 if name in "EC" else 11)
    picture.paste(toque(), 2, 2)
    return picture.outline().outline("cream6")
