"""A small neural network that gives a letter's phones a cost, from the letters before it and the pairs after it.

N-grams know only what they have seen whole. The network has one hidden layer over each neighbour apart, so it also
judges new combinations. It is trained with parts of its window hidden, and so can judge an n-gram of any length.
It serves only to weigh n-grams, and is no part of the model.
"""

from typing import NamedTuple

import numpy as np

from fstcompile.g2p.alignment import Aligned
from fstcompile.g2p.letters import END
from fstcompile.kernels import Cube, Kernel, Matrix, Vector, on_threads, spans, subroutine
from fstcompile.phones.forms import owners_of

BEFORE, AFTER = 4, 4

_LANES, _DEPTH = 16, 8
_HIDDEN = _LANES * _DEPTH
#: The passes over a lexicon. A small one gets more, to come nearer the least steps, and a large one as few as one.
_EPOCHS, _MOST_EPOCHS = 15, 300
_LEAST_STEPS, _MOST_STEPS = 150_000, 3_000_000
#: The first step size, which falls to 0, and the spread of the first weights.
_RATE, _SPREAD = 0.025, 0.03
_WHOLE_SIDE = 0.3  # the chance that one side of the window is not cut at random
_NEGLIGIBLE = 0.005  # an error that is not worth an update
_STRESS_WEIGHT = 0.5  # stress depends on more than the window shows
_CLASS_ROUNDS = 200
#: An output further than this below the best counts as being just so far, which saves most exponentials.
_FARTHEST = np.float32(-10)
_LEAST_CHANCE = np.exp(_FARTHEST)
_ROWS_AT_ONCE = 1 << 15


class Choices(NamedTuple):
    """A pair is two choices: of its phones without stress among its letter's, and then of their stress.

    The outputs for choice `c` of pair `p` are `first[p, c]` to `stop[p, c]`, and its own is `taken[p, c]`.
    """

    first: Matrix[np.int64]
    stop: Matrix[np.int64]
    taken: Matrix[np.int64]

    @staticmethod
    def of(aligned: Aligned) -> "Choices":
        letters, bare, count = aligned.letters, aligned.bare, aligned.bare[-1] + 1
        first = bare[np.searchsorted(letters, letters)], count + np.searchsorted(bare, bare)
        stop = bare[np.searchsorted(letters, letters, "right") - 1] + 1, count + np.searchsorted(bare, bare, "right")
        return Choices(*map(np.column_stack, (first, stop, (bare, count + np.arange(len(bare))))))


class Network(NamedTuple):
    choices: Choices
    inputs: np.ndarray
    """At `[BEFORE + distance, pair]`, what that neighbour adds to the hidden layer."""
    outputs: np.ndarray
    biases: np.ndarray

    def costs(self, ngrams: np.ndarray, place: int) -> np.ndarray:
        """The cost of the pair at `place` in each row, given the rest of the row, which must fit in the window."""
        batches = spans(len(ngrams), _ROWS_AT_ONCE)
        return np.concatenate(list(on_threads(lambda span: _costs(*self, ngrams[slice(*span)], place), batches)))


def train_network(aligned: Aligned) -> Network:
    """By stochastic gradient descent, from a fixed seed."""
    chance, text, choices = np.random.default_rng(0), aligned.pairs, Choices.of(aligned)
    features = _features(aligned)
    inputs = _SPREAD * chance.standard_normal((features.max() + 2, _HIDDEN), np.float32)
    inputs[-1] = 0
    outputs = _SPREAD * chance.standard_normal((choices.stop.max(), _HIDDEN), np.float32)
    biases = np.log(np.bincount(choices.taken[text].ravel())).astype(np.float32)

    doubtful = np.flatnonzero((choices.stop - choices.first).max(axis=1)[text] > 1)
    entries = owners_of(aligned.offsets)[doubtful]
    room = doubtful - aligned.offsets[entries], aligned.offsets[entries + 1] - 1 - doubtful
    steps = min(max(_EPOCHS * len(doubtful), _LEAST_STEPS), _MOST_STEPS)
    steps = min(max(steps, len(doubtful)), _MOST_EPOCHS * len(doubtful))
    for done in range(0, steps, max(len(doubtful), 1)):
        order = chance.permutation(len(doubtful))[: steps - done]
        before, after = (
            np.where(chance.random(len(order)) < _WHOLE_SIDE, most, chance.integers(0, most + 1, len(order)))
            for most in (BEFORE, AFTER)
        )
        windows = np.column_stack([doubtful[order], before.clip(0, room[0][order]), after.clip(0, room[1][order])])
        rates = (_RATE * (1 - (done + np.arange(len(order))) / steps)).astype(np.float32)
        _descend(choices, features, inputs, outputs, biases, text, windows, rates)
    return Network(choices, np.stack([inputs[slot].sum(axis=1) for slot in features]), outputs, biases)


def _features(aligned: Aligned) -> np.ndarray:
    """At `[BEFORE + distance, pair]`, the rows of the input weights that the neighbour has, and then -1."""
    phones = aligned.phones
    first_phone = np.where(np.diff(phones.offsets), np.append(phones.labels, 0)[phones.offsets[:-1]], 0)
    columns = [aligned.letters, _letter_classes(aligned)[aligned.letters], np.arange(len(phones)), first_phone]
    features, rows = np.full((BEFORE + 1 + AFTER, len(phones), len(columns)), -1), 0
    for slot in range(len(features)):
        for at, column in enumerate(columns if slot > BEFORE else columns[:2]):
            features[slot, :, at] = rows + column
            rows += column.max() + 1
    return features


def _letter_classes(aligned: Aligned) -> np.ndarray:
    """0 or 1 for each letter, such that neighbours mostly differ, and 2 for the edges.

    In an alphabet these are its vowels and consonants. They are the signs of the eigenvector with the lowest eigenvalue
    in the graph of neighbours, which repeated multiplication finds.
    """
    text, kinds = aligned.letters[aligned.pairs], aligned.letters[-1] + 1
    inside = (text[:-1] > END) & (text[1:] > END) & (text[:-1] != text[1:])
    keys, counts = np.unique((text[:-1] * kinds + text[1:])[inside], return_counts=True)
    one, other = np.append(keys // kinds, keys % kinds), np.append(keys % kinds, keys // kinds)
    counts = np.tile(counts, 2)
    shares, leaning = counts / np.bincount(one, counts)[one], np.sqrt(np.bincount(text))
    for _ in range(_CLASS_ROUNDS):
        leaning -= np.bincount(one, shares * leaning[other], kinds)
    return np.where(np.arange(kinds) > END, leaning > 0, 2)


@subroutine
def _softmax(
    hidden: np.ndarray,
    outputs: np.ndarray,
    biases: np.ndarray,
    first: int,
    stop: int,
    lanes: np.ndarray,
    out: np.ndarray,
) -> None:
    """The probabilities of the outputs from `first` to `stop`."""
    largest, total = np.float32(-np.inf), np.float32(0)
    for output in range(first, stop):
        # A sum in lanes is compiled to vector instructions, which one running sum is not.
        for lane in range(_LANES):
            product = np.float32(0)
            for depth in range(_DEPTH):
                product += outputs[output, depth * _LANES + lane] * hidden[depth * _LANES + lane]
            lanes[lane] = product
        score = biases[output]
        for lane in range(_LANES // 4):
            score += (lanes[lane] + lanes[lane + 4]) + (lanes[lane + 8] + lanes[lane + 12])
        out[output], largest = score, max(largest, score)
    for output in range(first, stop):
        gap = out[output] - largest
        out[output] = np.exp(gap) if gap > _FARTHEST else _LEAST_CHANCE
        total += out[output]
    for output in range(first, stop):
        out[output] /= total


@Kernel
def _descend(
    choices: Choices,
    features: Cube[np.int64],
    inputs: Matrix[np.float32],
    outputs: Matrix[np.float32],
    biases: Vector[np.float32],
    text: Vector[np.int64],
    windows: Matrix[np.int64],
    rates: Vector[np.float32],
) -> None:
    """A step for each window: a place in `text`, and how many neighbours it sees before and after it."""
    hidden, change = np.empty(_HIDDEN, np.float32), np.empty(_HIDDEN, np.float32)
    lanes, chances = np.empty(_LANES, np.float32), np.empty(len(biases), np.float32)
    active = np.empty(features.shape[0] * features.shape[2], np.int64)
    for step in range(len(windows)):
        place, count = windows[step, 0], 0
        for distance in range(-windows[step, 1], windows[step, 2] + 1):
            for column in range(features.shape[2]):
                active[count] = features[BEFORE + distance, text[place + distance], column]
                count += active[count] >= 0
        for unit in range(_HIDDEN):
            hidden[unit] = change[unit] = 0
        for at in range(count):
            row = active[at]
            for unit in range(_HIDDEN):
                hidden[unit] += inputs[row, unit]
        for unit in range(_HIDDEN):
            hidden[unit] = max(hidden[unit], np.float32(0))
        pair, erred = text[place], False
        for choice in range(2):
            first, stop = choices.first[pair, choice], choices.stop[pair, choice]
            if stop - first == 1:
                continue
            _softmax(hidden, outputs, biases, first, stop, lanes, chances)
            for output in range(first, stop):
                error = np.float32(output == choices.taken[pair, choice]) - chances[output]
                if abs(error) > _NEGLIGIBLE:
                    error, erred = error * rates[step], True
                    biases[output] += error
                    for unit in range(_HIDDEN):
                        change[unit] += error * outputs[output, unit] * np.float32(hidden[unit] > 0)
                    for unit in range(_HIDDEN):
                        outputs[output, unit] += error * hidden[unit]
        for at in range(count if erred else 0):
            row = active[at]
            for unit in range(_HIDDEN):
                inputs[row, unit] += change[unit]


@Kernel
def _costs(
    choices: Choices,
    inputs: Cube[np.float32],
    outputs: Matrix[np.float32],
    biases: Vector[np.float32],
    ngrams: Matrix[np.int32],
    place: int,
) -> np.ndarray:
    costs, hidden = np.zeros(len(ngrams), np.float32), np.empty(_HIDDEN, np.float32)
    lanes, chances = np.empty(_LANES, np.float32), np.empty(len(biases), np.float32)
    for row in range(len(ngrams)):
        for unit in range(_HIDDEN):
            hidden[unit] = 0
        for at in range(ngrams.shape[1]):
            slot, pair = BEFORE + at - place, ngrams[row, at]
            for unit in range(_HIDDEN):
                hidden[unit] += inputs[slot, pair, unit]
        for unit in range(_HIDDEN):
            hidden[unit] = max(hidden[unit], np.float32(0))
        pair = ngrams[row, place]
        for choice in range(2):
            first, stop = choices.first[pair, choice], choices.stop[pair, choice]
            if stop - first > 1:
                _softmax(hidden, outputs, biases, first, stop, lanes, chances)
                costs[row] -= np.log(chances[choices.taken[pair, choice]]) * (_STRESS_WEIGHT if choice else 1.0)
    return costs
