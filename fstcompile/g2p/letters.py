"""Words as the letters that a model reads: in lower case, with accents and the parts of Hangul syllables apart."""

import re
import unicodedata
from collections.abc import Container, Sequence

import numpy as np

from fstcompile.phones.forms import Forms, offsets_of

#: The two letters that stand around every word, with the labels 0 and 1. They are also the first two pairs.
EDGES = ("<s>", "</s>")
START, END = 0, 1

_ACCENT = re.compile("[\u0300-\u036f]")
#: Unicode does not decompose ø, ł or œ, but their names say what they are made of.
_LATIN_NAME = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]|[AO]E)(?: WITH .*)?")


def decomposed(word: str) -> str:
    """`Café` -> `cafe` and an acute accent. Any run of white space is one space."""
    return unicodedata.normalize("NFD", " ".join(word.lower().replace("’", "'").split()))


def spell(words: Sequence[str]) -> Forms:
    """The letters of each word. The symbols are `EDGES` and then all the letters, sorted."""
    texts = list(map(decomposed, words))
    codes = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), np.uint32)
    used = np.bincount(codes) > 0
    labels = (np.cumsum(used) + END)[codes].astype(np.int32)
    return Forms([*EDGES, *map(chr, np.flatnonzero(used))], labels, offsets_of(list(map(len, texts))))


def stand_in(character: str, known: Container[str]) -> str | None:
    """The known letters that a character is read as: its own, or else those of its base. None if there are none."""
    own = unicodedata.normalize("NFD", character)
    plain = unicodedata.normalize("NFKD", character).casefold()
    named = _LATIN_NAME.fullmatch(unicodedata.name(own[0], ""))
    for letters in (own, plain, named[1].lower() if named else own):
        kept = "".join(letter for letter in letters if letter in known or not _ACCENT.match(letter))
        if all(letter in known for letter in kept):
            return kept
    return None


def precomposed(letters: Sequence[str]) -> list[str]:
    """Every character that decomposes into several of these letters, such as é or 한."""
    # Only marks, and Hangul's vowels and final consonants, join the character before them.
    joining = [c for c in letters if unicodedata.category(c).startswith("M") or "\u1161" <= c <= "\u11c2"]
    found: set[str] = set()
    newest = set(letters)
    while newest:
        joined = {unicodedata.normalize("NFC", character + letter) for character in newest for letter in joining}
        newest = {character for character in joined if len(character) == 1} - found
        found |= newest
    return sorted(found)
