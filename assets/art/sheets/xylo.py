"""Xylo, in the sheets xylo0 to xylo3. Each has a colour and a crest of its own, so that neither alone has to
tell them apart. A frame is 24 pixels square, with the feet at the bottom middle."""
import math

from kit import Picture, grid

COATS = ("D=leaf2 M=leaf3 L=leaf4 H=leaf5 G=fire3", "D=rose0 M=rose1 L=rose2 H=rose3 G=crystal3",
         "D=blue2 M=blue3 L=blue4 H=blue6 G=red3", "D=fire1 M=fire2 L=fire3 H=fire4 G=violet3")
SKULL = """
...LLLLLL....
.LLHHHLLLLL..
.LHHLLLLLLLL.
LLHLLLLLLLLLM
LLLLLLLLLLLLM
MLLLLLLLLLLLM
MLLLLLLLLLLMM
.MMLLLLLLLMM.
..DMMMMMMMD..
"""
EYES = {
    "open": ".kk...kk kwkk.kwk kkkk.kkk .kkk.kk.",
    "shut": "........ ........ k..k.k.k .kk...k.",
    "keen": "kk.....k kwkk.kwk kkkk.kkk .kk...k.",
    "wide": ".ww...ww wwww.www wwkw.wkw .ww..ww.",
    "hurt": "kk.....k ..kk.kk. kk.....k ........",
    "glad": "........ .kk...k. k..k.k.k ........",
    "dead": "k.k..k.k .k....k. k.k..k.k ........",
}
HEART = ".LL...LL. LHHL.LLLM LHLLLLLLM LLLLLLLLM .LLLLLMM. ..LLLMM.. ...LMM... ....M...."
GUNS = ("...g.g.. LMgwgwGG LMgggg.. ..g.....", "....GG ...gwG ..gwg. .Lgg.. LM....", ".GG. gwgg .gg. gwgg .gg. .LM. .LM.")


class Xylo:
    def __init__(self, number):
        self.number, self.legend = number, COATS[number] + " k=ink0 w=white g=ink3"
        self.paint = dict(pair.split("=") for pair in self.legend.split())

    def crest(self, picture, x, y, lean, droop):
        """Grows from the crown at x, y, and trails by `lean`."""
        mid, light, glow = self.paint["M"], self.paint["L"], self.paint["G"]

        def feeler(root, out, length):
            tip = (round(x + root + out + lean), round(y - length + droop))
            picture.line([(x + root, y), (x + root + out / 2, y - 2 + droop / 3), tip], mid)
            picture.rect(tip[0] - 1, tip[1] - 1, 2, 2, glow).dot(tip[0] - 1, tip[1] - 1, "white")

        if self.number == 0:
            feeler(0, 0, 5)
        elif self.number == 1:
            feeler(-3, -2, 4)
            feeler(2, 2, 4)
        elif self.number == 2:
            for root, height in ((-5, 1), (-2, 4), (1, 5)):
                tip = (x + root - 2 + lean / 2, y - height + droop / 2)
                picture.polygon([(x + root - 1, y + 3), tip, (x + root + 3, y + 1)], glow)
        else:
            for side in (-1, 1):
                tip = (x + side * 7 + lean / 2, y - 4 + droop)
                picture.polygon([(x + side * 5, y + 4), tip, (x + side * 2, y + 1)], light).dot(x + side * 5, y, glow)

    def head(self, picture, x, y, eyes, lean=0, droop=0):
        self.crest(picture, x + 6, y, lean, droop)
        return picture.paste(grid(SKULL, self.legend), x, y).paste(grid(EYES[eyes], self.legend), x + 4, y + 3)

    def pose(self, feet=((-2, 0), (2, 0)), hands=((-4, 2), (4, 2)), bob=0, tilt=0, eyes="open", lean=0, droop=0):
        """Feet are across and up from the ground, and hands across and down from the shoulder."""
        picture, paint = Picture(24, 24), self.paint
        hip, shoulder = 20 + bob, 17 + bob

        def leg(root, foot, colour):
            x, y = 11.5 + foot[0], 23 - foot[1]
            picture.line([(root, hip), (x, y)], colour).line([(root + 1, hip), (x, y)], colour).rect(x, y, 2, 1, colour)

        picture.line([(13, shoulder), (11.5 + hands[1][0], shoulder + hands[1][1])], paint["D"])
        leg(12, feet[1], paint["D"])
        picture.rect(9, shoulder - 1, 6, 5, paint["M"]).rect(11, shoulder + 1, 3, 2, paint["H"])
        leg(9, feet[0], paint["M"])
        self.head(picture, 5 + tilt, 8 + bob, eyes, lean, droop)
        return picture.line([(9, shoulder + 1), (11.5 + hands[0][0], shoulder + hands[0][1])], paint["L"]).outline("ink0")

    def stride(self, frames, reach, lift, **more):
        for i in range(frames):
            turn = 2 * math.pi * i / frames
            feet = [(reach * math.cos(t) - .5, max(0, -lift * math.sin(t))) for t in (turn, turn + math.pi)]
            swing = math.cos(turn) * reach
            yield self.pose(feet, ((-3 - swing * .7, 2), (3 + swing * .7, 1)), -(i % (frames // 2) > 1),
                            droop=i % (frames // 2) % 2, **more)

    def clinging(self, phase, eyes="open"):
        reach = math.sin(phase * 2 * math.pi)
        return self.pose(((2.5, 1 + reach), (3.5, 2 - 1.5 * reach)), ((4.5, 1 + reach), (4.5, -1 - reach)),
                         tilt=-2, eyes=eyes, lean=-1 - reach / 2)

    def flat(self, eyes, droop):
        picture = Picture(24, 24).rect(6, 22, 11, 2, self.paint["D"])
        return self.head(picture, 5, 14, eyes, -3, droop).outline("ink0")

    def orb(self, size):
        at = (9 - size) / 2
        return (Picture(9, 9).ellipse(at, at, size, size, self.paint["M"])
                .ellipse(at + 1, at + 1, size - 2, size - 2, self.paint["H"]))

    def bubble(self, wobble):
        width, height = 28 + wobble, 28 - wobble
        x, y = 16 - width / 2, 16 - height / 2
        picture = Picture(32, 32).ellipse(x, y, width, height, self.paint["L"]).outline("ink0")
        return picture.ellipse(x + 1, y + 1, width - 2, height - 2, "ink8/170").line([(7, 11), (8, 9), (11, 7)], "white", 2)

    def draw(self, sheet):
        pose, up = self.pose, ((-6, -2), (6, -2))
        sheet.add("stand", [pose(), pose(bob=1, lean=1), pose(bob=1, droop=1), pose(lean=-1), pose(), pose(eyes="shut")],
                  [40, 16, 30, 16, 30, 6])
        sheet.add("walk", self.stride(6, 3, 1.6, lean=-1), 5)
        sheet.add("run", self.stride(8, 5, 3, lean=-3, tilt=1, eyes="keen"), 3)
        sheet.add("jump", [pose(((-2, 0), (3, 3)), ((-5, 3), (6, -1)), -1, lean=-2, droop=2),
                           pose(((-3, 2), (3, 3)), ((-6, 1), (6, 0)), -1, lean=-1, droop=1)], 9)
        sheet.add("fall", [pose(((-4, 1 + i), (3, 1 - i)), ((-7, -i), (7, i - 1)), eyes="wide", lean=i, droop=-1)
                           for i in range(2)], 5)
        sheet.add("duck", [self.flat("keen", 3), self.flat("keen", 2)], 24)
        sheet.add("cling", [self.clinging(0), self.clinging(0, "shut")], [70, 6])
        sheet.add("climb", [self.clinging(i / 6, "keen") for i in range(6)], 4)
        sheet.add("slide", [self.clinging(phase, "wide") for phase in (.7, .9)], 4)
        sheet.add("shoot", [pose(((-3, 0), (3, 0)), ((-5, 1), (3, 1)), tilt=-i, eyes="keen", lean=2 * i) for i in (1, 0)], 5)
        sheet.add("hurt", [pose(((1, 2), (5, 3)), up, tilt=-2, eyes="hurt", lean=2 + i) for i in range(2)], 4)
        sheet.add("dead", [self.flat("hurt", 1), self.flat("dead", 3), self.flat("dead", 5)], 8)
        sheet.add("cheer", [pose(((-3, i), (3, 1 - i)), up, -i, eyes="glad", lean=2 * i - 1) for i in range(2)], 9)
        sheet.add("asleep", [pose(bob=1 + i, eyes="shut", lean=3, droop=2 + i) for i in range(2)], 40)
        guns = [grid(rows, self.legend) for rows in GUNS]
        # Level, up and ahead, up, down and ahead, down; about the muzzle's height.
        places = ((guns[0], 14, 11), (guns[1], 15, 6), (guns[2], 18, 3), (guns[1].upside_down(), 14, 13),
                  (guns[2].upside_down(), 11, 13))
        sheet.add("gun", [Picture(24, 24).paste(gun, x, y).outline("ink0") for gun, x, y in places])
        sheet.add("shot", [self.orb(size).outline("ink0") for size in (7, 5)], 3)
        sheet.add("spark", [self.orb(size) for size in (7, 5, 5, 3, 3)])
        sheet.add("bubble", [self.bubble(wobble) for wobble in (0, 2, 0, -2)], 7)
        heart = grid(HEART, self.legend).crop(-1, -1, 11, 10).outline("ink0")
        hollow = heart.copy().fill(heart.mask() & ~heart.mask("ink0"), "ink1").bevel("ink5", "ink4", "ink1")
        sheet.add("heart", [hollow, heart])
        sheet.add("face", [self.head(Picture(19, 17), 3, 7, eyes).outline("ink0") for eyes in ("open", "dead", "shut")])


def draw(sheet):
    for number in range(4):
        Xylo(number).draw(sheet.sibling(f"xylo{number}"))
