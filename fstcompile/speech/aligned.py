"""What an acoustic model finds in one recording."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.observed.recordings import Recording

MISFIT = "the sound does not fit the text; check that it is what was said"
_SHOWN_WORDS = 5


class AlignedWord(NamedTuple):
    word: str
    phones: tuple[str, ...]
    """What was heard. A word that was left out has none, and its bounds are those of one frame."""
    canonical: tuple[str, ...]
    bounds: np.ndarray
    """Phone `i` takes the frames from `bounds[i]` to `bounds[i + 1]`. A frame is 10 ms."""
    usual: np.ndarray
    """How many frames the acoustic model expects each phone to take."""
    scores: np.ndarray
    """From a neural model, one from 0 to 1 for each canonical phone. From PocketSphinx, for each phone that was heard,
    the log likelihood of its mean frame, less that under whichever phones fit best."""
    score: float
    """The word's, on the same scale."""


class Frames(NamedTuple):
    """From PocketSphinx: one value, or row, for each frame of a recording."""

    cepstra: np.ndarray
    likelihoods: np.ndarray
    scores: np.ndarray
    heard: np.ndarray
    """Without the text, which phone of the recording the frame seems to be in, counted from 1; 0 for no speech."""


class Impression(NamedTuple):
    """From a neural model: what it makes of a recording as a whole."""

    embedding: np.ndarray
    """The mean of the encoder's output over the frames with a phone."""
    fit: float
    """For each phone of the text, the log probability of the best path, less that of any phones at all."""
    clarity: float
    """The mean log probability of the likeliest phone, over the frames with one."""
    heard: int
    """How many phones it seems to have, without the text."""


class AlignedRecording(NamedTuple):
    recording: Recording
    seconds: float
    words: list[AlignedWord]


class Alignment(NamedTuple):
    aligned: AlignedRecording
    fits: bool
    """Whether the text seems to be what was said. Any text aligns with enough sound."""
    sound: Frames | Impression


def lacking(words: Iterable[str]) -> FstcError:
    return FstcError(f"the lexicon lacks {', '.join(map(repr, list(dict.fromkeys(words))[:_SHOWN_WORDS]))}")


def too_short(seconds: float) -> FstcError:
    return FstcError(f"cannot be aligned: {seconds:.1f} s of sound do not hold the whole text")
