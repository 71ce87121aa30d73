"""The general search: the n cheapest distinct outputs of each form through every stage.

A form is a lattice with one path. Composing a lattice with a stage gives the next lattice, with only the states
that the form can reach. Each node of the last then gets its exact cost to the end, and paths are read off cheapest
first: follow the best edges, and keep every other edge as a detour for later.
"""

import heapq
from typing import Any

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector, subroutine
from fstcompile.runtime.machine import COST, OUTPUT, TARGET

_INFINITY = 2**60
_END = 0
"""The node in which every path ends."""

# A node pairs a node of the lattice before with a state. Those that share the former form a list, sorted by state.
_STATE, _SIBLING, _CHILD, _FIRST_EDGE, _LAST_EDGE, _TO_END = range(6)
# A prefix is an output so far, in a trie. Its visits list the nodes at which it has stood.
_LABEL, _PARENT, _LONGER, _OTHER, _VISITS, _LENGTH = range(6)


@subroutine
def _node(nodes: np.ndarray, size: int, parent: int, state: Any) -> int:
    """The node for (parent, state). If there was none, it is `size`."""
    before, node = -1, nodes[parent, _CHILD]
    while node >= 0 and nodes[node, _STATE] < state:
        before, node = node, nodes[node, _SIBLING]
    if node < 0 or nodes[node, _STATE] != state:
        nodes[size, _STATE], nodes[size, _SIBLING], nodes[size, _CHILD] = state, node, -1
        node = size
        if before < 0:
            nodes[parent, _CHILD] = size
        else:
            nodes[before, _SIBLING] = size
    return node


@subroutine
def _lattice(
    form: np.ndarray,
    starts: np.ndarray,
    first: np.ndarray,
    arcs: np.ndarray,
    finals: np.ndarray,
    nodes: np.ndarray,
    edges: np.ndarray,
    order: np.ndarray,
) -> int:
    """`compose(form, stage 1, stage 2, ...)`. Returns its first node, or -1 if the arrays are too small."""
    width = (len(first) - 1) // len(finals)
    room = len(edges) - 2
    size = used = ordered = len(form) + 2
    root = 1 if used < room else -1
    nodes[_END, _TO_END] = 0
    for node in range(1, size if root > 0 else 0):
        last = node == size - 1
        nodes[node, _CHILD], nodes[node, _FIRST_EDGE], nodes[node, _LAST_EDGE] = -1, node, node + 1
        edges[node, TARGET], edges[node, OUTPUT] = (_END, 0) if last else (node + 1, np.int64(form[node - 1]))
        nodes[node, _TO_END], edges[node, COST], order[node] = 0, 0, node
    begin = 1
    for stage in range(len(starts) if root > 0 else 0):
        end = ordered
        root = _node(nodes, size, root, starts[stage])
        size += 1
        for index in range(begin, end):
            parent = order[index]
            node = nodes[parent, _CHILD]
            while node >= 0 and max(used, size) < room:
                state = nodes[node, _STATE]
                order[ordered], nodes[node, _FIRST_EDGE] = node, used
                ordered += 1
                # One turn for each edge of the parent, and a last for the stage's arcs that read nothing.
                for edge in range(nodes[parent, _FIRST_EDGE], nodes[parent, _LAST_EDGE] + 1):
                    target, label, cost = parent, 0, 0
                    if edge < nodes[parent, _LAST_EDGE]:
                        target, label, cost = edges[edge, TARGET], edges[edge, OUTPUT], edges[edge, COST]
                        if nodes[target, _TO_END] >= _INFINITY or label >= width or max(used, size) >= room:
                            continue
                        if label == 0:
                            if target != _END or finals[state] >= 0:
                                reached = _END if target == _END else _node(nodes, size, target, state)
                                size += reached == size
                                edges[used, TARGET], edges[used, OUTPUT] = reached, 0
                                edges[used, COST] = cost + (np.int64(finals[state]) if target == _END else 0)
                                used += 1
                            continue
                    for arc in range(first[state * width + label], first[state * width + label + 1]):
                        if max(used, size) < room:
                            reached = _node(nodes, size, target, np.int64(arcs[arc, TARGET]))
                            size += reached == size
                            edges[used, TARGET], edges[used, OUTPUT] = reached, arcs[arc, OUTPUT]
                            edges[used, COST] = cost + np.int64(arcs[arc, COST])
                            used += 1
                nodes[node, _LAST_EDGE] = used
                node = nodes[node, _SIBLING]
        if max(used, size) >= room:
            root = -1
            break
        begin = end
        for index in range(ordered - 1, begin - 1, -1):
            node, to_end = order[index], _INFINITY
            for edge in range(nodes[node, _FIRST_EDGE], nodes[node, _LAST_EDGE]):
                to_end = min(to_end, edges[edge, COST] + nodes[edges[edge, TARGET], _TO_END])
            nodes[node, _TO_END] = to_end
    return root


@subroutine
def _extended(prefixes: np.ndarray, size: int, prefix: Any, label: int) -> Any:
    """The prefix that is one label longer. If there was none, it is `size`."""
    longer = prefixes[prefix, _LONGER]
    while longer >= 0 and prefixes[longer, _LABEL] != label:
        longer = prefixes[longer, _OTHER]
    if longer < 0:
        longer = size
        prefixes[size, _LABEL], prefixes[size, _PARENT], prefixes[size, _LONGER] = label, prefix, -1
        prefixes[size, _OTHER], prefixes[size, _VISITS] = prefixes[prefix, _LONGER], -1
        prefixes[size, _LENGTH] = prefixes[prefix, _LENGTH] + 1
        prefixes[prefix, _LONGER] = size
    return longer


@Kernel
def n_best(
    labels: Vector[np.int32],
    offsets: Vector[np.int64],
    n: int,
    starts: Vector[np.int64],
    first: Vector[np.uint32],
    arcs: Matrix[np.int32],
    finals: Vector[np.int32],
    work_room: int,
    output_room: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """`shortestpath(project(compose(form, *stages), "output").rmepsilon(), nshortest=n, unique=True)`.

    Returns the variants' labels, lengths and costs, and the number of variants of each form. It stops at the first
    form for which it lacks room, so the last array may be shorter than the batch.
    """
    nodes, prefixes = np.empty((work_room, 6), np.int64), np.empty((work_room, 6), np.int64)
    edges, visits = np.empty((work_room, 3), np.int64), np.empty((work_room, 2), np.int64)
    order = np.empty(work_room, np.int64)
    out = np.empty(output_room, np.int32)
    lengths, costs = np.empty(output_room // 4, np.int64), np.empty(output_room // 4, np.int64)
    counts = np.zeros(len(offsets) - 1, np.int64)
    size = variants = done = 0
    detours = [(np.int64(0), np.int64(0), np.int64(0))]
    for form in range(len(counts)):
        root = _lattice(labels[offsets[form] : offsets[form + 1]], starts, first, arcs, finals, nodes, edges, order)
        full, found, written = root < 0, 0, size
        prefixes[0, _LONGER], prefixes[0, _VISITS], prefixes[0, _LENGTH] = -1, -1, 0
        known, visited = 1, 0
        detours.clear()
        if not full and nodes[root, _TO_END] < _INFINITY:
            edges[0, TARGET], edges[0, OUTPUT] = root, 0
            detours.append((nodes[root, _TO_END], np.int64(0), np.int64(0)))
        while len(detours) > 0 and found < n and not full:
            total, edge, prefix = heapq.heappop(detours)
            while edge >= 0:
                node = edges[edge, TARGET]
                if edges[edge, OUTPUT] != 0:
                    prefix = _extended(prefixes, known, prefix, edges[edge, OUTPUT])
                    known += prefix == known
                visit = prefixes[prefix, _VISITS]
                while visit >= 0 and visits[visit, 0] != node:
                    visit = visits[visit, 1]
                full = max(known, visited) + 2 >= work_room
                if visit >= 0 or full:  # a path that was no dearer has been here with the same output
                    break
                visits[visited, 0], visits[visited, 1] = node, prefixes[prefix, _VISITS]
                prefixes[prefix, _VISITS] = visited
                visited += 1
                edge = np.int64(-1)
                if node == _END:
                    length = prefixes[prefix, _LENGTH]
                    full = written + length > len(out) or variants + found == len(costs)
                    if not full:
                        for position in range(written + length - 1, written - 1, -1):
                            out[position], prefix = prefixes[prefix, _LABEL], prefixes[prefix, _PARENT]
                        lengths[variants + found], costs[variants + found] = length, total
                        written += length
                        found += 1
                    break
                for option in range(nodes[node, _FIRST_EDGE], nodes[node, _LAST_EDGE]):
                    to_end = edges[option, COST] + nodes[edges[option, TARGET], _TO_END]
                    if edge < 0 and to_end == nodes[node, _TO_END]:
                        edge = np.int64(option)
                    elif to_end < _INFINITY and found + 1 < n:
                        heapq.heappush(detours, (total + to_end - nodes[node, _TO_END], np.int64(option), prefix))
        if full:
            break
        counts[form], size, variants, done = found, written, variants + found, form + 1
    return out[:size], lengths[:variants], costs[:variants], counts[:done]
