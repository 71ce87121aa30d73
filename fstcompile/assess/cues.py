"""Evidence of a first language in detail that grammars do not write, such as a dental t or a stop with no aspiration.

A cue is one phone heard for an expected one. A speaker's value for it is the root of how often they would say it in a
usual text, less the mean of that over speakers. Each grammar has a weight for each cue, from ridge regression.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fstcompile.io.files import GRAMMARS, PathLike, once_for_each_version
from fstcompile.io.tables import read_table, write_table
from fstcompile.observed.pairing import Pairing
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.metric import GAP
from fstcompile.phones.phone import Phone
from fstcompile.runtime.comparer import Comparer

BUNDLED = GRAMMARS / "cues.tsv"
MIN_SPEAKERS = 3  # who must share an edit before it becomes a cue
#: The log likelihood for each unit of the regression's output.
SCALE = 60.0
#: The penalty on the weights, relative to the mean squared length of a speaker's values.
RIDGE = 2.0

_DECIMALS = 3
_COLUMNS = ("expected", "heard", "usual", "centre")

Edit = tuple[str, str]


class Cues(NamedTuple):
    edits: list[Edit]
    usual: np.ndarray
    """How often a speaker in training had each cue's expected phone."""
    centre: np.ndarray
    weights: dict[str, np.ndarray]
    """By the name of the grammar."""

    def values(self, speakers: Sequence[Counter[Edit]]) -> np.ndarray:
        """A speaker who had fewer chances than is usual to show a cue gets that much less of its value."""
        counts, chances = _tallies(speakers, self.edits)
        roots = np.sqrt(self.usual * counts / np.maximum(chances, 1))
        return (roots - self.centre) * np.minimum(chances / self.usual, 1)

    def evidence(self, speakers: Sequence[Counter[Edit]], grammars: Sequence[str]) -> np.ndarray:
        """`[speaker, grammar]`, as a log likelihood."""
        return self.values(speakers) @ np.column_stack([self.weights[name] for name in grammars])

    def save(self, path: PathLike) -> None:
        numbers = np.column_stack([self.usual, self.centre, *self.weights.values()]).round(_DECIMALS) + 0.0
        rows = ([*edit, *(f"{n:g}" for n in row)] for edit, row in zip(self.edits, numbers.tolist(), strict=True))
        write_table(path, [*_COLUMNS, *self.weights], rows)


@once_for_each_version
def read_cues(path: Path) -> Cues:
    table = read_table(path, _COLUMNS)
    columns = {name: np.array(table.numbers(name)) for name in table.columns if name not in _COLUMNS[:2]}
    edits = list(zip(table["expected"], table["heard"], strict=True))
    return Cues(edits, columns.pop("usual"), columns.pop("centre"), columns)


def count_edits(
    pairing: Pairing, inventory: Inventory, rows: np.ndarray, speakers: np.ndarray, count: int
) -> list[Counter[Edit]]:
    """The edits from their words' first forms to some rows, for each of `count` speakers. `speakers` are the rows'."""
    comparer = Comparer(pairing.canonical, pairing.observations.observed, inventory=inventory, stress=False)
    aligned = comparer.alignments(pairing.choices[pairing.offsets[rows]], rows)
    phones = {symbol: inventory.phone(symbol) for symbol in aligned.symbols[1:]}
    edits = cache(partial(_edits, phones))
    counts: list[Counter[Edit]] = [Counter() for _ in range(count)]
    for speaker, alignment in zip(speakers.tolist(), aligned, strict=True):
        counts[speaker].update(edits(*alignment))
    return counts


def _edits(phones: Mapping[str, Phone], expected: tuple[str, ...], heard: tuple[str, ...]) -> list[Edit]:
    """Each column in three ways: `t` heard as `tʰ`, `t / # _ V` as `tʰ`, and `t, broadly` as `t`.

    A word also has a gap for a gap, so that words are the chances to insert a phone.
    """
    kinds = ["#", *("V" if phones[symbol].syllabic else "C" for symbol in expected if symbol != GAP), "#"]
    edits, done = [(GAP, GAP)], 0
    for a, b in zip(expected, heard, strict=True):
        left, done = kinds[done], done + (a != GAP)
        letters = b if b == GAP else phones[b].letters or b
        edits += [(a, b), (f"{a} / {left} _ {kinds[done + 1]}", b), (f"{a}, broadly", letters)]
    return edits


def _tallies(speakers: Sequence[Counter[Edit]], edits: Sequence[Edit]) -> tuple[np.ndarray, np.ndarray]:
    """`[speaker, edit]`: how often it was made, and how often its expected phone came up."""
    counts, chances = np.zeros((2, len(speakers), len(edits)))
    for row, own in enumerate(speakers):
        expected: Counter[str] = Counter()
        for (phone, _), count in own.items():
            expected[phone] += count
        counts[row], chances[row] = [own.get(edit, 0) for edit in edits], [expected.get(a, 0) for a, _ in edits]
    return counts, chances


def fit_cues(speakers: Sequence[Counter[Edit]], grammars: Sequence[str]) -> Cues:
    """Given each speaker's grammar."""
    users = Counter(edit for own in speakers for edit in own)
    edits = sorted(edit for edit, count in users.items() if count >= MIN_SPEAKERS and edit != (GAP, GAP))
    cues = Cues(edits, _tallies(speakers, edits)[1].mean(axis=0), np.zeros(len(edits)), {})
    cues = cues._replace(centre=cues.values(speakers).mean(axis=0))
    values = cues.values(speakers)
    names, codes, sizes = np.unique(grammars, return_inverse=True, return_counts=True)
    # Dividing by the root of a language's speakers keeps the common ones from drawing everyone to them.
    targets = np.eye(len(names))[codes] / np.sqrt(sizes)
    products = values @ values.T
    penalty = RIDGE * products.diagonal().mean() * np.eye(len(values))
    weights = SCALE * values.T @ np.linalg.solve(products + penalty, targets - targets.mean(axis=0))
    return cues._replace(weights=dict(zip(names.tolist(), weights.T, strict=True)))
