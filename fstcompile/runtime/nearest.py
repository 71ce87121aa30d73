"""The n shortest paths of `heard ∘ edits ∘ words`, with distinct words.

The search walks the word graph depth first. At each state it keeps a row of the edit table: the cost of each prefix
of the heard form against the phones walked so far. A branch is left as soon as its row, with a lower bound on what is
still to pay, passes a limit. The limit grows until n words lie within it, so the result is exact.

If a path is within the limit, then it pays at most half of that in one half of the heard form or in the other. So
each round walks forwards with half the limit in the first half, and then likewise backwards. Together they are far
quicker than one free walk, since the graph branches most at its start.

A gap's cost may depend on the phone after it, which is not yet known. So a state has a row from before its phone is
used, as well as one from after. The next step takes the gap from the first of them, once it knows its own phone.
"""

from typing import Any, NamedTuple

import numpy as np

from fstcompile.kernels import Cube, Kernel, Matrix, Vector, subroutine
from fstcompile.phones.costs import UNIT, Costs
from fstcompile.phones.forms import Forms
from fstcompile.runtime.bounds import BEST, BUCKET_BITS, BUCKETS, LEVELS, NEVER, STEP, Haystack, Needles, needles
from fstcompile.runtime.edits import GAP, LABEL, LEADING, TRAILING, side
from fstcompile.runtime.wordgraph import PHONE, RANK, TARGET, WEIGHT

#: A score is a cost shifted up by this much, with the cost of the rules below it to settle ties.
TIE_BITS = 24

_MOST_TIE = (1 << TIE_BITS) - 1
_FIRST_STEP = UNIT // 5
_MEMO_SLOTS, _MEMO_CELLS = 1 << 15, 1 << 22
#: After a round that visits more than this many states and one in so many of them all, one last walk is made.
_HOPELESS_STATES, _HOPELESS_SHARE = 200, 8
#: A state's rows: the costs before and after its phone, the least for the next phone, and the bound on the rest.
_ENTERING, _LEAVING, _READY, _REST = range(4)
#: What the stack holds for a state: its next and last arc; the most that a gap may cost there; the least outlook for
#: the second half of a heard phone; the price, weight and rank so far; and its phone.
_ARC, _STOP, _SLACK, _HALF, _PRICE, _WEIGHT, _RANK, _PHONE = range(8)


class Found(NamedTuple):
    """For each query and each of its n results, in no order."""

    scores: Matrix[np.int64]
    ranks: Matrix[np.int64]
    """As in a word graph, or -1 for no result."""
    paths: Cube[np.int32]
    """The labels along the path, with zeros after them."""


class _Work(NamedTuple):
    """Room for one walk at a time. The memo has a slot for many states; forgetting one only costs time."""

    rows: Cube[np.int64]
    stack: Matrix[np.int64]
    memo: Cube[np.int64]
    keys: Matrix[np.int64]


class _Walk(NamedTuple):
    query: int
    turned: bool
    halved: bool
    limit: int
    worst: int
    """The cost of the worst result so far, if there are n."""
    stamp: int
    """Tells this walk's entries in the memo from those of others."""


def nearest(
    heard: Forms,
    words: tuple[Haystack, Haystack],
    word_of: np.ndarray,
    costs: Costs,
    n: int,
    rule_factor: float,
    tangled: bool,
) -> Found:
    """`words` are read forwards and backwards, and `word_of` numbers the word of each entry.

    `rule_factor` turns an arc's weight into cost. `tangled` says whether two paths of an entry can meet.
    """
    count, width, depth = len(heard), int(np.diff(heard.offsets).max(initial=0)) + 1, words[0].depth
    found = Found(np.zeros((count, n), np.int64), np.full((count, n), -1), np.zeros((count, n, depth), np.int32))
    slots = min(_MEMO_SLOTS, _MEMO_CELLS // width, 2 * len(words[0].arcs)) | 1 if tangled else 0
    shapes = (depth + 2, 4, width), (depth + 2, _PHONE + 1), (slots, 2, width), (slots, 3)
    work = _Work(*(np.zeros(shape, np.int64) for shape in shapes))
    turned, mirrored = (
        Forms(heard.symbols, heard.labels[::-1].copy(), heard.offsets[-1] - heard.offsets[::-1]),
        costs.mirrored(),
    )
    forwards = needles(side(heard, costs.deletion, costs), words[0], costs)
    backwards = needles(side(turned, costs.deletion, mirrored), words[1], mirrored)
    _nearest((forwards, backwards), words, (costs, mirrored), word_of, float(rule_factor), work, found)
    return found


@subroutine
def _is_news(rows: np.ndarray, size: np.int64, paid: int, known: bool, memo: np.ndarray) -> bool:
    """Strike out the cells in which an earlier path to this state did as well. False if none is left."""
    news = False
    for row in range(_LEAVING + 1):
        for j in range(size + 1):
            score = (min(rows[row, j], NEVER) << TIE_BITS) + paid
            if known and score >= memo[row, j]:
                rows[row, j] = NEVER
            else:
                memo[row, j], news = score, True
    return news


@subroutine
def _offer(found: Found, query: int, word_of: np.ndarray, score: int, rank: int, path: np.ndarray, turned: bool) -> int:
    """Keep a result if it is among the best. Returns the cost of the worst that is kept, if there are n."""
    scores, ranks, entries = found.scores[query], found.ranks[query], len(word_of)
    worst = 0
    for slot in range(len(scores)):
        if ranks[slot] < 0 or word_of[ranks[slot] % entries] == word_of[rank % entries]:
            worst = slot
            break
        if scores[slot] > scores[worst] or (scores[slot] == scores[worst] and ranks[slot] > ranks[worst]):
            worst = slot
    if ranks[worst] < 0 or score < scores[worst] or (score == scores[worst] and rank < ranks[worst]):
        scores[worst], ranks[worst] = score, rank
        for at in range(found.paths.shape[2]):
            found.paths[query, worst, at] = path[len(path) - 1 - at if turned else at] if at < len(path) else 0
    highest = 0
    for kept in scores:
        highest = max(highest, kept)
    return NEVER if ranks[-1] < 0 else highest >> TIE_BITS


@subroutine
def _walk(
    heard: Needles,
    words: Haystack,
    costs: Costs,
    word_of: np.ndarray,
    rule_factor: float,
    work: _Work,
    found: Found,
    walk: _Walk,
) -> tuple[int, int]:
    """Offer each path that is within a limit and no worse than the worst result. Returns that, and the states visited.

    The steps are not subroutines, since Numba counts references to every array that a call passes.
    """
    (phones, offsets, opposite, within, near, prices), (first, arcs, cheapest, below, bits, _) = heard, words
    substitution, _deletion, insertion, after, before, at_start, at_end, parts, split = costs
    (rows, stack, memo, keys), (query, turned, halved, limit, worst, stamp) = work, walk
    form, one = len(offsets) - 2 - query if turned else query, np.uint64(1)
    base, size = np.uint64(offsets[form]), np.uint64(offsets[form + 1] - offsets[form])
    # Before this column, half the limit is kept back.
    careful = np.uint64(0 if not halved else (np.int64(size) + 1) // 2 if turned else np.int64(size) // 2 + 1)
    reserve, total = limit // 2, 0
    rows[0, _REST, size], rows[0, _ENTERING, size] = 0, NEVER
    for j in range(size):
        back = size - one - j
        total += prices[base + back, BEST]
        rows[0, _REST, back] = max(total, reserve) if back < careful else total
        rows[0, _ENTERING, j], rows[0, _LEAVING, j + one] = NEVER, rows[0, _LEAVING, j] + phones[base + j, LEADING]
    wanted_at = np.zeros(len(stack), np.uint64)
    state: Any = 0  # -1 when the walk comes back to a state
    put_off: Any = 0
    depth = visited = 0
    while depth >= 0:
        here, down = np.uint64(depth), np.uint64(depth + 1)
        left, spent = np.uint64(stack[here, _PHONE]), stack[here, _PRICE]
        if state >= 0:  # just arrived: find which labels could come next
            inside, half, wanted = NEVER, NEVER, np.uint64(0)
            for j in range(size + one):
                ready = rows[here, _READY, j] = min(rows[here, _LEAVING, j], rows[here, _ENTERING, j] + put_off)
                inside = min(inside, ready + rows[here, _REST, j])
                if j < size:
                    slack = limit - spent - ready - rows[here, _REST, j + one]
                    if slack >= 0:
                        wanted |= within[base + j, np.uint64(min(slack >> BUCKET_BITS, BUCKETS - 1))]
                    begun = np.uint64(parts[phones[base + j, LABEL], 0])
                    if begun:
                        cost = rows[here, _ENTERING, j] + split + substitution[begun, left]
                        half = min(half, cost + rows[here, _REST, j + one])
            slack = limit - spent - min(rows[here, _READY, 0] + rows[here, _REST, 0], rows[here, _READY, size])
            if slack >= 0:
                wanted |= within[-1, min(slack >> BUCKET_BITS, BUCKETS - 1)]
            stack[here, _ARC], stack[here, _STOP], wanted_at[here] = first[state], first[state + 1], wanted
            stack[here, _SLACK], stack[here, _HALF] = NEVER if half + spent <= limit else limit - spent - inside, half
            visited += 1
        slack, half, wanted, state = stack[here, _SLACK], stack[here, _HALF], wanted_at[here], -1
        for arc in range(np.uint64(stack[here, _ARC]), np.uint64(stack[here, _STOP])):
            label, put_off = arcs[arc, PHONE], np.int64(cheapest[arc])
            if (wanted & bits[label] == 0) & (put_off > slack) & (label != 0):
                continue
            price = spent + np.int64(arcs[arc, WEIGHT] * rule_factor + 0.5) if rule_factor else spent
            if not label:
                cost = rows[here, _LEAVING, 0]
                for j in range(size):
                    cost = min(cost + phones[base + j, TRAILING], rows[here, _LEAVING, j + one])
                if cost + price <= worst and cost < NEVER:
                    tie = min(stack[here, _WEIGHT] + arcs[arc, WEIGHT], _MOST_TIE)
                    score, rank = ((cost + price) << TIE_BITS) + tie, stack[here, _RANK] + arcs[arc, RANK]
                    worst = _offer(found, query, word_of, score, rank, stack[1 : depth + 1, _PHONE], turned)
                    limit = limit if halved else min(limit, worst)
                continue
            # The bound for this arc alone, from the phones that can follow it.
            leading, trailing = insertion[label] - at_start[label], insertion[label] - at_end[label]
            following = below[arc] | bits[label] if parts[label, 0] else below[arc]
            outlook, rest, total = min(half, rows[here, _READY, size] + min(put_off, trailing)), 0, 0
            rows[down, _REST, size] = 0
            for done in range(size):
                at = size - one - done
                outlook = min(outlook, rows[here, _READY, at] + opposite[base + at, label] + rest)
                missed = 0
                for level in range(LEVELS):
                    missed += 0 if following & near[base + at, level] else 1
                total += prices[base + at, BEST] + missed * prices[base + at, STEP]
                rest = rows[down, _REST, at] = max(total, reserve) if at < careful else total
                outlook = min(outlook, rows[here, _READY, at] + put_off + rest)
            if min(outlook, rows[here, _READY, 0] + leading + rest) + price > limit:
                continue
            # The rows of the next state.
            owed, gap = insertion[left] - before[label, left], insertion[label] - after[left, label]
            entering = min(rows[here, _LEAVING, 0], rows[here, _ENTERING, 0] + owed)
            best = entering + min(gap, leading)
            rows[down, _ENTERING, 0], rows[down, _LEAVING, 0] = entering, best
            for j in range(size):
                phone = phones[base + j, LABEL]
                cost = entering + substitution[phone, label]
                if parts[label, 0] and j:
                    halves = substitution[phones[base + j - one, LABEL], parts[label, 0]]
                    halves += substitution[phone, parts[label, 1]]
                    cost = min(cost, rows[down, _ENTERING, j - one] + split + halves)
                if parts[phone, 0]:
                    halves = substitution[parts[phone, 0], left] + substitution[parts[phone, 1], label]
                    cost = min(cost, rows[here, _ENTERING, j] + split + halves)
                entering = min(rows[here, _LEAVING, j + one], rows[here, _ENTERING, j + one] + owed)
                best = min(cost, entering + gap, best + phones[base + j, GAP])
                rows[down, _ENTERING, j + one], rows[down, _LEAVING, j + one] = entering, best
            rows[down, _LEAVING, size] = min(best, entering + trailing)
            weight, rank = stack[here, _WEIGHT] + arcs[arc, WEIGHT], stack[here, _RANK] + arcs[arc, RANK]
            if len(keys):
                key = np.int64(arcs[arc, TARGET]) * len(bits) + label
                slot = (key + rank) % len(keys)
                known = keys[slot, 0] == key and keys[slot, 1] == rank and keys[slot, 2] == stamp
                keys[slot, 0], keys[slot, 1], keys[slot, 2] = key, rank, stamp
                if not _is_news(
                    rows[down], np.int64(size), (price << TIE_BITS) + min(weight, _MOST_TIE), known, memo[slot]
                ):
                    continue
            stack[down, _RANK] = rank
            stack[here, _ARC], state = arc + one, np.int64(arcs[arc, TARGET])
            stack[down, _PRICE], stack[down, _WEIGHT], stack[down, _PHONE] = price, weight, label
            break
        depth += 1 if state >= 0 else -1
    return worst, visited


@Kernel
def _nearest(
    heard: tuple[Needles, Needles],
    words: tuple[Haystack, Haystack],
    costs: tuple[Costs, Costs],
    word_of: Vector[np.int64],
    rule_factor: float,
    work: _Work,
    found: Found,
) -> None:
    """`shortestpath(heard @ edits @ words, n)` for each heard form, with only the best path of each word."""
    offsets, prices, walks = heard[0].offsets, heard[0].prices, 0
    for query in range(len(offsets) - 1):
        worst, limit, growth, visited, earlier = NEVER, 0, _FIRST_STEP, 0, 0
        for at in range(offsets[query], offsets[query + 1]):
            limit += prices[at, BEST]
        while not earlier + visited or limit < worst:
            if visited < 2 * earlier:  # a round that did little more than the last was mostly waste
                growth += growth // 2
            limit, earlier, visited = limit + growth, visited, 0
            # A form that is far from every word would go on through many rounds, each of most of the graph.
            hopeless = earlier > len(words[0].first) // _HOPELESS_SHARE + _HOPELESS_STATES
            halved = not (rule_factor or hopeless)  # the price of the rules belongs to neither half
            for way in range(2 if halved else 1):
                limit, walks = worst if hopeless else min(limit, worst), walks + 1
                walk = _Walk(query, way == 1, halved, limit, worst, walks)
                worst, states = _walk(heard[way], words[way], costs[way], word_of, rule_factor, work, found, walk)
                visited += states
