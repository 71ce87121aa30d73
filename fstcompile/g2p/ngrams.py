"""Counts the n-grams of pairs in aligned entries, and weighs them.

A back-off model's cost for a word is a sum over the seen n-grams in it: each takes the place of a shorter one, and
charges for backing off from it. That holds for a model that reads from the right as well, over the same n-grams. So
the two are averaged into one weight for each n-gram, and the transducer is no larger than for one of them.
"""

from typing import NamedTuple

import numpy as np

from fstcompile.g2p.letters import END, START

ORDER = 9

#: Modified Kneser-Ney's discounts for counts of 0, 1, 2 and more, where too few n-grams are there to estimate them.
_USUAL_DISCOUNTS = np.array([0, 0.7, 1.1, 1.5])
#: The estimates suit the prediction of letters too. For choosing phones, somewhat more is better.
_MORE_DISCOUNT = 1.1


class NGrams(NamedTuple):
    """N-gram 0 is the empty one, and `1 + p` is the pair `p`. Those of length `k` start at `levels[k]`."""

    levels: list[int]
    prefix: np.ndarray
    """The n-gram without its last pair."""
    suffix: np.ndarray
    """The n-gram without its first pair."""
    last: np.ndarray
    counts: np.ndarray

    def by_length(self) -> list[slice]:
        """The n-grams of length 1, those of length 2, and so on."""
        return list(map(slice, self.levels[1:], self.levels[2:]))

    def take(self, kept: np.ndarray) -> "NGrams":
        """The n-grams of a mask, which holds the prefix and suffix of each."""
        before = np.concatenate([[0], np.cumsum(kept)])
        levels = list(dict.fromkeys(before[self.levels].tolist()))
        return NGrams(levels, before[self.prefix[kept]], before[self.suffix[kept]], self.last[kept], self.counts[kept])


def count_ngrams(text: np.ndarray) -> NGrams:
    """`text` has one entry after another, each from START to END."""
    kinds = text.max() + 1
    nothing = np.zeros(kinds + 1, np.int64)
    columns = [(nothing, nothing, np.arange(-1, kinds).clip(0), np.bincount(text + 1))]
    levels, ends, ending = [0, 1, kinds + 1], np.arange(len(text)), text + 1
    for _ in range(1, ORDER):
        ends = ends[text[ends] != END] + 1
        if not len(ends):
            break
        keys, found, counts = np.unique(ending[ends - 1] * kinds + text[ends], return_inverse=True, return_counts=True)
        suffix = np.empty(len(keys), np.int64)
        suffix[found] = ending[ends]
        ending[ends] = levels[-1] + found
        columns.append((keys // kinds, suffix, keys % kinds, counts))
        levels.append(levels[-1] + len(keys))
    return NGrams(levels, *map(np.concatenate, zip(*columns, strict=True)))


def weigh(ngrams: NGrams, from_left: float) -> np.ndarray:
    """What each n-gram adds to the cost of a word that has it. `from_left` is the share of that direction."""
    forward = _kneser_ney(ngrams, ngrams.prefix, ngrams.suffix, START)
    backward = _kneser_ney(ngrams, ngrams.suffix, ngrams.prefix, END)
    return from_left * forward + (1 - from_left) * backward


def find(ngrams: NGrams, images: np.ndarray, among: NGrams) -> np.ndarray:
    """The index in `among` of each n-gram with `images[p]` for each pair `p`, or -1."""
    kinds, found = among.levels[2] - 1, np.zeros(len(ngrams.last), np.int64)
    keys = np.concatenate([[-1], among.prefix[1:] * kinds + among.last[1:], [len(among.last) * kinds]])
    for level in ngrams.by_length():
        wanted = found[ngrams.prefix[level]] * kinds + images[ngrams.last[level]]
        nearest = np.searchsorted(keys, wanted)
        found[level] = np.where((keys[nearest] == wanted) & (wanted >= 0), nearest, -1)
    return found


def _kneser_ney(ngrams: NGrams, context: np.ndarray, shorter: np.ndarray, given: int) -> np.ndarray:
    """The weights of an interpolated model that reads from the edge `given`."""
    size = len(context)
    continued = np.bincount(shorter[1:], minlength=size)
    counts = np.where(continued, continued, ngrams.counts)
    counts[[0, 1 + given]] = 0
    discounts = np.zeros(size)
    for level in ngrams.by_length():
        discounts[level] = _discounts(counts[level])[np.minimum(counts[level], 3)]
    totals = np.bincount(context, counts, size)
    left_over = np.divide(np.bincount(context, discounts, size), totals, out=np.ones(size), where=totals > 0)
    probabilities = np.full(size, 1 / (ngrams.levels[2] - 2))
    weights = -np.log(left_over)
    for level in ngrams.by_length():
        backed_off = left_over[context[level]] * probabilities[shorter[level]]
        probabilities[level] = (counts[level] - discounts[level]) / totals[context[level]] + backed_off
        if level.start == 1:
            probabilities[1 + given], backed_off = 1, 1
        weights[level] -= np.log(probabilities[level] / backed_off)
    weights[0] = 0
    return weights


def _discounts(counts: np.ndarray) -> np.ndarray:
    """Chen and Goodman's estimates, from how many n-grams have each count."""
    having = np.bincount(np.minimum(counts, 5), minlength=6)[1:5]
    if having.min() < 10:
        return _USUAL_DISCOUNTS
    sizes = np.arange(1, 4)
    estimates = sizes - (sizes + 1) * having[0] / (having[0] + 2 * having[1]) * having[1:] / having[:-1]
    return np.array([0, *(_MORE_DISCOUNT * estimates).clip(0.3, 0.98 * sizes)])


def useful(ngrams: NGrams, weights: np.ndarray, least_gain: float) -> np.ndarray:
    """A mask of the single pairs, the n-grams that make a word cheaper by `least_gain`, and their parts.

    A path may always back off, so it never takes an n-gram that only adds to its cost.
    """
    kept = weights < -least_gain
    kept[: ngrams.levels[2]] = True
    for level in reversed(ngrams.by_length()):
        kept[ngrams.prefix[level][kept[level]]] = kept[ngrams.suffix[level][kept[level]]] = True
    return kept
