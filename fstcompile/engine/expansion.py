"""Words and phrases in some accents of a grammar: the one way from a request to its variants."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.engine.batch import Batch, Start
from fstcompile.errors import FstcError, shortened
from fstcompile.io.progress import progress
from fstcompile.kernels import on_threads
from fstcompile.lexicon.requests import Request, Source
from fstcompile.lexicon.unknown import UnknownWordError
from fstcompile.phones.forms import Forms
from fstcompile.phones.keys import numbered
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.search import Variants, search

BATCH_SIZE = 16_384


@dataclass(frozen=True)
class Expansion:
    """Every row of `request` can be said in each of `accents`. Nothing is searched until it is asked for.

    Variants come as one list for each row in the first accent, then one for each in the next, and so on.
    """

    grammar: Compiled
    """The grammar, compiled for every phone of the request."""
    request: Request
    accents: Sequence[str]

    @staticmethod
    def of(
        grammar: Compiled,
        request: Request,
        accents: Sequence[str],
        *,
        every_error: bool = True,
        constrained: bool = True,
    ) -> "tuple[Expansion, dict[int, FstcError]]":
        """The expansion of the rows that can be said, and why the others, or at least the first of them, cannot.

        Unless `constrained`, a word whose every form is forbidden stays, and has no variants.
        """
        grammar, forms, refused = grammar.admit(request.entries.forms)
        entries, most = request.entries, None if every_error else 1
        errors = dict(islice(_unreadable(grammar, request, accents), most))
        for entry, error in islice(refused.items(), most):
            cause = f"{shortened(entries.words[entry])}: {error.cause}"
            errors[request.row_of(entry)] = FstcError(cause, entries.place(entry))
        request = request if forms is entries.forms else replace(request, entries=replace(entries, forms=forms))
        rows = np.delete(np.arange(len(request)), list(errors)) if errors else np.arange(len(request))
        expansion = Expansion(grammar, request.take(rows) if errors else request, accents)
        if constrained and (forbidden := dict(expansion._forbidden())):
            errors |= {int(rows[row]): error for row, error in forbidden.items()}
            expansion = Expansion(grammar, request.take(np.delete(rows, list(forbidden))), accents)
        return expansion, dict(sorted(errors.items()))

    def _forbidden(self) -> Iterator[tuple[int, FstcError]]:
        """The rows of the words that an accent's constraints leave no form. Of other words, some rows may have none."""
        request = self.request
        for accent in (name for name in self.accents if self.grammar.manifest.accents[name].forbids and len(request)):
            words = numbered(request.names)[1] if request.items is None else request.items
            left = np.bincount(words, np.diff(self.variants(accent).offsets))[words]
            for row in np.flatnonzero(left == 0).tolist():
                place = request.entries.place(row) if request.offsets is None else None
                yield row, FstcError(no_form_left(request.names[row], accent), place)

    def __len__(self) -> int:
        return len(self.request)

    def by_word(self) -> "Expansion":
        """With all the rows of a word in the same batch."""
        return replace(self, request=self.request.by_word())

    def batches(
        self,
        n: int = 1,
        *,
        distinct: bool = False,
        altered: Callable[[Machine], Machine] | None = None,
        searching: Callable[[Machine, Forms, int], Variants] = search,
    ) -> Iterator[tuple[Request, Variants]]:
        """The request a batch at a time, each with the `n` best variants of its rows. Batches run on threads.

        With `distinct`, a form that several pronunciations of a word give in one accent is given once.
        `altered` gives the machine to search in the place of each of the grammar's; `searching` replaces `search`.
        """
        grammar, accents = self.grammar, self.accents
        request = self.request.by_word() if distinct else self.request
        has_unknown = request.usage is not None and request.from_source(Source.GUESSED, Source.LETTERS).any()
        for accent in accents if len(request) < BATCH_SIZE else progress(accents, "compiling"):
            grammar.prepare(accent, letters=bool(has_unknown))

        def machine(accent: str, letters: bool) -> Machine:
            own = grammar.machine(accent, letters=letters)
            return altered(own) if altered else own

        machine = cache(machine) if altered else machine

        def search_in(batch: Batch, accent: str) -> Variants:
            (phrases, firsts), items = batch.phrases(accent), batch.request.items
            starts = phrases.starts(accent)
            found = Variants.concatenate(
                [searching(machine(accent, letters), forms, n) for _, forms, letters in starts]
            )
            found = found.take(np.argsort(np.concatenate([start.rows for start in starts]))) if starts[1:] else found
            found = found.joined(firsts, grammar.inputs.labels["#"], n)
            return found.distinct(items - items[:1]) if distinct and items is not None and len(items) > 1 else found

        def run(span: tuple[int, int]) -> tuple[Request, Variants]:
            batch = Batch(grammar.inputs, request if span == (0, len(request)) else request.span(*span))
            return batch.request, Variants.concatenate([search_in(batch, accent) for accent in accents])

        jobs = _spans(request, min(BATCH_SIZE, max(16, 16 * BATCH_SIZE // (n * len(accents)))))
        for _, result in zip(progress(jobs, "applying"), on_threads(run, jobs), strict=True):
            yield result

    def variants(self, accent: str, n: int = 1, *, distinct: bool = False) -> Variants:
        """The variants of every row in one accent."""
        batches = Expansion(self.grammar, self.request, [accent]).batches(n, distinct=distinct)
        return Variants.concatenate([found for _, found in batches])

    @cached_property
    def batch(self) -> Batch:
        """The whole request, for work that follows the rules one by one."""
        return Batch(self.grammar.inputs, self.request)

    def starts(self, accent: str) -> Iterator[tuple[Machine, Start]]:
        """The inputs of an accent, with the machine that reads them."""
        return ((self.grammar.machine(accent, letters=start.by_letters), start) for start in self.batch.starts(accent))


def no_form_left(word: str, accent: str) -> str:
    return f"{shortened(word)}: the constraints of the accent {accent} forbid every form; `fstc explain` shows which"


def _spans(request: Request, size: int) -> list[tuple[int, int]]:
    """Rows in lots of about `size`, which part no word's. There is always at least one lot."""
    if len(request) <= size:
        return [(0, len(request))]
    starts = np.arange(size, len(request), size)
    starts = starts if request.items is None else np.searchsorted(request.items, request.items[starts])
    bounds = list(dict.fromkeys([0, *starts.tolist()]))
    return list(zip(bounds, [*bounds[1:], len(request)], strict=True))


def _unreadable(grammar: Compiled, request: Request, accents: Sequence[str]) -> Iterator[tuple[int, FstcError]]:
    """The rows with no entries, and those with a formless word that an accent cannot read by its letters."""
    if request.offsets is None:
        return
    rows, texts = request.unknown(), request.names
    if not grammar.manifest.letters_only:
        readers = [accent for accent in grammar.accents if grammar.manifest.accents[accent].letters]
        advice = f" (accent {readers[0]} can read it by its letters)" if readers and readers[0] not in accents else ""
        for row, error in request.why_unknown(rows):
            is_word = isinstance(request.unread[texts[row]], str)
            yield row, error.advised(advice) if is_word and isinstance(error, UnknownWordError) else error
        if request.usage is None:
            return
        formless = np.flatnonzero(request.from_source(Source.LETTERS)).tolist()
        rows, texts = list(map(request.row_of, formless)), [request.entries.words[entry] for entry in formless]
    for accent in accents if rows else ():
        letters = grammar.inputs.all_letters(texts, accent)
        for at in np.flatnonzero(np.diff(letters.offsets) == 0).tolist():
            yield rows[at], grammar.inputs.why_no_letters(texts[at], accent)
