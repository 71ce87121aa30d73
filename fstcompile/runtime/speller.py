"""Aligns words' letters with their phones, and writes each phone's spelling after it: `l ˈʌ <o> n d ə <o> n`.

The aligner is a weighted transducer with one loop for each row of a spelling table: it reads a group of letters and
writes their sound. Dear loops for any letter and any phone let every word align.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.phone import split_stress
from fstcompile.phones.tones import split_tone
from fstcompile.phones.transcription import is_phone

#: A row costs the same however many letters it reads, so that long groups win; its rank and silence break ties.
ROW_COST, RANK_COST, SILENCE_COST = 100, 2, 30
GUESS_COST, GAP_COST = 3000, 4000

_CODE_POINTS = 0x2000
_NOT_A_LETTER, _OTHER_LETTER, _END_OF_WORD = 0, 1, -1
_NOT_A_PHONE = 0
_COST, _LETTERS, _PHONES, _SYMBOL, _SOUND = range(5)


def base_letter(character: str) -> str:
    """`É` -> `e`."""
    return unicodedata.normalize("NFD", character.lower())[0]


@cache
def _letter_codes(letters: str) -> np.ndarray:
    codes = {letter: code for code, letter in enumerate(letters, _OTHER_LETTER + 1)}
    table = [
        codes.get(c.lower()) or codes.get(base_letter(c), _OTHER_LETTER) if c.isalpha() else _NOT_A_LETTER
        for c in map(chr, range(_CODE_POINTS))
    ]
    table[ord("\n")] = _END_OF_WORD
    return np.array(table, np.int32)


class Speller:
    """Spells forms whose labels index `symbols`. Only the spellings that `symbols` has are written."""

    def __init__(self, table: Mapping[str, Sequence[Sequence[str]]], symbols: Sequence[str]) -> None:
        labels = {symbol: label for label, symbol in enumerate(symbols)}
        letters = "".join(sorted(set("".join(table))))
        self.codes = _letter_codes(letters)
        bare = {"": _NOT_A_PHONE}
        sounds = [split_tone(split_stress(symbol)[1])[0] if is_phone(symbol) else "" for symbol in symbols]
        self.sounds = np.array([bare.setdefault(sound, len(bare)) for sound in sounds], np.int32)
        nodes = {"": 0}
        for group in table:
            for length in range(1, len(group) + 1):
                nodes.setdefault(group[:length], len(nodes))
        self.trie = np.zeros((len(nodes), len(letters) + _OTHER_LETTER + 1), np.int32)
        # First, the loops for any letter as any phone, for any letter alone, and for any phone alone.
        rows = [[GUESS_COST, 1, 1, 0], [GAP_COST, 1, 0, 0], [GAP_COST, 0, 1, 0]]
        sizes = [len(rows)]
        for group, node in nodes.items():
            if group:
                self.trie[nodes[group[:-1]], letters.index(group[-1]) + _OTHER_LETTER + 1] = node
            for rank, sound in enumerate(table.get(group, ())):
                cost = ROW_COST + RANK_COST * rank + SILENCE_COST * (not sound)
                symbol = labels.get(f"<{group}>" if sound else f"∅<{group}>", 0)
                rows.append([cost, len(group), len(sound), symbol, *(bare.get(phone, -1) for phone in sound)])
            sizes.append(len(table.get(group, ())))
        width = max(_SOUND + 1, *map(len, rows))
        self.rows = np.array([row + [0] * (width - len(row)) for row in rows], np.int32)
        self.node_rows = offsets_of(sizes)[1:]

    def spell(self, words: Sequence[str], forms: Forms) -> Forms:
        return self.align(words, forms)[0]

    def align(self, words: Sequence[str], forms: Forms) -> tuple[Forms, np.ndarray]:
        """The spelled forms, and each alignment's cost. From GUESS_COST up, the table did not cover the word."""
        text = unicodedata.normalize("NFC", "\n".join([*words, ""]))
        letters = self.codes.take(np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32), mode="clip")
        letters = letters[letters != _NOT_A_LETTER]
        ends = np.flatnonzero(letters == _END_OF_WORD)
        cells = int(((np.diff(ends, prepend=-1) + 1) * (np.diff(forms.offsets) + 1)).max(initial=1))
        labels, offsets, costs = _spell(
            letters, ends, forms.labels, forms.offsets, self.sounds, self.trie, self.node_rows, self.rows, cells
        )
        return Forms(forms.symbols, labels, offsets), costs


@Kernel
def _spell(
    letters: Vector[np.int32],
    ends: Vector[np.int64],
    labels: Vector[np.int32],
    offsets: Vector[np.int64],
    sounds: Vector[np.int32],
    trie: Matrix[np.int32],
    node_rows: Vector[np.int64],
    rows: Matrix[np.int32],
    cells: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """`shortestpath(compose(letters, table, phones))` for each word, written out as the form with its spellings."""
    out = np.empty(2 * len(labels) + len(letters), np.int32)
    out_offsets, totals = np.zeros(len(offsets), np.int64), np.empty(len(ends), np.int64)
    costs, came_by = np.empty(cells, np.int64), np.empty(cells, np.int32)
    phones, path = np.empty(cells, np.int32), np.empty(cells, np.int32)
    unreached, size = 2**40, 0
    for word in range(len(ends)):
        begin = ends[word - 1] + 1 if word else 0
        length, count = ends[word] - begin, 0
        for at in range(offsets[word], offsets[word + 1]):
            phones[count] = sounds[labels[at]]
            count += phones[count] != _NOT_A_PHONE
        width = count + 1
        last = length * width + count
        # Without the dear loops few cells are reached, and a path cheaper than any of them is the best there is.
        for guessing in range(2):
            costs[: last + 1] = unreached
            costs[0] = 0
            for i in range(length + 1):
                for j in range(width):
                    cell = i * width + j
                    if costs[cell] == unreached:
                        continue
                    node, reach = 0, i
                    low, high = 0, node_rows[0] * guessing
                    while True:
                        for row in range(low, high):
                            spoken = rows[row, _PHONES]
                            fits = j + spoken <= count and i + rows[row, _LETTERS] <= length
                            for k in range(spoken if fits and node else 0):
                                fits &= phones[j + k] == rows[row, _SOUND + k]
                            if fits:
                                target = cell + rows[row, _LETTERS] * width + spoken
                                if costs[cell] + rows[row, _COST] < costs[target]:
                                    costs[target], came_by[target] = costs[cell] + rows[row, _COST], row
                        node = trie[node, letters[begin + reach]] if reach < length else 0
                        if node == 0:
                            break
                        low, high, reach = node_rows[node], node_rows[node + 1], reach + 1
            if costs[last] < GUESS_COST:
                break
        totals[word], steps = costs[last], 0
        while last > 0:
            path[steps] = came_by[last]
            last -= rows[path[steps], _LETTERS] * width + rows[path[steps], _PHONES]
            steps += 1
        at = offsets[word]
        for step in range(steps - 1, -1, -1):
            spoken, symbol = rows[path[step], _PHONES], rows[path[step], _SYMBOL]
            if spoken == 0:
                out[size] = symbol
                size += symbol != 0
            while spoken > 0:
                out[size] = labels[at]
                size += 1
                if sounds[labels[at]] != _NOT_A_PHONE:
                    out[size] = symbol
                    size += symbol != 0
                    spoken -= 1
                at += 1
        for rest in range(at, offsets[word + 1]):
            out[size] = labels[rest]
            size += 1
        out_offsets[word + 1] = size
    return out[:size], out_offsets, totals
