"""Finds the sounds of symbols that belong to no known notation, from the words that the grammar's lexicon has too."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from fstcompile.dictionaries.known import Known
from fstcompile.dictionaries.names import Names, Table
from fstcompile.dictionaries.target import Target
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.alphabets import STRESS_DIGITS
from fstcompile.phones.forms import owners_of
from fstcompile.phones.keys import numbered
from fstcompile.phones.phone import split_stress

#: If a notation fits all but this share of the symbols, the others are slips or rare, and nothing is learned.
_SLIPS = 0.02
_WITNESSES, _MAJORITY = 5, 0.5


def learned_names(target: Target) -> Callable[[Lexicon, Names, Mapping[str, int]], Table]:
    def learn(typed: Lexicon, names: Names, counts: Mapping[str, int]) -> Table:
        is_odd = names.notation != "xsampa" and names.misses(counts) > _SLIPS * sum(counts.values())
        reference = target.reference() if is_odd and any(not names.knows(symbol) for symbol in counts) else None
        return _by_position(typed, Known(typed.words, reference, names.inventory)) if reference else {}

    return learn


def _by_position(typed: Lexicon, known: Known) -> Table:
    """Forms of one length are taken to match symbol by symbol. A symbol is the phone that it mostly faces."""
    entries = owners_of(known.offsets)
    pairs = np.flatnonzero(np.diff(typed.forms.offsets)[entries] == np.diff(known.forms.offsets))
    ours, theirs = typed.forms.take(entries[pairs]), known.forms.take(pairs)
    marked = [_with_stress(symbol, ours.symbols) for symbol in ours.symbols]
    names, rows = numbered(name for _, name in marked)
    phones, columns = numbered(split_stress(symbol)[1] for symbol in theirs.symbols)
    counts = np.zeros((len(names), len(phones)), np.int64)
    np.add.at(counts, (rows[ours.labels], columns[theirs.labels]), 1)
    table = {}
    for symbol, (stress, _), row in zip(ours.symbols, marked, counts[rows], strict=True):
        if row.max() >= max(_WITNESSES, _MAJORITY * row.sum()):
            phone = known.inventory.phone(phones[row.argmax()])
            table[symbol] = [(phone.stressed(stress) if phone.syllabic else phone).symbol]
    return table


def _with_stress(symbol: str, others: Sequence[str]) -> tuple[str, str]:
    """A digit after a name is its stress, if the name occurs with another digit or none."""
    name = symbol[:-1]
    if name and symbol[-1] in STRESS_DIGITS and sum(name + digit in others for digit in ("", *STRESS_DIGITS)) > 1:
        return STRESS_DIGITS[symbol[-1]], name
    return split_stress(symbol) if symbol[1:] else ("", symbol)
