"""A lexicon in memory: one entry for each pronunciation of each word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.io.cache import digest
from fstcompile.lexicon.headwords import Headwords, folded as folded
from fstcompile.lexicon.typed import Typed
from fstcompile.lexicon.unknown import UnknownWordError
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory

MAX_WORD_LENGTH = 1000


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
    index: Headwords | None = field(default=None, compare=False)
    """One that was made ahead, which serves while the words are the same list."""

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
    def headwords(self) -> Headwords:
        return self.index if self.index and self.index.words is self.words else Headwords.of(self.words)

    def find(self, word: str) -> list[int]:
        """The entries of a word: those spelled exactly so or, if there are none, those in another case."""
        return self.headwords.find(word)

    def entries(self, word: str) -> list[int]:
        """As `find`, but an unknown word is an error."""
        found = self.find(word)
        if not found:
            raise self.unknown(word)
        return found

    def unknown(self, word: str, *, suggest: bool = True) -> UnknownWordError:
        """The error for a word that is not here. Its message may `suggest` the nearest headwords."""
        advice = self.shortfall and f"; {self.shortfall}"
        return UnknownWordError(word, self.source, advice, self.headwords if suggest and not advice else None)

    @cached_property
    def content(self) -> str:
        """A digest of the words and their forms."""
        return digest("\n".join(self.words), "\n".join(self.forms.symbols), self.forms.labels, self.forms.offsets)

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
