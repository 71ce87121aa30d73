"""Stress in symbols that are otherwise opaque, and what a form pays for having no primary stress, or several."""

import re
from collections.abc import Sequence

import numpy as np

from fstcompile.phones.forms import Forms, owners_of
from fstcompile.phones.phone import BOUNDARIES

#: How far a form has come, and how far a symbol or a pair brings it.
SILENT, UNSTRESSED, STRESSED = range(3)

#: The n-grams already see two stresses that are near each other, and charge for them.
_FURTHER_SHARE = 0.65

#: IPA and X-SAMPA put a mark first, and ARPAbet a digit last. Alone, a digit is a vowel of X-SAMPA.
_PRIMARY = re.compile(r"""^[ˈ"']|(?<=[^\d_])1$""")
_ANY = re.compile(r"""^[ˈˌ"'%]|(?<=[^\d_])[012]$""")


def without_stress(symbol: str) -> str:
    """`ˈæ` -> `æ`, and `AE1` -> `AE`. A mark that stands alone leaves nothing."""
    return _ANY.sub("", symbol)


def progress_of(symbols: Sequence[str]) -> np.ndarray:
    marks = [SILENT if s in BOUNDARIES else STRESSED if _PRIMARY.search(s) else UNSTRESSED for s in symbols[1:]]
    return np.array([SILENT, *marks], np.uint8)


def primary_stresses(forms: Forms) -> np.ndarray:
    """How many each form has."""
    stressed = progress_of(forms.symbols)[forms.labels] == STRESSED
    return np.bincount(owners_of(forms.offsets)[stressed], minlength=len(forms))


def stress_costs(forms: Forms) -> np.ndarray:
    """The cost of no primary stress, and of each after the first: how much rarer such forms are than those with one."""
    none, one, several = np.bincount(np.minimum(primary_stresses(forms), 2), minlength=3) + 0.5
    return np.log([one / none, one / several]).clip(0) * [1, _FURTHER_SHARE]
