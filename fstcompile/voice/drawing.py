"""Draws one variant of each form, with a chance in proportion to e to the minus its cost.

A phrase has too many variants to list, so they are drawn from its lattice. That is determinised first, which leaves
each variant one path, with the cost that `apply` gives it.
"""

import numpy as np
import pynini

from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.search import Variants

_PRECISION = 1e-6  # OpenFst's own would round costs to a thousandth


class Drawer:
    """It keeps the transducers of the machines that it has met."""

    def __init__(self) -> None:
        self._stages: dict[int, tuple[Machine, list[pynini.Fst]]] = {}

    def draw(self, random: np.random.Generator, machine: Machine, forms: Forms, n: int = 1) -> Variants:
        """After `random`, this is called as `search` is. Every form must have a variant."""
        if id(machine) not in self._stages:
            self._stages[id(machine)] = machine, [arcs.fst().arcsort("ilabel") for arcs in machine.stages()]
        paths = []
        for at in range(len(forms)):
            lattice = _line(forms.span(at, at + 1).labels)
            for stage in self._stages[id(machine)][1]:
                lattice = pynini.compose(lattice, stage).project("output").rmepsilon()
                lattice = pynini.determinize(lattice, delta=_PRECISION)
            paths.append(_random_path(Arcs.of(lattice.topsort()), random))
        labels = np.array([label for path, _ in paths for label in path], np.int32)
        drawn = Forms(forms.symbols, labels, offsets_of([len(path) for path, _ in paths]))
        return Variants(drawn, np.array([cost for _, cost in paths]), np.arange(len(forms) + 1))


def _line(labels: np.ndarray) -> pynini.Fst:
    states = np.arange(len(labels))
    finals = np.append(np.full(len(labels), np.inf), 0)
    return Arcs(0, finals, states, labels, labels, np.zeros(len(labels)), states + 1).fst()


def _random_path(arcs: Arcs, random: np.random.Generator) -> tuple[list[int], float]:
    """The labels and the cost of a path through an acceptor whose arcs all lead to later states."""
    bounds = np.searchsorted(arcs.source, np.arange(len(arcs.finals) + 1))
    onward = np.zeros(len(arcs.finals))

    def choices(state: int) -> np.ndarray:
        """The log weight of all the paths by each arc, and then of stopping."""
        own = slice(bounds[state], bounds[state + 1])
        return np.append(onward[arcs.target[own]] - arcs.weight[own], -arcs.finals[state])

    for state in reversed(range(len(onward))):
        onward[state] = np.logaddexp.reduce(choices(state))
    state, labels, cost = arcs.start, list[int](), 0.0
    while True:
        weights = choices(state)
        arc = bounds[state] + np.argmax(weights + random.gumbel(size=len(weights)))
        if arc == bounds[state + 1]:
            return labels, cost + float(arcs.finals[state])
        labels.append(int(arcs.olabel[arc]))
        state, cost = arcs.target[arc], cost + float(arcs.weight[arc])
