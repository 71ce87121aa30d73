"""Runs a grammar's examples, and finds the rules that can never fire."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.compose import Stage, machine_of
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, located
from fstcompile.grammar.model import Example, Version
from fstcompile.inspection.dead_rules import dead_rules
from fstcompile.inspection.derivation import bare
from fstcompile.inspection.notes import notes
from fstcompile.io.files import PathLike
from fstcompile.phones.forms import Forms
from fstcompile.runtime.search import search

#: What an example expects of a form that breaks a constraint.
STARRED = "*"
_EXAMPLE_VARIANTS = 1000


class _Counts(NamedTuple):
    rules: int
    examples: int
    problems: list[FstcError]


class Report(_Counts):
    """It unpacks as `rules, examples, problems`."""

    failed: int
    """How many of the problems, from the first, are examples that fail."""
    notes: list[FstcError]
    """What is no fault but may be unmeant: phones written outside the inventory, and changes that IPA cannot make."""


def check(grammar: PathLike | Grammar) -> Report:
    """Run a grammar's examples, and find rules that can never fire.

    Only the file's own rules must be able to fire; inherited ones need not.

    The report's `notes` name the phones that rules write outside the inventory, and those that a feature change
    leaves as they are because IPA has no such phone.
    """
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
    dead = dict(dead_rules(loaded.compiler))
    report = Report(len(definition.rules), len(examples), [*problems, *dead.values()])
    report.failed, report.notes = len(problems), list(notes(loaded.compiler, dead))
    return report


def example_inputs(grammar: PathLike | Grammar) -> list[str]:
    """Returns a first word list: the inputs of the accents' examples, or else of the rules'."""
    loaded = load(grammar)
    definition = loaded.compiler.definition
    texts = [(e.given, _is_word(loaded, e.given)) for accent in definition.accents.values() for e in accent.examples]
    versions = (version for rule in definition.rules.values() for version in rule.versions.values())
    texts = texts or [(e.given, bool(definition.letters) and " " not in e.given) for v in versions for e in v.examples]
    texts = [(text, is_word) for text, is_word in texts if is_word or not definition.letters]
    return list(dict.fromkeys(text if is_word or text[:1] in "/[" else f"/{text}/" for text, is_word in texts))


def _require(example: Example, expected: list[str], outputs: list[str]) -> None:
    """A form typed with no spaces may hold phones that the input's inventory would cut in two."""
    unspaced = {output.replace(" ", "") for output in outputs}
    pairs = zip(example.expected, expected, strict=True)
    if not all(form in outputs or (" " not in typed and form.replace(" ", "") in unspaced) for typed, form in pairs):
        given = " or ".join(map(repr, outputs[:5]))
        raise FstcError(f"{example.given!r} gives {given}, not {' and '.join(map(repr, expected))}")


def _is_word(grammar: Grammar, text: str) -> bool:
    has_words = grammar.manifest.lexicon or grammar.manifest.letters_only
    return (
        bool(has_words) and not text.startswith(("/", "[")) and not any(len(token) == 1 for token in text.split()[1:])
    )


def _try_accent(grammar: Grammar, accent: str, example: Example) -> None:
    # A misspelled word is a fault in the example, so nothing is guessed.
    apply = partial(grammar.pronounce, guess=False) if _is_word(grammar, example.given) else grammar.apply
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
        compiler = Compiler(definition, missing, compiler.memo)
    labels = [compiler.alphabet.labels[symbol] for symbol in symbols if symbol in compiler.reaching(version)]
    forms = Forms(compiler.alphabet.symbols, np.array(labels, np.int32), np.array([0, len(labels)]))
    built = compiler.rule(version, optional=rule.on.optional)
    stages = [Stage((built.constrained(math.inf) if version.cost else built).fst(), False)] * version.passes
    outputs = [bare(form) for form in search(machine_of(stages), forms, _EXAMPLE_VARIANTS).forms] or [STARRED]
    _require(
        example,
        [text if text == STARRED else bare(_expected(grammar, text)) for text in example.expected],
        list(dict.fromkeys(outputs)),
    )


def _expected(grammar: Grammar, text: str) -> tuple[str, ...]:
    """In a letter-to-sound grammar, `<a>` in an expected form is a letter that is still unread."""
    symbols = grammar.inventory.split(text)
    if not grammar.manifest.letters_only:
        return symbols
    return tuple(part for s in symbols for part in ([f"‹{c}›" for c in s[1:-1]] if s.startswith("<") else [s]))
