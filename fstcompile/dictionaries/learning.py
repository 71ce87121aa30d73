"""Finds the sounds of symbols that belong to no known notation, from the words that the grammar's lexicon has too."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from fstcompile.dictionaries.known import Known
from fstcompile.dictionaries.names import OWN, Names, Table
from fstcompile.dictionaries.target import Target
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.alphabets import STRESS_DIGITS
from fstcompile.phones.forms import owners_of
from fstcompile.phones.keys import numbered
from fstcompile.phones.phone import split_stress

#: A notation that misses a greater share of the symbols is not the file's, and says nothing about any of them.
_STRANGE = 0.1
_WITNESSES, _MAJORITY = 3, 0.55


def with_learned(names: Names, typed: Lexicon, counts: Mapping[str, int], target: Target) -> Names:
    """The names, with the sounds that the words show for symbols which they lack."""
    unknown = [symbol for symbol, count in counts.items() if count >= _WITNESSES and not names.knows(symbol)]
    reference = target.reference() if unknown and names.notation != "xsampa" else None
    learned = _by_position(typed, Known(typed.words, reference, names.inventory)) if reference else {}
    if names.misses(counts) > _STRANGE * sum(counts.values()) and learned.keys() & set(unknown):
        return Names(OWN, names.inventory, aliases=learned | names.aliases)
    return replace(names, aliases={s: learned[s] for s in unknown if s in learned} | names.aliases)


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
