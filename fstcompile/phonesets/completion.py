"""Supplies what rules ask for and a recogniser's dictionary leaves out: stress, and a keyword lexicon's distinctions.

Where the grammar's own lexicon has the entry, its form is taken. Otherwise the stress is guessed.
"""

from dataclasses import replace

import numpy as np

from fstcompile.engine.grammar import Grammar
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import cheapest, keys_of, numbered
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.runtime.comparer import Comparer, over_symbols

#: Keysymbols only roughly match any one accent's phones, so a form in them is taken from as far away as this.
_KEYWORD_DISTANCE = 0.25


def completed(
    lexicon: Lexicon, grammar: Grammar, phone_set: PhoneSet, alike: dict[str, str], loose: np.ndarray
) -> Lexicon:
    """In the `loose` entries, each name that `alike` has counts as the same as its value."""
    stressed, abstract = phone_set.stressed, bool(grammar.inventory.symbols)
    forms = lexicon.forms if stressed else _guessed(lexicon.forms, grammar.inventory, phone_set)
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
        mapping = Mapping(grammar.inventory, phone_set, [*grammar.manifest.symbols, *own.symbols, *offered.symbols])
        written = [mapping(own), mapping(offered)]
        table = np.array([mapping.symbols.index(alike.get(name, name)) for name in mapping.symbols])
        merged = [side.relabelled(mapping.symbols, table) for side in written]
        same = np.equal(*map(keys_of, written)) | (loose[entries] & np.equal(*map(keys_of, merged)))
        taken = np.flatnonzero(same)[::-1]
    chosen = np.arange(len(forms))
    chosen[entries[taken]] = len(forms) + taken  # the best is written last, and so stays
    return replace(lexicon, forms=Forms.concatenate([forms, offered]).take(chosen))


def _same_words(lexicon: Lexicon, known: Lexicon) -> tuple[np.ndarray, np.ndarray]:
    """Every pair of an entry of `lexicon` and one of `known` with the same word."""
    distinct, codes = numbered(map(folded, [*lexicon.words, *known.words]))
    words, others = np.split(codes, [len(lexicon)])
    places, offsets = gathered(offsets_of(np.bincount(others, minlength=len(distinct))), words)
    return owners_of(offsets), np.argsort(others, kind="stable")[places]


def _guessed(forms: Forms, inventory: Inventory, phone_set: PhoneSet) -> Forms:
    """Stress goes to the first vowel that cannot be weak, or else to the first that can be strong.

    A vowel can be weak if it shares its name with a reduced one, as ʌ and ə share AH.
    """
    reduced = {phone_set.written(p): p for p in inventory.phones if inventory.phone(p).has("reduced")}
    weak = {symbol: reduced[name] for symbol in forms.symbols if (name := phone_set.written(symbol)) in reduced}
    phones = [inventory.phone(symbol) for symbol in forms.symbols[1:]]
    full = np.array([False, *(phone.syllabic and not phone.has("reduced") for phone in phones)])
    ranks = full * np.array([1 if symbol in weak else 2 for symbol in forms.symbols])
    vowels = np.flatnonzero(full[forms.labels])
    labels = forms.labels.copy()
    labels[vowels[cheapest(forms.owners(vowels), -ranks[forms.labels[vowels]])]] += len(forms.symbols)
    symbols = [weak.get(symbol, symbol) for symbol in forms.symbols]
    symbols += ["ˈ" * bool(bears) + symbol for symbol, bears in zip(forms.symbols, full, strict=True)]
    return over_symbols(Forms(symbols, labels, forms.offsets), list(dict.fromkeys(symbols)))
