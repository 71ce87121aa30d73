"""The dictionaries of MFA, PocketSphinx, HTK and Festival, a line at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from fstcompile.export.expansion import ExpandedLexicon

#: MFA reads anything smaller as a phone or raises it to this.
MFA_LEAST = 0.01
LEAST = 0.000001


def probability_texts(probabilities: np.ndarray, least: float = LEAST) -> list[str]:
    """Fixed-point numbers with a decimal point, since tools take `1` or `1e-05` for a phone."""
    values, places = np.unique(np.maximum(probabilities, least).round(6), return_inverse=True)
    return np.array([np.format_float_positional(value, min_digits=1) for value in values], object)[places].tolist()


def mfa_lines(expansion: ExpandedLexicon) -> Iterator[str]:
    """A variant has the silence numbers, if any, of the entry that it comes from."""
    entries, silences = expansion.entries, expansion.base.entries.silences
    numbers: Iterable[str] = probability_texts(entries.probabilities, MFA_LEAST)
    if silences is not None:
        numbers = map(str.rstrip, map("\t".join, zip(numbers, silences[entries.origins], strict=True)))
    return map("\t".join, zip(expansion.headwords(), numbers, entries.each_text(), strict=True))


def sphinx_lines(expansion: ExpandedLexicon) -> Iterator[str]:
    return numbered_lines(zip(expansion.headwords(), expansion.entries.each_text(), strict=True))


def numbered_lines(entries: Iterable[tuple[str, str]]) -> Iterator[str]:
    """`word P1 P2`, then `word(2) ...`, for entries that have each word's forms together."""
    return (f"{word}({rank}) {phones}" if rank > 1 else f"{word} {phones}" for word, rank, phones in _ranked(entries))


def _ranked(entries: Iterable[tuple[str, str]]) -> Iterator[tuple[str, int, str]]:
    last, rank = None, 0
    for word, phones in entries:
        last, rank = word, rank + 1 if word == last else 1
        yield word, rank, phones


def htk_lines(expansion: ExpandedLexicon) -> Iterator[str]:
    entries, words = expansion.entries, expansion.words
    ranks = np.argsort(sorted(range(len(words)), key=words.__getitem__))
    pool = replace(entries.pool, symbols=list(map(_htk_escaped, entries.pool.symbols)))
    entries = replace(entries, pool=pool).take(np.argsort(ranks[entries.words], kind="stable"))
    headwords = map(_htk_escaped, replace(expansion, entries=entries).headwords())
    return map(" ".join, zip(headwords, probability_texts(entries.probabilities), entries.each_text(), strict=True))


def _htk_escaped(text: str) -> str:
    text = text.replace("\\", "\\\\")
    return "\\" + text if text[0] in "'\"" else text


def festival_lines(expansion: ExpandedLexicon) -> Iterator[str]:
    """The flat entries that `lex.compile` sorts and syllabifies.

    Sorting would lose the order of a word's forms, so all but the best get a part of speech that comes after `nil`.
    """
    for word, rank, phones in _ranked(zip(expansion.headwords(), expansion.entries.each_text(), strict=True)):
        quoted = word.replace("\\", "\\\\").replace('"', '\\"')
        part_of_speech = f"variant{rank}" if rank > 1 else "nil"
        yield f'("{quoted}" {part_of_speech} ({phones}))'


LINES = {"mfa": mfa_lines, "sphinx": sphinx_lines, "htk": htk_lines, "festival": festival_lines}
