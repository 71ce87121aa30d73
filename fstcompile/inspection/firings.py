"""Counts the entries of a lexicon in which each rule finds something to change."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.compiler.compose import Stage, machine_of
from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import Problems, Results
from fstcompile.inspection.word_list import read_word_list
from fstcompile.io.files import PathLike
from fstcompile.io.progress import progress
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.keys import keys_of
from fstcompile.runtime.search import search


class Firing(NamedTuple):
    accent: str
    rule: str
    setting: str
    entries: int
    example: str
    """One of those entries' words."""


def count_firings(
    grammar: PathLike | Grammar,
    lexicon: PathLike | Lexicon | None = None,
    accents: Accents = None,
    *,
    words: Sequence[str] | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Results[Firing]:
    """Count the entries that each rule changes.

    An optional rule counts wherever it could apply and hands on its cheapest output; a constraint, where broken.

    With `words`, a word list as `side_by_side` takes it, its lines are counted in the place of a lexicon's entries.
    """
    loaded, problems = load(grammar), Problems(skip_bad)
    if words is None:
        expansions = [loaded.expand(None, lexicon, accents, notation=notation, problems=problems)]
    else:
        parts, errors = read_word_list(loaded, words, loaded.chosen(accents), lexicon)
        expansions = [part.expansion for part in parts]
        problems.add(*errors.values())
    firings = []
    for accent in progress(loaded.chosen(accents), "counting"):
        for own in zip(*(_firings(expansion, accent) for expansion in expansions), strict=True):
            firings.append(max(own)._replace(entries=sum(firing.entries for firing in own)))
    return Results(firings, problems.skipped)


def _firings(expansion: Expansion, accent: str) -> Iterator[Firing]:
    compiler, batch, request = expansion.grammar.compiler, expansion.batch, expansion.request
    rows, forms = np.arange(len(request)), batch.phones(accent)
    if expansion.grammar.manifest.letters_only:
        rows, forms, _ = batch.starts(accent)[0]
    for setting, passes in groupby(compiler.steps(accent), lambda step: step.setting):
        before, version = forms, setting.version
        found = search(machine_of([Stage(step.fst, step.functional) for step in passes]), before)
        forms, reached = found.forms, rows
        rows = rows[found.owners()]
        if not version:
            continue
        if version.cost or setting.optional:
            rule = compiler.rule(version)
            found = search(machine_of([Stage((rule.constrained(1) if version.cost else rule).fst(), False)]), before)
        changed = np.flatnonzero(found.costs if version.cost else keys_of(before) != keys_of(found.forms))
        example = request.names[reached[changed[len(changed) // 2]]] if len(changed) else ""
        yield Firing(accent, version.rule, str(setting), len(changed), example)
