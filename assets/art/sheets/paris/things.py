"""What plays a part in Paris. It is the same in every light, and outlined, so that it stands out from scenery.

Where a thing runs along a row, its frames go by which ends are free: 1 the left, 2 the right.
"""
import math
from random import Random

from kit import Picture, grid

BLOCK = "k=dusk0 w=cream6 l=brick4 b=brick3 d=brick2"


def ended(picture, ends, height):
    """Outlines the free ends, and rounds them off."""
    for bit, x in ((1, 0), (2, 15)):
        if ends & bit:
            picture.rect(x, 0, 1, 16, None).rect(x, 1, 1, height - 2, "dusk0")
    return picture


def bands(rows, width=16, height=16):
    picture = Picture(width, height)
    for y, paint in enumerate(rows.split()):
        picture.rect(0, y, width, 1, paint)
    return picture


def ledge(ends):
    picture = bands("dusk0 white teal5 teal3 teal2 dusk0")
    bracket = grid(
        """
        kkkkkkk
        ktk.kk.
        kk.kk..
        k.kk...
        kkk....
        kk.....
        """,
        "k=teal0 t=teal3",
    )
    picture.dot(4, 3, "white").dot(12, 3, "white").rect(0, 6, 16, 2, "dusk1/80")
    if ends & 1:
        picture.paste(bracket, 2, 5)
    if ends & 2:
        picture.paste(bracket.flipped(), 7, 5)
    return ended(picture, ends, 6)


def ladder(top):
    picture = Picture(16, 16)
    for y in (3, 11):
        picture.rect(3, y - 1, 10, 4, "wood0").rect(3, y, 10, 1, "wood5").rect(3, y + 1, 10, 1, "wood3")
    for x in (1, 11):
        picture.rect(x, 0, 4, 16, "wood0").rect(x + 1, 0, 1, 16, "wood5").rect(x + 2, 0, 1, 16, "wood4")
    return picture.paste(ended(bands("dusk0 cream6 wood4 dusk0"), 3, 4)) if top else picture


def awning(ends, sag):
    """Its cell starts at row 4."""
    picture = Picture(16, 24)
    for x in range(16):
        red = x // 4 % 2 == 0
        slope = max(0, 4 - x if ends & 1 else 0, x - 11 if ends & 2 else 0)
        top, hem = 3 + sag + slope * slope // 3, 11 + sag // 2
        light, cloth, shade = ("red3", "red2", "red1") if red else ("white", "cream6", "zinc5")
        hang = 3 + (x % 4 in (1, 2))
        picture.rect(x, top, 1, hem + hang + 1 - top, "dusk0")
        if not (x == 0 and ends & 1 or x == 15 and ends & 2):
            picture.rect(x, top + 1, 1, hem + hang - top - 1, cloth).rect(
                x, top + 1, 1, min(3, hem - top - 1), light
            ).dot(x, hem, shade)
    return picture


def crumble(cracked):
    """Two loose blocks. Once trodden on, they part."""
    left = grid(
        """
        kkkkkkkk
        kwwwwwwk
        klllllkk
        kbbbbbk.
        kbdbbbk.
        kbbdbbdk
        .kddkddk
        ..kk.kk.
        """,
        BLOCK,
    )
    right = grid(
        """
        kkkkkkkk
        kwwwkwwk
        klllkllk
        kbbkbbbk
        .kbbkbbk
        .kbbbbdk
        .kddddk.
        ..kkkk..
        """,
        BLOCK,
    )
    picture = Picture(16, 16).paste(left).paste(right, 8, cracked)
    return picture.dot(4, 10 + 2 * cracked, "brick2").dot(13, 11 + cracked, "brick2") if cracked else picture


def crumble_gone():
    picture = Picture(16, 16)
    for x in range(1, 15, 4):
        picture.rect(x, 0, 2, 1, "cream6/170").rect(x, 1, 2, 1, "dusk1/110")
    return picture


def belt(phase):
    picture = bands("dusk0 zinc5 zinc3 dusk0 " + "zinc0 " * 9 + "zinc3 zinc1 dusk0")
    for x in range(-16, 16, 8):
        picture.rect(x + phase, 1, 2, 2, "zinc1")
    for x in (-16, -8, 0, 8):
        picture.paste(grid("yy... .yy.. ..yy. ...yy ..oo. .oo.. oo...", "y=fire3 o=fire2"), x + phase + 2, 5)
    return picture


def fire(phase):
    picture, angle = Picture(18, 22), phase * math.pi / 3
    for inset, paint in ((0, "fire1"), (1.2, "fire2"), (2.4, "fire3"), (3.6, "fire4")):
        for middle, tall, lag in ((4.5, 14, 0), (13, 15, 2.2), (8.5, 18, 4.1)):
            tall += 2.2 * math.sin(angle + lag) - inset * 3
            for row in range(max(0, round(tall))):
                t = row / tall
                half = (4 - inset * 0.7) * (1 - t**1.6)
                picture.rect(
                    middle + 1.5 * t * math.sin(t * 5 - angle + lag) - half, 20 - row, 2 * half + 0.4, 1, paint
                )
    picture.outline("red0").rect(1, 19, 16, 3, "dusk0")
    for x in range(2, 16, 4):
        picture.rect(x, 19, 3, 2, "fire0").dot(x + (phase + x) % 3, 19, "fire3")
    glow = Picture(30, 30).ellipse(0, 6, 30, 36, "fire2/36").ellipse(4, 11, 22, 28, "fire2/70")
    spark = (phase * 5 % 14 + 8, 9 - phase * 3 // 2)
    return glow.paste(picture, 6, 8).rect(*spark, 1, 2, "fire3")


def barge(ends):
    picture = bands(
        "dusk0 cream6 wood4 wood2 dusk0 red2 cream6 zinc1 zinc1 zinc1 zinc1 zinc1 zinc1 zinc0 zinc0 red2 red1 red1 red1 red1 red0 red0 red0 dusk0",
        16,
        24,
    )
    picture.rect(7, 1, 1, 3, "wood2")
    if ends == 0:
        picture.ellipse(5, 7, 6, 6, "crust3").ellipse(6, 8, 4, 4, "blue4").dot(7, 9, "white")
    for bit, side in ((1, 0), (2, 15)):
        for y in range(24) if ends & bit else ():
            inset = max(0, y - 4) ** 2 // 48
            picture.rect(side - inset + 1 if side else 0, y, inset, 1, None).dot(abs(side - inset), y, "dusk0")
    return picture


def girder(ends):
    picture = bands("dusk0 cream6 fire3 dusk1 dusk1 dusk1 dusk1 fire2 dusk0", 16, 24)
    for x in (-4, 4, 12):
        picture.polygon([(x, 6), (x + 3, 3), (x + 6, 3), (x + 3, 6)], "fire3")
    return ended(picture, ends, 9)


def cloth(width, height, phase, colours):
    """Stripes, each a lit, an own and a shaded colour, flying in the wind."""
    picture = Picture(width + 2, height + 8)
    for x in range(width):
        wave = x * 0.36 - phase * math.pi / 3
        tones, slope = colours[x * len(colours) // width], math.cos(wave)
        picture.rect(
            x + 1,
            4 + round(math.sin(wave) * min(2, x / 5)),
            1,
            height,
            tones[0 if slope < -0.6 else 2 if slope > 0.6 else 1],
        )
    return picture


def pole(width, height):
    picture, middle = Picture(width, height), width // 2
    picture.rect(middle - 1, 4, 2, height - 5, "zinc4").rect(middle - 1, 4, 1, height - 5, "white").ellipse(
        middle - 2, 1, 4, 4, "crust4"
    )
    picture.rect(middle - 3, height - 5, 6, 2, "crust4").rect(middle - 4, height - 3, 8, 3, "crust3")
    return picture.dot(middle - 1, 2, "white")


def flag(phase):
    tricolour = [("blue3", "blue2", "blue1"), ("white", "white", "zinc5"), ("red3", "red2", "red1")]
    picture = pole(56, 66).paste(cloth(24, 16, phase, tricolour), 28, 3)
    for y in range(26, 60, 6):
        picture.rect(27, y, 2, 3, "dusk1")
    return picture.outline()


def checkpoint(phase):
    """Without a phase, its pennant hangs low."""
    picture = pole(40, 44)
    if phase is None:
        return (
            picture.polygon([(21, 22), (34, 28), (21, 32)], "zinc5")
            .line([(21, 32), (34, 28)], "zinc3")
            .rect(21, 26, 8, 2, "blue3")
            .outline()
        )
    pennant = cloth(16, 11, phase, [("leaf4", "leaf3", "leaf2")])
    lift = round(math.sin(8 * 0.36 - phase * math.pi / 3) * 1.6)
    return picture.paste(pennant.line([(5, 9 + lift), (7, 11 + lift), (12, 6 + lift)], "white", 2), 20, 2).outline()


def shards():
    random = Random(2)
    return [
        Picture(7, 7)
        .polygon([(random.randrange(1, 3), 1), (5, random.randrange(1, 4)), (4, 5), (1, 4)], "brick3")
        .bevel("brick4", "brick2")
        .outline()
        for _ in range(4)
    ]


def draw(sheet):
    for tag, part in (("ledge", ledge), ("barge", barge), ("girder", girder)):
        sheet.add(tag, map(part, range(4)))
    sheet.add("ladder", [ladder(False), ladder(True)])
    sheet.add("awning", [awning(ends, sag) for sag in (0, 4, -3) for ends in range(4)])
    sheet.add("crumble", [crumble(0), crumble(1), crumble_gone()])
    sheet.add("shard", shards())
    sheet.add("belt", map(belt, range(8)), 1)
    sheet.add("fire", map(fire, range(6)), 5)
    sheet.add("flag", map(flag, range(6)), 6)
    sheet.add("checkpoint", checkpoint(None))
    sheet.add("checkpoint_reached", map(checkpoint, range(6)), 6)
    sheet.add("lift", Picture(16, 9).paste(girder(3)))
    sheet.add("flag_icon", flag(0).crop(24, 0, 32, 28))
    sheet.add("checkpoint_icon", checkpoint(0).crop(16, 0, 24, 22))
    sheet.add("wheel", Picture(7, 7).ellipse(0, 0, 7, 7, "zinc1").ellipse(1, 1, 5, 5, "zinc3").dot(3, 3, "zinc0"))
    glow = Picture(26, 26).ellipse(0, 0, 26, 26, "crust5/34").ellipse(3, 3, 20, 20, "crust5/70")
    sheet.add("glow", glow)
