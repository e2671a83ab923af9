"""The parts of a house front. A bay is two cells wide, and a storey two high; a ground floor is two or three.
Each list has a frame for every style of house, or for every kind of shop."""
from random import Random

from kit import Picture, mix, step

from ._ground import zinc
from ._landmarks import arch
from ._light import GLOW, GLOW_DIM
from ._nature import foliage
from ._signs import write

# The wall's light, own and shaded colours, and the ramp and tone of its shutters and doors.
STYLES = [
    ("cream6", "cream5", "cream3", None, 0),
    ("cream5", mix("crust4", "skin4", 0.45), "crust3", "teal", 3),
    ("rose4", "rose3", "rose2", "zinc", 5),
    ("cream6", "cream4", "cream2", "blue", 3),
    ("skin5", "skin4", "skin2", "leaf", 2),
]
SHOPS = [
    ("CAFE", "red", 1),
    ("FLEURS", "leaf", 1),
    ("LIVRES", "blue", 1),
    ("FROMAGES", "teal", 2),
    ("BISTROT", "wood", 2),
    ("CHAPEAUX", "dusk", 3),
]


def plaster(style):
    light, wall, shade, shutters, _ = style
    random, picture = Random(1), Picture(32, 32, wall)
    if shutters is None:
        for y in range(7, 32, 8):
            picture.rect(0, y, 32, 1, "cream4").rect(y * 2 % 32, y - 7, 1, 7, "cream4")
    for _ in range(3):
        picture.rect(random.randrange(30), random.randrange(28), 2, 1, light)
    return picture.rect(0, 30, 32, 1, light).rect(0, 31, 32, 1, shade)


def glazing(picture, x, y, width, height, lit):
    picture.rect(x, y, width, height, GLOW_DIM if lit else "zinc1").rect(
        x, y + 1, width, height // 2, GLOW if lit else "zinc2"
    )
    if not lit:
        picture.line([(x, y + 5), (x + 3, y + 2)], "zinc4").line([(x, y + 8), (x + 3, y + 5)], "zinc3")
    return picture


def ironwork(picture, x, y, width):
    picture.rect(x, y, width, 1, "zinc0").rect(x, y + 6, width, 1, "zinc0")
    for post in range(x, x + width, 4):
        picture.rect(post, y, 1, 7, "zinc0")
        if post + 3 < x + width:
            picture.dot(post + 2, y + 2, "zinc0").dot(post + 1, y + 3, "zinc1").dot(post + 3, y + 3, "zinc1").dot(
                post + 2, y + 4, "zinc0"
            )
    return picture


def shutter(ramp, tone):
    picture = Picture(5, 21, step(ramp, tone)).rect(0, 0, 5, 1, step(ramp, tone + 1))
    for y in (2, 4, 6, 8, 12, 14, 16, 18):
        picture.rect(1, y, 3, 1, step(ramp, tone - 1))
    return picture


def window(style, variant):
    """Variants: 0 dark, 1 lit with curtains, 2 flowers, 3 lit with flowers, 4 shut, 5 a cat."""
    light, _, shade, ramp, tone = style
    picture = Picture(32, 32).rect(10, 6, 13, 22, shade).rect(10, 6, 12, 21, "cream6")
    glazing(picture, 11, 7, 10, 20, variant in (1, 3, 5))
    if variant == 1:
        picture.polygon([(11, 7), (14, 7), (11, 19)], "cream6").polygon([(20, 7), (17, 7), (20, 19)], "cream5")
    if variant == 5:
        picture.ellipse(16, 18, 5, 9, "dusk1").rect(16, 15, 4, 4, "dusk1").dot(16, 14, "dusk1").dot(19, 14, "dusk1")
    picture.rect(15, 7, 1, 20, "cream6").rect(11, 12, 10, 1, "cream6")
    if ramp is None:
        picture.rect(8, 3, 16, 2, light).rect(9, 5, 16, 1, shade).rect(14, 2, 4, 4, light).rect(18, 3, 1, 3, shade)
    else:
        for x in (11, 16) if variant == 4 else (5, 22):
            picture.rect(x + 1, 7, 5, 21, shade).paste(shutter(ramp, tone), x, 6)
    picture.rect(8, 27, 16, 1, light).rect(9, 28, 16, 1, shade)
    if variant in (2, 3):
        picture.paste(foliage(16, 8, variant, clump=2.2), 8, 19).rect(9, 25, 14, 3, "brick2").rect(
            9, 25, 14, 1, "brick3"
        )
        for x, y in ((10, 21), (13, 19), (16, 21), (19, 20), (21, 22)):
            picture.rect(x, y, 2, 2, "red2").dot(x, y, "red4")
    elif variant != 4:
        ironwork(picture, 9, 20, 13)
    return picture


def balcony():
    picture = ironwork(Picture(16, 32), 0, 20, 17).rect(0, 27, 16, 2, "cream6").rect(0, 29, 16, 2, "cream2/170")
    return picture.rect(6, 29, 3, 3, "cream4").rect(9, 29, 1, 3, "cream2")


def porthole():
    picture = (
        Picture(16, 16).ellipse(4, 4, 10, 10, "cream2/150").ellipse(3, 3, 10, 10, "cream6").ellipse(5, 5, 6, 6, "zinc1")
    )
    return picture.rect(6, 6, 2, 2, "zinc3")


def party_wall(right):
    """The corner stones on a house's left, and the drainpipe on its right."""
    picture = Picture(16, 16)
    if right:
        return (
            picture.rect(13, 0, 3, 16, "dusk1/50")
            .rect(13, 0, 2, 16, "zinc3")
            .rect(13, 0, 1, 16, "zinc4")
            .rect(12, 6, 4, 1, "zinc2")
        )
    return picture.rect(0, 0, 4, 7, "cream6/170").rect(0, 8, 2, 7, "cream6/170")


def eaves():
    picture = Picture(16, 16).rect(0, 0, 16, 2, "cream6").rect(0, 2, 16, 2, "cream2/170")
    for x in range(1, 16, 4):
        picture.rect(x, 2, 2, 1, "cream6")
    return picture


def door(style, height):
    light, wall, shade, ramp, tone = style
    ramp, tone = (ramp, min(tone, 2)) if ramp else ("blue", 1)
    picture, top = Picture(32, height, wall), height - (36 if height > 32 else 28)
    for y in range(height - 1, 0, -6):
        picture.rect(0, y, 32, 1, shade)
    arch(arch(arch(picture, 6, top, 22, 40, shade), 5, top, 22, 40, light), 7, top + 2, 18, 40, step(ramp, tone - 1))
    arch(picture, 9, top + 4, 14, 7, GLOW_DIM).rect(8, top + 10, 16, 40, step(ramp, tone)).rect(
        15, top + 4, 1, 40, step(ramp, tone - 1)
    )
    for x in (9, 17):
        for y, tall in ((top + 12, height - top - 21), (height - 7, 5)):
            picture.rect(x, y, 5, tall, step(ramp, tone + 1)).rect(x + 1, y + 1, 4, tall - 1, step(ramp, tone - 1))
    return (
        picture.dot(14, height - 9, "crust4")
        .dot(16, height - 9, "crust4")
        .rect(28, top + 6, 3, 3, "blue2")
        .dot(29, top + 7, "white")
    )


def wares(name, width, seed):
    random, shelf = Random(seed), Picture(width, 7).rect(0, 6, width, 1, "wood3")
    for x in range(1, width - 3, 5):
        bright = random.choice(("red2", "blue3", "leaf3", "rose2", "crust3"))
        if name == "FLEURS":
            shelf.rect(x + 1, 4, 2, 2, "zinc4").ellipse(x, 0, 4, 4, "leaf2").rect(
                x + 1, 0, 2, 2, random.choice(("red3", "rose3", "fire3"))
            )
        elif name == "LIVRES":
            shelf.rect(x, 1, 2, 5, bright).rect(x + 2, 2, 1, 4, "cream5").rect(
                x + 3, 0, 2, 6, random.choice(("red1", "teal2"))
            )
        elif name == "FROMAGES":
            shelf.rect(x, 3, 4, 3, "crust3").rect(x, 2, 4, 1, "cream6").rect(x + 2, 3, 2, 2, "crust5")
        elif name == "CHAPEAUX":
            shelf.rect(x, 5, 4, 1, bright).rect(x + 1, 2, 2, 3, bright)
        elif name == "BOULANGERIE":
            shelf.ellipse(x, 2, 5, 4, "crust2").rect(x + 1, 2, 2, 1, "crust4") if seed % 2 else shelf.line(
                [(x, 5), (x + 3, 0)], "crust2", 2
            )
        else:
            shelf.rect(x + 1, 2, 2, 4, random.choice(("leaf1", "red1"))).rect(x + 1, 0, 1, 2, "wood1")
    return shelf


def shop(kind, height, width=64):
    name, ramp, tone = kind
    dark, paint, light = (step(ramp, tone + change) for change in (-1, 0, 1))
    picture, top = Picture(width, height), 6 if height > 32 else 0
    picture.rect(2, top, width - 4, height, paint).rect(1, top, width - 2, 1, light).rect(2, top, 1, height, light)
    picture.rect(width - 3, top + 1, 1, height, dark).rect(5, top + 2, width - 10, 7, dark)
    write(picture, name, width // 2, top + 3, "crust5")
    glass, pane = top + 12, width - 28
    picture.rect(5, glass - 1, pane + 2, height - glass - 5, dark)
    glazing(picture, 6, glass, pane, height - glass - 7, True)
    for y in range(height - 14, glass - 2, -9):
        picture.paste(wares(name, pane, y), 6, y)
    for x in range(6, pane, 12):
        picture.rect(x, height - 5, 10, 3, dark).rect(x, height - 2, 10, 1, light)
    picture.rect(width - 19, glass - 1, 14, height, dark).rect(width - 18, glass, 12, height, paint)
    glazing(picture, width - 16, glass + 2, 8, height - glass - 11, True).rect(width - 16, height - 6, 8, 4, dark)
    if height > 32:
        # Folded flat and in the shop's own colour, so that it is not taken for an awning that bounces.
        for x in range(3, width - 3):
            picture.rect(x, glass - 2, 1, 4 + (x % 4 in (0, 1)), light if (x + 1) // 4 % 2 else "cream5")
    return picture.dot(width - 17, height - 9, "crust4")


def panes():
    picture = Picture(32, 32, "blue2")
    x, y = picture.coordinates()
    picture.fill((x + y) % 32 < 9, "blue3").fill((x + y) % 32 == 12, "blue3")
    return picture.fill((x % 8 == 0) | (y % 16 == 0), "teal1").fill((x % 16 == 15) | (y % 16 == 15), "teal1")


def dormer(lit):
    picture = arch(arch(Picture(16, 16), 4, 3, 10, 13, "zinc0/130"), 3, 3, 10, 13, "cream5").rect(2, 6, 12, 1, "cream6")
    return glazing(picture, 5, 7, 6, 8, lit).rect(7, 7, 1, 8, "cream5").rect(12, 7, 1, 9, "cream3")


def mansard(ends):
    """The roof that a house gets where the level gives it none: 1 slopes on the left, 2 on the right."""
    picture = Picture(16, 32).paste(zinc(3), 0, 16).rect(0, 16, 16, 1, "zinc5").rect(0, 17, 16, 1, "zinc2")
    if ends & 1:
        picture.polygon([(0, 16), (5, 16), (0, 30)], None).line([(6, 16), (0, 31)], "zinc5")
    if ends & 2:
        picture.polygon([(15, 16), (10, 16), (15, 30)], None).line([(9, 16), (15, 31)], "zinc2")
        picture.rect(0, 9, 8, 9, "cream3").rect(6, 9, 2, 9, "cream2").rect(0, 8, 9, 1, "cream5").rect(
            1, 4, 2, 4, "brick3"
        ).rect(5, 5, 2, 3, "brick3")
    return picture


def parts():
    return {
        "plaster": [plaster(style) for style in STYLES],
        "window": [window(style, variant) for style in STYLES for variant in range(6)],
        "balcony": [balcony()],
        "porthole": [porthole()],
        "corner": [party_wall(False), party_wall(True)],
        "eaves": [eaves()],
        "low_door": [door(style, 32) for style in STYLES],
        "high_door": [door(style, 48) for style in STYLES],
        "low_shop": [shop(kind, 32) for kind in SHOPS],
        "high_shop": [shop(kind, 48) for kind in SHOPS],
        "dormer": [dormer(False), dormer(True)],
    }
