"""Pairs each observation with the pronunciations that its word has in a grammar's input."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from fstcompile.assess.broad import Broadener
from fstcompile.assess.observations import Observations, Observed, read_observations
from fstcompile.compiler.batch import Batch, Request, look_up
from fstcompile.compiler.compiled import Grammar
from fstcompile.errors import FstcError, Place, shortened, unknown
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of

#: For each column, the value or values that a row must have.
Where = Mapping[str, str | Sequence[str]]

#: Searching a lattice takes time and memory as the square of this.
MAX_ROW_PHONES = 300

_HINTS = 20  # finding the headwords nearest to an unknown word is slow


@dataclass(frozen=True)
class Expected:
    """Observation `i` may be any of the rows `choices[offsets[i]:offsets[i + 1]]` of `request`."""

    grammar: Grammar
    """The grammar, compiled for every phone of the pronunciations."""
    observations: Observations
    request: Request
    choices: np.ndarray
    offsets: np.ndarray
    skipped: list[FstcError]
    unsaid: int
    """How many rows were left out because nothing was heard."""

    @property
    def owners(self) -> np.ndarray:
        """The observation that each of `choices` belongs to."""
        return owners_of(self.offsets)

    @property
    def canonical(self) -> Forms:
        """The form of each row of `request`, before any rule."""
        forms = self.request.entries.forms
        return Forms(forms.symbols, forms.labels, forms.offsets[self.request.offsets])

    def inputs(self, accent: str | None) -> list[tuple[tuple[str, ...], ...]]:
        """For each observation, the forms that rules start from: spelled, and with an accent's exceptions."""
        inputs, entries = self.grammar.inputs, self.request.entries
        if accent is None:
            spelled, bounds = list(inputs.spelled(entries.words, entries.forms)), np.asarray(self.request.offsets)
            forms = [tuple(s for word in spelled[a:b] for s in ("#", *word))[1:] for a, b in pairwise(bounds)]
        else:
            forms = list(Batch(inputs, self.request).phones(accent))
        starts, counts = self.choices[self.offsets[:-1]].tolist(), np.diff(self.offsets).tolist()
        words = {start: tuple(forms[start : start + count]) for start, count in set(zip(starts, counts, strict=True))}
        return [words[start] for start in starts]

    def long_rows(self) -> list[int]:
        """The observations that are too long for a lattice."""
        expected = np.maximum.reduceat(np.diff(self.canonical.offsets)[self.choices], self.offsets[:-1])
        heard = np.diff(self.observations.observed.offsets)
        return np.flatnonzero(np.maximum(expected, heard) > MAX_ROW_PHONES).tolist()

    def check_lengths(self) -> None:
        for row in self.long_rows():
            cause = f"the row has more than the limit of {MAX_ROW_PHONES} phones; give each word a row"
            raise FstcError(cause, self.observations.place(row))

    @property
    def broadener(self) -> Broadener:
        return Broadener(self.grammar.inventory, self.canonical.symbols[1:])


def selected(observations: Observations, where: Where | None) -> Observations:
    """The rows that have, in every column named, one of its values. Case does not matter."""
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


def expect(
    grammar: Grammar,
    observed: Observed,
    lexicon: PathLike | Lexicon | None = None,
    *,
    where: Where | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Expected:
    """A word's forms come from `lexicon`, or else from its `canonical` cell, or else from the grammar's lexicon."""
    if grammar.manifest.letters_only:
        raise FstcError(f"{grammar.name} reads letters, so it has no canonical forms; give a grammar that reads phones")
    read = read_observations(observed, inventory=grammar.inventory, notation=notation, skip_bad=skip_bad)
    chosen = selected(read, where)
    said = np.flatnonzero(np.diff(chosen.observed.offsets))
    rows = chosen if len(said) == len(chosen) else chosen.take(said)
    if not len(rows):
        raise FstcError("every observed cell is empty", Place(rows.source))
    items: dict[tuple[str, tuple[str, ...]], int] = {}
    cells = [()] * len(rows) if rows.canonical is None else rows.canonical
    codes = np.array([items.setdefault(item, len(items)) for item in zip(rows.words, cells, strict=True)])
    given = None if lexicon is None else grammar.lexicon(lexicon, notation=notation, skip_bad=skip_bad)
    source = _own_lexicon(grammar, rows, all(cell for _, cell in items)) if given is None else given
    request, bounds = _request(list(items), source, first=lexicon is not None)
    grammar = grammar.accepting(request.entries.forms)
    problems = _problems(grammar, request, source, hints=_HINTS if skip_bad else 1)
    causes = {int(np.searchsorted(bounds, row, "right")) - 1: cause for row, cause in problems.items()}
    bad = np.isin(codes, list(causes))
    first_rows = np.unique(codes, return_index=True)[1]
    errors = [FstcError(cause, rows.place(first_rows[item])) for item, cause in sorted(causes.items())]
    if errors and (not skip_bad or bad.all()):
        raise errors[0]
    if errors:
        counts = np.diff(bounds)
        request = request.without(gathered(bounds, np.array(list(causes)))[0].tolist())
        counts[list(causes)] = 0
        rows, codes, bounds = rows.take(np.flatnonzero(~bad)), codes[~bad], offsets_of(counts)
    skipped = [*read.skipped, *source.skipped, *errors]
    return Expected(grammar, rows, request, *gathered(bounds, codes), skipped, len(chosen) - len(said))


def _own_lexicon(grammar: Grammar, rows: Observations, has_cells: bool) -> Lexicon:
    if has_cells:
        return Lexicon.of([])
    if not grammar.manifest.lexicon:
        cause = f"{grammar.name} names no lexicon; give one with --lexicon, or give every row a canonical cell"
        raise FstcError(cause, Place(rows.source))
    return grammar.lexicon()


def _request(items: list[tuple[str, tuple[str, ...]]], lexicon: Lexicon, *, first: bool) -> tuple[Request, np.ndarray]:
    """A row for each pronunciation of each (word, canonical cell), and where each item's rows begin.

    With `first`, the lexicon goes before the cells.
    """
    texts = list(dict.fromkeys(" ".join(word.split()) for word, cell in items if first or not cell))
    found = look_up(texts, lexicon)
    assert found.offsets is not None
    forms, bounds = list(found.entries.forms), found.offsets.tolist()
    known: dict[str, list[list[tuple[str, tuple[str, ...]]]]] = {}
    for row, name in enumerate(found.names):
        entries = [(found.entries.words[entry], forms[entry]) for entry in range(bounds[row], bounds[row + 1])]
        known.setdefault(name, []).append(entries)
    names, rows, counts = [], [], []
    for word, cell in items:
        own = known.get(" ".join(word.split()), [[]])
        own = [[(word, cell)]] if cell and not (first and own[0]) else own
        names += [word] * len(own)
        rows += own
        counts.append(len(own))
    entries_of_all = Lexicon.of((entry for row in rows for entry in row), lexicon.source)
    return Request(names, entries_of_all, offsets_of(list(map(len, rows))), lexicon), offsets_of(counts)


def _problems(grammar: Grammar, request: Request, lexicon: Lexicon, hints: int) -> dict[int, str]:
    """Why each row of the request that cannot be used cannot."""
    problems = {}
    for count, row in enumerate(request.unknown()):
        word = request.names[row]
        plain = f"unknown word {shortened(word)!r} in {lexicon.source}"
        problems[row] = lexicon.unknown(word).cause if count < hints else plain
    for entry, symbol in grammar.inputs.refusals(request.entries.forms).items():
        word = shortened(request.entries.words[entry])
        problems[request.row_of(entry)] = f"the canonical form of {word!r}: {grammar.inputs.refusal(symbol).cause}"
    return problems


def cheapest(owners: np.ndarray, costs: np.ndarray) -> np.ndarray:
    """For each owner, in order, the index of its first cheapest cost."""
    order = np.lexsort((costs, owners))
    return order[np.flatnonzero(np.diff(owners[order], prepend=-1))]
