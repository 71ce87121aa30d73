"""How well grades agree with human ratings of speakers that training never saw."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import RidgeCV

from benchmarks.listening.building import layer_of_known_speakers
from benchmarks.listening.corpus import Corpus
from benchmarks.measure import Figure
from fstcompile import load_lexicon, read_observations, train_grader
from fstcompile.errors import Problems
from fstcompile.grading.data import read_ratings
from fstcompile.grading.evidence import Evidence
from fstcompile.grading.grader import fit_grader, rated_evidence
from fstcompile.grading.transcribed import BROAD, Transcribed, measure_transcriptions
from fstcompile.observed.recordings import Recording

FOLDS = 10
SHUFFLES = 5  # r moves by about 0.01 with the way that speakers are dealt into folds
STEPS = {
    "fluency alone": ["fluency"],
    "fluency and phone distances": ["fluency", "distances"],
    "with alignment scores too (the default)": [],
}
#: With whether the texts are given in training, and in grading.
NEURAL = [
    ("with the text", True, True, "≥ 0.93"),
    ("without", False, False, "≥ 0.88"),
    ("trained with the text, graded without", True, False, ""),
]

#: Trains on some speakers, and gives a grade and an uncertainty for each of some others.
Method = Callable[[list[int], list[int]], np.ndarray]


def _process(evidence: Evidence, ratings: np.ndarray, families: Sequence[str] = ()) -> Method:
    def method(known: list[int], new: list[int]) -> np.ndarray:
        grader = fit_grader(evidence.take(known), ratings[known], families)
        return np.array([grade[1:] for grade in grader.grades(evidence.take(new))])

    return method


def _ridge(evidence: Transcribed, ratings: np.ndarray) -> Method:
    broad = (levels[BROAD] for levels in evidence.measured)
    edits = [{f"{a} {b}": n for a, said in counts.items() for b, n in said.items() if a != b} for counts in broad]
    counts = DictVectorizer(sparse=False).fit_transform(edits)

    def method(known: list[int], new: list[int]) -> np.ndarray:
        grades = RidgeCV(np.logspace(0, 4, 20)).fit(counts[known], ratings[known]).predict(counts[new])
        return np.column_stack([grades, np.full(len(new), np.nan)])

    return method


def _trials(method: Method, ratings: np.ndarray, every: int) -> tuple[float, float, float]:
    """r on every `every`-th speaker, which no choice in the design looked at; r and coverage by cross-validation."""
    speakers = np.arange(len(ratings))

    def graded(new: np.ndarray) -> np.ndarray:
        return method(speakers[~new].tolist(), speakers[new].tolist())

    aside = speakers % every == every - 1
    correlations, covered = [], []
    for seed in range(SHUFFLES):
        folds = np.random.default_rng(seed).permutation(len(ratings)) % FOLDS
        crossed = np.empty((len(ratings), 2))
        for fold in range(FOLDS):
            crossed[folds == fold] = graded(folds == fold)
        correlations.append(np.corrcoef(crossed[:, 0], ratings)[0, 1])
        covered.append(np.mean(abs(crossed[:, 0] - ratings) < 2 * crossed[:, 1]))
    return np.corrcoef(graded(aside)[:, 0], ratings[aside])[0, 1], fmean(correlations), fmean(covered)


def _transcriptions(folder: Path) -> Iterator[Figure]:
    rated, lexicon = read_ratings(folder / "speakers.tsv"), load_lexicon(folder / "canonical.tsv")
    evidence = rated_evidence(read_observations(folder / "observed.tsv"), rated, lexicon, "ipa", Problems())
    assert isinstance(evidence, Transcribed)
    ratings = rated.of(evidence.speakers)
    natives = measure_transcriptions(read_observations(folder / "us-reference.tsv"), lexicon, Problems())
    ridge = _trials(_ridge(evidence, ratings), ratings, 4)
    for name, own in (("", evidence), (" with --reference", replace(evidence, reference=natives))):
        aside, crossed, covered = _trials(_process(own, ratings), ratings, 4)
        about = f"Transcriptions{name}"
        yield Figure(f"{about}: r, {len(ratings) // 4} held-out speakers", aside, f"ridge {ridge[0]:.3f}", "≥ 0.85")
        yield Figure(f"{about}: r, {FOLDS}-fold over {len(ratings)}", crossed, f"ridge {ridge[1]:.3f}", "≥ 0.85")
        yield Figure(f"{about}: ratings within twice the uncertainty", covered, target="0.95")


def _recordings(data: Path) -> Iterator[Figure]:
    rated = read_ratings(data / "speechocean/speakers.tsv")
    evidence = rated_evidence(Corpus(data).recordings, rated, None, "ipa", Problems())
    ratings = rated.of(evidence.speakers)
    for name, families in STEPS.items():
        aside, crossed, covered = _trials(_process(evidence, ratings, families), ratings, 3)
        target = "" if families else "≥ 0.89"
        yield Figure(f"Recordings, {name}: r, {len(ratings) // 3} held-out speakers", aside, target=target)
        yield Figure(f"Recordings, {name}: r, {FOLDS}-fold over {len(ratings)}", crossed, target=target)
    yield Figure("Recordings: ratings within twice the uncertainty", covered, target="0.95")


def _neural(data: Path) -> Iterator[Figure]:
    """The phone layer has heard the known speakers, so they cannot be cross-validated."""
    corpus, layer, speakers = Corpus(data), layer_of_known_speakers(data), data / "speechocean/speakers.tsv"
    ratings, graders = read_ratings(speakers).values, {}

    def listed(recordings: Sequence[Recording], texts: bool) -> list[Recording]:
        return [recording if texts else recording._replace(text="") for recording in recordings]

    for name, trained, tested, target in NEURAL:
        if trained not in graders:
            graders[trained] = train_grader(listed(corpus.known, trained), speakers, model=layer)
        grades = graders[trained].predict(listed(corpus.held_out, tested), model=layer)
        ours, spread, theirs = np.array([(*grade[1:], ratings[grade.speaker]) for grade in grades]).T
        errors = f"mean error {np.mean(ours - theirs):+.2f}; {np.mean(abs(ours - theirs) < 2 * spread):.0%} within 2 sd"
        about = f"Recordings, wav2vec2, {name}: r, {len(grades)} held-out speakers"
        yield Figure(about, np.corrcoef(ours, theirs)[0, 1], errors, target)


def run(data: Path) -> Iterator[Figure]:
    yield from _transcriptions(data / "accent-archive")
    yield from _recordings(data)
    yield from _neural(data)
