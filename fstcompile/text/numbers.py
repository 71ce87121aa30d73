"""Spells numbers by a language's rules.

A style, such as `cardinal`, has a rule for each base, and a number takes the rule of the greatest base that it
reaches. The number is divided by the base's power of ten, and the rule says the `{count}` and the `{rest}`, each by
a style again: 342 is `{count} hundred {rest}`, with 3 and 42.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, starmap
from typing import Any

from fstcompile.errors import FstcError

SLOT = re.compile(r"\{([a-z][a-z_]*\d?)((?::[\w-]+)*)\}")
"""`{name}` or `{name:style}`, in any template."""
CARDINAL = "cardinal"
MAX_DIGITS = 15
"""A longer number is read digit by digit."""

_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_NOT_DIGITS = re.compile(r"\D")
_REMEMBERED = 4096


def styles_of(slot: re.Match[str]) -> list[str]:
    return slot[2].split(":")[1:]


class Numbers:
    def __init__(self, data: dict[str, Any]) -> None:
        self._rules = {style: sorted(starmap(number_rule, rules.items())) for style, rules in data["numbers"].items()}
        self._endings: dict[str, dict[str, str]] = data["endings"]
        self._decimals: dict[str, Any] = data["decimals"]
        self.spell = lru_cache(_REMEMBERED)(self._spell)

    def read(self, typed: str, styles: Sequence[str] = ()) -> str:
        """`1,200.5` -> `one thousand two hundred point five`. `typed` may also be a Roman numeral."""
        styles = styles or [CARDINAL]
        if typed and not typed.strip("".join(_ROMAN)):
            return self.spell(_roman(typed), *styles)
        whole, _, fraction = typed.translate(_RAISED).partition(self._decimals["mark"])
        whole, fraction = _NOT_DIGITS.sub("", whole), _NOT_DIGITS.sub("", fraction)
        if fraction:
            as_number = len(fraction) <= self._decimals["as_number"] and fraction[0] != "0"
            return f"{self.read(whole)} {self._decimals['say']} {(self.read if as_number else self.digits)(fraction)}"
        return self.spell(int(whole), *styles) if 0 < len(whole) <= MAX_DIGITS else self.digits(whole)

    def digits(self, typed: str) -> str:
        """`007` -> `zero zero seven`."""
        return " ".join(self.spell(int(digit), CARDINAL) for digit in typed if digit.isdecimal())

    def _spell(self, number: int, style: str, *endings: str) -> str:
        rules = self._rules[style]
        _, divisor, round_form, form = rules[bisect_right(rules, number, key=lambda rule: rule[0]) - 1]
        count, rest = divmod(number, divisor)
        parts = {"count": count, "rest": rest, "whole": number}

        def part(slot: re.Match[str]) -> str:
            if slot[1] == "rest" and not rest:
                return ""
            return self.spell(parts[slot[1]], *(styles_of(slot) or [style]))

        said = SLOT.sub(part, form if rest else round_form).strip(" +-")
        for name in endings:
            said = _with_ending(said, self._endings[name])
        return said


def number_rule(key: str, forms: str) -> tuple[int, int, str, str]:
    """The base, the divisor, and the forms without and with a rest."""
    base, _, divisor = key.partition("/")
    round_form, _, form = forms.partition("|")
    if not (base + divisor).isdecimal() or not base or len(base + divisor) > 2 * MAX_DIGITS or not int(divisor or 1):
        raise FstcError(f"{key!r} is not a base, such as 100, or a base and its divisor, such as 80/20")
    return int(base), int(divisor or 10 ** (len(base) - 1)), round_form, form or round_form


def _with_ending(said: str, endings: dict[str, str]) -> str:
    old = max((old for old in endings if said.endswith(old)), key=len, default="")
    return said.removesuffix(old) + endings.get(old, "")


def _roman(numeral: str) -> int:
    values = [*map(_ROMAN.__getitem__, numeral), 0]
    return sum(-value if value < following else value for value, following in pairwise(values))
