"""A phone set: an inventory, with the names by which some other tool knows its phones."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field

from fstcompile.errors import FstcError, located
from fstcompile.io.files import PathLike
from fstcompile.phones.alphabets import STRESS_DIGITS, write_phone
from fstcompile.phones.inventory import IPA, Inventory, inventory_path, read_inventory
from fstcompile.phones.phone import STRESSES
from fstcompile.phones.phone_map import PhoneMap
from fstcompile.phones.tones import as_pitches

_DIGITS = {mark: digit for digit, mark in STRESS_DIGITS.items()}


@dataclass(frozen=True)
class PhoneSet:
    name: str
    inventory: Inventory
    """If it is open, every phone belongs."""
    names: Mapping[str, str] = field(default_factory=dict)
    """By phone, with its stress. A phone that is not here is written as it is."""
    notation: str = "ipa"
    """What the names are: `ipa`, `arpabet`, `xsampa` or `other`."""
    stressed: bool = True
    substitutes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What this set is known to write for phones that it lacks."""
    reach: float | None = None
    """If given, a phone that costs more than this to replace cannot be written."""
    never_first: tuple[str, ...] = ()
    """Phones that are left out at the start of a word, as a glottal stop is where its symbol stands for t."""
    no_stand_ins: tuple[str, ...] = ()
    """Phones that take the place of no other, unless `substitutes` says so. This holds only with a `reach`."""
    borrowed: tuple[str, ...] = ()
    """Phones whose symbols a dictionary uses for others, as many use e for ɛ."""
    grammar: str = ""
    """The path of a user's grammar into its phones, to use in place of the one that would be worked out."""

    def written(self, symbol: str) -> str:
        return self.names.get(symbol, symbol)

    def means(self, phone: str) -> bool:
        """Whether the set has a symbol for just that phone."""
        return phone in self.inventory and phone not in self.borrowed

    def phone_map(self, source: Inventory) -> PhoneMap:
        shunned = () if self.reach is None else self.no_stand_ins
        return PhoneMap(source, self.inventory, tables={"custom": self.substitutes}, shunned=shunned)


Target = PathLike | Inventory | PhoneSet
#: Whatever phones a grammar writes, as it writes them.
UNMAPPED = PhoneSet("ipa", IPA)
#: The name, as a target, of the phones that the lexicon uses.
OWN_PHONES = "lexicon"


def load_target(source: Target) -> PhoneSet:
    """A phone set or, for `ipa`, the grammar's own phones."""
    return UNMAPPED if source == UNMAPPED.name and not os.path.isfile(UNMAPPED.name) else load_phone_set(source)


def load_phone_set(source: Target) -> PhoneSet:
    """A bundled inventory by name, or an inventory file with its `names` and `stress`."""
    if isinstance(source, PhoneSet):
        return source
    if isinstance(source, Inventory):
        return PhoneSet("inventory", source.as_units())
    path = inventory_path(source)
    inventory, file, document = read_inventory(path)
    inventory = inventory.as_units()
    if not inventory.phones:
        raise FstcError("the inventory lists no phones", document.place("phones"))
    with located(document.place("names")):
        if isinstance(file.names, str):
            bare = {phone: _in_notation(phone, file.names) for phone in inventory.phones}
        else:
            bare = {phone: phone for phone in inventory.phones} | _checked(file.names, inventory)
        for toned in map(inventory.phone, inventory.with_tones(inventory.phones, inventory.tones)):
            if isinstance(file.names, str):
                bare.setdefault(toned.symbol, _in_notation(toned.symbol, file.names))
            else:
                bare.setdefault(toned.symbol, bare[toned.plain.symbol] + as_pitches(toned.tone))
    notation = file.names if isinstance(file.names, str) else "other"
    names = {}
    for phone, name in bare.items():
        syllabic = inventory.phone(phone).syllabic
        for mark in STRESSES if syllabic else ("",):
            digit, binary = _DIGITS[mark] * syllabic, str(int(bool(mark))) * syllabic
            ways = {
                "marks": stress_mark(mark, notation) + name,
                "digits": name + digit,
                "binary": name + binary,
                "none": name,
            }
            names[mark + phone] = ways[file.stress]
    return PhoneSet(file.name or path.stem, inventory, names, notation, file.stress != "none")


def stress_mark(mark: str, notation: str) -> str:
    """As names in that notation have it."""
    return write_phone(mark + "a", notation).removesuffix("a") if notation == "xsampa" else mark


def _in_notation(phone: str, notation: str) -> str:
    name = write_phone(phone, notation)
    return name.rstrip("012") if notation == "arpabet" else name


def _checked(names: Mapping[str, str], inventory: Inventory) -> dict[str, str]:
    for phone, name in names.items():
        inventory.check(inventory.phone(phone).symbol)
        if name.split() != [name]:
            raise FstcError(f"the name of {phone!r} must be one word, not {name!r}")
    return {inventory.phone(phone).symbol: name for phone, name in names.items()}
