"""Pairs each observation with the canonical forms that its word may have. It needs no grammar."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from fstcompile.engine.phrases import look_up
from fstcompile.engine.pronouncer import Pronouncer
from fstcompile.errors import FstcError, Place, Problems, shortened, unknown
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.lexicon.requests import USAGE, Request, Usage
from fstcompile.observed.observations import Observations, Observed, read_observations
from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import cheapest, numbered
from fstcompile.runtime.comparer import Comparer

#: For each column, the value or values that a row must have.
Where = Mapping[str, str | Sequence[str]]
#: Searching a lattice takes time and memory as the square of this.
MAX_ROW_PHONES = 300


@dataclass(frozen=True)
class Pairing:
    """Observation `i` may be any of the rows `choices[offsets[i]:offsets[i + 1]]` of `request`."""

    observations: Observations
    request: Request
    items: np.ndarray
    """For each observation, its item in `request`: a word or phrase with a canonical cell, which may be empty."""
    unsaid: int
    """How many rows were left out because nothing was heard."""

    @cached_property
    def _chosen(self) -> tuple[np.ndarray, np.ndarray]:
        assert self.request.items is not None
        return gathered(offsets_of(np.bincount(self.request.items)), self.items)

    @property
    def choices(self) -> np.ndarray:
        return self._chosen[0]

    @property
    def offsets(self) -> np.ndarray:
        return self._chosen[1]

    @property
    def owners(self) -> np.ndarray:
        """The observation that each of `choices` belongs to."""
        return owners_of(self.offsets)

    @cached_property
    def canonical(self) -> Forms:
        """The form of each row of `request`."""
        return self.request.forms()

    def nearest(self, inventory: Inventory) -> Forms:
        """For each observation, the canonical form that is nearest to it."""
        heard, choices = self.observations, self.choices
        if len(choices) > len(heard):
            comparer = Comparer(self.canonical, heard.observed, inventory=inventory, stress=heard.marks_stress)
            choices = choices[cheapest(self.owners, comparer.costs(choices, self.owners))]
        return self.canonical.take(choices)

    def long_rows(self) -> dict[int, FstcError]:
        """The rows of `request` that are too long for a lattice, or that an observation which is too long may be."""
        lengths = (
            np.diff(self.canonical.offsets)[self.choices],
            np.diff(self.observations.observed.offsets)[self.owners],
        )
        long = np.flatnonzero(np.maximum(*lengths) > MAX_ROW_PHONES)[::-1]
        cause = f"the row has more than the limit of {MAX_ROW_PHONES} phones; give each word a row"
        return {int(self.choices[at]): FstcError(cause, self.observations.place(self.owners[at])) for at in long}

    def without(self, errors: Mapping[int, FstcError], problems: Problems) -> "Pairing":
        """Without the items that have some rows of `request`. Each is a problem at its first observation."""
        if not errors:
            return self
        assert self.request.items is not None
        bad = {int(self.request.items[row]): error for row, error in errors.items()}
        firsts = dict(zip(*np.unique(self.items, return_index=True), strict=True))
        listed = [FstcError(e.cause, e.place or self.observations.place(firsts[at])) for at, e in sorted(bad.items())]
        problems.add(*listed)
        kept = np.flatnonzero(~np.isin(self.items, list(bad)))
        if not len(kept):
            raise listed[0]
        request = self.request.take(np.flatnonzero(~np.isin(self.request.items, list(bad))))
        return replace(self, observations=self.observations.take(kept), request=request, items=self.items[kept])


def chosen_observations(
    observed: Observed, where: Where | None, inventory: Inventory, notation: str, problems: Problems
) -> Observations:
    """The rows that have, in every column that `where` names, one of its values. Case does not matter."""
    observations = read_observations(observed, inventory=inventory, notation=notation, skip_bad=problems.skip)
    problems.skipped += observations.skipped
    if not where:
        return observations
    kept = np.ones(len(observations), bool)
    for column, values in where.items():
        names, codes = observations.groups(column)
        present = [folded(name) for name in names]
        wanted = {folded(str(value)): str(value) for value in ([values] if isinstance(values, str | int) else values)}
        for key, value in wanted.items():
            if key not in present:
                raise unknown(column, value, names, Place(observations.source))
        kept &= np.array([name in wanted for name in present])[codes]
    if not kept.any():
        raise FstcError(f"no row meets the conditions on {' and '.join(where)}", Place(observations.source))
    return observations.take(np.flatnonzero(kept))


def needs_lexicon(observations: Observations) -> bool:
    """Whether some word that was said has no canonical cell."""
    cells = observations.canonical
    return cells is None or bool(np.diff(observations.observed.offsets)[np.diff(cells.offsets) == 0].any())


def pair(
    observations: Observations, lexicon: Lexicon | None, problems: Problems, *, cells_first: bool = False
) -> Pairing:
    """The words and phrases that were said, each with its forms in `lexicon` or else its canonical cell.

    A lexicon that the user did not ask for comes after the cells: that is `cells_first`.
    """
    said = np.flatnonzero(np.diff(observations.observed.offsets))
    rows = observations if len(said) == len(observations) else observations.take(said)
    if not len(rows):
        raise FstcError("every observed cell is empty", Place(rows.source))
    if lexicon is None and rows.canonical is None:
        cause = "there are no canonical forms; add a column or tier named canonical, or give --lexicon"
        raise FstcError(cause, Place(rows.source))
    keys, items = numbered(zip(rows.words, rows.columns.get("canonical") or rows.words, strict=True))
    firsts = np.unique(items, return_index=True)[1]
    cells = Forms.pack([()] * len(keys)) if rows.canonical is None else rows.canonical.take(firsts)
    source = Lexicon.of([]) if lexicon is None else lexicon
    problems.skipped += source.skipped
    request = _pronunciations([word for word, _ in keys], cells, source, cells_first or lexicon is None)
    pairing = Pairing(rows, request, items, len(observations) - len(said))
    if lexicon is None:
        errors = {
            row: FstcError(f"{shortened(request.names[row])!r} has no canonical form") for row in request.unknown()
        }
        return pairing.without(errors, problems)
    return pairing.without(dict(request.why_unknown(request.unknown())), problems)


def _pronunciations(words: list[str], cells: Forms, lexicon: Lexicon, cells_first: bool) -> Request:
    """A row for each pronunciation of each word: those of the lexicon, or its cell."""
    has_cell = np.diff(cells.offsets) > 0
    asked = np.flatnonzero(~(has_cell & cells_first))
    found = look_up([words[at] for at in asked.tolist()], Pronouncer(lexicon), marked=False)
    items = np.concatenate([asked[found.items], np.arange(len(words))])
    listed = np.flatnonzero((np.diff(found.bounds) > 0) | ~has_cell[items[: len(found)]])
    rows = np.concatenate([listed, len(found) + np.setdiff1d(np.arange(len(words)), items[listed])])
    offsets = np.concatenate([found.bounds, len(found.entries) + 1 + np.arange(len(words))])
    entries = replace(found.entries, lines=None).plus(words, cells)
    both = replace(found, names=[*found.names, *words], entries=entries, offsets=offsets, items=items)
    if found.usage is not None:
        both = replace(both, usage=np.append(found.usage, np.array(list(map(Usage, words)), USAGE)))
    return both.take(rows[np.argsort(items[rows], kind="stable")])
