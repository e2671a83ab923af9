"""What lies just under the street, in cutaway: each is four cells by two. They are dim, and have no bright top,
so that none is taken for a way through."""
import numpy as np

from kit.building import Building, grown, shrunk


def vault(ramp, tone=1.5, lamp=True):
    """Gives the building and its hollow."""
    b = Building(4, 2, ramp)
    hollow = b.box(0, 3, 56, 12) | b.disc(0, 15, 28, 13) & (b.y > 15)
    ring = b.paint(grown(hollow, 3), 2, "cream")
    b.shade(ring & (b.spokes(0, 4, 34) | ~shrunk(ring)), -1.5)
    b.sunk(hollow, tone - 0.5)
    b.shade(hollow & b.disc(0, 15, 20, 12), 0.5)
    if lamp:
        b.shade(hollow & b.disc(0, 20, 10, 7), 0.5)
        b.paint(b.box(0, 24, 1, 4), 0, "dusk")
        b.paint(b.disc(0, 22, 2), 5, "crust")
    return b, hollow


def skull(b, x, y):
    b.carved(b.disc(x, y + 3.5, 3, 2.6) | b.box(x, y, 4, 2), 3.5, "cream", 0)
    b.paint(b.box(x - 1.5, y + 2, 1, 2) | b.box(x + 1.5, y + 2, 1, 2), 0, "dusk")


def rat(b, x, y):
    b.carved(b.disc(x, y + 2, 4, 2.5) | b.taper(x + 5, y + 1, 5, 3, 1) | b.disc(x + 3, y + 5, 1.3), 3, "zinc", 0)
    b.paint(b.stroke([(x - 4, y + 1), (x - 7, y), (x - 10, y + 2)]) | b.box(x + 8, y + 1, 1, 1), 2, "rose")


def wine():
    b, _ = vault("brick", 1)
    for x, y in ((-20, 9), (-8, 9), (20, 9)):
        b.paint(b.disc(x, y, 6), 1, "zinc")
        b.shade(b.sunk(b.disc(x, y, 5), 3, "wood", 1) & b.columns_every(3), -0.5)
        b.paint(b.box(x, y - 3, 2, 2), 4, "crust")
    for x, ramp in ((3, "leaf"), (7, "red"), (11, "leaf")):
        b.paint(b.box(x, 3, 3, 6) | b.box(x, 9, 1, 3), 2, ramp)
        b.paint(b.box(x, 5, 3, 2), 4, "cream")
    return b.picture()


def catacomb():
    b, hollow = vault("dusk")
    b.paint(hollow & (b.y < 9) & ((b.x + b.y // 2 * 2) % 4 < 3) & b.rows_every(2), 2.5, "cream")
    for x in range(-21, 22, 7):
        skull(b, x, 9)
    for x in (-17, -10, 10, 17):
        skull(b, x, 15)
    return b.picture()


def cheeses():
    b, hollow = vault("wood", 1)
    for y, places in ((3, (-20, -8, 4)), (13, (-17, -6, 7, 18))):
        for x in places:
            b.turned(b.box(x, y + 1, 9, 4 + x % 2), 2.5 + x % 2, "crust")
        b.raised(hollow & b.box(0, y - 1, 56, 2), 2.5)
    rat(b, 19, 3)
    return b.picture()


def sewer():
    b, hollow = vault("teal", 1, False)
    b.paint(b.disc(-8, 15, 8), 2.5, "zinc")
    b.paint(b.disc(-8, 15, 6), 0, "dusk")
    b.paint(b.box(-10, 15, 2, 1) | b.box(-6, 15, 2, 1), 3, "fire")
    b.paint(hollow & (b.y < 6) | b.box(-8, 4, 4, 7), 2, "moss")
    b.shade(b.box(0, 5, 56, 1) & b.columns_every(7, 4) | b.box(-9, 6, 1, 5), 1.5)
    b.raised(b.box(17, 3, 22, 5), 1.5, "cream")
    rat(b, 18, 8)
    return b.picture()


def tunnel():
    b, hollow = vault("zinc", 0.5, False)
    b.shade(hollow & b.rows_every(3), -0.5)
    car = b.raised(hollow & b.box(-6, 6, 50, 15), 2.5, "teal")
    b.paint(car & (b.y > 19), 3, "zinc")
    b.paint(car & b.box(0, 12, 56, 5) & b.columns_every(8, 5, -2), 4, "crust")
    b.paint(hollow & (b.disc(-16, 5, 2.5) | b.disc(10, 5, 2.5)), 0, "dusk")
    b.paint(hollow & b.polygon([(19, 9), (28, 13), (28, 5)]), 3, "cream")
    return b.picture()


def hoard():
    """Where some of the bread went."""
    b, _ = vault("dusk")
    for x in (-19, -9, 19):
        for dx in (-3, 0, 3):
            b.carved(b.stroke([(x + dx / 2, 8), (x + dx * 1.4, 17 - abs(dx))], 2), 2.5, "crust", 0)
        b.carved(b.disc(x, 6, 5, 5) & (b.y > 3), 2, "cream")
    b.raised(b.box(6, 3, 12, 12), 2, "zinc")
    b.paint(b.disc(6, 9, 3) & ~b.disc(6, 9, 1.4), 4, "zinc")
    return b.picture()


def dinosaur():
    b = Building(4, 2, "cream")
    spine = [(x, 15 + 5 * np.sin((x + 16) / 11)) for x in range(-30, 15, 2)]
    bones = (
        b.stroke(spine, 2)
        | b.polygon([(14, 22), (22, 24), (30, 19), (29, 17), (16, 16)])
        | b.stroke([(16, 15), (27, 12)], 2)
    )
    for x, y in spine[13:21:2]:
        bones |= b.stroke([(x, y), (x + 1, y - 5), (x - 1, y - 9)])
    bones |= b.stroke([(-9, 17), (-6, 10), (-11, 6), (-6, 3)], 2) | b.box(24, 15, 10, 2) & b.columns_every(2)
    b.paint(grown(bones), 0, "wood")
    b.carved(bones & ~b.disc(20, 20.5, 1.5), 3, depth=0)
    return b.picture()


def burrow():
    b = Building(4, 2, "wood")
    b.sunk(b.disc(10, 12, 17, 10) | b.stroke([(-28, 26), (-20, 17), (-4, 12)], 6), 0.5, "dusk")
    b.paint(b.disc(10, 4, 11, 2), 2, "crust")
    b.carved(
        b.disc(8, 8, 6, 4) | b.disc(15, 10, 3.4) | b.stroke([(14, 12), (9, 17)], 2) | b.disc(1, 8, 2), 3.5, "cream"
    )
    b.paint(b.box(16, 10, 2, 1), 0)
    b.paint(b.polygon([(19, 5), (25, 8), (24, 10)]), 2, "fire")
    return b.picture()


def cellars():
    town = [wine(), catacomb(), sewer(), cheeses(), tunnel(), hoard()]
    return {"street": town, "stone": town[:3], "brick": town[:3] + town[5:], "grass": [dinosaur(), burrow()]}
