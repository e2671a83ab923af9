"""Pixel grids as text. In a .px file:

    # a comment
    colours k=dusk0 s=skin4      a letter for each colour, from here on; "." is clear
    outline dusk0                a line round every frame from here on, or "none"
    tag run 5                    an animation, and the ticks that each frame lasts
    .ss. .ss.                    its frames, side by side; after a blank line, more of them
    k..k .kk.
"""
from pathlib import Path

from .palette import CLEAR, colour
from .picture import Picture

USUAL_TICKS = 6


class GridError(Exception):
    pass


def _legend(text):
    legend = {".": CLEAR}
    for pair in text.split():
        try:
            legend[pair[0]] = colour(pair[2:])
        except (KeyError, IndexError, ValueError):
            raise GridError(f'"{pair}" is not a letter, "=" and a colour of kit/palette.py') from None
    return legend


def _picture(rows, legend):
    for row in rows:
        if len(row) != len(rows[0]):
            raise GridError(f'the row "{row}" is {len(row)} pixels wide, but the first is {len(rows[0])}')
        if not legend.keys() >= set(row):
            raise GridError(f'the row "{row}" has a letter without a colour')
    return Picture.of([[legend[letter] for letter in row] for row in rows])


def grid(rows, colours):
    """One picture, from rows parted by white space and a legend such as "k=dusk0 s=skin4"."""
    return _picture(rows.split(), _legend(colours))


def _frames(block, legend, outline):
    if any(len(row) != len(block[0]) for row in block):
        raise GridError("the rows above do not all have the same number of frames")
    frames = [_picture(rows, legend) for rows in zip(*block)]
    return [frame.outline(outline) for frame in frames] if outline != "none" else frames


def animations_in(path):
    """{tag: (frames, ticks)} from a .px file."""
    animations, legend, outline, frames, block = {}, {}, "none", [], []
    for number, line in enumerate(Path(path).read_text().splitlines() + [""], 1):
        word, *rest = line.split() or [""]
        try:
            if word not in ("", "#", "colours", "outline", "tag"):
                block.append([word, *rest])
                continue
            frames += _frames(block, legend, outline) if block else []
            block = []
            if word == "colours":
                legend.update(_legend(" ".join(rest)))
            elif word == "outline":
                outline = rest[0]
            elif word == "tag":
                frames = []
                animations[rest[0]] = (frames, int(rest[1]) if rest[1:] else USUAL_TICKS)
        except (GridError, IndexError, KeyError, ValueError) as error:
            raise GridError(f"{path}:{number}: {error}") from None
    return animations


def grids_in(path):
    """{tag: frames} from a .px file, for a script that puts parts together."""
    return {tag: frames for tag, (frames, _) in animations_in(path).items()}
