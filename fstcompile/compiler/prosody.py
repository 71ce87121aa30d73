"""Sets tones, and carries stress and tone from the vowels that a rewrite replaces to those that it writes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Pattern, Segment, Symbol
from fstcompile.notation.tones import tone_feature
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import Phone, split_stress
from fstcompile.phones.tones import TONE_IS, spelled_as

Changes = tuple[tuple[str, bool], ...]


def parted(changes: Changes) -> tuple[Changes, Changes]:
    """The changes that are not of tone, and those that are."""
    tonal = tuple(change for change in changes if change[0] == "tone" or change[0].startswith(TONE_IS))
    return tuple(change for change in changes if change not in tonal), tonal


def changed_tone(tone: str, changes: Changes, spellings: Sequence[str]) -> str:
    """A tone after the changes. A new one is spelled as among `spellings`."""
    values = [name.removeprefix(TONE_IS) for name, sign in changes if sign and name != "tone"]
    if len(set(values)) > 1:
        raise FstcError("a phone has one tone; write a contour as one, as in [+˥˩]")
    if values:
        return spelled_as(values[0], spellings)
    if ("tone", True) in changes and not tone:
        raise FstcError("+tone does not say which tone; write one, as in [+high-tone] or [+˧˥], or copy it by αtone")
    return "" if {("tone", False), (tone_feature(tone).name, False)}.intersection(changes) else tone


class Bearer(NamedTuple):
    """A vowel, or a consonant with a tone, that a rewrite replaces."""

    stress: str
    tone: str
    plain: str
    syllabic: bool

    def merged(self, later: "Bearer") -> "Bearer":
        """Two as one, with the stronger stress and the first tone."""
        stress = "ˈ" if later.stress == "ˈ" else self.stress or later.stress
        return Bearer(stress, self.tone or later.tone, self.plain, self.syllabic or later.syllabic)


def bearers(phones: Iterable[Phone]) -> tuple[Bearer, ...]:
    return tuple(
        Bearer(phone.stress * phone.syllabic, phone.tone, phone.plain.symbol, phone.syllabic)
        for phone in phones
        if phone.syllabic or phone.tone
    )


class Room(NamedTuple):
    """Whether what is written can take a stress, and a tone, and in how many vowels."""

    for_stress: bool
    for_tone: bool
    vowels: int


class Heirs(NamedTuple):
    """What a rewrite writes for one match, with the places in it that may take a stress, and a tone."""

    symbols: list[str]
    of_stress: list[int]
    of_tone: list[int]
    borrowed: list[int]
    """Those that are copied from a context, so that the rule does not write them without their marks."""
    target: Pattern
    inventory: Inventory

    def marked(self, old: Sequence[Bearer]) -> list[str]:
        """The symbols, with the stresses and tones of the phones that they replace."""
        return self._replace(symbols=self._stressed([one for one in old if one.syllabic]))._toned(old)

    def room(self) -> Room:
        unstressed, toneless = self._unstressed(), self._toneless()
        vowels = {*unstressed, *(at for at, phone in toneless.items() if phone.syllabic)}
        return Room(bool(unstressed), bool(toneless), len(vowels))

    def _unstressed(self) -> list[int]:
        return [at for at in self.of_stress if getattr(self.inventory.find(self.symbols[at]), "syllabic", False)]

    def _toneless(self) -> dict[int, Phone]:
        phones = {at: self.inventory.find(self.symbols[at]) for at in self.of_tone}
        return {at: phone for at, phone in phones.items() if phone and phone.letters and not phone.tone}

    def _stressed(self, old: Sequence[Bearer]) -> list[str]:
        """The symbols, in which the new vowels get the stresses of the old ones, in order."""
        if not any(one.stress for one in old):
            return self.symbols
        symbols, new = list(self.symbols), self._unstressed()
        for index, (stress, _, plain, _) in enumerate(old if new else ()):
            unchanged = [at for at in new if symbols[at] == plain] if len(old) != len(new) else []
            at = unchanged[0] if unchanged else new[min(index, len(new) - 1)]
            if symbols[at] == plain and at not in self.borrowed and Symbol(stress + plain) in syntax.walk(self.target):
                continue  # `ˌa -> a` can only mean that the stress goes
            if stress and not symbols[at].startswith("ˈ"):
                symbols[at] = stress + split_stress(symbols[at])[1]
        return symbols

    def _toned(self, old: Sequence[Bearer]) -> list[str]:
        """The symbols, in which the toneless vowels get the tones of the old phones, in order.

        Where two vowels become one, it has its own tone if it is one of them, and otherwise the first that there is.
        """
        if not any(one.tone for one in old):
            return self.symbols
        free, symbols = self._toneless(), list(self.symbols)
        new = [at for at in free if free[at].syllabic] or [at for at in free if not any(one.syllabic for one in old)]
        given: dict[int, str] = {}
        for index, one in enumerate(old if new else ()):
            unchanged = [at for at in new if free[at].plain.symbol == one.plain] if len(old) != len(new) else []
            at = unchanged[0] if unchanged else new[min(index, len(new) - 1)]
            is_lost = at not in self.borrowed and _loses_tone(one, free[at], self.target)
            if one.tone and (unchanged or at not in given) and not is_lost:
                given[at] = one.tone
        for at, tone in given.items():
            symbols[at] = self.inventory.with_tone(free[at], tone).symbol
        return symbols


def _loses_tone(old: Bearer, new: Phone, target: Pattern) -> bool:
    """`á -> a` can only mean that the tone goes."""
    named = (n for n in syntax.walk(target) if isinstance(n, Segment) and tone_feature(old.tone) in n.features)
    return old.plain == new.plain.symbol and any(n.core in (Symbol(old.plain), Symbol(new.symbol)) for n in named)
