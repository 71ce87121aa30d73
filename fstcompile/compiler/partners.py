"""Pairs the elements of an output with those of the target that they are made from."""

from functools import lru_cache

from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Captured, Choice, Node, Nothing, Pattern, Segment, Syllable, Symbol, as_repeat


def uncaptured(node: Node) -> Node:
    return node.inner if isinstance(node, Captured) else node


def core(node: Node) -> Node:
    """An element without its repeat, its capture and its conditions."""
    node = uncaptured(node)
    if repeat := as_repeat(node):
        return core(repeat.inner)
    return Syllable() if isinstance(node, Syllable) else node.core if isinstance(node, Segment) and node.core else node


def _varies(node: Node) -> bool:
    return bool(as_repeat(uncaptured(node)))


@lru_cache(maxsize=4096)
def partners(target: Pattern, output: Pattern) -> list[int | None]:
    """For each element of the output, the element of the target that it is made from, if it needs one.

    A class, bundle or repeat that both sides name is itself. Otherwise an element goes with the one in its place if
    both sides have as many, or else sets pair in order, and so do feature bundles.
    """
    found: list[int | None] = []
    for at, node in enumerate(output):
        here = [at] if len(target) == len(output) else []
        candidates = [] if here and target[at] == Nothing() and _is_bundle(node) else _candidates(target, node, here)
        found.append(next((e for e in candidates if e not in found), candidates[0]) if candidates else None)
    return found


def in_place(target: Pattern, output: Pattern) -> bool:
    """Whether each element of the output stands for the element of the target in its place."""
    return len(target) == len(output) and all(at in (None, own) for own, at in enumerate(partners(target, output)))


def _is_bundle(node: Node) -> bool:
    return isinstance(node, Segment) and not node.core


def _candidates(target: Pattern, node: Node, here: list[int]) -> list[int]:
    """The elements that `node` can be made from, the likeliest first."""
    own, repeat = core(node), as_repeat(node)
    if isinstance(own, Symbol | Nothing | syntax.Reference) and not repeat:
        return []
    fitting = [at for at, element in enumerate(target) if element != Nothing() and (_varies(element) or not repeat)]
    if isinstance(own, Choice):
        sets = {at: other for at in fitting if isinstance(other := core(target[at]), Choice)}
        fitting = [at for at, other in sets.items() if len(other.options) == len(own.options)]
    elif isinstance(own, Syllable):
        fitting = [at for at in fitting if core(target[at]) == own]
    if not fitting:
        _require_no_partner(node)
    same = [at for at in fitting if own in (target[at], core(target[at])) and _varies(target[at]) == bool(repeat)]
    here = [at for at in here if at in fitting]
    general = [at for at in fitting if not isinstance(target[at], Symbol)]
    by_place = here if isinstance(own, Choice) and not own.name else [at for at in here if at in same]
    return [*by_place, *same, *here, *general, *fitting]


def _require_no_partner(node: Node) -> None:
    own, repeat = core(node), as_repeat(node)
    if repeat and repeat.least != repeat.most:
        raise FstcError("an output cannot be optional or repeated unless the target is; write either output as B | C")
    if isinstance(own, Choice) and len(own.options) > 1:
        raise FstcError(f"a set of {len(own.options)} in the output has no set of that size to pair with")
    if isinstance(own, Syllable):
        raise FstcError("σ in the output needs a σ of the target to copy")
