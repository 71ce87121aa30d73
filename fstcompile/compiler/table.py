"""The table that `fstc apply` writes: word, accent, phones, cost."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from fstcompile.compiler.compiled import Accent, Grammar
from fstcompile.errors import FstcError
from fstcompile.io.files import PathLike, writing
from fstcompile.io.tables import write_table
from fstcompile.phones.alphabets import write_form, write_phone
from fstcompile.runtime.rows import variant_rows
from fstcompile.runtime.search import Variants

COLUMNS = ("word", "accent", "phones", "cost")

Results = Iterable[tuple[Sequence[str], list[Variants]]]
"""Batches of words, each with their variants in every accent."""


def write_variants(
    grammar: Grammar,
    path: PathLike,
    *,
    words: Sequence[str] | None = None,
    phones: Sequence[str] = (),
    lexicon: PathLike | None = None,
    accents: Iterable[Accent] | None = None,
    n: int = 1,
    notation: str = "ipa",
    output_notation: str = "ipa",
    skip_bad: bool = False,
    as_json: bool = False,
) -> list[FstcError]:
    """Write the variants of words, of forms given as `phones`, or else of a whole lexicon. Returns what was skipped."""
    names = grammar.chosen(accents)
    request = None
    skipped: list[FstcError] = []
    if words is not None or not phones:
        source = None if lexicon is None else grammar.lexicon(lexicon, notation=notation, skip_bad=skip_bad)
        request, skipped = grammar.request(words, source, names, skip_bad=skip_bad)
    for form in phones:
        grammar.apply(form, names[0], n, notation=notation)  # so that a bad form is reported before any output

    def results() -> Iterator[tuple[Sequence[str], list[Variants]]]:
        if request is not None:
            yield from ((batch.names, found) for batch, found in grammar.run(request, names, n))
        if phones:
            labels = [" ".join(form.split()) for form in phones]
            yield labels, [grammar.apply_all(phones, accent, n, notation=notation) for accent in names]

    if as_json:
        write_table(path, COLUMNS, _rows(results(), names, output_notation), as_json=True)
        return skipped
    with writing(path) as stream:
        header = ("\t".join(COLUMNS) + "\n").encode()
        for batch, found in results():
            variants = Variants.concatenate(found)
            rows = variant_rows(batch, names, variants, _spelled_labels(variants, batch, output_notation))
            stream.write(header + rows)
            header = b""
    return skipped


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


def _rows(results: Results, accents: Sequence[str], notation: str) -> Iterator[tuple[str, str, str, float]]:
    for words, found in results:
        for word, *lists in zip(words, *found, strict=True):
            for accent, variants in zip(accents, lists, strict=True):
                for phones, cost in variants:
                    yield word, accent, phones if notation == "ipa" else write_form(phones.split(), notation), cost
