"""Chooses the probabilities with which an exported lexicon comes nearest to what speakers said.

`export` keeps a word's canonical form and the three variants with the greatest shares. That choice has no gradient, so
here the three are drawn by their shares, raised to a power. What is minimised is the expected distance from each heard
form to the nearest entry, with a prior on each probability. A penalty keeps each level's best form its typical one:
a rule at 0.6 that makes a place for a second would otherwise lose to the path that has neither.
"""

from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np
from scipy import sparse
from scipy.special import expit, logit

from benchmarks.directions.paths import Paths
from benchmarks.directions.settings import LEVELS, Habit
from benchmarks.directions.speakers import Sample
from fstcompile import FstcError

#: The least, the prior and the greatest probability of a habit that is typical, and of one that is not.
RANGES = {True: (0.53, 0.7, 0.95), False: (0.02, 0.15, 0.47)}
#: A change of 1 in a probability's log odds must save this many edits.
PRIOR_WEIGHT = 0.15
#: The power rises from the first round to the last, so that early rounds see a smooth slope.
SHARPNESS = 1.5, 6.0
ROUNDS, STEP = 120, 0.15

#: `export -n 4` keeps this many variants, and searches each level for this many.
_KEPT, _SEARCHED = 3, 6
_CONTENDERS = 7
#: A typical form costs this much less than any other, so that rounding cannot put it second.
_MARGIN, _PENALTY = 0.06, 300.0
_PUSH, _MOST_PUSHES = 0.02, 5000
_TINY = 1e-9

_SETS = list(combinations(range(_CONTENDERS), _KEPT))
_DRAWS = np.array(list(permutations(range(_CONTENDERS), _KEPT)))
_SET_OF_DRAW = [_SETS.index(tuple(sorted(draw))) for draw in _DRAWS.tolist()]
#: `[turn, draw, contender]`: whether it is still to be had.
_LEFT = 1 - np.stack([np.eye(_CONTENDERS)[_DRAWS[:, :turn]].sum(axis=1) for turn in range(_KEPT + 1)])


def _places(groups: np.ndarray) -> np.ndarray:
    """The place of each member in its group, for sorted groups."""
    return np.arange(len(groups)) - np.searchsorted(groups, groups)


class Coverage:
    """The edits between a sample's heard forms and their nearest entries. A word's form 0 is its canonical one."""

    def __init__(self, paths: Paths, canonical: Sequence[tuple[str, str]], sample: Sample) -> None:
        numbers = [{form: 0} for _, form in canonical]
        owners = (numbers[at] for at in paths.lists // len(LEVELS))
        forms = np.array([own.setdefault(form, len(own)) for own, form in zip(owners, paths.forms, strict=True)])
        width = max(_CONTENDERS + 1, *map(len, numbers))
        self.counts, self.lists, self.forms = paths.counts, paths.lists, forms
        self.variants = paths.lists * width + forms
        heard = [sample.heard[word] for word, _ in canonical]
        self.weights = np.zeros((len(heard), max(map(len, heard))))
        self.distances = np.full((len(heard), width, self.weights.shape[1]), 99, np.int8)
        for word, (said, own) in enumerate(zip(heard, numbers, strict=True)):
            self.weights[word, : len(said)] = list(said.values())
            self.distances[word, : len(own), : len(said)] = [[sample.distance(f, s) for s in said] for f in own]
        self.distances = np.minimum(self.distances, self.distances[:, :1])

    def _searched(self, costs: np.ndarray) -> np.ndarray:
        """The best path of each variant that `export` would find."""
        order = np.argsort(self.lists * 1000.0 + costs, kind="stable")
        best = order[np.sort(np.unique(self.variants[order], return_index=True)[1])]
        return best[_places(self.lists[best]) < _SEARCHED]

    def gradient(self, event_costs: np.ndarray, sharpness: float) -> np.ndarray:
        """Of the expected edits, by the cost of each event."""
        costs = self.counts @ event_costs
        paths = self._searched(costs)
        lists, weights = self.lists[paths], np.exp(-costs[paths])
        shares, cells = weights / np.bincount(lists, weights)[lists], (lists // len(LEVELS), self.forms[paths])
        merged = np.full(self.distances.shape[:2], _TINY)
        np.add.at(merged, cells, shares)
        words, contenders = np.arange(len(merged))[:, None], 1 + np.argsort(-merged[:, 1:], axis=1)[:, :_CONTENDERS]
        nearest = self.distances[words, contenders][:, _SETS].min(axis=2)
        edits = np.einsum("wsh,wh->ws", nearest, self.weights)[:, _SET_OF_DRAW]

        odds = merged[words, contenders] ** sharpness
        totals = odds @ _LEFT[:_KEPT].transpose(0, 2, 1)
        expected = edits * odds[:, _DRAWS].prod(axis=2) / totals.prod(axis=0)
        by_log_odds = expected @ (1 - _LEFT[_KEPT]) - odds * (expected / totals @ _LEFT[:_KEPT]).sum(axis=0)
        by_merged = np.zeros_like(merged)
        by_merged[words, contenders] = sharpness * by_log_odds / merged[words, contenders]
        by_share = by_merged[cells]
        by_cost = shares * (np.bincount(lists, shares * by_share)[lists] - by_share)
        return np.asarray(by_cost @ self.counts[paths])


def rivals(paths: Sequence[Paths]) -> np.ndarray:
    """Each distinct way in which the events of another form differ from those of a typical one."""
    differences = []
    for lists, forms, counts in paths:
        typical, texts = np.searchsorted(lists, lists), np.array(forms)
        differences.append((counts - counts[typical])[np.flatnonzero(texts != texts[typical])])
    return np.unique(sparse.vstack(differences).astype(np.int8).toarray(), axis=0).astype(float)


def event_costs(probabilities: np.ndarray) -> np.ndarray:
    return -np.log(np.concatenate([probabilities, 1 - probabilities]))


def _slope(by_cost: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    """A gradient by the events' costs, as one by the habits' log odds."""
    applying, passing = np.split(by_cost, 2)
    return np.asarray(passing * probabilities - applying * (1 - probabilities))


def _shortfalls(differences: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    return np.asarray(np.maximum(_MARGIN - differences @ event_costs(probabilities), 0))


def fit(habits: Sequence[Habit], coverages: Sequence[Coverage], differences: np.ndarray) -> np.ndarray:
    """The probability of each habit, by gradient descent with Adam's steps, from the priors."""
    least, prior, greatest = logit([RANGES[habit.typical] for habit in habits]).T
    now, mean, square = prior, np.zeros(len(habits)), np.zeros(len(habits))
    for turn, sharpness in enumerate(np.linspace(*SHARPNESS, ROUNDS)):
        probabilities = expit(now)
        by_cost = sum(coverage.gradient(event_costs(probabilities), sharpness) for coverage in coverages)
        by_cost -= _PENALTY * _shortfalls(differences, probabilities) @ differences
        gradient = _slope(by_cost, probabilities) + 2 * PRIOR_WEIGHT * (now - prior)
        mean, square = 0.7 * mean + 0.3 * gradient, 0.9 * square + 0.1 * gradient**2
        now = np.clip(now - STEP * (1 - turn / ROUNDS) * mean / (np.sqrt(square) + _TINY), least, greatest)
    # The data can outweigh the penalty, so the worst rival is pushed back until none is left.
    for _ in range(_MOST_PUSHES):
        probabilities = expit(now).round(2)
        shortfalls = _shortfalls(differences, probabilities)
        if shortfalls.max() < _MARGIN / 2:
            return np.asarray(probabilities)
        now = np.clip(now + _PUSH * _slope(differences[shortfalls.argmax()], probabilities), least, greatest)
    rivalling = [habits[at % len(habits)].rule for at in np.flatnonzero(differences[shortfalls.argmax()])]
    raise FstcError(f"no probabilities keep the typical forms best; look at {', '.join(rivalling)}")
