"""A trained letter-to-sound model, which guesses the forms of words. Guessing never needs pynini."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, shortened
from fstcompile.g2p.letters import END, START, decomposed, stand_in
from fstcompile.g2p.search import Trie, cheapest_forms
from fstcompile.g2p.stress import progress_of
from fstcompile.kernels import on_threads, spans
from fstcompile.lexicon.entries import MAX_WORD_LENGTH
from fstcompile.phones.forms import Forms, offsets_of, owners_of
from fstcompile.runtime.machine import COST_UNIT
from fstcompile.runtime.search import MAX_VARIANTS, MAX_WORK_ROOM, Variants

_WORDS_AT_ONCE = 1000


@dataclass(frozen=True, repr=False, eq=False)
class Model:
    """A weighted transducer from letters to phones, kept as n-grams of pairs: a letter, and the phones that it has."""

    letters: Sequence[str]
    phones: Forms
    """Those of each pair."""
    trie: Trie
    order: int
    stress_costs: tuple[int, int]
    """For no primary stress, and for each after the first, in the runtime's cost units."""
    entries: int
    """How many it was trained on."""
    unaligned: Sequence[int]
    """The entries that it was given and could not be trained on, by index."""

    def __repr__(self) -> str:
        return f"<Model of {self.entries:,} entries: {len(self.trie.cost) - 1:,} n-grams>"

    def guess(self, words: Sequence[str], n: int = 1) -> Variants:
        """The `n` cheapest distinct forms of each word, cheapest first. A word that cannot be read has none."""
        if isinstance(words, str):
            raise FstcError(f"give a list of words, such as [{shortened(words)!r}]")
        if not 1 <= n <= MAX_VARIANTS:
            raise FstcError(f"n must be from 1 to the limit of {MAX_VARIANTS:,}, not {n}")
        spelled = [[START, *self._labels_of(word), END] for word in words]
        phones = self.phones

        def search(span: tuple[int, int]) -> Variants:
            batch = spelled[slice(*span)]
            letters = np.array([label for word in batch for label in word], np.int64)
            pairs, lengths, costs, counts = cheapest_forms(
                self.trie, self.order, phones.labels, phones.offsets, self._progress, *self.stress_costs,
                letters, offsets_of(list(map(len, batch))), n, MAX_WORK_ROOM,
            )  # fmt: skip
            if len(counts) < len(batch):
                cause = f"the search for {shortened(words[span[0] + len(counts)])!r} passes the limit"
                raise FstcError(f"{cause} of {MAX_WORK_ROOM:,} states; ask for fewer variants")
            forms = Forms((), np.array(pairs, np.int32), offsets_of(lengths)).replaced(phones)
            return Variants(forms, np.array(costs) / COST_UNIT, offsets_of(counts))

        return Variants.concatenate(list(on_threads(search, spans(len(words), _WORDS_AT_ONCE))))

    def why_unreadable(self, word: str) -> FstcError:
        """The error for a word that `guess` gives no form."""
        unknown = [c for c in unicodedata.normalize("NFC", decomposed(word)) if stand_in(c, self._labels) is None]
        if len(word) > MAX_WORD_LENGTH:
            cause = f"it is longer than the limit of {MAX_WORD_LENGTH:,} characters"
        elif unknown:
            cause = f"no word that the model was trained on has {unknown[0]!r} (U+{ord(unknown[0]):04X})"
        else:
            cause = "it has no letter that is ever pronounced"
        return FstcError(f"cannot guess {shortened(word)!r}: {cause}")

    def to_arrays(self) -> tuple[Any, dict[str, np.ndarray]]:
        """A JSON value and arrays, as the cache keeps them."""
        about = {"letters": list(self.letters), "symbols": list(self.phones.symbols), "order": self.order}
        about |= {"stress": list(self.stress_costs), "entries": self.entries, "unaligned": list(self.unaligned)}
        return about, {"phones": self.phones.labels, "phone_offsets": self.phones.offsets, **self.trie._asdict()}

    @staticmethod
    def from_arrays(about: Any, arrays: Mapping[str, np.ndarray]) -> "Model":
        phones = Forms(about["symbols"], arrays["phones"], arrays["phone_offsets"])
        trie, (none, further) = Trie(*(arrays[name] for name in Trie._fields)), about["stress"]
        return Model(
            about["letters"], phones, trie, about["order"], (none, further), about["entries"], about["unaligned"]
        )

    @cached_property
    def _labels(self) -> dict[str, int]:
        return {letter: label for label, letter in enumerate(self.letters)}

    @cached_property
    def _progress(self) -> np.ndarray:
        """How far each pair brings a form."""
        progress = np.zeros(len(self.phones), np.int64)
        np.maximum.at(progress, owners_of(self.phones.offsets), progress_of(self.phones.symbols)[self.phones.labels])
        return progress

    def _labels_of(self, word: str) -> list[int]:
        """Empty for a word that cannot be read."""
        if len(word) > MAX_WORD_LENGTH:
            return []
        letters, labels = decomposed(word), self._labels
        if not all(map(labels.__contains__, letters)):
            pieces = [stand_in(character, labels) for character in unicodedata.normalize("NFC", letters)]
            letters = "" if None in pieces else "".join(filter(None, pieces))
        return [labels[letter] for letter in letters]
