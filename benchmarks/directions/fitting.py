"""Fits a direction's probabilities and the shares of its levels, in two steps.

First they are rates: those that make the heard forms likeliest, if each word is said at one of the levels. Then they
are moved a little, so that the entries of an exported lexicon come nearer to what was heard. Throughout, a habit stays
on its side of 0.5. A penalty keeps each level's best form its typical one: a rule at 0.6 that makes a place for a
second would otherwise lose to the path that has neither.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit, logit, softmax

from benchmarks.directions.evidence import Evidence
from benchmarks.directions.paths import Paths
from benchmarks.directions.settings import Habit
from fstcompile import FstcError

#: The least, the prior and the greatest probability of a habit that is typical, and of one that is not.
RANGES = {True: (0.55, 0.8, 0.95), False: (0.03, 0.08, 0.45)}
#: The prior shares of the levels from 0, and about their least, since the corpora have few heavy accents.
SHARES, LEAST_SHARES = np.array([0.2, 0.45, 0.25, 0.07, 0.03]), np.array([0.1, 0.1, 0.1, 0.03, 0.02])
#: The priors count as this many places of each rule, and as this many words.
PRIOR_PLACES, PRIOR_WORDS = 10.0, 50.0
RATE_ROUNDS = 25
#: To move a probability's log odds, or a share's log, by 1 from its rate, the entries must save this many edits.
MOVING_COST = 0.5
#: The power rises from the first round to the last, so that early rounds see a smooth slope.
SHARPNESS = 1.5, 6.0
ROUNDS, STEP, _ROUNDS_PER_SEARCH = 60, 0.15, 6

#: A typical form costs this much less than any other, so that rounding cannot put it second.
_MARGIN, _PENALTY = 0.06, 300.0
_PUSH, _MOST_PUSHES = 0.02, 5000
_TINY = 1e-9


class Numbers(NamedTuple):
    probabilities: np.ndarray
    shares: np.ndarray
    """Of the levels from 0."""


def rivals(paths: Sequence[Paths]) -> np.ndarray:
    """Each distinct way in which the events of another form differ from those of a typical one."""
    differences = []
    for lists, forms, counts in paths:
        typical, texts = np.searchsorted(lists, lists), np.array(forms)
        differences.append((counts - counts[typical])[np.flatnonzero(texts != texts[typical])])
    rows = sparse.vstack(differences).astype(np.int8).toarray()
    return np.array(list({row.tobytes(): row for row in rows}.values()), float)


def event_costs(probabilities: np.ndarray) -> np.ndarray:
    return -np.log(np.concatenate([probabilities, 1 - probabilities]))


def _slope(by_cost: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    """A gradient by the events' costs, as one by the habits' log odds."""
    applying, passing = np.split(by_cost, 2)
    return np.asarray(passing * probabilities - applying * (1 - probabilities))


def _shortfalls(differences: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    return np.asarray(np.maximum(_MARGIN - differences @ event_costs(probabilities), 0))


def _ranges(habits: Sequence[Habit]) -> np.ndarray:
    return np.array([RANGES[habit.typical] for habit in habits]).T


def _floored(shares: np.ndarray) -> np.ndarray:
    shares = np.maximum(shares / shares.sum(), LEAST_SHARES)
    return np.asarray(shares / shares.sum())


def rates(habits: Sequence[Habit], evidence: Sequence[Evidence]) -> Numbers:
    """By expectation maximisation, from the priors."""
    least, prior, greatest = _ranges(habits)
    probabilities, shares = prior, SHARES
    for _ in range(RATE_ROUNDS):
        events, levels = zip(*(e.expected_counts(event_costs(probabilities), shares) for e in evidence), strict=True)
        applied, passed = np.split(sum(events), 2)
        probabilities = ((applied + PRIOR_PLACES * prior) / (applied + passed + PRIOR_PLACES)).clip(least, greatest)
        shares = _floored(sum(levels) + PRIOR_WORDS * SHARES)
    return Numbers(probabilities, shares)


def tuned(habits: Sequence[Habit], evidence: Sequence[Evidence], differences: np.ndarray, start: Numbers) -> Numbers:
    """By gradient descent with Adam's steps. Level 0 keeps its share, which has no effect on the choice of entries."""
    count, (least, _, greatest) = len(habits), logit(_ranges(habits))
    now = first = np.concatenate([logit(start.probabilities), np.log(start.shares[1:])])
    mean = square = np.zeros(len(now))

    def numbers() -> Numbers:
        shares = np.append(start.shares[0], (1 - start.shares[0]) * softmax(now[count:]))
        return Numbers(expit(now[:count]), _floored(shares))

    for turn, sharpness in enumerate(np.linspace(*SHARPNESS, ROUNDS)):
        probabilities, shares = numbers()
        costs = event_costs(probabilities)
        if turn % _ROUNDS_PER_SEARCH == 0:
            searched = [(own, own.searched(costs)) for own in evidence]
        by_cost, by_share = zip(
            *(own.gradient(paths, costs, shares, sharpness) for own, paths in searched), strict=True
        )
        penalty = _PENALTY * _shortfalls(differences, probabilities) @ differences
        gradient = np.append(_slope(sum(by_cost) - penalty, probabilities), sum(by_share)[1:])
        gradient += 2 * MOVING_COST * (now - first)
        mean, square = 0.7 * mean + 0.3 * gradient, 0.9 * square + 0.1 * gradient**2
        now = now - STEP * (1 - turn / ROUNDS) * mean / (np.sqrt(square) + _TINY)
        now[:count] = now[:count].clip(least, greatest)
    return numbers()


def with_typical_forms_best(habits: Sequence[Habit], differences: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    """Rounded. The data can outweigh the penalty, so the worst rival is pushed back until none is left."""
    now, (least, _, greatest) = logit(probabilities), logit(_ranges(habits))
    for _ in range(_MOST_PUSHES):
        probabilities = expit(now).round(2)
        shortfalls = _shortfalls(differences, probabilities)
        if shortfalls.max() < _MARGIN / 2:
            return np.asarray(probabilities)
        now = np.clip(now + _PUSH * _slope(differences[shortfalls.argmax()], probabilities), least, greatest)
    rivalling = [habits[at % len(habits)].rule for at in np.flatnonzero(differences[shortfalls.argmax()])]
    raise FstcError(f"no probabilities keep the typical forms best; look at {', '.join(rivalling)}")


def fit(habits: Sequence[Habit], evidence: Sequence[Evidence], differences: np.ndarray) -> Numbers:
    probabilities, shares = tuned(habits, evidence, differences, rates(habits, evidence))
    return Numbers(with_typical_forms_best(habits, differences, probabilities), shares)
