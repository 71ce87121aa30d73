"""Expands a lexicon with the variants of some accents, in one phone set.

Within an accent, a variant of cost c has a share proportional to exp(-c), so a rule's probability comes back as
written. Accents count by their weights, whatever their changes cost, and a form that several accents have adds up their
shares. Shares are then scaled so that each word's best form has 1.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, Problems, shortened
from fstcompile.export.base_lexicon import BaseLexicon
from fstcompile.export.entries import Entries, greatest
from fstcompile.export.neighbours import Neighbours
from fstcompile.export.pruning import USUAL_COUNT, Pruning, pruned, within_reach
from fstcompile.export.word_lists import Words, read_words
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.keys import groups, keys_of, numbered, paired
from fstcompile.phones.metric_files import load_metric
from fstcompile.phonesets.phone_sets import Target
from fstcompile.runtime.search import MAX_VARIANTS, Variants

#: Variants searched in each accent beyond those wanted, since mapping merges some and collisions remove some.
_SPARE_VARIANTS = 2


class Entry(NamedTuple):
    word: str
    phones: str
    probability: float
    canonical: bool


@dataclass(frozen=True, repr=False)
class ExpandedLexicon:
    """The entries of an expanded lexicon: words in the lexicon's order, and the likeliest form of each first."""

    words: list[str]
    entries: Entries
    accents: list[str]
    base: BaseLexicon
    neighbours: Neighbours
    removed: Counter[str]
    """How many variants were `colliding`, `improbable` or `surplus`, and how many were `demoted`."""
    skipped: list[FstcError]

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<ExpandedLexicon: {self.summary()}>"

    def __iter__(self) -> Iterator[Entry]:
        numbers = self.entries.probabilities.tolist(), self.entries.canonical.tolist()
        return map(Entry, self.headwords(), self.entries.each_text(), *numbers)

    def headwords(self) -> list[str]:
        """The word of each entry."""
        return np.array(self.words, object)[self.entries.words].tolist()

    def originals(self) -> Entries:
        """The lexicon's own entries in the phone set, whether or not the expansion kept them."""
        forms, words = self.base.canonical, numbered(self.base.words)[1]
        return Entries.of(forms, words, self.base.priors).take(np.diff(forms.offsets) > 0)

    @property
    def mapped(self) -> dict[str, str]:
        """Each phone that the phone set lacks, with what was written for it."""
        # The way back to a dictionary's own spelling of a phone, as from aɪ to aj, is no change.
        own = self.base.own.reads if self.base.own else ()
        return {phone: name for phone, name in self.base.mapping.changes(self.base.met).items() if phone not in own}

    def summary(self) -> str:
        words, variants = np.count_nonzero(np.bincount(self.entries.words)), np.count_nonzero(~self.entries.canonical)
        pruning = ", ".join(f"{count:,} {why}" for why, count in self.removed.items() if count and why != "demoted")
        return (
            f"words: {words:,}; entries: {len(self):,}; variants: {variants:,}"
            + (f"; demoted: {self.removed['demoted']:,}" if self.removed["demoted"] else "")
            + (f"; pruned: {pruning}" if pruning else "")
        )


def expand_lexicon(
    grammar: PathLike | Grammar,
    lexicon: PathLike | Lexicon | None = None,
    *,
    words: Words | None = None,
    accents: Accents = None,
    inventory: Target | None = None,
    pruning: Pruning = Pruning(),  # noqa: B008 (it is frozen)
    canonical: bool | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> ExpandedLexicon:
    """Add pruned variants to a lexicon.

    The defaults are the grammar's own lexicon and all its accents.

    `inventory` is the phone set to write: an inventory, `ipa` for the grammar's own phones, or `lexicon` for those
    that the lexicon uses, which is the default for a dictionary in ARPAbet or from MFA. With `canonical`, the
    lexicon's forms are kept even if no accent has them; that is the default in the lexicon's own phone set.
    `words` is a list, or a file with one on each line, of the only headwords to take.
    """
    grammar, problems = load(grammar), Problems(skip_bad)
    names = grammar.chosen(accents)
    base = BaseLexicon(grammar, lexicon, names, inventory, notation, problems, read_words(words))
    keep = bool(base.own) if canonical is None else canonical
    headwords, owners = numbered(base.words)
    removed: Counter[str] = Counter()

    def likely_entries() -> Iterator[Entries]:
        for rows, variants in base.batches(min((pruning.n or USUAL_COUNT) + _SPARE_VARIANTS, MAX_VARIANTS)):
            entries = within_reach(_weighted_forms(base, rows, variants, keep=keep), pruning, removed)
            yield replace(entries, words=owners[entries.origins].astype(np.int32))

    neighbours, n = Neighbours(base.sounds, load_metric()), pruning.n or max(USUAL_COUNT, len(names))
    # The unpruned entries have no name here, so that each column is freed when pruning replaces it.
    entries = pruned(
        _once_for_each_word(Entries.concatenate(likely_entries()), owners),
        pruning,
        n,
        neighbours,
        removed,
        lengths=np.diff(base.canonical.offsets),
        kept_as_one=keep,
    )
    for row in np.flatnonzero(np.bincount(entries.words, minlength=len(headwords))[owners] == 0).tolist():
        problems.add(FstcError(f"{shortened(base.words[row])}: no phone is left", base.place(row)))
    return ExpandedLexicon(headwords, entries, names, base, neighbours, removed, problems.skipped)


def _weighted_forms(base: BaseLexicon, span: slice, variants: Variants, *, keep: bool) -> Entries:
    """The distinct forms of each row of one batch, with their probabilities."""
    merged, count, spoken = len(base.expansion.accents), span.stop - span.start, base.spoken[span]
    lists = variants.owners()
    accents, rows = np.divmod(lists, count)
    best = variants.offsets[lists]
    weights = np.exp(variants.costs[best] - variants.costs) * spoken[rows]
    weights /= np.maximum(np.bincount(lists, weights)[lists], 1)
    weights *= base.expansion.grammar.manifest.shares(base.expansion.accents)[accents]
    shares = np.concatenate([np.zeros(count), weights])
    leads = np.concatenate([keep | ~spoken, variants.costs == variants.costs[best]])
    accents = np.concatenate([np.full(count, merged), accents]).astype(np.int16)

    # The canonical forms come first, so each is the first of its group.
    forms = Forms.concatenate([base.canonical.span(span.start, span.stop), variants.forms])
    rows, keys = np.concatenate([np.arange(count), rows]), keys_of(forms)
    firsts, group = groups(paired(keys, rows))
    rows, canonical, usable = rows[firsts], firsts < count, np.diff(forms.offsets)[firsts] > 0
    shares, pinned = np.bincount(group, shares) * usable, canonical & (np.bincount(group, leads) > 0)
    accents = merged - greatest(merged - accents, group)

    scale = greatest(shares, rows)[rows]
    if base.is_abstract and merged > 1 and not keep:
        # No accent says keysymbols as they are, so the form that most accents have stands for the lexicon's.
        best = np.flatnonzero((shares == scale) & (shares > 0))
        pinned = canonical = ~spoken[rows] & canonical
        canonical[best[np.unique(rows[best], return_index=True)[1]]] = True
    elif keep or merged > 1:
        # Beside other accents, the canonical form counts for at least as much as all its variants together.
        scale = np.where(pinned[rows], np.maximum(shares[rows], 1 - shares[rows]), scale)
    origins = (span.start + rows).astype(np.int32)
    probabilities = np.where(pinned, 1, np.minimum(shares / np.maximum(scale, 1e-300), 1)) * base.priors[origins]
    entries = Entries(forms, firsts, keys[firsts], origins, probabilities, canonical, pinned, origins, accents)
    return entries.take((pinned | (shares > 0)) & usable)


def _once_for_each_word(entries: Entries, words: np.ndarray) -> Entries:
    """One entry for each form of a word, which its several rows may share. `words` has the word of each row."""
    several = np.flatnonzero((np.bincount(words) > 1)[entries.words])
    own, kept = entries.take(several), np.ones(len(entries), bool)
    order = np.lexsort((-own.probabilities, ~own.canonical, ~own.pinned))
    kept[np.delete(several[order], groups(paired(own.keys, own.words)[order])[0])] = False
    return entries.compacted(kept)
