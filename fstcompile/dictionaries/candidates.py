"""Works out, from a whole dictionary, which of a grammar's phones each of its sounds may stand for.

A sound's readings come from the inventory (other spellings and allophones) and from the language's customs. The words
that the grammar's lexicon has too then put them in order, add what the dictionary does not tell apart, and settle the
sounds that have none. A sound that is left with no reading stays as it is, for the grammar to refuse.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fstcompile.dictionaries.customs import START, Customs
from fstcompile.dictionaries.known import Partners
from fstcompile.grouping import by_key
from fstcompile.lexicon.typed import Phones
from fstcompile.phones.customary import origins_of
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.phone import NOISES, split_stress
from fstcompile.phones.phone_map import PhoneMap

#: Fewer shared words than this show nothing about a sound.
_WITNESSES = 5
#: The share of them that settles a reading, and the share that makes a further one possible.
_MAJORITY, _MINORITY = 0.6, 0.04
#: A sound that occurs once in so many entries, or less, is a loan's. It takes the usual substitute.
_ENTRIES_FOR_A_LOAN = 100
_GLIDES = "jwɥ"
#: What a secondary articulation adds to its consonant, in a language that has none. A j depends on the next vowel.
_SECONDARY = {"ʷ": ("w",), "ʲ": ()}


class Row(NamedTuple):
    sounds: Phones
    readings: tuple[Phones, ...]
    """The usual one first. One that is equal to `sounds` leaves them as they are."""
    stress: str = ""
    """`+stress` or `-stress`, if it holds only so."""
    before: Phones = ()
    """The sounds that must follow, if any must."""
    at_start: bool = False


class Hints(NamedTuple):
    customs: Customs
    coded: Customs
    """Further readings that the words alone may choose."""
    weak: dict[str, str]
    """The reduced vowel that shares a sound's name, as ə shares AH with ʌ."""
    lenient: bool
    """Whether any sound takes its nearest phone."""


class Candidates:
    """`forms` are the entries' sounds without boundaries, over all the sounds that the dictionary has."""

    def __init__(self, forms: Forms, inventory: Inventory, hints: Hints, partners: Partners | None) -> None:
        self.inventory, self.hints, self.partners, self.entries = inventory, hints, partners, len(forms)
        plain = ["", *(inventory.phone(symbol).plain.symbol or symbol for symbol in forms.symbols[1:])]
        self.sounds = list(dict.fromkeys(plain))
        self.labels = np.array([self.sounds.index(sound) for sound in plain], np.int16)[forms.labels]
        self.stressed = np.array([bool(split_stress(symbol)[0]) for symbol in forms.symbols])[forms.labels]
        self.marks_stress = bool(self.stressed.any())
        self.following = np.append(self.labels[1:], np.int16(0))[: len(self.labels)]
        self.following[forms.offsets[1:][np.diff(forms.offsets) > 0] - 1] = 0
        self._into = PhoneMap(inventory, inventory)
        self._priors = {sound: self._prior(sound) for sound in self.sounds[1:] if sound not in NOISES}
        #: The phones that have a symbol of their own, so that no other need stand for them.
        self._written = {own[0] for own in self._priors.values() if own}

    def rows(self) -> list[Row]:
        joined = np.zeros(len(self.labels), bool)
        rows = list(self._joints(joined))
        for label, sound in enumerate(self.sounds):
            if sound in self._priors:
                rows += self._single(sound, np.flatnonzero((self.labels == label) & ~joined))
        return [row for row in rows if row.readings and row.readings != (row.sounds,)]

    def _outcomes(self, places: np.ndarray, length: int = 1) -> Counter[Phones]:
        found = self.partners.outcomes(places, length) if self.partners else Counter()
        return found if found.total() >= _WITNESSES else Counter()

    def _prior(self, sound: str) -> list[Phones]:
        """The readings that need no evidence."""
        customs, inventory = self.hints.customs, self.inventory
        if sound in self.hints.weak and self.hints.weak[sound] in inventory and sound in inventory:
            return [(self.hints.weak[sound],), (sound,)]
        if own := customs.get((sound,)):
            return own
        if own_reading := (sound,) if sound in inventory else inventory.reading(sound):
            return [own_reading]
        if origins := [origin for origin in origins_of(sound)[:2] if origin in inventory]:
            return [(origin,) for origin in origins]
        phone = inventory.phone(sound)
        for mark, glide in _SECONDARY.items():
            if mark in sound[1:] and all(own in inventory for own in glide) and mark not in "".join(inventory.phones):
                return [(*own, *glide) for own in self._prior(sound.replace(mark, ""))]
        if phone.parts and phone.syllabic and len(halves := inventory.split(phone.letters)) > 1:
            priors = list(map(self._prior, halves))
            return [tuple(own for prior in priors for own in prior[0])] if all(priors) else []
        # With no detail, it may be one that is known: `aˑ` is `a`.
        plain = IPA.find(phone.letters) if phone.letters != sound and not phone.has("nasalised") else None
        if plain and plain.syllabic == phone.syllabic and plain.symbol not in inventory:
            return self._prior(plain.symbol)
        return []

    def _single(self, sound: str, places: np.ndarray) -> Iterator[Row]:
        if at_start := self.hints.customs.get((START, sound)):
            yield Row((sound,), tuple(at_start), at_start=True)
        if self.marks_stress and self.inventory.phone(sound).syllabic:
            parts = [places[self.stressed[places] == is_so] for is_so in (True, False)]
            strong, weak = map(self._readings, (sound, sound), parts, (True, False))
            if strong and weak and strong != weak:
                yield from (Row((sound,), strong, "+stress"), Row((sound,), weak, "-stress"))
            else:
                yield Row((sound,), strong or weak)
            return
        readings = self._readings(sound, places, None)
        yield from self._with_yod(sound, places, readings)
        yield Row((sound,), readings)

    def _readings(self, sound: str, places: np.ndarray, stressed: bool | None) -> tuple[Phones, ...]:
        readings, found = list(self._priors[sound]), self._outcomes(places)
        is_sure = sound in self.inventory or bool(self.inventory.reading(sound))
        if is_sure and sound not in self.hints.weak:
            readings[1:] = [own for own in readings[1:] if own not in self._written]
        if stressed is not None:
            readings = self._by_stress(readings, stressed)
        for own, count in found.most_common():
            is_free = own not in self._written and len(readings[0] if readings else own) == 1
            share = _MINORITY if is_free and readings else _MAJORITY
            is_new = len(own) == 1 and own[0] in self.inventory and own not in readings
            if is_new and (is_free or not is_sure) and count >= max(_WITNESSES, share * found.total()):
                readings.append(own)
        readings.sort(key=lambda own: -found[own])
        readings = readings or self._substitute(sound)
        coded = self.hints.coded.get((sound,), []) if readings else []
        coded = [own for own in coded if not (stressed and self._is_reduced(own))]
        return tuple(dict.fromkeys([*readings, *coded]))

    def _is_reduced(self, reading: Phones) -> bool:
        return any(self.inventory.phone(phone).has("reduced") for phone in reading)

    def _by_stress(self, readings: list[Phones], stressed: bool) -> list[Phones]:
        """Where a dictionary has one symbol for a full vowel and a reduced one, its stress marks tell them apart."""
        return [own for own in readings if self._is_reduced(own) != stressed] or readings

    def _substitute(self, sound: str) -> list[Phones]:
        count = np.count_nonzero(self.labels == self.sounds.index(sound))
        is_loan = count * _ENTRIES_FOR_A_LOAN <= self.entries and self._into.is_akin(sound)
        phone = self.inventory.phone(sound)
        if "/" in sound or not phone.letters or not (is_loan or self.hints.lenient):  # no rule can name `t/d`
            return []
        is_offglide = phone.has("vowel") and not phone.syllabic
        return [self._into.image(phone.letters if is_offglide else sound).phones]

    def _with_yod(self, sound: str, places: np.ndarray, readings: tuple[Phones, ...]) -> Iterator[Row]:
        """A palatal allophone that no front vowel accounts for has taken in a j: `bʲ ʉ` is b j u."""
        phone, inventory = self.inventory.phone(sound), self.inventory
        is_palatal = (phone.has("palatalised") or "palatal" in phone.terms) and not phone.has("labialised")
        if not is_palatal or sound in inventory or "j" not in inventory or len(readings) != 1 or "j" in readings[0]:
            return
        orders = []
        for label in np.unique(self.following[places]).tolist():
            vowel = inventory.phone(self.sounds[label]) if label else None
            if vowel and vowel.syllabic:
                found = self._outcomes(places[self.following[places] == label])
                both = [(*readings[0], "j"), readings[0]][:: -1 if vowel.has("front") else 1]
                if found[(*readings[0], "j")] or not vowel.has("front"):
                    orders.append((tuple(sorted(both, key=lambda own: -found[own])), vowel.symbol))
        yield from (Row((sound,), order, before=tuple(vowels)) for order, vowels in by_key(orders).items())

    def _joints(self, joined: np.ndarray) -> Iterator[Row]:
        """The pairs that may be one phone. `joined` gains the places of those that usually are."""
        size, labels = len(self.sounds), self.labels
        codes = labels.astype(np.int32) * size + self.following
        codes[:-1][self.stressed[1:]] = 0
        for code in np.flatnonzero(np.bincount(codes, minlength=1)).tolist():
            first, second = (self.sounds[label] for label in divmod(code, size))
            if first and second and (readings := self._joint(first, second)):
                places = np.flatnonzero(codes == code)
                if (first, second) in readings and (found := self._outcomes(places, 2)):
                    apart = sum(count for own, count in found.items() if len(own) > 1 and own not in readings)
                    apart += found[first, second]
                    readings.sort(key=lambda own: -(apart if own == (first, second) else found[own]))
                if readings[0] != (first, second):
                    joined[places] = joined[places + 1] = True
                yield Row((first, second), tuple(readings))

    def _joint(self, first: str, second: str) -> list[Phones]:
        inventory, apart = self.inventory, (first, second)
        wholes = self.hints.customs.get(apart, [])
        if not wholes and (whole := inventory.joint_reading(first, second)):
            return [(whole,)]
        both = None if wholes else inventory.find(first + second)
        if both and both.parts and second not in _GLIDES:
            own = (both.symbol,) if both.symbol in inventory else inventory.reading(both.symbol)
            wholes = [own] * (len(own) == 1)
        if not wholes or not all(half in inventory or inventory.reading(half) for half in apart):
            return wholes
        return [apart, *wholes] if wholes[0] in self._written else [*wholes, apart]
