"""Every alignment of some pairs as one graph, and how much each edit is used when cheaper paths are likelier.

State (i, j) of a pair has read i phones of one form and j of the other. The arcs are those that `runtime/edits.py`
searches, but they name their edits and have no costs, so that one graph serves for any metric's numbers.
"""

import math
from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Vector
from fstcompile.phones.forms import Forms, offsets_of, owners_of


class Gaps(NamedTuple):
    """Each gap's phone and its neighbours' labels, and whether the other form has not begun, or has ended."""

    phone: np.ndarray
    left: np.ndarray
    right: np.ndarray
    leading: np.ndarray
    trailing: np.ndarray


class Lattice(NamedTuple):
    """Pair `k` has the states `offsets[k]:offsets[k + 1]`. Arcs are in order of target.

    Edits are numbered: the `substitutions`, then the `gaps`, then splitting a phone, and last no edit.
    """

    offsets: np.ndarray
    sources: np.ndarray
    targets: np.ndarray
    edits: np.ndarray
    """Three rows: an arc that matches one phone with two makes two substitutions and a split."""
    agrees: np.ndarray
    """Whether the arc keeps to the given alignment."""
    substitutions: np.ndarray
    """Two rows of labels."""
    gaps: Gaps

    def usage(self, costs: np.ndarray, *, agreeing: bool = False) -> np.ndarray:
        """How often each edit is expected, where a path weighs exp(-cost): over all paths, or those that agree."""
        arcs = np.flatnonzero(self.agrees) if agreeing else slice(None)
        edits, sources, targets = self.edits[:, arcs], self.sources[arcs], self.targets[arcs]
        chances = _chances(self.offsets, sources, targets, costs[edits].sum(axis=0))
        return np.sum([np.bincount(row, chances, len(costs)) for row in edits], axis=0)


class _Reading(NamedTuple):
    """One side at each state: how many phones it has read, whether that is all, and the last of them."""

    done: np.ndarray
    ended: np.ndarray
    phone: np.ndarray
    left: np.ndarray
    right: np.ndarray
    partner: np.ndarray
    """The place, from 1, of the phone opposite `phone` in the given alignment; 0 for a gap."""
    left_partner: np.ndarray
    stride: np.ndarray
    """How many states back it was that the side had read one phone less."""


def _reading(forms: Forms, partners: np.ndarray, pairs: np.ndarray, done: np.ndarray, stride: np.ndarray) -> _Reading:
    lengths = np.diff(forms.offsets)[pairs]

    def near(values: np.ndarray, step: int) -> np.ndarray:
        place = done - 1 + step
        return np.append(values, 0)[np.where((place >= 0) & (place < lengths), forms.offsets[pairs] + place, -1)]

    phone, left, right = (near(forms.labels, step) for step in (0, -1, 1))
    return _Reading(done, done == lengths, phone, left, right, near(partners, 0), near(partners, -1), stride)


def count_states(a: Forms, b: Forms) -> np.ndarray:
    return (np.diff(a.offsets).astype(np.int64) + 1) * (np.diff(b.offsets) + 1)


def build_lattice(a: Forms, b: Forms, partners: tuple[np.ndarray, np.ndarray], parts: np.ndarray) -> Lattice:
    """`partners` has a place for each phone of each side, as `_Reading.partner`. `parts` is as in `Costs`."""
    offsets, size = offsets_of(count_states(a, b)), len(parts)
    pairs = owners_of(offsets)
    widths = np.diff(b.offsets)[pairs] + 1
    i, j = np.divmod(np.arange(len(pairs)) - offsets[pairs], widths)
    top, bottom = _reading(a, partners[0], pairs, i, widths), _reading(b, partners[1], pairs, j, np.ones_like(j))
    # Until they are numbered, edits are keys that sort in the order of their kinds.
    shape, first_gap = (size, size, size, 2, 2), size**2
    split = first_gap + math.prod(shape)
    nothing = split + 1

    def arcs(present: np.ndarray, back: np.ndarray, agrees: np.ndarray, *edits: np.ndarray | int) -> np.ndarray:
        at = np.flatnonzero(present)
        return np.array([at - back[at], at, *(np.broadcast_to(row, len(pairs))[at] for row in (agrees, *edits))])

    diagonal = top.stride + bottom.stride
    found = [arcs((i > 0) & (j > 0), diagonal, top.partner == j, top.phone * size + bottom.phone, nothing, nothing)]
    for own, other, (mine, theirs) in ((top, bottom, (size, 1)), (bottom, top, (1, size))):
        gap = first_gap + np.ravel_multi_index((own.phone, own.left, own.right, other.done == 0, other.ended), shape)
        found.append(arcs(own.done > 0, own.stride, own.partner == 0, gap, nothing, nothing))
        first, second = parts[own.phone].T.astype(np.int64)
        opposite_one = (own.partner == other.done) & (other.left_partner == 0)
        opposite_one |= (own.partner == other.done - 1) & (other.partner == 0)
        halves = first * mine + other.left * theirs, second * mine + other.phone * theirs
        found.append(arcs((first > 0) & (other.done > 1), diagonal + other.stride, opposite_one, *halves, split))
    table = np.hstack(found)
    table = table[:, np.argsort(table[1], kind="stable")]
    used = table[3:] < split
    keys, numbers = np.unique(table[3:][used], return_inverse=True)
    edits = (table[3:] - split + len(keys)).astype(np.int32)
    edits[used] = numbers
    substitutions = np.array(np.divmod(keys[keys < first_gap], size))
    gaps = Gaps(*np.unravel_index(keys[keys >= first_gap] - first_gap, shape))
    return Lattice(offsets, table[0].copy(), table[1].copy(), edits, table[2] > 0, substitutions, gaps)


@Kernel
def _chances(
    offsets: Vector[np.int64], sources: Vector[np.int64], targets: Vector[np.int64], costs: Vector[np.float64]
) -> np.ndarray:
    """The posterior of each arc, as from `shortestdistance` forwards and backwards in the log semiring."""
    forward, reached = np.full(offsets[-1], -np.inf), np.zeros(offsets[-1])
    for pair in range(len(offsets) - 1):
        forward[offsets[pair]], reached[offsets[pair + 1] - 1] = 0.0, 1.0
    for arc in range(len(costs)):
        known, new = forward[targets[arc]], forward[sources[arc]] - costs[arc]
        if new > -np.inf:
            forward[targets[arc]] = (
                new if known == -np.inf else max(known, new) + math.log1p(math.exp(-abs(known - new)))
            )
    chances = np.zeros(len(costs))
    for arc in range(len(costs) - 1, -1, -1):
        source, target = sources[arc], targets[arc]
        if forward[source] > -np.inf:
            chances[arc] = reached[target] * math.exp(forward[source] - costs[arc] - forward[target])
            reached[source] += chances[arc]
    return chances
