"""Turns observations into what a learner needs: different pairs of forms, each with its weight."""

import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fstcompile.observed.observations import Observations
from fstcompile.observed.pairing import Pairing
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import numbered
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


def counted_pairs(pairing: Pairing, inventory: Inventory) -> Pairs:
    """Each observation with the canonical form that is nearest to it."""
    rows = pairing.observations
    counts = Counter(zip(rows.words, pairing.nearest(inventory), rows.observed, strict=True))
    kinds = numbered((word.casefold(), form) for word, form, _ in counts)[1]
    before, after = (Forms.pack([pair[side] for pair in counts]) for side in (1, 2))
    return Pairs([pair[0] for pair in counts], before, after, np.array(list(counts.values()), float), kinds)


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
