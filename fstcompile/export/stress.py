"""Supplies the stress that a dictionary leaves out, since rules ask for it."""

from dataclasses import replace

import numpy as np

from fstcompile.compiler.compiled import Grammar
from fstcompile.export.entries import keys_of, paired
from fstcompile.export.phone_map import Transcriber
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.phones.forms import Forms

_STRONG, _WEAK = "ʌɝ", "əɚ"


def with_stress(lexicon: Lexicon, grammar: Grammar, transcriber: Transcriber) -> Lexicon:
    """An entry takes the form in the grammar's lexicon that `transcriber` writes alike. Any other is guessed."""
    forms = _guessed(lexicon.forms, grammar, transcriber)
    if not grammar.manifest.lexicon or grammar.manifest.letters_only:
        return replace(lexicon, forms=forms)
    index: dict[str, int] = {}
    words = np.array([index.setdefault(word, len(index)) for word in map(folded, lexicon.words)])
    known = grammar.lexicon()
    known_words = np.array([index.get(word, -1) for word in map(folded, known.words)])
    shared = np.flatnonzero(known_words >= 0)
    candidates = known.forms.take(shared)
    changes = dict(transcriber.changes)
    offered = paired(keys_of(transcriber(candidates)), known_words[shared])
    wanted = paired(keys_of(transcriber(lexicon.forms)), words)
    transcriber.changes = changes
    _, firsts, group = np.unique(np.concatenate([offered, wanted]), return_index=True, return_inverse=True)
    match = firsts[group[len(shared) :]]
    chosen = np.where(match < len(shared), match, len(shared) + np.arange(len(forms)))
    return replace(lexicon, forms=Forms.concatenate([candidates, forms]).take(chosen))


def _guessed(forms: Forms, grammar: Grammar, transcriber: Transcriber) -> Forms:
    """Stress goes to the first vowel that cannot be weak, or else to the first that can be strong."""
    inventory, names = grammar.inventory, transcriber.phone_set.names
    weak = {
        strong: weak
        for strong, weak in zip(_STRONG, _WEAK, strict=True)
        if weak in inventory and names.get(weak, weak) == names.get(strong)
    }
    phones = [inventory.phone(symbol) for symbol in forms.symbols[1:]]
    full = np.array([False, *(phone.syllabic and not phone.has("reduced") for phone in phones)])
    ranks = full * np.array([1 if symbol in weak else 2 for symbol in forms.symbols])
    vowels = np.flatnonzero(full[forms.labels])
    vowels = vowels[np.argsort(-ranks[forms.labels[vowels]], kind="stable")]
    labels = forms.labels.copy()
    labels[vowels[np.unique(forms.owners(vowels), return_index=True)[1]]] += len(forms.symbols)
    symbols = [weak.get(symbol, symbol) for symbol in forms.symbols]
    symbols += ["ˈ" * bool(bears) + symbol for symbol, bears in zip(forms.symbols, full, strict=True)]
    distinct = list(dict.fromkeys(symbols))
    return Forms(symbols, labels, forms.offsets).relabelled(distinct, np.array(list(map(distinct.index, symbols))))
