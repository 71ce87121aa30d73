"""The report of `fstc evaluate`."""

import os
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from fstcompile.assess.evaluation import ANY_LEVEL, CANONICAL, Evaluation
from fstcompile.assess.findings import Column, findings
from fstcompile.compiler.cached import YamlSource
from fstcompile.grouping import by_key
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import protect
from fstcompile.observed.observations import Observations
from fstcompile.report.charts import Bar, bar_chart, heat_map
from fstcompile.report.pages import write_page
from fstcompile.runtime.comparer import Alignments, Comparer

LISTED = 15
MAP_ROWS, MAP_COLUMNS = 20, 40

_EXAMPLE_WORDS = 4


class _Change(NamedTuple):
    change: str
    times: int
    speakers: int
    words: list[str]


class _Word(NamedTuple):
    word: str
    distance: float
    times: int
    columns: list[tuple[str, str, bool]]
    form: str
    speaker: str


def form_label(name: str) -> str:
    """What a report calls the canonical form or an accent."""
    return name.capitalize() if name in (CANONICAL, ANY_LEVEL) else f"Level {name}" if name.isdecimal() else name


def write_evaluation_report(evaluation: Evaluation, path: PathLike, *, by: str | None = None) -> None:
    """Write the result of `evaluate` as HTML.

    Its last table is by a column, by default the speaker.
    """
    protect(path, evaluation.made_from)
    overall, grouped = evaluation.table(), evaluation.table(by or "speaker")
    observations = evaluation.expected.observations
    bars = [Bar(form_label(r.accent), r.best, r.best_low, r.best_high, r.accent == CANONICAL) for r in overall]
    note, changes = _unexplained(evaluation)
    write_page(
        path,
        "evaluation.html",
        grammar=evaluation.expected.grammar,
        source=os.path.basename(observations.source.rstrip(os.sep)),
        overall=overall,
        any_level=ANY_LEVEL,
        labels={row.accent: form_label(row.accent) for row in overall},
        chart=bar_chart(bars, "Share of best approximations"),
        confusions=_confusions(_broadly_aligned(evaluation, 0)),
        unexplained=_commonest(changes, observations),
        unexplained_note=note,
        worst=_worst_words(evaluation),
        by=by or "speaker",
        groups=[grouped[at : at + len(overall)] for at in range(0, len(grouped), len(overall))],
    )


def _broadly_aligned(evaluation: Evaluation, form: int | np.ndarray) -> Alignments:
    comparer, expected = evaluation.comparer, evaluation.expected
    broad = expected.broadener
    forms = evaluation.forms.take(evaluation.variants[np.arange(len(evaluation.variants)), form])
    a, b = broad.forms(forms, whole=True), broad.forms(expected.observations.observed, whole=True)
    return Comparer(a, b, comparer.metric, inventory=broad.inventory).alignments()


def _confusions(aligned: Alignments) -> Markup | None:
    """The phones that change most often, each against what it becomes."""
    size = len(aligned.symbols)
    counts = np.bincount(aligned.a * size + aligned.b, minlength=size * size).reshape(size, size)
    totals = counts.sum(axis=1)
    totals[0] = len(aligned)  # insertions are counted for each word
    np.fill_diagonal(counts, 0)
    rows = _largest(counts.sum(axis=1), MAP_ROWS)
    if not rows:
        return None
    shares = counts[rows] / totals[rows, None]
    # Each column stands by the row that most often becomes it, so that the main changes make a diagonal.
    columns = sorted(_largest(shares.sum(axis=0), MAP_COLUMNS), key=lambda column: shares[:, column].argmax())
    names = ["∅", *aligned.symbols[1:]]
    return heat_map(
        np.where(shares > 0, shares, np.nan)[:, columns],
        [names[row] for row in rows],
        [names[column] for column in columns],
        title="Phone confusions",
        row_title="canonical",
        column_title="heard",
        number="{:.1%}",
        gamma=0.5,
    )


def _largest(values: np.ndarray, count: int) -> list[int]:
    return [at for at in np.argsort(-values, kind="stable")[:count].tolist() if values[at] > 0]


def _unexplained(evaluation: Evaluation) -> tuple[str, list[tuple[int, str]]]:
    """How the changes were found, and each with its row. A FAR has no rules to search, only their best forms."""
    expected = evaluation.expected
    if isinstance(expected.grammar.source, YamlSource) and not expected.long_rows():
        found = findings(expected, evaluation.names[1:], None, evaluation.comparer.metric)
        note = "What is left when any rule may apply anywhere, native variation and narrow detail aside."
        return note, [(row, edit) for row, finding in enumerate(found) for edit in finding.edits]
    changes = [
        (row, str(Column(top, bottom, wrong=True, unexplained=True)))
        for row, (tops, bottoms) in enumerate(_broadly_aligned(evaluation, evaluation.best))
        for top, bottom in zip(tops, bottoms, strict=True)
        if top != bottom
    ]
    return "What is left between each word and its best approximation, narrow detail aside.", changes


def _commonest(changes: Iterable[tuple[int, str]], observations: Observations) -> list[_Change]:
    rows = by_key((change, row) for row, change in changes)
    words, speakers = observations.words, observations.speakers
    return [
        _Change(
            change,
            len(own),
            len({speakers[row] for row in own}),
            [word for word, _ in Counter(words[row] for row in own).most_common(_EXAMPLE_WORDS)],
        )
        for change, own in sorted(rows.items(), key=lambda item: -len(item[1]))[:LISTED]
    ]


def _worst_words(evaluation: Evaluation) -> list[_Word]:
    observations, best = evaluation.expected.observations, evaluation.best
    words, codes = observations.groups("word")
    nearest, times = evaluation.distances.min(axis=1), np.bincount(codes)
    means = np.bincount(codes, nearest) / times
    worst = []
    for word in _largest(means, LISTED):
        row = int(np.where(codes == word, nearest, -1).argmax())
        tops, bottoms = evaluation.comparer.alignments([evaluation.variants[row, best[row]]], [row])[0]
        columns = [(top, bottom, top != bottom) for top, bottom in zip(tops, bottoms, strict=True)]
        form, speaker = evaluation.names[best[row]], observations.speakers[row]
        worst.append(_Word(words[word], means[word], times[word], columns, form, speaker))
    return worst
