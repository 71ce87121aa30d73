"""Learned grammars on unseen words, and identifying a speaker's first language."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.measure import Figure
from fstcompile.observed.observations import Observations

FOLDS = 10
#: The better of Phonetisaurus and NLTK's Brill trainer, as whole-word accuracy on another slice of the same sources.
BASELINES = {"danish": 0.466, "german": 0.518, "spanish": 0.990}
FIRST_LANGUAGES = {"italian": "it-en", "german": "de-en", "french": "fr-en", "spanish": "es-en", "dutch": "nl-en"}


def run(data: Path) -> Iterator[Figure]:
    for language, baseline in BASELINES.items():
        rows = fstcompile.read_observations(data / "realisation" / f"{language}.tsv")
        folds = np.random.default_rng(1).permutation(len(rows)) % FOLDS
        right = sum(_right(rows, folds == fold) for fold in range(FOLDS))
        measure = f"learn: {language.title()} unseen words exactly right, {FOLDS}-fold"
        yield Figure(measure, right / len(rows), f"{baseline:.3f}", f"> {baseline:.3f}")
    yield from _identified(data / "accent-archive")


def _right(rows: Observations, unseen: np.ndarray) -> int:
    """How many unseen words the compiled grammar writes just as the file does."""
    test = rows.take(np.flatnonzero(unseen))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "learned.yaml"
        fstcompile.learn_grammar(rows.take(np.flatnonzero(~unseen)), held_out=0).save(path)
        variants = fstcompile.load(path).apply_all(test["canonical"])
    return sum(found[0].phones == heard for found, heard in zip(variants, test["observed"], strict=True))


def _identified(folder: Path) -> Iterator[Figure]:
    rows = fstcompile.read_observations(folder / "observed.tsv")
    where = {"l1": list(FIRST_LANGUAGES)}
    ranking = fstcompile.identify(rows, FIRST_LANGUAGES.values(), folder / "canonical.tsv", where=where)
    l1 = dict(zip(rows.speakers, rows["l1"], strict=True))
    ranks = np.array([row.rank for row in ranking if row.grammar == FIRST_LANGUAGES[l1[row.speaker]]])
    about = f"{len(ranks)} speakers of it, de, fr, es and nl, from whom the grammars were written"
    yield Figure(f"identify: own grammar first; {about}", float((ranks == 1).mean()), "0.69")
    yield Figure("identify: own grammar first or second", float((ranks <= 2).mean()))
