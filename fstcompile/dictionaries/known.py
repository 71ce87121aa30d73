"""Lines up a dictionary's entries with those of a lexicon that is in the grammar's phones."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.lexicon.typed import Phones
from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import cheapest, numbered
from fstcompile.phones.phone import split_stress
from fstcompile.runtime.comparer import Comparer

#: Two forms of a word that are further apart are different words, such as an abbreviation and its letters.
_SAME_WORD = 0.35
#: So many occurrences of a symbol show what it stands for.
_ENOUGH = 500


class Nearest(NamedTuple):
    entries: np.ndarray
    """Those whose word is known with a form like theirs, in order."""
    choices: np.ndarray
    """For each, the nearest of its forms."""
    known: np.ndarray
    """For each, the known form that it is nearest to."""


class Known:
    """The forms that a lexicon has for the word of each entry."""

    def __init__(self, words: list[str], lexicon: Lexicon, inventory: Inventory) -> None:
        distinct, codes = numbered(map(folded, [*words, *lexicon.words]))
        ours, theirs = np.split(codes, [len(words)])
        places, self.offsets = gathered(offsets_of(np.bincount(theirs, minlength=len(distinct))), ours)
        self.forms = lexicon.forms.take(np.argsort(theirs, kind="stable")[places]).phones_only()
        self.lexicon, self.inventory = lexicon, inventory

    def nearest(self, forms: Forms, owners: np.ndarray) -> Nearest:
        """`owners` has the entry of each form, and never falls. Of equally near forms, the first is chosen."""
        known, offsets = gathered(self.offsets, owners)
        choices = owners_of(offsets)
        comparer = Comparer(forms, self.forms, inventory=self.inventory, stress=False)
        costs = comparer.costs(choices, known)
        best = cheapest(owners[choices], costs)
        best = best[comparer.normalised(costs[best], choices[best], known[best]) <= _SAME_WORD]
        return Nearest(owners[choices[best]], choices[best], known[best])


class Partners:
    """Aligns each form, which has only phones, with the nearest known one. Places index the labels of `forms`."""

    def __init__(self, forms: Forms, known: Known) -> None:
        found = known.nearest(forms, np.arange(len(forms)))
        self.entries, self.theirs = found.entries, known.forms.take(found.known)
        columns = Comparer(forms.take(self.entries), self.theirs, inventory=known.inventory, stress=False).alignments()
        places, offsets = gathered(forms.offsets, self.entries)
        starts = offsets_of(columns.b > 0)[:-1][columns.a > 0]
        self.facing = np.zeros(len(forms.labels), np.int32)
        """The label in `theirs` that stands opposite each place, or 0."""
        self.facing[places] = np.append(self.theirs.labels, 0)[starts] * (columns.b > 0)[columns.a > 0]
        # What the known form adds belongs to the phone before it or, at the start, to the first.
        starts[offsets[:-1][np.diff(offsets) > 0]] = self.theirs.offsets[:-1][np.diff(offsets) > 0]
        self._starts, self._stops = np.full((2, len(forms.labels)), -1)
        self._starts[places], self._stops[places] = (
            starts,
            np.append(starts[1:], len(self.theirs.labels))[: len(starts)],
        )

    @cached_property
    def _bare(self) -> list[str]:
        return np.array([split_stress(symbol)[1] for symbol in self.theirs.symbols], object)[
            self.theirs.labels
        ].tolist()

    def outcomes(self, places: np.ndarray, length: int) -> Counter[Phones]:
        """What the known forms have, without stress, for so many phones from each place."""
        places = places[self._starts[places] >= 0]
        places = places[:: len(places) // _ENOUGH + 1]
        spans = zip(self._starts[places].tolist(), self._stops[places + length - 1].tolist(), strict=True)
        return Counter(tuple(self._bare[start:stop]) for start, stop in spans)
