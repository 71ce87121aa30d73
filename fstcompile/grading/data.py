"""Reads what a grader is given: transcriptions or recordings, and ratings."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from fstcompile.errors import FstcError, Place, Problems, unknown
from fstcompile.grading.evidence import Evidence
from fstcompile.grading.transcribed import CELLS, measure_transcriptions
from fstcompile.grouping import by_key
from fstcompile.io.files import PathLike
from fstcompile.io.kinds import RECORDINGS, kind_of_file
from fstcompile.io.ledger import watching
from fstcompile.io.tables import read_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import Observations, Observed
from fstcompile.observed.pairing import chosen_observations
from fstcompile.observed.recordings import Recording, read_recordings
from fstcompile.phones.inventory import IPA

if TYPE_CHECKING:
    from fstcompile.speech.models import Model

MIN_SPEAKERS = 10
MAX_SPEAKERS = 5000
MAX_RATING = 1e9

Data = Observed | Sequence[Recording]
Rated = PathLike | Mapping[str, float]


def read_data(data: Data, problems: Problems, notation: str = "ipa") -> Observations | list[Recording]:
    """Recordings if `data` is a table with the column audio but not observed; otherwise observations."""
    with watching():  # so that a pipe can be read after it was looked into
        if isinstance(data, str | os.PathLike) and kind_of_file(data) == RECORDINGS:
            return read_recordings(data)
        if isinstance(data, Sequence) and data and isinstance(data[0], Recording):
            return read_recordings([recording for recording in data if isinstance(recording, Recording)])
        return chosen_observations(data, None, IPA, notation, problems)  # type: ignore[arg-type]


def kind_of(data: Observations | list[Recording]) -> str:
    return "transcriptions" if isinstance(data, Observations) else "recordings"


def speakers_of(data: Observations | list[Recording]) -> list[str]:
    """The speaker of each row."""
    return data.speakers if isinstance(data, Observations) else [recording.speaker for recording in data]


def words_of(data: Observations | list[Recording], speakers: Collection[str]) -> set[str]:
    """The words, phrases or texts that some speakers said."""
    texts = data.words if isinstance(data, Observations) else [recording.text for recording in data]
    return {text for text, speaker in zip(texts, speakers_of(data), strict=True) if speaker in speakers}


def measure(
    data: Observations | list[Recording],
    lexicon: Lexicon,
    problems: Problems,
    only: Collection[str] | None = None,
    forms: str = CELLS,
    model: "Model" = None,
) -> Evidence:
    """The evidence for every speaker, or `only` for some."""
    rows = [row for row, speaker in enumerate(speakers_of(data)) if only is None or speaker in only]
    if isinstance(data, Observations):
        if model is not None:
            raise FstcError("an acoustic model is for recordings, but these are transcriptions")
        return measure_transcriptions(data if only is None else data.take(rows), lexicon, problems, forms)
    from fstcompile.grading.recorded import measure_recordings

    return measure_recordings([data[row] for row in rows], lexicon, model)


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
    rows = zip(table["speaker"], table.numbers("rating"), strict=True)
    given = by_key((speaker, rating) for speaker, rating in rows if rating is not None)
    columns = {name: dict(zip(table["speaker"], cells, strict=True)) for name, cells in table.columns.items()}
    return Ratings({speaker: fmean(own) for speaker, own in given.items()}, Place(table.source), columns)
