"""What each character is to a reader, in any script, and text with one spelling for each of them."""

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise

# The shapes of characters. Expressions run over shapes, since `re` knows neither case nor vowel signs in all scripts.
SMALL, CAPITAL, DIGIT, SPACE, SYMBOL, PAUSE, QUIET = "aA0 $,_"
PUNCTUATION = PAUSE + QUIET + ".'-"
"""The shapes of punctuation. A full stop, an apostrophe and a hyphen are their own shapes."""

_SAID = "%‰‱&#@*§¶†‡\\′″٪"  # punctuation to Unicode, but a reader says them
_UNSAID = '"/_`·‧・„‚「」『』〝〞་'
_SAME = {**dict.fromkeys("’‘ʼ‛´", "'"), **dict.fromkeys("‐‑﹣", "-"), "⁄": "/"}
_LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆ"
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
    is_variant = unicodedata.decomposition(character).startswith(("<wide>", "<sub>")) or character in _LIGATURES
    return unicodedata.normalize("NFKC" if is_variant or "Ⅰ" <= character <= "Ⅿ" else "NFC", character)


def _role(character: str) -> str:
    """`x` for what does not stay one character, `m` for what may join the one before, a space, or else `b`."""
    if len(_usual(character)) != 1:
        return "x"
    if unicodedata.category(character)[0] == "M" or "\u1160" <= character <= "\u11ff":
        return "m"
    return " " if character.isspace() else "b"


_SHAPES, _USUAL, _ROLES = _Table(_shape), _Table(_usual), _Table(_role)
_CHANGING = re.compile(f" {{2,}}|[bx]?m{{1,{_MAX_MARKS}}}|x")


def shapes_of(text: str) -> str:
    """`Dr. 5%` -> `Aa. 0$`."""
    return text.translate(_SHAPES)


def normalised(text: str) -> tuple[str, list[tuple[int, int]] | None]:
    """The text composed, with plain apostrophes, hyphens and digits, single spaces, and nothing invisible.

    If that moved any character, the second value has the span in `text` of each character of the first.
    """
    if text.isascii() and text.isprintable() and "  " not in text:
        return text, None
    roles = text.translate(_ROLES)
    if "x" not in roles and "  " not in roles and ("m" not in roles or unicodedata.is_normalized("NFC", text)):
        return text.translate(_USUAL), None
    parts: list[str] = []
    spans: list[tuple[int, int]] = []
    done = 0
    for start, end in [*map(re.Match.span, _CHANGING.finditer(roles)), (len(text), len(text))]:
        changed = " " if roles[start : start + 1] == " " else text[start:end].translate(_USUAL)
        parts += [text[done:start].translate(_USUAL), unicodedata.normalize("NFC", changed)]
        spans += pairwise(range(done, start + 1))
        spans += [(start, end)] * len(parts[-1])
        done = end
    return "".join(parts), spans


def without_accents(letter: str) -> str:
    """`é` -> `e`. Outside the Latin script a mark makes another letter, so it stays."""
    base = "".join(part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part))
    return base if base.isascii() and base.isalpha() else letter
