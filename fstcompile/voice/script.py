"""Texts in one accent, as the words that a voice is to say."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from fstcompile.engine.grammar import Grammar
from fstcompile.engine.pronouncer import Guess
from fstcompile.errors import FstcError, shortened
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.inventory import Inventory
from fstcompile.phonesets.tracing import Tracing
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.search import search
from fstcompile.voice.sentences import COMMA, Cue
from fstcompile.voice.voice import check_length
from fstcompile.words.corpus import best_forms
from fstcompile.words.spoken import spoken_words

if TYPE_CHECKING:
    from fstcompile.voice.drawing import Drawer


class Script:
    """All the texts are read at once, so that `errors` is known before any is said.

    A tap or a glottal stop that is not among the voice's `phones` is traced back to the phone that it was made from.
    """

    def __init__(
        self,
        grammar: Grammar,
        texts: Sequence[str],
        accent: str,
        phones: Inventory,
        lexicon: PathLike | Lexicon | None = None,
        guess: Guess = True,
    ) -> None:
        self._accent, distinct = accent, list(dict.fromkeys(texts))
        self._expansion, readable, forms, unread = best_forms(grammar, distinct, lexicon, accent, guess)
        self.errors = {
            text: error or FstcError(f"{shortened(text)!r} has no words to say") for text, error in unread.items()
        }
        """Why each text that cannot be said cannot."""
        self._rows = {text: row for row, text in enumerate(readable)}
        for text, length in zip(readable, np.diff(forms.phones_only().offsets).tolist(), strict=True):
            try:
                check_length(length)
            except FstcError as error:
                self.errors[text] = error
        self.inventory = self._expansion.grammar.inventory
        self._tracing = Tracing(self._expansion.grammar, phones)
        self._marked: dict[int, Machine] = {}
        self._drawer: Drawer | None = None

    def cues(self, text: str, random: np.random.Generator | None = None) -> list[Cue]:
        """The words of one of the texts in their best forms or, with `random`, in forms drawn by their probability."""
        if text in self.errors:
            raise self.errors[text]
        row, tracing = self._rows[text], self._tracing
        one = replace(self._expansion, request=self._expansion.request.span(row, row + 1))
        searching = partial(self._drawing().draw, random) if random else search
        [(_, found)] = one.batches(altered=self._machine, searching=searching)
        labels = found.forms.labels
        said, traced = (
            spoken_words(one, [text], replace(found.forms, symbols=tracing.symbols, labels=own))[0]
            for own in (labels % len(tracing.symbols), tracing.labels[labels])
        )
        cues = [
            Cue(str(word), str(phones), str(pause), str(cells[2]))
            for (_, word, phones, _, pause), cells in zip(said, traced, strict=True)
        ]
        # A pause that was not typed, as inside a date, has no punctuation.
        for at in () if one.request.usage is None else np.flatnonzero(one.request.usage["pause"][:-1]):
            cues[at] = cues[at]._replace(pause=cues[at].pause or COMMA)
        return cues

    def _drawing(self) -> "Drawer":
        from fstcompile.voice.drawing import Drawer

        self._drawer = self._drawer or Drawer()
        return self._drawer

    def _machine(self, machine: Machine) -> Machine:
        """The grammar keeps its machines, so their identities last."""
        if id(machine) not in self._marked:
            self._marked[id(machine)] = self._tracing.machine(machine)
        return self._marked[id(machine)]
