"""The homophones and near-homophones that an expansion adds to a lexicon."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.export.expansion import ExpandedLexicon
from fstcompile.export.neighbours import Pairs
from fstcompile.phones.keys import groups

#: About the cost of one small feature, as between t and d.
NEAR = 0.2


class Confusion(NamedTuple):
    """A variant, and another word's form that is the same or nearly so."""

    word: str
    phones: str
    probability: float
    accent: str
    """The first accent that has the variant."""
    rival: str
    rival_phones: str
    rival_probability: float
    rival_form: str
    """`canonical` or `variant`."""
    kind: str
    """`homophone` or `near`."""
    cost: float


class Confusions:
    """One `Confusion` for each pair of words: homophones first, and then the likeliest."""

    def __init__(self, expansion: ExpandedLexicon, pairs: Pairs) -> None:
        self.expansion, self.pairs = expansion, pairs
        keys = expansion.entries.keys
        self.same = keys[pairs.entries] == keys[pairs.rivals]

    def __len__(self) -> int:
        return len(self.same)

    def __iter__(self) -> Iterator[Confusion]:
        entries, (own, rivals, costs) = self.expansion.entries, self.pairs
        words, accents = np.array(self.expansion.words, object), np.array(self.expansion.accents, object)

        def columns(side: np.ndarray) -> tuple[list, list, list]:
            return (
                words[entries.words[side]].tolist(),
                entries.forms(side).texts(),
                entries.probabilities[side].tolist(),
            )

        forms = np.array(["variant", "canonical"], object)[entries.canonical[rivals].astype(int)].tolist()
        kinds = np.array(["near", "homophone"], object)[self.same.astype(int)].tolist()
        firsts = accents[entries.accents[own]].tolist()
        return map(Confusion, *columns(own), firsts, *columns(rivals), forms, kinds, costs.tolist())

    def summary(self) -> str:
        homophones = int(self.same.sum())
        return f"pairs of words added: {homophones:,} homophones, {len(self) - homophones:,} near-homophones"


def confusions(expansion: ExpandedLexicon, near: float = NEAR) -> Confusions:
    """List the words that the variants from `expand_lexicon` make alike.

    The pairs of words that variants make the same, or bring within one edit that costs at most `near`.

    A pair is left out if the lexicon's own forms of the two were already that close.
    """
    if not 0 <= near <= 1:
        raise FstcError(f"near must be from 0 to 1, not {near}")
    entries = expansion.entries
    found = expansion.neighbours.pairs(entries, ~entries.canonical, np.ones(len(entries), bool), near)
    own, rivals, costs = found
    apart = entries.keys[own] != entries.keys[rivals]
    likelihood = entries.probabilities[own] * entries.probabilities[rivals]
    order = np.lexsort((costs, -likelihood, ~entries.canonical[rivals], apart))
    pairs = _pair_keys(entries.words[own], entries.words[rivals])
    best = order[groups(pairs[order])[0]]

    before = expansion.originals()
    everything = np.ones(len(before), bool)
    a, b, _ = expansion.neighbours.pairs(before, everything, everything, near)
    close = _pair_keys(before.words[a], before.words[b])
    same = close[before.keys[a] == before.keys[b]]
    best = best[~np.where(apart[best], np.isin(pairs[best], close), np.isin(pairs[best], same))]
    return Confusions(expansion, Pairs(own[best], rivals[best], costs[best]))


def _pair_keys(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The same for two words in either order."""
    return np.minimum(a, b).astype(np.int64) << 32 | np.maximum(a, b)
