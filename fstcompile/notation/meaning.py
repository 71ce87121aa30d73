"""Refuses the rewrites that have no meaning, or not the one that a reader would give them."""

from functools import lru_cache
from itertools import islice

from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Pattern, Rewrite, Segment, Symbol
from fstcompile.phones.chart import grouped

MAX_NODES = 5000


@lru_cache(maxsize=4096)
def check_rewrite(rewrite: Rewrite) -> None:
    check_size((*rewrite.target, *rewrite.written(), *rewrite.contexts()))
    _check_bindings(rewrite)
    _check_sides(rewrite)
    _check_negated_edges(rewrite)


def check_size(pattern: Pattern) -> None:
    if next(islice(syntax.walk(pattern), MAX_NODES, None), None):
        raise FstcError(f"with its classes written out, this passes the limit of {MAX_NODES:,} symbols")


def check_constraint(condition: Rewrite) -> None:
    if all(map(_may_be_absent, condition.target)):
        raise FstcError("every part of the pattern may be absent, so it is found everywhere; ask for one, as in C{1,}")


def _may_be_absent(node: syntax.Node) -> bool:
    if repeat := syntax.as_repeat(node):
        return not repeat.least or _may_be_absent(repeat.inner)
    if isinstance(node, syntax.Choice):
        return any(all(map(_may_be_absent, option)) for option in node.options)
    return isinstance(node, syntax.Captured) and _may_be_absent(node.inner)


def _check_bindings(rewrite: Rewrite) -> None:
    """Whatever an output uses must be given a value by the target or by every environment."""
    for environment in rewrite.environments:
        matched = (*rewrite.target, *environment.left, *environment.right)
        bound = {*syntax.variables(matched), *syntax.captures(matched)}
        for name in (*syntax.variables(rewrite.written()), *syntax.references((*rewrite.written(), *matched))):
            if name not in bound:
                example = f"V{name}" if name[0] == "=" else f"[{name}voice]"
                raise FstcError(f"nothing gives {name} a value; put it in the target or the context, as in {example}")
    for name in syntax.references(rewrite.contexts()):
        if name not in syntax.captures((*rewrite.target, *rewrite.contexts())):
            raise FstcError(f"nothing gives {name} a value; capture a phone, as in V{name}")
    kinds: dict[str, str] = {}
    for node in rewrite.nodes():
        for feature in node.features if isinstance(node, Segment | syntax.Syllable) else ():
            kind = feature.name if grouped(feature.name) or feature.name == "tone" else ""
            if feature.variable and kinds.setdefault(feature.variable, kind) != kind:
                raise FstcError(
                    f"{feature.variable} stands for a group or a tone and for something else; use another letter"
                )


def _check_sides(rewrite: Rewrite) -> None:
    for node in syntax.walk(rewrite.written()):
        if isinstance(node, syntax.Not) and node not in syntax.walk(rewrite.target):
            raise FstcError("an output cannot be negated; write either output as B | C")
        if isinstance(node, Segment) and node.spellings and node not in syntax.walk(rewrite.target):
            raise FstcError("a spelling is a condition, and cannot be written by a rule")
    if Symbol(syntax.PHRASE_EDGE) in syntax.walk((*rewrite.target, *rewrite.written())):
        raise FstcError("## is the edge of a phrase, and can stand only in an environment")
    matched = (*rewrite.target, *rewrite.contexts())
    for name in (node.capture for node in syntax.walk(matched) if isinstance(node, syntax.Captured)):
        if name in [node.capture for node in syntax.walk(matched) if isinstance(node, Segment)]:
            raise FstcError(
                f"{name} captures both a phone and a sequence; to use what it captured, put a space before it"
            )


def _check_negated_edges(rewrite: Rewrite) -> None:
    """`!#` is a phone. At a context's far end that says "not at the edge", but between two it would be a third."""
    inner = [node for e in (*rewrite.environments, *rewrite.exceptions) for node in (*e.left[1:], *e.right[:-1])]
    if syntax.Not(Symbol("#")) in (*inner, *rewrite.target[1:-1]):
        raise FstcError("!# is any phone, and no rule crosses # unless it says so; leave it out, or write []")
