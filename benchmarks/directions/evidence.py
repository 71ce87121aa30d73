"""What a sample of speakers says about a direction's numbers: how likely its forms are, and how near the entries.

`export` keeps a word's canonical form and the three variants with the greatest shares. That choice has no gradient, so
here the three are drawn by their shares, raised to a power.
"""

from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np

from benchmarks.directions.paths import Paths
from benchmarks.directions.settings import LEVELS
from benchmarks.directions.speakers import Sample

#: A form is heard as one that is an edit away with this weight, beside 1 for itself.
SLIP = 0.03
#: `export -n 4` keeps this many variants, and searches each level for this many.
_KEPT, _SEARCHED = 3, 6
_CONTENDERS = 6
_TINY = 1e-9

_SETS = list(combinations(range(_CONTENDERS), _KEPT))
_DRAWS = np.array(list(permutations(range(_CONTENDERS), _KEPT)))
_SET_OF_DRAW = [_SETS.index(tuple(sorted(draw))) for draw in _DRAWS.tolist()]
#: `[turn, draw, contender]`: whether it is still to be had.
_LEFT = 1 - np.stack([np.eye(_CONTENDERS)[_DRAWS[:, :turn]].sum(axis=1) for turn in range(_KEPT + 1)])


def _places(groups: np.ndarray) -> np.ndarray:
    """The place of each member in its group, for sorted groups."""
    return np.arange(len(groups)) - np.searchsorted(groups, groups)


class Evidence:
    """The edits between a sample's heard forms and those of the paths. A word's form 0 is its canonical one.

    The methods take the cost of each event, and the shares of the levels from 0.
    """

    def __init__(self, paths: Paths, canonical: Sequence[tuple[str, str]], sample: Sample) -> None:
        numbers = [{form: 0} for _, form in canonical]
        words, levels = np.divmod(paths.lists, len(LEVELS))
        owners = (numbers[word] for word in words)
        forms = np.array([own.setdefault(form, len(own)) for own, form in zip(owners, paths.forms, strict=True)])
        width = max(_CONTENDERS + 1, *map(len, numbers))
        self.counts, self.lists, self.levels, self.cells = paths.counts, paths.lists, levels + 1, words * width + forms
        heard = [sample.heard[word] for word, _ in canonical]
        self.weights = np.zeros((len(heard), max(map(len, heard))))
        self.distances = np.full((len(heard), width, self.weights.shape[1]), 9, np.int8)
        for word, (said, own) in enumerate(zip(heard, numbers, strict=True)):
            self.weights[word, : len(said)] = list(said.values())
            self.distances[word, : len(own), : len(said)] = sample.distances(list(own), list(said))
        self._hearing = (SLIP**self.distances).astype(np.float32)

    def _by_form(self, cells: np.ndarray, amounts: np.ndarray) -> np.ndarray:
        shape = self.distances.shape[:2]
        return np.bincount(cells, amounts, shape[0] * shape[1]).reshape(shape)

    def expected_counts(self, event_costs: np.ndarray, shares: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How often each event happened in the heard forms, and how many of those are of each level."""
        chances = np.exp(-(self.counts @ event_costs)) * shares[self.levels]
        said = self._by_form(self.cells, chances).astype(np.float32)
        said[:, 0] += shares[0]
        ratios = (self.weights / (said[:, None] @ self._hearing)[:, 0]).astype(np.float32)
        support = (self._hearing @ ratios[..., None])[..., 0]
        taken = chances * support.ravel()[self.cells]
        levels = np.bincount(self.levels, taken, len(shares))
        levels[0] = shares[0] * support[:, 0].sum()
        return np.asarray(taken @ self.counts), levels

    def searched(self, event_costs: np.ndarray) -> np.ndarray:
        """The best path of each variant that `export` would find."""
        order = np.argsort(self.lists * 1000.0 + self.counts @ event_costs, kind="stable")
        variants = self.cells * (1 + len(LEVELS)) + self.levels
        best = order[np.sort(np.unique(variants[order], return_index=True)[1])]
        return np.asarray(best[_places(self.lists[best]) < _SEARCHED])

    def gradient(
        self, paths: np.ndarray, event_costs: np.ndarray, shares: np.ndarray, sharpness: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Of the expected edits to the nearest entry: by the cost of each event, and by the log of each share."""
        counts, lists, levels, cells = (own[paths] for own in (self.counts, self.lists, self.levels, self.cells))
        chances = np.exp(-(counts @ event_costs))
        within = chances / np.bincount(lists, chances)[lists]
        merged = self._by_form(cells, within * shares[levels]) + _TINY
        by_log = self._by_merged(merged, sharpness).ravel()[cells] * within * shares[levels]
        by_cost = within * np.bincount(lists, by_log)[lists] - by_log
        return np.asarray(by_cost @ counts), np.bincount(levels, by_log, len(shares))

    def _by_merged(self, merged: np.ndarray, sharpness: float) -> np.ndarray:
        words = np.arange(len(merged))[:, None]
        contenders = 1 + np.argpartition(-merged[:, 1:], _CONTENDERS - 1, axis=1)[:, :_CONTENDERS]
        nearest = np.minimum(self.distances[words, contenders], self.distances[:, :1])[:, _SETS].min(axis=2)
        edits = np.einsum("wsh,wh->ws", nearest, self.weights)[:, _SET_OF_DRAW]

        odds = merged[words, contenders] ** sharpness
        totals = odds @ _LEFT[:_KEPT].transpose(0, 2, 1)
        expected = edits * odds[:, _DRAWS].prod(axis=2) / totals.prod(axis=0)
        by_log_odds = expected @ (1 - _LEFT[_KEPT]) - odds * (expected / totals @ _LEFT[:_KEPT]).sum(axis=0)
        by_merged = np.zeros_like(merged)
        by_merged[words, contenders] = sharpness * by_log_odds / merged[words, contenders]
        return by_merged
