"""A list of words that limits an export."""

import os
from collections.abc import Iterable, Sequence

from fstcompile.errors import FstcError, Place, Problems
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.lexicon.entries import Lexicon

Words = PathLike | Iterable[str]
"""The words themselves, or a file with one on each line."""

_SUGGESTIONS = 10


def read_words(source: Words | None) -> list[str] | None:
    """Each word once, in the order given."""
    if source is None:
        return None
    place = None
    if isinstance(source, str | os.PathLike):
        place, source = Place(label(source)), read_text(source).split("\n")
    words = list(dict.fromkeys(" ".join(word.split()) for word in source if word.strip()))
    if not words:
        raise FstcError("the list has no words", place)
    return words


def entries_of(words: Sequence[str], lexicon: Lexicon, problems: Problems) -> tuple[list[int], list[str]]:
    """The entries of the words, and the word of each as the list spells it. A word that has none is a problem."""
    entries: list[int] = []
    headwords: list[str] = []
    for word in words:
        found = lexicon.find(word)
        if not found:
            problems.add(lexicon.unknown(word, suggest=len(problems.skipped) < _SUGGESTIONS))
        entries += found
        headwords += [word] * len(found)
    return entries, headwords
