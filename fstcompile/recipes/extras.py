"""The German and French word lists that the extras install, read from their SQLite files as plain lexicon text."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from fstcompile.errors import FstcError, Place

#: From the package's symbols to the german inventory. A vowel keeps its stress. The last line is for English loans.
_GERMAN_PHONES = {
    "a ɪ": "aɪ", "a ʊ": "aʊ", "ɔ ø": "ɔʏ", "ɔ ɪ": "ɔʏ", "t s": "ts", "d ʒ": "dʒ", "t s ɪ ˈoː": "ts j ˈoː",
    "r": "ʁ", "ɾ": "ʁ", "ɐ": "ʁ", "ɜ": "ɐ", "n̩": "ə n", "ɑː": "aː", "ˈɑ": "ˈaː", "ɑ": "a",
    "i": "iː", "e": "eː", "o": "oː", "ø": "øː",
    "e ɪ": "eː", "ə ʊ": "oː", "ɒ": "ɔ", "ɔː": "oː", "ʌ": "a", "ɜː": "øː ʁ", "w": "v", "ɹ": "ʁ", "θ": "s", "ð": "z",
}  # fmt: skip
_GERMAN_SYMBOL = re.compile(rf"(?<![^ ˈˌ])(?:{'|'.join(sorted(_GERMAN_PHONES, key=len, reverse=True))})(?![^ ])")


def _german(word: str, phones: str) -> str:
    """`ˈa ɪ m ɜ` -> `ˈaɪ m ɐ`. Only the spelling tells an affricate from a stop and a fricative, as in `abfahren`."""
    phones = _GERMAN_SYMBOL.sub(lambda match: _GERMAN_PHONES[match[0]], phones)
    phones = phones.replace("p f", "pf") if "pf" in word else phones
    return phones.replace("t ʃ", "tʃ") if "tsch" in word or "tch" in word else phones


class Extra(NamedTuple):
    """A word list, under the name that the extra, the lexicon and the inventory share."""

    package: str
    file: str
    converted: Callable[[str, str], str] = lambda word, phones: phones


EXTRAS = {
    # The package's other list has no stress and no ß, and garbles diphthongs: "a eː" for aɪ, "a oː" for aʊ.
    "german": Extra("gruut_lang_de", "espeak/lexicon.db", _german),
    "french": Extra("gruut_lang_fr", "lexicon.db"),
}


def entries_in(path: Path, extra: Extra) -> list[tuple[str, str]]:
    """Each word with its phones, in the order of the file. `!sil` is a recogniser's name for silence, not a word."""
    query = "SELECT word, phonemes FROM word_phonemes WHERE word != '!sil' ORDER BY id"
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as database:
            return [(word, extra.converted(word, phones)) for word, phones in database.execute(query)]
    except sqlite3.Error as error:
        raise FstcError(f"cannot read the word list ({error}); reinstall {extra.package}", Place(str(path))) from None
