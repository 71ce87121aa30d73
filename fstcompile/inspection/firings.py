"""Counts the entries of a lexicon in which each rule finds something to change."""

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
    """An optional rule counts wherever it could apply, and hands its cheapest output on to the next."""
    problems = Problems(skip_bad)
    expansion = load(grammar).expand(None, lexicon, accents, notation=notation, problems=problems)
    compiler, batch, request = expansion.grammar.compiler, expansion.batch, expansion.request
    firings = []
    for accent in progress(expansion.accents, "counting"):
        rows, forms = np.arange(len(request)), batch.phones(accent)
        if expansion.grammar.manifest.letters_only:
            rows, forms, _ = batch.starts(accent)[0]
        for step in compiler.steps(accent):
            applied = passed_on = search(machine_of([Stage(step.fst, step.functional)]), forms).forms
            if version := step.setting.version:
                if step.setting.optional:
                    applied = search(machine_of([Stage(compiler.rule(version).fst(), False)]), forms).forms
                changed = np.flatnonzero(keys_of(forms) != keys_of(applied))
                example = request.names[rows[changed[len(changed) // 2]]] if len(changed) else ""
                firings.append(Firing(accent, version.rule, str(step.setting), len(changed), example))
            forms = passed_on
    return Results(firings, problems.skipped)
