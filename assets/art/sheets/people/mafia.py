"""The sheet mafia. When he aims, the gun's barrel is at the height that his shot flies."""
from kit import Picture

from ._figure import PARTS, arm, blank, legs, rimmed

CALM, ANGRY, DAZED = range(3)


def pose(stance, face=CALM, bob=0, lean=0, gun=None, swing=0):
    tag, frame = stance
    picture, top = blank(40), 14 + bob
    picture.paste(legs(tag, "violet2", "violet1", ("zinc6", "zinc4"))[frame], 13, 19)
    picture.paste(PARTS["mafia_body"][0], 13 + lean, top)
    picture.paste(PARTS["mafia_head"][face], 12 + lean, top - 11)
    if gun is None:
        carried = Picture(16, 16).paste(PARTS["gun"][0], 0, 6).turned(20)
        arm(picture.paste(carried, 15 + swing, top - 3), (16, top + 1), (2 + swing, 2), "violet3", "skin4")
    else:
        arm(
            picture.paste(PARTS["gun"][0], 17 + gun[0], 12 + gun[1]),
            (17 + lean, top + 1),
            (4 + gun[0], gun[1]),
            "violet3",
            "skin4",
        )
    return picture.outline()


def flash(picture, size):
    star = [(33, 13), (35, 13 - size), (36, 12), (39, 13), (36, 14), (35, 13 + size)]
    return picture.polygon(star, "fire3").rect(34, 12, 2, 3, "white")


def dazed(sway):
    picture = blank(40).rect(19, 21, 7, 2, "violet1").rect(25, 19, 2, 4, "zinc6").paste(PARTS["mafia_body"][0], 11, 18)
    return picture.paste(PARTS["mafia_head"][DAZED], 11 + sway, 8).outline()


def draw(sheet):
    out = sheet.sibling("mafia")

    def add(tag, frames, ticks, warning=False):
        out.add(tag, [rimmed(frame, warning) for frame in frames], ticks)

    add("idle", [pose(("stand", 0)), pose(("stand", 0), bob=1)], 30)
    out.add("icon", pose(("stand", 0)).crop(10, 0, 24, 24))
    add("walk", [pose(("walk", i), bob=i % 3 == 0, swing=(0, 0, 1, 1, 1, 0)[i]) for i in range(6)], 7)
    add(
        "warn",
        [
            pose(("stand", 0), ANGRY, bob=1, gun=(-2, 2)),
            pose(("walk", 0), ANGRY, gun=(-1, -1)),
            pose(("walk", 0), ANGRY, lean=1, gun=(0, 0)),
        ],
        3,
        warning=True,
    )
    add(
        "fire",
        [
            flash(pose(("walk", 0), ANGRY, lean=-1, gun=(-1, 0)), 4),
            pose(("walk", 0), ANGRY, lean=-1, gun=(-3, -1)),
            pose(("walk", 0), gun=(-1, 0)),
            pose(("stand", 0), gun=(-2, 2)),
        ],
        [4, 5, 14, 20],
    )
    out.add("stunned", [dazed(sway) for sway in (0, 1, 0, -1)], 9)
