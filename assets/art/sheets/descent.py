"""The Descent: stairs, gates, the shop, and the relics with what they do."""
from math import cos, pi, sin

import numpy as np

from kit import Picture, grid

from .ruins.things import flame

COLOURS = ("k=dusk0 w=white r=red2 R=red3 d=red1 o=fire2 y=fire3 Y=fire4 f=fire1 b=blue3 B=blue5 n=blue1 c=crystal3 C=crystal4 "
           "g=leaf3 G=leaf4 e=leaf1 s=zinc4 S=zinc6 z=zinc2 t=wood3 T=wood4 u=wood1 m=cream4 M=cream6 v=violet2 V=violet3 p=rose2 a=crust3")

# Each is 12 by 12.
RELICS = {
    "ricochet": "ss.......... ss.....yyyy. ss.......yy. ss......y.y. ss.....y..y. ss.RR.y..... ssRwRr...... ssRRrr...... ss.rr.y..... ss.....y.... ss......y... ss..........",
    "fork": ".....GG..... G...GGGg...G GG..GkGg..GG GkG..Gg..GkG GGg..Gg..gGG .Gg..Gg..Gg. ..Gg.Gg.Gg.. ...GgGgGg... ....GGgg.... ....GGgg.... ...GGggge... ..GGgggeee..",
    "pierce": ".........MM. ........M..M ........M..m .......MMmm. ....rrMMm... ...rrMMmr... ...rMMmrr... ...MMmrrd... ..MMmrrd.... .MMm........ .Mm......... M...........",
    "seek": "...RRRRRr... ..RRRRRrrr.. .RRRr..rrrd. .RRr....rrd. .RRr....rrd. .RRr....rrd. .RRr....rrd. .SSs....Ssz. .SSs....Ssz. ............ .y.y....y.y. ..y......y..",
    "drum": "T..........T .T........T. ..TMMMMMMT.. .MMMTMMTMMM. .aMMMMMMMma. .RaaaaaaaaD. .RyRRyRryrd. .RRyyRyyryd. .RRyRRryrrd. .RRRRRrrrdd. .aaRRRrrraa. ...aaaaaa...".replace("D", "d"),
    "chain": "......YYYy.. .....YYYy... ....YYYy.... ...YYYy..... ..YYYYYYYy.. ..yyyYYYy... .....YYy..B. ....YYy..B.. .B..Yy....B. B..Yy....B.. .B.y........ ..y.........",
    "tinder": ".....o...... ....oo...... ....oyo.o... ...oyyooo... ...oyYyyo... ...oyYYyo... ....oyYo.... .SSSSSSSSSs. .TTTTTTtttu. .TttaattttU. .Tttaattttu. .tuuuuuuuuu.".replace("U", "u"),
    "frost": ".....C...... ...C.C.C.... ....CCC..... .C...C...C.. ..C..w..C... CCCCwwwCCCC. ..c..w..c... .c...c...c.. ....ccc..... ...c.c.c.... .....c...... ............",
    "powder": ".........y.Y ........Yoy. ......aa.y.. .....aMMa... .....MMMma.. ....MMMmm... ...MMMmmm... T.MMMmmm.... TTMMmmt..... .Tmmmt...... ..ttt....... ............",
    "splinters": "M..MMkMMm..M ..MMMkMMmm.. .MMMMMkMmmm. .MMMMkMMmmm. .MkkMMMkkmm. .MkkMMMkkmm. .MMMMkMMmmm. ..MMMMMmmm.. M..MMMMmm..M ...MkMkMm... ...MkMkmm... .M........M.",
    "bellows": "TT.......... .TTT........ ..TTTT...... ..rRrTTT..o. .rRrRrRTa.yo .RrRrRrRaayY .rRrRrRta.yo ..rRrttt..o. ..tttt...... .ttt........ tt.......... ............",
    "cinders": ".....aaaa... .....TTtu... .....TTtu... ..o..TTtu... .oo..TTtu... .oyo.TTttu.. ooyo.TTTttu. oyYyTTTTtttu oyYyTTTttttu .oyYuuuuuuuu ..oyoyoyoyo. ...o...o....",
    "ram": "...MMMMm.... ..MMmMmMmm.. .MMmtttmMmm. .Mmt....mMm. MMt..MM..mmt Mmt.MmmM.mmt MMt.Mt..mmt. .Mm..mmmmt.. .MMm..ttt... ..MMm....... ...MMmm..... .....mmt....",
    "mirror": "....yyyy.... ...yBBwBa... ..yBBwBBba.. ..yBwBBbba.. ..ywBBbbBa.. ..yBBbbBba.. ...yBbbba... ....yaaa.... .....ya..... .....ya..... .....ya..... ....yaaa....",
    "glove": "....w.w..... ..w.w.w.S... ..w.w.w.S... ..wSwSwSS... ..wwwwwSS.w. ..wwwwwSSwS. ..wwwwwSSS.. ...wwwSSS... ...wwwSS.... ..RRRRrrr... ..RyRyRyr... .RRRRRrrrd..",
    "feather": ".........BBw .......BBBwb ......BBBwbb .....BBBwbb. ....BBBwbbb. ....BBwbb... ...BBwbbbb.. ...Bwbbb.... ...wbb...... ..w......... .w.......... w...........",
    "mine": ".....TT..... ....TTTt.... ...TMTTtt... ...TTTkttu.. ..TTTkotttu. ..TTkyYottu. ..TTTkokttu. ..TTTTktttu. ..TTTttttuu. ...Tttttuu.. ....ttuuu... ............",
    "crescent": "...wwSS..... .....wSSs... ......wSSs.. .......wSs.. .y.....wSSs. yYy....wSSs. .y.....wSSs. .......wSs.. ......wSSs.. .....wSSs... ...wSSs..... ............",
    "leech": ".pppppppppp. .rppppppppr. .MMMm..MMMm. .MMMm..MMMm. ..MMm..MMm.. ..MMm..MMm.. ...Mm..Mm... ...R....R... ............ ...R........ ..RRr....... ...r........",
    "axe": ".....T...... ..wS.Tt..... .wSSSsTs.... wSSSssTsz... wSSsssTsz... wSSsssTs.... .wSsz.Tt.... ..wz..Tt.... ......Tt.... ......Tt.... ......Tt.... ......uu....".replace(".....T......", "......T.....").replace("..wS.Tt.....", "..wS..Tt...."),
    "ward": "...y....y... ....y..y.... ....eeee.... .y.GGGggg.y. ..yGGkggey.. ..GGwkgggee. yyGGGkgggeyy ..GGGkggge.. ..GGgkggee.. .y.Ggkgee.y. y...gkee...y ............",
    "thorns": "............ G....G.....G G...GG....gG GG..GGg...ge GGg.GGg..gge .GGgGGggGge. .GGGGgggggE. .tTtRtTtRtt. .TtTtTtTtTu. G.u.G.u.G.u. ....r....... ....r.......".replace("E", "e"),
    "phoenix": "o....yy....o oo..yYky..oo oyo..yyY.oyo oyyo.yy.oyyo .oyyoYYoyyo. .foyyYYyyof. ..fooYYoof.. ....oyyo.... ....oyyo.... ...ofoofo... ...f.ff.f... ..f..f...f..",
    "moons": "..SSS....... .SwSSs.vv... .SSSss...v.. .SSssz....v. ..ssz......v v..........v v..........v v......CCC.. .v....CwCcc. ..v...CCccc. ...vv.Ccccb. .......ccb..",
    "wisp": "....aaaa.... ...a....a... ....yyaa.... ..yyyyaaaa.. ..a..G...a.. ..a.GGG..a.. ..a.GwwG.a.. ..aGwkwkGa.. ..a.GwwG.a.. ..a..GG..a.. ..yyyyaaaa.. ...aaaaaa...",
    "anchor": ".....SS..... ....S..s.... .....Ss..... ..SSSSssss.. .....Ss..... .....Ss..... S....Ss....s SS...Ss...ss SSs..Ss..ssz .SSs.Ss.ssz. ..SSSSsssz.. ....Sssz....",
    "rage": "..........M. .........MM. .R.R.....MM. RR.RR...MMm. ........MMm. RR.RR..MMMm. .R.R..MMMmm. ....MMMMmm.. .rrMMMMmm... rRrMMmmm.... rrrmmmt..... .rd.........",
    "glass": "............ ....wwww.... ..wwwwwSSS.. .wwwbbbbSSS. wwwbBBbbnSSs wwwbBkkbnSSs wwwbbkkbnSSs .wSSnnnnSss. ..SSSkSsss.. ....Sksk.... ............ ............",
    "magpie": "............ ...zzz...... ..zzwzz..... yyzzzzz..... C..zzzzz.... cC.wwzbbz... .c.wwwzbbz.. ...wwwwzbbz. ....wwwzzzbz .....zz...zb .....y.y...z ....yy.yy...",
    "dagger": "..........ww .........wSs ........wSs. .......wSs.. ......wSs... ..y..wSs.... ...ywSs..... ...vys...... ..Vv.a...... .Vv...a..... yy.......... ya..........",
}


def icon(rows):
    return grid(rows, COLOURS).crop(-1, -1, 14, 14).outline()


def polar(side):
    picture = Picture(side, side)
    x, y = (each - (side - 1) / 2 for each in picture.coordinates())
    return picture, np.hypot(x, y), np.arctan2(y, x)


def stairs(glow, barred):
    picture = Picture(28, 28, "stone0").rect(1, 1, 26, 26, "stone4").rect(1, 1, 26, 1, "stone6").rect(1, 1, 1, 26, "stone5")
    picture.rect(3, 3, 22, 24, "stone0")
    for step in range(5):
        picture.rect(4 + step, 23 - 4 * step, 20 - 2 * step, 4, f"stone{5 - step}").rect(4 + step, 23 - 4 * step, 20 - 2 * step, 1, f"stone{6 - step}")
    if barred:
        for x in range(5, 24, 4):
            picture.rect(x, 3, 2, 24, "zinc2").rect(x, 3, 1, 24, "zinc4")
        return picture.rect(3, 8, 22, 2, "red1").rect(3, 20, 22, 2, "red1")
    return picture.polygon([(9, 8 + glow), (18, 8 + glow), (14, 13 + glow), (13, 13 + glow)], "crystal3").rect(9, 8 + glow, 10, 1, "crystal4")


def gate():
    picture = Picture(16, 22)
    for x in (1, 6, 11):
        picture.rect(x, 3, 3, 18, "zinc3").rect(x, 3, 1, 18, "zinc5").rect(x + 1, 1, 1, 3, "zinc6")
    for y in (7, 15):
        picture.rect(0, y, 16, 2, "red2").rect(0, y, 16, 1, "red3")
    return picture.outline()


def slots():
    picture = Picture(16, 16)
    for x in (1, 6, 11):
        picture.rect(x, 10, 4, 3, "stone0").rect(x, 13, 4, 1, "red1")
    return picture


def counter():
    picture = Picture(22, 14).rect(2, 6, 18, 6, "wood2").rect(2, 10, 18, 2, "wood1").rect(1, 1, 20, 6, "violet1").rect(1, 1, 20, 1, "violet2")
    return picture.rect(1, 7, 20, 1, "crust4").outline()


def casket():
    picture = Picture(14, 14).rect(1, 4, 12, 9, "violet1").rect(2, 2, 10, 4, "violet2").rect(2, 2, 10, 1, "violet3")
    return picture.rect(1, 6, 12, 1, "crust4").rect(1, 12, 12, 1, "crust3").rect(6, 5, 2, 4, "crust5").outline()


def sigil(share):
    picture, far, turn = polar(22)
    picture.fill(abs(far - 9.5) < .7, "red3").fill(far < 9 * share, "red2/120")
    return picture.fill((abs(far - 6) < 1.6) & (np.sin(3 * turn + 4 * share) > .7), "red4")


def blast(share):
    picture, far, turn = polar(76)
    edge = 37 * (.55 + .45 * share ** .5) + np.sin(9 * turn)
    hole = edge * share ** .7
    picture.fill((far < edge) & (far > hole - 5) & picture.dither(1.15 - share), "violet2")
    return picture.fill((far < edge - 2) & (far > hole) & picture.dither(1.2 - share), "violet4" if share < .5 else "violet3")


def spark(frame):
    points = [(1 + 3 * i, 7 + round(4 * sin(i * 2.4 + frame * 2.1))) for i in range(5)]
    picture = Picture(15, 15).line(points, "blue4", 3).line(points, "white")
    return picture.turned(60 * frame)


def rime(frame):
    picture = Picture(18, 9)
    for i, (x, tall) in enumerate(((2, 4), (6, 6), (11, 5), (15, 3))):
        picture.polygon([(x - 1, 7), (x, 7 - tall), (x + 1, 7)], "white" if i == frame else "crystal3")
    return picture.outline("crystal0")


def wisp(frame):
    picture = Picture(9, 11).ellipse(1, 3, 7, 7, "leaf4").polygon([(2, 5), (4 + round(cos(frame * pi / 2) * 2), 1), (6, 5)], "leaf4")
    return picture.ellipse(2, 4, 5, 5, "white").dot(3, 6, "leaf0").dot(5, 6, "leaf0").outline("leaf0")


def ring(paint, width):
    picture, far, _ = polar(24)
    return picture.fill(abs(far - 10.5) < width, paint)


def draw(sheet):
    for name, rows in RELICS.items():
        sheet.add(f"relic_{name}", icon(rows))
    sheet.add("stairs", [stairs(glow, False) for glow in (0, 1, 2, 1)], 10)
    sheet.add("stairs_barred", stairs(0, True))
    sheet.add("stairs_icon", icon("SSS......... sss......... sssSSS...... ssssss...... zsssssSSS... zzsssssss... zzzssssssSSS zzzzzzzzzzzz"))
    sheet.add("gate", gate())
    sheet.add("gate_slots", slots())
    sheet.add("counter", counter())
    sheet.add("casket", casket())
    sheet.add("sigil", [sigil(i / 7) for i in range(8)], 8)
    sheet.add("ambush_icon", sigil(.6).resized(16, 16))
    sheet.add("secret_icon", icon("...VVVVV.... ..VVv.VVv... ..Vv...Vv... ......VVv... .....VVv.... ....VVv..... ....VVv..... ............ ....VVv..... ....VVv....."))
    sheet.add("blast", [blast(i / 6) for i in range(7)], 2)
    sheet.add("spark", [spark(i) for i in range(3)], 2)
    sheet.add("rime", [rime(i) for i in range(4)], 8)
    sheet.add("mine", [grid(f"..TT.. .TMTt. TT{eye}{eye}tu TT{eye}{eye}tu .Tttu. ..uu..", COLOURS).crop(-1, -1, 8, 8).outline() for eye in "Vv"], 16)
    sheet.add("moon", grid("..SSS.. .SwSSs. SwSSssz SSSsssz SSssszz .ssszz. ..zzz..", COLOURS).crop(-1, -1, 9, 9).outline())
    sheet.add("wisp", [wisp(i) for i in range(4)], 7)
    sheet.add("ward", ring("leaf4/150", .6))
    # A relic's fire is violet, so that it is never taken for the kind that hurts a raider.
    violet = {"fire0": "violet0", "fire1": "violet1", "fire2": "violet2", "fire3": "violet3", "fire4": "violet4"}
    sheet.add("flame", [flame(9, 13, i * pi / 3).recoloured(violet) for i in range(6)], 4)
