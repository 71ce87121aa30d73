"""Turns a rule's rewrites into branches: one for each value of the variables, with its change and its conditions."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from fstcompile.compiler.alphabet import Alphabet, Binding, members
from fstcompile.compiler.graph import COPY, Contexts, Edge, Graph
from fstcompile.compiler.outputs import Column, Outputs, partners
from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Environment, Pattern, Rewrite
from fstcompile.phones.chart import GROUPS
from fstcompile.phones.metric import Metric
from fstcompile.phones.phone import split_stress

MAX_BRANCHES = 2000
#: Above this many strings, a target whose elements change one by one is not listed string by string.
_LISTED_STRINGS = 300

Paths = list[tuple[Column, ...]]
Condition = tuple[int, int]
"""The bits of a left and a right context that must both hold."""


class Branch(NamedTuple):
    """The paths of the change graph from `start` to `end`, where an environment holds and no exception does."""

    start: int
    end: int
    inserts: bool
    environments: list[Condition]
    exceptions: list[Condition]

    def holds(self, left: int, right: int) -> bool:
        for conditions, verdict in ((self.exceptions, False), (self.environments, True)):
            for before, after in conditions:
                if left & before and right & after:
                    return verdict
        return False

    def mirrored(self) -> "Branch":
        environments, exceptions = ([(b, a) for a, b in side] for side in (self.environments, self.exceptions))
        return Branch(self.end, self.start, self.inserts, environments, exceptions)


class Branches:
    """All the branches of a rule, over the labels `present` in its input."""

    def __init__(
        self, rewrites: tuple[Rewrite, ...], alphabet: Alphabet, metric: Metric, present: int, *, optional: bool
    ) -> None:
        self.alphabet, self.metric, self.present = alphabet, metric, present
        self.changes = Graph()
        self.left, self.right = Contexts(alphabet, right=False), Contexts(alphabet, right=True)
        self.spellings = alphabet.spellings & present
        # A phone that an optional rule would leave as it is gives no choice, and so must not be charged for one.
        self._real_changes_only = optional and len(rewrites) == 1 and len(rewrites[0].outputs) == 1
        # All changes come first: they add the phones that a spreading rule's contexts may have to read.
        ends = [(r, b, self._change(r, b)) for r in rewrites for b in self._bindings(*_shared_variables(r), {})]
        if len(ends) > MAX_BRANCHES:
            raise _too_many()
        self.branches = [self._branch(rewrite, binding, *nodes) for rewrite, binding, nodes in ends if nodes]

    def written(self) -> int:
        """The labels that the changes can write."""
        return sum({1 << edge.output for edge in self.changes.edges if edge.output > 0})

    def _transparent(self, rewrite: Rewrite) -> int:
        named = {node.text for node in rewrite.nodes() if isinstance(node, syntax.Symbol)}
        return (self.alphabet.set_of("+.") | self.alphabet.silent) & ~self.alphabet.set_of(named) & self.present

    def _bindings(self, names: Iterable[str], pattern: Pattern, given: Binding) -> Iterator[Binding]:
        """`given`, with every combination of values for the other names."""
        features = syntax.variables(pattern)
        domains: dict[str, list[bool | frozenset[str] | str]] = {}
        for name in (name for name in names if name not in given):
            phones = [self.alphabet.phones[label] for label in members(self.present & self.alphabet.segments)]
            if name not in features:
                domains[name] = list(dict.fromkeys(split_stress(phone.symbol)[1] for phone in phones))
            elif features[name] in GROUPS:
                domains[name] = list(dict.fromkeys(p.features.intersection(GROUPS[features[name]]) for p in phones))
            else:
                domains[name] = [True, False]
        if prod(map(len, domains.values())) > MAX_BRANCHES:
            raise _too_many()
        return ({**given, **dict(zip(domains, values, strict=True))} for values in product(*domains.values()))

    def _branch(self, rewrite: Rewrite, binding: Binding, start: int, end: int) -> Branch:
        transparent = self._transparent(rewrite)

        def conditions(environments: tuple[Environment, ...]) -> list[Condition]:
            return [
                (self.left.add(e.left, values, transparent), self.right.add(e.right, values, transparent))
                for e in environments
                for both in [(*e.left, *e.right)]
                for values in self._bindings([*syntax.variables(both), *syntax.references(both)], both, binding)
            ]

        exceptions = conditions(rewrite.exceptions)
        if self.spellings:  # nothing ends between a phone and its spelling
            exceptions.append((self.left.add((), {}, 0), self.right.add_neighbours(self.spellings)))
        if rewrite.inserts and transparent:  # both sides of a boundary that is seen through are one place
            exceptions.append((self.left.add_neighbours(transparent), self.right.add((), {}, 0)))
        return Branch(start, end, rewrite.inserts, conditions(rewrite.environments), exceptions)

    def _change(self, rewrite: Rewrite, binding: Binding) -> tuple[int, int] | None:
        """Add the change to the graph. It is built from its end, with a node for before and after the first phone."""
        outputs = Outputs(self.alphabet, self.metric, self.present, binding)
        graph, transparent = self.changes, self._transparent(rewrite)
        start, end = graph.node(), graph.node()
        size = len(graph.edges)
        for blocks in _blocks(rewrite, outputs):
            fresh, begun = end if rewrite.inserts else None, end
            for at, (target, written) in reversed(list(enumerate(blocks))):
                paths = outputs.paths(target, written)
                if self._real_changes_only and len(blocks) == 1:
                    paths = [path for path in paths if len(path) > 1 or any(s.read != s.written for s in path)]
                if target and isinstance(target[0], syntax.Repeat):
                    paths = [path for path in paths if any(step.read for step in path)]
                    loop = graph.node()
                    graph.link(loop, begun)
                    graph.link(loop, _Trie(self, transparent, None, loop).node(paths, begun=True))
                    first = _Trie(self, transparent, None, loop).node(paths, begun=False)
                    if fresh is not None:
                        graph.link(first, fresh)
                    fresh, begun = first, loop
                else:
                    trie = _Trie(self, transparent, fresh, begun)
                    fresh, begun = trie.node(paths, begun=False), trie.node(paths, begun=True) if at else begun
            assert fresh is not None
            graph.link(start, fresh)
        return (start, end) if rewrite.inserts or any(edge.labels for edge in graph.edges[size:]) else None


def _too_many() -> FstcError:
    return FstcError(f"its variables and captures have more than the limit of {MAX_BRANCHES:,} combinations")


def _shared_variables(rewrite: Rewrite) -> tuple[list[str], Pattern]:
    """The variables that tie a rewrite's parts together. The others take a value within one environment."""
    contexts = rewrite.contexts()
    environments = tuple(node for e in rewrite.environments for node in (*e.left, *e.right))
    exceptions = contexts[len(environments) :]
    own = (*rewrite.target, *rewrite.written())
    names = [*syntax.variables(own), *syntax.references(rewrite.target)]
    in_target = syntax.captures(rewrite.target)
    names += [name for name in syntax.references(rewrite.written()) if name not in in_target]
    names += [name for name in (*syntax.references(contexts), *syntax.captures(contexts)) if name in in_target]
    in_exceptions = {*syntax.variables(exceptions), *syntax.references(exceptions)}
    names += [
        name for name in (*syntax.variables(environments), *syntax.captures(environments)) if name in in_exceptions
    ]
    return names, (*own, *contexts)


def _blocks(rewrite: Rewrite, outputs: Outputs) -> Iterator[list[tuple[Pattern, tuple[Pattern, ...]]]]:
    """Chains of (part of the target, its outputs). A target is cut up if it repeats, or matches many strings."""
    target = rewrite.target
    repeats = [isinstance(node, syntax.Repeat) for node in target]
    if not any(repeats) and (len(target) == 1 or outputs.count(target) <= _LISTED_STRINGS):
        yield [(target, rewrite.outputs)]
        return
    for output in rewrite.outputs:
        in_place = len(output) == len(target) and not syntax.references(output)
        if in_place and all(at in (None, own) for own, at in enumerate(partners(target, output))):
            stress_moves = any(isinstance(node, syntax.Symbol) for node in output) and outputs.count(target) <= 5000
            literal_repeat = any(r and isinstance(node, syntax.Symbol) for r, node in zip(repeats, output, strict=True))
            if not literal_repeat and (any(repeats) or not stress_moves):
                yield [((node,), ((written,),)) for node, written in zip(target, output, strict=True)]
                continue
        # The first run of unrepeated elements becomes the output, and the others are deleted.
        deleted: list[tuple[Pattern, tuple[Pattern, ...]]] = [((node,), ((),)) for node in target]
        first = repeats.index(False) if False in repeats else len(target)
        last = repeats.index(True, first) if True in repeats[first:] else len(target)
        if all(isinstance(node, syntax.Nothing) for node in output):
            yield deleted
        elif set(syntax.references(output)) & set(syntax.captures(target[:first] + target[last:])):
            raise FstcError("with * in a target, only captures before or after all of it can be written")
        else:
            yield [*deleted[:first], (target[first:last], (output,)), *deleted[last:]]


class _Trie:
    """Adds paths to the change graph, sharing their common beginnings and endings."""

    def __init__(self, owner: Branches, transparent: int, fresh_end: int | None, end: int) -> None:
        self.graph, self.spellings, self.alphabet = owner.changes, owner.spellings, owner.alphabet
        self.transparent, self.fresh_end, self.end = transparent, fresh_end, end
        self._nodes: dict[object, int] = {}

    def node(self, paths: Paths, *, begun: bool) -> int:
        """A node that leads along the paths. `begun` says whether a symbol has been read before it."""
        if begun and paths == [()]:
            return self.end
        rests: dict[Column, Paths] = {}
        for path in paths:
            if path:
                rests.setdefault(path[0], []).append(path[1:])
        edges = []
        for step, rest in rests.items():
            target = self.node(rest, begun=begun or bool(step.read))
            if self.spellings and step.read in self.alphabet.phones:
                target = self._spelling(step, target)
            elif step.spellings is not None:
                continue
            edges.append((target, bool(step.read) << step.read, step.written, step.cost))
        if () in paths and (begun or self.fresh_end is not None):
            edges.append((self.end if begun or self.fresh_end is None else self.fresh_end, 0, 0, 0.0))
        key = (begun, *edges)
        if key not in self._nodes:
            node = gap = self._nodes[key] = self.graph.node()
            if begun and self.transparent and any(edge[1] for edge in edges):
                gap = self.graph.node()
                self.graph.link(node, gap)
                self.graph.read(gap, gap, self.transparent, COPY)
            self.graph.edges += [Edge(gap if edge[1] else node, *edge) for edge in edges]
        return self._nodes[key]

    def _spelling(self, step: Column, target: int) -> int:
        """A node that reads a phone's spelling, which stays with what is written for the phone."""
        output = COPY if step.written in self.alphabet.phones else 0
        key = (step.spellings, output, target)
        if key not in self._nodes:
            node = self._nodes[key] = self.graph.node()
            self.graph.read(node, target, self.spellings if step.spellings is None else step.spellings, output)
            if step.spellings is None:
                self.graph.link(node, target)
        return self._nodes[key]
