"""The shortest path of `a ∘ edits ∘ b`, for batches of pairs: its cost, and the alignment that it spells."""

from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, on_threads, spans, subroutine
from fstcompile.phones.costs import Costs
from fstcompile.phones.forms import Forms

_PAIRS_AT_ONCE = 1 << 15
_RING = 3  # a cell looks two rows back, so four rows (a mask of 3) are enough when no path is wanted


class Side(NamedTuple):
    """One side of a batch: packed forms, and what a gap opposite each phone costs where it stands."""

    labels: np.ndarray
    offsets: np.ndarray
    gaps: np.ndarray


def side(forms: Forms, gap: np.ndarray, costs: Costs) -> Side:
    """`gap` is `costs.deletion` for the first side of the pairs, and `costs.insertion` for the second."""
    gaps = _gaps.sized(len(forms.labels))(forms.labels, forms.offsets, gap, costs.after, costs.before)
    return Side(forms.labels, forms.offsets, gaps)


def edit_costs(a: Side, b: Side, in_a: np.ndarray, in_b: np.ndarray, costs: Costs) -> np.ndarray:
    """The cost, in units, from form `in_a[k]` of `a` to form `in_b[k]` of `b`."""
    kernel = _costs.sized(_steps(a, b, len(in_a)))

    def work(span: tuple[int, int]) -> np.ndarray:
        return kernel(*a, *b, in_a[slice(*span)], in_b[slice(*span)], costs.substitution, costs.parts, costs.split)

    return np.concatenate(list(on_threads(work, spans(len(in_a), _PAIRS_AT_ONCE))))


def edit_paths(a: Side, b: Side, in_a: np.ndarray, in_b: np.ndarray, costs: Costs) -> tuple[np.ndarray, ...]:
    """The columns of every alignment as two arrays of labels (0 is a gap), their costs, and the pairs' offsets.

    Among paths of equal cost, a substitution is preferred to a gap, reading from the end.
    """
    kernel = _paths.sized(_steps(a, b, len(in_a)))
    return kernel(*a, *b, in_a, in_b, costs.substitution, costs.parts, costs.split)


def _steps(a: Side, b: Side, pairs: int) -> int:
    return pairs * (len(a.labels) // max(len(a.offsets) - 1, 1) + 1) * (len(b.labels) // max(len(b.offsets) - 1, 1) + 1)


@Kernel
def _gaps(
    labels: np.ndarray, offsets: np.ndarray, gap: np.ndarray, after: np.ndarray, before: np.ndarray
) -> np.ndarray:
    gaps = np.empty(len(labels), np.int32)
    for form in range(len(offsets) - 1):
        left, stop = 0, offsets[form + 1]
        for at in range(offsets[form], stop):
            phone = labels[at]
            right = labels[at + 1] if at + 1 < stop else 0
            gaps[at] = gap[phone] - max(after[left, phone], before[right, phone])
            left = phone
    return gaps


@subroutine
def _longest(offsets: np.ndarray, chosen: np.ndarray) -> int:
    return (offsets[chosen + 1] - offsets[chosen]).max() if len(chosen) else 0


@subroutine
def _fill(
    table: np.ndarray,
    mask: int,
    a: np.ndarray,
    a_gaps: np.ndarray,
    b: np.ndarray,
    b_gaps: np.ndarray,
    substitution: np.ndarray,
    parts: np.ndarray,
    split: int,
) -> None:
    """`table[i & mask, j]` becomes the cost from `a[:i]` to `b[:j]`."""
    table[0, 0] = 0
    for j in range(len(b)):
        table[0, j + 1] = table[0, j] + b_gaps[j]
    for i in range(len(a)):
        above, here, phone = i & mask, (i + 1) & mask, a[i]
        best = table[here, 0] = table[above, 0] + a_gaps[i]
        for j in range(len(b)):
            other = b[j]
            cost = min(table[above, j] + substitution[phone, other], table[above, j + 1] + a_gaps[i])
            if parts[phone, 0] and j:
                halves = substitution[parts[phone, 0], b[j - 1]] + substitution[parts[phone, 1], other]
                cost = min(cost, table[above, j - 1] + split + halves)
            if parts[other, 0] and i:
                halves = substitution[a[i - 1], parts[other, 0]] + substitution[phone, parts[other, 1]]
                cost = min(cost, table[(i - 1) & mask, j] + split + halves)
            best = table[here, j + 1] = min(cost, best + b_gaps[j])


@Kernel
def _costs(
    a_labels: np.ndarray,
    a_offsets: np.ndarray,
    a_gaps: np.ndarray,
    b_labels: np.ndarray,
    b_offsets: np.ndarray,
    b_gaps: np.ndarray,
    in_a: np.ndarray,
    in_b: np.ndarray,
    substitution: np.ndarray,
    parts: np.ndarray,
    split: int,
) -> np.ndarray:
    """`shortestdistance(a @ edits @ b)` for each pair."""
    totals = np.empty(len(in_a), np.int64)
    table = np.empty((_RING + 1, _longest(b_offsets, in_b) + 1), np.int64)
    for pair in range(len(in_a)):
        a0, a1 = a_offsets[in_a[pair]], a_offsets[in_a[pair] + 1]
        b0, b1 = b_offsets[in_b[pair]], b_offsets[in_b[pair] + 1]
        _fill(table, _RING, a_labels[a0:a1], a_gaps[a0:a1], b_labels[b0:b1], b_gaps[b0:b1], substitution, parts, split)
        totals[pair] = table[(a1 - a0) & _RING, b1 - b0]
    return totals


@Kernel
def _paths(
    a_labels: np.ndarray,
    a_offsets: np.ndarray,
    a_gaps: np.ndarray,
    b_labels: np.ndarray,
    b_offsets: np.ndarray,
    b_gaps: np.ndarray,
    in_a: np.ndarray,
    in_b: np.ndarray,
    substitution: np.ndarray,
    parts: np.ndarray,
    split: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """`shortestpath(a @ edits @ b)` for each pair. A phone matched with two stands opposite the nearer of them."""
    room = (a_offsets[in_a + 1] - a_offsets[in_a]).sum() + (b_offsets[in_b + 1] - b_offsets[in_b]).sum()
    tops, bottoms, prices = np.zeros(room, np.int32), np.zeros(room, np.int32), np.zeros(room, np.int64)
    offsets = np.zeros(len(in_a) + 1, np.int64)
    table = np.empty((_longest(a_offsets, in_a) + 1, _longest(b_offsets, in_b) + 1), np.int64)
    at = room  # paths are read from their ends, so the arrays fill from the back
    for pair in range(len(in_a) - 1, -1, -1):
        offsets[pair + 1] = at
        a0, a1 = a_offsets[in_a[pair]], a_offsets[in_a[pair] + 1]
        b0, b1 = b_offsets[in_b[pair]], b_offsets[in_b[pair] + 1]
        a, b = a_labels[a0:a1], b_labels[b0:b1]
        _fill(table, -1, a, a_gaps[a0:a1], b, b_gaps[b0:b1], substitution, parts, split)
        i, j = len(a), len(b)
        while i or j:
            cost = table[i, j]
            at -= 1
            if i and j and cost == table[i - 1, j - 1] + substitution[a[i - 1], b[j - 1]]:
                i, j = i - 1, j - 1
                tops[at], bottoms[at] = a[i], b[j]
            elif i and cost == table[i - 1, j] + a_gaps[a0 + i - 1]:
                i -= 1
                tops[at] = a[i]
            elif j and cost == table[i, j - 1] + b_gaps[b0 + j - 1]:
                j -= 1
                bottoms[at] = b[j]
            else:
                first, second = parts[a[i - 1]]
                halves = substitution[first, b[j - 2]] + substitution[second, b[j - 1]]
                if first and j > 1 and cost == table[i - 1, j - 2] + split + halves:
                    i, j = i - 1, j - 2
                    bottoms[at - 1], bottoms[at] = b[j], b[j + 1]
                    at -= 1
                    nearer = at + int(substitution[a[i], b[j + 1]] < substitution[a[i], b[j]])
                    tops[nearer] = a[i]
                else:
                    i, j = i - 2, j - 1
                    tops[at - 1], tops[at] = a[i], a[i + 1]
                    at -= 1
                    nearer = at + int(substitution[a[i + 1], b[j]] < substitution[a[i], b[j]])
                    bottoms[nearer] = b[j]
                prices[nearer] = cost - table[i, j]
                continue
            prices[at] = cost - table[i, j]
    offsets[0] = at
    return tops[at:], bottoms[at:], prices[at:], offsets - at
