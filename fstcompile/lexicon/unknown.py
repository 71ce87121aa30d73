"""The error for a word that a lexicon lacks. Its message is worked out when it is read, so raising it is cheap."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from fstcompile.errors import FstcError, Place, shortened, suggestion
from fstcompile.lexicon.headwords import Headwords, folded

#: Among no more words than this, all are candidates. Otherwise those are that differ by one letter.
_FEW_WORDS = 1000
_TRIED_LETTERS, _LONGEST_TRIED = 40, 40


class UnknownWordError(FstcError):
    """`word` is not in the lexicon, and was not guessed."""

    def __init__(self, word: str, source: str, advice: str = "", near: Headwords | None = None) -> None:
        """The message names the words of `near` that may have been meant, and ends in `advice`."""
        Exception.__init__(self, word, source)
        self.word, self.source, self.advice, self._near = word, source, advice, near
        self.place: Place | None = None
        self.culprit = word

    @cached_property
    def cause(self) -> str:  # type: ignore[override]
        hint = suggestion(self.word, _similar(self.word, self._near)) if self._near else ""
        return f"unknown word {shortened(self.word)!r} in {self.source}{hint}{self.advice}"

    def advised(self, advice: str) -> "UnknownWordError":
        return UnknownWordError(self.word, self.source, self.advice + advice, self._near)

    def __reduce__(self) -> tuple[Any, ...]:
        return UnknownWordError, (self.word, self.source), {"cause": self.cause, "place": self.place}


def _similar(word: str, headwords: Headwords) -> list[str]:
    words = headwords.words
    if len(words) <= _FEW_WORDS:
        return words
    sample = Counter(folded("".join(words[:: len(words) // _FEW_WORDS])))
    letters = [letter for letter, _ in sample.most_common(_TRIED_LETTERS)]
    tried = _one_edit_away(folded(word), letters) if len(word) <= _LONGEST_TRIED else ()
    return [words[entry] for other in tried for entry in headwords.find(other)]


def _one_edit_away(word: str, letters: list[str]) -> Iterator[str]:
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield from (head + tail[1:], head + tail[:2][::-1] + tail[2:])
        yield from (head + letter + rest for letter in letters for rest in (tail, tail[1:]))
