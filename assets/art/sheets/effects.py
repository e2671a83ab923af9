"""Particles that any world may use. Each plays once over its life."""
from kit import Picture


def puff(size, light, shade):
    frames = []
    for grown, eaten in ((0.6, 0), (0.72, 0), (1, 0.35), (1, 0.7), (0.9, 0.88)):
        width = size * grown
        at = (size - width) / 2
        frame = Picture(size, size).ellipse(at, at, width, width, shade).ellipse(at, at, width - 1, width - 1, light)
        if eaten:
            frame.ellipse(at + width * (1 - eaten) * 0.8, at + width * (1 - eaten), size * eaten, size * eaten, None)
        frames.append(frame)
    return frames


def twinkle(reach, core, ray):
    frame = Picture(9, 9).rect(4 - reach, 4, 2 * reach + 1, 1, ray).rect(4, 4 - reach, 1, 2 * reach + 1, ray)
    if reach > 2:
        frame.rect(3, 3, 3, 3, ray).rect(3, 4, 3, 1, core).rect(4, 3, 1, 3, core)
    return frame.dot(4, 4, core)


def ring(size, age):
    width = size * (0.35 + 0.65 * age**0.6)
    at, band = (size - width) / 2, 3 - 2.2 * age
    return (
        Picture(size, size)
        .ellipse(at, at, width, width, "white")
        .ellipse(at + band, at + band, width - 2 * band, width - 2 * band, None)
    )


def draw(sheet):
    sheet.add("dust", puff(7, "cream6/220", "cream4/220"))
    sheet.add("flour", puff(13, "white", "zinc5"))
    sheet.add("smoke", puff(8, "zinc5", "zinc3"))
    sheet.add("twinkle", [twinkle(reach, "white", "fire4") for reach in (1, 3, 4, 2, 1, 0)])
    sheet.add("ring", [ring(26, age / 4) for age in range(5)])
