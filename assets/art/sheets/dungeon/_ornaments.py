"""What each theme hangs on its walls and drops on its floors, unasked. The first of a wall's gives light."""
import numpy as np

from kit import Picture, grid, rounded

from ..interface._loaves import crystal
from ._paving import chance


def _hung(picture, y=4):
    return Picture(16, 20).paste(picture, (16 - picture.width) // 2, y)


def vein(ramp="crystal"):
    picture = Picture(16, 20).paste(crystal(4, 7, -2), 0, 9).paste(crystal(4, 6, 2), 7, 10).paste(crystal(5, 11), 4, 6)
    return picture.recoloured({f"crystal{i}": f"{ramp}{i}" for i in range(5)})


def niche(tones):
    return Picture(16, 20).ellipse(3, 5, 10, 10, tones(4.5)).rect(3, 10, 10, 5, tones(4.5)) \
        .ellipse(4, 6, 8, 8, "stone0").rect(4, 10, 8, 4, "stone0")


def candles(tones):
    return niche(tones).paste(grid(".y... .f..y .w..f .w..w cwccw", "y=fire4 f=fire2 w=cream5 c=cream3"), 5, 9)


def skull(tones):
    return niche(tones).paste(grid(".www. wwwwc kwkwc wwcc. c.c..", "w=stone6 c=stone4 k=stone0"), 6, 9)


def furnace(tones):
    picture = niche(tones).rect(5, 8, 6, 6, "fire1").rect(4, 10, 8, 4, "fire2").rect(5, 12, 6, 2, "fire4")
    return picture.rect(6, 7, 1, 7, "stone0").rect(9, 7, 1, 7, "stone0")


def drain(tones):
    picture = niche(tones).rect(6, 7, 1, 7, "zinc2").rect(9, 7, 1, 7, "zinc2")
    return picture.rect(6, 13, 4, 4, "teal3").rect(7, 13, 1, 4, "teal5").ellipse(3, 16, 10, 4, "teal3/150")


def vines(growth, seed):
    picture, random = Picture(16, 20), chance(seed)
    for x in (3, 7, 11):
        for y in range(1, random.randint(9, 19)):
            x += random.choice((-1, 0, 0, 0, 1))
            picture.dot(x, y, growth(1.5))
            if y % 2:
                picture.rect(x + random.choice((-2, 1)), y, 2, 1, growth(random.choice((3, 3.5, 4))))
    return picture


def banner(ramp):
    return _hung(grid("""gggggggggg .baaaaaac. .baaggaac. .bagaagac. .bagaagac. .baaggaac. .baaaaaac. .baaaaaac.
                         .baac.aac. .bac...ac. .b......c.""", f"g=crust4 a={ramp}1 b={ramp}2 c={ramp}0"))


def shield():
    return _hung(grid("w.......w .wgggggw. .gbbwaag. .gbwwwag. .gbbwaag. ..gbwag.. .d.gag.d. d...g...d",
                      "w=zinc5 g=crust3 b=blue2 a=blue1 d=wood3"), 6)


def chains():
    picture = Picture(16, 20)
    for x, length in ((4, 9), (10, 6)):
        for y in range(5, 5 + length, 3):
            picture.paste(grid(".a. a.b .b.", "a=zinc5 b=zinc2"), x, y)
    return picture


def pipe(ramp):
    picture = Picture(16, 20).rect(6, 4, 4, 12, f"{ramp}2").rect(7, 4, 1, 12, f"{ramp}4").rect(9, 4, 1, 12, f"{ramp}1")
    return picture.rect(5, 6, 6, 2, f"{ramp}3").rect(5, 13, 6, 2, f"{ramp}3").outline("stone0")


def fungus():
    shelf = grid(".aab. abbbc .ddd.", "a=teal5 b=teal4 c=teal3 d=teal1")
    return Picture(16, 20).paste(shelf, 2, 7).paste(shelf, 8, 10).paste(shelf, 4, 13)


def stalagmites(tones):
    picture = Picture(16, 20)
    for x, top in ((4, 9), (11, 11), (8, 13)):
        picture.polygon([(x, top), (x - 2, 18), (x + 2, 18)], tones(3)).line([(x, top), (x - 2, 18)], tones(5))
    return picture.outline("stone0")


def litter(tones, growth, accent):
    """Flat, faint and without an outline, so that none of it is taken for a thing."""
    def lying(rows):
        small = grid(rows, "a=ink0 b=ink1 c=ink2 g=ink3 h=ink4 x=ink5").recoloured(
            {"ink0": tones(4.5), "ink1": tones(3.5), "ink2": tones(1.5), "ink3": growth(3.5), "ink4": growth(2.5),
             "ink5": accent})
        return Picture(9, 7).paste(small)

    return [lying(rows) for rows in (
        "ab..... bbc.... .cc..a. .....bc", ".aab.. abbbc. .cccc. .....a", "c...... .cc.... ...c.cc ...cc.. ..c....",
        "g...g.. .g.g..g .hgh.h. ..hhh..", "..g.. g.g.g .hgh. .hhh.", ".x..... xgx..x. .h...h. .h..hh.",
        "..x... .xb..x .cc..c", "a...... c...a.. ....c.. .a..... .c.....")]


def fossils(tones, ore):
    """What lies in the rock between rooms."""
    shapes = ("..aaaa... .abccba.. ab.aa.ba. ac.ab.ca. ab.cbbba. .abc..... ..aaaab..",
              "...a.a.a...a aa..b.b.b.a. abaaaaaaaab. aa..b.b.b.a. ...c.c.c...a",
              "..x...... .xxc...x. ..cc..xxc ...x...c. ...cx....", ".x.... xxc..x .cc..c ...xx. ...cc.")
    table = {"ink0": tones(3.5), "ink1": tones(2.5), "ink2": tones(0), "ink3": ore}
    return [Picture(12, 8).paste(grid(rows, "a=ink0 b=ink1 c=ink2 x=ink3").recoloured(table)) for rows in shapes]


# ---- Crests stand on top of walls, with their foot at the bottom middle.


def druse(seed, ramp="violet"):
    picture, random = Picture(28, 26), chance(seed)
    for x, wide, tall, lean in ((10, 7, 22, 0), (1, 5, 13, -4), (14, 6, 15, 4), (7, 4, 8, -1), (15, 4, 7, 2)):
        tall -= random.randint(tall // 3)
        picture.paste(crystal(wide, tall, lean + random.randint(-1, 2)), x, 25 - tall - (tall > 9))
    return picture.recoloured({f"crystal{i}": f"{ramp}{i}" for i in range(5)})


def bush(growth, seed):
    picture, random = Picture(28, 26), chance(seed)
    for x, y, size in ((8, 7, 13), (2, 12, 11), (14, 12, 12), (8, 15, 10)):
        clump = Picture(28, 26).ellipse(x + random.randint(-1, 2), y + random.randint(-2, 2), size, size - 2, "white")
        picture.paste(rounded(clump, [growth(level) for level in (1, 2, 2.5, 3.5)], 4))
    leaves = picture.mask() & (random.rand(26, 28) < .1)
    return picture.fill(leaves, growth(4)).fill(np.roll(leaves, 1, 0), growth(1)).outline(growth(0))


def fronds(growth, seed, spread):
    picture, random = Picture(28, 26), chance(seed)
    for i in (-3, 3, -2, 2, -1, 1, 0):
        tall = 14 - abs(i) * 2 + random.randint(3)
        stem = [(14 + i + i * spread * t ** 2, 24 - tall * (t - .3 * t ** 3)) for t in np.linspace(0, 1, 6)]
        picture.line(stem, growth(2), 2).line([(x - 1, y) for x, y in stem[2:]], growth(4 - abs(i) / 2))
    return picture.outline(growth(0))


def toadstools(seed):
    picture, random = Picture(28, 26), chance(seed)
    for x, tall, wide in ((15, 15, 14), (7, 9, 10), (21, 6, 7)):
        top = 21 - tall + random.randint(3)
        cap = Picture(28, 26).ellipse(x - wide / 2, top, wide, wide * .9, "white").rect(0, top + wide // 2, 28, 26, None)
        picture.rect(x - 1, top + 2, 3, 23 - top, "dusk4").rect(x + 1, top + 2, 1, 23 - top, "dusk3")
        picture.paste(rounded(cap, ["teal2", "teal3", "teal4"]).dot(x - 2, top + 2, "teal5").dot(x + 2, top + 3, "teal5"))
    return picture.outline("teal0")


def urn(tones):
    shape = Picture(28, 26).ellipse(9, 13, 10, 10, "white").rect(12, 11, 4, 13, "white").rect(10, 10, 8, 2, "white").rect(11, 23, 6, 2, "white")
    return rounded(shape, [tones(level) for level in (2, 3, 4, 5.5)]).rect(9, 17, 10, 1, "crust3").outline("stone0")


def flue(tones, tall):
    picture = Picture(28, 26).rect(9, 24 - tall, 10, tall, tones(3)).rect(10, 24 - tall, 2, tall, tones(4.5)).rect(16, 24 - tall, 3, tall, tones(2))
    picture.rect(8, 21, 12, 3, tones(2.5)).ellipse(8, 20 - tall, 12, 7, tones(5)).ellipse(10, 21.5 - tall, 8, 4, "fire1")
    return picture.rect(12, 23 - tall, 4, 2, "fire3").outline("stone0")


def cog(tones):
    picture = Picture(28, 26)
    x, y = picture.coordinates()
    far, turn = np.hypot(x - 13.5, y - 19), np.arctan2(y - 19, x - 13.5)
    picture.fill((far < 8 + 2.5 * (np.cos(turn * 10) > 0)) & (y < 24) & ((far > 5.5) | (far < 2.5) | (np.cos(turn * 4) > .5)), tones(3.5))
    return picture.bevel(tones(5), tones(2)).outline("stone0")
