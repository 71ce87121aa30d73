"""Prepares a batch of words and phrases for each accent's machine, with that accent's exceptions."""

from copy import copy
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.inputs import Inputs
from fstcompile.engine.inflections import inflected_forms
from fstcompile.engine.pronouncer import nearest_form
from fstcompile.lexicon.entries import folded
from fstcompile.lexicon.requests import Request, Source
from fstcompile.phones.forms import Forms, owners_of
from fstcompile.phones.keys import numbered


class Start(NamedTuple):
    rows: np.ndarray
    forms: Forms
    by_letters: bool


class Batch:
    """One request, prepared once for all the accents."""

    def __init__(self, inputs: Inputs, request: Request) -> None:
        self.inputs, self.request = inputs, request
        self._folded: list[str] = []
        self._forms: dict[str | None, Forms] = {}

    def phones(self, accent: str | None) -> Forms:
        """The input for each row, in an accent or with no exceptions. That of a word with no form is empty."""
        entries = self.request.entries
        if not self._forms:
            self._forms[None] = self.inputs.spelled(entries.words, entries.forms)
        accents = self.inputs.manifest.accents
        while accent and not accents[accent].words and accents[accent].parent in accents:
            accent = accents[accent].parent  # an accent with no exceptions of its own shares its parent's work
        if accent and accent not in self._forms:
            self._forms[accent] = self._with_exceptions(self._forms[None], accent)
        forms = self._forms[accent]
        if self.request.usage is not None and self._marks is not None:
            forms = forms.prefixed(self._marks)
        return forms if self.request.offsets is None else forms.joined(self.request.offsets, self.inputs.labels["#"])

    @cached_property
    def _marks(self) -> Forms | None:
        """For each entry, those of its marks that a rule asks for."""
        usage = self.request.usage
        if usage is None or not usage["marks"].any():
            return None
        kinds, numbers = numbered(usage["marks"].tolist())
        return self.inputs.relabelled(Forms.pack([kind.split() for kind in kinds])).take(numbers)

    def _with_exceptions(self, forms: Forms, accent: str) -> Forms:
        inputs, entries = self.inputs, self.request.entries
        index, exceptions = inputs.exceptions(accent)
        if not index:
            return forms
        words = self._folded = self._folded or list(map(folded, entries.words))
        own = inputs.manifest.exceptions(accent)
        hits = [at for at, word in enumerate(words) if word in index and self._takes(at, own[word])]
        built = inflected_forms(words, entries.forms, own, self.request.lexicon, inputs.inventory)
        built = {at: form for at, form in built.items() if self._takes(at, " ".join(form))}
        if not (hits or built):
            return forms
        order, parts = np.arange(len(forms)), [forms, exceptions]
        order[hits] = [len(forms) + index[words[at]] for at in hits]
        if built:
            order[list(built)] = len(forms) + len(exceptions) + np.arange(len(built))
            parts.append(inputs.spelled([words[at] for at in built], Forms.pack(list(built.values()))))
        return Forms.concatenate(parts).take(order)

    def _takes(self, entry: int, exception: str) -> bool:
        """Phones that a writer gave stay, and of a homograph's readings only the most like the exception changes."""
        request = self.request
        source = Source.LEXICON if request.usage is None else request.usage["source"][entry]
        if source != Source.HOMOGRAPH:
            return source != Source.GIVEN
        readings = request.readings[folded(request.entries.words[entry])]
        return readings[nearest_form(exception.split(), readings)] == request.entries.forms[entry]

    def phrases(self, accent: str) -> "tuple[Batch, np.ndarray]":
        """The batch with a row for each phrase, as `Request.phrases`. A word that is read by letters is one."""
        if self.request.usage is None:
            return self, np.arange(len(self.request) + 1)
        phrases, firsts = self.request.phrases(self._apart(accent))
        batch = copy(self)  # it has the same entries, so it shares the work on them
        batch.request = phrases
        return batch, firsts

    def _apart(self, accent: str) -> np.ndarray:
        """For each entry, whether the accent reads it in the other way: by letters or, if that is usual, by phones."""
        info, request = self.inputs.manifest.accents[accent], self.request
        if info.reads == "letters":
            return request.from_source(Source.GIVEN)
        return request.from_source(Source.GUESSED, Source.LETTERS) & bool(info.letters)

    def by_letters(self, accent: str) -> np.ndarray:
        """The rows that the accent reads by their letters."""
        request, info = self.request, self.inputs.manifest.accents[accent]
        if request.usage is None:
            return np.arange(len(request) if info.reads == "letters" else 0)
        apart = owners_of(request.bounds)[self._apart(accent)]
        return np.delete(np.arange(len(request)), apart) if info.reads == "letters" else np.unique(apart)

    def starts(self, accent: str) -> list[Start]:
        """What the accent's machines start from: the rows that are read by their letters, and then the others."""
        names, rows = self.request.names, self.by_letters(accent)
        if len(rows):
            forms = self.inputs.all_letters(names[:] if len(rows) == len(names) else [names[r] for r in rows], accent)
            if len(readable := np.flatnonzero(np.diff(forms.offsets))) < len(rows):
                rows, forms = rows[readable], forms.take(readable)
        if not len(rows):
            return [Start(np.arange(len(names)), self.phones(accent), False)]
        if len(rows) == len(names):
            return [Start(rows, forms, True)]
        others = np.delete(np.arange(len(names)), rows)
        return [Start(rows, forms, True), Start(others, self.phones(accent).take(others), False)]
