"""Each wing's hazard and monster, and what they throw. A `_strike` is laid over and over to fill an attack's zone."""
import math

from kit import Picture, grid

from ._creature import add_states, drop, modelled
from ._ink import BODY, DEEP, GLOW, LIGHT, SHADE, Pen, blot
from .monsters import eye, teeth


def leak(state, i, mood):
    picture = Picture(16, 14).rect(2, 0, 12, 3, "ink2").rect(4, 3, 8, 3, "ink3").rect(5, 3, 1, 3, "ink5").rect(5, 6, 6, 1, BODY)
    size = {"warn": 6 + i, "attack": 2}.get(state, 4)
    return picture.ellipse(8 - size / 2, 5, size, size + 1, BODY).dot(7, 7, GLOW).outline("ink0")


def steam(state, i, mood):
    lift = i * 2 if state == "warn" else 0
    picture = Picture(20, 12).rect(3, 7, 14, 5, "ink2").rect(2, 4 - lift, 16, 3, LIGHT if state in ("warn", "attack") else BODY)
    for x in range(5, 16, 3):
        picture.rect(x, 8, 1, 3, LIGHT)
    return picture.outline("ink0")


def snapper(state, i, mood):
    picture = Picture(42, 30)
    rise = {"warn": .3 + .1 * i, "attack": 1.2, "stunned": .12}.get(state, .05)
    length = 25 if state == "attack" else 16
    for side in (-1, 1):
        def at(along, inward):
            return (20.5 + side * (2 + along * math.cos(rise) - inward * math.sin(rise)), 26 - along * math.sin(rise) - inward * math.cos(rise))
        for along in range(4, length, 4):
            picture.polygon([at(along - 1.5, 0), at(along, 5), at(along + 1.5, 0)], "ink8")
        bulge = -10 if state == "attack" else -3
        picture.polygon([at(0, 1), at(length, 1), at(length * .8, bulge), at(length * .3, bulge)], BODY)
    return modelled(picture, 1).rect(17, 26, 8, 4, "ink2").outline("ink0")


def coil(state, i, mood):
    live = state in ("warn", "attack")
    picture = Picture(18, 20).rect(7, 8, 4, 12, "ink2")
    for y in (11, 14, 17):
        picture.rect(4, y, 10, 2, "ink6")
    return picture.ellipse(4, 1, 10, 9, LIGHT if live else BODY).ellipse(6, 3, 3 + live * (1 + i), 3 + live, "ink8" if live else GLOW).outline("ink0")


def jelly(width, height, i, squat):
    """A heap of ink, with drips."""
    picture, top = Picture(width + 8, height + 6), 5 + squat
    picture.ellipse(4 - squat / 2, top, width + squat, 2 * (height - squat), BODY)
    for n in range(3):
        picture.ellipse(5 + n * width / 3, top - 3 + (n + i) % 3 + 2 * abs(n - 1), width / 5 + 1, height / 2, BODY)
    return modelled(picture, max(2, width // 8)), top


def big_blot(state, i, mood):
    picture, top = jelly(16, 14, i, i % 2 + (state == "stunned"))
    eye(picture, 7, top + 3, 5, mood)
    return eye(picture, 13, top + 3, 5, mood).rect(9, top + 10, 7, 1, DEEP).outline("ink0")


def droplet(state, i, mood):
    picture = Picture(14, 15).ellipse(2, 6 - i % 2, 10, 9, BODY).polygon([(3, 8), (5 - i % 2, 1), (9, 7)], BODY)
    return eye(modelled(picture, 2), 6, 7 - i % 2, 5, mood).outline("ink0")


def stoker(state, i, mood):
    picture, lean = Picture(32, 24), {"warn": -2, "attack": 2}.get(state, 0)
    for n, x in enumerate((11, 17)):
        picture.line([(x, 18), (x + (2 * ((i + n) % 2) - 1) * (state in ("walk", "attack")) * 2, 23)], SHADE, 3)
    modelled(picture.ellipse(7 + lean, 7, 15, 14, BODY)).rect(10 + lean, 2, 7, 6, "ink2").rect(8 + lean, 7, 12, 2, "ink2")
    eye(picture, 14 + lean, 10, 5, mood)
    if state == "stunned":
        return picture.line([(16, 20), (23, 22)], "ink2").rect(22, 21, 9, 3, "ink5").outline("ink0")
    picture.line([(14, 18), (23, 16)], "ink2", 2).polygon([(22, 6), (26, 8), (27, 20), (25, 23), (22, 23)], "ink5")
    return picture.rect(23, 8, 1, 13, "ink8").outline("ink0")


def lobber(state, i, mood):
    picture, swell = Picture(24, 26), {"warn": 3, "attack": -2, "stunned": -1}.get(state, i % 2)
    Pen(picture, SHADE, i, .3).shape([(12, 22), (3, 16), (6, 22)], SHADE).shape([(12, 22), (21, 16), (18, 22)], SHADE)
    picture.ellipse(6 - swell / 2, 8, 12 + swell, 12, BODY).polygon([(11, 10), (14, 2 + swell), (20, 5 + swell), (17, 12)], BODY)
    modelled(picture).line([(14, 2 + swell), (20, 5 + swell)], GLOW, 2).rect(7, 20, 10, 6, "ink3").rect(6, 20, 12, 2, "ink5")
    return eye(picture, 10, 11, 6, mood).outline("ink0")


def wisp(state, i, mood):
    picture, reach = Picture(26, 26), 12 if state == "warn" else 10
    turns = [(n + i / 3) * math.pi / 7 for n in range(14)]
    picture.polygon([(12.5 + (reach if n % 2 else 5) * math.cos(t), 12.5 + (reach if n % 2 else 5) * math.sin(t)) for n, t in enumerate(turns)], LIGHT)
    return eye(picture.ellipse(7, 7, 12, 12, BODY), 10, 10, 6, mood).outline("ink0")


def cloud(seed):
    return Picture(16, 16).rect(2, 0, 12, 16, LIGHT).paste(blot(16, 8, seed, BODY, .3)).paste(blot(12, 4.5, seed + 9, GLOW, .6), 1, seed).paste(blot(8, 2, seed, "ink8"), 3, 2 * seed)


def lightning(seed):
    picture, points = Picture(16, 10), [(0, 5), (4, 1 + seed * 3), (8, 8 - seed * 2), (12, 1 + seed), (16, 5)]
    return picture.rect(0, 0, 16, 10, "red3/90").line(points, BODY, 4).line(points, "ink8")


def draw(sheet):
    for name, paint in (("leak", leak), ("steam", steam), ("snapper", snapper), ("coil", coil), ("blot", big_blot),
                        ("droplet", droplet), ("stoker", stoker), ("lobber", lobber), ("wisp", wisp)):
        add_states(sheet, name, paint)
    sheet.add("steam_strike", [cloud(seed) for seed in range(4)], 3)
    sheet.add("coil_strike", [lightning(seed) for seed in range(3)], 2)
    sheet.add("drip", drop(7))
    sheet.add("seed", [drop(8), drop(8, SHADE)], 5)
    sheet.add("bolt", [drop(6, "ink8"), drop(6)], 2)
    query = grid(".www. w...w ...w. ..w.. ..... ..w..", "w=ink8")
    sheet.add("hazard_idle", Picture(16, 16).polygon([(1, 14), (7.5, 1), (14, 14)], BODY).paste(query, 5, 7).outline("ink0"))
    native = Picture(16, 16).ellipse(1, 2, 14, 24, BODY).paste(query, 5, 4)
    teeth(native, 4, 12, 4)
    sheet.add("native_idle", native.outline("ink0"))
