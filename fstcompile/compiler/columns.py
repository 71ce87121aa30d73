"""Aligns what a rewrite reads with what it writes, symbol by symbol and with the cost of each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, reduce
from itertools import accumulate, combinations, pairwise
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
    may_be_empty: bool = True

    @cached_property
    def filled(self) -> "Run":
        """The same run, where it reads something."""
        return replace(self, may_be_empty=False)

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


class Out(NamedTuple):
    """A label to write or a run to keep, and the read that it is made from, if any.

    With neither, it marks the point in the output by which that read is done with.
    """

    label: int
    origin: Read | None = None
    run: Run | None = None


#: Many rules change the same phones, and so does each new draft of a grammar.
_substitution = lru_cache(maxsize=1 << 14)(Metric.substitution)


class Aligner:
    def __init__(self, alphabet: Alphabet, metric: Metric) -> None:
        self.alphabet, self.metric = alphabet, metric
        self._cost = cache(self._cost_of)

    def _cost_of(self, read: int, written: int) -> float:
        """Boundaries come and go for nothing."""
        before, after = self.alphabet.phones.get(read), self.alphabet.phones.get(written)
        if before and after:
            return 0.0 if before.symbol == after.symbol else _substitution(self.metric, before, after)
        return self.metric.deletion(before) if before else self.metric.insertion(after) if after else 0.0

    def _column(self, read: Read, written: int, free: bool) -> Column:
        """A new phone has the place in its syllable of the one that it stands for."""
        alphabet, cost = self.alphabet, 0.0 if free else self._cost(read.label, written)
        if alphabet.roles[read.label] and not alphabet.roles[written] and written in alphabet.phones:
            written = alphabet.add(alphabet.symbols[written], alphabet.roles[read.label])
        return Column(read.label, read.spellings, written, cost)

    def paths(self, reads: list[Read], outs: list[Out], deleted: dict[int, Run]) -> list[Path]:
        """`deleted` has the run of each read that is not kept, by the read's identity.

        What moves across a run is deleted and written again. Where that is dearer than the change itself, the case in
        which the run reads nothing has a path of its own.
        """
        path = self._path(reads, outs, deleted)
        repeats = [at for at, out in enumerate(outs) if out.run and out.run.repeats]
        if not repeats or not _total(path):
            return [path]
        cases = [
            [Out(0, out.origin) if at in empty else _filled(out) for at, out in enumerate(outs)]
            for count in range(len(repeats), -1, -1)
            for empty in combinations(repeats, count)
        ]
        if _total(self._path(reads, cases[0], deleted)) >= _total(path):
            return [path]
        return [self._path(reads, case, deleted) for case in cases]

    def _path(self, reads: list[Read], outs: list[Out], deleted: dict[int, Run]) -> Path:
        """The columns between one kept run and the next are aligned by themselves."""
        path: list[Column] = []
        first = 0
        for last, out in enumerate(outs):
            if out.run:
                at = next(at for at, read in enumerate(reads) if read is out.origin)
                path += [*self._stretch(reads[:at], outs[first:last], deleted), Column(0, None, 0, 0.0, out.run)]
                reads, first = reads[at + 1 :], last + 1
        path += self._stretch(reads, outs[first:], deleted)
        return _with_joins(path) if len(path) > 1 else tuple(path)

    def _stretch(self, reads: list[Read], outs: list[Out], deleted: dict[int, Run]) -> list[Column]:
        """The alignment of some reads, among which no run is kept."""
        symbols, labels = [read for read in reads if not read.run], [out.label for out in outs if out.label]
        columns = list(self._cheapest(symbols, labels))
        if len(columns) > 1 and not _passes(columns, cuts := _cuts(reads, outs)):
            pieces = (self._cheapest(symbols[i:k], labels[j:m]) for (i, j), (k, m) in pairwise(cuts))
            columns = _priced([column for piece in pieces for column in piece], _total(columns))
        for at, read in enumerate(read for read in reads if not read.run or id(read) in deleted):
            if read.run:
                following = [place for place, column in enumerate(columns) if column.read or column.run][at:]
                columns.insert(following[0] if following else len(columns), Column(0, None, 0, 0.0, deleted[id(read)]))
        return columns

    def _cheapest(self, reads: Sequence[Read], written: Sequence[int]) -> Path:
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


def _filled(out: Out) -> Out:
    return out._replace(run=out.run.filled) if out.run else out


def _total(columns: Sequence[Column]) -> float:
    return round(sum(column.cost for column in columns), 9)


def _priced(columns: list[Column], total: float) -> list[Column]:
    """A change costs the distance between its two sides, whichever phones the rule pairs."""
    own = _total(columns)
    return columns if own <= total else [column._replace(cost=column.cost * total / own) for column in columns]


def _cuts(reads: list[Read], outs: list[Out]) -> list[tuple[int, int]]:
    """How many symbols are read and written at each point where the rule pairs its sides. None does if parts move."""
    counts = list(accumulate(int(not read.run) for read in reads))
    passed = {id(read): count for read, count in zip(reads, counts, strict=True)}
    cuts, written = [(0, 0)], 0
    for label, origin, _ in outs:
        written += bool(label)
        if origin and label:
            read = passed.get(id(origin), 0)
            cuts += [(read - 1, written - 1), (read, written)]
        elif origin and id(origin) in passed:
            cuts.append((passed[id(origin)], written))
    cuts.append((counts[-1] if counts else 0, written))
    return cuts if all(one[0] <= other[0] for one, other in pairwise(cuts)) else []


def _passes(columns: list[Column], cuts: list[tuple[int, int]]) -> bool:
    reads, written = accumulate(int(bool(c.read)) for c in columns), accumulate(int(bool(c.written)) for c in columns)
    return {(0, 0), *zip(reads, written, strict=True)}.issuperset(cuts)


def _with_joins(path: list[Column]) -> Path:
    writing = [at for at, column in enumerate(path) if column.writes] or [0]
    return tuple(c if not at or writing[0] < at <= writing[-1] else c._replace(joins=True) for at, c in enumerate(path))
