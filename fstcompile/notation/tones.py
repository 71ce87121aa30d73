"""What a tone means where it stands alone in a rewrite, as in `˨˩˦ -> ˧˥ / _ ˨˩˦`."""

from dataclasses import replace
from itertools import pairwise

from fstcompile.notation import syntax
from fstcompile.notation.syntax import Choice, Environment, Feature, Node, Pattern, Repeat, Rewrite, Segment, Symbol
from fstcompile.phones.phone import BOUNDARIES
from fstcompile.phones.tones import TONE_IS, is_tone, tone_value

_ANY_TONE, _NO_TONE = (Segment(features=(Feature("tone", sign),)) for sign in (True, False))
_VOWELS, _CONSONANTS = (
    Repeat(Segment(features=(Feature("syllabic", sign), *_NO_TONE.features))) for sign in (True, False)
)
#: What may stand in a syllable before the phone that bears its tone, and after it.
_BEFORE, _AFTER = (_CONSONANTS, _VOWELS), (_VOWELS, _CONSONANTS)
_ANY_CONSONANTS = Repeat(Segment(features=(Feature("syllabic", False),)))


def tone_feature(tone: str) -> Feature:
    return Feature(TONE_IS + tone_value(tone), True)


def lone_tones(pattern: Pattern) -> list[str]:
    return [node.text for node in syntax.walk(pattern) if isinstance(node, Symbol) and is_tone(node.text)]


def borne_tones(rewrite: Rewrite) -> list[Feature]:
    """The features that ask which tone a phone or a syllable bears."""
    features = (f for node in rewrite.nodes() if isinstance(node, Segment | syntax.Syllable) for f in node.features)
    return [f for f in features if f.name.startswith(TONE_IS) or (f.name == "tone" and f.variable)]


def _is_lone(node: Node) -> bool:
    return syntax.is_single(node) and bool(lone_tones((node,)))


def _names_no_phone(node: Node) -> bool:
    if isinstance(node, Symbol) and node.text in (*BOUNDARIES, syntax.PHRASE_EDGE):
        return True
    if _is_lone(node) or node in (_ANY_CONSONANTS, _ANY_TONE, syntax.Nothing()):
        return True
    return isinstance(node, Choice | syntax.Maybe | Repeat) and all(map(_names_no_phone, syntax.children(node)))


def orders_tones(rewrite: Rewrite) -> bool:
    """Whether a rewrite gives a tone a place of its own among the phones, as `_ C* V ²¹⁴` and `∅ -> ⁵⁵` do."""
    nodes = (*rewrite.target, *rewrite.written(), *rewrite.contexts())
    if not lone_tones(nodes) or borne_tones(rewrite) or any(isinstance(n, syntax.Syllable) for n in rewrite.nodes()):
        return False
    in_place = not rewrite.inserts and all(len(output) == len(rewrite.target) for output in rewrite.outputs)
    return not (in_place and len(rewrite.target) == 1 and all(map(_names_no_phone, nodes)))


def as_bearer(node: Node) -> Node:
    """A node with the phone that bears it in the place of each lone tone."""
    match node:
        case Symbol(text) if is_tone(text):
            return Segment(features=(tone_feature(text),))
        case syntax.Not(inner) if _is_lone(inner):
            return Segment(syntax.Not(as_bearer(inner)), _ANY_TONE.features)
        case Segment(core) if core:
            return replace(node, core=as_bearer(core))
        case Choice(options):
            return replace(node, options=tuple(tuple(map(as_bearer, option)) for option in options))
    return node


def _floats(output: Pattern) -> bool:
    """Whether a lone tone follows a phone that is said to have none, as in `a[-tone] ˥`."""
    return any(isinstance(a, Segment) and a.features == _NO_TONE.features and _is_lone(b) for a, b in pairwise(output))


def on_bearers(rewrite: Rewrite) -> Rewrite:
    """A lone tone is that of a syllable, so the rest of the syllable is passed over. To delete it leaves the vowel."""
    if rewrite.target != (_ANY_TONE,) and not any(map(_is_lone, rewrite.nodes())):
        return rewrite
    changes_tone = len(rewrite.target) == 1 and _is_lone(rewrite.target[0])

    def written(node: Node) -> Node | None:
        if node == syntax.Nothing() and (changes_tone or rewrite.target == (_ANY_TONE,)):
            return _NO_TONE
        return as_bearer(node) if _is_lone(node) else None

    def widened(e: Environment) -> Environment:
        return Environment(e.left and (*e.left, *_BEFORE), e.right and (*_AFTER, *e.right))

    rewrite = rewrite.in_contexts(lambda n: Choice(((*_BEFORE, as_bearer(n), *_AFTER),)) if _is_lone(n) else None)
    return replace(
        rewrite.with_contexts(widened) if changes_tone else rewrite,
        target=syntax.replaced(rewrite.target, lambda node: as_bearer(node) if _is_lone(node) else None),
        outputs=tuple(own if _floats(own) else syntax.replaced(own, written) for own in rewrite.outputs),
    )
