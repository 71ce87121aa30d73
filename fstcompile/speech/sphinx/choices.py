"""The forms among which the aligner chooses for each word."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar
from fstcompile.grouping import by_key
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import load_phone_set
from fstcompile.phonesets.tracing import Tracing
from fstcompile.runtime.search import Variants
from fstcompile.speech.model import mapping_into, segments
from fstcompile.speech.sphinx.gaussians import SILENCE

_NOISES = {"sil": SILENCE, "nsn": "+NSN+", "spn": "+SPN+"}


class Choice(NamedTuple):
    phones: tuple[str, ...]
    canonical: tuple[str, ...]
    cost: float
    units: tuple[str, ...]
    """The acoustic model's phones."""
    steps: tuple[int, ...] = ()
    """How many of the units the first 0, 1, 2... phones make. A phone may add none, as the second of `ə ɐ` does."""


def sphinx_mapping(inventory: Inventory, symbols: Iterable[str]) -> Mapping:
    """The mapping of `fstc export --format sphinx`."""
    return mapping_into(load_phone_set("pocketsphinx"), inventory, symbols)


def word_choices(
    words: Iterable[str], lexicon: Lexicon, grammar: Grammar | None = None, accents: Accents = (), n: int = 1
) -> dict[str, list[Choice]]:
    """The canonical forms of those words that the lexicon has, and the `n` cheapest variants of each in each accent.

    Of forms that sound the same to the acoustic model only the cheapest is kept, since no recording could decide.
    """
    entries = [(word, entry) for word in dict.fromkeys(words) for entry in lexicon.find(word)]
    used = lexicon.take([entry for _, entry in entries])
    batches, rows, costs = [used.forms], list(range(len(used))), [0.0] * len(used)
    symbols = lexicon.forms.symbols
    if grammar and len(used):
        expansion = grammar.expand(None, used, accents)
        tracing = Tracing(expansion.grammar, load_phone_set("pocketsphinx").inventory)
        symbols = [*symbols, *tracing.symbols]
        for accent in expansion.accents:
            found = Variants.concatenate(list(tracing.batches(replace(expansion, accents=[accent]), n)))
            batches, rows, costs = [*batches, found.forms], rows + found.owners().tolist(), costs + found.costs.tolist()
    mapping = sphinx_mapping(grammar.inventory if grammar else lexicon.inventory, symbols)
    forms = Forms.concatenate(batches)
    phones, units = list(segments(forms, mapping.source)), mapping(forms)
    units = replace(units, symbols=[_NOISES.get(name, name) for name in units.symbols])
    cheapest: dict[tuple[str, tuple[str, ...]], Choice] = {}
    for row, form, cost, sound in zip(rows, phones, costs, units, strict=True):
        key = entries[row][0], sound
        if sound and (key not in cheapest or cost < cheapest[key].cost):
            cheapest[key] = Choice(form, phones[row], cost, sound)
    return by_key(zip((word for word, _ in cheapest), _with_steps(list(cheapest.values()), mapping), strict=True))


def _with_steps(choices: Sequence[Choice], mapping: Mapping) -> Iterable[Choice]:
    """A phone's units end where those of the form up to it do."""
    starts = Forms.pack([choice.phones[:end] for choice in choices for end in range(len(choice.phones))])
    counts = iter(np.diff(mapping(starts).offsets).tolist())
    return (c._replace(steps=(*islice(counts, len(c.phones)), len(c.units))) for c in choices)
