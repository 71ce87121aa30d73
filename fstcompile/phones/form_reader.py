"""Reads many transcriptions into packed `Forms`.

Splitting text in Python would cost more than the search itself. So tokens that are one symbol each go into a
trie, a kernel reads whole batches with it, and only the forms that it cannot read go to `transcription.split`.
"""

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.kernels import Kernel, Vector
from fstcompile.phones.forms import EPSILON, Forms
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.tones import is_tone
from fstcompile.phones.transcription import MAX_PHONES, alternatives, read_token

SMALL_BATCH = 8
MAX_SYMBOLS = 30_000

_UNKNOWN = 0xFFFF
_ROOT, _DEAD = 0, 1
_SEPARATOR = 1
_NEWLINE = ord("\n")
_SAMPLE = 2000
_MAX_TOKEN, _MAX_TRIE_NODES, _MAX_TRIE_COLUMNS = 12, 10_000, 240


class Reading(NamedTuple):
    forms: Forms
    origins: np.ndarray | None
    """The text that each form came from, or None if each text gave exactly one."""
    errors: dict[int, FstcError]
    """The texts that could not be read, by index. They give no form."""


class FormReader:
    """Reads batches of transcriptions. `symbols` only grows, so labels from earlier batches stay valid."""

    def __init__(self, inventory: Inventory = IPA, notation: str = "ipa", symbols: Sequence[str] = (EPSILON,)) -> None:
        self.inventory = inventory
        self.notation = notation
        self.symbols = list(symbols)
        self._labels = {symbol: label for label, symbol in enumerate(symbols)}
        self._tokens: dict[str, int] = {}
        self._trie: tuple[np.ndarray, np.ndarray, np.ndarray] | None = None
        self._trie_tokens = 0
        self._lock = threading.Lock()

    def read(self, texts: Sequence[str]) -> Reading:
        if len(texts) <= SMALL_BATCH:
            return self._read_slowly(texts, range(len(texts)))
        if self._trie is None:
            self._learn(texts)
        forms, unread = self._read_quickly(texts)
        if len(unread) > SMALL_BATCH and self._learn([texts[at] for at in unread]):
            forms, unread = self._read_quickly(texts)
        if not unread:
            return Reading(forms, None, {})
        slow = self._read_slowly(texts, unread)
        origins = np.concatenate([np.arange(len(texts)), unread if slow.origins is None else slow.origins])
        kept = np.delete(np.arange(len(origins)), unread)
        order = kept[np.argsort(origins[kept], kind="stable")]
        merged = Forms.concatenate([forms, slow.forms]).take(order)
        return Reading(merged, None if slow.origins is None else origins[order], slow.errors)

    def label(self, symbol: str) -> int:
        if symbol not in self._labels:
            with self._lock:
                if len(self.symbols) >= MAX_SYMBOLS:
                    raise FstcError(f"the input has more than the limit of {MAX_SYMBOLS:,} different phones")
                if symbol not in self._labels:
                    self.symbols.append(symbol)
                    self._labels[symbol] = len(self.symbols) - 1
        return self._labels[symbol]

    def _read_slowly(self, texts: Sequence[str], indices: Sequence[int]) -> Reading:
        labels: list[int] = []
        offsets, origins, errors = [0], [], {}
        known: dict[str, list[list[int]]] = {}
        for at in indices:
            text = texts[at]
            try:
                if text not in known:
                    known[text] = self._read_one(text)
            except FstcError as error:
                errors[at] = error
                continue
            for form in known[text]:
                labels += form
                offsets.append(len(labels))
                origins.append(at)
        forms = Forms(self.symbols, np.array(labels, np.int32), np.array(offsets, np.int64))
        return Reading(forms, np.array(origins, np.int64) if errors or len(origins) > len(indices) else None, errors)

    def _read_one(self, text: str) -> list[list[int]]:
        labels = list(map(self._token, text.split())) if " " in text and len(text) < MAX_PHONES else [0]
        if all(labels):
            return [labels]
        return [list(map(self.label, self.inventory.split(form, self.notation))) for form in alternatives(text)]

    def _token(self, token: str) -> int:
        """The label of a token that is one symbol wherever it stands, or else 0."""
        label = self._tokens.get(token)
        if label is None:
            try:
                symbols = read_token(token, self.inventory, self.notation, True) if len(token) <= _MAX_TOKEN else ()
                simple = len(symbols) == 1 and symbols == self.inventory.split(token, self.notation)
                simple = simple and (self.inventory.separate_tones or not is_tone(symbols[0]))
            except FstcError:
                simple = False  # reading the whole form reports it
            label = self.label(symbols[0]) if simple else 0
            if label:
                self._tokens[token] = label
        return label

    def _read_quickly(self, texts: Sequence[str]) -> tuple[Forms, list[int]]:
        # Python's own strings are nearly UTF-16, so this encoding is by far the quickest.
        text = np.frombuffer("\n".join(texts).encode("utf-16", "replace"), np.uint16, offset=2)
        assert self._trie is not None
        labels, offsets, lines, clean = _read(text, *self._trie, len(texts))
        if lines != len(texts):  # a text with a line break of its own
            return self._read_quickly([text.replace("\n", " ") for text in texts])
        forms = Forms(self.symbols, labels, offsets)
        if clean:
            return forms, []
        unread = np.diff(offsets) > MAX_PHONES
        unknown = np.flatnonzero(labels == _UNKNOWN)
        unread[forms.owners(unknown)] = True
        return forms, np.flatnonzero(unread).tolist()

    def _learn(self, texts: Sequence[str]) -> bool:
        """Build the trie again with the tokens of a sample. True if any were new to it."""
        sample = " ".join(texts[:: len(texts) // _SAMPLE + 1]).split()
        for token in dict.fromkeys([*self.inventory.with_stress(), *sample]):
            self._token(token)
        tokens = self._tokens.copy()
        if self._trie is not None and len(tokens) == self._trie_tokens:
            return False
        self._trie, self._trie_tokens = _trie(tokens), len(tokens)
        return True


def _trie(tokens: dict[str, int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A column for each character and, at `row + column`, the next row and the label that is complete, if any."""
    columns = {"": 0, " ": _SEPARATOR}
    steps: dict[tuple[int, int], int] = {}
    ends = {_ROOT: 0}
    for token, label in tokens.items():
        if len(steps) < _MAX_TRIE_NODES and len(columns) < _MAX_TRIE_COLUMNS and ord(max(token)) <= 0xFFFF:
            node = _ROOT
            for character in token:
                node = steps.setdefault((node, columns.setdefault(character, len(columns))), len(steps) + 2)
            ends[node] = label
    column_of = np.zeros(0x10000, np.uint8)
    column_of[[_NEWLINE, *map(ord, list(columns)[1:])]] = [_SEPARATOR, *range(1, len(columns))]
    rows = np.full((len(steps) + 2, len(columns)), _DEAD * len(columns), np.uint32)
    labels = np.zeros(rows.shape, np.uint16)
    rows[:, _SEPARATOR], labels[:, _SEPARATOR] = _ROOT, _UNKNOWN
    for step, following in steps.items():
        rows[step] = following * len(columns)
    labels[list(ends), _SEPARATOR] = list(ends.values())
    return column_of, rows.ravel(), labels.ravel()


@Kernel
def _read(
    text: Vector[np.uint16],
    column_of: Vector[np.uint8],
    rows: Vector[np.uint32],
    completed: Vector[np.uint16],
    count: int,
) -> tuple[np.ndarray, np.ndarray, int, bool]:
    """The labels and offsets of `count` lines, how many lines there were, and whether all were read."""
    labels = np.empty(len(text) // 2 + 2, np.int32)
    offsets = np.zeros(count + 2, np.int64)
    # Unsigned indices and no branches: this loop runs once for every character of input.
    row = size = line = largest = np.uint64(0)
    one, last = np.uint64(1), np.uint64(count)
    for character in text:
        cell = row + np.uint64(column_of[character])
        row, label = np.uint64(rows[cell]), np.uint64(completed[cell])
        labels[size] = label
        size += np.uint64(label != 0)
        largest = max(largest, label)
        offsets[min(line, last) + one] = size
        line += np.uint64(character == _NEWLINE)
    label = np.uint64(completed[row + np.uint64(_SEPARATOR)])
    labels[size] = label
    size += np.uint64(label != 0)
    offsets[count] = size
    clean = max(largest, label) != _UNKNOWN
    for form in range(count):
        clean &= offsets[form + 1] - offsets[form] <= MAX_PHONES
    return labels[:size], offsets[: count + 1], int(line) + 1, bool(clean)
