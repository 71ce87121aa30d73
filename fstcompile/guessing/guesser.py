"""Guesses a word from the words that it is built on if that is nearly sure, and else by a model, with their help.

1. The word is cut into known words and affixes, as zebra + 's. If the lexicon's other words show that such an affix
   does the same to the phones nine times in ten, that is the guess.
2. With a bundled lexicon, the affixes that the language lists are tried.
3. Otherwise a letter-to-sound model proposes forms, and one that agrees with a likely cut is favoured.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.g2p.model import Model
from fstcompile.guessing.affixes import Affixes
from fstcompile.guessing.analogies import Analogies, Stresses, learn_analogies
from fstcompile.io import cache
from fstcompile.io.array_files import Stored
from fstcompile.io.files import PathLike
from fstcompile.io.shards import Shards, sharded
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.runtime.search import Variant

Phones = tuple[str, ...]

#: An analogy with this chance stands, whatever the model says.
SURE = 0.9
#: A less sure one takes this times its chance off the cost of any of the model's best forms that has its phones.
TRUST = 5
_CANDIDATES = 8
#: A stem may lose one of the commonest last letters of the lexicon's words.
_DROPPED_LETTERS = 6
_NO_STRESS = str.maketrans("", "", "ˈˌ")


class Guesser:
    """What is learned from a lexicon is cached under the lexicon's content."""

    def __init__(
        self,
        lexicon: Lexicon,
        model: PathLike | None,
        inventory: Inventory,
        language: Path | None = None,
        stems: Lexicon | None = None,
    ) -> None:
        """A `model` that is given makes every guess. Its symbols are read as those of `inventory`.

        The affixes of `language` must be in the lexicon's phones. The words of `stems` go before the lexicon's as
        parts of others, where they are in its phones, but nothing is learned from them.
        """
        self._affixes = Affixes(language, lexicon)
        self.lexicon, self.inventory, self.given = lexicon, inventory, model
        symbols = lexicon.forms.symbols
        weakened = list(map(_weakened, symbols))
        self._symbols = list(dict.fromkeys([*symbols, *weakened, *map(_main_only, weakened)]))
        labels = {symbol: label for label, symbol in enumerate(self._symbols)}
        self._labels, self._sources = labels, [lexicon] if stems is None else [stems, lexicon]
        tables = ({labels[s]: labels[change(s)] for s in self._symbols} for change in (_weakened, _main_only))
        self._stresses = Stresses(*tables)

    def guess(self, words: Sequence[str]) -> list[Phones | FstcError]:
        """The form of each word, or why it has none."""
        if self.given:
            found = zip(words, self._model.guess(words).best().texts(), strict=True)
            return [self.inventory.split(form) if form else self._model.why_unreadable(word) for word, form in found]
        spelled = [self._affixes.respelled(folded(word)) for word in words]
        analogies = list(map(self._built, spelled))
        forms: list[Phones | FstcError] = list(map(self._without_model, spelled, analogies))
        doubtful = [at for at, form in enumerate(forms) if not form]
        candidates = self._model.guess([spelled[at] for at in doubtful], _CANDIDATES) if doubtful else ()
        for at, variants in zip(doubtful, candidates, strict=True):
            forms[at] = _likeliest(variants, analogies[at]) or self._model.why_unreadable(words[at])
        return forms

    def prepare(self) -> None:
        """Load or learn all that a guess may need."""
        self._learned_affixes[1].parse_all()
        self._built(self.lexicon.words[0])
        self._model.guess(self.lexicon.words[:1])

    def _without_model(self, word: str, analogies: list[tuple[float, Phones]]) -> Phones:
        if entries := self.lexicon.find(word):  # now that it is spelled as the lexicon does
            return self.lexicon.forms[entries[0]]
        return analogies[0][1] if analogies and analogies[0][0] >= SURE else self._affixes.built(word)

    def _built(self, word: str) -> list[tuple[float, Phones]]:
        """The forms that known words suggest, with their chances, the likeliest first."""
        found = self._analogies.of(word)
        return [(chance, tuple(self._symbols[ord(phone)] for phone in form)) for chance, form in found]

    @cached_property
    def _analogies(self) -> Analogies:
        @lru_cache(maxsize=1 << 16)
        def form_of(word: str) -> str | None:
            for source in self._sources:
                form = source.forms[entries[0]] if (entries := source.find(word)) else ()
                if form and all(map(self._labels.__contains__, form)):
                    return "".join([chr(self._labels[symbol]) for symbol in form])
            return None

        dropped, counts = self._learned_affixes
        return Analogies(form_of, self._stresses, counts, dropped)

    @cached_property
    def _learned_affixes(self) -> tuple[str, Shards]:
        def learn() -> tuple[str, dict[str, np.ndarray]]:
            texts = ("".join(map(chr, labels)) for labels in np.split(forms.labels, forms.offsets[1:-1]))
            first = dict(
                reversed([pair for pair in zip(map(folded, self.lexicon.words), texts, strict=True) if all(pair)])
            )
            endings = Counter(word[-1] for word in first).most_common(_DROPPED_LETTERS)
            dropped = "".join(letter for letter, _ in endings)
            return dropped, sharded(learn_analogies(first, self._stresses, dropped))

        forms = self.lexicon.forms
        dropped, arrays, *_ = self._learned("affixes", learn)
        return dropped, Shards(**arrays)

    @cached_property
    def _model(self) -> Model:
        def learn() -> tuple[object, dict[str, np.ndarray]]:
            from fstcompile.g2p.training import train

            return train(self.lexicon.words, self.lexicon.forms).to_arrays()

        if self.given:
            from fstcompile.g2p.archive import read_model

            return read_model(self.given)
        return Model.from_arrays(*self._learned("model", learn)[:2])

    def _learned(self, kind: str, learn: Callable[[], Stored]) -> cache.Made:
        key = cache.digest(kind, self.lexicon.content, cache.code_digest("g2p", "guessing"))
        return cache.made(key, learn, f"learning from {self.lexicon.source} how to guess unknown words")


def _likeliest(variants: list[Variant], analogies: list[tuple[float, Phones]]) -> Phones:
    if not variants:
        return ()
    chances = {" ".join(form).translate(_NO_STRESS): chance for chance, form in reversed(analogies)}
    best = min(variants, key=lambda v: v.cost - TRUST * chances.get(v.phones.translate(_NO_STRESS), 0))
    return tuple(best.phones.split())


def _weakened(symbol: str) -> str:
    return "ˌ" + symbol[1:] if symbol.startswith("ˈ") else symbol


def _main_only(symbol: str) -> str:
    return symbol if symbol.startswith("ˈ") else split_stress(symbol)[1]
