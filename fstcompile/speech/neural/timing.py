"""Gives each phone a stretch of time. CTC marks it with a frame or two, and is blank in speech and silence alike."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from fstcompile.phones.forms import offsets_of
from fstcompile.speech.audio import FRAME_RATE, SAMPLE_RATE
from fstcompile.speech.neural.readings import Reading

#: How many frames a word may reach before its first mark, and after its last, while there is sound.
REACH_BEFORE, REACH_AFTER = 15, 25
#: Marks come this many frames late, and a phone ends this far through the gap after its own. With these, times are
#: nearest to PocketSphinx's.
LAG, GAP_SHARE = 2, 0.3
#: Sound is what is louder than this share of the way, in decibels, from the quiet frames to the loud ones.
LOUD = 0.3
SHORTEST_PAUSE = 5


def loud_frames(samples: np.ndarray) -> np.ndarray:
    """For each 10 ms, whether there is sound."""
    size = SAMPLE_RATE // FRAME_RATE
    levels = np.log(1 + samples[: len(samples) // size * size].reshape(-1, size).astype(np.float32).var(axis=1))
    quiet, loud = np.quantile(levels, [0.05, 0.98])
    return np.asarray(levels > quiet + LOUD * (loud - quiet))


def bounds_of(readings: Sequence[Reading], loud: np.ndarray, frames: int) -> list[np.ndarray] | None:
    """The bounds of each word's phones in frames of 10 ms, from marks in `frames` of the model's; None if too few."""
    scale, words = len(loud) / frames, list[np.ndarray]()
    for reading in readings:
        spans = [reading[2:], *([token[1:3] for token in reading.tokens] or [(reading.start, reading.start)])]
        times = np.maximum(np.array(spans) * scale - LAG, 0)
        (low, high), marks = times[0], times[1:]
        start, stop = round(marks[0, 0]), round(marks[-1, 1])
        if reading.tokens:
            earliest = round(_between(low, start)) if reading.start else 0
            latest = round(_between(stop, high)) if reading.stop < frames else len(loud)
            start -= _run(loud[max(start - REACH_BEFORE, earliest) : start][::-1])
            stop += _run(loud[stop : min(stop + REACH_AFTER, latest)])
        if words and start - words[-1][-1] < SHORTEST_PAUSE:
            words[-1][-1] = start
        words.append(np.r_[start, _between(marks[:-1, 1], marks[1:, 0]).round(), stop].astype(np.int64))
    # Every phone has at least one frame: bounds are pushed forwards, and then back from the end of the recording.
    least = np.cumsum(np.concatenate([np.arange(len(own)) > 0 for own in words]))
    if least[-1] > len(loud):
        return None
    bounds = np.minimum(np.maximum.accumulate(np.maximum(np.concatenate(words) - least, 0)), len(loud) - least[-1])
    return np.split(bounds + least, offsets_of(list(map(len, words)))[1:-1])


def _between(before: Any, after: Any) -> Any:
    return before + GAP_SHARE * (after - before)


def _run(flags: np.ndarray) -> int:
    """How many are true at the start."""
    return int(np.append(flags, False).argmin())
