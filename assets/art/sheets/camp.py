"""The camp between raids. client/games/ruins/camp.c says where its things stand, in a scene of 480 by 270."""
from math import cos, pi, sin

import numpy as np

from kit import Picture, grid
from kit.relief import rounded

from .dungeon._paving import chance
from .gear import emblems
from .interface._loaves import crystal
from .raiders.figures import FRONT, Raider
from .raiders.weapons import COLOURS, WEAPONS
from .ruins.things import flame

WIDE, TALL, LEFT, TOP = 640, 360, 80, 45  # the cave has a margin, for larger windows
WALL_FOOT, FIRE = TOP + 82, (LEFT + 240, TOP + 208)
GATES = [LEFT + 41 + 55 * i for i in range(8)]
STALLS = (6, 124, 366)


def boulder(wide, tall, tones):
    return rounded(Picture(wide + 2, tall + 2).ellipse(1, 1, wide, tall, "white"), tones, 3).outline("stone0")


def lit(picture, lamps, ambient):
    """Each lamp is a place, a reach and a colour. The light falls off in dithered steps."""
    x, y = picture.coordinates()
    light = np.ones((*x.shape, 3)) * ambient
    for (lx, ly), reach, glow in lamps:
        strength = np.clip(1 - np.hypot(x - lx, (y - ly) * 1.45) / reach, 0, 1) * 6
        light += ((np.floor(strength) + picture.dither(strength % 1 * 3 - 1)) / 6)[..., None] * glow
    picture.pixels[..., :3] = np.clip(picture.pixels[..., :3] * light, 0, 255)
    return picture


def cave():
    picture, random = Picture(WIDE, TALL, "stone1"), chance(11)
    for y in range(WALL_FOOT - 4, TALL, 9):
        x = -random.uniform(0, 16)
        while x < WIDE:
            wide, tone = round(random.uniform(11, 24)), random.choice((2, 2, 2, 3))
            slab = Picture(wide, 9).rect(1, 0, wide - 3, 8, f"stone{tone}").rect(0, 1, wide - 1, 6, f"stone{tone}")
            if random.random() < .9:
                picture.paste(slab.rect(1, 0, wide - 4, 1, f"stone{tone + 1}"), x, y + (random.random() < .3))
            x += wide
    for _ in range(150):
        x, y = random.uniform(0, WIDE), random.uniform(WALL_FOOT, TALL)
        for _ in range(4):
            picture.rect(x + random.uniform(-5, 5), y + random.uniform(-2, 2), 3, 1, random.choice(("moss1", "moss2")))
    picture.paste(Picture(WIDE, 8, "stone0/130"), 0, WALL_FOOT).rect(0, 0, WIDE, WALL_FOOT, "stone0")
    for y in range(WALL_FOOT - 15, -20, -12):
        x = -random.uniform(0, 20)
        while x < WIDE:
            wide = round(random.uniform(20, 38))
            picture.paste(boulder(wide, round(random.uniform(15, 19)), ("stone1", "stone2", "stone2", "stone3")), x, y + random.uniform(-2, 1))
            x += wide - 3
    for x in range(-10, WIDE, 17):
        long = random.uniform(14, 46)
        picture.polygon([(x, 0), (x + 22, 0), (x + 11, long)], "stone0").line([(x + 2, 0), (x + 11, long - 2)], "stone1")
    picture.ellipse(FIRE[0] - 24, FIRE[1] - 8, 48, 20, "stone1")
    torches = [(x + 27, TOP + 27) for x in GATES[:-1]]
    clusters = [(20, WALL_FOOT + 6), (612, WALL_FOOT + 8), (38, 250), (596, 282), (LEFT + 140, 338), (LEFT + 372, 342)]
    lamps = [(FIRE, 230, (1.35, .72, .1)), ((LEFT + 306, TOP + 150), 70, (.3, .15, .8))]
    lamps += [(at, 52, (.9, .55, .1)) for at in torches] + [(at, 60, (.05, .5, .7)) for at in clusters]
    lit(picture, lamps + [((LEFT + x + 54, TOP + 168), 70, (.5, .35, .1)) for x in STALLS], (.58, .6, .8))
    for x, y in torches:
        picture.paste(grid("zzzzd .zdd. ..h.. ..h.. .zhd.", "z=zinc3 d=stone1 h=wood3"), x - 2, y).paste(flame(7, 10, x), x - 3, y - 10)
    for x, y in clusters:
        for dx, tall, lean in ((-8, 10, -2), (5, 12, 2), (-2, 18, 0)):
            picture.paste(crystal(6, tall, lean), x + dx, y - tall)
    for x, y, wide in ((176, 214, 24), (290, 216, 24)):
        log = Picture(wide + 2, 9).rect(1, 1, wide, 7, "wood2").rect(1, 2, wide, 2, "wood3").rect(wide - 3, 1, 4, 7, "wood4").dot(wide - 1, 4, "wood2")
        picture.paste(log.outline(), LEFT + x - 6, TOP + y - 4)
    return picture


def arch(inset):
    return Picture(56, 64).ellipse(1 + inset, 2 + inset, 54 - 2 * inset, 54 - 2 * inset, "white").rect(1 + inset, 29, 54 - 2 * inset, 34, "white").mask()


def gate(stone, glow, dress):
    """`stone` and `glow` are tones from dark to light."""
    picture = Picture(56, 64).fill(arch(0), stone[1])
    x, y = picture.coordinates()
    course = np.where(y < 29, np.arctan2(y - 29, x - 27.5) / pi * 9, (y - 29) / 8.5)
    picture.fill(arch(0) & (np.floor(course) % 2 == 0), stone[2]).bevel(stone[3], stone[0], stone[1], stone[2])
    picture.fill(arch(0) & (course % 1 < .12), stone[0]).fill(arch(8), stone[0]).fill(arch(10), "dusk0")
    heat = (y - 24) / 38 * 3 - abs(x - 27.5) / 22
    for i, tone in enumerate(glow):
        picture.fill(arch(10) & picture.dither(heat - i * .85), tone)
    for top, wide in ((54, 26), (57, 31), (60, 36)):
        picture.rect(28 - wide / 2, top, wide, 3, stone[1]).rect(28 - wide / 2, top, wide, 1, glow[2])
    picture.polygon([(23, 1), (32, 1), (30, 12), (25, 12)], stone[3]).rect(26, 4, 4, 4, glow[2]).dot(26, 4, "white")
    dress(picture, chance(len(stone[0])))
    return picture.outline()


def ivy(picture, random):
    for x, top, long in ((5, 16, 34), (10, 8, 22), (16, 6, 18), (41, 7, 16), (48, 14, 30)):
        for y in range(top, top + long, 2):
            picture.rect(x + random.uniform(-2, 2), y, 3, 2, random.choice(("leaf2", "leaf3", "leaf4")))


def webs(picture, random):
    for turn in np.linspace(0, pi / 2, 5):
        picture.line([(15, 19), (15 + 22 * cos(turn), 19 + 22 * sin(turn))], "zinc4")
    for far in (7, 13, 19):
        picture.line([(15 + far * cos(turn), 19 + far * sin(turn)) for turn in np.linspace(0, pi / 2, 5)], "zinc5")
    picture.rect(34, 42, 2, 1, "red3").rect(38, 42, 2, 1, "red3")


def pennants(picture, random):
    for x in (2, 46):
        picture.polygon([(x, 26), (x + 7, 26), (x + 7, 48), (x + 4, 44), (x, 48)], "blue2").rect(x, 26, 8, 1, "crust4").rect(x + 3, 31, 2, 7, "crust4")


def falls(picture, random):
    for x in range(14, 43, 4):
        top = 18 + abs(x - 28) // 3
        picture.rect(x, top, 1, random.uniform(10, 30), "teal4").rect(x, top + random.uniform(2, 8), 1, 3, "teal5")


def embers(picture, random):
    picture.paste(flame(14, 18, 1, 2), 12, 37).paste(flame(14, 22, 3, 2), 29, 33)


def fangs(picture, random):
    for x, tall, lean in ((1, 22, -1), (6, 13, 2), (43, 14, -2), (47, 24, 1)):
        picture.paste(crystal(6, tall, lean), x, 62 - tall)
    picture.polygon([(19, 31), (25, 34), (20, 35)], "crystal4").polygon([(36, 31), (30, 34), (35, 35)], "crystal4")


def bars():
    picture = Picture(56, 64)
    x, y = picture.coordinates()
    picture.fill(arch(9), "dusk0/120").fill(arch(9) & ((x % 6 < 2) | (y % 15 < 2)), "zinc2").fill(arch(9) & ((x % 6 == 0) | (y % 15 == 0)), "zinc4")
    lock = grid("..aaaa.. .a....b. .a....b. eeeeaaab eaakkabb eaakkabb aaaakbbb abbbbbbb", "e=crust5 a=crust4 b=crust2 k=dusk0")
    return picture.paste(lock.crop(-1, -1, 10, 10).outline(), 23, 40)


def stall(dark, light, furnish):
    picture = Picture(108, 72).rect(4, 10, 100, 50, "wood0")
    for x in range(6, 102, 8):
        picture.rect(x, 10, 7, 50, "wood1")
    furnish(picture)
    for x in (2, 102):
        picture.rect(x, 8, 4, 62, "wood2").rect(x, 8, 1, 62, "wood4")
    for i, x in enumerate(range(1, 106, 9)):
        wide, tone = min(9, 107 - x), (dark, light)[i % 2]
        picture.rect(x, 2, wide, 8, tone).ellipse(x, 6, wide, 8, tone)
    return picture.paste(Picture(106, 1, "white/90"), 1, 2).paste(Picture(106, 1, "dusk0/70"), 1, 8).outline()


def forge(picture):
    picture.rect(10, 16, 26, 26, "brick1").rect(10, 16, 26, 1, "brick3").ellipse(14, 21, 18, 20, "dusk0").paste(flame(14, 14, 2, 2), 16, 25)
    picture.polygon([(72, 28), (98, 28), (93, 33), (88, 33), (90, 40), (79, 40), (81, 33), (77, 32)], "zinc3").rect(73, 28, 25, 1, "zinc5")
    picture.rect(76, 17, 1, 9, "wood4").rect(74, 16, 5, 3, "zinc4").line([(86, 16), (89, 25)], "zinc4").line([(89, 16), (86, 25)], "zinc4")


def yard(picture):
    for i, tone in enumerate(("cream5", "red2", "cream5", "red2")):
        picture.ellipse(12 + 3 * i, 16 + 3 * i, 22 - 6 * i, 22 - 6 * i, tone)
    picture.line([(24, 26), (32, 20)], "wood5").rect(85, 20, 2, 22, "wood3").rect(76, 26, 20, 2, "wood3")
    picture.paste(boulder(10, 12, ("crust2", "crust3", "crust4")), 80, 24).paste(boulder(8, 8, ("cream2", "cream3", "cream4")), 81, 16)


def shelves(picture):
    for left in (9, 70):
        for y in (24, 35):
            picture.rect(left, y, 29, 2, "wood3")
            for x in range(left, left + 27, 9):
                picture.paste(boulder(8, 5, ("crust2", "crust3", "crust4")), x, y - 6)


def counter(cloth):
    picture = Picture(108, 72).rect(1, 42, 106, 18, "wood3").rect(1, 42, 106, 1, "wood5").rect(1, 60, 106, 11, "wood1").rect(1, 59, 106, 1, "wood4")
    for x in range(4, 104, 25):
        picture.rect(x + 1, 44, 23, 14, cloth)
    return picture.outline()


def keeper(raider, change):
    return [frame.recoloured(change).outline() for frame in raider.stand(FRONT)]


def wares():
    def tile(picture):
        return Picture(22, 20).paste(picture, (22 - picture.width) // 2, (20 - picture.height) // 2 + 1)

    def drawn(rows, colours):
        picture = grid(rows, colours)
        return tile(picture.crop(-1, -1, picture.width + 2, picture.height + 2).outline())

    wind = "......www... .....w...w.. .........w.. wwwwwwwww... ............ .bbbbbbbbbb. ...........b ccccc..b...b .....c..bbb. ...cc......."
    salts = "..hhh.. ..hhh.. ..e.a.. .e...a. e.....a eVVvvva eVvvvua eVvvuua .aaaaa."
    loaf = "...w..w..w... ..w..w..w.... ...w..w..w... ............. ..lllyyyyy... .llnyynyynyY. lyynyynyynYYn yyyyyyyYYYYnn .nnnnnnnnnnn."
    pouch = "...l..l..l.. ...y..y..y.. ..HHHHHHhh.. ...jjyyjj... ..HHhhhhhj.. .HHhhhhhhhj. HHhhhhhhhhjj Hhhhhhhhhjjj .hhhhhhjjjj. ..jjjjjjjj.."
    crust = "..VV.VV.. ..VvvvV.. ...vuv... ..VvvvV.. ..VVuVV.. .lllyyyY. lyccccccY ycCCCCccn ycCCCcccn yccccccCn .nnnnnnn."
    food = "w=white/170 l=crust5 y=crust4 Y=crust3 n=crust2 h=wood3 H=wood4 j=wood2 V=leaf5 v=leaf4 u=leaf3 c=cream4 C=cream6 e=zinc6 a=zinc4"
    return ([drawn(WEAPONS[name][0], COLOURS) for name in ("croissant", "crossbow", "blowtorch", "launcher")] + [tile(each) for each in emblems()] +
            [drawn(wind, "w=white b=blue5 c=blue4")] + [drawn(rows, food) for rows in (salts, loaf, pouch, crust)])


def well(phase):
    picture = Picture(60, 58).ellipse(1, 30, 58, 27, "stone2").ellipse(1, 24, 58, 27, "stone4").bevel("stone6", "stone3", "stone4")
    x, y = picture.coordinates()
    turn, far = np.arctan2((y - 37) * 2.3, x - 29.5), np.hypot(x - 29.5, (y - 37) * 2.3)
    picture.fill(picture.mask() & (turn / pi * 8 % 1 < .12), "stone1").fill(far < 22, "dusk0")
    spiral = (turn / pi + far / 9 + phase / pi) % 1
    for least, tone in ((.3, "violet0"), (.55, "violet1"), (.8, "violet2")):
        picture.fill((far < 21) & (far > 4) & (spiral > least), tone)
    for left in (5, 52):
        picture.rect(left, 5, 3, 33, "wood2").rect(left, 5, 1, 33, "wood4")
    picture.rect(2, 4, 56, 4, "wood3").rect(2, 4, 56, 1, "wood5").rect(25, 3, 10, 6, "cream3").rect(27, 3, 1, 6, "cream1").rect(31, 3, 1, 6, "cream1").outline()
    picture.rect(29, 10, 1, 27, "cream3")
    for i in range(4):
        picture.dot(16 + 9 * i + 2 * sin(phase + i), 36 - (phase / pi + i * .37) % 1 * 22, "violet4")
    return picture


def hourglass(drop):
    picture = Picture(24, 40).rect(5, 26, 14, 13, "stone3").rect(3, 24, 18, 3, "stone5").bevel("stone5", "stone2", "stone3")
    picture.polygon([(7, 6), (16, 6), (12, 14), (16, 21), (7, 21), (11, 14)], "blue5").polygon([(9, 10), (14, 10), (12, 13), (11, 13)], "violet2")
    picture.polygon([(11, 18), (12, 18), (16, 21), (7, 21)], "violet2").dot(11, 15 + drop, "violet2")
    return picture.rect(5, 4, 14, 2, "crust4").rect(5, 22, 14, 2, "crust3").outline()


def tent():
    picture = Picture(64, 44).polygon([(20, 4), (48, 7), (62, 38), (36, 42)], "teal2").polygon([(20, 4), (1, 42), (38, 42)], "teal3")
    picture.line([(34, 6), (49, 40)], "teal1").line([(20, 4), (48, 7)], "teal4").line([(20, 4), (2, 41)], "teal4").rect(44, 20, 6, 6, "cream3")
    picture.polygon([(20, 13), (12, 42), (28, 42)], "dusk0").polygon([(20, 13), (28, 42), (33, 36)], "teal4").rect(15, 38, 11, 4, "red1")
    return picture.rect(20, 1, 1, 4, "wood4").outline()


def board():
    picture = Picture(40, 40).rect(5, 6, 3, 33, "wood2").rect(32, 6, 3, 33, "wood2").rect(2, 5, 36, 23, "wood3").bevel("wood4", "wood1", "wood3").rect(1, 2, 38, 3, "brick2")
    for x, y, wide, tall in ((5, 8, 9, 13), (16, 9, 10, 16), (28, 8, 8, 10)):
        picture.rect(x, y, wide, tall, "cream5").dot(x + wide // 2, y, "red2")
        for row in range(y + 3, y + tall - 1, 2):
            picture.rect(x + 1, row, wide - 2 - row % 3, 1, "cream2")
    return picture.outline()


def signpost():
    picture = Picture(28, 32).rect(11, 2, 3, 29, "wood2").polygon([(2, 5), (20, 5), (26, 10), (20, 15), (2, 15)], "wood4").bevel("wood5", "wood2", "wood4")
    return picture.rect(6, 9, 2, 2, "wood1").rect(11, 9, 2, 2, "wood1").rect(16, 9, 2, 2, "wood1").outline()


def fire(phase):
    picture = Picture(40, 44)
    stones = [(17 + 14 * cos(turn), 33 + 5 * sin(turn)) for turn in np.arange(10) * pi / 5]
    for front in (False, True):
        for x, y in stones:
            if (y > 33) == front:
                picture.paste(boulder(6, 4, ("stone3", "lime2", "lime3")), x - 1, y - 1)
        if not front:
            picture.line([(10, 38), (29, 33)], "wood2", 3).line([(10, 33), (30, 38)], "wood1", 3).paste(flame(22, 27, phase, 3), 9, 10)
    for i in range(3):
        picture.dot(14 + 6 * i + 2 * sin(phase + i), 14 - (phase / 2 / pi + i * .4) % 1 * 14, "fire3")
    return picture


def draw(sheet):
    def ramp(name, *steps):
        return [f"{name}{step}" for step in steps]

    gates = [gate(ramp("stone", 2, 4, 5, 6), ramp("moss", 1, 2, 4), ivy), gate(ramp("dusk", 1, 3, 4, 5), ramp("violet", 0, 1, 3), webs),
             gate(ramp("lime", 1, 3, 4, 5), ramp("blue", 0, 1, 4), pennants), gate(ramp("zinc", 1, 2, 3, 4), ramp("teal", 1, 2, 4), falls),
             gate(ramp("brick", 0, 1, 2, 3), ramp("fire", 0, 1, 3), embers), gate(ramp("chalk", 0, 1, 2, 3), ramp("crystal", 0, 1, 3), fangs)]
    stalls = [stall("brick1", "brick3", forge), stall("blue2", "cream4", yard), stall("red2", "cream6", shelves)]
    counters = [counter(cloth) for cloth in ("stone2", "blue0", "red0")]
    smith = keeper(Raider(1, ("zinc2", "zinc1"), ("zinc4", "zinc3"), 3, 3, 3),
                   {"blue2": "wood2", "blue3": "wood3", "blue1": "wood1", "stone6": "fire2", "stone5": "fire1", "stone4": "fire0",
                    "zinc4": "stone3", "zinc5": "stone4", "zinc3": "stone2"})
    trainer = keeper(Raider(0, ("cream1", "cream0"), ("wood2", "wood1"), 2, 4, 0),
                     {"wood2": "ink6", "wood3": "ink8", "wood1": "ink4", "red2": "blue2", "red3": "blue3", "red1": "blue1",
                      "moss3": "blue2", "moss4": "blue3", "moss2": "blue1"})
    backdrop, goods = cave(), wares()
    sheet.add("cave", backdrop)
    sheet.add("gate", gates)
    sheet.add("bars", bars())
    sheet.add("stall", stalls)
    sheet.add("counter", counters)
    sheet.add("smith", smith, 14)
    sheet.add("trainer", trainer, 12)
    sheet.add("ware", goods)
    sheet.add("well", [well(i * pi / 8) for i in range(8)], 8)
    sheet.add("hourglass", [hourglass(drop) for drop in range(3)], 10)
    sheet.add("tent", tent())
    sheet.add("board", board())
    sheet.add("signpost", signpost())
    sheet.add("fire", [fire(i * pi / 4) for i in range(8)], 5)

    card = backdrop.crop(LEFT + 13, TOP + 14, 441, 124)
    for x, picture in zip(GATES, gates[:5] + gates[1:3] + gates[5:]):
        card.paste(picture, x - LEFT - 41, 6)
    card.paste(tent(), 40, 76).paste(board(), 350, 80).paste(fire(1), 200, 76).paste(smith[0], 166, 88).paste(trainer[0].flipped(), 244, 88)
    sheet.add("postcard", card.crop(-1, -1, 443, 126).outline("crust2"))
