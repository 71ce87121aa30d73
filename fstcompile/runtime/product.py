"""Counts the arcs of a composition without building it, so that one which is too large is never begun."""

import numpy as np

from fstcompile.kernels import Kernel
from fstcompile.runtime.machine import OUTPUT, TARGET, Machine


def composes_within(pair: Machine, limit: int) -> bool:
    """Whether the composition of a machine's two stages has at most about `limit` arcs."""
    return _count_arcs.sized(limit)(pair.starts, pair.first, pair.arcs, len(pair.finals), limit) <= limit


@Kernel
def _count_arcs(starts: np.ndarray, first: np.ndarray, arcs: np.ndarray, states: int, limit: int) -> int:
    """The arcs of `compose(a, b, connect=False)`, counted until they pass `limit`."""
    width = (len(first) - 1) // states
    pending = [starts[0] * states + starts[1]]
    seen = {pending[0]}
    count = 0
    while len(pending) > 0 and count <= limit:
        a, b = divmod(pending.pop(), states)
        # The last turn is for the arcs of b that read nothing.
        for arc in range(first[a * width], first[(a + 1) * width] + 1):
            own = arc < first[(a + 1) * width]
            target, label = (np.int64(arcs[arc, TARGET]), np.int64(arcs[arc, OUTPUT])) if own else (a, 0)
            alone = own and label == 0
            if label >= width:
                continue
            for other in (
                range(1) if alone else range(np.int64(first[b * width + label]), np.int64(first[b * width + label + 1]))
            ):
                pair = target * states + (b if alone else np.int64(arcs[other, TARGET]))
                count += 1
                if pair not in seen:
                    seen.add(pair)
                    pending.append(pair)
    return count
