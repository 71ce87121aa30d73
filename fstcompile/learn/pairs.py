"""Turns observations into what a learner needs: different pairs of forms, each with its weight."""

import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fstcompile.assess.comparer import Comparer
from fstcompile.assess.expected import MAX_ROW_PHONES, cheapest
from fstcompile.assess.observations import Observations
from fstcompile.errors import FstcError, Place, shortened
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import normalised, split_stress

#: What a word that was heard `n` times weighs.
COUNTINGS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "log": lambda n: 1 + np.log(n),
    "tokens": lambda n: n,
    "types": np.ones_like,
}


@dataclass(frozen=True)
class Pairs:
    """`words[i]`, whose form is `canonical[i]`, was heard `counts[i]` times as `observed[i]`."""

    words: list[str]
    canonical: Forms
    observed: Forms
    counts: np.ndarray
    kinds: np.ndarray
    """Pairs of the same word and the same canonical form have the same number."""

    def __len__(self) -> int:
        return len(self.words)

    def weights(self, counting: str) -> np.ndarray:
        """A word's weight is shared among the ways in which it was heard."""
        totals = np.bincount(self.kinds, self.counts)[self.kinds]
        return COUNTINGS[counting](totals) * self.counts / totals

    def held_out(self, share: float) -> np.ndarray:
        """The pairs of a share of the canonical forms. The choice does not depend on the order of the rows."""
        hashes = np.array([zlib.crc32(text.encode()) for text in self.canonical.texts()])
        different = np.unique(hashes)
        return hashes < different[int(share * len(different))]


def paired(
    rows: Observations, lexicon: Lexicon | None, inventory: Inventory, skip_bad: bool
) -> tuple[Pairs, list[FstcError]]:
    """The pairs, and why some rows were left out. With a lexicon, a word has its entry nearest to what was heard."""
    if lexicon is not None:
        canonical = _nearest_entries(rows, lexicon, inventory)
    elif rows.canonical is None:
        cause = "there are no phonemic forms; add a column or tier named canonical, or give --lexicon"
        raise FstcError(cause, Place(rows.source))
    else:
        canonical = rows.canonical
    lengths, heard = np.diff(canonical.offsets), np.diff(rows.observed.offsets)
    bad = (heard > 0) & ((lengths == 0) | (np.maximum(lengths, heard) > MAX_ROW_PHONES))
    errors: list[FstcError] = []
    for row in np.flatnonzero(bad).tolist():
        word = shortened(rows.words[row])
        if lengths[row]:
            cause = f"the row has more than the limit of {MAX_ROW_PHONES} phones; give each word a row"
        elif lexicon is None:
            cause = f"{word!r} has no canonical form"
        else:
            cause = f"unknown word {word!r} in {lexicon.source}" if errors else lexicon.unknown(rows.words[row]).cause
        errors.append(FstcError(cause, rows.place(row)))
        if not skip_bad:
            raise errors[0]
    usable = np.flatnonzero((heard > 0) & ~bad)
    words = [rows.words[row] for row in usable.tolist()]
    counts = Counter(zip(words, canonical.take(usable), rows.observed.take(usable), strict=True))
    numbers: dict[object, int] = {}
    kinds = np.array([numbers.setdefault((word.casefold(), form), len(numbers)) for word, form, _ in counts], np.int64)
    before, after = (Forms.pack([pair[side] for pair in counts]) for side in (1, 2))
    return Pairs([pair[0] for pair in counts], before, after, np.array(list(counts.values()), float), kinds), errors


def _nearest_entries(rows: Observations, lexicon: Lexicon, inventory: Inventory) -> Forms:
    """A word that the lexicon lacks has its canonical cell, or else an empty form."""
    cells = Forms.pack([()] * len(rows)) if rows.canonical is None else rows.canonical
    entries = {word: lexicon.find(word) for word in set(rows.words)}
    choices = [entries[word] or [len(lexicon) + row] for row, word in enumerate(rows.words)]
    forms = Forms.concatenate([lexicon.forms, cells]).take([entry for own in choices for entry in own])
    owners = np.repeat(np.arange(len(rows)), list(map(len, choices)))
    costs = Comparer(forms, rows.observed, inventory=inventory, stress=rows.marks_stress).costs(None, owners)
    return forms.take(cheapest(owners, costs))


def spellings(rows: Observations, inventory: Inventory) -> dict[str, str]:
    """How the data most often spells each phone, so that a grammar learned from `t͡s` writes `t͡s` and not `ts`."""
    found: dict[str, str] = {}
    for column in ("observed", "canonical"):
        for token, _ in Counter(" ".join(rows.columns.get(column, ())).split()).most_common():
            text = split_stress(token)[1]
            phone = inventory.find(text)
            if phone and not phone.stress and phone.symbol not in inventory.phones and "_" not in normalised(text):
                found.setdefault(phone.symbol, text)
    return found
