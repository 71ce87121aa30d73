"""How well a model guesses words that it was not trained on."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.g2p.letters import decomposed
from fstcompile.g2p.model import Model
from fstcompile.g2p.stress import without_stress
from fstcompile.phones.forms import Forms

Form = tuple[str, ...]


class Accuracy(NamedTuple):
    """Shares, from 0 to 1. A guess is compared with the nearest of its word's forms, and no guess is a wrong one."""

    words: int
    right: float
    right_without_stress: float
    phone_error: float
    """Edits for each phone of the lexicon's forms."""
    phone_error_without_stress: float


def held_out(words: Sequence[str], share: float) -> np.ndarray:
    """A mask of the entries of a share of the words, rounded down. A hash picks them, so their order has no say."""
    keys = np.array([zlib.crc32(decomposed(word).encode(errors="replace")) for word in words])
    distinct = np.unique(keys)
    return keys < distinct[int(share * len(distinct))]


def accuracy(model: Model, words: Sequence[str], forms: Forms) -> Accuracy:
    """On the entries `words[i]`, `forms[i]`. There must be at least one."""
    wanted: dict[str, list[Form]] = defaultdict(list)
    for word, form in zip(words, forms, strict=True):
        wanted[decomposed(word)].append(form)
    guesses = list(model.guess(list(wanted)).best())
    bare = {symbol: without_stress(symbol) for symbol in (*forms.symbols, *model.phones.symbols)}

    def unstressed(some: list[Form]) -> list[Form]:
        return [tuple(filter(None, map(bare.__getitem__, form))) for form in some]

    right, error = _scores(guesses, list(wanted.values()))
    bare_right, bare_error = _scores(unstressed(guesses), list(map(unstressed, wanted.values())))
    return Accuracy(len(wanted), right, bare_right, error, bare_error)


def _scores(guesses: list[Form], wanted: list[list[Form]]) -> tuple[float, float]:
    nearest = [
        (0, len(guess)) if guess in forms else min((_edits(guess, form), len(form)) for form in forms)
        for guess, forms in zip(guesses, wanted, strict=True)
    ]
    edits, lengths = np.array(nearest).T
    return float(np.mean(edits == 0)), float(edits.sum() / max(lengths.sum(), 1))


def _edits(a: Form, b: Form) -> int:
    """Levenshtein's distance. The metrics of `comparison` need to know the sounds, and these symbols may be any."""
    row = list(range(len(b) + 1))
    for done, x in enumerate(a, 1):
        above, row = row, [done]
        for at, y in enumerate(b):
            row.append(min(above[at] + (x != y), above[at + 1] + 1, row[at] + 1))
    return row[-1]
