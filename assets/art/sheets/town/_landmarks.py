"""The monuments on the skyline."""
import math

from kit import Picture, colour

from ._light import GLOW


def eiffel(height, light="wood4", iron="wood3", shade="wood2"):
    width = int(height * 0.46) | 1
    picture, middle = Picture(width, height), width // 2

    def y_at(t):
        return round((height - 1) * (1 - t))

    def outer(t):
        return height * (0.21 * math.exp(-3.7 * t) + 0.006)

    def inner(t):
        return max(0, outer(t) - height * (0.075 - 0.105 * min(t, 0.4) - 0.02 * t))

    t, levels = 0, []
    while t < 0.86:
        levels.append(t)
        t += max(0.03, (outer(t) - inner(t)) / height * 0.85)
    levels.append(0.87)
    for y in range(y_at(0.87), height):  # what is seen through the lattice is more lattice
        t = 1 - y / (height - 1)
        for left in (middle - outer(t), middle + inner(t)):
            picture.rect(left, y, outer(t) - inner(t) + 1, 1, (*colour(iron)[:3], 110))
    for side, paint in ((1, shade), (-1, iron)):

        def at(edge, t):
            return middle + side * edge(t), y_at(t)

        for low, high in zip(levels, levels[1:]):
            picture.line([at(outer, low), at(inner, high)], paint).line([at(inner, low), at(outer, high)], paint)
            picture.line([at(outer, low), at(inner, low)], paint)
        for y in range(y_at(0.87), height):
            t = 1 - y / (height - 1)
            thick = 2 if t < 0.6 and height > 120 else 1
            picture.rect(
                round(middle + side * outer(t)) - (thick - 1) * (side > 0), y, thick, 1, light if side < 0 else shade
            )
            picture.rect(round(middle + side * inner(t)), y, thick if inner(t) else 1, 1, paint)
    x, y = picture.coordinates()
    arch = ((x - middle) / (height * 0.135)) ** 2 + ((y - y_at(0.01)) / (height * 0.125)) ** 2
    between = (
        (abs(x - middle) < inner(0.02)) & (y > y_at(0.17)) & (abs(x - middle) < inner(0.17) + (y - y_at(0.17)) * 0.6)
    )
    picture.fill(between & (arch > 1) & (((x + y) % 4 == 0) | ((x - y) % 4 == 0)), shade)
    picture.fill(between & (arch > 0.88) & (arch < 1.06), iron)
    for t, deep in ((0.185, 0.034), (0.37, 0.024), (0.885, 0.022)):
        reach, top, deep = round(outer(t - deep) + 2), y_at(t), max(2, round(deep * height))
        picture.rect(middle - reach + 1, top, 2 * reach - 1, deep, shade).rect(
            middle - reach, top, 2 * reach + 1, 2, iron
        )
        picture.rect(middle - reach, top, 2 * reach + 1, 1, light)
        for post in range(middle - reach + 2, middle + reach - 1, 3):
            picture.rect(post, top + 3, 1, deep - 4, light)
    picture.ellipse(middle - height * 0.014, y_at(0.925), height * 0.028 + 1, height * 0.06, iron)
    return picture.rect(middle, 0, 1, y_at(0.9), iron).rect(middle - 1, y_at(0.94), 3, 1, light)


def dome(picture, middle, foot, width, height, tones, drum):
    """On a drum with windows, under a lantern. `tones` go from lit to shaded."""
    left, top = middle - width / 2, foot - drum - height
    cap = Picture(picture.width, picture.height).ellipse(left, top, width, height * 2, tones[2])
    for inset, tone in ((0.8, tones[1]), (0.45, tones[0])):
        lit = Picture(picture.width, picture.height).ellipse(left, top, width * inset, height * 2, tone)
        cap.fill(cap.mask() & lit.mask(), tone)
    picture.paste(cap.rect(0, foot - drum, cap.width, cap.height, None))
    picture.rect(left, foot - drum, width, drum, "cream5").rect(
        left + width * 0.7, foot - drum, width * 0.3, drum, "cream3"
    )
    picture.rect(left - 1, foot - drum, width + 2, 1, "cream6")
    for x in range(round(left) + 2, round(left + width) - 1, 3):
        picture.rect(x, foot - drum + 3, 1, drum - 5, "cream1")
    picture.rect(middle - 2, top - width / 5, 4, width / 5 + 1, tones[1]).rect(
        middle - 1, top - width / 3, 2, 4, tones[1]
    )
    picture.rect(middle - 1, top - width / 2, 1, width / 4, tones[2])


def arch(picture, x, y, width, height, paint):
    return picture.ellipse(x, y, width, width, paint).rect(x, y + width / 2, width, height - width / 2, paint)


def sacre_coeur():
    picture, white = Picture(76, 84), ("white", "cream6", "cream3")
    dome(picture, 38, 58, 22, 24, white, 14)
    picture.rect(8, 58, 60, 26, "cream5").rect(56, 58, 12, 26, "cream3")
    for middle in (16, 60):
        dome(picture, middle, 64, 13, 14, white, 9)
    picture.polygon([(26, 60), (37, 52), (49, 60)], "cream6")
    for x in (28, 35, 42):
        arch(picture, x, 66, 5, 12, "cream1")
    return picture


def invalides():
    picture = Picture(60, 96)
    dome(picture, 30, 66, 30, 22, ("crust5", "crust4", "crust2"), 20)
    picture.rect(4, 66, 52, 30, "cream4").rect(44, 66, 12, 30, "cream2").polygon(
        [(16, 72), (29, 65), (43, 72)], "cream6"
    )
    for x in range(18, 43, 4):
        picture.rect(x, 74, 2, 18, "cream1")
    return picture


def notre_dame():
    picture = Picture(104, 100)
    picture.polygon([(44, 62), (48, 50), (98, 50), (103, 62)], "zinc2").rect(44, 62, 60, 38, "cream2")
    picture.polygon([(70, 50), (73, 4), (76, 50)], "zinc1").line([(73, 0), (71, 50)], "zinc3")
    for x in range(50, 100, 9):
        arch(picture, x, 66, 4, 14, "cream0").rect(x + 6, 57, 1, 40, "cream4")
    picture.rect(0, 44, 46, 56, "cream4")
    for left in (0, 29):
        picture.rect(left, 16, 17, 84, "cream4").rect(left + 14, 16, 3, 84, "cream2").rect(left, 16, 1, 84, "cream6")
        for x in (3, 9):
            arch(arch(picture, left + x, 22, 3, 18, "cream0"), left + x, 57, 3, 11, "cream0")
        for x in range(left, left + 17, 4):
            picture.rect(x, 14, 1, 2, "cream4")
    for y in (43, 51, 72):
        picture.rect(0, y, 46, 1, "cream6").rect(0, y + 1, 46, 1, "cream2")
    for x in range(1, 45, 2):
        picture.rect(x, 46, 1, 4, "cream1")
    return picture.ellipse(16, 55, 14, 14, "cream1").ellipse(18, 57, 10, 10, GLOW).ellipse(21, 60, 4, 4, "cream3")


def triumph():
    picture = Picture(44, 60).rect(1, 0, 42, 60, "cream4").rect(36, 0, 7, 60, "cream2")
    for y in (0, 8, 14):
        picture.rect(0, y, 44, 1, "cream6").rect(1, y + 1, 42, 1, "cream2")
    arch(arch(picture, 12, 19, 18, 41, "cream1"), 15, 21, 15, 39, None)
    return picture.rect(3, 22, 7, 5, "cream3").rect(31, 22, 4, 5, "cream3")


def balloon():
    picture = Picture(21, 32).ellipse(0, 0, 21, 20, "cream6").polygon([(3, 16), (17, 16), (12, 24), (8, 24)], "cream6")
    x, y = picture.coordinates()
    across = (x - 10) / (picture.mask().sum(axis=1, keepdims=True) + 1)
    picture.fill(picture.mask() & ((across * 5 + 0.5) % 2 < 1), "red3").fill(
        picture.mask("cream6") & (across > 0.1), "cream4"
    )
    return picture.rect(8, 25, 1, 3, "wood2").rect(12, 25, 1, 3, "wood2").rect(8, 28, 5, 3, "wood3")


def windmill():
    picture = Picture(40, 60).polygon([(15, 20), (24, 20), (27, 59), (12, 59)], "red2")
    picture.polygon([(22, 20), (24, 20), (27, 59), (23, 59)], "red1").polygon([(13, 20), (19, 10), (26, 20)], "red1")
    for dx, dy in ((15, -11), (11, 15), (-15, 11), (-11, -15)):
        picture.line([(19 + dx * 0.3, 19 + dy * 0.3), (19 + dx, 19 + dy)], "red3", 4).line(
            [(19, 19), (19 + dx, 19 + dy)], GLOW
        )
    return picture
