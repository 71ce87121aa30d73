"""The syntax tree of a rewrite. Every node is immutable, and so can key a cache."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from fstcompile.phones.phone import STRESS_BREAK

PHRASE_EDGE = "##"
#: What a phone can be in its syllable. `head` is the one phone of a nucleus that bears `heavy`, stress and tone.
ROLES = frozenset({"onset", "nucleus", "coda", "stray", "head", "heavy"})
#: Symbols that stand in a form only while one rule works on it: around each syllable, before each nucleus, and where
#: the rule has matched. A word's first syllable has an opening of its own, and a written boundary serves as one.
MARKERS = FIRST, OPEN, CLOSE, LIGHT, HEAVY, MATCHED = tuple("⟪⟨⟩◦●✓")


@dataclass(frozen=True)
class Feature:
    """`+voice`, `-voice`, `αvoice` or `-αvoice`. The name may be a group's, or several with spaces between."""

    name: str
    plus: bool
    variable: str = ""


@dataclass(frozen=True)
class Symbol:
    """A phone, a boundary, a letter `‹a›` or a silent letter `∅<e>`. Before resolution, also a class name."""

    text: str


@dataclass(frozen=True)
class Choice:
    """`{a, b c}`, or the members of a class or a sequence with that `name`."""

    options: tuple["Pattern", ...]
    name: str = ""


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
    """`X*`, `X{2}`, `X{1,}` or `X{1,3}`."""

    inner: "Node"
    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Captured:
    """`{C V}=1`: a capture of anything but one phone."""

    inner: "Node"
    capture: str


@dataclass(frozen=True)
class Syllable:
    """`σ`, with the features of its head."""

    features: tuple[Feature, ...] = ()
    holds: tuple[str, ...] = ()
    """Symbols besides phones that may be inside it: those that its rule names, and so does not see through."""

    def parts(self) -> "Pattern":
        """Its opening, what comes before its head, the head, what comes after, and its close."""
        other, head = Segment(features=(Feature("head", False),)), Feature("head", True)
        rest = Repeat(Choice(((other,), *any_of(*self.holds).options)) if self.holds else other)
        opening = any_of(FIRST, OPEN, ".", STRESS_BREAK)
        return opening, rest, Segment(features=(head, *self.features)), rest, Symbol(CLOSE)


@dataclass(frozen=True)
class Nothing:
    """`∅`."""


Node = Symbol | Choice | Not | Reference | Segment | Maybe | Repeat | Captured | Syllable | Nothing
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

    def with_contexts(self, change: Callable[[Environment], Environment]) -> "Rewrite":
        """With each environment and exception changed."""
        environments, exceptions = (tuple(map(change, side)) for side in (self.environments, self.exceptions))
        return replace(self, environments=environments, exceptions=exceptions)

    def in_contexts(self, change: Callable[[Node], Node | None]) -> "Rewrite":
        """As `replaced`, for the contexts."""
        return self.with_contexts(lambda e: Environment(replaced(e.left, change), replaced(e.right, change)))

    def nodes(self) -> Iterator[Node]:
        return walk((*self.target, *self.written(), *self.contexts()))


def any_of(*symbols: str) -> Choice:
    return Choice(tuple((Symbol(symbol),) for symbol in symbols))


def group(pattern: Pattern) -> Node:
    """A pattern as one element."""
    return pattern[0] if len(pattern) == 1 else Choice((pattern,))


def as_repeat(node: Node) -> Repeat | None:
    """`(X)` is `X{0,1}`."""
    return Repeat(group(node.pattern), 0, 1) if isinstance(node, Maybe) else node if isinstance(node, Repeat) else None


def replaced(pattern: Pattern, change: Callable[[Node], Node | None]) -> Pattern:
    """With what `change` gives in the place of each node. Where it gives None, the node's parts are tried.

    What stands for one phone, under `!` or with conditions, is never taken apart.
    """

    def one(node: Node) -> Node:
        if new := change(node):
            return new
        match node:
            case Choice(options):
                return replace(node, options=tuple(replaced(option, change) for option in options))
            case Maybe(inner):
                return Maybe(replaced(inner, change))
            case Repeat(inner) | Captured(inner):
                return replace(node, inner=one(inner))
        return node

    return tuple(map(one, pattern))


def is_unbounded(node: Node) -> bool:
    """Whether the node can match any number of phones."""
    return any(isinstance(part, Syllable) or (isinstance(part, Repeat) and part.most is None) for part in walk((node,)))


def roles(nodes: Iterable[Node], declared: Iterable[str]) -> frozenset[str]:
    """The features of syllable structure that some nodes name. A `declared` feature of the same name is another."""
    named = {feature.name for node in nodes if isinstance(node, Segment | Syllable) for feature in node.features}
    return ROLES.intersection(named).difference(declared)


def children(node: Node) -> Pattern:
    match node:
        case Choice(options):
            return tuple(child for option in options for child in option)
        case Maybe(pattern):
            return pattern
        case Not(inner) | Repeat(inner) | Captured(inner):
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
    segments = (node for node in walk(pattern) if isinstance(node, Segment | Syllable))
    return {f.variable: f.name for segment in segments for f in segment.features if f.variable}


def captures(pattern: Pattern) -> list[str]:
    return [node.capture for node in walk(pattern) if isinstance(node, Segment | Captured) and node.capture]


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
