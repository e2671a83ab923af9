"""A sheet for each set piece, landmark_NAME, with a tag for each theme. What moves has the tags THEME_moving."""
from . import _haunts, _monuments
from ._light import LIGHTS

PIECES = (
    _monuments.sacre_coeur,
    _haunts.moulin,
    _monuments.arc,
    _monuments.obelisk,
    _haunts.guimard,
    _monuments.notre_dame,
    _monuments.luxembourg,
    _monuments.louvre,
    _monuments.opera,
    _monuments.station,
    _haunts.warehouse,
    _monuments.pantheon,
)


def draw(sheet):
    for piece in PIECES:
        out, picture = sheet.sibling(f"landmark_{piece.__name__}"), piece()
        for theme, light in LIGHTS.items():
            out.add(theme, light.landmark(picture))
    sails = [_haunts.sails(frame) for frame in range(_haunts.SAIL_FRAMES)]
    for theme, light in LIGHTS.items():
        sheet.sibling("landmark_moulin").add(f"{theme}_moving", map(light.landmark, sails), 6)
