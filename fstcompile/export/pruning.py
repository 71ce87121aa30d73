"""Prunes an expanded lexicon by collision with other words, by probability and by count."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from fstcompile.errors import FstcError, unknown
from fstcompile.export.entries import Entries, greatest
from fstcompile.export.neighbours import Neighbours
from fstcompile.io.tables import DECIMALS
from fstcompile.phones.forms import offsets_of
from fstcompile.phones.keys import cheapest

COLLISIONS = ("demote", "drop", "keep")
#: A demoted variant has at most this share of the probability of the word whose canonical form it is.
DEMOTION = 0.5
#: The forms that a word keeps by default, unless more accents than that are merged.
USUAL_COUNT = 4


@dataclass(frozen=True)
class Pruning:
    """`Pruning(n, min_probability, collisions, near)` says which variants to keep.

    Every word keeps at least one form.
    """

    n: int | None = None
    """The most forms of a word. None is `USUAL_COUNT`, or the number of accents if that is greater."""
    min_probability: float = 0.01
    """Beside the word's best form, which has 1."""
    collisions: str = "demote"
    """What becomes of a variant that is another word's canonical form: `demote`, `drop` or `keep`."""
    near: float = 0.0
    """A variant also collides if one edit of at most this cost makes it another word's canonical form."""

    def __post_init__(self) -> None:
        if self.collisions not in COLLISIONS:
            raise unknown("treatment of collisions", self.collisions, COLLISIONS)
        if self.n is not None and self.n < 1:
            raise FstcError(f"n must be 1 or more, not {self.n}")
        for name in ("min_probability", "near"):
            if not 0 <= getattr(self, name) <= 1:
                raise FstcError(f"{name} must be from 0 to 1, not {getattr(self, name)}")


#: For a recogniser whose dictionary has no probabilities, and so takes every form for as likely as the best.
UNWEIGHTED = Pruning(n=3, min_probability=0.25, collisions="drop")


def within_reach(entries: Entries, pruning: Pruning, counts: Counter[str]) -> Entries:
    """Without the improbable variants of pinned forms. Nothing later raises them, so a batch need not keep them."""
    anchored = greatest(entries.pinned, entries.origins)[entries.origins]
    kept = entries.canonical | ~anchored | (entries.probabilities.round(DECIMALS) >= pruning.min_probability)
    counts.update(colliding=0, improbable=int((~kept).sum()))
    return entries.take(kept)


def pruned(
    entries: Entries,
    pruning: Pruning,
    n: int,
    neighbours: Neighbours,
    counts: Counter[str],
    *,
    lengths: np.ndarray,
    kept_as_one: bool,
) -> Entries:
    """The entries that stay, ranked. `counts` gains how many were `demoted`, `colliding`, `improbable`, `surplus`.

    `lengths` are those of the lexicon's forms.
    With `kept_as_one`, all the pinned forms of a word count as one of its `n`, so that they leave room for variants.
    """
    if pruning.collisions != "keep":
        entries = _without_collisions(entries, pruning, neighbours, counts)
    rounded = entries.probabilities.round(DECIMALS)
    np.copyto(rounded, entries.probabilities, where=entries.pinned)
    entries = replace(entries, probabilities=rounded)
    # By word, and within a word the likeliest first. Between equals, a canonical form leads, and then a variant of the
    # fullest form: an aligner's dictionary lists clipped ones too, and often first.
    ties = np.where(entries.canonical, np.iinfo(np.int16).min, -lengths.astype(np.int16)[entries.origins])
    order = np.lexsort((ties, -rounded.astype(np.float32), entries.words)).astype(np.int32)
    words, pinned = entries.words[order], entries.pinned[order]
    likely = pinned | (np.diff(words, prepend=-1) > 0) | (rounded >= pruning.min_probability)[order]
    free = np.cumsum(~pinned, dtype=np.int32)
    taken = np.bincount(words[pinned], minlength=words.max(initial=0) + 1)
    limits = n - (np.minimum(taken, 1) if kept_as_one else taken)
    limits += offsets_of(np.bincount(words[~pinned], minlength=len(limits)))[:-1]
    within = pinned | (free <= limits[words])
    counts.update(improbable=int((~likely).sum()), surplus=int((likely & ~within).sum()))
    return entries.take(order[likely & within])


def _without_collisions(entries: Entries, pruning: Pruning, neighbours: Neighbours, counts: Counter[str]) -> Entries:
    """A word that has only colliding forms keeps the best, and the other word's form rises to tie with it."""
    variants, rivals, _ = neighbours.pairs(entries, ~entries.canonical, entries.canonical, pruning.near)
    words, before = entries.words, entries.probabilities
    colliding = np.zeros(len(entries), bool)
    colliding[variants] = True
    stuck = np.flatnonzero(~greatest(~colliding, words)[words])
    colliding[stuck[cheapest(words[stuck], -before[stuck])]] = False
    # Each word's best form that stays takes the probability of its best form of all.
    after = (greatest(before, words) / np.maximum(greatest(before * ~colliding, words), 1e-300))[words]
    after *= before
    after[colliding] = before[colliding]
    tied = ~colliding[variants]
    np.maximum.at(after, rivals[tied], after[variants[tied]])
    if pruning.collisions == "drop":
        counts["colliding"] = int(colliding.sum())
        return replace(entries, probabilities=after).take(~colliding)
    np.minimum.at(after, variants[~tied], DEMOTION * after[rivals[~tied]])
    counts["demoted"] = int((after < before).sum())
    return replace(entries, probabilities=after)
