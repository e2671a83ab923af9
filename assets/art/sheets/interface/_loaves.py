"""Bread and crystal, of any size."""
import math

from kit import Picture, rounded

CRUST = ("crust1", "crust2", "crust3", "crust4")


def baguette(length, degrees=0, thick=7):
    side = length + thick + 4
    along = math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))

    def at(distance, up=0):
        return side / 2 + along[0] * distance + along[1] * up, side / 2 + along[1] * distance - along[0] * up

    shape = Picture(side, side)
    for distance in range(-length // 2, length // 2 + 1):
        width = thick * (1 - 0.35 * abs(2 * distance / length) ** 4)
        shape.ellipse(at(distance)[0] - width / 2, at(distance)[1] - width / 2, width, width, "white")
    picture = rounded(shape, CRUST, max(2, thick // 2))
    for distance in range(-length // 2 + thick // 2, length // 2 - thick // 4, thick):
        picture.line(
            [at(distance - thick * 0.25, -thick * 0.1), at(distance + thick * 0.3, thick * 0.25)],
            "crust5",
            max(1, thick // 5),
        )
    return picture.outline("crust0")


def boule(width):
    height = width * 3 // 4
    shape = (
        Picture(width + 2, height + 2)
        .ellipse(1, 1, width, height * 1.25, "white")
        .rect(0, height + 1, width + 2, 1, None)
    )
    picture = rounded(shape, CRUST, width // 4)
    for share in (0.28, 0.48, 0.68):
        picture.line(
            [(width * share, height * 0.58), (width * share + width / 7, height * 0.25)], "crust5", max(1, width // 12)
        )
    return picture.outline("crust0")


def croissant():
    picture = Picture(19, 12)
    for x, y, width, height in ((1, 6, 4, 5), (14, 6, 4, 5), (3, 3, 6, 7), (10, 3, 6, 7), (6, 1, 7, 8)):
        picture.paste(
            rounded(Picture(19, 12).ellipse(x, y, width, height, "white"), CRUST[1:] + ("crust5",), 2).outline("crust1")
        )
    return picture


def crystal(width, height, lean=0):
    """Its foot is at the bottom middle."""
    side = width + 2 * abs(lean) + 2
    picture, middle, half = Picture(side, height + 1), side / 2 - 0.5, width / 2 - 0.5
    tip, shoulder = (middle + lean, 1), min(height * 0.35, width * 0.8)

    def upper(share):
        return middle + lean * (1 - shoulder / height) + half * share, shoulder + (1 - abs(share)) * width * 0.2

    for left, right, face, cap in ((-1, -0.35, 3, 4), (-0.35, 0.45, 2, 3), (0.45, 1, 1, 2)):
        picture.polygon(
            [upper(left), upper(right), (middle + half * right * 0.7, height), (middle + half * left * 0.7, height)],
            f"crystal{face}",
        ).polygon([tip, upper(left), upper(right)], f"crystal{cap}")
    return picture.line([tip, upper(-0.35), (middle - half * 0.28, height * 0.7)], "crystal4").outline("crystal0")
