"""The layers behind the Métro: a tiled station wall, a passing train, and two ranks of iron columns."""
from kit import Picture

from . import _landmarks as landmarks
from ._features import name_plate, poster
from ._ground import bevelled_tiles
from ._light import GLOW, GLOW_DIM


def station():
    layer = Picture(768, 330)
    tiles = bevelled_tiles(768, 330, ("zinc4", "zinc5", "zinc6", "zinc6"))
    layer.paste(tiles)
    for y in (128, 232):
        layer.paste(bevelled_tiles(768, 8, ("teal1", "teal2", "teal3", "teal3")), 0, y)
    for x, subject in ((40, "tower"), (296, "cat"), (420, "tower"), (676, "ball")):
        layer.paste(poster(subject), x, 150)
    for x in (142, 590):
        layer.paste(name_plate("BASTILLE"), x, 164)
    for x in (218, 512):
        landmarks.arch(landmarks.arch(layer, x, 160, 60, 120, "teal2"), x + 4, 164, 52, 120, "zinc0")
        landmarks.arch(layer, x + 14, 184, 32, 100, "dusk0").rect(x + 22, 214, 2, 2, "red3").rect(
            x + 36, 200, 2, 2, GLOW
        )
    return layer.rect(0, 264, 768, 66, "zinc0").rect(0, 262, 768, 2, "zinc3")


def train():
    layer = Picture(1500, 62)
    for index in range(4):
        dark, body, lit = ("red0", "red1", "red2") if index == 2 else ("teal1", "teal2", "teal3")
        car = Picture(128, 62).ellipse(2, 0, 124, 14, "zinc2").rect(2, 6, 124, 46, body).rect(2, 6, 124, 1, lit)
        car.rect(2, 36, 124, 1, "crust3").rect(2, 48, 124, 5, dark).rect(0, 16, 2, 34, "zinc0").rect(
            126, 16, 2, 34, "zinc0"
        )
        for x in range(8, 120, 19):
            door = x in (27, 84)
            car.rect(x - 2, 10, 19, 40 if door else 24, dark).rect(x, 13, 15, 19, GLOW_DIM).rect(x, 13, 15, 8, GLOW)
            if door:
                car.rect(x, 34, 15, 14, body).rect(x + 7, 10, 1, 40, dark)
            elif (x + index) % 3:
                car.ellipse(x + 4, 20, 6, 7, "wood2").ellipse(x + 2, 26, 10, 10, "wood2").rect(x, 32, 15, 2, dark)
                car.rect(x, 34, 15, 2, body)
        for x in (14, 30, 86, 102):
            car.ellipse(x, 50, 12, 12, "dusk0")
        layer.paste(car, index * 128)
    return layer


def columns(span, thick, top):
    """Riveted columns under lattice arches, with a lamp in each bay."""
    layer = Picture(span, 380).rect(0, 0, span, top + span * 0.22, "teal1")
    x, y = layer.coordinates()
    layer.fill((y > top - 22) & ((x + y) % 8 > 1) & ((x - y) % 8 > 1), "teal0")
    layer.ellipse(-4, top - 4, span + 8, span * 0.5 + 8, "teal2").ellipse(0, top, span, span * 0.5, None)
    layer.rect(0, top + span * 0.25, span, 380, None).rect(0, top - 26, span, 4, "teal2")
    layer.rect(span / 2, top, 1, 16, "teal1").ellipse(span / 2 - 21, top, 43, 43, "crust5/20")
    layer.rect(span / 2, top, 1, 16, "teal1").ellipse(span / 2 - 4, top + 17, 9, 9, GLOW).rect(
        span / 2 - 5, top + 16, 11, 3, "teal2"
    )
    layer = layer.rolled(thick)
    foot = top + span * 0.22
    layer.rect(thick / 2, foot, thick, 380, "teal1").rect(thick / 2, foot, 2, 380, "teal3").rect(
        thick * 1.5 - 2, foot, 2, 380, "teal0"
    )
    layer.rect(thick / 2 - 2, foot, thick + 4, 4, "teal2").rect(thick / 2 - 2, foot, thick + 4, 1, "teal3")
    for rivet in range(int(foot) + 8, 380, 8):
        layer.dot(thick, rivet, "teal3")
    return layer


def add_layers(sheet, light):
    wall = station()
    far, y = light.on(wall, 0.62), wall.coordinates()[1]
    for band in range(1, 5):  # the vault curves away into the dark
        dim = far.dither((140 - band * 14 - y) / 6)
        far.pixels[dim] = light.on(wall, 0.62 + band * 0.095).pixels[dim]
    sheet.add("station", far)
    sheet.add("train", light.on(train(), 0.68))
    sheet.add("arches", light.on(columns(144, 6, 150), 0.58))
    sheet.add("columns", light.on(columns(288, 12, 112), 0.46))
