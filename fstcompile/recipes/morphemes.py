"""Cuts words into morphemes, where both the spelling and the phones of a lexicon bear that out."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.phone import split_stress
from fstcompile.recipes.recipe import Recipe

#: A lexicon with many names has so many headwords that almost any word would pass for a compound of them.
#: So a part must be this long and take this many endings, which few names do.
MIN_PART_LETTERS, MIN_PART_ENDINGS = 3, 2
MIN_STEM_LETTERS = 3

Phones = tuple[str, ...]


class Morpheme(NamedTuple):
    """A stem with its phones in the source or, if it has no spelling, an ending that is already coded."""

    spelling: str
    phones: Phones


def stem_spellings(word: str, endings: Iterable[str], doubled: str | None) -> Iterator[str]:
    """The stems that would give `word` with one of the endings: `stopped`, [`ed`] -> `stopp`, `stop`."""
    for ending in endings:
        dropped, _, added = ending.rpartition("/")
        stem = word.removesuffix(added)
        if stem != word and len(stem + dropped) >= MIN_STEM_LETTERS:
            yield stem + dropped
            if (
                not dropped
                and len(stem) > MIN_STEM_LETTERS
                and stem[-1] == stem[-2]
                and stem[-1] in (stem if doubled is None else doubled)
            ):
                yield stem[:-1]


class Splitter:
    def __init__(self, lexicon: Lexicon, recipe: Recipe) -> None:
        self.whole, self.doubled = set(recipe.whole.split()), recipe.doubled
        self.stressed = {symbol for symbol in lexicon.forms.symbols if split_stress(symbol)[0]}
        alike = {phone: group[0] for group in map(str.split, recipe.alike) for phone in group}
        self.rough = cache(lambda symbol: alike.get(split_stress(symbol)[1], split_stress(symbol)[1]))
        self.lexicon = lexicon
        self._has = cache(lambda word: any(lexicon.words[entry] == word for entry in lexicon.find(word)))
        self.forms, self._is_part = cache(self._rough_forms), cache(self._takes_endings)
        self.endings: dict[Phones, list[tuple[list[str], Morpheme]]] = {}
        for ending in recipe.endings:
            for sound, coding in ending["sounds"].items():
                coded = Morpheme("", tuple(coding.split()))
                self.endings.setdefault(tuple(sound.split()), []).append((ending["spellings"].split(), coded))
        self.longest = max(map(len, self.endings), default=0)
        spellings = (s for ending in recipe.endings for s in ending["spellings"].split())
        self.spellings = {spelling for spelling in spellings if spelling.replace("/", "").isalpha()}

    def _rough_forms(self, word: str) -> list[Phones]:
        return [tuple(map(self.rough, self.lexicon.forms[entry])) for entry in self.lexicon.find(word)]

    def _takes_endings(self, stem: str) -> bool:
        changes = (spelling.rpartition("/")[::2] for spelling in self.spellings)
        words = {own + added for dropped, added in changes for own in (stem.removesuffix(dropped), stem + stem[-1])}
        built = [
            word for word in filter(self._has, words) if stem in stem_spellings(word, self.spellings, self.doubled)
        ]
        return len(built) >= MIN_PART_ENDINGS

    def split(self, word: str, phones: Phones) -> list[Morpheme]:
        """`bathrooms` -> bath, room and the ending z."""
        if word in self.whole:
            return [Morpheme(word, phones)]
        for stem, size, ending in self._inflections(word, phones):
            return [*self.split(stem, phones[:size]), ending]
        for first, size, second in self._compounds(word, phones):
            return [*self.split(first, phones[:size]), *self.split(second, phones[size:])]
        return [Morpheme(word, phones)]

    def _sounds_like(self, word: str, phones: Iterable[str]) -> bool:
        return self._has(word) and tuple(map(self.rough, phones)) in self.forms(word)

    def _inflections(self, word: str, phones: Phones) -> Iterator[tuple[str, int, Morpheme]]:
        for size in range(max(1, len(phones) - self.longest), len(phones)):
            for spellings, ending in self.endings.get(phones[size:], ()):
                stems = stem_spellings(word, spellings, self.doubled)
                yield from ((stem, size, ending) for stem in stems if self._sounds_like(stem, phones[:size]))

    def _compounds(self, word: str, phones: Phones) -> Iterator[tuple[str, int, str]]:
        """Two headwords with a hyphen between them, or else each with a stress."""
        before, hyphen, after = word.partition("-")
        cuts = range(MIN_PART_LETTERS, len(word) - MIN_PART_LETTERS + 1)
        pairs = [(word[:at], word[at:]) for at in cuts if self._has(word[:at]) and self._has(word[at:])]
        pairs = [pair for pair in pairs if all(map(self._is_part, pair))]
        for first, second in [(before, after)] if hyphen else pairs:
            for size in map(len, self.forms(first) if self._has(first) else ()):
                parts = phones[:size], phones[size:]
                fits = self._sounds_like(first, parts[0]) and self._sounds_like(second, parts[1])
                if fits and (hyphen or not any(map(self.stressed.isdisjoint, parts))):
                    yield first, size, second
