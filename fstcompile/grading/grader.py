"""Training a grader, and grading new speakers with it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from fstcompile.engine.lexicons import lexicon_names, load_lexicon
from fstcompile.engine.phrases import look_up
from fstcompile.engine.pronouncer import Pronouncer
from fstcompile.errors import FstcError, Problems, Results
from fstcompile.grading.data import (
    Data,
    Rated,
    Ratings,
    kind_of,
    measure,
    read_data,
    read_ratings,
    speakers_of,
    words_of,
)
from fstcompile.grading.evidence import Evidence
from fstcompile.grading.process import Process, Space, Warp, fit_process, require_grade
from fstcompile.grading.storage import read_model, write_model
from fstcompile.grading.transcribed import CELLS, FIRST, LEXICON, Transcribed, measure_transcriptions
from fstcompile.io.files import PathLike, label
from fstcompile.io.ledger import Derived, protect, remembers_inputs
from fstcompile.kernels import spans
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import Observations, Observed
from fstcompile.observed.pairing import chosen_observations
from fstcompile.observed.recordings import DEFAULT_LEXICON, Recording
from fstcompile.phones.inventory import IPA

if TYPE_CHECKING:
    from fstcompile.speech.models import Model

_SPEAKERS_AT_ONCE = 500
_TRAINING_WORDS_ONLY = "a model keeps only the words that it was trained on, so give the lexicon with --lexicon"


class Grade(NamedTuple):
    speaker: str
    grade: float
    uncertainty: float
    """One standard deviation, on the scale of the ratings."""


@dataclass(frozen=True, repr=False)
class Grader(Derived):
    kind: str
    """What it grades: `transcriptions` or `recordings`."""
    lexicon: str | Lexicon
    """An installed lexicon by its name, or a user's entries for the words of training and no others."""
    norms: dict[str, Any]
    process: Process
    usual_words: float
    skipped: list[FstcError] = field(default_factory=list)
    """What training left out."""
    forms: str = CELLS

    def __repr__(self) -> str:
        return f"<Grader of {self.kind}: {len(self.ratings):,} speakers>"

    @property
    def ratings(self) -> np.ndarray:
        return self.process.warp.ratings

    def correlation(self) -> float:
        """Pearson's r between each training speaker's rating and that predicted from the others'."""
        return float(np.corrcoef(self.process.left_out(), self.ratings)[0, 1])

    def predict(
        self,
        data: Data,
        *,
        lexicon: PathLike | Lexicon | None = None,
        notation: str = "ipa",
        skip_bad: bool = False,
        model: "Model" = None,
    ) -> Results[Grade]:
        """A grade for each speaker. Words are looked up in the lexicon of training unless another is given.

        Recordings are heard by the acoustic model of training. `model` says where that is, if it has moved.
        """
        problems = Problems(skip_bad)
        read = read_data(data, problems, notation)
        if kind_of(read) != self.kind:
            raise FstcError(f"the grader was trained on {self.kind}, but these are {kind_of(read)}")
        words = load_lexicon(self.lexicon if lexicon is None else lexicon, notation=notation, skip_bad=skip_bad)
        forms = self.forms if lexicon is None or self.forms == FIRST else LEXICON
        if isinstance(read, list):
            from fstcompile.grading.recorded import model_of_grader

            model = model_of_grader(self.norms, read, model)
        return self.grades(measure(read, words, problems, forms=forms, model=model))

    def grades(self, evidence: Evidence) -> Results[Grade]:
        grades = Results[Grade]((), evidence.skipped)
        for start, stop in spans(len(evidence.speakers), _SPEAKERS_AT_ONCE):
            some = evidence.take(range(start, stop))
            # A speaker who said less than was usual in training is measured that much more noisily.
            noisiness = np.maximum(self.usual_words / some.words(), 1)
            ratings, deviations = self.process.predict(some.features(self.norms), noisiness)
            grades += map(Grade, some.speakers, ratings.tolist(), deviations.tolist())
        return grades

    def save(self, path: PathLike) -> None:
        protect(path, self.made_from)
        process = self.process
        model = {
            "kind": self.kind,
            "usual_words": self.usual_words,
            "power": process.warp.power,
            "weights": process.weights.tolist(),
            "ratings": self.ratings.tolist(),
            "spaces": {name: {k: v.tolist() for k, v in vars(space).items()} for name, space in process.spaces.items()},
            "norms": self.norms,
            "lexicon": self.lexicon if isinstance(self.lexicon, str) else list(self.lexicon),
            "forms": self.forms,
        }
        write_model(path, model)


def load_grader(path: PathLike) -> Grader:
    """Open a saved grader. Returns what `train_grader` does."""
    model = read_model(path)
    spaces = {name: Space(**{k: np.array(v) for k, v in arrays.items()}) for name, arrays in model["spaces"].items()}
    process = Process(spaces, np.array(model["weights"]), Warp(np.array(model["ratings"]), model["power"]))
    lexicon = model["lexicon"]
    if not isinstance(lexicon, str):
        lexicon = Lexicon.of(((word, form.split()) for word, form in lexicon), f"the lexicon of {label(path)}")
        lexicon = replace(lexicon, shortfall=_TRAINING_WORDS_ONLY)
    return Grader(model["kind"], lexicon, model["norms"], process, model["usual_words"], [], model.get("forms", FIRST))


def rated_evidence(
    read: Observations | list[Recording],
    ratings: Ratings,
    lexicon: PathLike | Lexicon | None,
    notation: str,
    problems: Problems,
    model: "Model" = None,
) -> Evidence:
    """The evidence for the rated speakers. Whatever can be refused is refused before the slow part."""
    require_grade()
    ratings.of(list(dict.fromkeys(speakers_of(read))))
    words = load_lexicon(DEFAULT_LEXICON if lexicon is None else lexicon, notation=notation, skip_bad=problems.skip)
    evidence = measure(read, words, problems, ratings.values, CELLS if lexicon is None else LEXICON, model)
    if absent := sorted(ratings.values.keys() - speakers_of(read)):
        cause = f"ratings of speakers who are not in the data: {len(absent):,}, such as {absent[0]!r}"
        evidence.skipped.append(FstcError(cause, ratings.place))
    return evidence


@remembers_inputs
def train_grader(
    data: Data,
    ratings: Rated,
    *,
    lexicon: PathLike | Lexicon | None = None,
    reference: Observed | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
    model: "Model" = None,
) -> Grader:
    """Train on the speakers of `data` who have a rating. `reference` is transcriptions of native speakers.

    `model` is the acoustic model for recordings, as in `align_recordings`.
    """
    rated, problems = read_ratings(ratings), Problems(skip_bad)
    read, forms = read_data(data, problems, notation), CELLS if lexicon is None else LEXICON
    if reference is not None and not isinstance(read, Observations):
        raise FstcError("a reference of native speakers can be used only with transcriptions, not with recordings")
    evidence = rated_evidence(read, rated, lexicon, notation, problems, model)
    words = replace(evidence.lexicon, skipped=[])
    if reference is not None and isinstance(evidence, Transcribed):
        natives = chosen_observations(reference, None, IPA, notation, problems)
        evidence = replace(evidence, reference=measure_transcriptions(natives, words, problems, forms))
    grader = replace(fit_grader(evidence, rated.of(evidence.speakers)), forms=forms)
    if not isinstance(lexicon, Lexicon) and words.source in lexicon_names() and not os.path.isfile(words.source):
        return replace(grader, lexicon=words.source)
    if not isinstance(read, Observations) and not all(recording.text for recording in read):
        return replace(grader, lexicon=words)  # any of its words may be recognised
    used = set(look_up(list(set(words_of(read, rated.values))), Pronouncer(words)).entries.words)
    needed = words.take(sorted({entry for word in used for entry in words.find(word)}))
    return replace(grader, lexicon=replace(needed, shortfall=_TRAINING_WORDS_ONLY))


def fit_grader(evidence: Evidence, ratings: np.ndarray, families: Sequence[str] = ()) -> Grader:
    """A grader over all the families of features, or only over those named."""
    norms = evidence.norms(ratings)
    blocks = evidence.features(norms, ratings)
    process = fit_process({name: blocks[name] for name in families or blocks}, ratings)
    return Grader(evidence.kind, evidence.lexicon, norms, process, float(np.median(evidence.words())), evidence.skipped)
