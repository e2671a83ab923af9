"""Shapes that join up: walls, water, moss, fire and webs.

Their tiles lie on the corners of cells. An atlas has a column for each way in which the four cells round a corner
can be filled (1 upper left, 2 upper right, 4 lower left, 8 lower right), and four rows, which take turns along
the level by (x + y) % 4. So a texture is a strip 64 by 16 that moves one tile left with each row down.
"""
import numpy as np

from kit import Picture
from kit.picture import shifted

TILE, TURNS = 16, 4
STRIP = TILE * TURNS


def inset(mask, pixels=1):
    for _ in range(pixels):
        mask = mask & shifted(mask, 1, 0) & shifted(mask, -1, 0) & shifted(mask, 0, 1) & shifted(mask, 0, -1)
    return mask


class Corner:
    """One tile, with a tile's margin all round so that shapes can be worked on past its edges."""

    def __init__(self, case, turn):
        self.case = case
        x, self.y = np.meshgrid(np.arange(-TILE, 2 * TILE), np.arange(-TILE, 2 * TILE))
        self.x, self.along = x, (x + turn * TILE) % STRIP

    def filled(self, dx=0, dy=0):
        return (self.case >> ((self.x - dx >= TILE // 2) + 2 * (self.y - dy >= TILE // 2)) & 1) == 1

    def texture(self, strip):
        return strip[self.y % TILE, (self.along + self.y // TILE * TILE) % STRIP]

    def waves(self, *waves, phase=0):
        """Each is (across, down) in turns to a strip, and the two must be equal modulo 4."""
        return sum(np.sin((a * self.along + b * self.y) * 2 * np.pi / STRIP + a * 1.7 + phase * (-1) ** i)
                   for i, (a, b) in enumerate(waves)) / len(waves)

    def worn(self, mask, reach, rough):
        """With corners rounded and edges made uneven."""
        offsets = range(-reach, reach + 1)
        soft = np.mean([np.roll(mask, (dy, dx), (0, 1)) for dx in offsets for dy in offsets], axis=0)
        return soft > .5 + rough * self.waves((3, -5), (7, 3), (-2, 6), (9, 13))

    def blank(self):
        return Picture(3 * TILE, 3 * TILE)


def through(picture, mask):
    return picture.fill(~mask, None)


def atlas(paint):
    """`paint` takes a Corner and gives its picture."""
    sheet = Picture(16 * TILE, TURNS * TILE)
    for case in range(1, 16):
        for turn in range(TURNS):
            sheet.paste(paint(Corner(case, turn)).crop(TILE, TILE, TILE, TILE), case * TILE, turn * TILE)
    return sheet
