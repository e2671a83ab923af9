"""A picture to paint on, in whole pixels and without smoothing. Painting changes it and returns it, so that
calls chain; the methods under "Copies" leave it alone. Whatever falls outside is cut off."""
import numpy as np
from PIL import Image, ImageDraw

from .palette import colour

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 + 1 / 32


def shifted(mask, dx, dy):
    """A mask moved by dx and dy."""
    height, width = mask.shape
    pad = max(abs(dx), abs(dy))
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


class Picture:
    def __init__(self, width, height, fill=None):
        self.pixels = np.full((height, width, 4), colour(fill), np.uint8)

    @classmethod
    def of(cls, pixels):
        picture = cls(0, 0)
        picture.pixels = np.array(pixels, np.uint8)
        return picture

    @property
    def width(self):
        return self.pixels.shape[1]

    @property
    def height(self):
        return self.pixels.shape[0]

    def image(self):
        return Image.fromarray(self.pixels, "RGBA")

    # ---- Masks: arrays of truth, indexed [y, x]

    def mask(self, *colours):
        """Where the picture has one of these colours; with none, where it has any."""
        if not colours:
            return self.pixels[..., 3] > 0
        return np.any([(self.pixels == colour(each)).all(axis=2) for each in colours], axis=0)

    def coordinates(self):
        """Every pixel's x and y, to make masks from."""
        return np.meshgrid(np.arange(self.width), np.arange(self.height))

    def dither(self, share):
        """An ordered pattern that covers a share of the pixels. The share may be an array."""
        x, y = self.coordinates()
        return BAYER[y % 4, x % 4] < share

    def _shape(self, method, points, **options):
        stencil = Image.new("1", (self.width, self.height))
        getattr(ImageDraw.Draw(stencil), method)([(round(x), round(y)) for x, y in points], fill=1, **options)
        return np.array(stencil)

    # ---- Painting. It replaces pixels, so None erases.

    def fill(self, mask, paint):
        self.pixels[mask] = colour(paint)
        return self

    def rect(self, x, y, width, height, paint):
        x, y, right, bottom = (max(0, round(value)) for value in (x, y, x + width, y + height))
        self.pixels[y:bottom, x:right] = colour(paint)
        return self

    def dot(self, x, y, paint):
        return self.rect(round(x), round(y), 1, 1, paint)

    def line(self, points, paint, width=1):
        return self.fill(self._shape("line", points, width=width), paint)

    def polygon(self, points, paint):
        return self.fill(self._shape("polygon", points), paint)

    def ellipse(self, x, y, width, height, paint):
        """The ellipse that fits this rectangle."""
        px, py = self.coordinates()
        return self.fill(((px + 0.5 - x) * 2 / width - 1) ** 2 + ((py + 0.5 - y) * 2 / height - 1) ** 2 <= 1, paint)

    def paste(self, other, x=0, y=0):
        """Lays another picture over this one, blending where it is half clear."""
        x, y = round(x), round(y)
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + other.width, self.width), min(y + other.height, self.height)
        if left < right and top < bottom:
            under = self.pixels[top:bottom, left:right]
            over = other.pixels[top - y : bottom - y, left - x : right - x]
            under[:] = Image.alpha_composite(Image.fromarray(under, "RGBA"), Image.fromarray(over, "RGBA"))
        return self

    def outline(self, paint="dusk0"):
        """A line round the outside; leave a clear pixel of margin for it."""
        mask = self.mask()
        near = shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)
        return self.fill(near & ~mask, paint)

    def bevel(self, light, shade, *colours):
        """Lights the top and left edges of what has these colours, and shades the bottom and right."""
        mask = self.mask(*colours)
        self.fill(mask & ~(shifted(mask, -1, 0) & shifted(mask, 0, -1)), shade)
        return self.fill(mask & ~(shifted(mask, 1, 0) & shifted(mask, 0, 1)), light)

    # ---- Copies

    def copy(self):
        return Picture.of(self.pixels)

    def crop(self, x, y, width, height):
        """It may reach outside, which adds a margin."""
        return Picture(width, height).paste(self, -x, -y)

    def flipped(self):
        return Picture.of(self.pixels[:, ::-1])

    def upside_down(self):
        return Picture.of(self.pixels[::-1])

    def turned(self, degrees):
        """Clockwise about its middle, at the same size."""
        return Picture.of(self.image().rotate(-degrees, Image.NEAREST))

    def resized(self, width, height):
        return Picture.of(self.image().resize((width, height), Image.NEAREST))

    def rolled(self, dx, dy=0):
        """Moved, with what leaves one side coming in at the other."""
        return Picture.of(np.roll(self.pixels, (dy, dx), (0, 1)))

    def recoloured(self, change):
        """`change` is a dictionary of colours, or a function from one colour to another."""
        if isinstance(change, dict):
            table = {colour(old): new for old, new in change.items()}
            return self.recoloured(lambda old: table.get(old, old))
        used, where = np.unique(np.ascontiguousarray(self.pixels).view(np.uint32), return_inverse=True)
        olds = [tuple(map(int, old)) for old in used.view(np.uint8).reshape(-1, 4)]
        news = np.array([colour(change(old)) if old[3] else old for old in olds], np.uint8)
        return Picture.of(news[where].reshape(self.pixels.shape))
