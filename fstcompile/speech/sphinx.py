"""What comes from the audio extra: sound files, PocketSphinx's decoder and cepstra, and worker processes."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from fstcompile.errors import FstcError, module_of_extra
from fstcompile.io.progress import progress
from fstcompile.kernels import threads

T = TypeVar("T")
R = TypeVar("R")

SAMPLE_RATE = 16_000
FRAME_RATE = 100
CEPSTRA = 13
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
    """The model never met the perfect silence of synthetic or gated speech, so a quiet room is made up for it."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    lacking = NOISE_FLOOR**2 - np.quantile(frames.var(axis=1), QUIET_SHARE)
    if lacking <= 0:
        return samples
    return samples + np.sqrt(lacking) * np.random.default_rng(0).standard_normal(len(samples), np.float32)


def new_decoder(**options: Any) -> Any:
    """A quiet PocketSphinx decoder with its English acoustic model, and no words unless `options` give them."""
    return extra("pocketsphinx").Decoder(**{"lm": None, "dict": None, "loglevel": "FATAL", **options})


def decode(decoder: Any, samples: np.ndarray) -> None:
    """Run the decoder over one recording, with no memory of the noise in earlier ones."""
    decoder.reinit_feat()
    decoder.start_utt()
    decoder.process_raw(samples.tobytes(), full_utt=True)
    decoder.end_utt()


class FrontEnd:
    """The MFCCs that the acoustic model was trained on. PocketSphinx gives them out only as a log file."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="fstc-")
        # It needs a search to run, so it gets the cheapest: silence, with the Gaussians chosen only once.
        self._decoder = new_decoder(mfclogdir=self._folder.name, bestpath=False, topn=1, ds=MAX_SECONDS * FRAME_RATE)
        self._decoder.set_align_text("<sil>")

    def __enter__(self) -> "FrontEnd":
        return self

    def __exit__(self, *exception: object) -> None:
        self._folder.cleanup()

    def cepstra(self, samples: np.ndarray) -> np.ndarray:
        """One row of `CEPSTRA` for each frame."""
        decode(self._decoder, samples)
        (log,) = Path(self._folder.name).iterdir()
        values = np.fromfile(log, ">f4", offset=4)
        log.unlink()
        return values.astype(np.float32).reshape(-1, CEPSTRA)


def on_cores(work: Callable[[T], R], jobs: Sequence[T], label: str, *, worthwhile: bool) -> Iterator[R]:
    """`map(work, jobs)` in order, on all cores if that is `worthwhile`: by processes, as PocketSphinx holds the GIL."""
    results: Iterator[R] = map(work, jobs)
    if worthwhile and (workers := min(threads(), len(jobs))) > 1:
        joblib = extra("joblib")
        results = joblib.Parallel(workers, return_as="generator")(joblib.delayed(work)(job) for job in jobs)
    for _, result in zip(progress(jobs, label), results, strict=True):
        yield result
