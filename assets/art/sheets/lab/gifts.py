"""The gifts, with a frame for each Gift: in jars, as icons, and as Xylo wears them."""
from kit import Picture, grid

from ._ink import hatch, icons, rim

GIFTS = ("""
....kkk.... .kkk...kkk. .....k..... .....k..... ...........
....kkk.... kkkkk.kkkkk ....kkk.... .k...k...k. kkk..kkk...
....kkk.... kkkkkwkkkkk ...kkkkk... ..k.kkk.k.. .kkk..kkk..
....kkk.... kkkkkwkkkkk ..kkkkkkk.. ...kkkkk... ..kkk..kkk.
kkkkkkkkkkk kkkwwwwwkkk .kkkkkkkkk. ..kkwwwkk.. ...kkk..kkk
kkkkkkkkkkk .kkkkwkkkk. ....kkk.... kkkkwwwkkkk ...kkk..kkk
kkkkkkkkkkk ..kkkwkkk.. ....kkk.... ..kkwwwkk.. ...kkk..kkk
....kkk.... ...kkkkk... ........... ...kkkkk... ..kkk..kkk.
....kkk.... ....kkk.... ...kkkkk... ..k.kkk.k.. .kkk..kkk..
....kkk.... .....k..... ........... .k...k...k. kkk..kkk...
....kkk.... ........... ..kkkkkkk.. .....k..... ...........
""", """
k.........k ........kkk ...kkk..... ........kkk ...kkkkk... k....k....k kkk.....kkk
kk.......kk k.......kkk ...kkk..... ......kkkkk ..k..k..k.. .k..kkk..k. kkk.....kkk
kkk.....kkk .k......kkk ...kkk..k.. ....kk..kkk .k...k...k. ..k.....k.. ...........
kkkk...kkkk ..k....k... ........kk. ..kk....... k.........k ....kkk.... ..kkk...kkk
kkkkk.kkkkk ..k....k... kkkkkkkkkkk kk......kkk k...kkk...k .k.kkkkk.k. ..kkk...kkk
.kkkk.kkkk. ...k..k.... kkkkkkkkkkk kkkkkkkkkkk kkk.kkk.kkk kk.kkwkk.kk ...........
kkkkk.kkkkk ...k..k.... ........kk. kk......kkk k...kkk...k .k.kkkkk.k. kkk.kkk.kkk
.kkkk.kkkk. ....kk..... ...kkk..k.. ..kk....... k.........k ....kkk.... kkk.kkk.kkk
..kkk.kkk.. ....kk..... ...kkk..... ....kk..kkk .k...k...k. ..k.....k.. ...........
...k...k... kkkkkkkkkkk ...kkk..... ......kkkkk ..k..k..k.. .k..kkk..k. k.kkk...kkk
........... kkkkkkkkkkk ...kkk..... ........kkk ...kkkkk... k....k....k k.kkk...kkk
""", """
.kkkkkkkkk. ..kkkkk.... .....k..... ....k.k.... ...kkkk.... k....k....k
kkkkkwwwwkk ..kkkkk.... .....k..... .k...k...k. ..kkkk..... .kk.kkk.kk.
kkkkkwwwwkk ..kwwwk.... ....kkk.... ..k..k..k.. .kkkk....k. .kkkkkkkkk.
kkkkkwwwwkk ..kkkkk.... ....kkk.... ...k.k.k... kkkk....kkk ..kkkkkkk..
kkkkkwwwwkk ..kwwwk.... ...kkkkk... k...kkk...k kkkk.....k. .kwwkkkwwk.
kkwwwkkkkkk ..kkkkkkk.. ..kkkkkkk.. .kkkkwkkkk. kkkk....... kkkwwkwwkkk
.kwwwkkkkk. ..kkkkkkkkk .kkwkkkkkk. k...kkk...k kkkkk...... .kkkkkkkkk.
.kkwwkkkkk. .kkkkkkkkkk .kkwkkkkkk. ...k.k.k... kkkkkk...kk ..kkwwwkk..
..kkwkkkk.. .kkkkkkkkkk .kkkwkkkkk. ..k..k..k.. .kkkkkkkkk. .kkkkkkkkk.
...kkkkk... ........... ..kkkkkkk.. .k...k...k. ..kkkkkkk.. .kk.kkk.kk.
.....k..... .kk.kk.kk.k ...kkkkk... ....k.k.... ...kkkkk... k....k....k
""")
# What Xylo wears for each: where in its own frame, and the drawing. The shell and the moon have sprites of their own.
WORN = ((7, 9, "w.w .w. w.w"),  # a plaster
        (10, 17, "y.y yyy .y."),  # a badge
        (8, 21, "www..www .s....s. www..www"),  # springs
        (15, 17, ".yy. yyyy .yy."),  # a gauntlet
        (2, 15, "bb........... .bbb......... ...bbbbbbbbbb bbb.........."),  # a scarf
        (-3, 8, "w....... www..... wwwww... .wwwww.. wwwwwww. .wwwwww. ...wwwww .....www"),
        (2, 20, ".vv. vwvv vvvv .vv."),  # a ball for a tail
        (17, 7, "....w ..www wwww. ww..."),  # a horn
        (14, 2, "y.y.y y.y.y yyyyy ..y.. ..y.. ..y.."),  # a fork
        (13, 10, ".bbb. b...b b...b b...b .bbb."),  # an eyeglass
        (3, 15, ".y.. .s.. ssss swss ssss .ss."),  # a bomb
        (9, 19, "ysysys"),  # a cartridge belt
        None,
        (7, 21, "vvv..vvv.. vvvv.vvvv. ssss.ssss."),
        (11, 15, "w..w w..w"),  # fangs
        (6, 5, "..c..... .cc..c.. .ccc.cc. cccccccc"),  # a crown of ice
        None,
        (1, 8, "..vv. ...vv ..... vvvv. ..vv."))  # quills


def all_icons(*colours):
    return [icon for table in GIFTS for icon in icons(table, *colours)]


def jar(icon, spent):
    """A gift under a bell jar."""
    picture = Picture(21, 26)
    line, air = ("ink4", "ink6") if spent else ("ink0", "ink8")
    picture.ellipse(1, 2, 19, 18, air).rect(1, 11, 19, 11, air)
    x, _ = picture.coordinates()
    hatch(picture, picture.mask() & (x > 15), "ink5" if spent else "ink6", 2, cover=1)
    picture.fill(rim(picture.mask()), line).rect(9, 0, 3, 3, line).rect(0, 22, 21, 4, "ink3" if spent else "ink0")
    return picture.rect(1, 23, 19, 1, "ink5").paste(icon, 5, 8)


def worn(part):
    picture = Picture(32, 24)
    if part:
        x, y, rows = part
        picture.paste(grid(rows, "w=white y=fire3 b=blue3 v=violet2 c=crystal3 s=ink3"), x + 4, y)
    return picture


def shell(glint):
    picture = Picture(28, 28).ellipse(1, 1, 26, 26, "crystal2").ellipse(2, 2, 24, 24, "crystal4/60")
    return picture.line([(6, 9 + glint), (9 + glint, 6)], "white")


def draw(sheet):
    sheet.add("gift", [jar(icon, False) for icon in all_icons()])
    sheet.add("gift_spent", [jar(icon, True) for icon in all_icons("ink4", "ink6")])
    sheet.add("gift_unknown", jar(icons("..kkkk.. .kk..kk. .....kk. ....kk.. ...kk... ........ ...kk...".replace(" ", "\n"))[0].crop(-1, -2, 11, 11), False))
    sheet.add("gift_icon", [icon.crop(-1, -1, 13, 13).outline("ink0") for icon in all_icons("ink7", "ink0")])
    sheet.add("worn", [worn(part) for part in WORN])
    sheet.add("worn_outline", [worn(part).outline("ink0") for part in WORN])
    sheet.add("shell", [shell(glint) for glint in (0, 1, 2, 1)], 10)
    sheet.add("moon", Picture(11, 11).ellipse(1, 1, 9, 9, "fire4").ellipse(5, 3, 3, 3, "fire3").dot(3, 7, "fire3").outline("ink0"))
