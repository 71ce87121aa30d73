"""A lexicon in memory: one entry for each pronunciation of each word."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from fstcompile.errors import FstcError, Place, shortened, suggestion
from fstcompile.lexicon.typed import Typed
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory

MAX_WORD_LENGTH = 1000


def folded(word: str) -> str:
    """The word as it is compared when no headword has exactly its spelling."""
    return word.lower() if word.isascii() else unicodedata.normalize("NFC", word).replace("’", "'").casefold()


@dataclass(frozen=True, repr=False)
class Lexicon:
    """`lexicon[word]` is a list of the word's forms. A loop over it gives pairs of a word and a form.

    Entry `i` is `words[i]` with `forms[i]`, in the order of the file.
    """

    source: str
    words: list[str]
    forms: Forms
    lines: np.ndarray | None = None
    probabilities: np.ndarray | None = None
    """Those that a Kaldi or MFA file gives."""
    skipped: list[FstcError] = field(default_factory=list)
    """Why each bad entry was left out, if the reader was told to skip them."""
    shortfall: str = ""
    """Why this is only a part of its source, if it is. The error for an unknown word says so."""
    inventory: Inventory = IPA
    """What gives its symbols their sounds."""
    file: str = ""
    """The absolute path of the user's file that it was read from, if it was."""
    silences: np.ndarray | None = None
    """For each entry, MFA's three further numbers as typed with tabs between them, or an empty text."""
    language: str = ""
    """How text is read with it: a bundled language's name, or the path of a folder."""
    is_bundled: bool = False
    """Whether it is a language's own, in whose phones that language's data is written."""
    base: "Lexicon | None" = None
    """The lexicon whose entries stand first in this one, if others were filled in after them."""
    typed: Typed | None = None
    """The entries in the file's own symbols, if those are not the phones."""

    @staticmethod
    def of(entries: Iterable[tuple[str, Sequence[str]]], source: str = "the lexicon") -> "Lexicon":
        """A lexicon from words and their phones, which are already split."""
        entries = list(entries)
        return Lexicon(source, [word for word, _ in entries], Forms.pack([form for _, form in entries]))

    def __repr__(self) -> str:
        return f"<Lexicon {self.source}: {len(self):,} entries>"

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Each word with its phones as text."""
        return zip(self.words, self.forms.texts(), strict=True)

    def __contains__(self, word: str) -> bool:
        return bool(self.find(word))

    def __getitem__(self, word: str) -> list[str]:
        """The forms of a word, or an error with the nearest headwords."""
        return [" ".join(self.forms[entry]) for entry in self.entries(word)]

    @cached_property
    def _chains(self) -> tuple[dict[str, int], list[int]]:
        """The last entry of each folded word, and for each entry the one before it with that word."""
        last: dict[str, int] = {}
        earlier = []
        for entry, word in enumerate(map(folded, self.words)):
            earlier.append(last.get(word, -1))
            last[word] = entry
        return last, earlier

    @property
    def headwords(self) -> Collection[str]:
        """The folded words."""
        return self._chains[0]

    def find(self, word: str) -> list[int]:
        """The entries of a word: those spelled exactly so or, if there are none, those in another case."""
        last, earlier = self._chains
        entries = []
        entry = last.get(folded(word), -1)
        if entry < 0 or earlier[entry] < 0:
            return [entry] if entry >= 0 else []
        while entry >= 0:
            entries.append(entry)
            entry = earlier[entry]
        entries.reverse()
        exact = [entry for entry in entries if self.words[entry] == word]
        # Folding takes ß for ss, but `Maße` is `maße` sooner than `masse`.
        return exact or [entry for entry in entries if self.words[entry].lower() == word.lower()] or entries

    def entries(self, word: str) -> list[int]:
        """As `find`, but an unknown word is an error."""
        found = self.find(word)
        if not found:
            raise self.unknown(word)
        return found

    def unknown(self, word: str, *, suggest: bool = True) -> FstcError:
        """The error for a word that is not here. To `suggest` the nearest headwords is slow in a large lexicon."""
        wanted = folded(word)
        letters = set(wanted)
        similar = (w for w in self.words if abs(len(w) - len(wanted)) < 3 and len(letters ^ set(w.lower())) < 4)
        advice = self.shortfall and f"; {self.shortfall}"
        if suggest and not advice:
            advice = suggestion(word, similar if len(self) > 1000 else self.words)
        return FstcError(f"unknown word {shortened(word)!r} in {self.source}{advice}")

    def place(self, entry: int) -> Place:
        return Place(self.source, None if self.lines is None else int(self.lines[entry]) or None)

    def plus(self, words: list[str], forms: Forms) -> "Lexicon":
        """With further entries, which have no line and are certain."""

        def padded(column: np.ndarray | None, value: object) -> np.ndarray | None:
            return None if column is None else np.append(column, np.full(len(words), value, column.dtype))

        return replace(
            self,
            words=self.words + words,
            forms=Forms.concatenate([self.forms, forms]),
            typed=None,
            lines=padded(self.lines, 0),
            silences=padded(self.silences, ""),
            probabilities=padded(self.probabilities, 1),
        )

    def take(self, entries: np.ndarray | Sequence[int]) -> "Lexicon":
        """A lexicon of the chosen entries."""
        entries = np.asarray(entries, np.int64)
        return replace(
            self,
            words=[self.words[entry] for entry in entries.tolist()],
            forms=self.forms.take(entries),
            base=None,
            typed=self.typed and self.typed.take(entries),
            lines=None if self.lines is None else self.lines[entries],
            silences=None if self.silences is None else self.silences[entries],
            probabilities=None if self.probabilities is None else self.probabilities[entries],
        )
