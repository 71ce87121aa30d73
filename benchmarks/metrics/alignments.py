"""The experts' alignments, which of them are held out, and how a metric is chosen and fitted on the others."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

import fstcompile
from fstcompile.io.tables import read_table
from fstcompile.metrics.pairs import without_gaps
from fstcompile.phones.metric import Metric

START = Path(__file__).with_name("start.yaml")
#: Cognate sets are dealt into folds by their numbers. Fold 0 plays no part in any choice.
FOLDS = 5
#: The firmest comes first, and so wins a tie.
PRIORS = (4.0, 1.0, 0.25)


class Aligned(NamedTuple):
    a: str
    b: str
    fold: int


Fit = Callable[[Sequence[Aligned]], Metric]


def read_alignments(data: Path) -> tuple[list[Aligned], list[Aligned]]:
    """The pairs to fit to, and those that are held out."""
    table = read_table(data / "alignments.tsv", ("set", "a", "b"))
    folds = [int(name.rpartition("_")[2]) % FOLDS for name in table["set"]]
    rows = list(map(Aligned, table["a"], table["b"], folds))
    return [row for row in rows if row.fold], [row for row in rows if not row.fold]


def unaligned(rows: Sequence[Aligned]) -> list[tuple[str, str]]:
    return [(without_gaps(row.a), without_gaps(row.b)) for row in rows]


def exact(rows: Sequence[Aligned], metric: str | Path | Metric) -> list[bool]:
    """Whether each pair comes out token for token as the experts had it."""
    a, b = zip(*unaligned(rows), strict=True)
    found = fstcompile.compare_all(a, b, metric)
    return [(ours.aligned_a, ours.aligned_b) == row[:2] for ours, row in zip(found, rows, strict=True)]


def cross_validated(rows: Sequence[Aligned], fit: Fit) -> float:
    right = []
    for fold in sorted({row.fold for row in rows}):
        right += exact([row for row in rows if row.fold == fold], fit([row for row in rows if row.fold != fold]))
    return float(np.mean(right))


def fit_cognates(rows: Sequence[Aligned]) -> Metric:
    """With the prior that cross-validation within these rows prefers."""

    def with_prior(prior: float) -> Fit:
        return lambda some: fstcompile.fit_metric([row[:2] for row in some], START, aligned=True, prior=prior).metric

    return max(map(with_prior, PRIORS), key=lambda fit: cross_validated(rows, fit))(rows)
