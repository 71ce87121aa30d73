"""The table that `fstc apply` writes: word, accent, phones, cost."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fstcompile.compiler.compiled import Accents, accent_list
from fstcompile.engine.expansion import no_form_left
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Guess
from fstcompile.errors import FstcError, Problems
from fstcompile.io.cells import tab_separated
from fstcompile.io.files import PathLike, write_pieces
from fstcompile.io.ledger import watching
from fstcompile.io.pipes import arriving_lines
from fstcompile.io.tables import is_workbook, write_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.alphabets import write_phone
from fstcompile.runtime.rows import variant_rows
from fstcompile.runtime.search import Variants

if TYPE_CHECKING:
    from fstcompile.g2p.model import Model

#: What a letter-to-sound model has in the place of accents.
DEFAULT_ACCENT = "default"
COLUMNS = ("word", "accent", "phones", "cost")
_HEADER = ("\t".join(COLUMNS) + "\n").encode()
_JUST_WORDS = "a letter-to-sound model takes just words; to add an accent, give the model with --g2p"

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
        source = _Source(grammar, lexicon, accents, n, notation, guess, problems)
        results = source.results(words, phones)
        if as_json or is_workbook(path):
            write_table(path, COLUMNS, _rows(results, source.accents, output_notation), as_json=as_json)
        else:
            write_pieces(path, _lines(results, source.accents, output_notation, _HEADER))
    return problems.skipped


def answer_lines(
    grammar: PathLike | Grammar,
    *,
    as_phones: bool,
    lexicon: PathLike | Lexicon | None,
    accents: Accents,
    n: int,
    notation: str,
    output_notation: str,
    skip_bad: bool,
    guess: Guess,
) -> Iterator[FstcError]:
    """As `write_variants`, from standard input to standard output as each line arrives. Yields what is skipped."""
    problems, header = Problems(skip_bad), _HEADER
    source = _Source(grammar, lexicon, accents, n, notation, guess, problems)
    for lines in arriving_lines():
        results = source.results(None, lines) if as_phones and lines else source.results(lines, ())
        write_pieces("-", _lines(results, source.accents, output_notation, header))
        yield from problems.skipped
        problems.skipped, header = [], b""


class _Source:
    """A grammar with its lexicon, or a letter-to-sound model. Each is loaded once."""

    def __init__(
        self,
        grammar: PathLike | Grammar,
        lexicon: PathLike | Lexicon | None,
        accents: Accents,
        n: int,
        notation: str,
        guess: Guess,
        problems: Problems,
    ) -> None:
        self._lexicon, self._n, self._notation, self._guess, self._problems = lexicon, n, notation, guess, problems
        self._grammar: Grammar | Model
        if not isinstance(grammar, Grammar) and _is_model(grammar):
            from fstcompile.g2p.archive import read_model

            if lexicon is not None or set(accent_list(accents)) - {DEFAULT_ACCENT}:
                raise FstcError(_JUST_WORDS)
            self._grammar, self.accents = read_model(grammar), [DEFAULT_ACCENT]
        else:
            self._grammar = load(grammar)
            self.accents = self._grammar.chosen(accents)

    def results(self, words: Sequence[str] | None, phones: Sequence[str]) -> Batches:
        grammar, problems, results = self._grammar, self._problems, list[Batches]()
        if not isinstance(grammar, Grammar):
            if words is None or phones:
                raise FstcError(_JUST_WORDS)
            return _guesses(grammar, _tidied(words), self._n, problems)
        if words is not None or not phones:
            expansion = grammar.expand(
                words, self._lexicon, self.accents, notation=self._notation, problems=problems, guess=self._guess
            )
            if self._lexicon is not None or expansion.request.lexicon.skipped:
                self._keep(expansion.request.lexicon)
            results.append((batch.names, found) for batch, found in expansion.batches(self._n, distinct=True))
        if phones:
            results.append(_applied(grammar, _tidied(phones), self.accents, self._n, self._notation, problems))
        return chain(*results)

    def _keep(self, lexicon: Lexicon) -> None:
        """For further words, which need not hear again of its bad entries."""
        self._lexicon = replace(lexicon, skipped=[]) if lexicon.skipped else lexicon


def _tidied(texts: Sequence[str]) -> list[str]:
    return [" ".join(text.split()) for text in ([texts] if isinstance(texts, str) else texts)]


def _lines(results: Batches, accents: Sequence[str], notation: str, header: bytes) -> Iterator[bytes]:
    """The header waits for the first rows, so that an error in them leaves no output."""
    for batch, found in results:
        rows = variant_rows(batch, accents, found, _spelled_labels(found, batch, notation))
        yield header + (_requoted(rows) if '"' in "".join(batch) else rows)
        header = b""


def _is_model(path: PathLike) -> bool:
    if not os.path.isfile(path) or Path(path).suffix == ".yaml":
        return False
    from fstcompile.g2p.archive import is_model

    return is_model(path)


def _guesses(model: "Model", words: Sequence[str], n: int, problems: Problems) -> Batches:
    found = model.guess(words, n)
    problems.add(*(model.why_unreadable(words[at]) for at in np.flatnonzero(np.diff(found.offsets) == 0).tolist()))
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
