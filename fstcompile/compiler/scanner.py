"""Builds the transducer of one rule.

`pynini.cdrewrite` has neither longest match nor exceptions, so the rule's states are worked out here and pynini
optimises the result. A transducer that scans a form must know two things at each place:

- What lies behind. That is a state of the left contexts' automaton.
- What lies ahead. Reading the rest of the form backwards gives its *outlook*: which right contexts hold here, and
  which targets could be completed from here. There are only a few outlooks, but the scan cannot know the true one.
  So a state holds the set that are still possible. Applying or passing narrows the set to those outlooks for which
  that was right, reading a symbol moves it on, and a path whose set is empty dies.

Each input then has exactly one path, unless the rule is optional or has several outputs. A right-to-left rule is
built as its mirror image.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

from fstcompile.compiler.branches import Branches
from fstcompile.compiler.graph import COPY, Contexts, Edge, Runner, classes
from fstcompile.errors import FstcError

MAX_STATES = 30_000
MAX_OUTLOOKS = 4000

APPLY, PASS = 1, 2


class Move(NamedTuple):
    """An arc for each of `labels`, or one that reads nothing. `event` marks where the rule applies or passes."""

    source: int
    target: int
    labels: int
    output: int
    cost: float
    event: int


class Scan(NamedTuple):
    """State 0 starts. If `mirrored`, the transducer must be reversed."""

    size: int
    moves: list[Move]
    finals: list[int]
    mirrored: bool


class _Side:
    """Runs one side's contexts, any of which may begin at any place."""

    def __init__(self, contexts: Contexts, wanted: int) -> None:
        self.runner = Runner(contexts.graph)
        self.starts = self.runner.closure(contexts.starts)
        self.wanted = wanted
        self.at_edge = self.step(self.starts, 0)

    def step(self, state: int, label: int) -> int:
        return self.runner.step(state, label) | self.starts


def _too_large(limit: int) -> FstcError:
    return FstcError(f"it needs more than the limit of {limit:,} states; shorten its contexts or split it")


def scan(rule: Branches, direction: str, *, optional: bool) -> Scan:
    return _Scanner(rule, direction, optional).run()


class _Scanner:
    def __init__(self, rule: Branches, direction: str, optional: bool) -> None:
        self.optional = optional
        self.mirrored = direction == "right-to-left"
        self.spreads = direction != "simultaneous"
        self.branches = [branch.mirrored() for branch in rule.branches] if self.mirrored else rule.branches
        changes = rule.changes.reversed() if self.mirrored else rule.changes
        conditions = [c for branch in self.branches for c in (*branch.environments, *branch.exceptions)]
        behind, ahead = (rule.right, rule.left) if self.mirrored else (rule.left, rule.right)
        self.behind = _Side(behind, sum({before for before, _ in conditions}))
        self.ahead = _Side(ahead, sum({after for _, after in conditions}))
        self.targets, self.targets_backwards = Runner(changes), Runner(changes.reversed())
        runners = (self.behind.runner, self.ahead.runner, self.targets)
        self.classes = classes(rule.present, set().union(*(runner.label_sets for runner in runners)))
        self.edges: dict[int, list[Edge]] = {}
        for edge in changes.edges:
            self.edges.setdefault(edge.source, []).append(edge)
        self.starts = self.targets.closure(branch.start for branch in self.branches if not branch.inserts)
        self._find_outlooks()
        # These depend on few values and are asked for often.
        self.following, self.completions = cache(self._following), cache(self._completions)
        self.openings, self.endings = cache(self._openings), cache(self._endings)
        self.moves: list[Move] = []
        self.finals: list[int] = []
        self.states: dict[Hashable, int] = {}
        self.pending: list[tuple[Callable[..., None], tuple[int, ...]]] = []

    def _find_outlooks(self) -> None:
        """An outlook is the right contexts' state, and (branch, contexts after it, nodes that can get there)."""
        ends = {
            at: (self.targets_backwards.closure([b.end]), sum({c[1] for c in (*b.environments, *b.exceptions)}))
            for at, b in enumerate(self.branches)
            if not b.inserts
        }
        last = {
            label: [(at, *end) for at, end in ends.items() if self.targets_backwards.step(end[0], label)]
            for label, _ in self.classes
        }
        self.outlooks: list[tuple[int, tuple[tuple[int, int, int], ...]]] = [(self.ahead.at_edge, ())]
        numbers = {self.outlooks[0]: 0}
        self.later: dict[int, dict[int, int]] = {label: {} for label, _ in self.classes}
        """For a label and an outlook before it, the set of outlooks after it."""
        for number, (state, partial) in enumerate(self.outlooks):
            for label, _ in self.classes:
                found: dict[tuple[int, int], int] = {}
                ending = [
                    (at, state & wanted, nodes)
                    for at, nodes, wanted in last[label]
                    if any(state & after for _, after in self.branches[at].environments)
                ]
                for at, contexts, nodes in (*partial, *ending):
                    if earlier := self.targets_backwards.step(nodes, label):
                        found[at, contexts] = found.get((at, contexts), 0) | earlier
                outlook = self.ahead.step(state, label), tuple(sorted((*key, nodes) for key, nodes in found.items()))
                before = numbers.setdefault(outlook, len(numbers))
                if before == len(self.outlooks):
                    self.outlooks.append(outlook)
                self.later[label][before] = self.later[label].get(before, 0) | 1 << number
            if len(self.outlooks) > MAX_OUTLOOKS:
                raise _too_large(MAX_OUTLOOKS)

    def _following(self, possible: int, label: int) -> int:
        after = 0
        for before, outlooks in self.later[label].items():
            if possible >> before & 1:
                after |= outlooks
        return after

    def _completions(self, left: int) -> list[int]:
        """For each outlook, the nodes from which reading on completes a match that began with these left contexts."""
        completions = []
        for _, partial in self.outlooks:
            nodes = 0
            for at, right, own in partial:
                if self.branches[at].holds(left, right):
                    nodes |= own
            completions.append(nodes)
        return completions

    def _openings(self, left: int) -> tuple[int, dict[int, int], dict[int, int]]:
        """The outlooks with which some match begins here, those for each branch, and those for each insertion."""
        matches: dict[int, int] = {}
        insertions: dict[int, int] = {}
        inserting = [at for at, branch in enumerate(self.branches) if branch.inserts]
        anywhere = 0
        for number, ((state, partial), nodes) in enumerate(zip(self.outlooks, self.completions(left), strict=True)):
            for at, _, _ in partial:
                if nodes >> self.branches[at].start & 1:
                    matches[at] = matches.get(at, 0) | 1 << number
                    anywhere |= 1 << number
            self._choose(inserting, left, state, number, insertions)
        return anywhere, matches, insertions

    def _endings(self, left: int, nodes: int) -> dict[int, int]:
        """For each branch, the outlooks with which its match ends here: none is longer, and no earlier one as long."""
        complete = [at for at, branch in enumerate(self.branches) if nodes >> branch.end & 1]
        endings: dict[int, int] = {}
        for number, ((state, _), longer) in enumerate(zip(self.outlooks, self.completions(left), strict=True)):
            if not longer & nodes:
                self._choose(complete, left, state, number, endings)
        return endings

    def _choose(self, candidates: list[int], left: int, right: int, outlook: int, chosen: dict[int, int]) -> None:
        for at in candidates:
            if self.branches[at].holds(left, right):
                chosen[at] = chosen.get(at, 0) | 1 << outlook
                return

    def run(self) -> Scan:
        self.place = self._before_insertion if any(branch.inserts for branch in self.branches) else self._before_match
        self._state(self.place, self.behind.at_edge, (1 << len(self.outlooks)) - 1)
        for source, (expand, arguments) in enumerate(self.pending):
            self.source = source
            expand(*arguments)
            if len(self.pending) > MAX_STATES:
                raise _too_large(MAX_STATES)
        return Scan(len(self.pending), self.moves, self.finals, self.mirrored)

    def _state(self, expand: Callable[..., None], *arguments: int) -> int:
        number = self.states.setdefault((expand.__name__, arguments), len(self.states))
        if number == len(self.pending):
            self.pending.append((expand, arguments))
        return number

    def _jump(self, event: int, expand: Callable[..., None], behind: int, possible: int, *rest: int) -> None:
        if possible:
            self.moves.append(Move(self.source, self._state(expand, behind, possible, *rest), 0, 0, 0.0, event))

    def _before_insertion(self, behind: int, possible: int) -> None:
        insertions = self.openings(behind & self.behind.wanted)[2]
        for at, outlooks in insertions.items():
            self._jump(APPLY, self._in_match, behind, possible & outlooks, 0, 0, at, self.branches[at].start)
        some = sum(insertions.values())
        self._jump(0, self._before_match, behind, possible & ~some)
        if self.optional:
            self._jump(PASS, self._before_match, behind, possible & some)

    def _before_match(self, behind: int, possible: int) -> None:
        left = behind & self.behind.wanted
        some, matches, _ = self.openings(left)
        if possible & 1:  # outlook 0 is that of the end of the form
            self.finals.append(self.source)
        self._copy(behind, possible & ~some)
        if self.optional:
            self._jump(PASS, self._copy, behind, possible & some)
        for at, outlooks in matches.items():
            self._jump(
                APPLY, self._in_match, behind, possible & outlooks, left, self.starts, at, self.branches[at].start
            )

    def _copy(self, behind: int, possible: int) -> None:
        for label, labels in self.classes:
            if after := self.following(possible, label):
                target = self._state(self.place, self.behind.step(behind, label), after)
                self.moves.append(Move(self.source, target, labels, COPY, 0.0, 0))

    def _in_match(self, behind: int, possible: int, left: int, nodes: int, at: int, node: int) -> None:
        """At `node` of branch `at`. `nodes` is where all the branches stand, to tell whether this match is longest."""
        for _, target, reads, output, cost in self.edges.get(node, ()):
            if not reads and not output and target != self.branches[at].end:
                self._in_match(behind, possible, left, nodes, at, target)
                continue
            for label, labels in self._classes_within(reads):
                after = self.following(possible, label) if labels else possible
                seen = output if self.spreads and output != COPY else label
                context = self.behind.step(behind, seen) if seen else behind
                reached = self.targets.step(nodes, label) if labels else nodes
                if after and (state := self._reaching(context, after, left, reached, at, target)) is not None:
                    self.moves.append(Move(self.source, state, labels, output, cost, 0))

    def _reaching(self, behind: int, possible: int, left: int, nodes: int, at: int, node: int) -> int | None:
        """The state at a node of a branch or, at its end, the state after the match if it may end there."""
        branch = self.branches[at]
        if node != branch.end:
            return self._state(self._in_match, behind, possible, left, nodes, at, node)
        if branch.inserts:
            return self._state(self._before_match, behind, possible)
        possible &= self.endings(left, nodes).get(at, 0)
        return self._state(self.place, behind, possible) if possible else None

    def _classes_within(self, reads: int) -> list[tuple[int, int]]:
        return [(label, labels & reads) for label, labels in self.classes if labels & reads] if reads else [(0, 0)]
