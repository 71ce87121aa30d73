"""Metrics against experts' alignments and listeners' ratings of accents, and what fitting a metric gains."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.measure import Figure
from benchmarks.metrics.alignments import START, cross_validated, exact, fit_cognates, read_alignments, unaligned
from fstcompile.io.tables import read_table
from fstcompile.phones.metric import Metric

#: Of the rated speakers in the order of the file, and of L2-ARCTIC's words in alphabetical order.
HELD_OUT = slice(3, None, 4)


def _alignments(data: Path) -> Iterator[Figure]:
    seen, held = read_alignments(data)
    metrics: dict[str, str | Path | Metric] = {name: name for name in ("cognates", "default", "paper", "levenshtein")}
    metrics["the start of cognates"] = START
    for name in ("levenshtein", "default"):
        metrics[f"{name}, fitted with no labels"] = fstcompile.fit_metric(unaligned(seen), name).metric
    for name, metric in metrics.items():
        yield Figure(f"Exact alignments, {len(held)} held-out pairs: {name}", float(np.mean(exact(held, metric))))
    yield Figure(f"Exact alignments, nested over {len(seen):,} pairs: cognates", cross_validated(seen, fit_cognates))


def _lookup(corpus: Path) -> Iterator[Figure]:
    lexicon, table = corpus / "canonical.tsv", read_table(corpus / "observed.tsv", ("word", "observed"))
    forms = dict(iter(fstcompile.load_lexicon(lexicon)))
    held = set(sorted(forms)[HELD_OUT])
    said = [(word, form) for word, form in zip(table["word"], table["observed"], strict=True) if form]
    words, heard = zip(*(row for row in said if row[0] in held), strict=True)

    def found(metric: str | Metric) -> float:
        matches = fstcompile.Index(lexicon, metric=metric).lookup_all(heard)
        return float(np.mean([own[0].word == word for own, word in zip(matches, words, strict=True)]))

    fitted = fstcompile.fit_metric((forms[word], form) for word, form in said if word not in held).metric
    measure = f"Lookup finds the word, {len(words):,} tokens of held-out words: fitted with no labels"
    yield Figure(measure, found(fitted), f"default {found('default'):.3f}")


def _ratings(archive: Path) -> Iterator[Figure]:
    speakers = read_table(archive / "speakers.tsv", ("speaker", "rating"))
    ratings = dict(zip(speakers["speaker"], speakers.numbers("rating"), strict=True))
    natives = partial(fstcompile.score, archive / "observed.tsv", archive / "us-reference.tsv")
    runs = {"no --metric": natives(), **{name: natives(name) for name in ("default", "levenshtein")}}
    runs["against CMUdict's forms"] = fstcompile.score(archive / "observed.tsv", archive / "canonical.tsv")
    for name, scores in runs.items():
        rated = np.array([(np.log(own.distance), ratings[own.speaker]) for own in scores if ratings.get(own.speaker)])
        for part in (rated[HELD_OUT], rated):
            yield Figure(f"Log score and ratings, r over {len(part)} speakers: {name}", -np.corrcoef(part.T)[0, 1])


def run(data: Path) -> Iterator[Figure]:
    yield from _alignments(data)
    yield from _lookup(data / "l2-arctic")
    yield from _ratings(data / "accent-archive")
