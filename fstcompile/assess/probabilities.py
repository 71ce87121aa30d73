"""Estimates how often rules apply, by expectation maximisation over the lattices of the words that were heard.

A speaker applies each rule at each of its places with some probability, and the transcriber then hears each segment
as another with a weight that falls exponentially with the cost of that edit. So a form that no path gives exactly
still counts for the paths nearest to it.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from fstcompile.assess.broad import respelled
from fstcompile.assess.cascade import Cascade
from fstcompile.assess.expected import Expected
from fstcompile.assess.lattice_search import Form, applies, cheapest_paths, edit_costs, expected_counts
from fstcompile.grammar.model import Version
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.metric import Metric
from fstcompile.phones.transcription import is_phone

MAX_ROUNDS = 30
#: The estimates are final when none moves further in a round.
SETTLED = 0.002
#: No estimate starts nearer than this to 0 or 1, from where it could never move.
DOUBT = 0.01

_ROUNDS_WITH_ALL_VERSIONS = 6
_LEAST_NOISE = 0.001
_LEAST_LOG_WEIGHT = -20.0  # no single edit is so unlikely that it rules a word out
#: Weights of edits are not normalised, which at the plain rate would count too few deletions in narrow transcriptions.
_SHARPNESS = 2.0


class Estimates(NamedTuple):
    """Each array is `[model, version]`. Of a rule's versions, at most one has a probability above 0."""

    probabilities: np.ndarray
    applied: np.ndarray
    places: np.ndarray


class Estimator:
    """Observation `i` belongs to the model `models[i]`, or to none if that is -1, and starts from `inputs[i]`."""

    def __init__(
        self,
        expected: Expected,
        versions: Sequence[Version],
        inputs: Sequence[tuple[Form, ...]],
        models: np.ndarray,
        metric: Metric,
        *,
        broad: bool,
    ) -> None:
        inventory, observations = expected.grammar.inventory, expected.observations
        segments = expected.broadener.segments if broad else partial(_parts, inventory, observations.marks_stress)
        words: dict[tuple[Form, ...], int] = {}
        same: dict[tuple[int, int, Form], list[int]] = {}
        for row, (model, forms, said) in enumerate(zip(models.tolist(), inputs, observations.observed, strict=True)):
            if model >= 0:
                same.setdefault((model, words.setdefault(forms, len(words)), said), []).append(row)
        self.cascade = Cascade(expected.grammar.compiler.definition, versions, (f for word in words for f in word))
        self.lattices, labels = self.cascade.lattices(list(words), segments, passes=True)
        self.models, self.words = np.array([key[:2] for key in same]).T.copy()
        self.repeats = np.array([len(rows) for rows in same.values()])
        self.heard = respelled(observations.observed.take([rows[0] for rows in same.values()]), segments)
        self.events = self.cascade.first_form + max(map(len, words))
        self.edits = self._weights(edit_costs(labels, self.heard.symbols, metric, inventory))

    def _weights(self, costs: np.ndarray) -> np.ndarray:
        """The rate of an exponential is one over its mean: the noisier the transcriptions, the less an edit weighs."""
        left = cheapest_paths(self.lattices, self.words, self.heard, np.zeros(self.events), costs).costs
        noise = left @ self.repeats / max(np.diff(self.heard.offsets) @ self.repeats, 1)
        return np.exp(np.maximum(-_SHARPNESS * costs / max(noise, _LEAST_NOISE), _LEAST_LOG_WEIGHT))

    def estimate(self, priors: np.ndarray, free: np.ndarray, smoothing: float) -> Estimates:
        """Fit the cells that are `free`, as if `smoothing` further places had been seen to behave as `priors` say."""
        start = np.where(free, priors.clip(DOUBT, 1 - DOUBT), priors)
        rules = np.array([version.rule for version in self.cascade.versions])
        rivals = [own for rule in dict.fromkeys(rules) if free[:, own := rules == rule].sum(axis=1).max() > 1]
        if rivals:
            start, applied, _ = self._rounds(start, priors, free, smoothing, _ROUNDS_WITH_ALL_VERSIONS)
            # An accent has one version of a rule: the one that most often predicts a change rightly.
            merit = np.where(free, (applied + smoothing * priors) * start, -1)
            free = free.copy()
            for own in rivals:
                free[:, own] &= merit[:, own].argmax(axis=1)[:, None] == np.arange(own.sum())
                start[:, own] *= free[:, own] | ~free[:, own].any(axis=1, keepdims=True)
        return self._rounds(start, priors, free, smoothing, MAX_ROUNDS)

    def _rounds(self, now: np.ndarray, priors: np.ndarray, free: np.ndarray, smoothing: float, most: int) -> Estimates:
        applying, passing = (slice(applies(0) + at, self.cascade.first_form, 2) for at in (0, 1))
        chances, applied, places = np.ones((len(now), self.events)), np.zeros(now.shape), np.zeros(now.shape)
        moving = np.ones(len(now), bool)
        for _ in range(most):
            chances[:, applying], chances[:, passing] = now, 1 - now
            rows = np.flatnonzero(moving[self.models])
            batch = self.words[rows], self.heard.take(rows), self.repeats[rows], self.models[rows]
            counts = expected_counts(self.lattices, *batch, chances, self.edits)[moving]
            applied[moving], places[moving] = counts[:, applying], counts[:, applying] + counts[:, passing]
            seen = places + smoothing
            better = np.divide(applied + smoothing * priors, seen, out=now.copy(), where=free & (seen > 0))
            moving, now = np.abs(better - now).max(axis=1) > SETTLED, better
            if not moving.any():
                break
        return Estimates(now, applied, places)


def _parts(inventory: Inventory, stress: bool, symbol: str) -> Form:
    """A phone's segments with all their marks, so that it does not matter how a diphthong was divided."""
    if not is_phone(symbol):
        return ()
    phone = inventory.phone(symbol)
    first, *others = phone.parts or (phone,)
    return first.stressed(phone.stress if stress else "").symbol, *(part.symbol for part in others)
