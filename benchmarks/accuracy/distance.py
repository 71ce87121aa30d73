"""The default metric against experts' alignments and against listeners' ratings of accents."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.measure import Figure
from fstcompile.io.tables import read_table


def exact_alignments(data: Path, metric: str) -> float:
    table = read_table(data / "alignments.tsv", ("a", "b"))
    a, b = ([" ".join(token for token in row.split() if token != "-") for row in table[side]] for side in "ab")
    found = [(pair.aligned_a, pair.aligned_b) for pair in fstcompile.compare_all(a, b, metric)]
    experts = zip(table["a"], table["b"], strict=True)
    return float(np.mean([ours == theirs for ours, theirs in zip(found, experts, strict=True)]))


def rating_correlation(data: Path, metric: str) -> float:
    archive = data / "accent-archive"
    speakers = read_table(archive / "speakers.tsv", ("speaker", "rating"))
    ratings = dict(zip(speakers["speaker"], speakers.numbers("rating"), strict=True))
    scores = fstcompile.score(archive / "observed.tsv", archive / "us-reference.tsv", metric)
    rated = [(np.log(score.distance), ratings[score.speaker]) for score in scores if ratings.get(score.speaker)]
    return abs(float(np.corrcoef(np.transpose(rated))[0, 1]))


def run(data: Path) -> Iterator[Figure]:
    for measure, figure, target in (
        ("share of pairs aligned exactly as the experts did", exact_alignments, "≥ 0.945"),
        ("correlation of log score with ratings of native-likeness, unsigned", rating_correlation, "≥ 0.83"),
    ):
        baseline = ", ".join(f"{metric} {figure(data, metric):.3f}" for metric in ("levenshtein", "paper"))
        yield Figure(measure, figure(data, "default"), baseline, target)
