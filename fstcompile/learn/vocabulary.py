"""Chooses, from the data, the phones that a learned grammar lists and the families of them that its rules may name."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from fstcompile.grouping import by_key
from fstcompile.learn.pairs import Pairs
from fstcompile.learn.sounds import Sounds
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import NOISES, split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.comparer import Comparer

#: A phone is a realisation of the phoneme that it stands for this often, and in this share of its uses.
_LEAST_USES, _LEAST_SHARE = 5, 0.4


def sounds_of(
    data: Pairs, weights: np.ndarray, given: Inventory, spelled: dict[str, str], least: float, seen: np.ndarray
) -> Sounds:
    """The canonical phones, and the observed ones that weigh at least `least`, so that a rule could write them.

    Only the pairs `seen` are looked at for which phone realises which.
    """
    heard: Counter[str] = Counter()
    totals = np.bincount(data.observed.labels, np.repeat(weights, np.diff(data.observed.offsets)))
    for symbol, total in zip(data.observed.symbols[1:], totals[1:].tolist(), strict=True):
        heard[split_stress(symbol)[1]] += total
    canonical = sorted(filter(is_phone, data.canonical.symbols[1:]))
    common = sorted(symbol for symbol, total in heard.items() if is_phone(symbol) and total >= least)
    bare = dict.fromkeys(split_stress(symbol)[1] for symbol in (*given.phones, *canonical, *common))
    listed = [symbol for symbol in bare if symbol not in NOISES]
    inventory = Inventory(
        [spelled.get(s, s) for s in listed], symbols=given.symbols, features=given.features, open=True
    )
    nameable = [symbol for symbol in listed if "/" not in symbol]
    related = (*_by_letter(nameable, given), *_by_phoneme(nameable, given, data, seen))
    families = by_key((name, inventory.phone(member).symbol) for name, member in related)
    classes = {name: " ".join(dict.fromkeys(members)) for name, members in families.items() if len(members) > 1}
    return Sounds(inventory, [inventory.phone(symbol).symbol for symbol in (*canonical, *common)], classes)


def _by_letter(phones: Sequence[str], inventory: Inventory) -> Iterator[tuple[str, str]]:
    """`Any-a` is `a` with any diacritics."""
    return ((f"Any-{letters}", phone) for phone in phones if (letters := inventory.phone(phone).letters))


def _by_phoneme(
    phones: Sequence[str], inventory: Inventory, data: Pairs, seen: np.ndarray
) -> Iterator[tuple[str, str]]:
    """`From-r` is `r` and its realisations, so that a context can find the phoneme after rules have changed it."""
    aligned = Comparer(data.canonical, data.observed, inventory=inventory, stress=False).alignments(seen, seen)
    size, known = len(aligned.symbols), set(phones)
    counts = np.bincount(aligned.a * size + aligned.b, minlength=size * size).reshape(size, size)
    for before, after in np.argwhere((counts >= _LEAST_USES) & (counts > _LEAST_SHARE * counts.sum(axis=0))).tolist():
        phoneme, phone = aligned.symbols[before], aligned.symbols[after]
        if phoneme != phone and {phoneme, phone} <= known and inventory.phone(phoneme).letters:
            yield from ((f"From-{phoneme}", member) for member in (phoneme, phone))
