"""Lists of stems, which code the phones that no rule can predict."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

_START, _END = "^", "$"


class Stem(NamedTuple):
    """One entry of a list. It codes the phones that are spelled by its `marked` letters."""

    text: str
    marked: tuple[int, ...]
    codes: dict[str, list[str]]
    """For a phone with each stress, what takes its place."""


class StemLists:
    def __init__(self, lists: Iterable[tuple[dict[str, list[str]], list[str]]]) -> None:
        self.stems: dict[str, list[Stem]] = {}
        for codes, texts in lists:
            for text in texts:
                self._add(text, codes)
        self._prefixes = {key[:size] for key in self.stems for size in range(1, len(key) + 1)}

    def _add(self, text: str, codes: dict[str, list[str]]) -> None:
        key = f"{_START}{text}{_END}".replace(f"{_START}-", "").replace(f"-{_END}", "")
        marked = [at for at, letter in enumerate(key) if letter.isupper()] or range(len(key))
        self.stems.setdefault(key.lower(), []).append(Stem(text, tuple(marked), codes))

    def matches(self, word: str) -> Iterator[tuple[int, Stem]]:
        """Each marked letter of the word with its stem. The longest stems come last, so that they win."""
        text = _START + word + _END
        found = []
        for start in range(len(text) - 1):
            stop = start + 1
            while stop <= len(text) and (key := text[start:stop]) in self._prefixes:
                if key in self.stems:
                    found.append((stop - start, start, key))
                stop += 1
        for _, start, key in sorted(found):
            yield from ((start + at - len(_START), stem) for stem in self.stems[key] for at in stem.marked)

    def coded(self, word: str, spelled: Sequence[str]) -> Sequence[str]:
        """A form with its spellings, as in `b <b> ˈæ <a> θ <th>`, with its listed phones coded."""
        matches = list(self.matches(word))
        if not matches:
            return spelled
        coded = list(spelled)
        for at, letters in reversed(spelled_phones(word, spelled)):
            for letter, stem in reversed(matches):
                if letter in letters and spelled[at] in stem.codes:
                    coded[at : at + 2] = [s for symbol in stem.codes[spelled[at]] for s in (symbol, spelled[at + 1])]
                    break
        return coded


def spelled_phones(word: str, spelled: Sequence[str]) -> list[tuple[int, range]]:
    """The position of each phone that has a spelling, and the letters of the word that spell it."""
    phones = []
    letters = range(0)
    for at, symbol in enumerate(spelled):
        if symbol.endswith(">"):
            group = symbol.strip("∅<>")
            # A group that spells several phones follows each of them.
            again = at > 1 and symbol == spelled[at - 2] and not word.startswith(group, letters.stop)
            if not again and (start := word.find(group, letters.stop)) >= 0:
                letters = range(start, start + len(group))
            if symbol.startswith("<"):
                phones.append((at - 1, letters))
    return phones
