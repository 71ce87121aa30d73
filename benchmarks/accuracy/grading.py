"""How well grades agree with human ratings of speakers that training never saw."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import RidgeCV

from benchmarks.measure import Figure
from fstcompile import load_lexicon, read_observations
from fstcompile.errors import Problems
from fstcompile.grading.data import read_ratings
from fstcompile.grading.evidence import Evidence
from fstcompile.grading.grader import fit_grader, rated_evidence
from fstcompile.grading.transcribed import BROAD, Transcribed, measure_transcriptions
from fstcompile.observed.recordings import read_recordings

FOLDS = 10
SHUFFLES = 5  # r moves by about 0.01 with the way that speakers are dealt into folds
STEPS = {
    "fluency alone": ["fluency"],
    "fluency and phone distances": ["fluency", "distances"],
    "with alignment scores too (the default)": [],
}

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


def _recordings(folder: Path) -> Iterator[Figure]:
    rated = read_ratings(folder / "speakers.tsv")
    evidence = rated_evidence(read_recordings(folder / "utterances.tsv"), rated, None, "ipa", Problems())
    ratings = rated.of(evidence.speakers)
    for name, families in STEPS.items():
        aside, crossed, covered = _trials(_process(evidence, ratings, families), ratings, 3)
        target = "" if families else "≥ 0.89"
        yield Figure(f"Recordings, {name}: r, {len(ratings) // 3} held-out speakers", aside, target=target)
        yield Figure(f"Recordings, {name}: r, {FOLDS}-fold over {len(ratings)}", crossed, target=target)
    yield Figure("Recordings: ratings within twice the uncertainty", covered, target="0.95")


def run(data: Path) -> Iterator[Figure]:
    yield from _transcriptions(data / "accent-archive")
    yield from _recordings(data / "speechocean")
