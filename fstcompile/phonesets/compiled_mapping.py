"""The one way into a phone set: a mapping's grammar, compiled and cached like any other, and then the set's names."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from fstcompile.compiler.cached import YamlSource
from fstcompile.compiler.compiled import Compiled
from fstcompile.errors import FstcError, Place, located
from fstcompile.io import cache
from fstcompile.io.files import GRAMMARS, read_text
from fstcompile.phones.customary import CUSTOMARY
from fstcompile.phones.forms import EPSILON, Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import NOISES, Phone, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.mapping_rules import SLASH, MappingRules
from fstcompile.phonesets.phone_sets import PhoneSet

_LEFT_OUT = "(left out)"
_COMMENT = """\
How phones are written in another phone set, in IPA. Edit it as any grammar.
A variant is left out if it keeps a phone that the set lacks."""


class Mapping:
    """Maps the phones of `source`, and those among `symbols`, into the names of `target`.

    Give it all the symbols of a grammar or a lexicon, and not those of some words, so that it is compiled only once.
    """

    def __init__(self, source: Inventory, target: PhoneSet, symbols: Iterable[str] = ()) -> None:
        self.source, self.target = source, target
        further = sorted({source.phone(symbol).symbol for symbol in symbols if is_phone(symbol)} - set(NOISES))

        def make() -> tuple[object, dict[str, np.ndarray]]:
            from fstcompile.grammar.writer import grammar_text

            rules = MappingRules(target.phone_map(source), target, further)
            fields = rules.fields()
            return (grammar_text(fields, _COMMENT), bool(fields["rules"]), rules.images, sorted(rules.lacking)), {}

        # To choose every substitute takes longer than a small job does.
        about = repr((source.fields(), further, vars(target) | {"name": "", "inventory": target.inventory.fields()}))
        tables = (path.read_bytes() for path in (CUSTOMARY, GRAMMARS / "metrics/default.yaml"))
        key = cache.digest(cache.code_digest("phones", "phonesets"), about, *tables)
        self.text, has_rules, self.images, self._lacking = cache.made(key, make).value
        self.grammar = Compiled.of_text(self.text) if has_rules and not target.grammar else None
        """None if every phone stays as it is."""
        if target.grammar:
            self._take_grammar(Path(target.grammar))
        self.sounds: dict[str, Phone] = {}
        """The phone that each name stands for. Of two vowels with one name, it is the reduced one if unstressed."""
        written = dict.fromkeys(chain(target.inventory.with_stress(), *self.images.values(), NOISES))
        sounds = (sound if target.stressed else sound.stressed("") for sound in map(self._sound, written) if sound)
        for sound in sorted(sounds, key=lambda phone: phone.has("reduced") == bool(phone.stress)):
            self.sounds.setdefault(target.written(sound.symbol), sound)
        self.symbols = [EPSILON, *sorted(self.sounds)]

    def _take_grammar(self, path: Path) -> None:
        """Use the user's grammar. A phone that it leaves as it is, and that the target lacks, cannot be written."""
        self.text, self.grammar = read_text(path), Compiled(YamlSource(path))
        symbols = list(dict.fromkeys([*self.images, *self._lacking]))
        # With nothing before it, a phone would meet the rules for the start of a word.
        alone = Forms.pack([[NOISES[0], symbol] for symbol in self.taken_as(symbols)])
        with located(Place(str(path))):
            images = {s: list(form[1:]) for s, form in zip(symbols, self.grammar.rewrite(alone), strict=True)}
            unchanged = [s for s, own in images.items() if _bare(own) == _bare(self.taken_as([s]))]
            left_out = {s for s in unchanged if not self._has(s) and self.target.reach is not None}
            self.images = {symbol: own for symbol, own in images.items() if symbol not in left_out}
            self._lacking = [symbol for symbol in symbols if symbol in left_out or symbol not in unchanged]
            self._check(chain(*self.images.values()))

    def _has(self, symbol: str) -> bool:
        return symbol.replace(SLASH, "/") in self.target.inventory

    def _check(self, written: Iterable[str]) -> None:
        for symbol in written:
            if is_phone(symbol) and not self._has(symbol):
                cause = f"this gives {split_stress(symbol)[1]!r}, for which {self.target.name} has no symbol"
                raise FstcError(cause, Place(self.target.grammar))

    def _sound(self, symbol: str) -> Phone | None:
        return (self.source if self.target.inventory.open else self.target.inventory).find(symbol.replace(SLASH, "/"))

    def changes(self, met: Container[str]) -> dict[str, str]:
        """Each phone of those `met` that the target lacks, with what is written for it."""
        return {
            split_stress(symbol)[1]: " ".join(map(self.target.written, self.images.get(symbol, [_LEFT_OUT]))) or "∅"
            for symbol in reversed(self._lacking)
            if symbol in met
        }

    def taken_as(self, symbols: Sequence[str]) -> list[str]:
        """The symbols as the grammar takes them: a stress mark that has no vowel to stand on goes."""
        phones = zip(symbols, map(self.source.find, symbols), strict=True)
        return [(split_stress(s)[1] if p and not p.syllabic else s).replace("/", SLASH) for s, p in phones]

    def name_labels(self, symbols: Sequence[str]) -> np.ndarray:
        """The label of the name for each symbol that the grammar writes. That of a boundary or a spelling is 0."""
        labels = {name: label for label, name in enumerate(self.symbols)}
        return np.array([labels.get(self.target.written(p.symbol), 0) if p else 0 for p in map(self._sound, symbols)])

    def __call__(self, forms: Forms, held: Sequence[str] = ()) -> Forms:
        """The forms in the target's names, without boundaries. One with an unwritable phone comes out empty.

        The unwritable phones that are `held` stay instead, with the labels that follow those of the names.
        """
        forms = forms.emptied([s for s in self.unwritable if split_stress(s)[1] not in held])
        forms = replace(forms, symbols=self.taken_as(forms.symbols))
        if self.grammar:
            forms = self.grammar.rewrite(forms)
        if self.target.grammar:
            self._check(s for s in forms.used_symbols().values() if split_stress(s)[1] not in held)
        labels = self.name_labels(forms.symbols)
        for label, phone in enumerate(held, len(self.symbols)):
            labels[np.array(_bare(forms.symbols)) == phone] = label
        return forms.relabelled([*self.symbols, *held_names(held)] if held else self.symbols, labels)

    @property
    def unwritable(self) -> list[str]:
        return [symbol for symbol in self._lacking if symbol not in self.images]


def held_names(phones: Iterable[str]) -> list[str]:
    """With a space, so that no symbol can be the same."""
    return [f"held {phone}" for phone in phones]


def _bare(symbols: Iterable[str]) -> list[str]:
    return [split_stress(symbol)[1] for symbol in symbols]
