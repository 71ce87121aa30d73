"""Compiles a definition: its alphabet, a transducer for each rule, and their cascade for each accent."""

import math
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.alphabet import EDGE, Alphabet, members
from fstcompile.compiler.branches import Branches
from fstcompile.compiler.compose import Stage, composed, machine_of, tidied
from fstcompile.compiler.graph import COPY
from fstcompile.compiler.scanner import APPLY, PASS, scan
from fstcompile.errors import FstcError, located
from fstcompile.grammar.model import Definition, Setting, Version
from fstcompile.notation.syntax import Rewrite, Symbol, spelling_symbols
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import BOUNDARIES, NOISES, STRESSES, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import Machine, quantised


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


class Step(NamedTuple):
    """One transducer of an accent's cascade. Those with no rule remove spellings that are no longer needed."""

    setting: Setting
    fst: pynini.Fst
    present: np.ndarray
    """Which labels can reach it."""

    @property
    def functional(self) -> bool:
        version, optional, _ = self.setting
        return not optional and not (version and any(len(rewrite.outputs) > 1 for rewrite in version.rewrites))


class Compiler:
    """Labels are the same for every accent. The first `inputs` of them are what a form may hold."""

    def __init__(self, definition: Definition, extra_phones: Iterable[str] = ()) -> None:
        self.definition = definition
        self.metric = load_metric(definition.metric)
        self.alphabet = Alphabet(definition.inventory)
        versions = [version for rule in definition.rules.values() for version in rule.versions.values()]
        self._spellings = {v: {s for r in v.rewrites for s in spelling_symbols(r)} for v in versions}
        for symbol in self._input_symbols(versions, extra_phones):
            self.alphabet.add(symbol)
        self.inputs = len(self.alphabet.symbols)
        self._present: dict[Version, int] = {}
        self._branches: dict[Version, Branches] = {}
        self._arcs: dict[tuple[Version, bool], RuleArcs] = {}
        # A rule is built once for all accents, over every label that any earlier rule can write.
        present = (1 << self.inputs) - 1 - EDGE
        last_spelled = next((version.rule for version in reversed(versions) if self._spellings[version]), None)
        for rule in definition.rules.values():
            for version in rule.versions.values():
                self._present[version] = present
                with _blamed(version):
                    self._branches[version] = Branches(
                        version.rewrites, self.alphabet, self.metric, present, optional=False
                    )
            for version in rule.versions.values():
                present |= self._branches[version].written()
            if rule.name == last_spelled:
                present &= ~(self.alphabet.spellings | self.alphabet.silent)

    def _input_symbols(self, versions: list[Version], extra_phones: Iterable[str]) -> list[str]:
        definition = self.definition
        if definition.letters:
            return [*(f"‹{letter}›" for letter in definition.letters), "#", *extra_phones]
        named = set(extra_phones)
        if definition.inventory.open:
            nodes = (node for version in versions for rewrite in version.rewrites for node in rewrite.nodes())
            named |= {node.text for node in nodes if isinstance(node, Symbol) and node.text != "##"}
            named |= {s for a in definition.accents.values() for form in a.words.values() for s in form.split()}
        phones = [definition.inventory.phone(symbol) for symbol in sorted(named) if is_phone(symbol)]
        further = [s + split_stress(p.symbol)[1] for p in phones for s in (STRESSES if p.syllabic else {"", p.stress})]
        spellings = sorted(set().union(*self._spellings.values()))
        return [*definition.inventory.with_stress(), *sorted(further), *BOUNDARIES, *NOISES, *spellings]

    def rule(self, version: Version, *, optional: bool = False) -> RuleArcs:
        if (version, optional) not in self._arcs:
            with _blamed(version):
                branches = self._branches[version]
                if optional:
                    branches = Branches(
                        version.rewrites, self.alphabet, self.metric, self._present[version], optional=True
                    )
                self._arcs[version, optional] = _rule_arcs(branches, version.direction, optional)
        return self._arcs[version, optional]

    def altered(self, version: Version, rewrites: Iterable[Rewrite]) -> RuleArcs:
        """A rule with other rewrites in its place, which write no further phones."""
        branches = Branches(tuple(rewrites), self.alphabet, self.metric, self._present[version], optional=False)
        return _rule_arcs(branches, version.direction, optional=False)

    def reaching(self, version: Version) -> set[str]:
        """The symbols that a rule is built to read."""
        return {self.alphabet.symbols[label] for label in members(self._present[version])}

    def steps(self, accent: str) -> Iterator[Step]:
        """An accent's cascade. Each transducer reads only what the one before it can write."""
        alphabet = self.alphabet
        active = self.definition.active(accent)
        present = np.arange(len(alphabet.symbols)) < self.inputs
        spelled = [at for at, (version, _) in enumerate(active) if self._spellings[version]]
        every = alphabet.spellings | alphabet.silent
        needed = alphabet.set_of(symbol for at in spelled for symbol in self._spellings[active[at][0]])
        # Spellings make states, so those that this accent never asks for go first, and the rest after their last use.
        removals = {0: every & ~needed} | {at + 1: needed for at in spelled[-1:]}
        for at in range(len(active) + 1):
            if removals.get(at) or not active:
                arcs = _without(present, removals[at])
                yield Step(Setting(), arcs.fst(), present)
                present = _written(arcs, present)
            for version, setting in active[at : at + 1]:
                rule = self.rule(version, optional=setting.optional)
                yield Step(setting, rule.fst(setting.probability, present), present)
                present = _written(rule.arcs, present)
        unread = [symbol[1:-1] for symbol in np.array(alphabet.symbols)[present] if symbol.startswith("‹")]
        if unread:
            cause = (
                f"the accent {accent!r} can leave letters unread: {' '.join(unread)}; give each a rule with no context"
            )
            raise FstcError(cause, self.definition.accents[accent].place)

    def machine(self, accent: str) -> Machine:
        return machine_of(composed([Stage(step.fst, step.functional) for step in self.steps(accent)]))


def _blamed(version: Version) -> AbstractContextManager[None]:
    return located(version.place, f"rule {version.rule}")


def _rule_arcs(branches: Branches, direction: str, optional: bool) -> RuleArcs:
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


def _without(present: np.ndarray, unneeded: int) -> Arcs:
    """The transducer that copies the labels which are present, but for some that it deletes."""
    labels = np.flatnonzero(present)[1:]
    zeros = np.zeros(len(labels), np.int32)
    return Arcs(0, np.zeros(1), zeros, labels, np.where(np.isin(labels, members(unneeded)), 0, labels), zeros, zeros)


def _written(arcs: Arcs, present: np.ndarray) -> np.ndarray:
    """The labels that the arcs can write, if they read only those that are present."""
    written = np.zeros_like(present)
    written[0] = written[arcs.olabel[present[arcs.ilabel]]] = True
    return written
