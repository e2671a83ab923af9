"""Architecture in relief. A building keeps a ramp and a tone for each pixel, so that one part can shade another.

Places are from the middle of its foot, with y upwards. A shape is a mask, and is given by the middle of its own
foot. Tones may be halves, which lie between two colours of the ramp.
"""
import math

import numpy as np

from .palette import RAMPS, mix, step
from .picture import Picture, shifted
from .relief import blurred

CELL = 16
NAMES = [None, *RAMPS]


def grown(mask, by=1):
    for turn in range(by):
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1)] + [(1, 1), (-1, 1), (1, -1), (-1, -1)] * (turn % 2)
        mask = np.any([mask] + [shifted(mask, *way) for way in steps], axis=0)
    return mask


def shrunk(mask, by=1):
    return ~grown(~mask, by)


class Building:
    def __init__(self, columns, rows, stone):
        self.blank, self.stone = Picture(columns * CELL, rows * CELL), stone
        x, y = self.blank.coordinates()
        self.middle = columns * CELL // 2
        self.x, self.y = x - self.middle + 0.5, rows * CELL - y - 0.5
        self.ramps, self.tones = np.zeros(x.shape, int), np.zeros(x.shape)

    def move_middle(self, by):
        self.middle += by
        self.x = self.x - by

    def picture(self):
        picture, halves = self.blank.copy(), np.clip(np.round(self.tones * 2), 0, 12).astype(int)
        for ramp, half in set(zip(self.ramps[self.ramps > 0], halves[self.ramps > 0])):
            paint = mix(step(NAMES[ramp], half // 2), step(NAMES[ramp], (half + 1) // 2), 0.5)
            picture.fill((self.ramps == ramp) & (halves == half), paint)
        return picture

    # ---- Shapes

    def box(self, x, y, width, height):
        return (self.x > x - width / 2) & (self.x <= x + width / 2) & (self.y > y) & (self.y <= y + height)

    def disc(self, x, y, radius, tall=None):
        """By its centre."""
        return ((self.x - x) / radius) ** 2 + ((self.y - y) / (tall or radius)) ** 2 <= 1

    def arch(self, x, y, width, height):
        spring = y + height - width / 2
        return self.box(x, y, width, spring - y) | self.disc(x, spring, width / 2) & (self.y > max(y, spring))

    def lancet(self, x, y, width, height):
        spring, radius = y + height - width * 0.77, width * 0.85
        point = self.disc(x - width * 0.35, spring, radius) & self.disc(x + width * 0.35, spring, radius)
        return self.box(x, y, width, spring - y) | point & (self.y > spring)

    def taper(self, x, y, width, height, top=0):
        half = (width + (top - width) * (self.y - y) / height) / 2
        return (abs(self.x - x) <= half) & (self.y > y) & (self.y <= y + height)

    def _pixels(self, points):
        return [(math.floor(self.middle + x), math.floor(self.blank.height - y - 0.5)) for x, y in points]

    def polygon(self, points):
        return self.blank.copy().polygon(self._pixels(points), "white").mask()

    def stroke(self, points, width=1):
        return self.blank.copy().line(self._pixels(points), "white", width).mask()

    def stencil(self, picture, x, y):
        left, top = self.middle + x - picture.width // 2, self.blank.height - y - picture.height
        return self.blank.copy().paste(picture, left, top).mask()

    def columns_every(self, pitch, width=1, x=0):
        return (self.x - x + width / 2 - 0.25) % pitch < width

    def rows_every(self, pitch, height=1, y=0):
        return (self.y - y) % pitch < height

    def spokes(self, x, y, count, width=1):
        turn = (np.arctan2(self.y - y, self.x - x) * count / math.tau + 0.5) % 1 - 0.5
        return abs(turn) * math.tau / count * np.hypot(self.x - x, self.y - y) < width * 0.55

    # ---- Surfaces. Each gives its mask back.

    def paint(self, mask, tone, ramp=None):
        self.ramps[mask] = NAMES.index(ramp or self.stone)
        self.tones[mask] = tone[mask] if isinstance(tone, np.ndarray) else tone
        return mask

    def erase(self, mask):
        self.ramps[mask] = 0

    def shade(self, mask, by):
        self.tones[mask & (self.ramps != NAMES.index("violet"))] += by
        return mask

    def cast(self, mask, depth):
        if depth:
            self.shade(np.any([shifted(mask, i, (i + 1) // 2 + 1) for i in range(depth + 1)], axis=0) & ~mask, -1)

    def raised(self, mask, tone, ramp=None, depth=1):
        self.cast(mask, depth)
        self.paint(mask, tone, ramp)
        self.shade(mask & ~shifted(mask, -1, 0), -1)
        self.shade(mask & ~(shifted(mask, 1, 0) & shifted(mask, 0, 1)), 1)
        return mask

    def sunk(self, mask, tone, ramp=None, depth=2):
        self.paint(mask, tone, ramp)
        self.shade(mask & ~(shifted(mask, depth, 0) & shifted(mask, 0, depth)), -1)
        return mask

    def wall(self, mask, tone, ramp=None, depth=4, course=6):
        """Coursed blocks, a few of them weathered."""
        self.raised(mask, tone, ramp, depth)
        row = self.y // course
        along = self.x + row % 2 * course
        weathered = np.sin(along // (2 * course) * 12.99 + row * 78.23) * 43758 % 1 < 0.12
        self.shade(mask & (self.rows_every(course) | (along % (2 * course) < 1) | weathered), -0.5)
        return mask

    def turned(self, mask, tone, ramp=None, depth=1):
        """Round about an upright axis. Gives how far round each pixel is, from -1 to 1."""
        left = np.where(mask, self.x, 999).min(axis=1, keepdims=True) - 0.5
        right = np.where(mask, self.x, -999).max(axis=1, keepdims=True) + 0.5
        across = np.clip((2 * self.x - left - right) / (right - left), -1, 1)
        self.cast(mask, depth)
        bands = np.array([0.5, 1, 0.5, 0, -0.5, -1, -2, -1.5])
        self.paint(mask, tone + bands[np.digitize(across, (-0.85, -0.35, -0.1, 0.15, 0.35, 0.58, 0.88))], ramp)
        return np.arcsin(across) / (math.pi / 2)

    def carved(self, mask, tone, ramp=None, depth=1):
        down, across = np.gradient(blurred(mask.astype(float)))
        self.cast(mask, depth)
        return self.paint(mask, tone + np.clip(np.round(across * 3.5 + down * 3), -2, 1), ramp)

    def glazed(self, mask, bars=False, bar=(1, "zinc")):
        """Glass, which is lit after dark."""
        self.paint(mask, 3, "violet")
        self.paint(mask & shifted(mask, 2, 0) & shifted(mask, 0, 3), 4, "violet")
        self.paint(mask & bars, *bar)
        return mask

    # ---- Parts

    def cornice(self, x, top, width, height=5, ramp=None, tone=5):
        """Its upper edge is at `top`."""
        teeth = self.box(x, top - height, width - 2, height)
        self.cast(teeth, 2)
        self.paint(teeth, tone - 2.5, ramp)
        self.paint(teeth & self.columns_every(4, 2, x), tone - 0.5, ramp)
        self.paint(self.box(x, top - 3, width + 2, 3), tone - 1, ramp)
        self.raised(self.box(x, top - 2, width + 4, 2), tone, ramp, 0)

    def column(self, x, y, width, height, tone=5, ramp=None):
        self.turned(self.box(x, y, width, height), tone, ramp, 2)
        for foot, tall in ((y, 2), (y + height - 3, 3)):
            self.raised(self.box(x, foot, width + 2, tall), tone, ramp, 0)

    def balustrade(self, x, y, width, tone=5):
        self.paint(self.box(x, y, width, 6) & (self.ramps > 0), tone - 3)
        self.paint(self.box(x, y, width, 6) & self.columns_every(4, 2, x), tone - 0.5)
        self.raised(self.box(x, y + 5, width, 2), tone, depth=0)

    def opening(self, mask, tone=1, frame=2, stone=5):
        self.raised(grown(mask, frame), stone)
        return self.sunk(mask, tone)

    def window(self, x, y, width, height, shape=None):
        mask = self.opening((shape or self.box)(x, y, width, height))
        return self.glazed(mask, self.box(x, y, 1, height) | self.rows_every(7, 1, y - 1), (3, None))

    def arcade(self, x, y, count, pitch, width, height, shape=None, tone=1.5):
        for i in range(count):
            self.sunk((shape or self.arch)(x + (i - (count - 1) / 2) * pitch, y, width, height), tone, depth=1)

    def frieze(self, mask, tone=4, ramp=None):
        """A crowd of small carvings."""
        self.sunk(mask, tone - 1.5, ramp, 1)
        lumps = np.sin(self.x * 1.15 + 2 * np.sin(self.y * 0.5)) + np.sin(self.y * 0.9 + 2.4 * np.sin(self.x * 0.37))
        self.carved(shrunk(mask) & (lumps > 0), tone + 0.5, ramp, 0)

    def pediment(self, x, y, width, height):
        outer = self.raised(self.taper(x, y, width, height), 5, depth=2)
        self.frieze(shrunk(outer, 2))

    def dome(self, x, y, radius, height, tone, ramp=None, point=0.55, ribs=5):
        rise = np.clip((self.y - y) / height, 0, 1)
        mask = (self.y > y) & (abs(self.x - x) < radius * (1 - rise**2.3) ** point)
        around = self.turned(mask, tone, ramp, 2)
        self.shade(mask & (np.floor(around * ribs) != np.roll(np.floor(around * ribs), 1, 1)) & shrunk(mask), -0.5)
        return mask

    def rose(self, x, y, radius):
        self.opening(self.disc(x, y, radius), frame=3)
        far = np.hypot(self.x - x, self.y - y) / radius
        petals = self.spokes(x, y, 12, radius / 5) & (far > 0.3) & (far < 0.62)
        rim = self.spokes(x, y, 24 if radius > 12 else 12, 3) & (far > 0.72) & (far < 0.94)
        self.paint(far <= 1, 3)
        self.paint(grown(petals | rim) & (far <= 1), 1.5, "blue")
        self.paint(rim, 1.5, "rose")
        self.glazed(petals)
        self.paint((far <= 1) & (abs(far - 0.67) * radius < 0.6), 4.5)
        self.carved(far < 0.2, 5)

    def clock(self, x, y, radius):
        self.carved(self.disc(x, y, radius + 2), 3.5, "crust")
        face = self.paint(self.disc(x, y, radius), 6, "cream")
        self.paint(face & ~self.disc(x, y, radius - 2) & self.spokes(x, y, 12), 2, "zinc")
        self.paint(self.stroke([(x - radius * 0.45, y + radius * 0.2), (x, y), (x + 2, y + radius * 0.7)]), 0, "zinc")

    def statue(self, x, y, height, tone=5, ramp=None, arm=0, wings=False):
        """A robed figure. `arm` is the side of the one that it raises."""

        def at(*points):
            return [(x + across * height, y + up * height) for across, up in points]

        for side in (-1, 1) if wings else ():
            wing = self.polygon(
                at((0, 0.6), (side * 0.2, 0.95), (side * 0.5, 1.15), (side * 0.42, 0.8), (side * 0.2, 0.55))
            )
            self.carved(wing, tone - 0.5, ramp)
            self.shade(wing & self.spokes(x, y + height * 0.55, 22), -1)
        body = self.polygon(at((-0.15, 0), (-0.08, 0.55), (-0.13, 0.76), (0.12, 0.76), (0.07, 0.55), (0.14, 0)))
        if arm:
            body |= self.stroke(at((arm * 0.08, 0.7), (arm * 0.24, 0.8), (arm * 0.28, 1.02)), 1 + (height > 18))
        self.carved(body | self.disc(x, y + height * 0.88, max(1.6, height * 0.085), height * 0.12), tone, ramp)
        self.shade(
            self.stroke(at((0.07, 0.7), (-0.04, 0.45), (-0.06, 0.04))) | self.stroke(at((0.03, 0.4), (0.04, 0.04))), -1
        )

    def rider(self, x, y, way, tone, ramp):
        def at(*points):
            return [(x + way * across, y + up) for across, up in points]

        horse = self.disc(x, y + 9, 7, 3.2) | self.stroke(at((4, 10), (7, 16), (10, 13)), 3)
        for limb in (
            ((-5, 8), (-6, 4), (-5, 0)),
            ((-3, 8), (-2, 0)),
            ((4, 8), (4, 0)),
            ((5, 8), (9, 6), (8, 3)),
            ((-6, 11), (-9, 9), (-9, 5)),
        ):
            horse |= self.stroke(at(*limb))
        self.carved(
            horse | self.box(x, y + 10, 4, 8) | self.disc(x, y + 20, 2) | self.stroke(at((0, 16), (4, 19), (5, 26))),
            tone,
            ramp,
        )

    def steps(self, x, width, count):
        for i in range(count):
            self.paint(self.box(x, i * 3, width - i * 6, 3), 3.5)
            self.paint(self.box(x, i * 3 + 2, width - i * 6, 1), 5.5)

    def mansard(self, x, y, width, height, top, ramp="zinc"):
        roof = self.raised(self.taper(x, y, width, height, top), 2.5, ramp, 3)
        self.shade(roof & self.rows_every(3) & ((self.x + self.y // 3 * 2) % 4 < 3), -0.5)
        self.shade(roof & ~shifted(roof, -7, 0), -1)
        self.shade(roof & ~shifted(roof, 4, 0), 0.5)
        self.raised(self.box(x, y + height - 2, top + 2, 2), 4, ramp)
