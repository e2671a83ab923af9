"""What the painting scripts share: the palette, a picture to paint on, and pixel grids as text."""
from .grid import grid, grids_in
from .palette import RAMPS, colour, mix, step
from .picture import Picture
from .relief import rounded

__all__ = ["Picture", "RAMPS", "colour", "grid", "grids_in", "mix", "rounded", "step"]
