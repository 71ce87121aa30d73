"""Prepares a batch of words and phrases for each accent's machine, with that accent's exceptions."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.inputs import Inputs
from fstcompile.engine.inflections import inflected_forms
from fstcompile.engine.pronouncer import nearest_form
from fstcompile.engine.second_forms import first_forms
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
        self._forms: dict[tuple[str | None, bool], Forms] = {}

    def phones(self, accent: str | None) -> Forms:
        """The input for each row, in an accent or with no exceptions. That of a word with no form is empty."""
        keeps_seconds = not accent or self.inputs.manifest.accents[accent].second_forms
        forms = self._of_entries(accent, keeps_seconds or not self.request.lexicon.is_bundled)
        if self.request.usage is not None and self._marks is not None:
            forms = forms.between(*self._marks)
        return forms if self.request.offsets is None else forms.joined(self.request.offsets, self.inputs.labels["#"])

    @cached_property
    def _marks(self) -> list[Forms] | None:
        """For each entry, those of its marks that a rule asks for: before its form, and after it."""
        usage = self.request.usage
        if usage is None or not usage["marks"].any():
            return None
        kinds, numbers = numbered(usage["marks"].tolist())
        sides = ([kind.partition("|")[side].split() for kind in kinds] for side in (0, 2))
        return [self.inputs.relabelled(Forms.pack(side)).take(numbers) for side in sides]

    def _of_entries(self, accent: str | None, keeps_seconds: bool) -> Forms:
        """An accent changes its parent's forms, so those that have a parent in common share that work."""
        accents, entries = self.inputs.manifest.accents, self.request.entries
        key = accent if accent in accents else None, keeps_seconds
        if key in self._forms:
            return self._forms[key]
        if accent in accents:
            forms = self._of_entries(accents[accent].parent, keeps_seconds)
            forms = self._with_exceptions(forms, accent) if accents[accent].words else forms
        elif keeps_seconds:
            forms = self.inputs.spelled(entries.words, entries.forms)
        else:
            firsts = first_forms(entries.words, entries.forms, self.request.lexicon, self.inputs.inventory)
            unchosen = {at: form for at, form in firsts.items() if self._source(at) == Source.LEXICON}
            forms = self._replaced(self._of_entries(None, True), unchosen)
        self._forms[key] = forms
        return forms

    def _with_exceptions(self, forms: Forms, accent: str) -> Forms:
        manifest, entries = self.inputs.manifest, self.request.entries
        own = manifest.accents[accent].words
        words = self._folded = self._folded or list(map(folded, entries.words))
        built = inflected_forms(words, entries.forms, own, self.request.lexicon, self.inputs.inventory)
        listed = manifest.exceptions(accent) if built else {}
        new = {at: form for at, form in built.items() if words[at] not in listed}
        new |= {at: own[word].split() for at, word in enumerate(words) if word in own}
        return self._replaced(forms, {at: form for at, form in new.items() if self._takes(at, form)})

    def _replaced(self, forms: Forms, new: Mapping[int, Sequence[str]]) -> Forms:
        if not new:
            return forms
        words, order = self.request.entries.words, np.arange(len(forms))
        order[list(new)] = len(forms) + np.arange(len(new))
        spelled = self.inputs.spelled([words[at] for at in new], Forms.pack(list(new.values())))
        return Forms.concatenate([forms, spelled]).take(order)

    def _source(self, entry: int) -> int:
        return Source.LEXICON if self.request.usage is None else int(self.request.usage["source"][entry])

    def _takes(self, entry: int, exception: Sequence[str]) -> bool:
        """Phones that a writer gave stay, and of a homograph's readings only the most like the exception changes."""
        request, source = self.request, self._source(entry)
        if source != Source.HOMOGRAPH:
            return source != Source.GIVEN
        readings = request.readings[folded(request.entries.words[entry])]
        return readings[nearest_form(exception, readings)] == request.entries.forms[entry]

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
        apart = np.bincount(owners_of(request.bounds)[self._apart(accent)], minlength=len(request))
        return np.flatnonzero(apart == 0 if info.reads == "letters" else apart)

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
