"""A pen that wobbles and a brush that runs dry. Every stroke is seeded, so a rebuild draws the same sheet."""
import math
import random

import numpy as np
from kit import Picture, grid
from kit.picture import shifted
from PIL import Image

# Red ink is kept for what hurts.
DEEP, SHADE, BODY, LIGHT, GLOW = (f"red{step}" for step in range(5))


def noise(width, height, grain, seed, stretch=1):
    """Smooth values from 0 to 1, in blobs about `grain` pixels tall and `stretch` times as wide."""
    size = (int(height / grain) + 2, int(width / grain / stretch) + 2)
    coarse = np.random.RandomState(seed).rand(*size).astype(np.float32)
    return np.array(Image.fromarray(coarse, "F").resize((width, height), Image.BILINEAR))


def grown(mask, times=1):
    for _ in range(times):
        mask = mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)
    return mask


def rim(mask, depth=1):
    return mask & grown(~mask, depth)


class Pen:
    def __init__(self, picture, paint, seed, wobble=.6):
        self.picture, self.paint, self.wobble, self.luck = picture, paint, wobble, random.Random(seed)

    def shaken(self, points, every=7):
        out = []
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            parts = max(1, int(math.hypot(x1 - x0, y1 - y0) / every))
            out += [(x0 + (x1 - x0) * i / parts, y0 + (y1 - y0) * i / parts) for i in range(parts)]
        return [(x + self.luck.uniform(-1, 1) * self.wobble, y + self.luck.uniform(-1, 1) * self.wobble)
                for x, y in out + points[-1:]]

    def line(self, points, width=1, paint=None):
        self.picture.line(self.shaken(list(points)), paint or self.paint, width)
        return self

    def shape(self, points, fill=None, width=1):
        points = self.shaken(points + points[:1])
        if fill:
            self.picture.polygon(points, fill)
        self.picture.line(points + points[:1], self.paint, width)
        return self

    def box(self, x, y, width, height, fill=None, over=2):
        """Four strokes that overshoot their corners, as a quick hand's do."""
        if fill:
            self.picture.rect(x, y, width, height, fill)
        for row in (y, y + height):
            self.line([(x - over, row), (x + width + over, row)])
        for column in (x, x + width):
            self.line([(column, y - over), (column, y + height + over)])
        return self

    def ring(self, x, y, radius, fill=None, width=1, squash=1):
        count = max(10, int(radius * 1.6))
        turns = [2 * math.pi * i / count for i in range(count)]
        return self.shape([(x + radius * math.cos(t), y + radius * squash * math.sin(t)) for t in turns], fill, width)


def hatch(picture, mask, paint, every=3, slope=1, seed=0, cover=.75):
    """Slanting strokes over a mask, broken where the pen ran dry."""
    x, y = picture.coordinates()
    wet = noise(picture.width, picture.height, 3, seed) < cover
    return picture.fill(mask & ((x + slope * y) % every == 0) & wet, paint)


def blot(size, radius, seed, paint="ink0", ragged=.5):
    picture = Picture(size, size)
    x, y = picture.coordinates()
    away = np.hypot(x + .5 - size / 2, y + .5 - size / 2)
    return picture.fill(away < radius * (1 + ragged * (2 * noise(size, size, 2.5, seed) - 1)), paint)


def icons(table, ink="ink0", paper="ink8"):
    columns = zip(*(row.split() for row in table.strip().splitlines()))
    return [grid(" ".join(rows), f"k={ink} w={paper}") for rows in columns]
