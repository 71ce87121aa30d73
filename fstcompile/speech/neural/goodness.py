"""How likely each canonical phone is against all that could stand in its place, over every alignment of its word.

CTC marks a phone with a frame or two, and a wrong phone with none of its own, so a score from one alignment is noisy.
Here no alignment is chosen: the other phones of the word hold the place.
"""

from collections.abc import Sequence

import numpy as np

from fstcompile.speech.neural.units import BLANK

#: No frame rules a unit out more firmly than this.
FLOOR = -15.0


def rivals(logs: np.ndarray, units: Sequence[int]) -> np.ndarray:
    """[place, unit] -> the log probability that a word's frames have that unit there. The blank's is that of none."""
    # Some blank frames on both sides let a word be scored that has fewer frames than phones.
    spare = np.where(np.arange(logs.shape[1]) == BLANK, 0, FLOOR)[None].repeat(max(1, len(units) - len(logs)), axis=0)
    logs = np.vstack([spare, np.maximum(logs, FLOOR), spare]).astype(np.float64)
    totals, backwards = (np.vstack([0 * own[:1], own.cumsum(axis=0)]) for own in (logs, logs[::-1]))
    after = [backwards[:, BLANK]]
    for unit in units[:0:-1]:
        after.append(_then_blanks(_then_unit(after[-1], backwards[:, unit]), backwards[:, BLANK]))
    before, scores = totals[:, BLANK], np.empty((len(units), logs.shape[1]))
    last = np.where(np.arange(len(totals)) == 0, 0, -np.inf)  # as `before`, but with no blanks at the end
    for place, unit in enumerate(units):
        ends = _then_unit(before[:, None], totals)
        rest = after.pop()[::-1]
        scores[place] = _sum(ends + rest[:, None])
        scores[place, BLANK] = _sum(last + rest)
        last = ends[:, unit]
        before = _then_blanks(last, totals[:, BLANK])
    return scores - _sum(scores.T)[:, None]


def _then_unit(before: np.ndarray, totals: np.ndarray) -> np.ndarray:
    """From the log probability of what comes before each frame, that with one frame or more of a unit after it."""
    ends = np.full(totals.shape, -np.inf)
    ends[1:] = totals[1:] + np.logaddexp.accumulate(before - totals)[:-1]
    return ends


def _then_blanks(before: np.ndarray, totals: np.ndarray) -> np.ndarray:
    return np.asarray(totals + np.logaddexp.accumulate(before - totals))


def _sum(logs: np.ndarray) -> np.ndarray:
    peak = logs.max(axis=0)
    return np.asarray(peak + np.log(np.exp(logs - peak).sum(axis=0)))
