"""Floors, and what spreads over them."""
import numpy as np

from kit import Picture
from kit.picture import shifted

from ._blobs import STRIP, TILE, atlas, inset, through
from ._paving import Tones, chance, clouds, cobbles, courses, cracked, flags, herringbone, joints, laid

SIDE = 128  # a floor repeats after this


def overgrown(picture, stones, growth, share, seed):
    """Moss, which starts in the joints."""
    lush = clouds(SIDE, SIDE, 14, seed) + clouds(SIDE, SIDE, 2, seed) * .35 + share - 1
    gaps = joints(stones)
    near = gaps | np.roll(gaps, 1, 0) | np.roll(gaps, -1, 1)
    return picture.fill(gaps & (lush > -.3), growth(1.5)).fill(near & (lush > .1), growth(2))


def paved(tones, stones, seed, growth=None, share=.6, **style):
    picture = tones.picture(cracked(laid(stones, 3, seed, **style), 22, seed))
    return overgrown(picture, stones, growth, share, seed) if growth else picture


def flagstones(tones, growth=None):
    return paved(tones, flags(SIDE, 8, 3), 3, growth)


def slabs(tones, growth=None):
    return paved(tones, courses(SIDE, SIDE, 32, 16), 4, growth, wear=.4)


def setts(tones, growth=None):
    return paved(tones, cobbles(SIDE, SIDE, 8, 8, 6, .25), 6, growth)


def basalt(tones, growth=None):
    return paved(tones, cobbles(SIDE, SIDE, 16, 16, 8, .12), 8, growth, share=.35)


def brickwork(tones, growth=None):
    return paved(tones, herringbone(SIDE, 4), 7, growth)


def earth(tones, growth=None):
    height = clouds(SIDE, SIDE, 13, 2) + clouds(SIDE, SIDE, 3, 3) * .22
    terrace = np.digitize(height, (-.45, .3))
    levels = 2.5 + (terrace > 0) * .5 - .5 * (terrace < np.roll(terrace, 1, 0)) + .5 * (terrace > np.roll(terrace, 1, 0))
    stones = cobbles(SIDE, SIDE, 10, 8, 2)
    bare = np.array([height[stones == each].mean() > .3 for each in range(stones.max() + 1)])[stones]
    levels = np.where(bare, laid(stones, 3.5, 2), levels)
    for x, y, wide in chance(4).randint(0, SIDE - 3, (110, 3)):
        levels[y, x:x + 1 + wide % 2] += .5
        levels[y + 1, x:x + 1 + wide % 2] -= .5
    picture = tones.picture(levels)
    return overgrown(picture, stones * bare, growth, .6, 5) if growth else picture


def boards(tones):
    stones = courses(SIDE, SIDE, 32, 8, .375)
    streaks = np.repeat(clouds(SIDE // 8, SIDE, 1, 2), 8, 1)
    levels = laid(stones, 3, 9, joint=1.5, wear=.1) - .5 * (np.roll(streaks, 3, 1) > .45)
    ends = (stones != np.roll(stones, 3, 1)) & (stones == np.roll(stones, 2, 1))
    levels[ends & (np.arange(SIDE)[:, None] % 4 == 1)] = 1.5
    return tones.picture(levels)


def _tiled(tones, inlay, unit, motif, under):
    """Square tiles, some of them lost. `motif` says by x and y from a tile's middle where the inlay is."""
    stones = courses(SIDE, SIDE, unit, unit, 0)
    x, y = np.meshgrid(np.arange(SIDE), np.arange(SIDE))
    levels = cracked(laid(stones, 3.5, 11, vary=.3, wear=.35), 26, 11)
    marked = motif(abs(x % TILE - 7), abs(y % TILE - 7), (x // unit + y // unit) % 2 == 1) & ~joints(stones)
    picture = tones.picture(levels).paste(through(inlay.picture(levels - .5), marked))
    lost = (clouds(SIDE, SIDE, 9, 12) + clouds(SIDE, SIDE, 3, 13) * .3 > 1.05) & under
    picture.paste(through(tones.picture(2.5 - .5 * (clouds(SIDE, SIDE, 1, 1) > .2) - ~np.roll(lost, 1, 0)), lost))
    return picture


def mosaic(tones, inlay):
    return _tiled(tones, inlay, 16, lambda x, y, odd: odd & ((x + y == 5) | (x + y < 2)) | (x + y > 11), True)


def chequer(tones, inlay):
    return _tiled(tones, inlay, 16, lambda x, y, odd: odd, False)


def small_tiles(tones, inlay):
    return _tiled(tones, inlay, 8, lambda x, y, odd: odd, True)


def grating(tones, inlay):
    return _tiled(tones, inlay, 16, lambda x, y, odd: (x == 5) & (y == 5) | odd & (x < 4) & (y < 4) & (y % 2 == 1), False)


def runes(tones, inlay):
    return _tiled(tones, inlay, 16, lambda x, y, odd: np.where(odd, abs(np.hypot(x, y) - 4.2) < .6, x + y < 2), True)


def moss(tones):
    grain, tufts = clouds(STRIP, TILE, 4, 3), chance(5).rand(TILE, STRIP) < .045

    def paint(corner):
        mask = corner.worn(corner.filled(), 5, .42)
        blades = corner.texture(tufts)
        levels = 2 + .5 * (corner.texture(grain) > .1) + .5 * (blades | shifted(blades, 0, -1)) - .5 * shifted(blades, 0, 1)
        picture = corner.blank().fill(shifted(mask, 0, 1), "stone0/70")
        mask = mask | shifted(mask, 0, -1) & (corner.along % 3 == 0)
        return picture.paste(through(tones.picture(levels + .5 * ~shifted(mask, 0, 1)), mask))

    return atlas(paint)


def _basin(corner, tones, rough, depth):
    """A hollow with a kerb, and its far bank in view. Gives the picture and where the liquid lies."""
    mask = corner.worn(corner.filled(), 3 if rough else 1, rough)
    kerb = ~inset(~mask, 2) & ~mask
    breaks = (corner.x % 8 == 3) & (corner.y % 8 > 4) | (corner.y % 8 == 3) & (corner.x % 8 > 4)
    picture = through(tones.picture(4 + 1 * ~inset(~mask) - 1.5 * breaks), kerb)
    liquid = mask & shifted(mask, 0, depth) & inset(mask)
    bank = 2 - 1 * (corner.along % 8 == 3) - .5 * shifted(mask, 0, depth - 1)
    return picture.paste(through(tones.picture(bank), mask)).fill(mask & ~inset(mask) & shifted(mask, 0, depth), tones(.5)), liquid


def water(tones, stone, rough, frames=6):
    def paint(corner, phase):
        picture, liquid = _basin(corner, stone, rough, 4)
        swell = corner.waves((2, 10), (-3, 13), (5, 17), phase=phase)
        levels = 2 + .5 * (swell > .25) + 1 * (swell > .8) - .5 * ~(shifted(liquid, 0, 3) & shifted(liquid, 2, 0))
        levels[~inset(liquid) & (corner.waves((5, 5), (-3, 9), phase=phase) > -.2)] = 4
        return picture.paste(through(tones.picture(levels), liquid))

    return [atlas(lambda corner: paint(corner, 2 * np.pi * frame / frames)) for frame in range(frames)]


def embers(frames=4):
    heat, soot = Tones("wood0 red0 fire0 fire1 fire2 fire3"), Tones("stone0 stone0 wood0 brick0 brick1 brick2")
    coals = cobbles(STRIP, TILE, 9, 8, 4, shear=TILE)
    gaps, own = joints(coals, TILE), chance(2).rand(coals.max() + 1)[coals]

    def paint(corner, phase):
        picture, bed = _basin(corner, soot, .2, 2)
        glow = corner.waves((1, 5), (3, -1), phase=phase)
        levels = np.where(corner.texture(gaps), 3.5 + glow * 1.2, corner.texture(own) * 1.2 + .4 + glow * .5)
        return picture.paste(through(heat.picture(levels), bed))

    return [atlas(lambda corner: paint(corner, 2 * np.pi * frame / frames)) for frame in range(frames)]


def webs():
    cells = cobbles(STRIP, TILE, 16, 16, 7, .3, shear=TILE)
    fine = joints(cobbles(STRIP, TILE, 7, 5, 3, .45, shear=TILE), TILE)

    def paint(corner):
        mask = corner.worn(corner.filled(), 4, .3)
        picture = corner.blank().fill(mask, "zinc5/34").fill(mask & corner.texture(fine), "zinc5/95")
        return picture.fill(mask & (corner.texture(joints(cells, TILE)) | ~inset(mask)), "zinc6/150")

    return atlas(paint)
