"""Finds the rules that can never fire, by passing the set of all forms down each accent's cascade.

Every shortcut makes that set larger, so a dead rule may be missed, but a live one is never named.
"""

from collections.abc import Iterator

import numpy as np
import pynini

from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.compose import optimised
from fstcompile.errors import FstcError
from fstcompile.grammar.model import Rule, Setting, Version
from fstcompile.inspection.stand_ins import stand_ins
from fstcompile.notation.syntax import Not, Segment, Syllable, Symbol, walk
from fstcompile.phones.chart import STRESS_FEATURES
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs

#: Past this size, the forms that reach a rule are replaced by all strings of their symbols.
_MAX_IMAGE_STATES = 150
_NEAREST_PHONES = 3
_STRESS = frozenset().union(*STRESS_FEATURES.values())


def dead_rules(compiler: Compiler) -> Iterator[tuple[str, FstcError]]:
    """Of the file's own rules. One that fires only where it is used again is not dead."""
    definition = compiler.definition
    own = {name for name, rule in definition.rules.items() if rule.place.file == str(definition.path)}
    used = {version.rule for accent in definition.accents for version, _ in definition.active(accent)}
    idle = _idle(compiler, own & used)
    if idle:
        try:
            further = stand_ins(compiler)
            idle = _idle(Compiler(definition, further, compiler.memo), idle) if further else idle
        except FstcError:  # with every kind of phone, the grammar passes a limit
            idle = set()
    dead = idle | (own - used)
    for name, rule in reversed(definition.rules.items()):
        if name not in dead:
            dead.discard(rule.uses)
    for name, rule in definition.rules.items():
        if name in dead:
            cause = _why_dead(compiler, rule) if name in used else "no accent turns it on"
            yield name, FstcError(f"rule {name} can never fire: {cause}", rule.place)


def _idle(compiler: Compiler, suspects: set[str]) -> set[str]:
    """Those of the rules that fire in no accent."""
    for accent in reversed(compiler.definition.accents):
        suspects = suspects - set(_firing(compiler, accent, suspects))
    return suspects


def _firing(compiler: Compiler, accent: str, suspects: set[str]) -> Iterator[str]:
    """Those of the rules that change some form in an accent, or its cost."""
    definition = compiler.definition
    pending = suspects & {version.rule for version, _ in definition.active(accent)}
    image, is_known = None, True
    for setting, fst, present in compiler.steps(accent):
        if not pending:
            break
        version = setting.version
        if not is_known:
            image, fst = None, compiler.rule(version).fst(setting.probability) if version else fst
        paths = _after(image, fst)
        arcs = Arcs.of(paths)
        unforeseen = bool(version and definition.inventory.open and _changes_unnamed_phones(version))
        if version and version.rule in pending:
            pending.remove(version.rule)
            changes = unforeseen or version.cost or (arcs.ilabel != arcs.olabel).any() or arcs.weight.any()
            if changes and _has_place(compiler, setting, image, present if is_known else None):
                yield version.rule
        is_known = is_known and not unforeseen
        small = paths.num_states() <= _MAX_IMAGE_STATES
        image = optimised(arcs._replace(ilabel=arcs.olabel, weight=0 * arcs.weight).fst()) if small else None


def _after(image: pynini.Fst | None, fst: pynini.Fst) -> pynini.Fst:
    return fst.copy().connect() if image is None else pynini.compose(image, fst)


def _has_place(compiler: Compiler, setting: Setting, image: pynini.Fst | None, present: np.ndarray | None) -> bool:
    """Whether a rule matches in any of some forms. One that asks about syllables tidies boundaries even if not."""
    assert setting.version
    counting = compiler.rule(setting.version).constrained(1).fst(None, present)
    return bool(Arcs.of(_after(image, counting)).weight.any())


def _changes_unnamed_phones(version: Version) -> bool:
    """Whether it sets features of a class. In an open grammar, no stand-in tells what else that might write."""
    for rewrite in version.every_rewrite():
        written = (node for node in walk(rewrite.written()) if isinstance(node, Segment | Syllable))
        if any(feature.name not in _STRESS for node in written for feature in node.features):
            for node in walk((*rewrite.target, *rewrite.contexts())):
                if isinstance(node, Not | Syllable) or (isinstance(node, Segment) and not node.core):
                    return True
    return False


def _why_dead(compiler: Compiler, rule: Rule) -> str:
    """The usual slip is a phone that the inventory writes otherwise, such as `r` for English `ɹ`."""
    inventory, metric = compiler.definition.inventory, load_metric()
    for version in rule.versions.values():
        present = {split_stress(symbol)[1] for symbol in compiler.reaching(version) if is_phone(symbol)}
        for node in walk(
            tuple(n for rewrite in version.every_rewrite() for n in (*rewrite.target, *rewrite.contexts()))
        ):
            symbol = split_stress(node.text)[1] if isinstance(node, Symbol) and is_phone(node.text) else ""
            if symbol and symbol not in present:
                costs = {
                    other: metric.substitution(inventory.phone(symbol), inventory.phone(other)) for other in present
                }
                nearest = ", ".join(sorted(sorted(costs), key=costs.__getitem__)[:_NEAREST_PHONES])
                return f"{symbol} is not in the input, and no earlier rule writes it; the nearest phones are {nearest}"
    return "no form that can reach it has a place that it changes"
