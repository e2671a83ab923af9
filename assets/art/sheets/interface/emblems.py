"""The sheets ui, medals and portraits, the game's icon, and the web page's pictures."""
from pathlib import Path

from kit import Picture, grids_in

from ..town import _ground, _landmarks, _skyline
from ..town._light import LIGHTS
from ._faces import BUSTS
from ._loaves import baguette, crystal
from ._logo import logo

SMALL = grids_in(Path(__file__).with_name("_small.px"))
KEYS = grids_in(Path(__file__).with_name("_keys.px"))
METALS = {
    "gold": "crust5 fire3 crust3 crust2",
    "silver": "white zinc5 zinc4 zinc2",
    "bronze": "skin4 brick3 brick2 brick1",
}


def cast(picture, tones):
    return picture.recoloured(dict(zip(("crust5", "crust4", "crust3", "crust2"), tones.split())))


def cup(tones, place):
    return cast(SMALL["cup"][0].copy().paste(SMALL["stamps"][place], 6, 2), tones)


def medal(tones, grade=None):
    picture = SMALL["medal"][0].copy()
    if grade is None:
        picture = picture.recoloured({"blue2": "dusk3", "white": "dusk4", "red2": "dusk3", "dusk0": "dusk2"})
    else:
        picture.paste(SMALL["bars"][grade], 4, 6)
    return cast(picture, tones)


def key(sign, held):
    side, top, ink = ("crust2", "fire3", "dusk0") if held else ("dusk1", "dusk2", "dusk5")
    cap = Picture(13, 14).rect(1, 1 + held, 11, 12 - held, side).rect(1, 1 + held, 11, 10, top)
    return cap.paste(sign.recoloured({"white": ink}), 3, 3 + held).outline()


def icon(side):
    """A loaf over the street, and crystal under it. It is drawn for each size, not scaled."""
    unit, street = side / 32, round(side * 0.66)
    picture = _skyline.gradient(side, street, ("rose1", "red4", "fire3"), 2).crop(0, 0, side, side)
    picture.paste(
        _landmarks.eiffel(round(side * 0.62), "dusk3", "dusk2", "dusk2"), side * 0.04, street - round(side * 0.62)
    )
    picture.rect(0, street, side, side, "dusk1").rect(0, street, side, 2 * unit, "zinc3").rect(
        0, street, side, unit, "zinc5"
    )
    for x, width, height, lean in ((17, 4, 6, -1), (27, 4, 6, 1), (22, 6, 9, 0)):
        shard = crystal(round(width * unit), round(height * unit), round(lean * unit))
        picture.paste(shard, x * unit - shard.width / 2, side - shard.height)
    loaf = baguette(round(24 * unit), 42, round(9 * unit)).outline()
    picture.paste(loaf, 17 * unit - loaf.width / 2, 14.5 * unit - loaf.height / 2)
    x, y = (abs(axis + 0.5 - side / 2) - (side / 2 - 1 - 5 * unit) for axis in picture.coordinates())
    return picture.fill(x.clip(0) ** 2 + y.clip(0) ** 2 > (5 * unit) ** 2, None).outline()


def podium():
    """Steps 40 wide for second, first and third, which are 22, 32 and 16 high."""
    picture, stone = Picture(120, 32), _ground.masonry("cream", 4, 8, [16] * 4, 2, 1)
    for left, height, (place, tones) in zip((40, 0, 80), (32, 22, 16), enumerate(METALS.values())):
        block = Picture(40, height, "dusk0").paste(stone.crop(0, 0, 38, height - 1), 1, 1).rect(1, 1, 38, 2, "red2")
        block.rect(1, 1, 38, 1, "red3").rect(1, 3, 38, 1, "cream2").rect(37, 4, 2, height, "cream3")
        picture.paste(block.paste(cup(tones, place), 12, 3), left, 32 - height)
    return picture


def skyline():
    light = LIGHTS["sunset"]
    picture = light.on(_skyline.far_city(), 0.7).crop(0, 4, _skyline.WIDTH, 150)
    picture.paste(light.on(_landmarks.eiffel(140, "wood4", "wood2", "wood1"), 0.35), 470, 0)
    return picture.paste(light.on(_skyline.middle_city(), 0.45), 0, 14)


def draw(sheet):
    ui, medals, portraits = (sheet.sibling(name) for name in ("ui", "medals", "portraits"))
    for tag, picture in (("logo", logo()), ("icon", icon(64)), ("podium", podium())):
        ui.add(tag, picture)
    for tag in ("lock", "crown", "pointer", "daily", "hanger"):
        ui.add(tag, SMALL[tag])
    signs = {name: sign for name, (sign,) in KEYS.items()}
    signs |= {name: signs["left"].turned(turn) for name, turn in (("up", 90), ("right", 180), ("down", 270))}
    for name, sign in signs.items():
        ui.add(f"key_{name}", [key(sign, held) for held in (False, True)])
    medals.add("author", SMALL["author"])
    ui.export("web/medal-author.png", SMALL["author"][0].crop(-2, -1, 16, 16))
    for place, (name, tones) in enumerate(METALS.items()):
        medals.add(name, medal(tones, place))
        medals.add(("first", "second", "third")[place], cup(tones, place))
        ui.export(f"web/medal-{name}.png", medal(tones, place).crop(-2, -1, 16, 16))
    medals.add("none", medal("dusk4 dusk2 dusk3 dusk3"))
    for name, bust in BUSTS.items():
        portraits.add(name, bust())
    ui.export("icon.png", icon(64).resized(256, 256))
    ui.export("web/icon.png", icon(32))
    ui.export("web/logo.png", logo())
    ui.export("web/skyline.png", skyline())
