"""Compiles a definition: its alphabet, a transducer for each rule, and their cascade for each accent."""

import json
from collections.abc import Hashable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.alphabet import EDGE, Alphabet, members
from fstcompile.compiler.compose import Stage, composed, machine_of
from fstcompile.compiler.input_symbols import input_symbols
from fstcompile.compiler.memo import Memo, content_of, context_of
from fstcompile.compiler.rule_arcs import RuleArcs, one_for_one
from fstcompile.compiler.rules import Plan, RuleBuilder
from fstcompile.errors import FstcError, located
from fstcompile.grammar.model import Definition, Setting, Version
from fstcompile.notation.syntax import spelling_symbols
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import Machine

#: Accents share many of their steps, but those of a thousand fitted speakers would fill the memory.
_KEPT_PASSES = 1000


class Step(NamedTuple):
    """One transducer of an accent's cascade. Those with no rule remove spellings and boundaries that are done with."""

    setting: Setting
    fst: pynini.Fst
    present: np.ndarray
    """Which labels can reach it."""

    @property
    def functional(self) -> bool:
        version, optional, _ = self.setting
        return not optional and not (version and any(len(rewrite.outputs) > 1 for rewrite in version.every_rewrite()))


class Compiler:
    """Labels are the same for every accent. The first `inputs` of them are what a form may hold."""

    def __init__(self, definition: Definition, extra_phones: Iterable[str] = (), memo: Memo | None = None) -> None:
        """With the `memo` of an earlier compiler, only what differs is built again."""
        self.definition, self.memo = definition, memo or Memo()
        # What is known of phones is kept with the inventory, so an equal one from an earlier draft is quicker.
        inventory = self.memo.made("inventory", json.dumps(definition.inventory.fields()), lambda: definition.inventory)
        self.alphabet = Alphabet(inventory)
        self._builder = RuleBuilder(definition, self.alphabet, self.memo)
        versions = [version for rule in definition.rules.values() for version in rule.versions.values()]
        self._spellings = {v: {s for r in v.every_rewrite() for s in spelling_symbols(r)} for v in versions}
        for symbol in input_symbols(definition, versions, extra_phones):
            self.alphabet.add(symbol)
        self.inputs = len(self.alphabet.symbols)
        self._present: dict[Version, int] = {}
        self._plans: dict[Version, Plan] = {}
        self._keys: dict[Version, int] = {}
        """Equal in any two compilers of one memo only if the version is built alike in both."""
        self._context = self.memo.number(context_of(definition, self._builder.metric))
        # A rule is built once for all accents, over every label that any earlier rule can write.
        present = (1 << self.inputs) - 1 - EDGE
        last_spelled = next((version.rule for version in reversed(versions) if self._spellings[version]), None)
        for rule in definition.rules.values():
            for written in [self._plan(version, present) for version in rule.versions.values()]:
                present |= written
            if rule.name == last_spelled:
                present &= ~(self.alphabet.spellings | self.alphabet.silent)
        if definition.syllables:
            self.alphabet.add(".")
        self._labels = self.memo.number((self._context, *self.alphabet.symbols))

    def _plan(self, version: Version, present: int) -> int:
        """Plan a version, and return what it can write. One that repeats reads that too."""
        for _ in range(version.passes):
            self._present[version] = present
            with _blamed(version):
                plan = self._plans[version] = self._planned(version, present)
            if not plan.written & ~present:
                break
            present |= plan.written
        return present

    def _planned(self, version: Version, present: int) -> Plan:
        """A plan depends on the labels so far, and adds some. A staged one also shares the builder's marked labels."""
        symbols, known = self.alphabet.symbols, len(self.alphabet.symbols)
        key = self._keys[version] = self.memo.number((self._context, content_of(version), present, " ".join(symbols)))
        if self._builder.is_staged(version):
            return self._builder.plan(version, present)
        plan, added = self.memo.made("plan", key, lambda: (self._builder.plan(version, present), symbols[known:]))
        for symbol in added:
            self.alphabet.add(symbol)
        return plan

    def _key(self, version: Version) -> Hashable:
        return self._keys[version], self._plans[version].staged and self._labels

    def rule(self, version: Version, *, optional: bool = False) -> RuleArcs:
        """One pass of a rule. A constraint changes nothing, and applies before each of its occurrences."""

        def build() -> RuleArcs:
            with _blamed(version):
                if optional:
                    return self._builder.arcs(
                        self._builder.plan(version, self._present[version], optional=True), optional=True
                    )
                return self._builder.arcs(self._plans[version])

        return self.memo.made("arcs", (self._key(version), optional), build)

    def reaching(self, version: Version) -> set[str]:
        """The symbols that a rule is built to read."""
        return {self.alphabet.symbols[label] for label in members(self._present[version])}

    def steps(self, accent: str) -> Iterator[Step]:
        """An accent's cascade. Each transducer reads only what the one before it can write, and must not be changed."""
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
                key = removals[at], present.tobytes()
                fst, written = self.memo.made("pass", key, partial(_removal, removals[at], present), _KEPT_PASSES)
                yield Step(Setting(), fst, present)
                present = written
            for version, setting in active[at : at + 1]:
                for _ in range(version.passes):
                    fst, written = self._pass(version, setting, present)
                    yield Step(setting, fst, present)
                    present = written
        if (syllabifier := self._builder.syllabifier) and self.definition.inventory.stress_breaks:
            fst = self.memo.made("tidying", self._labels, lambda: syllabifier.tidying(shown=False))
            yield Step(Setting(), fst, present)
        unread = [symbol[1:-1] for symbol in np.array(alphabet.symbols)[present] if symbol.startswith("‹")]
        if unread:
            cause = (
                f"the accent {accent!r} can leave letters unread: {' '.join(unread)}; give each a rule with no context"
            )
            raise FstcError(cause, self.definition.accents[accent].place)

    def _pass(self, version: Version, setting: Setting, present: np.ndarray) -> tuple[pynini.Fst, np.ndarray]:
        """The transducer for the labels that are present, and those that it can write."""

        def build() -> tuple[pynini.Fst, np.ndarray]:
            rule = self.rule(version, optional=setting.optional)
            rule = rule.constrained(version.cost) if version.cost else rule
            return rule.fst(setting.probability, present), _written(rule.arcs, present)

        key = self._key(version), version.cost, setting.optional, setting.probability, present.tobytes()
        return self.memo.made("pass", key, build, _KEPT_PASSES)

    def stages(self, accent: str) -> list[Stage]:
        return [Stage(step.fst, step.functional) for step in self.steps(accent)]

    def machine(self, accent: str) -> Machine:
        return machine_of(composed(self.stages(accent)))


def _removal(removed: int, present: np.ndarray) -> tuple[pynini.Fst, np.ndarray]:
    labels = np.flatnonzero(present)[1:]
    arcs = one_for_one(labels, np.where(np.isin(labels, members(removed)), 0, labels))
    return arcs.fst(), _written(arcs, present)


def _blamed(version: Version) -> AbstractContextManager[None]:
    return located(version.place, f"rule {version.rule}")


def _written(arcs: Arcs, present: np.ndarray) -> np.ndarray:
    """The labels that the arcs can write, if they read only those that are present."""
    written = np.zeros_like(present)
    written[0] = written[arcs.olabel[present[arcs.ilabel]]] = True
    return written
