"""Makes an accent's transducer read the phone set that it writes."""

from collections.abc import Iterator, Sequence

import numpy as np

from fstcompile.engine.grammar import Grammar
from fstcompile.export.builder import Builder, composed
from fstcompile.export.output_side import WORD_BOUNDARY, OutputSide
from fstcompile.phones.forms import Forms
from fstcompile.phones.phone import Phone, split_stress
from fstcompile.phones.phone_map import PhoneMap
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.runtime.arcs import Arcs

#: Where a word has got to, while its stress is guessed.
_NO_VOWEL_YET, _BEFORE_FULL, _AFTER_FULL, _AFTER_WEAK = range(4)


def keysymbols(grammar: Grammar, target: PhoneSet) -> list[str]:
    """The grammar's own symbols that the set's phones would have to be read as. Only a word says which one is right."""
    own = set(grammar.inventory.symbols).difference(target.inventory.symbols)
    into = PhoneMap(target.inventory, grammar.inventory)
    return [symbol for phone in target.inventory.phones for symbol in into.image(phone).phones if symbol in own]


class BothSides:
    """A grammar's accents over the labels of `symbols`, with `#` between words. They read no silence or noise."""

    def __init__(self, grammar: Grammar, target: PhoneSet) -> None:
        self._target = target
        self._into = PhoneMap(target.inventory if target.inventory.phones else grammar.inventory, grammar.inventory)
        sounds = Mapping(grammar.inventory, target, grammar.manifest.symbols).sounds
        self.phones = {name: phone for name, phone in sounds.items() if phone.letters or phone.pitch}
        steps = list(self._stated_stress() if target.stressed else self._guessed_stress())
        self.grammar, forms, refused = grammar.admit(Forms.pack([self._reading(step[2]) for step in steps]))
        self.output = OutputSide(self.grammar, target, keeps_words=True)
        self.symbols = self.output.symbols
        labels, readings = {name: label for label, name in enumerate(self.symbols)}, self.grammar.inputs.labels
        ends = [_NO_VOWEL_YET, _AFTER_FULL, _AFTER_WEAK]
        reader = Builder(4, ends)
        for state in ends:
            reader.path(state, [labels[WORD_BOUNDARY]], [readings[WORD_BOUNDARY]], _NO_VOWEL_YET)
        self._unchanged = np.full(len(self.symbols), -1)
        """For each name, the one that is written for it when the accent changes nothing."""
        for at, ((source, name, _, following), form, back) in enumerate(
            zip(steps, forms, self.output.mapping(forms), strict=True)
        ):
            if at not in refused:
                reader.path(source, [labels[name]], [readings[phone] for phone in form], following)
                self._unchanged[labels[name]] = labels[back[0]] if len(back) == len(form) == 1 else -1
        self._reader = reader.arcs()

    def arcs(self, accent: str) -> Arcs:
        """A name that the grammar reads as another's phone, as `tʰ` for t, stays wherever the accent keeps that."""
        arcs = composed([self._reader, *self.output.cascade(accent, [Arcs.of(self.grammar.fst(accent))])])
        return arcs._replace(olabel=np.where(arcs.olabel == self._unchanged[arcs.ilabel], arcs.ilabel, arcs.olabel))

    def _reading(self, symbol: str) -> Sequence[str]:
        inventory = self._into.target
        return (symbol not in inventory and inventory.reading(symbol)) or self._into.image(symbol).phones

    def _stated_stress(self) -> Iterator[tuple[int, str, str, int]]:
        """Each step is a state, a name, the phone that it is there, and the next state."""
        return ((_NO_VOWEL_YET, name, phone.symbol, _NO_VOWEL_YET) for name, phone in self.phones.items())

    def _guessed_stress(self) -> Iterator[tuple[int, str, str, int]]:
        """A word's stress is on its first vowel that cannot be weak, or else on the first that can be strong."""
        for name, phone in self.phones.items():
            strong = self._strong(name, phone)
            if not strong:
                yield from ((state, name, phone.symbol, state) for state in range(4))
            elif strong == phone.symbol:
                yield from ((state, name, "ˈ" + strong, _AFTER_FULL) for state in (_NO_VOWEL_YET, _BEFORE_FULL))
                yield _AFTER_FULL, name, strong, _AFTER_FULL
            else:
                yield _NO_VOWEL_YET, name, "ˈ" + strong, _AFTER_WEAK
                yield _NO_VOWEL_YET, name, phone.symbol, _BEFORE_FULL
                yield from ((state, name, phone.symbol, state) for state in (_BEFORE_FULL, _AFTER_FULL, _AFTER_WEAK))

    def _strong(self, name: str, phone: Phone) -> str:
        """The vowel that a name is under stress: ʌ for AH, which is otherwise ə. Nothing, if it bears none."""
        target = self._target
        others = (target.inventory.phone(own) for own in target.inventory.phones if target.written(own) == name)
        full = (own for own in (phone, *others) if own.syllabic and not own.has("reduced"))
        return next((split_stress(own.symbol)[1] for own in full), "")
