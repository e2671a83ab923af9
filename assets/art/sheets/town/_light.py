"""The light of each theme. Scenery is painted once, in the palette, and each theme's sheet is that painting
under its own light and through its own haze."""
from dataclasses import dataclass, replace

from kit import colour, mix

# Painted where a window or a lamp is lit after dark. By day they are glass.
GLOW, GLOW_DIM = "violet4", "violet3"


def darkness(paint):
    red, green, blue, _ = colour(paint)
    return 1 - (red * 0.3 + green * 0.6 + blue * 0.1) / 255


@dataclass
class Light:
    haze: object  # what distance fades to
    mist: str  # and what its dark things fade to, which keeps them from turning muddy
    veil: object  # what the wall behind the play fades to
    sun: tuple  # the share of red, green and blue that lit surfaces keep
    shadow: str  # what dark surfaces lean to
    sky: tuple = ()  # from the zenith to the horizon
    cloud: tuple = ()  # four tones, from lit to shaded
    lamps: bool = False
    dark: bool = False

    def shine(self, paint, strength=1.0):
        red, green, blue, alpha = colour(paint)
        lit = tuple(round(value * (1 + (share - 1) * strength)) for value, share in zip((red, green, blue), self.sun))
        return (*mix((*lit, 255), self.shadow, darkness(paint) * 0.2 * strength)[:3], alpha)

    def on(self, picture, fade=0.0, towards=None, strength=1.0, calm=0.0):
        """`calm` fades what is dark or lit further still, which leaves black and bright to the play."""

        def change(paint):
            if paint in (colour(GLOW), colour(GLOW_DIM)):
                bright = paint == colour(GLOW)
                if self.lamps:
                    return mix("crust5" if bright else "crust4", towards or self.haze, fade * 0.55 + calm)
                paint = colour("zinc3" if bright else "zinc2")
            far = towards or mix(self.haze, self.mist, min(1, darkness(paint) ** 2 * 1.6) * (1 - fade**3))
            return (*mix(self.shine(paint, strength), far, fade + calm * darkness(paint) ** 2)[:3], paint[3])

        return picture.recoloured(change)

    def solid(self, picture):
        return self.on(picture, strength=0.62 if self.dark else 0.8)

    def footing(self, picture):
        """The top of a solid stays bright after dark."""
        return self.on(picture, strength=0.2 if self.dark else 0.6)

    def prop(self, picture):
        return self.on(picture, 0.14, self.veil, 0.8)

    def landmark(self, picture):
        """After dark it is floodlit."""
        light = replace(self, sun=(0.98, 0.8, 0.62)) if self.dark else self
        return light.on(picture, 0.26 if self.dark else 0.16, self.veil, 0.9, 0.1)

    def wall(self, picture):
        return self.on(picture, 0.44, self.veil, calm=0.24)


LIGHTS = {
    "morning": Light(
        sky=("blue3", "blue4", "blue5", "rose4", "crust5"),
        cloud=("cream6", "rose4", mix("rose4", "dusk5", 0.45), mix("dusk5", "blue5", 0.45)),
        haze=mix("rose4", "dusk5", 0.3),
        mist="blue5",
        veil=mix("rose4", "dusk5", 0.35),
        sun=(1, 0.96, 0.9),
        shadow="dusk3",
    ),
    "noon": Light(
        sky=("blue2", "blue3", "blue4", "blue5", "blue6"),
        cloud=("white", "blue6", mix("blue5", "zinc6", 0.4), mix("blue4", "zinc5", 0.55)),
        haze=mix("blue5", "zinc6", 0.5),
        mist="blue5",
        veil=mix("cream6", "zinc5", 0.42),
        sun=(1, 1, 1),
        shadow="blue1",
    ),
    "sunset": Light(
        sky=("dusk2", "dusk3", "rose1", "red4", "fire3"),
        cloud=("skin4", "red4", "rose2", mix("rose1", "dusk4", 0.4)),
        haze=mix("rose1", "red4", 0.42),
        mist="dusk4",
        veil=mix("dusk4", "rose1", 0.25),
        sun=(1, 0.84, 0.74),
        shadow="rose0",
        lamps=True,
    ),
    "night": Light(
        sky=("dusk0", "blue0", "blue0", "blue1", "dusk3"),
        cloud=("zinc3", "zinc2", mix("blue1", "zinc1", 0.6), mix("blue0", "zinc1", 0.5)),
        haze=mix("blue1", "dusk2", 0.5),
        mist="blue1",
        veil=mix("blue1", "dusk3", 0.5),
        sun=(0.48, 0.46, 0.72),
        shadow="blue0",
        lamps=True,
        dark=True,
    ),
    "metro": Light(
        haze=mix("teal0", "zinc1", 0.4),
        mist="teal0",
        veil=mix("zinc1", "dusk3", 0.3),
        sun=(0.95, 0.88, 0.76),
        shadow="teal0",
        lamps=True,
        dark=True,
    ),
}
