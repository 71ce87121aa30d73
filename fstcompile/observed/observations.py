"""What speakers were heard to say: the one reader of OBSERVED and PAIRS tables, and of Praat TextGrids."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from fstcompile.errors import FstcError, Place, Problems, shortened, unknown
from fstcompile.io.files import PathLike, label
from fstcompile.io.kinds import OBSERVATION_COLUMNS as REQUIRED
from fstcompile.io.ledger import note_inputs
from fstcompile.io.tables import Table, speaker_names
from fstcompile.lexicon.entries import folded
from fstcompile.observed.sources import read_sources
from fstcompile.phones.form_reader import FormReader
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory, load_inventory
from fstcompile.phones.keys import groups, numbered
from fstcompile.phones.phone import split_stress

#: The speaker of a table that names none.
ANYONE = "all"
#: The column that has a score for each canonical phone.
PHONE_SCORES = "phone_scores"

#: In these columns, letter case tells words or phones apart.
_EXACT_COLUMNS = (*REQUIRED, "canonical")
_STRESSED_SHARE = 0.1
_NO_SPEAKER = "the row has no speaker, though others have; fill in the name on every row"


@dataclass(frozen=True, repr=False)
class Observations:
    """Row `i` is `words[i]`, heard as `observed[i]`. `observations["l1"]` is any column as text."""

    source: str
    columns: dict[str, list[str]]
    observed: Forms
    canonical: Forms | None
    """The `canonical` column, if there is one. An empty cell is an empty form."""
    files: list[str]
    lines: list[int | None]
    skipped: list[FstcError] = field(default_factory=list)
    """Why each row was left out: a word whose TextGrid has no phones for it, or a bad row if those are skipped."""

    def __repr__(self) -> str:
        return f"<Observations {self.source}: {len(self):,} rows>"

    def __len__(self) -> int:
        return len(self.lines)

    def __contains__(self, column: str) -> bool:
        return column.casefold() in self.columns

    def __getitem__(self, column: str) -> list[str]:
        if column not in self:
            raise unknown("column", column, self.columns, Place(self.source))
        return self.columns[column.casefold()]

    @property
    def words(self) -> list[str]:
        return self.columns["word"]

    @property
    def speakers(self) -> list[str]:
        return self.columns.get("speaker") or [ANYONE] * len(self)

    @property
    def marks_stress(self) -> bool:
        return marks_stress(self.observed)

    def place(self, row: int) -> Place:
        return Place(self.files[row], self.lines[row])

    def groups(self, column: str = "speaker") -> tuple[list[str], np.ndarray]:
        """The values of a column in the order of first use, and for each row the index of its value.

        `German` and `german` are one value, spelled as it first was. Words and forms are compared exactly.
        """
        values, codes = numbered(self.speakers if column.casefold() == "speaker" else self[column])
        if column.casefold() in _EXACT_COLUMNS:
            return values, codes
        firsts, joined = groups(numbered(map(folded, values))[1])
        return [values[first] for first in firsts], joined[codes]

    def take(self, rows: np.ndarray | Sequence[int]) -> "Observations":
        """The chosen rows."""
        chosen = np.asarray(rows, np.int64).tolist()
        return replace(
            self,
            columns={name: [cells[row] for row in chosen] for name, cells in self.columns.items()},
            observed=self.observed.take(chosen),
            canonical=None if self.canonical is None else self.canonical.take(chosen),
            files=[self.files[row] for row in chosen],
            lines=[self.lines[row] for row in chosen],
        )


def marks_stress(forms: Forms) -> bool:
    """Whether stress was transcribed throughout. A mark on a few odd forms does not count."""
    stressed = np.array([bool(split_stress(symbol)[0]) for symbol in forms.symbols])
    return bool(stressed[forms.labels].sum() > _STRESSED_SHARE * len(forms))


Observed = PathLike | Table | Observations | Iterable[PathLike] | Iterable[Mapping[str, str]]


def read_observations(
    source: Observed, *, inventory: PathLike | Inventory = IPA, notation: str = "ipa", skip_bad: bool = False
) -> Observations:
    """Read transcriptions from tables, TextGrids, folders or a list of dictionaries.

    An empty `observed` cell is a word that was not said. With `skip_bad`, rows that cannot be read are listed in
    `skipped`; otherwise the first is an error.
    """
    if isinstance(source, Observations):
        note_inputs(*set(source.files))
        return source
    reader, problems = FormReader(load_inventory(inventory), notation), Problems(skip_bad)
    if isinstance(source, Table):
        return _from_tables([source], source.source, reader, problems)
    items = [source] if isinstance(source, str | os.PathLike) else list(source)
    paths = [item for item in items if not isinstance(item, Mapping)]
    name = ", ".join(map(label, paths[:3])) or "the observations"
    tables = read_sources(paths, problems)
    if records := [item for item in items if isinstance(item, Mapping)]:
        tables.append(_from_records(records, name))
    return _from_tables(tables, name, reader, problems)


def _from_tables(tables: list[Table], name: str, reader: FormReader, problems: Problems) -> Observations:
    names = dict.fromkeys(column for table in tables for column in table.columns)
    columns = {n: [cell for table in tables for cell in table.columns.get(n) or [""] * len(table)] for n in names}
    files = [table.source for table in tables for _ in table.lines]
    lines: list[int | None] = [line for table in tables for line in table.lines]
    nothing = FstcError("there are no observations", Place(name))
    problems.require(lines, nothing)
    causes = {row: "the row has no word" for row, word in enumerate(columns["word"]) if not word}
    if "speaker" in columns:
        columns["speaker"] = speaker_names([name for table in tables for name in _speakers(table)])
        causes |= {row: _NO_SPEAKER for row, name in enumerate(columns["speaker"]) if not name}
    observed = _forms(reader, columns["observed"], columns["word"], causes)
    canonical = _forms(reader, columns["canonical"], columns["word"], causes) if "canonical" in columns else None
    problems.add(*(FstcError(cause, Place(files[row], lines[row])) for row, cause in sorted(causes.items())))
    problems.require(len(lines) - len(causes), nothing)
    observations = Observations(name, columns, observed, canonical, files, lines, problems.skipped)
    _check_speakers(observations)
    return observations.take(np.delete(np.arange(len(lines)), list(causes))) if causes else observations


def _speakers(table: Table) -> list[str]:
    return table["speaker"] if "speaker" in table and any(table["speaker"]) else [ANYONE] * len(table)


def _check_speakers(observations: Observations) -> None:
    """`Anna` and `anna` may be a slip or two codes. Either guess would change every figure, so neither is made."""
    speakers, first = observations.speakers, dict[str, str]()
    for name in dict.fromkeys(speakers):
        if (other := first.setdefault(folded(name), name)) != name:
            cause = (
                f"the speaker {shortened(name)!r} is nearly {shortened(other)!r} of "
                f"{observations.place(speakers.index(other))}; spell one speaker alike, or give two different names"
            )
            raise FstcError(cause, observations.place(speakers.index(name)))


def _forms(reader: FormReader, texts: list[str], words: list[str], causes: dict[int, str]) -> Forms:
    """One form for each text. A text that does not give exactly one is added to `causes`, and left empty."""
    forms, origins, errors = reader.read(texts)
    if origins is None:
        return forms
    counts = np.bincount(origins, minlength=len(texts))
    for row in np.flatnonzero(counts != 1).tolist():
        several = f"{shortened(texts[row])!r} has a part in brackets, but a row must hold one form"
        causes.setdefault(row, f"{shortened(words[row])}: {errors[row].cause if row in errors else several}")
    padded = Forms(forms.symbols, forms.labels, np.append(forms.offsets, forms.offsets[-1]))
    return padded.take(np.where(counts == 1, np.searchsorted(origins, np.arange(len(texts))), len(forms)))


def _from_records(records: list[Mapping[str, str]], source: str) -> Table:
    names = dict.fromkeys([*REQUIRED, *(name for record in records for name in record)])
    for number, record in enumerate(records, 1):
        if not all(name in record for name in REQUIRED):
            raise FstcError("a row needs the keys word and observed", Place(source, number))
    columns = {name.casefold(): [str(record.get(name, "")) for record in records] for name in names}
    return Table(source, columns, list(range(1, len(records) + 1)))
