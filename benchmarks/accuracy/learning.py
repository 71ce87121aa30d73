"""Learned grammars on unseen words."""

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


def run(data: Path) -> Iterator[Figure]:
    for language, baseline in BASELINES.items():
        rows = fstcompile.read_observations(data / "realisation" / f"{language}.tsv")
        folds = np.random.default_rng(1).permutation(len(rows)) % FOLDS
        right = sum(_right(rows, folds == fold) for fold in range(FOLDS))
        measure = f"learn: {language.title()} unseen words exactly right, {FOLDS}-fold"
        yield Figure(measure, right / len(rows), f"{baseline:.3f}", f"> {baseline:.3f}")


def _right(rows: Observations, unseen: np.ndarray) -> int:
    """How many unseen words the compiled grammar writes just as the file does."""
    test = rows.take(np.flatnonzero(unseen))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "learned.yaml"
        fstcompile.learn_grammar(rows.take(np.flatnonzero(~unseen)), held_out=0).save(path)
        variants = fstcompile.load(path).apply_all(test["canonical"])
    return sum(found[0].phones == heard for found, heard in zip(variants, test["observed"], strict=True))
