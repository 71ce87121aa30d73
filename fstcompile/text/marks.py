"""Marks the words of running text that rules treat apart, such as those with weak forms or liaison."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fstcompile.lexicon.entries import folded
from fstcompile.text.languages import language_data
from fstcompile.text.words import Word

#: How a mark's symbol begins. It is a silent spelling, so only a rule that names it sees it.
MARK = "∅<+"
_LISTS = ("words", "but", "before", "not_before", "not_after")


class _Words(NamedTuple):
    """A list such as `the -ed h-`: whole words, endings and beginnings."""

    whole: frozenset[str]
    endings: tuple[str, ...]
    beginnings: tuple[str, ...]

    @staticmethod
    def of(text: str) -> "_Words":
        items = folded(text).split()
        endings, beginnings = (i[1:] for i in items if i[0] == "-"), (i[:-1] for i in items if i[-1] == "-")
        return _Words(frozenset(items), tuple(endings), tuple(beginnings))

    def has(self, word: str) -> bool:
        return word in self.whole or word.endswith(self.endings) or word.startswith(self.beginnings)


class _Case(NamedTuple):
    symbol: str
    at_end: bool
    hyphen: bool
    final: bool
    words: _Words
    but: _Words
    before: _Words
    not_before: _Words
    not_after: _Words

    def holds(self, previous: str, following: str, after: str) -> bool:
        if self.final == bool(following):
            return False
        if self.not_after.has(previous) or self.not_before.has(following) or (self.hyphen and after != "-"):
            return False
        return not self.before.whole or self.before.has(following)


class Marks:
    def __init__(self, language: Path | None) -> None:
        self._cases = [
            _Case(
                f"{MARK}{name}>",
                case["at_end"],
                case["hyphen"],
                case["final"],
                *(_Words.of(case[key]) for key in _LISTS),
            )
            for name, cases in (language_data(language, "marks.yaml", _read) or {}).items()
            for case in cases
        ]

    def cases(self, word: str) -> list[_Case]:
        """Those that may mark a word. Most words have none."""
        word = folded(word)
        return [case for case in self._cases if case.words.has(word) and not case.but.has(word)]

    @staticmethod
    def of(cases: list[_Case], words: Sequence[Word], at: int) -> str:
        """The marks of `words[at]`, which has these cases, as `Usage.marks`. Its neighbours are those in its phrase."""
        previous = folded(words[at - 1].text) if at and not words[at - 1].pause else ""
        following = "" if words[at].pause else folded(words[at + 1].text)
        held = {case.symbol: case.at_end for case in cases if case.holds(previous, following, words[at].after)}
        return "|".join(" ".join(mark for mark in held if held[mark] == at_end) for at_end in (False, True)) * bool(
            held
        )


def _read(path: Path) -> dict[str, Any]:
    from fstcompile.io.documents import read_document
    from fstcompile.text.marks_schema import MarksFile

    file = read_document(path).validated(MarksFile)
    marks: dict[str, Any] = file.model_dump()["marks"]
    for name, case in ((name, case) for name, cases in marks.items() for case in cases):
        case["at_end"] = name in file.at_end.split()
        case |= {key: " ".join(file.lists.get(item, item) for item in case[key].split()) for key in _LISTS}
    return marks
