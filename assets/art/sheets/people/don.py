"""The sheet don: the mafia's boss. He is about 32 by 40, in a frame 72 by 56."""
import math
from pathlib import Path

import numpy as np

from kit import Picture, grids_in, rounded

from ._figure import rimmed

PARTS = grids_in(Path(__file__).with_name("_don.px"))
SMUG, ROAR, PAIN, DIZZY = range(4)
SUIT = ("violet0", "violet1", "violet2", "violet2", "violet3")


def layer():
    return Picture(72, 56)


def limb(start, end, width, tones):
    shape = layer()
    for x, y in np.linspace(start, end, 12):
        shape.ellipse(round(x - width / 2), round(y - width / 2), width, width, "white")
    return rounded(shape, tones, 2)


def arm(shoulder, hand, tones):
    x, y = hand
    fist = layer().ellipse(x - 3, y - 3, 7, 7, "skin4").bevel("skin5", "skin2").rect(x + 1, y - 1, 2, 1, "fire3")
    return limb(shoulder, hand, 7, tones).paste(fist).outline()


def leg(hip, foot, tones):
    x, y = foot
    shoe = layer().rect(x - 3, y - 1, 9, 3, "dusk2").rect(x - 3, y - 1, 5, 2, "white").dot(x + 5, y - 1, None)
    return limb(hip, (x, y - 2), 6, tones).paste(shoe).outline()


def trunk(x, y, squash):
    """A pinstriped barrel under a fur collar. `y` is the top of his shoulders."""
    shape = (
        layer()
        .ellipse(x - 13 - squash, y, 27 + 2 * squash, 21 - squash, "white")
        .ellipse(x - 13, y - 1, 25, 12, "white")
    )
    suit = rounded(shape, SUIT, 6)
    across, _ = suit.coordinates()
    stripes = (across - x) % 4 == 0
    suit.fill(stripes & suit.mask("violet2"), "violet3").fill(stripes & suit.mask("violet1"), "violet2")
    suit.polygon([(x - 1, y + 2), (x + 10, y + 2), (x + 6, y + 14)], "dusk1")
    suit.rect(x + 5, y + 4, 2, 8, "red2").rect(x + 5, y + 4, 1, 7, "red3").dot(x + 5, y + 8, "fire4")
    suit.line([(x + 1, y + 14), (x + 3, y + 16), (x + 7, y + 16), (x + 10, y + 14)], "fire3")
    fur = layer()
    for dx, dy, size in ((-14, -1, 8), (-10, -4, 9), (-5, 0, 7), (-1, 4, 5), (8, -1, 7), (8, 4, 4)):
        fur.ellipse(x + dx, y + dy, size, size, "white")
    return suit.paste(rounded(fur, ("cream2", "cream3", "cream5", "cream6"), 2)).outline()


def pose(
    face=SMUG,
    bob=0,
    lean=0,
    feet=((31, 53), (41, 53)),
    hands=((25, 45), (50, 43)),
    squash=0,
    hat=(0, 0),
    nod=(0, 0),
    gun=None,
):
    """`feet` and `hands` are near then far. `hat` is how far it has left his head, or None."""
    x, y = 36 + lean, 29 + bob
    picture = arm((x + 9, y + 6), hands[1], SUIT[:3]).paste(leg((40, y + 18), feet[1], SUIT[:3]))
    picture.paste(leg((32, y + 18), feet[0], SUIT[1:])).paste(trunk(x, y, squash))
    left, top = x - 5 + lean // 2 + nod[0], y - 7 + nod[1]
    head = layer().paste(PARTS["head"][face], left, top)
    if hat:
        head.paste(PARTS["hat"][0], left - 3 + hat[0], top - 7 + hat[1])
    else:
        head.rect(left + 4, top - 1, 8, 1, "skin4").rect(left + 6, top - 4, 3, 4, "red4").dot(
            left + 6, top - 4, "white"
        )
    picture.paste(head.outline())
    if gun:
        picture.paste(layer().paste(PARTS["gun"][0], *gun).outline())
    return picture.paste(arm((x - 9, y + 7), hands[0], SUIT[1:]))


def run(i):
    angle = i * math.pi / 3

    def foot(turn):
        return round(36 + 11 * math.cos(angle + turn)), round(53 - 5 * max(0, -math.sin(angle + turn)))

    swing, bob = round(7 * math.cos(angle)), (-2, -1, -4)[i % 3]
    hands = ((30 - swing, 43 + bob), (50 + swing // 2, 40 + bob - swing // 2))
    return pose(SMUG, bob, 3, (foot(0), foot(math.pi)), hands, squash=i % 3 == 1, hat=(0, -(i % 3 == 0)))


def firing(kick, flash, face=ROAR):
    picture = pose(face, 3, -kick, ((28, 53), (43, 53)), ((38 - kick, 46), (52 - kick, 47)), 2, gun=(36 - kick, 44))
    if flash:
        star = [(61, 45), (64, 45 - flash), (65, 44), (69, 45), (65, 47), (64, 46 + flash)]
        picture.polygon(star, "fire3").rect(62, 44, 3, 3, "white")
    return picture


def beaten(breath):
    picture = pose(DIZZY, 6 + breath, -2, ((45, 53), (52, 52)), ((19, 51), (49, 46)), 2, None, (0, 1))
    return picture.paste(layer().paste(PARTS["hat"][0].upside_down(), 0, 47).outline())


def shockwave(i):
    """A crest of force and cobbles that travels right."""
    crest = (2, 0, 1, 3)[i]
    wave = Picture(24, 18)
    for tone, inset in (("red2", 0), ("fire2", 2), ("fire4", 4), ("white", 7)):
        points = [
            (1 + 2 * inset, 17),
            (9 + inset, 12 + inset // 2),
            (14 + inset // 2, 5 + crest + inset),
            (13 + inset // 2, 1 + crest + inset),
            (19, 3 + crest + inset),
            (22 - inset // 3, 9 + inset // 2),
            (22 - inset // 3, 17),
        ]
        wave.polygon(points, tone)
    for x, y in ((9 - 2 * i, (5, 3, 4, 8)[i]), (5 - i, (11, 9, 10, 12)[i])):
        wave.rect(x, y, 2, 2, "zinc5")
    return wave.outline()


def draw(sheet):
    out, wide = sheet.sibling("don"), ((27, 53), (44, 53))

    def add(tag, frames, ticks, warning=False):
        out.add(tag, [rimmed(frame, warning) for frame in frames], ticks)

    add(
        "idle",
        [
            pose(bob=bob, squash=bob, nod=(0, nod), hands=((25, 45 + nod), (50, 43 + nod)))
            for bob, nod in ((0, 0), (1, 0), (1, 1), (0, 1))
        ],
        [22, 8, 22, 8],
    )
    add("run", [run(i) for i in range(6)], 4)
    add(
        "leap",
        [
            pose(SMUG, 5, 1, wide, ((19, 43), (52, 48)), 3),
            pose(ROAR, -4, 0, ((30, 53), (39, 51)), ((21, 38), (53, 19)), -2, (0, 1)),
            pose(ROAR, -2, 0, ((30, 49), (44, 47)), ((21, 17), (54, 17)), 0, (0, -3)),
        ],
        [5, 10, 10],
    )
    add(
        "warn",
        [pose(ROAR, i, -2, wide, ((19 + i, 22 + 2 * i), (53 - i, 23 - 2 * i)), i, (0, -2 * i)) for i in (0, 1)],
        4,
        warning=True,
    )
    add("aim", [firing(kick, 0, SMUG) for kick in (3, 1, 0)], 4, warning=True)
    add("fire", [firing(0, 5), firing(2, 0), firing(1, 3), firing(1, 0)], 3)
    add(
        "slam",
        [
            pose(ROAR, -1, 2, ((28, 52), (42, 52)), ((24, 15), (55, 17)), -1, (0, -3)),
            pose(ROAR, 8, 3, ((23, 53), (46, 53)), ((33, 51), (55, 51)), 4, (0, -5), (0, 2)),
            pose(ROAR, 6, 3, ((23, 53), (46, 53)), ((33, 51), (55, 51)), 2, (0, 1), (0, 1)),
            pose(SMUG, 2, 1, wide, ((27, 47), (52, 46)), 1),
        ],
        [3, 5, 12, 8],
    )
    add(
        "hurt",
        [
            pose(PAIN, 5, 0, wide, ((16, 35), (56, 35)), 3, (0, 2), (0, 3)),
            pose(PAIN, -1, -3, ((31, 53), (45, 49)), ((16, 28), (52, 26)), -1, (-3, -6)),
            pose(PAIN, 1, -2, wide, ((20, 40), (51, 36)), 0, (-1, -2)),
        ],
        [5, 8, 8],
    )
    out.add(
        "dizzy",
        [
            pose(DIZZY, 3 + (sway == 0), sway, wide, ((24 - sway, 49), (50 - sway, 49)), 1, (-sway, -1), (sway // 2, 1))
            for sway in (0, 2, 0, -2)
        ],
        9,
    )
    out.add("beaten", [beaten(breath) for breath in (0, 1)], 30)
    out.add("shockwave", [shockwave(i) for i in range(4)], 3)
    out.add("icon", pose().crop(26, 12, 24, 24))
