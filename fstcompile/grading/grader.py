"""Training a grader, and grading new speakers with it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from fstcompile.assess.observations import Observations, Observed, read_observations
from fstcompile.compiler.recipes.sources import lexicon_names, load_lexicon
from fstcompile.errors import FstcError
from fstcompile.grading.data import Data, Rated, Ratings, kind_of, measure, read_data, read_ratings, speakers_of
from fstcompile.grading.evidence import Evidence
from fstcompile.grading.process import Process, fit_process, require_grade
from fstcompile.grading.transcribed import Transcribed, measure_transcriptions
from fstcompile.io.files import PathLike
from fstcompile.kernels import spans
from fstcompile.lexicon.entries import Lexicon
from fstcompile.speech.recordings import DEFAULT_LEXICON, lexicon_or_default

_SPEAKERS_AT_ONCE = 500


class Grade(NamedTuple):
    speaker: str
    grade: float
    uncertainty: float
    """One standard deviation, on the scale of the ratings."""


class Grades(list[Grade]):
    skipped: Sequence[FstcError] = ()
    """Why each row or recording that was left out could not be used."""


@dataclass(frozen=True, repr=False)
class Grader:
    kind: str
    """What it grades: `transcriptions` or `recordings`."""
    lexicon: str | Lexicon
    """An installed lexicon by its name, or a user's whole, so that a saved model needs no other file."""
    norms: dict[str, Any]
    process: Process
    usual_words: float
    skipped: list[FstcError] = field(default_factory=list)
    """What training left out."""

    def __repr__(self) -> str:
        return f"<Grader of {self.kind}: {len(self.ratings):,} speakers>"

    @property
    def ratings(self) -> np.ndarray:
        return self.process.warp.ratings

    def correlation(self) -> float:
        """Pearson's r between each training speaker's rating and that predicted from the others'."""
        return float(np.corrcoef(self.process.left_out(), self.ratings)[0, 1])

    def predict(
        self, data: Data, *, lexicon: PathLike | Lexicon | None = None, notation: str = "ipa", skip_bad: bool = False
    ) -> Grades:
        """A grade for each speaker. Words are looked up in the lexicon of training unless another is given."""
        read = read_data(data, notation=notation, skip_bad=skip_bad)
        if kind_of(read) != self.kind:
            raise FstcError(f"the grader was trained on {self.kind}, but these are {kind_of(read)}")
        return self.grades(measure(read, load_lexicon(self.lexicon if lexicon is None else lexicon), skip_bad=skip_bad))

    def grades(self, evidence: Evidence) -> Grades:
        grades = Grades()
        for start, stop in spans(len(evidence.speakers), _SPEAKERS_AT_ONCE):
            some = evidence.take(range(start, stop))
            # A speaker who said less than was usual in training is measured that much more noisily.
            noisiness = np.maximum(self.usual_words / some.words, 1)
            ratings, deviations = self.process.predict(some.features(self.norms), noisiness)
            grades += map(Grade, some.speakers, ratings.tolist(), deviations.tolist())
        grades.skipped = evidence.skipped
        return grades

    def save(self, path: PathLike) -> None:
        from fstcompile.grading.storage import write_grader

        write_grader(self, path)


def rated_evidence(
    data: Data, ratings: Ratings, lexicon: PathLike | Lexicon | None, *, notation: str = "ipa", skip_bad: bool = False
) -> Evidence:
    """The evidence for the rated speakers. Whatever can be refused is refused before the slow part."""
    require_grade()
    read = read_data(data, notation=notation, skip_bad=skip_bad)
    ratings.of(list(dict.fromkeys(speakers_of(read))))
    words = lexicon_or_default(lexicon)
    evidence = measure(read, words, ratings.values, skip_bad=skip_bad)
    if absent := sorted(ratings.values.keys() - speakers_of(read)):
        cause = f"ratings of speakers who are not in the data: {len(absent):,}, such as {absent[0]!r}"
        evidence.skipped.append(FstcError(cause, ratings.place))
    return evidence


def train_grader(
    data: Data,
    ratings: Rated,
    *,
    lexicon: PathLike | Lexicon | None = None,
    reference: Observed | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Grader:
    """Train on the speakers of `data` who have a rating. `reference` is transcriptions of native speakers."""
    rated = read_ratings(ratings)
    read = read_data(data, notation=notation, skip_bad=skip_bad)
    if reference is not None and not isinstance(read, Observations):
        raise FstcError("a reference of native speakers can be used only with transcriptions, not with recordings")
    evidence = rated_evidence(read, rated, lexicon, skip_bad=skip_bad)
    if reference is not None and isinstance(evidence, Transcribed):
        observations = read_observations(reference, notation=notation, skip_bad=skip_bad)
        natives = measure_transcriptions(observations, evidence.lexicon, skip_bad=skip_bad)
        evidence = replace(evidence, reference=natives, skipped=evidence.skipped + natives.skipped)
    grader = fit_grader(evidence, rated.of(evidence.speakers))
    name = DEFAULT_LEXICON if lexicon is None else lexicon
    installed = isinstance(name, str) and name in lexicon_names() and not os.path.isfile(name)
    return replace(grader, lexicon=str(name)) if installed else grader


def fit_grader(evidence: Evidence, ratings: np.ndarray, families: Sequence[str] = ()) -> Grader:
    """A grader over all the families of features, or only over those named."""
    norms = evidence.norms(ratings)
    blocks = evidence.features(norms, ratings)
    process = fit_process({name: blocks[name] for name in families or blocks}, ratings)
    return Grader(evidence.kind, evidence.lexicon, norms, process, float(np.median(evidence.words)), evidence.skipped)
