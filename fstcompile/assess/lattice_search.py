"""Paths through `lattice ∘ edits ∘ heard`, for batches of observations: the cheapest, and the sum of all.

`edits[a, b]` is for hearing the lattice's label `a` as the heard label `b`, where 0 is no phone.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector, on_threads, spans
from fstcompile.phones.costs import UNIT
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import numbered
from fstcompile.phones.metric import Metric
from fstcompile.runtime.comparer import cost_tables

_ROWS_AT_ONCE = 2048


Form = tuple[str, ...]


def applies(rule: int) -> int:
    """The event with which a rule applies. It passes with the next, and event 0 is nothing."""
    return 1 + 2 * rule


class Lattices(NamedTuple):
    """Word `w` has the states from `starts[w]` to `stops[w]`, in an order in which every arc goes forwards.

    The arcs from state `s` are those from `first[s]` to `first[s + 1]`. Each has an event or a label, or neither.
    """

    starts: Vector[np.int64]
    stops: Vector[np.int64]
    finals: Vector[np.bool_]
    first: Vector[np.int64]
    events: Vector[np.int32]
    labels: Vector[np.int32]
    targets: Vector[np.int32]


class Paths(NamedTuple):
    """Observation `i` has the steps `offsets[i]:offsets[i + 1]`: each an event, or a label against a heard one."""

    events: np.ndarray
    labels: np.ndarray
    heard: np.ndarray
    offsets: np.ndarray
    costs: np.ndarray


def edit_costs(labels: Sequence[str], heard: Sequence[str], metric: Metric, inventory: Inventory) -> np.ndarray:
    """The table `edits` by a metric, for single segments. A gap costs the same whatever stands beside it."""
    symbols, codes = numbered([*labels, *heard])
    tables, columns = cost_tables(symbols, metric, inventory), codes[len(labels) :]
    costs = tables.substitution[: len(labels), columns]
    costs[:, 0], costs[0] = tables.deletion[: len(labels)], tables.insertion[columns]
    return np.ascontiguousarray(costs / UNIT)


def cheapest_paths(lattices: Lattices, words: np.ndarray, heard: Forms, events: np.ndarray, edits: np.ndarray) -> Paths:
    """The best path from the lattice `words[i]` to `heard[i]`, given what each event and each edit costs."""

    def work(span: tuple[int, int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        own = heard.span(*span)
        return _cheapest(lattices, words[slice(*span)], own.labels, own.offsets, events, edits)

    steps, lengths, costs = map(np.concatenate, zip(*on_threads(work, spans(len(words), _ROWS_AT_ONCE)), strict=True))
    return Paths(steps[:, 0], steps[:, 1], steps[:, 2], offsets_of(lengths), costs)


def expected_counts(
    lattices: Lattices,
    words: np.ndarray,
    heard: Forms,
    repeats: np.ndarray,
    models: np.ndarray,
    events: np.ndarray,
    edits: np.ndarray,
) -> np.ndarray:
    """How often each model's events are expected to have happened, given the probabilities of events and edits.

    Observation `i` was made `repeats[i]` times, and its events have the probabilities `events[models[i]]`.
    """

    def work(span: tuple[int, int]) -> np.ndarray:
        own, rows = heard.span(*span), slice(*span)
        return _counts(lattices, words[rows], own.labels, own.offsets, repeats[rows], models[rows], events, edits)

    return sum(on_threads(work, spans(len(words), _ROWS_AT_ONCE)), np.zeros(events.shape))


@Kernel
def _cheapest(
    lattices: Lattices,
    words: Vector[np.int64],
    heard: Vector[np.int32],
    offsets: Vector[np.int64],
    event_costs: Vector[np.float64],
    edits: Matrix[np.float64],
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """`shortestpath(lattice @ edits @ heard)`: rows of (event, label, heard label), their numbers, and the costs."""
    starts, stops, finals, first, events, labels, targets = lattices
    steps = np.zeros((0, 3), np.int32)
    lengths, costs = np.zeros(len(words), np.int64), np.zeros(len(words))
    size = 0
    for row in range(len(words)):
        low, high, b = starts[words[row]], stops[words[row]], heard[offsets[row] : offsets[row + 1]]
        m = len(b)
        rest = np.full((high - low, m + 1), np.inf)  # the cost to the end from a state, with b[j:] unread
        for state in range(high - 1, low - 1, -1):
            here = state - low
            if finals[state]:
                rest[here, m] = 0
            for arc in range(first[state], first[state + 1]):
                a, there = labels[arc], targets[arc] - low
                alone = edits[a, 0] if a else event_costs[events[arc]]
                for j in range(m + 1):
                    rest[here, j] = min(rest[here, j], alone + rest[there, j])
                for j in range(m if a else 0):
                    rest[here, j] = min(rest[here, j], edits[a, b[j]] + rest[there, j + 1])
            for j in range(m - 1, -1, -1):
                rest[here, j] = min(rest[here, j], edits[0, b[j]] + rest[here, j + 1])
        if size + high - low + m > len(steps):
            steps = np.concatenate((steps, np.zeros((size + high - low + m, 3), np.int32)))
        state, j, begun, costs[row] = low, 0, size, rest[0, 0]
        while rest[state - low, j] < np.inf and not (finals[state] and j == m):
            cost = rest[state - low, j]
            for arc in range(first[state], first[state + 1]):
                a, there = labels[arc], targets[arc] - low
                if a and j < m and cost == edits[a, b[j]] + rest[there, j + 1]:
                    steps[size, 1], steps[size, 2] = a, b[j]
                    state, j, size = there + low, j + 1, size + 1
                    break
                if cost == (edits[a, 0] if a else event_costs[events[arc]]) + rest[there, j]:
                    steps[size, 0], steps[size, 1] = events[arc], a
                    state, size = there + low, size + int(a != 0 or events[arc] != 0)
                    break
            else:
                steps[size, 2] = b[j]
                j, size = j + 1, size + 1
        lengths[row] = size - begun
    return steps[:size], lengths, costs


@Kernel
def _counts(
    lattices: Lattices,
    words: Vector[np.int64],
    heard: Vector[np.int32],
    offsets: Vector[np.int64],
    repeats: Vector[np.int64],
    models: Vector[np.int64],
    chances: Matrix[np.float64],
    edits: Matrix[np.float64],
) -> np.ndarray:
    """The posterior of each event's arcs in `lattice @ edits @ heard`, by the forward-backward algorithm.

    Phones are inserted only at the start and right after a label. Otherwise a path with more events would have more
    places for an insertion, and so seem likelier.
    """
    starts, stops, finals, first, events, labels, targets = lattices
    counts = np.zeros(chances.shape)
    for row in range(len(words)):
        low, high, b = starts[words[row]], stops[words[row]], heard[offsets[row] : offsets[row + 1]]
        m, model = len(b), models[row]
        before, after = np.zeros((high - low, m + 1)), np.zeros((high - low, m + 1))
        for state in range(high - 1, low - 1, -1):
            here = state - low
            after[here, m] = finals[state]
            for arc in range(first[state], first[state + 1]):
                a, there = labels[arc], targets[arc] - low
                if a:
                    onward = after[there, m]
                    after[here, m] += edits[a, 0] * onward
                    for j in range(m - 1, -1, -1):
                        matched = edits[a, b[j]] * onward
                        onward = after[there, j] + edits[0, b[j]] * onward
                        after[here, j] += matched + edits[a, 0] * onward
                else:
                    for j in range(m + 1):
                        after[here, j] += chances[model, events[arc]] * after[there, j]
        before[0, 0], total = 1.0, after[0, 0]
        for j in range(m):
            before[0, j + 1] = before[0, j] * edits[0, b[j]]
            total += before[0, j + 1] * after[0, j + 1]
        for state in range(low, high if total > 0 else low):
            here = state - low
            for arc in range(first[state], first[state + 1]):
                a, there = labels[arc], targets[arc] - low
                if a:
                    reached = before[here, 0] * edits[a, 0]
                    before[there, 0] += reached
                    for j in range(m):
                        reached = reached * edits[0, b[j]] + before[here, j] * edits[a, b[j]]
                        reached += before[here, j + 1] * edits[a, 0]
                        before[there, j + 1] += reached
                else:
                    chance, through = chances[model, events[arc]], 0.0
                    for j in range(m + 1):
                        before[there, j] += before[here, j] * chance
                        through += before[here, j] * after[there, j]
                    counts[model, events[arc]] += repeats[row] * (chance * through / total)
    return counts
