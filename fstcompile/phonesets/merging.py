"""Merges the inventories of several languages into the phone set of a multilingual recogniser."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fstcompile.errors import FstcError
from fstcompile.grammar.writer import write_grammar_file
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import Derived, protect, remembers_inputs
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phonesets.phone_sets import load_phone_set


class Coverage(NamedTuple):
    """How much of one language the others would train."""

    inventory: str
    phones: int
    shared: int
    """Its phones that another language has too. These collide: they are joined, or told apart by tags."""
    coverage: float
    only_here: str


@dataclass(frozen=True)
class MergedInventory(Derived):
    inventory: Inventory
    """Each language is a feature of its own, which its phones are plus for."""
    languages: dict[str, list[str]]
    """For each phone, the languages that have it."""
    coverage: list[Coverage]

    def summary(self) -> str:
        shared = sum(len(names) > 1 for names in self.languages.values())
        everywhere = sum(len(names) == len(self.coverage) for names in self.languages.values())
        return (
            f"{len(self.inventory.phones)} phones; of {len(self.languages)} different sounds, "
            f"{shared} are in several languages and {everywhere} in all"
        )

    def save(self, path: PathLike) -> None:
        protect(path, self.made_from)
        merged = self.inventory
        fields = {
            "description": f"The phones of {', '.join(row.inventory for row in self.coverage)}.",
            "phones": " ".join(merged.phones),
            "symbols": merged.symbols or None,
            "features": merged.features,
        }
        write_grammar_file(path, fields)


@remembers_inputs
def merge_inventories(sources: Sequence[PathLike | Inventory], *, tagged: bool = False) -> MergedInventory:
    """Join inventories into one.

    A phone that several languages have is one phone or, if `tagged`, one for each: `a@german`, `a@italian`.
    """
    sets = {re.sub(r"\W+", "", found.name): found.inventory for found in map(load_phone_set, sources)}
    if len(sets) < max(2, len(sources)):
        raise FstcError("name two or more inventories, each with a name of its own")
    declared: dict[str, str] = {}
    spellings: dict[str, str] = {}
    languages = defaultdict(list)
    for name, inventory in sets.items():
        for symbol, like in inventory.symbols.items():
            if declared.setdefault(symbol, like) != like:
                raise FstcError(f"{name} declares the symbol {symbol!r} in another way than an earlier inventory")
        for phone in inventory.phones:
            identity = phone if phone in inventory.symbols else IPA.phone(phone).symbol
            languages[spellings.setdefault(identity, phone)].append(name)
    members: dict[str, list[str]] = {name: [] for name in sets}
    symbols = {}
    for phone, names in languages.items():
        for name in names:
            symbol = f"{phone}@{name}" if tagged and len(names) > 1 else phone
            members[name].append(symbol)
            if symbol != phone or phone in declared:
                symbols[symbol] = declared.get(phone, phone)
    coverage = []
    for name, phones in members.items():
        alone = [phone for phone, names in languages.items() if names == [name]]
        shared = len(phones) - len(alone)
        coverage.append(Coverage(name, len(phones), shared, shared / len(phones), " ".join(alone)))
    features = {name: " ".join(phones) for name, phones in members.items()}
    merged = Inventory(" ".join(features.values()), symbols=symbols, features=features)
    return MergedInventory(merged, dict(languages), coverage)
