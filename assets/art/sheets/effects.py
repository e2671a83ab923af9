"""Particles that any world may use. Each plays once over its life."""
from pathlib import Path

from kit import Picture, grids_in, step


def puff(size, light, shade):
    frames = []
    for grown, eaten in ((0.6, 0), (0.72, 0), (1, 0.35), (1, 0.7), (0.9, 0.88)):
        width = size * grown
        at = (size - width) / 2
        frame = Picture(size, size).ellipse(at, at, width, width, shade).ellipse(at, at, width - 1, width - 1, light)
        if eaten:
            frame.ellipse(at + width * (1 - eaten) * 0.8, at + width * (1 - eaten), size * eaten, size * eaten, None)
        frames.append(frame)
    return frames


def twinkle(reach, core, ray):
    frame = Picture(9, 9).rect(4 - reach, 4, 2 * reach + 1, 1, ray).rect(4, 4 - reach, 1, 2 * reach + 1, ray)
    if reach > 2:
        frame.rect(3, 3, 3, 3, ray).rect(3, 4, 3, 1, core).rect(4, 3, 1, 3, core)
    return frame.dot(4, 4, core)


def ring(size, age):
    width = size * (0.35 + 0.65 * age**0.6)
    at, band = (size - width) / 2, 3 - 2.2 * age
    return (
        Picture(size, size)
        .ellipse(at, at, width, width, "white")
        .ellipse(at + band, at + band, width - 2 * band, width - 2 * band, None)
    )


def streak(age):
    """A line of wind behind something that goes right. Its tail catches up with its head."""
    tail = (8, 0, 6, 14, 21)[age]
    frame = Picture(26, 1).rect(tail, 0, 26 - tail, 1, "white/110")
    return frame.rect((tail + 26) // 2, 0, (26 - tail) // 2, 1, "white/230")


def skid(age):
    """Dust that curls up behind a slide to the right."""
    frame = Picture(18, 12)
    for lag, (x, y) in enumerate(((15, 10), (11, 9), (7, 7))):
        size = (3, 5, 6, 5, 3, 0, 0, 0)[age + 2 - lag] + lag // 2
        x, y = x - age * 0.8 - size / 2, y - age * 0.6 - size / 2
        if size > 1:
            frame.ellipse(x, y, size, size, "cream4/220").ellipse(x, y, size - 1, size - 1, "cream6/220")
    return frame


def spark(age):
    tone, length = ("white", "fire4", "fire3", "fire2", "fire1")[age], (4, 4, 3, 1, 0)[age]
    return Picture(6, 4).line([(0, 0), (length, length // 2)], "fire2").rect(0, 0, 2 - age // 3, 2 - age // 3, tone)


def kick(age):
    """Against a wall on the frame's left: a flash, then dust that spreads along the wall."""
    frame = Picture(14, 24)
    for dx, dy in ((1, 0), (0.7, 0.7), (0.7, -0.7)) if age < 3 else ():
        near, far = ((0, 6), (5, 11), (11, 13))[age]
        frame.line([(dx * near, 12 + dy * near), (dx * far, 12 + dy * far)], "white", 2 - (age > 0))
    for side in (-1, 1):
        frame.paste(puff(8, "white", "zinc5")[age], -1 + age // 2, 8 + side * (2, 5, 7, 8, 8)[age])
    return frame


def chain(age):
    """A hoop, seen from the side, that a baker has just gone through."""
    height, band = (16, 26, 32, 35, 37, 38)[age], (4, 3, 2.5, 2, 1.4, 1)[age]
    frame = Picture(22, 40)
    for tone, inset in (
        ("fire2", 0),
        ("white" if age < 2 else "fire4" if age < 4 else "fire3", 0.8),
        (None, band + 0.6),
    ):
        frame.ellipse(
            11 - height / 4 + inset, 20 - height / 2 + inset, height / 2 - 2 * inset + 0.1, height - 2 * inset, tone
        )
    return frame.fill(frame.dither(0.5 * (age == 5)), None)


def loaf():
    bread = grids_in(Path(__file__).with_name("paris") / "small.px")["bread"][0]
    level = Picture(16, 16).ellipse(1, 5, 14, 5, "crust3").bevel("crust4", "crust2")
    for x in (4, 7, 10):
        level.line([(x, 7), (x + 1, 6)], "crust5")
    return [bread, level.outline(), bread.flipped(), level.turned(90)]


def crumbs(age):
    frame = Picture(11, 13)
    for index, (x, y) in enumerate(((2, 2), (7, 1), (5, 5))):
        size, y = 3 - (age + index + 1) // 3, y + age * age // 3
        if size > 0:
            frame.rect(x, y, size, size, "crust3").dot(x, y, "crust5")
    return frame.outline("crust1")


def tricolour(age):
    """A length of ribbon: laid every 4 pixels, the lengths join."""
    band, frame = (3, 3, 2, 2, 1, 1)[age], Picture(6, 11)
    for index, tone in enumerate(("blue2", "white", "red2")):
        frame.rect(0, 5 - 3 * band // 2 + index * band + (0, 0, -1, 0, 1, 0)[age], 6, band, tone)
    return frame


def embers(age):
    frame = Picture(13, 13)
    for dx, dy in ((-1, -0.7), (0.6, -1), (-0.7, 0.8), (1, 0.4)):
        near, far = age, age + (3, 3, 2, 1, 1, 0)[age]
        frame.line([(6 + dx * near, 6 + dy * near), (6 + dx * far, 6 + dy * far)], step("fire", 4 - age // 2))
    return frame.outline("fire1") if age < 3 else frame


def gold(age):
    return twinkle((2, 4, 3, 3, 1, 0)[age], "white", "fire3").crop(-1, -1, 11, 11).outline("crust2")


def draw(sheet):
    sheet.add("dust", puff(7, "cream6/220", "cream4/220"))
    sheet.add("flour", puff(13, "white", "zinc5"))
    sheet.add("smoke", puff(8, "zinc5", "zinc3"))
    sheet.add("twinkle", [twinkle(reach, "white", "fire4") for reach in (1, 3, 4, 2, 1, 0)])
    sheet.add("ring", [ring(26, age / 4) for age in range(5)])
    for tag, paint, count in (
        ("streak", streak, 5),
        ("skid", skid, 5),
        ("spark", spark, 5),
        ("kick", kick, 5),
        ("chain", chain, 6),
    ):
        sheet.add(tag, [paint(age) for age in range(count)], 3)
    sheet.add("loaf", loaf(), 4)
    sheet.add("trail_flour", puff(9, "white", "zinc5"), 5)
    for paint in (crumbs, tricolour, gold):
        sheet.add(f"trail_{paint.__name__}", [paint(age) for age in range(6)], 4)
    sheet.add("trail_sparks", [embers(age) for age in range(6)], 4)
