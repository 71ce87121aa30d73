"""The table that `fstc apply` writes: word, accent, phones, cost."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from fstcompile.compiler.compiled import Accents, accent_list
from fstcompile.engine.expansion import no_form_left
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Guess
from fstcompile.errors import FstcError, Problems
from fstcompile.io.cells import tab_separated
from fstcompile.io.files import PathLike, writing
from fstcompile.io.ledger import watching
from fstcompile.io.tables import is_workbook, write_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.alphabets import write_phone
from fstcompile.runtime.rows import variant_rows
from fstcompile.runtime.search import Variants

#: What a letter-to-sound model has in the place of accents.
DEFAULT_ACCENT = "default"
COLUMNS = ("word", "accent", "phones", "cost")

Batches = Iterable[tuple[Sequence[str], Variants]]
"""Batches of words, each with their variants in every accent."""


def write_variants(
    grammar: PathLike | Grammar,
    path: PathLike,
    *,
    words: Sequence[str] | None = None,
    phones: Sequence[str] = (),
    lexicon: PathLike | Lexicon | None = None,
    accents: Accents = None,
    n: int = 1,
    notation: str = "ipa",
    output_notation: str = "ipa",
    skip_bad: bool = False,
    as_json: bool = False,
    guess: Guess = True,
) -> list[FstcError]:
    """Write the table of `fstc apply` to a file. Returns the errors that were skipped.

    It has the variants of `words`, of forms given as `phones`, or else of a whole lexicon.

    `grammar` may also be a letter-to-sound model that `fstc g2p` wrote.
    """
    problems = Problems(skip_bad)
    with watching(path):
        phones = [" ".join(form.split()) for form in ([phones] if isinstance(phones, str) else phones)]
        results: Batches = []
        if not isinstance(grammar, Grammar) and _is_model(grammar):
            if words is None or phones or lexicon is not None or set(accent_list(accents)) - {DEFAULT_ACCENT}:
                raise FstcError("a letter-to-sound model takes just words; to add an accent, give the model with --g2p")
            names, results = [DEFAULT_ACCENT], _guesses(grammar, words, n, problems)
        else:
            loaded = load(grammar)
            names = loaded.chosen(accents)
            if words is not None or not phones:
                expansion = loaded.expand(words, lexicon, names, notation=notation, problems=problems, guess=guess)
                results = ((batch.names, found) for batch, found in expansion.batches(n, distinct=True))
            if phones:
                results = chain(results, _applied(loaded, phones, names, n, notation, problems))
        if as_json or is_workbook(path):
            write_table(path, COLUMNS, _rows(results, names, output_notation), as_json=as_json)
            return problems.skipped
        with writing(path) as stream:
            header = ("\t".join(COLUMNS) + "\n").encode()
            for batch, found in results:
                rows = variant_rows(batch, names, found, _spelled_labels(found, batch, output_notation))
                stream.write(header + (_requoted(rows) if '"' in "".join(batch) else rows))
                header = b""
    return problems.skipped


def _is_model(path: PathLike) -> bool:
    if not os.path.isfile(path) or Path(path).suffix == ".yaml":
        return False
    from fstcompile.g2p.archive import is_model

    return is_model(path)


def _guesses(path: PathLike, words: Sequence[str], n: int, problems: Problems) -> Batches:
    from fstcompile.g2p.archive import read_model

    model, words = read_model(path), [" ".join(word.split()) for word in ([words] if isinstance(words, str) else words)]
    found = model.guess(words, n)
    problems.add(*(model.why_unreadable(words[at]) for at in np.flatnonzero(np.diff(found.offsets) == 0)))
    return [(words, found)]


def _applied(
    grammar: Grammar, forms: list[str], accents: list[str], n: int, notation: str, problems: Problems
) -> Batches:
    found = Variants.concatenate([grammar.apply_all(forms, accent, n, notation=notation) for accent in accents])
    for accent, form in zip(*np.divmod(np.flatnonzero(np.diff(found.offsets) == 0), len(forms)), strict=True):
        problems.add(FstcError(no_form_left(forms[form], accents[accent])))
    return [(forms, found)]


def _requoted(rows: bytes) -> bytes:
    """The kernel writes each word as it is, but one in quotation marks may need more of them to be read back."""
    return "\n".join(tab_separated(line.split("\t")) for line in rows.decode().split("\n")).encode()


def _spelled_labels(variants: Variants, words: Sequence[str], notation: str) -> Sequence[str]:
    """Each label as the notation writes it. A phone that it cannot write is an error that names a word with it."""
    forms = variants.forms
    if notation == "ipa":
        return forms.symbols
    names = list(forms.symbols)
    for label, symbol in forms.used_symbols().items():
        try:
            names[label] = write_phone(symbol, notation)
        except FstcError as error:
            variant = forms.owners(np.flatnonzero(forms.labels == label)[:1])[0]
            word = words[variants.owners()[variant] % len(words)]
            raise FstcError(f"{word}: {error.cause}; `fstc export` maps phones into a phone set") from None
    return names


def _rows(results: Batches, accents: Sequence[str], notation: str) -> Iterator[tuple[str, str, str, float]]:
    for words, found in results:
        forms = replace(found.forms, symbols=_spelled_labels(found, words, notation))
        lists = list(Variants(forms, found.costs, found.offsets))
        for at, word in enumerate(words):
            for accent, variants in zip(accents, lists[at :: len(words)], strict=True):
                yield from ((word, accent, *variant) for variant in variants)
