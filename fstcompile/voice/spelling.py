"""Writes phones as a voice learned them: the nearest that its mapping reads, and then that mapping's output."""

import unicodedata
from collections.abc import Collection, Sequence
from itertools import chain

from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, shortened
from fstcompile.io.files import GRAMMARS, PathLike
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.phone import NOISES, split_stress
from fstcompile.phones.phone_map import PhoneMap
from fstcompile.phones.transcription import is_phone

MAPPING = GRAMMARS / "piper-phones.yaml"

Phones = tuple[str, ...]


class Spelling:
    """`characters` are all that the voice takes. `accent` is its own in the bundled mapping, if it has one there."""

    def __init__(self, characters: Collection[str], accent: str, mapping: PathLike | Grammar | None = None) -> None:
        self.characters = characters
        self.grammar = load(mapping or MAPPING) if mapping or accent else None
        self.accent = ""
        if self.grammar:
            accents = self.grammar.accents
            if len(accents) > 1 and accent not in accents:
                wanted = f"the accent {accent}, which this voice takes, or " if accent else ""
                raise FstcError(f"the mapping {self.grammar.name} must have {wanted}only one accent")
            self.accent = accent if accent in accents else accents[0]
        self.inventory = self.grammar.inventory if self.grammar else _letters(characters)
        """The phones that need no substitute."""

    def nearest(self, symbols: Sequence[str], source: Inventory) -> dict[str, Phones]:
        """For each phone of `source`, those of the inventory that stand for it. A noise has none."""
        into = PhoneMap(source, self.inventory)
        return {symbol: () if symbol in NOISES else into.image(symbol).phones for symbol in dict.fromkeys(symbols)}

    def written(self, phrases: Sequence[Sequence[Phones]]) -> list[list[Phones]]:
        """Each word of each phrase, in the voice's phones."""
        if self.grammar and phrases:
            forms = Forms.pack([[*chain(*(("#", *word) for word in phrase))][1:] for phrase in phrases])
            rewritten = self.grammar.rewrite(forms, self.accent).texts()
            phrases = [self._words(text, len(phrase)) for text, phrase in zip(rewritten, phrases, strict=True)]
        for symbol in {symbol for phrase in phrases for word in phrase for symbol in word}:
            if not all(character in self.characters for character in characters_of(symbol)):
                raise FstcError(f"the voice has no symbol for {split_stress(symbol)[1]!r}; rewrite it in the mapping")
        return list(map(list, phrases))

    def _words(self, text: str, count: int) -> list[Phones]:
        words = [tuple(filter(is_phone, word.split())) for word in text.split("#")]
        if len(words) != count:
            raise FstcError(f"the mapping must leave each # between words as it is, but gives {shortened(text)!r}")
        return words


def characters_of(symbol: str) -> str:
    """Piper takes a phone a character at a time, with its marks apart and no tie bar."""
    return unicodedata.normalize("NFD", symbol).replace("\u0361", "")


def _letters(characters: Collection[str]) -> Inventory:
    """The IPA letters among the characters, and each vowel long too."""
    found = (IPA.find(character) for character in characters if len(character) == 1 and character.islower())
    letters = [
        phone for phone in found if phone and phone.letters and set(characters_of(phone.symbol)) <= set(characters)
    ]
    long = [phone.symbol + "ː" for phone in letters if phone.has("vowel") and "ː" in characters]
    return Inventory(list(dict.fromkeys([*(phone.symbol for phone in letters), *long])))
