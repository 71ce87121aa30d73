"""Reads a dictionary's symbols with a grammar, and keeps which of them each phone came from.

Rules see through `+` and leave it in place. So one is put after each symbol, and what stands between two of them in
the output is that symbol's share.
"""

from collections.abc import Sequence

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.dictionaries.known import Known
from fstcompile.dictionaries.symbols import Symbols
from fstcompile.errors import FstcError
from fstcompile.kernels import spans
from fstcompile.lexicon.typed import Phones, Piece, over_pieces
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import cheapest, groups, keys_of
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.search import Variants, search

_JOINT = "+"
#: The readings of an entry that the lexicon may choose from.
_CHOICES = 16
_ENTRIES_AT_ONCE = 1 << 15


def unread(symbols: Symbols) -> tuple[list[Piece], Forms]:
    """Each symbol as its sounds."""
    forms = symbols.lexicon.forms
    pieces = [Piece((), ()), *(Piece((symbol,), symbols.sounds[symbol]) for symbol in forms.symbols[1:])]
    return pieces, over_pieces(len(pieces), forms.labels, forms.offsets)


class PieceReader:
    def __init__(self, symbols: Symbols, grammar: Compiled, inventory: Inventory) -> None:
        self.typed, self.inventory = symbols.lexicon.forms, inventory
        self._sounds = [(), *(symbols.sounds[symbol] for symbol in self.typed.symbols[1:])]
        # Of what is no phone, only the boundary between words matters to the rules.
        seen = [(*(sound for sound in own if is_phone(sound) or sound == "#"), _JOINT) for own in self._sounds]
        self.grammar, images, refused = grammar.admit(Forms.pack(seen))
        for error in refused.values():
            raise FstcError(f"{error.cause}; add it to the phones of {grammar.name}")
        self._images = self.grammar.inputs.relabelled(images)
        labels = np.arange(len(self._sounds))
        self._alone = self._shares(self._search(labels[:, None], 1).best(), len(labels))
        self._is_silent = self._second_is_empty(np.stack([labels, labels], 1), 1)

    def read(self, known: Known | None, *, needs_stress: bool) -> tuple[list[Piece], Forms]:
        """The pieces, and those of each entry."""
        index = {Piece((), ()): 0}
        for label, share in enumerate(self._alone):
            index.setdefault(self._piece([label], share) if label else Piece((), ()), len(index))
        labels, lengths = [], []
        for start, stop in spans(len(self.typed), _ENTRIES_AT_ONCE):
            typed = self.typed.span(start, stop)
            found = search(self.grammar.machine(), typed.replaced(self._images), _CHOICES)
            chosen = self._chosen(found, start, known, needs_stress)
            symbols, phones, counts = self._grouped(typed, self._shares(chosen, len(typed.labels)))
            firsts, group = groups(keys_of(symbols) * np.uint64(3) + keys_of(phones) * keys_of(phones))
            own = (self._piece(symbols.span(at, at + 1).labels.tolist(), phones[at]) for at in firsts.tolist())
            labels.append(np.array([index.setdefault(piece, len(index)) for piece in own], np.int32)[group])
            lengths.append(counts)
        return list(index), over_pieces(len(index), np.concatenate(labels), offsets_of(np.concatenate(lengths)))

    def _piece(self, labels: Sequence[int], share: Phones) -> Piece:
        sounds = self._sounds[labels[0]]
        unseen = tuple(sound for sound in sounds if not is_phone(sound) and sound != "#")
        phones = (self.inventory.phone(symbol).symbol if is_phone(symbol) else symbol for symbol in share)
        return Piece(tuple(self.typed.symbols[label] for label in labels), (*phones, *unseen))

    def _search(self, rows: np.ndarray, n: int) -> Variants:
        forms = Forms(self.typed.symbols, rows.ravel(), np.arange(len(rows) + 1) * rows.shape[1])
        return search(self.grammar.machine(), forms.replaced(self._images), n)

    def _second_is_empty(self, pairs: np.ndarray, n: int) -> np.ndarray:
        """Whether any of the `n` best readings of each pair of symbols has nothing for the second."""
        found = self._search(pairs, n)
        is_empty = np.diff(self._shares(found.forms, 2 * len(found.forms)).offsets)[1::2] == 0
        return np.bincount(found.owners(), is_empty, len(pairs)) > 0

    def _chosen(self, found: Variants, start: int, known: Known | None, needs_stress: bool) -> Forms:
        if not np.diff(found.offsets).all():
            raise FstcError(f"{self.grammar.name} forbids every reading of an entry; a reading may have no constraint")
        if len(found.forms) == len(found):
            return found.forms
        owners, chosen = found.owners(), found.offsets[:-1].copy()
        if needs_stress:  # a word should have a vowel that can bear it
            phones = [self.inventory.find(symbol) if is_phone(symbol) else None for symbol in found.forms.symbols]
            is_full = np.array([bool(phone and phone.syllabic and not phone.has("reduced")) for phone in phones])
            chosen = cheapest(owners, np.diff(offsets_of(is_full[found.forms.labels])[found.forms.offsets]) == 0)
        if known:
            several = np.flatnonzero((np.diff(found.offsets) > 1)[owners])
            nearest = known.nearest(found.forms.take(several), start + owners[several])
            chosen[nearest.entries - start] = several[nearest.choices]
        return found.forms.take(chosen)

    def _shares(self, forms: Forms, count: int) -> Forms:
        """What stands before each joint. There must be `count` of them."""
        is_joint = forms.labels == forms.symbols.index(_JOINT)
        if np.count_nonzero(is_joint) != count:
            raise FstcError(f"{self.grammar.name} writes or removes {_JOINT}, which a reading must leave alone")
        offsets = np.append(0, offsets_of(~is_joint)[:-1][is_joint])
        # What a rule inserts after a form's last joint goes with its last symbol.
        offsets[offsets_of(is_joint)[forms.offsets]] = offsets_of(~is_joint)[forms.offsets]
        return Forms(forms.symbols, forms.labels[~is_joint], offsets)

    def _grouped(self, typed: Forms, shares: Forms) -> tuple[Forms, Forms, np.ndarray]:
        """The symbols and phones of each piece, and how many pieces each entry has.

        A symbol that has no share, and is not silent everywhere, went into the phone of one of its neighbours.
        """
        begins, edges = np.ones(len(typed.labels) + 1, bool), np.zeros(len(typed.labels) + 1, bool)
        edges[typed.offsets] = True
        empty = np.flatnonzero((np.diff(shares.offsets) == 0) & ~self._is_silent[typed.labels])
        pairs, kinds = np.unique(
            np.stack([typed.labels[empty - 1], typed.labels[empty]], 1), axis=0, return_inverse=True
        )
        leftwards = (self._second_is_empty(pairs, _CHOICES)[kinds.ravel()] & ~edges[empty]) | edges[empty + 1]
        begins[empty[leftwards]] = begins[empty[~leftwards] + 1] = False
        bounds = np.flatnonzero(begins | edges)
        phones = Forms(shares.symbols, shares.labels, shares.offsets[bounds])
        return Forms(typed.symbols, typed.labels, bounds), phones, np.diff(np.searchsorted(bounds, typed.offsets))
