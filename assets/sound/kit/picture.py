"""A piano roll over a spectrogram, for checking a piece by eye."""
import numpy as np
from PIL import Image, ImageColor, ImageDraw

from kit.synth import RATE

WIDTH, ROLL, SPECTRUM, WINDOW = 1800, 300, 260, 4096


def spectrogram(sound):
    """From 40 Hz to 16 kHz by octaves, and over 80 dB."""
    mono = np.pad(np.atleast_2d(sound).mean(axis=0), WINDOW // 2)
    starts = np.linspace(0, len(mono) - WINDOW, WIDTH).astype(int)
    bins = abs(np.fft.rfft(mono[starts[:, None] + np.arange(WINDOW)] * np.hanning(WINDOW))) / (WINDOW / 4)
    rows = (np.geomspace(16000, 40, SPECTRUM) * WINDOW / RATE).astype(int)
    heat = np.clip(np.log10(bins[:, rows].T + 1e-9) / 4 + 1.15, 0, 1)
    return Image.fromarray((np.dstack([heat, heat**2, heat**4]) * 255).astype(np.uint8))


def picture(score, sound):
    image = Image.new("RGB", (WIDTH, ROLL + SPECTRUM))
    image.paste(spectrogram(sound), (0, ROLL))
    draw, scale = ImageDraw.Draw(image), WIDTH * score.bar_seconds * RATE / sound.shape[-1]
    for number, (name, part) in reversed(list(enumerate(score.parts.items()))):
        colour = ImageColor.getrgb(f"hsl({number * 137 % 360}, 80%, 60%)") if number else "white"
        draw.text((4 + 60 * number, 2), name, colour)
        for note in part.notes:
            x, y = float(note.start) * scale, ROLL - (note.pitch - 28) * 4
            draw.rectangle((x, y, x + max(float(note.length) * scale - 2, 0), y + 2), colour)
    return image
