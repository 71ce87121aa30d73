"""Keeps apart two vowels that both an accent and a dictionary keep apart.

The nearest symbol to Leeds's vowel in *cat* may be that of *cot*, which has it by a better right. Such a vowel is
written as the phone that its keysymbol is declared to be like.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import STRESSES, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.runtime.search import Variants


def key_vowels(inventory: Inventory) -> dict[str, str]:
    """Each declared vowel that can bear stress, with the phone that it is like."""
    phones = {name: inventory.phone(name) for name in inventory.symbols}
    full = (name for name, phone in phones.items() if phone.has("vowel") and not phone.has("reduced"))
    return {name: inventory.symbols[name].replace("[", " ").split()[0] for name in full}


class Contrasts:
    """`mapping` must take the phones that the key vowels are like."""

    def __init__(self, grammar: Compiled, accents: Sequence[str], mapping: Mapping, symbols: Sequence[str]) -> None:
        self._grammar, self._mapping, self._likes = grammar, mapping, key_vowels(grammar.inventory)
        moved = [self._moved(accent) if self._likes else {} for accent in accents]
        self._symbols = list(
            dict.fromkeys([*symbols, *(s + like for own in moved for like in own.values() for s in STRESSES)])
        )
        labels = {symbol: label for label, symbol in enumerate(self._symbols)}
        parts = list(map(split_stress, symbols))
        self._tables = np.array([[labels[s + own.get(bare, bare)] for s, bare in parts] for own in moved], np.int32)
        self._moves = any(moved)

    def __call__(self, found: Variants) -> Forms:
        """The forms of a batch, which has the same number of lists for each accent."""
        forms = found.forms
        if not self._moves:
            return forms
        accents = np.repeat(found.owners() // (len(found) // len(self._tables)), np.diff(forms.offsets))
        return Forms(self._symbols, self._tables[accents, forms.labels], forms.offsets)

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
            if own[vowel] and written[vowel] != own[vowel]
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
            vowels = ([s for s in form if is_phone(s) and inventory.phone(s).syllabic] for form in forms)
            frames.append(
                {k: split_stress(own[0])[1] for k, own in zip(self._likes, vowels, strict=True) if len(own) == 1}
            )
        return frames

    def _written(self, vowels: list[str]) -> list[str]:
        return self._mapping(Forms.pack([["ˈ" + vowel] for vowel in vowels])).texts()
