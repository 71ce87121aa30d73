"""Word errors, and the paired test of two lexicons."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class Errors(NamedTuple):
    substitutions: int
    deletions: int
    insertions: int


def word_errors(said: Sequence[str], heard: Sequence[str]) -> Errors:
    """The fewest edits from what was said to what was heard; among equals, those that leave most words right."""
    row = [(inserted, 0) for inserted in range(len(heard) + 1)]  # all the errors, and the substitutions among them
    for deleted, word in enumerate(said, 1):
        above, row = row, [(deleted, 0)]
        for at, other in enumerate(heard):
            wrong = word != other
            gap = min(above[at + 1], row[-1])
            row.append(min((above[at][0] + wrong, above[at][1] + wrong), (gap[0] + 1, gap[1])))
    errors, substitutions = row[-1]
    deletions = (errors - substitutions + len(said) - len(heard)) // 2
    return Errors(substitutions, deletions, errors - substitutions - deletions)


def paired_test(differences: Sequence[int]) -> float:
    """The exact two-sided p of a permutation test: how often random signs give the differences as large a sum."""
    chances = np.ones(1)  # of each sum of those sizes that get a plus
    for size in filter(None, map(abs, differences)):
        chances = (np.pad(chances, (0, size)) + np.pad(chances, (size, 0))) / 2
    sums = 2 * np.arange(len(chances)) - (len(chances) - 1)
    return min(1.0, float(chances[np.abs(sums) >= abs(sum(differences))].sum()))
