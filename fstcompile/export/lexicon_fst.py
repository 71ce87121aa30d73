"""The lexicon transducer L, which reads phones and writes words, with optional silence around each word.

It has the shape that Kaldi's `prepare_lang.sh` gives it. The shared states come first. Each later state has the arc for
one phone of one form, other than its first, so the arcs can be made and written a piece at a time.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fstcompile.export.language import Language
from fstcompile.export.lines import LEAST
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.runtime.arcs import Arcs, fst_header

_START, _LOOP, _SILENCE, _AFTER_SILENCE = range(4)
_OLABEL_SORTED = 0x40000000  # OpenFst's kOLabelSorted


class Pauses(NamedTuple):
    """Kaldi's model of silence that depends on the word. Each array has a value for each entry."""

    after: np.ndarray
    """The probability of silence after the entry."""
    corrections: np.ndarray
    """Two rows of factors, for coming after a word and for coming after silence."""
    final_corrections: tuple[float, float]
    """The same for the end of the utterance."""


class LexiconFst:
    """With `marked`, it has the disambiguation symbols. `pausing` is the probability of silence, at least at the start.

    Without `pauses`, a word's last phone leads to the loop state, and to the silence state, which reads the silence.
    With them, one more arc ends the word, and reads the silence or none. Words then start from both those states.
    """

    def __init__(
        self, language: Language, pausing: float, pauses: Pauses | None = None, *, marked: bool, weighted: bool = True
    ) -> None:
        self.language, self.pausing, self.pauses, self.marked = language, pausing, pauses, marked
        self._weighted, self._mark = weighted, language.silence_mark * marked
        self._shared = _AFTER_SILENCE + bool(self._mark and not pauses)
        self._inner = np.concatenate([np.diff(forms.offsets).astype(np.int32) - 1 for forms in self._pieces()])
        inner, ends = int(self._inner.sum()), int(np.count_nonzero(self._inner))
        self.states, self._later_arcs = self._shared + inner, inner + ends

    def file(self) -> Iterator[bytes]:
        """As OpenFst stores it."""
        first = self.shared_part()
        yield fst_header(_START, self.states, len(first.source) + self._later_arcs, _OLABEL_SORTED)
        yield from first.large_states()
        del first
        yield from (part.file()[1] for part in self.later_parts())

    def arc_count(self, shared_part: Arcs) -> int:
        return len(shared_part.source) + self._later_arcs

    def _pieces(self) -> Iterator[Forms]:
        for forms in self.language.pieces(self.marked):
            if self.pauses:
                labels = np.insert(forms.labels, forms.offsets[1:], self.language.silence)
                forms = Forms(forms.symbols, labels, forms.offsets + np.arange(len(forms) + 1))
            yield forms

    def shared_part(self) -> Arcs:
        """The shared states, with the first arc of each form. Each state's arcs are sorted by word."""
        language, words, finals = self.language, self._first_arcs(), np.full(self._shared, np.inf)
        going_on, pausing = -np.log1p(-self.pausing), -np.log(self.pausing)

        def arc(source: int, ilabel: int, target: int, weight: float = 0.0, olabel: int = 0) -> Arcs:
            labels = np.array([[source], [ilabel], [olabel], [target]], np.int32)
            return Arcs(_START, finals, labels[0], labels[1], labels[2], np.array([weight], np.float32), labels[3])

        def loop(state: int) -> list[Arcs]:
            return [arc(state, language.first_mark, state, olabel=language.word_mark)] * self.marked

        if self.pauses:
            parts = [arc(_START, self._mark, _LOOP, going_on), arc(_START, language.silence, _SILENCE, pausing)]
            order, finals[1:] = np.argsort(language.word_labels, kind="stable"), -np.log(self.pauses.final_corrections)
            for state, factors in zip((_LOOP, _SILENCE), self.pauses.corrections, strict=True):
                weights = words.weight - np.log(factors[order], dtype=np.float32)
                parts += [words._replace(source=np.full_like(words.source, state), weight=weights), *loop(state)]
        else:
            finals[_LOOP] = 0
            parts = [arc(_START, 0, _LOOP, going_on), arc(_START, 0, _SILENCE, pausing)]
            parts += [self._with_pauses(words, self.pausing), *loop(_LOOP)]
            parts += [arc(_SILENCE, language.silence, _AFTER_SILENCE if self._mark else _LOOP)]
            parts += [arc(_AFTER_SILENCE, self._mark, _LOOP)] * bool(self._mark)
        return Arcs(_START, finals, *map(np.concatenate, zip(*(part[2:] for part in parts), strict=True)))

    def _first_arcs(self) -> Arcs:
        """The arc for the first phone of each form, which writes the word."""
        words, probabilities = self.language.word_labels, self.language.probabilities
        phones = np.concatenate([forms.labels[forms.offsets[:-1]] for forms in self.language.pieces(False)])
        weights = (0 - np.log(np.maximum(probabilities, LEAST).round(6)) * self._weighted).astype(np.float32)
        targets = np.where(self._inner, self._shared + offsets_of(self._inner)[:-1], _LOOP).astype(np.int32)
        arcs = Arcs(_START, np.zeros(0), np.full_like(words, _LOOP), phones, words, weights, targets)
        return arcs.take(np.argsort(words, kind="stable"))

    def later_parts(self) -> Iterator[Arcs]:
        """The other states in order. Sources count from a part's first state, and targets from the transducer's."""
        state, entry = self._shared, 0
        for forms in self._pieces():
            labels, lengths = np.delete(forms.labels, forms.offsets[:-1]), np.diff(forms.offsets) - 1
            sources, zeros = np.arange(len(labels)), np.zeros(len(labels), np.float32)
            targets = state + sources + 1
            targets[np.cumsum(lengths)[lengths > 0] - 1] = _LOOP
            pausing = self.pauses.after[entry : entry + len(forms)] if self.pauses else self.pausing
            yield self._with_pauses(Arcs(0, zeros + np.inf, sources, labels, 0 * labels, zeros, targets), pausing)
            state, entry = state + len(labels), entry + len(forms)

    def _with_pauses(self, arcs: Arcs, pausing: np.ndarray | float) -> Arcs:
        """Each arc that ends a word twice: to go on with the next, and to pause before it."""
        copies = np.repeat(np.arange(len(arcs.source), dtype=np.int32), 1 + (arcs.target == _LOOP))
        arcs, pauses = arcs.take(copies), np.flatnonzero(np.diff(copies, prepend=-1) == 0)
        arcs.target[pauses] = _SILENCE
        arcs.weight[pauses] -= np.log(pausing)
        arcs.weight[pauses - 1] -= np.log1p(-pausing)
        if self.pauses:
            arcs.ilabel[pauses - 1] = self._mark
        return arcs
