"""Resolves the names in a rewrite to classes, phones and features, and refuses what has no meaning."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from fstcompile.errors import FstcError, unknown
from fstcompile.notation import syntax
from fstcompile.notation.meaning import MAX_NODES, check_rewrite, check_size
from fstcompile.notation.parser import BRACED_SEQUENCE, MAX_NESTING, parse_members, parse_rewrite, parse_sequence
from fstcompile.notation.syntax import Choice, Environment, Feature, Node, Pattern, Rewrite, Segment, Syllable, Symbol
from fstcompile.notation.tones import as_bearer, borne_tones, lone_tones, on_bearers, orders_tones, tone_feature
from fstcompile.phones.alphabets import FROM_ARPABET
from fstcompile.phones.chart import grouped
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import BOUNDARIES, split_stress
from fstcompile.phones.tones import TONE_IS, TONE_NAMES, is_tone, split_tone

_BUILT_IN: dict[str, Node] = {
    "C": Segment(features=(Feature("syllabic", False),)),
    "V": Segment(features=(Feature("syllabic", True),)),
}

_STRESS_LEVELS = {"ˈ": "primary", "ˌ": "secondary"}
_OF_SYLLABLES = re.compile("heavy|stress|primary|secondary|.*tone.*")
#: What other notations write, and how it is written here.
_HABITS = {
    **dict.fromkeys(("0", "Ø", "⌀", "null"), "write ∅ for nothing"),
    **dict.fromkeys(("$", "^", "%"), "write # for the edge of a word, and . for a syllable boundary"),
    **dict.fromkeys(("C0", "C₀"), "write C* for any number of consonants"),
    **dict.fromkeys(("C1", "C₁"), "write C{1,} for one or more consonants, or C=1 to capture one"),
    **dict.fromkeys(("…", "X"), "write []* for any number of phones"),
    **dict.fromkeys(("V:", "Vː"), "write V[+long] for a long vowel"),
    "Cʲ": "write C[+palatalised] for a palatalised consonant",
}
_USUAL_CLASSES = {"N": "[+nasal]", "G": "j w", "L": "l r"}
_ENGLISH_CONSONANTS = set("bdfklmnpstvwzðθŋ")


def _suits_arpabet(inventory: Inventory) -> bool:
    """Whether the phones may be those of English, or some of them."""
    phones = {phone.symbol for phone in map(inventory.find, inventory.phones) if phone}
    return inventory.open or phones >= _ENGLISH_CONSONANTS or phones <= set(FROM_ARPABET.values())


def _undefined_capital(name: str) -> FstcError:
    ways = f'as a class, as in classes: {{{name}: "{_USUAL_CLASSES.get(name, "p t k")}"}}, or as a phone under symbols'
    return FstcError(f"unknown class {name!r}; define it {ways}", culprit=name)


class Scope:
    """The names that a grammar's rules may use."""

    def __init__(
        self,
        inventory: Inventory,
        classes: Mapping[str, str],
        letters: Iterable[str] = (),
        sequences: Mapping[str, str] = {},
        *,
        syllables: bool = False,
    ) -> None:
        self.inventory, self.syllables = inventory, syllables
        self.letters = {f"‹{letter}›" for letter in letters}
        self._definitions, self._sequences = {**classes, **sequences}, sequences
        self._classes = {name: node for name, node in _BUILT_IN.items() if name not in self._definitions}
        self._open: list[str] = []
        self.tones: dict[str, None] = {}
        """The tones that have been named so far, as they were spelled."""
        self._lone_tones: dict[str, None] = {}
        self._orders_tones = inventory.separate_tones

    def inventory_with_tones(self) -> Inventory:
        """The inventory with the tones that have been named. They are separate if a rewrite needs them so."""
        if self._orders_tones:
            return self.inventory.changed(named_tones=self._lone_tones).with_separate_tones()
        return self.inventory.changed(named_tones=self.tones)

    def rewrite(self, text: str, start: str = "rewrite") -> Rewrite:
        """`A -> B / L _ R` or, as a `condition`, `A / L _ R`."""
        parsed = parse_rewrite(text, start)
        self._refuse_cover_symbols((*parsed.target, *parsed.contexts()))
        rewrite = replace(
            parsed, target=self._pattern(parsed.target), outputs=tuple(map(self._pattern, parsed.outputs))
        )
        rewrite = rewrite.with_contexts(lambda e: Environment(self._pattern(e.left), self._pattern(e.right)))
        rewrite = self._with_tones(rewrite)
        check_rewrite(rewrite)
        new = (
            [node for node in syntax.walk(rewrite.written()) if node not in syntax.walk(rewrite.target)]
            if self.syllables
            else []
        )
        if roles := syntax.roles(new, self.inventory.features):
            raise FstcError(f"{min(roles)} follows from the syllables, so no rule can set it; insert . to divide them")
        return rewrite

    def _refuse_cover_symbols(self, pattern: Pattern) -> None:
        """To a phonologist, `N` is any nasal and `I` an archiphoneme. Read as `n` and `ɪ`, they would match too few."""
        for name in (node.text for node in syntax.walk(pattern) if isinstance(node, Symbol)):
            if len(name) > 1 or not name.isupper() or name in (*_BUILT_IN, *self._definitions, *self.inventory.phones):
                continue
            if (name in FROM_ARPABET or name == "I") and not _suits_arpabet(self.inventory):
                raise _undefined_capital(name)

    def _with_tones(self, rewrite: Rewrite) -> Rewrite:
        self._lone_tones |= dict.fromkeys(lone_tones((*rewrite.target, *rewrite.written(), *rewrite.contexts())))
        if not self.inventory.separate_tones:
            ordered = orders_tones(rewrite)
            self._orders_tones |= ordered
            return rewrite if ordered else on_bearers(rewrite)
        separate = {tone_feature(tone).name for tone in self.inventory.known_tones}
        if any(feature.variable or feature.name in separate for feature in borne_tones(rewrite)):
            cause = "this asks for a vowel's tone, but the grammar has tones as phones of their own, as in V ˥"
            raise FstcError(f"{cause}; write V[+˥] in every rule, and leave out tones: separate")
        return rewrite

    def members(self, text: str) -> Choice:
        """A set, with spaces or commas between its members."""
        members = parse_members(text)
        twice = any(members.options.count((Symbol(name),)) > 1 for name in _BUILT_IN)
        if twice or not all(syntax.is_single(node) or isinstance(node, Choice) for (node,) in members.options):
            raise FstcError("a class is a set of phones, so this is not a sequence; put it under the key sequences")
        resolved = self._node(members)
        assert isinstance(resolved, Choice)
        return resolved

    def tier(self, text: str) -> Choice:
        members = self.members(text)
        if not syntax.is_single(members) or syntax.roles(syntax.walk((members,)), self.inventory.features):
            raise FstcError("a tier is a set of single phones, told by their own features")
        return members if self.inventory.separate_tones else Choice(tuple((as_bearer(n),) for (n,) in members.options))

    def named_class(self, name: str) -> Node:
        if name not in self._classes:
            if name in self._open:
                raise FstcError(f"classes contain each other: {' > '.join([*self._open, name])}")
            if len(self._open) > MAX_NESTING:
                raise FstcError(f"classes are nested deeper than the limit of {MAX_NESTING}")
            self._open.append(name)
            text = self._definitions[name]
            members = Choice((self._pattern(parse_sequence(text)),)) if name in self._sequences else self.members(text)
            self._open.pop()
            check_size((members,))
            self._classes[name] = replace(members, name=name)
        return self._classes[name]

    def _pattern(self, pattern: Pattern) -> Pattern:
        return tuple(map(self._node, pattern))

    def _node(self, node: Node) -> Node:
        match node:
            case Symbol(text):
                return self._symbol(text)
            case Choice(name=name) if name == BRACED_SEQUENCE:
                raise FstcError("separate the alternatives in braces with commas, as in {p, t}; repeat a run as (p t)*")
            case Choice(options):
                # A class among alternatives is spread out, so that its members pair by position.
                spread: list[Pattern] = []
                for option in map(self._pattern, options):
                    spread += option[0].options if len(option) == 1 and isinstance(option[0], Choice) else [option]
                    if len(spread) > MAX_NODES:
                        check_size((Choice(tuple(spread)),))
                return Choice(tuple(spread))
            case syntax.Maybe(pattern):
                return syntax.Maybe(self._pattern(pattern))
            case syntax.Repeat(inner) | syntax.Captured(inner):
                return replace(node, inner=self._node(inner))
            case syntax.Not(Symbol("." | "+" as boundary)):
                raise FstcError(f"! stands before a phone; for no boundary, write an exception: // _ {boundary}")
            case syntax.Not(inner):
                negated = self._single(inner, "!")
                if any(isinstance(part, Segment) and part.spellings for part in syntax.walk((negated,))):
                    raise FstcError("! cannot stand before a spelling; write an exception after //")
                return syntax.Not(negated)
            case Segment():
                return self._segment(node)
        return node

    def _segment(self, node: Segment) -> Node:
        features, core = tuple(map(self._feature, node.features)), node.core
        if isinstance(core, Choice) and core.name == BRACED_SEQUENCE and node.capture:
            core = syntax.group(self._pattern(core.options[0]))
        else:
            core = core and self._node(core)
        if not core or syntax.is_single(core):
            return replace(node, core=core, features=features)
        if isinstance(core, Syllable) and not node.spellings:
            for name in (feature.name for feature in features if not _OF_SYLLABLES.fullmatch(feature.name)):
                raise FstcError(f"σ has only heavy, stress and tone; for its vowel write V[+{name}]")
            core = Syllable(core.features + features)
        elif features or node.spellings:
            raise FstcError("features or a spelling can go only with one phone or a set of single phones")
        return syntax.Captured(core, node.capture) if node.capture else core

    def _single(self, node: Node, what: str) -> Node:
        resolved = self._node(node)
        if not syntax.is_single(resolved):
            raise FstcError(f"{what} can go only with one phone or a set of single phones")
        return resolved

    def _feature(self, feature: Feature) -> Feature:
        name = feature.name
        if name.startswith(TONE_IS):
            return feature
        if name in syntax.ROLES and name not in self.inventory.features:
            self._require_syllables(f"the feature {name}")
            return feature
        if not grouped(name) or name in self.inventory.features:
            usual = self.inventory.feature(name)
            if usual.startswith(TONE_IS):
                self.tones[TONE_NAMES.get(name.lower(), name)] = None
            return replace(feature, name=usual)
        if "tone" in name.split():
            raise FstcError("tone has many values, so it needs a letter of its own, as in [αtone βstress]")
        if not feature.variable or not feature.plus:
            shown = f"{{{name}}}" if " " in name else name
            raise FstcError(f"{shown} is a group of features, and can only agree: write α{shown}")
        return replace(feature, name=" ".join(n if grouped(n) else self.inventory.feature(n) for n in name.split()))

    def _require_syllables(self, what: str) -> None:
        if not self.syllables:
            raise FstcError(f'{what} needs the language\'s syllables; add them, as in syllables: {{onsets: ["C"]}}')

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
            return self._node(Segment(Symbol(name), (Feature(_STRESS_LEVELS[stress], True),))) if stress else members
        toneless, tone = split_tone(text)
        if tone and name not in self.inventory.symbols and not is_tone(name):
            self.tones[tone] = None
            return self._segment(Segment(Symbol(toneless), (tone_feature(tone),)))
        if is_tone(text) and text not in self.inventory.symbols:
            self.tones[text] = None
        if name == "σ" and name not in self.inventory.symbols:
            self._require_syllables("σ")
            return Syllable((Feature(_STRESS_LEVELS[stress], True),) if stress else ())
        phone = self.inventory.find(text) or self.inventory.find(FROM_ARPABET.get(text, ""))
        if not phone and text in _HABITS:
            raise FstcError(f"unknown symbol {text!r}; {_HABITS[text]}", culprit=text)
        if not phone and len(text) == 1 and text.isupper():
            raise _undefined_capital(text)
        if not phone and len(text) > 1 and all(letter in (*_BUILT_IN, *self._definitions) for letter in text):
            raise FstcError(f"unknown class {text!r}; for a sequence write {' '.join(text)}", culprit=text)
        if not phone:
            known = [*self._definitions, *_BUILT_IN, *self.inventory.phones]
            error = unknown("class" if text[0].isupper() else "phone", text, known)
            spacing = "" if text[0].isupper() or len(text) < 2 else " (phones are separated by spaces)"
            raise FstcError(error.cause + spacing, culprit=text)
        return Symbol(phone.symbol)
