"""The layers behind the streets, from the sky to the nearest roofs. Each repeats sideways, and stands on the
same foot."""
from random import Random

import numpy as np

from kit import Picture, mix

from . import _landmarks as landmarks
from ._light import GLOW, GLOW_DIM
from ._nature import cloud, foliage

WIDTH = 832


def wrapped(layer, picture, x, y):
    for shift in (-layer.width, 0, layer.width):
        layer.paste(picture, x + shift, y)


def gradient(width, height, stops, bands=4):
    """Flat bands, with a few dithered rows between each and the next."""
    tones = [mix(a, b, i / bands) for a, b in zip(stops, stops[1:]) for i in range(bands)] + [stops[-1]]
    picture = Picture(width, height, tones[0])
    along = picture.coordinates()[1] / height * len(tones)
    for index, tone in enumerate(tones):
        picture.fill(picture.dither((along - index) * 3 + 0.5), tone)
    return picture


def stars(width, height, count):
    random, picture = Random(5), Picture(width, height)
    for index in range(count):
        x, y = random.randrange(2, width - 2), 2 + int(random.random() ** 1.4 * (height - 4))
        if index % 14 == 0:
            picture.rect(x - 1, y, 3, 1, "zinc3").rect(x, y - 1, 1, 3, "zinc3")
        picture.dot(x, y, ("cream6", "zinc3", "zinc4", "zinc2")[index % 7 % 4])
    return picture


def orb(theme):
    size, core, halo = {
        "morning": (30, "cream6", "cream6"),
        "noon": (22, "white", "cream6"),
        "sunset": (50, "fire4", "fire3"),
        "night": (26, "cream6", "blue4"),
    }[theme]
    picture = Picture(120, 120)
    for grown, alpha in ((64, 18), (36, 36), (14, 70), (0, 255)):
        at = 60 - (size + grown) / 2
        faint = alpha // 2 if theme == "night" else alpha
        picture.ellipse(at, at, size + grown, size + grown, f"{halo}/{faint}" if grown else core)
    if theme == "night":
        for x, y, width in ((61, 53, 7), (53, 62, 5), (63, 65, 4), (54, 54, 3)):
            picture.ellipse(x, y, width, width, "cream4")
    return picture


def clouds(light):
    layer = Picture(WIDTH + 128, 150)
    far = tuple(mix(tone, light.sky[3], 0.45) for tone in light.cloud)
    for seed, (x, y, width, height) in enumerate(((230, 116, 150, 32), (420, 110, 100, 24), (620, 112, 170, 36))):
        wrapped(layer, cloud(width, height, far, seed + 20), x, y)
    for seed, (x, y, width, height) in enumerate(
        ((150, 8, 200, 72), (30, 30, 74, 26), (450, 36, 140, 50), (620, 20, 70, 24), (740, 26, 190, 70))
    ):
        wrapped(layer, cloud(width, height, light.cloud, seed + 3), x, y)
    return layer


def small_house(random, width, height):
    picture = Picture(width, height).rect(0, 7, width, height, random.choice(("cream3", "cream4", "cream5")))
    picture.rect(width - 3, 7, 3, height, "cream2").polygon([(0, 7), (2, 3), (width - 3, 3), (width - 1, 7)], "zinc2")
    picture.rect(random.randrange(2, width - 3), 0, 2, 4, "cream2")
    for y in range(10, 34, 5):
        for x in range(2, width - 4, 3):
            picture.rect(x, y, 1, 2, GLOW if random.random() < 0.22 else "cream2")
    return picture


def house(random, bays, height):
    """A Haussmann block, a third of the size of those in the play."""
    width = bays * 9 + 5
    picture, (lit, wall, shade) = Picture(width + 7, height), random.choice(
        [("cream6", "cream5", "cream3")] * 2 + [("cream5", "cream4", "cream2"), ("rose4", "skin4", "skin2")]
    )
    for x in (0, width - 8)[: random.choice((1, 2, 2))]:
        picture.rect(x + 2, 4, 9, 16, "cream3").rect(x + 8, 4, 3, 16, "cream2").rect(x + 1, 4, 11, 1, "cream5")
        for pot in range(3):
            picture.rect(x + 3 + pot * 3, random.choice((0, 1, 1)), 1, 3 + 1, "brick3")
    picture.polygon([(width, 24), (width - 4, 13), (width + 2, 13), (width + 6, 24)], "zinc1")
    picture.polygon([(0, 24), (3, 13), (width - 4, 13), (width - 1, 24)], "zinc2")
    picture.polygon([(3, 13), (9, 10), (width - 4, 10), (width + 2, 13)], "zinc4")
    picture.rect(0, 25, width, height, wall).rect(width, 25, 7, height, shade).rect(0, 24, width + 7, 1, lit)
    picture.rect(0, 25, width, 1, shade)
    for x in range(5, width - 4, 9):
        picture.rect(x - 1, 17, 5, 7, wall).rect(x, 16, 3, 1, lit).rect(
            x, 18, 3, 5, GLOW if random.random() < 0.3 else "zinc1"
        )
    for floor, y in enumerate(range(29, height, 14)):
        for x in range(4, width - 4, 9):
            on = random.random() < 0.3
            picture.rect(x, y, 4, 9, GLOW_DIM if on else "zinc2").rect(x, y, 4, 4, GLOW if on else "zinc3")
            picture.rect(x - 1, y + 6, 6, 1, "zinc1")
        picture.rect(0, y + 9, width, 1, lit).rect(0, y + 10, width, 1, shade)
        if floor % 3 == 0:
            picture.rect(0, y + 6, width, 1, "zinc1")
            for x in range(0, width, 2):
                picture.rect(x, y + 7, 1, 2, "zinc1")
    return picture


def monuments():
    """Those that are also set pieces, each with the layer that it belongs to: a level that has one leaves it out."""
    return {
        "sacre_coeur": ("far", Picture(WIDTH, 230).paste(landmarks.sacre_coeur(), 82, 6)),
        "arc": ("far", Picture(WIDTH, 230).paste(landmarks.triumph(), 560, 84)),
        "notre_dame": ("middle", Picture(WIDTH, 200).paste(landmarks.notre_dame(), 620, 22)),
        "moulin": ("middle", Picture(WIDTH, 200).paste(landmarks.windmill(), 430, 62)),
    }


def with_monuments(name, roofs):
    layer = Picture(roofs.width, roofs.height)
    for owner, picture in monuments().values():
        if owner == name:
            layer.paste(picture)
    return layer.paste(roofs)


def far_city():
    return with_monuments("far", far_roofs())


def middle_city():
    return with_monuments("middle", middle_roofs())


def far_roofs():
    random, layer = Random(2), Picture(WIDTH, 230)
    layer.paste(foliage(110, 30, 4, ("leaf1", "leaf2", "leaf2", "leaf3"), 4), 64, 80)
    for row in range(3):
        x = 0
        while x < WIDTH:
            width = random.randrange(11, 22)
            hill = 36 * np.exp(-(((x - 112) / 95) ** 2))
            wrapped(layer, small_house(random, width, 140), x, 122 + row * 11 - hill + random.randrange(7))
            x += width
    return layer


def middle_roofs():
    random, layer = Random(7), Picture(WIDTH, 200)
    layer.paste(landmarks.invalides(), 196, 16)
    x = 0
    while x < WIDTH:
        bays = random.randrange(2, 5)
        block = house(random, bays, 120)
        wrapped(layer, block, x, 88 + random.randrange(16))
        x += block.width - 4
    return layer


def near_city():
    random, layer = Random(11), Picture(WIDTH, 150)
    x = 0
    for bays in (5, 4, 6, 0, 4, 5, 0, 0, 6, 3, 5, 4, 0, 5, 6, 0):
        if bays:
            wrapped(layer, house(random, bays, 150), x, 14 + random.randrange(26))
        x += bays * 9 + 8 if bays else 58
    greens = ("teal1", "teal2", "leaf2", "leaf3", "leaf4")
    for row, y in enumerate((78, 98)):
        for x in range(row * 17, WIDTH, 32):
            if row or random.random() < 0.55:
                wrapped(
                    layer, foliage(52, 46, x, greens[: 5 - row]), x + random.randrange(10), y + random.randrange(14)
                )
    layer.fill(~layer.mask() & (layer.coordinates()[1] > 120), "teal2")
    return layer.fill(layer.dither((layer.coordinates()[1] - 128) / 14), "teal2")


def misted(layer, light, fade, top, depth):
    """The layer in its haze, which thickens towards its foot so that the next one stands out."""
    picture, y = light.on(layer, fade), layer.coordinates()[1]
    for band in (1, 2, 3):
        thick = picture.dither((y - top - depth * band / 3) / 4)
        picture.pixels[thick] = light.on(layer, fade + (1 - fade) * band / 4.5).pixels[thick]
    return picture


def tower(light):
    """It stands in a park, which hides its feet however far the nearer roofs sink."""
    park = Picture(150, 266)
    for x, y, width in ((30, 190, 90), (4, 200, 70), (76, 200, 70), (20, 212, 110)):
        park.paste(foliage(width, 56, x, ("teal1", "teal2", "leaf2", "leaf3"), 4), x, y)
    park = light.on(park, 0.7)
    if not light.dark:
        return Picture(150, 266).paste(light.on(landmarks.eiffel(200, "wood4", "wood2", "wood1"), 0.42), 28).paste(park)
    lit = landmarks.eiffel(200, "crust5", "crust4", "crust3").recoloured(
        lambda paint: (*mix(paint, light.haze, 0.34)[:3], paint[3] * paint[3] // 255)
    )
    random, frames = Random(1), []
    for _ in range(4):
        frame = Picture(150, 266).paste(lit, 28)
        for y, x in random.sample(list(np.argwhere(frame.mask())), 22):
            frame.rect(x - 1, y, 3, 1, "cream6").rect(x, y - 1, 1, 3, "cream6")
        frames.append(frame.paste(park))
    return frames


def add_layers(sheet, theme, light, cities):
    far, middle, near = cities
    sheet.add("sky", gradient(64, 290, light.sky))
    sheet.add("orb", orb(theme))
    if light.dark:
        sheet.add("stars", stars(320, 200, 90))
    if not light.lamps:
        sheet.add("balloon", light.on(landmarks.balloon(), 0.3))
    sheet.add("clouds", clouds(light))
    mists = {"far": (0.74, 116, 44), "middle": (0.62, 104, 50)}
    for name, (layer, picture) in monuments().items():
        sheet.add(name, misted(picture, light, *mists[layer]))
    sheet.add("far", misted(far, light, *mists["far"]))
    sheet.add("tower", tower(light), 9)
    sheet.add("middle", misted(middle, light, *mists["middle"]))
    sheet.add("near", misted(near, light, 0.56, 104, 40))
