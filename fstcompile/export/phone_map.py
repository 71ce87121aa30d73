"""Finds what stands in an inventory for any phone.

A phone that the inventory has stays. For any other, the first of these decides: a table of substitutes, the costs
that a metric lists, the bundled table of customary substitutes, and the distance by features.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.export.entries import used_symbols
from fstcompile.export.phone_sets import PhoneSet
from fstcompile.export.substitutes import Substitutes, customary
from fstcompile.phones.chart import MARKS
from fstcompile.phones.forms import EPSILON, Forms, offsets_of
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.metric import Metric, load_metric
from fstcompile.phones.phone import NOISES, Phone, normalised, parse_phone, split_stress
from fstcompile.phones.transcription import is_phone

#: A feature that the nearest phone would lose, and the phone that carries it instead, after the rest.
_CARRIERS = {"nasalised": "n", "rhotic": "ɹ", "labialised": "w"}
#: What writing one phone as two costs, beyond the two substitutions.
_SPLIT_COST = 0.05


class Image(NamedTuple):
    phones: tuple[str, ...]
    method: str
    """`same`, `custom`, `data`, `features`, or the name of the table that decided."""


class PhoneMap:
    """`source` gives the declared symbols of the phones to map. Of equally near phones, one with `prefer` wins."""

    def __init__(
        self,
        source: Inventory,
        target: Inventory,
        *,
        tables: Mapping[str, Substitutes] | None = None,
        metric: Metric | None = None,
        custom: bool = True,
        prefer: str = "",
    ) -> None:
        self.source, self.target, self.metric = source, target, metric or load_metric()
        self.tables = {method: self._by_identity(table) for method, table in (tables or {}).items()}
        self.custom = self._by_identity(customary(target)) if custom and not target.open else {}
        self.phones = sorted(map(target.phone, target.phones), key=lambda phone: not phone.has(prefer))

    def _by_identity(self, table: Mapping[str, tuple[str, ...]]) -> Substitutes:
        return {self._identity(symbol): phones for symbol, phones in table.items()}

    def _identity(self, symbol: str) -> str:
        return symbol if split_stress(symbol)[1] in self.source.symbols else IPA.phone(symbol).symbol

    def image(self, symbol: str) -> Image:
        """A stress mark goes to the first syllabic phone of the image, if it has one."""
        stress, bare = split_stress(symbol)
        phones, method = self._image(self.source.phone(bare), stress)
        phones = tuple(split_stress(phone)[1] for phone in phones)
        bearer = next((at for at, phone in enumerate(phones) if self.sound(phone).syllabic), None)
        return Image(tuple(stress * (at == bearer) + phone for at, phone in enumerate(phones)), method)

    def is_akin(self, symbol: str) -> bool:
        """Whether the inventory or a table has the phone, or has its letters."""
        phone = self.source.phone(symbol)
        plain = [part.letters for part in phone.parts or (phone,)]
        return self.image(symbol).method != "features" or all(
            letter and (self.image(letter).method != "features" or any(letter in p.letters for p in self.phones))
            for letter in plain
        )

    def sound(self, symbol: str) -> Phone:
        return self.target.find(symbol) or self.source.phone(symbol)

    def _image(self, phone: Phone, stress: str) -> Image:
        if self.target.open or phone.symbol in NOISES:
            return Image((phone.symbol,), "same")
        identity = self._identity(phone.symbol)
        for method, table in self.tables.items():
            found = table.get(stress + identity, table.get(identity))
            if found is not None and found != (phone.symbol,):
                return Image(tuple(p for symbol in found for p in self._found(self.sound(symbol), stress)[0]), method)
        return self._found(phone, stress)

    def _found(self, phone: Phone, stress: str = "") -> Image:
        declared = phone.symbol in self.source.symbols and phone.symbol not in self.target.symbols
        if declared:
            phone = IPA.phone(self.source.symbols[phone.symbol].replace("[", " ").split()[0])
        if phone.symbol in self.target:
            return Image((self.target.phone(phone.symbol).symbol,), "features" if declared else "same")
        listed = [other for other in self.phones if (phone.symbol, other.symbol) in self.metric.listed]
        if listed:
            return Image((self._nearest(phone, listed).symbol,), "data")
        usual = IPA.find(phone.symbol)
        for key in (stress + usual.symbol, usual.symbol) if usual else ():
            if key in self.custom:
                return Image(tuple(self.target.phone(symbol).symbol for symbol in self.custom[key]), "custom")
        return Image(self._by_features(phone, stress), "features")

    def _nearest(self, phone: Phone, among: Sequence[Phone]) -> Phone:
        return min(among, key=lambda other: self.metric.substitution(phone, other))

    def _by_features(self, phone: Phone, stress: str) -> tuple[str, ...]:
        if not phone.letters:  # a tone
            tones = [other for other in self.phones if not other.letters]
            return (self._nearest(phone, tones).symbol,) if tones else ()
        alike = [other for other in self.phones if other.letters and other.syllabic == phone.syllabic]
        whole = [other for other in alike if bool(other.parts) <= bool(phone.parts)]
        nearest = self._nearest(phone, whole or alike or self.phones)
        if phone.parts:
            return self._whole_or_parts(phone, nearest)
        if phone.syllabic and not phone.has("vowel") and nearest.has("vowel"):
            return self._sequence("ə", phone.letters)
        for feature, carrier in _CARRIERS.items():
            if phone.has(feature) and not nearest.has(feature) and (phone.syllabic or feature != "rhotic"):
                plain = {"ɚ": "ə", "ɝ": "ɜ"}.get(phone.letters, phone.letters)
                return self._sequence(plain, carrier)
        # With the marks that the inventory never writes taken off, a table may know the phone.
        plain = self._without_foreign_marks(phone.symbol)
        if plain != phone.symbol and (found := self._found(IPA.phone(plain), stress)).method != "features":
            return found.phones
        return (nearest.symbol,)

    def _without_foreign_marks(self, symbol: str) -> str:
        written = set(normalised("".join(self.target.phones) + "".join(self.target.symbols.values())))
        text = "".join(c for c in normalised(symbol) if c not in MARKS or c in written or c == "\u032f")
        return plain.symbol if (plain := parse_phone(text)) else symbol

    def _sequence(self, *symbols: str) -> tuple[str, ...]:
        return tuple(phone for symbol in symbols for phone in self._found(IPA.phone(symbol)).phones)

    def _whole_or_parts(self, phone: Phone, nearest: Phone) -> tuple[str, ...]:
        plain = self._without_foreign_marks(phone.symbol).replace("\u032f", "")
        if plain != phone.symbol and parse_phone(plain):
            found = self._found(IPA.phone(plain))
            if found.method != "features":
                return found.phones
        parts = [self._found(part).phones for part in (phone.parts[:1] if "/" in phone.symbol else phone.parts)]
        apart = _SPLIT_COST + sum(
            self.metric.substitution(part, self.sound(image[0]))
            for part, image in zip(phone.parts, parts, strict=False)
            if image
        ) / len(parts)
        if nearest.parts and self.metric.substitution(phone, nearest) <= apart:
            return (nearest.symbol,)
        return tuple(dict.fromkeys(symbol for image in parts for symbol in image))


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
        self.changes: dict[str, str] = {}
        """Each phone met that the set lacks, with what was written for it."""
        self._labels = {symbol: label for label, symbol in enumerate(symbols)}
        self._images: dict[str, list[int]] = {}

    def labels(self, symbol: str) -> list[int]:
        if symbol not in self._images:
            phones, method = self.map.image(symbol) if is_phone(symbol) else Image((), "same")
            names = list(map(self.phone_set.written, phones))
            for name, phone in zip(names, phones, strict=True):
                sound = self.map.sound(phone)
                self.sounds.setdefault(name, sound if self.phone_set.stressed else sound.stressed(""))
                if self._labels.setdefault(name, len(self.symbols)) == len(self.symbols):
                    self.symbols.append(name)
            if method != "same":
                self.changes.setdefault(split_stress(symbol)[1], " ".join(names) or "∅")
            self._images[symbol] = [self._labels[name] for name in names]
        return self._images[symbol]

    def __call__(self, forms: Forms) -> Forms:
        images: list[list[int]] = [[]] * len(forms.symbols)
        for label, symbol in used_symbols(forms).items():
            images[label] = self.labels(symbol)
        return substituted(forms, packed(self.symbols, images))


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
