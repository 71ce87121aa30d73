"""The best path of a recording's frames through a trellis. Every acoustic model aligns with this search."""

from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector

START = 0
NO_FRAME = -1


class Trellis(NamedTuple):
    """An acceptor with one value for each arc. An arc takes one frame or more, all scored by one column.

    An arc whose column is `NO_FRAME` takes none. It cannot be a path's first, and must stand after every arc that leads
    to its source. Arcs are in the order of the text, so those within the beam lie in one band, however long that is.
    """

    sources: np.ndarray
    targets: np.ndarray
    columns: np.ndarray
    entering: np.ndarray
    """The log probability of taking the arc."""
    staying: np.ndarray
    """That of each frame after its first."""


def best_steps(trellis: Trellis, end: int, likelihoods: np.ndarray, beam: float) -> tuple[np.ndarray, np.ndarray]:
    """The arcs of the best path from `START` to `end`, and their first frames; none if no path is within the beam."""
    return _viterbi(*trellis, np.ascontiguousarray(likelihoods), end, beam)


@Kernel
def _viterbi(
    sources: Vector[np.int64],
    targets: Vector[np.int64],
    columns: Vector[np.int64],
    entering: Vector[np.float64],
    staying: Vector[np.float64],
    likelihoods: Matrix[np.float32],
    end: int,
    beam: float,
) -> tuple[np.ndarray, np.ndarray]:
    """`shortestpath(frames @ trellis)`."""
    nodes = targets.max() + 1
    first_out, last_out = np.full(nodes, len(sources)), np.zeros(nodes, np.int64)
    for arc in range(len(sources)):
        first_out[sources[arc]], last_out[sources[arc]] = min(first_out[sources[arc]], arc), arc
    low, high = first_out[START], last_out[START]
    node_scores, next_scores = np.full(nodes, -np.inf), np.full(nodes, -np.inf)
    node_steps, next_steps = np.full(nodes, -1, np.int32), np.full(nodes, -1, np.int32)
    node_scores[START] = 0
    scores = np.full(len(sources), -np.inf)
    # A step is written down only once its arc is the best way to its target. Till then, `begun` and `before` hold it.
    steps = np.full(len(sources), -1, np.int32)
    begun, before = steps.copy(), steps.copy()
    history = np.empty((4 * len(sources), 3), np.int32)  # each step: its arc, its first frame, and the step before
    size, best = 0, 0.0
    for frame in range(len(likelihoods)):
        if size + len(sources) > len(history):
            history = np.concatenate((history, np.empty_like(history)))
        first, last, floor = low, high, best - beam
        low, high, best = len(sources), 0, -np.inf
        for arc in range(first, len(sources)):
            if arc > max(last, high):
                break
            source, target, free = sources[arc], targets[arc], columns[arc] == NO_FRAME
            entered = (next_scores[source] if free else node_scores[source]) + entering[arc]
            stayed = -np.inf if free else scores[arc] + staying[arc]
            if max(entered, stayed) <= floor:
                scores[arc] = -np.inf
                continue
            if entered > stayed:
                steps[arc], begun[arc] = -1, frame + 1 if free else frame
                before[arc] = next_steps[source] if free else node_steps[source]
            scores[arc] = entered if free else max(entered, stayed) + likelihoods[frame, columns[arc]]
            if scores[arc] > next_scores[target]:
                if steps[arc] < 0:
                    history[size, 0], history[size, 1], history[size, 2] = arc, begun[arc], before[arc]
                    steps[arc] = size
                    size += 1
                next_scores[target], next_steps[target] = scores[arc], steps[arc]
            low, high = min(low, arc, first_out[target]), max(high, arc, last_out[target])
            best = max(best, scores[arc])
        for arc in range(first, last + 1):
            node_scores[sources[arc]] = -np.inf
        node_scores, next_scores, node_steps, next_steps = next_scores, node_scores, next_steps, node_steps
    taken = np.empty((len(likelihoods) + nodes, 2), np.int64)
    at = len(taken)
    step = node_steps[end] if node_scores[end] > -np.inf else -1
    while step >= 0:
        at -= 1
        taken[at, 0], taken[at, 1] = history[step, 0], history[step, 1]
        step = history[step, 2]
    return taken[at:, 0], taken[at:, 1]
