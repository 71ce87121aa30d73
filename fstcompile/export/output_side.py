"""Makes an accent's transducers write a phone set."""

from collections.abc import Sequence

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.phonesets.contrasts import Contrasts
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.phonesets.tracing import Tracing
from fstcompile.runtime.arcs import Arcs

WORD_BOUNDARY = "#"


class OutputSide:
    """Of the boundaries, only that between words is written, and only if `keeps_words`."""

    def __init__(self, grammar: Compiled, target: PhoneSet, *, keeps_words: bool = False) -> None:
        self._tracing = Tracing(grammar, target.inventory)
        self._contrasts = Contrasts(grammar, self._tracing.symbols, target)
        self.mapping = mapping = self._contrasts.mapping
        self.symbols = [*mapping.symbols, *[WORD_BOUNDARY] * keeps_words]
        self._met: set[str] = set()

        def named(symbols: Sequence[str]) -> np.ndarray:
            kept = keeps_words & (np.array(symbols) == WORD_BOUNDARY)
            return np.where(kept, len(mapping.symbols), mapping.name_labels(symbols))

        taken = mapping.taken_as(self._contrasts.symbols)
        self._labels, self._stages = named(taken), []
        if mapping.grammar:
            *earlier, last = mapping.grammar.machine().stages()
            self._labels = mapping.grammar.inputs.table(taken)
            self._stages = [*earlier, last._replace(olabel=named(mapping.grammar.manifest.symbols)[last.olabel])]

    def cascade(self, accent: str, stages: Sequence[Arcs]) -> list[Arcs]:
        """An accent's stages, and after them the mapping's, which write the labels of `symbols`."""
        *earlier, last = self._tracing.marked(stages)
        written = self._contrasts.table(accent)[self._tracing.labels[last.olabel]]
        self._met |= {self._contrasts.symbols[label] for label in np.flatnonzero(np.bincount(written)).tolist()}
        return [*earlier, last._replace(olabel=self._labels[written]), *self._stages]

    def changes(self) -> dict[str, str]:
        """Each phone of the cascades so far that the phone set lacks, with what is written for it."""
        return self.mapping.changes(self._met)
