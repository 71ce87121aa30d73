"""Gives a variant back the detail that a dictionary has and a grammar does not know, where nothing changed."""

import numpy as np

from fstcompile.kernels import Kernel
from fstcompile.phones.forms import Forms
from fstcompile.runtime.comparer import over_symbols

_STEPS_PER_LABEL = 10


def restored(variants: Forms, rows: np.ndarray, originals: Forms, plain: Forms, also: np.ndarray) -> Forms:
    """Variant `i` with the symbols of `originals[rows[i]]` where it has their `plain[label]`, or `also[label]`.

    `tʰ ɪ l z` is plainly `t ɪ l z`, so its variant `t ɪ l s` becomes `tʰ ɪ l s`.
    """
    variants = over_symbols(variants, originals.symbols)
    if np.array_equal(plain.labels, np.arange(1, len(plain))) and np.diff(plain.offsets).max() == 1:
        return variants
    labels, offsets = _restore.sized(_STEPS_PER_LABEL * len(variants.labels))(
        variants.labels, variants.offsets, rows, originals.labels, originals.offsets, plain.labels, plain.offsets, also
    )
    return Forms(variants.symbols, labels, offsets)


@Kernel
def _restore(
    labels: np.ndarray,
    offsets: np.ndarray,
    rows: np.ndarray,
    originals: np.ndarray,
    original_offsets: np.ndarray,
    plain: np.ndarray,
    plain_offsets: np.ndarray,
    also: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Aligns by the fewest edits, in which an original symbol matches all of its plain labels at no cost."""
    room = len(labels)
    cells = 1
    for form in range(len(rows)):
        count = original_offsets[rows[form] + 1] - original_offsets[rows[form]]
        room += count
        cells = max(cells, (count + 1) * (offsets[form + 1] - offsets[form] + 1))
    written = np.empty(room, np.int32)
    ends = np.zeros(len(rows) + 1, np.int64)
    edits = np.empty(cells, np.int32)
    # From each cell, how many original symbols and how many labels the best step takes, and whether they match.
    steps = np.empty((cells, 3), np.int8)
    size = 0
    for form in range(len(rows)):
        first, count = original_offsets[rows[form]], original_offsets[rows[form] + 1] - original_offsets[rows[form]]
        start, length = offsets[form], offsets[form + 1] - offsets[form]
        width = length + 1
        for i in range(count, -1, -1):
            for j in range(length, -1, -1):
                cell = i * width + j
                best, down, across, match = count - i + length - j, int(i < count), int(i == count), 0
                if j < length and edits[cell + 1] < best:
                    best, down, across = edits[cell + 1] + 1, 0, 1
                if i < count:
                    if edits[cell + width] < best:
                        best, down, across = edits[cell + width] + 1, 1, 0
                    if j < length and edits[cell + width + 1] < best:
                        best, down, across = edits[cell + width + 1] + 1, 1, 1
                    at = plain_offsets[originals[first + i]]
                    span = plain_offsets[originals[first + i] + 1] - at
                    same = 0
                    while same < span and j + same < length and plain[at + same] == labels[start + j + same]:
                        same += 1
                    if j < length and labels[start + j] == also[originals[first + i]]:
                        same = span = 1
                    if same == span and edits[cell + width + span] <= best:
                        best, down, across, match = edits[cell + width + span], 1, span, 1
                edits[cell] = best
                steps[cell, 0], steps[cell, 1], steps[cell, 2] = down, across, match
        i = j = 0
        while length and (i < count or j < length):
            cell = i * width + j
            if steps[cell, 1] or steps[cell, 2]:
                written[size] = originals[first + i] if steps[cell, 2] else labels[start + j]
                size += 1
            i, j = i + int(steps[cell, 0]), j + int(steps[cell, 1])
        ends[form + 1] = size
    return written[:size], ends
