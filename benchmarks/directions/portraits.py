"""Whether each level's typical form keeps what the level below changed."""

from itertools import pairwise

import numpy as np

import fstcompile
from fstcompile import Grammar, Lexicon

_NO_STRESS = str.maketrans("", "", "ˈˌ")


def _changes(canonical: list[str], forms: list[str]) -> list[tuple[set[int], int]]:
    """For each form, the places of the canonical phones that it replaces or drops, and its number of edits."""
    changes, edited = [], fstcompile.compare_all(canonical, forms, "levenshtein")
    for aligned, plain in zip(fstcompile.compare_all(canonical, forms), edited, strict=True):
        columns = zip(aligned.aligned_a.split(), aligned.aligned_b.split(), strict=True)
        own = [(before, after) for before, after in columns if before != "-"]
        changes.append(({at for at, (before, after) in enumerate(own) if before != after}, round(plain.cost)))
    return changes


def steps_back(grammar: Grammar, words: Lexicon) -> dict[str, float]:
    """For each level from 2, the share of words that get a canonical phone back, or need fewer edits than below."""
    canonical, *levels = (
        [form.translate(_NO_STRESS) for form in grammar.pronounce_all(words, accent).forms.texts()]
        for accent in grammar.accents
    )
    shares = {}
    for accent, pair in zip(grammar.accents[2:], pairwise(_changes(canonical, own) for own in levels), strict=True):
        back = [not was <= now or after < before for (was, before), (now, after) in zip(*pair, strict=True)]
        shares[accent] = float(np.mean(back))
    return shares
