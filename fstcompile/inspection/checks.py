"""Runs a grammar's examples, and finds the rules that can never fire."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.compose import Stage, machine_of, optimised
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, located
from fstcompile.grammar.model import Example, Rule, Version
from fstcompile.inspection.derivation import shown
from fstcompile.io.files import PathLike
from fstcompile.notation.syntax import Symbol, walk
from fstcompile.phones.forms import Forms
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import STRESS_BREAK, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.search import search

#: Past this size, the language that reaches a rule is replaced by all strings, which can only hide a dead rule.
_MAX_IMAGE_STATES = 150
#: What an example expects of a form that breaks a constraint.
STARRED = "*"
_EXAMPLE_VARIANTS = 1000
_NEAREST_PHONES = 3


class Report(NamedTuple):
    rules: int
    examples: int
    problems: list[FstcError]


def check(grammar: PathLike | Grammar) -> Report:
    """Every example is run. Of the rules, only the file's own must be able to fire; inherited ones need not."""
    loaded = load(grammar)
    definition = loaded.compiler.definition
    versions = [version for rule in definition.rules.values() for version in rule.versions.values()]
    examples: list[tuple[Version | str, Example]] = [(v, example) for v in versions for example in v.examples]
    examples += [(name, example) for name, accent in definition.accents.items() for example in accent.examples]
    problems = []
    for owner, example in examples:
        try:
            with located(example.place, f"accent {owner}" if isinstance(owner, str) else f"rule {owner.rule}"):
                _try_accent(loaded, owner, example) if isinstance(owner, str) else _try_rule(loaded, owner, example)
        except FstcError as error:
            problems.append(error)
    return Report(len(definition.rules), len(examples), [*problems, *_dead_rules(loaded.compiler)])


def _require(example: Example, expected: list[str], outputs: list[str]) -> None:
    if not set(expected) <= set(outputs):
        given = " or ".join(map(repr, outputs[:5]))
        raise FstcError(f"{example.given!r} gives {given}, not {' and '.join(map(repr, expected))}")


def _is_word(grammar: Grammar, text: str) -> bool:
    has_words = grammar.manifest.lexicon or grammar.manifest.letters_only
    return (
        bool(has_words) and not text.startswith(("/", "[")) and not any(len(token) == 1 for token in text.split()[1:])
    )


def _try_accent(grammar: Grammar, accent: str, example: Example) -> None:
    apply = grammar.pronounce if _is_word(grammar, example.given) else grammar.apply
    outputs = [variant.phones for variant in apply(example.given, accent, len(example.expected))]
    _require(example, [" ".join(grammar.inventory.split(form)) for form in example.expected], outputs)


def _try_rule(grammar: Grammar, version: Version, example: Example) -> None:
    """The rule alone, applying wherever it can. Spellings in the result are not compared."""
    definition = grammar.compiler.definition
    rule = definition.rules[version.rule]
    if definition.letters and " " not in example.given and not example.given.startswith(("/", "[")):
        if not (symbols := grammar.inputs.all_letters([example.given], grammar.accents[0])[0]):
            raise grammar.inputs.why_no_letters(example.given, grammar.accents[0])
    else:
        symbols = grammar.inventory.split(example.given)
    compiler = grammar.compiler
    missing = [s for s in symbols if s not in compiler.reaching(version) and not s.endswith(">")]
    if missing:  # a rule that several grammars share may have an example from another language
        compiler = Compiler(definition, missing)
    labels = [compiler.alphabet.labels[symbol] for symbol in symbols if symbol in compiler.reaching(version)]
    forms = Forms(compiler.alphabet.symbols, np.array(labels, np.int32), np.array([0, len(labels)]))
    built = compiler.rule(version, optional=rule.on.optional)
    stages = [Stage((built.constrained(math.inf) if version.cost else built).fst(), False)] * version.passes
    outputs = [_plain(form) for form in search(machine_of(stages), forms, _EXAMPLE_VARIANTS).forms] or [STARRED]
    _require(
        example,
        [text if text == STARRED else _plain(_expected(grammar, text)) for text in example.expected],
        list(dict.fromkeys(outputs)),
    )


def _expected(grammar: Grammar, text: str) -> tuple[str, ...]:
    """In a letter-to-sound grammar, `<a>` in an expected form is a letter that is still unread."""
    symbols = grammar.inventory.split(text)
    if not grammar.manifest.letters_only:
        return symbols
    return tuple(part for s in symbols for part in ([f"‹{c}›" for c in s[1:-1]] if s.startswith("<") else [s]))


def _plain(symbols: tuple[str, ...]) -> str:
    return shown([symbol for symbol in symbols if symbol != STRESS_BREAK and not symbol.endswith(">")])


def _dead_rules(compiler: Compiler) -> Iterator[FstcError]:
    definition = compiler.definition
    doubtful = {name for name, rule in definition.rules.items() if rule.place.file == str(definition.path)}
    used = set()
    for accent in reversed(definition.accents):
        pending = doubtful & {version.rule for version, _ in definition.active(accent)}
        used |= pending
        image = None
        for step in compiler.steps(accent):
            if not pending:
                break
            paths = step.fst if image is None else pynini.compose(image, step.fst)
            arcs = Arcs.of(paths)
            name = step.setting.version.rule if step.setting.version else ""
            if (arcs.ilabel != arcs.olabel).any() or (step.setting.version and step.setting.version.cost):
                doubtful.discard(name)
            pending.discard(name)
            small = paths.num_states() <= _MAX_IMAGE_STATES
            image = optimised(arcs._replace(ilabel=arcs.olabel, weight=0 * arcs.weight).fst()) if small else None
    for name, rule in definition.rules.items():
        if name in doubtful:
            cause = _why_dead(compiler, rule) if name in used else "no accent turns it on"
            yield FstcError(f"rule {name} can never fire: {cause}", rule.place)


def _why_dead(compiler: Compiler, rule: Rule) -> str:
    """The usual slip is a phone that the inventory writes otherwise, such as `r` for English `ɹ`."""
    inventory, metric = compiler.definition.inventory, load_metric()
    for version in rule.versions.values():
        present = {split_stress(symbol)[1] for symbol in compiler.reaching(version) if is_phone(symbol)}
        for node in walk(tuple(n for rewrite in version.rewrites for n in (*rewrite.target, *rewrite.contexts()))):
            symbol = split_stress(node.text)[1] if isinstance(node, Symbol) and is_phone(node.text) else ""
            if symbol and symbol not in present:
                costs = {
                    other: metric.substitution(inventory.phone(symbol), inventory.phone(other)) for other in present
                }
                nearest = ", ".join(sorted(sorted(costs), key=costs.__getitem__)[:_NEAREST_PHONES])
                return f"{symbol} is not in the input, and no earlier rule writes it; the nearest phones are {nearest}"
    return "no form that can reach it has a place that it changes"
