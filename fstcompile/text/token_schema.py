"""The keys of a language's `text.yaml`, and the checks that need the whole file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from fstcompile.errors import FstcError, located, unknown
from fstcompile.io.documents import Document, read_document
from fstcompile.text.numbers import CARDINAL, SLOT, number_rule, styles_of
from fstcompile.text.patterns import DIGITS, LETTERS, PLURAL, Pattern, Patterns, entry_parts, first_run

_NOTHING = "(?!)"
Words = Annotated[str, Field(min_length=1)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Placed(_Strict):
    after: str = Field(default="", description="An expression for the text that this must come after.")
    before: str = Field(default="", description="An expression for the text that this must come before.")


class Expansion(_Placed):
    say: Words = Field(description="The words. A comma among them is a pause.")


class Rule(_Placed):
    say: str = Field(description="The words, with `{field}` or `{field:style}` for each part; empty for silence.")
    match: str = Field(min_length=1, description="An expression for what is typed, with `{field}` for each part.")


def _listed(value: Any) -> Any:
    return [
        {"say": item} if isinstance(item, str) else item for item in (value if isinstance(value, list) else [value])
    ]


Expansions = Annotated[list[Expansion], BeforeValidator(_listed)]


class Rules(_Strict):
    digit: list[Rule] = Field(default=[], description="Those that start at a digit.")
    capital: list[Rule] = Field(default=[], description="Those that start at a lone capital, or at two capitals.")
    symbol: list[Rule] = Field(default=[], description="Those that start at a symbol or a punctuation mark.")


class Decimals(_Strict):
    mark: str = Field(default=".", min_length=1, max_length=1, description="What stands before the decimals.")
    say: str = Field(default="", description="Its name.")
    as_number: int = Field(default=0, ge=0, description="Up to this many decimals are read as one number.")


class Capitals(_Strict):
    spelled: str = Field(
        default=_NOTHING, description="Capitals that are spelled out though the lexicon has such a word."
    )
    pronounceable: str = Field(
        default=".*", description="Capitals that are said as a word though the lexicon lacks it."
    )
    vowels: str = Field(
        default="", description="In a text in capitals, an unknown word with none of these is spelled out."
    )
    endings: dict[str, str] = Field(
        default={}, description="What may follow an initialism, and how its last word takes it."
    )


class Addresses(_Strict):
    domains: str = Field(default=_NOTHING, description="The last parts of a name that make it an address.")
    symbols: dict[str, Words] = Field(default={}, description="The name of each symbol in an address.")


class TextFile(_Strict):
    format: int = Field(default=1, ge=1, le=1, description="The version of the file format.")
    description: str = Field(default="", description="One line on what this is.")
    own_letters: str = Field(default="", description="Accented letters that are never taken for plain ones.")
    plain_letters: dict[str, str] = Field(
        default={}, description="Plain spellings of letters that have no accent to lose."
    )
    letters: dict[str, Words] = Field(
        default={}, description="Names of letters, where the lexicon's entry is not the name."
    )
    pronunciations: dict[str, str] = Field(
        default={}, description="Phones for words of this file that a lexicon lacks."
    )
    elisions: list[str] = Field(default=[], description="Words that end in an apostrophe and lean on the next one.")
    sentence_starts: str = Field(
        default=_NOTHING, description="Words before which an abbreviation's full stop is a pause."
    )
    capitals: Capitals = Capitals()
    addresses: Addresses = Addresses()
    numbers: dict[str, dict[str, str]] = Field(
        default={}, description="Styles of spelling, each with a rule for each base."
    )
    endings: dict[str, dict[str, str]] = Field(default={}, description="Changes to the end of a spelled number.")
    decimals: Decimals = Decimals()
    singular: str = Field(default="1", description="The numbers, as typed, that take a singular.")
    fields: dict[str, str] = Field(default={}, description="Named expressions.")
    tables: dict[str, dict[str, Words]] = Field(
        default={}, description="Named lists of what is typed, with what is said."
    )
    patterns: Rules = Rules()
    symbols: dict[str, Words] = Field(default={}, description="The name of each symbol, for where no pattern fits.")
    lead_ins: dict[str, Expansions] = Field(default={}, description="Abbreviations that never end a sentence.")
    clipped: dict[str, str] = Field(default={}, description="Abbreviations that end a longer word: `str.: straße`.")
    abbreviations: dict[str, Expansions] = Field(default={}, description="Abbreviations that may end a sentence.")


def read_text_file(path: Path) -> dict[str, Any]:
    """The file as plain values, with every key present and every expression and template checked."""
    document = read_document(path)
    data = document.validated(TextFile).model_dump()
    _check_bases(document, data)
    patterns = Patterns(data)
    _check_numbers(document, data, patterns)
    _check_expressions(document, data, patterns)
    _check_abbreviations(document, data, patterns)
    for name, table in data["tables"].items():
        for key, entry in table.items():
            with _at(document, "tables", name, key):
                _check_styles(entry_parts(entry)[2].split(), data)
    for kind, rules in data["patterns"].items():
        for index, rule in enumerate(rules):
            with _at(document, "patterns", kind, index):
                _check_pattern(Pattern(rule, patterns), data, patterns)
    return data


@contextmanager
def _at(document: Document, *key: str | int) -> Iterator[None]:
    with located(document.place(*key)):
        try:
            yield
        except (re.error, OverflowError) as error:
            raise FstcError(f"not a regular expression: {getattr(error, 'msg', error)}") from None
        except RecursionError:
            raise FstcError("this rule leads back to itself, so it never ends") from None


def _check_styles(styles: list[str], data: dict[str, Any]) -> None:
    for index, style in enumerate(styles):
        kind, names = ("ending", data["endings"]) if index else ("number style", data["numbers"])
        if style not in names:
            raise unknown(kind, style, names)


def _check_bases(document: Document, data: dict[str, Any]) -> None:
    for style, rules in data["numbers"].items():
        with _at(document, "numbers", style):
            _check_styles([CARDINAL], data)
            if "0" not in rules:
                raise FstcError(f"the style {style!r} needs a rule for 0")
        for base, form in rules.items():
            with _at(document, "numbers", style, base):
                number_rule(base, form)
                for slot in SLOT.finditer(form):
                    if slot[1] not in ("count", "rest", "whole"):
                        raise unknown("part", slot[1], ["count", "rest", "whole"])
                    _check_styles(styles_of(slot), data)


def _check_numbers(document: Document, data: dict[str, Any], patterns: Patterns) -> None:
    for style, rules in data["numbers"].items():
        for base, form in rules.items():
            with _at(document, "numbers", style, base):
                least = number_rule(base, form)[0]
                for number in (least, least + 1):
                    patterns.numbers.spell(number, style)


def _check_expressions(document: Document, data: dict[str, Any], patterns: Patterns) -> None:
    keys = [("fields", name) for name in data["fields"]]
    keys += [("capitals", "spelled"), ("capitals", "pronounceable"), ("addresses", "domains")]
    for key in [*keys, ("sentence_starts",), ("singular",)]:
        with _at(document, *key):
            re.compile(f"(?:{patterns.expand(data[key[0]][key[1]] if key[1:] else data[key[0]])})")


def _check_abbreviations(document: Document, data: dict[str, Any], patterns: Patterns) -> None:
    for section in ("lead_ins", "abbreviations"):
        for keys, rules in data[section].items():
            with _at(document, section, keys):
                if not all(map(first_run, keys.split(", "))):
                    raise FstcError("an abbreviation starts with a letter; put anything else in symbols or patterns")
                for rule in rules:
                    _check_pattern(Pattern({**rule, "match": "."}, patterns), data, patterns)


def _check_pattern(pattern: Pattern, data: dict[str, Any], patterns: Patterns) -> None:
    fields, _ = pattern.match.groupindex, pattern.after
    for slot in SLOT.finditer(pattern.say):
        styles = styles_of(slot)
        if slot[1] not in fields:
            raise FstcError(f"{slot[0]} is said, but match has no {{{slot[1]}}}")
        if patterns.is_table(slot[1]):
            if styles and styles[0] not in (*fields, PLURAL, LETTERS):
                raise unknown("field", styles[0], [*fields, PLURAL])
        elif styles != [LETTERS]:
            agrees = styles and styles[0] in fields and patterns.is_table(styles[0])
            _check_styles([CARDINAL] if agrees or styles in ([], [DIGITS]) else styles, data)
