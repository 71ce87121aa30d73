"""Says why a rule did not fire, by trying it again with one condition fewer at a time."""

import math
from collections.abc import Iterable
from dataclasses import replace

import pynini

from fstcompile.compiler.cascade import Compiler
from fstcompile.errors import FstcError
from fstcompile.grammar.model import Setting, Version
from fstcompile.inspection.derivation import Derivation, Symbols, acceptor, shown
from fstcompile.notation.syntax import Environment, Rewrite, spelling_symbols
from fstcompile.runtime.arcs import Arcs


def why_not(derivation: Derivation, rule: str) -> str:
    """In words, what a rule did in a derivation, or why it did nothing."""
    compiler, definition = derivation.compiler, derivation.compiler.definition
    if derivation.by_letters and rule not in definition.rules:
        return f"the word is read by its letters, with the rules of {definition.name}"
    definition.rule(rule)
    accent = definition.accents.get(derivation.accent) or next(iter(definition.accents.values()))
    setting = accent.settings.get(rule, Setting())
    if not setting.version:
        origin = accent.origins.get(rule)
        return (
            f"it is off, as set in accent {origin}" if origin else "it is off: neither this accent nor a parent sets it"
        )
    passes = [at for at, change in enumerate(derivation.changes) if change.rule == rule]
    if not passes:
        return f"the earlier constraint {derivation.changes[-1].rule} forbids every form"
    at, after = passes[0], derivation.changes[passes[-1]].after
    _, form, _, cost = derivation.changes[at]
    if setting.version.cost and cost:
        return f"it forbids {shown(form)}" if cost == math.inf else f"it adds {cost:g} to the cost of {shown(form)}"
    if form != after:
        return f"it did fire: {shown(form)} became {shown(after)}"
    version = setting.version
    if any(_matches(compiler, version, level.rewrites, form) for level in version.levels()):
        if not setting.optional or not _changes(compiler, version, form):
            return f"it matches {shown(form)}, but what it writes is the same"
        chance = "it is optional" if setting.probability is None else f"its probability is {setting.probability:g}"
        return f"it matches {shown(form)}, but {chance}, and this variant passes it; ask for more variants"
    for change in reversed(derivation.changes[:at]):
        if change.before != change.after and _matches(compiler, version, version.rewrites, change.before):
            return f"the earlier rule {change.rule} turned {shown(change.before)} into {shown(change.after)}"
    return _failed_condition(compiler, version, form)


def _failed_condition(compiler: Compiler, version: Version, form: Symbols) -> str:
    loose = [replace(rewrite, exceptions=()) for rewrite in version.rewrites]
    if _matches(compiler, version, loose, form):
        return f"an exception holds wherever it matches in {shown(form)}"
    if any(map(spelling_symbols, version.rewrites)) and not any(symbol.endswith(">") for symbol in form):
        return f"it asks for a spelling, and {shown(form)} has none that a rule asks for"
    if not _matches(compiler, version, [replace(r, environments=(Environment(),)) for r in loose], form):
        return f"its target is not in {shown(form)}"
    left = [replace(r, environments=tuple(Environment(left=e.left) for e in r.environments)) for r in loose]
    side = "right" if _matches(compiler, version, left, form) else "left"
    return f"its target is in {shown(form)}, but the {side} context does not hold there"


def _labels(compiler: Compiler, version: Version, form: Symbols) -> list[int]:
    readable = compiler.reaching(version)
    return [compiler.alphabet.labels[symbol] for symbol in form if symbol in readable]


def _matches(compiler: Compiler, version: Version, rewrites: Iterable[Rewrite], form: Symbols) -> bool:
    """Whether the one path of a form through the rewrites has a place where they apply."""
    try:
        rule = compiler.altered(version, rewrites)
    except (KeyError, FstcError):  # without its context, a variable has no value
        return True
    counting = rule.constrained(1).arcs.fst()
    labels = _labels(compiler, version, form)
    path = pynini.compose(acceptor(labels[::-1] if rule.mirrored else labels), counting)
    return bool(Arcs.of(path).weight.any())


def _changes(compiler: Compiler, version: Version, form: Symbols) -> bool:
    arcs = Arcs.of(pynini.compose(acceptor(_labels(compiler, version, form)), compiler.rule(version).fst()))
    return bool((arcs.ilabel != arcs.olabel).any())
