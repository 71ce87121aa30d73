"""Says why a rule did not fire, by trying it again with one condition fewer at a time."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import pynini

from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.rules import RuleBuilder
from fstcompile.compiler.syllabifier import Syllabifier
from fstcompile.grammar.model import Accent, Rule, Setting, Version
from fstcompile.inspection.derivation import Change, Derivation, Symbols, acceptor, shown
from fstcompile.notation.syntax import Environment, Rewrite, references, spelling_symbols, variables
from fstcompile.notation.templates import roles_named
from fstcompile.runtime.arcs import Arcs


def why_not(derivation: Derivation, rule: str) -> str:
    """Say what a rule did in a row from `explain`, or why it did nothing."""
    definition = derivation.compiler.definition
    if derivation.by_letters and rule not in definition.rules:
        return f"the word is read by its letters, with the rules of {definition.name}"
    accent = definition.accents.get(derivation.accent) or next(iter(definition.accents.values()))
    setting = accent.settings.get(rule, Setting())
    if not setting.version:
        return _why_off(definition.rule(rule), accent)
    passes = [change for change in derivation.changes if change.rule == rule]
    if not passes:
        return f"the earlier constraint {derivation.changes[-1].rule} forbids every form"
    trial, form, cost = _Trial(derivation.compiler, setting.version), passes[0].before, passes[0].cost
    if setting.version.cost and cost:
        return f"it forbids {shown(form)}" if cost == math.inf else f"it adds {cost:g} to the cost of {shown(form)}"
    if trial.applies(form):
        return _what_it_did(trial, setting, passes)
    for change in reversed(derivation.changes[: derivation.changes.index(passes[0])]):
        if change.before != change.after and trial.applies(change.before):
            return f"the earlier rule {change.rule} turned {shown(change.before)} into {shown(change.after)}"
    causes = dict.fromkeys(_failed_condition(trial, level, form) for level in setting.version.levels())
    return "it is not broken: " * bool(setting.version.cost) + "; otherwise, ".join(causes)


def _why_off(rule: Rule, accent: Accent) -> str:
    if origin := accent.origins.get(rule.name):
        return f"it is off, as set in accent {origin}"
    if rule.uses:
        return f"it is off, like the rule {rule.uses} that it uses"
    return "it is off: neither this accent nor a parent sets it"


@lru_cache(maxsize=1)
def _builder(compiler: Compiler) -> RuleBuilder:
    return RuleBuilder(compiler.definition, compiler.alphabet, compiler.memo)


class _Trial:
    """One version of a rule, whose parts are tried on single forms."""

    def __init__(self, compiler: Compiler, version: Version) -> None:
        self.compiler, self.version, self._builder = compiler, version, _builder(compiler)
        self._readable = compiler.reaching(version)

    def _paths(self, form: Symbols, fst: pynini.Fst) -> pynini.Fst:
        labels = self.compiler.alphabet.labels
        return pynini.compose(acceptor([labels[symbol] for symbol in form if symbol in self._readable]), fst)

    def applies(self, form: Symbols) -> bool:
        return bool(Arcs.of(self._paths(form, self.compiler.rule(self.version).constrained(1).fst())).weight.any())

    def changes(self, form: Symbols) -> bool:
        outputs = self._paths(form, self.compiler.rule(self.version).fst()).project("output").rmepsilon().paths()
        symbols = self.compiler.alphabet.symbols
        while not outputs.done():
            if tuple(symbols[label] for label in outputs.olabels() if label) != form:
                return True
            outputs.next()
        return False

    def matches(self, level: Version, rewrites: Iterable[Rewrite], form: Symbols) -> bool:
        """Whether a level would apply with other rewrites. An output that may need a lost context is left out."""
        own = (
            replace(r, outputs=(r.target,)) if variables(r.written()) or references(r.written()) else r
            for r in rewrites
        )
        other = replace(level, rewrites=tuple(own), otherwise=None)
        rule = self._builder.arcs(self._builder.plan(other, self.compiler.alphabet.set_of(self._readable)))
        return bool(Arcs.of(self._paths(form, rule.constrained(1).fst())).weight.any())

    def seen(self, form: Symbols) -> str:
        """The form with its syllables, if the rule asks about them."""
        syllabifier, inventory = self._builder.syllabifier, self.compiler.definition.inventory
        if not isinstance(syllabifier, Syllabifier) or roles_named(self.version.every_rewrite(), inventory) is None:
            return shown(form)
        labels = self._paths(form, syllabifier.tidying(shown=True)).paths().olabels()
        return shown([self.compiler.alphabet.symbols[label] for label in labels if label])


def _what_it_did(trial: _Trial, setting: Setting, passes: list[Change]) -> str:
    version, form, after = trial.version, passes[0].before, passes[-1].after
    if any(change.before != change.after for change in passes):
        done = f"became {shown(after)}" if form != after else "was changed, and changed back by a later pass"
        is_cut_short = version.passes > 1 and not setting.optional and trial.changes(after)
        return f"it did fire: {shown(form)} {done}" + f"; it stopped at its {version.passes} passes" * is_cut_short
    if setting.optional and trial.changes(form):
        chance = "it is optional" if setting.probability is None else f"its probability is {setting.probability:g}"
        return f"it matches {shown(form)}, but {chance}, and this variant passes it; ask for more variants"
    shuts_out = version.otherwise and trial.matches(version, version.rewrites, form)
    cause = f"it matches {shown(form)}, but what it writes is the same"
    return cause + "; otherwise is not tried in a word where it matches" * bool(shuts_out)


def _failed_condition(trial: _Trial, level: Version, form: Symbols) -> str:
    seen, on_tier = trial.seen(form), " on its tier" * bool(level.tier)
    target = "pattern" if level.cost else "target"
    loose = [replace(rewrite, exceptions=()) for rewrite in level.rewrites]
    if trial.matches(level, loose, form):
        return f"an exception holds{on_tier} wherever it matches in {seen}"
    if all(map(_needs_spelling, level.rewrites)) and not any(symbol.endswith(">") for symbol in form):
        return f"it asks for a spelling, and {seen} has none that a rule asks for"
    if not trial.matches(level, [replace(r, environments=(Environment(),)) for r in loose], form):
        return f"its {target} is not in {seen}{on_tier}"
    left = [replace(r, environments=tuple(Environment(left=e.left) for e in r.environments)) for r in loose]
    side = "right" if trial.matches(level, left, form) else "left"
    if all(rewrite.inserts for rewrite in level.rewrites):
        wanted = "both its contexts" if side == "right" else "its left context"
        return f"no place in {seen} has {wanted}{on_tier}"
    return f"its {target} is in {seen}, but the {side} context does not hold there{on_tier}"


def _needs_spelling(rewrite: Rewrite) -> bool:
    return bool(spelling_symbols(replace(rewrite, exceptions=())))
