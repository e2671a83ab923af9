"""A sheet for each set piece in each theme, landmark_NAME_THEME, with the tags "still" and perhaps "moving".
They are small so that one can be read between two frames, when it comes into sight."""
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
        picture = piece()
        for theme, light in LIGHTS.items():
            sheet.sibling(f"landmark_{piece.__name__}_{theme}").add("still", light.landmark(picture))
    sails = [_haunts.sails(frame) for frame in range(_haunts.SAIL_FRAMES)]
    for theme, light in LIGHTS.items():
        sheet.sibling(f"landmark_moulin_{theme}").add("moving", map(light.landmark, sails), 6)
