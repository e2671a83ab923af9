"""A sheet for each theme of Paris, paris_morning to paris_metro, with the same tags in each."""
import math

from kit import Picture, mix

from . import _cellars, _features, _ground, _houses, _metro, _props, _skyline, _slopes
from ._light import LIGHTS


def waves(phase):
    """Sharp, outlined crests, the same in any light, so that water looks like something to keep out of."""
    picture = Picture(32, 16)
    for x in range(32):
        swell = 1 + 0.22 * math.sin((x - phase * 4) * math.pi / 16)
        top = round(5.6 * swell * abs(math.sin((x + phase * 2) * math.pi / 16)) ** 0.8)
        foam = 3 if top < 4 else 2 if top < 5 else 1
        picture.rect(x, top, 1, 16, "blue2").rect(x, top, 1, 7 + top % 2, "crystal2").rect(
            x, top, 1, foam + 3, "crystal3"
        )
        picture.rect(x, top, 1, foam + 1, "white").dot(x, top, "blue0")
    for x, y in ((3, 14), (19, 15)):
        picture.rect(x + (0, 1, 2, 3, 3, 2, 1, 0)[phase], y, 6, 1, "crystal2")
    return picture


def deep(phase):
    picture = Picture(32, 32, "blue2")
    for index, (x, y, length) in enumerate(((2, 3, 8), (20, 9, 6), (8, 17, 5), (22, 26, 7))):
        picture.rect(
            x + (0, 1, 2, 3, 3, 2, 1, 0)[(phase + index * 3) % 8], y, length, 1, "blue3" if index % 2 else "blue4"
        )
    for x, y in ((14, 0), (28, 16)):
        picture.paste(
            Picture(32, 32).rect(x, 0, 3, 3, "blue4").dot(x + 1, 1, "blue2").dot(x, 0, "blue6").rolled(0, y - phase * 4)
        )
    return picture


def murk(depth):
    """Water darkens, a cell at a time."""
    picture = Picture(16, 16, f"blue0/{depth * 40}")
    return picture.fill(picture.dither((picture.coordinates()[1] - 5) / 6), f"blue0/{depth * 40 + 40 * (depth < 3)}")


def falls(phase):
    picture = Picture(16, 16).rect(0, 0, 5, 16, "blue3").rect(0, 0, 2, 16, "blue5").rect(0, 2, 1, 7, "white")
    return picture.rect(2, 9, 1, 5, "blue5").rect(4, 1, 1, 6, "blue4").rect(6, 8, 1, 6, "blue3").rolled(0, phase * 4)


def draw(sheet):
    cities = _skyline.far_roofs(), _skyline.middle_roofs(), _skyline.near_city()
    solids, walls, houses, props = _ground.solids(), _ground.walls(), _houses.parts(), _props.props()
    features, finds, cellars = _features.on_walls(), _features.in_solids(), _cellars.cellars()
    for theme, light in LIGHTS.items():
        out = sheet.sibling(f"paris_{theme}")
        if theme == "metro":
            _metro.add_layers(out, light)
        else:
            _skyline.add_layers(out, theme, light, cities)
        for name, (pattern, top) in solids.items():
            out.add(f"solid_{name}", light.solid(pattern))
            out.add(f"top_{name}", light.footing(top))
            out.add(f"slope_{name}", map(light.footing, _slopes.slopes(name, top)))
        for name, (pattern, coping) in walls.items():
            out.add(f"wall_{name}", light.wall(pattern))
            if coping:
                out.add(f"coping_{name}", light.wall(coping))
        for name, (low, high) in features.items():
            out.add(f"low_{name}", map(light.wall, low))
            out.add(f"high_{name}", map(light.wall, high))
        for name, frames in finds.items():
            out.add(f"finds_{name}", [light.on(frame, 0.22, "dusk1") for frame in frames])
        for name, frames in cellars.items():
            out.add(f"cellar_{name}", [light.on(frame, 0.16, "brick0", 0.5) for frame in frames])
        for name, frames in houses.items():
            out.add(f"solid_{name}", map(light.solid, frames))
            out.add(f"wall_{name}", map(light.wall, frames))
        for name, frames in props.items():
            out.add(f"prop_{name}", map(light.prop, frames))
            out.add(f"distant_{name}", map(light.wall, frames))
        out.add("mansard", [light.wall(_houses.mansard(ends)) for ends in range(4)])
        out.add("newel", light.solid(_slopes.newel()))
        out.add("crate", light.solid(_ground.crate()))
        out.add("edges", _ground.edges())
        out.add("depths", _ground.depths())
        out.add("shadows", _ground.shadows())
        out.add("returns", _ground.returns())
        out.add("skirting", light.wall(_ground.skirting()))
        out.add("beams", map(light.wall, _ground.beams()))
        out.add("murk", [murk(depth) for depth in range(4)])
        out.add("glazing", light.wall(_houses.panes()))
        out.add("falls", map(falls, range(4)), 4)
        out.add("waves", map(waves, range(8)), 5)
        out.add("deep", map(deep, range(8)), 12)
        if light.lamps:
            out.add("halo", _props.halo())
