"""Parses the TextGrids that Praat saves as text: long, short and chronological.

All three are one stream of numbers, strings and flags. What stands between those is a comment.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fstcompile.errors import FstcError, Place, shortened

_VALUE = re.compile(
    r'"(?P<string>[^"]*+(?:""[^"]*+)*+)"'
    r"|<(?P<flag>exists|absent)>"
    r"|(?<![^\s=])(?P<number>[-+]?\.?\d\S*)"
    r'|(?P<unclosed>")|!.*|\[[^\]\n]*\]'
)
_CHRONOLOGICAL = "Praat chronological TextGrid text file"
_START = re.compile(rf'\s*(File type = )?"(ooTextFile[^"]*"\s+(Object class = )?"TextGrid"|{_CHRONOLOGICAL}")')
_INTERVALS, _POINTS = "IntervalTier", "TextTier"


class Interval(NamedTuple):
    start: float
    end: float
    label: str
    line: int


class Tier(NamedTuple):
    name: str
    has_intervals: bool
    entries: list[Interval]
    """A point is an interval of no length."""


def parse_tiers(text: str, source: str) -> list[Tier]:
    if not (start := _START.match(text)):
        raise FstcError("not a TextGrid that Praat saved as text", Place(source))
    values = _Values(text, start.end(), source)
    values.number(), values.number()
    tiers = _chronological(values) if _CHRONOLOGICAL in start[0] else _tier_by_tier(values)
    if values.ahead:
        raise FstcError("the TextGrid goes on after its last tier; a size in it is too small", values.place)
    return tiers


def _tier_by_tier(values: "_Values") -> list[Tier]:
    tiers = []
    for _ in range(values.count() if values.take("flag") == "exists" else 0):
        tiers.append(tier := _tier(values))
        tier.entries.extend(_entry(values, tier) for _ in range(values.count()))
    return tiers


def _chronological(values: "_Values") -> list[Tier]:
    tiers = [_tier(values) for _ in range(values.count())]
    while values.ahead:
        if not 1 <= (number := values.count()) <= len(tiers):
            raise FstcError(f"the TextGrid has no tier {number}", values.place)
        tiers[number - 1].entries.append(_entry(values, tiers[number - 1]))
    return tiers


def _tier(values: "_Values") -> Tier:
    if (kind := values.take("string")) not in (_INTERVALS, _POINTS):
        raise FstcError(f"a tier is an {_INTERVALS} or a {_POINTS}, not {shortened(kind)!r}", values.place)
    name = values.take("string")
    values.number(), values.number()
    return Tier(name, kind == _INTERVALS, [])


def _entry(values: "_Values", tier: Tier) -> Interval:
    start = values.number()
    end = values.number() if tier.has_intervals else start
    if end < start:
        raise FstcError("the interval ends before it starts", values.place)
    label = values.take("string").replace('""', '"')
    return Interval(start, end, " ".join(label.split()), values.line)


class _Values:
    def __init__(self, text: str, start: int, source: str) -> None:
        self.text, self.source, self.position, self.line = text, source, 0, 1
        self.matches: Iterator[re.Match[str]] = (match for match in _VALUE.finditer(text, start) if match.lastgroup)
        self.ahead = next(self.matches, None)

    @property
    def place(self) -> Place:
        return Place(self.source, self.line)

    def take(self, kind: str) -> str:
        match, self.ahead = self.ahead, next(self.matches, None)
        if match is None or match.lastgroup == "unclosed":
            raise FstcError("the TextGrid is cut short: it ends before its last tier does", self.place)
        self.line += self.text.count("\n", self.position, match.start())
        self.position = match.start()
        if match.lastgroup != kind:
            raise FstcError(f"the TextGrid needs a {kind} here, not {shortened(match[0])!r}", self.place)
        return match[kind]

    def number(self) -> float:
        text = self.take("number")
        try:
            return float(text)
        except ValueError:
            raise FstcError(f"{shortened(text)!r} is not a number with a decimal point", self.place) from None

    def count(self) -> int:
        if not (number := self.number()).is_integer() or number < 0:
            raise FstcError(f"a size must be a whole number, not {number:g}", self.place)
        return int(number)
