"""A rule's transducer, with a record of where it applies and where it passes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.alphabet import members
from fstcompile.compiler.branches import Branches
from fstcompile.compiler.compose import tidied
from fstcompile.compiler.graph import COPY
from fstcompile.compiler.scanner import APPLY, PASS, scan
from fstcompile.runtime.arcs import EVENTS, Arcs
from fstcompile.runtime.machine import quantised


class RuleArcs(NamedTuple):
    """A rule's transducer before it is optimised. Weights are the costs of its changes."""

    arcs: Arcs
    events: np.ndarray
    """For each arc: APPLY or PASS if it is the empty arc with which the rule applies or passes at a place, else 0."""
    mirrored: bool

    def fst(self, probability: float | None = None, present: np.ndarray | None = None) -> pynini.Fst:
        """Weighted by `probability` if there is one, and reading only the labels that are `present`."""
        arcs = self.arcs
        if probability is not None:
            costs = np.zeros(3)
            costs[APPLY], costs[PASS] = -math.log(probability), -math.log(1 - probability) if probability < 1 else 0
            arcs = arcs._replace(weight=quantised(costs + 0.0)[self.events])
        fst = (arcs if present is None else arcs.take(present[arcs.ilabel])).fst()
        return tidied(pynini.reverse(fst) if self.mirrored else fst)

    def constrained(self, cost: float) -> "RuleArcs":
        """With a cost wherever it applies or, if that is infinite, with no way past such a place."""
        applies = self.events == APPLY
        if math.isinf(cost):
            return RuleArcs(self.arcs.take(~applies), self.events[~applies], self.mirrored)
        return self._replace(arcs=self.arcs._replace(weight=quantised(applies * cost)))

    def telling(self, first: int = 0, events: Sequence[int] = (APPLY, PASS)) -> "RuleArcs":
        """Writing `EVENTS + first` where it applies and the next label where it passes, for those of `events`."""
        told = np.where(np.isin(self.events, events), EVENTS + first + (self.events == PASS), self.arcs.olabel)
        return self._replace(arcs=self.arcs._replace(olabel=told))


def scanned(branches: Branches, direction: str, optional: bool) -> RuleArcs:
    size, moves, final_states, mirrored = scan(branches, direction, optional=optional)
    sources, targets, sets, outputs, costs, events = zip(*moves, strict=True) if moves else [()] * 6
    groups = [members(labels) or (0,) for labels in sets]
    counts = list(map(len, groups))
    ilabel = np.array([label for group in groups for label in group], np.int32)
    source, target, output, event = np.repeat(np.array([sources, targets, outputs, events], np.int32), counts, axis=1)
    finals = np.full(size, np.inf)
    finals[final_states] = 0
    weight = np.repeat(quantised(np.array(costs, float)), counts)
    return RuleArcs(
        Arcs(0, finals, source, ilabel, np.where(output == COPY, ilabel, output), weight, target), event, mirrored
    )


def followed_by(first: Arcs, rule: pynini.Fst) -> tuple[Arcs, np.ndarray]:
    """The composition, in which the events that the rule tells are read and not written; and which arcs those are.

    The sequence filter gives each pair of paths one path, so that no derivation is counted twice.
    """
    arcs = Arcs.of(pynini.compose(first.fst(), rule, compose_filter="sequence"))
    told = arcs.olabel >= EVENTS
    return arcs._replace(ilabel=np.where(told, arcs.olabel, arcs.ilabel), olabel=np.where(told, 0, arcs.olabel)), told


def one_for_one(reads: Sequence[int] | np.ndarray, writes: Sequence[int] | np.ndarray) -> Arcs:
    """The transducer with one state that writes for each of some labels the label beside it."""
    zeros = np.zeros(len(reads), np.int32)
    return Arcs(0, np.zeros(1), zeros, np.asarray(reads), np.asarray(writes), zeros, zeros)
