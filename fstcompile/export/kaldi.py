"""Kaldi's dict directory with its lexicon transducers, and k2's text files."""

import math
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

import numpy as np

from fstcompile.comparison.comparer import over_symbols
from fstcompile.export.dictionaries import LEAST, probability_texts
from fstcompile.export.expansion import ExpandedLexicon
from fstcompile.io.files import encoded
from fstcompile.phones.forms import EPSILON, Forms, offsets_of
from fstcompile.phones.keys import keys_of, positions_in, running, terms
from fstcompile.runtime.arcs import Arcs

_START, _LOOP, _SILENCE, _AFTER_SILENCE = range(4)
_OLABEL_SORTED = 0x40000000  # OpenFst's kOLabelSorted
_COUNTS = struct.Struct("<qq")  # of states and arcs, with which the header of an FST's file ends

Files = dict[str, Callable[["Language"], Iterable[bytes]]]


class Language:
    """The entries with one for unknown words, over the labels of `phones.txt` and `words.txt`.

    A lexicon may have tens of millions of phones, so whatever has a value for each is made a piece at a time.
    """

    def __init__(self, expansion: ExpandedLexicon, silence_probability: float, silence: str = "") -> None:
        pieces, sounds = list(expansion.entries.pieces()), expansion.base.sounds
        used = {name for forms in pieces for name in forms.used_symbols().values()}
        noises = {name: sounds[name].symbol for name in sorted(used) if not sounds[name].letters and name.isascii()}
        self.silence = silence or next((name for name in noises if noises[name] == "sil"), "SIL")
        self.pausing, self.going_on = -math.log(silence_probability), -math.log1p(-silence_probability)
        self.headwords, self.probabilities = expansion.headwords(), expansion.entries.probabilities
        self.unknown = next((word for word in self.headwords if word.lower() == "<unk>"), "")
        if not self.unknown:
            self.unknown, noise = "<unk>", next((name for name in noises if noises[name] == "spn"), "SPN")
            noises[noise] = "spn"
            self.headwords.insert(0, self.unknown)
            self.probabilities = np.concatenate([[1.0], self.probabilities])
            pieces.insert(0, Forms.pack([[noise]]))
        self.silences = list(dict.fromkeys([self.silence, *sorted(noises)]))
        self.speech = sorted(used - set(self.silences))
        self.phones = [EPSILON, *self.silences, *self.speech]
        for at, forms in enumerate(pieces):
            pieces[at] = over_symbols(forms, self.phones)
        self._pieces, self._marks, self._zero = pieces, _disambiguation(pieces), len(self.phones)
        self.phones += [f"#{number}" for number in range(max(marks.max() for marks in self._marks) + 2)]
        self.words = [EPSILON, *sorted(set(self.headwords)), "#0", "<s>", "</s>"]

    def pieces(self, marked: bool) -> Iterator[Forms]:
        """The forms, with their disambiguation symbols if `marked`."""
        for forms, marks in zip(self._pieces, self._marks, strict=True):
            some = marked & (marks > 0)
            labels = np.insert(forms.labels, forms.offsets[1:][some], self._zero + marks[some])
            yield Forms(self.phones, labels, forms.offsets + offsets_of(some))

    def lines(self, *, weighted: bool = False, marked: bool = False) -> Iterator[bytes]:
        numbers = [probability_texts(self.probabilities)] if weighted else []
        texts = chain.from_iterable(forms.each_text() for forms in self.pieces(marked))
        return encoded(map(" ".join, zip(self.headwords, *numbers, texts, strict=True)))

    def transducer(self, *, marked: bool = False) -> Iterator[bytes]:
        """Phones in and words out, as Kaldi's `prepare_lang.sh` builds it, with optional silence after each word.

        The shared states come first. Each later one has the arc for one phone of one form, other than its first.
        """
        inner = np.concatenate([np.diff(forms.offsets).astype(np.int32) - 1 for forms in self.pieces(marked)])
        state, index = _AFTER_SILENCE + marked, {word: label for label, word in enumerate(self.words)}
        own = [(_START, 0, 0, self.going_on, _LOOP), (_START, 0, 0, self.pausing, _SILENCE)]
        own += [(_LOOP, self._zero, index["#0"], 0.0, _LOOP)] * marked
        own += [(_SILENCE, self.phones.index(self.silence), 0, 0.0, _AFTER_SILENCE if marked else _LOOP)]
        own += [(_AFTER_SILENCE, len(self.phones) - 1, 0, 0.0, _LOOP)] * marked
        firsts = self._first_arcs(index, np.where(inner, state + offsets_of(inner)[:-1], _LOOP).astype(np.int32))
        # Kaldi wants each state's arcs sorted by word, so those of the forms go before the one for #0.
        places = [0, 0, *[len(firsts.source)] * (len(own) - 2)]
        columns = map(np.insert, firsts[2:], [places] * len(own[0]), zip(*own, strict=True))
        firsts = Arcs(_START, np.where(np.arange(state) == _LOOP, 0, np.inf), *columns)
        counts = _COUNTS.pack(state + inner.sum(), len(firsts.source) + inner.sum() + np.count_nonzero(inner))
        header, body = firsts.file(_OLABEL_SORTED)
        yield from (header[: -_COUNTS.size], counts, body)
        for forms in self.pieces(marked):
            labels, lengths = np.delete(forms.labels, forms.offsets[:-1]), np.diff(forms.offsets) - 1
            sources, zeros = np.arange(len(labels)), np.zeros(len(labels), np.float32)
            targets = state + sources + 1
            targets[np.cumsum(lengths)[lengths > 0] - 1] = _LOOP
            yield self._with_pauses(Arcs(0, zeros + np.inf, sources, labels, zeros, zeros, targets)).file()[1]
            state += len(labels)

    def _first_arcs(self, index: dict[str, int], targets: np.ndarray) -> Arcs:
        """The arc for the first phone of each form, which writes the word and leads to its one of `targets`."""
        words = np.fromiter(map(index.__getitem__, self.headwords), np.int32)
        phones = np.concatenate([forms.labels[forms.offsets[:-1]] for forms in self._pieces])
        weights = (0 - np.log(np.maximum(self.probabilities, LEAST).round(6))).astype(np.float32)
        arcs = Arcs(_START, np.zeros(0), np.full_like(words, _LOOP), phones, words, weights, targets)
        return self._with_pauses(arcs.take(np.argsort(words, kind="stable")))

    def _with_pauses(self, arcs: Arcs) -> Arcs:
        """Each arc that ends a word twice: to go on with the next, and to pause before it."""
        copies = np.repeat(np.arange(len(arcs.source), dtype=np.int32), 1 + (arcs.target == _LOOP))
        arcs, pauses = arcs.take(copies), np.diff(copies, prepend=-1) == 0
        arcs.target[pauses] = _SILENCE
        arcs.weight[pauses] += self.pausing
        arcs.weight[arcs.target == _LOOP] += self.going_on
        return arcs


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


def symbol_lines(symbols: Sequence[str]) -> Iterable[bytes]:
    return encoded(f"{symbol} {label}" for label, symbol in enumerate(symbols))


KALDI_FILES: Files = {
    "lexicon.txt": Language.lines,
    "lexiconp.txt": lambda language: language.lines(weighted=True),
    "lexiconp_disambig.txt": lambda language: language.lines(weighted=True, marked=True),
    "silence_phones.txt": lambda language: encoded(language.silences),
    "nonsilence_phones.txt": lambda language: encoded(language.speech),
    "optional_silence.txt": lambda language: encoded([language.silence]),
    "extra_questions.txt": lambda language: [],
    "oov.txt": lambda language: encoded([language.unknown]),
    "phones.txt": lambda language: symbol_lines(language.phones),
    "words.txt": lambda language: symbol_lines(language.words),
    "L.fst": Language.transducer,
    "L_disambig.fst": lambda language: language.transducer(marked=True),
}
K2_FILES: Files = {
    "lexicon.txt": Language.lines,
    "lexicon_disambig.txt": lambda language: language.lines(marked=True),
    "tokens.txt": KALDI_FILES["phones.txt"],
    "words.txt": KALDI_FILES["words.txt"],
}
