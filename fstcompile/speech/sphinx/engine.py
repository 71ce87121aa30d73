"""What PocketSphinx itself does: its decoder and its cepstra, in worker processes."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from fstcompile.io.progress import progress
from fstcompile.kernels import threads
from fstcompile.speech.audio import FRAME_RATE, MAX_SECONDS, extra

T = TypeVar("T")
R = TypeVar("R")

CEPSTRA = 13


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
