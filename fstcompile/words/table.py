"""The table that `fstc apply` writes: word, accent, phones, cost."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.expansion import no_form_left
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, Problems
from fstcompile.io.cells import tab_separated
from fstcompile.io.files import PathLike, writing
from fstcompile.io.ledger import watching
from fstcompile.io.tables import is_workbook, write_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.alphabets import write_phone
from fstcompile.runtime.rows import variant_rows
from fstcompile.runtime.search import Variants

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
) -> list[FstcError]:
    """Write the variants of words, of forms given as `phones`, or else of a whole lexicon. Returns what was skipped."""
    problems = Problems(skip_bad)
    with watching(path):
        loaded = load(grammar)
        names = loaded.chosen(accents)
        results: Batches = []
        if words is not None or not phones:
            expansion = loaded.expand(words, lexicon, names, notation=notation, problems=problems)
            results = ((batch.names, found) for batch, found in expansion.batches(n, distinct=True))
        if phones := [" ".join(form.split()) for form in ([phones] if isinstance(phones, str) else phones)]:
            found = Variants.concatenate([loaded.apply_all(phones, accent, n, notation=notation) for accent in names])
            for accent, form in zip(*np.divmod(np.flatnonzero(np.diff(found.offsets) == 0), len(phones)), strict=True):
                problems.add(FstcError(no_form_left(phones[form], names[accent])))
            results = chain(results, [(phones, found)])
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
