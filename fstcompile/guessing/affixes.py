"""Builds a word from a known one by the affixes that its language lists."""

from pathlib import Path
from typing import Any

from fstcompile.lexicon.entries import Lexicon
from fstcompile.text.languages import language_data

Phones = tuple[str, ...]

MIN_STEM = 3


class Affixes:
    def __init__(self, language: Path | None, lexicon: Lexicon) -> None:
        data = language_data(language, "affixes.yaml", _read) or {}
        self.lexicon, self.endings = lexicon, tuple(data.get("endings", "").split())
        self.prefixes, self.suffixes = data.get("prefixes", {}), data.get("suffixes", {})
        self.spellings: dict[str, str] = data.get("spellings", {})

    def respelled(self, word: str) -> str:
        """`vaporise` -> `vaporize`."""
        at = next((at for at in range(MIN_STEM, len(word)) if word[at:] in self.spellings), None)
        return word if at is None else word[:at] + self.spellings[word[at:]]

    def built(self, word: str) -> Phones:
        """A known word's form with the longest prefix, or else suffix, and `+` between them; or nothing."""
        sizes = range(len(word) - MIN_STEM, 0, -1)
        for size in sizes:
            if word[:size] in self.prefixes and (stem := self._stem(word[size:])):
                return (*self.prefixes[word[:size]].split(), "+", *stem)
        for size in sizes:
            if word[-size:] in self.suffixes and (stem := self._stem(word[:-size])):
                return (*stem, "+", *self.suffixes[word[-size:]].split())
        return ()

    def _stem(self, word: str) -> Phones:
        """Almost any letters are somebody's name, so a stem must have or take an ending that names do not."""
        entries, spellings = self.lexicon.find(word), (word, word[:-1], word + word[-1])
        takes_one = (spelling + ending in self.lexicon for spelling in spellings for ending in self.endings)
        is_word = entries and (not self.endings or word.endswith(self.endings) or any(takes_one))
        return self.lexicon.forms[entries[0]] if is_word else ()


def _read(path: Path) -> dict[str, Any]:
    from fstcompile.guessing.schema import AffixesFile
    from fstcompile.io.documents import read_document

    return read_document(path).validated(AffixesFile).model_dump()
