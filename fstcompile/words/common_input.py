"""Finds the cheapest input that one transducer turns into one form, and a second into another."""

import heapq
from typing import Any, NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector, subroutine
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.runtime.machine import OUTPUT, TARGET, Machine

#: A pair whose search meets more states than this has no input. An English word meets a few hundred.
MAX_STATES = 200_000

_GOAL = (-1, -1, -1, -1, -1)


class _Side(NamedTuple):
    """A machine, and the forms that it must write."""

    first: Vector[np.int64]
    arcs: Matrix[np.int32]
    finals: Vector[np.int32]
    labels: Vector[np.int32]
    offsets: Vector[np.int64]
    start: int


def _side(machine: Machine, forms: Forms) -> _Side:
    first = machine.first.astype(np.int64)
    return _Side(first, machine.arcs, machine.finals, forms.labels, forms.offsets, int(machine.starts[0]))


def common_inputs(a: Machine, forms_a: Forms, b: Machine, forms_b: Forms, costs: np.ndarray) -> Forms:
    """For each pair of forms, the input with the least cost, or an empty form. The machines have one stage each.

    `costs[x, y]` is above 0, and is paid for the label y after x. Label 0 stands for both edges of the input.
    """
    labels, lengths = _common_inputs(_side(a, forms_a), _side(b, forms_b), costs)
    return Forms(forms_a.symbols, labels, offsets_of(lengths))


@subroutine
def _arcs(side: _Side, state: int, label: int) -> tuple[int, int]:
    first, width = side.first, (len(side.first) - 1) // len(side.finals)
    return (first[state * width + label], first[state * width + label + 1]) if label < width else (0, 0)


@subroutine
def _after(side: _Side, arc: int, at: int, stop: int) -> int:
    """The position in the form after an arc, or -1 if the arc writes something else."""
    output = side.arcs[arc, OUTPUT]
    return at if output == 0 else at + 1 if at < stop and side.labels[at] == output else -1


@Kernel
def _common_inputs(a: _Side, b: _Side, costs: Matrix[np.int64]) -> tuple[np.ndarray, np.ndarray]:
    """`shortestpath(project(a @ form_a, "input") @ project(b @ form_b, "input") @ costs)`, by Dijkstra's algorithm.

    A state is both machines' states, both positions, and the last label read.
    The pairs are taken last first and each input is found backwards, so one reversal puts all in order.
    """
    i: Any = np.int64
    lengths = np.zeros(len(a.offsets) - 1, np.int64)
    out = [i(0)]  # Numba takes a list's type from its first item
    for pair in range(len(lengths) - 1, -1, -1):
        stop_a, stop_b = a.offsets[pair + 1], b.offsets[pair + 1]
        start = (i(a.start), i(a.offsets[pair]), i(b.start), i(b.offsets[pair]), i(0))
        queue = [(i(0), start, i(0), i(0))]
        seen = {start: False}
        trail = [(i(0), i(0))]
        while len(queue) and len(trail) < MAX_STATES:
            cost, state, before, label = heapq.heappop(queue)
            state_a, at_a, state_b, at_b, last = state
            if state == _GOAL:
                while before:
                    before, label = trail[before]
                    if label:
                        out.append(label)
                        lengths[pair] += 1
                break
            if seen.get(state, False):
                continue
            seen[state] = True
            here = i(len(trail))
            trail.append((before, label))
            if at_a == stop_a and at_b == stop_b and a.finals[state_a] >= 0 and b.finals[state_b] >= 0:
                heapq.heappush(queue, (cost + costs[last, 0], _GOAL, here, i(0)))
            low, high = _arcs(b, state_b, 0)
            for arc in range(low, high):
                next_b = i(_after(b, arc, at_b, stop_b))
                if next_b >= 0:
                    heapq.heappush(queue, (cost, (state_a, at_a, i(b.arcs[arc, TARGET]), next_b, last), here, i(0)))
            for read in range(len(costs)):
                low, high = _arcs(a, state_a, read)
                for arc in range(low, high):
                    next_a, target = i(_after(a, arc, at_a, stop_a)), i(a.arcs[arc, TARGET])
                    if next_a >= 0 and read == 0:
                        heapq.heappush(queue, (cost, (target, next_a, state_b, at_b, last), here, i(0)))
                    elif next_a >= 0:
                        low_b, high_b = _arcs(b, state_b, read)
                        for other in range(low_b, high_b):
                            next_b = i(_after(b, other, at_b, stop_b))
                            if next_b >= 0:
                                reached = (target, next_a, i(b.arcs[other, TARGET]), next_b, i(read))
                                heapq.heappush(queue, (cost + costs[last, read], reached, here, i(read)))
    labels = np.empty(len(out) - 1, np.int32)
    for at in range(len(labels)):
        labels[at] = out[-1 - at]
    return labels, lengths
