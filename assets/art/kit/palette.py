"""The one palette. A colour is a ramp's name and a step from dark to light: "cream4". "cream4/128" is half clear.

Light falls from the upper left in every picture: lit edges are top and left, shadows fall down and right.
"""
from functools import cache

RAMPS = {
    name: steps.split()
    for name, steps in {
        # Everywhere. "dusk0" outlines whatever moves.
        "dusk": "1b1226 2e1f3d 463057 65477a 8d6a9f b99bc4",
        "white": "ffffff",
        "skin": "5a3026 8a5138 b87850 e0a176 f7c9a0 ffe5c7",
        "red": "4f1029 8c1b35 cf2f3f f2594e ff9478",
        "fire": "8f1f1f d9431e f7801f ffc233 fff3a1",
        "blue": "171e4a 23367d 2f5bb7 4689dd 6db5f0 a3d8f7 d6f1fb",
        "wood": "2f1b1c 4d2c25 74452f 9c663d c48f56 e0b878",
        # Paris
        "cream": "5e4038 8a6250 b58b6c d6b088 ebcfa3 f8e7c2 fff8e3",
        "chalk": "463f66 6b6490 958fb2 bcb5cc ddd5dc f3ece4 fffdf4",
        "lime": "40364f 6a5768 987f7f c0a58e dec7a2 f1dfb9 fff5d8",
        "crust": "4a2318 7d3d1c b4621f de9230 f5c052 ffe690",
        "zinc": "232842 363f5e 4d5b7c 6a7c9b 8fa2ba b9c8d6 e2ebef",
        "brick": "3f1c26 6b2c2e 9a4636 c26a48 e0966a",
        "rose": "7a3060 b84f7c e8809a f9b3b4 ffdcd0",
        "leaf": "15302e 1f4d38 2f7340 55a044 8cc653 cbe579",
        "teal": "10282f 17444a 236a66 3a9686 6fc4a8 b2e8cc",
        # The Chamber
        "ink": "121214 242427 3a3a3e 55555a 77777b 9c9c9e c2c1bf e4e2dc f8f6ef",
        # The Ruins
        "stone": "17161f 282835 3d3f4d 575a66 777a80 9c9d99 c4c2b4",
        "moss": "1a2620 2a3d28 425a2e 657d38 93a54c c4cc74",
        "crystal": "1c2a66 1f5fa8 22a5d6 4fe3ee b4fff6",
        "violet": "2d1557 54259a 8a45d6 c07cf5 ecc2ff",
    }.items()
}

CLEAR = (0, 0, 0, 0)


@cache
def colour(name):
    """Red, green, blue and alpha for a name. None is clear, and a tuple is already a colour."""
    if name is None or isinstance(name, tuple):
        return name or CLEAR
    name, _, alpha = name.partition("/")
    ramp = name.rstrip("0123456789")
    return (*bytes.fromhex(RAMPS[ramp][int(name[len(ramp) :] or 0)]), int(alpha or 255))


def step(ramp, index):
    """A ramp's colour; past either end it stays there."""
    return f"{ramp}{max(0, min(int(index), len(RAMPS[ramp]) - 1))}"


def mix(a, b, share):
    """`a`, moved a share of the way to `b`: for haze and coloured light."""
    return tuple(round(x + (y - x) * share) for x, y in zip(colour(a), colour(b)))
