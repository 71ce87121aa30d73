"""A metric as dense tables over a list of phones: what the search kernels read."""

from typing import NamedTuple

import numpy as np

#: Costs are whole millionths, so that sums are exact and equal costs tie in whatever order they were added.
UNIT = 1_000_000


class Costs(NamedTuple):
    """Each array is int32, indexed by label. Label 0 is no phone.

    Deleting `p` between `l` and `r` costs `deletion[p]` less the largest relief that applies: `after[l, p]`,
    `before[r, p]`, `start[p]` if the other form has not begun, and `end[p]` if it has ended. So for insertion.
    """

    substitution: np.ndarray
    deletion: np.ndarray
    insertion: np.ndarray
    after: np.ndarray
    before: np.ndarray
    start: np.ndarray
    end: np.ndarray
    parts: np.ndarray
    """The labels of the two halves of a diphthong or an affricate, or two zeros."""
    split: int
    """What matching such a phone with two phones costs, beyond the two substitutions."""

    def mirrored(self) -> "Costs":
        """The same costs for forms that are read from end to start."""
        parts = np.ascontiguousarray(self.parts[:, ::-1])
        return self._replace(after=self.before, before=self.after, start=self.end, end=self.start, parts=parts)
