"""The sheets story and ending: panels 320 by 150, put together from the game's own parts."""
import math
from random import Random

from kit import Picture, mix, rounded

from ..people.bakers import BAKERS, animations
from ..town import _ground, _houses, _landmarks, _props, _skyline
from ..town._light import LIGHTS
from ..town._nature import cloud
from ..town._signs import write
from ..xylo import Xylo
from ._faces import BUSTS
from ._loaves import baguette, boule, croissant, crystal

WIDTH, HEIGHT = 320, 150


def tiled(pattern, width, height):
    picture = Picture(width, height)
    for y in range(0, height, pattern.height):
        for x in range(0, width, pattern.width):
            picture.paste(pattern, x, y)
    return picture


def stand(panel, picture, middle, foot):
    return panel.paste(picture, middle - picture.width // 2, foot - picture.height)


def centre(panel, picture, x, y):
    return panel.paste(picture, x - picture.width // 2, y - picture.height // 2)


def glow(panel, x, y, radius, paint, alpha):
    for share in (1, 0.72, 0.48):
        reach = radius * share
        panel.paste(Picture(WIDTH, HEIGHT).ellipse(x - reach, y - reach, 2 * reach, 2 * reach, f"{paint}/{alpha}"))
    return panel


def darken_corners(panel, paint):
    x, y = panel.coordinates()
    far = ((x / WIDTH - 0.5) ** 2 + (y / HEIGHT - 0.5) ** 2 * 0.7) ** 0.5
    for start in (0.4, 0.47, 0.54):
        panel.paste(Picture(WIDTH, HEIGHT).fill(panel.dither((far - start) * 40), f"{paint}/46"))
    return panel


def city(theme, tower_x, drop=0):
    light = LIGHTS[theme]
    panel = _skyline.gradient(WIDTH, 110, light.sky).crop(0, 0, WIDTH, HEIGHT).rect(0, 110, WIDTH, 40, light.sky[-1])
    if light.dark:
        panel.paste(_skyline.stars(WIDTH, 90, 70))
    panel.paste(cloud(110, 34, light.cloud, 4), 6, 22).paste(cloud(70, 22, light.cloud, 6), 250, 30)
    panel.paste(light.on(_skyline.far_city(), 0.74), -190, drop - 36)
    tones = ("crust5", "crust4", "crust3") if light.dark else ("wood4", "wood2", "wood1")
    tower = _landmarks.eiffel(112, *tones)
    stand(panel, tower if light.dark else light.on(tower, 0.4), tower_x, 116 + drop)
    return panel.paste(light.on(_skyline.middle_city(), 0.55), -70, drop + 6)


def shelves(width):
    picture = Picture(width, 96, "wood1")
    for row, y in enumerate((28, 58, 88)):
        picture.rect(0, y - 27, width, 5, "wood0")
        if row == 0:
            for x in range(7, width - 4, 8):
                stand(picture, baguette(20, 78, 6), x, y + 6)
        for x in range(12, width - 6, 20) if row else ():
            stand(picture, boule(16) if row == 1 else croissant(), x + 9, y - 7)
            stand(picture, boule(18) if row == 1 else croissant(), x, y + 1)
        picture.rect(0, y, width, 3, "wood3").rect(0, y, width, 1, "wood5")
    return picture.paste(Picture(width, 96, "wood3").rect(3, 3, width - 6, 96, None).bevel("wood4", "wood2"))


def table(panel, top, cloth):
    panel.rect(0, top, WIDTH, HEIGHT, "cream5" if cloth else "wood3").rect(0, top, WIDTH, 1, "dusk0")
    x, y = panel.coordinates()
    if cloth:
        across, down = (x - 160) * 14 // (y - top + 70).clip(1) % 4 < 2, (y - top) // 5 % 2 == 0
        panel.fill((y > top) & (across | down), "red4").fill((y > top) & across & down, "red2")
    else:
        panel.rect(0, top + 1, WIDTH, 11, "wood4").rect(0, top + 12, WIDTH, 2, "wood5").rect(
            0, top + 14, WIDTH, 3, "wood1"
        )
        for left in range(6, WIDTH, 52):
            panel.rect(left, top + 21, 46, 20, "wood2").rect(left + 1, top + 22, 45, 20, "wood3").rect(
                left + 45, top + 22, 1, 20, "wood4"
            )
    return panel


def dawn():
    panel = tiled(_ground.masonry("cream", 4, 8, [16] * 4, 2, 1), WIDTH, HEIGHT)
    opening = _landmarks.arch(Picture(WIDTH, HEIGHT), 94, 6, 132, 130, "white")
    _landmarks.arch(panel, 89, 1, 142, 130, "wood2")
    _landmarks.arch(panel, 91, 3, 138, 130, "wood4").pixels[opening.mask()] = city("morning", 184).pixels[
        opening.mask()
    ]
    panel.rect(136, 9, 2, 110, "wood3").rect(95, 56, 130, 2, "wood3").paste(shelves(80), 4, 12).paste(
        shelves(80), 236, 12
    )
    for name, x in (("baker1", 112), ("baker2", 208), ("baker0", 160)):
        stand(panel, BUSTS[name](), x, 118)
    table(panel, 117, False)
    for loaf, x, y in (
        (boule(26), 34, 118),
        (boule(20), 58, 121),
        (baguette(52, 4, 10), 262, 120),
        (croissant(), 134, 123),
        (croissant(), 188, 124),
        (baguette(44, 8, 9), 276, 113),
    ):
        centre(panel, loaf, x, y)
    return darken_corners(panel, "crust1")


def getaway_car():
    def part(tones, shape):
        return rounded(shape, tones.split(), 3).outline()

    def blank():
        return Picture(132, 62)

    car = part(
        "wood2 wood3 wood4 wood5",
        blank().ellipse(6, 6, 34, 30, "white").polygon([(1, 4), (12, 2), (16, 14), (8, 18)], "white"),
    )
    write(car, "PAIN", 22, 17, "wood1")
    car.paste(
        part(
            "dusk0 dusk1 dusk2 dusk4",
            blank().polygon(
                [(14, 48), (18, 32), (30, 28), (38, 11), (76, 11), (84, 27), (118, 29), (122, 48)], "white"
            ),
        )
    )
    car.polygon([(37, 28), (42, 15), (56, 15), (56, 28)], "crust4").polygon(
        [(60, 28), (60, 15), (74, 15), (79, 28)], "crust4"
    )
    for x in (44, 63):
        car.ellipse(x + 1, 19, 9, 10, "skin2").rect(x + 1, 16, 8, 4, "dusk1").rect(x - 1, 19, 13, 2, "dusk1").rect(
            x + 4, 22, 6, 2, "dusk0"
        )
        car.rect(x + 1, 18, 8, 1, "white").rect(x + 5, 26, 4, 1, "white")
    car.rect(22, 32, 94, 1, "zinc4").rect(58, 29, 1, 18, "dusk0").rect(61, 35, 4, 1, "zinc5").rect(
        118, 29, 4, 17, "zinc4"
    )
    for x in (20, 92):
        car.paste(
            part("dusk0 dusk1 dusk3 dusk5", blank().ellipse(x - 6, 35, 34, 30, "white").rect(0, 50, 132, 20, None))
        )
        car.ellipse(x, 40, 22, 22, "dusk0").ellipse(x + 4, 44, 14, 14, "zinc5").ellipse(x + 7, 47, 8, 8, "red1").dot(
            x + 9, 49, "white"
        )
    return car.ellipse(113, 24, 8, 8, "fire4").rect(48, 49, 38, 2, "zinc2")


def theft():
    night, panel = LIGHTS["night"], city("night", 276, 6)
    centre(panel, _skyline.orb("night"), 150, 26)
    panel.paste(night.solid(tiled(_ground.pavement(), WIDTH, 20)), 0, 132)
    stand(panel, night.prop(_props.bakery()), 34, 136)
    for baker, x, tag in zip(BAKERS, (74, 54, 36), ("run", "run", "fall")):
        stand(panel, animations(baker, 0)[tag][0][0], x, 136)
    panel.paste(Picture(WIDTH, HEIGHT).polygon([(268, 102), (320, 88), (320, 134)], "fire4/70"))
    for x, y, size in ((146, 127, 12), (132, 124, 15), (117, 128, 9)):
        panel.paste(
            rounded(
                Picture(WIDTH, HEIGHT).ellipse(x, y - size / 2, size * 1.3, size, "white"), ("zinc2", "zinc3", "zinc4")
            )
        )
    stand(panel, getaway_car(), 216, 137)
    random = Random(3)
    for index, (x, y) in enumerate(
        ((143, 66), (124, 48), (116, 76), (98, 32), (88, 58), (64, 24), (56, 52), (30, 34), (14, 58))
    ):
        loaf = (baguette(26 - index * 2, random.randrange(180), 8 - index // 3), boule(15 - index), croissant())[
            (0, 1, 0, 0, 2, 0, 1, 0, 0)[index]
        ]
        centre(glow(panel, x, y, 14, "crust4", 12), loaf, x, y)
    return darken_corners(panel, "dusk0")


def lab():
    random, panel = Random(2), Picture(WIDTH, HEIGHT, "ink2")
    panel.paste(
        tiled(Picture(32, 32, "ink1").rect(0, 0, 31, 31, "ink3").dot(2, 2, "ink4").dot(28, 28, "ink2"), WIDTH, 96),
        0,
        38,
    )
    panel.rect(0, 132, WIDTH, 18, "ink1").rect(0, 132, WIDTH, 2, "ink5")
    for y in (44, 51):
        panel.rect(78, y, WIDTH, 4, "ink4").rect(78, y, WIDTH, 1, "ink6").rect(78, y + 4, WIDTH, 1, "ink1")
    for left in (128, 272):
        panel.rect(left, 84, 38, 48, "ink0").rect(left + 1, 85, 36, 47, "ink5").rect(left + 4, 88, 30, 18, "ink0")
        panel.line([(left + 5 + x, 97 + math.sin(x * 0.7) * 5 * math.sin(x * 0.11)) for x in range(28)], "ink8")
        for index in range(15):
            panel.rect(left + 5 + index % 5 * 6, 111 + index // 5 * 6, 4, 3, random.choice(("ink2", "ink2", "ink8")))
    glow(panel, 218, 92, 70, "leaf4", 16).rect(190, 58, 56, 66, "teal1").rect(194, 58, 44, 66, "teal2").rect(
        204, 58, 22, 66, "teal3"
    )
    for _ in range(20):
        panel.paste(
            Picture(4, 4).ellipse(0, 0, 4, 4, "teal5").rect(1, 1, 2, 2, None),
            random.randrange(192, 242),
            random.randrange(60, 116),
        )
    stand(panel, BUSTS["xylo"](), 218, 122)
    panel.paste(Picture(3, 66, "white/120"), 194, 58).paste(Picture(1, 66, "white/120"), 199, 58)
    for y, tall in ((40, 18), (121, 12)):
        panel.paste(
            rounded(Picture(WIDTH, HEIGHT).rect(185, y, 66, tall, "white"), ("ink2", "ink4", "ink5", "ink7")).outline(
                "ink0"
            )
        )
    street = tiled(_ground.masonry("cream", 2, 8, [14, 12, 16, 10, 12], 1), WIDTH, 26).paste(
        tiled(_ground.pavement(), WIDTH, 20), 0, -4
    )
    panel.paste(city("morning", 400).crop(0, 96, WIDTH, 12)).paste(street.rect(0, 25, WIDTH, 1, "dusk0"), 0, 12).rect(
        34, 12, 22, 26, "dusk1"
    )
    panel.paste(Picture(WIDTH, HEIGHT).polygon([(34, 12), (55, 12), (112, 132), (30, 132)], "crust5/60")).rect(
        58, 9, 22, 3, "zinc1"
    )
    for y in range(14, 132, 7):
        panel.rect(39, y, 12, 1, "ink6").rect(38, y - 3, 2, 7, "ink7").rect(50, y - 3, 2, 7, "ink5")
    for x in range(62, 186, 7):
        panel.rect(x + random.randrange(3), 135 + random.randrange(6), 2, 2, "crust3")
    centre(panel, baguette(14, 10, 6), 176, 137)
    for baker, tag, x, y in zip(BAKERS, ("stand", "stand", "climb"), (104, 80, 45), (133, 133, 84)):
        stand(panel, animations(baker, 0)[tag][0][0], x, y)
    return darken_corners(panel, "ink0")


def ruins():
    random, panel = Random(5), Picture(WIDTH, HEIGHT, "stone0")
    glow(glow(panel, 196, 74, 170, "crystal0", 70), 196, 74, 84, "crystal2", 34)
    for depth, (span, tone) in enumerate(((52, 1), (104, 2))):
        wall = tiled(_ground.masonry("stone", tone, 8, [14, 12, 16, 10, 12], 3, 1), WIDTH, HEIGHT)
        for x in range(-34, WIDTH, span):
            _landmarks.arch(wall, x + 6, 30 - depth * 24, span - 10 - depth * 6, 150, None)
        if depth:
            wall.polygon([(120, 0), (150, 14), (150, 150), (250, 150), (250, 20), (262, 0)], None)
            for _ in range(46):
                x = random.randrange(WIDTH)
                if wall.mask()[4, x]:
                    wall.rect(x, 0, 2, random.randrange(8, 40), random.choice(("moss1", "moss2", "moss3")))
        panel.paste(wall.recoloured(lambda paint: mix(paint, "crystal0", 0.45 - depth * 0.3)))
    for angle in range(-170, 0, 32):
        rays = [
            (196 + 240 * math.cos(math.radians(angle + side)), 96 + 240 * math.sin(math.radians(angle + side)))
            for side in (-4, 4)
        ]
        panel.paste(Picture(WIDTH, HEIGHT).polygon([(196, 96), *rays], "crystal3/20"))
    for x, width, height, lean in (
        (166, 16, 46, -18),
        (228, 18, 54, 18),
        (196, 38, 104, 3),
        (174, 12, 26, -7),
        (216, 12, 30, 6),
    ):
        stand(panel, crystal(width, height, lean), x, 120)
    for inset, y in ((44, 118), (60, 125), (WIDTH, 132)):
        step = tiled(_ground.masonry("stone", 3, 8, [16, 18, 14, 16], y), 2 * inset, 18).rect(
            0, 0, 2 * inset, 1, "crystal3"
        )
        panel.paste(step, 196 - inset, y)
    for x, height in ((14, 16), (24, 10), (116, 9), (284, 20), (296, 12)):
        stand(glow(panel, x, 126, 16, "crystal3", 14), crystal(7, height, x % 5 - 2), x, 133)
    for _ in range(26):
        panel.dot(random.gauss(196, 50), random.randrange(10, 116), "crystal4")
    for baker, x in zip(BAKERS, (84, 64, 46)):
        stand(panel, animations(baker, 0)["stand"][0][0], x, 132)
    return darken_corners(stand(panel, Xylo(0).pose(), 103, 132), "stone0")


def feast():
    sunset, panel = LIGHTS["sunset"], city("sunset", 250, -4)
    for left, style in ((-6, _houses.STYLES[1]), (288, _houses.STYLES[0])):
        front = tiled(_houses.plaster(style).paste(_houses.window(style, 3)), 96 if left < 0 else 64, 128)
        panel.paste(sunset.prop(front), left, -8)
    panel.paste(sunset.prop(_props.bakery()), -2, 44)
    for x in range(88, 290):
        y = 6 + 16 * math.sin((x - 88) / 202 * math.pi)
        panel.dot(x, y, "dusk1")
        if x % 14 == 0:
            panel.polygon([(x - 4, y + 1), (x + 4, y + 1), (x, y + 9)], ("blue3", "cream6", "red2")[x // 14 % 3])
    for name, x in (
        ("raider0", 30),
        ("raider2", 290),
        ("raider1", 248),
        ("baker2", 72),
        ("xylo", 204),
        ("baker1", 116),
        ("baker0", 160),
    ):
        stand(panel, BUSTS[name](), x, 124)
    table(panel, 123, True)
    for thing, x, y in (
        (baguette(48, 5, 9), 44, 134),
        (boule(22), 96, 131),
        (croissant(), 124, 139),
        (boule(18), 226, 133),
        (baguette(44, -6, 9), 274, 136),
        (croissant(), 198, 140),
        (crystal(8, 14, -4), 152, 136),
        (crystal(8, 15, 4), 170, 136),
        (crystal(11, 22), 161, 134),
    ):
        centre(panel, thing, x, y)
    return darken_corners(panel, "rose0")


def draw(sheet):
    for number, panel in enumerate((dawn, theft, lab, ruins), 1):
        sheet.sibling("story").add(str(number), panel())
    sheet.sibling("ending").add("1", feast())
