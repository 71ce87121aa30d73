"""An expanded lexicon as Kaldi and k2 number it: tables of phones and words, and disambiguation symbols."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from fstcompile.export.expansion import ExpandedLexicon
from fstcompile.io.files import encoded
from fstcompile.phones.forms import EPSILON, Forms, offsets_of
from fstcompile.phones.keys import keys_of, positions_in, running, terms
from fstcompile.runtime.comparer import over_symbols

UNKNOWN = "<unk>"


class Language:
    """The `added` entries, which are a word and one phone each, and then the expansion's.

    A lexicon may have tens of millions of phones, so whatever has a value for each is made a piece at a time.
    """

    def __init__(
        self,
        expansion: ExpandedLexicon,
        added: Sequence[tuple[str, str]],
        phones: Sequence[str],
        silence: str,
        *,
        marks_silence: bool,
    ) -> None:
        """With `marks_silence`, one more disambiguation symbol is kept for the optional `silence`."""
        self.headwords = [word for word, _ in added] + expansion.headwords()
        self.probabilities = np.concatenate([np.ones(len(added)), expansion.entries.probabilities])
        self.phones = [EPSILON, *phones]
        pieces = chain([Forms.pack([[phone] for _, phone in added])] if added else [], expansion.entries.pieces())
        self._pieces = [over_symbols(forms, self.phones) for forms in pieces]
        self._marks = _disambiguation(self._pieces)
        self.silence, self.first_mark = self.phones.index(silence), len(self.phones)
        self.phones += [f"#{number}" for number in range(max(marks.max() for marks in self._marks) + 1 + marks_silence)]
        self.silence_mark = len(self.phones) - 1 if marks_silence else 0
        self.words = [EPSILON, *sorted(dict.fromkeys(self.headwords)), "#0", "<s>", "</s>"]
        labels = {word: label for label, word in enumerate(self.words)}
        self.word_labels = np.fromiter(map(labels.__getitem__, self.headwords), np.int32)
        self.word_mark = labels["#0"]

    def pieces(self, marked: bool) -> Iterator[Forms]:
        """The forms, with their disambiguation symbols if `marked`."""
        for forms, marks in zip(self._pieces, self._marks, strict=True):
            some = marked & (marks > 0)
            labels = np.insert(forms.labels, forms.offsets[1:][some], self.first_mark + marks[some])
            yield Forms(self.phones, labels, forms.offsets + offsets_of(some))

    def lines(self, *numbers: Sequence[str], marked: bool = False) -> Iterator[bytes]:
        """Each entry's word, its text in each column of `numbers`, and its phones."""
        texts = chain.from_iterable(forms.each_text() for forms in self.pieces(marked))
        return encoded(map(" ".join, zip(self.headwords, *numbers, texts, strict=True)))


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
    order = np.argsort(keys, kind="stable")
    keys, counts = np.unique(keys[order], return_counts=True)
    ambiguous = counts > 1
    for forms in pieces:
        positions = positions_in(forms.offsets)
        sums = running(terms(forms.labels, positions))
        prefixes = np.sort((sums[:-1] - np.repeat(sums[forms.offsets[:-1]], np.diff(forms.offsets)))[positions > 0])
        places = np.searchsorted(keys, prefixes)
        ambiguous[places[keys.take(places, mode="clip") == prefixes]] = True
    marks = np.empty(len(order), np.int32)
    marks[order] = (1 + positions_in(offsets_of(counts))) * np.repeat(ambiguous, counts)
    return np.split(marks, np.cumsum(list(map(len, pieces)))[:-1])
