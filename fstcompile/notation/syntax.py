"""The syntax tree of a rewrite. Every node is immutable, and so can key a cache."""

from collections.abc import Iterator
from dataclasses import dataclass

PHRASE_EDGE = "##"


@dataclass(frozen=True)
class Feature:
    """`+voice`, `-voice`, `αvoice` or `-αvoice`. The name may be that of a group, such as `place`."""

    name: str
    plus: bool
    variable: str = ""


@dataclass(frozen=True)
class Symbol:
    """A phone, a boundary, a letter `‹a›` or a silent letter `∅<e>`. Before resolution, also a class name."""

    text: str


@dataclass(frozen=True)
class Choice:
    """`{a, b c}`, or the members of a class."""

    options: tuple["Pattern", ...]


@dataclass(frozen=True)
class Not:
    inner: "Node"


@dataclass(frozen=True)
class Reference:
    """`=1`: the phone that a capture matched."""

    capture: str


@dataclass(frozen=True)
class Segment:
    """One phone with conditions, as in `V[-stress]<o>=1`. With no `core`, any phone that meets them."""

    core: "Node | None" = None
    features: tuple[Feature, ...] = ()
    spellings: tuple[str, ...] = ()
    capture: str = ""


@dataclass(frozen=True)
class Maybe:
    pattern: "Pattern"


@dataclass(frozen=True)
class Repeat:
    inner: "Node"


@dataclass(frozen=True)
class Nothing:
    """`∅`."""


Node = Symbol | Choice | Not | Reference | Segment | Maybe | Repeat | Nothing
Pattern = tuple[Node, ...]


@dataclass(frozen=True)
class Environment:
    left: Pattern = ()
    right: Pattern = ()


@dataclass(frozen=True)
class Rewrite:
    text: str
    target: Pattern
    outputs: tuple[Pattern, ...]
    environments: tuple[Environment, ...] = (Environment(),)
    exceptions: tuple[Environment, ...] = ()

    @property
    def inserts(self) -> bool:
        return all(isinstance(node, Nothing) for node in self.target)

    def contexts(self) -> Pattern:
        """Every node of every environment and exception, in one row."""
        return tuple(node for e in (*self.environments, *self.exceptions) for node in (*e.left, *e.right))

    def written(self) -> Pattern:
        """Every node of every output, in one row."""
        return tuple(node for output in self.outputs for node in output)

    def nodes(self) -> Iterator[Node]:
        return walk((*self.target, *self.written(), *self.contexts()))


def children(node: Node) -> Pattern:
    match node:
        case Choice(options):
            return tuple(child for option in options for child in option)
        case Maybe(pattern):
            return pattern
        case Not(inner) | Repeat(inner):
            return (inner,)
        case Segment(core) if core:
            return (core,)
    return ()


def walk(pattern: Pattern) -> Iterator[Node]:
    """Every node of a pattern, at any depth."""
    for node in pattern:
        yield node
        if not isinstance(node, Symbol):
            yield from walk(children(node))


def is_single(node: Node) -> bool:
    """Whether the node always stands for exactly one symbol."""
    if isinstance(node, Choice):
        return all(len(option) == 1 and is_single(option[0]) for option in node.options)
    return isinstance(node, Symbol | Not | Reference | Segment)


def variables(pattern: Pattern) -> dict[str, str]:
    """The agreement variables of a pattern, each with a feature that it stands before."""
    segments = (node for node in walk(pattern) if isinstance(node, Segment))
    return {f.variable: f.name for segment in segments for f in segment.features if f.variable}


def captures(pattern: Pattern) -> list[str]:
    return [node.capture for node in walk(pattern) if isinstance(node, Segment) and node.capture]


def references(pattern: Pattern) -> list[str]:
    return [node.capture for node in walk(pattern) if isinstance(node, Reference)]


def spelling_symbols(rewrite: Rewrite) -> set[str]:
    """The symbols `<o>` and `∅<e>` that the rewrite asks for."""
    found: set[str] = set()
    for node in rewrite.nodes():
        if isinstance(node, Segment):
            found.update(node.spellings)
        elif isinstance(node, Symbol) and node.text.startswith("∅"):
            found.add(node.text)
    return found
