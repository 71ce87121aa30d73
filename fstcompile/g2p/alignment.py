"""Finds the phones that each letter of each entry stands for: none, one or several.

Expectation maximisation learns the probability of a run of phones given a letter, and each entry then takes its
likeliest alignment. Letters are never grouped, since the n-grams see that `p:f` is followed by a silent `h`.
"""

from typing import NamedTuple

import numpy as np

from fstcompile.g2p.letters import END
from fstcompile.kernels import Kernel, subroutine
from fstcompile.phones.forms import Forms, offsets_of, owners_of

MAX_LETTERS = 200
MAX_PHONES_PER_LETTER = 12

_ROUNDS = 10
_SAMPLE = 15_000  # entries, which is enough for every round but the last two
_LEAST_WIDTH = 3
#: At the start, the weight of a silent letter, and of each phone after a letter's first.
_SILENT, _FURTHER = 0.3, 0.05
_FLOOR = 1e-7
#: Pairs of a letter and a run share the cells of a table of at most this prime size. Only scripts with thousands of
#: letters fill it, and then two likely pairs rarely meet.
_MAX_CELLS = 8_388_593


class Aligned(NamedTuple):
    """Entry `i` is `pairs[offsets[i]:offsets[i + 1]]`. Pair `p` is `letters[p]` said as `phones[p]`."""

    pairs: np.ndarray
    offsets: np.ndarray
    letters: np.ndarray
    phones: Forms


def alignable(spelled: Forms, forms: Forms) -> np.ndarray:
    """Whether each entry is within the limits."""
    letters, phones = np.diff(spelled.offsets), np.diff(forms.offsets)
    return (phones > 0) & (letters <= MAX_LETTERS) & (phones <= MAX_PHONES_PER_LETTER * letters)


def align(spelled: Forms, forms: Forms) -> Aligned:
    """Every entry must be `alignable`."""
    widths = np.maximum(_LEAST_WIDTH, -(-np.diff(forms.offsets) // np.diff(spelled.offsets)) + 1)
    runs, run_count = _runs(forms, widths)
    cells = min(len(spelled.symbols) * run_count, _MAX_CELLS)
    rows = spelled.labels.astype(np.int64) * run_count % cells
    lattices = rows, spelled.offsets, runs % cells, forms.offsets, widths
    steps = 4 * _ROUNDS * int(np.diff(spelled.offsets) @ (np.diff(forms.offsets) * widths))
    frequencies = np.bincount(spelled.labels)[spelled.labels]

    weights = np.ones(cells)
    by_size = np.array([_SILENT, *_FURTHER ** np.arange(widths.max())])
    for done in range(_ROUNDS):
        stride = len(forms) // _SAMPLE + 1 if done < _ROUNDS - 2 else 1
        counts = _expected_counts.sized(steps)(*lattices, weights, by_size, stride / frequencies, stride)
        weights = counts + _FLOOR
        by_size = np.array([1.0, *0.5 ** np.arange(widths.max())])
    sizes = _likeliest.sized(steps)(*lattices, np.log(weights), np.log(by_size))

    said = Forms(forms.symbols, forms.labels, offsets_of(sizes))
    keys = spelled.labels.astype(np.int64) * run_count + runs[said.offsets[:-1], sizes]
    _, examples, pairs = np.unique(keys, return_index=True, return_inverse=True)
    phones = said.take(examples)
    with_edges = Forms(phones.symbols, phones.labels, np.concatenate([[0, 0], phones.offsets]))
    return Aligned(pairs + END + 1, spelled.offsets, np.concatenate([[0, END], spelled.labels[examples]]), with_edges)


def _runs(forms: Forms, widths: np.ndarray) -> tuple[np.ndarray, int]:
    """At `[start, size]`, a number for the run of phones there, and how many there are. The empty run is 0."""
    owners = owners_of(forms.offsets)
    room = np.minimum(forms.offsets[owners + 1] - np.arange(len(owners)), widths[owners])
    runs = np.zeros((len(owners) + 1, widths.max() + 1), np.int32)
    count = 1
    for size in range(1, runs.shape[1]):
        starts = np.flatnonzero(room >= size)
        keys = runs[starts, size - 1].astype(np.int64) * len(forms.symbols) + forms.labels[starts + size - 1]
        distinct, numbers = np.unique(keys, return_inverse=True)
        runs[starts, size] = count + numbers
        count += len(distinct)
    return runs, count


@subroutine
def _cell(row: int, run: int, cells: int) -> int:
    cell = row + run
    return cell - cells if cell >= cells else cell


@Kernel
def _expected_counts(
    rows: np.ndarray,
    letter_offsets: np.ndarray,
    runs: np.ndarray,
    phone_offsets: np.ndarray,
    widths: np.ndarray,
    weights: np.ndarray,
    by_size: np.ndarray,
    shares: np.ndarray,
    stride: int,
) -> np.ndarray:
    """Forward and backward over every `stride`th entry. Each letter in a word adds its share to its row's cells."""
    cells = len(weights)
    counts = np.zeros(cells)
    for entry in range(0, len(widths), stride):
        first_letter, first_phone, width = letter_offsets[entry], phone_offsets[entry], widths[entry]
        letters, phones = letter_offsets[entry + 1] - first_letter, phone_offsets[entry + 1] - first_phone
        before, after = np.zeros((letters + 1, phones + 1)), np.zeros((letters + 1, phones + 1))
        before[0, 0] = 1
        for i in range(letters):
            for j in range(max(0, phones - (letters - i) * width), min(phones, i * width) + 1):
                for size in range(min(width, phones - j) + 1):
                    cell = _cell(rows[first_letter + i], runs[first_phone + j, size], cells)
                    before[i + 1, j + size] += before[i, j] * weights[cell] * by_size[size]
        if not 1e-300 < before[letters, phones] < 1e300:
            continue
        after[letters, phones] = 1 / before[letters, phones]
        for i in range(letters - 1, -1, -1):
            for j in range(max(0, phones - (letters - i) * width), min(phones, i * width) + 1):
                for size in range(min(width, phones - j) + 1):
                    cell = _cell(rows[first_letter + i], runs[first_phone + j, size], cells)
                    rest = weights[cell] * by_size[size] * after[i + 1, j + size]
                    after[i, j] += rest
                    counts[cell] += before[i, j] * rest * shares[first_letter + i]
    return counts


@Kernel
def _likeliest(
    rows: np.ndarray,
    letter_offsets: np.ndarray,
    runs: np.ndarray,
    phone_offsets: np.ndarray,
    widths: np.ndarray,
    scores: np.ndarray,
    by_size: np.ndarray,
) -> np.ndarray:
    """How many phones each letter has on its entry's best path. Of two equal letters, the first has the phone."""
    sizes = np.zeros(len(rows), np.int64)
    for entry in range(len(widths)):
        first_letter, first_phone, width = letter_offsets[entry], phone_offsets[entry], widths[entry]
        letters, phones = letter_offsets[entry + 1] - first_letter, phone_offsets[entry + 1] - first_phone
        best, taken = np.zeros((letters + 1, phones + 1)), np.zeros((letters + 1, phones + 1))
        best[:] = -np.inf
        best[0, 0] = 0
        for i in range(letters):
            for j in range(min(phones, i * width), max(0, phones - (letters - i) * width) - 1, -1):
                for size in range(min(width, phones - j) + 1):
                    cell = _cell(rows[first_letter + i], runs[first_phone + j, size], len(scores))
                    score = best[i, j] + scores[cell] + by_size[size]
                    if score > best[i + 1, j + size] + 1e-9:
                        best[i + 1, j + size], taken[i + 1, j + size] = score, size
        for i in range(letters, 0, -1):
            sizes[first_letter + i - 1] = int(taken[i, phones])
            phones -= sizes[first_letter + i - 1]
    return sizes
