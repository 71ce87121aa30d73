"""Mixes the three judges of an n-gram into its cost: counts of pairs, counts without stress, and the network.

A model has one cost for each n-gram, and backing off is free, so whatever judges a reading must end as those costs.
The shares were chosen on a tenth of CMUdict and on parts of SIGMORPHON 2020's training files.
"""

from collections.abc import Callable
from functools import partial
from operator import call
from typing import Any

import numpy as np

from fstcompile.g2p.alignment import Aligned
from fstcompile.g2p.growth import grow
from fstcompile.g2p.network import train_network
from fstcompile.g2p.ngrams import NGrams, count_ngrams, find, useful, weigh
from fstcompile.kernels import on_threads
from fstcompile.runtime.machine import COST_UNIT

#: Costs are multiples of this, so that OpenFst's sums are exact up to 4,096.
GRAIN = COST_UNIT // 4096

_FROM_LEFT, _BARE_FROM_LEFT = 0.25, 0.5
_BARE_SHARE = 0.4
#: The network counts for less where there are more entries, since the counts then know more.
_ENTRIES, _NETWORK_WEIGHTS = (3000, 100_000), (1.3, 0.4)
_REBATE_SHARE, _MAX_REBATE = 0.7, 4.0
_LEAST_GAIN = 0.2


def weighted_ngrams(aligned: Aligned) -> tuple[NGrams, np.ndarray]:
    """The n-grams that are worth keeping, and the cost of the arc to each, in the runtime's units."""
    jobs: list[Callable[[], Any]] = [
        partial(train_network, aligned),
        partial(_counted, aligned.pairs, _FROM_LEFT),
        partial(_counted, aligned.bare[aligned.pairs], _BARE_FROM_LEFT),
    ]
    network, (seen, seen_weights), (bare, bare_weights) = on_threads(call, jobs)
    ngrams, weights, blocks = grow(seen, aligned.letters, network)
    weights *= np.interp(np.log(len(aligned.offsets) - 1), np.log(_ENTRIES), _NETWORK_WEIGHTS)
    weights += _BARE_SHARE * np.append(bare_weights, 0)[find(ngrams, aligned.bare, bare)]
    weights[ngrams.counts > 0] += (1 - _BARE_SHARE) * seen_weights[1:]
    weights -= _rebates(weights, blocks)
    kept = useful(ngrams, weights, _LEAST_GAIN)
    ngrams = ngrams.take(kept)
    return ngrams, _arc_costs(ngrams, in_units(weights[kept]), aligned.letters)


def _counted(text: np.ndarray, from_left: float) -> tuple[NGrams, np.ndarray]:
    ngrams = count_ngrams(text)
    return ngrams, weigh(ngrams, from_left)


def in_units(costs: np.ndarray) -> np.ndarray:
    return GRAIN * np.rint(costs * (COST_UNIT // GRAIN)).astype(np.int64)


def _rebates(weights: np.ndarray, blocks: np.ndarray) -> np.ndarray:
    """The same amount for all the n-grams with the same letters.

    A path can dodge a dear n-gram by backing off. The rebate favours no reading of the letters, but that path loses it.
    """
    dearest = np.zeros(blocks.max() + 1, weights.dtype)
    np.maximum.at(dearest, blocks, weights)
    return np.minimum(_REBATE_SHARE * dearest, _MAX_REBATE)[blocks]


def _arc_costs(ngrams: NGrams, weights: np.ndarray, letters: np.ndarray) -> np.ndarray:
    """The weight of each n-gram and all its suffixes, plus an amount for its last letter that leaves none negative."""
    for level in ngrams.by_length():
        weights[level] += weights[ngrams.suffix[level]]
    last, cheapest = letters[ngrams.last], np.full(letters[-1] + 1, weights.max())
    np.minimum.at(cheapest, last, weights)
    return weights - cheapest[last]
