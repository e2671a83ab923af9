"""Walls. A wall's tile is drawn half a tile higher than the others: its face fills the lowest 12 pixels of
the cell, and its top overhangs the cell behind by 4."""
import numpy as np

from kit import Picture
from kit.picture import shifted

from ._blobs import STRIP, TILE, atlas, inset, through
from ._paving import clouds, cobbles, courses, cracked, laid

FACE = 12


def ashlar(seed):
    return cracked(laid(courses(STRIP, FACE, 16, 6), 3.5, seed, joint=2, vary=.6), 4, seed)


def bricks(seed):
    return laid(courses(STRIP, FACE, 8, 4), 3.5, seed, joint=2, vary=.7)


def rubble(seed):
    return laid(cobbles(STRIP, FACE, 8, 6, seed, .3), 3.5, seed, joint=2, vary=.7)


def crag(seed):
    stones = cobbles(STRIP, FACE, 5, 12, seed, .45)
    return laid(stones, 3, seed, joint=1.5, vary=.8) + (np.roll(stones, 2, 1) != stones) * .5


def planks(seed):
    levels = laid(courses(STRIP, FACE, 4, FACE), 3.5, seed, joint=2, vary=.6)
    levels[7], levels[8] = 4.5, 2
    return levels


def glazed(seed):
    levels = laid(courses(STRIP, FACE, 4, 4, 0), 4, seed, joint=1.5, wear=.1)
    levels[4:7] -= 1.5 * (np.arange(STRIP) // 4 % 2)
    return levels


def panels(seed):
    """Sunken, between fluted pilasters."""
    levels = np.full((FACE, STRIP), 3.5) - .5 * (clouds(STRIP, FACE, 2, seed) > .5)
    for x in range(0, STRIP, TILE):
        levels[2:8, x + 4:x + 13] -= 1
        levels[2, x + 4:x + 13] = levels[2:8, x + 4] = 1.5
        levels[8, x + 4:x + 14] = levels[2:8, x + 13] = 4.5
        levels[:, x], levels[:, x + 1] = 5, 2.5
    levels[9], levels[10] = 5, 3.5
    return levels


def plates(seed):
    levels = laid(courses(STRIP, FACE, 16, FACE), 3, seed, joint=2)
    for y in (2, 8):
        for x in (2, 12):
            levels[y, x::TILE], levels[y + 1, x::TILE] = 5.5, 1.5
    return levels


def walls(tones, face, deep, rough=0, growth=None):
    """Two atlases: with rock behind the coping, in the colours `deep`, and with a capstone, for walls that stand free.
    `face` is in levels of `tones`, and `growth` is moss."""
    bedrock = laid(cobbles(STRIP, TILE, 10, 8, 5, shear=TILE), 1, 5, joint=1, wear=.3, shear=TILE)
    grain = clouds(STRIP, TILE, 2.5, 9)
    shading = np.array([-1.5, -.5, 0, 0, 0, 0, 0, 0, -.5, -.5, -.5, -1.5])

    def paint(corner, free):
        top = corner.filled(0, 4) & corner.filled(0, -4)
        top = corner.worn(top, 3, rough) if rough else corner.worn(top, 1, 0)
        drop = np.full(top.shape, -1)
        for depth in reversed(range(FACE)):
            drop[shifted(top, 0, depth + 1) & ~top] = depth
        front = drop >= 0
        levels = face[drop, corner.along] + shading[drop]
        levels += .5 * ~shifted(front, 2, 0) - 1 * ~shifted(front, -2, 0)
        picture = through(tones.picture(levels), front)

        inner = inset(top, 4)
        coping = 5 - .5 * (corner.texture(grain) > .2)
        breaks = corner.waves((7, 3), (-2, 6), (9, 13)) > .45 if rough else (corner.x % TILE == 1) | (corner.y % TILE == 7)
        coping += 1 * ~(shifted(top, 2, 0) & shifted(top, 0, 2) & shifted(top, 0, -1)) - 1.5 * breaks
        coping[inset(top, 3)] = 4 if free else 3
        picture.paste(through(tones.picture(coping), top))
        core = tones.picture(corner.texture(bedrock) / 2 + 4) if free else deep.picture(corner.texture(bedrock))
        picture.paste(through(core, inner))
        if growth:
            lush = corner.waves((1, 5), (3, -1), (6, 2)) + corner.texture(grain) * .5
            hanging = front & (drop < (lush - .05) * 9 + corner.along * 7 % 3)
            picture.paste(through(growth.picture(2.5 - drop / 5 + corner.along % 2 / 2), hanging & (lush > .05)))
            picture.paste(through(growth.picture(coping - 1.5), top & (free | ~inner) & (lush > .05)))
        whole = top | front
        return picture.fill(whole & ~inset(whole), "stone0")

    return [atlas(lambda corner: paint(corner, free)) for free in (False, True)]


def _round(tones, halves, flutes=0):
    """Something that stands alone in its cell. `halves` is half its width on each row."""
    picture = Picture(20, len(halves) + 2)
    x, y = picture.coordinates()
    across = (x - 9.5) / np.array([.1, *halves, .1])[:, None]
    levels = 4.6 - 2.1 * abs(across + .45) ** 1.4 - flutes * (x % 3 == 0) - .5 * (clouds(20, picture.height, 2, 3) > .45)
    return through(tones.picture(levels), abs(across) < 1)


def column(tones, broken):
    picture = Picture(20, 32).rect(2, 19, 16, 7, tones(4.5)).rect(2, 26, 16, 5, tones(3)).rect(2, 25, 16, 1, tones(5.5))
    picture.rect(16, 26, 2, 5, tones(2)).ellipse(3, 18, 14, 8, tones(2)).ellipse(3, 17, 14, 8, tones(4))
    if broken:
        picture.paste(_round(tones, [6] * 9 + [5, 3], .8), 0, 11).ellipse(4, 8, 12, 7, tones(5.5))
        picture.polygon([(4, 11), (5, 5), (8, 7), (10, 10)], tones(5)).line([(9, 10), (12, 12), (12, 16)], tones(2))
    else:
        picture.paste(_round(tones, [6] * 13 + [5, 3], .8), 0, 7).rect(4, 10, 12, 2, tones(2))
        picture.rect(2, 1, 16, 6, tones(5)).bevel(tones(6), tones(5.5), tones(5)).rect(2, 7, 16, 3, tones(3.5)).rect(16, 7, 2, 3, tones(2.5))
    return picture.outline("stone0")


def stalagmite(tones, tall):
    halves = [1.2 + 7.3 * (row / tall) ** .9 + .7 * np.sin(row * 1.3) * row / tall for row in range(tall)] + [8.4, 8, 7, 4.5]
    return Picture(20, 32).paste(_round(tones, halves, .4), 0, 26 - tall).outline("stone0")


def shadows():
    def paint(corner):
        picture = corner.blank().fill(corner.filled(-1, 0) | corner.filled(5, 6) | corner.filled(0, 6), "stone0/60")
        return picture.fill(corner.filled(3, 3) | corner.filled(0, 3) | corner.filled(3, 0), "stone0/130")

    return atlas(paint)
