"""Distances for the forms in a file: a table of pairs, or a list to compare all with all."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from fstcompile.comparison.distance import FORM_COLUMNS, Comparison, Placer, compare_all, distance_matrix, unreadable
from fstcompile.errors import FstcError, Place, Results
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.io.tables import SEPARATORS, find_header, parse_table, read_table
from fstcompile.lexicon.reader import parse_lexicon
from fstcompile.phones.inventory import IPA
from fstcompile.phones.metric import Metric


class Matrix(NamedTuple):
    header: list[str]
    """`word` or `phones`, and then the name of each row and column."""
    cells: np.ndarray
    skipped: list[FstcError]


def compare_pairs(
    path: PathLike, metric: PathLike | Metric = "default", *, notation: str = "ipa", skip_bad: bool = False
) -> Results[Comparison]:
    """As `compare`, for each row of a table with the columns a and b."""
    table = read_table(path, ("a", "b"))
    a, b, bad = table["a"], table["b"], dict[int, FstcError]()
    if skip_bad:
        bad = unreadable(b, IPA, notation, table.place) | unreadable(a, IPA, notation, table.place)
    rows = [row for row in range(len(table)) if row not in bad]
    if bad and not rows:
        raise bad[0]
    a, b = [a[row] for row in rows], [b[row] for row in rows]
    found = compare_all(a, b, metric, notation=notation, place=lambda at: table.place(rows[at]))
    return Results(found, (bad[row] for row in sorted(bad)))


def read_matrix(
    path: PathLike, metric: PathLike | Metric = "default", *, notation: str = "ipa", skip_bad: bool = False
) -> Matrix:
    """The distances of all to all, for a file with one form a line, or with a word before each form."""
    text, source = read_text(path), label(path)
    lines = {number: line.strip() for number, line in enumerate(text.split("\n"), 1) if line.strip(" \t,;")}
    if any(separator in line for line in lines.values() for separator in SEPARATORS):
        lexicon = parse_lexicon(text, source, notation=notation, skip_bad=skip_bad)
        return Matrix(_distinct(["word", *lexicon.words]), distance_matrix(lexicon.forms, metric), lexicon.skipped)
    if lines and lines[min(lines)].casefold() in FORM_COLUMNS:
        del lines[min(lines)]
    if not lines:
        raise FstcError("the file has no forms", Place(source))
    numbers = list(lines)
    bad = unreadable(list(lines.values()), IPA, notation, lambda at: Place(source, numbers[at]))
    if bad and (not skip_bad or len(bad) == len(lines)):
        raise bad[min(bad)]
    forms = [form for at, form in enumerate(lines.values()) if at not in bad]
    return Matrix(_distinct(["phones", *forms]), distance_matrix(forms, metric, notation=notation), list(bad.values()))


def _distinct(names: list[str]) -> list[str]:
    """[`read`, `read`] -> [`read`, `read(2)`], since they name columns."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(f"{name}({seen[name]})" if seen[name] > 1 else name)
    return distinct


def read_queries(path: PathLike) -> tuple[list[str], Placer]:
    """The forms of a file, and where each stands: one on each line, or a table's column heard, observed or phones."""
    lines, source = read_text(path).split("\n"), label(path)
    for name in FORM_COLUMNS:
        if find_header(lines, [name]):
            table = parse_table(lines, [name], source)
            numbered = list(zip(table.lines, table[name], strict=True))
            break
    else:
        numbered = [(number, line.strip()) for number, line in enumerate(lines, 1)]
        for number, line in numbered:
            if "\t" in line:
                raise FstcError(
                    "the file has several columns; add a header that names one heard", Place(source, number)
                )
    numbered = [(number, text) for number, text in numbered if text]
    if not numbered:
        raise FstcError("the file has no forms", Place(source))
    return [text for _, text in numbered], lambda at: Place(source, numbered[at][0])
