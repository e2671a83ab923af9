"""The set pieces of stone. Each is an odd number of cells wide, and its terraces lie on the lines between cells:
docs/art.md lists them."""
import numpy as np

from kit.building import Building, grown, shrunk

from ._signs import lettering


def cupola(b, x, y, radius, height, tone):
    """An egg of fish scales, under a lantern and a cross."""
    dome = b.dome(x, y, radius, height, tone, point=0.62, ribs=4)
    b.shade(dome & ((b.y - y + 2.2 * abs(np.sin((b.x - x) * 0.62))) % 5 < 1), -0.5)
    for share in (0.22, 0.55):
        b.shade(dome & b.box(x, y + round(height * share), 999, 2), 0.5)
        b.shade(dome & b.box(x, y + round(height * share) - 1, 999, 1), -1)
    top, wide = y + height - 4, 2 * round(radius / 6)
    b.turned(b.box(x, top, wide, wide + 2), tone)
    b.arcade(x, top + 3, wide // 4, 4, 2, wide - 3)
    b.raised(b.box(x, top, wide + 4, 2), tone)
    b.dome(x, top + wide + 2, wide / 2 + 1, wide * 0.8, tone, point=0.9, ribs=0)
    tip = top + round(wide * 1.7)
    b.paint(b.box(x, tip, 2, 9) | b.box(x, tip + 5, 6, 2), tone - 1.5)


def drum(b, x, y, radius, height, tone):
    b.turned(b.box(x, y, 2 * radius, height), tone, depth=4)
    for angle in np.radians((-62, -30, 0, 30, 62)):
        at, wide = x + round(radius * np.sin(angle)), 2 * round(radius * 0.14 * np.cos(angle))
        b.shade(grown(b.arch(at, y + height - 27, wide, 16)), 0.5)
        b.sunk(b.arch(at, y + height - 27, wide, 16), 1.5, depth=1)
    b.shade(b.box(x, y + height - 8, 2 * radius - 2, 4) & b.columns_every(4, 2, x), -1.5)
    for level in (y + height - 2, y + height - 31):
        b.turned(b.box(x, level, 2 * radius + 4, 2), tone + 0.5)


def sacre_coeur():
    b = Building(19, 15, "chalk")
    for side in (-1, 1):
        drum(b, side * 54, 80, 17, 52, 3.5)
        cupola(b, side * 54, 132, 17, 30, 3.5)
    drum(b, 0, 100, 38, 60, 5)
    cupola(b, 0, 160, 37, 54, 5)
    for side in (-1, 1):
        x = side * 90
        b.wall(b.box(side * 135, 0, 30, 48), 4)
        b.window(side * 136, 16, 8, 20, b.arch)
        b.cornice(side * 135, 48, 30)
        drum(b, x, 80, 25, 32, 5)
        cupola(b, x, 112, 24, 40, 5)
        b.wall(b.box(side * 88, 0, 64, 80), 4.5)
        b.sunk(b.arch(x, 14, 38, 54), 4)
        b.rose(x, 52, 9)
        for dx in (-8, 8):
            b.window(x + dx, 17, 6, 18, b.arch)
        b.wall(b.box(side * 116, 0, 8, 76), 5, depth=2)
        b.cornice(side * 88, 80, 64)
        b.raised(b.box(side * 104, 0, 96, 9), 3.5)
    b.wall(b.box(0, 0, 112, 112), 5, depth=6)
    b.cornice(0, 112, 112)
    b.sunk(shrunk(b.raised(b.taper(0, 112, 84, 20), 5, depth=2), 3), 4)
    b.raised(b.box(0, 96, 26, 34) | b.taper(0, 130, 32, 10), 5, depth=3)
    b.sunk(b.arch(0, 100, 16, 28), 2.5)
    b.statue(0, 100, 23, 5.5, arm=-1)
    for x in (-28, 0, 28):
        b.window(x, 72, 10, 20, b.arch)
    for side in (-1, 1):
        b.wall(b.box(side * 51, 60, 10, 52), 5, depth=2)
        b.turned(b.box(side * 51, 112, 8, 6), 5)
        b.dome(side * 51, 118, 5, 11, 5, point=1, ribs=0)
    b.cast(b.box(0, 0, 112, 64), 9)
    b.wall(b.box(0, 0, 112, 60), 5.5)
    for x in (-32, 0, 32):
        b.shade(grown(b.arch(x, 9, 22, 39), 4) & b.spokes(x, 37, 20) & (b.y > 37), -1)
        b.sunk(b.arch(x, 9, 22, 39), 2.5, depth=4)
        b.sunk(b.arch(x + 1, 9, 12, 27), 2, "teal", 1)
        b.shade(b.box(x + 1, 9, 1, 21) | b.box(x + 1, 29, 12, 1), -1)
    for x in (-48, -16, 16, 48):
        for dx in (-2, 3):
            b.column(x + dx, 9, 3, 28)
    b.cornice(0, 57, 112)
    b.balustrade(0, 57, 112)
    for side in (-1, 1):
        b.raised(b.box(side * 47, 52, 18, 12), 5)
        b.rider(side * 47, 64, -side, 3, "teal")
    b.steps(0, 136, 3)
    return b.picture()


def arc():
    b = Building(15, 13, "lime")
    b.wall(b.box(0, 0, 208, 208), 4.5)
    for side in (-1, 1):
        b.frieze(b.polygon([(side * 8, 148), (side * 48, 148), (side * 48, 108), (side * 36, 134)]))
    ring = b.raised(b.arch(0, 0, 92, 142) & (b.y > 96), 5, depth=2)
    b.shade(ring & b.spokes(0, 96, 44), -1)
    # The vault is seen from a little to the right, with its coffers.
    vault = b.sunk(b.arch(0, 0, 80, 136), 2.5, depth=3)
    b.shade(
        vault & np.where(b.y > 96, b.spokes(4, 92, 26, 2) | (np.hypot(b.x - 2, b.y - 93) % 6 < 1), b.rows_every(6)),
        -0.5,
    )
    b.sunk(b.arch(-33, 0, 8, 56), 1)
    b.erase(b.arch(6, 0, 62, 121))
    b.raised(b.taper(0, 133, 8, 14, 12), 5, depth=2)
    for side in (-1, 1):
        x = side * 74
        b.raised(b.box(x, 112, 48, 30), 5)
        b.sunk(b.box(x, 115, 42, 24), 3)
        b.rider(x - 8 * side, 115, -side, 5, None)
        for dx in (7, 12, 17):
            b.statue(x + dx * side, 115, 17 + dx % 3, 4.5, arm=-side * (dx == 12))
        b.frieze(b.box(side * 72, 96, 64, 7))
        b.cornice(side * 72, 96, 64)
        b.statue(x, 54, 29, 5, arm=-side, wings=True)
        for dx, tall, arm in ((-15, 27, -1), (15, 25, 1), (-6, 32, 0), (7, 30, -side), (0, 20, 0)):
            b.statue(x + dx, 32, tall, 4.5 + (dx == 0), arm=arm)
        b.wall(b.box(side * 72, 0, 68, 12), 4, depth=1)
        b.wall(b.box(side * 72, 0, 48, 32), 5)
        b.sunk(b.box(side * 72, 11, 32, 11), 4, depth=1)
        b.cornice(side * 72, 32, 46)
    b.cornice(0, 154, 208, 3)
    b.frieze(b.box(0, 154, 208, 14))
    b.shade(b.box(0, 163, 208, 6), -0.5)
    b.cornice(0, 176, 220, 8)
    for x in range(-90, 91, 18):
        b.sunk(b.box(x, 182, 14, 16), 3.5, depth=1)
        b.carved(b.disc(x, 190, 5), 5)
        b.shade(b.disc(x, 190, 2), -1.5)
    b.cornice(0, 208, 208, 6)
    wave = np.sin(b.x * 0.42 + b.y * 0.07)
    flag = (abs(b.x - 6 - 1.5 * np.sin(b.y / 11)) < 15) & (b.y < 116) & (b.y > 62 + 2 * wave)
    for edge, ramp, tone in ((-99, "blue", 2.5), (-5, "chalk", 5), (5, "red", 2.5)):
        b.paint(flag & (b.x - 6 - 1.5 * np.sin(b.y / 11) > edge), tone + np.round(wave) / 2, ramp)
    b.paint(b.box(6, 115, 36, 1) | b.box(-9, 115, 1, 3) | b.box(21, 115, 1, 3), 1)
    return b.picture()


def obelisk():
    b = Building(5, 13, "lime")
    shaft = b.raised(b.taper(0, 48, 26, 144, 16), 3.5, "skin")
    b.shade(shaft & (b.x > 7 - (b.y - 48) / 48), -1.5)
    signs = (
        lambda x, y: b.disc(x, y + 3, 2.6) & ~b.disc(x, y + 3, 1.2),
        lambda x, y: b.stroke(
            [(x - 3, y + 2), (x - 2, y + 4), (x - 1, y + 2), (x, y + 4), (x + 1, y + 2), (x + 2, y + 4)]
        ),
        lambda x, y: b.box(x, y, 1, 6) | b.box(x, y + 3, 5, 1) | b.box(x, y + 5, 3, 2),
        lambda x, y: b.stroke([(x - 2, y + 6), (x - 1, y + 3), (x + 2, y + 1)], 2) | b.box(x, y, 1, 3),
        lambda x, y: b.box(x, y + 1, 5, 1) | b.disc(x, y + 3, 2.5, 3) & (b.y > y + 3),
    )
    for row, y in enumerate(range(53, 184, 9)):
        for x in (-6, 2) if y < 110 else (-2,):
            b.shade(signs[(row * 3 + x) % 5](x, y), -1.5)
    tip = b.paint(b.taper(0, 192, 16, 16, 1), 5, "crust")
    b.shade(tip & (b.x > 1), -2)
    b.raised(b.box(0, 0, 40, 48), 3.5)
    b.sunk(b.box(0, 19, 28, 20), 2, depth=1)
    b.paint(b.stroke([(-10, 23), (10, 23), (2, 35), (-10, 23), (2, 28), (2, 35)]) | b.box(-7, 27, 2, 9), 4, "crust")
    b.cornice(0, 48, 44)
    b.wall(b.box(0, 0, 76, 16), 4)
    b.cornice(0, 16, 76, 3)
    return b.picture()


def notre_dame():
    b = Building(25, 15, "lime")
    spire = b.taper(76, 144, 18, 92, 1) | b.box(76, 144, 18, 24) | b.box(76, 230, 1, 10) | b.box(76, 236, 5, 1)
    b.turned(spire | b.taper(76, 168, 18, 56, 5) & b.rows_every(6), 3, "zinc")
    b.arcade(76, 150, 3, 5, 3, 14, b.lancet, 0.5)
    roof = b.raised(b.polygon([(-24, 112), (-24, 143), (152, 143), (174, 112)]), 3, "zinc")
    b.shade(roof & b.columns_every(5), -0.5)
    b.shade(roof & (b.x > 152 + (143 - b.y) * 0.15), -1)
    b.paint(b.box(64, 144, 176, 2) & b.columns_every(3), 2, "zinc")
    b.wall(b.box(75, 0, 198, 112), 3.5)
    b.cornice(75, 112, 198, tone=4.5)
    b.wall(b.box(87, 0, 222, 64), 4)
    for x in (-6, 22, 128, 156):
        b.window(x, 74, 12, 28, b.lancet)
        b.window(x, 16, 14, 36, b.lancet)
    b.cornice(87, 64, 222)
    b.raised(b.disc(172, 62, 26, 42) & ~b.disc(172, 62, 20, 33) & (b.x > 173) & (b.y > 64), 4)
    for x in (8, 36, 114, 142, 170, 195):
        b.raised(b.box(x, 0, 6, 82) | b.taper(x, 82, 8, 18), 4.5, depth=3)
    b.wall(b.box(76, 0, 56, 112) | b.taper(76, 112, 56, 36), 4.5, depth=6)
    b.rose(76, 84, 20)
    b.glazed(b.opening(b.disc(76, 124, 5)))
    b.arcade(76, 48, 7, 6, 3, 11, b.lancet)
    b.sunk(b.opening(b.lancet(76, 0, 22, 38), 3) & b.lancet(76, 0, 14, 29), 2, "wood")
    for x in (48, 104):
        b.raised(b.box(x, 0, 6, 122) | b.taper(x, 122, 8, 20), 5, depth=2)
    b.move_middle(-112)
    b.wall(b.box(0, 0, 176, 160), 4.5, depth=8)
    for side in (-1, 1):
        x = side * 56
        b.wall(b.box(x, 160, 60, 58), 4.5)
        for dx in (-11, 11):
            belfry = b.sunk(b.opening(b.lancet(x + dx, 166, 14, 43), 3) & b.lancet(x + dx, 166, 8, 38), 0.5)
            b.shade(belfry & b.rows_every(5, 2), 1)
        b.cornice(x, 217, 60)
        b.balustrade(x, 217, 64)
        b.opening(b.lancet(x, 86, 34, 44), 3.5)
        for dx in (-8, 8):
            b.glazed(b.sunk(b.lancet(x + dx, 87, 9, 25), 1))
        b.sunk(b.disc(x, 118, 4), 1.5)
    b.rose(0, 108, 21)
    for x, wide, tall in ((-56, 40, 50), (0, 44, 56), (56, 40, 50)):
        for ring in range(4):
            b.sunk(b.lancet(x, 0, wide - ring * 5, tall - ring * 4), (5, 3, 4.5, 2.5)[ring], depth=1)
        b.frieze(b.lancet(x, 0, wide - 18, tall - 15) & (b.y > 24), 3.5)
        for dx in (-6, 6):
            b.sunk(b.box(x + dx, 0, 9, 23), 2, "brick")
    for x in (-84, -28, 28, 84):
        b.wall(b.box(x, 0, 8, 160) | b.box(x - 2 * np.sign(x) * (1 if abs(x) > 50 else -1), 160, 6, 52), 5, depth=3)
        b.sunk(b.lancet(x, 30, 4, 14), 2, depth=1)
    b.sunk(b.box(0, 60, 172, 15), 2)
    for x in range(-80, 81, 8):
        b.statue(x, 60, 13)
    b.cornice(0, 60, 176, 3)
    b.cornice(0, 80, 176)
    b.paint(b.box(0, 136, 176, 20), 5)
    b.arcade(0, 138, 22, 8, 5, 16, b.lancet)
    b.cornice(0, 137, 176, 3)
    b.cornice(0, 160, 176)
    for side in (-1, 1):
        b.carved(b.stroke([(side * 28, 162), (side * 20, 164), (side * 18, 168)], 3), 3)
    return b.picture()


def storeys(b, x, width, count, bays, tone):
    """A palace's front: banded stone, an arcade on the ground, and tall windows between pilasters."""
    b.wall(b.box(x, 0, width, count * 32 + 16), tone, depth=6, course=4)
    pitch = (width - 8) // bays
    for bay in range(bays):
        at = x + round((bay - (bays - 1) / 2) * pitch)
        b.window(at, 10, 10, 28, b.arch)
        for y in range(52, count * 32, 32):
            b.window(at, y, 8, 17)
            b.raised(b.taper(at, y + 19, 16, 4), 5)
    for y in range(48, count * 32 + 17, 32):
        for bay in range(bays + 1):
            b.column(
                x + round((bay - bays / 2) * pitch), (y - 32) if y > 48 else 6, 4, 28 if y > 48 else 38, tone + 0.5
            )
        b.cornice(x, y, width, 4)
    b.raised(b.box(x, 0, width + 2, 6), tone - 1)


def bulls_eye(b, x, y):
    b.carved(b.disc(x, y, 5) | b.box(x, y - 7, 10, 5), 5)
    b.glazed(b.disc(x, y, 2.6))


def luxembourg():
    b = Building(25, 11, "lime")
    for side in (-1, 1):
        b.mansard(side * 80, 80, 110, 16, 110)
        for x in (58, 80, 102):
            bulls_eye(b, side * x, 88)
        storeys(b, side * 81, 84, 2, 3, 4)
        for dx in (-30, 30):
            b.wall(b.box(side * 160 + dx, 112, 8, 38), 3, "brick", course=3)
            b.cornice(side * 160 + dx, 152, 7, 3)
        b.mansard(side * 160, 112, 76, 32, 48)
        b.paint(b.box(side * 160, 144, 48, 3) & b.columns_every(3), 3, "crust")
        bulls_eye(b, side * 160, 126)
        storeys(b, side * 160, 76, 3, 3, 4.5)
    dome = b.dome(0, 112, 37, 36, 3, "zinc", 0.42, 3)
    b.shade(dome & b.rows_every(3), -0.5)
    b.raised(b.box(0, 144, 22, 4), 4, "crust")
    b.paint(b.box(0, 148, 1, 28), 1, "zinc")
    for x, ramp, tone in ((4, "blue", 2), (10, "chalk", 6), (16, "red", 2)):
        b.paint(b.box(x, 163 + np.round(np.sin(b.x / 3)), 6, 11), tone, ramp)
    storeys(b, 0, 80, 3, 3, 5)
    b.pediment(0, 112, 76, 16)
    b.raised(b.box(0, 82, 26, 24), 5)
    b.clock(0, 94, 9)
    b.sunk(b.opening(b.arch(0, 6, 16, 34)), 2, "blue")
    b.paint(b.box(0, 6, 1, 25) | b.box(0, 30, 16, 1), 3, "crust")
    b.steps(0, 60, 2)
    for x in (-108, -56, 56, 108):
        b.paint(b.box(x, 8, 2, 10), 1, "wood")
        b.raised(b.box(x, 0, 10, 9), 3, "teal")
        crown = b.carved(b.disc(x, 22, 8, 7), 3, "leaf")
        b.shade(crown & (np.sin(b.x * 1.7) * np.sin(b.y * 1.9 + b.x) > 0.3), -1)
    return b.picture()


def louvre():
    """The pyramid's sides are at 45 degrees, and meet over the right edge of its cell."""
    b = Building(25, 8, "lime")
    b.move_middle(8)
    b.mansard(0, 80, 380, 16, 370)
    for side in (-1, 1):
        storeys(b, side * 66, 132, 2, 5, 3.5)
        for x in (64, 88, 112):
            bulls_eye(b, side * x, 88)
        b.mansard(side * 160, 96, 60, 32, 32)
        storeys(b, side * 160, 60, 2, 2, 4)
        b.wall(b.box(side * 160, 80, 60, 16), 4)
        b.cornice(side * 160, 96, 60)
        b.frieze(b.box(side * 160, 82, 48, 7))
        b.pediment(side * 160, 96, 44, 12)
        bulls_eye(b, side * 160, 117)
    glass = b.taper(0, 0, 224, 112)
    gleam = ((b.x * 0.8 + b.y + 44) % 90 < 15) | ((b.x * 0.8 + b.y + 22) % 90 < 4)
    shaded = b.x > (112 - b.y) * 0.5
    b.paint(glass, 3 + b.y // 28 / 2 + gleam * ~shaded / 2 - shaded, "blue")
    b.paint(glass & (((b.x + b.y) % 14 < 1) | ((b.x - b.y) % 14 < 1)), 5 - shaded * 2, "zinc")
    b.paint(glass & ~shrunk(glass, 2) | b.stroke([(0, 111), (56, 0)], 2), 6 - (b.x > 0) * 2, "zinc")
    b.glazed(b.raised(b.taper(-14, 0, 60, 30), 5, "zinc") & b.taper(-14, 0, 52, 26), b.columns_every(9, 1, -14))
    return b.picture()


def pantheon():
    b = Building(17, 15, "lime")
    b.wall(b.box(0, 96, 108, 32), 4)
    b.turned(b.box(0, 128, 92, 32), 2.5)
    for angle in np.radians(range(-75, 76, 15)):
        b.column(round(47 * np.sin(angle)), 128, 4, 28, 5 - max(0, round(angle * 3) / 2))
    b.turned(b.box(0, 160, 72, 18), 4.5)
    b.arcade(0, 164, 5, 13, 4, 10)
    b.dome(0, 178, 35, 34, 4, "zinc", 0.5, 6)
    for y, width, height in ((124, 104, 4), (155, 104, 5), (176, 76, 3), (209, 18, 3), (212, 12, 12), (224, 16, 2)):
        b.turned(b.box(0, y, width, height), 5)
    b.arcade(0, 214, 3, 4, 2, 8)
    b.dome(0, 226, 6, 6, 4, "zinc", ribs=0)
    b.paint(b.box(0, 232, 2, 8) | b.box(0, 235, 6, 2), 4, "crust")
    b.wall(b.box(0, 0, 268, 96), 4)
    b.carved(b.box(0, 66, 260, 14) & (abs(b.y - 77 + 7 * abs(np.sin(b.x * np.pi / 22))) < 1.6), 4.5)
    for x in (-104, 104):
        b.sunk(b.opening(b.arch(x, 18, 18, 36), 3) & b.arch(x, 18, 14, 34), 2.5)
        b.statue(x, 18, 27)
    b.raised(b.box(0, 0, 270, 9), 3.5)
    b.cornice(0, 96, 268, 6)
    b.cast(b.box(0, 0, 144, 96), 9)
    b.sunk(b.box(0, 9, 140, 71), 2.5, depth=7)
    for x, tall in ((-52, 26), (0, 44), (52, 26)):
        b.sunk(b.raised(b.box(x, 9, 16, tall + 3), 3) & b.box(x, 9, 12, tall), 1.5, "teal")
    for x in range(-65, 66, 26):
        b.column(x, 9, 10, 71)
        b.frieze(b.box(x, 72, 12, 8), 4.5)
    b.raised(b.box(0, 80, 144, 12), 5)
    b.paint(b.stencil(lettering("AUX GRANDS BOULANGERS"), 0, 83), 2, "crust")
    b.cornice(0, 96, 144)
    b.pediment(0, 96, 152, 26)
    b.steps(0, 168, 3)
    return b.picture()


def opera():
    b = Building(21, 14, "lime")
    b.wall(b.box(0, 120, 200, 44), 3.5)
    b.pediment(0, 164, 212, 30)
    b.statue(0, 193, 24, 3, "teal", 1)
    b.paint(b.disc(6, 219, 3.5, 4.5) & ~b.disc(6, 221, 1.6, 3), 4, "crust")
    for side in (-1, 1):
        b.rider(side * 98, 165, side, 3, "teal")
    b.turned(b.box(0, 128, 152, 12), 4.5)
    b.shade(b.box(0, 131, 146, 5) & b.columns_every(8, 4), -2.5)
    b.dome(0, 140, 76, 36, 3.5, "teal", 0.5, 7)
    b.turned(b.box(0, 139, 156, 3), 3.5, "crust")
    b.turned(b.taper(0, 173, 30, 6, 22) | b.taper(0, 179, 26, 5, 30) & b.columns_every(4, 3), 4, "crust")
    b.wall(b.box(0, 0, 300, 128), 4.5)
    b.sunk(b.box(0, 48, 204, 48), 2.5, depth=4)
    for side in (-1, 1):
        b.wall(b.box(side * 128, 0, 48, 128), 5, depth=5)
    b.sunk(b.box(0, 108, 296, 13), 3.5)
    b.carved(b.box(0, 108, 200, 13) & (abs(b.y - 118 + 6 * abs(np.sin(b.x * np.pi / 20))) < 1.5), 5)
    for x in (-128, -80, -40, 0, 40, 80, 128):
        b.shade(grown(b.arch(x, 6, 22, 32), 4) & b.spokes(x, 27, 16) & (b.y > 27), -1)
        b.glazed(
            b.sunk(b.arch(x, 6, 22, 32), 1.5, depth=3) & b.arch(x + 1, 6, 14, 26), b.columns_every(4) | b.rows_every(12)
        )
        b.glazed(
            b.raised(b.box(x, 48, 18, 32), 2, "brick") & b.box(x, 48, 12, 28), b.box(x, 48, 1, 30) | b.box(x, 68, 12, 1)
        )
        b.sunk(b.disc(x, 87, 5), 1)
        b.carved(b.disc(x, 88, 2.2) | b.box(x, 83, 6, 3), 4, "crust")
        b.balustrade(x, 48, 22)
        b.carved(b.disc(x, 114, 5), 3.5, "crust")
        for dx in (-16, 16):
            b.column(x + dx, 48, 5, 48, 5.5)
    for x in (-104, -60, -20, 20, 60, 104):
        b.raised(b.box(x, 0, 10, 14), 5)
        b.statue(x, 14, 20, arm=int(np.sign(x)) * (abs(x) == 104))
    b.cornice(0, 48, 300)
    b.raised(b.box(0, 96, 304, 10), 5, depth=3)
    b.paint(b.stencil(lettering("ACADEMIE NATIONALE DE MUSIQUE"), 0, 98), 2, "crust")
    b.cornice(0, 108, 302, 3)
    b.cornice(0, 128, 300, 6, "crust", 4.5)
    for side in (-1, 1):
        brow = b.raised(b.disc(side * 128, 92, 32, 30) & (b.y > 106), 5, depth=2)
        b.frieze(shrunk(brow, 2))
        b.raised(b.box(side * 128, 128, 36, 5), 5)
        b.statue(side * 128, 133, 34, 4, "crust", -side, True)
        for dx in (-11, 11):
            b.statue(side * 128 + dx, 133, 15, 3.5, "crust")
    b.steps(0, 332, 2)
    return b.picture()


def station():
    """The gable's sides rise one cell in two."""
    b = Building(23, 13, "lime")
    for side in (-1, 1):
        b.mansard(side * 120, 80, 110, 16, 110)
        storeys(b, side * 104, 40, 2, 1, 4)
        b.mansard(side * 152, 112, 60, 16, 32)
        storeys(b, side * 152, 60, 3, 2, 4.5)
        bulls_eye(b, side * 152, 120)
    hall = b.wall(b.box(0, 0, 176, 128) | b.taper(0, 128, 176, 40, 16), 4.5, depth=7)
    rake = hall & (b.y > 166 - abs(b.x) / 2)
    b.raised(rake, 5, depth=3)
    b.shade(rake & (b.y < 168 - abs(b.x) / 2) & b.columns_every(4, 2), -2)
    ring = b.raised(b.arch(0, 64, 148, 80), 5, depth=2)
    b.shade(ring & b.spokes(0, 70, 48), -1)
    far = np.hypot(b.x, b.y - 70)
    fan = b.sunk(b.arch(0, 64, 132, 72), 1)
    b.glazed(fan, b.spokes(0, 70, 32) & (far > 44) | (far % 11 < 1), (1.5, "zinc"))
    b.paint(fan & (b.spokes(0, 70, 16, 2) | (abs(far - 44) < 1.2) | (far < 22)), 3.5)
    b.raised(b.box(0, 64, 36, 8), 5)
    b.clock(0, 84, 14)
    b.raised(b.box(0, 148, 20, 24), 5, depth=2)
    b.frieze(b.box(0, 151, 14, 15))
    b.cornice(0, 176, 18, 4)
    b.statue(0, 176, 28, arm=1)
    for side in (-1, 1):
        b.wall(b.box(side * 82, 0, 12, 128), 5, depth=3)
        b.cornice(side * 82, 130, 12)
        b.statue(side * 82, 130, 20)
    for x in range(-60, 61, 30):
        b.glazed(
            b.opening(b.arch(x, 0, 20, 38)),
            b.columns_every(5, 1, x) & (b.y > 26) | b.box(x, 0, 2, 26) | b.box(x, 25, 20, 2),
            (2, "teal"),
        )
    b.raised(b.box(0, 44, 176, 17), 5, depth=3)
    b.paint(b.stencil(lettering("GARE DU NORD", 2), 0, 47), 1.5)
    b.cornice(0, 64, 176, 4)
    return b.picture()
