"""The sheets baker0 to baker2. Each tag has a twin, low_TAG, hunched to fit under a ceiling one tile high."""
from dataclasses import dataclass

from kit import colour, mix

from ._figure import BACK, BLINK, CALM, GLAD, PAIN, PARTS, arm, blank, legs
from ._moves import moves


@dataclass
class Baker:
    heads: list
    hats: list  # tall and flat
    body: list  # front and back
    sleeves: tuple  # near and far
    skin: tuple
    trousers: tuple
    shoes: tuple
    plait: bool = False
    floppy: float = 1  # how far the wind bends the hat


def parts(name):
    return (PARTS[f"{name}_{part}"] for part in ("head", "hat", "body"))


BAKERS = [
    Baker(*parts("gaston"), ("zinc5", "zinc4"), ("skin4", "skin3"), ("blue2", "blue1"), ("wood3", "wood2")),
    Baker(*parts("margot"), ("crust5", "crust3"), ("skin3", "skin2"), ("skin2", "skin1"), ("red2", "red1"), plait=True),
    Baker(*parts("remi"), ("zinc5", "zinc4"), ("skin4", "skin3"), ("red2", "red1"), ("wood2", "wood1")),
]


def pose(baker, low, stance, near=(0, 2), far=(0, 2), face=CALM, bob=0, lean=0, nod=0, hat=0, hair=(-1, 4)):
    """`near` and `far` are where the hands reach, and `hair` where a plait's end swings."""
    tag, frame = stance
    picture, back = blank(), face == BACK
    top = 15 + (bob if not low else max(bob, 0)) + low
    head = top - 7 + (nod if not low else 1)
    arm(picture, (13 + lean, top + 1), far, baker.sleeves[1], baker.skin[1])
    picture.paste(legs(tag, *baker.trousers, baker.shoes)[frame], 5, 19 + min(bob, 0) * (not low))
    if baker.plait and not back:
        x, y = 6 + lean, head + 3
        picture.line([(x + 1, y), (x + hair[0], y + hair[1])], "dusk2", 2).rect(
            x + hair[0] - 1, y + hair[1], 2, 2, "red3"
        )
    body = baker.body[back]
    picture.paste(body.crop(0, 0, 14, 20 - top + (bob > 0)), 5 + lean // 2, top)
    picture.paste(baker.heads[face], 5 + lean, head)
    crown = baker.hats[low]
    picture.paste(crown, 5 + lean, head - 6)
    if hat and not low:
        picture.rect(0, 0, 24, head - 2, None).paste(crown.crop(0, 0, 14, 4), 5 + lean + hat, head - 6)
    arm(picture, (9 + lean // 2 - back, top + 1), near, baker.sleeves[0], baker.skin[0])
    return picture.outline()


def duck(baker, face):
    """Nine pixels high with its outline: a shot passes just over."""
    picture = blank().paste(baker.body[0], 2, 18).rect(4, 22, 4, 1, baker.shoes[0])
    picture.paste(baker.heads[face], 7, 16).paste(baker.hats[1], 7, 10)
    return arm(picture, (8, 20), (2, 1), baker.sleeves[0], baker.skin[0]).outline()


def animations(baker, low):
    def at(*stance, **options):
        return pose(baker, low, stance, **options)

    swing = [-3, -2, 0, 2, 3, 2, 0, -2]
    run = [
        at(
            "stride",
            i,
            near=(reach, 1 - (reach > 1)),
            far=(-reach, 1 - (reach < -1)),
            bob=(0, 1, 0, -1)[i % 4],
            lean=1,
            hat=-(i % 4 in (1, 2)),
            hair=(-4, (0, -1, 1, 2)[i % 4]),
        )
        for i, reach in enumerate(swing)
    ]
    still, sunk = at("stand", 0), at("stand", 0, nod=1)
    rungs = [at("rungs", i, face=BACK, near=(-2, high), far=(1, -7 - high)) for i, high in enumerate((-2, -4, -5, -3))]
    hit = at("drop", 0, face=PAIN, near=(-4, -2), far=(3, -2))
    return {
        "stand": ([still, sunk, still, sunk, still, at("stand", 0, face=BLINK)], [28, 22, 28, 22, 22, 6]),
        "run": (run, 3),
        "jump": (
            [
                at("rise", 0, near=(-3, 2), far=(3, -3), bob=-1, hair=(-2, 5)),
                at("rise", 0, near=(-3, 0), far=(3, -2), hair=(-3, 3), hat=-1),
            ],
            10,
        ),
        "fall": ([at("drop", i, near=(-4, -2 - i), far=(3, -3 + i), hair=(-3, -3 + i), hat=-i) for i in (0, 1)], 5),
        "duck": ([duck(baker, CALM), duck(baker, BLINK)], [50, 6]),
        "climb": (rungs, 6),
        "throw": ([at("stand", 0, near=(-3, -3), lean=-1), at("walk", 0, near=(6, 0), lean=1)], 6),
        "hurt": ([hit], 6),
        "dead": ([hit.rolled(0, -2).turned(-90 * turn) for turn in range(4)], 4),
        "cheer": (
            [
                at("stand", 0, face=GLAD, near=(-3, -1), far=(3, -1), bob=1),
                at("rise", 0, face=GLAD, near=(-4, -4), far=(4, -5), bob=-1, hair=(-3, 1)),
            ],
            10,
        ),
        **moves(baker, low),
    }


def ghostly(paint):
    """Pale and half clear already, since fading a sprite as it is drawn is slow."""
    if paint == colour("dusk0"):
        return colour("blue1/190")
    return (*mix(paint, "blue6", 0.4)[:3], 185)


def tagged(baker):
    for low in (0, 1):
        for tag, (frames, ticks) in animations(baker, low).items():
            yield "low_" * low + tag, frames, ticks


def draw(sheet):
    for index, baker in enumerate(BAKERS):
        own, ghost = sheet.sibling(f"baker{index}"), sheet.sibling(f"ghost{index}")
        for tag, frames, ticks in tagged(baker):
            own.add(tag, frames, ticks)
            ghost.add(tag, [frame.recoloured(ghostly) for frame in frames], ticks)
