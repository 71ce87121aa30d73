"""The lexicon that an export starts from, and the way from its variants to the phone set to write."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError, Place, Problems
from fstcompile.export.word_lists import entries_of
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.phone import NOISES, split_stress
from fstcompile.phonesets.contrasts import Contrasts
from fstcompile.phonesets.own_dictionary import OwnDictionary
from fstcompile.phonesets.phone_sets import OWN_PHONES, UNMAPPED, Target, load_target
from fstcompile.phonesets.restore import Restorer
from fstcompile.phonesets.tracing import Tracing
from fstcompile.runtime.search import Variants


class BaseLexicon:
    """Each array has a value for each row, which is an entry of the lexicon that the accents can say."""

    def __init__(
        self,
        grammar: Grammar,
        lexicon: PathLike | Lexicon | None,
        accents: Sequence[str],
        inventory: Target | None,
        notation: str,
        problems: Problems,
        words: Sequence[str] | None = None,
    ) -> None:
        """With `words`, only their entries are rows. The phone set is still worked out from the whole lexicon."""
        asked = inventory == OWN_PHONES
        target = None if inventory is None or asked else load_target(inventory)
        whole = None
        if lexicon is not None or words is None or asked or not grammar.manifest.letters_only:
            partial = words is not None
            whole = grammar.lexicon(lexicon, notation=notation, skip_bad=problems.skip, partial=partial, lenient=asked)
            whole = grammar.lexicon(whole, lenient=asked)
        own = OwnDictionary(whole, grammar.inventory) if whole and whole.typed and not target else None
        self.own = own if own and (asked or own.is_own) else None
        """The dictionary, if its own phone set is the one to write."""
        if words is not None and (whole is None or (grammar.manifest.letters_only and not self.own)):
            whole = Lexicon.of((word, ()) for word in words)
        elif words is not None and whole is not None:
            rows, headwords = entries_of(words, whole, problems)
            whole = replace(whole.take(rows), words=headwords)
        self.expansion = grammar.expand(None, whole, accents, problems=problems)
        problems.require(len(self.expansion), FstcError("the lexicon has no entries"))
        self.words, self.entries = self.expansion.request.names, self.expansion.request.entries
        if self.own and whole and grammar.manifest.letters_only:  # it may have skipped some words
            self.entries = whole.take(np.flatnonzero(np.isin(whole.words, self.words)))
        target = self.own.phone_set if self.own else target or UNMAPPED
        self.tracing = Tracing(self.expansion.grammar, target.inventory)
        reads = self.own.reads if self.own else ()
        self.contrasts = Contrasts(self.expansion.grammar, self.tracing.symbols, target, reads)
        self.mapping = self.contrasts.mapping
        self.restorer = self.own and Restorer(self.own, self.mapping)
        self.sounds = self.mapping.sounds | (self.own.sounds if self.own else {})
        self.met: set[str] = set()
        """The symbols of the variants so far."""
        forms, declared = self.entries.forms, grammar.inventory.symbols
        self.is_abstract = not self.own and any(split_stress(symbol)[1] in declared for symbol in forms.symbols)
        """Whether the lexicon is written in declared symbols, such as keysymbols, that no accent says as they are."""
        self.spoken = np.ones(len(self.words), bool)
        """False for an entry of silence or noise, which has no variants."""
        self.spoken[forms.owners(np.flatnonzero(np.isin(forms.symbols, NOISES)[forms.labels]))] = False
        forms = forms if len(self.entries) else Forms.pack([()] * len(self.words))
        self.canonical = self.own.entries(self.entries) if self.own else self.mapping(forms)
        """The lexicon's forms in the phone set. They are empty for a grammar that reads letters."""
        self.priors = _priors(self.entries, len(self.words))

    def place(self, row: int) -> Place | None:
        return self.entries.place(row) if len(self.entries) else None

    def batches(self, n: int) -> Iterator[tuple[slice, Variants]]:
        """Some rows at a time, with their `n` best variants in each accent, in the phone set."""
        rows = slice(0, 0)
        for found in self.tracing.batches(self.expansion, n):
            rows = slice(rows.stop, rows.stop + len(found) // len(self.expansion.accents))
            forms = self.contrasts.forms(found, self.expansion.accents)
            self.met.update(forms.used_symbols().values())
            if self.restorer and self.entries.typed:
                originals = self.entries.typed.forms.span(rows.start, rows.stop)
                forms = self.restorer(forms, found.owners() % len(originals), originals)
            else:
                forms = self.mapping(forms)
            yield rows, Variants(forms, found.costs, found.offsets)


def _priors(lexicon: Lexicon, count: int) -> np.ndarray:
    priors = np.ones(count) if lexicon.probabilities is None else lexicon.probabilities.astype(float).round(7)
    for entry in np.flatnonzero(~((priors > 0) & (priors <= 1)))[:1].tolist():
        cause = f"{lexicon.words[entry]}: a probability must be above 0 and at most 1, not {priors[entry]:g}"
        raise FstcError(cause, lexicon.place(entry))
    return priors
