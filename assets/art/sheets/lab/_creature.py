"""What the sheets of hazards, monsters and bosses share."""
from kit import Picture

from ._ink import BODY, DEEP, GLOW, LIGHT, SHADE, hatch, shifted

STATES = {"idle": (3, 9), "walk": (4, 6), "warn": (2, 3), "attack": (3, 4), "stunned": (2, 10)}  # frames, and ticks
MOODS = {"warn": "wide", "stunned": "dazed"}


def add_states(sheet, name, paint):
    """`paint` is given the state, the frame, and the mood of its eyes."""
    for state, (frames, ticks) in STATES.items():
        sheet.add(f"{name}_{state}", [paint(state, i, MOODS.get(state, "cross")).rolled(i * (state == "warn")) for i in range(frames)], ticks)


def modelled(picture, depth=3):
    """Hatches the side of the red that is away from the light."""
    body = picture.mask(BODY)
    hatch(picture, body & ~shifted(body, -depth, -depth), SHADE, 2, 1, 1, 1)
    return picture.fill(body & ~shifted(body, 1, 1), LIGHT)


def drop(size, core=GLOW):
    return Picture(size + 2, size + 2).ellipse(1, 1, size, size, BODY).ellipse(2, 2, size / 2, size / 2, core).outline(DEEP)
