"""Counts the entries of a lexicon in which each rule finds something to change."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.compiler.compose import Stage, machine_of
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import Problems, Results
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
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Results[Firing]:
    """An optional rule counts wherever it could apply and hands on its cheapest output; a constraint, where broken."""
    problems = Problems(skip_bad)
    expansion = load(grammar).expand(None, lexicon, accents, notation=notation, problems=problems)
    compiler, batch, request = expansion.grammar.compiler, expansion.batch, expansion.request
    firings = []
    for accent in progress(expansion.accents, "counting"):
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
                found = search(
                    machine_of([Stage((rule.constrained(1) if version.cost else rule).fst(), False)]), before
                )
            changed = np.flatnonzero(found.costs if version.cost else keys_of(before) != keys_of(found.forms))
            example = request.names[reached[changed[len(changed) // 2]]] if len(changed) else ""
            firings.append(Firing(accent, version.rule, str(setting), len(changed), example))
    return Results(firings, problems.skipped)
