"""Phonetic distance between transcriptions, as people type them."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.io.files import PathLike
from fstcompile.kernels import on_threads, spans
from fstcompile.phones.form_reader import FormReader
from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of
from fstcompile.phones.inventory import IPA, Inventory, load_inventory
from fstcompile.phones.keys import cheapest
from fstcompile.phones.metric import GAP, Metric
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.tones import ANY_PITCH, is_tone, split_tone
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.comparer import Comparer

MAX_MATRIX_FORMS = 10_000

Texts = Sequence[str] | Forms
Placer = Callable[[int], Place | None]

_PAIRS_AT_ONCE = 1 << 13  # few enough for the processor's cache
_MATRIX_CELLS_AT_ONCE = 1 << 20
_READER_SYMBOLS = 5000
_REMEMBERED_FORMS = 1 << 18
_SAMPLE = 32
_LONE_TONE = re.compile(f" {ANY_PITCH.pattern}")
_with_separate_tones = lru_cache(maxsize=2)(Inventory.with_separate_tones)


class Comparison(NamedTuple):
    """`aligned_a` and `aligned_b` have one token for each column, with `-` for a gap."""

    a: str
    b: str
    cost: float
    distance: float
    similarity: float
    aligned_a: str
    aligned_b: str


class Choices(NamedTuple):
    """Text `i` gave the forms `offsets[i]:offsets[i + 1]`: several if it has a part in brackets."""

    forms: Forms
    offsets: np.ndarray

    @property
    def plain(self) -> bool:
        return len(self.forms) == len(self.offsets) - 1


@lru_cache(maxsize=8)
def _reader(inventory: Inventory, notation: str) -> FormReader:
    """A reader learns the tokens that it meets, so later batches are quicker with the same one."""
    return FormReader(inventory, notation)


@lru_cache(maxsize=2)
def _spaced(inventory: Inventory) -> Callable[[str], str]:
    """Puts spaces between phones. Only spaced text is read by a kernel, and observations repeat a great deal."""

    @lru_cache(maxsize=_REMEMBERED_FORMS)
    def spaced(text: str) -> str:
        try:
            return " ".join(inventory.split(text))
        except FstcError:
            return text  # the reader deals with brackets and mistakes

    return spaced


def read_forms(texts: Texts, inventory: Inventory = IPA, notation: str = "ipa", place: Placer | None = None) -> Choices:
    """The forms of some transcriptions. The first that cannot be read is an error, at `place(index)`."""
    if isinstance(texts, Forms):
        return Choices(texts, np.arange(len(texts) + 1))
    if isinstance(texts, str):
        raise TypeError("a list of transcriptions is wanted, not one string")
    if len(_reader(inventory, notation).symbols) > _READER_SYMBOLS:
        _reader.cache_clear()
    texts = texts if isinstance(texts, list) else list(texts)
    sample = texts[:: len(texts) // _SAMPLE + 1]
    if notation == "ipa" and len(texts) > _SAMPLE and 2 * sum(" " in text for text in sample) < len(sample):
        texts = list(map(_spaced(inventory), texts))
    forms, origins, errors = _reader(inventory, notation).read(texts)
    for index, error in errors.items():
        raise FstcError(error.cause, place(index) if place else None)
    return Choices(forms, np.arange(len(forms) + 1) if origins is None else offsets_of(np.bincount(origins)))


def unreadable(texts: list[str], inventory: Inventory, notation: str, place: Placer | None) -> dict[int, FstcError]:
    """The error that `read_forms` would give for each text that it cannot read, by index and in order."""
    errors = _reader(inventory, notation).read(texts)[2]
    return {at: FstcError(errors[at].cause, place(at) if place else None) for at in sorted(errors)}


def _nearest(comparer: Comparer, a: Choices, b: Choices, in_a: np.ndarray, in_b: np.ndarray) -> tuple[np.ndarray, ...]:
    """For pairs of texts, the pair of their forms that costs least."""
    if a.plain and b.plain:
        return in_a, in_b
    forms_a, bounds = gathered(a.offsets, in_a)
    pairs = owners_of(bounds)
    forms_b, bounds = gathered(b.offsets, in_b[pairs])
    forms_a, pairs = np.repeat(forms_a, np.diff(bounds)), np.repeat(pairs, np.diff(bounds))
    best = cheapest(pairs, comparer.costs(forms_a, forms_b))
    return forms_a[best], forms_b[best]


def _require_pairs(a: Texts, b: Texts) -> None:
    if isinstance(a, str) or isinstance(b, str):
        raise TypeError("two lists of forms are wanted; for one pair, call distance or compare")
    if len(a) != len(b):
        raise FstcError(f"the lists differ in length: {len(a):,} and {len(b):,} forms")


def _span(forms: Texts, start: int, stop: int) -> Texts:
    return forms.span(start, stop) if isinstance(forms, Forms) else forms[start:stop]


def _row_by_row(comparer: Comparer, a: Choices, b: Choices) -> tuple[np.ndarray | None, ...]:
    if a.plain and b.plain:
        return None, None
    rows = np.arange(len(a.offsets) - 1)
    return _nearest(comparer, a, b, rows, rows)


def distances(
    forms_a: Texts,
    forms_b: Texts,
    metric: PathLike | Metric = "default",
    *,
    inventory: PathLike | Inventory = IPA,
    notation: str = "ipa",
) -> np.ndarray:
    """Do `distance` for each pair from two lists."""
    _require_pairs(forms_a, forms_b)
    prices, inventory = load_metric(metric), load_inventory(inventory)

    def work(span: tuple[int, int]) -> np.ndarray:
        a, b = (read_forms(_span(forms, *span), inventory, notation) for forms in (forms_a, forms_b))
        comparer = Comparer(a.forms, b.forms, prices, inventory=inventory, compact=isinstance(forms_a, Forms))
        return comparer.distances(*_row_by_row(comparer, a, b))

    return np.concatenate(list(on_threads(work, spans(len(forms_a), _PAIRS_AT_ONCE))))


def distance(
    a: str,
    b: str,
    metric: PathLike | Metric = "default",
    *,
    inventory: PathLike | Inventory = IPA,
    notation: str = "ipa",
) -> float:
    """Measure how far apart two forms are, from 0 to 1.

    It is the cost of the cheapest edits, for each phone of the longer form.
    """
    return float(distances([a], [b], metric, inventory=inventory, notation=notation)[0])


def compare_all(
    forms_a: Sequence[str],
    forms_b: Sequence[str],
    metric: PathLike | Metric = "default",
    *,
    inventory: PathLike | Inventory = IPA,
    notation: str = "ipa",
    place: Placer | None = None,
) -> list[Comparison]:
    """Align each pair from two lists. Returns a list of what `compare` does.

    `place` says where a pair came from, for errors.
    """
    _require_pairs(forms_a, forms_b)
    inventory = load_inventory(inventory)
    found = _compared(forms_a, forms_b, metric, inventory, notation, place)
    # A tone that is typed as a token is shown in a column of its own.
    tonal = any(is_tone(symbol) or split_tone(symbol)[1] for symbol in _reader(inventory, notation).symbols)
    if rows := [at for at, pair in enumerate(found if tonal else ()) if _LONE_TONE.search(f"{pair.a} {pair.b}")]:
        a, b = [forms_a[at] for at in rows], [forms_b[at] for at in rows]
        for at, own in zip(rows, _compared(a, b, metric, _with_separate_tones(inventory), notation), strict=True):
            found[at] = found[at]._replace(aligned_a=own.aligned_a, aligned_b=own.aligned_b)
    return found


def _compared(
    forms_a: Sequence[str],
    forms_b: Sequence[str],
    metric: PathLike | Metric,
    inventory: Inventory,
    notation: str,
    place: Placer | None = None,
) -> list[Comparison]:
    a, b = read_forms(forms_a, inventory, notation, place), read_forms(forms_b, inventory, notation, place)
    comparer = Comparer(a.forms, b.forms, metric, inventory=inventory, compact=False)
    in_a, in_b = _row_by_row(comparer, a, b)
    costs = comparer.costs(in_a, in_b)
    apart = comparer.normalised(costs, in_a, in_b)
    whole_a, whole_b = (
        side.forms if chosen is None else side.forms.take(chosen) for side, chosen in ((a, in_a), (b, in_b))
    )
    aligned: Iterator[tuple[Sequence[str], Sequence[str]]] = iter(comparer.alignments(in_a, in_b))
    if len(comparer.a.labels) + len(comparer.b.labels) < len(a.forms.labels) + len(b.forms.labels):
        aligned = map(_with_boundaries, aligned, whole_a, whole_b)
    return [
        Comparison(first, second, cost, far, 1 - far, _as_typed(top, first), _as_typed(bottom, second))
        for first, second, cost, far, (top, bottom) in zip(
            forms_a, forms_b, costs.tolist(), apart.tolist(), aligned, strict=True
        )
    ]


def _as_typed(row: Sequence[str], text: str) -> str:
    """One row of an alignment. If the text has a token for each symbol, the tokens are shown as they were typed."""
    tokens = text.split()
    gaps = row.count(GAP)
    if len(tokens) + gaps != len(row) or len(tokens) < 2 or "(" in text or tokens[0][0] in "/[":
        return " ".join(row)
    typed = iter(tokens)
    return " ".join([GAP if symbol == GAP else next(typed) for symbol in row] if gaps else tokens)


def compare(
    a: str,
    b: str,
    metric: PathLike | Metric = "default",
    *,
    inventory: PathLike | Inventory = IPA,
    notation: str = "ipa",
) -> Comparison:
    """Align two forms."""
    return compare_all([a], [b], metric, inventory=inventory, notation=notation)[0]


def _with_boundaries(
    rows: tuple[Sequence[str], Sequence[str]], a: Sequence[str], b: Sequence[str]
) -> tuple[Sequence[str], Sequence[str]]:
    """An alignment of phones, with the boundaries of both forms put back. Those that meet share a column."""
    columns = []
    waiting = [list(reversed(a)), list(reversed(b))]
    for column in [*zip(*rows, strict=True), ("", "")]:
        while True:
            ready = [bool(rest) and not is_phone(rest[-1]) for rest in waiting]
            if not any(due and phone != GAP for due, phone in zip(ready, column, strict=True)):
                break
            columns.append([rest.pop() if due else GAP for rest, due in zip(waiting, ready, strict=True)])
        if column[0]:
            columns.append([GAP if phone == GAP else rest.pop() for rest, phone in zip(waiting, column, strict=True)])
    return [top for top, _ in columns], [bottom for _, bottom in columns]


def distance_matrix(
    forms: Texts,
    metric: PathLike | Metric = "default",
    *,
    inventory: PathLike | Inventory = IPA,
    notation: str = "ipa",
    place: Placer | None = None,
) -> np.ndarray:
    """Measure every form against every other.

    Cell `[i, j]` is the distance from form `i` to form `j`.
    """
    count, inventory = len(forms), load_inventory(inventory)
    if count > MAX_MATRIX_FORMS:
        raise FstcError(f"a matrix of {count:,} forms passes the limit of {MAX_MATRIX_FORMS:,}")
    read = read_forms(forms, inventory, notation, place)
    comparer = Comparer(read.forms, read.forms, metric, inventory=inventory)
    matrix = np.zeros((count, count))
    step = _MATRIX_CELLS_AT_ONCE // max(count, 1)
    symmetric = not comparer.metric.listed
    for start in range(0, count, step):
        block = np.arange(start, min(start + step, count))[:, None]
        rows, columns = np.nonzero(block < np.arange(count) if symmetric else block != np.arange(count))
        rows += start
        matrix[rows, columns] = found = comparer.distances(*_nearest(comparer, read, read, rows, columns))
        if symmetric:
            matrix[columns, rows] = found
    return matrix
