"""Lists of recordings: who spoke, where the sound file is, and what was to be said."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from fstcompile.engine.lexicons import load_lexicon
from fstcompile.errors import FstcError, Place, unknown
from fstcompile.io.files import PathLike, folder_of, label
from fstcompile.io.ledger import note_inputs
from fstcompile.io.tables import Table, read_table, with_speakers
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import ANYONE

REQUIRED = ("audio",)
#: A text under another heading must not be passed over, or its words would be left to the recogniser.
TEXT_HEADINGS = ("text", "sentence", "prompt", "transcript")
DEFAULT_LEXICON = "cmudict"
MAX_WORDS = 1500  # in one recording
WORDS_IN_JOB = 150  # about a minute and a half of speech
USUAL_WORDS = 10  # taken for a recording with no text
JOBS_WORTH_CORES = 3  # starting the workers costs about as much as two jobs


class Recording(NamedTuple):
    speaker: str
    path: Path
    text: str
    """Empty if what was said is not known."""
    columns: dict[str, str]
    """Every cell of its row, and those of its speaker's row."""
    place: Place

    def cell(self, column: str) -> str:
        if column.casefold() not in self.columns:
            raise unknown("column", column, self.columns, Place(self.place.file))
        return self.columns[column.casefold()]

    def problem(self, cause: str) -> FstcError:
        return FstcError(f"{self.columns['audio']}: {cause}", self.place)


Listing = PathLike | Table | Sequence[Recording]


def read_recordings(source: Listing, speakers: PathLike | None = None) -> list[Recording]:
    """A table with the column audio and, as needed, text, speaker and any others. Paths start at its folder.

    `speakers` is a table with one row for each speaker, whose columns are added to those of their recordings.
    """
    if isinstance(source, str | os.PathLike):
        source = read_table(source, REQUIRED)
    recordings = _listed(with_speakers(source)) if isinstance(source, Table) else list(source)
    if not recordings:
        raise FstcError("no recordings are listed", Place(source.source) if isinstance(source, Table) else None)
    note_inputs(*{recording.place.file for recording in recordings}, *(recording.path for recording in recordings))
    if speakers is None:
        return recordings
    table = read_table(speakers, ["speaker"])
    rows: dict[str, int] = {}
    for row, name in enumerate(table["speaker"]):
        if name and _cells(table, rows.setdefault(name, row)) != _cells(table, row):
            raise FstcError(f"the speaker {name!r} has another row, at {table.place(rows[name])}", table.place(row))
    for recording in recordings:
        if recording.speaker not in rows:
            raise FstcError(f"the speaker {recording.speaker!r} is not in {label(speakers)}", recording.place)
    return [r._replace(columns=_cells(table, rows[r.speaker]) | r.columns) for r in recordings]


def _cells(table: Table, row: int) -> dict[str, str]:
    return {name: cells[row] for name, cells in table.columns.items()}


def _listed(table: Table) -> list[Recording]:
    folder = folder_of(table.source)
    texts = next((table[heading] for heading in TEXT_HEADINGS if heading in table), [""] * len(table))
    recordings = []
    for row in range(len(table)):
        cells, place = {"speaker": ANYONE, "text": texts[row]} | _cells(table, row), table.place(row)
        if not cells["speaker"]:
            raise FstcError("the row has no speaker", place)
        if len(cells["text"].split()) > MAX_WORDS:
            raise FstcError(f"the text has more than the limit of {MAX_WORDS:,} words; cut the recording up", place)
        recordings.append(Recording(cells["speaker"], _sound_file(folder, cells["audio"]), cells["text"], cells, place))
    return recordings


def _sound_file(folder: Path, cell: str) -> Path:
    """A spreadsheet from Windows has backslashes between folders."""
    return folder / (cell.replace("\\", "/") if "\\" in cell and not os.path.exists(folder / cell) else cell)


def lexicon_or_default(lexicon: PathLike | Lexicon | None) -> Lexicon:
    return load_lexicon(DEFAULT_LEXICON if lexicon is None else lexicon)


def words_said(
    recordings: Sequence[Recording], readers: Sequence[Callable[[str], list[str]]]
) -> tuple[list[list[str]], list[FstcError]]:
    """The words that its reader finds in each recording's text, and why those that have none do not."""
    said, problems = list[list[str]](), []
    for recording, read in zip(recordings, readers, strict=True):
        try:
            words, cause = read(recording.text), "the text has no words"
        except FstcError as error:
            words, cause = [], error.cause
        said.append(words)
        problems += [] if words else [recording.problem(cause)]
    return said, problems


def in_jobs(recordings: Iterable[Recording]) -> list[list[Recording]]:
    """The recordings in order, in lots that each take a worker a second or more."""
    jobs: list[list[Recording]] = []
    words = WORDS_IN_JOB
    for recording in recordings:
        if words >= WORDS_IN_JOB:
            jobs.append([])
            words = 0
        jobs[-1].append(recording)
        words += (len(recording.text.split()) or USUAL_WORDS) + 1
    return jobs


def in_order(problems: Iterable[FstcError]) -> list[FstcError]:
    """By the lines of their recordings."""
    return sorted(problems, key=lambda problem: problem.place.line or 0 if problem.place else 0)


def nothing_usable(skipped: Sequence[FstcError]) -> FstcError:
    return FstcError(f"no recording can be used; the first fails with {skipped[0].cause}", skipped[0].place)
