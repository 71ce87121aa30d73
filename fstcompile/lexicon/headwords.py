"""Finds a word among a lexicon's. The index is two arrays, so it is cached with the lexicon and needs no building."""

import unicodedata
from typing import Any
from zlib import crc32

import numpy as np

from fstcompile.phones.forms import offsets_of


def folded(word: str) -> str:
    """The word as it is compared when no headword has exactly its spelling."""
    if word.isascii():
        return word.lower()
    # Unicode folds the Turkish İ to an i with a further dot, which no one types.
    return unicodedata.normalize("NFC", word).replace("’", "'").replace("İ", "i").casefold()


class Headwords:
    """The entries whose folded words fall in bucket `b` are `entries[starts[b]:starts[b + 1]]`, in rising order."""

    def __init__(self, words: list[str], starts: np.ndarray, entries: np.ndarray) -> None:
        self.words, self.starts, self.entries = words, starts, entries
        self._starts, self._entries, self._buckets = memoryview(starts), memoryview(entries), len(starts) - 1  # type: ignore[arg-type]

    def __reduce__(self) -> tuple[Any, ...]:
        return Headwords, (self.words, self.starts, self.entries)

    @staticmethod
    def of(words: list[str]) -> "Headwords":
        keys = [crc32(folded(word).encode("utf-8", "replace")) for word in words]
        buckets = np.array(keys, np.int64) % (count := 2 * len(words) + 1)
        starts, entries = offsets_of(np.bincount(buckets, minlength=count)), np.argsort(buckets, kind="stable")
        return Headwords(words, starts.astype(np.int32), entries.astype(np.int32))

    def find(self, word: str) -> list[int]:
        """The entries that are spelled exactly so or, if there are none, those in another case."""
        key, words, found = folded(word), self.words, []
        bucket = crc32(key.encode("utf-8", "replace")) % self._buckets
        for entry in self._entries[self._starts[bucket] : self._starts[bucket + 1]]:
            if words[entry] == key or folded(words[entry]) == key:
                found.append(entry)
        if len(found) < 2:
            return found
        exact = [entry for entry in found if words[entry] == word]
        # Folding takes ß for ss, but `Maße` is `maße` sooner than `masse`.
        return exact or [entry for entry in found if words[entry].lower() == word.lower()] or found
