"""The strings that a target matches. A part with no bound, such as `C*` or `σ`, stands in them as one run."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from fstcompile.compiler.alphabet import EDGE, Alphabet, Binding, members
from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Choice, Node, Pattern, Repeat, Segment, Syllable

MAX_STRINGS = 60_000


class Read(NamedTuple):
    """One symbol with the spellings that must follow it or, with the label 0, a run."""

    label: int
    spellings: int | None = None
    captures: tuple[str, ...] = ()
    run: Repeat | Syllable | None = None


class Match(NamedTuple):
    """One way in which an element matches: by one of its options, or some number of times, each a part."""

    reads: tuple[Read, ...]
    option: int = 0
    parts: tuple["Match", ...] = ()


def _joined(parts: tuple[Match, ...], option: int = 0) -> Match:
    """Each read is a new object, since what is written knows its origin by identity."""
    parts = tuple(_fresh(part) for part in parts) if len(parts) > 1 else parts
    return Match(tuple(read for part in parts for read in part.reads), option, parts)


def _fresh(match: Match, capture: tuple[str, ...] = ()) -> Match:
    if match.parts:
        parts = tuple(_fresh(part, capture) for part in match.parts)
        return Match(tuple(read for part in parts for read in part.reads), match.option, parts)
    return Match(tuple(read._replace(captures=read.captures + capture) for read in match.reads), match.option)


class Matcher:
    """For one binding of the variables, over the labels that are `present`."""

    def __init__(self, alphabet: Alphabet, present: int, binding: Binding) -> None:
        self.alphabet, self.present, self.binding = alphabet, present & ~EDGE, binding

    def count(self, pattern: Pattern) -> int:
        return prod(len(self.matches(node)) for node in pattern)

    def combinations(self, pattern: Pattern) -> Iterator[tuple[Match, ...]]:
        """A match for each element. Where one string can be divided in several ways, the earlier elements take most."""
        matches = [self.matches(node) for node in pattern]
        if prod(map(len, matches)) > MAX_STRINGS:
            cause = f"the target matches more than the limit of {MAX_STRINGS:,} strings; move some to the context"
            raise FstcError(cause)
        if sum(any(len(match.reads) != 1 for match in own) for own in matches) < 2:
            return product(*matches)
        first: dict[tuple[object, ...], tuple[Match, ...]] = {}
        for parts in product(*matches):
            first.setdefault(tuple((*read[:2], read.run) for part in parts for read in part.reads), parts)
        return iter(first.values())

    def matches(self, node: Node) -> list[Match]:
        if repeat := syntax.as_repeat(node):
            return self._repeated(repeat)
        match node:
            case syntax.Nothing():
                return [Match(())]
            case Syllable():
                return [Match((Read(0, run=node),))]
            case syntax.Captured(inner, capture):
                return [_fresh(match, (capture,)) for match in self.matches(inner)]
            case Choice(options):
                first: dict[tuple[Read, ...], Match] = {}
                for at, option in enumerate(options):
                    for match in (_joined(parts, at) for parts in self.combinations(option)):
                        first.setdefault(match.reads, match)
                return list(first.values())
        return self._single(node)

    def _repeated(self, repeat: Repeat) -> list[Match]:
        if repeat.most is None:
            run = Match((Read(0, run=Repeat(repeat.inner)),))
            return [_joined((*parts, run)) for parts in self.combinations((repeat.inner,) * repeat.least)]
        counts = range(repeat.most, repeat.least - 1, -1)
        return [_joined(parts) for count in counts for parts in self.combinations((repeat.inner,) * count)]

    def _single(self, node: Node) -> list[Match]:
        segment = node if isinstance(node, Segment) else Segment()
        captures = (segment.capture,) if segment.capture else ()
        options = segment.core.options if isinstance(segment.core, Choice) else ()
        sets = [self.alphabet.matching(option[0], self.binding) for option in options] or [-1]
        return [
            Match((Read(label, spellings, captures),), next(at for at, own in enumerate(sets) if own >> label & 1))
            for labels, spellings in self.alphabet.spelled(node, self.binding)
            for label in members(labels & self.present)
        ]
