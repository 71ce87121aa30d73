"""Says how a dictionary's symbols were read."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from fstcompile.dictionaries.names import ADVICE, SILENT
from fstcompile.lexicon.typed import Typed
from fstcompile.phones.alphabets import NOTATIONS, STRESS_DIGITS
from fstcompile.phones.phone import split_stress


def text_of(phones: tuple[str, ...]) -> str:
    return " ".join(phones) or SILENT


def messages(grammar: str, typed: Typed) -> Iterator[str]:
    if readings := _readings(typed):
        yield f"{grammar} reads {readings}"
    if symbols := _unsure(typed):
        yield f"{grammar} has no sure reading of {symbols}; {ADVICE}"


def _readings(typed: Typed) -> str:
    """`aj as aɪ, ɾ as t or d`: all but what its notation says anyway. The commonest reading of each is first."""
    counts, is_named = typed.counts(), typed.notation not in NOTATIONS
    readings: dict[str, Counter[str]] = {}
    telling = set()
    for label in np.flatnonzero(counts).tolist():
        piece = typed.pieces[label]
        symbols = " ".join(_unstressed(symbol, typed) for symbol in piece.symbols)
        if not typed.is_sure(piece):
            continue
        phones = text_of(tuple(split_stress(phone)[1] for phone in piece.phones))
        readings.setdefault(symbols, Counter())[phones] += int(counts[label])
        if symbols != phones and (is_named or piece.phones != typed.sounds_of(piece)):
            telling.add(symbols)
    return ", ".join(
        f"{symbols} as {' or '.join(dict(readings[symbols].most_common()))}" for symbols in sorted(telling)
    )


def _unsure(typed: Typed) -> str:
    """The symbols that have no reading."""
    pieces = (typed.pieces[label] for label in np.flatnonzero(typed.counts()).tolist())
    return ", ".join(dict.fromkeys(_unstressed(p.symbols[0], typed) for p in pieces if not typed.is_sure(p)))


def _unstressed(symbol: str, typed: Typed) -> str:
    has_digit = typed.notation != "xsampa" and symbol[1:] and symbol[-1] in STRESS_DIGITS
    return symbol[:-1] if has_digit else split_stress(symbol)[1]
