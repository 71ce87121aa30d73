"""What a language and a lexicon together say of one word, wherever it stands."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

from fstcompile.text.characters import without_accents
from fstcompile.text.patterns import Patterns

PAUSE_MARK = ","
"""In what a language's data says, this is a pause."""

_READING = re.compile(r"\[(.+)\]\((.+)\)")
_JOINT = re.compile(r"(?<=\w)([+-])(?=\w)")
_NOTHING = "(?!)"
_NO_DATA: dict[str, Any] = {
    **{key: {} for key in ("numbers", "endings", "decimals", "tables", "fields", "lead_ins", "abbreviations")},
    **{key: {} for key in ("letters", "plain_letters", "symbols", "elisions", "clipped", "pronunciations")},
    "own_letters": "",
    "sentence_starts": _NOTHING,
    "patterns": {"digit": [], "capital": [], "symbol": []},
    "capitals": {"spelled": _NOTHING, "pronounceable": ".*", "vowels": "", "endings": {}},
    "addresses": {"domains": _NOTHING, "symbols": {}},
}
_REMEMBERED = 8192


class Vocabulary:
    def __init__(self, data: dict[str, Any] | None, known: Callable[[str], bool]) -> None:
        self.has_data = data is not None
        self.data = data or _NO_DATA
        self.known = known
        self.patterns = Patterns(self.data)
        self.endings: dict[str, str] = self.data["capitals"]["endings"]
        self.said = lru_cache(_REMEMBERED)(self._said)

    @cached_property
    def sentence_end(self) -> re.Pattern[str]:
        """What follows an abbreviation's full stop when that also ends the sentence."""
        starts = self.patterns.expand(self.data["sentence_starts"])
        return re.compile(rf"""["'”»)\]]{{0,3}}\s*+(?:\Z|["'“„«(]?(?:{starts})(?![\w.-]))""")

    @cached_property
    def address(self) -> re.Pattern[str]:
        domains = self.patterns.expand(self.data["addresses"]["domains"])
        host = rf"(?:[\w-]{{1,63}}+\.){{1,6}}(?i:{domains})(?![\w-])(?:/\S*+)?"
        return re.compile(rf"(?i:[a-z]{{3,5}}://|www\.)\S++|[\w.+-]{{1,64}}+@[\w-]++\.[\w.-]++|{host}")

    @cached_property
    def _spelled(self) -> re.Pattern[str]:
        return re.compile(self.patterns.expand(self.data["capitals"]["spelled"]))

    @cached_property
    def _pronounceable(self) -> re.Pattern[str]:
        return re.compile(self.patterns.expand(self.data["capitals"]["pronounceable"]))

    def headword(self, word: str) -> str | None:
        """The word as the lexicon has it: as typed or else, as `cafe` for `café`, in plain letters."""
        if self.known(word):
            return word
        plain = word if word.isascii() else "".join(map(self._plain_letter, word))
        return plain if plain != word and self.known(plain) else None

    def _plain_letter(self, letter: str) -> str:
        if letter.lower() in self.data["own_letters"]:
            return letter
        plain = self.data["plain_letters"].get(letter.lower())
        return (plain.capitalize() if letter.isupper() else plain) if plain else without_accents(letter)

    def unclipped(self, token: str) -> str:
        """`Hauptstr.` -> `Hauptstraße`, or nothing for a word that does not end in an abbreviation."""
        for short, full in self.data["clipped"].items():
            if token.endswith(short):
                return token.removesuffix(short) + full
        return ""

    def can_say(self, words: str) -> bool:
        """Whether the lexicon has all these words. If not, its own entry for a token is better than the data's."""
        return all(word == PAUSE_MARK or self.known(word) for word, _, _ in self.said(words))

    def is_plain_word(self, capitals: str) -> bool:
        """Whether these are clearly an ordinary word, which makes the capitals beside them ordinary too."""
        return self.known(capitals) and self._is_pronounceable(capitals) and not self._spelled.fullmatch(capitals)

    def is_initialism(self, capitals: str, in_run: bool) -> bool:
        """Whether capitals are read letter by letter. `in_run`, among other capitals, their case tells nothing."""
        if self.headword(capitals):
            listed = not in_run and self._spelled.fullmatch(capitals)
            return bool(listed) and self.can_say(self.patterns.spelled(capitals))
        if in_run:
            return self.lacks_vowels(capitals)
        return not self._is_pronounceable(capitals) or bool(self._spelled.fullmatch(capitals))

    def is_code(self, letters: str) -> bool:
        """Whether letters beside digits or an ampersand, as in `mp3` and `AT&T`, are read one by one."""
        if not self.data["capitals"]["vowels"] or not letters.isascii():
            return False
        if len(letters) <= 2 or self.lacks_vowels(letters):
            return True
        return len(letters) == 3 and self.is_initialism(letters.upper(), in_run=False)

    def lacks_vowels(self, letters: str) -> bool:
        vowels = self.data["capitals"]["vowels"]
        return bool(vowels) and letters.isascii() and set(vowels).isdisjoint(letters.lower())

    def _is_pronounceable(self, capitals: str) -> bool:
        plain = "".join(map(without_accents, capitals))
        return not plain.isascii() or bool(self._pronounceable.fullmatch(plain))

    def _said(self, words: str) -> list[tuple[str, str, str]]:
        """Words as a language's data writes them, each with its phones, if the lexicon lacks it, and its reading."""
        said: list[tuple[str, str, str]] = []
        for word in words.split():
            marked = _READING.fullmatch(word)
            said += [(marked[1], "", marked[2])] if marked else [(w, self._phones(w), "") for w in self._joined(word)]
        return said

    def _phones(self, word: str) -> str:
        phones: str = self.data["pronunciations"].get(word, "")
        return "" if phones and self.known(word) else phones

    def _joined(self, word: str) -> list[str]:
        """`ein+und+zwanzig` or `vingt-et-un` as the longest words that the lexicon has of it."""
        pieces = _JOINT.split(word)
        words, start = [], 0
        while start < len(pieces):
            for stop in range(len(pieces), start, -2):
                joined = "".join(pieces[start:stop]).replace("+", "")
                if stop == start + 1 or self.known(joined) or joined in self.data["pronunciations"]:
                    break
            words.append(joined)
            start = stop + 1
        return words
