"""An expanded lexicon as Kaldi and k2 number it: tables of phones and words, and disambiguation symbols."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress
from operator import ne

import numpy as np

from fstcompile.export.entries import Entries
from fstcompile.export.expansion import ExpandedLexicon
from fstcompile.export.lines import Column, lines
from fstcompile.export.neighbours import KeyFilter
from fstcompile.io.files import encoded
from fstcompile.phones.forms import EPSILON, Forms, offsets_of
from fstcompile.phones.keys import keys_of, positions_in, running, terms
from fstcompile.runtime.comparer import over_symbols

UNKNOWN = "<unk>"


class Language:
    """The `added` entries, which are a word and one phone each, and then the `entries` of some `headwords`.

    A lexicon may have tens of millions of phones, so whatever has a value for each is made a piece at a time.
    """

    def __init__(
        self,
        headwords: Sequence[str],
        entries: Entries,
        added: Sequence[tuple[str, str]],
        phones: Sequence[str],
        silence: str,
        *,
        marks_silence: bool,
    ) -> None:
        """With `marks_silence`, one more disambiguation symbol is kept for the optional `silence`."""
        self.probabilities = np.concatenate([np.ones(len(added)), entries.probabilities])
        self.phones = [EPSILON, *phones]
        pieces: Iterator[Forms] = chain(
            [Forms.pack([[phone] for _, phone in added])] if added else [], entries.pieces()
        )
        pieces = (over_symbols(forms, self.phones) for forms in pieces)
        self._pieces = [replace(forms, labels=forms.labels.astype(np.uint16)) for forms in pieces]  # half the memory
        self._marks = _disambiguation(self._pieces)
        self.silence, self.first_mark = self.phones.index(silence), len(self.phones)
        self.phones += [f"#{number}" for number in range(max(marks.max() for marks in self._marks) + 1 + marks_silence)]
        self.silence_mark = len(self.phones) - 1 if marks_silence else 0
        words = [*headwords, *(word for word, _ in added)]
        owners = np.concatenate([len(headwords) + np.arange(len(added), dtype=np.int32), entries.words])
        self.words, labels = word_table(words, np.bincount(owners) > 0)
        self.word_labels, self.word_mark = labels[owners], len(self.words)
        self.words += ["#0", "<s>", "</s>"]
        self._headwords = Column.of((word + " " for word in self.words), self.word_labels)

    def pieces(self, marked: bool) -> Iterator[Forms]:
        """The forms, with their disambiguation symbols if `marked`."""
        for forms, marks in zip(self._pieces, self._marks, strict=True):
            some = marked & (marks > 0)
            labels = np.insert(forms.labels.astype(np.int32), forms.offsets[1:][some], self.first_mark + marks[some])
            yield Forms(self.phones, labels, forms.offsets + offsets_of(some))

    def lines(self, *numbers: Column, marked: bool = False) -> Iterator[bytes]:
        return lines([self._headwords, *numbers], self.pieces(marked))


def word_table(words: Sequence[str], wanted: np.ndarray) -> tuple[list[str], np.ndarray]:
    """The empty label and then each `wanted` word once, sorted; and the label that each of the words has there."""
    order = sorted(np.flatnonzero(wanted).tolist(), key=words.__getitem__)
    table = [EPSILON, *map(words.__getitem__, order)]
    new = np.fromiter(map(ne, table[1:], table), bool, len(order))
    labels = np.zeros(len(words), np.int32)
    labels[order] = np.cumsum(new)
    return [EPSILON, *compress(table[1:], new.tolist())], labels


def unknown_word(expansion: ExpandedLexicon) -> str:
    """The lexicon's `<unk>`, in whichever case it has it, or nothing."""
    return next((word for word in expansion.words if word[0] == "<" and word.lower() == UNKNOWN), "")


def noises_of(expansion: ExpandedLexicon, phones: Sequence[str]) -> dict[str, str]:
    """Those of the phones that are no speech, each with its kind: `sil`, `spn` or `nsn`."""
    sounds = expansion.base.sounds
    return {name: sounds[name].symbol for name in phones if not sounds[name].letters and name.isascii()}


def named(kind: str, noises: dict[str, str]) -> str:
    """The name that the lexicon has for a kind of noise, or else the usual one."""
    return next((name for name in noises if noises[name] == kind), kind.upper())


def symbol_lines(symbols: Sequence[str]) -> Iterator[bytes]:
    return encoded(f"{symbol} {label}" for label, symbol in enumerate(symbols))


def _disambiguation(pieces: Sequence[Forms]) -> list[np.ndarray]:
    """1, 2... for the entries with a form that is repeated or begins another, counted for each form; 0 for the rest."""
    keys = np.concatenate(list(map(keys_of, pieces)))
    order = np.argsort(keys)
    keys = keys[order]
    offsets = np.flatnonzero(np.r_[True, keys[1:] != keys[:-1], True])
    keys, counts = keys[offsets[:-1]], np.diff(offsets)
    ambiguous, present = counts > 1, KeyFilter(keys)
    # That sort is the quicker for not being stable. Equal forms are few, and are put back in the lexicon's order.
    repeated = np.flatnonzero(np.repeat(ambiguous, counts))
    order[repeated] = order[repeated][np.lexsort((order[repeated], np.repeat(keys[ambiguous], counts[ambiguous])))]
    for forms in pieces:
        positions = positions_in(forms.offsets)
        sums = running(terms(forms.labels, positions))
        prefixes = np.sort((sums[:-1] - np.repeat(sums[forms.offsets[:-1]], np.diff(forms.offsets)))[positions > 0])
        prefixes = prefixes[np.diff(prefixes, prepend=prefixes[:1] + np.uint64(1)) != 0]
        prefixes = prefixes[present.may_have(prefixes)]
        places = np.searchsorted(keys, prefixes)
        ambiguous[places[keys.take(places, mode="clip") == prefixes]] = True
    marks = np.empty(len(order), np.int32)
    marks[order] = (1 + positions_in(offsets)) * np.repeat(ambiguous, counts)
    return np.split(marks, np.cumsum(list(map(len, pieces)))[:-1])
