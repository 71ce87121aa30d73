"""The way back into a dictionary's own symbols, which are all that a model trained with it knows."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from fstcompile.dictionaries.target import has_stress
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.typed import Phones, Piece
from fstcompile.phones.alphabets import NOTATIONS, WEAK_VOWELS
from fstcompile.phones.customary import Substitutes, customary, origins_of
from fstcompile.phones.forms import EPSILON, Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import NOISES, Phone, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.runtime.comparer import over_symbols

#: A small dictionary lacks phones by chance. A variant is left out if its phone has no stand-in within this cost.
_SMALL, _REACH = 1000, 0.185
_LONG = "ː"
#: A sound that stands alone less often than this, for each time that it is joined to another, is only a half.
_HALF = 0.25
_ENTRIES_FOR_A_STRAY = 500


class OwnDictionary:
    """For a lexicon that has `typed`, and the inventory of the grammar that it was read for."""

    def __init__(self, lexicon: Lexicon, inventory: Inventory) -> None:
        assert lexicon.typed
        self.typed, self.source, self.inventory = lexicon.typed, lexicon.source, inventory
        counts, pieces = self.typed.counts(), self.typed.pieces
        order = np.argsort(-counts, kind="stable").tolist()
        self.used = {pieces[at]: int(counts[at]) for at in order if counts[at] and self.typed.is_sure(pieces[at])}
        """The pieces that the grammar takes, with how often each is used. The commonest is first."""
        met = {symbol for label in np.flatnonzero(counts).tolist() for symbol in pieces[label].symbols}
        lone = [piece for piece in pieces if len(piece.symbols) == 1 and self.typed.is_sure(piece)]
        self.used |= {piece: 0 for piece in lone if piece.symbols[0] not in met}  # a Kaldi folder lists these
        names = dict.fromkeys(symbol for piece in self.used for symbol in piece.symbols)
        self.symbols = [EPSILON, *(name for name in names if all(map(is_phone, self.typed.sounds[name])))]
        self.reads = {split_stress(phone)[1] for piece in self.used for phone in piece.phones}
        """The phones that its symbols are read as."""

    @property
    def is_own(self) -> bool:
        """Whether this is a model's dictionary, and not a lexicon in the grammar's own phones."""
        typed = self.typed
        differs = any(piece.phones != typed.sounds_of(piece) for piece in self.used)
        return differs or typed.is_model or typed.notation != "ipa" or bool(typed.way_back)

    @cached_property
    def sounds(self) -> dict[str, Phone]:
        """The first phone of each symbol. One that has none is like a silence."""
        return {name: self.inventory.phone((*self.typed.sounds[name], NOISES[0])[0]) for name in self.symbols[1:]}

    @cached_property
    def phone_set(self) -> PhoneSet:
        sounds, names = self.typed.sounds, dict[str, str]()
        for name in self.symbols[1:]:
            if len(sounds[name]) == 1:
                names.setdefault(sounds[name][0], name)
        stressed = has_stress(names)
        phones = [phone for phone in dict.fromkeys(split_stress(phone)[1] for phone in names) if phone not in NOISES]
        back, strays = self._ways_back(phones)
        for phone in phones:  # A stress that the dictionary never gives a vowel becomes the nearest that it does.
            _share(["ˈ" + phone, "ˌ" + phone], names)
            _share([phone, "ˌ" + phone, "ˈ" + phone], names)
        declared = {name: like for name, like in self.inventory.symbols.items() if name in phones}
        notation = self.typed.notation if self.typed.notation in NOTATIONS else "other"
        inventory = Inventory(phones, symbols=declared).as_units()
        made = {sounds[p.symbols[0]][0] for p in self.used if is_made(p, sounds[p.symbols[0]])}
        silent = tuple(phone for phone, usual in customary(()).items() if phone in made and not usual)
        reach = _REACH if len(self.typed.forms) < _SMALL else math.inf
        borrowed = tuple(phone for phone in phones if phone not in self.reads)
        own = PhoneSet(self.source, inventory, names, notation, stressed, back, reach)
        return replace(own, never_first=silent, no_stand_ins=strays, borrowed=borrowed, grammar=self.typed.way_back)

    def _ways_back(self, phones: list[str]) -> tuple[Substitutes, tuple[str, ...]]:
        """The sounds to write for phones that have no symbol, and those sounds that stand in for no other."""
        back = self._spellings(phones)
        alone, joined = Counter[str](), Counter[str]()
        for piece, count in self.used.items():
            (joined if piece.symbols[1:] else alone).update(
                dict.fromkeys(_unstressed(self.typed.sounds_of(piece)), count)
            )
        if self.typed.is_coded:
            back |= self._with_r(back, phones)
        for pair in WEAK_VOWELS.items() if self.typed.notation == "arpabet" else ():
            back |= {a: (b,) for a, b in (pair, pair[::-1]) if a not in (*back, *phones) and b in phones}
        # A tap stands in for nothing else. Nor does half a diphthong, or a stray spelling, which a model hardly knows.
        least = len(self.typed.forms) / _ENTRIES_FOR_A_STRAY
        full = [phone for phone in phones if phone not in back and not origins_of(phone[0])]
        strays = {phone for phone in full if 0 < alone[phone] < least or alone[phone] < _HALF * joined[phone]}
        whole = {*back, *full} - strays
        usuals = customary(whole)
        long = {p + _LONG: own for p, own in (usuals | {p: (p,) for p in back}).items() if self._is_short_vowel(p)}
        for phone, usual in (long | usuals).items():
            bare = split_stress(phone)[1]
            if bare not in self.inventory and bare not in back and (bare in strays or bare not in phones):
                back[phone] = tuple(sound for own in usual for sound in back.get(own, (own,)))
        return {phone: sounds for phone, sounds in back.items() if (phone,) != sounds}, tuple(
            sorted(set(phones) - whole)
        )

    def _spellings(self, phones: list[str]) -> Substitutes:
        """Each phone is written as the commonest piece that is read as it, or sooner as one with its letters."""
        ways: list[tuple[bool, bool, int, str, Phones]] = []
        lone = [piece for piece in self.typed.pieces if len(piece.symbols) == 1 and piece.symbols[0] in self.sounds]
        for piece in (*self.used, *lone):
            sounds, read = _unstressed(self.typed.sounds_of(piece)), _unstressed(piece.phones)
            is_way = len(read) == 1 and sounds and set(sounds) <= set(phones) and not is_made(piece, sounds)
            # A sound that is only ever half of a diphthong is no way to write anything else.
            if is_way and (piece in self.used or any(piece.symbols == other.symbols for other in self.used)):
                letters = [self.inventory.phone(own[0]).letters for own in (sounds, read)]
                ways.append((sounds != read, len(sounds) > 1 or letters[0] != letters[1], len(ways), read[0], sounds))
        return {phone: sounds for *_, phone, sounds in sorted(ways, reverse=True)}

    def _is_short_vowel(self, symbol: str) -> bool:
        phone = self.inventory.phone(symbol)
        return phone.has("vowel") and phone.letters == symbol and not phone.parts

    def _with_r(self, back: Substitutes, phones: list[str]) -> Substitutes:
        """Where the dictionary's own accent drops r, an r-coloured vowel of another accent must have it written."""
        sound = self.inventory.phone
        coloured = {own: sounds for own, sounds in back.items() if sound(own).has("rhotic") and sound(own).syllabic}
        plain = {own: sounds for own, sounds in coloured.items() if not any(sound(s).has("rhotic") for s in sounds)}
        rs = [own for own in phones if sound(own).has("rhotic") and not sound(own).syllabic]
        drops_r = any(sound(own).has("reduced") for own in plain)
        return {own: (*sounds, *rs[:1]) for own, sounds in plain.items()} if drops_r else {}

    def entries(self, lexicon: Lexicon) -> Forms:
        """The forms of some of its entries, as typed but without boundaries."""
        assert lexicon.typed
        return lexicon.typed.forms.replaced(self.as_typed)

    @cached_property
    def as_typed(self) -> Forms:
        """The symbols of each piece."""
        return over_symbols(Forms.pack([piece.symbols for piece in self.typed.pieces]), self.symbols)


def is_made(piece: Piece, sounds: Phones) -> bool:
    """Whether the piece is what an accent makes of another phone, as a tap is of t."""
    return bool(piece.phones) and any(origins_of(sound[0]) and sound not in piece.phones for sound in sounds)


def _unstressed(phones: Phones) -> Phones:
    return tuple(split_stress(phone)[1] for phone in phones)


def _share(phones: Sequence[str], names: dict[str, str]) -> None:
    """Give those of the phones that have no name that of the first which has."""
    for name in [names[phone] for phone in phones if phone in names][:1]:
        for phone in phones:
            names.setdefault(phone, name)
