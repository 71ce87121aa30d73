"""Lower bounds on what a search still has to pay, from a state of a word graph and a place in a heard form.

The main one asks which phones can follow the state at all. A heard phone that has nothing like it among them is
sure to cost something. The phones below a state are a set of 64 bits, so the question takes a few instructions.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector
from fstcompile.phones.costs import Costs
from fstcompile.phones.phone import split_stress
from fstcompile.runtime.edits import LABEL, LEADING, TRAILING, Side
from fstcompile.runtime.wordgraph import PHONE, TARGET, WordGraph

NEVER = 1 << 38

#: Costs are sorted into this many buckets, each `1 << BUCKET_BITS` units wide but for the last, which has no end.
BUCKETS, BUCKET_BITS = 32, 15
#: The way from a heard phone's best match to a gap has this many steps. Each costs if nothing lies within it.
LEVELS = 4
BEST, STEP = range(2)


class Haystack(NamedTuple):
    """A word graph, with what can be known about each arc before any form is heard."""

    first: Vector[np.uint32]
    arcs: Matrix[np.uint32]
    cheapest: Vector[np.int32]
    """The least that a gap opposite the arc can cost inside a form."""
    below: Vector[np.uint64]
    """The bits of the phones that can follow the arc."""
    bits: Vector[np.uint64]
    """The bit of each label. Stress variants share one, and so do others if there are more than 64."""
    depth: int
    """The length of the longest path."""


class Needles(NamedTuple):
    """A row for each heard phone."""

    phones: Matrix[np.uint32]
    offsets: Vector[np.int64]
    opposite: Matrix[np.int64]
    """For each label, the least that the phone costs if it is matched with that label."""
    within: Matrix[np.uint64]
    """For each bucket, the bits of the labels that cost no more. A last row is for their gaps at a form's edge."""
    near: Matrix[np.uint64]
    """For each level, the bits of the labels that cost less than it."""
    prices: Matrix[np.int64]
    """What the phone costs at best, and what is added for each level at which nothing is near."""


def haystack(graph: WordGraph, symbols: Sequence[str], costs: Costs) -> Haystack:
    plain: dict[str, int] = {}
    bits = np.array([1 << plain.setdefault(split_stress(s)[1], len(plain)) % 64 for s in symbols], np.uint64)
    cheapest, below, depth = _look_ahead(*graph, bits, costs)
    return Haystack(*graph, cheapest, below, bits, depth)


def needles(heard: Side, words: Haystack, costs: Costs) -> Needles:
    """The lexicon's labels must come first in `costs`."""
    return Needles(*heard, *_needles(heard.phones, words.bits, costs))


@Kernel
def _needles(
    phones: Matrix[np.uint32], bits: Vector[np.uint64], costs: Costs
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    substitution, parts, split, size = costs.substitution, costs.parts, costs.split, len(phones)
    opposite, within = np.full((size + 1, len(bits)), NEVER), np.zeros((size + 1, BUCKETS), np.uint64)
    near, prices = np.zeros((size, LEVELS), np.uint64), np.zeros((size, 2), np.int64)
    for label in range(1, len(bits)):
        for at in range(size):
            phone = phones[at, LABEL]
            opposite[at, label] = min(opposite[at, label], substitution[phone, label])
            if parts[phone, 0]:
                opposite[at, label] = min(opposite[at, label], split + substitution[parts[phone, 0], label])
            if parts[label, 0] and at + 1 < size:  # two heard phones may share this label, and pay half each
                halves = substitution[phone, parts[label, 0]] + substitution[phones[at + 1, LABEL], parts[label, 1]]
                opposite[at + 1, label] = (split + halves) // 2
                opposite[at, label] = min(opposite[at, label], opposite[at + 1, label])
        opposite[size, label] = costs.insertion[label] - max(costs.start[label], costs.end[label])
    for at in range(size + 1):
        for label in range(1, len(bits)):
            within[at, min(opposite[at, label] >> BUCKET_BITS, BUCKETS - 1)] |= bits[label]
        for bucket in range(1, BUCKETS):
            within[at, bucket] |= within[at, bucket - 1]
    for at in range(size):
        best = gap = np.int64(min(phones[at, LEADING], phones[at, TRAILING]))
        for label in range(1, len(bits)):
            best = min(best, opposite[at, label])
        step = (gap - best) // LEVELS
        prices[at, BEST], prices[at, STEP] = best, step
        for level in range(LEVELS):
            for label in range(1, len(bits)):
                if opposite[at, label] < best + (level + 1) * step:
                    near[at, level] |= bits[label]
    return opposite, within, near, prices


@Kernel
def _look_ahead(
    first: Vector[np.uint32], arcs: Matrix[np.uint32], bits: Vector[np.uint64], costs: Costs
) -> tuple[np.ndarray, np.ndarray, int]:
    after, before, insertion = costs.after, costs.before, costs.insertion
    below, length = np.zeros(len(arcs), np.uint64), np.zeros(len(arcs), np.int32)
    cheapest = np.zeros(len(arcs), np.int32)
    for arc in range(len(arcs) - 1, -1, -1):
        phone, target = arcs[arc, PHONE], arcs[arc, TARGET]
        if phone:
            cheapest[arc] = insertion[phone]
            for later in range(first[target], first[target + 1]):
                following = arcs[later, PHONE]
                below[arc] |= below[later] | bits[following]
                length[arc] = max(length[arc], length[later] + 1)
                cheapest[arc] = min(cheapest[arc], insertion[phone] - before[following, phone])
                cheapest[later] = min(cheapest[later], insertion[following] - after[phone, following])
    return cheapest, below, int(length.max())
