"""Reads what a grader is given: transcriptions or recordings, and ratings."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

import numpy as np

from fstcompile.assess.observations import Observations, Observed, read_observations
from fstcompile.errors import FstcError, Place, unknown
from fstcompile.grading.evidence import Evidence
from fstcompile.grading.transcribed import measure_transcriptions
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.io.tables import find_header, parse_table, read_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.speech.recordings import REQUIRED, Recording, read_recordings

MIN_SPEAKERS = 10
MAX_SPEAKERS = 5000
MAX_RATING = 1e9

Data = Observed | Sequence[Recording]
Rated = PathLike | Mapping[str, float]


def read_data(data: Data, *, notation: str = "ipa", skip_bad: bool = False) -> Observations | list[Recording]:
    """Recordings if `data` is a table with the columns audio and text but not observed; otherwise observations."""
    if isinstance(data, Sequence) and data and isinstance(data[0], Recording):
        return [recording for recording in data if isinstance(recording, Recording)]
    if isinstance(data, str | os.PathLike) and not os.path.isdir(data) and Path(data).suffix.lower() != ".textgrid":
        lines = read_text(data).split("\n")
        if find_header(lines, REQUIRED[:1]) and not find_header(lines, ["observed"]):
            return read_recordings(parse_table(lines, REQUIRED, label(data)))
        return read_observations(
            parse_table(lines, ["word", "observed"], label(data)), notation=notation, skip_bad=skip_bad
        )
    return read_observations(data, notation=notation, skip_bad=skip_bad)  # type: ignore[arg-type]


def kind_of(data: Observations | list[Recording]) -> str:
    return "transcriptions" if isinstance(data, Observations) else "recordings"


def speakers_of(data: Observations | list[Recording]) -> list[str]:
    """The speaker of each row."""
    return data.speakers if isinstance(data, Observations) else [recording.speaker for recording in data]


def measure(
    data: Observations | list[Recording],
    lexicon: Lexicon,
    only: Collection[str] | None = None,
    *,
    skip_bad: bool = False,
) -> Evidence:
    """The evidence for every speaker, or `only` for some."""
    rows = [row for row, speaker in enumerate(speakers_of(data)) if only is None or speaker in only]
    if isinstance(data, Observations):
        return measure_transcriptions(data if only is None else data.take(rows), lexicon, skip_bad=skip_bad)
    from fstcompile.grading.recorded import measure_recordings

    return measure_recordings([data[row] for row in rows], lexicon)


@dataclass(frozen=True)
class Ratings:
    values: dict[str, float]
    place: Place | None = None
    columns: dict[str, dict[str, str]] = field(default_factory=dict)

    def of(self, speakers: Sequence[str]) -> np.ndarray:
        """The ratings of those of the speakers who have one, which must be enough to learn from."""
        ratings = np.array([self.values[speaker] for speaker in speakers if speaker in self.values])
        if len(ratings) < MIN_SPEAKERS:
            cause = f"at least {MIN_SPEAKERS} rated speakers are needed, and 50 or more for useful grades; "
            cause += f"{len(ratings)} of the data's {len(speakers):,} speakers have a rating"
            absent = sorted(self.values.keys() - speakers)
            if absent:  # a spreadsheet may have turned 0042 into 42
                cause += f" (the data has names such as {speakers[0]!r}, but not the rated {absent[0]!r})"
            raise FstcError(cause, self.place)
        if len(ratings) > MAX_SPEAKERS:
            raise FstcError(f"{len(ratings):,} rated speakers pass the limit of {MAX_SPEAKERS:,}", self.place)
        if not np.abs(ratings).max() <= MAX_RATING:
            raise FstcError(f"a rating must be a number within ±{MAX_RATING:,.0f}", self.place)
        if not np.ptp(ratings):
            raise FstcError("every speaker has the same rating, so there is nothing to learn", self.place)
        return ratings

    def groups(self, column: str, evidence: Evidence) -> list[str]:
        """Each speaker's value in a column of the ratings or, failing that, of the data."""
        columns = evidence.columns | self.columns
        if column.casefold() not in columns:
            raise unknown("column", column, columns, self.place)
        return [columns[column.casefold()].get(speaker, "") for speaker in evidence.speakers]


def read_ratings(source: Rated) -> Ratings:
    """A table with the columns speaker and rating. An empty rating is none; several for one speaker are averaged."""
    if isinstance(source, Mapping):
        return Ratings({str(speaker): float(rating) for speaker, rating in source.items()})
    table = read_table(source, ["speaker", "rating"])
    given: dict[str, list[float]] = {}
    for speaker, rating in zip(table["speaker"], table.numbers("rating"), strict=True):
        if rating is not None:
            given.setdefault(speaker, []).append(rating)
    columns = {name: dict(zip(table["speaker"], cells, strict=True)) for name, cells in table.columns.items()}
    return Ratings({speaker: fmean(own) for speaker, own in given.items()}, Place(table.source), columns)
