"""What a grammar may do on purpose, but its writer should know of."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from fstcompile.compiler.alphabet import Alphabet, Binding, members, signs
from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.featural import has_features, with_features
from fstcompile.compiler.partners import partners, uncaptured
from fstcompile.errors import FstcError, Place
from fstcompile.grammar.model import Version
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Feature, Node, Rewrite, Segment
from fstcompile.phones.chart import grouped
from fstcompile.phones.phone import Phone
from fstcompile.runtime.arcs import Arcs

_MOST_INHERITED = 30


def notes(compiler: Compiler, dead: Container[str]) -> Iterator[FstcError]:
    """A line for each of the file's own rules that needs one. What the inherited ones write is summed up in one."""
    definition = compiler.definition
    active = {version for accent in definition.accents for version, _ in definition.active(accent)}
    inherited: list[Phone] = []
    for name, rule in definition.rules.items():
        is_own = rule.place.file == str(definition.path)
        versions = [version for version in rule.versions.values() if is_own or version in active]
        versions = [] if name in dead else versions
        foreign = [phone for version in versions for phone in _foreign(compiler, version)]
        if not is_own:
            inherited += foreign
            continue
        if foreign:
            yield FstcError(f"note: rule {name} writes outside the inventory: {_listed(foreign)}", rule.place)
        for cause in dict.fromkeys(cause for version in versions for cause in _impossible(compiler, version)):
            yield FstcError(f"note: rule {name} {cause}", rule.place)
        if any(_agrees_with_a_front_a(compiler, version) for version in versions):
            cause = "takes a for a front vowel, as the IPA chart does; if it is back here, add features: {back: a}"
            yield FstcError(f"note: rule {name} {cause}", rule.place)
    if inherited:
        symbols = _listed(inherited).split()
        more = f" and {len(symbols) - _MOST_INHERITED} more" * (len(symbols) > _MOST_INHERITED)
        listed = " ".join(symbols[:_MOST_INHERITED]) + more
        yield FstcError(f"note: inherited rules write outside the inventory: {listed}", Place(str(definition.path)))


def _listed(phones: Iterable[Phone]) -> str:
    return " ".join(dict.fromkeys(phone.stressed("").symbol for phone in phones))


def _foreign(compiler: Compiler, version: Version) -> list[Phone]:
    inventory, phones = compiler.definition.inventory, compiler.alphabet.phones
    if not inventory.phones or version.cost:
        return []
    arcs = Arcs.of(compiler.rule(version).arcs.fst().connect())
    written = np.unique(arcs.olabel[arcs.ilabel != arcs.olabel]).tolist()
    foreign = [phones[label] for label in written if label in phones and phones[label].symbol not in inventory]
    return [phone if phone.plain.symbol in inventory else phone.plain for phone in foreign]


def _agrees_with_a_front_a(compiler: Compiler, version: Version) -> bool:
    """Whether a rule copies backness in a language with no open back vowel, where `a` is usually taken for one."""
    inventory = compiler.definition.inventory
    names = (name for r in version.every_rewrite() for name in syntax.variables(r.written()).values())
    is_copied = any("back" in (grouped(name) or (name,)) and name != "place" for name in names)
    phones = map(inventory.phone, inventory.phones)
    return is_copied and "a" in inventory.phones and not any(p.has("low") and p.has("back") for p in phones)


def _impossible(compiler: Compiler, version: Version) -> Iterator[str]:
    """In words, the phones that each feature bundle of the outputs leaves unchanged for want of a result."""
    alphabet, inventory = compiler.alphabet, compiler.definition.inventory
    present = alphabet.set_of(compiler.reaching(version)) & alphabet.segments & ~alphabet.plus("tone")
    for level in version.levels():
        visible = present & alphabet.matching(level.tier, {}) if level.tier else present
        for rewrite in level.rewrites:
            for source, features in _bundles(rewrite):
                stuck, models = list[Phone](), list[Phone]()
                for binding, givers in _bindings(alphabet, visible, rewrite, features):
                    changes = tuple(signs(features, binding))
                    phones = _matching(alphabet, visible, source, binding)
                    own = [p for p in phones if not has_features(with_features(p, changes, inventory), changes)]
                    stuck, models = stuck + own, models + givers * bool(own)
                if stuck:
                    bundle = " ".join((f.variable or "+" if f.plus else "-" + f.variable) + f.name for f in features)
                    like = f" as in {_listed(models)}" if models else ""
                    yield f"leaves {_listed(stuck)} unchanged: IPA has no such phone with [{bundle}]{like}"


def _bundles(rewrite: Rewrite) -> Iterator[tuple[Node, tuple[Feature, ...]]]:
    """The features that an output sets, other than tone, with the element whose phones get them."""
    captured = {node.capture: node for node in rewrite.nodes() if isinstance(node, Segment)}
    for output in rewrite.outputs:
        for node, at in zip(map(_repeated, output), partners(rewrite.target, output), strict=True):
            if isinstance(node, Segment) and (features := _segmental(node)):
                source = node.core if at is None else _repeated(rewrite.target[at])
                source = captured.get(source.capture) if isinstance(source, syntax.Reference) else source
                if source and syntax.is_single(source):
                    yield source, features


def _repeated(node: Node) -> Node:
    repeat = syntax.as_repeat(uncaptured(node))
    return repeat.inner if repeat else uncaptured(node)


def _segmental(node: Segment) -> tuple[Feature, ...]:
    return tuple(f for f in node.features if f.name not in syntax.ROLES and "tone" not in f.name)


def _matching(alphabet: Alphabet, present: int, node: Node, binding: Binding) -> list[Phone]:
    """The phones that a node can match, in any place of a syllable and for any value of the other variables."""
    if isinstance(node, Segment):
        node = replace(node, features=tuple(f for f in _segmental(node) if not f.variable or f.variable in binding))
    if syntax.references((node,)) or not syntax.variables((node,)).keys() <= binding.keys():
        return []
    return [alphabet.phones[label] for label in members(present & alphabet.matching(node, binding))]


def _bindings(
    alphabet: Alphabet, present: int, rewrite: Rewrite, features: tuple[Feature, ...]
) -> Iterator[tuple[Binding, list[Phone]]]:
    """The values that the rewrite can find for the features' variables, with the phones that give them."""
    places = (node for e in rewrite.environments for node in (*e.left, *e.right))
    nodes = [node for node in syntax.walk((*rewrite.target, *places)) if isinstance(node, Segment)]
    values: dict[str, dict[bool | frozenset[str], list[Phone]]] = {f.variable: {} for f in features if f.variable}
    for node, feature in ((own, f) for own in nodes for f in own.features if f.variable in values):
        for phone in _matching(alphabet, present, node, {}):
            group = grouped(feature.name)
            value = frozenset(filter(phone.has, group)) if group else phone.has(feature.name) == feature.plus
            values[feature.variable].setdefault(value, []).append(phone)
    for chosen in product(*(own.items() for own in values.values())):
        givers = chosen[0][1] if len(chosen) == 1 and isinstance(chosen[0][0], frozenset) else []
        yield {name: value for name, (value, _) in zip(values, chosen, strict=True)}, givers
