"""What a dictionary is read into: a grammar's phones, with all that shows how they are used."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fstcompile.io import cache
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.text.languages import language_folder

if TYPE_CHECKING:
    from fstcompile.recipes.build import Coder


def has_stress(symbols: Iterable[str]) -> bool:
    return any(split_stress(symbol)[0] for symbol in symbols)


@dataclass(frozen=True)
class Target:
    """With only an inventory there is no grammar, and the symbols are read as their sounds."""

    own: Inventory
    is_grammar: bool = False
    language: str = ""
    known: str = ""
    """Names the lexicon that shows what symbols stand for, and which version of it. Empty if there is none."""
    load: Callable[..., Lexicon] | None = None
    """Loads that lexicon when given nothing, and any other by its name."""
    recipe: Path | None = None
    """If the grammar's lexicon is coded by one, a dictionary is read into the recipe's source and coded likewise."""
    takes_any: bool = False
    """Whether the phones do not matter, as to a grammar that reads letters."""

    @cached_property
    def _source(self) -> Inventory:
        """That of the recipe's grammar: the phones that are coded, and the symbols that they become."""
        from fstcompile.recipes.recipe import coding_grammar, read_recipe

        assert self.recipe
        return coding_grammar(self.recipe, read_recipe(self.recipe).grammar).inventory

    @cached_property
    def cutting(self) -> Inventory:
        """Has every phone and symbol that the dictionary may be meant to have."""
        return self._source.joined(self.own) if self.recipe else self.own

    @cached_property
    def inventory(self) -> Inventory:
        if self.takes_any or not self.is_grammar:
            return self.own if self.own.open else self.own.changed(open=True)
        return self.own

    def for_sounds(self, sounds: Collection[str]) -> "Target":
        """A dictionary that has the grammar's declared symbols is coded already."""
        if not self.recipe:
            return self
        if any(split_stress(sound)[1] in self.own.symbols for sound in sounds):
            return replace(self, recipe=None, known="")
        source = self._source
        own = source.changed(phones=[phone for phone in source.phones if phone not in source.symbols], symbols={})
        # A consonant that the source lacks may have a symbol, as x has LOCH.
        likes = {name: like for name, like in source.symbols.items() if like in sounds and not own.phone(like).syllabic}
        likes = {name: like for name, like in likes.items() if like not in own and not own.reading(like)}
        return replace(
            self, own=own.changed(symbols=likes, allophones=own.allophones | {v: k for k, v in likes.items()})
        )

    def reference(self) -> Lexicon | None:
        return self.load() if self.known and self.load else None

    def wants_stress(self, notation: str) -> bool:
        """Whether the known lexicon has stress. With none to go by, only ARPAbet is taken to have left it out."""
        if not self.is_grammar or self.takes_any or not self.known:
            return self.is_grammar and not self.takes_any and notation == "arpabet"

        def make() -> tuple[bool, dict[str, np.ndarray]]:
            reference = self.reference()
            return bool(reference and has_stress(reference.forms.used_symbols().values())), {}

        return bool(cache.made(cache.digest("has stress", self.known), make).value)

    def language_folder(self) -> Path | None:
        return language_folder(self.language) if self.language else None

    def coder(self) -> "Coder":
        from fstcompile.recipes.build import Coder

        assert self.recipe and self.load
        return Coder(self.recipe, self.load)

    def version(self) -> str:
        """Differs whenever a dictionary might be read otherwise, but for the content of files."""
        return repr((self.own.fields(), self.is_grammar, self.language, self.known, self.recipe, self.takes_any))
