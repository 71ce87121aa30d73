"""Many forms packed into arrays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np

from fstcompile.kernels import Kernel, Vector, spans
from fstcompile.phones.transcription import is_phone

EPSILON = "<eps>"

_NEWLINE = ord("\n")
_TEXTS_AT_ONCE = 1 << 12


@dataclass(frozen=True)
class Forms:
    """Form `i` is `labels[offsets[i]:offsets[i + 1]]`, and a label indexes `symbols`. Label 0 is never used."""

    symbols: Sequence[str]
    labels: np.ndarray  # int32
    offsets: np.ndarray  # int64, from 0

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> tuple[str, ...]:
        symbols = self.symbols
        return tuple([symbols[label] for label in self.labels[self.offsets[index] : self.offsets[index + 1]].tolist()])

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        flat = np.array(self.symbols, dtype=object)[self.labels].tolist()
        bounds = self.offsets.tolist()
        return (tuple(flat[start:stop]) for start, stop in pairwise(bounds))

    def texts(self) -> list[str]:
        """Each form with spaces between its phones."""
        return list(self.each_text())

    def each_text(self, separator: str = " ") -> Iterator[str]:
        """As `texts`, made a batch at a time."""
        names = [name + separator for name in ("", *self.symbols[1:])]
        points = np.frombuffer("".join(names).encode("utf-32-le", "surrogatepass"), np.uint32)
        bounds = offsets_of(list(map(len, names)))

        def texts(span: tuple[int, int]) -> list[str]:
            batch = self.span(*span)
            lines = _lines(batch.labels.astype(np.int32, copy=False), batch.offsets, points, bounds, len(separator))
            return str(lines.data, "utf-32-le", "surrogatepass").split("\n")[:-1]

        return chain.from_iterable(map(texts, spans(len(self), _TEXTS_AT_ONCE)))

    def replaced(self, images: "Forms") -> "Forms":
        """The forms with `images[label]` in the place of each label."""
        pieces = images.take(self.labels)
        return Forms(images.symbols, pieces.labels, pieces.offsets[self.offsets])

    def joined(self, offsets: np.ndarray, boundary: int) -> "Forms":
        """The forms from each offset to the next as one, with the label `boundary` between them."""
        follows = np.ones(len(self) + 1, bool)
        follows[offsets] = False
        labels = np.insert(self.labels, self.offsets[follows], boundary)
        return Forms(self.symbols, labels, self.offsets[offsets] + offsets_of(follows)[offsets])

    def between(self, before: "Forms", after: "Forms") -> "Forms":
        """Each form with one of `before` and one of `after` around it. All have the same symbols."""
        parts = Forms.concatenate([before, self, after]).take(np.arange(3 * len(self)).reshape(3, -1).T.ravel())
        return Forms(parts.symbols, parts.labels, np.ascontiguousarray(parts.offsets[::3]))

    def span(self, start: int, stop: int) -> "Forms":
        offsets = self.offsets[start : stop + 1]
        return Forms(self.symbols, self.labels[offsets[0] : offsets[-1]], offsets - offsets[0])

    def take(self, indices: np.ndarray | Sequence[int]) -> "Forms":
        positions, offsets = gathered(self.offsets, np.asarray(indices, dtype=np.int64))
        return Forms(self.symbols, self.labels[positions], offsets)

    def owners(self, positions: np.ndarray) -> np.ndarray:
        """The form that each position in `labels` belongs to."""
        return np.searchsorted(self.offsets, positions, side="right") - 1

    def used_symbols(self) -> dict[int, str]:
        """The symbols that occur, by rising label."""
        used = np.zeros(len(self.symbols), bool)
        used[self.labels] = True
        return {label: self.symbols[label] for label in np.flatnonzero(used).tolist()}

    def compacted(self) -> "Forms":
        """The same forms over just the symbols that they use."""
        used = [0, *self.used_symbols()]
        return self.relabelled([self.symbols[at] for at in used], np.searchsorted(used, np.arange(len(self.symbols))))

    def emptied(self, symbols: Sequence[str]) -> "Forms":
        """With an empty form in the place of each that has one of those symbols."""
        if not (found := np.isin(self.symbols, symbols)).any():
            return self
        lengths, kept = np.diff(self.offsets), np.diff(offsets_of(found[self.labels])[self.offsets]) == 0
        return Forms(self.symbols, self.labels[np.repeat(kept, lengths)], offsets_of(lengths * kept))

    def phones_only(self) -> "Forms":
        """The forms without their boundaries and spellings."""
        return self.relabelled(self.symbols, phone_labels(self.symbols))

    def relabelled(self, symbols: Sequence[str], table: np.ndarray) -> "Forms":
        """Each label replaced by `table[label]`, an index into `symbols`. Those that become 0 are removed."""
        labels = table.astype(np.int32, copy=False).take(self.labels)
        if labels.all():
            return Forms(symbols, labels, self.offsets)
        kept = labels != 0
        return Forms(symbols, labels[kept], offsets_of(kept)[self.offsets])

    @staticmethod
    def pack(forms: Sequence[Sequence[str]]) -> "Forms":
        """Pack forms that are already split into symbols."""
        index = {EPSILON: 0}
        labels = [index.setdefault(symbol, len(index)) for form in forms for symbol in form]
        return Forms(list(index), np.array(labels, np.int32), offsets_of([len(form) for form in forms]))

    @staticmethod
    def concatenate(batches: Sequence["Forms"]) -> "Forms":
        """The batches one after another, over the symbols of them all."""
        symbols = batches[0].symbols
        if any(batch.symbols is not symbols for batch in batches):
            symbols = list(dict.fromkeys(symbol for batch in batches for symbol in batch.symbols))
            index = {symbol: label for label, symbol in enumerate(symbols)}
            batches = [batch.relabelled(symbols, np.array([index[s] for s in batch.symbols])) for batch in batches]
        lengths = np.concatenate([np.diff(batch.offsets) for batch in batches])
        return Forms(symbols, np.concatenate([batch.labels for batch in batches]), offsets_of(lengths))


@Kernel
def _lines(
    labels: Vector[np.int32], offsets: Vector[np.int64], points: Vector[np.uint32], bounds: Vector[np.int64], gap: int
) -> np.ndarray:
    """The code points of a line for each form. Each label's end in a separator of `gap`, which the last loses."""
    size = len(offsets)
    for label in labels:
        size += bounds[label + 1] - bounds[label]
    out, size = np.empty(size, np.uint32), 0
    for form in range(len(offsets) - 1):
        for label in labels[offsets[form] : offsets[form + 1]]:
            for at in range(bounds[np.uint64(label)], bounds[np.uint64(label + 1)]):
                out[np.uint64(size)] = points[np.uint64(at)]
                size += 1
        size -= gap if offsets[form + 1] > offsets[form] else 0
        out[size] = _NEWLINE
        size += 1
    return out[:size]


def offsets_of(lengths: np.ndarray | Sequence[int]) -> np.ndarray:
    """[2, 3] -> [0, 2, 5]."""
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def owners_of(offsets: np.ndarray) -> np.ndarray:
    """The range that each position lies in: [0, 2, 5] -> [0, 0, 1, 1, 1]."""
    return np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))


def phone_labels(symbols: Sequence[str]) -> np.ndarray:
    """Each label itself, or 0 for a boundary or a spelling."""
    return np.arange(len(symbols)) * np.array([is_phone(symbol) for symbol in symbols])


def gathered(offsets: np.ndarray, indices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The positions that the chosen ranges cover, and the offsets of those ranges among them."""
    lengths = offsets[indices + 1] - offsets[indices]
    packed = offsets_of(lengths)
    return np.repeat(offsets[indices] - packed[:-1], lengths) + np.arange(packed[-1]), packed
