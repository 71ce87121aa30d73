"""What a dictionary's symbols are in IPA, and which notation or bundled phone set they belong to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache as once
from pathlib import Path

import numpy as np

from fstcompile.errors import FstcError, located, shortened, unknown
from fstcompile.io import cache
from fstcompile.io.files import bundled
from fstcompile.lexicon.typed import Phones
from fstcompile.phones.alphabets import FROM_ARPABET, STRESS_DIGITS
from fstcompile.phones.inventory import INVENTORIES, IPA, Inventory, read_inventory
from fstcompile.phones.phone import BOUNDARIES, NOISES, split_stress
from fstcompile.phones.transcription import is_phone

SILENT = "∅"
#: The notation of names that a user gave, or that were learned.
OWN = "its own names"
ADVICE = "`fstc symbols` saves the readings for you to add to"
#: A linking mark, and HTK's short pause after a word. They are kept, and are no phones.
_MARKS = ("‿", "sp")
#: A symbol may be a vowel with what follows it, as eSpeak's `ɑːɹ` is. A longer one is a word with no spaces in it.
_MOST_SOUNDS = 3

Table = dict[str, list[str]]
"""The sounds of each name."""


@dataclass(frozen=True)
class Names:
    """A way to read symbols. `inventory` gives the declared ones."""

    notation: str
    """`ipa`, `arpabet`, `xsampa`, or the name of the phone set that `table` holds."""
    inventory: Inventory
    table: Table = field(default_factory=dict)
    aliases: Table = field(default_factory=dict)
    """The user's own, which go before all else."""

    def sounds(self, symbol: str) -> Phones:
        """A symbol that means nothing here is an error."""
        if (own := self._named(symbol, self.aliases)) is not None:
            return own
        if symbol in _MARKS or symbol in BOUNDARIES:
            return () if symbol in _MARKS else (symbol,)
        if split_stress(symbol)[1] in self.inventory.symbols or symbol.lower() in NOISES:
            return (self.inventory.phone(symbol).symbol,)
        if self.notation == "xsampa":
            return self.inventory.split(symbol, "xsampa")
        if self.notation == OWN:
            raise FstcError(f"too few words show what the symbol {shortened(symbol)!r} stands for; {ADVICE}")
        if self.table:
            return self._from_table(symbol)
        if self.notation == "arpabet" and symbol.isascii() and "<" not in symbol:
            if symbol.upper() not in FROM_ARPABET:
                raise unknown("ARPAbet phone", symbol, FROM_ARPABET)
            return (self.inventory.phone(FROM_ARPABET[symbol.upper()]).symbol,)
        phone = self.inventory.find(symbol)
        return (phone.symbol,) if phone and not phone.tone else self.inventory.split(symbol)

    def _from_table(self, symbol: str) -> Phones:
        sounds = self._named(symbol.lower() if self._ignores_case() else symbol, self.table)
        if sounds is None:
            raise unknown(f"symbol of {self.notation},", symbol, self.table)
        return sounds

    def _named(self, symbol: str, table: Table) -> Phones | None:
        """A name may have a stress mark before it, or a digit after it."""
        if symbol in table:
            return tuple(table[symbol])
        stress, name = split_stress(symbol)
        if name not in table and name[-1:] in STRESS_DIGITS:
            stress, name = STRESS_DIGITS[name[-1]], name[:-1]
        if name not in table:
            return None
        first = [self.inventory.phone(sound) for sound in table[name][:1]]
        return (*((phone.stressed(stress) if phone.syllabic else phone).symbol for phone in first), *table[name][1:])

    def is_alias(self, symbol: str) -> bool:
        return self._named(symbol, self.aliases) is not None

    def name(self, symbols: Iterable[str]) -> str:
        """The notation that those symbols are in."""
        return OWN if self.notation != "xsampa" and any(map(self.is_alias, symbols)) else self.notation

    def _ignores_case(self) -> bool:
        return all(name.isascii() and name == name.lower() for name in self.table)

    def knows(self, symbol: str) -> bool:
        try:
            self.sounds(symbol)
        except FstcError:
            return False
        return True

    def unspaced(self) -> dict[str, str]:
        """The names that are not IPA, each with its phone, so that a text with no spaces can be cut at them."""
        every = (self.table | self.aliases).items()
        return {n: s[0] for n, s in every if len(n) == len(s) == 1 and n.isalpha() and (n.isupper() or not IPA.find(n))}

    def stands_alone(self, symbol: str) -> bool:
        """False for a symbol that makes sense only beside others, such as a stress mark, and for a whole word."""
        if not self.knows(symbol):
            return not (set(symbol) & set("()") or symbol in "ˈˌ'" or IPA.find("a" + symbol))
        sounds = self.sounds(symbol)
        if self.is_alias(symbol) or not sounds or symbol in BOUNDARIES:
            return True
        if not all(map(is_phone, sounds)):
            return False
        first = self.inventory.phone(sounds[0])
        if first.pitch and not first.letters:
            return self.inventory.separate_tones
        return len(sounds) <= _MOST_SOUNDS if first.syllabic else len(sounds) == 1 and not first.stress

    def misses(self, counts: Mapping[str, int]) -> float:
        """How badly some symbols fit. One that is several phones, or an unlikely diphthong, counts for a part."""
        return sum(count * self._miss(symbol) for symbol, count in counts.items())

    def _miss(self, symbol: str) -> float:
        if not self.knows(symbol):
            return 1
        sounds = self.sounds(symbol)
        if self.is_alias(symbol):
            return 0
        if self.notation != "ipa":
            return float(self.notation == "arpabet" and not symbol.isascii())
        if symbol in FROM_ARPABET and symbol.lower() not in NOISES and symbol not in self.inventory.symbols:
            return 1
        if not symbol.isascii() or len(symbol) == 1 or not sounds:
            return 0
        known = self.inventory.open or not is_phone(sounds[0]) or sounds[0] in self.inventory
        return 0.5 if len(sounds) > 1 else 0 if known or self.inventory.reading(sounds[0]) else 0.25


def names_of_spaced(counts: Mapping[str, int], inventory: Inventory, notation: str, aliases: Table) -> Names:
    """The names that fit those symbols best. Any notation but `ipa` was asked for, and is taken."""
    choices = [Names(notation, inventory, aliases=aliases)]
    if notation == "ipa" and choices[0].misses(counts):
        choices.append(Names("arpabet", inventory, aliases=aliases))
        if choices[1].misses(counts):
            choices += [Names(name, inventory, table, aliases) for name, table in phone_sets().items()]
    return min(choices, key=lambda names: names.misses(counts))


def names_of_unspaced(texts: list[str], inventory: Inventory, notation: str, aliases: Table) -> Names:
    """IPA, unless it cannot read some of the texts and a bundled set can read more."""
    usual = Names(notation, inventory, aliases=aliases)

    def misses(names: Names) -> int:
        own = cutting_inventory(names)
        known = set("".join(names.table)) | set("ˈˌ #+.") if names.table else None
        return sum(not _can_split(text, own, notation) or bool(known and set(text) - known) for text in texts)

    if notation != "ipa" or not misses(usual):
        return usual
    others = (Names(name, inventory, table, aliases) for name, table in phone_sets().items())
    return min([usual, *(names for names in others if names.unspaced())], key=misses)


def cutting_inventory(names: Names) -> Inventory:
    inventory, own = names.inventory, names.unspaced()
    return inventory.changed(symbols=inventory.symbols | own, open=inventory.open) if own else inventory


def _can_split(text: str, inventory: Inventory, notation: str) -> bool:
    try:
        inventory.split(text.replace("(", "").replace(")", ""), notation)
    except FstcError:
        return False
    return True


@once
def phone_sets() -> dict[str, Table]:
    """The bundled inventories that have names of their own."""

    def make() -> tuple[dict[str, Table], dict[str, np.ndarray]]:
        tables = {name: read_names(INVENTORIES / f"{name}.yaml") for name in bundled(INVENTORIES)}
        return {name: table for name, table in tables.items() if any([n] != s for n, s in table.items())}, {}

    key = cache.digest("phone sets", cache.code_digest("dictionaries", "phones"), *bundled(INVENTORIES))
    return dict(cache.made(key, make).value)


def read_names(path: Path) -> Table:
    """Those of an inventory file. Of two phones with one name, the name is the first."""
    inventory, file, document = read_inventory(path)
    table: Table = {}
    if isinstance(file.names, dict):
        for phone in inventory.phones:
            table.setdefault(file.names.get(phone, phone), [phone])
    for name, text in file.aliases.items():
        with located(document.place("aliases", name)):
            if not text.split():
                raise FstcError(f"the symbol {shortened(name)!r} has no sound; give its IPA, or {SILENT} for none")
            table[name] = [inventory.phone(sound).symbol for sound in text.split() if sound != SILENT]
    return table
