"""Resolves the names in a rewrite to classes, phones and features, and refuses what has no meaning."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from fstcompile.errors import FstcError, unknown
from fstcompile.notation import syntax
from fstcompile.notation.parser import MAX_NESTING, parse_members, parse_rewrite
from fstcompile.notation.syntax import Choice, Environment, Feature, Node, Pattern, Rewrite, Segment, Symbol
from fstcompile.phones.alphabets import FROM_ARPABET
from fstcompile.phones.chart import GROUPS
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import BOUNDARIES, split_stress

MAX_NODES = 5000

_BUILT_IN: dict[str, Node] = {
    "C": Segment(features=(Feature("syllabic", False),)),
    "V": Segment(features=(Feature("syllabic", True),)),
}

#: What other notations write, and how it is written here.
_HABITS = {
    **dict.fromkeys(("0", "Ø", "⌀", "null"), "write ∅ for nothing"),
    **dict.fromkeys(("$", "^", "%", "σ"), "write # for the edge of a word, and . for a syllable boundary"),
    **dict.fromkeys(("C0", "C₀"), "write C* for any number of consonants"),
    **dict.fromkeys(("V:", "Vː"), "write V[+long] for a long vowel"),
}


class Scope:
    """The names that a grammar's rules may use."""

    def __init__(self, inventory: Inventory, classes: dict[str, str], letters: Iterable[str] = ()) -> None:
        self.inventory = inventory
        self.letters = {f"‹{letter}›" for letter in letters}
        self._definitions = classes
        self._classes = {name: node for name, node in _BUILT_IN.items() if name not in classes}
        self._open: list[str] = []

    def rewrite(self, text: str) -> Rewrite:
        parsed = parse_rewrite(text)
        rewrite = Rewrite(
            parsed.text,
            self._pattern(parsed.target),
            tuple(map(self._pattern, parsed.outputs)),
            tuple(map(self._environment, parsed.environments)),
            tuple(map(self._environment, parsed.exceptions)),
        )
        _check_size((*rewrite.target, *rewrite.written(), *rewrite.contexts()))
        _check_bindings(rewrite)
        _check_sides(rewrite)
        return rewrite

    def named_class(self, name: str) -> Node:
        if name not in self._classes:
            if name in self._open:
                raise FstcError(f"classes contain each other: {' > '.join([*self._open, name])}")
            if len(self._open) > MAX_NESTING:
                raise FstcError(f"classes are nested deeper than the limit of {MAX_NESTING}")
            self._open.append(name)
            members = self._node(parse_members(self._definitions[name]))
            self._open.pop()
            _check_size((members,))
            self._classes[name] = members
        return self._classes[name]

    def _environment(self, environment: Environment) -> Environment:
        return Environment(self._pattern(environment.left), self._pattern(environment.right))

    def _pattern(self, pattern: Pattern) -> Pattern:
        return tuple(map(self._node, pattern))

    def _node(self, node: Node) -> Node:
        match node:
            case Symbol(text):
                return self._symbol(text)
            case Choice(options):
                # A class among alternatives is spread out, so that its members pair by position.
                spread: list[Pattern] = []
                for option in map(self._pattern, options):
                    spread += option[0].options if len(option) == 1 and isinstance(option[0], Choice) else [option]
                    if len(spread) > MAX_NODES:
                        _check_size((Choice(tuple(spread)),))
                return Choice(tuple(spread))
            case syntax.Maybe(pattern):
                return syntax.Maybe(self._pattern(pattern))
            case syntax.Repeat(inner):
                return syntax.Repeat(self._node(inner))
            case syntax.Not(inner):
                negated = self._single(inner, "!")
                if any(isinstance(part, Segment) and part.spellings for part in syntax.walk((negated,))):
                    raise FstcError("! cannot stand before a spelling; write an exception after //")
                return syntax.Not(negated)
            case Segment(core, features):
                resolved = self._single(core, "features, a spelling or a capture") if core else None
                return replace(node, core=resolved, features=tuple(map(self._feature, features)))
        return node

    def _single(self, node: Node, what: str) -> Node:
        resolved = self._node(node)
        if not syntax.is_single(resolved):
            raise FstcError(f"{what} can go only with one phone or a set of single phones")
        return resolved

    def _feature(self, feature: Feature) -> Feature:
        if feature.name not in GROUPS or feature.name in self.inventory.features:
            return replace(feature, name=self.inventory.feature(feature.name))
        if not feature.variable or not feature.plus:
            raise FstcError(f"{feature.name} is a group of features, and can only agree: write α{feature.name}")
        return feature

    def _symbol(self, text: str) -> Node:
        if text in (*BOUNDARIES, syntax.PHRASE_EDGE) or text.startswith("∅") or text in self.letters:
            return Symbol(text)
        if text.startswith("‹"):
            raise FstcError(
                f"the letter {text[1:-1]!r} is not among the grammar's letters"
                if self.letters
                else "a spelling follows its phone with no space, as in ə<o>; <o> alone needs the key letters"
            )
        stress, name = split_stress(text)
        if name in self._definitions or name in self._classes:
            members = self.named_class(name)
            level = "primary" if stress == "ˈ" else "secondary"
            return self._node(Segment(Symbol(name), (Feature(level, True),))) if stress else members
        phone = self.inventory.find(text) or self.inventory.find(FROM_ARPABET.get(text, ""))
        if not phone and text in _HABITS:
            raise FstcError(f"unknown symbol {text!r}; {_HABITS[text]}")
        if not phone:
            known = [*self._definitions, *_BUILT_IN, *self.inventory.phones]
            error = unknown("class" if text[0].isupper() else "phone", text, known)
            spacing = "" if text[0].isupper() or len(text) < 2 else " (phones are separated by spaces)"
            raise FstcError(error.cause + spacing)
        return Symbol(phone.symbol)


def _check_size(pattern: Pattern) -> None:
    if next(islice(syntax.walk(pattern), MAX_NODES, None), None):
        raise FstcError(f"with its classes written out, this passes the limit of {MAX_NODES:,} symbols")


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
        for feature in node.features if isinstance(node, Segment) else ():
            kind = feature.name if feature.name in GROUPS else ""
            if feature.variable and kinds.setdefault(feature.variable, kind) != kind:
                raise FstcError(f"{feature.variable} stands for a group and for something else; use another letter")


def _check_sides(rewrite: Rewrite) -> None:
    for node in syntax.walk(rewrite.written()):
        if isinstance(node, syntax.Maybe | syntax.Repeat | syntax.Not) and node not in syntax.walk(rewrite.target):
            raise FstcError("an output cannot be optional, repeated or negated; write either output as B | C")
        if isinstance(node, Segment) and node.spellings and node not in syntax.walk(rewrite.target):
            raise FstcError("a spelling is a condition, and cannot be written by a rule")
    if Symbol(syntax.PHRASE_EDGE) in syntax.walk((*rewrite.target, *rewrite.written())):
        raise FstcError("## is the edge of a phrase, and can stand only in an environment")
    for node in rewrite.target:
        if any(isinstance(part, syntax.Repeat) for part in syntax.walk(syntax.children(node))):
            raise FstcError("in a target, * cannot stand inside brackets or braces")
