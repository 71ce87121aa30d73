"""The entries of an expanded lexicon as columns, and the array operations that merging and pruning share."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from fstcompile.phones.forms import Forms


@dataclass(frozen=True)
class Entries:
    """Each array has a value for each form."""

    forms: Forms
    keys: np.ndarray
    """Equal where the forms are."""
    words: np.ndarray
    """An index into the headwords."""
    probabilities: np.ndarray
    canonical: np.ndarray
    """Whether the form is one that the lexicon gives the word."""
    pinned: np.ndarray
    """Whether pruning must leave the entry."""
    origins: np.ndarray
    """The entry of the lexicon that the form comes from."""
    accents: np.ndarray
    """The index of the first accent that has the form."""

    def __len__(self) -> int:
        return len(self.keys)

    def take(self, chosen: np.ndarray) -> "Entries":
        """The entries that indices or a mask pick."""
        chosen = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        return Entries(self.forms.take(chosen), *(getattr(self, column.name)[chosen] for column in fields(self)[1:]))

    def ranked(self) -> "Entries":
        """By word, and within a word the likeliest first. Between equals, a canonical form leads."""
        return self.take(np.lexsort((~self.canonical, -self.probabilities, self.words)))

    @staticmethod
    def concatenate(batches: Sequence["Entries"]) -> "Entries":
        columns = (np.concatenate([getattr(batch, c.name) for batch in batches]) for c in fields(Entries)[1:])
        return Entries(Forms.concatenate([batch.forms for batch in batches]), *columns)


def greatest(values: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """For each owner, the greatest of its values, or 0."""
    found = np.zeros(owners.max(initial=0) + 1, values.dtype)
    np.maximum.at(found, owners, values)
    return found
