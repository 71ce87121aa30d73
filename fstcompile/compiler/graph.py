"""Small nondeterministic automata over sets of labels, from which a rule's transducer is worked out."""

from collections.abc import Iterable
from typing import NamedTuple

from fstcompile.compiler.alphabet import Alphabet, Binding, members
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Node, Pattern

COPY = -1


class Edge(NamedTuple):
    """Reads one of `labels`, or nothing if that is 0, and writes `output`: a label, 0 for nothing, or COPY."""

    source: int
    target: int
    labels: int = 0
    output: int = 0
    cost: float = 0.0


class Graph:
    def __init__(self) -> None:
        self.edges: list[Edge] = []
        self.size = 0

    def node(self) -> int:
        self.size += 1
        return self.size - 1

    def link(self, source: int, target: int) -> None:
        self.edges.append(Edge(source, target))

    def read(self, source: int, target: int, labels: int, output: int = 0, cost: float = 0.0) -> None:
        if labels:
            self.edges.append(Edge(source, target, labels, output, cost))

    def reversed(self) -> "Graph":
        graph = Graph()
        graph.size = self.size
        graph.edges = [Edge(edge.target, edge.source, *edge[2:]) for edge in self.edges]
        return graph


class Runner:
    """Runs a graph on sets of nodes, which are ints with one bit for each."""

    def __init__(self, graph: Graph) -> None:
        self._links: dict[int, list[int]] = {}
        reads: dict[tuple[int, int], int] = {}
        for source, target, labels, _, _ in graph.edges:
            if labels:
                reads[source, target] = reads.get((source, target), 0) | labels
            else:
                self._links.setdefault(source, []).append(target)
        self._moves = [(1 << source, labels, self.closure([target])) for (source, target), labels in reads.items()]
        self._by_label: dict[int, tuple[int, dict[int, int]]] = {}
        self._steps: dict[tuple[int, int], int] = {}
        self.label_sets = set(reads.values())

    def closure(self, nodes: Iterable[int]) -> int:
        """The nodes, and those that they lead to without reading."""
        reached, pending = 0, list(nodes)
        while pending:
            node = pending.pop()
            if not reached >> node & 1:
                reached |= 1 << node
                pending += self._links.get(node, ())
        return reached

    def step(self, nodes: int, label: int) -> int:
        reached = self._steps.get((nodes, label))
        if reached is None:
            if label not in self._by_label:
                moves: dict[int, int] = {}
                for source, labels, targets in self._moves:
                    if labels >> label & 1:
                        moves[source] = moves.get(source, 0) | targets
                self._by_label[label] = sum(moves), moves
            sources, moves = self._by_label[label]
            reached, sources = 0, sources & nodes
            while sources:
                source = sources & -sources
                reached |= moves[source]
                sources ^= source
            self._steps[nodes, label] = reached
        return reached


class Contexts:
    """The contexts on one side of a rule, each read from its far end towards the place of the change."""

    def __init__(self, alphabet: Alphabet, *, right: bool, hidden: int = 0) -> None:
        self.hidden = hidden
        self.alphabet = alphabet
        self.graph = Graph()
        self.right = right
        self.starts: list[int] = []
        self._known: dict[object, int] = {}

    def add(self, pattern: Pattern, binding: Binding, transparent: int) -> int:
        """The bit of the node that is reached wherever the context holds."""
        key = (pattern, tuple(binding.items()), transparent) if pattern else ()
        if key not in self._known:
            self.starts.append(self.graph.node())
            self._known[key] = 1 << self._pattern(pattern, self.starts[-1], binding, transparent)
        return self._known[key]

    def add_neighbours(self, labels: int, past: int = 0) -> int:
        """As `add`, for the context that is one of `labels`, with only `past` between it and the place."""
        if (labels, past) not in self._known:
            self.starts.append(self.graph.node())
            end = self.graph.node()
            self.graph.read(self.starts[-1], end, labels)
            self.graph.read(end, end, past)
            self._known[labels, past] = 1 << end
        return self._known[labels, past]

    def _pattern(self, pattern: Pattern, at: int, binding: Binding, transparent: int) -> int:
        for node in pattern[::-1] if self.right else pattern:
            at = self._node(node, at, binding, transparent)
        return at

    def _node(self, node: Node, at: int, binding: Binding, transparent: int) -> int:
        graph = self.graph
        end = graph.node()
        if syntax.is_single(node):
            for labels, spellings in self.alphabet.spelled(node, binding):
                labels &= ~self.hidden
                if spellings is None:
                    graph.read(at, end, labels)
                else:
                    between = graph.node()
                    graph.read(at, between, spellings if self.right else labels)
                    graph.read(between, end, labels if self.right else spellings)
            graph.read(end, end, transparent | self.alphabet.spellings)
        elif isinstance(node, syntax.Choice):
            for option in node.options:
                graph.link(self._pattern(option, at, binding, transparent), end)
        elif repeat := syntax.as_repeat(node):
            at = self._pattern((repeat.inner,) * repeat.least, at, binding, transparent)
            graph.link(at, end)
            if repeat.most is None:
                graph.link(self._node(repeat.inner, end, binding, transparent), end)
            for _ in range((repeat.most or 0) - repeat.least):
                at = self._node(repeat.inner, at, binding, transparent)
                graph.link(at, end)
        else:
            parts = node.parts() if isinstance(node, syntax.Syllable) else syntax.children(node)
            graph.link(self._pattern(parts, at, binding, transparent), end)
        return end


def classes(labels: int, sets: Iterable[int]) -> list[tuple[int, int]]:
    """`labels` cut into the sets that none of `sets` tells apart, each with one of its members."""
    parts = [labels]
    for cut in sets:
        parts = [piece for part in parts for piece in (part & cut, part & ~cut) if piece]
    return sorted((members(part & -part)[0], part) for part in parts if part)
