"""Counts the entries of a lexicon in which each rule finds something to change."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.batch import Batch
from fstcompile.compiler.compiled import Accent, Grammar, load
from fstcompile.compiler.compose import Stage, machine_of
from fstcompile.errors import Results
from fstcompile.io.files import PathLike
from fstcompile.io.progress import progress
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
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
    accents: Iterable[Accent] | None = None,
    *,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Results[Firing]:
    """An optional rule counts wherever it could apply, and hands its cheapest output on to the next."""
    loaded = load(grammar)
    names = loaded.chosen(accents)
    entries = loaded.lexicon(lexicon, notation=notation, skip_bad=skip_bad)
    request, skipped = loaded.request(None, entries, names, skip_bad=skip_bad)
    loaded = loaded.accepting(request.entries.forms)
    compiler, batch = loaded.compiler, Batch(loaded.inputs, request)
    firings = []
    for accent in progress(names, "counting"):
        rows = list(range(len(request)))
        rows, forms = batch.letters(accent) if loaded.manifest.letters_only else (rows, batch.phones(accent))
        for step in compiler.steps(accent):
            applied = passed_on = search(machine_of([Stage(step.fst, step.functional)]), forms).forms
            if version := step.setting.version:
                if step.setting.optional:
                    applied = search(machine_of([Stage(compiler.rule(version).fst(), False)]), forms).forms
                changed = _differing(forms, applied)
                example = request.names[rows[changed[len(changed) // 2]]] if len(changed) else ""
                firings.append(Firing(accent, version.rule, str(step.setting), len(changed), example))
            forms = passed_on
    return Results(firings, skipped)


def _differing(a: Forms, b: Forms) -> np.ndarray:
    """The indices at which two batches over the same symbols have different forms."""
    differs = np.diff(a.offsets) != np.diff(b.offsets)
    alike = np.flatnonzero(~differs)
    if differs.any():
        a, b = a.take(alike), b.take(alike)
    differs[alike[a.owners(np.flatnonzero(a.labels != b.labels))]] = True
    return np.flatnonzero(differs)
