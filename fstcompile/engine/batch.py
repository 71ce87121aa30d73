"""Prepares a batch of words and phrases for each accent's machine, with that accent's exceptions."""

from typing import NamedTuple

import numpy as np

from fstcompile.compiler.inputs import Inputs
from fstcompile.engine.inflections import inflected_forms
from fstcompile.lexicon.entries import folded
from fstcompile.lexicon.requests import Request
from fstcompile.phones.forms import Forms


class Start(NamedTuple):
    rows: np.ndarray
    forms: Forms
    by_letters: bool


class Batch:
    """One request, prepared once for all the accents."""

    def __init__(self, inputs: Inputs, request: Request) -> None:
        self.inputs, self.request = inputs, request
        self._spelled: Forms | None = None
        self._folded: list[str] | None = None
        self._excepted: dict[str, Forms] = {}

    def phones(self, accent: str | None) -> Forms:
        """The input for each row, in an accent or with no exceptions. That of an unknown word is empty."""
        entries = self.request.entries
        if self._spelled is None:
            self._spelled = self.inputs.spelled(entries.words, entries.forms)
        accents = self.inputs.manifest.accents
        while accent and not accents[accent].words and accents[accent].parent in accents:
            accent = accents[accent].parent  # an accent with no exceptions of its own shares its parent's work
        if accent and accent not in self._excepted:
            self._excepted[accent] = self._with_exceptions(self._spelled, accent)
        forms = self._excepted[accent] if accent else self._spelled
        return forms if self.request.offsets is None else forms.joined(self.request.offsets, self.inputs.labels["#"])

    def _with_exceptions(self, forms: Forms, accent: str) -> Forms:
        inputs, entries = self.inputs, self.request.entries
        index, exceptions = inputs.exceptions(accent)
        if not index:
            return forms
        words = self._folded = self._folded or list(map(folded, entries.words))
        hits = [at for at, word in enumerate(words) if word in index]
        order = np.arange(len(forms))
        order[hits] = [len(forms) + index[words[at]] for at in hits]
        parts = [forms, exceptions]
        own = inputs.manifest.exceptions(accent)
        if built := inflected_forms(words, entries.forms, own, self.request.lexicon, inputs.inventory):
            order[list(built)] = len(forms) + len(exceptions) + np.arange(len(built))
            parts.append(inputs.spelled([words[at] for at in built], Forms.pack(list(built.values()))))
        return Forms.concatenate(parts).take(order) if hits or built else forms

    def starts(self, accent: str) -> list[Start]:
        """What the accent's machines start from: the rows that are read by their letters, and then the others."""
        names = self.request.names
        every = self.inputs.manifest.accents[accent].reads == "letters"
        rows = np.arange(len(names)) if every else np.array(self.request.unknown(), np.int64)
        starts = []
        if len(rows):
            forms = self.inputs.all_letters(names if every else [names[row] for row in rows], accent)
            if len(readable := np.flatnonzero(np.diff(forms.offsets))) < len(rows):
                rows, forms = rows[readable], forms.take(readable)
            starts += [Start(rows, forms, True)] * bool(len(rows))
        if not starts or len(rows) < len(names):
            others, forms = np.delete(np.arange(len(names)), rows), self.phones(accent)
            starts.append(Start(others, forms.take(others) if starts else forms, False))
        return starts
