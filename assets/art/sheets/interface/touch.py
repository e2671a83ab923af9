"""The sheet touch: the sticks and buttons of a touch screen. The game shows through all that is not held."""
from pathlib import Path

from kit import Picture, grid, grids_in

GRIDS = grids_in(Path(__file__).with_name("_keys.px")) | grids_in(Path(__file__).with_name("_signs.px"))
SIGNS = {name: sign for name, (sign,) in GRIDS.items()}
SIGNS |= {name: SIGNS["left"].turned(turn) for name, turn in (("up", 90), ("right", 180), ("down", 270))}


def disc(side, edge, light, shade, face):
    picture = Picture(side, side).ellipse(0, 0, side, side, edge).ellipse(1, 1, side - 2, side - 2, shade)
    return picture.ellipse(1, 1, side - 3, side - 3, light).ellipse(3, 3, side - 6, side - 6, face)


def button(side):
    return [
        disc(side, "dusk0/200", "crust4/200", "crust2/200", "dusk0/90"),
        disc(side, "dusk0", "cream6", "crust3", "crust4/210"),
    ]


def ring(sign):
    """With that sign at each of the four ways."""
    picture = disc(60, "dusk0/130", "dusk5/130", "dusk3/130", "dusk0/50")
    signs = Picture(60, 60).paste(sign.recoloured({"white": "cream6/200"}), 7, 30 - sign.height // 2)
    for turn in range(4):
        picture.paste(signs.turned(90 * turn))
    return picture


def draw(sheet):
    touch = sheet.sibling("touch")
    for tag, side in (("big", 54), ("plain", 40), ("small", 28)):
        touch.add(tag, button(side))
    touch.add("ways", ring(grid("...x ..xx .xxx xxxx xxxx .xxx ..xx ...x", "x=white")))
    touch.add("sights", ring(Picture(8, 2, "white")))
    for name, sign in SIGNS.items():
        touch.add(name, [sign.recoloured({"white": ink}) for ink in ("cream6", "dusk0")])
