"""Keeps apart two vowels that both an accent and a phone set keep apart.

The nearest symbol to Leeds's vowel in *cat* may be that of *cot*, which has it by a better right. Such a vowel is
written as the phone that its keysymbol is declared to be like.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import STRESSES, Phone, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.runtime.search import Variants


def _key_vowels(inventory: Inventory) -> dict[str, str]:
    """Each declared vowel that can bear stress, with the phone that it is like."""
    full = (name for name in inventory.symbols if _is_full(inventory.phone(name)))
    return {name: inventory.symbols[name].replace("[", " ").split()[0] for name in full}


def _is_full(phone: Phone) -> bool:
    return phone.syllabic and not phone.has("reduced")


class Contrasts:
    """Stands between a grammar's accents, which write `symbols`, and the mapping into a phone set, which it makes."""

    def __init__(
        self, grammar: Compiled, symbols: Sequence[str], target: PhoneSet, further: Iterable[str] = ()
    ) -> None:
        """The mapping also takes the `further` phones."""
        self._grammar, self._given, self._tables = grammar, symbols, dict[str, np.ndarray]()
        self._likes = {} if target.inventory.open else _key_vowels(grammar.inventory)
        self.symbols = list(dict.fromkeys([*symbols, *(s + like for like in self._likes.values() for s in STRESSES)]))
        self.mapping = Mapping(grammar.inventory, target, [*self.symbols, *further])

    def table(self, accent: str) -> np.ndarray:
        """For each symbol that the accent writes, the label of the one to map."""
        if accent not in self._tables:
            moved = self._moved(accent) if self._likes else {}
            labels = {symbol: label for label, symbol in enumerate(self.symbols)}
            own = (stress + moved.get(bare, bare) for stress, bare in map(split_stress, self._given))
            self._tables[accent] = np.array([labels[symbol] for symbol in own], np.int32)
        return self._tables[accent]

    def forms(self, found: Variants, accents: Sequence[str]) -> Forms:
        """Those to map for a batch, which has the same number of lists for each accent."""
        forms = found.forms
        if not self._likes:
            return forms
        rows = np.repeat(found.owners() // (len(found) // len(accents)), np.diff(forms.offsets))
        return Forms(self.symbols, np.array(list(map(self.table, accents)))[rows, forms.labels], forms.offsets)

    def _moved(self, accent: str) -> dict[str, str]:
        """The accent's vowels that must not take their nearest symbol, each with the phone to write instead."""
        frames = self._realisations(accent)
        likes: dict[str, str] = {}
        for key, like in self._likes.items():  # a vowel that several keysymbols share goes by the first
            likes |= {said[key]: like for said in frames if key in said and said[key] not in likes}
        written = dict(zip(likes, self._written(list(likes)), strict=True))
        own = dict(zip(likes, self._written(list(likes.values())), strict=True))
        pairs = {pair for said in frames for pair in combinations(sorted(set(said.values())), 2)}
        moved: dict[str, str] = {}
        while clashing := {
            vowel
            for a, b in pairs
            if written[a] == written[b] and own[a] != own[b]
            for vowel in (a, b)
            if own[vowel] and written[vowel] != own[vowel] and not self.mapping.target.means(vowel)
        }:
            moved |= {vowel: likes[vowel] for vowel in clashing}
            written |= {vowel: own[vowel] for vowel in clashing}
        return moved

    def _realisations(self, accent: str) -> list[dict[str, str]]:
        """The vowel that the accent has for each keysymbol: before a voiceless stop, a voiced one, and nothing."""
        inventory = self._grammar.inventory
        stops = [phone for phone in map(inventory.phone, inventory.phones) if phone.has("plosive")]
        endings = [[stop.symbol for stop in stops if stop.has("voice") == voiced][:1] for voiced in (False, True)]
        frames = []
        for ending in (*endings, []):
            forms = self._grammar.rewrite(
                Forms.pack([[*endings[0], "ˈ" + key, *ending] for key in self._likes]), accent
            )
            vowels = ([s for s in form if is_phone(s) and _is_full(inventory.phone(s))] for form in forms)
            frames.append(
                {k: split_stress(own[0])[1] for k, own in zip(self._likes, vowels, strict=True) if len(own) == 1}
            )
        return frames

    def _written(self, vowels: list[str]) -> list[str]:
        return self.mapping(Forms.pack([["ˈ" + vowel] for vowel in vowels])).texts()
