"""Aligns what a rewrite reads with what it writes, symbol by symbol and with the cost of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from fstcompile.compiler.alphabet import Alphabet
from fstcompile.compiler.matches import Read
from fstcompile.phones.metric import Metric


@dataclass(frozen=True)
class Sieve:
    """An automaton over the phones that a run deletes. It must go from state 0 to `final`."""

    moves: list[dict[int, int]]
    """For each state, the set of labels that leads to each state. Any other label leaves it where it is."""
    final: int

    def steps(self, state: int, labels: int) -> list[tuple[int, int]]:
        """Each state that some of the labels lead to, with those labels, if there is a way on from it."""
        moves = self.moves[state]
        moves = moves | {state: moves.get(state, 0) | ~sum(moves.values())}
        return [(after, own & labels) for after, own in moves.items() if own & labels and after in self._useful]

    @cached_property
    def _useful(self) -> list[int]:
        states = [self.final]
        for state in states:
            states += [at for at, moves in enumerate(self.moves) if state in moves and at not in states]
        return states


@dataclass(frozen=True, eq=False)
class Run:
    """A stretch with no bound: one path of each part in turn, once or any number of times."""

    parts: "list[list[Path]]"
    repeats: bool
    kept: bool
    sieve: Sieve | None = None

    @cached_property
    def labels(self) -> int:
        """The set of labels that it can read."""
        columns = (column for paths in self.parts for path in paths for column in path)
        return reduce(or_, (column.run.labels if column.run else 1 << column.read for column in columns), 0)


class Column(NamedTuple):
    """One column of the alignment between a match and its output. A label of 0 is nothing."""

    read: int
    spellings: int | None
    written: int
    cost: float
    run: Run | None = None
    joins: bool = False
    """Whether a syllable boundary before it goes, since nothing is written on one of its sides."""

    @property
    def writes(self) -> bool:
        return bool(self.written or (self.run and self.run.kept))


Path = tuple[Column, ...]


def with_joins(path: Path) -> Path:
    writing = [at for at, column in enumerate(path) if column.writes] or [0]
    return tuple(c if not at or writing[0] < at <= writing[-1] else c._replace(joins=True) for at, c in enumerate(path))


class Aligner:
    def __init__(self, alphabet: Alphabet, metric: Metric) -> None:
        self.alphabet, self.metric = alphabet, metric

    def _cost(self, read: int, written: int) -> float:
        """Boundaries come and go for nothing."""
        before, after = self.alphabet.phones.get(read), self.alphabet.phones.get(written)
        if before and after:
            return 0.0 if before.symbol == after.symbol else self.metric.substitution(before, after)
        return self.metric.deletion(before) if before else self.metric.insertion(after) if after else 0.0

    def _column(self, read: Read, written: int, free: bool) -> Column:
        """A new phone has the place in its syllable of the one that it stands for."""
        alphabet, cost = self.alphabet, 0.0 if free else self._cost(read.label, written)
        if alphabet.roles[read.label] and not alphabet.roles[written] and written in alphabet.phones:
            written = alphabet.add(alphabet.symbols[written], alphabet.roles[read.label])
        return Column(read.label, read.spellings, written, cost)

    def aligned(self, reads: Sequence[Read], written: Sequence[int]) -> Path:
        """The cheapest alignment. Between equals, the earlier phones pair. Reading letters costs nothing."""
        letters = any(self.alphabet.symbols[read.label].startswith("‹") for read in reads)
        if len(reads) == len(written) == 1:
            return (self._column(reads[0], written[0], letters),)
        best: dict[tuple[int, int], tuple[float, Path]] = {(len(reads), len(written)): (0.0, ())}
        for i in range(len(reads), -1, -1):
            for j in range(len(written), -1, -1):
                ways = []
                for down, across in ((1, 1), (1, 0), (0, 1)):
                    if rest := best.get((i + down, j + across)):
                        column = self._column(reads[i] if down else Read(0), written[j] if across else 0, letters)
                        ways.append((round(column.cost + rest[0], 9), (column, *rest[1])))
                if ways:
                    best[i, j] = min(ways, key=lambda way: way[0])
        return best[0, 0][1]
