"""Finds the phones that each letter of each entry stands for: none, one or several.

Expectation maximisation learns the probability of a run of phones given a letter, and each entry then takes its
likeliest alignment. Letters are never grouped, since the n-grams see that `p:f` is followed by a silent `h`.
"""

from typing import NamedTuple

import numpy as np

from fstcompile.g2p.letters import END, START
from fstcompile.g2p.stress import without_stress
from fstcompile.kernels import Kernel, Matrix, Vector, subroutine
from fstcompile.phones.forms import Forms, offsets_of, owners_of
from fstcompile.phones.keys import keys_of, numbered

MAX_LETTERS = 200
MAX_PHONES_PER_LETTER = 12

_ROUNDS = 5
_SAMPLE = 15_000  # entries, which is enough for every round but the last
_LEAST_WIDTH = 3
#: The weight of a silent letter in the first round, and in every round that of each phone after a letter's first.
_SILENT, _FURTHER = 0.3, 0.1
_FLOOR = 1e-7
#: Pairs of a letter and a run share the cells of a table of at most this prime size. Only scripts with thousands of
#: letters fill it, and then two likely pairs rarely meet.
_MAX_CELLS = 8_388_593


class Aligned(NamedTuple):
    """Entry `i` is `pairs[offsets[i]:offsets[i + 1]]`, from START to END. Pair `p` is `letters[p]` said as `phones[p]`.

    Pairs that differ only in stress have the same number in `bare`. Neither that nor `letters` ever falls.
    """

    pairs: np.ndarray
    offsets: np.ndarray
    letters: np.ndarray
    phones: Forms
    bare: np.ndarray


def alignable(spelled: Forms, forms: Forms) -> np.ndarray:
    """Whether each entry is within the limits."""
    letters, phones = np.diff(spelled.offsets), np.diff(forms.offsets)
    return (phones > 0) & (letters <= MAX_LETTERS) & (phones <= MAX_PHONES_PER_LETTER * letters)


def align(spelled: Forms, forms: Forms) -> Aligned:
    """Every entry must be `alignable`. Stress has no say in where a phone goes."""
    widths = np.maximum(_LEAST_WIDTH, -(-np.diff(forms.offsets) // np.diff(spelled.offsets)) + 1)
    symbols, bare = numbered(without_stress(symbol) or symbol for symbol in forms.symbols)
    runs, run_count = _runs(forms.relabelled(symbols, bare), widths)
    cells = min(len(spelled.symbols) * run_count, _MAX_CELLS)
    rows = spelled.labels.astype(np.int64) * run_count
    lattices = rows % cells, spelled.offsets, runs % cells, forms.offsets, widths
    frequencies = np.bincount(spelled.labels)[spelled.labels]

    weights = np.ones(cells)
    by_size = np.array([_SILENT, *_FURTHER ** np.arange(widths.max())])
    for done in range(_ROUNDS):
        stride = len(forms) // _SAMPLE + 1 if done < _ROUNDS - 1 else 1
        counts = _expected_counts(*lattices, weights, by_size, stride / frequencies, stride)
        weights, by_size[0] = counts + _FLOOR, 1
    sizes = _likeliest(*lattices, np.log(weights), np.log(by_size))
    said = Forms(forms.symbols, forms.labels, offsets_of(sizes))
    return _as_pairs(spelled, said, rows + runs[said.offsets[:-1], sizes])


def _as_pairs(spelled: Forms, said: Forms, bare_keys: np.ndarray) -> Aligned:
    """`said` has the phones of each letter in `spelled`, and `bare_keys` a key for the two that sorts by letter."""
    bare, runs = (np.unique(keys, return_inverse=True)[1] for keys in (bare_keys, keys_of(said)))
    _, examples, pairs = np.unique(bare * (runs.max() + 1) + runs, return_index=True, return_inverse=True)
    offsets = spelled.offsets + 2 * np.arange(len(spelled) + 1)
    text = np.full(offsets[-1], END)
    text[offsets[:-1]] = START
    text[np.arange(len(pairs)) + 2 * owners_of(spelled.offsets) + 1] = pairs + END + 1
    phones, edges = said.take(examples), [START, END]
    phones = Forms(phones.symbols, phones.labels, np.append([0, 0], phones.offsets))
    letters = np.append(edges, spelled.labels[examples])
    return Aligned(text, offsets, letters, phones, np.append(edges, bare[examples] + END + 1))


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
    rows: Vector[np.int64],
    letter_offsets: Vector[np.int64],
    runs: Matrix[np.int32],
    phone_offsets: Vector[np.int64],
    widths: Vector[np.int64],
    weights: Vector[np.float64],
    by_size: Vector[np.float64],
    shares: Vector[np.float64],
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
    rows: Vector[np.int64],
    letter_offsets: Vector[np.int64],
    runs: Matrix[np.int32],
    phone_offsets: Vector[np.int64],
    widths: Vector[np.int64],
    scores: Vector[np.float64],
    by_size: Vector[np.float64],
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
