"""The bundled table of what usually stands in for a phone, and of the phones that accents make it from."""

from collections.abc import Container
from functools import cache

from fstcompile.io.files import GRAMMARS
from fstcompile.io.tables import read_table
from fstcompile.phones.inventory import IPA

#: A phone, with a stress mark if the row holds only under that stress, and the phones that take its place.
Substitutes = dict[str, tuple[str, ...]]

CUSTOMARY = GRAMMARS / "substitutes.tsv"


def customary(target: Container[str]) -> Substitutes:
    """What speakers and lexicon writers usually put for each phone: the first choice that `target` has all of."""
    rows = _bundled("substitutes").items()
    return {phone: choice for phone, choices in rows for choice in choices[::-1] if all(p in target for p in choice)}


def origins_of(symbol: str) -> tuple[str, ...]:
    """The phones that accents make this one from and that it goes back to in a set that lacks it."""
    return _bundled("origins").get(symbol, [()])[0]


@cache
def _bundled(column: str) -> dict[str, list[tuple[str, ...]]]:
    table = read_table(CUSTOMARY, ("phone", column))
    choices = ([tuple(choice.replace("∅", "").split()) for choice in cell.split(",")] for cell in table[column])
    return {IPA.phone(phone).symbol: own for phone, own in zip(table["phone"], choices, strict=True)}
