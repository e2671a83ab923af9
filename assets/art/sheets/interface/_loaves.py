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
        width = thick * (1 - .35 * abs(2 * distance / length) ** 4)
        shape.ellipse(at(distance)[0] - width / 2, at(distance)[1] - width / 2, width, width, "white")
    picture = rounded(shape, CRUST, max(2, thick // 2))
    for distance in range(-length // 2 + thick // 2, length // 2 - thick // 4, thick):
        picture.line([at(distance - thick * .25, -thick * .1), at(distance + thick * .3, thick * .25)], "crust5", max(1, thick // 5))
    return picture.outline("crust0")


def boule(width):
    height = width * 3 // 4
    shape = Picture(width + 2, height + 2).ellipse(1, 1, width, height * 1.25, "white").rect(0, height + 1, width + 2, 1, None)
    picture = rounded(shape, CRUST, width // 4)
    for share in (.28, .48, .68):
        picture.line([(width * share, height * .58), (width * share + width / 7, height * .25)], "crust5", max(1, width // 12))
    return picture.outline("crust0")


def croissant():
    picture = Picture(19, 12)
    for x, y, width, height in ((1, 6, 4, 5), (14, 6, 4, 5), (3, 3, 6, 7), (10, 3, 6, 7), (6, 1, 7, 8)):
        picture.paste(rounded(Picture(19, 12).ellipse(x, y, width, height, "white"), CRUST[1:] + ("crust5",), 2).outline("crust1"))
    return picture


def crystal(width, height, lean=0):
    """Its foot is at the bottom middle."""
    side = width + 2 * abs(lean) + 2
    picture, middle, half = Picture(side, height + 1), side / 2 - .5, width / 2 - .5
    tip, shoulder = (middle + lean, 1), min(height * .35, width * .8)

    def upper(share):
        return middle + lean * (1 - shoulder / height) + half * share, shoulder + (1 - abs(share)) * width * .2

    for left, right, face, cap in ((-1, -.35, 3, 4), (-.35, .45, 2, 3), (.45, 1, 1, 2)):
        picture.polygon([upper(left), upper(right), (middle + half * right * .7, height), (middle + half * left * .7, height)],
                        f"crystal{face}").polygon([tip, upper(left), upper(right)], f"crystal{cap}")
    return picture.line([tip, upper(-.35), (middle - half * .28, height * .7)], "crystal4").outline("crystal0")
