"""Carries stress from the vowels that a rewrite replaces to those that it writes."""

from collections.abc import Sequence

from fstcompile.notation import syntax
from fstcompile.notation.syntax import Pattern, Symbol
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import Phone, split_stress


def carried_over(
    replaced: Sequence[Phone], symbols: list[str], takers: Sequence[int], target: Pattern, inventory: Inventory
) -> list[str]:
    """`symbols`, in which the vowels at `takers` get the stress of the `replaced` vowels, in order."""
    old = [phone.symbol for phone in replaced if phone.syllabic]
    if not any(split_stress(symbol)[0] for symbol in old):
        return symbols
    new = [at for at in takers if getattr(inventory.find(symbols[at]), "syllabic", False)]
    for index, symbol in enumerate(old if new else ()):
        stress, bare = split_stress(symbol)
        unchanged = [at for at in new if symbols[at] == bare] if len(old) != len(new) else []
        at = unchanged[0] if unchanged else new[min(index, len(new) - 1)]
        if symbols[at] == bare and Symbol(symbol) in syntax.walk(target):
            continue  # `ˌa -> a` can only mean that the stress goes
        if stress and not symbols[at].startswith("ˈ"):
            symbols[at] = stress + split_stress(symbols[at])[1]
    return symbols
