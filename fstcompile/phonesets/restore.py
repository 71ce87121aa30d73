"""Gives a variant back the detail that a dictionary has and a grammar does not know, where nothing changed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fstcompile.kernels import Kernel, Vector
from fstcompile.lexicon.typed import Piece
from fstcompile.phones.forms import Forms
from fstcompile.phones.phone import STRESS_BREAK
from fstcompile.phonesets.compiled_mapping import Mapping, held_names
from fstcompile.phonesets.own_dictionary import OwnDictionary, is_made
from fstcompile.runtime.comparer import over_symbols


class Restorer:
    """Writes variants in a dictionary's symbols. `tʰ ɪ l z` is plainly `t ɪ l z`, so its `t ɪ l s` is `tʰ ɪ l s`."""

    def __init__(self, own: OwnDictionary, mapping: Mapping) -> None:
        """Labels stand first for the symbols, then for phones that only a piece can write, and then for the pieces."""
        self._mapping, self._symbols = mapping, own.symbols
        self._held = sorted(own.reads.intersection(mapping.unwritable))
        names = self._names = [*own.symbols, *held_names(self._held)]
        each = Forms(names, np.arange(1, len(names), dtype=np.int32), np.append(0, np.arange(len(names))))
        typed, pieces = over_symbols(own.as_typed, names), own.typed.pieces
        # A variant has lost the boundary that a stress mark gave, so a piece is compared without it.
        phones = [[s for s in piece.phones if s != STRESS_BREAK] * (piece in own.used) for piece in pieces]
        mapped = over_symbols(mapping(Forms.pack(phones), self._held), names)
        is_kept = np.array([_is_kept(piece, written, own) for piece, written in zip(pieces, mapped, strict=True)])
        # A piece that is not kept comes back only where the accent writes those very symbols.
        plain = Forms.concatenate([typed, mapped])
        plain = plain.take(np.arange(len(pieces)) + len(pieces) * is_kept)
        self._changes_nothing = list(plain) == list(typed)
        self._written, self._plain = Forms.concatenate([each, typed]), Forms.concatenate([each, plain])
        self._detailed = np.array([False] * len(names) + [a != b for a, b in zip(plain, typed, strict=True)])
        self._bare = np.arange(len(names), dtype=np.int32)
        """For each consonant, the plain one that it is an allophone of, or itself."""
        for symbols, written in zip(typed, plain, strict=True):
            if len(symbols) == len(written) == 1 and not own.sounds[symbols[0]].syllabic:
                self._bare[names.index(symbols[0])] = names.index(written[0])

    def __call__(self, variants: Forms, rows: np.ndarray, originals: Forms) -> Forms:
        """Variant `i`, in the accent's phones, is one of `originals[rows[i]]`, whose labels index the pieces."""
        forms = over_symbols(self._mapping(variants, self._held), self._names)
        if not self._changes_nothing:
            pieces, plain = originals.labels + np.int32(len(self._names)), self._plain
            tables = (
                plain.labels,
                plain.offsets,
                self._written.labels,
                self._written.offsets,
                self._bare,
                self._detailed,
            )
            labels, offsets = _restore(forms.labels, forms.offsets, rows, pieces, originals.offsets, *tables)
            forms = Forms(self._names, labels, offsets).replaced(self._written)
        return replace(forms.emptied(self._names[len(self._symbols) :]), symbols=self._symbols)


def _is_kept(piece: Piece, written: Sequence[str], own: OwnDictionary) -> bool:
    """Detail such as aspiration is. What the dictionary's own accent did to a phone is not.

    `written` is what the way back gives for the piece's phones.
    """
    if piece not in own.used or is_made(piece, own.typed.sounds_of(piece)):
        return False
    if not own.typed.is_coded or not piece.phones or not all(name in own.sounds for name in (*piece.symbols, *written)):
        return True
    # The accents of a coded lexicon give each vowel its quality, and decide on any r after it.
    typed, plain = ([own.sounds[name].letters for name in names] for names in (piece.symbols, written))
    return typed == plain or not own.sounds[piece.symbols[0]].has("vowel")


@Kernel
def _restore(
    labels: Vector[np.int32],
    offsets: Vector[np.int64],
    rows: Vector[np.int64],
    originals: Vector[np.int32],
    original_offsets: Vector[np.int64],
    plain: Vector[np.int32],
    plain_offsets: Vector[np.int64],
    typed: Vector[np.int32],
    typed_offsets: Vector[np.int64],
    bare: Vector[np.int32],
    detailed: Vector[np.bool_],
) -> tuple[np.ndarray, np.ndarray]:
    """Aligns by the fewest edits, in which a piece matches all of its plain labels, or its own symbols, at no cost.

    A `detailed` piece matches their other allophones too, so that `cʰ` stays where an accent writes `kʰ`.
    """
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
                    while same < span and j + same < length:
                        label, wanted = labels[start + j + same], plain[at + same]
                        if wanted != label and not (detailed[originals[first + i]] and wanted == bare[label]):
                            break
                        same += 1
                    at = typed_offsets[originals[first + i]]
                    own, found = typed_offsets[originals[first + i] + 1] - at, 0
                    while found < own and j + found < length and typed[at + found] == labels[start + j + found]:
                        found += 1
                    if found == own and (same < span or span < own):
                        same = span = own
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
