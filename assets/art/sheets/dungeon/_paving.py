"""Seamless stonework. A pattern is an array that numbers its stones, and `laid` shades one."""
import numpy as np

from kit import Picture, colour, mix


class Tones:
    """Colours from dark to light, with a half step between each two."""

    def __init__(self, names, stain=None, share=0):
        steps = [mix(name, stain, share * (1 - abs(i - 3) / 6)) if stain else name for i, name in enumerate(names.split())]
        halves = [each for a, b in zip(steps, steps[1:]) for each in (colour(a), mix(a, b, .5))]
        self.table = np.array(halves + [colour(steps[-1])], np.uint8)

    def index(self, level):
        return np.clip(np.rint(np.asarray(level) * 2).astype(int), 0, len(self.table) - 1)

    def __call__(self, level):
        return tuple(map(int, self.table[self.index(level)]))

    def picture(self, levels):
        return Picture.of(self.table[self.index(levels)])


def chance(seed):
    return np.random.RandomState(seed)


def clouds(width, height, size, seed):
    """Smooth noise from about -1 to 1, in patches `size` across."""
    fx, fy = np.meshgrid(np.fft.fftfreq(width), np.fft.fftfreq(height))
    spectrum = np.fft.fft2(chance(seed).randn(height, width)) * np.exp(-(fx ** 2 + fy ** 2) * size ** 2 * 2)
    field = np.fft.ifft2(spectrum).real
    return (field - field.mean()) / field.std() / 2


def courses(width, height, long, tall, shift=.5):
    x, y = np.meshgrid(np.arange(width), np.arange(height))
    return y // tall * 64 + (x + (y // tall * long * shift).astype(int)) % width // long


def flags(side, unit, seed):
    """Rectangles of mixed sizes."""
    count, random = side // unit, chance(seed)
    stones = np.zeros((count, count), int)
    for number, at in enumerate(random.permutation(count * count), 1):
        for wide, tall in [(2, 2), (3, 2), (2, 3)][random.randint(3):] + [(2, 2), (2, 1), (1, 2), (1, 1)]:
            place = np.ix_((at // count + np.arange(tall)) % count, (at % count + np.arange(wide)) % count)
            if not stones[place].any():
                stones[place] = number
                break
    return np.kron(stones, np.ones((unit, unit), int))


def cobbles(width, height, wide, tall, seed, jitter=.4, shear=0):
    """Irregular stones. With `shear`, the pattern repeats that much further left on each repeat downwards."""
    x, y = np.meshgrid(np.arange(width), np.arange(height))
    random, distances = chance(seed), []
    for row in range(height // tall):
        for column in range(width // wide):
            px = (column + row % 2 / 2 + random.uniform(-jitter, jitter)) * wide
            py = (row + .5 + random.uniform(-jitter, jitter)) * tall
            distances.append(np.min([(((x - px + turn * shear + width / 2) % width - width / 2) / wide) ** 2 +
                                     ((y - py - turn * height) / tall * .9) ** 2 for turn in (-1, 0, 1)], axis=0))
    return np.argmin(distances, axis=0)


def herringbone(side, unit):
    x, y = np.meshgrid(np.arange(side) // unit, np.arange(side) // unit)
    count, turn = side // unit, (x - y) % 4
    return (y - (turn == 2)) % count * count + (x - (turn == 1)) % count


def joints(stones, shear=0):
    below = np.vstack([stones[1:], np.roll(stones[:1], -shear, 1)])
    return (stones != np.roll(stones, -1, 1)) | (stones != below)


def laid(stones, level, seed, joint=1, vary=.35, wear=.5, shear=0):
    """Levels of tone: each stone has its own, a lit upper left edge, chipped corners and a dark joint."""
    height, width = stones.shape
    gaps = joints(stones, shear)
    own = level + np.rint(chance(seed).uniform(-vary, vary, stones.max() + 1) * 2)[stones] / 2
    above, left, below, right = (np.roll(gaps, by, axis) for by, axis in ((1, 0), (1, 1), (-1, 0), (-1, 1)))
    grain = clouds(width, height, 2, seed) * .5 + clouds(width, height, 7, seed + 1)
    levels = own - .5 * (grain > 1.25 - wear) + .5 * ((above | left) & (grain < .25))
    chipped = (above | below) & (left | right) & (grain > .4 - wear)
    return np.where(gaps | chipped, np.minimum(own, level) - joint + .5 * (grain < -.45), levels)


def cracked(levels, count, seed):
    height, width = levels.shape
    random = chance(seed)
    for _ in range(count):
        x, y, lean = random.randint(width), random.randint(height), random.choice((-1, 1))
        for _ in range(random.randint(4, 10)):
            levels[y % height, x % width] -= .5 + .5 * (random.rand() < .5)
            x, y = x + lean * (random.rand() < .6), y + (random.rand() < .75)
    return levels
