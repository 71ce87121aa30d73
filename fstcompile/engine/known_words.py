"""Says one known word at a time, as a service asks for them.

Getting a word ready for an accent, with its spelling and exceptions, takes several times as long as searching it. So
that is done once for the whole lexicon and cached, and a call only picks its rows.
"""

import json
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.engine.batch import Batch
from fstcompile.io import cache
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.requests import Request
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.search import Variant, search

_WORTH_CACHING = 5000  # entries


class _Ready(NamedTuple):
    machine: Machine
    inputs: Forms
    """One for each entry. It is empty if the entry must take the whole way."""
    by_letters: bool


class KnownWords:
    def __init__(self, grammar: Compiled, lexicon: Lexicon) -> None:
        self._grammar, self.lexicon = grammar, lexicon
        self._ready: dict[str, _Ready] = {}

    def pronounce(self, word: str, accent: str, n: int) -> list[Variant]:
        """As `Grammar.pronounce`, or nothing if that must take the whole way: to read a text, guess or say why not."""
        entries, found = self.lexicon.find(word), []
        for entry in entries:
            machine, inputs, by_letters = self._ready.get(accent) or self.prepare(accent)
            form = inputs.span(entry, entry + 1)
            if not len(form.labels) or (by_letters and self.lexicon.words[entry] != word):
                return []
            found += search(machine, form, n)[0]
        if len(entries) < 2:
            return found
        cheapest = {variant.phones: variant for variant in sorted(found, key=attrgetter("cost"))[::-1]}
        return [variant for variant in found if cheapest[variant.phones] is variant]

    def prepare(self, accent: str) -> _Ready:
        if len(self.lexicon) < _WORTH_CACHING:
            by_letters, arrays = self._inputs(accent)
        else:
            by_letters, arrays, *_ = cache.made(self._key(accent), lambda: self._inputs(accent))
        inputs = Forms(self._grammar.manifest.symbols, **arrays)
        self._ready[accent] = _Ready(self._grammar.machine(accent, letters=by_letters), inputs, by_letters)
        return self._ready[accent]

    def _inputs(self, accent: str) -> tuple[bool, dict[str, np.ndarray]]:
        lexicon, inputs = self.lexicon, self._grammar.inputs
        rows = np.delete(np.arange(len(lexicon)), list(inputs.refusals(lexicon.forms)))
        entries = lexicon.take(rows)
        start = Batch(inputs, Request(entries.words, entries, lexicon)).starts(accent)[0]
        lengths = np.zeros(len(lexicon), np.int64)
        lengths[rows[start.rows]] = np.diff(start.forms.offsets)
        return start.by_letters, {"labels": start.forms.labels, "offsets": offsets_of(lengths)}

    def _key(self, accent: str) -> str:
        """Of all that the inputs depend on, which most accents of a grammar have in common."""
        manifest, lexicon = self._grammar.manifest, self.lexicon
        info = manifest.accents[accent]
        about: list[Any] = [manifest.symbols, manifest.inputs, manifest.inventory, manifest.spelling]
        about += [info.reads, info.letters, info.second_forms, lexicon.is_bundled, lexicon.language]
        about += filter(None, [ancestor.words for ancestor in manifest.lineage(accent)])
        code = cache.code_digest("phones", "lexicon", "compiler", "runtime", "engine")
        return cache.digest("inputs", code, json.dumps(about), lexicon.content)
