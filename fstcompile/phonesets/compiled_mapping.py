"""The one way into a phone set: a mapping's grammar, compiled and cached like any other, and then the set's names."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.io import cache
from fstcompile.io.files import GRAMMARS
from fstcompile.phones.customary import CUSTOMARY
from fstcompile.phones.forms import EPSILON, Forms, offsets_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import groups, keys_of
from fstcompile.phones.phone import NOISES, Phone, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.mapping_rules import SLASH, MappingRules
from fstcompile.phonesets.phone_sets import PhoneSet

_LEFT_OUT = "(left out)"
#: A batch so small may be searched without starting Numba, and the sooner if each form is searched only once.
_FEW = 2000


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
            return (fields["rules"] and grammar_text(fields), rules.images, sorted(rules.lacking)), {}

        # To choose every substitute takes longer than a small job does.
        about = repr((source.fields(), further, vars(target) | {"name": "", "inventory": target.inventory.fields()}))
        tables = (path.read_bytes() for path in (CUSTOMARY, GRAMMARS / "metrics/default.yaml"))
        key = cache.digest(cache.code_digest("phones", "phonesets"), about, *tables)
        text, self.images, self._lacking = cache.made(key, make).value
        self.grammar = Compiled.of_text(text) if text else None
        """None if every phone stays as it is."""
        self.sounds: dict[str, Phone] = {}
        """The phone that each name stands for. Of two vowels with one name, it is the reduced one if unstressed."""
        written = dict.fromkeys(chain(target.inventory.with_stress(), *self.images.values(), NOISES))
        sounds = (sound if target.stressed else sound.stressed("") for sound in map(self._sound, written) if sound)
        for sound in sorted(sounds, key=lambda phone: phone.has("reduced") == bool(phone.stress)):
            self.sounds.setdefault(target.written(sound.symbol), sound)
        self.symbols = [EPSILON, *sorted(self.sounds)]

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

    def __call__(self, forms: Forms) -> Forms:
        """The forms in the target's names, without boundaries. One with an unwritable phone comes out empty."""
        if (unwritable := np.isin(forms.symbols, [s for s in self._lacking if s not in self.images])).any():
            lengths, kept = np.diff(forms.offsets), np.diff(offsets_of(unwritable[forms.labels])[forms.offsets]) == 0
            forms = Forms(forms.symbols, forms.labels[np.repeat(kept, lengths)], offsets_of(lengths * kept))
        forms = replace(forms, symbols=self.taken_as(forms.symbols))
        if self.grammar and len(forms) < _FEW:
            firsts, group = groups(keys_of(forms))
            forms = self.grammar.rewrite(forms.take(firsts)).take(group)
        elif self.grammar:
            forms = self.grammar.rewrite(forms)
        return forms.relabelled(self.symbols, self.name_labels(forms.symbols))
