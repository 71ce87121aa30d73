"""A dictionary's entries in its own symbols, beside the phones that they were read as."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fstcompile.phones.forms import Forms

Phones = tuple[str, ...]


class Piece(NamedTuple):
    """Symbols that were read together: `a ɪ` as aɪ, `bʲ` as b j, or a linking mark as nothing."""

    symbols: tuple[str, ...]
    phones: Phones


@dataclass(frozen=True)
class Typed:
    pieces: list[Piece]
    """The first is empty. Each symbol has one of its own, whether or not an entry has that."""
    forms: Forms
    """For each entry, labels that index `pieces`."""
    sounds: dict[str, Phones]
    """What each symbol is in IPA."""
    notation: str
    """`ipa`, `arpabet`, `xsampa`, or the name of a phone set."""
    unsure: list[str]
    """The phones of pieces that the grammar does not have."""
    rules: str = ""
    """The grammar that read the sounds, if any had to change."""
    is_read: bool = False
    """Whether the phones are a grammar's, and not just the sounds."""
    is_model: bool = False
    """Whether something other than its symbols shows that a model depends on them, such as a lack of stress."""
    is_coded: bool = False
    """Whether the phones went on to be coded by a recipe."""
    way_back: str = ""
    """The path of the user's grammar from variants to the sounds, if there is one."""

    def take(self, entries: np.ndarray | Sequence[int]) -> "Typed":
        return replace(self, forms=self.forms.take(entries))

    def is_sure(self, piece: Piece) -> bool:
        return not any(phone in self.unsure for phone in piece.phones)

    def counts(self) -> np.ndarray:
        """How often each piece is used."""
        return np.bincount(self.forms.labels, minlength=len(self.pieces))

    def sounds_of(self, piece: Piece) -> Phones:
        return tuple(sound for symbol in piece.symbols for sound in self.sounds[symbol])


def over_pieces(count: int, labels: np.ndarray, offsets: np.ndarray) -> Forms:
    """Forms whose labels index so many pieces."""
    return Forms(list(map(str, range(count))), labels.astype(np.int32, copy=False), offsets)
