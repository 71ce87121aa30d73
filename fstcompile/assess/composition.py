"""Composes a lattice with a rule.

A word's lattice meets a hundred rules, and taking it to pynini and back for each would cost ten times the composing.
"""

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector
from fstcompile.phones.forms import offsets_of
from fstcompile.runtime.arcs import Arcs

#: The columns of a pair of states. It is `_WAITING` if the lattice may take no empty arc from it.
_IN_LATTICE, _IN_RULE, _WAITING, _SIBLING = range(4)
#: The columns of an arc: its pairs, and the arcs that it is made of, or -1.
_SOURCE, _TARGET, _OF_LATTICE, _OF_RULE = range(4)


def composed(lattice: Arcs, rule: Arcs, limit: int) -> Arcs | None:
    """`compose(lattice, rule, compose_filter="sequence")` without weights, or None if it has over `limit` arcs.

    The lattice's final weights stay. The rule must be sorted by input label.
    """
    width = 1 + int(max(lattice.olabel.max(initial=0), rule.ilabel.max(initial=0)))
    first = offsets_of(np.bincount(lattice.source, minlength=len(lattice.finals)))
    cells = offsets_of(
        np.bincount(rule.source.astype(np.int64) * width + rule.ilabel, minlength=len(rule.finals) * width)
    )
    labels, targets, rule_targets = (own.astype(np.int32) for own in (lattice.olabel, lattice.target, rule.target))
    room, count = 0, -1
    while count < 0:
        if room > limit:
            return None
        room = min(4 * max(room, len(lattice.source), 256), limit + 1)
        pairs, arcs = np.empty((room + 1, 4), np.int32), np.empty((room, 4), np.int32)
        pairs[0] = lattice.start, rule.start, 0, -1
        size, count = _paired(first, cells, width, labels, targets, rule_targets, pairs, arcs)
    pairs, arcs = pairs[:size], arcs[:count]
    finals = lattice.finals[pairs[:, _IN_LATTICE]] + rule.finals[pairs[:, _IN_RULE]]
    live = _leading_to(np.isfinite(finals), arcs)
    live[0] = True
    source, target, own, other = arcs[live[arcs[:, _TARGET]]].T
    numbers = np.cumsum(live, dtype=np.int32) - 1
    ilabel, olabel = np.append(lattice.ilabel, 0)[own], np.append(rule.olabel, 0)[other]
    return Arcs(0, finals[live], numbers[source], ilabel, olabel, np.zeros(len(own), np.float32), numbers[target])


@Kernel
def _paired(
    first: Vector[np.int64],
    cells: Vector[np.int64],
    width: int,
    labels: Vector[np.int32],
    targets: Vector[np.int32],
    rule_targets: Vector[np.int32],
    pairs: Matrix[np.int32],
    arcs: Matrix[np.int32],
) -> tuple[int, int]:
    """Fills in the pairs that the first leads to, and their arcs. Returns how many of each, or -1 for want of room.

    The lattice's empty arcs go before the rule's, so that each pair of paths gives one path.
    """
    newest = np.full(len(first) - 1, -1, np.int32)
    newest[pairs[0, _IN_LATTICE]] = 0
    at, size, count = 0, 1, 0
    while at < size:
        state, rule_state, has_empty = pairs[at, _IN_LATTICE], np.int64(pairs[at, _IN_RULE]), False
        # The last turn is for the arcs of the rule that read nothing.
        for arc in range(first[state], first[state + 1] + 1):
            own = arc < first[state + 1]
            target, label = (targets[arc], labels[arc]) if own else (state, 0)
            low, high = cells[rule_state * width + label], cells[rule_state * width + label + 1]
            if own and label == 0:
                low, high, has_empty = -1, -1 if pairs[at, _WAITING] else 0, True
            waiting = int(has_empty and not own)
            for other in range(low, high):
                reached, pair = rule_targets[other] if other >= 0 else rule_state, newest[target]
                while pair >= 0 and (pairs[pair, _IN_RULE] != reached or pairs[pair, _WAITING] != waiting):
                    pair = pairs[pair, _SIBLING]
                if count == len(arcs):
                    return -1, -1
                if pair < 0:
                    pairs[size, _IN_LATTICE], pairs[size, _IN_RULE] = target, reached
                    pairs[size, _WAITING], pairs[size, _SIBLING] = waiting, newest[target]
                    pair = newest[target] = size
                    size += 1
                arcs[count, _SOURCE], arcs[count, _TARGET] = at, pair
                arcs[count, _OF_LATTICE], arcs[count, _OF_RULE] = arc if own else -1, other
                count += 1
        at += 1
    return size, count


@Kernel
def _leading_to(marked: Vector[np.bool_], arcs: Matrix[np.int32]) -> np.ndarray:
    """Mark each pair that leads to a marked one. Most arcs go forwards, so a few passes do."""
    changed = True
    while changed:
        changed = False
        for arc in range(len(arcs) - 1, -1, -1):
            if marked[arcs[arc, _TARGET]] and not marked[arcs[arc, _SOURCE]]:
                marked[arcs[arc, _SOURCE]] = changed = True
    return marked
