"""Words and texts with the entries that they are made of, before any accent."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import chain
from operator import ne
from typing import Any, NamedTuple

import numpy as np

from fstcompile.errors import FstcError, shortened
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms, gathered, offsets_of
from fstcompile.phones.keys import numbered

_SILENT_MARKS = "'’ʼ.,;:!?\"“”‘„«»()[]…¿¡"
DASHES = "-–—"
PUNCTUATION = _SILENT_MARKS + DASHES
_SUGGESTIONS = 10


class Source(IntEnum):
    """Where a word's form comes from."""

    LEXICON = 0
    FILLED = 1
    HOMOGRAPH = 2
    GIVEN = 3
    GUESSED = 4
    LETTERS = 5
    """It has none, and is left to an accent's letter-to-sound grammar."""


class Usage(NamedTuple):
    """How an entry stands in its text."""

    word: str
    start: int = 0
    source: int = Source.LEXICON
    pause: bool = True
    after: str = ""
    marks: str = ""
    """Nothing, or the symbols that go before its form, `|`, and those that go after it."""


USAGE = np.dtype(list(zip(Usage._fields, [object, np.int64, np.int8, bool, object, object], strict=True)))


@dataclass(frozen=True)
class Request:
    """What to pronounce. Row `i` is called `names[i]` and is made of the entries `offsets[i]:offsets[i + 1]`.

    With no `offsets`, each entry is a row. A row with no entries is a text that cannot be said.
    """

    names: Sequence[str]
    entries: Lexicon
    lexicon: Lexicon
    """Where the entries were taken from."""
    offsets: np.ndarray | None = None
    items: np.ndarray | None = None
    """For each row, the word or phrase that it is a pronunciation of, numbered so that they never fall."""
    usage: np.ndarray | None = None
    """A `Usage` for each entry, unless all are plain headwords."""
    unread: Mapping[str, str | FstcError] = field(default_factory=dict)
    """By the name of a row with no entries: its first unknown word, why it cannot be read, or "" if it has no words."""
    readings: Mapping[str, Sequence[Sequence[str]]] = field(default_factory=dict)
    """By folded word, the forms among which a homograph's was chosen."""

    def __len__(self) -> int:
        return len(self.names)

    @property
    def bounds(self) -> np.ndarray:
        return np.arange(len(self) + 1) if self.offsets is None else self.offsets

    def forms(self) -> Forms:
        """The form of each row, with # between its words."""
        forms = Forms.concatenate([self.entries.forms, Forms.pack([["#"]])]).span(0, len(self.entries))
        return forms.joined(self.bounds, forms.symbols.index("#")).compacted()

    def span(self, start: int, stop: int) -> "Request":
        offsets = None if self.offsets is None else self.offsets[start : stop + 1]
        low, high = (start, stop) if offsets is None else (offsets[0], offsets[-1])
        entries = Lexicon(self.entries.source, self.entries.words[low:high], self.entries.forms.span(low, high))
        items = None if self.items is None else self.items[start:stop]
        usage = None if self.usage is None else self.usage[low:high]
        offsets = None if offsets is None else offsets - low
        return replace(self, names=self.names[start:stop], entries=entries, offsets=offsets, items=items, usage=usage)

    def take(self, rows: np.ndarray) -> "Request":
        entries, offsets = (rows, None) if self.offsets is None else gathered(self.offsets, rows)
        names, items = [self.names[row] for row in rows.tolist()], None if self.items is None else self.items[rows]
        usage = None if self.usage is None else self.usage[entries]
        return replace(self, names=names, entries=self.entries.take(entries), offsets=offsets, items=items, usage=usage)

    def by_word(self) -> "Request":
        """With `items`. The entries of a whole lexicon are moved as far as it takes to bring each word's together."""
        if self.items is not None:
            return self
        starts = np.fromiter(map(ne, self.names, chain([None], self.names)), bool, len(self))
        if starts.sum() == len(set(self.names)):
            return replace(self, items=np.cumsum(starts) - 1)
        items = numbered(self.names)[1]
        return replace(self, items=items).take(np.argsort(items, kind="stable"))

    def row_of(self, entry: int) -> int:
        return entry if self.offsets is None else int(np.searchsorted(self.offsets, entry, side="right")) - 1

    def unknown(self) -> list[int]:
        return [] if self.offsets is None else np.flatnonzero(np.diff(self.offsets) == 0).tolist()

    def why_unknown(self, rows: Sequence[int]) -> Iterator[tuple[int, FstcError]]:
        """For some rows with no entries, the error that names the first word missing from each, or what is unread."""
        for count, row in enumerate(rows):
            cause = self.unread[self.names[row]] or FstcError(f"{shortened(self.names[row])!r} has no words to say")
            yield row, self.lexicon.unknown(cause, suggest=count < _SUGGESTIONS) if isinstance(cause, str) else cause

    def from_source(self, *sources: Source) -> np.ndarray:
        """For each entry, whether it has one of these sources."""
        own = np.full(len(self.entries), Source.LEXICON) if self.usage is None else self.usage["source"]
        return np.isin(own, sources)

    def guessed(self) -> list[str]:
        """The words that no lexicon has, each once."""
        unknown = np.flatnonzero(self.from_source(Source.GUESSED, Source.LETTERS)).tolist()
        return list(dict.fromkeys(map(self.entries.words.__getitem__, unknown)))

    def phrases(self, alone: np.ndarray | None = None) -> tuple["Request", np.ndarray]:
        """A row for each phrase, named by its words, and for each row of this request the offset of its phrases.

        The entries for which `alone` is true are phrases by themselves.
        """
        if self.usage is None or self.offsets is None:
            return self, np.arange(len(self) + 1)
        cuts = np.concatenate([[False], self.usage["pause"]])
        if alone is not None:
            cuts[1:] |= alone
            cuts[:-1] |= alone
        cuts[self.offsets] = False
        offsets = np.sort(np.concatenate([self.offsets, np.flatnonzero(cuts)]))
        firsts = np.arange(len(self) + 1) + offsets_of(cuts)[self.offsets]
        return replace(self, names=_Joined(self.usage["word"], offsets), offsets=offsets, items=None), firsts


class _Joined(Sequence[str]):
    """The words from each offset to the next as one text, which is seldom wanted."""

    def __init__(self, words: np.ndarray, offsets: np.ndarray) -> None:
        self.words, self.offsets = words, offsets

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return [self[row] for row in range(len(self))[at]]
        return " ".join(self.words[self.offsets[at] : self.offsets[at + 1]])
