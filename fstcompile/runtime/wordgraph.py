"""A lexicon as an acyclic automaton, each of whose paths is one way to say one entry."""

from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector
from fstcompile.phones.forms import Forms, offsets_of

#: The columns of an arc. The weights along a path add up to what the accent's rules cost, in a machine's units.
#: The ranks add up to the number of the path's entry, plus the number of entries for each earlier accent.
PHONE, TARGET, WEIGHT, RANK = range(4)

#: Paths that start alike are merged while there are more than this many, but only so deep.
_FEW_PATHS, _MERGED_DEPTH = 4, 6
#: Prefixes multiply where rules leave many choices, so a level has at most this many arcs. The commonest go first.
_MERGED_ARCS = 4_000_000


class WordGraph(NamedTuple):
    """The arcs from state `s` are `arcs[first[s]:first[s + 1]]`. Each goes to a higher state, or has no phone and ends
    a path. State 0 is the start. Both arrays are uint32.
    """

    first: np.ndarray
    arcs: np.ndarray

    @staticmethod
    def of(states: int, source: np.ndarray, arcs: np.ndarray) -> "WordGraph":
        first = offsets_of(np.bincount(source, minlength=states)).astype(np.uint32)
        return WordGraph(first, arcs.take(np.argsort(source, kind="stable"), axis=0))

    @property
    def states(self) -> int:
        return len(self.first) - 1

    @property
    def source(self) -> np.ndarray:
        return np.repeat(np.arange(self.states, dtype=np.uint32), np.diff(self.first))


def arc_table(
    phone: np.ndarray | int, target: np.ndarray | int, weight: np.ndarray | int, rank: np.ndarray | int
) -> np.ndarray:
    return np.stack(np.broadcast_arrays(phone, target, weight, rank), axis=1, dtype=np.uint32, casting="unsafe")


def prefix_tree(forms: Forms, ranks: np.ndarray, weights: np.ndarray | int = 0) -> WordGraph:
    """The graph with one path for each form."""
    lengths = np.diff(forms.offsets)
    state = np.zeros(len(forms), np.int64)
    width, count = len(forms.symbols), 1
    levels = [np.zeros(0, np.int64)]
    longer = np.arange(len(forms))
    for depth in range(lengths.max(initial=0)):
        longer = longer[lengths[longer] > depth]
        steps, chosen = np.unique(
            state[longer] * width + forms.labels[forms.offsets[longer] + depth], return_inverse=True
        )
        state[longer] = count + chosen
        count += len(steps)
        levels.append(steps)
    source, phone = np.divmod(np.concatenate(levels), width)
    arcs = np.concatenate([arc_table(0, 0, weights, ranks), arc_table(phone, np.arange(1, count), 0, 0)])
    return WordGraph.of(count, np.concatenate([state, source]), arcs)


def both_ways(graphs: list[WordGraph]) -> tuple[WordGraph, WordGraph]:
    """One graph with the paths of them all, and one with those paths from end to start.

    The list is emptied, and arrays are dropped early, since these are the largest that a lookup makes.
    """
    roots = offsets_of([graph.states for graph in graphs])
    for graph, root in zip(graphs, roots.tolist(), strict=False):
        graph.arcs[:, TARGET] += root
    first = offsets_of(np.concatenate([np.diff(graph.first) for graph in graphs])).astype(np.uint32)
    whole = WordGraph(first, np.concatenate([graph.arcs for graph in graphs]))
    graphs.clear()
    forwards = _merged(whole, arc_table(0, roots[:-1], 0, 0))
    states, arcs, ends = whole.states, whole.arcs, whole.arcs[:, PHONE] == 0
    source = states - 1 - np.concatenate([roots[:-1], arcs[~ends, TARGET]], dtype=np.uint32, casting="unsafe")
    arcs[:, TARGET] = states - 1 - whole.source
    starts, arcs = arcs[ends], np.concatenate([np.zeros((len(roots) - 1, 4), np.uint32), arcs[~ends]])
    del whole
    turned = WordGraph.of(states, source, arcs)
    del source, arcs
    return forwards, _merged(turned, starts)


def _merged(graph: WordGraph, starts: np.ndarray) -> WordGraph:
    """The paths that go on from some arcs without phones, with a prefix tree in the place of their first steps.

    A search spends nearly all its time on the first few phones, so there it must meet each prefix only once.
    """
    width = int(graph.arcs[:, PHONE].max()) + 1
    node, heads, nodes, count = np.zeros(len(starts), np.int64), starts, 1, 1
    levels, sizes = [], np.diff(graph.first)
    for depth in range(_MERGED_DEPTH + 1):
        step, arcs = _followed(*graph, node, heads, width)
        paths = np.bincount(step, minlength=nodes * width)
        paths[::width] = 0
        merging = _worth_merging(paths, np.bincount(step, sizes[arcs[:, TARGET]], len(paths)), depth)
        moving, steps = merging[step], np.flatnonzero(merging)
        # Until the states below are numbered, the tree's own are told from them by lying beyond the last.
        branches = arc_table(steps % width, graph.states + count + np.arange(len(steps)), 0, 0)
        source = np.concatenate([step[~moving], steps]) // width
        levels.append(WordGraph.of(nodes, source, np.concatenate([arcs[~moving], branches])))
        node, heads, nodes = (np.cumsum(merging) - 1)[step[moving]], arcs[moving], len(steps)
        count += nodes
    reached = np.zeros(graph.states + count, bool)
    for level in levels:
        reached[level.arcs[level.arcs[:, PHONE] != 0, TARGET]] = True
    reached = _reached(*graph, reached[: graph.states])
    number = np.concatenate([count - 1 + np.cumsum(reached), np.arange(count)]).astype(np.uint32)
    arcs = np.concatenate([*(level.arcs for level in levels), graph.arcs[np.repeat(reached, sizes)]])
    arcs[:, TARGET] = number[arcs[:, TARGET]]
    sizes = np.concatenate([*(np.diff(level.first) for level in levels), sizes[reached]])
    return WordGraph(offsets_of(sizes).astype(np.uint32), arcs)


def _worth_merging(paths: np.ndarray, next_arcs: np.ndarray, depth: int) -> np.ndarray:
    """Which prefixes get a state of their own, given how many paths share each and how many arcs follow them."""
    merging = (paths > (_FEW_PATHS if depth > 2 else 1)) & (depth < _MERGED_DEPTH)
    shared = np.flatnonzero(merging)
    commonest = shared[np.argsort(-paths[shared], kind="stable")]
    merging[commonest[np.cumsum(next_arcs[commonest]) > _MERGED_ARCS]] = False
    return merging


@Kernel
def _followed(
    first: Vector[np.uint32], arcs: Matrix[np.uint32], nodes: Vector[np.int64], heads: Matrix[np.uint32], width: int
) -> tuple[np.ndarray, np.ndarray]:
    """The arcs that follow each head, with its weight and rank added; and for each, `node * width + phone`."""
    size = np.int64(0)
    for head in range(len(heads)):
        size += np.int64(first[heads[head, TARGET] + 1] - first[heads[head, TARGET]])
    steps, followed, at = np.empty(size, np.int64), np.empty((size, 4), np.uint32), 0
    for head in range(len(heads)):
        for arc in range(first[heads[head, TARGET]], first[heads[head, TARGET] + 1]):
            steps[at] = nodes[head] * width + arcs[arc, PHONE]
            for column in range(4):
                followed[at, column] = arcs[arc, column] + (heads[head, column] if column >= WEIGHT else 0)
            at += 1
    return steps, followed


@Kernel
def _reached(first: Vector[np.uint32], arcs: Matrix[np.uint32], reached: Vector[np.bool_]) -> np.ndarray:
    """Mark the states that those already marked lead to."""
    for state in range(len(reached)):
        if reached[state]:
            for arc in range(first[state], first[state + 1]):
                reached[arcs[arc, TARGET]] |= arcs[arc, PHONE] != 0
    return reached
