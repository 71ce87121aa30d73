"""The lexicon that an expansion starts from, and the way from a grammar's output to the phone set to write."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError, Place, Problems
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.requests import Request
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import NOISES, split_stress
from fstcompile.phonesets.context import traced_back
from fstcompile.phonesets.own_dictionary import OwnDictionary, read_own_dictionary
from fstcompile.phonesets.phone_sets import UNMAPPED, PhoneSet, load_phone_set
from fstcompile.phonesets.restore import restored
from fstcompile.phonesets.transcriber import Transcriber

OWN_PHONES = "lexicon"
GRAMMAR_PHONES = "ipa"


@dataclass(frozen=True)
class Source:
    """Each array has a value for each row of the request."""

    expansion: Expansion
    request: Request
    transcriber: Transcriber
    canonical: Forms
    """The lexicon's forms in the phone set. They are empty for a grammar that reads letters."""
    priors: np.ndarray
    spoken: np.ndarray
    """False for an entry of silence or noise, which has no variants."""
    dictionary: OwnDictionary | None
    is_own: bool
    """Whether the phone set is the dictionary's own."""
    skipped: list[FstcError]
    met: set[str] = field(default_factory=set)
    """The symbols of the variants that have been written."""

    @property
    def is_abstract(self) -> bool:
        """Whether the lexicon is written in declared symbols, such as keysymbols, that no accent says as they are."""
        declared = self.transcriber.map.source.symbols
        return not self.is_own and any(
            split_stress(symbol)[1] in declared for symbol in self.request.entries.forms.symbols
        )

    def place(self, row: int) -> Place | None:
        return self.request.entries.place(row) if len(self.request.entries) else None

    def written(self, variants: Forms, rows: np.ndarray) -> Forms:
        """Variants of those rows in the phone set."""
        if len(self.request.entries):
            into = self.transcriber.map
            variants = traced_back(variants, rows, self.request.entries.forms, into.source, into.target)
        self.met.update(variants.used_symbols().values())
        forms = self.transcriber(variants)
        if not (self.dictionary and self.is_own):
            return forms
        return restored(forms, rows, self.canonical, self.dictionary.plain, self.dictionary.also)


def read_source(
    grammar: Grammar,
    lexicon: PathLike | Lexicon | None,
    accents: Sequence[str],
    inventory: PathLike | Inventory | PhoneSet | None,
    *,
    notation: str,
    skip_bad: bool,
) -> Source:
    asked = inventory == OWN_PHONES
    phone_set = None if inventory is None or asked else phone_set_of(inventory)
    dictionary = None
    if lexicon is not None or asked:
        lexicon, dictionary = read_own_dictionary(grammar, lexicon, notation=notation, skip_bad=skip_bad, always=asked)
    problems = Problems(skip_bad)
    expansion = grammar.expand(None, lexicon, accents, problems=problems)
    request, skipped = expansion.request, problems.skipped
    problems.require(len(request), FstcError("the lexicon has no entries"))
    entries = request.entries
    if dictionary and not phone_set:
        transcriber, canonical, entries = dictionary.transcriber, dictionary.entries.forms, dictionary.entries
    else:
        transcriber = Transcriber(grammar.inventory, phone_set or UNMAPPED)
        empty = Forms(transcriber.symbols, np.zeros(0, np.int32), np.zeros(len(request) + 1, np.int64))
        canonical = transcriber(entries.forms) if len(entries) else empty
    priors = np.ones(len(request)) if entries.probabilities is None else _priors(entries)
    spoken = np.ones(len(request), bool)
    forms = request.entries.forms
    noises = np.array([symbol in NOISES for symbol in forms.symbols])
    spoken[forms.owners(np.flatnonzero(noises[forms.labels]))] = False
    return Source(
        expansion,
        request,
        transcriber,
        canonical,
        priors,
        spoken,
        dictionary,
        bool(dictionary and not phone_set),
        skipped,
    )


def phone_set_of(inventory: PathLike | Inventory | PhoneSet) -> PhoneSet:
    return UNMAPPED if inventory == GRAMMAR_PHONES and not os.path.isfile(GRAMMAR_PHONES) else load_phone_set(inventory)


def _priors(lexicon: Lexicon) -> np.ndarray:
    assert lexicon.probabilities is not None
    priors = lexicon.probabilities.astype(float).round(7)
    for entry in np.flatnonzero(~((priors > 0) & (priors <= 1)))[:1].tolist():
        cause = f"{lexicon.words[entry]}: a probability must be above 0 and at most 1, not {priors[entry]:g}"
        raise FstcError(cause, lexicon.place(entry))
    return priors
