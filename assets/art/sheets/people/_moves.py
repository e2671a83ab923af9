"""The moves that keep speed. Their frames are 32 wide, with limbs drawn from joint to joint."""
import numpy as np

from kit import Picture

from ._figure import BLINK, CALM, GLAD, PAIN, arm, blank

# A knee and a foot, through one stride: reaching, planted, pushing, trailing, and coming through.
STRIDE = [
    ((18, 19), (21, 21)),
    ((16, 20), (15, 21)),
    ((11, 20), (8, 21)),
    ((10, 19), (5, 19)),
    ((10, 18), (6, 16)),
    ((12, 20), (8, 18)),
    ((17, 19), (13, 20)),
    ((19, 17), (20, 19)),
]


def leant(picture, slope, pivot):
    """Rows above `pivot` move forward, by `slope` for each row."""
    return Picture.of([np.roll(row, round((pivot - y) * slope), 0) for y, row in enumerate(picture.pixels)])


def tipped(picture, slope, pivot):
    """Columns ahead of `pivot` move down."""
    columns = Picture.of(picture.pixels.swapaxes(0, 1))
    return Picture.of(leant(columns, -slope, pivot).pixels.swapaxes(0, 1))


def leg(picture, hip, knee, foot, trouser, shoe):
    for start, end in ((hip, knee), (knee, foot)):
        for x, y in np.linspace(start, end, 7):
            picture.rect(round(x), round(y), 2, 2, trouser)
    across, down = foot[0] - knee[0], foot[1] - knee[1]
    if abs(across) > 2 * abs(down) or down < 0:  # the toe is up on a leg in front, and down on one behind
        return picture.rect(foot[0], foot[1] - (across > 0), 2, 3, shoe)
    return picture.rect(*foot, 3, 2, shoe)


def figure(
    baker, low, head, chest, hip, legs, hands, face=CALM, lean=0, tip=0, nod=0, wind=0, tail=(-6, 0), turn=False
):
    """`head` is the top of the skull's middle, `chest` the middle of the body, and `legs` and `hands` near then far.
    `lean` and `tip` slant the body, `nod` the head, and `wind` the hat. `tail` is where a plait flies."""
    picture = blank(32)
    if low:
        sunk = max(0, 10 - head[1])
        head, chest = (head[0], head[1] + sunk), (chest[0], chest[1] + min(sunk, 2))
        legs = [[(x, max(y, 10)) for x, y in joints] for joints in legs]
        hands = [(x, max(y, 9)) for x, y in hands]

    def reach(side, shoulder):
        to = (hands[side][0] - shoulder[0], hands[side][1] - shoulder[1])
        arm(picture, shoulder, to, baker.sleeves[side], baker.skin[side], (0, 0.2, 0.4, 0.55, 0.7, 0.85))

    reach(1, (chest[0] + 1, chest[1] - 1))
    for side in (1, 0):
        leg(picture, hip, *legs[side], baker.trousers[side], baker.shoes[side])
    x, y = head[0] + (3 if turn else -4), head[1] + (3 if baker.plait else 6)
    if baker.plait:
        end = (x + tail[0], max(y + tail[1], 10 * low))
        picture.line([(x, y), end], "dusk2", 2).rect(end[0] - 1, end[1], 2, 2, "red3")
    body = blank(32).paste(baker.body[0], chest[0] - 7, chest[1] - 2)
    picture.paste(tipped(leant(body, lean, chest[1]), tip, chest[0]))
    top = blank(32).paste(baker.heads[face], 9, 10).paste(baker.hats[low], 9, 4)
    top.pixels[:10] = leant(top, -wind * baker.floppy * (not low), 10).pixels[:10]
    top = tipped(top, nod * (not low), 14)
    picture.paste(top.flipped() if turn else top, head[0] - 16, head[1] - 10)
    reach(0, (chest[0] - 1, chest[1] - 1))
    return picture.rect(0, 23, 32, 1, None).outline()


def ball(baker):
    """Tucked up, 16 pixels square."""
    picture = Picture(16, 16).ellipse(1, 2, 13, 13, baker.sleeves[0]).paste(baker.body[1], -2, 6)
    picture.ellipse(3, 10, 9, 6, baker.trousers[1]).ellipse(5, 10, 7, 4, baker.trousers[0]).rect(
        11, 10, 3, 4, baker.shoes[0]
    )
    picture.paste(baker.heads[BLINK], 2, 3).paste(baker.hats[1], 2, -3).rect(8, 11, 2, 2, baker.skin[0])
    return picture.fill(~Picture(16, 16).ellipse(0.6, 0.6, 14.8, 14.8, "white").mask(), None).outline()


def moves(baker, low):
    def at(*joints, flat=False, **options):
        return figure(baker, low or flat, *joints, **options)

    def sprint(i):
        bob, swing = (0, 1, 0, -1)[i % 4], (-6, -3, 2, 5, 6, 3, -2, -5)[i]
        hands = [(16 + reach, 16 + bob - (abs(reach) > 4) + (abs(reach) < 4)) for reach in (swing - 1, 3 - swing)]
        legs, wave = (STRIDE[i], STRIDE[(i + 4) % 8]), (0, -1, -1, 1)[i % 4]
        return at(
            (20, 8 + bob), (16, 16 + bob), (13, 18 + bob), legs, hands, lean=0.8, wind=0.6 - wave / 6, tail=(-7, wave)
        )

    def slide(i):
        legs = (((22, 21), (27, 20 - i % 2)), ((19, 21), (22, 21)))
        hands = ((15, 21), (19 + (i > 1), 15 + i % 2))
        return at((10, 16), (16, 20), (18, 21), legs, hands, flat=True, lean=-0.5, tip=0.25, tail=(-4, -(i % 2)))

    def long_jump(i):
        legs = (((8, 18), (3, 18 + i)), ((20, 20), (24, 20 + i)))
        hands = ((8, 14 - i), (26, 16))
        return at((21, 10), (16, 17), (12, 18), legs, hands, lean=1.2, wind=0.9 + i / 4, tail=(-8, i - 1))

    def dive(i):
        legs = (((7, 12), (3, 9 + i)), ((8, 10), (5, 6 - i)))
        hands = ((18, 21), (28, 21))
        return at((22, 13), (14, 16), (10, 13), legs, hands, tip=0.5, nod=0.16, wind=0.6 + i / 4, tail=(-5, -6 + i))

    push = at(
        (18, 8),
        (15, 16),
        (13, 18),
        (((10, 19), (7, 20)), ((11, 17), (8, 17))),
        ((9, 14), (23, 16)),
        lean=0.6,
        wind=0.3,
        tail=(-4, 4),
    )
    leap = at(
        (20, 8),
        (16, 15),
        (13, 17),
        (((10, 19), (6, 21)), ((18, 18), (17, 20))),
        ((9, 16), (25, 15)),
        face=GLAD,
        lean=0.8,
        wind=0.7,
        tail=(-6, 3),
    )
    cling = [
        at(
            (12 + i, 8 + i),
            (13 + i, 16 + i),
            (13, 19),
            (((16, 20), (19, 20)), ((16, 17), (19, 17))),
            ((8 + i, 18), (19, 13)),
            turn=True,
            lean=-0.3,
            wind=-0.4 * i,
            tail=(2, 4 - 6 * i),
        )
        for i in (1, 0)
    ]
    roll = [blank(32).paste(ball(baker).turned(90 * turn), 8, 8) for turn in (1, 2, 3, 0)]
    stumble = [
        at(
            (21, 10),
            (16, 17),
            (13, 18),
            (((10, 19), (7, 21)), ((10, 17), (6, 15))),
            ((24, 19), (27, 15)),
            face=PAIN,
            lean=1,
            wind=-0.3,
            tail=(-4, -4),
        ),
        at(
            (21, 12),
            (16, 18),
            (13, 19),
            (((17, 20), (18, 21)), ((9, 17), (6, 14))),
            ((9, 13), (26, 20)),
            face=PAIN,
            lean=1,
            nod=0.16,
            wind=-0.5,
            tail=(-2, -6),
        ),
        at(
            (19, 10),
            (16, 17),
            (14, 19),
            (((12, 20), (9, 21)), ((18, 19), (20, 21))),
            ((21, 18), (8, 13)),
            face=PAIN,
            lean=0.6,
            wind=0.4,
            tail=(-5, -2),
        ),
        at(
            (17, 9),
            (16, 17),
            (15, 19),
            (((16, 20), (17, 21)), ((13, 20), (12, 21))),
            ((10, 17), (21, 17)),
            face=BLINK,
            lean=0.2,
            wind=-0.2,
            tail=(-3, 3),
        ),
    ]
    splat = at(
        (16, 8),
        (16, 17),
        (15, 19),
        (((14, 20), (11, 20)), ((17, 20), (17, 21))),
        ((9, 13), (19, 12)),
        face=PAIN,
        wind=-0.5,
        tail=(-6, -3),
    )
    bonk = [
        blank(32).paste(splat.resized(24, 24), 5, 0),
        at(
            (12, 9),
            (15, 17),
            (16, 19),
            (((19, 19), (22, 18)), ((19, 20), (20, 21))),
            ((19, 16), (21, 13)),
            face=PAIN,
            lean=-0.6,
            nod=-0.16,
            wind=0.5,
            tail=(-3, -3),
        ),
        at(
            (13, 10),
            (15, 18),
            (16, 19),
            (((18, 20), (20, 21)), ((19, 19), (22, 20))),
            ((8, 18), (21, 15)),
            face=PAIN,
            lean=-0.4,
            wind=-0.3,
            tail=(-3, 3),
        ),
    ]
    return {
        "sprint": ([sprint(i) for i in range(8)], 2),
        "slide": ([slide(i) for i in range(4)], 3),
        "long_jump": ([long_jump(i) for i in (0, 1)], 4),
        "dive": ([dive(i) for i in (0, 1)], 3),
        "cling": (cling, [3, 12]),
        "kick": ([push, leap], [3, 12]),
        "roll": (roll, 3),
        "stumble": (stumble, [4, 6, 5, 5]),
        "bonk": (bonk, [4, 7, 9]),
    }
