"""Schaden's evaluation: is a speaker's word nearer to the canonical form, or to the variant of some accent level?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fstcompile.assess.expected import Expected, expect
from fstcompile.assess.intervals import means_over_speakers, totals
from fstcompile.compiler.compiled import Accents, Compiled, accent_list
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import Problems
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import Derived, remembers_inputs
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import Observed
from fstcompile.observed.pairing import Where
from fstcompile.phones.forms import Forms, gathered
from fstcompile.phones.keys import cheapest
from fstcompile.phones.metric import Metric
from fstcompile.runtime.comparer import Comparer
from fstcompile.runtime.search import Variants

CANONICAL, ANY_LEVEL = "canonical", "all levels"

_DIGITS = 12  # equal fractions must tie, whatever their last bits are


class Result(NamedTuple):
    """One form's figures in one group. Each has a 95% interval, which is NaN for a single speaker."""

    group: str
    accent: str
    speakers: int
    words: int
    best: float
    """The share of words to which this form is the best approximation."""
    best_low: float
    best_high: float
    perfect: float
    """The share of words that it matches exactly."""
    perfect_low: float
    perfect_high: float
    distance: float
    distance_low: float
    distance_high: float


@dataclass(frozen=True, repr=False)
class Evaluation(Derived):
    """`distances[i, k]` is from observation `i` to the form `names[k]`. The canonical form is the first."""

    expected: Expected
    names: list[str]
    distances: np.ndarray
    forms: Forms
    variants: np.ndarray
    """For each cell of `distances`, which of `forms` it was measured to."""
    comparer: Comparer
    """Compares `forms` with the observations."""

    def __repr__(self) -> str:
        return f"<Evaluation of {self.expected.grammar.name} on {len(self.distances):,} words>"

    @property
    def best(self) -> np.ndarray:
        """The best approximation to each observation. A tie goes to the canonical form, then to the lower level."""
        return self.distances.argmin(axis=1)

    def mean_distances(self, groups: np.ndarray) -> np.ndarray:
        """`[group, form]`, given the group of each observation."""
        return (totals(self.distances, groups) / np.bincount(groups)[:, None]).round(_DIGITS)

    def table(self, by: str | None = None) -> list[Result]:
        """The paper's table, for everyone or for each value of a column.

        The row `all levels` has the share of words for which some level is best, and the perfect matches and the
        distance of each word's nearest level.
        """
        observations = self.expected.observations
        groups, codes = observations.groups(by) if by else (["all"], np.zeros(len(observations), np.int64))
        names, distances = self.names, self.distances
        wins = self.best[:, None] == np.arange(len(names))
        if len(names) > 2:
            names = [*names, ANY_LEVEL]
            distances = np.column_stack([distances, distances[:, 1:].min(axis=1)])
            wins = np.column_stack([wins, ~wins[:, 0]])
        values = np.stack([wins, distances == 0, distances], axis=2).reshape(len(wins), -1)
        speakers, figures = means_over_speakers(values, codes, observations.groups()[1])
        cells = figures.reshape(len(groups), len(names), -1).tolist()
        return [
            Result(group, name, count, words, *own)
            for group, count, words, rows in zip(
                groups, speakers.tolist(), np.bincount(codes).tolist(), cells, strict=True
            )
            for name, own in zip(names, rows, strict=True)
        ]


@remembers_inputs
def evaluate(
    grammar: PathLike | Grammar,
    observed: Observed,
    lexicon: PathLike | Lexicon | None = None,
    *,
    accents: Accents = None,
    where: Where | None = None,
    n: int = 1,
    metric: PathLike | Metric = "default",
    broad: bool = False,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Evaluation:
    """Measure how near each accent comes to what speakers said.

    An accent's distance is that of the nearest of the `n` best variants of each pronunciation. An accent that changes
    nothing is the canonical form, and is left out unless it is asked for. With `broad`, narrow detail is ignored.
    """
    grammar, accents = load(grammar), accent_list(accents)
    expected = expect(grammar, observed, lexicon, where, notation, Problems(skip_bad))
    chosen = set(grammar.chosen(accents))
    levels = [name for name in grammar.accents if name in chosen and (accents or not changes_nothing(grammar, name))]
    return measure_accents(expected, levels, n=n, metric=metric, broad=broad)


def measure_accents(
    expected: Expected,
    accents: Sequence[str],
    *,
    n: int = 1,
    metric: PathLike | Metric = "default",
    broad: bool = False,
) -> Evaluation:
    """`evaluate`, for observations that are already paired with their pronunciations."""
    grammar, observations, count = expected.grammar, expected.observations, len(expected.request)
    canonical = Variants(expected.canonical, np.zeros(count), np.arange(count + 1))
    every = Variants.concatenate([canonical, *(expected.expansion.variants(accent, n) for accent in accents)])
    forms, heard = every.forms, observations.observed
    if broad:
        forms, heard = map(expected.broadener.forms, (forms, heard))
    comparer = Comparer(forms, heard, metric, inventory=grammar.inventory, stress=observations.marks_stress)
    distances, nearest = [], []
    for form in range(len(accents) + 1):
        variants, bounds = gathered(every.offsets, form * count + expected.choices)
        rows = np.repeat(expected.owners, np.diff(bounds))
        found = comparer.distances(variants, rows)
        best = cheapest(rows, found)
        distances.append(found[best])
        nearest.append(variants[best])
    rounded = np.column_stack(distances).round(_DIGITS)
    return Evaluation(expected, [CANONICAL, *accents], rounded, every.forms, np.column_stack(nearest), comparer)


def changes_nothing(grammar: Compiled, accent: str) -> bool:
    """Whether the accent gives every word its canonical form."""
    if grammar.manifest.exceptions(accent) or grammar.manifest.accents[accent].reads == "letters":
        return False
    spellings = np.array([symbol.endswith(">") for symbol in grammar.manifest.symbols])
    spellings[0] = False
    stages = grammar.machine(accent).stages()
    return all(((arcs.ilabel == arcs.olabel) | (spellings[arcs.ilabel] & (arcs.olabel == 0))).all() for arcs in stages)
