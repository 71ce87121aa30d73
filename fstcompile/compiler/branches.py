"""Turns a rule's rewrites into branches: one for each value of the variables, with its change and its conditions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import prod
from typing import NamedTuple

from fstcompile.compiler.alphabet import Alphabet, Binding, members
from fstcompile.compiler.ambiguity import may_divide_in_two_ways, writes_two_ways
from fstcompile.compiler.changes import Changes, Ends
from fstcompile.compiler.graph import Contexts, Graph
from fstcompile.compiler.matches import Matcher
from fstcompile.compiler.outputs import Outputs
from fstcompile.compiler.partners import in_place
from fstcompile.compiler.unfolding import follows_a_syllable, for_each_length, for_each_sequence
from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Environment, Pattern, Rewrite
from fstcompile.notation.tones import tone_feature
from fstcompile.phones.chart import grouped
from fstcompile.phones.metric import Metric
from fstcompile.phones.phone import STRESS_BREAK

MAX_BRANCHES = 2000
#: Above this many strings, a target whose elements change one by one is not listed string by string.
_LISTED_STRINGS = 300
#: Up to this many, it still is if stress may have to move from one element to another.
_LISTED_FOR_STRESS = 5000
BREAKS = (".", STRESS_BREAK)

Condition = tuple[int, int]
"""The bits of a left and a right context that must both hold."""


class Sight(NamedTuple):
    """What a rule sees, where that is not as usual. Each is a set of labels."""

    through: int | None = None
    """What it sees through, in the place of the boundaries and silent letters that it does not name."""
    hidden: int = 0
    """Phones outside its tier. It sees through them, and nothing matches them."""
    unless: int = 0
    """It does not apply in a word that has one of these."""
    always_through: int = 0
    """What it sees through even where it names it."""
    inserts_late: bool = False
    """Whether it inserts after what it sees through, and not before."""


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
        self,
        rewrites: Sequence[Rewrite],
        alphabet: Alphabet,
        metric: Metric,
        present: int,
        *,
        optional: bool = False,
        sight: Sight = Sight(),  # noqa: B008 (it is a tuple)
    ) -> None:
        self.alphabet, self.metric, self.present, self.sight = alphabet, metric, present, sight
        self.changes = Graph()
        self.left, self.right = (Contexts(alphabet, right=right, hidden=sight.hidden) for right in (False, True))
        self.spellings = alphabet.spellings & present
        # A phone that an optional rule would leave as it is gives no choice, and so must not be charged for one.
        self._real_changes_only = optional and len({r.text for r in rewrites}) == 1 and len(rewrites[0].outputs) == 1
        matcher = Matcher(alphabet, present & ~sight.hidden, {})
        rewrites = [one for rewrite in rewrites for one in for_each_sequence(rewrite, matcher, MAX_BRANCHES)]
        rewrites = [one for rewrite in rewrites for one in for_each_length(rewrite, matcher, _LISTED_FOR_STRESS)]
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
        usual = (self.alphabet.set_of(("+", *BREAKS)) | self.alphabet.silent) & ~self.alphabet.set_of(named)
        sight = self.sight
        return (
            sight.hidden | sight.always_through | (usual if sight.through is None else sight.through)
        ) & self.present

    def _bindings(self, names: Iterable[str], pattern: Pattern, given: Binding) -> Iterator[Binding]:
        """`given`, with every combination of values for the other names."""
        features = syntax.variables(pattern)
        domains: dict[str, list[bool | frozenset[str] | str]] = {}
        for name in (name for name in names if name not in given):
            phones = [self.alphabet.phones[label] for label in members(self.present & self.alphabet.segments)]
            if name not in features:
                domains[name] = list(dict.fromkeys(phone.plain.symbol for phone in phones))
            elif features[name] == "tone":
                domains[name] = [False, *dict.fromkeys(tone_feature(p.tone).name for p in phones if p.tone)]
            elif group := grouped(features[name]):
                domains[name] = list(dict.fromkeys(frozenset(filter(phone.has, group)) for phone in phones))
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
            if self.sight.inserts_late or follows_a_syllable(rewrite):
                exceptions.append((self.left.add((), {}, 0), self.right.add_neighbours(transparent)))
            else:
                exceptions.append((self.left.add_neighbours(transparent, self.spellings), self.right.add((), {}, 0)))
        if self.sight.unless:
            in_word = self.present & ~self.alphabet.set_of("#")
            exceptions.append((self.left.add_neighbours(self.sight.unless, in_word), self.right.add((), {}, 0)))
            exceptions.append((self.left.add((), {}, 0), self.right.add_neighbours(self.sight.unless, in_word)))
        return Branch(start, end, rewrite.inserts, conditions(rewrite.environments), exceptions)

    def _change(self, rewrite: Rewrite, binding: Binding) -> tuple[int, int] | None:
        """Add the change to the graph, from its end backwards."""
        outputs = Outputs(self.alphabet, self.metric, self.present & ~self.sight.hidden, binding)
        graph = self.changes
        changes = Changes(graph, self.alphabet, self.present, self._transparent(rewrite), self.alphabet.set_of(BREAKS))
        start, end = graph.node(), graph.node()
        for blocks in _blocks(rewrite, outputs):
            size, ends = len(graph.edges), Ends(end if rewrite.inserts else None, end)
            for target, written in reversed(blocks[1:]):
                ends = changes.before(outputs.paths(target, written), ends)
            paths = outputs.paths(*blocks[0])
            if self._real_changes_only and len(blocks) == 1:
                paths = [path for path in paths if len(path) > 1 or any(c.run or c.read != c.written for c in path)]
            first = changes.node(paths, ends, begun=False)
            graph.link(start, first)
            if not rewrite.inserts and not any(edge.labels for edge in graph.edges[size:]):
                return None
            if may_divide_in_two_ways(rewrite) and writes_two_ways(graph.edges[size:], first, end):
                raise FstcError("the target can be divided in two ways, with two results; move a part to the context")
        return start, end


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
    """Chains of (part of the target, its outputs). One that matches many strings is cut up where that is the same."""
    target = rewrite.target
    count = 1 if len(target) == 1 else outputs.count(target)
    if count <= _LISTED_STRINGS and (len(rewrite.outputs) == 1 or not may_divide_in_two_ways(rewrite)):
        yield [(target, rewrite.outputs)]
        return
    for output in rewrite.outputs:
        output = output if any(node != syntax.Nothing() for node in output) else (syntax.Nothing(),) * len(target)
        stress_moves = any(isinstance(node, syntax.Symbol) for node in output) and count <= _LISTED_FOR_STRESS
        if count > _LISTED_STRINGS and not stress_moves and not syntax.references(output) and in_place(target, output):
            yield [(target[a:b], (output[a:b],)) for a, b in pairwise(_cuts(target, outputs))]
        else:
            yield [(target, (output,))]


def _cuts(target: Pattern, matcher: Matcher) -> list[int]:
    """Where a target can be cut so that each string that it matches is still divided in one way."""
    matches = [matcher.matches(node) for node in target]
    labels = [{read.label for match in own for read in match.reads} - {0} for own in matches]
    lengths = [{len(match.reads) for match in own} for own in matches]
    varies = [len(own) > 1 for own in lengths]
    cuts = [0]
    for at in range(1, len(target)):
        needed = next((later for later in range(at, len(target)) if 0 not in lengths[later]), len(target))
        overlap = set().union(*labels[cuts[-1] : at]) & set().union(*labels[at : needed + 1])
        if not (overlap and any(varies[cuts[-1] : at]) and any(varies[at:])):
            cuts.append(at)
    return [*cuts, len(target)]
