"""Learns costs from pairs with no alignments, by pointwise mutual information with a metric as the prior.

The pairs are aligned, and each two phones are counted as they stand opposite each other. The metric says how often
that should be, given how common each is. An edit's cost falls with the logarithm of the count over that expectation,
both with some columns added, so an edit with little evidence keeps the metric's cost. Then the pairs are aligned again.
"""

from dataclasses import replace

import numpy as np

from fstcompile.metrics.pairs import Pairs
from fstcompile.metrics.weights import DECIMALS, SHARPNESS
from fstcompile.phones.costs import UNIT
from fstcompile.phones.metric import Metric
from fstcompile.runtime.comparer import Alignments, Comparer

ROUNDS = 4
#: The columns that are added to each count and each expectation.
PRIOR_COLUMNS = 5.0
#: A cost that would move by less is not listed, and none falls below it.
LEAST_CHANGE = 0.02

_SCALINGS = 50


def fit_costs(metric: Metric, pairs: Pairs, prior: float) -> Metric:
    """Costs hold in both directions and under any stress. What `metric` already lists is kept."""
    comparer = Comparer(pairs.a, pairs.b, metric, inventory=pairs.inventory, stress=False)
    alignments = comparer.alignments()
    symbols, costs = alignments.symbols, _usual_costs(comparer, alignments)
    fitted, added, worth_listing = metric, prior * PRIOR_COLUMNS, _highest_worth_listing(comparer)
    for _ in range(ROUNDS):
        counts = _tally(alignments)
        expected = _with_margins(np.exp(-SHARPNESS * costs / metric.ceiling), counts.sum(axis=1))
        learned = costs - metric.ceiling * np.log((counts + added) / (expected + added)) / SHARPNESS
        learned = learned.clip(np.minimum(LEAST_CHANGE, costs), metric.ceiling).round(DECIMALS)
        listed = {}
        for a, b in np.argwhere(
            np.triu((abs(learned - costs) >= LEAST_CHANGE) & (learned < worth_listing), 1)
        ).tolist():
            listed[symbols[b], symbols[a]] = listed[symbols[a], symbols[b]] = float(learned[a, b])
        fitted = replace(metric, listed={**listed, **metric.listed})
        alignments = Comparer(pairs.a, pairs.b, fitted, inventory=pairs.inventory, stress=False).alignments()
    return fitted


def _tally(alignments: Alignments, weights: np.ndarray | None = None) -> np.ndarray:
    """The columns by their two labels, in both orders."""
    size = len(alignments.symbols)
    counts = np.bincount(alignments.a.astype(np.int64) * size + alignments.b, weights, size**2).reshape(size, size)
    return counts + counts.T


def _highest_worth_listing(comparer: Comparer) -> np.ndarray:
    """A listed gap gets no relief from its neighbours. Unless it is cheaper than with any, that loses too much."""
    metric, size = comparer.metric, len(comparer.a.symbols)
    highest = np.full((size, size), np.inf)
    if relief := max(metric.after, metric.before, metric.start, metric.end):
        highest[0] = (1 - relief) * comparer.tables.deletion[:size] / UNIT
    return highest


def _usual_costs(comparer: Comparer, alignments: Alignments) -> np.ndarray:
    """The cost of each column. That of a gap depends on its neighbours, so it is the mean in the pairs."""
    size = len(alignments.symbols)
    costs = comparer.tables.substitution[:size, :size] / UNIT
    paid = _tally(alignments, alignments.costs)[0] + comparer.tables.deletion[:size] / UNIT
    costs[0] = costs[:, 0] = paid / (_tally(alignments)[0] + 1)
    costs[0, 0] = np.inf
    return (costs + costs.T) / 2


def _with_margins(table: np.ndarray, margins: np.ndarray) -> np.ndarray:
    """A symmetric table, scaled by rows and columns alike until they have these sums (Sinkhorn's algorithm)."""
    scales = np.sqrt(margins)
    for _ in range(_SCALINGS):
        scales = np.sqrt(scales * margins / np.maximum(table @ scales, np.finfo(float).tiny))
    return table * scales * scales[:, None]
