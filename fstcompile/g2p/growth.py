"""Adds the n-grams that a lexicon lacks but new words are likely to need, and has the network weigh them all.

The network's cost for an n-gram is the sum of its costs for each pair, given the others. The n-gram's weight is what
that adds to the costs of its parts. The weights of all the n-grams in a word then sum to the network's cost for it.
"""

from typing import NamedTuple

import numpy as np

from fstcompile.g2p.letters import END, START
from fstcompile.g2p.network import AFTER, BEFORE, Network
from fstcompile.g2p.ngrams import NGrams
from fstcompile.phones.forms import offsets_of, owners_of

#: An n-gram is added if it is to be expected once in a text of this many times the lexicon's letters, up to a limit.
_HORIZON, _MAX_HORIZON = 150, 8_000_000
_DISCOUNT = 0.9
_NEVER = 100.0  # a cost beyond any horizon


class Grown(NamedTuple):
    ngrams: NGrams
    """With a count of 0 for those that were added."""
    weights: np.ndarray
    blocks: np.ndarray
    """A number for the letters of each n-gram."""


class _Level(NamedTuple):
    """The n-grams of one length, sorted. A `prefix` or a `suffix` is an index into the level before."""

    prefix: np.ndarray
    suffix: np.ndarray
    pairs: np.ndarray
    counts: np.ndarray
    costs: dict[int, np.ndarray]
    """The network's, for each place from which it sees the whole n-gram."""
    weights: np.ndarray
    network_cost: np.ndarray
    block: np.ndarray
    letter_chance: np.ndarray
    """Of the last letter, after the others."""
    letter_cost: np.ndarray


def grow(seen: NGrams, letters: np.ndarray, network: Network) -> Grown:
    """`letters` has the letter of each pair."""
    singles, *longer = seen.by_length()
    levels, kinds = _first_levels(seen.counts[singles], letters, network), len(letters)
    limit = np.log(min(_HORIZON * seen.counts[singles].sum(), _MAX_HORIZON))
    places = np.arange(len(seen.counts)) - 1  # of the seen n-grams, in their levels
    for own in longer:
        prefix, suffix = _likely_joins(levels[-2], levels[-1], limit)
        prefix, suffix = np.append(places[seen.prefix[own]], prefix), np.append(places[seen.suffix[own]], suffix)
        keys, found = np.unique(prefix * kinds + levels[-1].pairs[suffix, -1], return_inverse=True)
        places[own] = found[: own.stop - own.start]
        suffixes, counts = np.empty(len(keys), np.int32), np.zeros(len(keys), np.int32)
        suffixes[found], counts[places[own]] = suffix, seen.counts[own]
        levels.append(
            _next_level(levels[-2], levels[-1], (keys // kinds).astype(np.int32), suffixes, counts, letters, network)
        )
        levels[-3] = levels[-3]._replace(pairs=levels[-3].pairs[:, -1:].copy(), costs={})
    return _joined(levels)


def _first_levels(counts: np.ndarray, letters: np.ndarray, network: Network) -> list[_Level]:
    """The empty n-gram, and the single pairs."""
    zero, pairs = np.zeros(1, np.int32), np.arange(len(letters), dtype=np.int32)[:, None]
    empty = _Level(zero, zero, zero[:, None], zero, {}, zero, zero, zero, zero, zero)
    costs, chances = network.costs(pairs, 0), np.bincount(letters, counts)[letters] / counts.sum()
    roots = np.zeros(len(letters), np.int32)
    return [empty, _Level(roots, roots, pairs, counts, {0: costs}, costs, costs, letters, chances, -np.log(chances))]


def _likely_joins(shorter: _Level, level: _Level, limit: float) -> tuple[np.ndarray, np.ndarray]:
    """The prefixes and suffixes in `level` that overlap in all but one pair, and together cost less than `limit`."""
    cost, last = level.letter_cost + level.network_cost, level.pairs[:, -1]
    step = (cost - (shorter.letter_cost + shorter.network_cost)[level.prefix]).clip(0, _NEVER / 2)
    step[last == START] = _NEVER / 2
    keys = level.prefix * _NEVER + step
    order = np.argsort(keys)
    keys, prefixes = keys[order], np.flatnonzero((last != END) & (cost < limit))
    firsts = offsets_of(np.bincount(level.prefix, minlength=len(shorter.prefix)))[level.suffix[prefixes]]
    bounds = level.suffix[prefixes] * _NEVER + (limit - cost[prefixes].clip(0))
    offsets = offsets_of(np.searchsorted(keys, bounds) - firsts)
    owners = owners_of(offsets)
    return prefixes[owners], order[(firsts - offsets[:-1])[owners] + np.arange(len(owners))]


def _next_level(
    shorter: _Level,
    level: _Level,
    prefix: np.ndarray,
    suffix: np.ndarray,
    counts: np.ndarray,
    letters: np.ndarray,
    network: Network,
) -> _Level:
    pairs, middle = np.column_stack([level.pairs[prefix], level.pairs[suffix, -1]]), level.suffix[prefix]
    last = pairs.shape[1] - 1
    costs = {place: network.costs(pairs, place) for place in range(max(0, last - AFTER), min(last, BEFORE) + 1)}
    weights = np.zeros(len(pairs), np.float32)
    for place, own in costs.items():
        weights += own
        weights -= level.costs[place][prefix] if place < last else 0
        weights -= level.costs[place - 1][suffix] if place else 0
        weights += shorter.costs[place - 1][middle] if 0 < place < last else 0
    network_cost = level.network_cost[prefix] + level.network_cost[suffix] - shorter.network_cost[middle] + weights

    # How likely the letters are, by absolute discounting.
    context, kinds = level.block[prefix], letters[-1] + 1
    keys, block = np.unique(context * kinds + letters[pairs[:, -1]], return_inverse=True)
    times = np.bincount(block, counts)
    total, different = np.bincount(keys // kinds, times)[context], np.bincount(keys // kinds, times > 0)[context]
    backed_off = np.where(total, _DISCOUNT * different, 1) * level.letter_chance[suffix]
    chance = (((times[block] - _DISCOUNT).clip(0) + backed_off) / total.clip(1)).astype(np.float32)
    letter_cost = level.letter_cost[prefix] - np.log(chance)
    return _Level(prefix, suffix, pairs, counts, costs, weights, network_cost, block, chance, letter_cost)


def _joined(levels: list[_Level]) -> Grown:
    starts = offsets_of([len(level.prefix) for level in levels]).tolist()
    first_blocks = offsets_of([level.block.max() + 1 for level in levels]).tolist()
    columns = [
        (
            level.prefix + before,
            level.suffix + before,
            level.pairs[:, -1],
            level.counts,
            level.weights,
            level.block + first,
        )
        for level, before, first in zip(levels, [0, *starts], first_blocks, strict=False)
    ]
    *ngrams, weights, blocks = map(np.concatenate, zip(*columns, strict=True))
    return Grown(NGrams(starts, *ngrams), weights, blocks)
