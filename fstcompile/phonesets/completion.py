"""Supplies what rules ask for and a recogniser's dictionary leaves out: stress, and a keyword lexicon's distinctions.

Where the grammar's own lexicon has the entry, its form is taken. Otherwise the stress is guessed.
"""

from dataclasses import replace

import numpy as np

from fstcompile.comparison.comparer import Comparer
from fstcompile.engine.grammar import Grammar
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of
from fstcompile.phones.keys import keys_of
from fstcompile.phonesets.transcriber import Transcriber

_STRONG, _WEAK = "ʌɝ", "əɚ"
#: Keysymbols only roughly match any one accent's phones, so a form in them is taken from as far away as this.
_KEYWORD_DISTANCE = 0.25


def completed(lexicon: Lexicon, grammar: Grammar, transcriber: Transcriber, tapped: np.ndarray) -> Lexicon:
    """`tapped` marks the entries with a tap, in which t and d count as the same."""
    stressed, abstract = transcriber.phone_set.stressed, bool(grammar.inventory.symbols)
    forms = lexicon.forms if stressed else _guessed(lexicon.forms, grammar, transcriber)
    if not grammar.manifest.lexicon or grammar.manifest.letters_only or (stressed and not abstract):
        return replace(lexicon, forms=forms)
    known = grammar.lexicon()
    entries, candidates = _same_words(lexicon, known)
    own, offered = lexicon.forms.take(entries), known.forms.take(candidates)
    if abstract:
        apart = Comparer(own, offered, "default", inventory=grammar.inventory).distances(None, None)
        taken = np.flatnonzero(apart <= _KEYWORD_DISTANCE)
        taken = taken[np.argsort(-apart[taken], kind="stable")]
    else:
        written = [transcriber(own), transcriber(offered)]
        (t,), (d,) = (transcriber.labels(phone) if tapped.any() else [0] for phone in "td")
        merged = [replace(side, labels=np.where(side.labels == d, t, side.labels)) for side in written]
        same = np.equal(*map(keys_of, written)) | (tapped[entries] & np.equal(*map(keys_of, merged)))
        taken = np.flatnonzero(same)[::-1]
    chosen = np.arange(len(forms))
    chosen[entries[taken]] = len(forms) + taken  # the best is written last, and so stays
    return replace(lexicon, forms=Forms.concatenate([forms, offered]).take(chosen))


def _same_words(lexicon: Lexicon, known: Lexicon) -> tuple[np.ndarray, np.ndarray]:
    """Every pair of an entry of `lexicon` and one of `known` with the same word."""
    index: dict[str, int] = {}
    words = np.array([index.setdefault(word, len(index)) for word in map(folded, lexicon.words)])
    others = np.array([index.get(word, len(index)) for word in map(folded, known.words)])
    places, offsets = gathered(offsets_of(np.bincount(others, minlength=len(index))), words)
    return owners_of(offsets), np.argsort(others, kind="stable")[places]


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
