"""The W3C's Pronunciation Lexicon Specification 1.0."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from operator import itemgetter
from xml.sax.saxutils import escape

import numpy as np

from fstcompile.engine.grammar import Grammar
from fstcompile.export.expansion import ExpandedLexicon
from fstcompile.io import cache
from fstcompile.phones.forms import EPSILON, Forms
from fstcompile.phones.phone import STRESSES
from fstcompile.phonesets.phone_sets import stress_mark
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.search import search

_BREAK = "."
#: For a grammar that has no syllables of its own: an onset that rises in sonority.
_USUAL_SYLLABLES = {
    "onsets": ["C", "[-sonorant] [+approximant]"],
    "nuclei": ["V"],
    "codas": ["C*"],
    "heavy": ["[] []"],
    "classes": {},
    "sequences": {},
}


def pls_lines(expansion: ExpandedLexicon, grammar: Grammar, locale: str) -> Iterator[str]:
    notation, pieces = expansion.base.mapping.target.notation, expansion.entries.pieces()
    alphabet = {"ipa": "ipa", "xsampa": "x-sampa"}.get(notation, f"x-{notation}")
    is_ipa = notation in ("ipa", "xsampa")
    pieces = map(_StressMover(expansion, grammar), pieces) if is_ipa else pieces
    pieces = (replace(forms, symbols=list(map(escape, forms.symbols))) for forms in pieces)
    texts = chain.from_iterable(forms.each_text("" if is_ipa else " ") for forms in pieces)
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield (
        '<lexicon version="1.0" xmlns="http://www.w3.org/2005/01/pronunciation-lexicon" '
        f'alphabet="{alphabet}" xml:lang="{locale}">'
    )
    for word, own in groupby(zip(expansion.headwords(), texts, strict=True), itemgetter(0)):
        forms = dict.fromkeys(map(itemgetter(1), own))
        opening = '<phoneme prefer="true">' if len(forms) > 1 else "<phoneme>"
        phonemes = "</phoneme>\n    <phoneme>".join(forms)
        yield f"  <lexeme>\n    <grapheme>{escape(word)}</grapheme>\n    {opening}{phonemes}</phoneme>\n  </lexeme>"
    yield "</lexicon>"


class _StressMover:
    """Moves each stress mark from its vowel to the start of its syllable: `k ə m p j ˈu t ɚ` -> `k ə m ˈ p j u t ɚ`."""

    def __init__(self, expansion: ExpandedLexicon, grammar: Grammar) -> None:
        names, sounds, used = expansion.entries.pool.symbols, expansion.base.sounds, expansion.entries.used_symbols()
        notation = expansion.base.mapping.target.notation
        marks = [stress_mark(mark, notation) for mark in STRESSES if mark]
        own = [next((mark for mark in marks if name.startswith(mark)), "") if name in used else "" for name in names]
        self.symbols = [*(name.removeprefix(mark) for name, mark in zip(names, own, strict=True)), *marks]
        self.marks = np.array([len(names) + marks.index(mark) if mark else 0 for mark in own], np.int32)
        # A symbol that only the phone set declares is unknown to the grammar's syllables, and ends one as a noise does.
        phones = [sounds[name].symbol if name in used else "" for name in names]
        phones = [phone if not phone or grammar.inventory.find(phone) else "nsn" for phone in phones]
        self.phones = [EPSILON, _BREAK, *sorted(set(phones) - {""})]
        self.labels = np.array([self.phones.index(phone) if phone else 0 for phone in phones], np.int32)
        self.machine = _syllabifier(grammar, self.phones) if self.marks.any() else None

    def __call__(self, forms: Forms) -> Forms:
        if not self.machine:
            return forms
        parted = search(self.machine, Forms(self.phones, self.labels[forms.labels], forms.offsets)).best()
        breaks = np.flatnonzero(parted.labels == self.phones.index(_BREAK))
        starts = np.zeros(len(forms.labels) + 1, bool)
        starts[forms.offsets] = starts[breaks - np.arange(len(breaks))] = True
        starts = np.flatnonzero(starts)
        vowels = np.flatnonzero(self.marks[forms.labels])
        places = starts[np.searchsorted(starts, vowels, side="right") - 1]
        places = np.where(np.diff(places, prepend=-1) == 0, vowels, places)  # a syllable's second mark stays
        labels = np.insert(forms.labels.astype(np.int32), places, self.marks[forms.labels[vowels]])
        return Forms(self.symbols, labels, forms.offsets + np.searchsorted(places, forms.offsets))


def _syllabifier(grammar: Grammar, symbols: list[str]) -> Machine:
    """Writes the boundaries that the grammar's syllables have among those symbols."""
    manifest = replace(grammar.manifest, symbols=symbols, syllables=grammar.manifest.syllables or _USUAL_SYLLABLES)

    def make() -> tuple[None, dict[str, np.ndarray]]:
        from fstcompile.compiler.syllabifier import showing

        return None, showing(manifest, grammar.inventory)._asdict()

    about = repr((symbols, manifest.syllables, manifest.inventory))
    code = cache.code_digest("phones", "notation", "compiler", "runtime")
    return Machine(**cache.made(cache.digest("syllabifier", code, about), make).arrays)
