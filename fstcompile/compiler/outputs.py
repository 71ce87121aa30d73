"""What a rewrite writes for each string that its target matches, phone by phone and with its cost."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from fstcompile.compiler.alphabet import EDGE, Alphabet, Binding, members, signs
from fstcompile.compiler.featural import mentions_stress, with_features
from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Choice, Node, Pattern, Segment, Symbol
from fstcompile.phones.metric import Metric
from fstcompile.phones.phone import split_stress

MAX_STRINGS = 60_000


class Column(NamedTuple):
    """One column of the alignment between a match and its output. A label of 0 is nothing."""

    read: int
    spellings: int | None
    written: int
    cost: float


class _Read(NamedTuple):
    label: int
    spellings: int | None
    capture: str


class _Match(NamedTuple):
    """One way in which an element of the target matches."""

    reads: tuple[_Read, ...]
    option: int = 0


class _Written(NamedTuple):
    symbol: str
    takes_stress: bool = False
    origin: _Read | None = None


def _choice(node: Node) -> Choice | None:
    core = node.core if isinstance(node, Segment) else node
    return core if isinstance(core, Choice) else None


def partners(target: Pattern, output: Pattern) -> list[int | None]:
    """For each element of the output, the element of the target that it is made from, if it needs one.

    With as many elements on both sides, that is the one in the same place. Otherwise a set or class that both
    sides name is itself, other sets pair in order, and so do feature bundles.
    """
    elements = [at for at, node in enumerate(target) if not isinstance(node, syntax.Nothing)]
    found: list[int | None] = []
    for at, node in enumerate(output):
        core = node.core if isinstance(node, Segment) and node.core else node
        if isinstance(core, Symbol | syntax.Nothing | syntax.Reference):
            found.append(None)
            continue
        choice = _choice(node)
        fitting = elements
        if choice:
            fitting = [e for e in elements if (own := _choice(target[e])) and len(own.options) == len(choice.options)]
        same = [e for e in fitting if core in (target[e], getattr(target[e], "core", None))]
        in_place = [at] if len(target) == len(output) and at in fitting else []
        general = [e for e in fitting if not isinstance(target[e], Symbol)]
        ranked = [*(e for e in in_place if e in same), *same, *in_place, *general, *fitting]
        if choice and not ranked and len(choice.options) == 1:
            found.append(None)
        elif ranked:
            found.append(next((e for e in ranked if e not in found), ranked[0]))
        elif choice:
            raise FstcError(f"a set of {len(choice.options)} in the output has no set of that size to pair with")
        else:
            raise FstcError("features in the output need a phone of the target to change")
    return found


class Outputs:
    """Works out the steps of one rewrite, with its variables bound, over the labels that can reach it."""

    def __init__(self, alphabet: Alphabet, metric: Metric, present: int, binding: Binding) -> None:
        self.alphabet, self.metric, self.binding = alphabet, metric, binding
        self.present = present & ~EDGE

    def count(self, pattern: Pattern) -> int:
        """How many strings the pattern matches, taking a repeated element once."""
        return prod(len(self._matches(node)) for node in pattern)

    def paths(self, target: Pattern, outputs: tuple[Pattern, ...]) -> list[tuple[Column, ...]]:
        """The steps for every string that `target` matches and for each of the outputs."""
        pairings = [partners(target, output) for output in outputs]
        paths = []
        for matches in self._combinations(target):
            reads = [read for match in matches for read in match.reads]
            for output, pairing in zip(outputs, pairings, strict=True):
                written = [
                    item
                    for node, at in zip(output, pairing, strict=True)
                    for item in self._write(node, None if at is None else (target[at], matches[at]), reads)
                ]
                paths.append(self._aligned(reads, self._stressed(target, reads, written)))
        return paths

    def _combinations(self, pattern: Pattern) -> Iterator[tuple[_Match, ...]]:
        matches = [self._matches(node) for node in pattern]
        if prod(map(len, matches)) > MAX_STRINGS:
            raise FstcError(
                f"the target matches more than the limit of {MAX_STRINGS:,} strings; move some to the context"
            )
        return product(*matches)

    def _sequences(self, pattern: Pattern) -> list[tuple[_Read, ...]]:
        return [tuple(read for match in matches for read in match.reads) for matches in self._combinations(pattern)]

    def _matches(self, node: Node) -> list[_Match]:
        match node:
            case syntax.Nothing():
                return [_Match(())]
            case syntax.Maybe(pattern):
                return [_Match(()), *map(_Match, self._sequences(pattern))]
            case syntax.Repeat(inner):
                return self._matches(inner)
            case Choice(options):
                first: dict[tuple[_Read, ...], int] = {}
                for at, option in enumerate(options):
                    for reads in self._sequences(option):
                        first.setdefault(reads, at)
                return [_Match(*item) for item in first.items()]
        capture = node.capture if isinstance(node, Segment) else ""
        choice = _choice(node)
        sets = [self.alphabet.matching(option[0], self.binding) for option in choice.options] if choice else [-1]
        return [
            _Match((_Read(label, spellings, capture),), next(at for at, o in enumerate(sets) if o >> label & 1))
            for labels, spellings in self.alphabet.spelled(node, self.binding)
            for label in members(labels & self.present)
        ]

    def _write(self, node: Node, partner: tuple[Node, _Match] | None, reads: list[_Read]) -> list[_Written]:
        symbols = self.alphabet.symbols
        if partner and node == partner[0] and not (isinstance(node, Segment) and node.capture in self.binding):
            return [_Written(symbols[read.label], origin=read) for read in partner[1].reads]
        match node:
            case Symbol(text):
                return [_Written(text, not split_stress(text)[0])]
            case syntax.Reference(capture):
                captured = [_Written(symbols[r.label], origin=r) for r in reads if r.capture == capture]
                return captured[:1] or ([_Written(str(self.binding[capture]))] if capture in self.binding else [])
            case Choice(options):
                option = options[partner[1].option if partner else 0]
                return [item for inner in option for item in self._write(inner, partner, reads)]
            case Segment(core, features):
                if core:
                    items = self._write(core, partner, reads)
                else:
                    items = [_Written(symbols[r.label], origin=r) for r in (partner[1].reads if partner else ())]
                changes = tuple(signs(features, self.binding))
                return [self._changed(item, changes) for item in items]
        return []

    def _changed(self, item: _Written, changes: tuple[tuple[str, bool], ...]) -> _Written:
        inventory = self.alphabet.inventory
        phone = inventory.find(item.symbol)
        if not phone:
            return item
        takes_stress = item.takes_stress and not mentions_stress(changes)
        return _Written(with_features(phone, changes, inventory).symbol, takes_stress, item.origin)

    def _stressed(self, target: Pattern, reads: list[_Read], written: list[_Written]) -> list[int]:
        """The output's labels. The stress of the vowels that were replaced goes to the new vowels, in order."""
        alphabet = self.alphabet
        symbols = [item.symbol for item in written]
        kept = [item.origin for item in written]
        phones = [alphabet.phones.get(read.label) for read in reads if not any(read is origin for origin in kept)]
        old = [phone.symbol for phone in phones if phone and phone.syllabic]
        if any(split_stress(symbol)[0] for symbol in old):
            new = [at for at, item in enumerate(written) if item.takes_stress]
            new = [at for at in new if getattr(alphabet.inventory.find(symbols[at]), "syllabic", False)]
            for index, symbol in enumerate(old if new else ()):
                stress, bare = split_stress(symbol)
                unchanged = [at for at in new if symbols[at] == bare] if len(old) != len(new) else []
                at = unchanged[0] if unchanged else new[min(index, len(new) - 1)]
                if symbols[at] == bare and Symbol(symbol) in syntax.walk(target):
                    continue  # `ˌa -> a` can only mean that the stress goes
                if stress and not symbols[at].startswith("ˈ"):
                    symbols[at] = stress + split_stress(symbols[at])[1]
        return [alphabet.add(symbol) for symbol in symbols]

    def _cost(self, read: int, written: int) -> float:
        """Boundaries come and go for nothing."""
        before, after = self.alphabet.phones.get(read), self.alphabet.phones.get(written)
        if read == written:
            return 0.0
        if before and after:
            return self.metric.substitution(before, after)
        return self.metric.deletion(before) if before else self.metric.insertion(after) if after else 0.0

    def _aligned(self, reads: list[_Read], written: list[int]) -> tuple[Column, ...]:
        """The cheapest alignment. Between equals, the earlier phones pair. Reading letters costs nothing."""
        letters = any(self.alphabet.symbols[read.label].startswith("‹") for read in reads)
        if len(reads) == len(written) == 1 and not letters:
            (read, spellings, _), (output,) = reads[0], written
            return (Column(read, spellings, output, self._cost(read, output)),)
        best: dict[tuple[int, int], tuple[float, tuple[Column, ...]]] = {(len(reads), len(written)): (0.0, ())}
        for i in range(len(reads), -1, -1):
            for j in range(len(written), -1, -1):
                ways = []
                for down, across in ((1, 1), (1, 0), (0, 1)):
                    if rest := best.get((i + down, j + across)):
                        read, spellings, _ = reads[i] if down else (0, None, "")
                        output = written[j] if across else 0
                        cost = 0.0 if letters else self._cost(read, output)
                        ways.append((round(cost + rest[0], 9), (Column(read, spellings, output, cost), *rest[1])))
                if ways:
                    best[i, j] = min(ways, key=lambda way: way[0])
        return best[0, 0][1]
