"""Supplies the stress that rules ask for and a recogniser's dictionary leaves out."""

import numpy as np

from fstcompile.dictionaries.known import Known, Partners
from fstcompile.phones.forms import Forms, phone_labels
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import cheapest
from fstcompile.phones.phone import STRESSES, split_stress
from fstcompile.phones.transcription import is_phone

_PRIMARY = STRESSES.index("ˈ")


def with_stress(forms: Forms, known: Known | None, inventory: Inventory) -> Forms:
    """A vowel has the stress of its like in the known form. Failing that, the first full vowel has the main stress."""
    phones = [inventory.find(symbol) if is_phone(symbol) else None for symbol in forms.symbols]
    can_bear = np.array([bool(phone and phone.syllabic and not phone.has("reduced")) for phone in phones])
    vowels, stresses = np.flatnonzero(can_bear[forms.labels]), np.zeros(len(forms.labels), np.int32)
    settled = np.zeros(len(forms), bool)
    if known:
        partners = Partners(forms.phones_only(), known)
        theirs = partners.theirs
        marks = np.array([STRESSES.index(split_stress(symbol)[0]) for symbol in theirs.symbols])
        stresses[phone_labels(forms.symbols)[forms.labels] > 0] = marks[partners.facing]
        stresses *= can_bear[forms.labels]
        settled[partners.entries] = True  # the known form may be a weak one
        settled[partners.entries[theirs.owners(np.flatnonzero(marks[theirs.labels] == _PRIMARY))]] = False
        settled[forms.owners(np.flatnonzero(stresses == _PRIMARY))] = True
    vowels = vowels[~settled[forms.owners(vowels)]]
    stresses[vowels[cheapest(forms.owners(vowels), stresses[vowels] == 0)]] = _PRIMARY
    symbols = [mark + symbol for mark in STRESSES for symbol in forms.symbols]
    return Forms(symbols, forms.labels + stresses * len(forms.symbols), forms.offsets).compacted()
