"""The phones that a neural model tells apart, as the columns of its output."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.speech.model import is_segment, mapping_into

BLANK = 0

Form = tuple[str, ...]


class Units:
    """Column 0 is the blank, and column `i` is `names[i]`. Units have no stress; phones with one name are one unit."""

    def __init__(self, phone_set: PhoneSet) -> None:
        phones = [phone for phone in phone_set.inventory.with_stress() if not split_stress(phone)[0]]
        self.phone_set = replace(phone_set, names={p: phone_set.written(p) for p in phones}, stressed=False)
        self.names = ["", *dict.fromkeys(self.phone_set.names.values())]
        self._columns = {phone: self.names.index(name) for phone, name in self.phone_set.names.items()}

    def __len__(self) -> int:
        return len(self.names)

    def column(self, phone: str) -> int:
        return self._columns.get(split_stress(phone)[1], BLANK)

    def fields(self) -> dict[str, Any]:
        """As JSON values."""
        return {"inventory": self.phone_set.inventory.fields(), "names": self.phone_set.names}

    @staticmethod
    def of_fields(fields: dict[str, Any]) -> "Units":
        return Units(PhoneSet("the model", Inventory(**fields["inventory"]), fields["names"]))


class Hearing:
    """How the `symbols` of a grammar or a lexicon are heard as units: by the ordinary mapping, a phone at a time."""

    def __init__(self, units: Units, inventory: Inventory, symbols: Iterable[str]) -> None:
        own = [symbol for symbol in dict.fromkeys(symbols) if is_phone(symbol)]
        mapping = mapping_into(units.phone_set, inventory, own)
        self.inventory, self._units = inventory, units
        self.columns: dict[str, tuple[int, ...]] = {}
        """For each symbol that is a segment. One that the model cannot hear has none."""
        for symbol in own:
            if is_segment(symbol, inventory):
                image = mapping.images.get(inventory.phone(symbol).symbol, ())
                self.columns[symbol] = tuple(filter(None, map(units.column, image)))

    def sound(self, phone: str) -> tuple[int, ...]:
        """The columns of one of the symbols, or of one of the model's own phones."""
        return self.columns[phone] if phone in self.columns else (self._units.column(phone),)

    def of(self, form: Iterable[str]) -> list[int]:
        return [column for phone in form for column in self.sound(phone)]

    def phone(self, column: int, replaced: str = "") -> str:
        """The phone to write for a unit that no form explains. A vowel keeps the stress of the one that it replaced."""
        own, stress = self._units.phone_set, split_stress(replaced)[0]
        phones = [own.inventory.phone(phone) for phone in own.names if self._units.column(phone) == column]
        phone = min(phones, key=lambda phone: phone.has("reduced") == bool(stress))
        return (phone.stressed(stress) if phone.syllabic else phone).symbol
