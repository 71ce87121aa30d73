"""Looks up words and phrases in a lexicon. No grammar is needed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from operator import ne

import numpy as np

from fstcompile.errors import FstcError, shortened
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms, gathered, offsets_of
from fstcompile.phones.keys import numbered
from fstcompile.phones.transcription import MAX_PHONES

_SILENT_MARKS = "'’ʼ.,;:!?\"“”‘„«»()[]…¿¡"
DASHES = "-–—"
PUNCTUATION = _SILENT_MARKS + DASHES
_SUGGESTIONS = 10


@dataclass(frozen=True)
class Request:
    """What to pronounce. Row `i` is called `names[i]` and is made of the entries `offsets[i]:offsets[i + 1]`.

    With no `offsets`, each entry is a row. A row with no entries is a word or phrase that the lexicon lacks.
    """

    names: Sequence[str]
    entries: Lexicon
    lexicon: Lexicon
    """Where the entries were taken from."""
    offsets: np.ndarray | None = None
    items: np.ndarray | None = None
    """For each row, the word or phrase that it is a pronunciation of, numbered so that they never fall."""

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
        return Request(self.names[start:stop], entries, self.lexicon, None if offsets is None else offsets - low, items)

    def take(self, rows: np.ndarray) -> "Request":
        entries, offsets = (rows, None) if self.offsets is None else gathered(self.offsets, rows)
        names, items = [self.names[row] for row in rows.tolist()], None if self.items is None else self.items[rows]
        return Request(names, self.entries.take(entries), self.lexicon, offsets, items)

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
        """For some rows that the lexicon lacks, the error that names the first word missing from each."""
        for count, row in enumerate(rows):
            text = self.names[row]
            word = next((word for word in phrase_words(text, self.lexicon) if word not in self.lexicon), text)
            yield row, self.lexicon.unknown(word, suggest=count < _SUGGESTIONS)


def phrase_words(text: str, lexicon: Lexicon) -> list[str]:
    """The headwords of a phrase. Punctuation around a word goes, and hyphens divide, unless the lexicon has them."""
    words = []
    for token in text.split():
        bare = token.strip(PUNCTUATION)
        known = next(
            (word for word in (token, token.strip(PUNCTUATION.replace("'", "")), bare) if word in lexicon), None
        )
        words += [known] if known else bare.replace("-", " ").replace("—", " ").replace("–", " ").split()
    return words


def look_up(texts: Sequence[str], lexicon: Lexicon) -> Request:
    """A row for each pronunciation of a word, and one for a phrase, in which each word has its first."""
    names: list[str] = []
    rows: list[list[int]] = []
    items: list[int] = []
    for item, text in enumerate(texts):
        text = " ".join(text.split())
        own = [[entry] for entry in lexicon.find(text)]
        if not own:
            found = [lexicon.find(word) for word in phrase_words(text, lexicon)]
            if len(found) > MAX_PHONES:
                raise FstcError(f"the phrase {shortened(text)!r} has more than the limit of {MAX_PHONES:,} words")
            whole = found and all(found)
            own = [[e] for e in found[0]] if whole and len(found) == 1 else [[f[0] for f in found] if whole else []]
        names += [text] * len(own)
        rows += own
        items += [item] * len(own)
    entries = lexicon.take([entry for row in rows for entry in row])
    return Request(names, entries, lexicon, offsets_of(list(map(len, rows))), np.array(items, np.int64))
