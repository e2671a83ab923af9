"""A sheet for each theme of the Ruins, with a floor and a wall in every material."""
from dataclasses import dataclass
from typing import Callable

from kit import Picture

from . import _ground as ground
from . import _ornaments as o
from . import _walls as walls
from ._paving import Tones

STONE = "stone0 stone1 stone2 stone3 stone4 stone5 stone6"
ZINC = "stone0 zinc0 zinc1 zinc2 zinc3 zinc4 zinc5"
DUSK = "dusk0 dusk1 dusk2 dusk3 dusk4 dusk5 zinc6"
BRICK = "stone0 brick0 brick1 brick2 brick3 brick4 cream5"
WOOD = "stone0 wood0 wood1 wood2 wood3 wood4 wood5"
SAND = "stone0 wood0 cream0 cream1 cream2 cream3 cream4"
TEAL = "stone0 teal0 teal1 teal2 teal3 teal4 teal5"
MOSS = Tones("moss0 moss1 moss2 moss3 moss4 moss5")
WEED = Tones("teal0 leaf0 leaf1 leaf2 leaf3 leaf4", "stone3", .25)
LICHEN = Tones("teal0 teal1 teal2 teal3 teal4 teal5", "dusk2", .35)
SCORCHED = Tones("wood0 wood1 moss2 moss3 wood4 wood5", "wood2", .4)
BLUE_WATER = Tones("blue0 crystal0 crystal1 crystal2 blue4 blue5", "teal1", .35)
DEEP_WATER = Tones("stone0 blue0 crystal0 crystal1 teal3 teal4", "teal1", .3)


@dataclass
class Theme:
    floor: Tones
    paving: Callable  # one of _ground's, for cells without a material
    wall: Tones
    face: Callable  # one of _walls', likewise
    tiles: Picture
    growth: Tones
    hangings: list  # the first gives light
    crests: list
    accent: str
    rough: float = 0  # how uneven the edges of walls and water are
    damp: bool = False  # moss grows in the joints, and columns are broken
    water: Tones = BLUE_WATER

    def draw(self, sheet):
        growth, damp = self.growth, self.growth if self.damp else None
        air = self.floor(2.5)  # every material takes on a little of the place's colour
        stone, wood, brick = Tones(STONE, air, .3), Tones(WOOD, air, .3), Tones(BRICK, air, .5)
        deep = Tones(STONE, self.wall(2), .5)
        sheet.add("floor_none", self.paving(self.floor, damp))
        sheet.add("floor_stone", ground.slabs(stone, damp))
        sheet.add("floor_wood", ground.boards(wood))
        sheet.add("floor_tile", self.tiles)
        sheet.add("floor_brick", ground.brickwork(brick, damp))
        sheet.add("wall_none", walls.walls(self.wall, self.face(1), deep, self.rough))
        sheet.add("wall_moss", walls.walls(self.wall, self.face(1), deep, self.rough, growth))
        sheet.add("wall_stone", walls.walls(Tones(SAND, self.wall(4), .6), walls.ashlar(2), deep))
        sheet.add("wall_wood", walls.walls(wood, walls.planks(3), deep))
        sheet.add("wall_tile", walls.walls(Tones(TEAL, air, .4), walls.glazed(4), deep))
        sheet.add("wall_brick", walls.walls(brick, walls.bricks(5), deep))
        sheet.add("pillar", [walls.stalagmite(self.wall, tall) for tall in (25, 19)] if self.rough else
                  [walls.column(self.wall, broken) for broken in (False, self.damp)])
        sheet.add("fossil", o.fossils(deep, self.accent))
        sheet.add("moss", ground.moss(growth))
        sheet.add("water", ground.water(self.water, self.floor, self.rough), 12)
        sheet.add("hanging", self.hangings)
        sheet.add("crest", self.crests)
        sheet.add("litter", o.litter(self.floor, growth, self.accent))


def ruin():
    wall = Tones(SAND, "stone4", .5)
    return Theme(Tones(STONE, "cream2", .22), ground.flagstones, wall, walls.rubble,
                 ground.mosaic(Tones(SAND, "stone3", .62), Tones(TEAL, "stone3", .8)), MOSS,
                 [o.candles(wall), o.vines(MOSS, 1), o.vines(MOSS, 2), o.skull(wall), o.vines(MOSS, 5)],
                 [o.bush(MOSS, 1), o.bush(WEED, 2), o.fronds(MOSS, 3, 2.6), o.bush(MOSS, 4)], "cream5", damp=True)


def cave():
    wall = Tones(DUSK, "stone3", .3)
    return Theme(Tones(DUSK, "wood1", .42), ground.earth, wall, walls.crag,
                 ground.mosaic(Tones(DUSK, "stone3", .6), Tones(TEAL, "stone3", .5)), LICHEN,
                 [o.fungus(), o.stalagmites(wall), o.vines(LICHEN, 3), o.stalagmites(wall).rolled(1)],
                 [o.toadstools(1), o.toadstools(2).flipped(), o.fronds(LICHEN, 2, 2)], "teal4", rough=.3)


def halls():
    wall = Tones(ZINC, "cream4", .25)
    return Theme(Tones(ZINC, "stone4", .3), ground.flagstones, wall, walls.panels,
                 ground.chequer(Tones(ZINC, "stone5", .3), Tones(ZINC, "stone3", .2)), MOSS,
                 [o.candles(wall), o.banner("red"), o.shield(), o.banner("red"), o.banner("blue")], [o.urn(wall)], "crust3")


def cistern():
    wall = Tones(STONE, "teal3", .35)
    return Theme(Tones(STONE, "teal2", .35), ground.setts, wall, walls.bricks,
                 ground.small_tiles(Tones(STONE, "teal3", .3), Tones(TEAL, "stone4", .5)), WEED,
                 [o.fungus(), o.drain(wall), o.pipe("crust"), o.vines(WEED, 4), o.drain(wall)],
                 [o.fronds(WEED, 1, .8), o.fronds(WEED, 2, 1.6), o.toadstools(3)], "teal4", damp=True, water=DEEP_WATER)


def forge():
    wall, soot = Tones(ZINC, "stone4", .6), Tones("stone0 stone0 wood0 brick0 brick1", "fire0", .2)
    cold = o.furnace(wall).recoloured({"fire1": "wood0", "fire2": "brick0", "fire4": "brick1"})
    return Theme(Tones(STONE, "brick1", .3), ground.basalt, wall, walls.plates,
                 ground.grating(Tones(STONE, "wood1", .35), soot), SCORCHED, [o.furnace(wall), o.chains(), o.pipe("zinc"), cold],
                 [o.flue(wall, 12), o.cog(Tones(WOOD, "crust3", .3)), o.flue(wall, 7)], "fire2")


def arena():
    wall = Tones(DUSK, "blue1", .4)
    return Theme(Tones(ZINC, "dusk1", .4), ground.basalt, wall, walls.crag,
                 ground.runes(Tones(ZINC, "blue0", .45), Tones(ZINC, "crystal2", .45)), LICHEN,
                 [o.vein("violet"), o.stalagmites(wall), o.skull(wall)], [o.druse(seed) for seed in range(4)], "violet3", rough=.22)


def draw(sheet):
    for theme in (ruin, cave, halls, cistern, forge, arena):
        theme().draw(sheet.sibling(f"dungeon_{theme.__name__}"))
    sheet.add("shadow", walls.shadows())
    sheet.add("embers", ground.embers(), 14)
    sheet.add("web", ground.webs())
