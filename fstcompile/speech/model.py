"""What `align`, `recognise` and `grade` ask of an acoustic model."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError, Place
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.observed.recordings import Recording
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import NOISES
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.speech.aligned import Alignment

NO_WORDS = "no words were recognised"


class Script(NamedTuple):
    recording: Recording
    words: list[str]
    """Those of its text. With none, the model recognises them first."""


class Candidates(NamedTuple):
    """Where the forms that a word may take come from."""

    lexicon: Lexicon
    grammar: Grammar | None = None
    accents: Accents = ()
    n: int = 1
    """How many variants of a form to try in each accent, for a model that does not try them all."""


class Task(NamedTuple):
    """Some recordings to decode, once with each dictionary."""

    recordings: Sequence[Recording]
    dictionaries: Sequence[Lexicon]
    """As `AcousticModel.dictionary` gives them."""
    language: Path | None
    """A language model or, with None, any one word of the dictionary."""
    language_weight: float | None = None


class AcousticModel(ABC):
    scores_canonical: ClassVar[bool]
    """Whether its scores are from 0 to 1, and for the canonical phones."""
    name: str
    """What loads it again."""
    phone_set: PhoneSet
    """The phones that it tells apart. Any others are mapped into them."""
    version: str = ""
    """A digest of its weights, if they can change."""

    @abstractmethod
    def align(self, scripts: Sequence[Script], candidates: Candidates) -> Iterator[Alignment | FstcError]:
        """For each script in order, its alignment or why it has none."""

    @abstractmethod
    def decode(self, tasks: Sequence[Task]) -> Iterator[list[list[str]] | FstcError]:
        """For each recording of each task in order, the words heard with each dictionary, or why it cannot be read."""

    def dictionary(self, lexicon: Lexicon, words: Iterable[str]) -> Lexicon:
        """The entries of some words in this model's names. Of forms that then sound the same, the likeliest stays."""
        entries = [(word, entry) for word in words for entry in lexicon.find(word)]
        used = lexicon.take([entry for _, entry in entries])
        forms = mapping_into(self.phone_set, lexicon.inventory, lexicon.forms.symbols)(used.forms)
        chances = np.ones(len(used)) if used.probabilities is None else used.probabilities
        best: dict[tuple[str, str], int] = {}
        for row, ((word, _), form) in enumerate(zip(entries, forms.texts(), strict=True)):
            if form and chances[row] > chances[best.setdefault((word, form), row)]:
                best[word, form] = row
        if not best:
            raise FstcError("the lexicon has none of the words of the texts", Place(lexicon.source))
        rows = list(best.values())
        return Lexicon(lexicon.source, [word for word, _ in best], forms.take(rows), probabilities=chances[rows])


def mapping_into(target: PhoneSet, inventory: Inventory, symbols: Iterable[str]) -> Mapping:
    """A lexicon may be in the target's own phones, so those are mapped too."""
    return Mapping(inventory, target, [*target.inventory.phones, *symbols])


def is_segment(symbol: str, inventory: Inventory) -> bool:
    """False for boundaries, spellings and tones that stand alone."""
    return is_phone(symbol) and bool(inventory.phone(symbol).letters or symbol in NOISES)


def segments(forms: Forms, inventory: Inventory) -> Forms:
    kept = [is_segment(symbol, inventory) for symbol in forms.symbols]
    return forms.relabelled(forms.symbols, np.arange(len(kept)) * kept)


def all_words(lexicon: Lexicon) -> list[str]:
    """Folded, as a recogniser writes them, and sorted."""
    return sorted(set(map(folded, lexicon.words)))


def recognised(recording: Recording, words: list[str]) -> Script:
    """The script of a recording that had no text."""
    return Script(recording._replace(text=" ".join(words)), words)
