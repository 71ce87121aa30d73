"""Distances for the forms in a file: a table of pairs, or a list to look up or to compare all with all."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from fstcompile.comparison.distance import Comparison, Placer, compare_all, distance_matrix, unreadable
from fstcompile.errors import FstcError, Place, Problems, Results
from fstcompile.io.cells import cells
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.io.kinds import forms_header, has_columns, lexicon_header
from fstcompile.io.tables import parse_table, read_table
from fstcompile.lexicon.reader import parse_lexicon
from fstcompile.phones.inventory import IPA
from fstcompile.phones.metric import Metric

_NO_FORMS = "the file has no forms"


class Matrix(NamedTuple):
    header: list[str]
    """`word` or `phones`, and then the name of each row and column."""
    cells: np.ndarray
    skipped: list[FstcError]


def compare_pairs(
    path: PathLike, metric: PathLike | Metric = "default", *, notation: str = "ipa", skip_bad: bool = False
) -> Results[Comparison]:
    """Align the columns `a` and `b` of a table. Returns what `compare_all` does."""
    problems = Problems(skip_bad)
    table = read_table(path, ("a", "b"), problems)
    a, b, bad = table["a"], table["b"], dict[int, FstcError]()
    if skip_bad:
        bad = unreadable(b, IPA, notation, table.place) | unreadable(a, IPA, notation, table.place)
    problems.add(*(bad[row] for row in sorted(bad)))
    rows = [row for row in range(len(table)) if row not in bad]
    if problems.skipped and not rows:
        raise problems.skipped[0]
    a, b = [a[row] for row in rows], [b[row] for row in rows]
    found = compare_all(a, b, metric, notation=notation, place=lambda at: table.place(rows[at]))
    return Results(found, problems.skipped)


def read_matrix(
    path: PathLike, metric: PathLike | Metric = "default", *, notation: str = "ipa", skip_bad: bool = False
) -> Matrix:
    """Do `distance_matrix` for a file.

    It has one form on each line, or a word before each form.
    """
    text, source = read_text(path, lambda sheet: lexicon_header(sheet) or forms_header(sheet)), label(path)
    if any(map(has_columns, text.split("\n"))):
        lexicon = parse_lexicon(text, source, notation=notation, skip_bad=skip_bad)
        return Matrix(_distinct(["word", *lexicon.words]), distance_matrix(lexicon.forms, metric), lexicon.skipped)
    listed, place = _listed_forms(text, source)
    problems, bad = Problems(skip_bad), unreadable(listed, IPA, notation, place)
    problems.add(*bad.values())
    forms = [form for at, form in enumerate(listed) if at not in bad]
    problems.require(forms, FstcError(_NO_FORMS, Place(source)))
    return Matrix(_distinct(["phones", *forms]), distance_matrix(forms, metric, notation=notation), problems.skipped)


def _distinct(names: list[str]) -> list[str]:
    """[`read`, `read`] -> [`read`, `read(2)`], since they name columns."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(f"{name}({seen[name]})" if seen[name] > 1 else name)
    return distinct


def read_queries(path: PathLike) -> tuple[list[str], Placer]:
    """Read a file of forms to look up. Returns the forms, and a function that gives each one's line.

    The file has one on each line, or is a table with a column heard, observed or phones.
    """
    return _listed_forms(read_text(path, forms_header), label(path))


def _listed_forms(text: str, source: str) -> tuple[list[str], Placer]:
    if header := forms_header(text):
        table = parse_table(text, header.required, source)
        rows = list(zip(table.lines, table[header.required[0]], strict=True))
    else:
        rows = [(number, line.strip().strip(",;")) for number, line in enumerate(text.split("\n"), 1)]
        if number := next((number for number, line in rows if "\t" in line), None):
            raise FstcError("the file has several columns; add a header that names one heard", Place(source, number))
        rows = [(number, cells(line, "\t")[0]) for number, line in rows]
    rows = [(number, form) for number, form in rows if form]
    if not rows:
        raise FstcError(_NO_FORMS, Place(source))
    return [form for _, form in rows], lambda at: Place(source, rows[at][0])
