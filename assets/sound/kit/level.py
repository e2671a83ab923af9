"""Sets levels, weighting frequencies as ITU-R BS.1770 does. The tests measure the results independently."""
import numpy as np

from kit.synth import RATE, gain

BLOCK = RATE // 10
# The standard's two filters, which it gives for 48 kHz.
K_FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def block_powers(sound):
    sound = np.atleast_2d(sound)
    blocks = np.pad(sound, ((0, 0), (0, -sound.shape[1] % BLOCK))).reshape(len(sound), -1, BLOCK)
    z = np.exp(2j * np.pi * np.fft.rfftfreq(BLOCK, 1 / RATE) / 48000)
    weights = np.prod([abs(np.polyval(b, z) / np.polyval(a, z)) ** 2 for b, a in K_FILTERS], axis=0)
    bins = np.fft.rfft(blocks)
    return ((bins.real**2 + bins.imag**2) * weights).sum(axis=(0, 2)) * 2 / BLOCK**2


def lufs(power):
    return 10 * np.log10(power) - 0.691


def loudness(sound):
    """Gated, so a part is measured only where it plays."""
    powers = np.convolve(block_powers(sound), np.full(4, 0.25), "valid")
    powers = powers[powers > 1e-7]
    return lufs(powers[powers > powers.mean() / 10].mean())


def loudest_moment(sound):
    """Over a tenth of a second: the measure for effects."""
    return lufs(block_powers(sound).max())


def limited(sound, ceiling_db):
    """Ducks smoothly round each peak. It treats the sound as a loop."""
    step, length = 256, sound.shape[-1]
    peaks = np.maximum.reduceat(abs(np.atleast_2d(sound)).max(axis=0), np.arange(0, length, step))
    room = gain(ceiling_db) / np.maximum(peaks, gain(ceiling_db))
    least = np.min([np.roll(room, shift) for shift in range(-3, 4)], axis=0)
    smooth = np.mean([np.roll(least, shift) for shift in range(-2, 3)], axis=0)
    return sound * np.interp(np.arange(length), (np.arange(len(smooth)) + 0.5) * step, smooth)
