"""The forms among which the aligner chooses for each word."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.phone_sets import load_phone_set
from fstcompile.phonesets.transcriber import Transcriber
from fstcompile.speech.model import SILENCE

_NOISES = {"sil": SILENCE, "nsn": "+NSN+", "spn": "+SPN+"}


class Choice(NamedTuple):
    phones: tuple[str, ...]
    canonical: tuple[str, ...]
    cost: float
    units: tuple[tuple[str, ...], ...]
    """The acoustic model's phones for each of `phones`."""


def word_choices(
    words: Iterable[str], lexicon: Lexicon, grammar: Grammar | None = None, accents: Accents = (), n: int = 1
) -> dict[str, list[Choice]]:
    """The canonical forms of those words that the lexicon has, and the `n` cheapest variants of each in each accent.

    Of forms that sound the same to the acoustic model only the cheapest is kept, since no recording could decide.
    """
    entries = [(word, entry) for word in dict.fromkeys(words) for entry in lexicon.find(word)]
    used = lexicon.take([entry for _, entry in entries])
    inventory = grammar.inventory if grammar else IPA
    transcriber = sphinx_transcriber(inventory)

    def segments(form: Sequence[str]) -> tuple[str, ...]:
        return tuple(symbol for symbol in form if is_phone(symbol) and not inventory.phone(symbol).has("tone"))

    canonical = list(map(segments, used.forms))
    found: dict[str, dict[tuple[str, ...], Choice]] = {}
    for entry, form, cost in _forms(used, grammar, accents, n):
        if phones := segments(form):
            choice = Choice(phones, canonical[entry], cost, tuple(_units(phone, transcriber) for phone in phones))
            own = found.setdefault(entries[entry][0], {})
            sound = sum(choice.units, ())
            if sound not in own or cost < own[sound].cost:
                own[sound] = choice
    return {word: list(own.values()) for word, own in found.items()}


def _forms(
    lexicon: Lexicon, grammar: Grammar | None, accents: Accents, n: int
) -> Iterator[tuple[int, Sequence[str], float]]:
    for entry, form in enumerate(lexicon.forms):
        yield entry, form, 0.0
    if grammar and len(lexicon):
        for accent in grammar.chosen(accents):
            for entry, variants in enumerate(grammar.pronounce_all(lexicon, accent, n)):
                yield from ((entry, variant.phones.split(), variant.cost) for variant in variants)


def sphinx_transcriber(inventory: Inventory = IPA) -> Transcriber:
    """Writes phones as `fstc export --format sphinx` does."""
    return Transcriber(inventory, load_phone_set("pocketsphinx"))


def _units(phone: str, transcriber: Transcriber) -> tuple[str, ...]:
    """A phone that the model has nothing for, such as a glottal stop, is a moment of silence."""
    if phone in _NOISES:
        return (_NOISES[phone],)
    return tuple(transcriber.symbols[label] for label in transcriber.labels(phone)) or (SILENCE,)
