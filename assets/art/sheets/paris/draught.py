"""Rising air, which is seen by what it carries. Its picture is a column of cells that repeats upwards."""
import math

import numpy as np

from kit import Picture, grid

HEIGHT, FRAMES = 128, 32
LEAF = (
    "...lll ..llld .llldd .lldd. .ddd.. k.....",
    "...... ..lll. klllll .dddd. ...... ......",
    "k..... .lll.. .dlll. .ddlll ..ddll ...ddd",
    "..l... ..ll.. .lld.. .lld.. ..ld.. ...k..",
)
PAPER = (
    "wwwwww. wkkkwws wwwwwws wkkwkws .wwwwws .ssssss",
    "....ww. ..wwwws wwwkwws wkwwws. .wwss.. .ss....",
    "....... ....... wwww... sswwwww ..sssss .......",
    ".www... .wkws.. .wwws.. ..wkws. ..wwws. ...sss.",
)
CURL = "..www. .w...w w..w.w w..ww. w....."


def air(frame):
    picture, turn = Picture(16, HEIGHT), frame * math.tau / FRAMES
    # Each streak has a bright head, a tail that thins away, and a shaded side that shows against a pale sky.
    for x, head, length, laps in (
        (3, 0, 34, 1),
        (11, 30, 40, 1),
        (7, 62, 26, 2),
        (13, 88, 22, 1),
        (4, 70, 38, 1),
        (9, 6, 16, 2),
    ):
        for along in range(length):
            y = head + along - frame * laps * HEIGHT // FRAMES
            across, alpha = (
                x + 1.6 * math.sin(y * math.tau / 64 + x),
                round(255 * min(1, 1.3 - 1.25 * along / length) / 51) * 51,
            )
            picture.dot(across + 1, y % HEIGHT, f"blue2/{alpha * 3 // 4}").dot(across, y % HEIGHT, f"white/{alpha}")
        if length > 30:  # the long ones curl over, as rain would not
            y, way = head - frame * HEIGHT // FRAMES, 1 if x < 8 else -1
            left = round(x + 1.6 * math.sin(y * math.tau / 64 + x)) - 5 * (way < 0)
            for dx, paint in ((1, "blue2/190"), (0, "white")):
                curl = grid(CURL, f"w={paint}")
                placed = Picture(16, HEIGHT).paste(curl if way > 0 else curl.flipped(), left + dx)
                picture.paste(placed.rolled(0, y - 5))
    for shapes, colours, start in ((LEAF, "l=leaf4 d=leaf2 k=leaf1", 20), (PAPER, "w=white k=zinc3 s=zinc3", 104)):
        thing = Picture(16, HEIGHT).paste(grid(shapes[frame // 2 % 4], colours), 5 + 4 * math.sin(turn * 2 + start))
        picture.paste(thing.rolled(0, start - frame * HEIGHT // FRAMES))
    return picture


def hazy(picture, top):
    """Over a faint veil. In the top cell of a draught, all of it dies away."""
    picture = Picture(16, HEIGHT, "blue5/40").paste(picture)
    if top:
        share = (np.arange(HEIGHT) % 16 // 4 + 1) / 5
        picture.pixels[..., 3] = picture.pixels[..., 3] * share[:, None]
    return picture


def grate(frame):
    """Let into the cell under a draught, with a fan behind its bars."""
    picture = Picture(16, 12, "dusk0").rect(0, 1, 16, 2, "zinc6").rect(0, 3, 16, 1, "zinc3").rect(0, 10, 16, 1, "zinc3")
    reach = (7, 5, 2, 5)[frame]
    picture.rect(8 - reach, 6, 2 * reach, 2, "blue4").rect(7, 5, 2, 5, "blue2")
    for x in range(0, 16, 4):
        picture.rect(x + 2, 1, 2, 2, "zinc1").rect(x, 4, 1, 6, "zinc4")
    return picture


def draw(sheet):
    frames = [air(frame) for frame in range(FRAMES)]
    sheet.add("draught", [hazy(frame, False) for frame in frames], 1)
    sheet.add("draught_top", [hazy(frame, True) for frame in frames], 1)
    sheet.add("grate", map(grate, range(4)), 2)
