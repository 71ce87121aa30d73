"""From a rule's entry in a file to its versions."""

import math
from dataclasses import replace

from fstcompile.errors import FstcError, located, unknown
from fstcompile.grammar.accents import examples_at, with_probability
from fstcompile.grammar.layers import Layer, listed
from fstcompile.grammar.model import Rule, Setting, Version
from fstcompile.grammar.schema import RuleEntry, VersionEntry
from fstcompile.notation.meaning import check_constraint
from fstcompile.notation.names import Scope

_KINDS = ("rewrite", "forbid", "avoid")
_WITH_USE = {"use", "note", "before", "after"}
_ONLY_FOR_REWRITES = ("direction", "otherwise", "repeat", "optional", "probability")


def read_rules(homes: dict[str, Layer], scope: Scope) -> dict[str, Rule]:
    """`homes` has the rules in order, each with the file that defines it."""
    rules: dict[str, Rule] = {}
    for name, layer in homes.items():
        with located(layer.document.place("rules", name), f"rule {name}"):
            entry = layer.file.rules[name]
            rules[name] = _used_again(name, layer, rules) if entry.use else _rule(name, layer, scope)
    return rules


def _used_again(name: str, layer: Layer, earlier: dict[str, Rule]) -> Rule:
    entry, place = layer.file.rules[name], layer.document.place("rules", name)
    if further := entry.model_fields_set - _WITH_USE:
        raise FstcError(f"a rule with use is the other rule as it stands, so it takes no {min(further)}")
    if entry.use not in earlier:
        raise unknown("earlier rule", entry.use, earlier)
    rule = earlier[entry.use]
    versions = {label: replace(own, rule=name, examples=[]) for label, own in rule.versions.items()}
    on = rule.on._replace(version=rule.on.version and versions[rule.on.version.name])
    return Rule(name, versions, on, entry.note or rule.note, place, entry.use)


def _rule(name: str, layer: Layer, scope: Scope) -> Rule:
    entry, key = layer.file.rules[name], ("rules", name)
    entries: dict[str, tuple[VersionEntry, tuple[str, ...]]] = {}
    if not entry.versions or any(getattr(entry, kind) for kind in _KINDS):
        entries[""] = entry, key
    entries |= {label: (own, (*key, "versions", label)) for label, own in entry.versions.items()}
    versions = {label: _version(name, label, own, entry, layer, scope, at) for label, (own, at) in entries.items()}
    first = next(iter(versions.values()))
    if first.name:
        first.examples.extend(examples_at(layer, entry.examples, *key))
    on = Setting(first, entry.optional)
    on = on if entry.probability is None else with_probability(on, entry.probability)
    return Rule(name, versions, on, entry.note, layer.document.place(*key))


def _version(
    name: str, label: str, own: VersionEntry, rule: RuleEntry, layer: Layer, scope: Scope, key: tuple[str, ...]
) -> Version:
    """What a version leaves unsaid, the rule's entry says."""
    place, kinds = layer.document.place, [kind for kind in _KINDS if getattr(own, kind)]
    if len(kinds) != 1:
        cause = f"has both {kinds[0]} and {kinds[1]}; make it two rules" if kinds else "has no rewrite"
        raise FstcError(f"the rule {name!r} {cause}", place(*key))
    (kind,), is_fallback = kinds, key[-1] == "otherwise" and len(key) > 2
    if "cost" in own.model_fields_set and kind != "avoid":
        raise FstcError("cost goes with avoid; a rewrite costs the distance, or has a probability")
    if kind != "rewrite" and (is_fallback or any(getattr(e, k, None) for e in (own, rule) for k in _ONLY_FOR_REWRITES)):
        raise FstcError(f"{kind} holds at every place, so it does not go with {', '.join(_ONLY_FOR_REWRITES)}")
    if is_fallback and own.repeat:
        raise FstcError("repeat is for the whole rule, so put it beside otherwise")
    rewrites = []
    for at, text in enumerate(listed(getattr(own, kind))):
        with located(place(*key, kind, at), f"rule {name}"):
            rewrites.append(scope.rewrite(text, "rewrite" if kind == "rewrite" else "condition"))
            if kind != "rewrite":
                check_constraint(rewrites[-1])
    tier, fallback = own.tier or rule.tier, own.otherwise or (None if is_fallback else rule.otherwise)
    return Version(
        name,
        label,
        tuple(rewrites),
        own.direction or rule.direction or "simultaneous",
        own.note or rule.note,
        examples_at(layer, own.examples, *key),
        place(*key),
        scope.tier(tier) if tier else None,
        _version(name, label, fallback, rule, layer, scope, (*key, "otherwise")) if fallback else None,
        own.repeat or rule.repeat or 1,
        {"forbid": math.inf, "avoid": own.cost}.get(kind),
    )
