"""A Métro carriage, three cells high, whose roof is a platform. It is put together from cells."""
import math

from kit import Picture, grid

# From the roof down: each colour, and its number of rows.
BANDS = (
    ("dusk0", 1), ("white", 1), ("zinc5", 2), ("zinc4", 1), ("zinc2", 1), ("dusk0", 1), ("red1", 1), ("red3", 1),
    ("red2", 17), ("crust4", 1), ("red2", 6), ("red1", 4), ("red0", 1), ("dusk0", 1),
)  # fmt: skip
RIDER = "..hhh.. .hhhhh. ..sss.. ..sss.. ...s... .ccccc. ccccccc"


def side():
    picture, y = Picture(16, 48), 0
    for paint, rows in BANDS:
        picture.rect(0, y, 16, rows, paint)
        y += rows
    for x in range(1, 16, 4):
        picture.dot(x, 35, "red3")
    return picture.rect(15, 2, 1, 3, "zinc3").rect(0, 39, 16, 2, "zinc0")


def pane(picture, x, width):
    picture.rect(x - 1, 10, width + 2, 14, "red0").rect(x, 11, width, 12, "crust4").rect(x, 11, width, 6, "crust5")
    return picture.rect(x - 1, 24, width + 2, 1, "red3")


def window(rider=None):
    picture = pane(side(), 2, 12).rect(2, 14, 12, 1, "crust3")
    return picture.paste(grid(RIDER, rider), 4, 16) if rider else picture


def door():
    picture = side().rect(0, 8, 16, 30, "red0").rect(1, 9, 14, 28, "cream5").rect(1, 9, 14, 1, "cream6")
    for x in (2, 9):
        picture.rect(x, 11, 5, 13, "wood2").rect(x + 1, 12, 3, 11, "crust4").rect(x + 1, 12, 3, 5, "crust5")
        picture.rect(x, 29, 5, 6, "cream3").rect(x + 1, 30, 4, 5, "cream4")
    return picture.rect(7, 9, 2, 28, "wood1").rect(5, 26, 6, 1, "zinc3").rect(0, 38, 16, 1, "zinc5")


def cab():
    """The right end."""
    picture = pane(side(), 2, 5).rect(10, 10, 5, 14, "red0").rect(11, 11, 4, 12, "blue5").rect(11, 11, 2, 6, "white")
    picture.rect(15, 0, 1, 48, None).rect(14, 2, 1, 37, "dusk0").rect(14, 0, 1, 2, None).dot(13, 1, "dusk0")
    picture.rect(10, 28, 6, 6, "dusk0").rect(11, 29, 4, 4, "fire4").rect(13, 29, 2, 2, "white")
    return picture.rect(11, 38, 5, 3, "dusk0").rect(12, 39, 4, 1, "zinc4").rect(3, 29, 3, 3, "crust4")


def wheel(phase):
    picture = (
        Picture(16, 48).ellipse(2, 36, 12, 12, "dusk0").ellipse(3, 37, 10, 10, "zinc5").ellipse(4, 38, 8, 8, "zinc1")
    )
    for spoke in range(3):
        angle = (spoke + phase / 4) * math.tau / 3
        picture.line([(7.5, 41.5), (7.5 + 3.4 * math.cos(angle), 41.5 + 3.4 * math.sin(angle))], "zinc4")
    return picture.rect(7, 41, 2, 2, "crust4").rect(0, 0, 16, 38, None)


def draw(sheet):
    riders = ("h=wood1 s=skin2 c=blue2", "h=red1 s=skin3 c=teal2")
    sheet.add("carriage", [window(riders[0]), door(), window(), window(riders[1])])
    sheet.add("cab", [cab().flipped(), cab()])
    sheet.add("carriage_wheel", map(wheel, range(4)))
