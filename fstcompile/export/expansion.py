"""Expands a lexicon with the variants of some accents, in one phone set.

Within an accent, a variant of cost c has a share proportional to exp(-c), so a rule's probability comes back as
written. Accents count equally, whatever their changes cost: a strong accent is as real as a mild one, and a form that
several accents have adds up their shares. Shares are then scaled so that each word's best form has 1.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, shortened
from fstcompile.export.entries import Entries, greatest
from fstcompile.export.neighbours import Neighbours
from fstcompile.export.pruning import USUAL_COUNT, Pruning, pruned, within_reach
from fstcompile.export.sources import Source, read_source
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.keys import groups, keys_of, paired
from fstcompile.phones.metric_files import load_metric
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.runtime.search import MAX_VARIANTS, Variants

#: Variants searched in each accent beyond those wanted, since mapping merges some and collisions remove some.
_SPARE_VARIANTS = 2


class Entry(NamedTuple):
    word: str
    phones: str
    probability: float
    canonical: bool


@dataclass(frozen=True, repr=False)
class Expansion:
    """The entries of an expanded lexicon: words in the lexicon's order, and the likeliest form of each first."""

    words: list[str]
    entries: Entries
    accents: list[str]
    source: Source
    neighbours: Neighbours
    removed: Counter[str]
    """How many variants were `colliding`, `improbable` or `surplus`, and how many were `demoted`."""
    skipped: list[FstcError]

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<Expansion: {self.summary()}>"

    def __iter__(self) -> Iterator[Entry]:
        entries = self.entries
        return map(
            Entry,
            self.headwords(),
            entries.forms.each_text(),
            entries.probabilities.tolist(),
            entries.canonical.tolist(),
        )

    def headwords(self) -> list[str]:
        """The word of each entry."""
        return np.array(self.words, object)[self.entries.words].tolist()

    def originals(self) -> Entries:
        """The lexicon's own entries in the phone set, whether or not the expansion kept them."""
        forms, index = self.source.canonical, {word: at for at, word in enumerate(self.words)}
        words = np.array([index[word] for word in self.source.request.names])
        rows, true = np.arange(len(forms)), np.ones(len(forms), bool)
        every = Entries(forms, keys_of(forms), words, self.source.priors, true, true, rows, np.zeros_like(rows))
        return every.take(np.diff(forms.offsets) > 0)

    @property
    def mapped(self) -> dict[str, str]:
        """Each phone that the phone set lacks, with what was written for it."""
        source = self.source
        # The way back to a dictionary's own spelling of a phone, as from aɪ to aj, is no change.
        own = source.dictionary.reads if source.dictionary and source.is_own else ()
        return {phone: name for phone, name in source.transcriber.changes(source.met).items() if phone not in own}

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
    accents: Accents = None,
    inventory: PathLike | Inventory | PhoneSet | None = None,
    pruning: Pruning = Pruning(),  # noqa: B008 (it is frozen)
    canonical: bool | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Expansion:
    """The pruned variants of a lexicon, by default the grammar's own, in some accents, by default all.

    `inventory` is the phone set to write: an inventory, `ipa` for the grammar's own phones, or `lexicon` for those
    that the lexicon uses, which is the default for a dictionary in ARPAbet or from MFA. With `canonical`, the
    lexicon's forms are kept even if no accent has them; that is the default in the lexicon's own phone set.
    """
    grammar = load(grammar)
    names = grammar.chosen(accents)
    source = read_source(grammar, lexicon, names, inventory, notation=notation, skip_bad=skip_bad)
    keep = source.is_own if canonical is None else canonical
    depth = min((pruning.n or USUAL_COUNT) + _SPARE_VARIANTS, MAX_VARIANTS)
    index: dict[str, int] = {}
    words = np.array([index.setdefault(word, len(index)) for word in source.request.names], np.int32)
    batches, start, improbable = [], 0, 0
    for batch, found in source.expansion.batches(depth):
        merged = _merged(source, start, len(batch), found, keep=keep)
        likely = within_reach(merged, pruning)
        improbable += len(merged) - len(likely)
        batches.append(replace(likely, words=words[likely.origins]))
        start += len(batch)
    entries = _by_word(Entries.concatenate(batches))
    neighbours = Neighbours(source.transcriber.sounds, load_metric())
    entries, removed = pruned(entries, pruning, pruning.n or max(USUAL_COUNT, len(names)), neighbours)
    removed["improbable"] += improbable
    silent = np.flatnonzero(np.bincount(entries.words, minlength=len(index))[words] == 0).tolist()
    errors = [
        FstcError(f"{shortened(source.request.names[row])}: no phone is left", source.place(row)) for row in silent
    ]
    if errors and not skip_bad:
        raise errors[0]
    return Expansion(list(index), entries, names, source, neighbours, removed, source.skipped + errors)


def _merged(source: Source, start: int, count: int, variants: Variants, *, keep: bool) -> Entries:
    """The distinct forms of each row of one batch, with their probabilities."""
    found = source.expansion.accents
    lists = variants.owners()
    accents, rows = np.divmod(lists, max(count, 1))
    best = variants.offsets[lists]
    weights = np.exp(variants.costs[best] - variants.costs) * source.spoken[start + rows]
    shares = weights / np.maximum(np.bincount(lists, weights)[lists], 1) / len(found)
    shares = np.concatenate([np.zeros(count), shares])
    leads = np.concatenate([keep | ~source.spoken[start : start + count], variants.costs == variants.costs[best]])
    accents = np.concatenate([np.full(count, len(found)), accents])

    # The canonical forms come first, so each is the first of its group.
    forms = Forms.concatenate(
        [source.canonical.span(start, start + count), source.written(variants.forms, start + rows)]
    )
    rows = np.concatenate([np.arange(count), rows])
    keys = keys_of(forms)
    firsts, group = groups(paired(keys, rows))
    rows, shares, canonical = rows[firsts], np.bincount(group, shares), firsts < count
    pinned = canonical & (np.bincount(group, leads) > 0)
    accents = len(found) - greatest(len(found) - accents, group)[: len(firsts)]
    usable = source.transcriber.usable(forms)[firsts]
    shares *= usable

    scale = greatest(shares, rows)[rows]
    if source.is_abstract and len(found) > 1 and not keep:
        # No accent says keysymbols as they are, so the form that most accents have stands for the lexicon's.
        best = np.flatnonzero((shares == scale) & (shares > 0))
        canonical = ~source.spoken[start + rows] & canonical
        canonical[best[np.unique(rows[best], return_index=True)[1]]] = True
        pinned = canonical
    elif keep or len(found) > 1:
        # Beside other accents, the canonical form counts for at least as much as all its variants together.
        scale = np.where(pinned[rows], np.maximum(shares[rows], 1 - shares[rows]), scale)
    probabilities = np.where(pinned, 1, np.minimum(shares / np.maximum(scale, 1e-300), 1))
    kept = np.flatnonzero((pinned | (shares > 0)) & usable)
    origins = (start + rows[kept]).astype(np.int32)
    probabilities = probabilities[kept] * source.priors[origins]
    firsts = firsts[kept]
    return Entries(
        forms.take(firsts), keys[firsts], origins, probabilities, canonical[kept], pinned[kept], origins, accents[kept]
    )


def _by_word(entries: Entries) -> Entries:
    """One entry for each form of a word, which its several pronunciations may share."""
    order = np.lexsort((-entries.probabilities, ~entries.canonical, ~entries.pinned))
    firsts, _ = groups(paired(entries.keys, entries.words)[order])
    return entries.take(np.sort(order[firsts]))
