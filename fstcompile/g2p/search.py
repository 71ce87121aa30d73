"""The n-grams of a model as arrays, and the kernel that finds a word's cheapest forms in them.

N-grams with the same letters lie together in a block, and the blocks form a trie of letters. So all the states that a
word can reach are a few blocks for each of its letters, and an exact search reads them straight through. A pass from
the right gives each state its cost to the end. With those, a best-first walk from the left takes no wrong step.
"""

import heapq
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from fstcompile.g2p.ngrams import NGrams
from fstcompile.g2p.stress import SILENT, STRESSED, UNSTRESSED
from fstcompile.kernels import Kernel, Vector, subroutine
from fstcompile.phones.forms import offsets_of

#: Widens a narrow number, which `int` does not do in a compiled kernel.
_wide: Callable[[Any], int] = np.int64  # type: ignore[assignment]
_NEVER = 1 << 60
_HASH_BASE, _HASH_PRIME = 30_011, (1 << 47) - 115


class Trie(NamedTuple):
    """Block `b` has the n-grams from `starts[b]`, and the blocks from `children[b]` add a letter to it.

    Block 0 is the empty n-gram. A `prefix` or a `suffix` is counted from the start of its own block.
    """

    letter: Vector[np.uint16]
    children: Vector[np.int32]
    starts: Vector[np.int32]
    prefix: Vector[np.uint16]
    suffix: Vector[np.uint16]
    pair: Vector[np.uint16]
    cost: Vector[np.int32]
    """Of the arc from the n-gram's prefix. Backing off to its suffix is free."""

    @staticmethod
    def of(ngrams: NGrams, costs: np.ndarray, letters: np.ndarray) -> "Trie":
        """`letters` has the letter of each pair."""
        kinds = int(letters.max()) + 1
        block, keys = np.zeros(len(costs), np.int64), [np.zeros(1, np.int64)]
        for level in ngrams.by_length():
            spellings = block[ngrams.prefix[level]] * kinds + letters[ngrams.last[level]]
            distinct, found = np.unique(spellings, return_inverse=True)
            block[level] = sum(map(len, keys)) + found
            keys.append(distinct)
        parents, letter = np.divmod(np.concatenate(keys), kinds)
        children = 1 + offsets_of(np.bincount(parents[1:], minlength=len(parents)))
        starts, order = offsets_of(np.bincount(block)), np.argsort(block, kind="stable")
        place = np.empty_like(order)
        place[order] = np.arange(len(order)) - starts[block[order]]
        columns = place[ngrams.prefix[order]], place[ngrams.suffix[order]], ngrams.last[order]
        prefix, suffix, pair = map(_narrow, columns)
        children, starts, cost = (column.astype(np.int32) for column in (children, starts, costs[order]))
        return Trie(_narrow(letter), children, starts, prefix, suffix, pair, cost)


def _narrow(column: np.ndarray) -> np.ndarray:
    return column.astype(np.uint16 if column.max() < 1 << 16 else np.int32)


@subroutine
def _find_blocks(trie: Trie, word: np.ndarray, order: int) -> tuple[np.ndarray, np.ndarray, int]:
    """At `[i, k]`, the block of the `k` letters up to letter `i`, or -1; where its states start; and their number."""
    blocks, firsts = np.empty((len(word), order + 2), np.int64), np.empty((len(word), order + 2), np.int64)
    states = 0
    for i in range(len(word)):
        for k in range(order + 2):
            shorter = 0 if k <= 1 else blocks[i - 1, k - 1] if i else -1
            block = -1 if k else 0
            if k and shorter >= 0:
                low, high = _wide(trie.children[shorter]), _wide(trie.children[shorter + 1])
                while low < high:
                    middle = (low + high) // 2
                    block = middle if trie.letter[middle] == word[i] else block
                    low, high = (middle + 1, high) if trie.letter[middle] < word[i] else (low, middle)
            blocks[i, k], firsts[i, k] = block, states
            if block >= 0:
                states += _wide(trie.starts[block + 1] - trie.starts[block])
    return blocks, firsts, states


@subroutine
def _costs_to_end(
    trie: Trie, blocks: np.ndarray, firsts: np.ndarray, states: int, progress: np.ndarray, none: int, further: int
) -> np.ndarray:
    """For each state, and each of SILENT, UNSTRESSED and STRESSED."""
    ahead = np.empty((states, 3), np.int64)
    last = len(blocks) - 1
    for state in range(states):
        ended = state >= firsts[last, 0]
        ahead[state, SILENT] = _NEVER
        ahead[state, UNSTRESSED] = none if ended else _NEVER
        ahead[state, STRESSED] = 0 if ended else _NEVER
    for i in range(last - 1, -1, -1):
        k = 1
        while blocks[i + 1, k] >= 0:
            start, sources, targets = trie.starts[blocks[i + 1, k]], firsts[i, k - 1], firsts[i + 1, k]
            for at in range(firsts[i + 1, k + 1] - targets):
                source, target, cost = sources + trie.prefix[start + at], targets + at, trie.cost[start + at]
                made = progress[trie.pair[start + at]]
                again = further if made == STRESSED else 0
                ahead[source, SILENT] = min(ahead[source, SILENT], cost + ahead[target, made])
                ahead[source, UNSTRESSED] = min(ahead[source, UNSTRESSED], cost + ahead[target, max(made, UNSTRESSED)])
                ahead[source, STRESSED] = min(ahead[source, STRESSED], cost + ahead[target, STRESSED] + again)
            k += 1
        k = 1
        while blocks[i, k] >= 0:
            start, sources, targets = trie.starts[blocks[i, k]], firsts[i, k], firsts[i, k - 1]
            for at in range(firsts[i, k + 1] - sources):
                source, target = sources + at, targets + trie.suffix[start + at]
                for stage in range(3):
                    ahead[source, stage] = min(ahead[source, stage], ahead[target, stage])
            k += 1
    return ahead


@Kernel
def cheapest_forms(
    trie: Trie,
    order: int,
    phones: Vector[np.int32],
    phone_offsets: Vector[np.int64],
    progress: Vector[np.int64],
    none: int,
    further: int,
    letters: Vector[np.int64],
    offsets: Vector[np.int64],
    n: int,
    room: int,
) -> tuple[list[int], list[int], list[int], list[int]]:
    """`shortestpath((word @ model).project("output").rmepsilon(), nshortest=n, unique=True)` for each word.

    Words have their edges. Gives the pairs of all the forms, each form's length and cost, and each word's number of
    forms. It stops before a word that needs more than `room` states.
    """
    pairs, lengths, costs, counts = [0][:0], [0][:0], [0][:0], [0][:0]
    for word in range(len(offsets) - 1):
        blocks, firsts, states = _find_blocks(trie, letters[offsets[word] : offsets[word + 1]], order)
        ahead = _costs_to_end(trie, blocks, firsts, states, progress, none, further)
        # The cost of the best whole path, the letters left, the n-gram's length and place, the progress, a hash of
        # the phones so far, the step before, and the pair just read. Among equals, the furthest on comes first.
        last = len(blocks) - 1
        heap = [(_wide(ahead[firsts[0, 1], SILENT]), last, 1, 0, SILENT, 0, -1, 0)]
        steps, seen, found = [(0, 0)][:0], {(-1, -1)}, 0
        while heap and found < n and heap[0][0] < _NEVER // 2:
            total, left, k, place, stage, said, before, pair = heapq.heappop(heap)
            i = last - left
            state = _wide(firsts[i, k]) + place if left else -1
            if (state, said) in seen:
                continue
            seen.add((state, said))
            if pair:
                steps.append((before, pair))
                before = len(steps) - 1
            if not left:
                for _ in range(last):
                    pairs.append(0)
                for back in range(last):
                    before, pairs[-1 - back] = steps[before]
                lengths.append(last)
                costs.append(total)
                found += 1
                continue
            if len(heap) + len(seen) > room:
                return pairs, lengths, costs, counts
            paid = total - _wide(ahead[state, stage])
            if k:
                suffix = _wide(trie.suffix[trie.starts[blocks[i, k]] + place])
                total = paid + _wide(ahead[firsts[i, k - 1] + suffix, stage])
                heapq.heappush(heap, (total, left, k - 1, suffix, stage, said, before, 0))
            for at in range(firsts[i + 1, k + 2] - firsts[i + 1, k + 1] if blocks[i + 1, k + 1] >= 0 else 0):
                ngram = trie.starts[blocks[i + 1, k + 1]] + at
                if trie.prefix[ngram] == place:
                    pair, longer = _wide(trie.pair[ngram]), said
                    for phone in range(phone_offsets[pair], phone_offsets[pair + 1]):
                        longer = (longer * _HASH_BASE + _wide(phones[phone])) % _HASH_PRIME
                    reached = max(stage, _wide(progress[pair]))
                    total = paid + _wide(trie.cost[ngram]) + _wide(ahead[firsts[i + 1, k + 1] + at, reached])
                    total += further if stage == STRESSED and progress[pair] == STRESSED else 0
                    heapq.heappush(heap, (total, left - 1, k + 1, at, reached, longer, before, pair))
        counts.append(found)
    return pairs, lengths, costs, counts
