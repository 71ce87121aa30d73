"""Writes batches of forms in the names of a phone set."""

from collections.abc import Container, Sequence
from functools import cached_property

import numpy as np

from fstcompile.phones.forms import EPSILON, Forms, offsets_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import STRESSES, Phone, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.context import contracted, undoubled
from fstcompile.phonesets.phone_map import Image, PhoneMap
from fstcompile.phonesets.phone_sets import PhoneSet

#: What a set with r-coloured vowels writes for each of these vowels and an r after it.
_COLOURED = {"ə": "ɚ", "ɚ": "ɚ", "ɝ": "ɝ"}


class Transcriber:
    """Writes batches of forms in a phone set's names. Boundaries and spellings, which are not phones, go.

    `symbols` only grows, so labels from earlier batches stay valid.
    """

    def __init__(self, source: Inventory, phone_set: PhoneSet, symbols: Sequence[str] = (EPSILON,)) -> None:
        self.phone_set = phone_set
        self.map = PhoneMap(source, phone_set.inventory, tables={"custom": dict(phone_set.substitutes)})
        self.symbols = list(symbols)
        self.sounds: dict[str, Phone] = {}
        """The phone that each name stands for."""
        self._changes: dict[str, str] = {}
        self.unwritable: list[int] = []
        """The labels that stand in for phones which are too far from every phone of the set."""
        self._labels = {symbol: label for label, symbol in enumerate(symbols)}
        self._images: dict[str, list[int]] = {}

    def labels(self, symbol: str) -> list[int]:
        if symbol not in self._images:
            phones, method = self.map.image(symbol) if is_phone(symbol) else Image((), "same")
            if self._is_too_far(symbol, phones):
                self._changes[symbol] = "(left out)"
                self.unwritable.append(len(self.symbols))
                self.symbols.append(f"no {symbol}")
                return self._images.setdefault(symbol, self.unwritable[-1:])
            names = list(map(self.phone_set.written, phones))
            for name, phone in zip(names, phones, strict=True):
                sound = self.map.sound(phone)
                self.sounds.setdefault(name, sound if self.phone_set.stressed else sound.stressed(""))
                if self._labels.setdefault(name, len(self.symbols)) == len(self.symbols):
                    self.symbols.append(name)
            if method != "same" and split_stress(symbol)[1] not in self.map.source.symbols:
                self._changes[symbol] = " ".join(names) or "∅"
            self._images[symbol] = [self._labels[name] for name in names]
        return self._images[symbol]

    def _is_too_far(self, symbol: str, phones: Sequence[str]) -> bool:
        """Whether the set falls short, by more than its `reach`, of what the source's own inventory would write."""
        if self.phone_set.reach is None or not phones or self.map.image(symbol).method == "same":
            return False
        wanted = self._within.image(symbol).phones
        costs = [[self.map.metric.substitution(self.map.sound(a), self.map.sound(b)) for b in phones] for a in wanted]
        known = [split_stress(phone)[1] in self.phone_set.substitutes for phone in wanted]
        return any(min(row) > self.phone_set.reach and not listed for row, listed in zip(costs, known, strict=True))

    @cached_property
    def _within(self) -> PhoneMap:
        return PhoneMap(self.map.source, self.map.source)

    def changes(self, met: Container[str] | None = None) -> dict[str, str]:
        """Each phone that the set lacks, of those `met` or of all, with what was written for it."""
        chosen = sorted((symbol for symbol in self._changes if met is None or symbol in met), reverse=True)
        return {split_stress(symbol)[1]: self._changes[symbol] for symbol in chosen}

    def usable(self, forms: Forms) -> np.ndarray:
        """Which of the forms that it wrote have a phone, and none that is unwritable."""
        usable = np.diff(forms.offsets) > 0
        usable[forms.owners(np.flatnonzero(np.isin(forms.labels, self.unwritable)))] = False
        return usable

    def __call__(self, forms: Forms) -> Forms:
        images: list[list[int]] = [[]] * len(forms.symbols)
        for label, symbol in forms.used_symbols().items():
            images[label] = self.labels(symbol)
        table = packed(self.symbols, images)
        written = substituted(forms, table)
        replaced = np.array(list(map(self._is_replaced, forms.symbols)))
        if replaced.any():
            written = undoubled(written, np.repeat(replaced[forms.labels], np.diff(table.offsets)[forms.labels]))
        return self._with_coloured_vowels(written)

    def _is_replaced(self, symbol: str) -> bool:
        """False too where the set only spells a phone of the source in its own way, as aj for aɪ."""
        return symbol in self._changes and not (
            split_stress(symbol)[1] in self.phone_set.substitutes and symbol in self.map.source
        )

    def _with_coloured_vowels(self, forms: Forms) -> Forms:
        """From a source that spells out the r of `water`, into a set that has one phone for it."""
        source, target = self.map.source, self.map.target
        if target.open or not source.phones or "ɚ" in source or not all(phone in target for phone in "ɹəɚɝ"):
            return forms
        (r,) = self.labels("ɹ")
        pairs = [(mark + plain, mark + coloured) for mark in STRESSES for plain, coloured in _COLOURED.items()]
        labels = {self.labels(plain)[0]: self.labels(coloured)[0] for plain, coloured in pairs}
        return contracted(forms, r, np.array([labels.get(label, 0) for label in range(len(self.symbols))]))


def substituted(forms: Forms, images: Forms) -> Forms:
    """The forms with `images[label]` in the place of each label."""
    if np.diff(images.offsets).max(initial=0) <= 1:
        table = np.zeros(len(images), np.int32)
        table[np.diff(images.offsets) == 1] = images.labels
        return forms.relabelled(images.symbols, table)
    pieces = images.take(forms.labels)
    return Forms(images.symbols, pieces.labels, pieces.offsets[forms.offsets])


def packed(symbols: Sequence[str], forms: Sequence[Sequence[int]]) -> Forms:
    labels = np.array([label for form in forms for label in form], np.int32)
    return Forms(symbols, labels, offsets_of(list(map(len, forms))))
