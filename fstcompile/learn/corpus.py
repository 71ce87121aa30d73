"""The learner's present idea of every word, aligned with what was observed."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from fstcompile.learn.sounds import Sounds
from fstcompile.phones.costs import Costs
from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of
from fstcompile.phones.phone import STRESSES
from fstcompile.runtime import edits

#: An observed stretch is compared by its first phones only, so that it packs into one integer.
LONGEST_STRETCH = 3
#: An edge before the first word, and a spare one after the last, so that nothing reads outside the text.
MARGIN = 1


@dataclass(frozen=True)
class Text:
    """Forms end to end, each closed by an edge. Form `i` and its edge are `labels[offsets[i]:offsets[i + 1]]`."""

    sounds: Sounds
    labels: np.ndarray
    offsets: np.ndarray

    @staticmethod
    def of(sounds: Sounds, forms: Forms) -> "Text":
        """Label 0 within a form is a word boundary."""
        labels = np.insert(forms.labels, forms.offsets[1:], 0)
        return Text(sounds, np.pad(labels, MARGIN), forms.offsets + np.arange(len(forms) + 1) + MARGIN)

    def form(self, index: int) -> str:
        labels = self.labels[self.offsets[index] : self.offsets[index + 1] - 1].tolist()
        return " ".join(self.sounds.symbols[label] if label else "#" for label in labels)

    def texts(self) -> list[str]:
        closed = Forms(["#", *self.sounds.symbols[1:]], self.labels, self.offsets)
        return [" ".join(form[:-1]) for form in closed]

    @cached_property
    def owners(self) -> np.ndarray:
        """The form that each place belongs to."""
        return np.pad(owners_of(self.offsets), MARGIN)

    def rewritten(self, places: np.ndarray, width: int, outputs: np.ndarray) -> tuple["Text", np.ndarray]:
        """The text with `width` labels from each place replaced by a row of `outputs`, which is padded with 0.

        Also how many labels each old one became.
        """
        lengths = np.count_nonzero(outputs, axis=1)
        counts = np.ones(len(self.labels), np.int64)
        counts[places] = lengths + (width == 0)
        for inner in range(1, width):
            counts[places + inner] = 0
        moved, labels = offsets_of(counts), np.repeat(self.labels, counts)
        rows, columns = np.nonzero(outputs)
        labels[moved[places[rows]] + columns] = outputs[rows, columns]
        return Text(self.sounds, labels, moved[self.offsets]), counts


@dataclass(frozen=True)
class Corpus:
    """The label at each place of `text` stands opposite `truth.labels[starts[place]:stops[place]]`: one or none."""

    text: Text
    truth: Forms
    weights: np.ndarray
    costs: Costs
    starts: np.ndarray
    stops: np.ndarray
    errors: np.ndarray
    """The number of edits that each form still needs."""

    @staticmethod
    def of(text: Text, truth: Forms, weights: np.ndarray, costs: Costs) -> "Corpus":
        starts, stops = np.zeros((2, len(text.labels)), np.int64)
        corpus = Corpus(text, truth, weights, costs, starts, stops, np.zeros(len(truth), np.int64))
        corpus._align(np.arange(len(truth)))
        return corpus

    def rewritten(self, places: np.ndarray, width: int, outputs: np.ndarray) -> "Corpus":
        """As `Text.rewritten`. The forms that change are aligned afresh."""
        text, counts = self.text.rewritten(places, width, outputs)
        starts, stops = np.repeat(self.starts, counts), np.repeat(self.stops, counts)
        corpus = replace(self, text=text, starts=starts, stops=stops, errors=self.errors.copy())
        corpus._align(np.unique(self.text.owners[places]))
        return corpus

    def stressed(self) -> "Corpus":
        """With the stress of each vowel copied to the observed vowel that stands opposite it."""
        symbols, sounds, truth = self.truth.symbols, self.text.sounds, self.truth.labels.copy()
        index = {symbol: label for label, symbol in enumerate(sounds.symbols)}
        for stress in STRESSES[1:]:
            bears = np.array([symbol.startswith(stress) for symbol in sounds.symbols])
            opposite = self.starts[bears[self.text.labels] & (self.stops > self.starts)]
            truth[opposite] = np.array([index.get(stress + s, at) for at, s in enumerate(symbols)])[truth[opposite]]
        return Corpus.of(self.text, replace(self.truth, labels=truth), self.weights, self.costs)

    def _align(self, chosen: np.ndarray) -> None:
        places, bounds = gathered(self.text.offsets, chosen)
        labels = self.text.labels[places]
        phones = labels != 0
        current = Forms(self.truth.symbols, labels[phones], offsets_of(phones)[bounds])
        truth, pairs = self.truth.take(chosen), np.arange(len(chosen))
        sides = (
            edits.side(current, self.costs.deletion, self.costs),
            edits.side(truth, self.costs.insertion, self.costs),
        )
        tops, bottoms, _, columns = edits.edit_paths(*sides, pairs, pairs, self.costs)
        self.errors[chosen] = np.diff(offsets_of(tops != bottoms)[columns])
        shifts = np.repeat(self.truth.offsets[chosen] - truth.offsets[:-1], np.diff(columns))
        starts = (offsets_of(bottoms != 0)[:-1] + shifts)[tops != 0]
        stops = np.repeat(self.truth.offsets[chosen], np.diff(bounds))
        stops[phones] = starts + (bottoms[tops != 0] != 0)
        stops[bounds[1:] - 1] = self.truth.offsets[chosen + 1]
        self.stops[places] = self.starts[places] = np.maximum.accumulate(stops)
        self.starts[places[phones]] = starts

    @property
    def base(self) -> int:
        """A short string of labels is packed as the digits of a number in this base."""
        return len(self.truth.symbols)

    def cases(self, places: np.ndarray, width: int) -> np.ndarray:
        """The `width` labels from each place and then what was observed between their neighbours, packed."""
        first = self.stops[places - 1]
        lengths = self.starts[places + width] - first
        codes = np.zeros(len(places), np.int64)
        for at in reversed(range(min(LONGEST_STRETCH, lengths.max(initial=0)))):
            codes = codes * self.base + (lengths > at) * self.truth.labels.take(first + at, mode="clip")
        for at in reversed(range(width)):
            codes = codes * self.base + self.text.labels[places + at]
        return codes

    def mistakes(self, width: int) -> np.ndarray:
        """The places where `width` labels are all wrong; for none, where something is missing."""
        labels, gaps = self.text.labels, self.starts[1:] > self.stops[:-1]
        if not width:
            return np.flatnonzero(gaps) + 1
        opposite = (self.stops > self.starts) * self.truth.labels.take(self.starts, mode="clip")
        wrong = (labels != 0) & (labels != opposite)
        return np.flatnonzero(wrong if width == 1 else wrong[:-1] & wrong[1:])
