"""The weapons: lying flat for the hotbar, and in a hand at every angle from straight up to straight down."""
import numpy as np

from kit import Picture, grid

COLOURS = ("e=zinc6 A=zinc5 a=zinc4 b=zinc3 B=zinc2 h=wood3 H=wood4 d=wood2 y=crust4 Y=crust3 "
           "c=crystal3 C=crystal4 u=crystal2 v=violet2 V=violet1")
# Rows, and where the hand holds it.
WEAPONS = {
    "blade": ("...y.......... ...yeeeeeeeee. YhdyAAAAAAAAee ...Yaaaaaaaa.. ...Y..........", (1, 2)),
    "pistol": (".b....b. AeeAAAAA abbbbbBB hdB.B... hd......", (1, 3)),
    "heavy": ("b........y. AeeeeAAAAAA aaYyYaabbbb BBYYYBBBBB. hdB.B...... hd.........", (1, 4)),
    "shotgun": (".....AeeeeAAAAAA HHhhabbbbbbbbbBB hhddBB.HHHhh.... dd..B...........", (4, 2)),
    "blaster": ("....cC...AA... .AAcCCcAAaavvC AaaucCubbCcCcc bBBBuuBBBbbVVu .VV.B....BB... .VV...........", (2, 4)),
    "croissant": ("...yyYyy... .eyyYyyYyA. eAyYY.YYyaA Aa.......ab A.........b", (2, 2)),
    "crossbow": ("......Aa..... .....e..Aa... ....e....Ab.. HHhheHHHHAAee hhddedddhab.. d...e....ab.. .....e..ab... ......ab.....", (2, 4)),
    "blowtorch": (".yyY........... yYYYbAAAAAeAA.C .hdBBbbbbbBbbcC .hd.uccu....... .hd.uuuu.......", (2, 3)),
    "launcher": ("....b.....AeeA. HHhAeeAAAAaaayy hhdaaayYaabbbYY dd.BBbYYbBBBBB. ...hd..hh......", (4, 4)),
}
SIDE, ANGLES, ARM = 44, 17, 4


def _aimed(picture, grip, degrees):
    """Turned when eight times as large, which keeps thin barrels whole."""
    level = Picture(SIDE, SIDE).paste(picture, SIDE // 2 + ARM - grip[0], SIDE // 2 + 1 - grip[1])
    level.rect(SIDE // 2 + ARM - 1, SIDE // 2 + 1, 2, 2, "skin4")
    return Picture.of(level.resized(SIDE * 8, SIDE * 8).turned(degrees).pixels[4::8, 4::8]).outline()


def _slash(degrees, age):
    picture = Picture(56, 56)
    x, y = picture.coordinates()
    far = np.hypot(x - 27.5, y - 27.5)
    along = ((np.degrees(np.arctan2(y - 27.5, x - 27.5)) - degrees + 180) % 360 - 180) / 144 + .5
    start, end = ((0, .6), (.1, 1), (.55, 1))[age]
    share = np.clip((along - start) / (end - start), 0, 1)
    thick = np.sin(share ** 1.8 * np.pi) * (8, 10, 4)[age]
    inside = (along > start) & (along < end) & (far < 25)
    return picture.fill(inside & (far > 25 - thick), "blue5/170").fill(inside & (far > 25 - thick * .55), "white")


def draw(sheet):
    arms, angles = sheet.sibling("weapons"), [i * 180 / (ANGLES - 1) - 90 for i in range(ANGLES)]
    for name, (rows, grip) in WEAPONS.items():
        picture = grid(rows, COLOURS)
        arms.add(name, picture.crop(-1, -1, picture.width + 2, picture.height + 2).outline())
        arms.add(f"{name}_held", [_aimed(picture, grip, degrees) for degrees in angles])
    for age in range(3):
        arms.add(f"slash{age}", [_slash(degrees, age) for degrees in angles])
