"""What each character is to a reader, in any script, and text with one spelling for each of them."""

import re
import unicodedata
from collections.abc import Callable

# The shapes of characters. Expressions run over shapes, since `re` knows neither case nor vowel signs in all scripts.
SMALL, CAPITAL, DIGIT, SPACE, SYMBOL, PAUSE, QUIET = "aA0 $,_"
PUNCTUATION = PAUSE + QUIET + ".'-"
"""The shapes of punctuation. A full stop, an apostrophe and a hyphen are their own shapes."""

_SAID = "%‰‱&#@*§¶†‡\\′″٪"  # punctuation to Unicode, but a reader says them
_UNSAID = '"/_`·‧・„‚「」『』〝〞་'
_SAME = {**dict.fromkeys("’‘ʼ‛´", "'"), **dict.fromkeys("‐‑﹣", "-"), "⁄": "/"}
_MAX_MARKS = 30  # on one letter; Unicode's own bound, past which composing them takes quadratic time
_REMEMBERED = 20_000


class _Table(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self.rule = rule

    def __missing__(self, code: int) -> str:
        if len(self) > _REMEMBERED:
            self.clear()
        self[code] = value = self.rule(chr(code))
        return value


def _shape(character: str) -> str:
    category = unicodedata.category(character)
    if character in ".'-":
        return character
    if character.isspace():
        return SPACE
    if category[0] in "LM":
        return CAPITAL if category == "Lu" else SMALL
    if category == "Nd":
        return DIGIT
    if character in _UNSAID or category in ("Pi", "Pf", "Pc"):
        return QUIET
    return PAUSE if category[0] == "P" and character not in _SAID else SYMBOL


def _usual(character: str) -> str:
    if character in _SAME:
        return _SAME[character]
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""
    if unicodedata.decomposition(character).startswith(("<wide>", "<sub>")) or character in "ﬀﬁﬂﬃﬄﬅﬆ":
        return unicodedata.normalize("NFKC", character)
    return unicodedata.normalize("NFKC", character) if "Ⅰ" <= character <= "Ⅿ" else character


_SHAPES, _USUAL = _Table(_shape), _Table(_usual)
_WIDTHS = _Table(lambda character: str(min(len(_usual(character)), 2)))
_CLUSTERS = _Table(lambda c: "m" if unicodedata.category(c)[0] == "M" or "\u1160" <= c <= "\u11ff" else "b")
_CLUSTER = re.compile(f".m{{0,{_MAX_MARKS}}}")


def shapes_of(text: str) -> str:
    """`Dr. 5%` -> `Aa. 0$`."""
    return text.translate(_SHAPES)


def normalised(text: str) -> tuple[str, list[tuple[int, int]] | None]:
    """The text composed, with plain apostrophes, hyphens, spaces and digits, and nothing invisible.

    If that moved any character, the second value has the span in `text` of each character of the first.
    """
    if text.isascii():
        return text, None
    usual = text.translate(_USUAL)
    if not text.translate(_WIDTHS).strip("1") and unicodedata.is_normalized("NFC", usual):
        return usual, None
    parts: list[str] = []
    spans: list[tuple[int, int]] = []
    for cluster in _CLUSTER.finditer(text.translate(_CLUSTERS)):
        parts.append(unicodedata.normalize("NFC", text[cluster.start() : cluster.end()].translate(_USUAL)))
        spans += [cluster.span()] * len(parts[-1])
    return "".join(parts), spans


def without_accents(letter: str) -> str:
    """`é` -> `e`. Outside the Latin script a mark makes another letter, so it stays."""
    base = "".join(part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part))
    return base if base.isascii() and base.isalpha() else letter
