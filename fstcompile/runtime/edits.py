"""The shortest path of `a ∘ edits ∘ b`, for batches of pairs: its cost, and the alignment that it spells."""

from typing import Any, NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector, on_threads, spans, subroutine
from fstcompile.phones.costs import Costs
from fstcompile.phones.forms import Forms

_PAIRS_AT_ONCE = 1 << 15
_RING = 3  # a cell looks two rows back, so four rows (a mask of 3) are enough when no path is wanted
_WHOLE = (1 << 16) - 1
#: The columns of `Side.phones`. A gap costs less where the other form has not begun, or has ended.
LABEL, GAP, LEADING, TRAILING = range(_COLUMNS := 4)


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
    phones = np.empty((len(labels), _COLUMNS), np.uint32)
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


class _Flat(NamedTuple):
    """The tables of a batch, each as one row. Indexing by unsigned sums makes the inner loop a third quicker."""

    cells: np.ndarray
    stride: np.uint64
    a: np.ndarray
    b: np.ndarray
    substitution: np.ndarray
    labels: np.uint64
    parts: np.ndarray
    split: int


@subroutine
def _flat(table: np.ndarray, a: Side, b: Side, costs: Costs) -> _Flat:
    stride, labels = np.uint64(table.shape[1]), np.uint64(len(costs.substitution))
    prices, parts = costs.substitution.ravel(), costs.parts.ravel()
    return _Flat(table.ravel(), stride, a.phones.ravel(), b.phones.ravel(), prices, labels, parts, costs.split)


@subroutine
def _fill(flat: _Flat, mask: int, a_span: tuple[int, int], b_span: tuple[int, int]) -> None:
    """`table[i & mask, j]` becomes the cost from the first `i` phones of one form to the first `j` of the other."""
    cells, stride, a, b, substitution, labels, parts, split = flat
    u: Any = np.uint64
    one, two, four, width = u(1), u(2), u(_COLUMNS), u(b_span[1] - b_span[0])
    b_start = four * u(b_span[0])
    best = cells[0] = np.int64(0)
    for j in range(width):
        best = cells[j + one] = best + np.int64(b[b_start + four * j + u(LEADING)])
    here = above = last_prices = u(0)
    for i in range(a_span[1] - a_span[0]):
        at, older, above, here = four * u(a_span[0] + i), above, here, u((i + 1) & mask) * stride
        phone, gap = u(a[at]), np.int64(a[at + u(GAP)])
        prices, first, second = phone * labels, u(parts[two * phone]), u(parts[two * phone + one])
        diagonal = cells[above]
        best = cells[here] = diagonal + a[at + u(LEADING)]
        for j in range(width):
            place = b_start + four * j
            other, upper = u(b[place]), cells[above + j + one]
            cost = min(diagonal + substitution[prices + other], upper + gap)
            if first and j:
                halves = substitution[first * labels + b[place - four]] + substitution[second * labels + other]
                cost = min(cost, cells[above + j - one] + split + halves)
            if parts[two * other] and i:
                halves = substitution[last_prices + u(parts[two * other])]
                halves += substitution[prices + u(parts[two * other + one])]
                cost = min(cost, cells[older + j] + split + halves)
            best = cells[here + j + one] = min(cost, best + b[place + u(GAP)])
            diagonal = upper
        cells[here + width], last_prices = min(best, diagonal + a[at + u(TRAILING)]), prices
    best = cells[here]
    for j in range(width):
        best = cells[here + j + one] = min(cells[here + j + one], best + b[b_start + four * j + u(TRAILING)])


@Kernel
def _costs(
    a: Side, b: Side, in_a: Vector[np.int64], in_b: Vector[np.int64], costs: Costs, table: Matrix[np.int64]
) -> np.ndarray:
    """`shortestdistance(a @ edits @ b)` for each pair."""
    totals = np.empty(len(in_a), np.int64)
    a_offsets, b_offsets, flat = a.offsets, b.offsets, _flat(table, a, b, costs)
    for pair in range(len(in_a)):
        a0, a1 = a_offsets[in_a[pair]], a_offsets[in_a[pair] + 1]
        b0, b1 = b_offsets[in_b[pair]], b_offsets[in_b[pair] + 1]
        _fill(flat, _RING, (a0, a1), (b0, b1))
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
    flat = _flat(table, a_side, b_side, costs)
    at = room  # paths are read from their ends, so the arrays fill from the back
    for pair in range(len(in_a) - 1, -1, -1):
        offsets[pair + 1] = at
        a0, a1 = a_offsets[in_a[pair]], a_offsets[in_a[pair] + 1]
        b0, b1 = b_offsets[in_b[pair]], b_offsets[in_b[pair] + 1]
        _fill(flat, _WHOLE, (a0, a1), (b0, b1))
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
