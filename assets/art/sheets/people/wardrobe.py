"""What a baker may wear: the sheets dyed0 to dyed2, bare0 to bare2, hat_NAME, and the table `dyes`."""
from dataclasses import replace
from pathlib import Path

import numpy as np

from kit import Picture, colour, grids_in
from kit.picture import shifted

from .bakers import BAKERS, ghostly, tagged

HATS = grids_in(Path(__file__).with_name("_hats.px"))
DARK, MID, LIGHT = KEY = ("violet1", "violet2", "violet3")
DYES = {
    "red": "red1 red2 red3",
    "blue": "blue1 blue2 blue3",
    "yellow": "crust3 fire3 fire4",
    "green": "leaf2 leaf3 leaf4",
    "pink": "rose1 rose2 rose3",
    "cyan": "crystal2 crystal3 crystal4",
    "orange": "fire1 fire2 crust4",
    "black": "ink1 ink2 ink3",
    "white": "zinc5 zinc6 white",
}
DUMMY = "moss3"  # a colour that no hat has

# For each baker: the cloth of his body, the cloth on his head, how many of the head's rows that reaches, and his hair.
CLOTH = [
    (
        {"white": MID, "zinc6": MID, "zinc5": DARK, "red2": "white", "red1": "zinc5", "dusk0": "white"},
        {"white": LIGHT, "zinc6": MID, "zinc5": MID, "zinc4": DARK},
        1,
        "wood1",
    ),
    (
        {"crust4": MID, "crust3": DARK, "red2": DARK, "white": LIGHT, "zinc6": MID},
        {"red3": LIGHT, "red2": MID, "red1": DARK, "white": "white"},
        5,
        "dusk2",
    ),
    (
        {"white": LIGHT, "zinc6": MID, "blue2": MID, "blue1": DARK, "red2": "white", "red3": "zinc6"},
        {"blue3": LIGHT, "blue2": MID, "blue1": DARK},
        2,
        "fire1",
    ),
]


def crowned(heads, rows, change):
    return [head.copy().paste(head.crop(0, 0, 14, rows).recoloured(change)) for head in heads]


def dressed(baker, cloth, headgear, rows, hair):
    """In his own hat, and bareheaded."""
    trousers = baker.trousers if baker.plait else ("zinc2", "zinc1")
    baker = replace(
        baker, body=[side.recoloured(cloth) for side in baker.body], sleeves=(LIGHT, DARK), trousers=trousers
    )
    bare = [
        head.rect(0, 0, 3, 1, None).rect(10, 0, 4, 1, None)
        for head in crowned(baker.heads, rows, dict.fromkeys(headgear, hair))
    ]
    return (
        replace(
            baker, heads=crowned(baker.heads, rows, headgear), hats=[hat.recoloured(headgear) for hat in baker.hats]
        ),
        replace(baker, heads=bare, hats=[Picture(14, 6)] * 2),
    )


def dummy(bare, hat):
    def blanked(pictures):
        return [picture.recoloured(lambda _: DUMMY) for picture in pictures]

    limbs = dict.fromkeys(("sleeves", "skin", "trousers", "shoes"), (DUMMY, DUMMY))
    flat = hat.copy().rect(0, 0, 14, 5, None)
    return replace(bare, heads=blanked(bare.heads), body=blanked(bare.body), hats=[hat, flat], floppy=0.3, **limbs)


def hat_alone(frame):
    hat = frame.mask() & ~frame.mask(DUMMY, "dusk0")
    near = np.any([shifted(hat, dx, dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))], axis=0)
    return frame.copy().fill(~(hat | near & frame.mask("dusk0")), None)


def table(sheets):
    """The first row has every colour of these sheets. Then each dye has a row, and a row for its ghost."""
    frames = (frame for sheet in sheets for animation in sheet.animations.values() for frame, _ in animation)
    packed = np.unique(np.concatenate([frame.pixels[frame.mask()].view(np.uint32) for frame in frames]))
    rows = [[tuple(map(int, each)) for each in packed.view(np.uint8).reshape(-1, 4)]]
    for tones in DYES.values():
        dye = {colour(key): colour(tone) for key, tone in zip(KEY, tones.split())}
        rows.append([dye.get(old, old) for old in rows[0]])
        rows.append([(*dye[old][:3], 225) if old in dye else ghostly(old) for old in rows[0]])
    return Picture.of(rows)


def swatch(tones):
    dark, mid, light = tones.split()
    shirt = Picture(14, 13).polygon(
        [(1, 3), (4, 1), (9, 1), (12, 3), (12, 5), (10, 5), (10, 11), (3, 11), (3, 5), (1, 5)], mid
    )
    return shirt.bevel(light, dark).rect(5, 1, 4, 1, "white").rect(6, 2, 2, 1, "white").outline()


def draw(sheet):
    worn, icons = [], sheet.sibling("wardrobe")

    def add(name, baker, change=lambda frame: frame):
        worn.append(sheet.sibling(name))
        for tag, frames, ticks in tagged(baker):
            worn[-1].add(tag, [change(frame) for frame in frames], ticks)

    outfits = [dressed(baker, *cloth) for baker, cloth in zip(BAKERS, CLOTH)]
    for index, (dyed, bare) in enumerate(outfits):
        add(f"dyed{index}", dyed)
        add(f"bare{index}", bare)
    for name, (hat,) in HATS.items():
        add(f"hat_{name}", dummy(outfits[0][1], hat), hat_alone)
        icons.add(f"hat_{name}", hat.recoloured(dict(zip(KEY, DYES["red"].split()))).crop(0, -2, 14, 13).outline())
    for name, tones in DYES.items():
        icons.add(f"dye_{name}", swatch(tones))
    sheet.sibling("dyes").add("table", table(worn))
