"""A grammar's symbols with their labels, and which of them a node of a rule matches.

A set of labels is an int with one bit for each. Bit 0, the label of epsilon, stands for the edge of the form.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Feature, Node
from fstcompile.phones.chart import grouped
from fstcompile.phones.forms import EPSILON
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import STRESSES, Phone, split_stress
from fstcompile.phones.transcription import is_phone

EDGE = 1
MAX_LABELS = 8000

Roles = frozenset[str]
NO_ROLES: Roles = frozenset()

Binding = Mapping[str, bool | frozenset[str] | str]
"""The value of each variable: a sign, the plus features of a group, a tone's feature, or a captured plain phone."""


@lru_cache(maxsize=4096)
def members(labels: int) -> tuple[int, ...]:
    """The labels of a set, in rising order."""
    return tuple(at for at, bit in enumerate(bin(labels)[:1:-1]) if bit == "1")


def signs(features: Iterable[Feature], binding: Binding) -> Iterator[tuple[str, bool]]:
    """Each feature with its sign, once the variables have their values."""
    for feature in features:
        value = binding[feature.variable] if feature.variable else True
        if isinstance(value, frozenset):
            yield from ((name, name in value) for name in grouped(feature.name))
        elif isinstance(value, str):
            yield value, feature.plus
        else:
            yield feature.name, value == feature.plus


class Alphabet:
    def __init__(self, inventory: Inventory) -> None:
        self.inventory = inventory
        self.symbols = [EPSILON]
        self.labels = {EPSILON: 0}
        self.phones: dict[int, Phone] = {}
        self.segments = 0
        """Phones, but not tones or noises."""
        self.spellings = 0
        """`<o>`: it follows the phone that is so spelled."""
        self.silent = 0
        self.roles = [NO_ROLES]
        """What each label is in its syllable. A symbol has one label for each set of roles."""
        self._with_roles: dict[tuple[str, Roles], int] = {}
        self._sets: dict[str, int] = {}
        self._toned: dict[str, int] = {}
        self._plus: dict[str, int] = {}

    def add(self, symbol: str, roles: Roles = NO_ROLES) -> int:
        """The symbol's label, which is new if need be."""
        if (symbol, roles) not in self._with_roles:
            label = self._with_roles[symbol, roles] = len(self.symbols)
            if label > MAX_LABELS:
                raise FstcError(f"the grammar writes more than the limit of {MAX_LABELS:,} different phones")
            self.symbols.append(symbol)
            self.roles.append(roles)
            self.labels.setdefault(symbol, label)
            self._sets[symbol] = self._sets.get(symbol, 0) | 1 << label
            self._plus.clear()
            if is_phone(symbol) and symbol not in syntax.MARKERS:
                phone = self.phones[label] = self.inventory.phone(symbol)
                self.segments |= bool(phone.letters) << label
                if phone.tone:
                    toneless = phone.toned("").symbol
                    self._toned[toneless] = self._toned.get(toneless, 0) | 1 << label
            elif symbol.startswith("<"):
                self.spellings |= 1 << label
            elif symbol.startswith("∅"):
                self.silent |= 1 << label
        return self._with_roles[symbol, roles]

    def set_of(self, symbols: Iterable[str]) -> int:
        return sum({self._sets.get(symbol, 0) for symbol in symbols})

    def plus(self, feature: str) -> int:
        if feature not in self._plus:
            self._plus[feature] = sum(
                (phone.has(feature) or feature in self.roles[label]) << label for label, phone in self.phones.items()
            )
        return self._plus[feature]

    def matching(self, node: Node, binding: Binding) -> int:
        """The labels that a node for one symbol matches, leaving aside how they are spelled."""
        match node:
            case syntax.Symbol(text):
                edge = EDGE if text in ("#", syntax.PHRASE_EDGE) else 0
                symbols = [text] if split_stress(text)[0] else [stress + text for stress in STRESSES]
                return edge | self.set_of(symbols) | sum(self._toned.get(symbol, 0) for symbol in symbols)
            case syntax.Reference(capture):
                return self.matching(syntax.Symbol(str(binding[capture])), binding)
            case syntax.Not(inner):
                return self.segments & ~self.matching(inner, binding)
            case syntax.Choice(options):
                labels = 0
                for (option,) in options:
                    labels |= self.matching(option, binding)
                return labels
            case syntax.Segment(core, features, _, capture):
                wanted = list(signs(features, binding))
                tones = self.plus("tone") if ("tone", True) in wanted else 0
                labels = self.matching(core, binding) if core else self.segments | tones
                for name, sign in wanted:
                    labels &= self.plus(name) if sign else ~self.plus(name)
                return labels & self.matching(syntax.Reference(capture), binding) if capture in binding else labels
        raise TypeError(f"{node} is not one symbol")

    def spelled(self, node: Node, binding: Binding) -> list[tuple[int, int | None]]:
        """As `matching`, in sets that each have the spellings which must follow them, or None for any."""
        if isinstance(node, syntax.Choice):
            merged: dict[int | None, int] = {}
            for (option,) in node.options:
                for labels, spellings in self.spelled(option, binding):
                    merged[spellings] = merged.get(spellings, 0) | labels
            return [(labels, spellings) for spellings, labels in merged.items()]
        labels = self.matching(node, binding)
        if isinstance(node, syntax.Segment) and node.spellings:
            return [(labels, self.set_of(node.spellings))]
        if isinstance(node, syntax.Segment) and node.core:
            return [(labels & inner, spellings) for inner, spellings in self.spelled(node.core, binding)]
        return [(labels, None)]
