"""Reads the pairs that a metric is fitted to, with their alignments if they have them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from fstcompile.comparison.distance import Placer, read_forms, unreadable
from fstcompile.errors import FstcError, Problems
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.metric import GAP
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.comparer import shared_phones


class Pairs(NamedTuple):
    """Both sides have the same symbols, which are all phones of `inventory`."""

    a: Forms
    b: Forms
    inventory: Inventory
    partners: tuple[np.ndarray, np.ndarray]
    """For each phone of an aligned side, the place from 1 of the phone opposite it, or 0 for a gap."""


def without_gaps(row: str) -> str:
    return " ".join(token for token in row.split() if token != GAP)


def read_pairs(
    texts: Iterable[tuple[str, str]], aligned: bool, notation: str, place: Placer, problems: Problems
) -> Pairs:
    """An aligned row has a token for each column, so a tone that is typed as a token is a phone of its own."""
    rows = list(texts)
    inventory = IPA.with_separate_tones() if aligned else IPA
    sides = [[without_gaps(row[side]) if aligned else row[side] for row in rows] for side in (0, 1)]
    bad = unreadable(sides[1], inventory, notation, place) | unreadable(sides[0], inventory, notation, place)
    for at in () if aligned else bad:
        if GAP in " ".join(rows[at]).split():
            bad[at] = FstcError("the pair has a gap; if the rows are alignments, give --aligned", place(at))
    readable = [at for at in range(len(rows)) if at not in bad]
    read = [read_forms([side[at] for at in readable], inventory, notation) for side in sides]
    a, b = (choices.forms.take(choices.offsets[:-1]) for choices in read)
    readings = np.diff(read[0].offsets) * np.diff(read[1].offsets)
    kept, partners = [], (list[int](), list[int]())
    for number, (at, *forms) in enumerate(zip(readable, a, b, strict=True)):
        try:
            if readings[number] > 1:
                raise FstcError("a part in brackets gives two forms; write the one that is meant")
            if not all(any(map(is_phone, form)) for form in forms):
                raise FstcError("a pair needs phones on both sides")
            for side, found in zip(partners, _partners(rows[at], forms) if aligned else ([], []), strict=True):
                side += found
            kept.append(number)
        except FstcError as error:
            bad[at] = FstcError(error.cause, place(at))
    problems.add(*(bad[at] for at in sorted(bad)))
    a, b = shared_phones([a.take(kept), b.take(kept)])
    if not aligned:
        partners = [0] * len(a.labels), [0] * len(b.labels)
    return Pairs(a, b, inventory, (np.array(partners[0], int), np.array(partners[1], int)))


def _partners(rows: tuple[str, str], forms: list[tuple[str, ...]]) -> tuple[list[int], list[int]]:
    top, bottom = map(_places, rows, forms)
    if len(top) != len(bottom):
        raise FstcError(f"aligned rows need as many columns each, with - for a gap, not {len(top)} and {len(bottom)}")
    columns = list(zip(top, bottom, strict=True))
    return [below for above, below in columns if above], [above for above, below in columns if below]


def _places(row: str, form: tuple[str, ...]) -> list[int]:
    """For each column, the place of its phone from 1; or 0 for a gap or a boundary."""
    tokens = row.split()
    if len(tokens) - tokens.count(GAP) != len(form):
        raise FstcError(f"{row!r} is not one phone in each column; put spaces between the phones")
    symbols = iter(form)
    filled = np.array([token != GAP and is_phone(next(symbols)) for token in tokens], bool)
    return (filled.cumsum() * filled).tolist()
