"""Phones to stand for all those that a grammar takes without having been compiled for them."""

from collections.abc import Iterator

from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.featural import bases
from fstcompile.errors import FstcError
from fstcompile.grammar.model import Definition
from fstcompile.notation.syntax import Node, Segment, Syllable, Symbol, walk
from fstcompile.phones.chart import grouped
from fstcompile.phones.implications import MARKS_BY_NAME, signs_in
from fstcompile.phones.inventory import IPA
from fstcompile.phones.transcription import is_phone

_MAX_KINDS = 300
#: Diacritics that change no feature, and so make a phone that no rule names. There are two of each, for rules that
#: ask whether two phones or tones are the same.
_INERT = ("\u0333", "\u032e")
_RARE_TONES = ("\u1dc8", "\u1dc6")
_NO_SEGMENTS = ("↗", "⁵³¹")


def stand_ins(compiler: Compiler) -> list[str]:
    """If the grammar is open, phones of each kind that its rules tell apart; and phones with tones that it takes."""
    definition, inventory = compiler.definition, compiler.definition.inventory
    if definition.letters:
        return []
    nodes = list(_nodes(definition))
    features = (f.name for node in nodes if isinstance(node, Segment | Syllable) for f in node.features)
    named = frozenset(name for feature in features for name in grouped(feature) or (feature,))
    further = []
    if inventory.open:
        further += [node.text for node in nodes if isinstance(node, Symbol) and inventory.find(node.text)]
        further += [*" ".join(inventory.features.values()).split(), *_kinds(named), *_NO_SEGMENTS]
    if "tone" in named:
        toned = (inventory.find(symbol + tone) for symbol in (*inventory.phones, *further) for tone in _RARE_TONES)
        further += [phone.symbol for phone in toned if phone and (inventory.open or phone.symbol in inventory)]
    return list(filter(is_phone, further))


def _nodes(definition: Definition) -> Iterator[Node]:
    levels = [level for rule in definition.rules.values() for v in rule.versions.values() for level in v.levels()]
    templates = definition.syllables.templates.values() if definition.syllables else ()
    for rewrites in (*(level.rewrites for level in levels), *templates):
        yield from (node for rewrite in rewrites for node in rewrite.nodes())
    yield from walk(tuple(level.tier for level in levels if level.tier))


def _kinds(named: frozenset[str]) -> list[str]:
    """Phones for each combination of the features that some letter, affricate or diphthong has with any diacritics."""
    named = named - {"tone"} | {"syllabic"}
    marks = [
        mark.character
        for name, mark in MARKS_BY_NAME.items()
        if name == "retracted" or not named.isdisjoint((name, *signs_in(mark.effect)))
    ]
    untried = [(base.symbol, "") for base in bases()] + [(base.symbol, "i") for base in bases() if base.syllabic]
    kinds: dict[frozenset[str], tuple[str, str]] = {}
    for head, glide in untried:
        phone = IPA.find(head + glide)
        if phone and (kind := frozenset(filter(phone.has, named))) not in kinds:
            kinds[kind] = head, glide
            untried += [(head + mark, glide) for mark in marks]
        if len(kinds) > _MAX_KINDS:
            raise FstcError(f"the rules tell apart more than the limit of {_MAX_KINDS} kinds of phone")
    return [head + inert + glide for head, glide in kinds.values() for inert in _INERT]
