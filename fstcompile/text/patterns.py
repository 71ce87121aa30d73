"""A language's patterns: what is typed, where it stands, and what is said for it."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from fstcompile.errors import FstcError, unknown
from fstcompile.text.numbers import SLOT, Numbers, styles_of

MAX_MATCH = 200
"""How far a pattern sees ahead, in characters. With `LOOK_BACK`, it keeps the work linear in the text."""
LOOK_BACK = 32
LETTERS, DIGITS, PLURAL = "letters", "digits", "plural"

_LETTER = r"[^\W\d_²³¹⁰⁴-⁹¼-¾⅐-⅞]"
_INSIDE_NO_RUN = rf"(?!(?<=\d)\d)(?!(?<={_LETTER}){_LETTER})"
_FIRST_RUN = re.compile(rf"{_LETTER}*")
_SYNTAX = ".()[]{}*+?|^$\\"
_REMEMBERED = 1024
_MAX_EXPRESSION = 100_000


class Said(NamedTuple):
    words: str
    end: int
    may_end_sentence: bool = True


class Pattern:
    """Its expressions are compiled when they are first needed, since most texts need few of them."""

    def __init__(self, rule: dict[str, str], patterns: "Patterns", leads_in: bool = False) -> None:
        self.rule, self.say, self.leads_in = rule, rule["say"], leads_in
        self._expand = patterns.expand

    @cached_property
    def expression(self) -> str:
        return self._expand(self.rule["match"], capture=True)

    @cached_property
    def match(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self.expression}){_INSIDE_NO_RUN}(?={self._expand(self.rule['before'])})")

    @cached_property
    def after(self) -> re.Pattern[str] | None:
        return re.compile(rf"(?:{self._expand(self.rule['after'])})\Z") if self.rule["after"] else None


class Patterns:
    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self.numbers = Numbers(data)
        self._tables = {
            name: {key: value for keys, value in table.items() for key in keys.split(", ")}
            for name, table in data["tables"].items()
        }
        self.starting = {kind: [Pattern(rule, self) for rule in rules] for kind, rules in data["patterns"].items()}
        self.at_symbol = lru_cache(_REMEMBERED)(self._at_symbol)
        self._abbreviations: dict[str, list[tuple[str, dict[str, str], bool]]] = {}
        self._made: dict[str, list[Pattern]] = {}
        self.triggers: set[str] = set()
        """How each abbreviation starts, up to its first space."""
        for section in ("lead_ins", "abbreviations"):
            for keys, rules in data[section].items():
                for key in _spellings(keys):
                    self.triggers.add(key.partition(" ")[0])
                    known = self._abbreviations.setdefault(first_run(key), [])
                    known += [(key, rule, section == "lead_ins") for rule in rules]

    def _at_symbol(self, symbol: str) -> list[Pattern]:
        """The patterns whose `match` spells out a symbol. Most punctuation is thus spared nearly all of them."""
        plain = re.escape(symbol)
        spelled_out = re.compile(rf"\\{plain}|(?<!\\)\[[^][]*{plain}" if symbol in _SYNTAX else plain)
        return [pattern for pattern in self.starting["symbol"] if spelled_out.search(pattern.expression)]

    @cached_property
    def _singular(self) -> re.Pattern[str]:
        return re.compile(self.expand(self._data["singular"]))

    def expand(self, expression: str, capture: bool = False, inside: tuple[str, ...] = ()) -> str:
        """The expression with each `{name}` replaced by that field's expression, or by that table's keys."""

        def field(slot: re.Match[str]) -> str:
            name = slot[1].rstrip("0123456789")
            if name in inside:
                raise FstcError(f"the field {name!r} contains itself")
            if name in self._tables:
                body = "|".join(map(re.escape, sorted(self._tables[name], key=len, reverse=True)))
            elif name in self._data["fields"]:
                body = self.expand(self._data["fields"][name], inside=(*inside, name))
            else:
                raise unknown("field", name, [*self._data["fields"], *self._tables])
            return f"(?P<{slot[1]}>{body})" if capture else f"(?:{body})"

        expanded = SLOT.sub(field, expression)
        if len(expanded) > _MAX_EXPRESSION:
            raise FstcError(f"with its fields written out, this passes the limit of {_MAX_EXPRESSION:,} characters")
        return expanded

    def abbreviations(self, run: str) -> list[Pattern]:
        """The patterns of the abbreviations that start with a run of letters, the longest first."""
        if run not in self._abbreviations:
            return []
        if run not in self._made:
            self._made[run] = [
                Pattern({**rule, "match": re.escape(key).replace(r"\.\ ", r"\. ?")}, self, leads_in)
                for key, rule, leads_in in sorted(self._abbreviations[run], key=lambda entry: -len(entry[0]))
            ]
        return self._made[run]

    def first(self, patterns: Iterable[Pattern], text: str, at: int) -> Said | None:
        """What is said by the first of the patterns that fits at a place."""
        horizon = at + MAX_MATCH
        for pattern in patterns:
            found = pattern.match.match(text, at, horizon)
            if found and found.end() > at and (not pattern.after or pattern.after.search(text, at - LOOK_BACK, at)):
                return Said(self._filled(pattern.say, found), found.end(), not pattern.leads_in)
        return None

    def spelled(self, letters: str) -> str:
        """`USA` -> `u s [a](letter)`."""
        return " ".join(self._data["letters"].get(letter, letter) for letter in letters.lower() if letter.isalpha())

    def is_table(self, field: str) -> bool:
        return field.rstrip("0123456789") in self._tables

    def _filled(self, template: str, found: re.Match[str]) -> str:
        return SLOT.sub(lambda slot: self._value(slot[1], styles_of(slot), found), template)

    def _value(self, field: str, styles: list[str], found: re.Match[str]) -> str:
        typed = found[field]
        if not typed:
            return ""
        if styles == [LETTERS]:
            return self.spelled(typed)
        if styles == [DIGITS]:
            return self.numbers.digits(typed)
        partner = styles[0] if styles and styles[0] in found.re.groupindex else ""
        if self.is_table(field):
            singular, plural, _ = self._entry(field, found)
            many = not self._singular.fullmatch(found[partner] or "") if partner else bool(styles)
            return plural if many else singular
        if self.is_table(partner):
            return self.numbers.read(typed, self._entry(partner, found)[2].split())
        return self.numbers.read(typed, styles) if styles or typed[-1].isdigit() else typed

    def _entry(self, field: str, found: re.Match[str]) -> tuple[str, str, str]:
        return entry_parts(self._tables[field.rstrip("0123456789")].get(found[field], ""))


def entry_parts(entry: str) -> tuple[str, str, str]:
    """A table's `singular | plural | style of its number`, of which the last two may be left out."""
    singular, plural, style, *_ = [*map(str.strip, entry.split("|")), "", ""]
    return singular, plural or singular, style


def first_run(text: str, at: int = 0) -> str:
    """The letters that start at a place."""
    found = _FIRST_RUN.match(text, at, at + MAX_MATCH)
    return found[0] if found else ""


def _spellings(keys: str) -> list[str]:
    """An abbreviation with a full stop may start a sentence, or be in capitals, unless it would then be an initial."""
    spellings = keys.split(", ")
    for key in keys.split(", "):
        if key.endswith(".") and len(key) > 2:
            spellings += [key[:1].upper() + key[1:], key.upper()]
    return list(dict.fromkeys(spellings))
