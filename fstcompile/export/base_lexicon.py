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
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.own_dictionary import read_own_dictionary
from fstcompile.phonesets.phone_sets import OWN_PHONES, UNMAPPED, Target, load_target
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
        lexicon, own = read_own_dictionary(grammar, lexicon, notation=notation, skip_bad=problems.skip, always=asked)
        if words is not None and grammar.manifest.letters_only and not own:
            lexicon = Lexicon.of((word, ()) for word in words)
        elif words is not None:
            whole = grammar.lexicon(lexicon, notation=notation, skip_bad=problems.skip, partial=True)
            rows, headwords = entries_of(words, whole, problems)
            lexicon = replace(whole.take(rows), words=headwords)
            if own:
                own.entries = replace(own.entries.take(rows), words=headwords)
        self.expansion = grammar.expand(None, lexicon, accents, problems=problems)
        problems.require(len(self.expansion), FstcError("the lexicon has no entries"))
        self.own = None if target else own
        """The dictionary, if its own phone set is the one to write."""
        self.words, self.entries = self.expansion.request.names, self.expansion.request.entries
        target = target or (own.phone_set if own else UNMAPPED)
        self.tracing = Tracing(self.expansion.grammar, target.inventory)
        self.mapping = Mapping(grammar.inventory, target, self.tracing.symbols)
        self.sounds = self.mapping.sounds | (self.own.sounds if self.own else {})
        self.met: set[str] = set()
        """The symbols of the variants so far."""
        forms, declared = self.entries.forms, grammar.inventory.symbols
        self.is_abstract = not self.own and any(split_stress(symbol)[1] in declared for symbol in forms.symbols)
        """Whether the lexicon is written in declared symbols, such as keysymbols, that no accent says as they are."""
        self.spoken = np.ones(len(self.words), bool)
        """False for an entry of silence or noise, which has no variants."""
        self.spoken[forms.owners(np.flatnonzero(np.isin(forms.symbols, NOISES)[forms.labels]))] = False
        if self.own and len(self.own.entries) > len(self.words):  # a grammar that reads letters has skipped some words
            self.own.entries = self.own.entries.take(np.flatnonzero(np.isin(self.own.entries.words, self.words)))
        self.entries = self.own.entries if self.own else self.entries
        forms = self.entries.forms if len(self.entries) else Forms.pack([()] * len(self.words))
        self.canonical = forms if self.own else self.mapping(forms)
        """The lexicon's forms in the phone set. They are empty for a grammar that reads letters."""
        self.priors = _priors(self.entries, len(self.words))

    def place(self, row: int) -> Place | None:
        return self.entries.place(row) if len(self.entries) else None

    def batches(self, n: int) -> Iterator[tuple[slice, Variants]]:
        """Some rows at a time, with their `n` best variants in each accent, in the phone set."""
        rows = slice(0, 0)
        for found in self.tracing.batches(self.expansion, n):
            rows = slice(rows.stop, rows.stop + len(found) // len(self.expansion.accents))
            self.met.update(found.forms.used_symbols().values())
            forms = self.mapping(found.forms)
            if self.own:
                forms = self.own.restored(forms, rows.start + found.owners() % (rows.stop - rows.start))
            yield rows, Variants(forms, found.costs, found.offsets)


def _priors(lexicon: Lexicon, count: int) -> np.ndarray:
    priors = np.ones(count) if lexicon.probabilities is None else lexicon.probabilities.astype(float).round(7)
    for entry in np.flatnonzero(~((priors > 0) & (priors <= 1)))[:1].tolist():
        cause = f"{lexicon.words[entry]}: a probability must be above 0 and at most 1, not {priors[entry]:g}"
        raise FstcError(cause, lexicon.place(entry))
    return priors
