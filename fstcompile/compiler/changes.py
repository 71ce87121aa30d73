"""Adds the paths of a rewrite to a rule's change graph, sharing their common beginnings and endings."""

from dataclasses import replace
from typing import NamedTuple

from fstcompile.compiler.alphabet import Alphabet
from fstcompile.compiler.columns import Column, Path, Run, Sieve
from fstcompile.compiler.graph import COPY, Edge, Graph


class Ends(NamedTuple):
    """Where to go on from, if no symbol has been read yet and if one has. A match must read something."""

    fresh: int | None
    begun: int


class Changes:
    """`transparent` labels may stand between the symbols that are read, and are copied. `breaks` are among them."""

    def __init__(self, graph: Graph, alphabet: Alphabet, present: int, transparent: int, breaks: int) -> None:
        self.graph, self.alphabet, self.spellings = graph, alphabet, alphabet.spellings & present
        self.transparent, self.breaks = transparent, breaks & transparent
        self._nodes: dict[object, int] = {}

    def before(self, paths: list[Path], ends: Ends) -> Ends:
        """The nodes that lead along any of the paths to `ends`."""
        return Ends(self.node(paths, ends, begun=False), self.node(paths, ends, begun=True))

    def node(self, paths: list[Path], ends: Ends, *, begun: bool) -> int:
        """A node that leads along the paths. `begun` says whether a symbol has been read before it."""
        if begun and paths == [()]:
            return ends.begun
        rests: dict[Column, list[Path]] = {}
        for path in paths:
            if path:
                rests.setdefault(path[0], []).append(path[1:])
        edges: list[tuple[int, int, int, float, bool]] = []
        copies: dict[tuple[int, bool], int] = {}
        for column, rest in rests.items():
            target = self.node(rest, ends, begun=begun or bool(column.read or column.run))
            if column.run:
                after = Ends(None if begun else self.node(rest, ends, begun=False), target)
                edges.append((self._run(column.run, after, begun, column.joins), 0, 0, 0.0, False))
                continue
            if self.spellings and column.read in self.alphabet.phones:
                target = self._spelling(column.spellings, COPY if column.written in self.alphabet.phones else 0, target)
            elif column.spellings is not None:
                continue
            if column.read and column.read == column.written:
                copies[target, column.joins] = copies.get((target, column.joins), 0) | 1 << column.read
            else:
                edges.append((target, bool(column.read) << column.read, column.written, column.cost, column.joins))
        edges += [(target, labels, COPY, 0.0, joins) for (target, joins), labels in copies.items()]
        if () in paths and (end := ends.begun if begun else ends.fresh) is not None:
            edges.append((end, 0, 0, 0.0, False))
        key = (begun, *edges)
        if key not in self._nodes:
            node = self._nodes[key] = self.graph.node()
            gaps = {joins: self._gap(node, joins) for joins in {e[4] for e in edges if e[1]}} if begun else {}
            self.graph.edges += [Edge(gaps.get(edge[4], node) if edge[1] else node, *edge[:4]) for edge in edges]
        return self._nodes[key]

    def _gap(self, node: int, joins: bool) -> int:
        """A node after `node` that passes over what the rule sees through."""
        if not self.transparent:
            return node
        gap, phones = self.graph.node(), self.transparent & self.alphabet.segments if self.spellings else 0
        self.graph.link(node, gap)
        self.graph.read(gap, gap, self.transparent & ~phones & ~(self.breaks * joins), COPY)
        self.graph.read(gap, gap, self.breaks * joins)
        if phones:
            self.graph.read(gap, self._spelling(None, COPY, gap), phones, COPY)
        return gap

    def _run(self, run: Run, ends: Ends, begun: bool, joins: bool) -> int:
        """A node that leads through a run. Each time round must read something, so no loop is empty."""
        key = (run, ends, begun, joins)
        if key not in self._nodes and run.sieve:
            self._nodes[key] = self._sifted(replace(run, sieve=None), run.sieve, ends, begun, joins)
        elif key not in self._nodes:
            node = self._nodes[key] = self.graph.node()
            loop = self.graph.node() if run.repeats else ends.begun
            once = Ends(None, loop)
            for paths in reversed(run.parts):
                once = self.before(paths, once)
            assert once.fresh is not None
            self.graph.link(self._gap(node, joins) if begun else node, once.fresh)
            if run.repeats:
                self.graph.link(self._gap(loop, not run.kept), once.fresh)
                self.graph.link(loop, ends.begun)
                if run.may_be_empty and (end := ends.begun if begun else ends.fresh) is not None:
                    self.graph.link(node, end)
        return self._nodes[key]

    def _sifted(self, run: Run, sieve: Sieve, ends: Ends, begun: bool, joins: bool) -> int:
        """As `_run`, for the strings that pass the sieve. Each of its states has a copy of the run's nodes."""
        plain, graph = Changes(Graph(), self.alphabet, self.spellings, self.transparent, self.breaks), self.graph
        exits = Ends(plain.graph.node(), plain.graph.node())
        start = plain._run(run, exits, begun, joins)
        leaving: dict[int, list[Edge]] = {}
        for edge in plain.graph.edges:
            leaving.setdefault(edge.source, []).append(edge)
        copies, pending = {(start, 0): graph.node()}, [(start, 0)]
        for node, state in pending:
            for _, target, labels, output, cost in leaving.get(node, ()):
                for after, own in sieve.steps(state, labels) if labels and not output else [(state, labels)]:
                    if (target, after) not in copies:
                        copies[target, after] = graph.node()
                        pending.append((target, after))
                    graph.edges.append(Edge(copies[node, state], copies[target, after], own, output, cost))
        for inner, outer in zip(exits, ends, strict=True):
            if inner is not None and outer is not None and (inner, sieve.final) in copies:
                graph.link(copies[inner, sieve.final], outer)
        return copies[start, 0]

    def _spelling(self, wanted: int | None, output: int, target: int) -> int:
        """A node that reads a phone's spelling, which stays with what is written for the phone."""
        key = (wanted, output, target)
        if key not in self._nodes:
            node = self._nodes[key] = self.graph.node()
            self.graph.read(node, target, self.spellings if wanted is None else wanted, output)
            if wanted is None:
                self.graph.link(node, target)
        return self._nodes[key]
