"""Writes the substitutes that a `PhoneMap` chooses, and what depends on their neighbours, as an ordinary grammar.

It has up to three rules, which never look across a word boundary. `substitutes` replaces each phone, and keeps a
substitute from being written twice in a row. `r-colouring` makes `ə ɹ` one vowel, from a language with no r-coloured
vowels into a set that has them. `no-stress` removes stress for a set that marks none.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fstcompile.grouping import by_key
from fstcompile.phones.inventory import SEPARATE, Inventory
from fstcompile.phones.phone import STRESSES, Phone, split_stress
from fstcompile.phones.phone_map import PhoneMap
from fstcompile.phones.tones import is_tone
from fstcompile.phonesets.phone_sets import PhoneSet

#: A rule cannot name a phone with a slash, such as `t/d`, so that is declared as a symbol with this in its place.
SLASH = "⁄"


class MappingRules:
    """For the phones of the map's source, and some `further` ones."""

    def __init__(self, into: PhoneMap, target: PhoneSet, further: Sequence[str] = ()) -> None:
        self.into, self.source, self.target = into, into.source, target
        toned = [phone for phone in map(self.source.phone, (*self.source.with_stress(), *further)) if phone.tone]
        self._toned = list(dict.fromkeys(split_stress(phone.symbol)[1] for phone in toned))
        toneless = [self.source.phone(symbol).toned("").symbol for symbol in further]
        separate = [SEPARATE] * (self.source.separate_tones or (not toned and any(map(is_tone, further))))
        self.inventory = Inventory([*self.source.phones, *toneless], symbols=self.source.symbols, tones=separate)
        symbols = [
            *self.inventory.changed(phones=self.inventory.phones).with_stress(),
            *(phone.stressed(mark).symbol for phone in toned for mark in (STRESSES if phone.syllabic else ("",))),
            *filter(is_tone, further),
        ]
        self._bearers = {phone.plain.symbol for phone in toned}
        self._within = PhoneMap(self.source, self.source)
        every = {symbol: into.image(symbol) for symbol in dict.fromkeys(symbols)}
        self._symbols = every.keys()
        self.images = {s: phones for s, (phones, how) in every.items() if how == "same" or self._is_near(s, phones)}
        """By phone, with its stress. One that cannot be written has none."""
        changed = {symbol for symbol, image in every.items() if image.method != "same"}
        self.lacking = {s for s in changed if s not in self.images or _output([s]) not in self.source.symbols}
        self._written = {split_stress(phone)[1] for image in self.images.values() for phone in image}

    def _is_near(self, symbol: str, image: Sequence[str]) -> bool:
        """Whether the image is within the target's `reach` of what the source's own inventory would write."""
        if is_tone(symbol) and not self.inventory.separate_tones:
            return False  # it has no vowel, and among toned vowels no rule can name it
        if self.target.reach is None or not image or split_stress(symbol)[1] in self.target.substitutes:
            return True
        wanted = [p for p in self._within.image(symbol).phones if split_stress(p)[1] not in self.target.substitutes]
        cost, sound = self.into.metric.substitution, self.into.sound
        return all(min(cost(sound(a), sound(b)) for b in image) <= self.target.reach for a in wanted)

    def fields(self) -> dict[str, Any]:
        """The keys of the grammar."""
        phones = [phone.replace("/", SLASH) for phone in dict.fromkeys((*self.inventory.phones, *self._toned))]
        goal = self.target.inventory
        loses_tone = self._toned and not goal.open and not any(self.into.sound(own).tone for own in self._written)
        symbols = {name: like for name, like in self.target.inventory.symbols.items() if name in self._written}
        symbols |= {p.replace("/", SLASH): p for p in sorted({*self.inventory.phones, *self._written}) if "/" in p}
        rules = {
            "substitutes": (
                "Each phone becomes what stands for it. The rewrites with a context keep a substitute from doubling.",
                [
                    *(f"{p} -> ∅ / # _" for p in self.target.never_first if p in self.images),
                    *self._undoubling(),
                    *self._substitutions(),
                ],
            ),
            "r-colouring": ("The target has one phone for a vowel and its r.", list(self._colouring())),
            "no-tone": ("The target has no tones on its vowels.", ["[+tone] -> [-tone]"] if loses_tone else []),
            "no-stress": ("The target marks no stress.", [] if self.target.stressed else ["[+stress] -> [-stress]"]),
        }
        return {
            "phones": " ".join(phones) if len(phones) > 1 else phones,  # one word would be a file's name
            "tones": SEPARATE if self.inventory.separate_tones else None,
            "symbols": symbols | self.source.symbols or None,
            "features": self.source.features or None,
            "rules": {name: {"note": note, "rewrite": own} for name, (note, own) in rules.items() if own} or None,
        }

    def _substitutions(self) -> Iterator[str]:
        changed = by_key(((split_stress(s)[1], _output(image)), s) for s, image in self.images.items() if image != (s,))
        return (f"{self._any_of(symbols)} -> {output}" for (_, output), symbols in changed.items())

    def _undoubling(self) -> Iterator[str]:
        """One phone for two with the same name, where either is a substitute: `ə ɐ` is AH and not AH AH."""
        # Where the target only spells one of the source's phones in its own way, as aj for aɪ, that is no substitute.
        substitutes = {s for s in self.lacking if s not in self.source or _output([s]) not in self.target.substitutes}
        images = {
            symbol: image for symbol, image in self.images.items() if image and not self.inventory.phone(symbol).tone
        }
        whole = {symbol: image for symbol, image in images.items() if not self._is_split_diphthong(symbol)}
        ending = by_key((self.target.written(image[-1]), symbol) for symbol, image in whole.items())
        # A plain vowel whose substitute is r-coloured has said the r that follows it: `œ ɹ` is ER and not ER R.
        coloured = [s for s in images if _is_coloured(self.into.sound(images[s][-1])) and self._is_plain_vowel(s)]
        changed = defaultdict(list)
        for symbol, (first, *rest) in images.items():
            alike = ending.get(self.target.written(first), [])
            alike = alike + coloured * _is_r(self.into.sound(first))
            if before := tuple(other for other in alike if substitutes & {symbol, other}):
                changed[_output(rest), before].append(symbol)
        return (f"{self._any_of(own)} -> {rest} / {self._any_of(before)} _" for (rest, before), own in changed.items())

    def _is_split_diphthong(self, symbol: str) -> bool:
        """Whether the target spells it as two vowels. The second is then no vowel of its own: `ɔ ɪ ɪ ŋ`."""
        spelling = self.target.substitutes.get(split_stress(symbol)[1], ())
        return len(spelling) == 2 and all(self.into.sound(half).has("vowel") for half in spelling)

    def _is_plain_vowel(self, symbol: str) -> bool:
        return not _is_coloured(self.inventory.phone(symbol))

    def _colouring(self) -> Iterator[str]:
        """From a language with no r-coloured vowels into a set that has them: `ə ɹ` -> `ɚ`."""
        if not self.source.phones or any(map(_is_coloured, map(self.source.phone, self.source.phones))):
            return
        name, phones = self.target.written, list(map(self.target.inventory.phone, self.target.inventory.phones))
        written = [phone for phone in phones if phone.symbol in self._written]
        rs = [phone.symbol for phone in written if _is_r(phone)]
        vowels = [phone.symbol for phone in written if _is_coloured(phone)]
        for coloured in filter(_is_coloured, phones if rs else ()):
            names = {name(phone.symbol) for phone in phones if phone.features == coloured.features - {"rhotic"}}
            if plain := [phone.symbol for phone in written if name(phone.symbol) in names]:
                vowels += plain
                yield f"{_choice(plain)} -> {coloured.symbol} / _ {_choice(rs)}"
        if rs and vowels:
            yield f"{_choice(rs)} -> ∅ / {_choice(vowels)} _"

    def _any_of(self, symbols: Sequence[str]) -> str:
        """The pattern for just these phones, which mentions stress only where it must."""
        options: dict[str, None] = {}
        for symbol in symbols:
            stress, bare = split_stress(symbol)
            with_any = all(mark + bare in symbols or mark + bare not in self._symbols for mark in STRESSES)
            lacks = ["-stress"] * (not with_any and not stress) + ["-tone"] * (bare in self._bearers)
            options[(bare if with_any else symbol) + (f"[{' '.join(lacks)}]" if lacks else "")] = None
        return _choice(list(options))


def _is_r(phone: Phone) -> bool:
    return phone.has("rhotic") and "approximant" in phone.terms and not phone.syllabic


def _is_coloured(phone: Phone) -> bool:
    return phone.has("rhotic") and phone.has("vowel")


def _choice(options: Sequence[str]) -> str:
    return (f"{{{', '.join(options)}}}" if len(options) > 1 else options[0]).replace("/", SLASH)


def _output(phones: Iterable[str]) -> str:
    """The right side of a rewrite. It names no stress, since a new vowel keeps that of the old."""
    own = [split_stress(phone)[1] for phone in phones]
    if len(own) > 1 and is_tone(own[-1]):
        own[-2] += "[-tone]"
    return " ".join(own).replace("/", SLASH) or "∅"
