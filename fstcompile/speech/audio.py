"""Reads sound files, and holds the rates and limits that all acoustic models share."""

from pathlib import Path
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, module_of_extra

SAMPLE_RATE = 16_000
FRAME_RATE = 100
MIN_SECONDS = 0.1
MAX_SECONDS = 300
MIN_SAMPLE_RATE = 4000
PEAK = 2**14
NOISE_FLOOR = 0.003  # of the peak: -50 dB
QUIET_SHARE = 0.05  # of the frames, which are taken to show the recording's own noise

_FRAME = SAMPLE_RATE // FRAME_RATE


def extra(module: str) -> Any:
    """A module of the audio extra, or an error with the command that installs it."""
    return module_of_extra(module, "audio", "work on recordings")


def require_audio() -> None:
    """Fail now, so that a missing module is not taken for a fault of each recording."""
    for module in ("pocketsphinx", "soundfile", "soxr", "threadpoolctl"):
        extra(module)


def read_audio(path: Path) -> np.ndarray:
    """A sound file as 16-bit mono samples at `SAMPLE_RATE`, all at one level."""
    soundfile = extra("soundfile")
    try:
        with open(path, "rb") as stream, soundfile.SoundFile(stream) as sound:
            rate = sound.samplerate
            if rate < MIN_SAMPLE_RATE or sound.frames > MAX_SECONDS * rate:
                raise FstcError(
                    f"the limits are {MAX_SECONDS} s at {MIN_SAMPLE_RATE} Hz or more, "
                    f"and this is {sound.frames / rate:.0f} s at {rate} Hz"
                )
            samples = sound.read(dtype="float32", always_2d=True).mean(axis=1)
    except (OSError, ValueError) as error:
        raise FstcError(f"cannot read: {getattr(error, 'strerror', error)}") from None
    except soundfile.LibsndfileError as error:
        raise FstcError(f"cannot read as WAV, FLAC, Ogg or MP3: {error.error_string}") from None
    if len(samples) < MIN_SECONDS * rate:
        raise FstcError(f"the recording is shorter than {MIN_SECONDS} s")
    if rate != SAMPLE_RATE:
        samples = extra("soxr").resample(samples, rate, SAMPLE_RATE)
    samples = np.nan_to_num(samples)
    if np.ptp(samples) < 1 / PEAK:
        raise FstcError("the recording is silent")
    return np.rint(PEAK * _with_noise_floor(samples / np.abs(samples).max())).astype(np.int16)


def _with_noise_floor(samples: np.ndarray) -> np.ndarray:
    """The models never met the perfect silence of synthetic or gated speech, so a quiet room is made up for it."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    lacking = NOISE_FLOOR**2 - np.quantile(frames.var(axis=1), QUIET_SHARE)
    if lacking <= 0:
        return samples
    return samples + np.sqrt(lacking) * np.random.default_rng(0).standard_normal(len(samples), np.float32)
