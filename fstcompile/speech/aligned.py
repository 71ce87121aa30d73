"""What the aligner finds in one recording, and whether that shows its text to be what was said."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.observed.recordings import Recording
from fstcompile.speech.model import STATES

#: Chosen on learners' recordings, to keep about 98% of those with the right text; docs/evaluation.md has the figures.
LEAST_FIT, SQUEEZED_COST, VARIANT_COST = -4.2, 3.0, 1.0
MISFIT = "the sound does not fit the text; check that it is what was said"


class AlignedWord(NamedTuple):
    word: str
    phones: tuple[str, ...]
    canonical: tuple[str, ...]
    bounds: np.ndarray
    """Phone `i` takes the frames from `bounds[i]` to `bounds[i + 1]`. A frame is 10 ms."""
    usual: np.ndarray
    """How many frames the acoustic model expects each phone to take."""
    scores: np.ndarray
    """For each phone, the log likelihood of its mean frame, less that under whichever phones fit best."""

    @property
    def score(self) -> float:
        return float(np.average(self.scores, weights=np.diff(self.bounds)))


class Frames(NamedTuple):
    """One value, or row, for each frame of a recording."""

    cepstra: np.ndarray
    likelihoods: np.ndarray
    scores: np.ndarray
    heard: np.ndarray
    """Without the text, which phone of the recording the frame seems to be in, counted from 1; 0 for no speech."""


class AlignedRecording(NamedTuple):
    recording: Recording
    seconds: float
    words: list[AlignedWord]


def fits_text(words: Sequence[AlignedWord], frames: Frames) -> bool:
    """Any text aligns with enough sound, so this is asked afterwards.

    The fit is the mean score of the frames that hold a word or other speech, so that silence does not count. A poor
    speaker scores low too, but only a wrong text has many phones squeezed into the fewest frames that a phone can take.
    A grammar's variants help any text to fit, so their share counts against it.
    """
    bounds, speech = [word.bounds for word in words], frames.heard > 0
    for own in bounds:
        speech[own[0] : own[-1]] = True
    squeezed = np.concatenate([np.diff(own) for own in bounds]) <= STATES
    variants = sum(word.phones != word.canonical for word in words)
    fit = frames.scores[speech].mean() - SQUEEZED_COST * squeezed.mean() - VARIANT_COST * variants / len(bounds)
    return bool(fit >= LEAST_FIT)
