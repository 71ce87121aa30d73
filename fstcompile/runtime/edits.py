"""The shortest path of `a ∘ edits ∘ b`, for batches of pairs: its cost, and the alignment that it spells."""

from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector, on_threads, spans, subroutine
from fstcompile.phones.costs import Costs
from fstcompile.phones.forms import Forms

_PAIRS_AT_ONCE = 1 << 15
_RING = 3  # a cell looks two rows back, so four rows (a mask of 3) are enough when no path is wanted
_WHOLE = (1 << 16) - 1
#: The columns of `Side.phones`. A gap costs less where the other form has not begun, or has ended.
LABEL, GAP, LEADING, TRAILING = range(4)


class Side(NamedTuple):
    """One side of a batch: a row for each phone, with its label and the costs of a gap opposite it."""

    phones: Matrix[np.uint32]  # uint32, since Numba checks a signed index for wrapping round
    offsets: Vector[np.int64]


def side(forms: Forms, gap: np.ndarray, costs: Costs) -> Side:
    """`gap` is `costs.deletion` for the first side of the pairs, and `costs.insertion` for the second."""
    return Side(_gaps(forms.labels, forms.offsets, gap, costs), forms.offsets)


def edit_costs(a: Side, b: Side, in_a: np.ndarray, in_b: np.ndarray, costs: Costs) -> np.ndarray:
    """The cost, in units, from form `in_a[k]` of `a` to form `in_b[k]` of `b`."""
    table_shape = _RING + 1, _longest(b) + 1

    def work(span: tuple[int, int]) -> np.ndarray:
        return _costs(a, b, in_a[slice(*span)], in_b[slice(*span)], costs, np.empty(table_shape, np.int64))

    return np.concatenate(list(on_threads(work, spans(len(in_a), _PAIRS_AT_ONCE))))


def edit_paths(a: Side, b: Side, in_a: np.ndarray, in_b: np.ndarray, costs: Costs) -> tuple[np.ndarray, ...]:
    """The columns of every alignment as two arrays of labels (0 is a gap), their costs, and the pairs' offsets.

    Among paths of equal cost, the one whose gaps come latest is taken.
    """
    table = np.empty((_longest(a) + 1, _longest(b) + 1), np.int64)
    room = int(np.diff(a.offsets)[in_a].sum() + np.diff(b.offsets)[in_b].sum())
    return _paths(a, b, in_a, in_b, costs, table, room)


def _longest(forms: Side) -> int:
    return int((forms.offsets[1:] - forms.offsets[:-1]).max(initial=0))


@Kernel
def _gaps(labels: Vector[np.int32], offsets: Vector[np.int64], gap: Vector[np.int32], costs: Costs) -> np.ndarray:
    phones = np.empty((len(labels), 4), np.uint32)
    after, before, start, end = costs.after, costs.before, costs.start, costs.end
    for form in range(len(offsets) - 1):
        left, stop = np.uint32(0), offsets[form + 1]
        for position in range(offsets[form], stop):
            at, phone = np.uint64(position), np.uint32(labels[np.uint64(position)])
            right = np.uint32(labels[np.uint64(min(position + 1, stop - 1))] * (position + 1 < stop))
            relief = max(after[left, phone], before[right, phone])
            phones[at, LABEL] = left = phone
            phones[at, GAP] = gap[phone] - relief
            phones[at, LEADING] = gap[phone] - max(relief, start[phone])
            phones[at, TRAILING] = gap[phone] - max(relief, end[phone])
    return phones


@subroutine
def _fill(
    table: np.ndarray,
    mask: int,
    a: np.ndarray,
    a_span: tuple[int, int],
    b: np.ndarray,
    b_span: tuple[int, int],
    substitution: np.ndarray,
    parts: np.ndarray,
    split: int,
) -> None:
    """`table[i & mask, j]` becomes the cost from the first `i` phones of one form to the first `j` of the other."""
    one, b0, width = np.uint64(1), np.uint64(b_span[0]), np.uint64(b_span[1] - b_span[0])
    table[0, 0] = 0
    b_has_parts = False
    for j in range(width):
        table[0, j + one] = table[0, j] + b[b0 + j, LEADING]
        b_has_parts |= parts[b[b0 + j, LABEL], 0] != 0
    here = np.uint64(0)
    for i in range(a_span[1] - a_span[0]):
        at, above, here = np.uint64(a_span[0] + i), here, np.uint64((i + 1) & mask)
        phone, gap = a[at, LABEL], np.int64(a[at, GAP])
        first, second = parts[phone, 0], parts[phone, 1]
        best = table[here, 0] = table[above, 0] + a[at, LEADING]
        plain = not (first or b_has_parts)
        for j in range(width):
            other = b[b0 + j, LABEL]
            cost = min(table[above, j] + substitution[phone, other], table[above, j + one] + gap)
            if not plain:
                if first and j:
                    halves = substitution[first, b[b0 + j - one, LABEL]] + substitution[second, other]
                    cost = min(cost, table[above, j - one] + split + halves)
                if parts[other, 0] and i:
                    halves = substitution[a[at - one, LABEL], parts[other, 0]] + substitution[phone, parts[other, 1]]
                    cost = min(cost, table[(i - 1) & mask, j] + split + halves)
            best = table[here, j + one] = min(cost, best + b[b0 + j, GAP])
        table[here, width] = min(best, table[above, width] + a[at, TRAILING])
    for j in range(width):
        table[here, j + one] = min(table[here, j + one], table[here, j] + b[b0 + j, TRAILING])


@Kernel
def _costs(
    a: Side, b: Side, in_a: Vector[np.int64], in_b: Vector[np.int64], costs: Costs, table: Matrix[np.int64]
) -> np.ndarray:
    """`shortestdistance(a @ edits @ b)` for each pair."""
    totals = np.empty(len(in_a), np.int64)
    (a_phones, a_offsets), (b_phones, b_offsets) = a, b
    substitution, parts, split = costs.substitution, costs.parts, costs.split
    for pair in range(len(in_a)):
        a0, a1 = a_offsets[in_a[pair]], a_offsets[in_a[pair] + 1]
        b0, b1 = b_offsets[in_b[pair]], b_offsets[in_b[pair] + 1]
        _fill(table, _RING, a_phones, (a0, a1), b_phones, (b0, b1), substitution, parts, split)
        totals[pair] = table[(a1 - a0) & _RING, b1 - b0]
    return totals


@subroutine
def _gap(phones: np.ndarray, at: int, other_done: int, other_length: int) -> int:
    """The cost of a gap opposite the phone at `at`, when so many phones of the other form lie before it."""
    leading = phones[at, LEADING if other_done == 0 else GAP]
    return min(leading, phones[at, TRAILING if other_done == other_length else GAP])


@Kernel
def _paths(
    a_side: Side,
    b_side: Side,
    in_a: Vector[np.int64],
    in_b: Vector[np.int64],
    costs: Costs,
    table: Matrix[np.int64],
    room: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """`shortestpath(a @ edits @ b)` for each pair. A phone matched with two stands opposite the nearer of them."""
    (a, a_offsets), (b, b_offsets) = a_side, b_side
    substitution, parts, split = costs.substitution, costs.parts, costs.split
    tops, bottoms, prices = np.zeros(room, np.int32), np.zeros(room, np.int32), np.zeros(room, np.int64)
    offsets = np.zeros(len(in_a) + 1, np.int64)
    at = room  # paths are read from their ends, so the arrays fill from the back
    for pair in range(len(in_a) - 1, -1, -1):
        offsets[pair + 1] = at
        a0, a1 = a_offsets[in_a[pair]], a_offsets[in_a[pair] + 1]
        b0, b1 = b_offsets[in_b[pair]], b_offsets[in_b[pair] + 1]
        _fill(table, _WHOLE, a, (a0, a1), b, (b0, b1), substitution, parts, split)
        i, j = a1 - a0, b1 - b0
        while i or j:
            cost = table[i, j]
            top, bottom = a[a0 + i - 1, LABEL] if i else 0, b[b0 + j - 1, LABEL] if j else 0
            priced = at = at - 1
            if j and cost == table[i, j - 1] + _gap(b, b0 + j - 1, i, a1 - a0):
                bottoms[at], j = bottom, j - 1
            elif i and cost == table[i - 1, j] + _gap(a, a0 + i - 1, j, b1 - b0):
                tops[at], i = top, i - 1
            elif cost == table[i - 1, j - 1] + substitution[top, bottom]:
                tops[at], bottoms[at], i, j = top, bottom, i - 1, j - 1
            else:
                at -= 1
                earlier = b[b0 + max(j - 2, 0), LABEL]
                halves = substitution[parts[top, 0], earlier] + substitution[parts[top, 1], bottom]
                if parts[top, 0] and j > 1 and cost == table[i - 1, j - 2] + split + halves:
                    priced = at + int(substitution[top, bottom] < substitution[top, earlier])
                    tops[priced], bottoms[at], bottoms[at + 1], i, j = top, earlier, bottom, i - 1, j - 2
                else:
                    earlier = a[a0 + i - 2, LABEL]
                    priced = at + int(substitution[top, bottom] < substitution[earlier, bottom])
                    bottoms[priced], tops[at], tops[at + 1], i, j = bottom, earlier, top, i - 2, j - 1
            prices[priced] = cost - table[i, j]
    offsets[0] = at
    return tops[at:], bottoms[at:], prices[at:], offsets - at
