"""How far each speaker is from a lexicon, or from reference speakers.

Against speakers, a word counts as the soft minimum over their forms: -T ln mean exp(-sqrt(cost) / T), with T as
`SOFTNESS`. What their commonest form gets is taken off, so that it counts as 0.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fstcompile.assess.broad import Broadener
from fstcompile.engine.lexicons import load_lexicon
from fstcompile.errors import Problems, Results
from fstcompile.io.files import PathLike
from fstcompile.io.kinds import OBSERVATIONS, kind_of_file
from fstcompile.io.ledger import watching
from fstcompile.kernels import spans
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.observed.observations import Observations, Observed, marks_stress, read_observations
from fstcompile.observed.pairing import Pairing, Where, chosen_observations, pair
from fstcompile.phones.forms import Forms, gathered, owners_of
from fstcompile.phones.inventory import IPA, Inventory, load_inventory
from fstcompile.phones.keys import numbered
from fstcompile.phones.metric import Metric
from fstcompile.runtime.comparer import Comparer

#: Listeners mind that a word is off far more than how far off it is, so a word counts as the root of its cost.
POWER = 0.5
#: The temperature of the soft minimum over reference speakers: 0 would take the nearest, and infinity the mean.
SOFTNESS = 0.09
#: What an edit costs, when edits are counted: about as much as a usual substitution of the default metric.
EDIT_COST = 0.25

Reference = Observed | Lexicon

_PAIRS_AT_ONCE = 1 << 20


class Score(NamedTuple):
    speaker: str
    distance: float
    words: int
    """How many of the speaker's words were measured."""


def score(
    observed: Observed,
    reference: Reference,
    metric: PathLike | Metric | None = None,
    *,
    by: str = "speaker",
    where: Where | None = None,
    inventory: PathLike | Inventory = IPA,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Results[Score]:
    """Measure how far each speaker is from a lexicon or from other speakers.

    The score is the mean, over a speaker's words, of how far the word is from the reference.

    From a lexicon, that is the root of the cost to its nearest pronunciation. Reference speakers are one weighted
    set: a form is near if many of them say something near it, and their commonest form counts as 0. With speakers
    and no `metric`, edits are counted, and one of marks alone is half. Stress counts only if both sides mark it.
    `where` chooses among the observed rows, and leaves the reference whole.
    """
    inventory, problems = load_inventory(inventory), Problems(skip_bad)
    heard = chosen_observations(observed, where, inventory, notation, problems)
    standard = _read_reference(reference, inventory, notation, skip_bad)
    problems.skip = True  # a reference need not have every word
    if isinstance(standard, Lexicon):
        pairing, inventory = pair(heard, standard, problems), standard.inventory
    else:
        pairing = pair(replace(heard, canonical=None), _as_lexicon(standard), problems)
    rows = pairing.observations
    cases = numbered(zip(pairing.items.tolist(), rows["observed"], strict=True))[1]
    firsts = np.unique(cases, return_index=True)[1]
    scorer = _Scorer(pairing, metric, inventory, soft=isinstance(standard, Observations))
    found = scorer.word_scores(firsts)[cases]
    names, (present, codes) = heard.groups(by)[0], rows.groups(by)
    counts = np.bincount(codes)
    own = dict(
        zip(present, zip((np.bincount(codes, found) / counts).tolist(), counts.tolist(), strict=True), strict=True)
    )
    return Results((Score(name, *own.get(name, (np.nan, 0))) for name in names), problems.skipped, pairing.unsaid)


def _read_reference(source: Reference, inventory: Inventory, notation: str, skip_bad: bool) -> Observations | Lexicon:
    with watching():  # so that a pipe can be read after it was looked into
        if isinstance(source, Lexicon) or (
            isinstance(source, str | os.PathLike) and kind_of_file(source) != OBSERVATIONS
        ):
            return load_lexicon(source, inventory=inventory, notation=notation, skip_bad=skip_bad)
        return read_observations(source, inventory=inventory, notation=notation, skip_bad=skip_bad)


def _as_lexicon(speakers: Observations) -> Lexicon:
    """Each way in which a word was said, with the share of the speakers who said it so as its probability."""
    said = np.flatnonzero(np.diff(speakers.observed.offsets))
    words, texts = list(map(folded, speakers.words)), speakers["observed"]
    kinds, codes = numbered((words[row], texts[row]) for row in said.tolist())
    forms = speakers.observed.take(said[np.unique(codes, return_index=True)[1]])
    owners = numbered(word for word, _ in kinds)[1]
    shares = np.bincount(codes) / np.bincount(owners[codes])[owners]
    return Lexicon(speakers.source, [word for word, _ in kinds], forms, None, shares, speakers.skipped)


@dataclass(frozen=True)
class _Scorer:
    """Measures to a word's nearest form or, if `soft`, to them all at their probabilities."""

    pairing: Pairing
    metric: PathLike | Metric | None
    inventory: Inventory
    soft: bool

    def word_scores(self, rows: np.ndarray) -> np.ndarray:
        """The score of some observations."""
        pairing = self.pairing
        scores = self._pooled(pairing.observations.observed.take(rows), rows)
        if not self.soft:
            return scores
        # Reference speakers differ among themselves, so even their commonest form is at some distance from them all.
        _, firsts, items = np.unique(pairing.items[rows], return_index=True, return_inverse=True)
        places, bounds = gathered(pairing.offsets, rows[firsts])
        references, owners = pairing.choices[places], owners_of(bounds)
        shares = self._shares(references)
        top = shares == np.maximum.reduceat(shares, bounds[:-1])[owners]
        floors = np.zeros(len(firsts))
        commonest = self._pooled(pairing.canonical.take(references[top]), rows[firsts][owners[top]])
        np.maximum.at(floors, owners[top], commonest)
        return np.maximum(scores - floors[items], 0)

    def _shares(self, references: np.ndarray) -> np.ndarray:
        request = self.pairing.request
        assert request.entries.probabilities is not None
        return request.entries.probabilities[request.bounds[references]]

    def _costs(self, heard: Forms) -> Callable[[np.ndarray, np.ndarray], np.ndarray]:
        forms, inventory = self.pairing.canonical, self.inventory
        stress = marks_stress(self.pairing.observations.observed) and marks_stress(forms)
        metric = self.metric or ("levenshtein" if self.soft else "default")
        comparer = Comparer(heard, forms, metric, inventory=inventory, stress=stress)
        if self.metric or not self.soft:
            return lambda a, b: comparer.costs(a, b) / comparer.metric.ceiling
        # Listeners' ratings follow these two counts as well as they do any fitted metric.
        broad = Broadener(inventory)
        letters = Comparer(broad.forms(heard), broad.forms(forms), "levenshtein", inventory=inventory)
        return lambda a, b: EDIT_COST * (comparer.costs(a, b) + letters.costs(a, b)) / 2

    def _pooled(self, heard: Forms, rows: np.ndarray) -> np.ndarray:
        """How far each form is from the references of the observation beside it in `rows`."""
        pairing, costs, scores = self.pairing, self._costs(heard), []
        for start, stop in spans(len(rows), max(1, _PAIRS_AT_ONCE // int(np.diff(pairing.offsets).max()))):
            places, bounds = gathered(pairing.offsets, rows[start:stop])
            references, owners = pairing.choices[places], owners_of(bounds)
            apart = costs(start + owners, references) ** POWER
            nearest = np.minimum.reduceat(apart, bounds[:-1])
            if self.soft:
                closeness = self._shares(references) * np.exp((nearest[owners] - apart) / SOFTNESS)
                nearest += np.maximum(-SOFTNESS * np.log(np.add.reduceat(closeness, bounds[:-1])), 0)
            scores.append(nearest)
        return np.concatenate(scores)
