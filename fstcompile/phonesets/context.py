"""The parts of a mapping into a phone set that depend on more than the phone itself."""

from collections.abc import Sequence

import numpy as np

from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.transcription import is_phone

#: Phones that accents make from several others.
ORIGINS = {"ɾ": ("t", "d", "ɹ"), "ʔ": ("t",)}


def traced_back(variants: Forms, rows: np.ndarray, inputs: Forms, source: Inventory, target: Inventory) -> Forms:
    """Where `target` lacks a tap or a glottal stop, the phone of `inputs[rows[i]]` that variant `i` made it from.

    That is the nearest of its possible origins which the variant has lost: the tap of `water` is t, and of `very` ɹ.
    """
    for label, symbol in variants.used_symbols().items():
        origins = [origin for origin in ORIGINS.get(symbol, ()) if origin in variants.symbols]
        if not origins or target.open or symbol in target:
            continue
        places = np.flatnonzero(variants.labels == label)
        owners = variants.owners(places)
        after, after_offsets = _kinds(variants, owners, origins, source)
        before, offsets = _kinds(inputs, rows[owners], origins, source)
        case = owners_of(offsets)
        balance = np.zeros((len(places), len(origins) + 1), int)
        np.add.at(balance, (case, before), 1)
        np.subtract.at(balance, (owners_of(after_offsets), after), 1)
        lost = np.flatnonzero((before > 0) & (balance[case, before] > 0))
        here = (places - variants.offsets[owners] + 0.5) / np.diff(after_offsets)
        there = (lost - offsets[case[lost]] + 0.5) / np.diff(offsets)[case[lost]]
        lost = lost[np.argsort(-abs(there - here[case[lost]]), kind="stable")]
        labels = variants.labels.copy()
        # The nearest is written last, and so stays.
        labels[places[case[lost]]] = np.array([variants.symbols.index(origin) for origin in origins])[before[lost] - 1]
        variants = Forms(variants.symbols, labels, variants.offsets)
    return variants


def _kinds(forms: Forms, chosen: np.ndarray, letters: Sequence[str], inventory: Inventory) -> tuple[np.ndarray, ...]:
    """For each phone of the chosen forms, which of the letters it has, from 1, or 0; and the forms' offsets."""
    phones = (inventory.find(symbol) if at and is_phone(symbol) else None for at, symbol in enumerate(forms.symbols))
    kinds = np.array([letters.index(p.letters) + 1 if p and p.letters in letters else 0 for p in phones])
    positions, offsets = gathered(forms.offsets, chosen)
    return kinds[forms.labels[positions]], offsets


def undoubled(forms: Forms, substitutes: np.ndarray) -> Forms:
    """One phone for two of the same, where either is among the `substitutes`: `ə ɐ` is AH and not AH AH."""
    follows = np.zeros(len(forms.labels), bool)
    follows[1:] = (forms.labels[1:] == forms.labels[:-1]) & (substitutes[1:] | substitutes[:-1])
    return _without(forms, forms.labels, _inside(forms, follows))


def contracted(forms: Forms, r: int, coloured: np.ndarray) -> Forms:
    """A vowel and the label `r` after it as the one phone `coloured[vowel]`, where that is not 0: `ə ɹ` -> `ɚ`."""
    follows = _inside(forms, forms.labels == r)
    follows[1:] &= coloured[forms.labels[:-1]] > 0
    vowels = np.flatnonzero(follows) - 1
    labels = forms.labels.copy()
    labels[vowels] = coloured[labels[vowels]]
    return _without(forms, labels, follows)


def _inside(forms: Forms, marked: np.ndarray) -> np.ndarray:
    """The mask, cleared at the start of each form."""
    marked[forms.offsets[:-1][np.diff(forms.offsets) > 0]] = False
    return marked


def _without(forms: Forms, labels: np.ndarray, marked: np.ndarray) -> Forms:
    return Forms(forms.symbols, labels[~marked], offsets_of(~marked)[forms.offsets])
