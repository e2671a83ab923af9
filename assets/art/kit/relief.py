"""Shading a flat shape as if it were round."""
import numpy as np

from .picture import Picture, shifted


def blurred(values):
    padded = np.pad(values, 1, "edge")
    return sum(np.roll(padded, (dy, dx), (0, 1)) for dx in (-1, 0, 1) for dy in (-1, 0, 1))[1:-1, 1:-1] / 9


def rounded(shape, tones, depth=3):
    """`shape` in `tones`, from dark to light, swelling for `depth` pixels from its edge."""
    mask = shape.mask()
    inside, distance = mask, np.zeros(mask.shape)
    for ring in range(depth):
        distance += inside
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1)] + [(1, 1), (-1, 1), (1, -1), (-1, -1)] * (ring % 2)
        inside = np.all([inside] + [shifted(inside, dx, dy) for dx, dy in steps], axis=0)
    down, across = np.gradient(blurred(blurred(depth * np.sqrt(1 - (1 - distance / depth) ** 2))))
    light = np.clip(0.56 + (across * 0.55 + down * 0.75) * 0.62, 0, 0.999)
    picture = Picture(shape.width, shape.height)
    for index, tone in enumerate(tones):
        picture.fill(mask & (light * len(tones) >= index), tone)
    return picture
