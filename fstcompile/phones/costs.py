"""A metric as dense tables over a list of phones: what the search kernels read."""

from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Matrix, Vector

#: Costs are whole millionths, so that sums are exact and equal costs tie in whatever order they were added.
UNIT = 1_000_000


class Costs(NamedTuple):
    """Each array is int32, indexed by label. Label 0 is no phone.

    Deleting `p` between `l` and `r` costs `deletion[p]` less the largest relief that applies: `after[l, p]`,
    `before[r, p]`, `start[p]` if the other form has not begun, and `end[p]` if it has ended. So for insertion.
    """

    substitution: Matrix[np.int32]
    deletion: Vector[np.int32]
    insertion: Vector[np.int32]
    after: Matrix[np.int32]
    before: Matrix[np.int32]
    start: Vector[np.int32]
    end: Vector[np.int32]
    parts: Matrix[np.int32]
    """The labels of the two halves of a diphthong or an affricate, or two zeros."""
    split: int
    """What matching such a phone with two phones costs, beyond the two substitutions."""

    def mirrored(self) -> "Costs":
        """The same costs for forms that are read from end to start."""
        parts = np.ascontiguousarray(self.parts[:, ::-1])
        return self._replace(after=self.before, before=self.after, start=self.end, end=self.start, parts=parts)
