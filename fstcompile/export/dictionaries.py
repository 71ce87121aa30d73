"""The dictionaries of MFA, PocketSphinx, HTK and Festival."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from fstcompile.export.entries import Entries
from fstcompile.export.expansion import ExpandedLexicon
from fstcompile.export.lines import Column, lines, probability_column
from fstcompile.phones.keys import numbered, positions_in

#: MFA reads anything smaller as a phone or raises it to this.
MFA_LEAST = 0.01


def mfa_file(expansion: ExpandedLexicon) -> Iterator[bytes]:
    """A variant has the silence numbers, if any, of the entry that it comes from."""
    entries, silences = expansion.entries, expansion.base.entries.silences
    columns = [Column.of((word + "\t" for word in expansion.words), entries.words)]
    columns.append(probability_column(entries.probabilities, "\t", MFA_LEAST))
    if silences is not None:
        texts, codes = numbered(silences)
        columns.append(Column.of((text and text + "\t" for text in texts), codes[entries.origins]))
    return lines(columns, entries.pieces())


def sphinx_file(expansion: ExpandedLexicon) -> Iterator[bytes]:
    entries = expansion.entries
    return lines([Column.of(expansion.words, entries.words), _rank_column(entries, _sphinx_rank)], entries.pieces())


def numbered_lines(entries: Iterable[tuple[str, str]]) -> Iterator[str]:
    """`word P1 P2`, then `word(2) ...`, for entries that have each word's forms together."""
    last, rank = None, 0
    for word, phones in entries:
        last, rank = word, rank + 1 if word == last else 1
        yield word + _sphinx_rank(rank) + phones


def _sphinx_rank(rank: int) -> str:
    return f"({rank}) " if rank > 1 else " "


def _rank_column(entries: Entries, text: Callable[[int], str]) -> Column:
    """The text for each entry's place, from 1, among the forms of its word."""
    ranks = positions_in(np.flatnonzero(np.diff(entries.words, prepend=-1, append=-1)))
    return Column.of(map(text, range(1, ranks.max() + 2)), ranks)


def htk_file(expansion: ExpandedLexicon) -> Iterator[bytes]:
    entries, words = expansion.entries, expansion.words
    ranks = np.argsort(sorted(range(len(words)), key=words.__getitem__))
    pool = replace(entries.pool, symbols=list(map(_htk_escaped, entries.pool.symbols)))
    entries = replace(entries, pool=pool).take(np.argsort(ranks[entries.words], kind="stable"))
    headwords = Column.of((_htk_escaped(word) + " " for word in words), entries.words)
    return lines([headwords, probability_column(entries.probabilities, " ")], entries.pieces())


def _htk_escaped(text: str) -> str:
    text = text.replace("\\", "\\\\")
    return "\\" + text if text[0] in "'\"" else text


def festival_file(expansion: ExpandedLexicon) -> Iterator[bytes]:
    """The flat entries that `lex.compile` sorts and syllabifies.

    Sorting would lose the order of a word's forms, so all but the best get a part of speech that comes after `nil`.
    """
    entries, quoted = expansion.entries, (word.replace("\\", "\\\\").replace('"', '\\"') for word in expansion.words)
    parts_of_speech = _rank_column(entries, lambda rank: f"variant{rank} (" if rank > 1 else "nil (")
    return lines(
        [Column.of((f'("{word}" ' for word in quoted), entries.words), parts_of_speech], entries.pieces(), "))\n"
    )


FILES = {"mfa": mfa_file, "sphinx": sphinx_file, "htk": htk_file, "festival": festival_file}
