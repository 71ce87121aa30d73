"""Runs a grammar backwards: from what was heard to the nearest words of a lexicon."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from fstcompile.comparison.distance import Placer, read_forms, unreadable
from fstcompile.comparison.graphs import accent_graphs, haystacks, lexicon_graphs
from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.lexicons import load_lexicon
from fstcompile.errors import FstcError, Problems, Results, shortened
from fstcompile.io.files import PathLike
from fstcompile.io.progress import progress
from fstcompile.kernels import on_threads, spans
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.costs import UNIT
from fstcompile.phones.forms import Forms, owners_of
from fstcompile.phones.metric import Metric
from fstcompile.phones.metric_files import load_metric
from fstcompile.runtime.comparer import cost_tables, shared_phones
from fstcompile.runtime.machine import COST_UNIT
from fstcompile.runtime.nearest import TIE_BITS, nearest

MAX_HEARD = 200
MAX_MATCHES = 1000
MAX_RULE_WEIGHT = 10

_QUERIES_AT_ONCE = 64


#: A score, a rank and a path, as the search gives them.
_Result = tuple[int, int, list[int]]


class Match(NamedTuple):
    heard: str
    word: str
    accent: str
    """Empty without a grammar."""
    phones: str
    """The form of the word that is nearest to what was heard."""
    cost: float


class Index:
    """`Index(lexicon, grammar, accents)` prepares a lexicon for many lookups.

    It holds the words as they are written, or as some accents of a grammar say them.

    A match costs what `compare(heard, phones)` does, plus `rule_weight` times the cost of the variant.
    """

    def __init__(
        self,
        lexicon: PathLike | Lexicon | None = None,
        grammar: PathLike | Grammar | None = None,
        accents: Accents = None,
        metric: PathLike | Metric = "default",
        *,
        rule_weight: float = 0.0,
        notation: str = "ipa",
        skip_bad: bool = False,
    ) -> None:
        if not 0 <= rule_weight <= MAX_RULE_WEIGHT:
            raise FstcError(f"the rule weight must be from 0 to {MAX_RULE_WEIGHT}, not {rule_weight}")
        self.metric, self.rule_weight, problems = load_metric(metric), rule_weight, Problems(skip_bad)
        self._forms: Forms | None = None
        if grammar is not None:
            expansion = load(grammar).expand(None, lexicon, accents, notation=notation, problems=problems)
            self.words, self.inventory = expansion.request.names, expansion.grammar.inventory
            self._accents = expansion.accents
        elif lexicon is None or accents not in (None, (), []):
            raise FstcError("a lookup needs a lexicon or a grammar" if lexicon is None else "an accent needs a grammar")
        else:
            entries = load_lexicon(lexicon, notation=notation, skip_bad=skip_bad)
            self.words, self.inventory = entries.words, entries.inventory
            self._accents, self._forms = [""], entries.forms
            problems.skipped += entries.skipped
        problems.require(self.words, FstcError("the lexicon has no entries"))
        graphs = accent_graphs(expansion) if self._forms is None else lexicon_graphs(entries)
        self.skipped, self._distinct = problems.skipped, int(graphs.word_of.max()) + 1
        self._symbols, self._tangled, self._word_of = graphs.symbols, graphs.tangled, graphs.word_of
        self._haystacks = haystacks(graphs, cost_tables(self._symbols, self.metric, self.inventory))

    def lookup(self, heard: str, n: int = 1, *, notation: str = "ipa") -> list[Match]:
        """Find the `n` nearest words. Returns what `lookup` does.

        A tie goes to the variant whose rules cost less, then to the earlier accent, then to the earlier entry.
        """
        return self.lookup_all([heard], n, notation=notation)[0]

    def lookup_all(
        self,
        heard: Iterable[str],
        n: int = 1,
        *,
        notation: str = "ipa",
        place: Placer | None = None,
        skip_bad: bool = False,
    ) -> Results[list[Match]]:
        """Look up many forms. Returns a list of matches for each.

        `place` says where a form came from, for errors.
        With `skip_bad`, a form that cannot be read has no matches, and is listed in `skipped`.
        """
        if isinstance(heard, str):
            raise TypeError("lookup_all takes a sequence of forms; for one form, call lookup")
        if not 1 <= n <= MAX_MATCHES:
            raise FstcError(f"n must be from 1 to the limit of {MAX_MATCHES:,}, not {n}")
        texts = list(heard)
        bad = unreadable(texts, self.inventory, notation, place) if skip_bad else {}
        read = read_forms(["" if at in bad else text for at, text in enumerate(texts)], self.inventory, notation, place)
        (forms,) = shared_phones([read.forms], first=self._symbols)
        costs = cost_tables(forms.symbols, self.metric, self.inventory)
        owners = owners_of(read.offsets).tolist()
        for form in np.flatnonzero(np.diff(forms.offsets) > MAX_HEARD)[:1]:
            cause = f"{shortened(texts[owners[form]])!r} is longer than the limit of {MAX_HEARD} phones for a lookup"
            raise FstcError(cause, place(owners[form]) if place else None)

        def search(span: tuple[int, int]) -> list[list[_Result]]:
            most, factor = min(n, self._distinct), self.rule_weight * UNIT / COST_UNIT
            found = nearest(forms.span(*span), self._haystacks, self._word_of, costs, most, factor, self._tangled)
            return [list(zip(*columns, strict=True)) for columns in zip(*(a.tolist() for a in found), strict=True)]

        jobs = spans(len(forms), _QUERIES_AT_ONCE)
        results: list[list[_Result]] = [[] for _ in texts]
        for (start, _), batch in zip(progress(jobs, "looking up"), on_threads(search, jobs), strict=True):
            for form, found in enumerate(batch, start):
                results[owners[form]] += found
        matches = ([] if at in bad else self._matches(text, results[at])[:n] for at, text in enumerate(texts))
        return Results(matches, bad.values())

    def _matches(self, heard: str, found: list[_Result]) -> list[Match]:
        matches: dict[str, Match] = {}
        for score, rank, path in sorted(found):
            accent, entry = divmod(rank, len(self.words))
            if rank >= 0 and (word := self.words[entry]) not in matches:
                form = [self._symbols[label] for label in path if label] if self._forms is None else self._forms[entry]
                matches[word] = Match(heard, word, self._accents[accent], " ".join(form), (score >> TIE_BITS) / UNIT)
        return list(matches.values())


def lookup(
    heard: str,
    lexicon: PathLike | Lexicon | None = None,
    grammar: PathLike | Grammar | None = None,
    accents: Accents = None,
    n: int = 1,
    metric: PathLike | Metric = "default",
    *,
    rule_weight: float = 0.0,
    notation: str = "ipa",
) -> list[Match]:
    """Find the `n` words that are nearest to a form.

    For more than one form, make an `Index` and keep it.
    """
    index = Index(lexicon, grammar, accents, metric, rule_weight=rule_weight, notation=notation)
    return index.lookup(heard, n, notation=notation)
