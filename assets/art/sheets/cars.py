"""A round slow car and a low fast one, both facing right. Their box is 30 by 14."""
from kit import Picture


def wheel(phase):
    picture = Picture(8, 8).ellipse(0, 0, 8, 8, "dusk0").ellipse(1, 1, 6, 6, "dusk2").ellipse(2, 2, 4, 4, "zinc6")
    return picture.dot(*((3, 2), (5, 3), (4, 5), (2, 4))[phase], "zinc2").rect(3, 3, 2, 2, "zinc4")


def driver(picture, x, y):
    return (
        picture.rect(x + 1, y + 2, 3, 3, "skin3")
        .rect(x + 1, y, 3, 2, "dusk1")
        .rect(x, y + 1, 6, 1, "dusk1")
        .rect(x + 2, y + 2, 2, 1, "dusk0")
    )


def slow():
    body = Picture(38, 22).ellipse(4, 2, 25, 28, "teal3").ellipse(18, 9, 16, 12, "teal3").rect(0, 18, 38, 4, None)
    body.bevel("teal5", "teal1").line([(9, 5), (13, 2), (20, 2)], "cream5", 2)
    glass = Picture(38, 22).ellipse(7, 5, 19, 16, "blue5").rect(0, 11, 38, 11, None)
    driver(body.paste(glass), 18, 6).rect(15, 5, 2, 6, "teal3").rect(16, 11, 1, 6, "teal2").rect(6, 11, 25, 1, "teal4")
    for x in (3, 23):
        body.paste(Picture(38, 18).ellipse(x, 12, 12, 12, "teal2").bevel("teal4", "teal1"))
    return (
        body.rect(18, 13, 2, 1, "zinc6")
        .rect(31, 8, 3, 3, "fire4")
        .rect(31, 8, 1, 3, "zinc4")
        .rect(33, 16, 3, 2, "zinc5")
        .rect(2, 16, 3, 2, "zinc5")
    )


def fast():
    body = Picture(38, 22).polygon([(2, 7), (6, 10), (10, 9), (25, 10), (33, 12), (35, 15), (34, 18), (3, 18)], "red2")
    body.polygon([(9, 10), (13, 5), (21, 5), (26, 10)], "red2").bevel("red4", "red0").polygon(
        [(12, 10), (14, 7), (21, 7), (24, 10)], "blue5"
    )
    driver(body, 16, 6).rect(15, 6, 7, 1, "red3").rect(4, 11, 26, 1, "red3").rect(4, 13, 30, 1, "cream6").rect(
        4, 16, 30, 2, "red1"
    )
    return (
        body.ellipse(16, 11, 6, 6, "cream6")
        .rect(18, 12, 1, 4, "dusk0")
        .rect(32, 12, 3, 2, "fire4")
        .rect(2, 12, 2, 2, "fire2")
        .rect(1, 16, 3, 1, "zinc5")
    )


def on_wheels(body, phase, bounce):
    return (
        Picture(38, 22).paste(body.copy().outline(), 0, bounce).paste(wheel(phase), 5, 14).paste(wheel(phase), 25, 14)
    )


def draw(sheet):
    for name, body, ticks in (("slow", slow(), 5), ("fast", fast(), 2)):
        sheet.add(
            f"{name}_drive", [on_wheels(body, phase, -(phase == 1 and name == "slow")) for phase in range(4)], ticks
        )
        sheet.add(f"{name}_idle", [on_wheels(body, 0, bounce) for bounce in (0, -1)], 3)
