"""Counts the arcs of a composition without building it, so that one which is too large is never begun."""

import numpy as np

from fstcompile.kernels import Kernel, Vector
from fstcompile.phones.forms import offsets_of
from fstcompile.runtime.arcs import Arcs


def product_within(a: Arcs, b: Arcs, limit: int) -> bool:
    """Whether `compose(a, b, connect=False)` has at most about `limit` arcs. `b` must be sorted by input label."""
    width = 1 + int(max(a.olabel.max(initial=0), b.ilabel.max(initial=0)))
    # At worst, each state of one meets each of the other.
    reading = np.bincount(b.ilabel, minlength=width)
    worst = int(np.where(a.olabel, reading[a.olabel], len(b.finals)).sum() + len(a.finals) * reading[0])
    if worst <= limit:
        return True
    first = offsets_of(np.bincount(a.source, minlength=len(a.finals)))
    cells = offsets_of(np.bincount(b.source.astype(np.int64) * width + b.ilabel, minlength=len(b.finals) * width))
    columns = (column.astype(np.int64) for column in (a.olabel, a.target, b.target))
    return _count_arcs(a.start * len(b.finals) + b.start, first, cells, width, limit, *columns) <= limit


@Kernel
def _count_arcs(
    start: int,
    first: Vector[np.int64],
    cells: Vector[np.int64],
    width: int,
    limit: int,
    labels: Vector[np.int64],
    targets: Vector[np.int64],
    other_targets: Vector[np.int64],
) -> int:
    """The arcs of `compose(a, b, connect=False)`, counted until they pass `limit`."""
    states = (len(cells) - 1) // width
    pending, seen, count = [start], {start}, 0
    while len(pending) > 0 and count <= limit:
        a, b = divmod(pending.pop(), states)
        # The last turn is for the arcs of b that read nothing.
        for arc in range(first[a], first[a + 1] + 1):
            own = arc < first[a + 1]
            target, label = (targets[arc], labels[arc]) if own else (a, 0)
            alone = own and label == 0
            for other in range(1) if alone else range(cells[b * width + label], cells[b * width + label + 1]):
                pair = target * states + (b if alone else other_targets[other])
                count += 1
                if pair not in seen:
                    seen.add(pair)
                    pending.append(pair)
    return count
