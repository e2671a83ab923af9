"""Writes sounds out. The same sound always gives the same bytes."""
import subprocess
import wave

import numpy as np

from kit.synth import RATE

OVERLAP = RATE  # of a loop's beginning, repeated after its end


def pcm(sound):
    return np.round(sound.T * 32767).astype("<i2").tobytes()


def write_ogg(sound, path, quality):
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={sound.ndim}", f"--raw-rate={RATE}", "--serial=1",
               f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=pcm(sound), check=True)


def write_looping_ogg(sound, path, quality):
    """Vorbis errs differently at a file's two ends, and joining them would tick. So the beginning is written
    twice, and tags put the join where the two decoded copies agree best."""
    length = sound.shape[1]
    write_ogg(np.hstack([sound, sound[:, :OVERLAP]]), path, quality)
    raw = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", path], capture_output=True, check=True).stdout
    decoded = np.frombuffer(raw, "<i2").reshape(-1, 2)
    mismatch = ((decoded[:OVERLAP].astype(float) - decoded[length:]) ** 2).sum(axis=1)
    start = 8 + np.convolve(mismatch, np.hanning(17), "valid")[: OVERLAP * 3 // 4].argmin()
    subprocess.run(["vorbiscomment", "-a", "-t", f"LOOPSTART={start}", "-t", f"LOOPLENGTH={length}", path], check=True)


def write_wav(mono, path):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(pcm(mono))
