"""Walls. A wall's tile is drawn half a tile higher than the others: its face fills the lowest 12 pixels of
the cell, and its top overhangs the cell behind by 4."""
import numpy as np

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
    """`face` is in levels of `tones`. `deep` colours the rock behind the coping, and `growth` is moss."""
    bedrock = laid(cobbles(STRIP, TILE, 10, 8, 5, shear=TILE), 1, 5, joint=.5, wear=.3, shear=TILE)
    grain = clouds(STRIP, TILE, 2.5, 9)
    shading = np.array([-1.5, -.5, 0, 0, 0, 0, 0, 0, -.5, -.5, -.5, -1.5])

    def paint(corner):
        top = corner.filled(0, 4) & corner.filled(0, -4)
        top = corner.worn(top, 2, rough) if rough else corner.worn(top, 1, 0)
        drop = np.full(top.shape, -1)
        for depth in reversed(range(FACE)):
            drop[shifted(top, 0, depth + 1) & ~top] = depth
        front = drop >= 0
        levels = face[drop, corner.along] + shading[drop]
        levels += .5 * ~shifted(front, 2, 0) - 1 * ~shifted(front, -2, 0)
        picture = through(tones.picture(levels), front)

        inner = inset(top, 4)
        coping = 4.5 - .5 * (corner.texture(grain) > .2)
        breaks = corner.waves((7, 3), (-2, 6), (9, 13)) > .45 if rough else (corner.x % TILE == 1) | (corner.y % TILE == 7)
        coping += 1 * ~(shifted(top, 2, 0) & shifted(top, 0, 2) & shifted(top, 0, -1)) - 1.5 * breaks
        coping[inset(top, 3)] = 2.5
        picture.paste(through(tones.picture(coping), top))
        picture.paste(through(deep.picture(corner.texture(bedrock)), inner))
        if growth:
            lush = corner.waves((1, 5), (3, -1), (6, 2)) + corner.texture(grain) * .5
            hanging = front & (drop < (lush - .05) * 9 + corner.along * 7 % 3)
            picture.paste(through(growth.picture(2.5 - drop / 5 + corner.along % 2 / 2), hanging & (lush > .05)))
            picture.paste(through(growth.picture(coping - 1.5), top & ~inner & (lush > .05)))
        whole = top | front
        return picture.fill(whole & ~inset(whole), "stone0")

    return atlas(paint)


def shadows():
    def paint(corner):
        picture = corner.blank().fill(corner.filled(-1, 0) | corner.filled(5, 6) | corner.filled(0, 6), "stone0/50")
        return picture.fill(corner.filled(3, 3) | corner.filled(0, 3) | corner.filled(3, 0), "stone0/105")

    return atlas(paint)
