"""Supplies the stress that rules ask for and a recogniser's dictionary leaves out."""

from collections.abc import Iterator

import numpy as np

from fstcompile.dictionaries.known import Known, Partners
from fstcompile.phones.forms import Forms, offsets_of, owners_of, phone_labels
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import cheapest, paired, positions_in, running, terms
from fstcompile.phones.phone import STRESSES, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.comparer import shared_phones

_PRIMARY = STRESSES.index("ˈ")
#: How many last phones two words must share to be stressed alike, from the loosest likeness to the closest.
_ENDINGS = (0, 2, 3, 5)
_WITNESSES = 2


def with_stress(forms: Forms, known: Known | None, inventory: Inventory) -> Forms:
    """A vowel has the stress of its like in the known form. Failing that, the main stress is guessed."""
    can_bear = _vowel_kinds(forms, inventory)[forms.labels] == 2
    stresses, settled = np.zeros(len(forms.labels), np.int32), np.zeros(len(forms), bool)
    if known:
        partners = Partners(forms.phones_only(), known)
        theirs, marks = partners.theirs, _marks(partners.theirs)
        stresses[phone_labels(forms.symbols)[forms.labels] > 0] = marks[partners.facing]
        stresses *= can_bear
        settled[partners.entries] = True  # the known form may be a weak one
        settled[partners.entries[theirs.owners(np.flatnonzero(marks[theirs.labels] == _PRIMARY))]] = False
        settled[forms.owners(np.flatnonzero(stresses == _PRIMARY))] = True
    counts = np.diff(offsets_of(can_bear)[forms.offsets])
    open_ = np.flatnonzero(~settled & (counts > 0))
    ranks = np.zeros(len(open_), np.int64)
    if known and (several := counts[open_] > 1).any():
        ranks[several] = likely_ranks(forms.take(open_[several]), known.lexicon.forms, inventory)
    stresses[np.flatnonzero(can_bear)[offsets_of(counts)[open_] + ranks]] = _PRIMARY
    symbols = [mark + symbol for mark in STRESSES for symbol in forms.symbols]
    return Forms(symbols, forms.labels + stresses * len(forms.symbols), forms.offsets).compacted()


def likely_ranks(forms: Forms, models: Forms, inventory: Inventory) -> np.ndarray:
    """Which of each form's full vowels has the main stress, counted from 0.

    It is the one that has it in most of the `models` with the same run of full and reduced vowels, and the same ending.
    With no such model, it is the first.
    """
    models = models.phones_only()
    is_full = _vowel_kinds(models, inventory)[models.labels] == 2
    places = np.flatnonzero(is_full & (_marks(models)[models.labels] == _PRIMARY))
    chosen, firsts = np.unique(models.owners(places), return_index=True)
    before = offsets_of(is_full)
    theirs = before[places[firsts]] - before[models.offsets[chosen]]
    ranks = np.zeros(len(forms), np.int64)
    ours, models = shared_phones([forms, models.take(chosen)], stress=False)
    for wanted, keys in zip(_shapes(ours, inventory), _shapes(models, inventory), strict=True):
        alike = np.flatnonzero(np.isin(keys, wanted))
        _, examples, votes = np.unique(paired(keys[alike], theirs[alike]), return_index=True, return_counts=True)
        examples, votes = alike[examples[votes >= _WITNESSES]], votes[votes >= _WITNESSES]
        shapes, owners = np.unique(keys[examples], return_inverse=True)
        found = np.isin(wanted, shapes)
        ranks[found] = theirs[examples[cheapest(owners, -votes)]][np.searchsorted(shapes, wanted[found])]
    return ranks


def _shapes(forms: Forms, inventory: Inventory) -> Iterator[np.ndarray]:
    """For each length of ending, a key for each form."""
    vowels = forms.relabelled(("", "reduced", "full"), _vowel_kinds(forms, inventory))
    run = np.diff(running(terms(vowels.labels, positions_in(vowels.offsets) + max(_ENDINGS)))[vowels.offsets])
    from_end = forms.offsets[1:][owners_of(forms.offsets)] - np.arange(len(forms.labels)) - 1
    each = terms(forms.labels, from_end)
    return (run + np.diff(running(each * (from_end < length))[forms.offsets]) for length in _ENDINGS)


def _vowel_kinds(forms: Forms, inventory: Inventory) -> np.ndarray:
    """For each label: 2 for a syllabic phone that can bear stress, 1 for a reduced one, and otherwise 0."""
    phones = (inventory.find(symbol) if is_phone(symbol) else None for symbol in forms.symbols)
    return np.array([2 - phone.has("reduced") if phone and phone.syllabic else 0 for phone in phones])


def _marks(forms: Forms) -> np.ndarray:
    return np.array([STRESSES.index(split_stress(symbol)[0]) for symbol in forms.symbols])
