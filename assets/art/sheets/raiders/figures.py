"""The three raiders, put together from _parts.px. A frame is 32 wide, with the feet at its bottom middle."""
from math import cos, pi, sin
from pathlib import Path

from kit import Picture, grids_in

PARTS = grids_in(Path(__file__).with_name("_parts.px"))
WIDTH, HEIGHT, MIDDLE, GROUND = 32, 28, 16, 27
FRONT, BACK, ASLEEP = range(3)


class Raider:
    def __init__(self, number, legs, boots, leg_width, leg_length, neck, streamer=None):
        self.heads, self.bodies = PARTS[f"head{number}"], PARTS[f"body{number}"]
        self.legs, self.boots, self.leg_width, self.leg_length = legs, boots, leg_width, leg_length
        self.neck = neck  # how far the head overlaps the body
        self.streamer = streamer  # its colours, its length, and how far below the crown it is tied

    def leg(self, picture, hip, top, foot, shade):
        x, y = hip + foot[0], GROUND - 1 - foot[1]
        for across in range(self.leg_width):
            picture.line([(hip + across, top), (x + across, y - 1)], self.legs[shade])
        picture.rect(x, y - 1, self.leg_width, 1, self.boots[shade]).rect(x, y, self.leg_width + 1, 1, self.boots[shade])

    def stream(self, picture, x, y, wind, phase):
        colours, length, tied = self.streamer
        for i in range(length):
            sag = i * (1.1 - wind) + sin(phase - i * .9) * (.4 + wind * .7) * min(i, 3) / 3
            picture.rect(round(x - i * (.45 + .55 * wind)), round(y + tied + sag), 1, 2, colours[i // 2 % 2])

    def pose(self, view=FRONT, feet=((0, 0), (0, 0)), drop=0, nod=0, lean=0, wind=0, phase=0):
        picture, head, body = Picture(WIDTH, HEIGHT), self.heads[view], self.bodies[view % 2]
        waist = GROUND - self.leg_length + drop
        top = waist - body.height
        crown = top - head.height + self.neck + nod
        self.leg(picture, MIDDLE + 1, waist - 1, feet[1], 1)
        self.leg(picture, MIDDLE - 1 - self.leg_width, waist - 1, feet[0], 0)
        if self.streamer and wind is not None:
            self.stream(picture, MIDDLE - 6 + lean + (self.neck > 1), crown, wind, phase)
        picture.paste(body, MIDDLE - body.width // 2, top)
        return picture.paste(head, MIDDLE - 6 + lean, crown)

    def stand(self, view):
        return [self.pose(view, drop=int(i in (2, 3)), phase=i * pi / 2) for i in range(4)]

    def run(self, view):
        def foot(turn):
            return round(3 * cos(turn)), round(max(0, -2.4 * sin(turn)))

        turns = [i * pi / 4 for i in range(8)]
        return [self.pose(view, (foot(turn), foot(turn + pi)), drop=(0, 1, 0, -1)[i % 4], lean=1, wind=1, phase=turn * 2)
                for i, turn in enumerate(turns)]

    def roll(self):
        ball = Picture(18, 18).paste(self.bodies[0], 7 - self.bodies[0].width // 2, 9).rect(9, 13, 4, 2, self.boots[0])
        ball.paste(self.heads[ASLEEP], 4, 12 - self.heads[0].height)
        ball.fill(~Picture(18, 18).ellipse(1, 1, 16, 16, "white").mask(), None)
        turns = [Picture(WIDTH, HEIGHT).paste(ball.turned(turn), 7, 11 - lift)
                 for turn, lift in ((45, 2), (90, 3), (180, 2), (270, 0))]
        return [self.pose(FRONT, ((-3, 1), (-2, 0)), drop=1, nod=1, lean=3, wind=1), *turns, self.pose(drop=2, nod=1, lean=1)]

    def lying(self, breath, degrees=90):
        body = self.pose(ASLEEP, ((0, 0), (1, breath)), nod=breath, wind=None).crop(0, 0, 32, 32).turned(-degrees)
        return Picture(WIDTH, HEIGHT).paste(body, 0, GROUND - body.image().getbbox()[3])

    def draw(self, sheet):
        def add(tag, frames, ticks):
            sheet.add(tag, [frame.outline() for frame in frames], ticks)

        add("stand", self.stand(FRONT), 12)
        add("stand_back", self.stand(BACK), 12)
        add("run", self.run(FRONT), 4)
        add("run_back", self.run(BACK), 4)
        add("roll", self.roll(), 2)
        add("hurt", [self.pose(ASLEEP, ((1, 0), (2, 1)), lean=-2, wind=.6)], 8)
        add("fall", [self.pose(ASLEEP, lean=-2), self.lying(0, 45), self.lying(0).rolled(0, -2), self.lying(0)], 5)
        add("down", [self.lying(0), self.lying(1)], 30)
        add("rise", [self.lying(1), self.lying(0, 45), self.pose(ASLEEP, ((-2, 0), (1, 0)), drop=3, nod=2, lean=1),
                     self.pose(FRONT, ((-2, 0), (1, 0)), drop=2, nod=1)], 30)
        add("cheer", [self.pose(drop=1, nod=1), self.pose(feet=((-1, 1), (1, 1)), wind=.5).rolled(0, -2),
                      self.pose(feet=((-2, 2), (2, 2)), wind=1).rolled(0, -3), self.pose(wind=.5).rolled(0, -1)], 8)
        sheet.add("face", self.heads[FRONT].crop(-1, self.heads[0].height - 12, 14, 13).outline())


def draw(sheet):
    raiders = (Raider(0, ("cream1", "cream0"), ("wood2", "wood1"), 2, 4, 0, (("red2", "red3"), 5, 4)),
               Raider(1, ("zinc2", "zinc1"), ("zinc4", "zinc3"), 3, 3, 3),
               Raider(2, ("dusk3", "dusk2"), ("wood4", "wood3"), 2, 4, 1, (("violet2", "violet3"), 9, 9)))
    for number, raider in enumerate(raiders):
        raider.draw(sheet.sibling(f"raider{number}"))
