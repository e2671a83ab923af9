"""Creatures are modelled from balls, limbs and shards, so that they can be drawn facing any way under one light.

A model's x is forwards, y is to its side and z is up, in pixels from the ground under its middle. A skin is a
list of colours from dark to light.
"""
import numpy as np

from kit import Picture, colour
from kit.picture import shifted

TILT = np.radians(42)  # of the eye above the horizon
LIGHT = np.array([-.5, -.62, .6])  # towards it: right, down, and out of the picture
FACINGS = (-90, -45, 0, 45, 90)  # from away to towards us; the game mirrors them for the left


def skin(ramp, *steps):
    return [f"{ramp}{step}" for step in steps]


def _turn(degrees, a, b):
    matrix, angle = np.eye(3), np.radians(degrees)
    matrix[[a, a, b, b], [a, b, a, b]] = np.cos(angle), -np.sin(angle), np.sin(angle), np.cos(angle)
    return matrix


class Model:
    def __init__(self, side, facing, ground):
        """`ground` is the row of the picture that the model stands on."""
        self.picture, self.depth = Picture(side, side), np.full((side, side), -1e3)
        self.shaded = np.zeros((side, side, 4), np.uint8)  # each pixel's darkest colour, for creases
        x, y = self.picture.coordinates()
        self.x, self.y = x + .5, y + .5
        eye = np.array([[1, 0, 0], [0, np.sin(TILT), -np.cos(TILT)], [0, np.cos(TILT), np.sin(TILT)]])
        self.standing = eye @ _turn(facing, 0, 1), np.array([side / 2, ground, 0])
        self.pose()

    def pose(self, at=(0, 0, 0), pitch=0, roll=0, yaw=0):
        """Moves and turns all that is added from here on. A pitch above 0 raises the nose."""
        matrix, origin = self.standing
        self.matrix = matrix @ _turn(yaw, 0, 1) @ _turn(pitch, 0, 2) @ _turn(roll, 1, 2)
        self.origin = origin + matrix @ at
        return self

    def _seen(self, point):
        return self.origin + self.matrix @ point

    def unposed(self, point):
        """A point of the posed body, as the model at rest would name it: where a leg joins on."""
        return np.linalg.solve(self.standing[0], self._seen(point) - self.standing[1])

    def _near(self, points, reach):
        """Narrows the work to the pixels that a part can cover, and gives their x and y."""
        low, high = np.min(points, 0) - reach, np.max(points, 0) + reach + 1
        self.window = np.s_[max(int(low[1]), 0):max(int(high[1]), 0), max(int(low[0]), 0):max(int(high[0]), 0)]
        return self.x[self.window], self.y[self.window]

    def _paint(self, inside, depth, lit, colours):
        inside = inside & (depth > self.depth[self.window])
        table = np.array([colour(each) for each in colours], np.uint8)
        steps = np.clip(((lit * .5 + .42) ** 2 * 1.25 * len(table)).astype(int), 0, len(table) - 1)
        self.picture.pixels[self.window][inside] = table[np.broadcast_to(steps, inside.shape)[inside]]
        self.shaded[self.window][inside], self.depth[self.window][inside] = table[0], depth[inside]

    def ball(self, at, radii, colours):
        centre, inverse = self._seen(at), np.linalg.inv(self.matrix * radii)
        x, y = self._near([centre], np.max(radii))
        form, dx, dy = inverse.T @ inverse, x - centre[0], y - centre[1]
        half = form[0, 2] * dx + form[1, 2] * dy
        square = half ** 2 - form[2, 2] * (form[0, 0] * dx ** 2 + 2 * form[0, 1] * dx * dy + form[1, 1] * dy ** 2 - 1)
        dz = (np.sqrt(np.maximum(square, 0)) - half) / form[2, 2]
        normal = np.stack([dx, dy, dz], -1) @ form
        self._paint(square >= 0, centre[2] + dz, normal @ LIGHT / (np.linalg.norm(normal, axis=-1) + 1e-9), colours)
        return self

    def limb(self, points, radii, colours):
        """Through the points, with a radius at each."""
        for a, b, thick, thin in zip(points, points[1:], radii, radii[1:]):
            a, b = self._seen(a), self._seen(b)
            span, (x, y) = b - a, self._near([a, b], max(thick, thin))
            share = np.clip(((x - a[0]) * span[0] + (y - a[1]) * span[1]) / (span[:2] @ span[:2] + 1e-6), 0, 1)
            dx, dy, radius = x - a[0] - share * span[0], y - a[1] - share * span[1], thick + share * (thin - thick)
            square = radius ** 2 - dx ** 2 - dy ** 2
            dz = np.sqrt(np.maximum(square, 0))
            self._paint(square >= 0, a[2] + share * span[2] + dz, np.stack([dx, dy, dz], -1) @ LIGHT / radius, colours)
        return self

    def _facet(self, a, b, c, colours):
        normal = np.cross(b - a, c - a)
        if normal[2] > -1e-6:  # it faces away
            return
        x, y = self._near([a, b, c], 0)
        sides = [((q[0] - p[0]) * (y - p[1]) - (q[1] - p[1]) * (x - p[0])) * normal[2] >= 0
                 for p, q in ((a, b), (b, c), (c, a))]
        depth = a[2] - (normal[0] * (x - a[0]) + normal[1] * (y - a[1])) / normal[2]
        self._paint(np.all(sides, 0), depth, -normal @ LIGHT / np.linalg.norm(normal), colours)

    def shard(self, root, tip, radius, colours, shoulder=.62):
        """A crystal of five sides."""
        root, tip = np.array(root, float), np.array(tip, float)
        axis = (tip - root) / np.linalg.norm(tip - root)
        across = np.cross(axis, (.31, .9, .13))
        across *= radius / np.linalg.norm(across)
        ring = [across * np.cos(turn) + np.cross(axis, across) * np.sin(turn) for turn in np.arange(6) * 2 * np.pi / 5]
        low, high = [self._seen(root + out * .75) for out in ring], [self._seen(root + (tip - root) * shoulder + out) for out in ring]
        for i in range(5):
            for corners in ((low[i], low[i + 1], high[i]), (low[i + 1], high[i + 1], high[i]), (high[i], high[i + 1], self._seen(tip))):
                self._facet(*corners, colours)
        return self

    def finished(self, crease=2.6):
        """With a dark line wherever one part passes behind another, and an outline."""
        behind = np.any([shifted(self.depth + 1e3, dx, dy) - 1e3 > self.depth + crease
                         for dx, dy in ((1, 0), (-1, 0), (0, 1))], axis=0) & self.picture.mask()
        self.picture.pixels[behind] = self.shaded[behind]
        return self.picture.outline()


def add_facings(sheet, tag, build, poses, ticks, side, ground, eyes=()):
    """Adds TAG0 to TAG4. `build` takes a model and a pose. What has the colours of `eyes` shines in the dark."""
    for number, facing in enumerate(FACINGS):
        frames = []
        for pose in poses:
            model = Model(side, facing, ground)
            build(model, **pose)
            frames.append(model.finished())
        sheet.add(f"{tag}{number}", frames, ticks)
        if eyes:
            sheet.add(f"{tag}{number}_eyes", [frame.copy().fill(~frame.mask(*eyes), None) for frame in frames], ticks)


def add_icon(sheet, tag, frame=0):
    """A frame without its margins, for lists."""
    picture = sheet.animations[tag][frame][0]
    left, top, right, bottom = picture.image().getbbox()
    sheet.add("icon", picture.crop(left, top, right - left, bottom - top))


def strides(count, **pose):
    return [dict(pose, gait=2 * np.pi * i / count) for i in range(count)]
