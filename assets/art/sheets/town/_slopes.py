"""The surface of a slope. A frame is one cell wide, and takes in the cells above and below the slope's own.

Frames go by shape, in the order of SHAPES, and then by the column of the material's pattern.
"""
from kit import Picture

from ._ground import EDGE, LIP, SIDE, zinc

CELL = 16
# The surface's height at the cell's left and right edges.
SHAPES = ((0, 16), (16, 0), (0, 8), (8, 16), (16, 8), (8, 0))


def surface(shape, x):
    """The first row of ground in a column of the frame."""
    left, right = shape
    return 2 * CELL - int(left + (right - left) * (x + 0.5) / CELL + 0.5)


def sheared(top, shape, column):
    """A flat top, laid along the slope."""
    picture = Picture(CELL, 3 * CELL)
    for x in range(CELL):
        picture.paste(top.crop(column * CELL + x, 0, 1, top.height), x, surface(shape, x) - LIP)
    return picture


def handrail(picture, shape, column):
    """Thin and without an outline, so that it is not taken for footing."""
    for x in range(CELL):
        y = surface(shape, x)
        picture.dot(x, y - 14, "teal3").dot(x, y - 13, "teal1").dot(x, y - 7, "teal2/170")
    return picture.paste(post(), 7, surface(shape, 8) - 16) if column % 2 == 0 else picture


def post():
    return Picture(2, 18, "teal1").rect(0, 0, 1, 18, "teal2").rect(0, 0, 2, 2, "crust3")


def newel():
    """The stouter post at each end of a flight."""
    picture = Picture(4, 20).rect(1, 0, 2, 20, "teal1").rect(0, 14, 4, 6, "teal1").rect(1, 4, 1, 16, "teal3")
    return picture.ellipse(0, 0, 4, 4, "crust3").dot(1, 1, "crust5")


def stairs(shape, column):
    """Steps four pixels high, whose middles lie on the slope, above a smooth string course."""
    picture = handrail(Picture(CELL, 3 * CELL), shape, column)
    tread, rising = 64 // abs(shape[1] - shape[0]), shape[1] > shape[0]
    for x in range(CELL):
        line = surface(shape, x)
        y = surface(shape, x - x % tread + (tread - 1) / 2 + (0.1 if rising else -0.1))
        picture.rect(x, y, 1, line + 8 - y, "cream4").rect(x, y + 1, 1, 2, "cream6").dot(x, y + 3, "cream5").dot(
            x, y, EDGE
        )
        for below, paint in enumerate(("cream2", "cream5", "cream3", "dusk0/150", "dusk0/70"), 6):
            picture.dot(x, line + below, paint)
        if x % tread == (0 if rising else tread - 1):
            picture.rect(x, y, 1, 4, EDGE)
    return picture


def roof():
    """What a house has for a top where it slopes: zinc a cell deep, which fills the slope's cell, over a gutter."""
    picture = Picture(SIDE, LIP + CELL + 1).paste(zinc(3), 0, LIP)
    for y, paint in (
        (0, EDGE),
        (1, "zinc6"),
        (2, "zinc5"),
        (3, "zinc2"),
        (13, "zinc1"),
        (14, "zinc5"),
        (15, "zinc2"),
        (16, "cream2"),
    ):
        picture.rect(0, LIP + y, SIDE, 1, paint)
    return picture


def slopes(material, top):
    top = roof() if material == "house" else top
    return [
        stairs(shape, column) if material == "stone" else sheared(top, shape, column)
        for shape in SHAPES
        for column in range(SIDE // CELL)
    ]
