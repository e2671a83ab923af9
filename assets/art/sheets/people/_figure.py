"""Putting a figure together from _parts.px. Places are in a frame 24 pixels high, with the feet at its foot."""
from pathlib import Path

from kit import Picture, grids_in

PARTS = grids_in(Path(__file__).with_name("_parts.px"))
CALM, BLINK, PAIN, GLAD, BACK = range(5)  # a baker's heads


def legs(tag, near, far, shoes):
    """The frames of `tag`, and then the same with the other leg in front."""

    def worn(tones):
        return [
            frame.recoloured(dict(zip(("violet3", "violet2", "violet1", "violet0"), tones))) for frame in PARTS[tag]
        ]

    return worn((near, far, *shoes)) + worn((far, near, *shoes[::-1]))


def arm(picture, shoulder, reach, sleeve, skin, steps=(0, 0.35, 0.7)):
    x, y = shoulder
    for along in steps:
        picture.rect(round(x + reach[0] * along), round(y + reach[1] * along), 2, 2, sleeve)
    return picture.rect(x + reach[0], y + reach[1], 2, 2, skin)


def blank(width=24):
    return Picture(width, 24)


def rimmed(picture, warning=False):
    """The mafia have a bright line round their dark one, so that one of the two shows on any wall."""
    return picture.copy().outline("fire4").outline("red2") if warning else picture.copy().outline("white")
