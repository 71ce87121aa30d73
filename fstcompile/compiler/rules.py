"""Builds the transducer of one version of a rule, over a grammar's labels.

Most are scanned as they stand. One that asks about syllables, or has an `otherwise`, is a composition: a form is
marked, rewritten level by level, and loses its marks again. So syllables are right for every rule that asks.
"""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.alphabet import NO_ROLES, Alphabet, Roles, members
from fstcompile.compiler.branches import BREAKS, Branches, Sight
from fstcompile.compiler.compose import optimised
from fstcompile.compiler.memo import Memo
from fstcompile.compiler.rule_arcs import RuleArcs, followed_by, one_for_one, scanned
from fstcompile.compiler.scanner import APPLY
from fstcompile.compiler.syllabifier import Syllabifier, unseen_phones
from fstcompile.compiler.unfolding import as_place, at_edges, in_syllables, unjoined
from fstcompile.errors import FstcError
from fstcompile.grammar.model import Definition, Version
from fstcompile.notation import syntax
from fstcompile.notation.syntax import CLOSE, FIRST, MARKERS, MATCHED, OPEN, Node, Rewrite, Symbol
from fstcompile.notation.templates import roles_named
from fstcompile.phones.metric_files import load_metric
from fstcompile.runtime.arcs import EVENTS, Arcs


class Plan(NamedTuple):
    """A rule before it is scanned. Its levels are over the marked labels if it is `staged`."""

    levels: list[tuple[Branches, str]]
    roles: Roles | None
    staged: bool
    written: int
    """The grammar's labels that it can write."""


class RuleBuilder:
    def __init__(self, definition: Definition, alphabet: Alphabet, memo: Memo | None = None) -> None:
        self.inventory, self.alphabet, self.metric = definition.inventory, alphabet, load_metric(definition.metric)
        self.syllabifier = definition.syllables and Syllabifier(definition.syllables, alphabet, memo)
        self._is_open = not (definition.inventory.phones or definition.letters)
        self._marking = cache(self._marking_for)

    @cached_property
    def _marked(self) -> Alphabet:
        return Alphabet(self.inventory)

    def _roles(self, version: Version) -> Roles | None:
        return roles_named(version.every_rewrite(), self.inventory) if self.syllabifier else None

    def is_staged(self, version: Version) -> bool:
        return self._roles(version) is not None or bool(version.otherwise)

    def plan(self, version: Version, present: int, *, optional: bool = False) -> Plan:
        """For the labels that are `present`. The phones that the rule writes join the grammar's alphabet."""
        roles, staged = self._roles(version), self.is_staged(version)
        alphabet, reading = (self._marked, self._lifted(present, roles)) if staged else (self.alphabet, present)
        levels, written = list[tuple[Branches, str]](), 0
        for level in version.levels():
            rewrites = self._unfolded(level, alphabet, reading, syllabic=roles is not None)
            sight = self._sight(level, alphabet, reading, syllabic=roles is not None)
            if levels:
                sight = sight._replace(unless=1 << alphabet.add(MATCHED))
            reading |= written | sight.unless
            levels.append(
                (Branches(rewrites, alphabet, self.metric, reading, optional=optional, sight=sight), level.direction)
            )
            written |= levels[-1][0].written()
        if staged:
            symbols = {alphabet.symbols[label] for label in members(written)}.difference(MARKERS)
            written = sum(1 << self.alphabet.add(symbol) for symbol in sorted(symbols))
        return Plan(levels, roles, staged, written)

    def _lifted(self, present: int, roles: Roles | None) -> int:
        """The marked labels that those of the grammar can become."""
        marked, symbols = self._marked, self.alphabet.symbols
        if roles is None or not self.syllabifier:
            return sum(1 << marked.add(symbols[label]) for label in members(present))
        kinds = [(symbols[at], own & roles) for at in members(present) for own in self.syllabifier.possible_roles(at)]
        return sum({1 << marked.add(*kind) for kind in [*kinds, *((mark, NO_ROLES) for mark in (FIRST, OPEN, CLOSE))]})

    def _unfolded(self, level: Version, alphabet: Alphabet, present: int, *, syllabic: bool) -> list[Rewrite]:
        def is_vowel(node: Node) -> bool:
            plain = (
                syntax.Segment(node.core, tuple(f for f in node.features if not f.variable))
                if isinstance(node, syntax.Segment)
                else node
            )
            usable = syntax.is_single(node) and not syntax.variables((plain,)) and not syntax.references((plain,))
            return usable and not alphabet.matching(plain, {}) & present & ~alphabet.plus("syllabic")

        def is_absent(symbol: str) -> bool:
            return self._is_open or not alphabet.matching(Symbol(symbol), {}) & present

        rewrites = [one for rewrite in level.rewrites for one in unjoined(rewrite, self.inventory, is_absent)]
        rewrites = list(map(as_place, rewrites)) if level.cost else [one for r in rewrites for one in at_edges(r)]
        return [one for rewrite in rewrites for one in in_syllables(rewrite, is_vowel)] if syllabic else rewrites

    def _sight(self, level: Version, alphabet: Alphabet, present: int, *, syllabic: bool) -> Sight:
        hidden = present & alphabet.segments & ~alphabet.matching(level.tier, {}) if level.tier else 0
        for node in (n for r in level.rewrites for n in (*r.target, *r.contexts())) if hidden else ():
            named = syntax.is_single(node) and not syntax.variables((node,)) and not syntax.references((node,))
            if named and (labels := alphabet.matching(node, {}) & present) and not labels & ~hidden:
                raise FstcError("it names phones that are not on its tier; leave them out, as it sees through them")
        return Sight(
            None, hidden, 0, alphabet.set_of((FIRST, OPEN, CLOSE, *BREAKS)) | unseen_phones(alphabet) if syllabic else 0
        )

    def _marking_for(self, roles: Roles | None) -> Arcs:
        if roles is not None and self.syllabifier:
            return self.syllabifier.marking(self._marked, roles)
        labels = np.arange(1, len(self.alphabet.symbols))
        return one_for_one(labels, [self._marked.add(symbol) for symbol in self.alphabet.symbols[1:]])

    def arcs(self, plan: Plan, *, optional: bool = False) -> RuleArcs:
        """Call it once every rule has a plan, when the grammar's alphabet is whole."""
        if not plan.staged:
            return scanned(*plan.levels[0], optional=optional)
        arcs = self._marking(plan.roles)
        for at, level in enumerate(plan.levels, 1):
            arcs, told = followed_by(arcs, scanned(*level, optional=optional).telling().fst())
            if at < len(plan.levels):
                arcs = arcs._replace(olabel=np.where(told, self._marked.add(MATCHED), arcs.olabel))
        unmarked = np.array([self.alphabet.labels.get(symbol, 0) for symbol in self._marked.symbols])
        arcs = Arcs.of(optimised(arcs._replace(olabel=unmarked[arcs.olabel]).fst()))
        told = arcs.ilabel >= EVENTS
        events = np.where(told, arcs.ilabel - EVENTS + APPLY, 0)
        return RuleArcs(arcs._replace(ilabel=np.where(told, 0, arcs.ilabel)), events, False)
