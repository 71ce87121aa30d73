"""Observations, paired with the forms that a grammar starts from."""

from dataclasses import dataclass

import numpy as np

from fstcompile.assess.broad import Broadener
from fstcompile.compiler.compiled import Compiled
from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError, Place, Problems
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import Observed
from fstcompile.observed.pairing import Pairing, Where, chosen_observations, needs_lexicon, pair
from fstcompile.recipes.installed import installed_names


@dataclass(frozen=True)
class Expected(Pairing):
    expansion: Expansion
    """Of `request`, in every accent."""
    skipped: list[FstcError]

    @property
    def grammar(self) -> Compiled:
        return self.expansion.grammar

    def inputs(self, accent: str | None) -> list[tuple[tuple[str, ...], ...]]:
        """For each observation, the forms that rules start from: spelled, and with an accent's exceptions."""
        forms = list(self.expansion.batch.phones(accent))
        starts, counts = self.choices[self.offsets[:-1]].tolist(), np.diff(self.offsets).tolist()
        words = {start: tuple(forms[start : start + count]) for start, count in set(zip(starts, counts, strict=True))}
        return [words[start] for start in starts]

    def check_lengths(self) -> None:
        Problems().add(*sorted(self.long_rows().values(), key=lambda error: error.place or ()))

    @property
    def broadener(self) -> Broadener:
        return Broadener(self.grammar.inventory, self.canonical.symbols[1:])


def expect(
    grammar: Grammar,
    observed: Observed,
    lexicon: PathLike | Lexicon | None,
    where: Where | None,
    notation: str,
    problems: Problems,
    loaded: dict[str, Lexicon] | None = None,
) -> Expected:
    """A word's forms come from `lexicon`, or else from its `canonical` cell, or else from the grammar's lexicon.

    Calls that are given the same `loaded` share their installed lexicons, which are slow to index.
    """
    if grammar.manifest.letters_only:
        raise FstcError(f"{grammar.name} reads letters, so it has no canonical forms; give a grammar that reads phones")
    rows = chosen_observations(observed, where, grammar.inventory, notation, problems)
    source = None
    if lexicon is not None or needs_lexicon(rows):
        if lexicon is None and not grammar.manifest.lexicon:
            cause = f"{grammar.name} names no lexicon; give one with --lexicon, or give every row a canonical cell"
            raise FstcError(cause, Place(rows.source))
        source = grammar.lexicon(lexicon, notation=notation, skip_bad=problems.skip)
        if loaded is not None and lexicon is None and grammar.manifest.lexicon in installed_names():
            source = loaded.setdefault(grammar.manifest.lexicon, source)
    pairing = pair(rows, source, problems, cells_first=lexicon is None)
    expansion, refused = Expansion.of(grammar, pairing.request, grammar.accents)
    if refused:
        causes = {row: FstcError(f"the canonical form of {error.cause}") for row, error in refused.items()}
        pairing = pairing.without(causes, problems)
        expansion, _ = Expansion.of(grammar, pairing.request, grammar.accents)
    return Expected(pairing.observations, expansion.request, pairing.items, pairing.unsaid, expansion, problems.skipped)
