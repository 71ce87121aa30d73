"""The quick search: the one cheapest path of each form through one stage."""

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector
from fstcompile.runtime.machine import COST, OUTPUT, TARGET

UNSOLVED = -1

_INFINITY = 2**62
_STACK = 1024
_RETRIES_PER_LABEL = 24


@Kernel
def best_paths(
    labels: Vector[np.int32],
    offsets: Vector[np.int64],
    start: int,
    functional: bool,
    first: Vector[np.uint32],
    arcs: Matrix[np.int32],
    finals: Vector[np.int32],
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """`shortestpath(compose(form, stage))` for each form: the output labels, their offsets, and the costs.

    The search is depth-first, since a compiled accent is nearly deterministic. A form that needs too many retries
    or too much room gets the cost UNSOLVED, and is left to `n_best`; both take the first of equally cheap paths.
    Indices are unsigned, which spares Numba a test for negative ones at every step.
    """
    u = np.uint64
    zero, one = u(0), u(1)
    width = u((len(first) - 1) // len(finals))
    count = len(offsets) - 1
    out = np.empty(2 * len(labels) + 4 * count + 64, np.int32)
    kept = np.empty(len(out), np.int32)
    room = u(len(out) - 1)
    ends = np.zeros(count + 1, np.int64)
    costs = np.empty(count, np.int64)
    stack = np.empty((_STACK, 5), np.uint64)
    # The last state met after each label, and its cost: a dearer path to the same place need not be followed.
    seen = np.full((1 if functional else len(labels) + 1, 2), -1, np.int64)
    size = zero
    for form in range(count):
        at, stop = u(offsets[form]), u(offsets[form + 1])
        retries = _RETRIES_PER_LABEL * (offsets[form + 1] - offsets[form] + 4)
        state, written, depth, cost = u(start), size, zero, np.int64(0)
        best, best_end, moved = np.int64(_INFINITY), size, False
        while True:
            row = state * width
            low, high = u(first[row]), u(first[row + one])
            if low < high:
                stack[depth, 0], stack[depth, 1], stack[depth, 2] = low, high, at
                stack[depth, 3], stack[depth, 4] = written, u(cost)
                depth += one
            low = high
            if at < stop:
                label = u(labels[at])
                at += one
                if label < width:
                    low, high = u(first[row + label]), u(first[row + label + one])
            elif finals[state] >= 0 and cost + finals[state] < best:
                best, best_end, moved = cost + finals[state], written, False
                if functional or depth == zero:
                    break
                for position in range(size, written):
                    kept[position] = out[position]
                moved = True
            while True:  # until an arc is taken, or none is left
                if low == high:
                    if depth == zero:
                        break
                    depth -= one
                    retries -= 1
                    low, high, at = stack[depth, 0], stack[depth, 1], stack[depth, 2]
                    written, cost = stack[depth, 3], np.int64(stack[depth, 4])
                if low + one < high:
                    stack[depth, 0], stack[depth, 1], stack[depth, 2] = low + one, high, at
                    stack[depth, 3], stack[depth, 4] = written, u(cost)
                    depth += one
                state = u(arcs[low, TARGET])
                cost += arcs[low, COST]
                if functional:
                    break
                place = np.int64(state) * count + form
                if cost < best and (seen[at, 0] != place or cost < seen[at, 1]):
                    seen[at, 0], seen[at, 1] = place, cost
                    break
                low = high
            if low == high:
                break
            out[written] = arcs[low, OUTPUT]
            written += u(arcs[low, OUTPUT] != 0)
            if written >= room or depth + u(2) >= u(_STACK) or retries < 0:
                best = np.int64(_INFINITY)
                break
        if best == _INFINITY:
            best, best_end = np.int64(UNSOLVED), size
        elif moved:
            for position in range(size, best_end):
                out[position] = kept[position]
        size = best_end
        ends[form + 1], costs[form] = size, best
    return out[:size], ends, costs
