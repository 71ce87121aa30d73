"""Turns a rewrite as it was written into plainer ones that together mean the same."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from fstcompile.compiler.matches import Matcher
from fstcompile.compiler.partners import in_place
from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import CLOSE, FIRST, OPEN, Environment, Node, Pattern, Rewrite, Syllable, Symbol, any_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import STRESS_BREAK, TIE

_WORD_EDGE, _BREAK, _NOTHING = Symbol("#"), Symbol("."), (syntax.Nothing(),)
_ANY_BREAK = any_of(FIRST, OPEN, CLOSE, ".", STRESS_BREAK, "#")
_INNER_BREAK = any_of(OPEN, ".", STRESS_BREAK)


def at_edges(rewrite: Rewrite) -> list[Rewrite]:
    """A boundary at either end of a target holds at the edge of the form too, where no symbol stands for it.

    One that every output keeps is only a context. A `#` that goes gets a second rewrite, for the edge.
    """
    return [both for left in _at_edge(rewrite, 0) for both in _at_edge(left, -1)]


def _at_edge(rewrite: Rewrite, end: int) -> list[Rewrite]:
    edge, rest = rewrite.target[end], slice(1, None) if end == 0 else slice(-1)
    kept = all(output[end] == edge for output in rewrite.outputs)
    if edge not in (_WORD_EDGE, _BREAK) or not (kept or (edge == _WORD_EDGE and rewrite.target[rest])):
        return [rewrite]
    context = edge if kept else Symbol(syntax.PHRASE_EDGE)
    outputs = [output[rest] if kept else tuple(n for n in output if n != edge) for output in rewrite.outputs]
    shorter = replace(rewrite, target=rewrite.target[rest] or _NOTHING, outputs=tuple(o or _NOTHING for o in outputs))
    moved = shorter.with_contexts(
        lambda e: Environment((*e.left, context), e.right) if end == 0 else Environment(e.left, (context, *e.right))
    )
    return [moved] if kept else [rewrite, moved]


def as_place(condition: Rewrite) -> Rewrite:
    """A constraint as a rewrite that inserts nothing before each occurrence, so that those which overlap all count."""
    leading = condition.target[:1] if condition.target[0] in (_WORD_EDGE, _BREAK) else ()
    pattern = condition.target[len(leading) :]
    placed = condition.with_contexts(lambda e: Environment((*e.left, *leading), (*pattern, *e.right)))
    return replace(placed, target=_NOTHING, outputs=(_NOTHING,))


def in_syllables(rewrite: Rewrite, is_vowel: Callable[[Node], bool]) -> list[Rewrite]:
    """For a form whose syllables are marked. Beside a vowel, `σ` is the next syllable, past the rest of its own."""
    rewrite = _holding_what_is_named(rewrite)
    if len(rewrite.target) == 1 and is_vowel(rewrite.target[0]):
        rewrite = rewrite.with_contexts(lambda e: Environment(_past_own(e.left[::-1])[::-1], _past_own(e.right)))
    rewrite = rewrite.in_contexts(lambda node: _ANY_BREAK if node == _BREAK else None)
    if _BREAK in syntax.walk(rewrite.target):
        target, *outputs = (
            syntax.replaced(pattern, lambda node: _INNER_BREAK if node == _BREAK else None)
            for pattern in (rewrite.target, *rewrite.outputs)
        )
        rewrite = replace(rewrite, target=target, outputs=tuple(outputs))
    if not rewrite.inserts:
        return [rewrite]
    after = tuple(e for e in rewrite.environments if _ends_syllable(e.left))
    before = tuple(e for e in rewrite.environments if e not in after)
    exceptions = rewrite.exceptions
    insertions = (
        replace(rewrite, environments=before, exceptions=_before_break(exceptions)),
        replace(rewrite, environments=_after_break(after), exceptions=_after_break(exceptions + before)),
    )
    return [insertion for insertion in insertions if insertion.environments]


def _holding_what_is_named(rewrite: Rewrite) -> Rewrite:
    """A `+` or a silent letter that the rule names may still be inside a `σ`."""
    named = {n.text for n in rewrite.nodes() if isinstance(n, Symbol) and n.text.startswith(("+", "∅"))}

    def holding(node: Node) -> Node | None:
        return replace(node, holds=tuple(sorted(named))) if isinstance(node, Syllable) else None

    target, *outputs = (syntax.replaced(pattern, holding) for pattern in (rewrite.target, *rewrite.outputs))
    return replace(rewrite, target=target, outputs=tuple(outputs)).in_contexts(holding)


def _before_break(places: tuple[Environment, ...]) -> tuple[Environment, ...]:
    """For an insertion that has a syllable's close on its right, though the left context may ask for it."""
    close = Syllable().parts()[-1]
    return (*places, *(Environment(left, (close, *e.right)) for e in places for left in _past_break(e.left, -1)))


def _after_break(places: tuple[Environment, ...]) -> tuple[Environment, ...]:
    """For an insertion that has a syllable's opening on its left, though the right context may ask for it."""
    opening = Syllable().parts()[0]
    return (*places, *(Environment((*e.left, opening), right) for e in places for right in _past_break(e.right, 1)))


def _past_break(pattern: Pattern, step: int) -> list[Pattern]:
    """What may remain of a pattern once a boundary is read for a `σ` or `.` at its start, or with `step` -1 its end."""
    if not pattern:
        return []
    first, rest = (pattern[0], pattern[1:]) if step > 0 else (pattern[-1], pattern[:-1])
    repeat, remains = syntax.as_repeat(first), list[Pattern]()
    if isinstance(first, Syllable):
        remains = [first.parts()[1:] if step > 0 else first.parts()[:-1]]
    elif first == _ANY_BREAK:
        remains = [()]
    elif repeat:
        fewer = syntax.Repeat(repeat.inner, max(repeat.least - 1, 0), repeat.most and repeat.most - 1)
        remains = [(*own, fewer) if step > 0 else (fewer, *own) for own in _past_break((repeat.inner,), step)]
    elif isinstance(first, syntax.Choice):
        remains = [own for option in first.options for own in _past_break(option, step)]
    later = _past_break(rest, step) if first == _ANY_BREAK or (repeat and not repeat.least) else []
    return [own + rest if step > 0 else rest + own for own in remains] + later


def _past_own(outwards: Pattern) -> Pattern:
    rests = [node.parts()[1] for node in syntax.walk(outwards[:1]) if isinstance(node, Syllable)]
    return (*rests[:1], *outwards)


def _ends_syllable(left: Pattern) -> bool:
    return any(node == _ANY_BREAK or isinstance(node, Syllable) for node in syntax.walk(left[-1:]))


def follows_a_syllable(insertion: Rewrite) -> bool:
    """Whether an insertion goes after the boundary that it sees through, and not before it."""
    return _ends_syllable(insertion.environments[0].left)


def for_each_length(rewrite: Rewrite, matcher: Matcher, most: int) -> Iterator[Rewrite]:
    """A counted repeat with more than `most` strings is written out at each length, the longest first.

    Its phones can then change one by one, so that the strings need not be listed.
    """
    target, output = rewrite.target, rewrite.outputs[0]
    output = _NOTHING * len(target) if output == _NOTHING else output
    if (
        len(rewrite.outputs) > 1
        or not any(isinstance(n, syntax.Repeat) for n in target)
        or not in_place(target, output)
    ):
        yield rewrite
        return
    for parts in product(*(_lengths(*pair, matcher, most) for pair in zip(target, output, strict=True))):
        if pairs := [pair for part in parts for pair in part]:
            own, written = zip(*pairs, strict=True)
            yield replace(rewrite, target=own, outputs=(written,))


def _lengths(node: Node, written: Node, matcher: Matcher, most: int) -> list[list[tuple[Node, Node]]]:
    """The ways to write out an element of the target, with what each part becomes."""
    if isinstance(node, syntax.Repeat) and node.most and _is_fixed_phone(node.inner):
        repeats_too = isinstance(written, syntax.Repeat) and replace(written, inner=node.inner) == node
        for_all = written in _NOTHING or (isinstance(written, syntax.Segment) and not written.core)
        if (repeats_too or for_all) and matcher.count((node.inner,)) ** node.most > most:
            each = written.inner if isinstance(written, syntax.Repeat) else written
            return [[(node.inner, each)] * length for length in range(node.most, node.least - 1, -1)]
    return [[(node, written)]]


def _is_fixed_phone(node: Node) -> bool:
    own = (node,)
    return syntax.is_single(node) and not (syntax.variables(own) or syntax.references(own) or syntax.captures(own))


def for_each_sequence(rewrite: Rewrite, matcher: Matcher, most: int) -> Iterator[Rewrite]:
    """A captured sequence that must be matched again, or that is taken from a context, is tried string by string."""
    matched = (*rewrite.target, *rewrite.contexts())
    again = {
        *syntax.references(matched),
        *set(syntax.references(rewrite.written())) - set(syntax.captures(rewrite.target)),
    }
    captured = {
        n.capture: n.inner for n in syntax.walk(matched) if isinstance(n, syntax.Captured) and n.capture in again
    }
    if not captured:
        yield rewrite
        return
    for name, node in captured.items():
        if syntax.is_unbounded(node) or syntax.variables((node,)) or syntax.references((node,)):
            cause = f"{name} is matched again or taken from a context, so it needs a bound and no variables"
            raise FstcError(f"{cause}, as C{{0,3}} and {{(C) V (C)}} have")
    if matcher.count(tuple(captured.values())) > most:
        raise FstcError(f"its captures have more than the limit of {most:,} combinations")
    for strings in product(*(_strings(node, matcher) for node in captured.values())):
        yield _with_strings(rewrite, captured, dict(zip(captured, strings, strict=True)))


def _strings(node: Node, matcher: Matcher) -> dict[tuple[str, ...], None]:
    """What a node matches, without stress and tone."""
    symbols = dict(enumerate(matcher.alphabet.symbols)) | {
        at: p.plain.symbol for at, p in matcher.alphabet.phones.items()
    }
    return dict.fromkeys(tuple(symbols[read.label] for read in match.reads) for match in matcher.matches(node))


def _with_strings(rewrite: Rewrite, captured: dict[str, Node], strings: dict[str, tuple[str, ...]]) -> Rewrite:
    def literal(node: Node) -> Node | None:
        if isinstance(node, syntax.Reference | syntax.Captured) and node.capture in strings:
            own = syntax.group(tuple(map(Symbol, strings[node.capture])) or _NOTHING)
            return replace(node, inner=own) if isinstance(node, syntax.Captured) else own
        return None

    def from_context(node: Node) -> Node | None:
        return None if getattr(node, "capture", "") in syntax.captures(rewrite.target) else literal(node)

    outputs = tuple(syntax.replaced(output, from_context) for output in rewrite.outputs)
    return replace(rewrite, target=syntax.replaced(rewrite.target, literal), outputs=outputs).in_contexts(literal)


def unjoined(rewrite: Rewrite, inventory: Inventory, is_absent: Callable[[str], bool]) -> list[Rewrite]:
    """`au` or `ts` with no tie bar also matches its letters one by one, where the grammar has no such phone.

    A set that holds some phone of the grammar is left as it is, since one rule often serves several inventories.
    """

    def letters(node: Node) -> Node | None:
        members = [own for (own, *more) in node.options if not more] if isinstance(node, syntax.Choice) else []
        if any(isinstance(own, Symbol) and not is_absent(own.text) for own in members):
            return node
        phone = inventory.find(node.text) if isinstance(node, Symbol) else None
        if not phone or not phone.parts or TIE in rewrite.text or not is_absent(phone.symbol):
            return None
        parts = phone.parts[0].stressed(phone.stress), *phone.parts[1:]
        return syntax.group(tuple(Symbol(inventory.phone(part.symbol).symbol) for part in parts))

    def either(node: Node) -> Node | None:
        own = letters(node)
        return syntax.Choice(((node,), (own,))) if own and own != node else own

    rewrite = rewrite.in_contexts(either)
    return list(dict.fromkeys([rewrite, replace(rewrite, target=syntax.replaced(rewrite.target, letters))]))
