"""Fits a metric to a user's pairs, and saves it as a metric file."""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from fstcompile.comparison.distance import Placer
from fstcompile.errors import FstcError, Place, Problems
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.io.ledger import Derived, protect, remembers_inputs
from fstcompile.io.tables import find_header, parse_table
from fstcompile.metrics.lattice import count_states
from fstcompile.metrics.pairs import read_pairs
from fstcompile.metrics.pmi import fit_costs
from fstcompile.metrics.weights import fit_weights
from fstcompile.phones.costs import UNIT
from fstcompile.phones.metric import GAP, Metric
from fstcompile.phones.metric_files import BUNDLES, RANGES, keys_of, load_metric, write_metric
from fstcompile.runtime.comparer import cost_tables

MAX_PHONES = 2000
#: Of aligned pairs: the sum of the products of their lengths, each plus 1.
MAX_STATES = 1_000_000

_COLUMNS = ("a", "b"), ("canonical", "observed")
_ALIGNED_COLUMNS = ("aligned_a", "aligned_b"), *_COLUMNS


class Change(NamedTuple):
    key: str
    name: str
    """Under `features` and `gaps`, a bundle. Under `costs`, two phones."""
    before: float
    after: float


@dataclass(frozen=True, repr=False)
class FittedMetric(Derived):
    """A new `metric`, with `changes()` and `save(path)`."""

    metric: Metric
    """What any function's `metric` takes."""
    start: Metric
    description: str
    skipped: list[FstcError]

    def __repr__(self) -> str:
        return f"<FittedMetric: {self.description}>"

    def changes(self) -> list[Change]:
        """The numbers that differ from those of `start`, the largest change first."""
        old, new = keys_of(self.start), keys_of(self.metric)
        found = [Change(key, "", old[key], new[key]) for key in RANGES if key in new]
        found += [Change(key, name, old[key][name], new[key][name]) for key in BUNDLES for name in new.get(key, ())]
        costs = {tuple(pair.split()): cost for pair, cost in new.get("costs", {}).items()}
        labels = {symbol: at for at, symbol in enumerate(dict.fromkeys([GAP, *(s for pair in costs for s in pair)]))}
        tables = cost_tables(list(labels), self.start)
        for (a, b), cost in costs.items():
            before = (
                tables.deletion[labels[a] + labels[b]] if GAP in (a, b) else tables.substitution[labels[a], labels[b]]
            )
            found.append(Change("costs", f"{a} {b}", self.start.listed.get((a, b), int(before) / UNIT), cost))
        return sorted((row for row in found if row.before != row.after), key=lambda row: -abs(row.after - row.before))

    def save(self, path: PathLike) -> None:
        protect(path, self.made_from)
        write_metric(path, self.metric, self.description)


@remembers_inputs
def fit_metric(
    pairs: PathLike | Iterable[tuple[str, str]],
    metric: PathLike | Metric = "default",
    *,
    aligned: bool = False,
    prior: float = 1.0,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> FittedMetric:
    """Learn a metric from pairs of forms.

    They are a table or a list. `prior` is how firmly the fit keeps to `metric`.

    Plain pairs give costs for the phones that they have. If they are `aligned`, with a token for each column and `-`
    for a gap, the weights of the features and gaps are fitted, and those hold for any phones.
    """
    if not 0 < prior < math.inf:
        raise FstcError(f"prior must be a number above 0, not {prior:g}")
    start, problems = load_metric(metric), Problems(skip_bad)
    if isinstance(pairs, str | os.PathLike):
        source, (texts, place) = Place(label(pairs)), _read_table(pairs, aligned, problems)
    else:
        source, texts, place = None, list(pairs), lambda at: Place(f"pair {at + 1}")
    read = read_pairs(texts, aligned, notation, place, problems)
    problems.require(len(read.a), FstcError("there are no pairs to fit to", source))
    if len(read.a.symbols) - 1 > MAX_PHONES:
        raise FstcError(f"the pairs have more than the limit of {MAX_PHONES:,} different phones", source)
    if aligned and count_states(read.a, read.b).sum() > MAX_STATES:
        raise FstcError(f"the alignments pass the limit of {MAX_STATES:,} pairs of phones; give a sample", source)
    fitted = (fit_weights if aligned else fit_costs)(start, read, prior)
    description = f"Fitted to {len(read.a):,} {'aligned' if aligned else 'unaligned'} pairs."
    return FittedMetric(fitted, start, description, problems.skipped)


def _read_table(path: PathLike, aligned: bool, problems: Problems) -> tuple[list[tuple[str, str]], Placer]:
    choices = _ALIGNED_COLUMNS if aligned else _COLUMNS
    text = read_text(path, lambda sheet: find_header(sheet, *choices))
    a, b = next((columns for columns in choices if find_header(text, columns)), _COLUMNS[0])
    table = parse_table(text, (a, b), label(path), problems)
    return list(zip(table[a], table[b], strict=True)), table.place
